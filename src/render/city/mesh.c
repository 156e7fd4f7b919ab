/* The city as a model: textured ground, road ribbons, and extruded buildings and walls. */
#include "gen/city/site.h"
#include "render/building/parts.h"
#include "render/city/sheet.h"

/* A larger city has one plain prism for each building, with shared corners and no normals. */
#define MOST_ROOFED_BUILDINGS 14000
#define FOOTING_M 4.0
#define ROAD_LIFT_M 0.4

enum {
    PALETTE_SIDE = 16,
    MOST_ROUND_SIDES = 12
};

/* Runs twice: to count, and then with arrays to fill. */
typedef struct builder {
    float *positions, *normals, *uvs;
    uint32_t *indices;
    int32_t vertex_count, index_count;
    bool faceted;
    uint32_t
        *colours; /* An open table, shared by all parts; each slot is a texel of the palette. */
} builder;

static ws_vec2 texel_of(builder *b, uint32_t colour)
{
    enum {
        SLOTS = PALETTE_SIDE * PALETTE_SIDE
    };
    uint32_t key = colour | 1U << 24, slot = key * 0x9E3779B1U >> 24;
    for (int32_t tries = 0; tries < SLOTS && b->colours[slot] && b->colours[slot] != key; tries++)
        slot = (slot + 1) % SLOTS;
    b->colours[slot] = b->colours[slot] ? b->colours[slot] : key;
    uint32_t row = slot / PALETTE_SIDE;
    return (ws_vec2){(slot % PALETTE_SIDE + 0.5) / PALETTE_SIDE, (row + 0.5) / PALETTE_SIDE};
}

static void add_vertex(builder *b, ws_vec3 at, ws_vec3 normal, ws_vec2 uv)
{
    size_t i = (size_t)b->vertex_count++;
    if (!b->positions)
        return;
    ws_vec3_store(b->positions + 3 * i, at);
    if (b->normals)
        ws_vec3_store(b->normals + 3 * i, normal);
    b->uvs[2 * i] = (float)uv.x;
    b->uvs[2 * i + 1] = (float)uv.y;
}

/* Corners come in the order of positive area on the map, which is clockwise from above. */
static void add_triangle(builder *b, int32_t first, int32_t second, int32_t third)
{
    if (b->indices) {
        b->indices[b->index_count] = (uint32_t)first;
        b->indices[b->index_count + 1] = (uint32_t)third;
        b->indices[b->index_count + 2] = (uint32_t)second;
    }
    b->index_count += 3;
}

static ws_vec3 raised(ws_vec2 place, double height_m)
{
    return (ws_vec3){place.x, height_m, place.y};
}

/* A flat convex face. Corners that coincide count once. */
static void add_face(builder *b, const ws_vec3 *corners, int32_t count, uint32_t colour)
{
    ws_vec3 kept[WS_SOLID_MOST_SIDES];
    int32_t size = 0, first = b->vertex_count;
    for (int32_t i = 0; i < count; i++)
        if (ws_vec3_length(ws_vec3_sub(corners[i], corners[(i + 1) % count])) > 0.01)
            kept[size++] = corners[i];
    if (size < 3)
        return;
    ws_vec3 normal = ws_vec3_cross(ws_vec3_sub(kept[2], kept[0]), ws_vec3_sub(kept[1], kept[0]));
    if (ws_vec3_length(normal) < 1e-6)
        return;
    normal = ws_vec3_unit(normal);
    ws_vec2 uv = texel_of(b, colour);
    for (int32_t i = 0; i < size; i++)
        add_vertex(b, kept[i], normal, uv);
    for (int32_t i = 2; i < size; i++)
        add_triangle(b, first, first + i - 1, first + i);
}

/* frame gives the solid's place, as it does a lot's building. */
static void add_solid(builder *b, const ws_solid *solid, const ws_city_lot *frame, double floor_m)
{
    ws_vec2 base[WS_SOLID_MOST_SIDES], top[WS_SOLID_MOST_SIDES];
    ws_vec3 low[WS_SOLID_MOST_SIDES], high[WS_SOLID_MOST_SIDES];
    int32_t count = ws_solid_corners(solid, MOST_ROUND_SIDES, base, top), first = b->vertex_count;
    for (int32_t i = 0; i < count; i++) {
        low[i] = raised(ws_city_lot_point(frame, base[i]), floor_m + solid->low / WS_PX_PER_M);
        high[i] = raised(ws_city_lot_point(frame, top[i]), floor_m + solid->high / WS_PX_PER_M);
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t next = (i + 1) % count;
        double run = ws_vec2_cross(ws_towards(base[i], base[next]), ws_vec2_sub(top[i], base[i]));
        if (b->faceted) {
            add_face(b, (ws_vec3[]){low[i], low[next], high[next], high[i]}, 4,
                     fabs(run) < 0.01 || solid->leaning ? solid->wall.colour : solid->roof.colour);
            continue;
        }
        ws_vec2 uv = texel_of(b, solid->wall.colour);
        add_vertex(b, low[i], low[i], uv);
        add_vertex(b, high[i], high[i], uv);
        add_triangle(b, first + 2 * i, first + 2 * next, first + 2 * next + 1);
        add_triangle(b, first + 2 * i, first + 2 * next + 1, first + 2 * i + 1);
        if (i >= 2)
            add_triangle(b, first + 1, first + 2 * i - 1, first + 2 * i + 1);
    }
    if (b->faceted)
        add_face(b, high, count, solid->roof.colour);
}

static void add_buildings(builder *b, const ws_city *city)
{
    const float footing = (float)(FOOTING_M * WS_PX_PER_M);
    ws_model model;
    for (int32_t i = 0; i < city->lot_count; i++) {
        const ws_city_lot *lot = &city->lots[i];
        const ws_building *building = &lot->building;
        double floor_m = ws_city_lot_elevation(city, lot);
        model.count = 1;
        model.solids[0] =
            ws_solid_box((ws_rect){0, 0, building->width_m, building->depth_m}, -footing,
                         (float)(building->storeys * WS_STOREY_PX), ws_plain(building->wall_colour),
                         ws_plain(building->roof_colour));
        if (b->faceted || building->zone == WS_ZONE_CIVIC || building->setbacks > 1)
            ws_model_build(&model, building, false, footing);
        for (int32_t k = 0; k < model.count; k++)
            add_solid(b, &model.solids[k], lot, floor_m);
    }
}

static double ground_at(const ws_city *city, ws_vec2 place)
{
    return ws_city_sample(&city->site, city->site.elevation_m, place);
}

static void add_span(builder *b, const ws_city *city, const ws_city_span *span, bool is_wall)
{
    ws_city_lot frame = {.corner = span->ends[0],
                         .along = ws_towards(span->ends[0], span->ends[1])};
    float length = (float)ws_distance(span->ends[0], span->ends[1]);
    ws_skin skin = ws_plain(is_wall ? WS_STONE : WS_WOOD);
    ws_solid body =
        ws_solid_box((ws_rect){0, -1.8F, length, 1.8F}, -24, is_wall ? 20 : 2, skin, skin);
    add_solid(b, &body, &frame, ground_at(city, ws_between(span->ends[0], span->ends[1], 0.5)));
    for (int32_t end = 0; end < 2 && is_wall; end++) {
        ws_rect plan = ws_rect_about((float)end * length, 0, 4, 4);
        add_solid(b, &(ws_solid){plan, plan, -24, 34, skin, skin, .round = true}, &frame,
                  ground_at(city, span->ends[end]));
    }
}

static void add_works(builder *b, const ws_city *city)
{
    for (int32_t i = 0; i < city->wall_count; i++)
        add_span(b, city, &city->walls[i], true);
    for (int32_t i = 0; i < city->pier_count; i++)
        add_span(b, city, &city->piers[i], false);
}

static void add_roads(builder *b, const ws_city *city)
{
    uint32_t colour = city->params.tech_level > 7 ? 0x787C88 : ws_city_theme_of(city).road;
    for (int32_t i = 0; i < city->road_count; i++) {
        const ws_city_road *road = &city->roads[i];
        ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
        ws_vec2 along =
            ws_vec2_scale(ws_towards(from, to), city->streets[road->street].width_m / 2);
        ws_vec3 corners[4];
        for (int32_t k = 0; k < 4; k++) {
            ws_vec2 end = k == 1 || k == 2 ? ws_moved(to, along, 0.3) : ws_moved(from, along, -0.3);
            ws_vec2 place = ws_moved(end, ws_across(along), k < 2 ? -1 : 1);
            corners[k] = raised(place, ground_at(city, place) + ROAD_LIFT_M);
        }
        add_face(b, corners, 4, colour);
    }
}

static void add_ground(builder *b, const ws_city *city)
{
    const ws_city_site *site = &city->site;
    int32_t side = site->side, last = side - 1;
    for (int32_t row = 0; row < side; row++)
        for (int32_t column = 0; column < side; column++) {
            ws_vec2 place = ws_site_place(site, column, row),
                    rise = ws_site_gradient(site, site->elevation_m, place);
            /* The texture wraps sideways, so stop just short of its edges. */
            ws_vec2 uv = {ws_clamp((double)column / last, 0.001, 0.999), (double)row / last};
            add_vertex(b, raised(place, ground_at(city, place)),
                       ws_vec3_unit((ws_vec3){-rise.x, 1, -rise.y}), uv);
            int32_t i = row * side + column;
            if (row < last && column < last) {
                add_triangle(b, i, i + 1, i + side + 1);
                add_triangle(b, i, i + side + 1, i + side);
            }
        }
}

static bool make_part(ws_arena *arena, const ws_city *city, void (*add)(builder *, const ws_city *),
                      builder b, ws_mesh_part *part)
{
    add(&b, city);
    part->vertex_count = b.vertex_count;
    part->index_count = b.index_count;
    part->positions = b.positions = WS_NEW(arena, float, 3 * b.vertex_count);
    part->normals = b.normals = b.faceted ? WS_NEW(arena, float, 3 * b.vertex_count) : NULL;
    part->uvs = b.uvs = WS_NEW(arena, float, 2 * b.vertex_count);
    part->indices = b.indices = WS_NEW(arena, uint32_t, b.index_count);
    if (!b.positions || (b.faceted && !b.normals) || !b.uvs || !b.indices)
        return false;
    b.vertex_count = b.index_count = 0;
    add(&b, city);
    return true;
}

static ws_status paint_ground(ws_arena *arena, const ws_city *city, ws_raster *out)
{
    double half_m = city->site.half_m;
    ws_sheet sheet;
    ws_status status = ws_sheet_start(arena, city, (ws_vec2){-half_m, -half_m}, 2 * half_m,
                                      half_m > 1500 ? 2048 : 1024, 1, &sheet);
    if (status != WS_OK)
        return status;
    ws_sheet_plots(&sheet);
    ws_sheet_roads(&sheet);
    ws_ink_finish(&sheet.raster);
    *out = sheet.raster;
    return WS_OK;
}

ws_status ws_city_mesh(ws_arena *arena, const ws_city *city, ws_mesh *out)
{
    static const struct {
        const char *name;
        void (*add)(builder *, const ws_city *);
    } makers[] = {{"ground", add_ground},
                  {"roads", add_roads},
                  {"walls and piers", add_works},
                  {"buildings", add_buildings}};
    uint32_t colours[PALETTE_SIDE * PALETTE_SIDE] = {0};
    ws_mesh_part *parts = WS_NEW(arena, ws_mesh_part, WS_COUNT(makers));
    ws_raster *ground = WS_NEW(arena, ws_raster, 1), *palette = WS_NEW(arena, ws_raster, 1);
    if (!parts || !ground || !palette || paint_ground(arena, city, ground) != WS_OK ||
        ws_raster_make(arena, PALETTE_SIDE, PALETTE_SIDE, WS_PIXEL_RGB8, palette) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < WS_COUNT(makers); i++) {
        parts[i] = (ws_mesh_part){makers[i].name, .colour = i ? palette : ground, .smooth = i == 0,
                                  .roughness = 0.9F};
        builder b = {.faceted =
                         makers[i].add != add_buildings || city->lot_count <= MOST_ROOFED_BUILDINGS,
                     .colours = colours};
        if (!make_part(arena, city, makers[i].add, b, &parts[i]))
            return WS_ERR_MEMORY;
    }
    for (int32_t i = 0; i < WS_COUNT(colours); i++)
        ws_draw_box(palette, i % PALETTE_SIDE, i / PALETTE_SIDE, 1, 1, ws_rgba_hex(colours[i]));
    *out = (ws_mesh){city->params.name, parts, WS_COUNT(makers)};
    return WS_OK;
}
