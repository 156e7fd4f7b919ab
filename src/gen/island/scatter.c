/* Where props go. Most take one place in each square of a grid, which keeps them apart. */
#include "gen/island/plan.h"

#include <worldseed/noise.h>

/* A place on a land, with a random stream of its own. */
typedef struct site {
    int32_t x, z, index;
    const ws_land_column *column;
    ws_rng rng;
} site;

typedef struct grid {
    const ws_land *land;
    uint64_t seed;
    int32_t pitch, next;
} grid;

static grid grid_over(const ws_land *land, const char *label, double pitch)
{
    return (grid){land, ws_seed_child(land->seed, label), ws_maxi((int32_t)pitch, 2), 0};
}

/* Moves to the next site within the outline, if there is one. */
static bool next_site(grid *squares, site *out)
{
    int32_t size = squares->land->size, pitch = squares->pitch, across = size / pitch;
    int32_t spread = pitch - pitch / 4, start = (size - across * pitch) / 2 + pitch / 8;
    while (squares->next < across * across) {
        int32_t n = squares->next++;
        out->rng = ws_rng_make(ws_seed_nth(squares->seed, n));
        out->x = start + n % across * pitch + ws_rng_below(&out->rng, spread);
        out->z = start + n / across * pitch + ws_rng_below(&out->rng, spread);
        out->index = out->z * size + out->x;
        out->column = &squares->land->columns[out->index];
        if (out->column->top > 0)
            return true;
    }
    return false;
}

static void add_prop(ws_buffer *props, const ws_land *land, site *at, int32_t y,
                     ws_island_prop prop)
{
    prop.seed = ws_rng_next(&at->rng);
    prop.at[0] = land->at[0] + at->x;
    prop.at[1] = land->at[1] + y;
    prop.at[2] = land->at[2] + at->z;
    prop.climate = (uint8_t)land->climate;
    ws_buffer_write(props, &prop, sizeof prop);
}

/* Sizes in voxels, here and below, are for an island of the usual size. */
static const double USUAL_SIZE = 128.0, GROWTH_POWER = 0.55;

/* Things grow less than in proportion, so a larger island has more of them as well. */
static double growth(int32_t island_size)
{
    return ws_pow(island_size / USUAL_SIZE, GROWTH_POWER);
}

/* Whether a crown of this radius stays within the volume, and clear of the other lands. */
static bool has_room(const ws_land *land, const site *at, double radius)
{
    double half = land->size / 2.0;
    if (land->islet)
        return ws_land_circle_distance(&(ws_land_circle){{half, half}, half}, at->x, at->z) <
               -radius;
    for (int32_t k = 0; k < land->keep_out_count; k++)
        if (ws_land_circle_distance(&land->keep_out[k], at->x, at->z) < radius)
            return false;
    return ws_max(fabs(at->x + 0.5 - half), fabs(at->z + 0.5 - half)) + radius < half &&
           ws_land_circle_distance(&land->clearing, at->x, at->z) > radius &&
           ws_land_circle_distance(&land->landmark, at->x, at->z) > radius / 2;
}

/* Whether something of this radius can stand here. */
static bool is_open_ground(const ws_land *land, const site *at, double radius)
{
    bool firm = at->column->cover && ws_island_material(at->column->cover) != WS_MATERIAL_LAVA;
    return firm && land->shore[at->index] > WS_LAND_ADJACENT &&
           land->inland[at->index] > WS_LAND_ADJACENT && has_room(land, at, radius);
}

/* Upland trees start this share of the greatest height above the plain, along a ragged line. */
static const double UPLAND_START = 0.1;
static const ws_island_range UPLAND_JITTER = {-0.16, 0.1};
/* Within this share of the land's size from water, a desert grows palms. */
static const double OASIS_REACH = 0.09;
/* The share of trees in blossom, or in other leaf. It is low on most lands. */
static const double MOST_EXTRA_BLOSSOM = 0.7, LEAST_BLOSSOM = 0.1;

static void plant_tree(const ws_land *land, site *at, double height, ws_buffer *props)
{
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    double upland =
        (at->column->top - land->plain) / land->top_m + ws_island_random(&at->rng, UPLAND_JITTER);
    ws_island_prop_kind kind = upland > UPLAND_START ? traits->upland_tree : traits->lowland_tree;
    if (kind == WS_ISLAND_PROP_CACTUS && land->shore[at->index] < land->size * OASIS_REACH)
        kind = WS_ISLAND_PROP_PALM;
    double other_share = ws_seed_unit(ws_seed_child(land->seed, "blossom"));
    int32_t leaves =
        ws_rng_chance(&at->rng, other_share * other_share * MOST_EXTRA_BLOSSOM + LEAST_BLOSSOM)
            ? WS_SLOT_OTHER_LEAVES
            : WS_SLOT_LEAVES;
    if (kind == WS_ISLAND_PROP_CONIFER || kind == WS_ISLAND_PROP_CACTUS ||
        (kind == WS_ISLAND_PROP_MUSHROOM && upland > UPLAND_START))
        leaves = WS_SLOT_DARK_LEAVES;
    else if (kind == WS_ISLAND_PROP_PALM)
        leaves = WS_SLOT_LEAVES;
    add_prop(props, land, at, at->column->top,
             (ws_island_prop){.size = ws_maxi((int32_t)height, 4),
                              .kind = (uint8_t)kind,
                              .paint = ws_palette_index(land->climate, leaves)});
}

/* Woods are patches of noise: how many span the land, and how much they sway a tree's chance. */
static const double WOODS_CONTRAST = 1.5;
static const float WOODS_ACROSS = 4.3F;
/* The shore is this share of the land's size wide, and keeps a share of its trees. */
static const double SHORE_WIDTH = 0.07, SHORE_TREES = 0.3, OASIS_TREE_CHANCE = 0.5;
/* An islet has one tree of up to this share of its size, and the rest are small. */
static const double ISLET_TREE_HEIGHT = 0.7, ISLET_TREE_SCALE = 0.6;
/* A crown's radius, against its tree's height. */
static const double CROWN_REACH = 0.6;
/* Trees end below the snow. Both are shares of the greatest height. */
static const double TREELINE_BELOW_SNOW = 0.12, HIGHEST_TREELINE = 0.8;

int32_t ws_scatter_trees(const ws_land *land, int32_t island_size, ws_buffer *props)
{
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    double scale = growth(island_size);
    ws_fractal woods = ws_fractal_make(ws_seed_child(land->seed, "woods"), 1);
    grid squares = grid_over(land, "trees", ws_max(8 * scale, 5));
    site at = {land->size / 2, land->size / 2, land->size / 2 * (land->size + 1), NULL,
               ws_rng_make(squares.seed)};
    int32_t count = 0;
    if (land->islet) {
        at.column = &land->columns[at.index];
        plant_tree(land, &at, ws_min(12 * scale, land->size * ISLET_TREE_HEIGHT), props);
        count++;
    }
    while (next_site(&squares, &at)) {
        float cells = WOODS_ACROSS / (float)land->size;
        double thick = traits->wooded + WOODS_CONTRAST * ws_noise_at2(&woods, (float)at.x * cells,
                                                                      (float)at.z * cells);
        /* Shores are left open, but for an oasis. */
        if (land->shore[at.index] < land->size * SHORE_WIDTH)
            thick = traits->cover == WS_MATERIAL_SAND ? OASIS_TREE_CHANCE : thick * SHORE_TREES;
        double height =
            ws_max(scale * ws_rng_range(&at.rng, 8, 14) * (land->islet ? ISLET_TREE_SCALE : 1), 4);
        bool crowded =
            land->islet && ws_land_circle_distance(&land->clearing, at.x, at.z) < 7 * scale;
        if (crowded || !is_open_ground(land, &at, height * CROWN_REACH + 0.5) ||
            !ws_rng_chance(&at.rng, thick) ||
            (!land->islet &&
             at.column->top >
                 land->top_m * ws_min(traits->snowline - TREELINE_BELOW_SNOW, HIGHEST_TREELINE)))
            continue;
        plant_tree(land, &at, height, props);
        count++;
    }
    return count;
}

/* What a square holds, by weight. Without grass there are fewer bushes and flowers. */
static const double BUSH_WEIGHT = 0.16, BOULDER_WEIGHT = 0.08, FLOWERS_WEIGHT = 0.2,
                    BARE_WEIGHT = 0.65, BARREN_LUSHNESS = 0.3;
/* A size in voxels, and the share of it that must be open ground. */
static const double UNDERGROWTH_REACH = 0.7;
static const ws_island_range UNDERGROWTH_SIZE = {1.5, 3.4};

void ws_scatter_undergrowth(const ws_land *land, int32_t island_size, ws_buffer *props)
{
    static const ws_island_prop_kind kinds[] = {WS_ISLAND_PROP_BUSH, WS_ISLAND_PROP_BOULDER,
                                                WS_ISLAND_PROP_FLOWERS};
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    double scale = growth(island_size),
           lush = traits->cover == WS_MATERIAL_GRASS ? 1 : BARREN_LUSHNESS;
    const double weights[] = {BUSH_WEIGHT * lush, BOULDER_WEIGHT, FLOWERS_WEIGHT * lush,
                              BARE_WEIGHT};
    grid squares = grid_over(land, "undergrowth", ws_max(6 * scale, 4));
    for (site at; next_site(&squares, &at);) {
        int32_t choice = ws_rng_weighted(&at.rng, weights, WS_COUNT(weights));
        int32_t size = (int32_t)(scale * ws_island_random(&at.rng, UNDERGROWTH_SIZE)) + 1;
        if (choice == WS_COUNT(kinds) ||
            !is_open_ground(land, &at, size * UNDERGROWTH_REACH + 0.5) ||
            at.column->cover == ws_palette_index(land->climate, WS_SLOT_SUMMIT))
            continue;
        const int32_t slots[] = {WS_SLOT_LEAVES, WS_SLOT_ROCK + 3,
                                 WS_SLOT_FLOWERS + ws_rng_below(&at.rng, 2)};
        add_prop(props, land, &at, at.column->top,
                 (ws_island_prop){.size = size,
                                  .kind = (uint8_t)kinds[choice],
                                  .paint = ws_palette_index(land->climate, slots[choice])});
    }
}

/* A landmark stands this many of its radii from the rim. */
static const float LANDMARK_RIM_RADII = 1.5F;
/* How much a site gains by its height, and loses by its slope. */
static const double HEIGHT_MERIT = 6, SLOPE_PENALTY = 1.5;

/* How well a site suits a landmark of this radius: level ground, and the higher the better. */
static double suitability(const ws_land *land, site *at, int32_t radius, double crown)
{
    if (!is_open_ground(land, at, ws_max(crown, radius + 3)) ||
        land->inland[at->index] < (float)radius * LANDMARK_RIM_RADII + 1 ||
        land->shore[at->index] < (float)radius + 2)
        return -1;
    int32_t uneven = 0;
    for (int32_t k = 0; k < 9; k++) {
        int32_t rise = at->column[(k / 3 - 1) * radius * land->size + (k % 3 - 1) * radius].top -
                       at->column->top;
        uneven += ws_maxi(rise, -rise);
    }
    return (1 + (at->column->top - land->plain) / land->top_m * HEIGHT_MERIT +
            ws_rng_unit(&at->rng)) /
           (1 + SLOPE_PENALTY * uneven / radius);
}

static ws_island_prop choose_landmark(const ws_land *land, ws_island_landmark kind)
{
    int32_t size = (int32_t)(growth(land->size) * (kind == WS_ISLAND_LANDMARK_STONES       ? 10
                                                   : kind == WS_ISLAND_LANDMARK_GREAT_TREE ? 30
                                                                                           : 22));
    ws_island_prop prop = {.size = size,
                           .kind = WS_ISLAND_PROP_TOWER,
                           .paint =
                               ws_palette_index(land->climate, WS_SLOT_ROCK + WS_ROCK_SHADES - 2)};
    if (kind == WS_ISLAND_LANDMARK_STONES) {
        prop.kind = WS_ISLAND_PROP_STONES;
    } else if (kind == WS_ISLAND_LANDMARK_CRYSTAL) {
        prop.kind = WS_ISLAND_PROP_CRYSTAL;
        prop.paint = ws_ore_index(WS_MATERIAL_CRYSTAL);
    } else if (kind == WS_ISLAND_LANDMARK_GREAT_TREE) {
        prop.kind =
            land->climate == WS_ISLAND_FUNGAL ? WS_ISLAND_PROP_MUSHROOM : WS_ISLAND_PROP_BROADLEAF;
        prop.paint = ws_palette_index(land->climate, WS_SLOT_OTHER_LEAVES);
    }
    return prop;
}

/* The ground that each stands on, and a great tree's crown, as shares of its size. */
static const double STONES_FOOTPRINT = 0.7, LANDMARK_FOOTPRINT = 0.18, GREAT_CROWN_REACH = 0.55;
/* Other props keep this many footprints from its middle. */
static const double LANDMARK_CLEARANCE = 1.6;
/* How many sites are tried across the land. */
static const double LANDMARK_SITES_ACROSS = 24.0;

int32_t ws_place_landmark(ws_land *land, ws_buffer *props, ws_vec3 *place_m)
{
    bool grassy = ws_island_traits[land->climate].cover == WS_MATERIAL_GRASS;
    const double weights[] = {[WS_ISLAND_LANDMARK_TOWER] = 2,
                              [WS_ISLAND_LANDMARK_STONES] = 2,
                              [WS_ISLAND_LANDMARK_GREAT_TREE] = grassy ? 3 : 0,
                              [WS_ISLAND_LANDMARK_CRYSTAL] = grassy ? 0.7 : 1.5};
    grid squares = grid_over(land, "landmark", land->size / LANDMARK_SITES_ACROSS);
    ws_rng rng = ws_rng_make(squares.seed);
    ws_island_landmark kind = (ws_island_landmark)ws_rng_weighted(&rng, weights, WS_COUNT(weights));
    ws_island_prop prop = choose_landmark(land, kind);
    int32_t radius =
        (int32_t)(prop.size *
                  (kind == WS_ISLAND_LANDMARK_STONES ? STONES_FOOTPRINT : LANDMARK_FOOTPRINT)) +
        1;
    site best = {0};
    double best_merit = 0;
    for (site at; next_site(&squares, &at);) {
        double score =
            suitability(land, &at, radius,
                        kind == WS_ISLAND_LANDMARK_GREAT_TREE ? prop.size * GREAT_CROWN_REACH : 0);
        if (score > best_merit)
            best = at, best_merit = score;
    }
    if (!best.column)
        return WS_ISLAND_LANDMARK_NONE;
    land->landmark = (ws_land_circle){{best.x + 0.5, best.z + 0.5}, radius * LANDMARK_CLEARANCE};
    add_prop(props, land, &best, best.column->top, prop);
    *place_m = (ws_vec3){land->at[0] + best.x + 0.5, best.column->top, land->at[2] + best.z + 0.5};
    return (int32_t)kind;
}

/* As shares of the height scale, and of the size. */
static const double LONGEST_VINE = 0.14;
static const ws_island_range WATERFALL_LENGTH = {0.38, 0.52};

/* What hangs beside a column of the rim: a fall from a stream, or perhaps a vine or an icicle. */
static void hang_from(const ws_land *land, const ws_land_column *rim, site *at, ws_buffer *props)
{
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    if (rim->liquid) {
        int32_t length = (int32_t)(ws_land_height_scale(land->size) *
                                   ws_island_random(&at->rng, WATERFALL_LENGTH));
        add_prop(props, land, at, rim->liquid - 1,
                 (ws_island_prop){.size = length,
                                  .kind = WS_ISLAND_PROP_WATERFALL,
                                  .paint = ws_palette_index(land->climate, WS_SLOT_LIQUID)});
    } else if (rim->cover && ws_rng_chance(&at->rng, traits->vines)) {
        double reach = ws_rng_unit(&at->rng);
        int32_t slot = traits->liquid == WS_MATERIAL_ICE ? WS_SLOT_LIQUID + 1 : WS_SLOT_LEAVES;
        add_prop(
            props, land, at, rim->top - 1,
            (ws_island_prop){.size = 3 + (int32_t)(reach * reach * (4 + land->size * LONGEST_VINE)),
                             .kind = WS_ISLAND_PROP_VINE,
                             .paint = ws_palette_index(land->climate, slot)});
    }
}

void ws_scatter_rim(const ws_land *land, ws_buffer *props)
{
    static const int32_t steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    uint64_t seed = ws_seed_child(land->seed, "rim props");
    for (int32_t i = 0; i < land->size * land->size; i++)
        for (int32_t k = 0; k < 4 && land->inland[i] == 1; k++) {
            site at = {i % land->size + steps[k][0], i / land->size + steps[k][1]};
            if (land->inland[at.z * land->size + at.x] > 0)
                continue;
            at.rng = ws_rng_make(ws_seed_at(seed, at.x, at.z));
            hang_from(land, &land->columns[i], &at, props);
        }
}

/* Debris lies under this outer share of the radius. */
static const double DEBRIS_RIM_SHARE = 0.14, DEBRIS_CHANCE = 0.4;

/* A rock's size is a share of the land's, and its drop a share of the height scale. */
static const double DEBRIS_SITES_ACROSS = 12.0;
static const ws_island_range DEBRIS_SIZE = {0.005, 0.035}, DEBRIS_DROP = {0.16, 0.3};

/* Loose rocks drift below the rim. */
void ws_scatter_debris(const ws_land *land, ws_buffer *props)
{
    grid squares = grid_over(land, "debris", land->size / DEBRIS_SITES_ACROSS);
    for (site at; next_site(&squares, &at);) {
        int32_t size = 2 + (int32_t)(land->size * ws_island_random(&at.rng, DEBRIS_SIZE));
        int32_t drop =
            (int32_t)(ws_land_height_scale(land->size) * ws_island_random(&at.rng, DEBRIS_DROP));
        if (land->inland[at.index] < land->radius * DEBRIS_RIM_SHARE && has_room(land, &at, size) &&
            ws_rng_chance(&at.rng, DEBRIS_CHANCE))
            add_prop(props, land, &at, at.column->bottom - drop,
                     (ws_island_prop){.size = size,
                                      .kind = WS_ISLAND_PROP_DEBRIS,
                                      .paint = ws_palette_index(land->climate, WS_SLOT_ROCK + 2)});
    }
}

/* How many bands the underside's depth spans. */
static const double ORE_BANDS = 6.4;

/* In bands. Ores stray mostly downwards, so that the precious ones stay deep. */
static const ws_island_range ORE_STRAY = {-1.1, 0.1};

/* Each ore has a band of depths, as shares of the underside's, that overlaps its neighbours'. */
static int32_t ore_at(const ws_land *land, int32_t depth, ws_rng *rng)
{
    double band = depth / land->underside_m * ORE_BANDS + ws_island_random(rng, ORE_STRAY);
    return WS_MATERIAL_COAL + (int32_t)ws_clamp(band, 0, WS_MATERIAL_CRYSTAL - WS_MATERIAL_COAL);
}

/* Some veins are put on the underside, where they can be seen. */
static const double OUTCROP_CHANCE = 0.35;

void ws_scatter_ores(const ws_land *land, ws_buffer *props, ws_buffer *veins)
{
    double scale = growth(land->size);
    grid squares = grid_over(land, "ores", 8 * scale);
    for (site at; next_site(&squares, &at);) {
        int32_t bottom = at.column->bottom, roof = at.column->top - at.column->soil - 3;
        if (roof < bottom)
            continue;
        bool outcrop = ws_rng_chance(&at.rng, OUTCROP_CHANCE);
        int32_t y = outcrop ? bottom : ws_rng_between(&at.rng, bottom, roof);
        int32_t depth = at.column->top - 1 - y, ore = ore_at(land, depth, &at.rng);
        int32_t size = (int32_t)(scale * ws_rng_range(&at.rng, 4, 8)) + 1;
        ws_island_prop prop = {
            .size = size, .kind = WS_ISLAND_PROP_VEIN, .paint = ws_ore_index(ore)};
        add_prop(props, land, &at, y, prop);
        prop.kind = WS_ISLAND_PROP_SHARD;
        if (outcrop && ore == WS_MATERIAL_CRYSTAL)
            add_prop(props, land, &at, y, prop);
        ws_ore_vein vein = {
            ore, {land->at[0] + at.x + 0.5, y + 0.5, land->at[2] + at.z + 0.5}, depth};
        ws_buffer_write(veins, &vein, sizeof vein);
    }
}
