/* What the kinds of challenge share with each other and with the referee. */
#ifndef WS_GEN_CHALLENGE_KINDS_H
#define WS_GEN_CHALLENGE_KINDS_H

#include <worldseed/challenge.h>

#include "gen/market/impact.h"
#include "gen/market/network.h"

/* The galaxy of a challenge's seed. content may be NULL. */
ws_status ws_challenge_galaxy(uint64_t seed, const struct ws_content *content, ws_galaxy *out);

/* The systems within some jumps of one. */
ws_status ws_challenge_network(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                               ws_star_key from, int32_t jumps, ws_network *out);

/* Each sets the par of a challenge whose other members are set. If par_path is not NULL, it gets
 * the run that makes par. */
ws_status ws_survey_set_par(ws_arena *arena, ws_atlas *atlas, ws_challenge *challenge,
                            ws_play *par_path);
ws_status ws_voyage_set_par(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                            ws_challenge *challenge, ws_play *par_path);

/* As ws_challenge_generate_with. A trade's or a survey's par run stays in the arena. */
ws_status ws_challenge_plan(ws_arena *arena, const struct ws_content *content,
                            const ws_challenge_params *params, ws_challenge *out,
                            ws_play *par_path);

/* A trader's call at one system. A jump takes a day. */
typedef struct ws_port_call {
    const struct ws_port_call *last_market; /* The latest call before this that had one, or NULL. */
    const ws_port *port;
    const ws_market *market; /* On this day. */
    int32_t day;
    ws_haul haul; /* What was bought at the last market, and sold here. */
    double cents; /* After that. */
} ws_port_call;

/*
 * The next call of a trader who deals automatically: between each two markets the ship carries the
 * one cargo that pays best. before is NULL at the start.
 */
ws_port_call ws_port_call_next(const ws_challenge *challenge, const ws_port_call *before,
                               const ws_port *port, const ws_market *market);

/* Writes the deals up to a call in order, at most two for each day, and returns their count. */
int32_t ws_port_call_deals(const ws_port_call *call, ws_deal *out);

#endif
