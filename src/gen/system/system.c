/*
 * A star system is made in stages, each from its own random stream, so that none disturbs another.
 *
 * 1. outline.c draws the main world's mass and starlight, and climate.c turns those into a climate.
 * 2. society.c decides from that, and from the faction's claim, who lives there. Searches, markets
 * and missions stop here, which is why these two stages are cheap and come first.
 * 3. layout.c adds planets and belts on each side of the main world, in stable orbits, and body.c
 *    gives each planet its radius, spin, rings and moons.
 * 4. suns.c adds companion stars, far outside the planets.
 * 5. people.c founds colonies and stations.
 * 6. description.c names the bodies and writes the description.
 *
 * Only the positions depend on the day (orbit.c).
 */
#include <worldseed/system.h>

#include <worldseed/pins.h>

#include "core/maths.h"
#include "gen/pins/planets.h"
#include "gen/system/layout.h"
#include "gen/system/parts.h"
#include "gen/system/society.h"

static void advance(ws_orbit *orbit, double day)
{
    orbit->position = ws_orbit_position(orbit, day);
}

static void set_positions(ws_system *system)
{
    for (int32_t i = 0; i < system->sun_count; i++)
        advance(&system->suns[i].orbit, system->day);
    for (int32_t i = 0; i < system->station_count; i++)
        advance(&system->stations[i].orbit, system->day);
    for (int32_t i = 0; i < system->planet_count; i++) {
        ws_body *planet = &system->planets[i];
        advance(&planet->orbit, system->day);
        for (int32_t k = 0; k < planet->moon_count; k++)
            advance(&planet->moons[k].orbit, system->day);
    }
}

ws_status ws_system_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                             double day, ws_system *out)
{
    if (!(fabs(day) <= WS_LAST_DAY))
        return WS_ERR_PARAM;
    *out = (ws_system){.star = *star, .day = day, .claim = ws_claim_of_star(galaxy, star)};
    ws_star_full_name(galaxy, star, out->full_name);
    if (out->claim.claimed)
        ws_faction_make(galaxy, &out->claim.power, &out->faction);

    ws_outline outline = ws_outline_of(star->seed, &star->body);
    out->society = ws_society_settle(galaxy, star, &outline, &out->claim);
    ws_status status = ws_layout_planets(arena, &star->body, &outline, out);
    if (status != WS_OK)
        return status;

    const ws_pin *pin = ws_galaxy_pin(galaxy, star->key);
    if (pin)
        ws_pin_shape_planets(pin, out);
    ws_system_add_suns(out);
    ws_system_add_people(out);
    ws_system_add_stations(galaxy, out);
    ws_system_add_ship(out);
    ws_system_name_bodies(out);
    if (pin)
        ws_pin_name_planets(pin, out);
    set_positions(out);
    out->sky = ws_system_sky(galaxy, star);
    return ws_system_describe(arena, galaxy, out);
}
