/* The map's buildings and trees, seen from above and lit from the north-west. */
#include "gen/building/plan.h"
#include "render/city/sheet.h"

#define INKED_GRAIN 3.0
#define HIPS_GRAIN 1.3
#define TOWN_TREES_GRAIN 3.0
#define WOOD_TREES_GRAIN 6.0
#define LONGEST_SHADOW_M 18.0
#define SUNLIGHT 0xFFF4DC
#define SHADE 0x2C2838

/* A convex part of a building, in pixels. */
typedef struct mass {
    ws_vec2 points[WS_BUILDING_MAX_CORNERS];
    int32_t count;
} mass;

static ws_vec2 pixel_of(const ws_sheet *sheet, const ws_city_lot *lot, double x, double y)
{
    return ws_sheet_point(sheet, ws_city_lot_point(lot, (ws_vec2){x, y}));
}

/* Its first edge runs along the ridge. */
static mass mass_of(const ws_sheet *sheet, const ws_city_lot *lot, const ws_wing *wing,
                    double grown_m)
{
    mass m = {.count = 4};
    if (lot->building.footprint == WS_FOOTPRINT_ROUND) {
        m.count = ws_building_outline(&lot->building, m.points);
        for (int32_t i = 0; i < m.count; i++)
            m.points[i] =
                pixel_of(sheet, lot, m.points[i].x * (1 + 2 * grown_m / wing->right) - grown_m,
                         m.points[i].y * (1 + 2 * grown_m / wing->back) - grown_m);
        return m;
    }
    int32_t first = wing->ridge_across;
    m.points[first] = pixel_of(sheet, lot, wing->left - grown_m, wing->front - grown_m);
    m.points[first + 1] = pixel_of(sheet, lot, wing->right + grown_m, wing->front - grown_m);
    m.points[first + 2] = pixel_of(sheet, lot, wing->right + grown_m, wing->back + grown_m);
    m.points[(first + 3) % 4] = pixel_of(sheet, lot, wing->left - grown_m, wing->back + grown_m);
    return m;
}

static void paint(ws_sheet *sheet, const ws_vec2 *points, int32_t count, uint32_t colour)
{
    ws_draw_polygon(&sheet->raster, points, count, ws_rgba_hex(colour));
}

static void cast_shadow(ws_sheet *sheet, const mass *m, double height_m)
{
    double reach = ws_min(0.9 + 0.16 * height_m, LONGEST_SHADOW_M) * sheet->scale;
    ws_vec2 points[WS_BUILDING_MAX_CORNERS + 4], fall = {reach, reach};
    int32_t count = 0;
    bool was_dark = ws_vec2_cross(ws_vec2_sub(m->points[0], m->points[m->count - 1]), fall) < 0;
    for (int32_t i = 0; i < m->count; i++) {
        bool dark =
            ws_vec2_cross(ws_vec2_sub(m->points[(i + 1) % m->count], m->points[i]), fall) < 0;
        if (dark != was_dark && count < WS_BUILDING_MAX_CORNERS + 2)
            points[count++] = ws_moved(m->points[i], fall, was_dark);
        points[count++] = ws_moved(m->points[i], fall, dark);
        was_dark = dark;
    }
    ws_draw_polygon(&sheet->raster, points, count, ws_hex_veil(SHADE, 52));
}

/* The colour of the slope whose eaves run from a to b. */
static uint32_t lit(uint32_t colour, ws_vec2 a, ws_vec2 b)
{
    ws_vec2 along = ws_towards(a, b);
    double light = (along.x - along.y) * 0.7;
    return ws_hex_mix(colour, light > 0 ? SUNLIGHT : SHADE,
                      (uint32_t)(fabs(light) * (light > 0 ? 60 : 50)));
}

static void draw_pitched(ws_sheet *sheet, const mass *m, uint32_t colour, bool hipped)
{
    const ws_vec2 *p = m->points;
    ws_vec2 start = ws_between(p[3], p[0], 0.5), end = ws_between(p[1], p[2], 0.5);
    paint(sheet, p, 4, lit(colour, p[0], p[1]));
    paint(sheet, (ws_vec2[]){start, end, p[2], p[3]}, 4, lit(colour, p[2], p[3]));
    if (sheet->grain > HIPS_GRAIN)
        return;
    double hip = hipped ? ws_min(0.45 * ws_distance(p[1], p[2]) / ws_distance(start, end), 0.5) : 0;
    ws_vec2 first = ws_between(start, end, hip), last = ws_between(end, start, hip);
    if (hipped) {
        paint(sheet, (ws_vec2[]){p[3], p[0], first}, 3, lit(colour, p[3], p[0]));
        paint(sheet, (ws_vec2[]){p[1], p[2], last}, 3, lit(colour, p[1], p[2]));
    }
    ws_draw_stroke(&sheet->raster, first, last, sheet->pen, ws_hex_veil(sheet->theme.ink, 90));
}

/* A flat roof's parapet and setbacks, or a dome's highlight, as ever smaller copies of its shape.
 */
static void draw_tiers(ws_sheet *sheet, mass m, const ws_building *building, uint32_t colour)
{
    bool dome = building->roof != WS_ROOF_FLAT;
    ws_vec2 middle = ws_shape_middle((ws_city_shape){m.points, m.count});
    double shift = dome ? -0.07 * building->width_m * sheet->scale : 0;
    paint(sheet, m.points, m.count,
          dome ? ws_hex_mix(colour, SHADE, 24) : ws_hex_mix(colour, SUNLIGHT, 90));
    for (int32_t tier = 0; tier <= (dome ? 1 : building->setbacks); tier++) {
        for (int32_t i = 0; i < m.count; i++)
            m.points[i] = ws_between(m.points[i], ws_vec2_add(middle, (ws_vec2){shift, shift}),
                                     tier || dome ? 0.32 : 0.16);
        paint(sheet, m.points, m.count, ws_hex_mix(colour, SUNLIGHT, 44 * (uint32_t)(tier + dome)));
    }
}

static uint32_t roof_colour(const ws_sheet *sheet, const ws_building *building)
{
    /* Roofs lean towards one hue, so that a town reads as a whole and its landmarks stand out. */
    uint32_t common = ws_style_is_modern(building->style) ? 0xA09894 : 0xBC7C5C;
    uint32_t colour = building->roof_colour;
    if (building->zone != WS_ZONE_CIVIC)
        colour = ws_hex_mix(
            colour, building->style == WS_STYLE_GLASS ? building->wall_colour : common, 104);
    return ws_hex_mix(colour, sheet->theme.paper, sheet->grain > INKED_GRAIN ? 0 : 24);
}

static void draw_building(ws_sheet *sheet, const ws_city_lot *lot, const ws_wing *wings,
                          int32_t count)
{
    const ws_building *building = &lot->building;
    uint32_t colour = roof_colour(sheet, building);
    double ink_m = ws_min(0.75 * sheet->grain, 1.1) * (sheet->grain < 0.4 ? 1.4 : 1);
    for (int32_t i = 0; i < count; i++) {
        mass m = mass_of(sheet, lot, &wings[i], ink_m / 2);
        paint(sheet, m.points, m.count,
              sheet->grain > INKED_GRAIN ? ws_hex_mix(colour, SHADE, 40) : sheet->theme.ink);
    }
    for (int32_t i = 0; i < count && sheet->grain <= INKED_GRAIN; i++) {
        ws_wing wing = wings[i];
        wing.front -= i > 0 ? 2 : 0;
        mass m = mass_of(sheet, lot, &wing, -ink_m / 2);
        if (building->roof == WS_ROOF_FLAT || building->roof == WS_ROOF_DOME || m.count > 4)
            draw_tiers(sheet, m, building, colour);
        else
            draw_pitched(sheet, &m, colour,
                         building->roof == WS_ROOF_HIP || building->roof == WS_ROOF_MANSARD);
    }
}

void ws_sheet_buildings(ws_sheet *sheet)
{
    const ws_city *city = sheet->city;
    for (int32_t pass = sheet->grain > INKED_GRAIN; pass < 2 && sheet->grain <= WS_BUILDINGS_GRAIN;
         pass++)
        for (int32_t n = 0; n < sheet->roads.count; n++) {
            const ws_city_road *road = &city->roads[sheet->roads.roads[n]];
            for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
                const ws_city_lot *lot = &city->lots[i];
                double reach = lot->building.width_m + lot->building.depth_m +
                               0.2 * lot->building.height_m + 4;
                if (!ws_bounds_meet(sheet->bounds,
                                    ws_bounds_around(lot->corner, lot->corner, reach)))
                    continue;
                ws_wing wings[WS_MAX_WINGS];
                int32_t count = ws_building_wings(&lot->building, wings);
                for (int32_t k = 0; k < count && pass == 0; k++) {
                    mass m = mass_of(sheet, lot, &wings[k], 0);
                    cast_shadow(sheet, &m, lot->building.height_m);
                }
                if (pass == 1)
                    draw_building(sheet, lot, wings, count);
            }
        }
}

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
        ws_draw_stroke(&sheet->raster, centre, centre, 2 * radius, ws_rgba_hex(colour));
        return;
    }
    ws_vec2 points[LOBES * STEPS],
        way = ws_veered((ws_vec2){1, 0}, (double)(seed >> 24 & 255) / 200);
    for (int32_t i = 0; i < LOBES * STEPS; i++) {
        points[i] = ws_moved(centre, way, radius * bulges[i % STEPS]);
        way = ws_moved(ws_vec2_scale(way, step.x), ws_across(way), step.y);
    }
    paint(sheet, points, LOBES * STEPS, colour);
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
                   ws_hex_mix(leaf, SUNLIGHT, 40));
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
