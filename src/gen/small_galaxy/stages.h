/* The stages of making a catalogue. Each fills in its own members, from the arena. */
#ifndef WS_GEN_SMALL_GALAXY_STAGES_H
#define WS_GEN_SMALL_GALAXY_STAGES_H

#include "gen/galaxy/catalogue.h"

/* A copy of the stars' positions alone; NULL past the arena's cap. */
ws_vec2 *ws_catalogue_positions(ws_arena *arena, const ws_catalogue *catalogue);

/* Positions and keys, and the catalogue's extent and index of sectors. star_count must be set. */
ws_status ws_catalogue_place_stars(ws_arena *arena, const ws_galaxy *galaxy, uint64_t seed,
                                   ws_catalogue_star *stars, ws_catalogue *catalogue);

ws_status ws_catalogue_lay_lanes(ws_arena *arena, uint64_t seed, ws_catalogue *catalogue);

/* Capitals, and who holds each of about a share of the stars. faction_count must be set. */
ws_status ws_catalogue_grow_factions(ws_arena *arena, uint64_t seed, double claimed_share,
                                     ws_catalogue_star *stars, ws_catalogue *catalogue);

/* Which systems are habitable, and which inhabited. galaxy must have the catalogue so far. */
ws_status ws_catalogue_settle(ws_arena *scratch, const ws_galaxy *galaxy, uint64_t seed,
                              double settled_share, ws_catalogue_star *stars,
                              ws_catalogue *catalogue);

#endif
