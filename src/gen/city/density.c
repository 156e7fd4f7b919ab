#include "gen/city/density.h"

#include "gen/building/plan.h"

#define PEOPLE_PER_HOUSE 3.5
#define VILLAGE_ROAD_PER_HOUSE_M 16.0
#define OLD_TOWN_ERA 5

/* In a village, the heat within which there is just enough road for everyone's house. */
static double village_edge(const ws_draft *draft)
{
    const ws_city *city = &draft->city;
    double wanted_m = city->params.population / PEOPLE_PER_HOUSE * VILLAGE_ROAD_PER_HOUSE_M + 150;
    double low = 0, high = 1;
    for (int32_t pass = 0; pass < 8; pass++) {
        double middle = (low + high) / 2, length = 0;
        for (int32_t i = 0; i < city->road_count; i++) {
            ws_vec2 a = city->nodes[city->roads[i].from], b = city->nodes[city->roads[i].to];
            length += ws_draft_heat(draft, ws_between(a, b, 0.5)) > middle ? ws_distance(a, b) : 0;
        }
        *(length > wanted_m ? &low : &high) = middle;
    }
    return low;
}

ws_skyline ws_skyline_make(const ws_draft *draft)
{
    const ws_city_params *params = &draft->city.params;
    double crowding = params->tags & WS_TAG(CROWDED)    ? 1.3
                      : params->tags & WS_TAG(FRONTIER) ? 0.7
                                                        : 1;
    double wanted = 0.55 * crowding * ws_pow(params->population, 0.33);
    return (ws_skyline){
        .peak_storeys = ws_min(wanted, ws_building_storey_limit(params->tech_level)),
        .terrace_heat = params->population < 500
                            ? 2
                            : (params->tech_level > 7 ? 0.3 : 0.14) + 60 / draft->radius_m,
        .lot_scale = 1 + 0.55 * ws_smoothstep(6000, 40000, params->segments),
        .edge_heat = params->segments < 200 ? village_edge(draft) : 0,
    };
}

static int32_t era_at(const ws_draft *draft, ws_vec2 at)
{
    int32_t tech_level = draft->city.params.tech_level;
    /* Only a modest town has kept its old centre; in a great city, towers have replaced it. */
    bool kept = draft->city.params.climate != WS_CLIMATE_BARREN &&
                (draft->walled || draft->radius_m < 1200);
    return kept && ws_vec2_length(at) < draft->old_town_m && tech_level < 13
               ? ws_mini(tech_level, OLD_TOWN_ERA)
               : tech_level;
}

static void size_for_people(ws_density *d, bool terraced, double scale)
{
    if (d->storeys > 9) {
        *d = (ws_density){d->zone, WS_AUTO, d->era, d->storeys, 27, 32, 0.5, 1.2, 24, 1};
    } else if (d->storeys > 4.5) {
        *d = (ws_density){d->zone, WS_AUTO, d->era, d->storeys, 19 * scale, 26, 0.1, 0.1, 17, 1};
    } else if (terraced) {
        *d = (ws_density){d->zone, WS_AUTO, d->era, d->storeys, (d->era > 5 ? 13 : 10.5) * scale,
                          24,      0.1,     0,      14,         1};
    } else {
        *d = (ws_density){d->zone,
                          WS_AUTO,
                          d->era,
                          ws_min(d->storeys, 2),
                          16.5 * scale,
                          26,
                          d->era > 5 ? 3 : 1.5,
                          2.4 * scale,
                          10.5 * scale,
                          0.95};
    }
}

ws_density ws_density_farmhouse(int32_t era)
{
    return (ws_density){WS_ZONE_FARM, WS_AUTO, era, 1.5, 22, 30, 5, 4, 11, 0.05};
}

ws_density ws_density_at(const ws_draft *draft, const ws_skyline *skyline, ws_vec2 at,
                         ws_land_use zone, ws_road_class road_class, ws_rng *rng)
{
    double heat = ws_draft_heat(draft, at), luck = ws_rng_unit(rng);
    int32_t era = era_at(draft, at);
    double beyond_m = (skyline->edge_heat - heat) * draft->frontier * draft->radius_m;
    if (beyond_m > 50 + 0.08 * draft->radius_m ||
        (beyond_m > 0 && skyline->edge_heat > 0.01 && luck < 0.85))
        return ws_density_farmhouse(era);
    if (zone == WS_ZONE_INDUSTRIAL) {
        double size = era > 4 ? 1 : 0.6;
        return (ws_density){zone, WS_AUTO, era, 2, 36 * size, 44, 1.5, 2, 30 * size, 0.95};
    }
    bool high_street = road_class != WS_ROAD_STREET && heat > 0.35 && luck < heat;
    ws_density d = {zone == WS_ZONE_COMMERCIAL || high_street ? WS_ZONE_COMMERCIAL
                                                              : WS_ZONE_RESIDENTIAL,
                    WS_AUTO, era};
    double warmth = ws_clamp(heat, 0, 1),
           peak = ws_min(skyline->peak_storeys, ws_building_storey_limit(era));
    /* Towers ring an old town that is kept, so their heat is counted from its edge. */
    double core = era == draft->city.params.tech_level && era_at(draft, (ws_vec2){0, 0}) != era
                      ? 1 - 0.8 * draft->old_town_m / draft->radius_m
                      : 1;
    double pull = ws_min(warmth / core, 1);
    d.storeys =
        1.35 +
        (peak > 3   ? 1.3
         : peak > 2 ? 0.95
                    : 0.3) *
            warmth +
        ws_max(peak - 3, 0) * pull * pull * pull * (d.zone == WS_ZONE_COMMERCIAL ? 0.62 : 0.4);
    /* Low buildings give the square its light. */
    d.storeys = ws_min(d.storeys, 3 + ws_max(ws_vec2_length(at) - 85, 0) / 6);
    bool within_walls = ws_vec2_length(at) < draft->old_town_m;
    size_for_people(&d, within_walls || heat + 0.15 * luck > skyline->terrace_heat + 0.07,
                    skyline->lot_scale);
    if (beyond_m > 0)
        d.occupancy = 0.7 - 0.5 * beyond_m / (50 + 0.08 * draft->radius_m);
    return d;
}

ws_density ws_density_landmark(const ws_draft *draft, ws_vec2 at, int32_t rank, ws_rng *rng)
{
    int32_t era = era_at(draft, at);
    bool temple = ws_rng_chance(rng, draft->city.params.tags & WS_TAG(THEOCRACY) ? 0.9 : 0.55);
    ws_building_type type = rank == 0 || (rank > 2 && temple) ? WS_BUILDING_TEMPLE
                            : rank == 2 && draft->walled      ? WS_BUILDING_KEEP
                                                              : WS_BUILDING_HALL;
    double grand = rank <= 2 ? 1.15 : 0.9;
    if (type == WS_BUILDING_TEMPLE)
        return (ws_density){
            WS_ZONE_CIVIC, (int32_t)type, era, 3.2 * grand, 31 * grand, 48, 3, 4, 33 * grand, 1};
    if (type == WS_BUILDING_KEEP)
        return (ws_density){WS_ZONE_CIVIC, (int32_t)type, era, 5, 44, 44, 2, 2, 38, 1};
    return (ws_density){
        WS_ZONE_CIVIC, (int32_t)type, era, 2.8 * grand, 35 * grand, 32, 3, 4, 19 * grand, 1};
}
