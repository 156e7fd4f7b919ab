#include <worldseed/sky.h>

#include <worldseed/seed.h>

#include "core/colour.h"
#include "gen/sky/glow.h"

/* Colours that go together, at points round the hue circle. Hues between them are blends. */
static const struct scheme {
    double hue, weight;
    uint32_t colour, accents[2], rim;
} schemes[] = {
    {0, 3, 0xE8384A, {0x58B8F0, 0xFFB060}, 0xFF8858},
    {22, 3, 0xF06A30, {0x48C0E0, 0xFFD080}, 0xFFA060},
    {42, 2, 0xF0A040, {0x60A8F0, 0xFFE0B0}, 0xFF9850},
    {75, 0.3, 0xA8C050, {0x50D0C0, 0xFFE090}, 0xF0B860},
    {130, 0.8, 0x38C080, {0x60C0F0, 0xE8F090}, 0xE0C070},
    {172, 2.5, 0x20B8B8, {0xFFB070, 0xA0F0C8}, 0xF0A860},
    {200, 3.5, 0x2890E0, {0xFFA060, 0x80F0E0}, 0xFFA868},
    {228, 4, 0x3860F0, {0xFF70A8, 0x70D8FF}, 0xF0A090},
    {268, 3.5, 0x8048F0, {0xFF9078, 0x58C8FF}, 0xFF88A8},
    {305, 2.5, 0xC040D0, {0xFFA868, 0x60B8FF}, 0xFF8890},
    {335, 3, 0xE83888, {0x68A8FF, 0xFFB878}, 0xFF8878},
    {360, 0, 0xE8384A, {0x58B8F0, 0xFFB060}, 0xFF8858},
};

static int32_t pick_hue(ws_rng *rng)
{
    double weights[WS_COUNT(schemes)];
    for (int32_t i = 0; i < WS_COUNT(schemes); i++)
        weights[i] = schemes[i].weight;
    int32_t hue = (int32_t)schemes[ws_rng_weighted(rng, weights, WS_COUNT(schemes))].hue;
    return (hue + 360 + ws_rng_between(rng, -10, 10)) % 360;
}

static uint32_t blend(uint32_t a, uint32_t b, double t)
{
    return ws_rgb_to_hex(ws_rgb_mix(ws_rgb_from_hex(a), ws_rgb_from_hex(b), (float)t));
}

static void choose_colours(ws_sky *sky, int32_t accent)
{
    const struct scheme *next = schemes + 1;
    while (next->hue <= sky->params.hue)
        next++;
    const struct scheme *last = next - 1;
    double t = (sky->params.hue - last->hue) / (next->hue - last->hue);
    sky->colour = blend(last->colour, next->colour, t);
    sky->rim = blend(last->rim, next->rim, t);
    /* Neighbouring accents may be opposites, whose blend is grey. */
    sky->accent = (t < 0.5 ? last : next)->accents[accent];
}

/* High for a first view that holds both a bright heart, clear of its edges, and empty space. */
static double composition(uint64_t glow_seed)
{
    enum {
        COLUMNS = 9,
        ROWS = 5,
        STEP_PX = 150
    };
    const ws_fractal glow = ws_glow_fractal(glow_seed);
    const ws_noise_window view = {
        -(COLUMNS / 2), -(ROWS / 2), 0,
        COLUMNS,        ROWS,        .cell_size = (double)WS_GLOW_CELL_PX / STEP_PX};
    float values[COLUMNS * ROWS];
    ws_noise_grid(&glow, &view, values);
    double heart = -1, darkest = 1, mean = 0;
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        int32_t column = i % COLUMNS, row = i / COLUMNS;
        if (column > 1 && column < COLUMNS - 2 && row > 0 && row < ROWS - 1)
            heart = ws_max(heart, values[i]);
        darkest = ws_min(darkest, values[i]);
        mean += (double)values[i] / (COLUMNS * ROWS);
    }
    return -2 * fabs(heart - 0.42) - fabs(darkest + 0.35) - 2 * fabs(mean - 0.04);
}

/* Most people see a sky from the origin first, so it takes the best of several glows there. */
static uint64_t choose_glow(uint64_t seed)
{
    enum {
        CANDIDATES = 12
    };
    uint64_t best = seed;
    double best_score = -100;
    for (int32_t i = 0; i < CANDIDATES; i++) {
        double score = composition(ws_seed_nth(seed, i));
        if (score > best_score) {
            best_score = score;
            best = ws_seed_nth(seed, i);
        }
    }
    return best;
}

/* It always draws, so that giving one parameter changes no other. */
static double settle(double given, ws_rng *rng, int32_t least_percent, int32_t most_percent)
{
    double drawn = ws_rng_between(rng, least_percent, most_percent) / 100.0;
    return given == WS_AUTO ? drawn : given;
}

ws_status ws_sky_make(const ws_sky_params *params, ws_sky *out)
{
    if (!ws_params_valid(&ws_sky_schema, params))
        return WS_ERR_PARAM;
    ws_sky sky = {*params};
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, "sky"));
    int32_t hue = pick_hue(&rng);
    sky.params.hue = params->hue == WS_AUTO ? hue : params->hue;
    sky.params.nebula = settle(params->nebula, &rng, 40, 80);
    sky.params.dust = settle(params->dust, &rng, 15, 85);
    sky.params.stars = settle(params->stars, &rng, 30, 75);
    choose_colours(&sky, ws_rng_chance(&rng, 0.4));
    sky.glow_seed = choose_glow(ws_seed_child(params->seed, "glow"));
    *out = sky;
    return WS_OK;
}
