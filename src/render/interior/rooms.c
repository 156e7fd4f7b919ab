/* Rooms as inward-facing boxes. Each draws its own half of every wall, and of every hole's lining.
 */
#include "core/geometry/plane.h"
#include "render/interior/mesh.h"
#include "render/interior/sprites.h"

#define SKIRTING_M 0.14
#define DADO_M 0.9
#define FRAME_M 0.1
#define FRAME_DEPTH_M 0.035
#define CORNER_GAP_M 0.12 /* The least wall between a hole and a corner. */
#define LAMP_PITCH_M 6.0

enum {
    DAYLIGHT = 0xD8ECF8,
    MAX_HOLES = 64 /* In one wall of one room. */
};

/* One wall of a room. While it is built, the scene's x runs along its face and z into the room. */
typedef struct room_wall {
    const ws_plan_mesher *m;
    int32_t facet, line; /* These three are as in ws_wall_hole. */
    bool along_x;
    bool reversed; /* It runs against the axis of the tiles. */
    double from, to;
    uint32_t colour;
} room_wall;

enum {
    MAX_CORNERS = WS_SOLID_MOST_SIDES + 4
};

/* A convex part of a floor, in tiles. */
typedef struct floor_shape {
    ws_vec2 corners[MAX_CORNERS];
    int32_t edges[MAX_CORNERS]; /* From each corner to the next: a facet, or the complement of a
                                   ws_side. */
    int32_t count;
} floor_shape;

static ws_vec2 facet_corner(const ws_shell *shell, int32_t index)
{
    return ws_vec2_add(shell->corners[index % shell->corner_count],
                       (ws_vec2){WS_FLOOR_MARGIN, WS_FLOOR_MARGIN});
}

/* What is left of a rectangle inside the faces of any round wall (Sutherland and Hodgman). */
static floor_shape clip_to_wall(const ws_plan_mesher *m, ws_vec3 low, ws_vec3 high)
{
    floor_shape shape = {{{low.x, low.z}, {high.x, low.z}, {high.x, high.z}, {low.x, high.z}},
                         {~WS_SIDE_TOP, ~WS_SIDE_RIGHT, ~WS_SIDE_BOTTOM, ~WS_SIDE_LEFT},
                         4};
    for (int32_t facet = 1; m->round && facet <= m->round->corner_count; facet++) {
        ws_vec2 start = facet_corner(m->round, facet - 1),
                along = ws_vec2_direction(start, facet_corner(m->round, facet));
        const floor_shape whole = shape;
        shape.count = 0;
        for (int32_t i = 0; i < whole.count && shape.count < MAX_CORNERS - 1; i++) {
            ws_vec2 from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
            double a = ws_vec2_cross(along, ws_vec2_sub(from, start)) - m->style.half_wall_m,
                   b = ws_vec2_cross(along, ws_vec2_sub(to, start)) - m->style.half_wall_m;
            if (a > 0) {
                shape.corners[shape.count] = from;
                shape.edges[shape.count++] = whole.edges[i];
            }
            if ((a > 0) != (b > 0)) {
                shape.corners[shape.count] = ws_vec2_lerp(from, to, a / (a - b));
                shape.edges[shape.count++] = a > 0 ? facet : whole.edges[i];
            }
        }
    }
    return shape;
}

/* The top of a box that has no height, or with `down` its bottom, as far as the storey's wall. */
static void add_level(const ws_plan_mesher *m, ws_vec3 low, ws_vec3 high, bool down)
{
    if (!m->round) {
        ws_scene_box(m->scene, low, high, down ? WS_BOX_BOTTOM : WS_BOX_TOP);
        return;
    }
    floor_shape shape = clip_to_wall(m, low, high);
    ws_vec3 corners[MAX_CORNERS];
    for (int32_t i = 0; i < shape.count; i++)
        corners[down ? i : shape.count - 1 - i] =
            (ws_vec3){shape.corners[i].x, high.y, shape.corners[i].y};
    for (int32_t i = 2; i < shape.count; i++)
        ws_scene_triangle(m->scene, corners[0], corners[i - 1], corners[i]);
}

static void set_colour(const ws_plan_mesher *m, uint32_t colour)
{
    ws_scene_colour(m->scene, ws_colour_step(colour, -m->style.wear));
}

static void wall_panel(const room_wall *w, double u0, double v0, double u1, double v1, double d)
{
    ws_scene_box(w->m->scene, (ws_vec3){u0, v0, d}, (ws_vec3){u1, v1, d}, WS_BOX_HIGH_Z);
}

/* Solid wall, in bands: skirting, dado and the rest. */
static void add_plaster(const room_wall *w, double u0, double v0, double u1, double v1)
{
    const ws_room_style *style = &w->m->style;
    const double levels[] = {0, SKIRTING_M, DADO_M, style->height_m};
    const uint32_t colours[] = {
        style->trim, style->dado ? style->dado : ws_colour_step(w->colour, -2), w->colour};
    if (u1 <= u0 || v1 <= v0)
        return;
    w->m->scene->layers = WS_SCENE_SOLID;
    wall_panel(w, u0, v0, u1, v1, 0);
    w->m->scene->layers = WS_SCENE_VISIBLE;
    for (int32_t i = 0; i < WS_COUNT(colours); i++)
        if (v0 < levels[i + 1] && v1 > levels[i]) {
            set_colour(w->m, colours[i]);
            wall_panel(w, u0, ws_max(v0, levels[i]), u1, ws_min(v1, levels[i + 1]), 0);
        }
}

static void add_glazing(const room_wall *w, const ws_wall_hole *hole, double depth)
{
    const double bar = 0.03;
    ws_scene_mesh *scene = w->m->scene;
    scene->layers = WS_SCENE_SOLID;
    wall_panel(w, hole->from, hole->bottom, hole->to, hole->top, 0);
    scene->layers = WS_SCENE_VISIBLE;
    double middle = (hole->from + hole->to) / 2, level = (hole->bottom + hole->top) / 2;
    set_colour(w->m, w->m->style.trim);
    wall_panel(w, middle - bar, hole->bottom, middle + bar, hole->top, 0.04 - depth);
    if (w->m->style.papered)
        wall_panel(w, hole->from, level - bar, hole->to, level + bar, 0.03 - depth);
    if (!hole->frosted)
        return;
    ws_scene_colour(scene, DAYLIGHT);
    wall_panel(w, hole->from, hole->bottom, hole->to, hole->top, -depth);
}

static void add_hole(const room_wall *w, const ws_wall_hole *hole)
{
    const ws_room_style *style = &w->m->style;
    ws_scene_mesh *scene = w->m->scene;
    double depth = style->half_wall_m + hole->beyond, u0 = hole->from, u1 = hole->to;
    add_plaster(w, u0, 0, u1, hole->bottom);
    add_plaster(w, u0, hole->top, u1, style->height_m);
    if (hole->glazed)
        add_glazing(w, hole, depth);

    set_colour(w->m, style->trim);
    scene->layers = hole->glazed ? WS_SCENE_VISIBLE : WS_SCENE_BOTH;
    ws_scene_box(scene, (ws_vec3){u0, hole->bottom, -depth},
                 (ws_vec3){u1, hole->top, FRAME_DEPTH_M},
                 (WS_BOX_ALL & ~(WS_BOX_LOW_Z | WS_BOX_HIGH_Z)) | WS_BOX_INWARD);
    scene->layers = WS_SCENE_VISIBLE;
    if (hole->lock > 0)
        ws_scene_emissive(scene, ws_lock_colours[hole->lock], ws_lock_colours[hole->lock]);
    else if (!style->papered && !hole->glazed)
        set_colour(w->m, style->accent);
    double frame = hole->lock > 0 ? 2 * FRAME_M : FRAME_M;
    wall_panel(w, u0 - frame, hole->bottom, u0, hole->top, FRAME_DEPTH_M);
    wall_panel(w, u1, hole->bottom, u1 + frame, hole->top, FRAME_DEPTH_M);
    wall_panel(w, u0 - frame, hole->top, u1 + frame, hole->top + frame, FRAME_DEPTH_M);
    if (hole->glazed)
        ws_scene_box(scene, (ws_vec3){u0 - frame, hole->bottom - 0.06, 0},
                     (ws_vec3){u1 + frame, hole->bottom, 0.08}, WS_BOX_TOP | WS_BOX_HIGH_Z);
}

/* Adds a hole to a list that is kept in order, if any of it is in this wall. */
static int32_t collect(const room_wall *w, ws_wall_hole hole, ws_wall_hole *list, int32_t count)
{
    const double least_m = 0.3;
    if (hole.facet != w->facet || count == MAX_HOLES ||
        (hole.facet == 0 && (hole.along_x != w->along_x || hole.line != w->line)))
        return count;
    float from = hole.facet ? hole.facet_from : hole.from,
          to = hole.facet ? hole.facet_to : hole.to;
    hole.from = (float)ws_max(w->reversed ? -to : from, w->from + CORNER_GAP_M);
    hole.to = (float)ws_min(w->reversed ? -from : to, w->to - CORNER_GAP_M);
    if (hole.to - hole.from < least_m)
        return count;
    int32_t at = count;
    for (; at > 0 && list[at - 1].from > hole.from; at--)
        list[at] = list[at - 1];
    list[at] = hole;
    return count + 1;
}

static void add_wall(const room_wall *w, const ws_room *room)
{
    const ws_plan_mesher *m = w->m;
    ws_wall_hole holes[MAX_HOLES];
    int32_t count = 0;
    for (int32_t i = 0; i < m->hole_count; i++)
        count = collect(w, m->holes[i], holes, count);
    for (const ws_door *door = m->plan->doors; door < m->plan->doors + m->plan->door_count;
         door++) {
        if (door->from != room->id && door->to != room->id)
            continue;
        bool along_x = door->x >= room->floor.x && door->x < room->floor.x + room->floor.width;
        double at = along_x ? door->x : door->y;
        count = collect(w,
                        (ws_wall_hole){.along_x = along_x,
                                       .line = along_x ? door->y : door->x,
                                       .from = (float)(at - m->style.door_half_m),
                                       .to = (float)(at + m->style.door_half_m),
                                       .top = (float)m->style.door_height_m,
                                       .lock = door->lock},
                        holes, count);
    }
    double done = w->from;
    for (const ws_wall_hole *hole = holes; hole < holes + count; hole++) {
        add_plaster(w, done, 0, hole->from, m->style.height_m);
        add_hole(w, hole);
        done = hole->to;
    }
    add_plaster(w, done, 0, w->to, m->style.height_m);
    double half = m->style.half_wall_m, past = w->along_x ? half : 0;
    set_colour(m, ws_colour_step(m->style.trim, -4));
    if (m->style.capped)
        ws_scene_box(m->scene, (ws_vec3){w->from - past, m->style.height_m, -half},
                     (ws_vec3){w->to + past, m->style.height_m, 0}, WS_BOX_TOP);
}

/* Boards run the length of the room, and other floors are tiled in two shades. */
static void add_floor(const ws_plan_mesher *m, const ws_room *room, ws_vec3 low, ws_vec3 high)
{
    const int32_t most_tiles = 120;
    int32_t sprite = ws_floor_sprite(m->plan, room->kind);
    uint32_t colour = ws_sprite_colour(sprite);
    bool boards = sprite == WS_SPRITE_BOARDS, plain = sprite == WS_SPRITE_CARPET;
    double width = high.x - low.x, depth = high.z - low.z;
    double size = boards ? 0.4 : ws_max(1, sqrt(width * depth / most_tiles));
    int32_t columns = plain || (boards && width > depth) ? 1 : ws_maxi(ws_nearest(width / size), 1);
    int32_t rows = plain || (boards && width <= depth) ? 1 : ws_maxi(ws_nearest(depth / size), 1);
    m->scene->layers = WS_SCENE_SOLID;
    add_level(m, low, (ws_vec3){high.x, 0, high.z}, false);
    m->scene->layers = WS_SCENE_VISIBLE;
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++) {
            set_colour(m, ws_colour_step(colour, 1 + (row + column) % 2));
            add_level(m, (ws_vec3){low.x + width * column / columns, 0, low.z + depth * row / rows},
                      (ws_vec3){low.x + width * (column + 1) / columns, 0,
                                low.z + depth * (row + 1) / rows},
                      false);
        }
}

static void add_rug(const ws_plan_mesher *m, const ws_room *room, ws_vec3 low, ws_vec3 high)
{
    if (room->kind != WS_ROOM_LIVING && room->kind != WS_ROOM_BEDROOM &&
        room->kind != WS_ROOM_STUDY)
        return;
    for (int32_t i = 0; i < 2; i++) {
        double x = 0.22 * (high.x - low.x) + 0.18 * i, z = 0.22 * (high.z - low.z) + 0.18 * i;
        ws_scene_colour(m->scene, ws_colour_step(m->style.accent, i ? 3 : -1));
        ws_scene_box(m->scene, (ws_vec3){low.x + x, 0, low.z + z},
                     (ws_vec3){high.x - x, 0.01 + 0.01 * i, high.z - z}, WS_BOX_TOP);
    }
}

static void add_lamps(const ws_plan_mesher *m, ws_vec3 low, ws_vec3 high)
{
    const double half = 0.3;
    double level = m->style.height_m, width = high.x - low.x, depth = high.z - low.z;
    m->scene->layers = WS_SCENE_VISIBLE;
    ws_scene_emissive(m->scene, m->style.lamp, m->style.lamp);
    int32_t columns = (int32_t)(width / LAMP_PITCH_M) + 1,
            rows = (int32_t)(depth / LAMP_PITCH_M) + 1;
    for (int32_t i = 0; i < columns * rows; i++) {
        int32_t row = i / columns;
        double x = low.x + width * (i % columns + 0.5) / columns,
               z = low.z + depth * (row + 0.5) / rows;
        ws_scene_post(m->scene, x, z, half, level - 0.03, level, WS_BOX_BOTTOM);
    }
}

static uint32_t wall_colour(const ws_plan_mesher *m, const ws_room *room)
{
    static const uint32_t papers[] = {0xEEDCB4, 0xCFDDC4, 0xC8D8E4, 0xEACCB8, 0xF0E8D4, 0xDCCCD8};
    if (!m->style.papered || ws_room_is_passage(room->kind))
        return m->style.wall;
    uint64_t pick = ws_seed_at(m->plan->seed, room->kind, room->household);
    return papers[pick % WS_COUNT(papers)];
}

/* The corners of the space between the faces of the walls round some tiles. */
static ws_mesh_box space_around(const ws_plan_mesher *m, ws_area r)
{
    double half = m->style.half_wall_m;
    return (ws_mesh_box){{r.x - 1 + half, 0, r.y - 1 + half},
                         {r.x + r.width - half, m->style.height_m, r.y + r.height - half}};
}

/* The wall on an edge of the floor of the tiles r: a side or a facet, as floor_shape has it. */
static void add_edge(const ws_plan_mesher *m, const ws_room *room, ws_area r, int32_t edge,
                     ws_vec2 from, ws_vec2 to)
{
    static const ws_vec2 alongs[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int32_t lines[] = {r.y - 1, r.x + r.width, r.y + r.height, r.x - 1}, side = ~edge;
    room_wall wall = {.m = m, .facet = ws_maxi(edge, 0), .colour = wall_colour(m, room)};
    ws_vec2 start, along;
    if (side < 0) {
        start = facet_corner(m->round, edge - 1);
        along = ws_vec2_direction(start, facet_corner(m->round, edge));
    } else {
        wall.line = lines[side];
        wall.along_x = side % 2 == 0;
        wall.reversed = side >= WS_SIDE_BOTTOM;
        start = wall.along_x ? (ws_vec2){0, wall.line} : (ws_vec2){wall.line, 0};
        along = alongs[side];
    }
    wall.from = ws_vec2_dot(ws_vec2_sub(from, start), along);
    wall.to = ws_vec2_dot(ws_vec2_sub(to, start), along);
    start = ws_vec2_offset(start, ws_vec2_perp(along), m->style.half_wall_m);
    ws_mesh_frame tiles =
        ws_scene_enter(m->scene, ws_mesh_frame_upright((ws_vec3){start.x, 0, start.y}, along));
    add_wall(&wall, room);
    m->scene->frame = tiles;
}

/* The part of a room where rugs and lamps are sure to be clear of a round wall. */
static ws_area core_of(const ws_plan_mesher *m, ws_area floor)
{
    if (!m->round)
        return floor;
    ws_area core = m->round->wings[0];
    int32_t left = ws_maxi(floor.x, core.x + WS_FLOOR_MARGIN + 1),
            top = ws_maxi(floor.y, core.y + WS_FLOOR_MARGIN + 1);
    return (ws_area){left, top,
                     ws_mini(floor.x + floor.width, core.x + core.width + WS_FLOOR_MARGIN) - left,
                     ws_mini(floor.y + floor.height, core.y + core.height + WS_FLOOR_MARGIN) - top};
}

static void add_room(const ws_plan_mesher *m, const ws_room *room)
{
    ws_scene_mesh *scene = m->scene;
    ws_area r = m->round ? ws_shell_room_reach(m->round, room->floor) : room->floor;
    ws_mesh_box space = space_around(m, r), core = space_around(m, core_of(m, r));
    floor_shape shape = clip_to_wall(m, space.low, space.high);
    for (int32_t i = 0; i < shape.count; i++)
        add_edge(m, room, r, shape.edges[i], shape.corners[i],
                 shape.corners[(i + 1) % shape.count]);

    const ws_stairs *stairs = &m->plan->stairs;
    ws_mesh_cut well = {
        ws_stairwell_box(stairs, stairs->down ? -1 : 1, stairs->up ? space.high.y + 1 : 2)};
    scene->cuts = &well;
    scene->cut_count = ws_area_holds(r, stairs->area.x, stairs->area.y);
    add_floor(m, room, space.low, space.high);
    add_rug(m, room, core.low, core.high);
    scene->layers = WS_SCENE_BOTH;
    set_colour(m, m->style.ceiling);
    add_level(m, (ws_vec3){space.low.x, space.high.y, space.low.z}, space.high, true);
    add_lamps(m, core.low, core.high);
    scene->cuts = NULL;
    scene->cut_count = 0;
}

void ws_mesh_rooms(const ws_plan_mesher *m)
{
    for (int32_t i = 0; i < ws_plan_space_count(m->plan); i++)
        add_room(m, &m->plan->rooms[i]);
}
