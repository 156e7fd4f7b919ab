/*
 * The isometric city's walls, bridges, piers, boats, traffic, stalls and lamps. Each is a few boxes
 * and cones in its own frame, with x along it. Plans are in metres, and heights in the scene's
 * pixels. Variety comes from bit fields of a seed, so every tile draws a prop alike.
 */
#include "gen/building/parts.h"
#include "render/city/scene.h"
#include "render/city/theme.h"
#include "render/city/works.h"

/* A few solids at one place. */
typedef struct prop {
    ws_scene *scene;
    ws_iso_placement placement;
} prop;

static const ws_model scenery = {.glass = WS_DARK_GLASS};
static const uint32_t paint_colours[] = {0xD0483C, 0x3C7CB8, 0xF2EEE4, 0xE8B848,
                                         0x4C9C6C, 0x50505C, 0xE07C3C, 0xF2EEE4};

static bool prop_at(ws_scene *scene, ws_vec2 place, ws_vec2 along, double reach_m, prop *out)
{
    out->scene = scene;
    return ws_scene_placing(scene, place, along, ws_scene_floor(scene, place), reach_m, 50,
                            &out->placement);
}

static void add(const prop *p, ws_solid solid)
{
    ws_iso_solid(&p->scene->iso, &scenery, &solid, &p->placement);
}

static void add_box(const prop *p, ws_rect plan, float low, float high, ws_solid_material wall,
                    ws_solid_material top)
{
    add(p, ws_solid_box(plan, low, high, wall, top));
}

static void add_thin(const prop *p, ws_rect plan, float low, float high, ws_solid_material skin)
{
    ws_solid solid = ws_solid_box(plan, low, high, skin, skin);
    solid.fine = true;
    add(p, solid);
}

/* A post, a pile or a figure: a thin square column. */
static void add_post(const prop *p, float x, float y, float half, float low, float high,
                     ws_solid_material skin)
{
    add_thin(p, ws_rect_about(x, y, half, half), low, high, skin);
}

static void draw_wall(ws_scene *scene, const ws_city_span *wall)
{
    const float overlap_m = 0.3F; /* Without it, a crack may show between two lengths. */
    ws_wall_part part;
    prop p;
    for (int32_t i = 0; ws_wall_part_at(scene->city, wall, i, true, &part); i++) {
        ws_solid *body = &part.model.solids[0];
        body->top.right = body->base.right += body->round ? 0 : overlap_m;
        if (prop_at(scene, part.place, part.along, body->base.right + 4, &p))
            ws_iso_model(&scene->iso, &part.model, &p.placement);
    }
}

static const float BRIDGE_SPAN_M = 15;
static const float PARAPET_HALF_WIDTH_M = 0.4F;

static void draw_bridge(ws_scene *scene, ws_vec2 from, ws_vec2 to, float half_m)
{
    const float half_pier = 1.2F;
    const ws_city_site *site = &scene->city->site;
    bool modern = scene->city->params.tech_level >= WS_ASPHALT_TECH_LEVEL;
    ws_vec2 along = ws_vec2_direction(from, to);
    from = ws_vec2_offset(from, along, ws_city_sample(site, site->shore_m, from) - 5);
    float length =
        (float)(ws_vec2_distance(from, to) - ws_city_sample(site, site->shore_m, to) + 5);
    ws_solid_material stone = {modern ? 0xC8C8C4 : WS_WALL_STONE, WS_FINISH_MASONRY},
                      deck = ws_plain(modern ? 0x5C6070 : 0xA89C88);
    prop p;
    if (length < 4 || !prop_at(scene, from, along, length + half_m, &p))
        return;
    for (int32_t i = 0, spans = (int32_t)(length / BRIDGE_SPAN_M) + 1; i < spans; i++) {
        float start = length * (float)i / (float)spans,
              end = length * (float)(i + 1) / (float)spans;
        /* The deck rises to the middle, a step at a time. */
        float level = 1 + (float)ws_mini(ws_mini(i, spans - 1 - i), 2);
        add_thin(&p, (ws_rect){start, -half_m, end, half_m}, level - 2, level, deck);
        for (int32_t side = -1; side <= 1; side += 2)
            add_box(&p,
                    ws_rect_about((start + end) / 2, (float)side * (half_m + PARAPET_HALF_WIDTH_M),
                                  (end - start) / 2, PARAPET_HALF_WIDTH_M),
                    level - 2, level + 2, stone, ws_plain(stone.colour));
        if (i > 0)
            add_box(&p, ws_rect_about(start, 0, half_pier, half_m + 2), -6, level, stone,
                    ws_plain(stone.colour));
    }
}

/* For each metre of the hull's half length. */
static const float BOAT_HALF_BEAM = 0.28F, MAST_HEIGHT = 3.6F, SAIL_HEIGHT = 3.4F, MAST_X = 0.35F,
                   SAIL_HEAD_X = 0.3F, SAIL_HALF_FOOT = 0.55F, CABIN_HALF_LENGTH = 0.35F,
                   CABIN_OR_SAIL_X = -0.2F;

static void draw_boat(ws_scene *scene, ws_vec2 place, ws_vec2 along, uint64_t seed)
{
    const float shortest_half = 4.5F, flare = 0.3F, freeboard = 3.5F, cabin_beam = 0.55F,
                half_mast = 0.2F, half_cloth = 0.1F;
    bool motor = scene->city->params.tech_level >= WS_MOTOR_BOAT_TECH_LEVEL;
    float half = shortest_half + (float)(seed >> 8 & 3), beam = BOAT_HALF_BEAM * half,
          water = (float)-WS_BANK_PX;
    ws_solid_material hull = ws_plain(motor ? paint_colours[seed >> 16 & 7] : 0x7A5236),
                      deck = ws_plain(motor ? WS_WHITE : 0xC8A468);
    prop p;
    if (!prop_at(scene, place, along, 10, &p))
        return;
    ws_solid body =
        ws_solid_box(ws_rect_about(0, 0, half, beam), water, water + freeboard, hull, deck);
    body.base = ws_rect_inset(body.top, 1, flare);
    body.round = body.leaning = true;
    add(&p, body);
    if (motor && seed >> 24 & 3) {
        add_box(
            &p,
            ws_rect_about(CABIN_OR_SAIL_X * half, 0, CABIN_HALF_LENGTH * half, cabin_beam * beam),
            0, 4, (ws_solid_material){WS_WHITE, WS_FINISH_GLAZING}, deck);
        return;
    }
    ws_rect foot = ws_rect_about(CABIN_OR_SAIL_X * half, 0, SAIL_HALF_FOOT * half, half_cloth),
            head = ws_rect_about(SAIL_HEAD_X * half, 0, half_mast, half_cloth);
    add_post(&p, MAST_X * half, 0, half_mast, 0, MAST_HEIGHT * half, ws_plain(WS_WOOD));
    add(&p, ws_solid_taper(foot, head, 3, SAIL_HEIGHT * half, ws_plain(WS_WHITE)));
}

static void draw_pier(ws_scene *scene, const ws_city_span *span, uint64_t seed)
{
    const float pile_y = 2.1F, half_pile = 0.25F;
    const double mooring_m = 5;
    ws_vec2 along = ws_vec2_direction(span->ends[0], span->ends[1]);
    float length = (float)ws_vec2_distance(span->ends[0], span->ends[1]);
    prop p;
    if (!prop_at(scene, span->ends[0], along, length + 20, &p))
        return;
    uint32_t colour = ws_pier_colour(scene->city);
    add_box(&p, (ws_rect){0, -2, length, 2}, -1, 0.5F, ws_plain(colour),
            (ws_solid_material){colour, WS_FINISH_SPECKLE});
    for (int32_t i = 2; i <= 2 * (int32_t)(length / 5) + 1; i++)
        add_post(&p, 5 * (float)(i >> 1) - 0.5F, i % 2 ? pile_y : -pile_y, half_pile, -5, 2,
                 ws_plain(WS_PIER_PILE));
    for (int32_t side = -1; side <= 1; side += 2) {
        uint64_t own = ws_seed_nth(seed, side);
        if (own % 8 < 5)
            draw_boat(scene,
                      ws_vec2_offset(ws_vec2_offset(span->ends[1], along, -7), ws_vec2_perp(along),
                                     mooring_m * side),
                      along, own);
    }
}

static void draw_walker(const prop *p, uint64_t seed)
{
    const float half_body = 0.25F, half_head = 0.2F, neck = 3.5F;
    add_post(p, 0, 0, half_body, 0, neck, ws_plain(paint_colours[seed >> 16 & 7]));
    add_post(p, 0, 0, half_head, neck, neck + 1, ws_plain(seed >> 24 & 1 ? 0xE0B088 : 0x8C6044));
}

static const float BUS_HALF_LENGTH_M = 4.5F, CAR_HALF_LENGTH_M = 2.1F, VEHICLE_HALF_WIDTH_M = 0.95F;
static const uint32_t HEADLIGHT = 0xFFF4C8, TAIL_LIGHT = 0xF04030;

static void draw_cart(const prop *p, uint64_t seed)
{
    const float half_length = 1.4F, half_width = 0.8F, horse_x = 1.8F, half_horse = 0.35F,
                withers = 3.5F;
    const uint32_t hay = 0xDCC060, horse = 0x6C4830;
    add_box(p, ws_rect_about(-1, 0, half_length, half_width), 1, 4, ws_plain(WS_WOOD),
            ws_plain(seed >> 24 & 1 ? hay : WS_WHITE));
    add_thin(p, ws_rect_about(horse_x, 0, 1, half_horse), 1, withers, ws_plain(horse));
}

static void draw_vehicle(const prop *p, uint64_t seed)
{
    const float cabin_x = -0.3F, half_cabin = 1.1F, half_roof = 0.85F, car_top = 3.7F,
                lamp_depth = 0.2F, lamp_span = 0.7F;
    ws_solid_material paint = ws_plain(paint_colours[seed >> 16 & 7]),
                      windows = ws_plain(WS_DARK_GLASS);
    if (p->scene->city->params.tech_level < WS_ASPHALT_TECH_LEVEL) {
        draw_cart(p, seed);
        return;
    }
    bool bus = (seed >> 24 & 7) == 0;
    float half = bus ? BUS_HALF_LENGTH_M : CAR_HALF_LENGTH_M,
          lift = p->scene->city->params.tech_level >= WS_HOVER_TECH_LEVEL ? 2 : 0.5F;
    add_box(p, ws_rect_about(0, 0, half, VEHICLE_HALF_WIDTH_M), lift, lift + (bus ? 4 : 2), paint,
            paint);
    add_box(p, ws_rect_about(bus ? 0 : cabin_x, 0, bus ? half : half_cabin, half_roof),
            lift + (bus ? 4 : 2), lift + (bus ? 6 : car_top), windows, paint);
    if (p->scene->iso.night) {
        add_thin(p, ws_rect_about(half, 0, lamp_depth, lamp_span), lift + 1, lift + 2,
                 (ws_solid_material){HEADLIGHT, WS_FINISH_GLOW});
        add_thin(p, ws_rect_about(-half, 0, lamp_depth, lamp_span), lift + 1, lift + 2,
                 (ws_solid_material){TAIL_LIGHT, WS_FINISH_GLOW});
    }
}

/* The chance of a vehicle in each direction. Carts are rarer, as is traffic where nobody lives. */
static const double STREET_TRAFFIC = 0.25, MAIN_ROAD_TRAFFIC = 0.7, CART_TRAFFIC_SHARE = 0.25,
                    RURAL_TRAFFIC_SHARE = 0.4, WALKER_CHANCE_PER_LOT = 0.05;
/* From the middle of the road, in its widths. */
static const double PAVEMENT_OFFSET = 0.6, LANE_OFFSET = 0.25;

static void draw_traffic(ws_scene *scene, int32_t index)
{
    /* As shares of the road: how far from a junction, the span between, and walkers' spread. */
    const double first = 0.2, span = 0.6, spread = 0.1;
    const ws_city *city = scene->city;
    const ws_city_road *road = &city->roads[index];
    const ws_city_street *street = &city->streets[road->street];
    bool modern = city->params.tech_level >= WS_ASPHALT_TECH_LEVEL;
    double busy = (street->road_class == WS_ROAD_STREET ? STREET_TRAFFIC : MAIN_ROAD_TRAFFIC) *
                  (modern ? 1 : CART_TRAFFIC_SHARE) * (road->lot_count ? 1 : RURAL_TRAFFIC_SHARE);
    for (int32_t i = 0; i < 6 && !road->bridge; i++) {
        uint64_t seed = ws_seed_at(city->params.seed, index, i);
        ws_vec2 from = city->nodes[i % 2 ? road->to : road->from],
                to = city->nodes[i % 2 ? road->from : road->to];
        bool walker = i >= 2 && city->params.climate != WS_CLIMATE_BARREN;
        ws_vec2 along = ws_vec2_direction(from, to),
                place = ws_vec2_lerp(from, to, first + span * (double)(seed & 255) / 255);
        double aside = street->width_m * (!walker  ? LANE_OFFSET
                                          : modern ? PAVEMENT_OFFSET
                                                   : spread * i - spread);
        double chance = walker ? WALKER_CHANCE_PER_LOT * road->lot_count : i < 2 ? busy : 0;
        prop p;
        if (ws_seed_unit(seed) <= chance &&
            prop_at(scene, ws_vec2_offset(place, ws_vec2_perp(along), aside), along, 6, &p))
            (walker ? draw_walker : draw_vehicle)(&p, seed);
    }
}

static void draw_stall(const prop *p, uint64_t seed)
{
    const float half_depth = 1.5F;
    ws_solid_material cloth = {paint_colours[(seed >> 16) % 5], WS_FINISH_STRIPES};
    ws_rect plan = ws_rect_about(0, 0, 2, half_depth);
    add_box(p, ws_rect_inset(plan, 0.5F, 0.5F), 0, 5, ws_plain(WS_WOOD), ws_plain(WS_WOOD));
    ws_solid awning = ws_solid_box(plan, 5, 8, ws_plain(cloth.colour), cloth);
    awning.top = ws_rect_inset(plan, 0, half_depth);
    add(p, awning);
}

/* The chance that a place in the innermost ring is taken, and its fall with each ring. */
static const double STALL_CHANCE = 0.9, SHOPPER_CHANCE = 0.6, CHANCE_LOSS_PER_RING = 0.1;

/* Rings of stalls with people between them, as many as the square holds and thinner outwards. */
static void draw_market(ws_scene *scene, const ws_city_block *square, ws_vec2 middle, uint64_t seed)
{
    const double first_m = 10, apart_m = 10, stall_m = 6.5;
    double kerb_m = scene->city->streets[0].width_m / 2;
    for (int32_t ring = 0; ring < 6; ring++) {
        double radius = first_m + apart_m * ring;
        int32_t places = 3 * (int32_t)(WS_TAU * radius / stall_m);
        for (int32_t i = 0; i < places; i++) {
            uint64_t own = ws_seed_at(seed, ring, i);
            bool stall = i % 3 == 0;
            /* Stalls stand in runs, with lanes between. */
            uint64_t roll = stall ? ws_seed_at(~seed, ring, i / 9) : own;
            ws_vec2 place = ws_vec2_offset(middle, ws_vec2_heading(WS_TAU * i / places),
                                           stall ? radius : radius + 3 + (double)(own & 255) / 64);
            prop p;
            if (ws_seed_unit(roll) <
                    (stall ? STALL_CHANCE : SHOPPER_CHANCE) - CHANCE_LOSS_PER_RING * ring &&
                ws_polygon_contains(square->outline, place) &&
                ws_polygon_distance(square->outline, place) > kerb_m + (stall ? 6 : 1) &&
                prop_at(scene, place, (ws_vec2){1, 0}, 4, &p))
                (stall ? draw_stall : draw_walker)(&p, own);
        }
    }
}

/* A fountain, with market stalls and people about it. */
static void draw_square(ws_scene *scene, const ws_city_block *square, uint64_t seed)
{
    const float rim = 0.7F, half_shaft = 0.8F, water_top = 2.2F;
    ws_vec2 middle = ws_polygon_mean(square->outline);
    double room =
        ws_polygon_distance(square->outline, middle) - scene->city->streets[0].width_m / 2 - 3;
    bool sealed = scene->city->params.climate == WS_CLIMATE_BARREN;
    prop p;
    if (room < 4 || !ws_polygon_contains(square->outline, middle))
        return;
    if (!sealed)
        draw_market(scene, square, middle, seed);
    if (!prop_at(scene, middle, (ws_vec2){1, 0}, 6, &p))
        return;
    ws_rect basin = ws_rect_about(0, 0, 4, 4), pool = ws_rect_inset(basin, rim, rim),
            shaft = ws_rect_core(basin, half_shaft);
    ws_solid_material stone = ws_plain(WS_WALL_STONE),
                      water = {sealed ? WS_DARK_METAL : WS_FOUNTAIN_WATER, WS_FINISH_SPECKLE};
    add(&p, ws_solid_rounded(ws_solid_box(basin, -2, 2, stone, stone)));
    add(&p, ws_solid_rounded(ws_solid_box(pool, 2, water_top, water, water)));
    ws_solid obelisk =
        ws_solid_taper(shaft, ws_rect_core(shaft, half_shaft / 2), 2, 15, ws_plain(WS_WHITE));
    obelisk.leaning = true;
    add(&p, obelisk);
    add(&p, ws_solid_taper(ws_rect_core(shaft, 0.5F), ws_rect_core(shaft, 0), 15, 19,
                           ws_plain(WS_GOLD)));
}

void ws_scene_props(ws_scene *scene)
{
    const ws_city *city = scene->city;
    for (int32_t i = 0; i < city->wall_count; i++)
        draw_wall(scene, &city->walls[i]);
    for (int32_t i = 0; i < city->pier_count; i++)
        draw_pier(scene, &city->piers[i], ws_seed_nth(city->params.seed, i));
    for (int32_t n = 0; n < scene->roads.count; n++) {
        const ws_city_road *road = &city->roads[scene->roads.roads[n]];
        if (road->bridge)
            draw_bridge(scene, city->nodes[road->from], city->nodes[road->to],
                        city->streets[road->street].width_m / 2);
        if (scene->iso.zoom >= 1)
            draw_traffic(scene, scene->roads.roads[n]);
    }
    for (int32_t i = 0; i < city->block_count; i++)
        if (city->blocks[i].zone == WS_ZONE_PLAZA &&
            ws_bounds_overlap(city->blocks[i].bounds, scene->bounds))
            draw_square(scene, &city->blocks[i], ws_seed_nth(city->params.seed, i));
}

void ws_scene_lamps(ws_scene *scene, bool light)
{
    const float post_x = 0.125F, half_post = 0.16F, half_lantern = 0.3F, post_top = 9,
                lantern_top = 10.5F;
    const double beyond_kerb_m = 0.4;
    const ws_city *city = scene->city;
    ws_vec2 square = ws_polygon_mean(city->blocks[0].outline);
    if (light)
        ws_iso_lamplight(&scene->iso, ws_scene_place(scene, square), ws_scene_floor(scene, square),
                         30);
    for (int32_t n = 0; n < scene->roads.count; n++) {
        const ws_city_road *road = &city->roads[scene->roads.roads[n]];
        ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to],
                aside = ws_vec2_perp(ws_vec2_direction(from, to));
        double half_m = city->streets[road->street].width_m / 2;
        int32_t count = ws_road_has_lamps(city, road)
                            ? (int32_t)(ws_vec2_distance(from, to) / WS_LAMP_SPACING_M + 0.5)
                            : 0;
        for (int32_t i = 0; i < count; i++) {
            double side = (road->from + i) % 2 ? 1 : -1;
            ws_vec2 middle = ws_vec2_lerp(from, to, (i + 0.5) / count);
            ws_vec2 foot = ws_vec2_offset(middle, aside, side * (half_m + beyond_kerb_m));
            ws_vec2 pool = ws_scene_place(scene, ws_vec2_offset(middle, aside, side * half_m / 2));
            prop p;
            if (!prop_at(scene, foot, (ws_vec2){1, 0}, 16, &p))
                continue;
            if (light) {
                ws_iso_lamplight(&scene->iso, pool, p.placement.floor, 6 + half_m);
                continue;
            }
            add_post(&p, post_x, 0, half_post, 0, post_top, ws_plain(WS_DARK_METAL));
            add_post(&p, 0, 0, half_lantern, post_top, lantern_top,
                     (ws_solid_material){WS_STREET_LAMP, WS_FINISH_GLOW});
        }
    }
}
