/*
 * A stream meets a shore only at the lake's level. It winds, so it may cross one shore many times,
 * and would climb any step there.
 *
 * Outflows are held up to their lakes' levels, and inflows are brought down to them. A stream may
 * still brush a lake at another level: one that it does not feed, or a bay of its own that lay
 * between two probes. There the lake draws back from it.
 */
#ifndef WS_GEN_PLANET_GROUND_SHORES_H
#define WS_GEN_PLANET_GROUND_SHORES_H

#include "gen/planet/ground/network.h"
#include "gen/planet/ground/probe.h"

/* Records which of a stream's places, measured from `first`, are near a lake. */
void ws_note_lakes(const ws_ground_probe *probe, int32_t first, bool spring,
                   ws_network_stream *stream);

/* A lake's outflow keeps the lake's level as far as its last shore, past any islands. */
void ws_hold_outflow(const ws_ground_probe *probe, int32_t first, float level, float *profile);

/* Brings each stream down to the lake that it feeds, before the shore. The floors must be known. */
void ws_lower_inflows(const ws_stream_network *net);

/* For a network whose levels are final. The probe is scratch. */
void ws_clear_shores(const ws_stream_network *net, ws_ground_probe *probe, ws_planet_atlas *atlas);

/*
 * Lakes are final before any tributary is drawn, so it is the tributary that gives way. One that
 * nears a lake lies at its level from there on. Returns false if its mouth is at another level.
 */
bool ws_level_tributary(const ws_ground_probe *probe, float mouth, float *profile);

#endif
