#include "gen/settlement/grade.h"

#include "core/scratch.h"
#include "gen/city/facility.h"
#include "gen/city/site.h"

#define LEVEL_MARGIN_M 1.0F /* A pad is level this far beyond its edge. */
#define ON_PAD_M 0.05F
#define BUILDING_BANK_M 4.0F
#define ROAD_BANK_M 7.0F
#define FACILITY_BANK_SHARE 0.15F /* Of its width. */
#define SMALLEST_CELL_M 20.0
#define INDEX_MARGIN_M 0.1 /* For the slight difference between a map and a pad's own axes. */

enum {
    MAX_SIDE = 512
};

ws_pad ws_pad_of_road(ws_vec2 from, ws_vec2 to, double length_m, double from_m, double to_m,
                      double width_m)
{
    ws_vec2 middle = ws_vec2_lerp(from, to, 0.5), along = ws_vec2_direction(from, to);
    double length = ws_max(length_m, 1);
    return (ws_pad){.x = (float)middle.x,
                    .y = (float)middle.y,
                    .along_x = (float)along.x,
                    .along_y = (float)along.y,
                    /* The overhang fills the outside of a bend. */
                    .half_length = (float)(length / 2 + width_m / 5),
                    .half_width = (float)(width_m / 2),
                    .elevation_m = (float)((from_m + to_m) / 2),
                    .slope = (float)((to_m - from_m) / length),
                    .blend_m = ROAD_BANK_M};
}

static ws_pad level_pad(ws_vec2 middle, ws_vec2 along, double width_m, double depth_m,
                        double elevation_m)
{
    return (ws_pad){.x = (float)middle.x,
                    .y = (float)middle.y,
                    .along_x = (float)along.x,
                    .along_y = (float)along.y,
                    .half_length = (float)(width_m / 2),
                    .half_width = (float)(depth_m / 2),
                    .elevation_m = (float)elevation_m,
                    .blend_m = BUILDING_BANK_M};
}

static int32_t cell_along(const ws_earthworks *e, double offset_m)
{
    return (int32_t)ws_clamp(offset_m * e->cells_per_m, 0, e->side - 1);
}

static ws_site_window cells_of(const ws_earthworks *e, const ws_pad *pad)
{
    double bank_m = pad->blend_m + INDEX_MARGIN_M;
    double c = fabs((double)pad->along_x), s = fabs((double)pad->along_y);
    double x = pad->x - e->corner.x,
           reach_x = c * pad->half_length + s * pad->half_width + (c + s) * bank_m;
    double y = pad->y - e->corner.y,
           reach_y = s * pad->half_length + c * pad->half_width + (c + s) * bank_m;
    return (ws_site_window){cell_along(e, x - reach_x), cell_along(e, y - reach_y),
                            cell_along(e, x + reach_x), cell_along(e, y + reach_y)};
}

ws_status ws_earthworks_index(ws_arena *arena, const ws_pad *pads, int32_t count, double half_m,
                              ws_earthworks *out)
{
    int32_t side =
        (int32_t)ws_clamp(2 * half_m / SMALLEST_CELL_M, 1, ws_min(MAX_SIDE, 1 + 4 * sqrt(count)));
    int32_t cells = side * side, *starts = WS_ZEROED(arena, int32_t, cells + 2);
    *out = (ws_earthworks){pads, {-half_m, -half_m}, side / (2 * half_m), side, starts};
    if (!starts)
        return WS_ERR_MEMORY;
    /* A counting sort: the first pass sizes each cell, and the second fills it. */
    ws_arena scratch = ws_scratch_beside(arena);
    ws_site_window *windows = WS_NEW(&scratch, ws_site_window, count);
    for (int32_t i = 0; windows && i < count; i++) {
        ws_site_window w = windows[i] = cells_of(out, &pads[i]);
        for (int32_t row = w.top; row <= w.bottom; row++)
            for (int32_t cell = row * side + w.left; cell <= row * side + w.right; cell++)
                starts[cell + 2]++;
    }
    for (int32_t cell = 0, total = 0; cell < cells; cell++)
        starts[cell + 2] = total += starts[cell + 2];
    int32_t *items = out->items = windows ? WS_NEW(arena, int32_t, starts[cells + 1]) : NULL;
    for (int32_t i = 0; items && i < count; i++) {
        ws_site_window w = windows[i];
        for (int32_t row = w.top; row <= w.bottom; row++)
            for (int32_t cell = row * side + w.left; cell <= row * side + w.right; cell++)
                items[starts[cell + 1]++] = i;
    }
    ws_scratch_free(arena, &scratch);
    return items ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_earthworks_of_city(ws_arena *arena, const ws_city *city, ws_earthworks *out)
{
    const ws_city_site *site = &city->site;
    ws_pad *pads = WS_NEW(arena, ws_pad, city->lot_count + city->road_count + city->facility_count);
    ws_arena_mark mark = ws_arena_save(arena);
    float *heights_m = WS_NEW(arena, float, city->node_count);
    if (!pads || !heights_m)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < city->node_count; i++)
        heights_m[i] = (float)ws_city_sample(site, site->elevation_m, city->nodes[i]);
    int32_t count = 0;
    for (const ws_city_lot *lot = city->lots; lot < city->lots + city->lot_count; lot++) {
        double width_m = lot->building.width_m, depth_m = lot->building.depth_m;
        pads[count++] = level_pad(ws_city_lot_point(lot, (ws_vec2){width_m / 2, depth_m / 2}),
                                  lot->along, width_m, depth_m, ws_city_lot_elevation(city, lot));
    }
    for (const ws_city_road *road = city->roads; road < city->roads + city->road_count; road++) {
        ws_vec2 a = city->nodes[road->from], b = city->nodes[road->to];
        if (!road->bridge)
            pads[count++] =
                ws_pad_of_road(a, b, ws_vec2_distance(a, b), heights_m[road->from],
                               heights_m[road->to], city->streets[road->street].width_m);
    }
    for (int32_t i = 0; i < city->facility_count; i++, count++) {
        const ws_city_facility *f = &city->facilities[i];
        pads[count] = level_pad(ws_facility_point(f, (ws_vec2){f->width_m / 2, f->depth_m / 2}),
                                f->along, f->width_m, f->depth_m, f->elevation_m);
        pads[count].blend_m = FACILITY_BANK_SHARE * f->width_m;
        pads[count].pit_m = f->kind == WS_FACILITY_MINE ? WS_MINE_DEPTH_SHARE * f->width_m : 0;
    }
    ws_arena_release(arena, mark);
    return ws_earthworks_index(arena, pads, count, site->half_m, out);
}

/* An open pit is an ellipse of level benches, with a steep face between each and the next. */
static float pit_depth(const ws_pad *pad, float x, float y)
{
    double u = x / pad->half_length, v = y / pad->half_width;
    double benches =
        ws_clamp((WS_MINE_RIM - sqrt(u * u + v * v)) / WS_MINE_BENCH, 0, WS_MINE_BENCHES);
    return (float)(pad->pit_m / WS_MINE_BENCHES *
                   (floor(benches) + ws_min(3 * (benches - floor(benches)), 1)));
}

static inline ws_pad_hit nearest_pad(const ws_earthworks *e, ws_vec2 at, const ws_vec3 *point)
{
    ws_pad_hit hit = {.distance_m = 1e9F};
    int32_t cell = cell_along(e, at.y - e->corner.y) * e->side + cell_along(e, at.x - e->corner.x);
    const ws_pad *nearest = NULL;
    float nearest_x = 0, nearest_y = 0;
    for (int32_t i = e->starts[cell]; i < e->starts[cell + 1]; i++) {
        const ws_pad *pad = &e->pads[e->items[i]];
        float dx = (float)at.x - pad->x, dy = (float)at.y - pad->y;
        float x = dx * pad->along_x + dy * pad->along_y, y = dy * pad->along_x - dx * pad->along_y;
        if (point) {
            x = (float)ws_vec3_dot(*point, e->axes[e->items[i]].along);
            y = (float)ws_vec3_dot(*point, e->axes[e->items[i]].across);
        }
        float distance =
            ws_maxf(__builtin_fabsf(x) - pad->half_length, __builtin_fabsf(y) - pad->half_width);
        if (distance < hit.distance_m && distance < pad->blend_m) {
            hit.distance_m = distance;
            nearest = pad;
            nearest_x = x;
            nearest_y = y;
        }
        /* Buildings are listed first, so no road's bed intrudes on one. */
        if (distance < ON_PAD_M)
            break;
    }
    if (!nearest)
        return hit;
    hit.weight = hit.distance_m < LEVEL_MARGIN_M
                     ? 1
                     : (float)ws_smoothstep(nearest->blend_m, LEVEL_MARGIN_M, hit.distance_m);
    hit.elevation_m = nearest->elevation_m + nearest->slope * nearest_x -
                      (nearest->pit_m > 0 ? pit_depth(nearest, nearest_x, nearest_y) : 0);
    return hit;
}

ws_pad_hit ws_earthworks_at(const ws_earthworks *earthworks, ws_vec2 at)
{
    return nearest_pad(earthworks, at, NULL);
}

ws_pad_hit ws_earthworks_at_point(const ws_earthworks *earthworks, ws_vec2 at, ws_vec3 point)
{
    return nearest_pad(earthworks, at, &point);
}
