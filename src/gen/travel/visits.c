/*
 * Only stars that a search touches are assessed: asked who holds them and how safe they are. Each
 * step is a loop over several stars or edges, since short loops pipeline better than one long one.
 */
#include "gen/travel/visits.h"

#include "gen/faction/territory.h"
#include "gen/galaxy/star_key.h"
#include "gen/system/society.h"

enum {
    ASSESS_WORK = 450 /* In the atlas's steps of work. */
};

static void forget(ws_visit *sector, int32_t count)
{
    for (int32_t slot = 0; slot < count; slot++) {
        sector[slot].cost = WS_UNREACHED;
        sector[slot].closed = false;
    }
}

static ws_visit *add_sector(ws_visits *visits, ws_node node)
{
    ws_atlas *atlas = visits->atlas;
    if (node >> 8 >= visits->capacity) {
        ws_visit **sectors = WS_ZEROED(atlas->arena, ws_visit *, atlas->sector_capacity);
        if (!sectors)
            return NULL;
        for (int32_t i = 0; i < visits->capacity; i++)
            sectors[i] = visits->sectors[i];
        visits->sectors = sectors;
        visits->capacity = atlas->sector_capacity;
    }
    int32_t count = ws_node_sector(atlas, node)->sector.star_count;
    ws_visit *sector = visits->sectors[node >> 8] = WS_ZEROED(atlas->arena, ws_visit, count);
    if (!sector)
        return NULL;
    forget(sector, count);
    atlas->work += (int64_t)WS_EDGE_WORK * count;
    return &sector[ws_node_slot(node)];
}

ws_visit *ws_visit_of(ws_visits *visits, ws_node node)
{
    ws_visit *known = ws_visit_known(visits, node);
    return known ? known : add_sector(visits, node);
}

static bool wants_danger(const ws_trip *trip)
{
    return trip->caution > 0 || trip->limits_danger;
}

static bool wants_assessment(const ws_trip *trip)
{
    return wants_danger(trip) || trip->shunned_count > 0;
}

static bool is_shunned(const ws_trip *trip, const ws_claim *claim)
{
    for (int32_t i = 0; claim->claimed && i < trip->shunned_count; i++)
        if (ws_faction_same(claim->power.key, trip->shunned[i]))
            return true;
    return false;
}

/* For up to WS_CLAIM_BATCH stars. */
static void assess(ws_visits *visits, const ws_node *nodes, int32_t count)
{
    if (count <= 0)
        return;
    const ws_trip *trip = visits->trip;
    const ws_galaxy *galaxy = visits->atlas->galaxy;
    ws_star stars[WS_CLAIM_BATCH];
    ws_claim claims[WS_CLAIM_BATCH];
    ws_outline outlines[WS_CLAIM_BATCH];
    /* Naming a star is costly, and only a caller's rule could want it. */
    for (int32_t i = 0; i < count; i++)
        (trip->danger ? ws_sector_star : ws_sector_star_unnamed)(
            galaxy, &ws_node_sector(visits->atlas, nodes[i])->sector, ws_node_slot(nodes[i]),
            &stars[i]);
    ws_claims_recall(&visits->claims, galaxy, stars, count, claims);
    if (wants_danger(trip) && !trip->danger)
        ws_outlines_of(stars, count, outlines);
    for (int32_t i = 0; i < count; i++) {
        const ws_star *star = &stars[i];
        ws_visit *here = ws_visit_known(visits, nodes[i]);
        if (wants_danger(trip))
            here->danger = trip->danger ? trip->danger(galaxy, star, &claims[i])
                                        : ws_society_danger(galaxy, star, &outlines[i], &claims[i]);
        here->barred = ((trip->limits_danger && here->danger > trip->max_danger) ||
                        is_shunned(trip, &claims[i])) &&
                       !ws_star_same(star->key, trip->from) && !ws_star_same(star->key, trip->to);
    }
    visits->atlas->work += (int64_t)ASSESS_WORK * count;
}

ws_visit *ws_visits_restart(ws_visits *visits, ws_node start)
{
    for (int32_t number = 0; number < visits->capacity; number++)
        if (visits->sectors[number])
            forget(visits->sectors[number], visits->atlas->sectors[number]->sector.star_count);
    ws_visit *first = ws_visit_of(visits, start);
    if (first && wants_assessment(visits->trip)) {
        assess(visits, &start, 1);
        first->assessed = true;
    }
    return first;
}

static void assess_ends(ws_visits *visits, const ws_move *move, const ws_move *end)
{
    while (move < end) {
        ws_node nodes[WS_CLAIM_BATCH];
        int32_t count = 0;
        for (; move < end && count < WS_CLAIM_BATCH; move++) {
            nodes[count] = move->way.node;
            count += !move->next->assessed;
            move->next->assessed = true;
        }
        assess(visits, nodes, count);
    }
}

ws_status ws_moves_list(ws_visits *visits, const ws_edge_list *edges, int32_t count,
                        ws_buffer *store, ws_move_list *out)
{
    int32_t room = 0;
    for (int32_t i = 0; i < count; i++)
        room += edges[i].count;
    ws_move *moves = WS_SCRATCH_ROOM(store, ws_move, room), *end = moves;
    if (!moves)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        const ws_edge_list list = edges[i];
        const ws_move *first = end;
        for (const ws_lane_edge *way = list.items; way < list.items + list.count; way++) {
            end->way = *way;
            end->next = ws_visit_of(visits, way->node);
            if (!end->next)
                return WS_ERR_MEMORY;
            end += !end->next->closed;
        }
        out[i] = (ws_move_list){first, end, list.count};
    }
    for (ws_move *move = moves; move < end; move++)
        move->length_ly = ws_edge_length_ly(&move->way);
    if (wants_assessment(visits->trip))
        assess_ends(visits, moves, end);
    return WS_OK;
}
