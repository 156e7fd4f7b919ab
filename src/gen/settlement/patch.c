#include "gen/settlement/patch.h"

#include <stdio.h>

#include "gen/city/facility.h"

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
                          bool whole, ws_patch_ground *out)
{
    ws_flat_grid grid = ws_patch_cells(planet, patch, patch->samples - 1);
    grid.x--;
    grid.y--;
    grid.width = grid.height = patch->samples + 2;
    int32_t count = grid.width * grid.height, first = grid.width + 1;
    float *elevation_m = WS_NEW(arena, float, count), *water_m = WS_NEW(arena, float, count);
    ws_ground_sample *samples = whole ? WS_NEW(arena, ws_ground_sample, count) : NULL;
    if (!elevation_m || !water_m || (whole && !samples))
        return WS_ERR_MEMORY;
    *out = (ws_patch_ground){.params = *patch,
                             .map = map_of(planet, patch, 1),
                             .elevation_m = elevation_m + first,
                             .water_m = water_m + first,
                             .first = whole ? samples + first : NULL,
                             .stride = grid.width};
    if (!whole)
        return ws_ground_heights(arena, planet, &grid, elevation_m, water_m);
    ws_status status = ws_ground_on_grid(arena, planet, &grid, samples);
    for (int32_t i = 0; status == WS_OK && i < count; i++) {
        elevation_m[i] = samples[i].elevation_m;
        water_m[i] = samples[i].water_m;
    }
    return status;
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
    const ws_settled_region *region;
    ws_flat_map map;
    ws_buffer objects;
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

/* Lays an object's x axis from one place to another, and makes it that long. */
static void lay_between(ws_patch_object *object, ws_vec2 from, ws_vec2 to, double width_m)
{
    double degrees = ws_atan2(to.y - from.y, to.x - from.x) / WS_RADIANS_PER_DEGREE;
    object->rotation_degrees = degrees < 0 ? degrees + 360 : degrees;
    object->length_m = ws_vec2_distance(from, to);
    object->width_m = width_m;
}

/* Returns the first word of its id, or NULL if it is not of a kind that is listed. */
static const char *describe(const listing *list, const ws_structure *structure,
                            ws_patch_object *object)
{
    const ws_town *town = structure->town;
    const ws_city *city = &town->city;
    const char *group = NULL;
    ws_vec2 from, to;
    double width_m;
    if (structure->kind == WS_STRUCTURE_LOT) {
        const ws_city_lot *lot = &city->lots[structure->index];
        from = lot->corner;
        to = ws_vec2_offset(from, lot->along, lot->building.width_m);
        width_m = lot->building.depth_m;
        object->kind = "building";
        object->building = &lot->building;
        object->origin = from_town(list, town, from);
        object->elevation_m = ws_city_lot_elevation(city, lot);
        object->height_m = lot->building.height_m;
    } else if (structure->kind == WS_STRUCTURE_FACILITY) {
        const ws_city_facility *works = &city->facilities[structure->index];
        from = works->corner;
        to = ws_facility_point(works, (ws_vec2){works->width_m, 0});
        width_m = works->depth_m;
        group = "facility";
        object->kind = ws_facility_kind_names[works->kind];
        object->elevation_m = works->elevation_m;
    } else if (structure->kind == WS_STRUCTURE_BRIDGE) {
        const ws_city_road *road = &city->roads[structure->index];
        from = city->nodes[road->from];
        to = city->nodes[road->to];
        width_m = city->streets[road->street].width_m;
        object->kind = "bridge";
        object->elevation_m = (ws_town_elevation_m(town, from) + ws_town_elevation_m(town, to)) / 2;
    } else if (structure->kind == WS_STRUCTURE_WALL || structure->kind == WS_STRUCTURE_PIER) {
        bool wall = structure->kind == WS_STRUCTURE_WALL;
        const ws_city_span *span = &(wall ? city->walls : city->piers)[structure->index];
        from = span->ends[0];
        to = span->ends[1];
        width_m = wall ? WS_WALL_WIDTH_M : WS_PIER_WIDTH_M;
        object->kind = wall ? "wall" : "pier";
        object->elevation_m = wall ? structure->elevation_m : ws_town_elevation_m(town, from);
        object->height_m = wall ? WS_WALL_HEIGHT_M : 0;
    } else {
        return NULL;
    }
    lay_between(object, from_town(list, town, from), from_town(list, town, to), width_m);
    return group ? group : object->kind;
}

/* A bridge between towns has no number, so its id is its place. */
static void describe_road_bridge(const listing *list, const ws_structure *structure,
                                 ws_patch_object *object)
{
    const double steps_per_degree = 1e6;
    const ws_vec3 *ends = &structure->road->run.points[structure->index - 1];
    ws_vec2 degrees = ws_sphere_degrees(structure->middle);
    object->kind = "bridge";
    object->elevation_m = structure->elevation_m;
    lay_between(object, ws_flat_map_place(&list->map, ends[0]),
                ws_flat_map_place(&list->map, ends[1]), structure->road->width_m);
    (void)snprintf(object->id, sizeof object->id, "road_bridge-%d-%d",
                   (int)((degrees.y + 90) * steps_per_degree),
                   (int)((degrees.x + 180) * steps_per_degree));
}

/* Roads that share a leg each have its bridges. */
static bool is_listed(const listing *list, const char *id)
{
    const ws_patch_object *objects = (const void *)list->objects.data;
    for (size_t i = 0; i < list->objects.size / sizeof *objects; i++)
        if (strcmp(objects[i].id, id) == 0)
            return true;
    return false;
}

static int32_t id_of_town(const ws_settled_region *region, const ws_town *town)
{
    const ws_region_site *site = region->sites;
    while (site->town != town)
        site++;
    return site->place.id;
}

static void list_structure(void *context, const ws_structure *structure)
{
    listing *list = context;
    if (!is_within(list, structure->middle))
        return;
    ws_patch_object object = {.place = ws_flat_map_place(&list->map, structure->middle),
                              .town = -1};
    if (structure->kind == WS_STRUCTURE_ROAD_BRIDGE) {
        describe_road_bridge(list, structure, &object);
        if (is_listed(list, object.id))
            return;
    } else {
        const char *group = structure->town ? describe(list, structure, &object) : NULL;
        if (!group)
            return;
        object.town = id_of_town(list->region, structure->town);
        (void)snprintf(object.id, sizeof object.id, "%s-%d-%d", group, (int)object.town,
                       (int)structure->index);
    }
    ws_buffer_write(&list->objects, &object, sizeof object);
}

ws_status ws_patch_objects(ws_arena *arena, const ws_planet *planet,
                           const ws_settled_region *region, const ws_patch_params *patch,
                           uint32_t groups, ws_patch_object **objects, int32_t *count)
{
    listing list = {patch, region, map_of(planet, patch, 1), ws_buffer_make(arena)};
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
    if (status == WS_OK && region)
        status = ws_region_structures(arena, region, false, list_structure, &list);
    if (status != WS_OK)
        return status;
    ws_buffer_reserve(&list.objects, (size_t)item_count * sizeof(ws_patch_object));
    for (int32_t i = 0; i < item_count; i++) {
        const ws_scenery_item *item = &items[i];
        ws_patch_object object = {.kind = ws_scenery_kinds[item->kind],
                                  .place = ws_flat_map_place(&list.map, item->point),
                                  .elevation_m = item->elevation_m,
                                  .height_m = item->height_m,
                                  .rotation_degrees = 360.0 * item->turn,
                                  .item = item,
                                  .town = -1};
        (void)snprintf(object.id, sizeof object.id, "%s-%d-%d", ws_scenery_groups[item->group],
                       (int)item->ring, (int)item->cell);
        ws_buffer_write(&list.objects, &object, sizeof object);
    }
    *objects = (void *)list.objects.data;
    *count = (int32_t)(list.objects.size / sizeof **objects);
    return ws_buffer_status(&list.objects);
}
