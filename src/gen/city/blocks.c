/* Blocks, which are the faces of the road graph, and their zones. */
#include "gen/city/districts.h"
#include "gen/city/stages.h"

enum {
    MOST_CORNERS = 96
};

#define LARGEST_BLOCK_M2 60000.0
#define SMALLEST_BUILT_M2 520.0
#define CENTRAL_CIVIC_M2 2000.0  /* The least block for a temple or hall by the square, */
#define DISTRICT_CIVIC_M2 2200.0 /* and for one elsewhere. */
#define PARK_SHARE 0.045
#define COMMON_SIDE_M 260.0
#define COMMON_SHARE 0.04
#define DOWNTOWN_CENTRALITY 0.88

/* A half-edge is 2 * edge + the end that it leaves. Its face lies across from it. */
typedef struct face {
    int32_t nodes[MOST_CORNERS];
    int32_t count;
    bool open; /* Too large, or not one simple outline. */
    bool has_dead_end;
} face;

/* Grows with the angle from a to b, from 0 to 4 over a whole turn. */
static double turn_between(ws_vec2 a, ws_vec2 b)
{
    double x = ws_vec2_dot(a, b), y = ws_vec2_cross(a, b), share = x / (fabs(x) + fabs(y));
    return y > 0 ? 1 - share : 3 + share;
}

static int32_t next_half_edge(const ws_graph *graph, int32_t half)
{
    int32_t edge = half / 2, node = graph->edges[edge].ends[1 - half % 2], found = edge;
    const ws_graph_node *at = &graph->nodes[node];
    ws_vec2 back = ws_vec2_sub(graph->nodes[graph->edges[edge].ends[half % 2]].at, at->at);
    double widest = -1;
    for (int32_t i = 0; i < at->degree; i++) {
        if (at->edges[i] == edge)
            continue;
        ws_vec2 out =
            ws_vec2_sub(graph->nodes[ws_graph_other_end(graph, at->edges[i], node)].at, at->at);
        double turn = turn_between(back, out);
        if (turn > widest) {
            widest = turn;
            found = at->edges[i];
        }
    }
    return 2 * found + (graph->edges[found].ends[1] == node);
}

/* Adds a corner, or takes one away if the walk is coming back from a dead end. */
static void visit(face *f, int32_t node)
{
    if (f->count >= 2 && f->nodes[f->count - 2] == node) {
        f->count--;
        f->has_dead_end = true;
    } else if (f->count < MOST_CORNERS) {
        f->nodes[f->count++] = node;
    } else {
        f->open = true;
    }
}

static void walk_face(ws_draft *draft, const int32_t *next, int32_t first, int32_t label, face *f)
{
    const ws_graph *graph = &draft->graph;
    f->count = 0;
    f->open = f->has_dead_end = false;
    visit(f, graph->edges[first / 2].ends[first % 2]);
    int32_t half = first;
    do {
        draft->edge_blocks[half] = label;
        visit(f, graph->edges[half / 2].ends[1 - half % 2]);
        half = next[half];
    } while (half != first);

    /* The walk may have begun on a dead end, which is then at both ends of the list. */
    int32_t skipped = 0;
    while (f->count - 2 * skipped > 3 && f->nodes[skipped + 1] == f->nodes[f->count - 2 - skipped])
        skipped++;
    f->has_dead_end |= skipped > 0;
    f->count -= 2 * skipped + 1;
    memmove(f->nodes, f->nodes + skipped, (size_t)f->count * sizeof f->nodes[0]);
    for (int32_t i = 0; i < f->count && !f->open; i++)
        for (int32_t k = 0; k < i; k++)
            f->open |= f->nodes[i] == f->nodes[k];
    f->open |= f->count < 3;
}

static bool holds_water(const ws_draft *draft, ws_polygon outline)
{
    for (int32_t i = 0, before = outline.count - 1; i < outline.count; before = i++)
        if (ws_draft_shore(draft, ws_vec2_lerp(outline.points[before], outline.points[i], 0.5)) < 4)
            return true;
    return ws_draft_shore(draft, ws_polygon_mean(outline)) < 4;
}

typedef struct zoning {
    uint64_t seed;
    ws_vec2 industry_side; /* The side of town that industry keeps to. */
    double industry;
    bool has_civic[WS_MAX_DISTRICTS];
    int32_t central_civic;
} zoning;

static zoning start_zoning(const ws_draft *draft)
{
    const ws_city_params *params = &draft->city.params;
    zoning z = {.seed = ws_draft_seed(draft, "zones")};
    z.industry_side = ws_vec2_heading(ws_seed_unit(z.seed) * WS_TAU);
    z.industry = params->tags & (WS_TAG(INDUSTRIAL) | WS_TAG(MINING)) ? 0.45
                 : params->tags & (WS_TAG(AGRICULTURAL) | WS_TAG(TOURIST)) || params->tech_level < 4
                     ? 0.03
                     : 0.14;
    z.central_civic = params->segments < 70    ? 0
                      : params->segments < 150 ? 1
                      : params->segments < 300 ? 2
                                               : 3;
    return z;
}

static bool suits_industry(const ws_draft *draft, const zoning *z, ws_vec2 middle, double unit)
{
    double centrality = ws_draft_centrality(draft, middle);
    if (centrality > 0.55 || ws_vec2_length(middle) < draft->old_town_m ||
        draft->city.params.segments < 150)
        return false;
    double docks = ws_draft_shore(draft, middle) < 110 ? 0.3 : 0;
    return ws_vec2_dot(ws_vec2_unit(middle), z->industry_side) + docks + 0.15 * unit >
           1.12 - 1.6 * z->industry + 0.3 * centrality;
}

static ws_land_use pick_zone(const ws_draft *draft, zoning *z, const ws_city_block *block,
                             int32_t index, bool has_dead_end)
{
    const ws_street_plan *plan = &draft->plans[block->district];
    ws_vec2 middle = ws_polygon_mean(block->outline);
    double area = ws_polygon_area(block->outline), centrality = ws_draft_centrality(draft, middle);
    double unit = ws_seed_unit(ws_seed_nth(z->seed, index));
    bool green = draft->city.params.climate != WS_CLIMATE_BARREN;
    if (index == 0)
        return draft->city.params.segments < 120 && green ? WS_ZONE_PARK : WS_ZONE_PLAZA;
    if (!has_dead_end &&
        (area < SMALLEST_BUILT_M2 ||
         (plan->pattern == WS_PATTERN_RADIAL && ws_vec2_distance(middle, plan->centre) < 20)))
        return green && centrality < 0.7 ? WS_ZONE_PARK : WS_ZONE_PLAZA;
    /* The great buildings stand north and west of the square, where a picture sees their fronts. */
    bool prominent = ws_vec2_length(middle) < 125 && (middle.x + middle.y < 25 || index > 8);
    if (area > CENTRAL_CIVIC_M2 && prominent && z->central_civic > 0) {
        z->central_civic--;
        return WS_ZONE_CIVIC;
    }
    if (area > DISTRICT_CIVIC_M2 && block->district > 0 && !z->has_civic[block->district] &&
        ws_vec2_distance(middle, plan->centre) < 110) {
        z->has_civic[block->district] = true;
        return WS_ZONE_CIVIC;
    }
    /* Parks come singly, and as commons of several blocks. */
    uint64_t common =
        ws_seed_at(z->seed, ws_floor(middle.x / COMMON_SIDE_M), ws_floor(middle.y / COMMON_SIDE_M));
    bool in_common =
        draft->radius_m > 900 && centrality < 0.8 && ws_seed_unit(common) < COMMON_SHARE;
    if (!has_dead_end && draft->city.params.segments >= 150 &&
        (unit < PARK_SHARE || (in_common && green)))
        return green && centrality < 0.85 ? WS_ZONE_PARK : WS_ZONE_PLAZA;
    if (unit > 0.99 && area > DISTRICT_CIVIC_M2)
        return WS_ZONE_CIVIC;
    if (suits_industry(draft, z, middle, unit))
        return WS_ZONE_INDUSTRIAL;
    return centrality + 0.25 * unit > DOWNTOWN_CENTRALITY ? WS_ZONE_COMMERCIAL
                                                          : WS_ZONE_RESIDENTIAL;
}

/* Returns false only when memory runs out. */
static bool add_block(ws_draft *draft, zoning *z, const face *f, ws_buffer *blocks)
{
    ws_vec2 corners[MOST_CORNERS];
    for (int32_t i = 0; i < f->count; i++)
        corners[i] = draft->graph.nodes[f->nodes[i]].at;
    ws_polygon outline = {corners, f->count};
    double area = ws_polygon_area(outline);
    if (area <= 0 || area > LARGEST_BLOCK_M2 || holds_water(draft, outline))
        return true;
    ws_vec2 *kept = WS_NEW(draft->arena, ws_vec2, f->count);
    if (!kept)
        return false;
    outline.points = memcpy(kept, corners, (size_t)f->count * sizeof *kept);
    ws_city_block block = {outline, ws_polygon_bounds(outline), 0,
                           ws_plan_at(draft, ws_polygon_mean(outline))};
    block.zone = (int32_t)pick_zone(draft, z, &block, (int32_t)(blocks->size / sizeof block),
                                    f->has_dead_end);
    ws_buffer_write(blocks, &block, sizeof block);
    return !blocks->failed;
}

bool ws_city_find_blocks(ws_draft *draft)
{
    enum {
        UNSEEN = -2
    };
    int32_t halves = 2 * draft->graph.edge_count, *next = WS_NEW(draft->scratch, int32_t, halves);
    draft->edge_blocks = WS_NEW(draft->scratch, int32_t, halves);
    if (!next || !draft->edge_blocks)
        return false;
    for (int32_t half = 0; half < halves; half++) {
        next[half] = next_half_edge(&draft->graph, half);
        draft->edge_blocks[half] = UNSEEN;
    }
    ws_buffer blocks = ws_buffer_make(draft->scratch);
    zoning z = start_zoning(draft);
    for (int32_t half = 0; half < halves; half++) {
        if (draft->edge_blocks[half] != UNSEEN)
            continue;
        size_t before = blocks.size;
        face f;
        walk_face(draft, next, half, (int32_t)(before / sizeof(ws_city_block)), &f);
        if (!f.open && !add_block(draft, &z, &f, &blocks))
            return false;
        if (blocks.size == before)
            walk_face(draft, next, half, -1, &f);
    }
    ws_city_block *kept = ws_draft_keep(draft, &blocks, sizeof *kept, &draft->city.block_count);
    draft->city.blocks = kept;
    return kept && ws_city_settle_districts(draft, kept);
}
