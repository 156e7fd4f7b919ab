/* Where props go. Most take one place in each square of a grid, which keeps them apart. */
#include "gen/island/plan.h"

#include <worldseed/noise.h>

/* A place on a land, with a random stream of its own. */
typedef struct site {
    int32_t x, z, index;
    const ws_column *column;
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

static void add_prop(ws_buffer *props, const ws_land *land, site *at, int32_t y, ws_prop prop)
{
    prop.seed = ws_rng_next(&at->rng);
    prop.at[0] = land->at[0] + at->x;
    prop.at[1] = land->at[1] + y;
    prop.at[2] = land->at[2] + at->z;
    prop.climate = (uint8_t)land->climate;
    ws_buffer_write(props, &prop, sizeof prop);
}

/* Things grow less than in proportion, so a larger island has more of them as well. */
static double growth(int32_t island_size)
{
    return ws_pow(island_size / 128.0, 0.55);
}

/* Whether something that spreads this far can stand here, and leave the clearing open. */
static bool is_open_ground(const ws_land *land, const site *at, double spread)
{
    return at->column->cover && land->shore[at->index] > 1.5 && land->inland[at->index] > 1.5 &&
           (land->islet || ws_patch_gap(&land->clearing, at->x, at->z) > spread);
}

static void plant_tree(const ws_land *land, site *at, double height, ws_buffer *props)
{
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    double upland =
        (at->column->top - land->plain) / land->top_m + ws_rng_range(&at->rng, -0.16, 0.1);
    ws_prop_kind kind = upland > 0.1 ? traits->upland_tree : traits->lowland_tree;
    if (kind == WS_PROP_CACTUS && land->shore[at->index] < land->size * 0.09)
        kind = WS_PROP_PALM;
    double other_share = ws_seed_unit(ws_seed_child(land->seed, "blossom"));
    int32_t leaves = ws_rng_chance(&at->rng, other_share * other_share * 0.7 + 0.1)
                         ? WS_SLOT_OTHER_LEAVES
                         : WS_SLOT_LEAVES;
    if (kind == WS_PROP_CONIFER || kind == WS_PROP_CACTUS ||
        (kind == WS_PROP_MUSHROOM && upland > 0.1))
        leaves = WS_SLOT_DARK_LEAVES;
    else if (kind == WS_PROP_PALM)
        leaves = WS_SLOT_LEAVES;
    add_prop(props, land, at, at->column->top,
             (ws_prop){.size = ws_maxi((int32_t)height, 4),
                       .kind = (uint8_t)kind,
                       .paint = ws_slot_index(land->climate, leaves)});
}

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
        plant_tree(land, &at, ws_min(12 * scale, land->size * 0.7), props);
        count++;
    }
    while (next_site(&squares, &at)) {
        float cells = 4.3F / (float)land->size;
        double thick =
            traits->wooded + 1.5 * ws_noise_at2(&woods, (float)at.x * cells, (float)at.z * cells);
        thick += land->shore[at.index] < land->size * 0.06 && traits->cover == WS_MATERIAL_SAND
                     ? 0.6
                     : 0;
        double height = scale * ws_rng_range(&at.rng, 8, 14);
        bool crowded = land->islet && ws_patch_gap(&land->clearing, at.x, at.z) < 7 * scale;
        if (crowded || !is_open_ground(land, &at, height * 0.7) || !ws_rng_chance(&at.rng, thick) ||
            (!land->islet && at.column->top > land->top_m * ws_min(traits->snowline - 0.12, 0.8)))
            continue;
        plant_tree(land, &at, land->islet ? height * 0.65 : height, props);
        count++;
    }
    return count;
}

void ws_scatter_undergrowth(const ws_land *land, int32_t island_size, ws_buffer *props)
{
    static const ws_prop_kind kinds[] = {WS_PROP_BUSH, WS_PROP_BOULDER, WS_PROP_FLOWERS};
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    double scale = growth(island_size), lush = traits->cover == WS_MATERIAL_GRASS ? 1 : 0.3;
    const double weights[] = {0.16 * lush, 0.08, 0.2 * lush, 0.65};
    grid squares = grid_over(land, "undergrowth", ws_max(6 * scale, 4));
    for (site at; next_site(&squares, &at);) {
        int32_t choice = ws_rng_weighted(&at.rng, weights, WS_COUNT(weights));
        int32_t size = (int32_t)(scale * ws_rng_range(&at.rng, 1.5, 3.4)) + 1;
        if (choice == WS_COUNT(kinds) || !is_open_ground(land, &at, size + 1) ||
            at.column->cover == ws_slot_index(land->climate, WS_SLOT_SUMMIT))
            continue;
        const int32_t slots[] = {WS_SLOT_LEAVES, WS_SLOT_ROCK + 3,
                                 WS_SLOT_FLOWERS + ws_rng_below(&at.rng, 2)};
        add_prop(props, land, &at, at.column->top,
                 (ws_prop){.size = size,
                           .kind = (uint8_t)kinds[choice],
                           .paint = ws_slot_index(land->climate, slots[choice])});
    }
}

/* What hangs beside a column of the rim: a fall from a stream, or perhaps a vine or an icicle. */
static void hang_from(const ws_land *land, const ws_column *rim, site *at, ws_buffer *props)
{
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    if (rim->liquid) {
        int32_t length = (int32_t)(land->size * ws_rng_range(&at->rng, 0.3, 0.46));
        add_prop(props, land, at, rim->liquid - 1,
                 (ws_prop){.size = length,
                           .kind = WS_PROP_FALL,
                           .paint = ws_slot_index(land->climate, WS_SLOT_LIQUID)});
    } else if (rim->cover && ws_rng_chance(&at->rng, traits->vines)) {
        double reach = ws_rng_unit(&at->rng);
        int32_t slot = traits->liquid == WS_MATERIAL_ICE ? WS_SLOT_LIQUID + 1 : WS_SLOT_LEAVES;
        add_prop(props, land, at, rim->top - 1,
                 (ws_prop){.size = 3 + (int32_t)(reach * reach * (4 + land->size * 0.14)),
                           .kind = WS_PROP_VINE,
                           .paint = ws_slot_index(land->climate, slot)});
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

/* Loose rocks drift below the rim. */
void ws_scatter_debris(const ws_land *land, ws_buffer *props)
{
    grid squares = grid_over(land, "debris", land->size / 12.0);
    for (site at; next_site(&squares, &at);) {
        int32_t size = 2 + (int32_t)(land->size * ws_rng_range(&at.rng, 0.005, 0.035));
        int32_t drop = (int32_t)(land->size * ws_rng_range(&at.rng, 0.16, 0.3));
        if (land->inland[at.index] < land->radius * 0.14 && ws_rng_chance(&at.rng, 0.4))
            add_prop(props, land, &at, at.column->bottom - drop,
                     (ws_prop){.size = size,
                               .kind = WS_PROP_DEBRIS,
                               .paint = ws_slot_index(land->climate, WS_SLOT_ROCK + 2)});
    }
}

/* Each ore has a band of depths, as shares of the underside's, that overlaps its neighbours'. */
static int32_t ore_at(const ws_land *land, int32_t depth, ws_rng *rng)
{
    double band = depth / land->underside_m * 6.4 + ws_rng_range(rng, -1.1, 0.1);
    return WS_MATERIAL_COAL + (int32_t)ws_clamp(band, 0, WS_MATERIAL_CRYSTAL - WS_MATERIAL_COAL);
}

void ws_scatter_ores(const ws_land *land, ws_buffer *props, ws_buffer *veins)
{
    double scale = growth(land->size);
    grid squares = grid_over(land, "ores", 8 * scale);
    for (site at; next_site(&squares, &at);) {
        int32_t bottom = at.column->bottom, roof = at.column->top - at.column->soil - 3;
        if (roof < bottom)
            continue;
        bool outcrop = ws_rng_chance(&at.rng, 0.35);
        int32_t y = outcrop ? bottom : ws_rng_between(&at.rng, bottom, roof);
        int32_t depth = at.column->top - 1 - y, ore = ore_at(land, depth, &at.rng);
        int32_t size = (int32_t)(scale * ws_rng_range(&at.rng, 4, 8)) + 1;
        ws_prop prop = {.size = size, .kind = WS_PROP_VEIN, .paint = ws_ore_index(ore)};
        add_prop(props, land, &at, y, prop);
        prop.kind = WS_PROP_SHARD;
        if (outcrop && ore == WS_MATERIAL_CRYSTAL)
            add_prop(props, land, &at, y, prop);
        ws_ore_vein vein = {
            ore, {land->at[0] + at.x + 0.5, y + 0.5, land->at[2] + at.z + 0.5}, depth};
        ws_buffer_write(veins, &vein, sizeof vein);
    }
}
