#include "gen/planet/ground/flora.h"

#include "gen/planet/ground/atlas.h"

enum {
    CHOICES = 4,
    MODELS_PER_SPECIES = 4
};

static const double RARE_SHARE = 0.22;
static const float COLD_K = 279, HOT_K = 293;

/* Each planet fills a niche twice from its row. Earlier choices are likelier. */
#define KIND(name, height_m)                                                                       \
    {                                                                                              \
        WS_SCENERY_##name, height_m                                                                \
    }
static const ws_species familiar[WS_NICHES][CHOICES] = {
    [WS_NICHE_COLD_TREE] = {KIND(CONIFER, 17), KIND(CONIFER, 11), KIND(BROADLEAF, 10),
                            KIND(CONIFER, 24)},
    [WS_NICHE_MILD_TREE] = {KIND(BROADLEAF, 15), KIND(CONIFER, 20), KIND(BROADLEAF, 11),
                            KIND(ACACIA, 13)},
    [WS_NICHE_HOT_TREE] = {KIND(BROADLEAF, 20), KIND(PALM, 15), KIND(ACACIA, 18),
                           KIND(MUSHROOM, 12)},
    [WS_NICHE_DRY_TREE] = {KIND(ACACIA, 8), KIND(BROADLEAF, 7), KIND(CONIFER, 7), KIND(PALM, 8)},
    [WS_NICHE_DESERT_TREE] = {KIND(CACTUS, 4), KIND(DEAD_TREE, 5), KIND(ACACIA, 4),
                              KIND(CACTUS, 7)},
    [WS_NICHE_SHORE_TREE] = {KIND(PALM, 11), KIND(PALM, 8), KIND(PALM, 14), KIND(ACACIA, 7)},
    [WS_NICHE_UNDERGROWTH] = {KIND(FERN, 1), KIND(BUSH, 1.6F), KIND(MUSHROOM, 0.7F), KIND(FERN, 2)},
    [WS_NICHE_MEADOW] = {KIND(GRASS, 0.7F), KIND(FLOWERS, 0.6F), KIND(BUSH, 1.2F),
                         KIND(GRASS, 1.3F)},
    [WS_NICHE_SCRUB] = {KIND(BUSH, 1.1F), KIND(GRASS, 0.6F), KIND(BUSH, 1.8F), KIND(FLOWERS, 0.4F)},
    [WS_NICHE_WATERSIDE] = {KIND(REEDS, 1.8F), KIND(REEDS, 1.2F), KIND(FERN, 1.2F),
                            KIND(REEDS, 2.6F)},
};
/* On a toxic world, these take the place of every tree, and of every smaller plant. */
static const ws_species alien[2][CHOICES] = {
    {KIND(MUSHROOM, 11), KIND(MUSHROOM, 6), KIND(DEAD_TREE, 10), KIND(CACTUS, 8)},
    {KIND(MUSHROOM, 1), KIND(FERN, 1.6F), KIND(REEDS, 2), KIND(CACTUS, 1)},
};

/* Trees grow taller where gravity is weaker, within limits, and each planet has its own habit. */
static const double LEAST_STATURE = 0.75, MOST_STATURE = 1.25, LOW_HABIT = 0.8, TALL_HABIT = 1.15;
static const double SPARSEST_WOODS = 0.7, DENSEST_WOODS = 0.98;

void ws_flora_choose(const ws_planet *planet, ws_flora *out)
{
    out->planet = planet;
    out->seed = ws_seed_child(planet->traits.seed, "flora");
    ws_rng rng = ws_rng_make(out->seed);
    double stature = ws_clamp(sqrt(WS_EARTH_RADIUS_M / 1000 / planet->traits.radius_km),
                              LEAST_STATURE, MOST_STATURE);
    stature *= ws_rng_range(&rng, LOW_HABIT, TALL_HABIT);
    out->density = (float)ws_rng_range(&rng, SPARSEST_WOODS, DENSEST_WOODS);
    for (int niche = 0; niche < WS_NICHES; niche++) {
        bool tree = niche < WS_NICHE_UNDERGROWTH;
        const ws_species *row =
            planet->traits.type == WS_PLANET_TOXIC ? alien[!tree] : familiar[niche];
        double luck = ws_rng_unit(&rng);
        int32_t common = (int32_t)(luck * luck * luck * CHOICES);
        int32_t rare = (common + 1 + ws_rng_below(&rng, CHOICES - 1)) % CHOICES;
        for (int n = 0; n < 2; n++) {
            out->species[niche][n] = row[n ? rare : common];
            out->species[niche][n].height_m *= tree ? (float)stature : 1;
        }
    }
}

/* A niche, and the chance that a cell of it is filled. */
typedef struct opening {
    ws_niche niche;
    float chance;
} opening;

/* Outside woods, trees grow only between these temperatures. */
static const float COLDEST_TREE_K = 268, HOTTEST_TREE_K = 335;
static const float DESERT_TREES_PER_WETNESS = 0.12F, LONE_TREES_PER_WETNESS = 0.03F,
                   SHORE_TREE_CHANCE = 0.3F;

/* Palms stand at the back of a beach, where the sand's cover is between these, if it rains enough.
 */
static const float BEACH_BACK = 0.2F, OPEN_SAND = 0.9F, PALM_WETNESS = 0.3F;
static const float THINNEST_WOODS = 0.03F;

static opening tree_opening(const ws_flora *flora, const ws_ground_sample *g, float warmth_k,
                            float wetness)
{
    const float *cover = g->cover;
    ws_niche wood = warmth_k < COLD_K  ? WS_NICHE_COLD_TREE
                    : warmth_k < HOT_K ? WS_NICHE_MILD_TREE
                                       : WS_NICHE_HOT_TREE;
    if (cover[WS_COVER_WOODS] > THINNEST_WOODS)
        return (opening){wood, cover[WS_COVER_WOODS] * flora->density};
    if (warmth_k < COLDEST_TREE_K || warmth_k > HOTTEST_TREE_K)
        return (opening){wood, 0};
    if (cover[WS_COVER_SAND] > BEACH_BACK)
        return (opening){WS_NICHE_SHORE_TREE, warmth_k > HOT_K && wetness > PALM_WETNESS &&
                                                      cover[WS_COVER_SAND] < OPEN_SAND
                                                  ? SHORE_TREE_CHANCE
                                                  : 0};
    if (wetness < WS_DESERT_WETNESS)
        return (opening){WS_NICHE_DESERT_TREE,
                         warmth_k > COLD_K ? DESERT_TREES_PER_WETNESS * wetness : 0};
    /* Lone trees stand in grassland, and a savanna has many. */
    float lone =
        LONE_TREES_PER_WETNESS * ws_minf(wetness, WS_FOREST_WETNESS) * cover[WS_COVER_GRASS];
    return warmth_k > HOT_K ? (opening){WS_NICHE_DRY_TREE, 3 * lone} : (opening){wood, lone};
}

/* The chance of a plant in a cell where the ground suits it wholly. */
static const float WATERSIDE_CHANCE = 0.9F, UNDERGROWTH_CHANCE = 0.45F, MEADOW_CHANCE = 0.6F,
                   MOST_SCRUB_CHANCE = 0.6F;
static const float MEADOW_WETNESS = 0.4F, SCRUB_PER_WETNESS = 2.2F;

static const float FROST_K = 270, SCORCHED_K = 340;
/* Of a sample's `bank`: reeds grow nearer the water than the first, and no tree than the second. */
static const float REED_BANK = 0.4F, TREELESS_BANK = 0.8F;

static opening plant_opening(const ws_ground_sample *g, float warmth_k, float wetness)
{
    const float *cover = g->cover;
    float open = 1 - cover[WS_COVER_SNOW] - cover[WS_COVER_ROCK] - cover[WS_COVER_SAND];
    if (g->bank > REED_BANK && warmth_k > FROST_K)
        return (opening){WS_NICHE_WATERSIDE, WATERSIDE_CHANCE * open};
    if (cover[WS_COVER_WOODS] > 0.5F)
        return (opening){WS_NICHE_UNDERGROWTH, UNDERGROWTH_CHANCE};
    if (wetness > MEADOW_WETNESS && warmth_k > FROST_K)
        return (opening){WS_NICHE_MEADOW, MEADOW_CHANCE * cover[WS_COVER_GRASS]};
    return (opening){
        WS_NICHE_SCRUB,
        warmth_k < SCORCHED_K ? ws_minf(SCRUB_PER_WETNESS * wetness, MOST_SCRUB_CHANCE) * open : 0};
}

/* Of a species' height: the least, and what a plant gains where its kind stands thickly. */
static const double SHORTEST_PLANT = 0.6, CROWDED_GROWTH = 0.2;

static bool grow(const ws_flora *flora, opening place, uint64_t hash, ws_scenery_item *item)
{
    if (!flora->planet->atlas->habitat.alive || ws_hash_fraction(hash, 0) >= place.chance)
        return false;
    int32_t rare = ws_hash_fraction(hash, 1) < RARE_SHARE;
    ws_species species = flora->species[place.niche][rare];
    item->kind = (int32_t)species.kind;
    /* Trees are stunted at the edge of a wood. */
    item->height_m = species.height_m * (float)(SHORTEST_PLANT + 0.5 * ws_hash_fraction(hash, 2) +
                                                CROWDED_GROWTH * place.chance);
    item->seed = 2 * (uint64_t)place.niche + (uint64_t)rare;
    return true;
}

/* Sizes go as a cube, so most stones are small. */
static const double LEAST_STONE_M = 0.3, STONE_SPREAD_M = 3.2;
static const float LEAST_BOULDER_M = 1.2F;

/* The chance of a stone anywhere, and what rock, bare soil and hills add to it. */
static const float STONES = 0.02F, ROCK_STONES = 0.6F, SOIL_STONES = 0.12F, MOST_HILL_STONES = 0.3F;
static const float STONY_HILLS_M = 3000, SNOW_HIDING = 0.8F, DEEP_SNOW = 0.9F;

static bool scatter_stone(const ws_flora *flora, const ws_ground_sample *g, uint64_t hash,
                          ws_scenery_item *item)
{
    const float *cover = g->cover;
    float bare =
        1 - cover[WS_COVER_GRASS] - cover[WS_COVER_SAND] - SNOW_HIDING * cover[WS_COVER_SNOW];
    float chance = STONES + ROCK_STONES * cover[WS_COVER_ROCK] +
                   bare * (SOIL_STONES + ws_minf(g->hills_m / STONY_HILLS_M, MOST_HILL_STONES));
    if (ws_hash_fraction(hash, 0) >= chance * (1 - cover[WS_COVER_SAND]))
        return false;
    double size = ws_hash_fraction(hash, 2);
    bool icy = cover[WS_COVER_SNOW] > DEEP_SNOW && flora->planet->traits.type == WS_PLANET_ICE;
    item->height_m = (float)(LEAST_STONE_M + STONE_SPREAD_M * size * size * size);
    item->kind = icy                                ? WS_SCENERY_ICE
                 : item->height_m > LEAST_BOULDER_M ? WS_SCENERY_BOULDER
                                                    : WS_SCENERY_ROCK;
    item->seed = 2 * (uint64_t)WS_NICHES + (uint64_t)item->kind;
    return true;
}

/* The share of deposits that are crystals: on lava and toxic worlds, and on others. */
static const double RICH_CRYSTAL_SHARE = 0.6, CRYSTAL_SHARE = 0.2;

static const float VEINS = 0.04F, ROCK_VEINS = 0.3F, MOST_HILL_VEINS = 0.15F, VEINED_HILLS_M = 5000;
static const double DEPOSIT_SPREAD_M = 1.8;

/* Veins reach the surface in hills and bare rock, and mining worlds are rich in them. */
static bool expose_deposit(const ws_flora *flora, const ws_ground_sample *g, uint64_t hash,
                           ws_scenery_item *item)
{
    const ws_planet_params *traits = &flora->planet->traits;
    float chance = VEINS + ROCK_VEINS * g->cover[WS_COVER_ROCK] +
                   ws_minf(g->hills_m / VEINED_HILLS_M, MOST_HILL_VEINS);
    if (ws_hash_fraction(hash, 0) >= chance * (traits->tags & WS_TAG(MINING) ? 2 : 1))
        return false;
    double crystals = traits->type == WS_PLANET_LAVA || traits->type == WS_PLANET_TOXIC
                          ? RICH_CRYSTAL_SHARE
                          : CRYSTAL_SHARE;
    item->kind = ws_hash_fraction(hash, 1) < crystals ? WS_SCENERY_CRYSTAL : WS_SCENERY_ORE;
    item->height_m = (float)(1 + DEPOSIT_SPREAD_M * ws_hash_fraction(hash, 2));
    item->seed = 2 * (uint64_t)WS_NICHES + (uint64_t)item->kind;
    return true;
}

static ws_climate climate_of(const ws_flora *flora, float warmth_k, float wetness)
{
    if (!flora->planet->atlas->habitat.alive)
        return WS_CLIMATE_BARREN;
    if (warmth_k < FROST_K)
        return WS_CLIMATE_COLD;
    return wetness < WS_SHRUB_WETNESS ? WS_CLIMATE_ARID
           : warmth_k > HOT_K         ? WS_CLIMATE_TROPICAL
                                      : WS_CLIMATE_TEMPERATE;
}

static const float MOST_CLEARED = 0.3F;

bool ws_flora_place(const ws_flora *flora, const ws_ground_sample *g, uint64_t hash,
                    ws_scenery_item *item)
{
    if (g->surface != WS_SURFACE_LAND || g->river || g->cleared > MOST_CLEARED)
        return false;
    float warmth_k = g->temperature_k + flora->planet->atlas->habitat.warmth_k;
    float wetness = ws_planet_wetness(warmth_k, g->rain_mm);
    bool placed;
    switch (item->group) {
    case WS_SCENERY_TREE:
        placed = g->bank < TREELESS_BANK &&
                 grow(flora, tree_opening(flora, g, warmth_k, wetness), hash, item);
        break;
    case WS_SCENERY_PLANT:
        placed = grow(flora, plant_opening(g, warmth_k, wetness), hash, item);
        break;
    case WS_SCENERY_STONE:
        placed = scatter_stone(flora, g, hash, item);
        break;
    default:
        placed = expose_deposit(flora, g, hash, item);
    }
    if (!placed)
        return false;
    uint64_t model = (hash >> 48) % MODELS_PER_SPECIES;
    item->seed = ws_seed_nth(flora->seed, (int64_t)(item->seed * MODELS_PER_SPECIES + model)) >> 32;
    item->height_m = (float)ws_nearest(item->height_m * 10.0) / 10;
    item->turn = (float)ws_hash_fraction(hash, 3);
    item->elevation_m = g->elevation_m;
    item->warmth_k = warmth_k;
    item->climate = (int32_t)climate_of(flora, warmth_k, wetness);
    return true;
}
