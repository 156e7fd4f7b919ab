#include "gen/building/shell.h"

#include "core/vector.h"

/* Half the side of a square that fits in a round wall of eight facets or more, per diameter. */
#define INSCRIBED_SHARE 0.35F

/* A facade farther than this from the rooms is not theirs. */
#define MAX_REVEAL_M 0.75

#define FROSTED_PITCH_M 3.0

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
        hole.from = (float)(middle - 0.7);
        hole.to = (float)(middle + 0.7);
        hole.bottom = 1.05F;
        hole.top = 2.45F;
        hole.frosted = true;
        add_window(shell, hole);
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
        if (solid->round || solid->wall.finish != WS_FINISH_FACADE || hole.beyond > MAX_REVEAL_M) {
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

void ws_shell_make(const ws_model *model, const ws_front_door *door, int32_t storey, ws_shell *out)
{
    out->wing_count = ws_shell_wings(model, storey, out->wings);
    out->window_count = 0;
    for (int32_t i = 0, wing = 0; wing < out->wing_count; i++)
        if (holds_storey(&model->solids[i], storey))
            add_windows(model, &model->solids[i], out->wings[wing++], door, storey, out);
}
