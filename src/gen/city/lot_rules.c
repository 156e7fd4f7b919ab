/*
 * Zoning: the size of lot and height of building that suit a place. Both follow its centrality,
 * from towers through terraces and detached houses to farms. The town's population sets the peak.
 */
#include "gen/city/lot_rules.h"

#include "gen/building/plan.h"

#define PEOPLE_PER_HOUSE 3.5
#define VILLAGE_ROAD_PER_HOUSE_M 16.0
#define OLD_TOWN_ERA 5 /* The tech level at which an old town was built. */
#define TOWER_STOREYS 9.0
#define MID_RISE_STOREYS 4.5

/* In a village, the centrality within which there is just enough road for everyone's house. */
static double village_edge(const ws_draft *draft)
{
    const ws_city *city = &draft->city;
    double wanted_m = city->params.population / PEOPLE_PER_HOUSE * VILLAGE_ROAD_PER_HOUSE_M + 150;
    double low = 0, high = 1;
    for (int32_t pass = 0; pass < 8; pass++) {
        double middle = (low + high) / 2, length = 0;
        for (int32_t i = 0; i < city->road_count; i++) {
            ws_vec2 a = city->nodes[city->roads[i].from], b = city->nodes[city->roads[i].to];
            length += ws_draft_centrality(draft, ws_vec2_lerp(a, b, 0.5)) > middle
                          ? ws_vec2_distance(a, b)
                          : 0;
        }
        *(length > wanted_m ? &low : &high) = middle;
    }
    return low;
}

/* The tallest buildings grow with about the cube root of the population. */
static const double PEAK_STOREYS_SCALE = 0.55, PEAK_STOREYS_POWER = 0.33, CROWDED_HEIGHT = 1.3,
                    FRONTIER_HEIGHT = 0.7;
/* Houses join into terraces above this centrality. Modern towns have wider suburbs. */
static const double MODERN_TERRACE_CENTRALITY = 0.3, OLD_TERRACE_CENTRALITY = 0.14;

ws_skyline ws_skyline_make(const ws_draft *draft)
{
    const ws_city_params *params = &draft->city.params;
    double crowding = params->tags & WS_TAG(CROWDED)    ? CROWDED_HEIGHT
                      : params->tags & WS_TAG(FRONTIER) ? FRONTIER_HEIGHT
                                                        : 1;
    double wanted = PEAK_STOREYS_SCALE * crowding * ws_pow(params->population, PEAK_STOREYS_POWER);
    return (ws_skyline){
        .peak_storeys = ws_min(wanted, ws_building_storey_limit(params->tech_level)),
        .terrace_centrality =
            params->population < 500
                ? 2
                : (params->tech_level > 7 ? MODERN_TERRACE_CENTRALITY : OLD_TERRACE_CENTRALITY) +
                      60 / draft->radius_m,
        .lot_scale = 1 + 0.55 * ws_smoothstep(6000, 40000, params->segments),
        .edge_centrality = params->segments < 200 ? village_edge(draft) : 0,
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

/* Gives a lot for homes or shops the size that suits its building's height. */
static void size_for_people(ws_lot_rules *d, bool terraced, double scale)
{
    bool modern = d->era > OLD_TOWN_ERA;
    ws_lot_rules sized;
    if (d->storeys > TOWER_STOREYS)
        sized = (ws_lot_rules){.frontage_m = 27,
                               .depth_m = 32,
                               .setback_m = 0.5,
                               .side_gap_m = 1.2,
                               .building_depth_m = 24,
                               .occupancy = 1};
    else if (d->storeys > MID_RISE_STOREYS)
        sized = (ws_lot_rules){.frontage_m = 19 * scale,
                               .depth_m = 26,
                               .setback_m = 0.1,
                               .side_gap_m = 0.1,
                               .building_depth_m = 17,
                               .occupancy = 1};
    else if (terraced)
        sized = (ws_lot_rules){.frontage_m = (modern ? 13 : 10.5) * scale,
                               .depth_m = 24,
                               .setback_m = 0.1,
                               .building_depth_m = 14,
                               .occupancy = 1};
    else
        sized = (ws_lot_rules){.frontage_m = 16.5 * scale,
                               .depth_m = 26,
                               .setback_m = modern ? 3 : 1.5,
                               .side_gap_m = 2.4 * scale,
                               .building_depth_m = 10.5 * scale,
                               .occupancy = 0.95};
    bool detached = !terraced && d->storeys <= MID_RISE_STOREYS;
    sized.zone = d->zone;
    sized.type = WS_AUTO;
    sized.era = d->era;
    sized.storeys = detached ? ws_min(d->storeys, 2) : d->storeys;
    *d = sized;
}

ws_lot_rules ws_lot_rules_for_farmhouse(int32_t era)
{
    return (ws_lot_rules){.zone = WS_ZONE_FARM,
                          .type = WS_AUTO,
                          .era = era,
                          .storeys = 1.5,
                          .frontage_m = 22,
                          .depth_m = 30,
                          .setback_m = 5,
                          .side_gap_m = 4,
                          .building_depth_m = 11,
                          .occupancy = 0.05};
}

/* Houses thin out into farms over a fringe: 50 m and this share of the town's radius. */
static const double FRINGE_RADII = 0.08, VILLAGE_FRINGE_FARM_CHANCE = 0.85;
/* Main roads may have shops above this centrality. */
static const double HIGH_STREET_CENTRALITY = 0.35;
/* The mean height at the town's edge, and how much of the peak shops and homes reach. */
static const double EDGE_STOREYS = 1.35, SHOP_PEAK_SHARE = 0.62, HOME_PEAK_SHARE = 0.4;

ws_lot_rules ws_lot_rules_at(const ws_draft *draft, const ws_skyline *skyline, ws_vec2 at,
                             ws_land_use zone, ws_road_class road_class, ws_rng *rng)
{
    double centrality = ws_draft_centrality(draft, at), roll = ws_rng_unit(rng);
    int32_t era = era_at(draft, at);
    double beyond_m = (skyline->edge_centrality - centrality) * draft->frontier * draft->radius_m;
    if (beyond_m > 50 + FRINGE_RADII * draft->radius_m ||
        (beyond_m > 0 && skyline->edge_centrality > 0.01 && roll < VILLAGE_FRINGE_FARM_CHANCE))
        return ws_lot_rules_for_farmhouse(era);
    if (zone == WS_ZONE_INDUSTRIAL) {
        double size = era > 4 ? 1 : 0.6;
        return (ws_lot_rules){.zone = zone,
                              .type = WS_AUTO,
                              .era = era,
                              .storeys = 2,
                              .frontage_m = 36 * size,
                              .depth_m = 44,
                              .setback_m = 1.5,
                              .side_gap_m = 2,
                              .building_depth_m = 30 * size,
                              .occupancy = 0.95};
    }
    bool high_street =
        road_class != WS_ROAD_STREET && centrality > HIGH_STREET_CENTRALITY && roll < centrality;
    bool shops = zone == WS_ZONE_COMMERCIAL || high_street;
    ws_lot_rules d = {.zone = shops ? WS_ZONE_COMMERCIAL : WS_ZONE_RESIDENTIAL, .era = era};
    double central = ws_clamp(centrality, 0, 1),
           peak = ws_min(skyline->peak_storeys, ws_building_storey_limit(era));
    /* Towers ring an old town that is kept, so their centrality is counted from its edge. */
    double core = era == draft->city.params.tech_level && era_at(draft, (ws_vec2){0, 0}) != era
                      ? 1 - 0.8 * draft->old_town_m / draft->radius_m
                      : 1;
    double pull = ws_min(central / core, 1);
    /* Heights rise gently through the suburbs, and then as a cube towards the peak. */
    double suburban_rise = peak > 3 ? 1.3 : peak > 2 ? 0.95 : 0.3;
    d.storeys =
        EDGE_STOREYS + suburban_rise * central +
        ws_max(peak - 3, 0) * pull * pull * pull * (shops ? SHOP_PEAK_SHARE : HOME_PEAK_SHARE);
    /* Low buildings give the square its light. */
    d.storeys = ws_min(d.storeys, 3 + ws_max(ws_vec2_length(at) - 85, 0) / 6);
    bool within_walls = ws_vec2_length(at) < draft->old_town_m;
    size_for_people(&d,
                    within_walls || centrality + 0.15 * roll > skyline->terrace_centrality + 0.07,
                    skyline->lot_scale);
    if (beyond_m > 0)
        d.occupancy = 0.7 - 0.5 * beyond_m / (50 + FRINGE_RADII * draft->radius_m);
    return d;
}

/* The first three landmarks are built larger than the rest. */
static const double MAJOR_LANDMARK_SCALE = 1.15, MINOR_LANDMARK_SCALE = 0.9;
static const double TEMPLE_CHANCE = 0.55, THEOCRACY_TEMPLE_CHANCE = 0.9;

ws_lot_rules ws_lot_rules_for_landmark(const ws_draft *draft, ws_vec2 at, int32_t rank, ws_rng *rng)
{
    int32_t era = era_at(draft, at);
    bool temple = ws_rng_chance(
        rng, draft->city.params.tags & WS_TAG(THEOCRACY) ? THEOCRACY_TEMPLE_CHANCE : TEMPLE_CHANCE);
    ws_building_type type = rank == 0 || (rank > 2 && temple) ? WS_BUILDING_TEMPLE
                            : rank == 2 && draft->walled      ? WS_BUILDING_KEEP
                                                              : WS_BUILDING_HALL;
    double grand = rank <= 2 ? MAJOR_LANDMARK_SCALE : MINOR_LANDMARK_SCALE;
    if (type == WS_BUILDING_TEMPLE)
        return (ws_lot_rules){.zone = WS_ZONE_CIVIC,
                              .type = (int32_t)type,
                              .era = era,
                              .storeys = 3.2 * grand,
                              .frontage_m = 31 * grand,
                              .depth_m = 48,
                              .setback_m = 3,
                              .side_gap_m = 4,
                              .building_depth_m = 33 * grand,
                              .occupancy = 1};
    if (type == WS_BUILDING_KEEP)
        return (ws_lot_rules){.zone = WS_ZONE_CIVIC,
                              .type = (int32_t)type,
                              .era = era,
                              .storeys = 5,
                              .frontage_m = 44,
                              .depth_m = 44,
                              .setback_m = 2,
                              .side_gap_m = 2,
                              .building_depth_m = 38,
                              .occupancy = 1};
    return (ws_lot_rules){.zone = WS_ZONE_CIVIC,
                          .type = (int32_t)type,
                          .era = era,
                          .storeys = 2.8 * grand,
                          .frontage_m = 35 * grand,
                          .depth_m = 32,
                          .setback_m = 3,
                          .side_gap_m = 4,
                          .building_depth_m = 19 * grand,
                          .occupancy = 1};
}
