/* Plates: where each lies, and how it moves against its neighbours. */
#include "gen/planet/plates.h"

/* The farthest of a few candidates from the plates so far, so that none is a sliver. */
static ws_vec3 place_plate(const ws_planet *planet, int32_t placed, ws_rng *rng)
{
    ws_vec3 best = {0, 0, 1};
    double best_room = -1;
    for (int attempt = 0; attempt < 5; attempt++) {
        ws_vec3 candidate = ws_sphere_random(rng);
        double room = 2;
        for (int32_t i = 0; i < placed; i++)
            room = ws_min(room, ws_sphere_chord(candidate, planet->plates[i].centre));
        if (room > best_room) {
            best_room = room;
            best = candidate;
        }
    }
    return best;
}

/* Oceans spread and continents gather, so each plate tends towards its nearest other continent. */
static void draw_together(ws_planet *planet)
{
    const double pull = 0.6;
    for (int32_t i = 0; i < planet->plate_count; i++) {
        ws_planet_plate *plate = &planet->plates[i];
        ws_vec3 axis = {0, 0, 0};
        double nearest = 2;
        for (int32_t other = 0; other < planet->plate_count; other++) {
            double distance = ws_sphere_chord(plate->centre, planet->plates[other].centre);
            if (other != i && planet->plates[other].buoyancy > 0 && distance < nearest) {
                nearest = distance;
                axis = ws_vec3_unit(ws_vec3_cross(plate->centre, planet->plates[other].centre));
            }
        }
        plate->spin = ws_vec3_add(plate->spin, ws_vec3_scale(axis, pull));
    }
}

void ws_planet_scatter_plates(ws_planet *planet)
{
    ws_rng rng = ws_rng_make(ws_seed_child(planet->traits.seed, "plates"));
    planet->plate_count = ws_rng_between(&rng, 18, 28);
    double continental_share = ws_clamp(1.1 - planet->traits.water, 0.15, 0.7);
    for (int32_t i = 0; i < planet->plate_count; i++) {
        ws_planet_plate *plate = &planet->plates[i];
        plate->centre = place_plate(planet, i, &rng);
        ws_vec3 axis = ws_sphere_random(&rng);
        plate->spin = ws_vec3_scale(axis, ws_rng_range(&rng, 0.4, 0.8));
        plate->reach = ws_rng_range(&rng, 0, 0.16);
        /* Counted out, not drawn, so that every planet has its share of continents. */
        bool continental = floor((i + 1) * continental_share) > floor(i * continental_share);
        plate->buoyancy = ws_rng_range(&rng, 0.55, 1) * (continental ? 1 : -1);
    }
    draw_together(planet);
}

ws_plate_motion ws_plate_motion_between(const ws_planet *planet, int32_t a, int32_t b)
{
    const ws_planet_plate *from = &planet->plates[a], *to = &planet->plates[b];
    return (ws_plate_motion){.spin = ws_vec3_sub(from->spin, to->spin),
                             .towards = ws_vec3_unit(ws_vec3_sub(to->centre, from->centre))};
}

double ws_planet_convergence(const ws_planet *planet, int32_t a, int32_t b, ws_vec3 point)
{
    ws_plate_motion motion = ws_plate_motion_between(planet, a, b);
    return ws_vec3_dot(ws_vec3_cross(motion.spin, point), motion.towards);
}
