/* The isometric city's ground: drawn flat, then displaced to its heights one pixel at a time. */
#include "gen/building/parts.h"
#include "gen/city/site.h"
#include "render/city/scene.h"
#include "render/city/street_map.h"

typedef struct ground_image {
    const ws_scene *scene;
    ws_street_map map; /* Sheared, so that it lies as the ground would at height 0. */
    ws_iso_ground ground;
    uint32_t yard, pavement, road;
} ground_image;

static void fill(ground_image *f, ws_polygon shape, bool convex, uint32_t colour)
{
    ws_street_map_fill(&f->map, shape, convex, ws_rgba_hex(colour));
}

static void draw_field(ground_image *f, const ws_city_field *field)
{
    bool own = f->scene->city->params.climate >= WS_CLIMATE_COLD;
    uint32_t colour = (own ? f->map.theme.crops : ws_crop_colours)[field->crop];
    fill(f, field->outline, true, colour);
    ws_street_map_furrows(&f->map, field, 2.6 / f->scene->iso.zoom, f->map.point_px,
                          ws_hex_alpha(ws_hex_mix(colour, 0x403020, 70), 170));
}

/* A strip with rounded ends. */
static void fill_strip(ground_image *f, ws_vec2 from, ws_vec2 to, double half_m, uint32_t colour)
{
    static const ws_vec2 end[] = {{0, -1},      {0.59, -0.81}, {0.95, -0.31},
                                  {0.95, 0.31}, {0.59, 0.81},  {0, 1}};
    ws_vec2 along = ws_vec2_scale(ws_vec2_direction(from, to), half_m), points[2 * WS_COUNT(end)];
    for (int32_t i = 0; i < WS_COUNT(end); i++) {
        points[i] =
            ws_vec2_offset(ws_vec2_offset(to, along, end[i].x), ws_vec2_perp(along), end[i].y);
        points[i + WS_COUNT(end)] =
            ws_vec2_offset(ws_vec2_offset(from, along, -end[i].x), ws_vec2_perp(along), -end[i].y);
    }
    fill(f, (ws_polygon){points, WS_COUNT(points)}, true, colour);
}

static void draw_plots(ground_image *f)
{
    const ws_city *city = f->scene->city;
    for (int32_t i = 0; i < city->field_count; i++)
        if (ws_bounds_overlap(city->fields[i].bounds, f->scene->bounds))
            draw_field(f, &city->fields[i]);
    for (int32_t i = 0; i < city->block_count; i++) {
        const ws_city_block *block = &city->blocks[i];
        if (block->zone != WS_ZONE_RESIDENTIAL && block->zone != WS_ZONE_PARK &&
            ws_bounds_overlap(block->bounds, f->scene->bounds))
            fill(f, block->outline, false,
                 block->zone == WS_ZONE_PLAZA ? ws_hex_mix(f->pavement, 0xF0E4C8, 110) : f->yard);
    }
    for (int32_t n = 0; n < f->scene->roads.count; n++) {
        const ws_city_road *road = &city->roads[f->scene->roads.roads[n]];
        for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
            const ws_city_lot *lot = &city->lots[i];
            uint32_t roll = (uint32_t)(lot->building.seed >> 40);
            bool garden = !city->setting.sealed &&
                          (lot->building.type == WS_BUILDING_HOUSE ||
                           (lot->building.type == WS_BUILDING_APARTMENTS && roll % 2));
            fill(f, lot->outline, true,
                 garden ? ws_hex_mix(f->ground.grass, roll % 3 ? 0x508848 : f->yard, 20 + roll % 50)
                        : ws_hex_mix(f->yard, 0x605850, roll % 24));
            ws_vec2 door = ws_city_lot_point(lot, (ws_vec2){lot->building.width_m / 2.0, 0});
            if (garden && lot->building.storeys < 3)
                fill_strip(f, door, ws_vec2_offset(door, ws_vec2_perp(lot->along), -4), 0.9,
                           f->pavement);
        }
    }
}

static void draw_markings(ground_image *f, ws_vec2 from, ws_vec2 to)
{
    ws_vec2 along = ws_vec2_direction(from, to);
    double length = ws_vec2_distance(from, to);
    for (int32_t start_m = 8; start_m + 10 < length; start_m += 6)
        ws_street_map_line(&f->map, ws_vec2_offset(from, along, start_m),
                           ws_vec2_offset(from, along, start_m + 3), f->map.point_px,
                           ws_hex_alpha(0xF0E8C8, 220));
}

static void draw_roads(ground_image *f)
{
    const ws_city *city = f->scene->city;
    bool modern = city->params.tech_level >= WS_ASPHALT_TECH_LEVEL;
    for (int32_t pass = 0; pass < 3 + modern; pass++)
        for (int32_t n = 0; n < f->scene->roads.count; n++) {
            const ws_city_road *road = &city->roads[f->scene->roads.roads[n]];
            const ws_city_street *street = &city->streets[road->street];
            ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
            double half_m = street->width_m / 2;
            if (pass == 0 && road->lot_count > 0)
                fill_strip(f, from, to, half_m + (city->params.tech_level > 5 ? 2.2 : 1.2),
                           f->pavement);
            else if (pass == 1 || pass == 2)
                fill_strip(f, from, to, half_m + (pass == 1 ? 0.4 : 0),
                           pass == 1 ? ws_hex_mix(f->road, 0x383040, 44) : f->road);
            else if (pass == 3 && street->road_class != WS_ROAD_STREET)
                draw_markings(f, from, to);
        }
}

static ws_iso_ground_sample sample_at(const ground_image *f, int32_t x, int32_t y)
{
    const ws_scene *scene = f->scene;
    const ws_city_site *site = &scene->city->site;
    ws_vec2 place = ws_scene_unproject(scene, x + 0.5, y + f->ground.top + 0.5);
    ws_vec2 rise = ws_iso_turned(ws_site_gradient(site, site->elevation_m, place), scene->rotation);
    const double light_per_slope = 4.5, darkest = -1.6, side_light = 0.4;
    double water_m = site->water_m ? ws_site_bilinear(site, site->water_m, place) : 0;
    double water = (water_m - scene->datum_m) * WS_PX_PER_M;
    return (ws_iso_ground_sample){
        .height = (float)ws_clamp(ws_scene_floor(scene, place), scene->lowest, scene->highest),
        .shore_m = (float)ws_city_sample(site, site->shore_m, place),
        .light = (float)ws_clamp(light_per_slope * (rise.x - side_light * rise.y), darkest, 1),
        .water = (float)(site->water_m ? ws_max(water, scene->lowest) : water)};
}

static bool displace(ws_arena *arena, const ground_image *f, ws_iso_buffer *iso)
{
    const int32_t step = WS_GROUND_SAMPLE_PX;
    int32_t columns = iso->width + WS_MAX_LANES, count = columns / step + 2;
    ws_iso_ground ground = f->ground;
    ground.upper = WS_NEW(arena, ws_iso_ground_sample, count);
    ground.lower = WS_NEW(arena, ws_iso_ground_sample, count);
    ground.drawn_y = WS_NEW(arena, int32_t, columns);
    ground.drawn_wet = WS_NEW(arena, bool, columns);
    if (!ground.upper || !ground.lower || !ground.drawn_y || !ground.drawn_wet)
        return false;
    for (int32_t x = 0; x < columns; x++) {
        ground.drawn_y[x] = -1;
        ground.drawn_wet[x] = true;
    }
    for (int32_t row = 0; row < ground.flat.height; row++) {
        for (int32_t i = 0; i < count && row % step == 0; i++) {
            ground.upper[i] = row ? ground.lower[i] : sample_at(f, i * step, 0);
            ground.lower[i] = sample_at(f, i * step, row + step);
        }
        WS_KERNEL_PICK(ws_displace_ground_row)(&ground, row, iso);
    }
    return true;
}

/* The pixels of the buffer for a step across the ground. */
static ws_vec2 step_px(const ws_scene *scene, ws_vec2 step_m)
{
    return ws_vec2_sub(ws_iso_point(&scene->iso, ws_iso_turned(step_m, scene->rotation), 0),
                       scene->iso.origin);
}

bool ws_scene_ground(ws_arena *arena, ws_scene *scene)
{
    const ws_city_params *params = &scene->city->params;
    ws_iso_buffer *iso = &scene->iso;
    ws_city_theme theme = ws_city_theme_of(scene->city);
    bool modern = params->tech_level >= WS_ASPHALT_TECH_LEVEL,
         barren = params->climate == WS_CLIMATE_BARREN, paved = params->tech_level > 3;
    ws_iso_ground ground = {.top = (int32_t)ws_floor((scene->lowest - WS_BANK_PX) * iso->zoom) - 2,
                            .grass = barren ? ws_hex_mix(theme.land, 0x584840, 60)
                                            : ws_ground_colour((ws_climate)params->climate),
                            .shallows =
                                barren ? theme.shallows : ws_hex_mix(theme.shallows, 0x40A0C8, 150),
                            .deeps = barren ? theme.deeps : ws_hex_mix(theme.deeps, 0x2868A8, 150),
                            .beaches = params->climate < WS_CLIMATE_COLD};
    int32_t rows = iso->height + (int32_t)(scene->highest * iso->zoom) - ground.top + 3;
    ws_arena_mark mark = ws_arena_save(arena);
    if (ws_canvas_make(arena, iso->width, rows, &ground.flat) != WS_OK)
        return false;
    ws_street_map map = {.raster = ground.flat,
                         .theme = theme,
                         .origin = scene->centre,
                         .point_px = iso->zoom,
                         .east = step_px(scene, (ws_vec2){1, 0}),
                         .south = step_px(scene, (ws_vec2){0, 1}),
                         .origin_px = {iso->origin.x, iso->origin.y - ground.top}};
    ground_image f = {.scene = scene, .map = map, .ground = ground};
    f.pavement = modern ? 0xC4C2BC : paved ? 0xC8BEA8 : 0xC4B488;
    f.road = params->tech_level >= WS_HOVER_TECH_LEVEL ? 0x687490
             : modern                                  ? 0x6C707C
             : paved                                   ? 0xA8A094
                                                       : 0xCCB484;
    f.yard = ws_hex_mix(f.pavement, ground.grass, params->climate >= WS_CLIMATE_COLD ? 150 : 40);
    if (params->climate == WS_CLIMATE_COLD)
        f.road = ws_hex_mix(f.road, ground.grass, modern ? 30 : 110);

    ws_draw_clear(&ground.flat, ws_rgba_hex(ground.grass));
    draw_plots(&f);
    for (int32_t i = 0; i < scene->city->brook_count; i++) {
        const ws_city_stream *brook = &scene->city->brooks[i];
        fill_strip(&f, brook->ends[0], brook->ends[1], ws_max(brook->width_m / 2, 0.8),
                   ground.shallows);
    }
    draw_roads(&f);
    bool displaced = displace(arena, &f, iso);
    ws_arena_release(arena, mark);
    return displaced;
}
