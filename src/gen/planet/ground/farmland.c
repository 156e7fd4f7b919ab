#include "gen/planet/ground/farmland.h"

static const double LARGEST_ESTATE_M = 3300; /* On the equator. */
/* Farmland spreads over all good land between these populations, as powers of ten. */
static const double FIRST_FARMS = 4, ALL_FARMED = 9.3;
/* Machines make fields larger, between these tech levels. */
static const double HAND_FIELD_M = 110, MACHINE_FIELD_M = 185, HAND_TECH = 4, MACHINE_TECH = 9;

ws_farmland ws_farmland_of(const ws_planet *planet)
{
    const ws_planet_params *traits = &planet->traits;
    if (!ws_planet_is_breathable(traits) || traits->population < 1)
        return (ws_farmland){0};
    const ws_noise_lattice *lattices = planet->atlas->octaves.hills;
    double radius_m = 1000 * traits->radius_km;
    int32_t n = 3;
    while (n < WS_FIRST_FINE_LATTICE - 1 &&
           WS_TAU * radius_m / lattices[n].cells > LARGEST_ESTATE_M)
        n++;
    double digits = ws_log(traits->population) / ws_log(10);
    double custom = ws_seed_unit(ws_seed_child(traits->seed, "hedges"));
    return (ws_farmland){
        .atlas = planet->atlas,
        .estates = &lattices[n],
        .extent = (float)ws_smoothstep(FIRST_FARMS, ALL_FARMED,
                                       digits + (traits->tags & WS_TAG(AGRICULTURAL) ? 1 : 0)),
        .field_m = (float)ws_lerp(HAND_FIELD_M, MACHINE_FIELD_M,
                                  ws_smoothstep(HAND_TECH, MACHINE_TECH, traits->tech_level)),
        .hedged = (float)ws_lerp(0.4, 0.9, custom),
        .radius_m = (float)radius_m,
    };
}
