#include "gen/system/outline.h"

#include <worldseed/seed.h>

#include "core/maths.h"

static const double GIANT_CHANCE = 0.09, BELT_CHANCE = 0.45;
static const double SUNLIKE_ZONE_CHANCE = 0.55, DWARF_ZONE_CHANCE = 0.35, HOT_ZONE_CHANCE = 0.15;
static const double HOT_STAR_K = 7500, RED_DWARF_K = 3900;
static const double CLOSEST_ORBIT_AU = 0.012, SUN_K = 5772;
/* In the Sun's light, this is twelve of its radii away. */
static const double MAX_SUNLIGHT = 320;
static const double PLANET_EARTHS_PER_SUN = 700, HEAVIEST_EARTHS = 1500;

double ws_max_starlight(const ws_star_body *star)
{
    double heat = ws_min(star->temperature_k / SUN_K, 1.2);
    double closest_au = CLOSEST_ORBIT_AU * ws_max(star->mass_solar * 4, 1);
    return ws_min(MAX_SUNLIGHT * heat * heat * heat * heat,
                  star->luminosity_solar / (closest_au * closest_au));
}

double ws_heaviest_planet_earths(const ws_star_body *star)
{
    return ws_min(PLANET_EARTHS_PER_SUN * star->mass_solar, HEAVIEST_EARTHS);
}

static double zone_chance(const ws_star_body *star)
{
    if (star->temperature_k > HOT_STAR_K)
        return HOT_ZONE_CHANCE;
    return star->temperature_k < RED_DWARF_K ? DWARF_ZONE_CHANCE : SUNLIKE_ZONE_CHANCE;
}

/* Outside the zone, a little more often near it than far, on either side. */
static double starlight_outside(ws_zone_light zone, double where)
{
    double far = where < 0.5 ? where * 2 : where * 2 - 1;
    double factor = 1 + far * far * (where < 0.5 ? 4 : 15);
    return where < 0.5 ? zone.outer / (factor * factor) : zone.inner * factor * factor;
}

/* All but the climate. */
static void draw_outline(uint64_t system_seed, const ws_star_body *star, ws_outline *outline)
{
    ws_rng rng = ws_rng_make(ws_seed_nth(system_seed, WS_STREAM_OUTLINE));
    outline->zone = ws_habitable_light(star->temperature_k);
    ws_body_origin *world = &outline->world;
    *world = (ws_body_origin){0};

    bool in_zone = ws_rng_chance(&rng, zone_chance(star));
    double where = ws_rng_range(&rng, 0.01, 0.99);
    double light = in_zone ? ws_lerp(outline->zone.inner, outline->zone.outer, where * sqrt(where))
                           : starlight_outside(outline->zone, where);
    world->starlight = ws_min(light, ws_max_starlight(star));

    bool giant = ws_rng_chance(&rng, GIANT_CHANCE);
    /* Powers of a uniform number make small planets common, and large ones rare. */
    double size = ws_rng_unit(&rng);
    double lightest_giant = WS_LIGHTEST_GIANT_EARTHS + 2;
    if (giant)
        world->mass_earth = lightest_giant + size * size * ws_heaviest_planet_earths(star) * 0.7;
    else
        world->mass_earth = 0.05 + size * (in_zone ? 1.6 : 0.5) + size * size * size * size * 2.5;

    world->seed = ws_rng_next(&rng);
    outline->belt = ws_rng_chance(&rng, BELT_CHANCE);
}

ws_outline ws_outline_of(uint64_t system_seed, const ws_star_body *star)
{
    ws_outline outline;
    draw_outline(system_seed, star, &outline);
    outline.climate = ws_climate_of(&outline.world, outline.zone);
    return outline;
}

void ws_outlines_of(const ws_star *stars, int32_t count, ws_outline *out)
{
    for (int32_t i = 0; i < count; i++)
        draw_outline(stars[i].seed, &stars[i].body, &out[i]);
    for (int32_t i = 0; i < count; i++)
        out[i].climate = ws_climate_of(&out[i].world, out[i].zone);
}
