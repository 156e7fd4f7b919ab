/*
 * The city as a model in four parts: textured ground, road ribbons, walls and piers, and buildings.
 * Buildings are the bare solids of their sprites' models, and get simpler as the city grows so that
 * the largest still fits a request's memory. The map's (x, y) becomes (x, z), which mirrors it, so
 * corners come clockwise. With `detail`, detail.c first takes the works, the trees and the lots
 * nearest to a place, and puts them in a part of their own.
 */
#include "gen/building/parts.h"
#include "gen/city/site.h"
#include "render/city/models.h"
#include "render/city/street_map.h"
#include "render/city/works.h"

#define FOOTING_M 4.0
#define ROAD_LIFT_M 0.4
#define CLOSE_ROAD_LIFT_M 0.1
#define ROAD_PIECE_M 6.0

enum {
    /* Above this, all but landmarks and towers are one box each. */
    MAX_ROOFED_BUILDINGS = 14000,
    /* Above this, a box's faces share its eight corners, and so their colour and normals. */
    MAX_FLAT_SHADED_BUILDINGS = 70000,
    PALETTE_SIDE_LOG2 = 4,
    MAX_ROUND_SIDES = 12
};

typedef struct city_mesher {
    const ws_city *city;
    const bool *detailed; /* For each lot, whether detail.c has made it; or NULL. */
    ws_mesh_builder mesh;
    ws_mesh_palette palette;
} city_mesher;

/* A solid's base and top, in the world. */
typedef struct prism {
    ws_vec2 base[WS_SOLID_MOST_SIDES], top[WS_SOLID_MOST_SIDES];
    ws_vec3 low[WS_SOLID_MOST_SIDES], high[WS_SOLID_MOST_SIDES];
    int32_t count;
} prism;

static ws_vec3 raised(ws_vec2 place, double height_m)
{
    return (ws_vec3){place.x, height_m, place.y};
}

static void add_face(city_mesher *m, const ws_vec3 *corners, int32_t count, uint32_t colour)
{
    ws_mesh_face(&m->mesh, corners, count, ws_mesh_palette_uv(&m->palette, colour, 0));
}

/* frame gives the solid's place, as it does a lot's building. */
static void place_solid(const ws_solid *solid, const ws_city_lot *frame, double floor_m, prism *out)
{
    out->count = ws_solid_corners(solid, MAX_ROUND_SIDES, out->base, out->top);
    for (int32_t i = 0; i < out->count; i++) {
        out->low[i] =
            raised(ws_city_lot_point(frame, out->base[i]), floor_m + solid->low / WS_PX_PER_M);
        out->high[i] =
            raised(ws_city_lot_point(frame, out->top[i]), floor_m + solid->high / WS_PX_PER_M);
    }
}

static void add_solid(city_mesher *m, const ws_solid *solid, const ws_city_lot *frame,
                      double floor_m)
{
    prism p;
    place_solid(solid, frame, floor_m, &p);
    for (int32_t i = 0; i < p.count; i++) {
        int32_t next = (i + 1) % p.count;
        double run = ws_vec2_cross(ws_vec2_direction(p.base[i], p.base[next]),
                                   ws_vec2_sub(p.top[i], p.base[i]));
        add_face(m, (ws_vec3[]){p.low[i], p.low[next], p.high[next], p.high[i]}, 4,
                 fabs(run) < 0.01 || solid->leaning ? solid->wall.colour : solid->roof.colour);
    }
    add_face(m, p.high, p.count, solid->roof.colour);
}

/* Normals point outwards at the base, and mostly up at the top so that roofs are lit as roofs. */
static void add_welded_solid(city_mesher *m, const ws_solid *solid, const ws_city_lot *frame,
                             double floor_m)
{
    const double upward = 2;
    prism p;
    place_solid(solid, frame, floor_m, &p);
    ws_vec2 uv = ws_mesh_palette_uv(&m->palette, solid->wall.colour, 0);
    int32_t first = m->mesh.vertex_count;
    for (int32_t i = 0; i < p.count; i++) {
        int32_t next = (i + 1) % p.count, before = (i + p.count - 1) % p.count;
        ws_vec3 out = ws_vec3_unit(ws_vec3_add(ws_vec3_unit(ws_vec3_sub(p.low[i], p.low[before])),
                                               ws_vec3_unit(ws_vec3_sub(p.low[i], p.low[next]))));
        ws_mesh_vertex(&m->mesh, p.low[i], out, uv);
        ws_mesh_vertex(&m->mesh, p.high[i], ws_vec3_unit((ws_vec3){out.x, upward, out.z}), uv);
        ws_mesh_triangle(&m->mesh, first + 2 * i, first + 2 * next, first + 2 * next + 1);
        ws_mesh_triangle(&m->mesh, first + 2 * i, first + 2 * next + 1, first + 2 * i + 1);
        if (i >= 2)
            ws_mesh_triangle(&m->mesh, first + 1, first + 2 * i - 1, first + 2 * i + 1);
    }
}

static void add_buildings(city_mesher *m)
{
    const ws_city *city = m->city;
    const float footing = (float)(FOOTING_M * WS_PX_PER_M);
    ws_model model;
    for (int32_t i = 0; i < city->lot_count; i++) {
        if (m->detailed && m->detailed[i])
            continue;
        const ws_city_lot *lot = &city->lots[i];
        const ws_building *building = &lot->building;
        double floor_m = ws_city_lot_elevation(city, lot);
        model.count = 1;
        model.solids[0] =
            ws_solid_box((ws_rect){0, 0, building->width_m, building->depth_m}, -footing,
                         (float)(building->storeys * WS_STOREY_PX), ws_plain(building->wall_colour),
                         ws_plain(building->roof_colour));
        if (city->lot_count <= MAX_ROOFED_BUILDINGS || building->zone == WS_ZONE_CIVIC ||
            building->setbacks > 1)
            ws_model_build(&model, building, false, footing);
        for (int32_t k = 0; k < model.count; k++)
            if (city->lot_count <= MAX_FLAT_SHADED_BUILDINGS)
                add_solid(m, &model.solids[k], lot, floor_m);
            else
                add_welded_solid(m, &model.solids[k], lot, floor_m);
    }
}

static double ground_at(const ws_city *city, ws_vec2 place)
{
    return ws_city_sample(&city->site, city->site.elevation_m, place);
}

static void add_model(city_mesher *m, const ws_model *model, ws_vec2 place, ws_vec2 along,
                      double floor_m)
{
    for (int32_t i = 0; i < model->count; i++)
        add_solid(m, &model->solids[i], &(ws_city_lot){.corner = place, .along = along}, floor_m);
}

static void add_pier(city_mesher *m, const ws_vec2 ends[2])
{
    ws_city_lot frame = {.corner = ends[0], .along = ws_vec2_direction(ends[0], ends[1])};
    ws_rect plan = {0, -1.8F, (float)ws_vec2_distance(ends[0], ends[1]), 1.8F};
    ws_solid deck = ws_solid_taper(plan, plan, -24, 2, ws_plain(WS_WOOD));
    add_solid(m, &deck, &frame, ground_at(m->city, ws_vec2_lerp(ends[0], ends[1], 0.5)));
}

static void add_works(city_mesher *m)
{
    const ws_city *city = m->city;
    if (m->detailed)
        return;
    ws_wall_part part;
    for (int32_t i = 0; i < city->wall_count; i++)
        for (int32_t k = 0; ws_wall_part_at(city, &city->walls[i], k, false, &part); k++)
            add_model(m, &part.model, part.place, part.along, ground_at(city, part.place));
    for (int32_t i = 0; i < city->pier_count; i++)
        add_pier(m, city->piers[i].ends);
    ws_model model;
    for (int32_t i = 0; i < city->facility_count; i++) {
        const ws_city_facility *facility = &city->facilities[i];
        ws_facility_model(city, facility, &model);
        add_model(m, &model, facility->corner, facility->along, facility->elevation_m);
    }
}

/* A close road is two strips of short pieces that hug the ground, so that it can be walked on. */
static void add_road(city_mesher *m, ws_vec2 from, ws_vec2 to, ws_vec2 half, bool close,
                     uint32_t colour)
{
    int32_t strips = 1 + close,
            pieces = close ? (int32_t)(ws_vec2_distance(from, to) / ROAD_PIECE_M) + 1 : 1;
    for (int32_t i = 0; i < strips * pieces; i++) {
        int32_t piece = i / strips, strip = i % strips;
        ws_vec3 corners[4];
        for (int32_t k = 0; k < 4; k++) {
            ws_vec2 middle = ws_vec2_lerp(from, to, (double)(piece + (k == 1 || k == 2)) / pieces);
            ws_vec2 place = ws_vec2_offset(middle, half, 2.0 * (strip + (k >= 2)) / strips - 1);
            corners[k] =
                raised(place, close ? ws_city_mesh_height(m->city, place) + CLOSE_ROAD_LIFT_M
                                    : ground_at(m->city, place) + ROAD_LIFT_M);
        }
        add_face(m, corners, 4, colour);
    }
}

static void add_roads(city_mesher *m)
{
    const ws_city *city = m->city;
    uint32_t colour =
        city->params.tech_level >= WS_ASPHALT_TECH_LEVEL ? 0x787C88 : ws_city_theme_of(city).road;
    for (int32_t i = 0; i < city->road_count; i++) {
        const ws_city_road *road = &city->roads[i];
        ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
        ws_vec2 along =
            ws_vec2_scale(ws_vec2_direction(from, to), city->streets[road->street].width_m / 2);
        bool close = m->detailed && road->lot_count > 0 && m->detailed[road->first_lot];
        if (!m->detailed || !road->bridge)
            add_road(m, ws_vec2_offset(from, along, -0.3), ws_vec2_offset(to, along, 0.3),
                     ws_vec2_perp(along), close, colour);
    }
}

static void add_ground(city_mesher *m)
{
    const ws_city *city = m->city;
    const ws_city_site *site = &city->site;
    int32_t side = site->side, last = side - 1;
    ws_mesh_reserve(&m->mesh, side * side, 6 * last * last);
    for (int32_t row = 0; row < side; row++)
        for (int32_t column = 0; column < side; column++) {
            ws_vec2 place = ws_site_place(site, column, row),
                    rise = ws_site_gradient(site, site->elevation_m, place);
            /* The texture wraps sideways, so stop just short of its edges. */
            ws_vec2 uv = {ws_clamp((double)column / last, 0.001, 0.999), (double)row / last};
            ws_mesh_vertex(&m->mesh, raised(place, ground_at(city, place)),
                           ws_vec3_unit((ws_vec3){-rise.x, 1, -rise.y}), uv);
        }
    m->mesh.clockwise = false;
    ws_mesh_grid(&m->mesh, 0, side, side);
}

static ws_status paint_ground(ws_arena *arena, const ws_city *city, ws_raster *out)
{
    double half_m = city->site.half_m;
    ws_street_map map;
    ws_status status = ws_street_map_start(arena, city, (ws_vec2){-half_m, -half_m}, 2 * half_m,
                                           half_m > 1500 ? 2048 : 1024, 1, &map);
    if (status != WS_OK)
        return status;
    ws_street_map_plots(&map);
    ws_street_map_roads(&map);
    ws_canvas_finish(&map.raster);
    *out = map.raster;
    return WS_OK;
}

/* Leaves room after its parts for those of a scene, and for the ground as a collision mesh. */
static ws_status make_blocks(ws_arena *arena, const ws_city *city, const bool *detailed,
                             ws_mesh_part **parts_out, int32_t *count)
{
    static const struct {
        const char *name;
        void (*add)(city_mesher *);
    } makers[] = {{"ground", add_ground},
                  {"roads", add_roads},
                  {"walls and piers", add_works},
                  {"buildings", add_buildings}};
    city_mesher m = {
        .city = city, .detailed = detailed, .palette = {.side_log2 = PALETTE_SIDE_LOG2}};
    ws_mesh_part *parts = WS_NEW(arena, ws_mesh_part, WS_COUNT(makers) + WS_SCENE_PARTS + 1);
    ws_raster *ground = WS_NEW(arena, ws_raster, 1);
    if (!parts || !ground || paint_ground(arena, city, ground) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < WS_COUNT(makers); i++) {
        parts[i] = (ws_mesh_part){.name = makers[i].name, .smooth = i == 0, .roughness = 0.9F};
        m.mesh = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
        m.mesh.clockwise = true;
        makers[i].add(&m);
        if (ws_mesh_finish(&m.mesh, &parts[i]) != WS_OK)
            return WS_ERR_MEMORY;
    }
    const ws_raster *palette = ws_mesh_palette_texture(arena, &m.palette, 1, false);
    if (!palette)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < WS_COUNT(makers); i++)
        parts[i].colour = i == 0 ? ground : palette;
    *parts_out = parts;
    *count = WS_COUNT(makers);
    return WS_OK;
}

static const ws_param mesh_params[] = {
    {WS_PARAM(ws_city_mesh_params, detail, BOOL),
     .description = "Gives a GLB windows, doors, trees, lamps and bridges, most finely near "
                    "`focus_m`."},
    {WS_PARAM(ws_city_mesh_params, focus_m, INTS), .count = 2, .min = -20000, .max = 20000,
     .description = "With `detail`: metres east and south of the central square."},
    {WS_PARAM(ws_city_mesh_params, collision, BOOL),
     .description = "With `detail`: adds collision meshes for the ground and the detailed part."},
    {WS_PARAM(ws_city_mesh_params, night, BOOL),
     .description = "With `detail`: windows and lamps shine."},
};
const ws_schema ws_city_mesh_schema = {mesh_params, WS_COUNT(mesh_params)};

ws_status ws_city_mesh_with(ws_arena *arena, const ws_city *city, const ws_city_mesh_params *params,
                            ws_mesh *out)
{
    if (!ws_params_valid(&ws_city_mesh_schema, params))
        return WS_ERR_PARAM;
    ws_scene_mesh *scene = NULL;
    bool *detailed = NULL;
    if (params->detail) {
        scene = ws_scene_mesh_make(arena, params->collision, params->night);
        detailed = WS_ZEROED(arena, bool, city->lot_count);
        ws_vec2 focus = {params->focus_m[0], params->focus_m[1]};
        if (!scene || !detailed || ws_city_add_detail(arena, city, focus, scene, detailed) != WS_OK)
            return WS_ERR_MEMORY;
    }
    ws_mesh_part *parts;
    int32_t count;
    if (make_blocks(arena, city, detailed, &parts, &count) != WS_OK ||
        (scene && ws_scene_mesh_finish(scene, "detail", parts + count, &count) != WS_OK))
        return WS_ERR_MEMORY;
    if (scene && params->collision)
        parts[count++] = (ws_mesh_part){.name = "ground-colonly",
                                        .vertex_count = parts[0].vertex_count,
                                        .index_count = parts[0].index_count,
                                        .positions = parts[0].positions,
                                        .indices = parts[0].indices,
                                        .invisible = true};
    *out = (ws_mesh){.name = city->params.name, .parts = parts, .part_count = count};
    return WS_OK;
}

ws_status ws_city_mesh(ws_arena *arena, const ws_city *city, ws_mesh *out)
{
    return ws_city_mesh_with(arena, city, &(ws_city_mesh_params){.detail = false}, out);
}
