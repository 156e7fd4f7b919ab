/* The isometric city's walls, bridges, piers, boats, traffic, stalls and lamps. */
#include "gen/building/parts.h"
#include "render/city/scene.h"
#include "render/city/theme.h"

#define LAMP_SPACING_M 26.0
#define WALL_STONE 0xC4BCAC

/* A few solids at one place. */
typedef struct prop {
    ws_scene *scene;
    ws_iso_placement placement;
} prop;

static const ws_model scenery = {.glass = 0x485878};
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
    add(p, (ws_solid){plan, plan, low, high, skin, skin, .fine = true});
}

static void draw_wall(ws_scene *scene, const ws_city_span *span)
{
    ws_solid_material masonry = {WALL_STONE, WS_FINISH_MASONRY},
                      crenels = {WALL_STONE, WS_FINISH_BATTLEMENT};
    ws_vec2 along = ws_vec2_direction(span->ends[0], span->ends[1]);
    float piece = (float)ws_vec2_distance(span->ends[0], span->ends[1]) / 3;
    prop p;
    for (int32_t i = 0; i < 3; i++) {
        if (!prop_at(scene, ws_vec2_offset(span->ends[0], along, (double)piece * i), along,
                     piece + 4, &p))
            continue;
        add_box(&p, (ws_rect){0, -1.5F, piece + 0.3F, 1.5F}, -14, 17, masonry, ws_plain(WS_STONE));
        for (int32_t side = 0; side < 2; side++)
            add_box(&p, ws_rect_about(piece / 2, side ? 1.25F : -1.25F, piece / 2, 0.25F), 17, 21,
                    crenels, crenels);
    }
    bool flat = scene->city->params.climate == WS_CLIMATE_ARID;
    ws_solid_material tiles = {scene->city->params.seed % 2 ? 0xB9583C : 0x5E6A7E,
                               WS_FINISH_ROOFING};
    for (int32_t end = 0; end < 2; end++) {
        if (!prop_at(scene, span->ends[end], (ws_vec2){1, 0}, 6, &p))
            continue;
        ws_rect tower = ws_rect_about(0, 0, 3.6F, 3.6F), head = ws_rect_about(0, 0, 4.2F, 4.2F);
        add(&p, (ws_solid){tower, tower, -14, 26, masonry, masonry, .round = true});
        add(&p, (ws_solid){head,
                           head,
                           26,
                           32,
                           {WALL_STONE, WS_FINISH_BELFRY},
                           ws_plain(WS_STONE),
                           .round = true});
        if (!flat)
            add(&p, (ws_solid){head, ws_rect_core(head, 0), 32, 48, tiles, tiles, .round = true});
    }
}

static void draw_bridge(ws_scene *scene, ws_vec2 from, ws_vec2 to, float half_m)
{
    const ws_city_site *site = &scene->city->site;
    bool modern = scene->city->params.tech_level >= WS_ASPHALT_TECH_LEVEL;
    ws_vec2 along = ws_vec2_direction(from, to);
    from = ws_vec2_offset(from, along, ws_city_sample(site, site->shore_m, from) - 5);
    float length =
        (float)(ws_vec2_distance(from, to) - ws_city_sample(site, site->shore_m, to) + 5);
    ws_solid_material stone = {modern ? 0xC8C8C4 : WALL_STONE, WS_FINISH_MASONRY},
                      deck = ws_plain(modern ? 0x5C6070 : 0xA89C88);
    prop p;
    if (length < 4 || !prop_at(scene, from, along, length + half_m, &p))
        return;
    for (int32_t i = 0, spans = (int32_t)(length / 15) + 1; i < spans; i++) {
        float start = length * (float)i / (float)spans,
              end = length * (float)(i + 1) / (float)spans;
        /* The deck rises to the middle, a step at a time. */
        float level = 1 + (float)ws_mini(ws_mini(i, spans - 1 - i), 2);
        add_thin(&p, (ws_rect){start, -half_m, end, half_m}, level - 2, level, deck);
        for (int32_t side = -1; side <= 1; side += 2)
            add_box(&p,
                    ws_rect_about((start + end) / 2, (float)side * (half_m + 0.4F),
                                  (end - start) / 2, 0.4F),
                    level - 2, level + 2, stone, ws_plain(stone.colour));
        if (i > 0)
            add_box(&p, ws_rect_about(start, 0, 1.2F, half_m + 2), -6, level, stone,
                    ws_plain(stone.colour));
    }
}

static void draw_boat(ws_scene *scene, ws_vec2 place, ws_vec2 along, uint64_t seed)
{
    int32_t tech_level = scene->city->params.tech_level;
    float half = 4.5F + (float)(seed >> 8 & 3), beam = 0.28F * half, water = (float)-WS_BANK_PX;
    ws_solid_material hull = ws_plain(tech_level >= WS_MOTOR_BOAT_TECH_LEVEL
                                          ? paint_colours[seed >> 16 & 7]
                                          : 0x7A5236),
                      deck = ws_plain(tech_level >= WS_MOTOR_BOAT_TECH_LEVEL ? WS_WHITE : 0xC8A468);
    prop p;
    if (!prop_at(scene, place, along, 10, &p))
        return;
    ws_rect outline = ws_rect_about(0, 0, half, beam);
    add(&p, (ws_solid){ws_rect_inset(outline, 1, 0.3F), outline, water, water + 3.5F, hull, deck,
                       .round = true, .leaning = true});
    if (tech_level >= WS_MOTOR_BOAT_TECH_LEVEL && seed >> 24 & 3) {
        add_box(&p, ws_rect_about(-0.2F * half, 0, 0.35F * half, 0.55F * beam), 0, 4,
                (ws_solid_material){WS_WHITE, WS_FINISH_GLAZING}, deck);
        return;
    }
    ws_rect foot = ws_rect_about(-0.2F * half, 0, 0.55F * half, 0.1F),
            head = ws_rect_about(0.3F * half, 0, 0.2F, 0.1F);
    add_thin(&p, ws_rect_about(0.35F * half, 0, 0.2F, 0.2F), 0, 3.6F * half, ws_plain(WS_WOOD));
    add(&p, (ws_solid){foot, head, 3, 3.4F * half, ws_plain(WS_WHITE), ws_plain(WS_WHITE)});
}

static void draw_pier(ws_scene *scene, const ws_city_span *span, uint64_t seed)
{
    ws_vec2 along = ws_vec2_direction(span->ends[0], span->ends[1]);
    float length = (float)ws_vec2_distance(span->ends[0], span->ends[1]);
    prop p;
    if (!prop_at(scene, span->ends[0], along, length + 20, &p))
        return;
    uint32_t colour = scene->city->params.tech_level >= WS_ASPHALT_TECH_LEVEL ? 0xBCBAB4 : 0xB08858;
    add_box(&p, (ws_rect){0, -2, length, 2}, -1, 0.5F, ws_plain(colour),
            (ws_solid_material){colour, WS_FINISH_SPECKLE});
    for (int32_t i = 2; i <= 2 * (int32_t)(length / 5) + 1; i++)
        add_thin(&p, ws_rect_about(5 * (float)(i >> 1) - 0.5F, i % 2 ? 2.1F : -2.1F, 0.25F, 0.25F),
                 -5, 2, ws_plain(0x5C4430));
    for (int32_t side = -1; side <= 1; side += 2) {
        uint64_t own = ws_seed_nth(seed, side);
        if (own % 8 < 5)
            draw_boat(scene,
                      ws_vec2_offset(ws_vec2_offset(span->ends[1], along, -7), ws_vec2_perp(along),
                                     5.0 * side),
                      along, own);
    }
}

static void draw_walker(const prop *p, uint64_t seed)
{
    add_thin(p, ws_rect_about(0, 0, 0.25F, 0.25F), 0, 3.5F,
             ws_plain(paint_colours[seed >> 16 & 7]));
    add_thin(p, ws_rect_about(0, 0, 0.2F, 0.2F), 3.5F, 4.5F,
             ws_plain(seed >> 24 & 1 ? 0xE0B088 : 0x8C6044));
}

static void draw_vehicle(const prop *p, uint64_t seed)
{
    ws_solid_material paint = ws_plain(paint_colours[seed >> 16 & 7]), windows = ws_plain(0x485878);
    if (p->scene->city->params.tech_level < WS_ASPHALT_TECH_LEVEL) {
        add_box(p, ws_rect_about(-1, 0, 1.4F, 0.8F), 1, 4, ws_plain(WS_WOOD),
                ws_plain(seed >> 24 & 1 ? 0xDCC060 : WS_WHITE));
        add_thin(p, ws_rect_about(1.8F, 0, 1, 0.35F), 1, 3.5F, ws_plain(0x6C4830));
        return;
    }
    bool bus = (seed >> 24 & 7) == 0;
    float half = bus ? 4.5F : 2.1F,
          lift = p->scene->city->params.tech_level >= WS_HOVER_TECH_LEVEL ? 2 : 0.5F;
    add_box(p, ws_rect_about(0, 0, half, 0.95F), lift, lift + (bus ? 4 : 2), paint, paint);
    add_box(p, ws_rect_about(bus ? 0 : -0.3F, 0, bus ? half : 1.1F, 0.85F), lift + (bus ? 4 : 2),
            lift + (bus ? 6 : 3.7F), windows, paint);
    if (p->scene->iso.night) {
        add_thin(p, ws_rect_about(half, 0, 0.2F, 0.7F), lift + 1, lift + 2,
                 (ws_solid_material){0xFFF4C8, WS_FINISH_GLOW});
        add_thin(p, ws_rect_about(-half, 0, 0.2F, 0.7F), lift + 1, lift + 2,
                 (ws_solid_material){0xF04030, WS_FINISH_GLOW});
    }
}

static void draw_traffic(ws_scene *scene, int32_t index)
{
    const ws_city *city = scene->city;
    const ws_city_road *road = &city->roads[index];
    const ws_city_street *street = &city->streets[road->street];
    double busy = (street->road_class == WS_ROAD_STREET ? 0.25 : 0.7) *
                  (city->params.tech_level >= WS_ASPHALT_TECH_LEVEL ? 1 : 0.25) *
                  (road->lot_count ? 1 : 0.4);
    for (int32_t i = 0; i < 6 && !road->bridge; i++) {
        uint64_t seed = ws_seed_at(city->params.seed, index, i);
        ws_vec2 from = city->nodes[i % 2 ? road->to : road->from],
                to = city->nodes[i % 2 ? road->from : road->to];
        bool walker = i >= 2 && city->params.climate != WS_CLIMATE_BARREN;
        ws_vec2 along = ws_vec2_direction(from, to),
                place = ws_vec2_lerp(from, to, 0.2 + 0.6 * (double)(seed & 255) / 255);
        double aside =
            street->width_m *
            (walker ? (city->params.tech_level >= WS_ASPHALT_TECH_LEVEL ? 0.6 : 0.1 * i - 0.1)
                    : 0.25);
        prop p;
        if (ws_seed_unit(seed) > (walker  ? 0.05 * road->lot_count
                                  : i < 2 ? busy
                                          : 0) ||
            !prop_at(scene, ws_vec2_offset(place, ws_vec2_perp(along), aside), along, 6, &p))
            continue;
        (walker ? draw_walker : draw_vehicle)(&p, seed);
    }
}

static void draw_stall(const prop *p, uint64_t seed)
{
    ws_solid_material cloth = {paint_colours[(seed >> 16) % 5], WS_FINISH_STRIPES};
    ws_rect plan = ws_rect_about(0, 0, 2, 1.5F);
    add_box(p, ws_rect_inset(plan, 0.5F, 0.5F), 0, 5, ws_plain(WS_WOOD), ws_plain(WS_WOOD));
    add(p, (ws_solid){plan, ws_rect_inset(plan, 0, 1.5F), 5, 8, ws_plain(cloth.colour), cloth});
}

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
            if (ws_seed_unit(roll) < (stall ? 0.9 : 0.6) - 0.1 * ring &&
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
    ws_rect basin = ws_rect_about(0, 0, 4, 4), pool = ws_rect_inset(basin, 0.7F, 0.7F),
            shaft = ws_rect_core(basin, 0.8F);
    ws_solid_material stone = ws_plain(WALL_STONE),
                      water = {sealed ? WS_DARK_METAL : 0x68B8E0, WS_FINISH_SPECKLE};
    add(&p, (ws_solid){basin, basin, -2, 2, stone, stone, .round = true});
    add(&p, (ws_solid){pool, pool, 2, 2.2F, water, water, .round = true});
    add(&p, (ws_solid){shaft, ws_rect_core(shaft, 0.4F), 2, 15, ws_plain(WS_WHITE),
                       ws_plain(WS_WHITE), .leaning = true});
    add(&p, (ws_solid){ws_rect_core(shaft, 0.5F), ws_rect_core(shaft, 0), 15, 19, ws_plain(WS_GOLD),
                       ws_plain(WS_GOLD)});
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
    const ws_city *city = scene->city;
    ws_vec2 square = ws_polygon_mean(city->blocks[0].outline);
    if (light)
        ws_iso_lamplight(&scene->iso, ws_scene_place(scene, square), ws_scene_floor(scene, square),
                         30);
    for (int32_t n = 0; n < scene->roads.count; n++) {
        const ws_city_road *road = &city->roads[scene->roads.roads[n]];
        ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to],
                along = ws_vec2_direction(from, to);
        double half_m = city->streets[road->street].width_m / 2;
        int32_t count = road->lot_count > 0 || road->bridge || ws_vec2_length(from) < 150
                            ? (int32_t)(ws_vec2_distance(from, to) / LAMP_SPACING_M + 0.5)
                            : 0;
        for (int32_t i = 0; i < count; i++) {
            double side = (road->from + i) % 2 ? 1 : -1;
            ws_vec2 middle = ws_vec2_lerp(from, to, (i + 0.5) / count);
            prop p;
            if (!prop_at(scene, ws_vec2_offset(middle, ws_vec2_perp(along), side * (half_m + 0.4)),
                         (ws_vec2){1, 0}, 16, &p))
                continue;
            if (light) {
                ws_iso_lamplight(&scene->iso,
                                 ws_scene_place(scene, ws_vec2_offset(middle, ws_vec2_perp(along),
                                                                      side * half_m / 2)),
                                 p.placement.floor, 6 + half_m);
                continue;
            }
            add_thin(&p, ws_rect_about(0.125F, 0, 0.16F, 0.16F), 0, 9, ws_plain(WS_DARK_METAL));
            add_thin(&p, ws_rect_about(0, 0, 0.3F, 0.3F), 9, 10.5F,
                     (ws_solid_material){0xFFE8A8, WS_FINISH_GLOW});
        }
    }
}
