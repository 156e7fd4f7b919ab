/* The sky from a system: golden and crowded in the core, vivid in the arms, thin at the rim. */
#include "core/maths.h"
#include "gen/system/orbit.h"
#include "gen/system/outline.h"
#include "gen/system/parts.h"

static const double CORE_HUE = 35, OLD_HUE = 215, HUE_JITTER = 12;
static const double CROWDED_STARS = 120;
/* The hue turns to the core's between these values of `core`. */
static const double CORE_HUE_START = 0.15, CORE_HUE_FULL = 0.6;
/* Nebulae and dust follow the gas, which the arms have most of and the core has some of. */
static const double CORE_GAS = 0.6, LEAST_NEBULA = 0.1, CROWD_NEBULA = 0.15, GAS_NEBULA = 0.5,
                    NEBULA_LUCK = 0.2, LEAST_DUST = 0.1, GAS_DUST = 0.5, DUST_LUCK = 0.25;

ws_sky_params ws_system_sky(const ws_galaxy *galaxy, const ws_star *star)
{
    ws_density here = ws_galaxy_density(galaxy, star->position.x, star->position.y);
    /* A region's systems share a tint, so that the sky changes as a journey goes on. */
    ws_region region = ws_region_of(galaxy, star->key.x, star->key.y);
    uint64_t regional = ws_seed_at(ws_seed_nth(galaxy->seed, WS_STREAM_SKY), region.x, region.y);
    double tint = ws_seed_unit(regional);

    ws_sky_params sky;
    ws_params_default(&ws_sky_schema, &sky);
    sky.seed = ws_seed_nth(star->seed, WS_STREAM_SKY);
    ws_rng rng = ws_rng_make(sky.seed);
    double disc_hue = ws_lerp(OLD_HUE - 30 + 60 * tint, 190 + 150 * tint, here.youth);
    /* The way to the core's gold leads through violet and red, never green. */
    double hue =
        ws_lerp(disc_hue, 360 + CORE_HUE, ws_smoothstep(CORE_HUE_START, CORE_HUE_FULL, here.core));
    sky.hue = (int32_t)(hue + ws_rng_range(&rng, -HUE_JITTER, HUE_JITTER)) % 360;

    double crowd = sqrt(ws_min(here.stars / CROWDED_STARS, 1));
    double gas = ws_max(here.youth, CORE_GAS * here.core);
    double nebula =
        LEAST_NEBULA + CROWD_NEBULA * crowd + GAS_NEBULA * gas + ws_rng_range(&rng, 0, NEBULA_LUCK);
    double dust = LEAST_DUST + GAS_DUST * gas + ws_rng_range(&rng, 0, DUST_LUCK);
    sky.nebula = ws_decimal_round(ws_min(nebula, 1), 2);
    sky.dust = ws_decimal_round(ws_min(dust, 1), 2);
    sky.stars = ws_decimal_round(crowd, 2);
    return sky;
}
