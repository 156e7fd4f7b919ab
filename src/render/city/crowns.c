/* The map's trees, seen from above. */
#include "render/city/sheet.h"

#define TOWN_TREES_GRAIN 3.0
#define WOOD_TREES_GRAIN 6.0

/* A ring of lobes, once a crown is large enough to show them. */
static void draw_crown(ws_sheet *sheet, ws_vec2 centre, double radius, uint64_t seed,
                       uint32_t colour)
{
    enum {
        LOBES = 7,
        STEPS = 4
    };
    static const double bulges[STEPS] = {0.84, 0.99, 1.04, 0.99};
    const ws_vec2 step = {0.9749279121818236, 0.2225209339563144};
    if (radius < 7 * sheet->pen) {
        ws_draw_line(&sheet->raster, centre, centre, 2 * radius, ws_rgba_hex(colour));
        return;
    }
    ws_vec2 points[LOBES * STEPS],
        way = ws_veered((ws_vec2){1, 0}, (double)(seed >> 24 & 255) / 200);
    for (int32_t i = 0; i < LOBES * STEPS; i++) {
        points[i] = ws_moved(centre, way, radius * bulges[i % STEPS]);
        way = ws_moved(ws_vec2_scale(way, step.x), ws_across(way), step.y);
    }
    ws_draw_polygon(&sheet->raster, points, LOBES * STEPS, ws_rgba_hex(colour));
}

static void draw_tree(void *context, const ws_tree *tree)
{
    ws_sheet *sheet = context;
    ws_vec2 centre = ws_sheet_point(sheet, tree->at), sunwards = {-1, -1};
    double radius = tree->radius_m * sheet->scale, rim = 0.5 * sheet->pen;
    uint32_t leaf =
        ws_hex_mix(sheet->theme.tree, sheet->theme.park, (uint32_t)(tree->seed >> 32 & 63));
    draw_crown(sheet, ws_moved(centre, sunwards, -rim), radius + rim, tree->seed,
               ws_hex_mix(leaf, sheet->theme.ink, 120));
    draw_crown(sheet, centre, radius - rim, tree->seed, leaf);
    if (radius > 5 * sheet->pen)
        draw_crown(sheet, ws_moved(centre, sunwards, 0.17 * radius), 0.58 * radius, ~tree->seed,
                   ws_hex_mix(leaf, WS_SUNLIGHT, 40));
}

void ws_sheet_trees(ws_sheet *sheet)
{
    /* From afar a tree is a symbol for many, so that it stays large enough to see. */
    double spacing_m = ws_max(8.5, 8.5 * sheet->grain);
    if (sheet->grain < WOOD_TREES_GRAIN)
        ws_city_wood_trees(sheet->city, ws_bounds_widened(sheet->bounds, spacing_m), spacing_m,
                           draw_tree, sheet);
    if (sheet->grain < TOWN_TREES_GRAIN)
        ws_city_town_trees(sheet->city, ws_bounds_widened(sheet->bounds, 8), sheet->roads,
                           draw_tree, sheet);
}
