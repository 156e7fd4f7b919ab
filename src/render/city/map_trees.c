/* The map's trees, seen from above. */
#include "render/city/street_map.h"

#define TOWN_TREES_M_PER_POINT 3.0
#define WOOD_TREES_M_PER_POINT 6.0

/* A ring of lobes, once a crown is large enough to show them. */
static void draw_crown(ws_street_map *map, ws_vec2 centre, double radius, uint64_t seed,
                       uint32_t colour)
{
    enum {
        LOBES = 7,
        STEPS = 4
    };
    static const double bulges[STEPS] = {0.84, 0.99, 1.04, 0.99};
    const ws_vec2 step = {0.9749279121818236, 0.2225209339563144};
    if (radius < 7 * map->point_px) {
        ws_draw_line(&map->raster, centre, centre, 2 * radius, ws_rgba_hex(colour));
        return;
    }
    ws_vec2 points[LOBES * STEPS],
        way = ws_vec2_steer((ws_vec2){1, 0}, (double)(seed >> 24 & 255) / 200);
    for (int32_t i = 0; i < LOBES * STEPS; i++) {
        points[i] = ws_vec2_offset(centre, way, radius * bulges[i % STEPS]);
        way = ws_vec2_rotated(way, step);
    }
    ws_draw_polygon(&map->raster, points, LOBES * STEPS, ws_rgba_hex(colour));
}

static void draw_tree(void *context, const ws_city_tree *tree)
{
    ws_street_map *map = context;
    ws_vec2 centre = ws_street_map_point(map, tree->at), sunwards = {-1, -1};
    double radius = tree->radius_m * map->scale, rim = 0.5 * map->point_px;
    uint32_t leaf = ws_hex_mix(map->theme.tree, map->theme.park, (uint32_t)(tree->seed >> 32 & 63));
    draw_crown(map, ws_vec2_offset(centre, sunwards, -rim), radius + rim, tree->seed,
               ws_hex_mix(leaf, map->theme.ink, 120));
    draw_crown(map, centre, radius - rim, tree->seed, leaf);
    if (radius > 5 * map->point_px)
        draw_crown(map, ws_vec2_offset(centre, sunwards, 0.17 * radius), 0.58 * radius, ~tree->seed,
                   ws_hex_mix(leaf, WS_SUNLIGHT, 40));
}

void ws_street_map_trees(ws_street_map *map)
{
    /* From afar a tree is a symbol for many, so that it stays large enough to see. */
    double spacing_m = ws_max(8.5, 8.5 * map->m_per_point);
    if (map->m_per_point < WOOD_TREES_M_PER_POINT)
        ws_city_wood_trees(map->city, ws_bounds_expand(map->bounds, spacing_m), spacing_m,
                           draw_tree, map);
    if (map->m_per_point < TOWN_TREES_M_PER_POINT)
        ws_city_town_trees(map->city, ws_bounds_expand(map->bounds, 8), map->roads, draw_tree, map);
}
