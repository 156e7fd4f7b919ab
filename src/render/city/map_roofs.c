/* The map's buildings: their models seen from above, lit from the north-west. */
#include "gen/building/parts.h"
#include "render/city/street_map.h"
#include "render/city/works.h"
#include "render/planet/height_buffer.h"

#define OUTLINED_M_PER_POINT 3.0
#define CLUTTER_M_PER_POINT 0.6
/* Finer than this, a photograph's roofs have clutter and shade each other. */
#define PARAPETS_M_PER_POINT 1.3
#define LONGEST_SHADOW_M 18.0
#define SHADOW_PER_HEIGHT 0.16 /* Along each axis. */
#define SHADE 0x2C2838

enum {
    MOST_SIDES = 12
};

/* A solid's base and top, in pixels. */
typedef struct plan {
    ws_vec2 base[MOST_SIDES], top[MOST_SIDES];
    int32_t count;
} plan;

/* A building's own axes, in pixels. */
typedef struct axes {
    ws_vec2 corner, along, back;
} axes;

static axes axes_at(const ws_street_map *map, ws_vec2 corner, ws_vec2 along)
{
    return (axes){ws_street_map_point(map, corner), ws_street_map_vector(map, corner, along),
                  ws_street_map_vector(map, corner, ws_vec2_perp(along))};
}

static inline ws_vec2 pixel_of(const axes *a, ws_vec2 point)
{
    return ws_vec2_offset(ws_vec2_offset(a->corner, a->along, point.x), a->back, point.y);
}

static void plan_of(const axes *a, ws_solid solid, float grown_m, plan *out)
{
    solid.base = ws_rect_inset(solid.base, -grown_m, -grown_m);
    if (ws_rect_width(solid.top) > 1)
        solid.top = ws_rect_inset(solid.top, -grown_m, 0);
    if (ws_rect_depth(solid.top) > 1)
        solid.top = ws_rect_inset(solid.top, 0, -grown_m);
    out->count = ws_solid_corners(&solid, MOST_SIDES, out->base, out->top);
    for (int32_t i = 0; i < out->count; i++) {
        out->base[i] = pixel_of(a, out->base[i]);
        out->top[i] = pixel_of(a, out->top[i]);
    }
}

static void paint(ws_street_map *map, const ws_vec2 *points, int32_t count, uint32_t colour)
{
    ws_draw_convex(&map->raster, points, count, ws_rgba_hex(colour));
}

static void cast_shadow(ws_street_map *map, const ws_vec2 *corners, int32_t count, double height_m)
{
    if (map->aerial) {
        if (map->heights)
            WS_KERNEL_PICK(ws_raise_convex)
        (map->heights, corners, count, ws_standing_px(height_m, map->m_per_point));
        return;
    }
    double reach = ws_min(0.9 + SHADOW_PER_HEIGHT * height_m, LONGEST_SHADOW_M) * map->scale;
    ws_vec2 points[WS_CONVEX_MAX_CORNERS], fall = {reach, reach};
    int32_t size = 0;
    bool was_dark = ws_vec2_cross(ws_vec2_sub(corners[0], corners[count - 1]), fall) < 0;
    for (int32_t i = 0; i < count; i++) {
        bool dark =
            ws_vec2_cross(ws_vec2_sub(corners[i + 1 < count ? i + 1 : 0], corners[i]), fall) < 0;
        if (dark != was_dark && size - i < 2)
            points[size++] = ws_vec2_offset(corners[i], fall, was_dark);
        points[size++] = ws_vec2_offset(corners[i], fall, dark);
        was_dark = dark;
    }
    ws_draw_convex(&map->raster, points, size, ws_hex_alpha(SHADE, 52));
}

/* The colour of the slope whose eaves run from a to b. */
static uint32_t lit(const ws_street_map *map, uint32_t colour, ws_vec2 a, ws_vec2 b)
{
    ws_vec2 along = ws_vec2_direction(a, b);
    double light = (along.x - along.y) * 0.7;
    if (map->aerial)
        return map->unshaded ? colour
                             : ws_rgb_to_hex(ws_rgb_scale(ws_rgb_from_hex(colour),
                                                          (float)(0.95 + 0.3 * light)));
    return ws_hex_mix(colour, light > 0 ? WS_SUNLIGHT : SHADE,
                      (uint32_t)(fabs(light) * (light > 0 ? 60 : 50)));
}

static uint32_t roof_colour(const ws_street_map *map, const ws_building *building, uint32_t colour)
{
    if (map->aerial)
        return ws_aerial_roof_colour(building, colour);
    /* Roofs lean towards one hue, so that a town reads as a whole and its landmarks stand out. */
    uint32_t common = ws_style_is_modern(building->style) ? 0x9C9090 : 0xBC7C5C;
    if (building->zone != WS_ZONE_CIVIC && colour == building->roof_colour)
        colour = ws_hex_mix(
            colour, building->style == WS_STYLE_GLASS ? building->wall_colour : common, 104);
    return ws_hex_mix(colour, map->theme.paper, 24);
}

static void draw_solid(ws_street_map *map, const axes *a, const ws_solid *solid, uint32_t colour,
                       bool outlined)
{
    float ink_m =
        (float)(ws_min(0.375 * map->m_per_point, 0.55) * (map->m_per_point < 0.4 ? 1.4 : 1));
    plan p;
    if (outlined) {
        plan_of(a, *solid, ink_m, &p);
        paint(map, p.base, p.count, map->theme.ink);
    }
    plan_of(a, *solid, outlined && ws_rect_narrow(solid->base) > 3 * ink_m ? -ink_m : 0, &p);
    bool flat = ws_rect_narrow(solid->top) == ws_rect_narrow(solid->base), first = true;
    for (int32_t i = 0, next = 1; i < p.count && !flat; i++, next = (i + 1) % p.count) {
        if (ws_vec2_cross(ws_vec2_sub(p.base[next], p.base[i]), ws_vec2_sub(p.top[i], p.base[i])) <
            0.5)
            continue;
        /* The first slope covers the whole roof, so that no ink shows between slopes. */
        const ws_vec2 slope[] = {p.base[i], p.base[next], p.top[next], p.top[i]};
        paint(map, first ? p.base : slope, first ? p.count : 4,
              lit(map, colour, p.base[i], p.base[next]));
        first = false;
    }
    if (map->aerial && map->m_per_point < PARAPETS_M_PER_POINT && !solid->fine)
        cast_shadow(map, p.base, p.count, (flat ? solid->high : solid->low) / WS_PX_PER_M);
    if (map->aerial && flat && map->m_per_point < PARAPETS_M_PER_POINT &&
        ws_rect_narrow(solid->base) > 5) {
        /* A flat roof has a pale parapet. */
        paint(map, p.base, p.count, ws_hex_mix(colour, 0xD0CCC4, 110));
        plan_of(a, *solid, -0.6F, &p);
    }
    if (first || ws_rect_narrow(solid->top) > 0.5F)
        paint(map, first ? p.base : p.top, p.count,
              ws_hex_mix(colour, WS_SUNLIGHT,
                         (uint32_t)ws_clamp(solid->high / 5, 0, map->aerial ? 20 : 70)));
    else if (map->m_per_point < 1.3 && !solid->round && !map->aerial)
        ws_draw_line(&map->raster, p.top[0], p.top[2], map->point_px,
                     ws_hex_alpha(map->theme.ink, 90));
}

static bool covers(const ws_solid *upper, const ws_solid *lower)
{
    ws_rect a = upper->base, b = lower->base;
    return upper->round == lower->round && a.left <= b.left && a.front <= b.front &&
           a.right >= b.right && a.back >= b.back;
}

static void draw_model(ws_street_map *map, const axes *a, const ws_building *building)
{
    ws_model model;
    ws_model_build(&model, building,
                   map->m_per_point < (map->aerial ? PARAPETS_M_PER_POINT : CLUTTER_M_PER_POINT),
                   0);
    const ws_solid *sorted[WS_MODEL_SOLIDS];
    int32_t count = 0;
    for (int32_t i = 0; i < model.count; i++) {
        const ws_solid *solid = &model.solids[i];
        if (solid->fine || ws_rect_narrow(solid->base) < 0.6F ||
            (i + 1 < model.count && !solid[1].fine && covers(solid + 1, solid)))
            continue;
        int32_t place = count++;
        for (; place > 0 && sorted[place - 1]->high > solid->high; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = solid;
    }
    for (int32_t i = 0; i < count; i++) {
        bool dome_ring = i > 0 && sorted[i]->round && sorted[i - 1]->round &&
                         sorted[i - 1]->top.left == sorted[i]->base.left;
        draw_solid(map, a, sorted[i], roof_colour(map, building, sorted[i]->roof.colour),
                   !dome_ring && !map->aerial);
    }
}

/* Its wings, as shadows or from afar as plain shapes. */
static void draw_wings(ws_street_map *map, const axes *a, const ws_building *building, bool shadows)
{
    ws_wing wings[WS_MAX_WINGS];
    for (int32_t i = 0, count = ws_building_wings(building, wings); i < count; i++) {
        ws_vec2 corners[WS_BUILDING_MAX_CORNERS] = {{wings[i].left, wings[i].front},
                                                    {wings[i].right, wings[i].front},
                                                    {wings[i].right, wings[i].back},
                                                    {wings[i].left, wings[i].back}};
        int32_t sides =
            building->footprint == WS_FOOTPRINT_ROUND ? ws_building_outline(building, corners) : 4;
        for (int32_t k = 0; k < sides; k++)
            corners[k] = pixel_of(a, corners[k]);
        if (shadows || map->aerial)
            cast_shadow(map, corners, sides, building->height_m + 1.5 * map->aerial);
        if (!shadows)
            paint(map, corners, sides,
                  ws_hex_mix(roof_colour(map, building, building->roof_colour),
                             map->aerial ? WS_SUNLIGHT : SHADE, map->aerial ? 20 : 64));
    }
}

static void draw_lot(ws_street_map *map, const ws_city_lot *lot, bool shadows)
{
    const ws_building *b = &lot->building;
    ws_vec2 middle = ws_city_lot_point(lot, (ws_vec2){b->width_m / 2.0, b->depth_m / 2.0});
    double reach = (b->width_m + b->depth_m) / 2.0 +
                   (shadows ? ws_min(0.4 * b->height_m, 2 * LONGEST_SHADOW_M) : 0) + 4;
    if (!ws_bounds_overlap(map->bounds, ws_bounds_around(middle, middle, reach)))
        return;
    axes a = axes_at(map, lot->corner, lot->along);
    if (shadows || map->m_per_point > OUTLINED_M_PER_POINT)
        draw_wings(map, &a, b, shadows);
    else
        draw_model(map, &a, b);
}

void ws_street_map_buildings(ws_street_map *map)
{
    const ws_city *city = map->city;
    /* A photograph shows roofs and shadows long before they are a pixel wide. */
    double roofs = map->aerial ? WS_AERIAL_ROOFS_M : WS_BUILDINGS_M_PER_POINT;
    /* Otherwise a photograph's shadows are cast as its roofs are drawn. */
    bool shadows = map->m_per_point <= OUTLINED_M_PER_POINT &&
                   (!map->aerial || (map->heights && map->m_per_point >= PARAPETS_M_PER_POINT));
    for (int32_t pass = !shadows; pass < 2 && map->m_per_point <= roofs; pass++)
        for (int32_t n = 0; n < map->roads.count; n++) {
            const ws_city_road *road = &city->roads[map->roads.roads[n]];
            for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++)
                draw_lot(map, &city->lots[i], pass == 0);
        }
}

/* A pad or a pit is far too large for the few sides that a round roof has. */
static void draw_ellipse(ws_street_map *map, const axes *a, ws_rect bounds, uint32_t colour)
{
    ws_vec2 points[48];
    for (int32_t i = 0; i < WS_COUNT(points); i++) {
        ws_vec2 way = ws_vec2_heading(WS_TAU * i / WS_COUNT(points));
        points[i] = pixel_of(a, (ws_vec2){ws_lerp(bounds.left, bounds.right, (1 + way.x) / 2),
                                          ws_lerp(bounds.front, bounds.back, (1 + way.y) / 2)});
    }
    ws_draw_polygon(&map->raster, points, WS_COUNT(points), ws_rgba_hex(colour));
}

void ws_street_map_facilities(ws_street_map *map)
{
    ws_model model;
    for (int32_t i = 0; i < map->city->facility_count; i++) {
        const ws_city_facility *facility = &map->city->facilities[i];
        if (!ws_bounds_overlap(map->bounds, ws_bounds_around(facility->corner, facility->corner,
                                                             1.5 * facility->width_m + 20)))
            continue;
        axes a = axes_at(map, facility->corner, facility->along);
        ws_facility_model(map->city, facility, &model);
        for (const ws_solid *solid = model.solids; solid < model.solids + model.count; solid++) {
            double height_m = solid->high / WS_PX_PER_M;
            plan p;
            plan_of(&a, *solid, 0, &p);
            if (height_m > 2 && !solid->clutter && !map->unshaded)
                cast_shadow(map, p.base, p.count, height_m);
            uint32_t colour = map->aerial ? ws_hex_mix(solid->roof.colour, WS_AERIAL_SHADOW, 24)
                                          : ws_hex_mix(solid->roof.colour, map->theme.paper, 50);
            if (solid->fine && solid->round)
                draw_ellipse(map, &a, solid->base, colour);
            else
                draw_solid(map, &a, solid, colour,
                           !map->aerial && !solid->fine && map->m_per_point < OUTLINED_M_PER_POINT);
        }
    }
}
