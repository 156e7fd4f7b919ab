/* The names of districts and streets, claimed in that order so that every tile agrees. */
#include "core/buffer.h"
#include "render/city/street_map.h"
#include "render/labels.h"
#include "render/lettering.h"

enum {
    MOST_POINTS = 24
};

#define REPEAT_POINTS 420.0
#define LONGEST_POINTS 190.0
#define STRAIGHTNESS 0.965

typedef struct label {
    const char *text;
    const ws_lettering *style;
    ws_vec2 path[MOST_POINTS]; /* In pixels. */
    int32_t count;
} label;

static void add_districts(const ws_street_map *map, const ws_lettering *style, ws_buffer *labels)
{
    const ws_city *city = map->city;
    for (int32_t i = 0; i < city->district_count && city->district_count > 1; i++) {
        ws_vec2 centre = ws_street_map_point(map, city->districts[i].centre);
        double half = ws_lettering_width(style, city->districts[i].name) / 2;
        centre.y += i == 0 ? 70 * map->scale : 0;
        label added = {city->districts[i].name,
                       style,
                       {{centre.x - half, centre.y}, {centre.x + half, centre.y}},
                       2};
        ws_buffer_write(labels, &added, sizeof added);
    }
}

/* The stretch of a street between two distances along it; false if it bends too much. */
static bool follow_street(const ws_street_map *map, const ws_city_street *street, double from_m,
                          double to_m, label *out)
{
    const ws_city *city = map->city;
    double passed = 0;
    out->count = 0;
    for (int32_t i = 0; i < street->road_count && passed < to_m && out->count < MOST_POINTS - 1;
         i++) {
        const ws_city_road *road = &city->roads[street->first_road + i];
        ws_vec2 a = city->nodes[road->from], b = city->nodes[road->to];
        double length = ws_vec2_distance(a, b);
        if (passed + length > from_m && out->count == 0)
            out->path[out->count++] =
                ws_street_map_point(map, ws_vec2_lerp(a, b, (from_m - passed) / length));
        if (out->count > 0)
            out->path[out->count++] =
                ws_street_map_point(map, ws_vec2_lerp(a, b, ws_min((to_m - passed) / length, 1)));
        passed += length;
    }
    if (out->count < 2)
        return false;
    ws_vec2 first = out->path[0], last = out->path[out->count - 1];
    for (int32_t i = 0; last.x < first.x - 1e-3 && i < out->count / 2; i++) {
        ws_vec2 swapped = out->path[i];
        out->path[i] = out->path[out->count - 1 - i];
        out->path[out->count - 1 - i] = swapped;
    }
    return ws_vec2_distance(first, last) > STRAIGHTNESS * (to_m - from_m) * map->scale;
}

static void add_streets(const ws_street_map *map, const ws_lettering *style, ws_buffer *labels)
{
    static const double coarsest_m_per_point[] = {1.7, 1.2, 0.85};
    const ws_city *city = map->city;
    ws_bounds near = ws_bounds_expand(map->bounds, 2 * LONGEST_POINTS * map->m_per_point);
    for (int32_t i = 0; i < city->street_count &&
                        map->m_per_point < coarsest_m_per_point[city->streets[i].road_class];
         i++) {
        const ws_city_street *street = &city->streets[i];
        if (!ws_bounds_overlap(street->bounds, near))
            continue;
        double width_m = ws_lettering_width(style, street->name) / map->scale;
        int32_t repeats = (int32_t)(street->length_m / (REPEAT_POINTS * map->m_per_point)) + 1;
        for (int32_t k = 0; k < repeats && width_m + 8 < street->length_m; k++) {
            double middle = street->length_m * (k + 0.5) / repeats;
            label added = {street->name, style};
            if (follow_street(map, street, middle - width_m / 2, middle + width_m / 2, &added) &&
                ws_bounds_contain(near, ws_vec2_offset(map->origin, added.path[0], 1 / map->scale)))
                ws_buffer_write(labels, &added, sizeof added);
        }
    }
}

ws_status ws_street_map_labels(ws_arena *arena, ws_street_map *map)
{
    double point_px = map->point_px;
    ws_rgba ink = ws_rgba_hex(map->theme.ink);
    double district_points = map->m_per_point > 9 ? 8 : 11;
    ws_lettering district = {.typeface =
                                 map->m_per_point > 9 ? &ws_typeface_sans : &ws_typeface_serif,
                             .height = district_points * point_px,
                             .weight = 1.15 * point_px,
                             .spacing = 1.2 * point_px,
                             .halo = 2.4 * point_px,
                             .colour = ink,
                             .halo_colour = ws_hex_alpha(map->theme.paper, 235),
                             .capitals = true};
    ws_lettering street = {.typeface = &ws_typeface_sans,
                           .height = (map->m_per_point < 0.4 ? 9 : 7.5) * point_px,
                           .weight = point_px,
                           .spacing = 0.5 * point_px,
                           .halo = 1.7 * point_px,
                           .colour = ink,
                           .halo_colour = ws_rgba_hex(map->theme.road)};
    ws_buffer list = ws_buffer_make(arena);
    if (map->m_per_point > 0.7 && map->m_per_point < 0.012 * map->city->site.half_m / 2.5)
        add_districts(map, &district, &list);
    add_streets(map, &street, &list);
    ws_labels placer;
    int32_t longest = (int32_t)(LONGEST_POINTS * point_px);
    if (list.failed ||
        ws_labels_make_tiled(arena, &map->raster, ink, longest, longest, &placer) != WS_OK)
        return WS_ERR_MEMORY;

    const label *labels = (const void *)list.data;
    for (int32_t i = 0; i < (int32_t)(list.size / sizeof *labels); i++) {
        const label *l = &labels[i];
        if (ws_labels_claim_path(&placer, l->path, l->count, l->style->height))
            ws_lettering_write(&map->raster, l->style, l->text, l->path, l->count);
    }
    return WS_OK;
}
