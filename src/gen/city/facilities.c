/*
 * What a town on a planet has besides buildings: a landing field, and works that show its economy.
 * Each is a level rectangle beside a highway, just outside the streets. They are placed before the
 * lots, which then keep clear of them.
 */
#include "core/heap.h"
#include "gen/city/facility.h"
#include "gen/city/stages.h"

const char *const ws_facility_kind_names[] = {"landing_field", "mine",       "tank_farm",
                                              "solar_array",   "greenhouse", NULL};

#define SMALLEST_M 36.0
#define STEEPEST_FIRST 0.07 /* Each later attempt is smaller, and allows a steeper site. */

enum {
    ATTEMPTS = 4,
    LANDING_FIELD_ATTEMPTS = 6, /* It may be the only way in, so it is cut into a mountainside. */
    MAX_OF_A_KIND = 6
};

static int32_t wanted_count(const ws_draft *draft, ws_facility_kind kind)
{
    const ws_city *city = &draft->city;
    ws_tags tags = city->params.tags;
    bool sealed = city->setting.sealed, machines = city->params.tech_level > 5;
    int32_t several = ws_mini(1 + (int32_t)(draft->radius_m / 500), MAX_OF_A_KIND);
    switch (kind) {
    case WS_FACILITY_LANDING_FIELD:
        return draft->import->landing_field;
    case WS_FACILITY_MINE:
        return tags & WS_TAG(MINING) ? (several + 1) / 2 : 0;
    case WS_FACILITY_TANK_FARM:
        return machines && tags & WS_TAG(INDUSTRIAL) ? several : sealed;
    case WS_FACILITY_SOLAR_ARRAY:
        return sealed ? several + 1 : machines && tags & WS_TAG(HIGH_TECH) ? several : 0;
    default:
        return sealed || (machines && tags & WS_TAG(AGRICULTURAL)) ? several + sealed : 0;
    }
}

static bool ground_suits(const ws_draft *draft, const ws_city_facility *f, double steepest)
{
    const ws_city_site *site = &draft->city.site;
    double low = WS_SITE_FAR_M, high = -WS_SITE_FAR_M;
    for (int32_t i = 0; i < 9; i++) {
        int32_t across = i % 3, back = i / 3;
        ws_vec2 at =
            ws_facility_point(f, (ws_vec2){f->width_m * across / 2.0, f->depth_m * back / 2.0});
        double height = ws_site_bilinear(site, site->elevation_m, at);
        if (ws_draft_shore(draft, at) < 10 || ws_vec2_length(at) > WS_GATE_SHARE * site->half_m)
            return false;
        low = ws_min(low, height);
        high = ws_max(high, height);
    }
    return high - low < steepest * f->width_m;
}

static void level_ground(const ws_city_site *site, ws_polygon outline, float elevation_m)
{
    ws_site_window w =
        ws_site_within(site, ws_bounds_expand(ws_polygon_bounds(outline), site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            ws_vec2 at = ws_site_place(site, column, row);
            if (site->shore_m[row * site->side + column] > 0 &&
                (ws_polygon_contains(outline, at) ||
                 ws_polygon_distance(outline, at) < site->cell_m))
                site->elevation_m[row * site->side + column] = elevation_m;
        }
}

/* Puts the facility beside one side of a road, if the ground there suits it and is unclaimed. */
static bool try_roadside(ws_draft *draft, int32_t roadside, double steepest, ws_city_facility *f)
{
    const ws_city *city = &draft->city;
    const ws_city_road *road = &city->roads[roadside / 2];
    ws_vec2 a = city->nodes[road->from], b = city->nodes[road->to],
            middle = ws_vec2_lerp(a, b, 0.5);
    f->road = roadside / 2;
    f->along = roadside % 2 ? ws_vec2_direction(b, a) : ws_vec2_direction(a, b);
    double kerb_m = city->streets[road->street].width_m / 2 + ws_facility_setback_m(f);
    f->corner = ws_vec2_offset(ws_vec2_offset(middle, f->along, -f->width_m / 2),
                               ws_vec2_perp(f->along), kerb_m);
    if (road->bridge || !ground_suits(draft, f, steepest))
        return false;
    const ws_obstacles *obstacles = ws_parcels_query(&draft->parcels, f->corner, f->along,
                                                     (ws_bounds){0, 0, f->width_m, f->depth_m});
    if (!obstacles || obstacles->count > 0)
        return false;
    f->elevation_m = (float)ws_city_sample(&city->site, city->site.elevation_m, middle);
    ws_convex outline = ws_facility_outline(f);
    level_ground(&city->site, ws_convex_polygon(&outline), f->elevation_m);
    /* The claim takes in the forecourt, or a row of houses would cut it off from the road. */
    for (int32_t i = 0; i < 2; i++)
        outline.points[i] =
            ws_vec2_offset(outline.points[i], ws_vec2_perp(f->along), -ws_facility_setback_m(f));
    ws_parcels_claim(&draft->parcels, ws_convex_polygon(&outline));
    return true;
}

/* Roadsides that no block encloses, from the edge of the streets outwards. */
static int32_t *rank_roadsides(ws_draft *draft, int32_t *count)
{
    const ws_city *city = &draft->city;
    ws_heap best = ws_heap_make(draft->scratch, 256);
    uint64_t seed = ws_draft_seed(draft, "facilities");
    for (int32_t i = 0; i < 2 * city->road_count; i++) {
        const ws_city_road *road = &city->roads[i / 2];
        int32_t edge = draft->road_edges[i / 2], start = i % 2 ? road->to : road->from;
        if (draft->edge_blocks[2 * edge + (draft->graph.edges[edge].ends[1] == start)] >= 0)
            continue;
        double centrality = ws_draft_centrality(draft, city->nodes[start]);
        bool highway = city->streets[road->street].road_class == WS_ROAD_HIGHWAY;
        ws_heap_push(&best,
                     fabs(centrality + 0.08) + 0.2 * ws_seed_unit(ws_seed_nth(seed, i)) +
                         0.15 * !highway,
                     i);
    }
    int32_t *ranked = best.failed ? NULL : WS_NEW(draft->scratch, int32_t, best.count);
    for (*count = 0; ranked && best.count > 0;)
        ranked[(*count)++] = ws_heap_pop(&best).item;
    return ranked;
}

static bool place(ws_draft *draft, const int32_t *roadsides, int32_t count, ws_city_facility *f)
{
    static const struct {
        double width_m, per_radius, most_m, depth_share;
    } sizes[] = {[WS_FACILITY_LANDING_FIELD] = {70, 0.16, 420, 0.66},
                 [WS_FACILITY_MINE] = {80, 0.14, 360, 0.85},
                 [WS_FACILITY_TANK_FARM] = {40, 0.05, 150, 0.7},
                 [WS_FACILITY_SOLAR_ARRAY] = {50, 0.09, 220, 0.75},
                 [WS_FACILITY_GREENHOUSE] = {45, 0.06, 160, 0.8}};
    double width_m = ws_min(sizes[f->kind].width_m + sizes[f->kind].per_radius * draft->radius_m,
                            sizes[f->kind].most_m);
    double steepest = STEEPEST_FIRST;
    int32_t attempts = f->kind == WS_FACILITY_LANDING_FIELD ? LANDING_FIELD_ATTEMPTS : ATTEMPTS;
    for (int32_t attempt = 0; attempt < attempts; attempt++) {
        f->width_m = (float)floor(ws_max(width_m, SMALLEST_M));
        f->depth_m = (float)floor(f->width_m * sizes[f->kind].depth_share);
        for (int32_t i = 0; i < count; i++)
            if (try_roadside(draft, roadsides[i], steepest, f))
                return true;
        width_m *= 0.7;
        steepest *= 1.8;
    }
    return false;
}

bool ws_city_place_facilities(ws_draft *draft)
{
    if (!draft->import)
        return true;
    ws_city *city = &draft->city;
    int32_t count;
    const int32_t *roadsides = rank_roadsides(draft, &count);
    if (!roadsides)
        return false;
    ws_buffer placed = ws_buffer_make(draft->scratch);
    for (int32_t kind = 0; ws_facility_kind_names[kind]; kind++)
        for (int32_t left = wanted_count(draft, (ws_facility_kind)kind); left > 0; left--) {
            ws_city_facility facility = {.kind = kind};
            if (!place(draft, roadsides, count, &facility))
                break;
            ws_buffer_write(&placed, &facility, sizeof facility);
        }
    city->facilities =
        ws_draft_keep(draft, &placed, sizeof *city->facilities, &city->facility_count);
    return city->facilities && !ws_parcels_failed(&draft->parcels);
}
