/* The city as an isometric picture, drawn from the same models as single buildings are. */
#include "render/city/scene.h"

#include "core/heap.h"
#include "gen/city/site.h"
#include "render/city/works.h"

#define GREATEST_RELIEF_PX 600.0
#define SPIRE_PX 150.0 /* The most that anything rises above a building's walls. */
#define FOOTING_PX 16.0F
#define HORIZON_SHARE 0.56 /* How far down the picture its centre is, to leave room for towers. */
#define WOOD_SPACING_M 7.5

static const ws_param view_params[] = {
    {WS_PARAM(ws_city_view, width, INT), .min = 64, .max = 4096, .initial = 1280,
     .description = "In pixels."},
    {WS_PARAM(ws_city_view, height, INT), .min = 64, .max = 4096, .initial = 800,
     .description = "In pixels."},
    {WS_PARAM(ws_city_view, x_m, REAL), .min = -20000, .max = 20000,
     .description = "The picture's centre, in metres east of the central square."},
    {WS_PARAM(ws_city_view, y_m, REAL), .min = -20000, .max = 20000,
     .description = "The picture's centre, in metres south of the central square."},
    {WS_PARAM(ws_city_view, shrink, INT), .min = 1, .max = 8, .initial = 1,
     .description =
         "1 is pixel art at the size of /building's sprites; more shows more of the city."},
    {WS_PARAM(ws_city_view, rotation, INT), .max = 3,
     .description = "Quarter turns. At 0 north is to the upper right."},
    {WS_PARAM(ws_city_view, night, BOOL), .description = "Draw it by night."},
};
const ws_schema ws_city_view_schema = {view_params, WS_COUNT(view_params)};

bool ws_scene_placing(const ws_scene *scene, ws_vec2 corner, ws_vec2 along, double floor,
                      double reach_m, double height_px, ws_iso_placement *out)
{
    const ws_iso_buffer *iso = &scene->iso;
    ws_vec2 place = ws_scene_place(scene, corner);
    *out = (ws_iso_placement){
        {(double)ws_floor(2 * place.x + 0.5) / 2, (double)ws_floor(2 * place.y + 0.5) / 2},
        ws_iso_turned(along, scene->rotation),
        (double)ws_floor(floor + 0.5)};
    /* Columns then start on whole pixels, and 2:1 edges step evenly. */
    out->corner.y += (double)(ws_floor(2 * (out->corner.x + out->corner.y)) & 1) / 2;
    ws_vec2 foot = ws_iso_point(iso, place, floor);
    double reach = 2.9 * reach_m * iso->zoom, height = height_px * iso->zoom;
    return foot.x + reach + height * WS_SHADOW_REACH > 0 && foot.x - reach < iso->width &&
           foot.y + reach / 2 + FOOTING_PX > 0 && foot.y - reach / 2 - height < iso->height;
}

/* The ground that shows between two rows of the buffer, at height 0. */
static ws_bounds ground_between(const ws_scene *scene, double top, double bottom, double left)
{
    const ws_vec2 corners[] = {ws_scene_unproject(scene, left, top),
                               ws_scene_unproject(scene, scene->iso.width, top),
                               ws_scene_unproject(scene, left, bottom),
                               ws_scene_unproject(scene, scene->iso.width, bottom)};
    return ws_polygon_bounds((ws_polygon){corners, 4});
}

static void measure_relief(ws_scene *scene)
{
    const ws_city_site *site = &scene->city->site;
    double margin = GREATEST_RELIEF_PX * scene->iso.zoom;
    ws_site_window w = ws_site_within(
        site, ws_bounds_expand(ground_between(scene, -margin, scene->iso.height + margin, 0),
                               2 * site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            double height =
                (site->elevation_m[row * site->side + column] - scene->datum_m) * WS_PX_PER_M;
            scene->lowest = ws_clamp(height, -GREATEST_RELIEF_PX / scene->iso.zoom, scene->lowest);
            scene->highest =
                ws_min(ws_max(height, scene->highest), GREATEST_RELIEF_PX / scene->iso.zoom);
        }
}

static bool place_lot(const ws_scene *scene, const ws_city_lot *lot, ws_iso_placement *out)
{
    const ws_building *b = &lot->building;
    double floor = (ws_city_lot_elevation(scene->city, lot) - scene->datum_m) * WS_PX_PER_M;
    return ws_scene_placing(scene, lot->corner, lot->along, floor, b->width_m + b->depth_m,
                            b->storeys * WS_STOREY_PX + SPIRE_PX, out);
}

/* From front to back, so that few hidden pixels are painted. */
static ws_status draw_buildings(ws_arena *arena, ws_scene *scene)
{
    const ws_city *city = scene->city;
    ws_heap nearest = ws_heap_make(arena, scene->roads.count);
    ws_iso_placement placement;
    for (int32_t n = 0; n < scene->roads.count; n++) {
        const ws_city_road *road = &city->roads[scene->roads.roads[n]];
        for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++)
            if (place_lot(scene, &city->lots[i], &placement))
                ws_heap_push(&nearest, -placement.corner.x - placement.corner.y, i);
    }
    ws_model model;
    while (nearest.count > 0) {
        const ws_city_lot *lot = &city->lots[ws_heap_pop(&nearest).item];
        place_lot(scene, lot, &placement);
        ws_model_build(&model, &lot->building, scene->iso.zoom >= 0.5, FOOTING_PX);
        ws_iso_model(&scene->iso, &model, &placement);
    }
    return ws_heap_status(&nearest);
}

static void draw_facilities(ws_scene *scene)
{
    ws_model model;
    for (int32_t i = 0; i < scene->city->facility_count; i++) {
        const ws_city_facility *facility = &scene->city->facilities[i];
        ws_iso_placement placement;
        if (!ws_scene_placing(scene, facility->corner, facility->along,
                              (facility->elevation_m - scene->datum_m) * WS_PX_PER_M,
                              facility->width_m + facility->depth_m, SPIRE_PX, &placement))
            continue;
        ws_facility_model(scene->city, facility, &model);
        ws_iso_model(&scene->iso, &model, &placement);
    }
}

static void draw_tree(void *context, const ws_city_tree *tree)
{
    ws_scene *scene = context;
    ws_iso_placement placement;
    if (ws_scene_placing(scene, tree->at, (ws_vec2){1, 0}, ws_scene_floor(scene, tree->at),
                         2 * tree->radius_m, 10 * tree->radius_m, &placement))
        ws_iso_tree(&scene->iso, (ws_climate)scene->city->params.climate, placement.corner,
                    placement.floor, tree->radius_m, tree->seed);
}

static bool set_up_scene(ws_arena *arena, const ws_city *city, const ws_city_view *view,
                         int32_t samples, ws_scene *scene)
{
    int32_t width = view->width * samples, height = view->height * samples;
    ws_vec2 centre = {view->x_m, view->y_m},
            origin = {floor(width / 2.0), floor(height * HORIZON_SHARE)};
    double zoom = (double)samples / view->shrink,
           tallest = city->tallest_storeys * WS_STOREY_PX + SPIRE_PX;
    *scene = (ws_scene){{width, height, origin, zoom},
                        city,
                        centre,
                        view->rotation,
                        ws_city_sample(&city->site, city->site.elevation_m, centre)};
    measure_relief(scene);
    scene->bounds =
        ground_between(scene, scene->lowest * zoom, height + (scene->highest + tallest) * zoom,
                       -tallest * zoom * WS_SHADOW_REACH);
    scene->roads = ws_city_roads_within(
        arena, city, ws_bounds_expand(scene->bounds, WS_LOT_REACH_M), WS_ROAD_STREET);
    return scene->roads.roads &&
           ws_iso_buffer_make(arena, width, height, origin, zoom,
                              ws_max(tallest + scene->highest, -3 * scene->lowest), view->night,
                              &scene->iso);
}

ws_status ws_city_draw_isometric(ws_arena *arena, const ws_city *city, const ws_city_view *view,
                                 ws_raster *out)
{
    if (!ws_params_valid(&ws_city_view_schema, view))
        return WS_ERR_PARAM;
    /* A shrunk picture is drawn at twice its size, and averaged. */
    int32_t samples = view->shrink > 1 ? 2 : 1;
    ws_raster picture;
    if (ws_raster_make(arena, view->width, view->height, WS_PIXEL_RGB8, &picture) != WS_OK)
        return WS_ERR_MEMORY;
    ws_arena_mark mark = ws_arena_save(arena);
    ws_scene scene;
    if (!set_up_scene(arena, city, view, samples, &scene) || !ws_scene_ground(arena, &scene) ||
        draw_buildings(arena, &scene) != WS_OK)
        return WS_ERR_MEMORY;

    draw_facilities(&scene);
    ws_scene_props(&scene);
    ws_city_town_trees(city, scene.bounds, scene.roads, draw_tree, &scene);
    ws_city_wood_trees(city, scene.bounds, WOOD_SPACING_M / sqrt(scene.iso.zoom), draw_tree,
                       &scene);
    if (view->night || (city->params.tech_level > 5 && view->shrink == 1))
        ws_scene_lamps(&scene, false);
    WS_KERNEL_PICK(ws_iso_shade)(&scene.iso);
    if (view->night)
        ws_scene_lamps(&scene, true);
    WS_KERNEL_PICK(ws_iso_resolve)(&scene.iso, samples, &picture);

    ws_arena_release(arena, mark);
    picture.texture = WS_TEXTURE_FLAT;
    *out = picture;
    return WS_OK;
}
