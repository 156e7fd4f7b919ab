#include "gen/building/openings.h"

#include "core/geometry/plane.h"
#include "gen/building/parts.h"

#define BLANK(stamp) (1U << WS_STAMP_##stamp)

/* The least wall that is left beside an opening. */
#define PIER_M 0.1

/* The openings of each design's stamps, in metres, at sizes that suit a person. */
static const struct opening_sizes {
    double window_width, sill, head;
    double door_width, door_height;
    uint32_t blank; /* The stamps that have no window. */
} sizes[WS_DESIGN_COUNT] = {
    [WS_STYLE_TIMBER] = {1.3, 1.25, 2.65, 1.2, 2.2, BLANK(VARIANT)},
    [WS_STYLE_LOG] = {1.2, 1.2, 2.5, 1.2, 2.2},
    [WS_STYLE_ADOBE] = {1, 1.2, 2.4, 1.2, 2.2},
    [WS_STYLE_BAMBOO] = {1.5, 1.3, 2.6, 1.3, 2.2, BLANK(VARIANT)},
    [WS_STYLE_BRICK] = {1.25, 1.05, 2.75, 1.2, 2.2},
    [WS_STYLE_STUCCO] = {1.2, 1.05, 2.7, 1.3, 2.2, BLANK(VARIANT)},
    [WS_STYLE_CLAPBOARD] = {1.35, 1.1, 2.7, 1.2, 2.2},
    [WS_STYLE_CONCRETE] = {2, 1.1, 2.8, 1.8, 2.2},
    [WS_STYLE_GLASS] = {1.8, 0.45, 2.9, 1.8, 2.2},
    [WS_STYLE_FUTURE] = {2.85, 1.05, 2.8, 1.6, 2.2},
    [WS_STYLE_HABITAT] = {1.7, 1.2, 2.45, 1.5, 2.2, BLANK(VARIANT)},
    [WS_DESIGN_SHOP] = {2.3, 0.75, 2.4, 1.3, 2.2},
    [WS_DESIGN_WORKS] = {3.4, 1.35, 2.85, 3, 2.8},
    [WS_DESIGN_BARN] = {0.9, 1.5, 2.4, 2.8, 2.8, BLANK(VARIANT)},
    [WS_DESIGN_TEMPLE] = {1.2, 0.95, 2.95, 1.8, 2.9},
    [WS_DESIGN_KEEP] = {0.6, 1.15, 2.5, 1.8, 2.8, BLANK(GROUND)},
    [WS_DESIGN_RIBBON] = {2.35, 1.05, 2.8, 1.8, 2.2},
    [WS_DESIGN_PIERS] = {1.5, 0.8, 2.85, 1.5, 2.2},
    [WS_DESIGN_STRIPS] = {3.2, 0.5, 3, 1.8, 2.2},
};

ws_facade_wall ws_facade_wall_of(const ws_model *model, const ws_solid *solid, int32_t index,
                                 ws_vec2 from, ws_vec2 to)
{
    return (ws_facade_wall){.model = model,
                            .solid = solid,
                            .index = index,
                            .from = from,
                            .along = ws_vec2_direction(from, to),
                            .length_m = ws_vec2_distance(from, to),
                            .first_storey =
                                ((int32_t)ws_maxf(solid->low, 0) + WS_STOREY_PX - 1) / WS_STOREY_PX,
                            .end_storey = ((int32_t)solid->high + 1) / WS_STOREY_PX};
}

static ws_face_side side_of(const ws_facade_wall *wall)
{
    return wall->solid->round ? WS_FACE_SIDE : ws_box_side(wall->index);
}

static double bay_width_m(int32_t design)
{
    return ws_bay_designs[design].width / 2.0;
}

/* The sprite keeps one pixel of wall spare. */
static int32_t bays_in(double length_m, int32_t design)
{
    return (ws_nearest(2 * length_m) - 1) / ws_bay_designs[design].width;
}

int32_t ws_bay_count(const ws_facade_wall *wall, int32_t storey)
{
    int32_t design = ws_facade_design_at(wall->model, side_of(wall), storey);
    if (!wall->solid->round)
        return bays_in(wall->length_m, design);
    /* A band of glass goes right round. Separate windows keep about their usual spacing. */
    bool band = sizes[design].window_width > 0.85 * bay_width_m(design);
    int32_t stride = band ? 1 : ws_clampi(ws_nearest(bay_width_m(design) / wall->length_m), 1, 3);
    return wall->length_m > 0.8 && wall->index % stride == 0;
}

ws_rect ws_solid_section(const ws_solid *solid, double height)
{
    double t = (height - solid->low) / ws_max(solid->high - solid->low, 1e-3);
    ws_rect a = solid->base, b = solid->top;
    return (ws_rect){(float)ws_lerp(a.left, b.left, t), (float)ws_lerp(a.front, b.front, t),
                     (float)ws_lerp(a.right, b.right, t), (float)ws_lerp(a.back, b.back, t)};
}

bool ws_model_encloses(const ws_model *model, const ws_solid *except, ws_vec2 place, double height)
{
    for (const ws_solid *s = model->solids; s < model->solids + model->count; s++) {
        if (height <= s->low || height >= s->high || s->clutter || s == except ||
            s->wall.finish == WS_FINISH_COLUMNS)
            continue;
        ws_rect r = ws_solid_section(s, height);
        if (place.x <= r.left || place.x >= r.right || place.y <= r.front || place.y >= r.back)
            continue;
        ws_vec2 out = {(2 * place.x - r.left - r.right) / ws_rect_width(r),
                       (2 * place.y - r.front - r.back) / ws_rect_depth(r)};
        if (!s->round || ws_vec2_dot(out, out) < 1)
            return true;
    }
    return false;
}

static bool is_hidden(const ws_facade_wall *wall, const ws_front_door *door, const ws_bay *bay)
{
    const double just_outside_m = 0.05, door_margin_m = 0.3;
    ws_vec2 outside = ws_vec2_offset(wall->from, ws_vec2_perp(wall->along), -just_outside_m);
    ws_vec2 ends[2] = {ws_vec2_offset(outside, wall->along, bay->centre_m - bay->half_m),
                       ws_vec2_offset(outside, wall->along, bay->centre_m + bay->half_m)};
    bool faces_street = wall->along.x > 0.5;
    if (faces_street && bay->bottom_m < door->top_m &&
        ends[1].x > door->x_m - door->half_m - door_margin_m &&
        ends[0].x < door->x_m + door->half_m + door_margin_m)
        return true;
    double height = (bay->bottom_m + just_outside_m) * WS_PX_PER_M;
    return ws_model_encloses(wall->model, wall->solid, ends[0], height) ||
           ws_model_encloses(wall->model, wall->solid, ends[1], height);
}

ws_bay ws_bay_at(const ws_facade_wall *wall, const ws_front_door *door, int32_t storey,
                 int32_t index)
{
    const ws_model *model = wall->model;
    bool round = wall->solid->round;
    int32_t count = ws_bay_count(wall, storey), number = round ? wall->index : index;
    uint32_t salt = (uint32_t)model->building->seed + (round ? 0 : ws_side_salt(wall->index));
    ws_bay bay = {.stamp = ws_facade_stamp(model, side_of(wall), salt, storey, number, count),
                  .design = ws_facade_design_at(model, side_of(wall), storey),
                  .lamp = ws_window_lamp(model->building, number, storey, salt)};
    const struct opening_sizes *size = &sizes[bay.design];
    bool is_door = bay.stamp == WS_STAMP_DOOR;
    bay.width_m = round ? wall->length_m : bay_width_m(bay.design);
    bay.centre_m = wall->length_m / 2 + (index - (count - 1) / 2.0) * bay.width_m;
    bay.half_m = ws_min(is_door ? size->door_width : size->window_width, bay.width_m - PIER_M) / 2;
    bay.bottom_m = storey * WS_STOREY_M + (is_door ? WS_FLOOR_LIFT_M : size->sill);
    bay.top_m = storey * WS_STOREY_M + (is_door ? WS_FLOOR_LIFT_M + size->door_height : size->head);
    bay.kind = is_hidden(wall, door, &bay)    ? WS_BAY_HIDDEN
               : is_door                      ? WS_BAY_DOOR
               : size->blank >> bay.stamp & 1 ? WS_BAY_BLANK
                                              : WS_BAY_WINDOW;
    return bay;
}

static bool stands_in_line(const ws_solid *solid, double x_m)
{
    return solid->low <= 0 && solid->base.left < x_m && solid->base.right > x_m;
}

bool ws_solid_bars_door(const ws_solid *solid, double x_m)
{
    return stands_in_line(solid, x_m) && !ws_solid_is_podium(solid);
}

ws_front_door ws_front_door_of(const ws_model *model)
{
    const ws_building *b = model->building;
    ws_front_door door = {.x_m = ws_snap(b->width_m / 2.0),
                          .y_m = b->depth_m,
                          .approach_m = b->depth_m,
                          .design = ws_facade_design_at(model, WS_FACE_FRONT, 0)};
    door.half_m = sizes[door.design].door_width / 2;
    door.top_m = WS_FLOOR_LIFT_M + sizes[door.design].door_height;

    /* Landmarks and round buildings have it in the middle, and the rest in the sprite's bay. */
    int32_t count = bays_in(b->width_m, door.design), bay = count / 2;
    bay -= b->zone == WS_ZONE_INDUSTRIAL ? bay % 2 : 0;
    if (b->zone != WS_ZONE_CIVIC && b->footprint != WS_FOOTPRINT_ROUND && count > 0)
        door.x_m = b->width_m / 2.0 + (bay - (count - 1) / 2.0) * bay_width_m(door.design);

    for (const ws_solid *s = model->solids; s < model->solids + model->count; s++) {
        if (stands_in_line(s, door.x_m))
            door.approach_m = ws_min(door.approach_m, s->base.front);
        if (ws_solid_bars_door(s, door.x_m))
            door.y_m = ws_min(door.y_m, s->base.front);
    }
    return door;
}
