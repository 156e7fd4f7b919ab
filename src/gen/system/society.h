/* The society of a system whose outline is already drawn. */
#ifndef WS_GEN_SYSTEM_SOCIETY_H
#define WS_GEN_SYSTEM_SOCIETY_H

#include <worldseed/system.h>

#include "gen/system/outline.h"

ws_society ws_society_settle(const ws_galaxy *galaxy, const ws_star *star,
                             const ws_outline *outline, const ws_claim *claim);

/* The society's danger alone, which is quicker to find. */
double ws_society_danger(const ws_galaxy *galaxy, const ws_star *star, const ws_outline *outline,
                         const ws_claim *claim);

/* How likely a system is to have people. It may be over 1. */
double ws_settling_chance(const ws_outline *outline, const ws_claim *claim);

/* A head count, rounded down to that many significant digits. */
double ws_round_people(double people, int32_t digits);

/* The chance that a system is settled, before its world's appeal is counted. */
double ws_settling_under(const ws_claim *claim);

#endif
