#include "gen/settlement/region.h"

#include "gen/settlement/landmarks.h"

#include "gen/city/import.h"
#include "gen/city/site.h"

#define PIECE_SAMPLES 24.0 /* A straight piece of road may be this many samples long. */
#define ROAD_SAMPLE_M 30.0 /* The detail of the ground that a road's bed follows. */
#define UNSEEN_BANKS_M 4.0 /* At a coarser spacing, a picture cannot show the banks of pads. */
#define WIDEST_TOWN_M 15000.0
#define ROAD_MARGIN_M 300.0
#define VERGE_M 4.0F /* Nothing wild grows this near to a pad. */
#define UNGRADED_BUILDINGS_M                                                                       \
    12.0                  /* At a coarser spacing, single buildings are too small to level. */
#define LOWEST_ROAD_M 1.0 /* Above the sea. */

typedef struct gatherer {
    ws_arena *arena;
    ws_settled_region *region;
    ws_town_source source;
    ws_buffer sites;
} gatherer;

/* spec is NULL for a place with no people. */
static ws_status add_site(gatherer *g, const ws_surface_place *place, const ws_town_spec *spec)
{
    const ws_planet *planet = g->region->planet;
    const ws_region_query *query = &g->region->query;
    bool listed = place->id < WS_FIRST_PLACE_ID;
    ws_region_site site = {*place, ws_flat_map_at(planet, place->latitude, place->longitude, 1)};
    double gap_m =
        ws_sphere_chord(site.map.origin, query->disc.centre) * ws_planet_radius_m(planet) -
        query->disc.radius_m - 2 * query->spacing_m;
    if (gap_m > WIDEST_TOWN_M ||
        gap_m > (spec ? 1.2 * ws_town_site(planet, &spec->city).half_m : 100))
        return WS_OK;
    ws_status status = WS_OK;
    if (spec)
        site.radius_m = ws_town_radius_m(planet, &spec->city);
    if (spec && query->spacing_m < (listed ? WS_TOWNS_GROWN_M : WS_VILLAGES_GROWN_M))
        status = g->source.get(g->source.context, spec, &site.town);

    ws_buffer_write(&g->sites, &site, sizeof site);
    return status;
}

static ws_status gather_sites(gatherer *g, const ws_road_network *network, ws_place_list list)
{
    ws_settled_region *region = g->region;
    const ws_planet *planet = region->planet;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < planet->settlement_count && status == WS_OK; i++) {
        const ws_settlement *town = &planet->settlements[i];
        ws_surface_place place = {.id = i,
                                  .population = town->city.population,
                                  .seed = town->city.seed,
                                  .latitude = town->latitude,
                                  .longitude = town->longitude,
                                  .biome = town->biome};
        status = add_site(g, &place, &network->towns[i]);
    }
    for (int32_t i = 0; i < list.count && status == WS_OK; i++) {
        ws_town_spec spec = ws_place_town(planet, &list.places[i]);
        status = add_site(g, &list.places[i], spec.city.population > 0 ? &spec : NULL);
    }
    region->sites = (void *)g->sites.data;
    region->site_count = (int32_t)(g->sites.size / sizeof *region->sites);
    return status == WS_OK ? ws_buffer_status(&g->sites) : status;
}

/* The part of a run from just before it nears a disc until just after it leaves, to save samples.
 */
static ws_road_run trimmed(const ws_planet *planet, ws_road_run run, ws_ground_disc near,
                           double detail_m)
{
    const int32_t spare = 3; /* A bed's height draws on two points to each side. */
    double reach =
        (near.radius_m + (detail_m < WS_ROAD_FINEST_M ? 0 : detail_m)) / ws_planet_radius_m(planet);
    int32_t first = run.count, last = -1;
    for (int32_t i = 0; i < run.count; i++)
        if (ws_sphere_chord(run.points[i], near.centre) < reach) {
            first = ws_mini(first, ws_maxi(i - spare, 0));
            last = ws_mini(i + spare, run.count - 1);
        }
    return (ws_road_run){run.points + first, ws_maxi(last - first + 1, 0)};
}

static ws_status add_roads(ws_arena *arena, const ws_settled_region *region,
                           const ws_road_network *network, bool lanes, ws_buffer *out)
{
    const ws_region_query *query = &region->query;
    ws_ground_disc near = {query->disc.centre, query->disc.radius_m + ROAD_MARGIN_M};
    double detail_m = PIECE_SAMPLES * query->spacing_m,
           spacing_m = detail_m < WS_ROAD_FINEST_M ? ROAD_SAMPLE_M : query->spacing_m;
    double width_m = (region->planet->traits.tech_level > 5 ? 12 : 8) * (lanes ? 0.7 : 1);
    ws_buffer list = ws_buffer_make(arena);
    if (ws_road_network_trace(arena, region->planet, network, &near, detail_m, &list) != WS_OK)
        return WS_ERR_MEMORY;
    const ws_road_run *runs = (const void *)list.data;
    int32_t count = (int32_t)(list.size / sizeof *runs);
    for (int32_t i = 0; i < count; i++) {
        ws_road_run run = trimmed(region->planet, runs[i], near, detail_m);
        if (run.count == 0)
            continue;
        /* A far picture shows neither a lane's bed nor its bridges, so it takes the ground as
         * level. */
        bool unseen = lanes && query->only_drawn && query->spacing_m > UNSEEN_BANKS_M;
        ws_ground_sample *ground = WS_ZEROED(arena, ws_ground_sample, run.count);
        if (!ground || (!unseen && ws_ground_at_points(arena, region->planet, run.points, run.count,
                                                       spacing_m, ground) != WS_OK))
            return WS_ERR_MEMORY;
        ws_region_road road = {run, ground, width_m, lanes};
        ws_buffer_write(out, &road, sizeof road);
    }
    return ws_buffer_status(out);
}

static ws_status gather_roads(ws_arena *arena, const ws_road_network *network,
                              const ws_road_network *lanes, ws_settled_region *region)
{
    ws_buffer roads = ws_buffer_make(arena);
    ws_buffer_reserve(&roads, sizeof(ws_region_road)); /* So that an empty list has an address. */
    ws_status status = add_roads(arena, region, lanes, true, &roads);
    if (status == WS_OK && region->query.spacing_m < WS_ROADS_SHOW_M)
        status = add_roads(arena, region, network, false, &roads);
    region->roads = (void *)roads.data;
    region->road_count = (int32_t)(roads.size / sizeof *region->roads);
    return status;
}

/* The height of a road at one of its points: a weighted mean of the ground along it. */
static double bed_height(const ws_region_road *road, int32_t point)
{
    static const double weights[] = {1, 2, 3, 2, 1};
    double sum = 0;
    for (int32_t k = 0; k < WS_COUNT(weights); k++)
        sum += weights[k] * road->ground[ws_clampi(point + k - 2, 0, road->run.count - 1)].water_m;
    return sum / 9 + LOWEST_ROAD_M;
}

/* The piece that ends at a point. Only where it lies on the map depends on the region. */
static ws_pad road_bed(const ws_settled_region *region, const ws_region_road *road, int32_t point,
                       ws_pad_axes *axes)
{
    const ws_vec3 *ends = &road->run.points[point - 1];
    double radius_m = ws_planet_radius_m(region->planet);
    ws_vec3 middle = ws_vec3_unit(ws_vec3_add(ends[0], ends[1])),
            across = ws_vec3_unit(ws_vec3_cross(ws_vec3_sub(ends[1], ends[0]), middle));
    *axes = (ws_pad_axes){ws_vec3_scale(ws_vec3_cross(middle, across), radius_m),
                          ws_vec3_scale(across, radius_m)};
    ws_vec2 from = ws_flat_map_place(&region->map, ends[0]),
            to = ws_flat_map_place(&region->map, ends[1]);
    return ws_pad_of_road(from, to, ws_sphere_chord(ends[0], ends[1]) * radius_m,
                          bed_height(road, point - 1), bed_height(road, point), road->width_m);
}

static ws_status lay_road_beds(ws_arena *arena, ws_settled_region *region)
{
    ws_buffer pads = ws_buffer_make(arena), all_axes = ws_buffer_make(arena);
    double half_m = region->query.disc.radius_m + ROAD_MARGIN_M,
           reach = half_m / ws_planet_radius_m(region->planet);
    for (const ws_region_road *road = region->roads; road < region->roads + region->road_count;
         road++)
        for (int32_t i = 1; i < road->run.count; i++) {
            if (ws_sphere_chord(road->run.points[i - 1], region->query.disc.centre) > reach ||
                ws_sphere_chord(road->run.points[i - 1], road->run.points[i]) == 0 ||
                ws_road_piece_is_bridge(road, i))
                continue;
            ws_pad_axes axes;
            ws_pad pad = road_bed(region, road, i, &axes);
            ws_buffer_write(&pads, &pad, sizeof pad);
            ws_buffer_write(&all_axes, &axes, sizeof axes);
        }
    if (pads.failed || all_axes.failed)
        return WS_ERR_MEMORY;
    if (pads.size == 0)
        return WS_OK;
    ws_status status =
        ws_earthworks_index(arena, (const void *)pads.data, (int32_t)(pads.size / sizeof(ws_pad)),
                            half_m, &region->road_beds);
    region->road_beds.axes = (const void *)all_axes.data;
    return status;
}

static ws_status find_locality(const gatherer *g, const ws_road_network *network, ws_locality *out)
{
    const ws_planet *planet = g->region->planet;
    const ws_region_query *query = &g->region->query;
    ws_ground_disc near = {query->disc.centre, query->disc.radius_m + ROAD_MARGIN_M}, shared;
    bool lanes = query->spacing_m < WS_LANES_SHOW_M;
    uint64_t key;
    *out = (ws_locality){0};
    if (query->spacing_m >= WS_PLACES_SHOW_M)
        return WS_OK;
    return lanes && g->source.get_locality && ws_locality_shared_disc(planet, near, &shared, &key)
               ? g->source.get_locality(g->source.context, shared, key, out)
               : ws_locality_find(g->arena, planet, network, near, lanes, out);
}

ws_status ws_region_gather(ws_arena *arena, const ws_planet *planet, const ws_road_network *network,
                           const ws_region_query *query, ws_town_source source,
                           ws_settled_region *out)
{
    ws_vec2 centre = ws_sphere_degrees(query->disc.centre);
    *out = (ws_settled_region){
        .planet = planet, .query = *query, .map = ws_flat_map_at(planet, centre.y, centre.x, 1)};
    gatherer g = {arena, out, source, ws_buffer_make(arena)};
    ws_locality locality;
    ws_status status = find_locality(&g, network, &locality);
    if (status == WS_OK)
        status = gather_sites(&g, network, locality.places);
    if (status == WS_OK)
        status = gather_roads(arena, network, &locality.lanes, out);
    bool unseen = query->only_drawn && query->spacing_m > UNSEEN_BANKS_M;
    return status == WS_OK && query->graded && !unseen &&
                   PIECE_SAMPLES * query->spacing_m < WS_ROAD_FINEST_M
               ? lay_road_beds(arena, out)
               : status;
}

static void apply_pad(ws_pad_hit hit, const ws_ground_span *span, int32_t i)
{
    if (hit.distance_m < 1)
        span->wet[i] = 0;
    if (hit.distance_m < VERGE_M)
        span->cleared[i] = 1;
    if (span->wet[i] <= 0)
        span->elevation_m[i] += (hit.elevation_m - span->elevation_m[i]) * hit.weight;
}

/* Both of a town's masks at a place on its site, which is given in cells. */
static inline ws_land_mask mask_at(const ws_town *town, float x, float y)
{
    int32_t column = (int32_t)x, row = (int32_t)y;
    const ws_land_mask *top = town->masks + row * town->city.site.side + column,
                       *bottom = top + town->city.site.side;
    float right = x - (float)column, down = y - (float)row;
    float a = (1 - right) * (1 - down), b = right * (1 - down), c = (1 - right) * down,
          d = right * down;
    return (ws_land_mask){a * top[0].developed + b * top[1].developed + c * bottom[0].developed +
                              d * bottom[1].developed,
                          a * top[0].cleared + b * top[1].cleared + c * bottom[0].cleared +
                              d * bottom[1].cleared};
}

static void grade_sample(const ws_town *town, ws_vec2 at, float developed, bool rough,
                         const ws_ground_span *span, int32_t i)
{
    const ws_city_site *site = &town->city.site;
    if (span->wet[i] > 0 && ws_vec2_length(at) < WS_DRY_CENTRE_M + site->cell_m / 2 &&
        ws_city_sample(site, site->shore_m, at) > 0) {
        span->wet[i] = 0;
        developed = 1;
    }
    if (developed > 0 && span->wet[i] <= 0) {
        double graded = rough ? ws_site_bilinear(site, site->elevation_m, at)
                              : ws_city_sample(site, site->elevation_m, at);
        span->elevation_m[i] +=
            ((float)graded - span->elevation_m[i]) * developed * developed * (3 - 2 * developed);
    }
    bool hidden =
        rough && span->wet[i] <= 0 && (developed > 0.5F || span->spacing_m > UNSEEN_BANKS_M);
    if (span->spacing_m < UNGRADED_BUILDINGS_M && !hidden)
        apply_pad(ws_earthworks_at(&town->earthworks, at), span, i);
}

static void grade_town(const ws_town *town, const ws_region_query *query,
                       const ws_ground_span *span)
{
    const ws_city_site *site = &town->city.site;
    const ws_flat_map map = town->map;
    const double edge_m = site->half_m - 0.01 * site->cell_m;
    double reach = 1.5 * edge_m / town->city.setting.planet_radius_m,
           least_cosine = 1 - reach * reach / 2;
    for (int32_t i = 0; i < span->count; i++) {
        if (ws_vec3_dot(span->points[i], map.origin) < least_cosine)
            continue;
        ws_vec2 at = ws_flat_map_place(&map, span->points[i]);
        if (ws_max(fabs(at.x), fabs(at.y)) > edge_m)
            continue;
        ws_land_mask mask = mask_at(town, (float)((at.x + site->half_m) * site->cells_per_m),
                                    (float)((at.y + site->half_m) * site->cells_per_m));
        span->cleared[i] = ws_maxf(span->cleared[i], ws_clampf(2 * mask.cleared - 0.4F, 0, 1));
        if (query->graded)
            grade_sample(town, at, mask.developed, query->only_drawn, span, i);
    }
}

void ws_region_grade(void *context, const ws_ground_span *span)
{
    const ws_settled_region *region = context;
    for (int32_t i = 0; region->road_beds.pads && i < span->count; i++)
        apply_pad(ws_earthworks_at_point(&region->road_beds,
                                         ws_flat_map_place(&region->map, span->points[i]),
                                         span->points[i]),
                  span, i);
    for (int32_t n = 0; n < region->site_count; n++) {
        const ws_region_site *site = &region->sites[n];
        if (site->town)
            grade_town(site->town, &region->query, span);
        for (int32_t i = 0;
             ws_place_is_landmark(&site->place) && region->query.graded && i < span->count; i++)
            if (ws_sphere_chord(span->points[i], site->map.origin) *
                    ws_planet_radius_m(region->planet) <
                WS_LANDMARK_CLEARING_M)
                span->cleared[i] = 1;
    }
}
