/* Companion stars keep far outside the planets, whose orbits and climates can then ignore them. */
#include "core/maths.h"
#include "gen/system/orbit.h"
#include "gen/system/outline.h"
#include "gen/system/parts.h"

static const double LIGHTEST_SUN = 0.08, THIRD_SUN_CHANCE = 0.24;
static const double SUN_ECCENTRICITY = 0.3, WIDEST_AU = 20000;
/* Even at its closest, a companion is over four times as far out as whatever it circles. */
static const double NEAREST_RATIO = 6, FARTHEST_RATIO = 14;

/* After Whitworth and Lomax (2015), lowered to meet the 44 per cent seen for stars like the Sun. */
static double companion_chance(double mass_solar)
{
    return ws_clamp(0.44 + 0.16 * ws_log(mass_solar), 0.1, 0.9);
}

static double outermost_au(const ws_system *system)
{
    double edge_au = ws_max(system->planets[system->planet_count - 1].orbit.size,
                            system->habitable_zone.outer_au);
    for (int32_t i = 0; i < system->belt_count; i++)
        edge_au = ws_max(edge_au, system->belts[i].outer_au);
    return edge_au;
}

/* A main-sequence star that is lighter than the first sun, and so dimmer. */
static ws_star_body draw_companion(const ws_star_body *first, ws_rng *rng)
{
    double share = ws_rng_range(rng, 0.12, 0.9);
    return ws_star_body_of_mass(ws_max(first->mass_solar * share, LIGHTEST_SUN));
}

void ws_system_add_suns(ws_system *system)
{
    const ws_star_body *first = &system->star.body;
    system->suns[0] = (ws_sun){.body = *first};
    system->sun_count = 1;

    ws_rng rng = ws_rng_make(ws_seed_nth(system->star.seed, WS_STREAM_SUNS));
    double chance = companion_chance(first->mass_solar);
    double orbit_au = outermost_au(system), mass_solar = first->mass_solar;
    while (system->sun_count < WS_MAX_SUNS && ws_rng_chance(&rng, chance)) {
        ws_sun sun = {.body = draw_companion(first, &rng)};
        orbit_au *= ws_rng_range(&rng, NEAREST_RATIO, FARTHEST_RATIO);
        if (orbit_au > WIDEST_AU || sun.body.luminosity_solar >= first->luminosity_solar)
            return;
        mass_solar += sun.body.mass_solar;
        sun.orbit = ws_orbit_about_star(&rng, orbit_au, mass_solar, SUN_ECCENTRICITY);
        system->suns[system->sun_count++] = sun;
        chance = THIRD_SUN_CHANCE;
    }
}
