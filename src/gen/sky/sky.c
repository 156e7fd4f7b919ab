/*
 * A sky is an endless parallax backdrop of five layers. This file picks what holds for all of it:
 * the palette, the amounts of nebula, dust and stars, and the seed of the nebula's broad glow.
 * stars.c and landmarks.c then place objects cell by cell, so that any area can be listed alone,
 * and view.c says which area of each layer a camera sees. src/render/sky draws them.
 */
#include <worldseed/sky.h>

#include <worldseed/seed.h>

#include "core/colour.h"
#include "gen/sky/glow.h"

/* Colours that go together, at points round the hue circle. Hues between them are blends. */
static const struct scheme {
    double hue, weight;
    uint32_t faint, colour, companion, accents[2], rim;
} schemes[] = {
    {0, 3, 0x782878, 0xF03848, 0xC83898, {0x78C8FF, 0xFFB868}, 0xFF8050},
    {22, 2.5, 0x882858, 0xFF6830, 0xE83858, {0x70D8F0, 0xFFC870}, 0xFF9048},
    {42, 1.5, 0x802868, 0xFF8838, 0x4878D0, {0x90C8FF, 0xFFD890}, 0xFF8840},
    {60, 0, 0x583878, 0xFFB040, 0x4090C8, {0x90D8FF, 0xFFE8A0}, 0xFF9040},
    {85, 0.2, 0x186878, 0xA0D050, 0x30B090, {0xA0F0E0, 0xFFF0A0}, 0xFFB050},
    {130, 1, 0x185088, 0x28C880, 0x20A0C0, {0x90E8FF, 0xE0FF98}, 0xF8C060},
    {172, 2.5, 0x204090, 0x18B8C0, 0x3870E0, {0xFFD8A0, 0xA0FFD8}, 0xFF9848},
    {200, 3.5, 0x283898, 0x2090F0, 0x20B0B8, {0xFFC898, 0x88F8F0}, 0xFF9850},
    {228, 4, 0x302898, 0x3868FF, 0x8848E8, {0xFF90C0, 0x70E0FF}, 0xFF9070},
    {268, 3.5, 0x282CA0, 0x8848F8, 0xD840A8, {0xFFA090, 0x68D0FF}, 0xFF8098},
    {305, 2.5, 0x382898, 0xC838D0, 0x5858F0, {0xFFB080, 0x78C8FF}, 0xFF8078},
    {335, 3, 0x502890, 0xF03888, 0x8840D8, {0x80B8FF, 0xFFB880}, 0xFF8060},
    {360, 0, 0x782878, 0xF03848, 0xC83898, {0x78C8FF, 0xFFB868}, 0xFF8050},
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
    sky->faint = blend(last->faint, next->faint, t);
    sky->rim = blend(last->rim, next->rim, t);
    /* Neighbouring schemes' other colours may be opposites, whose blend is grey. */
    sky->companion = (t < 0.5 ? last : next)->companion;
    sky->accent = (t < 0.5 ? last : next)->accents[accent];
}

/*
 * High for a first view that holds both empty space and a bright heart, which is clear of the
 * view's edges and of its landmark.
 */
static double composition(uint64_t glow_seed, const ws_sky_landmark *first)
{
    enum {
        COLUMNS = 9,
        ROWS = 5,
        STEP_PX = 150
    };
    const ws_fractal glow = ws_glow_fractal(glow_seed);
    const ws_noise_window view = {.x = -(COLUMNS / 2),
                                  .y = -(ROWS / 2),
                                  .width = COLUMNS,
                                  .height = ROWS,
                                  .cell_size = (double)WS_GLOW_CELL_PX / STEP_PX};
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
    double behind =
        ws_noise_at2(&glow, (float)first->x / WS_GLOW_CELL_PX, (float)first->y / WS_GLOW_CELL_PX);
    const double ideal_heart = 0.45, ideal_darkest = -0.35, ideal_mean = 0.04, dark_enough = -0.05;
    const double heart_weight = 2.5, mean_weight = 2, behind_weight = 1.5;
    return -heart_weight * fabs(heart - ideal_heart) - fabs(darkest - ideal_darkest) -
           mean_weight * fabs(mean - ideal_mean) - behind_weight * ws_max(behind, dark_enough);
}

/* Most people see a sky from the origin first, so it takes the best of several glows there. */
static uint64_t choose_glow(const ws_sky *sky)
{
    enum {
        CANDIDATES = 32
    };
    const ws_sky_landmark first = ws_sky_landmark_of(sky, 0, 0);
    uint64_t seed = ws_seed_child(sky->params.seed, "glow"), best = seed;
    double best_score = -100;
    for (int32_t i = 0; i < CANDIDATES; i++) {
        double score = composition(ws_seed_nth(seed, i), &first);
        if (score > best_score) {
            best_score = score;
            best = ws_seed_nth(seed, i);
        }
    }
    return best;
}

/* It always draws, so that giving one parameter changes no other. */
static double given_or_drawn(double given, ws_rng *rng, int32_t least_percent, int32_t most_percent)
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
    sky.params.nebula = given_or_drawn(params->nebula, &rng, 28, 72);
    sky.params.dust = given_or_drawn(params->dust, &rng, 15, 85);
    sky.params.stars = given_or_drawn(params->stars, &rng, 30, 75);
    choose_colours(&sky, ws_rng_chance(&rng, 0.4));
    sky.turbulence = ws_rng_unit(&rng);
    sky.threads = ws_rng_unit(&rng);
    sky.glow_seed = choose_glow(&sky);
    *out = sky;
    return WS_OK;
}
