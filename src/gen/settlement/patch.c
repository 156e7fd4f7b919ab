#include "gen/settlement/patch.h"

#include <stdio.h>

#include "core/geometry/plane.h"

static const double GRADED_SPACING_M = 20; /* Coarser samples cannot show a road's bed. */

static ws_flat_map map_of(const ws_planet *planet, const ws_patch_params *patch, double unit_m)
{
    return ws_flat_map_at(planet, patch->latitude, patch->longitude, unit_m);
}

ws_flat_grid ws_patch_cells(const ws_planet *planet, const ws_patch_params *patch, int32_t cells)
{
    return (ws_flat_grid){map_of(planet, patch, (double)patch->size_m / cells), patch->x * cells,
                          patch->y * cells, cells, cells};
}

static ws_ground_disc disc_of(const ws_planet *planet, const ws_patch_params *patch,
                              double margin_m)
{
    ws_flat_map map = map_of(planet, patch, patch->size_m);
    return (ws_ground_disc){ws_flat_map_point(&map, (ws_vec2){patch->x + 0.5, patch->y + 0.5}),
                            0.71 * patch->size_m + margin_m};
}

ws_region_query ws_patch_region(const ws_planet *planet, const ws_patch_params *patch,
                                double spacing_m, bool drawn)
{
    return (ws_region_query){
        .disc = disc_of(planet, patch, 3 * spacing_m + (drawn ? WS_TALLEST_SCENERY_M : 0)),
        .spacing_m = spacing_m,
        .graded = spacing_m < GRADED_SPACING_M,
        .drawn = drawn,
    };
}

ws_status ws_patch_sample(ws_arena *arena, const ws_planet *planet, const ws_patch_params *patch,
                          ws_patch_ground *out)
{
    ws_flat_grid grid = ws_patch_cells(planet, patch, patch->samples - 1);
    grid.x--;
    grid.y--;
    grid.width = grid.height = patch->samples + 2;
    ws_ground_sample *samples = WS_NEW(arena, ws_ground_sample, grid.width * grid.height);
    if (!samples)
        return WS_ERR_MEMORY;
    *out =
        (ws_patch_ground){*patch, map_of(planet, patch, 1), samples + grid.width + 1, grid.width};
    return ws_ground_on_grid(arena, planet, &grid, samples);
}

bool ws_patch_holds(const ws_patch_params *patch, const ws_flat_map *map, ws_vec3 point,
                    ws_vec2 *place)
{
    ws_vec2 at = ws_flat_map_place(map, point), corner = ws_patch_corner(patch);
    *place = ws_vec2_sub(at, corner);
    return at.x >= corner.x && at.x < corner.x + patch->size_m && at.y >= corner.y &&
           at.y < corner.y + patch->size_m;
}

typedef struct listing {
    const ws_patch_params *patch;
    ws_flat_map map;
    ws_patch_object *objects; /* NULL while they are counted. */
    int32_t count;
} listing;

static bool is_within(const void *context, ws_vec3 point)
{
    const listing *list = context;
    ws_vec2 place;
    return ws_patch_holds(list->patch, &list->map, point, &place);
}

static ws_vec2 from_town(const listing *list, const ws_town *town, ws_vec2 place)
{
    return ws_flat_map_place(&list->map, ws_flat_map_point(&town->map, place));
}

static void list_buildings(listing *list, const ws_settled_region *region,
                           const ws_region_site *site)
{
    const ws_city *city = &site->town->city;
    ws_vec2 centre = ws_flat_map_place(&site->town->map, region->query.disc.centre);
    for (int32_t i = 0; i < city->lot_count; i++) {
        const ws_city_lot *lot = &city->lots[i];
        ws_vec2 middle = ws_city_lot_point(
            lot, (ws_vec2){lot->building.width_m / 2.0, lot->building.depth_m / 2.0});
        if (ws_max(fabs(middle.x - centre.x), fabs(middle.y - centre.y)) > list->patch->size_m ||
            !is_within(list, ws_flat_map_point(&site->town->map, middle)))
            continue;
        if (!list->objects) {
            list->count++;
            continue;
        }
        ws_vec2 origin = from_town(list, site->town, lot->corner);
        ws_vec2 along =
            ws_vec2_sub(from_town(list, site->town, ws_vec2_add(lot->corner, lot->along)), origin);
        double degrees = ws_atan2(along.y, along.x) / WS_RADIANS_PER_DEGREE;
        ws_patch_object *object = &list->objects[list->count++];
        *object = (ws_patch_object){
            .kind = "building",
            .place = from_town(list, site->town, middle),
            .elevation_m = ws_city_lot_elevation(city, lot),
            .height_m = lot->building.height_m,
            .rotation_degrees = degrees < 0 ? degrees + 360 : degrees,
            .building = &lot->building,
            .origin = origin,
            .town = site->place.id,
        };
        (void)snprintf(object->id, sizeof object->id, "building-%d-%d", (int)site->place.id,
                       (int)i);
    }
}

static void list_towns(listing *list, const ws_settled_region *region)
{
    for (int32_t i = 0; region && i < region->site_count; i++)
        if (region->sites[i].town)
            list_buildings(list, region, &region->sites[i]);
}

ws_status ws_patch_objects(ws_arena *arena, const ws_planet *planet,
                           const ws_settled_region *region, const ws_patch_params *patch,
                           uint32_t groups, ws_patch_object **objects, int32_t *count)
{
    listing list = {patch, map_of(planet, patch, 1)};
    ws_ground_disc disc = disc_of(planet, patch, 1);
    ws_scenery_query query = {.centre = disc.centre,
                              .radius_m = disc.radius_m,
                              .groups = groups,
                              .share = 1,
                              .wanted = is_within,
                              .context = &list};
    ws_scenery_item *items;
    int32_t item_count;
    ws_status status = ws_ground_scenery(arena, planet, &query, &items, &item_count);
    if (status != WS_OK)
        return status;
    list_towns(&list, region);
    list.objects = WS_NEW(arena, ws_patch_object, list.count + item_count);
    if (!list.objects)
        return WS_ERR_MEMORY;
    list.count = 0;
    list_towns(&list, region);
    for (int32_t i = 0; i < item_count; i++) {
        const ws_scenery_item *item = &items[i];
        ws_patch_object *object = &list.objects[list.count++];
        *object = (ws_patch_object){
            .kind = ws_scenery_kinds[item->kind],
            .place = ws_flat_map_place(&list.map, item->point),
            .elevation_m = item->elevation_m,
            .height_m = item->height_m,
            .rotation_degrees = 360.0 * item->turn,
            .item = item,
        };
        (void)snprintf(object->id, sizeof object->id, "%s-%d-%d", ws_scenery_groups[item->group],
                       (int)item->ring, (int)item->cell);
    }
    *objects = list.objects;
    *count = list.count;
    return WS_OK;
}
