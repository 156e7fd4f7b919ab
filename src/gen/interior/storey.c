#include "gen/interior/storey.h"

#include "core/assert.h"
#include "core/buffer.h"
#include "gen/interior/round.h"

/* Sizes between the middles of walls, in metres. A room of 3 has two tiles of floor. */
enum {
    MIN_ROOM = WS_SHELL_MIN_SIDE_M,
    GOOD_ROOM = 4,
    CORRIDOR_WIDTH = 3,
    WELL_WIDTH = 4, /* It leaves a passage beside the stairs. */
    SHORT_WELL = 5,
    LONG_WELL = 6,
    STAIR_TILES_WIDE = 2,
    STAIR_TILES_LONG = 3
};

/* What is wrong with a wall, against 1 for each metre that it lies off the middle of a room. */
#define WINDOW_COST 6.0
#define THIN_ROOM_COST 2.5
#define DOOR_COST 1000.0

#define WALL_CLEARANCE_M 0.2

typedef struct partition {
    const ws_floor_planner *planner;
    const ws_shell *shell;
    int32_t storey, size_limit;
    uint64_t seed;
    ws_buffer rooms; /* Of ws_room. */
} partition;

/* The cost of a wall across an area: at an x for an upright one, and otherwise at a y. */
static double wall_cost(const partition *p, ws_area area, bool upright, int32_t at)
{
    int32_t first = upright ? area.y : area.x, last = first + (upright ? area.height : area.width);
    int32_t low = upright ? area.x : area.y, high = low + (upright ? area.width : area.height);
    if (at <= low || at >= high)
        return 0;
    double cost = THIN_ROOM_COST * ((at - low < GOOD_ROOM) + (high - at < GOOD_ROOM));
    for (int32_t i = 0; i < p->shell->window_count; i++) {
        const ws_wall_hole *hole = &p->shell->windows[i];
        if (hole->along_x == upright && (hole->line == first || hole->line == last) &&
            at > hole->from - WALL_CLEARANCE_M && at < hole->to + WALL_CLEARANCE_M)
            cost += WINDOW_COST;
    }
    const ws_front_door *door = &p->planner->door;
    if (upright && p->storey == 0 && first == p->shell->wings[0].y &&
        fabs(at - door->x_m) < door->half_m + WALL_CLEARANCE_M)
        cost += DOOR_COST;
    return cost;
}

static void add_room(partition *p, ws_area area, int32_t kind)
{
    ws_room room = {.id = (int32_t)(p->rooms.size / sizeof room),
                    .kind = kind,
                    .floor = {area.x + WS_FLOOR_MARGIN + 1, area.y + WS_FLOOR_MARGIN + 1,
                              area.width - 1, area.height - 1}};
    ws_buffer_write(&p->rooms, &room, sizeof room);
}

/*
 * Cuts off what lies beyond a wall on one side of an area, and returns it. Returns an empty area,
 * and cuts nothing, if either part would be too small or the wall would block the front door.
 */
static ws_area cut_off(const partition *p, ws_area *area, ws_side side, int32_t at)
{
    bool upright = side % 2 == 1, keep_high = side == WS_SIDE_TOP || side == WS_SIDE_LEFT;
    ws_area low = *area, high = *area;
    int32_t before = at - (upright ? area->x : area->y);
    int32_t after = (upright ? area->width : area->height) - before;
    if (ws_mini(before, after) < MIN_ROOM || wall_cost(p, *area, upright, at) >= DOOR_COST)
        return (ws_area){0};
    *(upright ? &low.width : &low.height) = before;
    *(upright ? &high.width : &high.height) = after;
    *(upright ? &high.x : &high.y) = at;
    *area = keep_high ? high : low;
    return keep_high ? low : high;
}

/* Halves an area across its length, where a wall costs least, until the parts are small enough. */
static void subdivide(partition *p, ws_area area)
{
    if (area.width == 0)
        return;
    bool upright = area.width >= area.height;
    int32_t start = upright ? area.x : area.y, length = upright ? area.width : area.height,
            best = 0;
    bool oblong = length > 2 * (area.width + area.height - length);
    uint64_t seed = ws_seed_at(p->seed, area.x * 128 + area.width, area.y * 128 + area.height);
    double ideal = start + length * (0.38 + 0.24 * ws_seed_unit(seed)), least = INFINITY;
    for (int32_t at = start + MIN_ROOM; at <= start + length - MIN_ROOM; at++) {
        double cost = fabs(at - ideal) + wall_cost(p, area, upright, at);
        best = cost < least ? at : best;
        least = ws_min(cost, least);
    }
    ws_area part = {0};
    if (length >= MIN_ROOM + GOOD_ROOM && (area.width * area.height > p->size_limit || oblong))
        part = cut_off(p, &area, upright ? WS_SIDE_LEFT : WS_SIDE_TOP, best);
    if (part.width == 0) {
        add_room(p, area, WS_UNASSIGNED);
        return;
    }
    subdivide(p, part);
    subdivide(p, area);
}

/* What is left of the main wing around the stairs is the hall, which is the last room added. */
static void divide_main_wing(partition *p)
{
    ws_area hall = p->shell->wings[0], well = p->planner->well;
    ws_layout layout = p->planner->layout;
    if (layout == WS_LAYOUT_HALL && p->planner->floor_count == 1) {
        subdivide(p, hall); /* With no stairs, a hall would be wasted. */
        return;
    }
    /* Over a shop there is a home, with rooms of the usual size. */
    bool open = layout == WS_LAYOUT_OPEN &&
                (p->storey == 0 || p->planner->model->building->type != WS_BUILDING_SHOP);
    if (layout == WS_LAYOUT_CORRIDOR)
        subdivide(p, cut_off(p, &hall, WS_SIDE_TOP, well.y - CORRIDOR_WIDTH));
    ws_area front =
        layout == WS_LAYOUT_HALL ? (ws_area){0} : cut_off(p, &hall, WS_SIDE_TOP, well.y);
    if (front.width > 0 && (open || layout == WS_LAYOUT_CORRIDOR))
        add_room(p, front, open ? WS_UNASSIGNED : WS_ROOM_CORRIDOR);
    else
        subdivide(p, front);
    /* An open floor that is too shallow for a row of rooms stays whole. */
    if (!open || front.width > 0) {
        subdivide(p, cut_off(p, &hall, WS_SIDE_LEFT, well.x));
        subdivide(p, cut_off(p, &hall, WS_SIDE_RIGHT, well.x + well.width));
        subdivide(p, cut_off(p, &hall, WS_SIDE_BOTTOM, well.y + well.height));
    }
    if (layout == WS_LAYOUT_HALL && p->storey > 0)
        subdivide(p, cut_off(p, &hall, WS_SIDE_TOP, well.y));
    bool passage = p->planner->floor_count > 1 || layout != WS_LAYOUT_OPEN;
    add_room(p, hall, passage && p->rooms.size > 0 ? WS_ROOM_HALL : WS_UNASSIGNED);
}

/* The cost of the hall's side walls, and of the slivers that they would leave. */
static double well_cost(const partition *p, ws_area wing, ws_area well)
{
    const double sliver_cost = 20, door_miss_cost = 4;
    int32_t left = well.x - wing.x, right = wing.x + wing.width - well.x - well.width;
    double cost = sliver_cost * ((left > 0 && left < MIN_ROOM) + (right > 0 && right < MIN_ROOM));
    double off_door = fabs(well.x + well.width / 2.0 - p->planner->door.x_m);
    if (p->planner->layout == WS_LAYOUT_HALL) {
        cost += off_door > well.width / 2.0 ? door_miss_cost : 0;
    } else {
        /* These walls stop at the corridor or the great room. */
        wing.height -= well.y - wing.y;
        wing.y = well.y;
        cost += p->planner->layout == WS_LAYOUT_CORRIDOR ? off_door : 0.5 * ws_mini(left, right);
    }
    return cost + wall_cost(p, wing, true, well.x) + wall_cost(p, wing, true, well.x + well.width);
}

/* The top storey is the smallest, so a well that fits there fits them all. */
static void place_well(ws_floor_planner *planner)
{
    ws_shell ground;
    ws_area wings[WS_MAX_WINGS];
    ws_shell_make(planner->model, &planner->door, 0, &ground);
    ws_shell_wings(planner->model, planner->floor_count - 1, wings);
    ws_area top = wings[0], main = ground.wings[0];
    planner->ladder = top.height < SHORT_WELL || top.width < WELL_WIDTH;
    if (planner->layout == WS_LAYOUT_CORRIDOR && top.height < SHORT_WELL + CORRIDOR_WIDTH)
        planner->layout = WS_LAYOUT_HALL;

    bool long_well = top.height >= LONG_WELL + GOOD_ROOM + 2 * (planner->layout != WS_LAYOUT_HALL);
    ws_area well = {.width = ws_mini(top.width, WELL_WIDTH),
                    .height = ws_mini(top.height, long_well ? LONG_WELL : SHORT_WELL)};
    well.y = top.y + top.height - well.height;
    if (planner->layout == WS_LAYOUT_CORRIDOR) {
        int32_t central = top.y + (top.height + CORRIDOR_WIDTH) / 2;
        well.y = well.y - central >= MIN_ROOM ? central : well.y;
    }
    partition p = {.planner = planner, .shell = &ground};
    double least = INFINITY;
    for (well.x = top.x; well.x + well.width <= top.x + top.width; well.x++) {
        double cost = well_cost(&p, main, well) +
                      ws_seed_unit(ws_seed_nth(planner->model->building->seed, well.x));
        planner->well = cost < least ? well : planner->well;
        least = ws_min(cost, least);
    }
}

ws_floor_planner ws_floor_planner_make(const ws_model *model)
{
    ws_floor_planner planner = {.model = model,
                                .door = ws_front_door_of(model),
                                .floor_count = ws_shell_floor_count(model),
                                .layout = ws_building_layout(model->building)};
    if (planner.floor_count > 0)
        place_well(&planner);
    return planner;
}

/* They stand at the back of the well, on the side that is nearer to an outer wall. */
static ws_stairs stairs_of(const ws_floor_planner *planner, int32_t storey)
{
    if (planner->floor_count < 2)
        return (ws_stairs){.ladder = false};
    ws_area well = planner->well;
    ws_area area = {.width = planner->ladder ? 1 : STAIR_TILES_WIDE,
                    .height = planner->ladder ? 1 : STAIR_TILES_LONG};
    bool right = 2 * well.x + well.width > planner->model->building->width_m;
    area.x = WS_FLOOR_MARGIN + well.x + (right ? well.width - area.width : 1);
    area.y = WS_FLOOR_MARGIN + well.y + well.height - area.height;
    return (ws_stairs){.area = area,
                       .ladder = planner->ladder,
                       .up = storey + 1 < planner->floor_count,
                       .down = storey > 0};
}

static bool is_floor(const ws_interior *plan, int32_t x, int32_t y)
{
    return plan->map[y][x] == WS_MAP_FLOOR || plan->map[y][x] == WS_MAP_ENTRANCE;
}

/* The door nearest to the middle of the wall that a's right or bottom side shares with b. */
static void list_door(ws_interior *plan, const ws_room *a, const ws_room *b, bool below)
{
    ws_area p = a->floor, q = b->floor;
    if (below ? q.y != p.y + p.height + 1 : q.x != p.x + p.width + 1)
        return;
    int32_t first = below ? ws_maxi(p.x, q.x) : ws_maxi(p.y, q.y);
    int32_t end =
        below ? ws_mini(p.x + p.width, q.x + q.width) : ws_mini(p.y + p.height, q.y + q.height);
    for (int32_t i = 0; i < end - first; i++) {
        /* Outwards from the middle, to each side in turn. */
        int32_t at = (first + end - 1) / 2 + (i % 2 ? (i + 1) / 2 : -i / 2);
        ws_door door = {below ? at : q.x - 1, below ? q.y - 1 : at, a->id, b->id, 0};
        if (is_floor(plan, door.x - !below, door.y - below) &&
            is_floor(plan, door.x + !below, door.y + below)) {
            plan->doors[plan->door_count++] = door;
            return;
        }
    }
}

static void mark_windows(ws_interior *plan, const ws_shell *shell)
{
    for (const ws_wall_hole *hole = shell->windows; hole < shell->windows + shell->window_count;
         hole++)
        for (int32_t at = ws_nearest(hole->from + 0.3); at <= ws_nearest(hole->to - 0.3); at++) {
            int32_t x = WS_FLOOR_MARGIN + (hole->along_x ? at : hole->line);
            int32_t y = WS_FLOOR_MARGIN + (hole->along_x ? hole->line : at);
            if (x < 1 || y < 1 || x >= plan->width - 1 || y >= plan->height - 1)
                continue;
            /* Not where another wall meets this one. */
            char before = plan->map[y - hole->along_x][x - !hole->along_x];
            char after = plan->map[y + hole->along_x][x + !hole->along_x];
            if (plan->map[y][x] == WS_MAP_WALL && before != WS_MAP_WALL && after != WS_MAP_WALL)
                plan->map[y][x] = WS_MAP_WINDOW;
        }
}

/* On the ground it is inside the front door, and above that at the head of the stairs. */
static void place_entrance(const ws_shell *shell, ws_interior *plan)
{
    ws_area stairs = plan->stairs.area;
    ws_room_tile at = {.x = stairs.x + stairs.width - 1, .y = stairs.y - 1};
    if (plan->storey == 0) {
        at.x = WS_FLOOR_MARGIN + shell->entrance_x;
        at.y = WS_FLOOR_MARGIN + ws_shell_door_line(shell) + 1;
        plan->map[at.y - 1][at.x] = WS_MAP_DOOR;
    }
    while (at.room + 1 < plan->room_count && !ws_area_holds(plan->rooms[at.room].floor, at.x, at.y))
        at.room++;
    WS_ASSERT(plan->map[at.y][at.x] == WS_MAP_FLOOR);
    plan->map[at.y][at.x] = WS_MAP_ENTRANCE;
    plan->entrance = at;
    plan->entrance_side = plan->storey == 0 ? WS_SIDE_TOP : WS_SIDE_BOTTOM;
}

static ws_status connect_rooms(ws_arena *arena, const ws_building *building, ws_interior *plan)
{
    int32_t count = plan->room_count;
    int32_t *parents = WS_NEW(arena, int32_t, count);
    plan->doors = WS_NEW(arena, ws_door, 3 * count);
    if (!parents || !plan->doors)
        return WS_ERR_MEMORY;
    for (const ws_room *a = plan->rooms; a < plan->rooms + count; a++)
        for (const ws_room *b = plan->rooms; b < plan->rooms + count; b++) {
            list_door(plan, a, b, false);
            list_door(plan, a, b, true);
        }
    if (ws_rooms_connect(arena, plan->seed, plan, parents) != WS_OK)
        return WS_ERR_MEMORY;
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        plan->map[door->y][door->x] = WS_MAP_DOOR;
    for (int32_t i = 0; i < count; i++)
        plan->corridor_count += plan->rooms[i].kind == WS_ROOM_CORRIDOR;
    plan->room_count -= plan->corridor_count;
    return ws_storey_assign_rooms(arena, building, parents, plan);
}

ws_status ws_storey_plan(ws_arena *arena, const ws_floor_planner *planner, int32_t storey,
                         ws_shell *shell, ws_interior *out)
{
    const ws_building *building = planner->model->building;
    ws_shell_make(planner->model, &planner->door, storey, shell);
    partition p = {.planner = planner,
                   .shell = shell,
                   .storey = storey,
                   .size_limit = ws_room_size_limit(building),
                   .seed = ws_seed_nth(ws_seed_child(building->seed, "floors"), storey),
                   .rooms = ws_buffer_make(arena)};
    divide_main_wing(&p);
    for (int32_t i = 1; i < shell->wing_count; i++)
        subdivide(&p, shell->wings[i]);

    ws_interior plan = {.seed = p.seed,
                        .kind = WS_INTERIOR_BUILDING,
                        .width = building->width_m + 2 * WS_FLOOR_MARGIN + 1,
                        .height = building->depth_m + 2 * WS_FLOOR_MARGIN + 1,
                        .rooms = (ws_room *)p.rooms.data,
                        .room_count = (int32_t)(p.rooms.size / sizeof(ws_room)),
                        .objective_kind = WS_OBJECTIVE_NONE,
                        .building = *building,
                        .storey = storey,
                        .floor_count = planner->floor_count,
                        .stairs = stairs_of(planner, storey)};
    if (p.rooms.failed || ws_plan_draw_rooms(arena, &plan) != WS_OK)
        return WS_ERR_MEMORY;
    ws_plan_fill(&plan, plan.stairs.area, WS_MAP_STAIRS);
    if (shell->corner_count > 0)
        ws_rooms_grow_round(shell, &plan);
    else
        mark_windows(&plan, shell);
    place_entrance(shell, &plan);
    if (connect_rooms(arena, building, &plan) != WS_OK ||
        ws_rooms_furnish(arena, &plan, ws_seed_child(p.seed, "props")) != WS_OK)
        return WS_ERR_MEMORY;
    plan.seed = building->seed;
    *out = plan;
    return WS_OK;
}
