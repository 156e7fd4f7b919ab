/*
 * Planets are added one at a time inwards and outwards from the main world. Each orbit is a random
 * ratio from the last, widened if need be until the pair is stable (ws_stable_ratio).
 */
#include "gen/system/layout.h"

#include "core/maths.h"
#include "gen/system/body.h"
#include "gen/system/orbit.h"

enum {
    MOST_INNER = 4,
    MOST_OUTER = WS_MAX_PLANETS - MOST_INNER - 1
};

static const double LEAST_RATIO = 1.45, MOST_RATIO = 2.25;
/* A belt keeps this far from the planets on each side of it. */
static const double BELT_CLEARANCE = 1.3;
static const double OUTER_BELT_CHANCE = 0.3, METAL_BELT_CHANCE = 0.35;
static const double COLD_GIANT_CHANCE = 0.58, WARM_GIANT_CHANCE = 0.07;
/* The disc that made the planets reached this far for each solar mass, and at least half as far. */
static const double DISC_AU_PER_SUN = 90;

typedef struct site {
    ws_body_origin origin;
    double orbit_au;
} site;

typedef struct layout {
    const ws_star_body *star;
    ws_rng rng;
    site sites[WS_MAX_PLANETS];
    int32_t first, last; /* The main world is at MOST_INNER. */
    double edge_au;      /* Of the last planet or belt. */
    bool dry;            /* No other planet is habitable unless the main world is. */
} layout;

static double starlight_at(const ws_star_body *star, double orbit_au)
{
    return star->luminosity_solar / (orbit_au * orbit_au);
}

static double distance_au(const ws_star_body *star, double starlight)
{
    return sqrt(star->luminosity_solar / starlight);
}

/* Giants grow mostly where there is ice to build them from. */
static double draw_mass(layout *plan, double starlight)
{
    double chance = starlight < WS_FROST_STARLIGHT * 1.5 ? COLD_GIANT_CHANCE : WARM_GIANT_CHANCE;
    bool giant = ws_rng_chance(&plan->rng, chance);
    double size = ws_rng_unit(&plan->rng);
    if (!giant)
        return 0.02 + size * (0.4 + size * size * size * 5);
    return WS_LIGHTEST_GIANT_EARTHS + 1 +
           size * size * size * ws_heaviest_planet_earths(plan->star);
}

/* The next planet beyond a neighbour, on the way in or out. */
static site draw_site(layout *plan, const site *neighbour, bool outwards)
{
    double ratio = ws_rng_range(&plan->rng, LEAST_RATIO, MOST_RATIO);
    double guess_au = outwards ? plan->edge_au * ratio : neighbour->orbit_au / ratio;
    site next = {.origin.mass_earth = draw_mass(plan, starlight_at(plan->star, guess_au))};
    double stable = ws_stable_ratio(next.origin.mass_earth + neighbour->origin.mass_earth,
                                    plan->star->mass_solar * WS_EARTHS_PER_SUN);
    next.orbit_au = outwards ? ws_max(guess_au, neighbour->orbit_au * stable)
                             : ws_min(guess_au, neighbour->orbit_au / stable);
    next.origin.starlight = starlight_at(plan->star, next.orbit_au);
    next.origin.dry = plan->dry;
    next.origin.seed = ws_rng_next(&plan->rng);
    return next;
}

static void grow_inwards(layout *plan)
{
    double max_starlight = ws_max_starlight(plan->star);
    for (int32_t left = ws_rng_below(&plan->rng, MOST_INNER + 1); left > 0; left--) {
        site next = draw_site(plan, &plan->sites[plan->first], false);
        if (next.origin.starlight > max_starlight)
            return;
        plan->sites[--plan->first] = next;
    }
}

static void grow_outwards(layout *plan, int32_t count)
{
    for (; count > 0; count--) {
        site next = draw_site(plan, &plan->sites[plan->last], true);
        if (next.orbit_au > DISC_AU_PER_SUN * ws_max(plan->star->mass_solar, 0.5))
            return;
        plan->sites[++plan->last] = next;
        plan->edge_au = next.orbit_au;
    }
}

static void add_belt(layout *plan, bool icy, ws_system *system)
{
    double gap = ws_rng_range(&plan->rng, 1, 1.15);
    double width = ws_rng_range(&plan->rng, 1.2, 1.55);
    bool metal = ws_rng_chance(&plan->rng, METAL_BELT_CHANCE);
    ws_belt *belt = &system->belts[system->belt_count++];
    belt->inner_au = ws_round_measurement(plan->edge_au * BELT_CLEARANCE * gap);
    belt->outer_au = ws_round_measurement(belt->inner_au * width);
    belt->type = icy ? WS_BELT_ICE : metal ? WS_BELT_METAL : WS_BELT_ROCK;
    belt->density = ws_rng_range(&plan->rng, 0.15, 1);
    plan->edge_au = belt->outer_au;
}

static void place_sites(layout *plan, const ws_outline *outline, ws_system *system)
{
    plan->edge_au = distance_au(plan->star, outline->world.starlight);
    plan->sites[MOST_INNER] = (site){outline->world, plan->edge_au};
    grow_inwards(plan);

    /* The square root makes a lone planet rare. */
    int32_t outer = (int32_t)(sqrt(ws_rng_unit(&plan->rng)) * (MOST_OUTER + 1));
    int32_t before_belt = ws_rng_below(&plan->rng, ws_mini(outer, 2) + 1);
    grow_outwards(plan, before_belt);
    if (outline->belt)
        add_belt(plan, false, system);
    int32_t last_before_belt = plan->last;
    grow_outwards(plan, outer - before_belt);

    bool leftovers = ws_rng_chance(&plan->rng, OUTER_BELT_CHANCE);
    if (leftovers && plan->last > last_before_belt && plan->edge_au > system->frost_line_au)
        add_belt(plan, true, system);
}

ws_status ws_layout_planets(ws_arena *arena, const ws_star_body *star, const ws_outline *outline,
                            ws_system *system)
{
    system->habitable_zone =
        (ws_zone){ws_round_measurement(distance_au(star, outline->zone.inner)),
                  ws_round_measurement(distance_au(star, outline->zone.outer))};
    system->frost_line_au = ws_round_measurement(distance_au(star, WS_FROST_STARLIGHT));

    layout plan = {.star = star, .first = MOST_INNER, .last = MOST_INNER};
    plan.dry = outline->climate.atmosphere != WS_ATMOSPHERE_BREATHABLE;
    plan.rng = ws_rng_make(ws_seed_nth(system->star.seed, WS_STREAM_PLANETS));
    place_sites(&plan, outline, system);

    system->main_world = MOST_INNER - plan.first;
    system->planet_count = plan.last - plan.first + 1;
    system->planets = WS_NEW(arena, ws_body, system->planet_count);
    ws_status status = system->planets ? WS_OK : WS_ERR_MEMORY;
    for (int32_t i = 0; i < system->planet_count && status == WS_OK; i++) {
        const site *at = &plan.sites[plan.first + i];
        status = ws_body_make_planet(arena, star, outline->zone, &at->origin, at->orbit_au,
                                     &system->planets[i]);
    }
    return status;
}
