/*
 * A graded river may still brush a lake at another level: one that it does not feed, or a bay of
 * its own that lay between two probes. Its water would climb there, so the lake draws back from it.
 */
#ifndef WS_GEN_PLANET_GROUND_SHORES_H
#define WS_GEN_PLANET_GROUND_SHORES_H

#include "gen/planet/ground/network.h"
#include "gen/planet/ground/probe.h"

/* Records which of a stream's places, measured from `first`, are near a lake. */
void ws_note_lakes(const ws_ground_probe *probe, int32_t first, ws_network_stream *stream);

/* A lake's outflow keeps the lake's level as far as its last shore, past any islands. */
void ws_hold_outflow(const ws_ground_probe *probe, int32_t first, float level, float *profile);

/* For a network whose levels are final. The probe is scratch, with room for WS_PROBE_COURSES. */
void ws_clear_shores(const ws_stream_network *net, ws_ground_probe *probe, ws_planet_atlas *atlas);

#endif
