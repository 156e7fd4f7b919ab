#include "gen/building/shell.h"

#include "core/geometry/plane.h"

/* Half the side of a square that fits in a round wall of eight facets or more, per diameter. */
#define INSCRIBED_SHARE 0.35F

/* A facade farther than this from the rooms is not theirs. */
#define MAX_REVEAL_M 0.75

#define FROSTED_PITCH_M 3.0
#define FROSTED_HALF_M 0.7
#define FROSTED_FACET_PITCH 3

void ws_model_build_close(ws_model *model, const ws_building *building, double footing_m)
{
    ws_model_build(model, building, true, (float)(footing_m * WS_PX_PER_M));
    ws_model_add_porch(model);
}

static bool holds_storey(const ws_solid *solid, int32_t storey)
{
    float ceiling = (float)((storey + 1) * WS_STOREY_PX);
    return solid->hollow && solid->low < ceiling && solid->high >= ceiling;
}

/* The largest rectangle of whole metres within a solid, where the storey is narrowest. */
static ws_area inner_area(const ws_solid *solid, int32_t storey)
{
    ws_rect r = ws_solid_section(solid, (storey + 1) * WS_STOREY_PX);
    if (solid->round)
        r = ws_rect_inset(r, (0.5F - INSCRIBED_SHARE) * ws_rect_width(r),
                          (0.5F - INSCRIBED_SHARE) * ws_rect_depth(r));
    const double slack = 0.01;
    int32_t left = (int32_t)-ws_floor(slack - r.left), front = (int32_t)-ws_floor(slack - r.front);
    return (ws_area){left, front, (int32_t)ws_floor(r.right + slack) - left,
                     (int32_t)ws_floor(r.back + slack) - front};
}

int32_t ws_shell_wings(const ws_model *model, int32_t storey, ws_area out[WS_MAX_WINGS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < model->count && count < WS_MAX_WINGS; i++) {
        if (!holds_storey(&model->solids[i], storey))
            continue;
        ws_area area = inner_area(&model->solids[i], storey);
        if (ws_mini(area.width, area.height) < WS_SHELL_MIN_SIDE_M)
            break;
        out[count++] = area;
    }
    return count;
}

int32_t ws_shell_floor_count(const ws_model *model)
{
    ws_area wings[WS_MAX_WINGS];
    int32_t count = 0;
    while (count < model->building->storeys && ws_shell_wings(model, count, wings) > 0)
        count++;
    return count;
}

/* The sides are in the order of ws_solid_corners, which is that of ws_side. */
static ws_wall_hole hole_in_side(ws_area area, int32_t side)
{
    const int32_t lines[] = {area.y, area.x + area.width, area.y + area.height, area.x};
    return (ws_wall_hole){.along_x = side % 2 == 0, .line = lines[side], .glazed = true};
}

static void add_window(ws_shell *shell, ws_wall_hole hole)
{
    if (shell->window_count < WS_SHELL_MAX_WINDOWS)
        shell->windows[shell->window_count++] = hole;
}

static ws_wall_hole frosted(ws_wall_hole hole)
{
    const float sill_m = 1.05F, head_m = 2.45F;
    hole.bottom = sill_m;
    hole.top = head_m;
    hole.frosted = true;
    return hole;
}

static void add_frosted_windows(ws_shell *shell, ws_area area, int32_t side,
                                const ws_front_door *door, int32_t storey)
{
    ws_wall_hole hole = hole_in_side(area, side);
    int32_t start = hole.along_x ? area.x : area.y,
            length = hole.along_x ? area.width : area.height;
    for (int32_t i = 0, count = (int32_t)(length / FROSTED_PITCH_M); i < count; i++) {
        double middle = start + length * (i + 0.5) / count;
        if (storey == 0 && side == WS_SIDE_TOP && fabs(middle - door->x_m) < door->half_m + 1)
            continue;
        hole.from = (float)(middle - FROSTED_HALF_M);
        hole.to = (float)(middle + FROSTED_HALF_M);
        add_window(shell, frosted(hole));
    }
}

static void add_windows(const ws_model *model, const ws_solid *solid, ws_area area,
                        const ws_front_door *door, int32_t storey, ws_shell *shell)
{
    ws_vec2 base[WS_SOLID_MOST_SIDES], top[WS_SOLID_MOST_SIDES];
    ws_solid_corners(solid, WS_SOLID_MOST_SIDES, base, top);
    for (int32_t side = 0; side < 4; side++) {
        ws_wall_hole hole = hole_in_side(area, side);
        hole.beyond = (float)fabs((hole.along_x ? base[side].y : base[side].x) - hole.line);
        if (solid->wall.finish != WS_FINISH_FACADE || hole.beyond > MAX_REVEAL_M) {
            add_frosted_windows(shell, area, side, door, storey);
            continue;
        }
        ws_facade_wall wall =
            ws_facade_wall_of(model, solid, side, base[side], base[(side + 1) % 4]);
        for (int32_t i = 0, count = ws_bay_count(&wall, storey); i < count; i++) {
            ws_bay bay = ws_bay_at(&wall, door, storey, i);
            if (bay.kind != WS_BAY_WINDOW)
                continue;
            ws_vec2 middle = ws_vec2_add(wall.from, ws_vec2_scale(wall.along, bay.centre_m));
            double at = hole.along_x ? middle.x : middle.y;
            double floor_m = storey * WS_STOREY_M + WS_FLOOR_LIFT_M;
            hole.from = (float)(at - bay.half_m);
            hole.to = (float)(at + bay.half_m);
            hole.bottom = (float)(bay.bottom_m - floor_m);
            hole.top = (float)(bay.top_m - floor_m);
            add_window(shell, hole);
        }
    }
}

/* The windows of one facet. If the facade has none to see through there, some are frosted. */
static void add_facet_windows(const ws_model *model, const ws_solid *solid, const ws_vec2 *base,
                              int32_t facet, const ws_front_door *door, int32_t storey,
                              ws_shell *shell)
{
    int32_t next = (facet + 1) % shell->corner_count;
    ws_vec2 from = shell->corners[facet], to = shell->corners[next],
            along = ws_vec2_direction(from, to);
    bool along_x = fabs(along.x) > fabs(along.y);
    ws_wall_hole hole =
        hole_in_side(shell->wings[0], along_x ? (along.x > 0 ? WS_SIDE_TOP : WS_SIDE_BOTTOM)
                                              : (along.y > 0 ? WS_SIDE_RIGHT : WS_SIDE_LEFT));
    double length_m = ws_vec2_distance(from, to), half_m = FROSTED_HALF_M;
    if (solid->wall.finish == WS_FINISH_FACADE) {
        ws_facade_wall wall = ws_facade_wall_of(model, solid, facet, base[facet], base[next]);
        if (ws_bay_count(&wall, storey) == 0)
            return;
        ws_bay bay = ws_bay_at(&wall, door, storey, 0);
        if (bay.kind != WS_BAY_WINDOW)
            return;
        double floor_m = storey * WS_STOREY_M + WS_FLOOR_LIFT_M;
        half_m = bay.half_m;
        hole.bottom = (float)(bay.bottom_m - floor_m);
        hole.top = (float)(bay.top_m - floor_m);
        hole.beyond = (float)ws_vec2_cross(along, ws_vec2_sub(from, base[facet]));
        hole.frosted = hole.beyond > MAX_REVEAL_M;
        hole.beyond *= !hole.frosted;
    } else if (facet % FROSTED_FACET_PITCH == 1) {
        hole = frosted(hole);
    } else {
        return;
    }
    hole.facet = facet + 1;
    hole.facet_from = (float)ws_max(length_m / 2 - half_m, 0);
    hole.facet_to = (float)ws_min(length_m / 2 + half_m, length_m);
    ws_bounds span = ws_bounds_around(ws_vec2_offset(from, along, hole.facet_from),
                                      ws_vec2_offset(from, along, hole.facet_to), 0);
    hole.from = (float)(along_x ? span.left : span.top);
    hole.to = (float)(along_x ? span.right : span.bottom);
    add_window(shell, hole);
}

/* The first whole metre back at which a round wall has room across it for the front door. */
static int32_t door_line(const ws_shell *shell, const ws_front_door *door)
{
    const double jamb_m = 0.6;
    int32_t y = shell->bounds.y;
    for (double left, right; y < shell->wings[0].y; y++)
        if (ws_convex_span((ws_polygon){shell->corners, shell->corner_count}, y, &left, &right) &&
            ws_min(door->x_m - left, right - door->x_m) > door->half_m + jamb_m)
            break;
    return y;
}

static void add_round_wall(const ws_model *model, const ws_solid *solid, const ws_front_door *door,
                           int32_t storey, ws_shell *shell)
{
    ws_solid section = *solid;
    section.top = ws_solid_section(solid, (storey + 1) * WS_STOREY_PX);
    ws_vec2 base[WS_SOLID_MOST_SIDES];
    shell->corner_count = ws_solid_corners(&section, WS_SOLID_MOST_SIDES, base, shell->corners);
    int32_t left = (int32_t)ws_floor(section.top.left),
            back = (int32_t)-ws_floor(-section.top.back);
    shell->bounds = (ws_area){.x = left,
                              .y = (int32_t)ws_floor(section.top.front),
                              .width = (int32_t)-ws_floor(-section.top.right) - left};
    if (storey == 0)
        shell->bounds.y = door_line(shell, door);
    shell->bounds.height = back - shell->bounds.y;
    /* A leaning wall's windows are reached from this storey's floor. */
    section.top = ws_solid_section(solid, storey * WS_STOREY_PX);
    ws_vec2 foot[WS_SOLID_MOST_SIDES];
    ws_solid_corners(&section, WS_SOLID_MOST_SIDES, base, foot);
    for (int32_t facet = 0; facet < shell->corner_count; facet++)
        add_facet_windows(model, solid, foot, facet, door, storey, shell);
}

ws_area ws_shell_room_reach(const ws_shell *shell, ws_area floor)
{
    ws_area core = shell->wings[0], all = shell->bounds;
    /* The middles of its walls, in metres. */
    int32_t left = floor.x - 1 - WS_FLOOR_MARGIN, right = left + floor.width + 1,
            front = floor.y - 1 - WS_FLOOR_MARGIN, back = front + floor.height + 1;
    left = left <= core.x ? all.x : left;
    front = front <= core.y ? all.y : front;
    right = right >= core.x + core.width ? all.x + all.width : right;
    back = back >= core.y + core.height ? all.y + all.height : back;
    return (ws_area){left + 1 + WS_FLOOR_MARGIN, front + 1 + WS_FLOOR_MARGIN, right - left - 1,
                     back - front - 1};
}

void ws_shell_make(const ws_model *model, const ws_front_door *door, int32_t storey, ws_shell *out)
{
    out->wing_count = ws_shell_wings(model, storey, out->wings);
    out->window_count = out->corner_count = 0;
    ws_area main = out->wings[0];
    out->entrance_x = ws_clampi(ws_nearest(door->x_m), main.x + 1, main.x + main.width - 1);
    for (int32_t i = 0, wing = 0; wing < out->wing_count; i++) {
        const ws_solid *solid = &model->solids[i];
        if (!holds_storey(solid, storey))
            continue;
        if (solid->round)
            add_round_wall(model, solid, door, storey, out);
        else
            add_windows(model, solid, out->wings[wing], door, storey, out);
        wing++;
    }
}
