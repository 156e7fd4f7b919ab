/* Finding a star's lanes from as few of the stars around it as will settle the matter. */
#include <string.h>

#include "core/assert.h"
#include "core/buffer.h"
#include "core/maths.h"
#include "gen/galaxy/catalogue.h"
#include "gen/travel/lens.simd.h"

#define CELL_SPACINGS 1.25 /* A cell's side, in mean distances between stars. */

enum {
    FIRST_MARGIN = 2, /* Cells around a star's own that are tried first, and at most. */
    MAX_MARGIN = 4,
    MAX_CELLS = 12, /* Across a sector. */
    LONGEST_STEPS = WS_LANE_MAX_LY * WS_STEPS_PER_LY,
    SCRATCH_LISTS = 5 /* In a ws_lens_scratch. */
};

/* In the atlas's steps of work. They decide where a search gives up, so routes depend on them. */
enum {
    GRID_WORK_PER_STAR = 5,
    QUERY_WORK = 60,
    CANDIDATE_WORK = 2
};

_Static_assert(2 * MAX_MARGIN + 1 <= WS_LENS_MAX_RANGES, "a range to each row of cells");

/* A sector's stars and those in a margin around it, sorted into square cells, row by row. */
typedef struct ws_star_grid {
    ws_nearby_stars stars;
    int32_t cell_steps, margin, columns;
    uint32_t per_cell_steps; /* 2^32 / cell_steps, rounded up: exact for dividing 16-bit numbers. */
    uint16_t starts[];       /* Where each cell's stars begin. */
} ws_star_grid;

/* Ends each list with a vector of zeros, so that a kernel may read past a range. */
static void pad(ws_nearby_stars *batch)
{
    memset(batch->x + batch->count, 0, WS_MAX_LANES * sizeof(float));
    memset(batch->y + batch->count, 0, WS_MAX_LANES * sizeof(float));
    memset(batch->nodes + batch->count, 0, WS_MAX_LANES * sizeof(ws_node));
}

static void sort_into_cells(const ws_nearby_stars *batch, int32_t *cells, ws_star_grid *grid)
{
    /* The half step keeps a star on a cell's edge from being rounded into the one before. */
    float shift = (float)(grid->margin * grid->cell_steps) + 0.5F,
          scale = 1 / (float)grid->cell_steps;
    int32_t cell_count = grid->columns * grid->columns;
    uint16_t *starts = grid->starts;
    memset(starts, 0, (size_t)(cell_count + 1) * sizeof *starts);
    const ws_nearby_stars from = *batch, to = grid->stars;
    WS_KERNEL_PICK(ws_lens_cells)(batch, shift, scale, grid->columns, cells);
    for (int32_t i = 0; i < from.count; i++)
        starts[cells[i]]++;
    for (int32_t cell = 0, sum = 0; cell <= cell_count; cell++) {
        sum += starts[cell];
        starts[cell] = (uint16_t)sum;
    }
    for (int32_t i = 0; i < from.count; i++) {
        int32_t at = --starts[cells[i]];
        to.x[at] = from.x[i];
        to.y[at] = from.y[i];
        to.nodes[at] = from.nodes[i];
    }
    pad(&grid->stars);
}

static ws_status make_grid(ws_atlas *atlas, ws_cached_sector *cached)
{
    int32_t across = ws_clampi(
        (int32_t)(sqrt((double)cached->sector.density.stars) / CELL_SPACINGS + 0.5), 1, MAX_CELLS);
    int32_t margin = ws_clampi(across - 1, FIRST_MARGIN, MAX_MARGIN), columns = across + 2 * margin;
    int32_t cell_steps = (WS_SECTOR_STEPS + across - 1) / across;
    int32_t least = -margin * cell_steps, most = (across + margin) * cell_steps - 1;
    ws_status status =
        ws_atlas_gather(atlas, cached, (ws_offset){least, least}, (ws_offset){most, most});
    if (status != WS_OK)
        return status;

    int32_t count = atlas->batch.count, room = count + WS_MAX_LANES;
    WS_ASSERT(count <= UINT16_MAX);
    ws_star_grid *grid = ws_arena_alloc(
        atlas->arena, 1, sizeof *grid + (size_t)(columns * columns + 1) * sizeof(uint16_t));
    float *places = WS_NEW(atlas->arena, float, 2 * room);
    ws_node *nodes = WS_NEW(atlas->arena, ws_node, room);
    int32_t *cells = WS_SCRATCH_ROOM(&atlas->scratch, int32_t, room);
    if (!grid || !places || !nodes || !cells)
        return WS_ERR_MEMORY;
    *grid = (ws_star_grid){{places, places + room, nodes, count, count},
                           cell_steps,
                           margin,
                           columns,
                           UINT32_MAX / (uint32_t)cell_steps + 1};
    pad(&atlas->batch);
    sort_into_cells(&atlas->batch, cells, grid);
    cached->grid = grid;
    atlas->work += (int64_t)GRID_WORK_PER_STAR * count;
    return WS_OK;
}

/* Takes as candidates the stars in the cells within a margin of the star's own. */
WS_INLINE void aim_at_cells(const ws_star_grid *grid, int32_t margin, ws_lens_query *query)
{
    int32_t side = grid->cell_steps, skip = grid->margin - margin;
    ws_offset at = {(int32_t)query->x, (int32_t)query->y};
    int32_t column = (int32_t)((uint64_t)at.x * grid->per_cell_steps >> 32),
            x = at.x - column * side;
    int32_t row = (int32_t)((uint64_t)at.y * grid->per_cell_steps >> 32), y = at.y - row * side;
    const uint16_t *starts = &grid->starts[(row + skip) * grid->columns + column + skip];
    int32_t rows = query->range_count = 2 * margin + 1;
    int32_t candidates = 0;
#pragma GCC unroll 5
    for (int32_t i = 0; i < rows; i++, starts += grid->columns) {
        query->ranges[i] = (ws_batch_range){starts[0], starts[rows]};
        candidates += starts[rows] - starts[0];
    }
    query->candidate_count = candidates;
    query->source = &grid->stars;
    query->reach =
        (float)(margin * side + ws_mini(ws_mini(x, side - 1 - x), ws_mini(y, side - 1 - y)));
}

/* Runs the kernel, which adds the queries' lanes to atlas->edges. */
static ws_status run_queries(ws_atlas *atlas, ws_lens_query *const *queries, int32_t count,
                             bool downward)
{
    int32_t stored = (int32_t)(atlas->edges.size / sizeof(ws_lane_edge)), candidates = 0;
    for (int32_t i = 0; i < count; i++) {
        queries[i]->first_lane = stored + candidates;
        candidates += queries[i]->candidate_count;
    }
    size_t bytes = (size_t)candidates * sizeof(ws_lane_edge);
    ptrdiff_t room = (ptrdiff_t)(candidates / WS_MAX_LANES + 1 + count) * WS_MAX_LANES;
    float *lists = WS_SCRATCH_ROOM(&atlas->scratch, float, (SCRATCH_LISTS * room));
    if (!lists || !ws_buffer_reserve(&atlas->edges, bytes))
        return WS_ERR_MEMORY;
    atlas->edges.size += bytes;
    ws_lens_scratch scratch = {.x = lists,
                               .y = lists + room,
                               .bulges = lists + 2 * room,
                               .keys = lists + 3 * room,
                               .nodes = (void *)(lists + 4 * room)};
    WS_KERNEL_PICK(ws_lens_lanes)(queries, count, downward, &scratch, (void *)atlas->edges.data);
    atlas->work += QUERY_WORK * count + CANDIDATE_WORK * candidates;
    return WS_OK;
}

/* For a star at the edge of a gap, whose sector's grid was too small: looks ever farther. */
static ws_status look_beyond_grid(ws_atlas *atlas, const ws_cached_sector *cached,
                                  ws_lens_query *query, bool downward)
{
    ws_offset at = {(int32_t)query->x, (int32_t)query->y};
    query->source = &atlas->batch;
    query->range_count = 1;
    for (int32_t reach = (int32_t)query->reach; !query->complete && reach < LONGEST_STEPS;) {
        reach = ws_mini(reach * 3 / 2, LONGEST_STEPS);
        query->reach = (float)reach;
        if (ws_atlas_gather(atlas, cached, (ws_offset){at.x - reach, at.y - reach},
                            (ws_offset){at.x + reach, at.y + reach}) != WS_OK)
            return WS_ERR_MEMORY;
        pad(&atlas->batch);
        query->ranges[0] = (ws_batch_range){0, atlas->batch.count};
        query->candidate_count = atlas->batch.count;
        if (run_queries(atlas, &query, 1, downward) != WS_OK)
            return WS_ERR_MEMORY;
    }
    return WS_OK;
}

/* Tries each star with the least margin, and those for which that proves too little with more. */
static ws_status search_for_lanes(ws_atlas *atlas, const ws_node *nodes, int32_t count,
                                  bool downward, ws_lens_query *queries)
{
    ws_lens_query *open[WS_LANE_BATCH];
    for (int32_t i = 0; i < count; i++) {
        ws_cached_sector *cached = ws_node_sector(atlas, nodes[i]);
        if (!cached->grid && make_grid(atlas, cached) != WS_OK)
            return WS_ERR_MEMORY;
        ws_offset at = ws_sector_offset(cached, ws_node_slot(nodes[i]));
        queries[i].x = (float)at.x;
        queries[i].y = (float)at.y;
        aim_at_cells(cached->grid, FIRST_MARGIN, &queries[i]);
        open[i] = &queries[i];
    }
    for (int32_t margin = FIRST_MARGIN + 1; count > 0; margin++) {
        if (run_queries(atlas, open, count, downward) != WS_OK)
            return WS_ERR_MEMORY;
        int32_t tried = count;
        count = 0;
        for (int32_t i = 0; i < tried; i++) {
            ws_lens_query *query = open[i];
            if (query->complete)
                continue;
            const ws_cached_sector *cached = ws_node_sector(atlas, nodes[query - queries]);
            if (margin <= cached->grid->margin) {
                aim_at_cells(cached->grid, margin, query);
                open[count++] = query;
            } else if (look_beyond_grid(atlas, cached, query, downward) != WS_OK) {
                return WS_ERR_MEMORY;
            }
        }
    }
    return WS_OK;
}

/* A small galaxy's lanes are in its catalogue. This fills in only where the query's lanes are. */
static ws_status look_up_lanes(ws_atlas *atlas, ws_node node, bool downward, ws_lens_query *query)
{
    const ws_catalogue *catalogue = atlas->galaxy->catalogue;
    const ws_catalogue_star *here = ws_node_sector(atlas, node)->sector.listed + ws_node_slot(node);
    const int32_t *first_lane = &catalogue->first_lane[here - catalogue->stars];
    query->first_lane = (int32_t)(atlas->edges.size / sizeof(ws_lane_edge));
    query->lane_count = 0;
    for (int32_t n = first_lane[0]; n < first_lane[1]; n++) {
        const ws_catalogue_star *there = &catalogue->stars[catalogue->neighbours[n]];
        ws_vec2 away = ws_vec2_scale(ws_vec2_sub(there->position, here->position), WS_STEPS_PER_LY);
        ws_lane_edge edge = {.x = (float)ws_floor(away.x + 0.5),
                             .y = (float)ws_floor(away.y + 0.5)};
        if (downward && (edge.y == 0 ? edge.x : edge.y) < 0)
            continue;
        if (ws_atlas_node(atlas, there->key, &edge.node) != WS_OK)
            return WS_ERR_MEMORY;
        ws_buffer_write(&atlas->edges, &edge, sizeof edge);
        query->lane_count++;
    }
    return ws_buffer_status(&atlas->edges);
}

ws_status ws_nodes_lanes(ws_atlas *atlas, const ws_node *nodes, int32_t count, bool downward,
                         ws_edge_list *out)
{
    WS_ASSERT(count <= WS_LANE_BATCH);
    ws_lens_query queries[WS_LANE_BATCH];
    ws_status status = WS_SCRATCH_ROOM(&atlas->edges, ws_lane_edge, 0) ? WS_OK : WS_ERR_MEMORY;
    if (status == WS_OK && !atlas->galaxy->catalogue)
        status = search_for_lanes(atlas, nodes, count, downward, queries);
    for (int32_t i = 0; status == WS_OK && atlas->galaxy->catalogue && i < count; i++)
        status = look_up_lanes(atlas, nodes[i], downward, &queries[i]);
    const ws_lane_edge *edges = (void *)atlas->edges.data;
    for (int32_t i = 0; status == WS_OK && i < count; i++)
        out[i] = (ws_edge_list){edges + queries[i].first_lane, queries[i].lane_count};
    return status;
}
