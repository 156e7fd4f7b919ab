#include "gen/interior/round.h"

#include "core/geometry/plane.h"
#include "gen/interior/deck.h"

/* A tile is floor if its middle is this far inside the wall, which leaves room for furniture. */
static const double CLEARANCE_M = 0.8;

static bool may_be_floor(const ws_shell *shell, const ws_interior *plan, int32_t x, int32_t y)
{
    ws_vec2 middle = {x - WS_FLOOR_MARGIN, y - WS_FLOOR_MARGIN};
    /* The way in is always open. */
    if (plan->storey == 0 && middle.x == shell->entrance_x && middle.y < shell->wings[0].y + 1)
        return true;
    for (int32_t i = 0; i < shell->corner_count; i++) {
        ws_vec2 from = shell->corners[i], to = shell->corners[(i + 1) % shell->corner_count];
        if (ws_vec2_cross(ws_vec2_direction(from, to), ws_vec2_sub(middle, from)) < CLEARANCE_M)
            return false;
    }
    ws_vec2 outline[WS_BUILDING_MAX_CORNERS];
    return ws_polygon_contains((ws_polygon){outline, ws_building_outline(&plan->building, outline)},
                               middle);
}

static bool touches(const ws_interior *plan, int32_t x, int32_t y, char tile, bool diagonally)
{
    for (int32_t i = !diagonally; i < 9; i += diagonally ? 1 : 2)
        if (plan->map[y + i / 3 - 1][x + i % 3 - 1] == tile)
            return true;
    return false;
}

static void grow_room(const ws_shell *shell, ws_interior *plan, ws_room *room)
{
    ws_area may = ws_shell_room_reach(shell, room->floor), *floor = &room->floor;
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t y = may.y; y < may.y + may.height; y++)
            for (int32_t x = may.x; x < may.x + may.width; x++) {
                char *tile = &plan->map[y][x];
                if (*tile == WS_MAP_FLOOR || *tile == WS_MAP_STAIRS ||
                    !touches(plan, x, y, WS_MAP_FLOOR, false) || !may_be_floor(shell, plan, x, y))
                    continue;
                *tile = WS_MAP_FLOOR;
                grew = true;
                int32_t right = ws_maxi(floor->x + floor->width, x + 1),
                        bottom = ws_maxi(floor->y + floor->height, y + 1);
                floor->x = ws_mini(floor->x, x);
                floor->y = ws_mini(floor->y, y);
                floor->width = right - floor->x;
                floor->height = bottom - floor->y;
            }
    }
}

/* The first wall that is met on the way in from each part of a window, if floor is behind it. */
static void mark_window(const ws_shell *shell, const ws_wall_hole *hole, ws_interior *plan)
{
    const double step_m = 0.5, jamb_m = 0.3;
    const int32_t steps_in = 4;
    ws_vec2 from = shell->corners[hole->facet - 1],
            along = ws_vec2_direction(from, shell->corners[hole->facet % shell->corner_count]);
    int32_t parts = (int32_t)((hole->facet_to - hole->facet_from - 2 * jamb_m) / step_m) + 1;
    for (int32_t i = 0; i < parts; i++) {
        ws_vec2 start = ws_vec2_offset(
            from, along, (hole->facet_from + hole->facet_to + (2 * i + 1 - parts) * step_m) / 2);
        for (int32_t step = 0; step < steps_in; step++) {
            ws_vec2 at = ws_vec2_offset(start, ws_vec2_perp(along), step * step_m);
            int32_t x = WS_FLOOR_MARGIN + ws_nearest(at.x), y = WS_FLOOR_MARGIN + ws_nearest(at.y);
            if (plan->map[y][x] == WS_MAP_SPACE)
                continue;
            if (plan->map[y][x] == WS_MAP_WALL && touches(plan, x, y, WS_MAP_FLOOR, false) &&
                touches(plan, x, y, WS_MAP_SPACE, false))
                plan->map[y][x] = WS_MAP_WINDOW;
            break;
        }
    }
}

void ws_rooms_grow_round(const ws_shell *shell, ws_interior *plan)
{
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++)
        grow_room(shell, plan, &plan->rooms[i]);
    for (int32_t y = 1; y < plan->height - 1; y++)
        for (int32_t x = 1; x < plan->width - 1; x++)
            if (plan->map[y][x] == WS_MAP_SPACE && touches(plan, x, y, WS_MAP_FLOOR, true))
                plan->map[y][x] = WS_MAP_WALL;
    for (int32_t i = 0; i < shell->window_count; i++)
        mark_window(shell, &shell->windows[i], plan);
}
