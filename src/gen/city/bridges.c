#include "gen/city/bridges.h"

#define SLIPWAY_END_M 2.0 /* From the water's edge. */

static bool leaves_site(const ws_draft *draft, ws_vec2 at)
{
    double half_m = draft->city.site.half_m;
    return draft->import ? ws_vec2_length(at) > WS_GATE_SHARE * half_m - 2
                         : ws_max(fabs(at.x), fabs(at.y)) > half_m - 2;
}

static void measure_street(ws_draft *draft, ws_city_street *street)
{
    const ws_city_road *roads = &draft->roads[street->first_road];
    street->length_m = 0;
    street->bounds = ws_bounds_around(draft->nodes[roads->from], draft->nodes[roads->from], 0);
    for (int32_t i = 0; i < street->road_count; i++) {
        ws_vec2 a = draft->nodes[roads[i].from], b = draft->nodes[roads[i].to];
        street->length_m += (float)ws_vec2_distance(a, b);
        street->bounds = ws_bounds_union(street->bounds, ws_bounds_around(b, b, 0));
    }
}

void ws_city_shorten_dead_end_bridges(ws_draft *draft)
{
    for (int32_t i = 0; i < draft->city.road_count; i++) {
        ws_city_road *road = &draft->roads[i];
        int32_t far = draft->graph.nodes[road->to].degree == 1 ? road->to : road->from;
        if (!road->bridge || draft->graph.nodes[far].degree > 1 ||
            (draft->import && leaves_site(draft, draft->nodes[far])))
            continue;
        ws_vec2 start = draft->nodes[road->from + road->to - far];
        ws_vec2 way = ws_vec2_direction(start, draft->nodes[far]);
        int32_t run_m = 1, span_m = (int32_t)ws_vec2_distance(start, draft->nodes[far]);
        while (run_m < span_m &&
               ws_draft_shore(draft, ws_vec2_offset(start, way, run_m + 1)) > SLIPWAY_END_M)
            run_m++;
        draft->graph.nodes[far].at = draft->nodes[far] = ws_vec2_offset(start, way, run_m);
        road->bridge = false;
        draft->city.bridge_count--;
        measure_street(draft, &draft->streets[road->street]);
    }
}

ws_bank *ws_bank_of(const ws_banks *banks, int32_t node)
{
    ws_bank *all = banks->by_node;
    while (all[node].parent != node)
        node = all[node].parent = all[all[node].parent].parent;
    return &all[node];
}

bool ws_banks_find(const ws_draft *draft, ws_banks *out)
{
    const ws_city *city = &draft->city;
    out->by_node = WS_NEW(draft->scratch, ws_bank, city->node_count);
    if (!out->by_node)
        return false;
    for (int32_t i = 0; i < city->node_count; i++)
        out->by_node[i] = (ws_bank){.parent = i};
    for (const ws_city_road *road = city->roads; road < city->roads + city->road_count; road++)
        if (!road->bridge) {
            int32_t root = ws_bank_of(out, road->from)->parent;
            ws_bank_of(out, road->to)->parent = root;
        }
    for (const ws_city_road *road = city->roads; road < city->roads + city->road_count; road++)
        for (int32_t end = 0; end < 2; end++) {
            int32_t node = end ? road->to : road->from;
            ws_vec2 at = city->nodes[node];
            ws_bank *bank = ws_bank_of(out, node);
            bank->bridge_count += road->bridge;
            bank->has_destination |= road->lot_count > 0 || leaves_site(draft, at);
        }
    return true;
}
