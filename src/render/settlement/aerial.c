#include "render/settlement/aerial.h"

#include "gen/planet/stages.h"
#include "gen/settlement/landmarks.h"

/* A road is drawn wider than it is from afar, so that it can be followed. */
static const double THINNEST_ROAD_PX = 0.75, FERRY_OPACITY = 0.25;
/* Beside a road's own width. */
static const double PAVED_WIDTH = 0.8, VERGE_WIDTH = 1.25, BRIDGE_WIDTH = 1.2;
/* The coarsest pixels at which these are drawn. */
static const double VERGES_M = 8, MARKINGS_M = 2;
static const double DASH_SHARE = 0.4, DASH_M = 0.3;
static const double COUNTRY_PALING = 2.5; /* Dusty verges lighten a road sooner than a street. */

enum {
    DASHES_PER_PIECE = 3
};

enum {
    PAINT = 0xE8E4D0,
    VERGE = 0xA09880,
    PARAPET = 0xC4C0B8,
    RUBBLE = 0x9C9484,
    SCAR = 0x54442F,
    HULL = 0xB4B8BC
};

typedef struct picture {
    const ws_settled_region *region;
    const ws_ground_frame *frame;
    ws_raster *raster;
} picture;

static ws_vec2 pixel_at(const picture *p, const ws_flat_map *map, ws_vec2 place)
{
    return ws_frame_pixel(p->frame, ws_flat_map_point(map, place));
}

/* The size of a pixel at a site's centre. */
static double pixel_size_m(const picture *p, const ws_flat_map *map)
{
    const double step_m = 10;
    ws_vec2 centre = pixel_at(p, map, (ws_vec2){0, 0});
    double area = ws_vec2_cross(ws_vec2_sub(pixel_at(p, map, (ws_vec2){step_m, 0}), centre),
                                ws_vec2_sub(pixel_at(p, map, (ws_vec2){0, step_m}), centre));
    return step_m / sqrt(ws_max(fabs(area), 1e-18));
}

/* A street map whose projection is the picture's, linearised at a place. */
static ws_street_map view_from(const picture *p, const ws_flat_map *map, ws_vec2 place,
                               double pixel_m)
{
    ws_vec2 centre = pixel_at(p, map, place);
    return (ws_street_map){
        .raster = *p->raster,
        .origin = place,
        .origin_px = centre,
        .east = ws_vec2_sub(pixel_at(p, map, (ws_vec2){place.x + 1, place.y}), centre),
        .south = ws_vec2_sub(pixel_at(p, map, (ws_vec2){place.x, place.y + 1}), centre),
        .scale = 1 / pixel_m,
        .point_px = 1,
        .m_per_point = pixel_m,
        .aerial = true,
        .heights = p->frame->heights,
        .unshaded = !p->frame->shaded};
}

/* Cells are small enough that the projection bends by this much across one, up to a number. */
static const double WARP_ERROR_PX = 0.05, MOST_WARP_CELLS = 32;

static bool make_warp(ws_arena *arena, const picture *p, const ws_flat_map *map, double half_m,
                      double pixel_m, ws_warp *out)
{
    double bend_radius_m = ws_planet_radius_m(p->region->planet);
    if (p->frame->grid->projection == WS_MERCATOR)
        bend_radius_m *= sqrt(ws_max(1 - map->origin.z * map->origin.z, 1e-6));
    double cell_m = sqrt(8 * WARP_ERROR_PX * pixel_m * bend_radius_m);
    int32_t cells = (int32_t)ws_min(2 * half_m / cell_m + 1, MOST_WARP_CELLS), side = cells + 1;
    *out = (ws_warp){cells, cells / (2 * half_m), WS_NEW(arena, ws_vec2, side * side)};
    for (int32_t row = 0; out->pixels && row < side; row++)
        for (int32_t column = 0; column < side; column++)
            out->pixels[row * side + column] = pixel_at(
                p, map,
                (ws_vec2){column / out->cells_per_m - half_m, row / out->cells_per_m - half_m});
    return out->pixels != NULL;
}

/* The part of a town that may show in the picture, or shade it. */
static ws_bounds bounds_in_view(const ws_street_map *map)
{
    const double spare_px = 4;
    double before = -spare_px - (map->heights ? map->heights->reach : 0),
           area = ws_vec2_cross(map->east, map->south);
    ws_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int32_t corner = 0; corner < 4; corner++) {
        ws_vec2 pixel = {corner % 2 ? map->raster.width + spare_px : before,
                         corner / 2 ? map->raster.height + spare_px : before};
        pixel = ws_vec2_sub(pixel, map->origin_px);
        ws_vec2 place = {map->origin.x + ws_vec2_cross(pixel, map->south) / area,
                         map->origin.y + ws_vec2_cross(map->east, pixel) / area};
        low = (ws_vec2){ws_min(low.x, place.x), ws_min(low.y, place.y)};
        high = (ws_vec2){ws_max(high.x, place.x), ws_max(high.y, place.y)};
    }
    return ws_bounds_around(low, high, 0);
}

typedef enum road_pass {
    BRIDGE_SHADOWS,
    VERGES,
    SURFACES,
    MARKINGS,
    ROAD_PASSES
} road_pass;

/* From 0 to 1. It is also the least width, in units of THINNEST_ROAD_PX. */
static double road_share(const ws_region_road *road, double pixel_m)
{
    if (road->lane)
        return ws_smoothstep(WS_FADE_SLACK * WS_LANES_SHOW_M, WS_LANES_SHOW_M * 0.75, pixel_m);
    return ws_smoothstep(WS_ROADS_SHOW_M, WS_ROADS_SHOW_M / 5, pixel_m);
}

/* By night only traffic lights a country road. */
static uint32_t road_colour(const picture *p, const ws_region_road *road, double pixel_m)
{
    const ws_planet_params *traits = &p->region->planet->traits;
    if (p->frame->night)
        return ws_hex_mix(0, ws_night_lamp_colour(traits->tech_level), road->lane ? 28 : 70);
    return ws_aerial_road_colour(!ws_planet_is_breathable(traits), traits->tech_level,
                                 COUNTRY_PALING * pixel_m);
}

static bool shows_pass(const picture *p, road_pass pass, double pixel_m)
{
    int32_t tech_level = p->region->planet->traits.tech_level;
    if (p->frame->night)
        return pass == SURFACES && tech_level >= WS_ELECTRIC_TECH_LEVEL &&
               pixel_m < WS_TOWNS_GROWN_M;
    if (pass == MARKINGS)
        return pixel_m < MARKINGS_M && tech_level >= WS_ASPHALT_TECH_LEVEL;
    return pass == SURFACES || pixel_m <= VERGES_M;
}

static void draw_road_piece(const picture *p, const ws_region_road *road, int32_t point,
                            road_pass pass)
{
    const ws_ground_frame *frame = p->frame;
    /* Its own scale, and not the picture's, so that neighbouring tiles draw it alike. */
    double pixel_m = ws_frame_pixel_m(frame, road->run.points[point]);
    if (!shows_pass(p, pass, pixel_m))
        return;
    double width = road->width_m / pixel_m, shown = road_share(road, pixel_m);
    ws_vec2 from = ws_frame_pixel(frame, road->run.points[point - 1]),
            to = ws_frame_pixel(frame, road->run.points[point]);
    bool bridge = ws_road_piece_is_bridge(road, point);
    if (ws_road_piece_is_ferry(road, point)) {
        if (pass == SURFACES && !frame->night)
            ws_draw_line(p->raster, from, ws_vec2_lerp(from, to, 0.5), 1,
                         ws_hex_faded(PARAPET, FERRY_OPACITY * shown));
    } else if (pass == BRIDGE_SHADOWS && bridge && frame->shaded) {
        ws_vec2 drop = {WS_BRIDGE_SHADOW_M / pixel_m, WS_BRIDGE_SHADOW_M / pixel_m};
        ws_draw_line(p->raster, ws_vec2_add(from, drop), ws_vec2_add(to, drop), width,
                     ws_hex_alpha(WS_AERIAL_SHADOW, 90));
    } else if (pass == VERGES) {
        ws_draw_line(p->raster, from, to, width * (bridge ? BRIDGE_WIDTH : VERGE_WIDTH),
                     bridge ? ws_rgba_hex(PARAPET) : ws_hex_alpha(VERGE, 170));
    } else if (pass == SURFACES) {
        ws_draw_line(p->raster, from, to,
                     ws_max(width * (bridge ? 1 : PAVED_WIDTH), THINNEST_ROAD_PX) * shown,
                     ws_rgba_hex(road_colour(p, road, pixel_m)));
    } else if (pass == MARKINGS && !road->lane) {
        for (int32_t i = 0; i < DASHES_PER_PIECE; i++)
            ws_draw_line(p->raster, ws_vec2_lerp(from, to, (double)i / DASHES_PER_PIECE),
                         ws_vec2_lerp(from, to, (i + DASH_SHARE) / DASHES_PER_PIECE),
                         DASH_M / pixel_m, ws_hex_alpha(PAINT, 190));
    }
}

/* In passes over all the roads, so that one's verge never covers another's surface. */
static void draw_roads(const picture *p)
{
    const ws_settled_region *region = p->region;
    double pixel_m = p->frame->pixel_m;
    double reach =
        (p->frame->radius_m + WS_ROAD_FINEST_M + 24 * pixel_m) / ws_planet_radius_m(region->planet);
    for (road_pass pass = 0; pass < ROAD_PASSES; pass++)
        for (int32_t n = 0; shows_pass(p, pass, WS_FADE_SLACK * pixel_m) && n < region->road_count;
             n++)
            for (int32_t i = 1; i < region->roads[n].run.count; i++)
                if (ws_sphere_chord(region->roads[n].run.points[i - 1], p->frame->centre) < reach)
                    draw_road_piece(p, &region->roads[n], i, pass);
}

/* A disc, or if it is under a pixel wide a fainter one, with the same total effect. */
static void draw_blot(const picture *p, ws_vec2 centre, double radius_px, uint32_t colour,
                      double opacity)
{
    double drawn = ws_max(radius_px, 0.7);
    ws_draw_disc(p->raster, centre, drawn,
                 ws_hex_faded(colour, opacity * radius_px * radius_px / (drawn * drawn)));
}

/* A village from afar: a knot of roofs, with a few more strung out round it. */
static void draw_village(const picture *p, const ws_region_site *site, double pixel_m,
                         double strength)
{
    enum {
        KNOTS = 6
    };
    uint32_t colour = p->frame->night ? ws_night_lamp_colour(p->region->planet->traits.tech_level)
                                      : ws_rgb_to_hex(ws_rgb_scale(p->frame->style->town, 1.15F));
    ws_vec2 centre = pixel_at(p, &site->map, (ws_vec2){0, 0});
    double radius_px = site->radius_m / pixel_m;
    for (int32_t i = 0; i < (radius_px > 1 ? KNOTS : 1); i++) {
        uint64_t seed = ws_seed_nth(site->place.seed, i);
        ws_vec2 offset = {ws_hash_fraction(seed, 0) - 0.5, ws_hash_fraction(seed, 1) - 0.5};
        draw_blot(p, ws_vec2_offset(centre, offset, i ? 1.5 * radius_px : 0),
                  radius_px * (i ? 0.32 : 0.65), ws_hex_mix(colour, i % 2 ? PARAPET : SCAR, 60),
                  0.8 * strength);
    }
}

static void draw_piece(ws_street_map *map, const ws_landmark_piece *piece, double shift_m,
                       ws_rgba colour)
{
    ws_vec2 shift = {shift_m, shift_m}, from = ws_vec2_add(piece->from, shift),
            to = ws_vec2_add(piece->to, shift);
    double length_m = ws_vec2_distance(from, to), half_m = piece->width_m / 2;
    ws_vec2 side = ws_vec2_scale(ws_vec2_perp(ws_vec2_sub(to, from)), half_m / length_m);
    if (piece->kind == WS_PIECE_PAVING) {
        ws_vec2 corners[] = {ws_vec2_sub(from, side), ws_vec2_sub(to, side), ws_vec2_add(to, side),
                             ws_vec2_add(from, side)};
        ws_street_map_fill(map, (ws_polygon){corners, WS_COUNT(corners)}, true, colour);
        return;
    }
    /* A line's round ends reach past its points. */
    double inset = ws_min(half_m / length_m, 0.5);
    ws_street_map_line(map, ws_vec2_lerp(from, to, inset), ws_vec2_lerp(to, from, inset),
                       piece->width_m * map->scale, colour);
}

/* An albedo lies under the models of the pieces, so it has only the marks on the ground. */
static void draw_landmark(ws_street_map *map, const ws_surface_place *place)
{
    static const struct {
        uint32_t colour;
        uint8_t alpha;
    } looks[WS_PIECE_KIND_COUNT] = {
        [WS_PIECE_PAVING] = {RUBBLE, 190},  [WS_PIECE_FURROW] = {SCAR, 170},
        [WS_PIECE_WALL] = {PARAPET, 255},   [WS_PIECE_COLUMN] = {PARAPET, 255},
        [WS_PIECE_BOULDER] = {RUBBLE, 255}, [WS_PIECE_CAVE] = {RUBBLE, 255},
        [WS_PIECE_BOW] = {HULL, 255},       [WS_PIECE_STERN] = {HULL, 255},
        [WS_PIECE_DEBRIS] = {HULL, 160}};
    const double shadow_per_m = 0.25;
    ws_landmark plan;
    ws_landmark_plan(place, &plan);
    for (const ws_landmark_piece *piece = plan.pieces; piece < plan.pieces + plan.count; piece++) {
        if (piece->height_m > 0 && map->unshaded)
            continue;
        if (piece->height_m > 0)
            draw_piece(map, piece, shadow_per_m * piece->height_m,
                       ws_hex_alpha(WS_AERIAL_SHADOW, 120));
        draw_piece(map, piece, 0,
                   ws_hex_alpha(looks[piece->kind].colour, looks[piece->kind].alpha));
        if (piece->kind == WS_PIECE_CAVE)
            ws_street_map_line(map, piece->to, piece->to, piece->width_m / 3 * map->scale,
                               ws_rgba_hex(WS_AERIAL_SHADOW));
    }
}

static ws_status draw_site(ws_arena *arena, const picture *p, const ws_region_site *site)
{
    double pixel_m = pixel_size_m(p, &site->map);
    bool listed = site->place.id < WS_FIRST_PLACE_ID;
    if (ws_place_is_landmark(&site->place) && p->frame->night)
        return WS_OK;
    if (ws_place_is_landmark(&site->place)) {
        ws_street_map map = view_from(p, &site->map, (ws_vec2){0, 0}, pixel_m);
        draw_landmark(&map, &site->place);
        return WS_OK;
    }
    double grown_m = WS_FADE_SLACK * WS_VILLAGES_GROWN_M,
           shown_m = WS_FADE_SLACK * WS_PLACES_SHOW_M;
    double grown = !site->town ? 0
                   : listed    ? ws_town_grown_share(pixel_m)
                               : ws_smoothstep(grown_m, grown_m / 1.5, pixel_m);
    /* The ground's shaders draw a listed town's smudge. */
    if (grown < 1 && !listed)
        draw_village(p, site, pixel_m, (1 - grown) * ws_smoothstep(shown_m, shown_m / 2, pixel_m));
    if (!site->town || grown <= 0)
        return WS_OK;
    double half_m = site->town->city.site.half_m;
    ws_vec2 middle = ws_flat_map_place(&site->map, p->frame->centre);
    ws_street_map map = view_from(
        p, &site->map,
        (ws_vec2){ws_clamp(middle.x, -half_m, half_m), ws_clamp(middle.y, -half_m, half_m)},
        pixel_m);
    map.city = &site->town->city;
    map.bounds = bounds_in_view(&map);
    ws_arena_mark mark = ws_arena_save(arena);
    map.roads = ws_city_roads_within(
        arena, map.city, ws_bounds_expand(map.bounds, WS_LOT_REACH_M + 20), WS_ROAD_STREET);
    ws_warp warp;
    if (!map.roads.roads || !make_warp(arena, p, &site->map, half_m, pixel_m, &warp))
        return WS_ERR_MEMORY;
    map.warp = &warp;
    if (p->frame->night)
        ws_night_town(&map, grown);
    else
        ws_aerial_town(&map, p->frame->style, grown);
    ws_arena_release(arena, mark);
    return WS_OK;
}

ws_status ws_region_draw(void *context, ws_arena *arena, const ws_ground_frame *frame,
                         ws_raster *raster)
{
    const picture p = {context, frame, raster};
    draw_roads(&p);
    ws_status status = WS_OK;
    for (int32_t i = 0; i < p.region->site_count && status == WS_OK; i++)
        status = draw_site(arena, &p, &p.region->sites[i]);
    return status;
}
