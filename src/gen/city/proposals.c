#include "gen/city/proposals.h"

/* A road is queued as though it were this much nearer to the centre, or farther from it. */
#define QUAY_LEAD_M 70.0
#define AVENUE_LEAD_M 60.0
#define PIONEER_LAG_M 130.0
#define NEW_STREET_LAG_M 55.0

static double key_of(const ws_draft *draft, const ws_proposal *p)
{
    ws_goal goal = p->goal == WS_GOAL_BRIDGE ? p->resumes : p->goal;
    ws_vec2 at = ws_vec2_offset(draft->graph.nodes[p->from].at, p->heading, 20);
    if (goal == WS_GOAL_HIGHWAY)
        return WS_HIGHWAY_KEY + ws_vec2_length(at) / draft->radius_m;
    if (goal == WS_GOAL_RING)
        return WS_RING_KEY + p->plan;
    double lead_m = goal == WS_GOAL_SHORE             ? QUAY_LEAD_M
                    : p->road_class == WS_ROAD_AVENUE ? AVENUE_LEAD_M
                                                      : 0;
    /* A street that carries on goes before a new one, which makes streets long. */
    lead_m -= p->pioneer ? PIONEER_LAG_M : p->fresh ? NEW_STREET_LAG_M : 0;
    return ws_draft_remoteness(draft, at) - lead_m / draft->radius_m;
}

void ws_growth_propose(ws_growth *growth, const ws_proposal *proposal)
{
    if (ws_graph_taken(&growth->draft->graph, proposal->from, proposal->heading))
        return;
    int32_t item = (int32_t)(growth->proposals.size / sizeof *proposal);
    ws_buffer_write(&growth->proposals, proposal, sizeof *proposal);
    if (!growth->proposals.failed)
        ws_heap_push(&growth->queue, key_of(growth->draft, proposal), item);
}
