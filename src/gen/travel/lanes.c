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
    GRID_WORK_PER_STAR = 5
};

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
    for (int32_t i = 0; i < batch->count; i++) {
        cells[i] = (int32_t)((batch->y[i] + shift) * scale) * grid->columns +
                   (int32_t)((batch->x[i] + shift) * scale);
        starts[cells[i]]++;
    }
    for (int32_t cell = 0; cell < cell_count; cell++)
        starts[cell + 1] = (uint16_t)(starts[cell + 1] + starts[cell]);
    for (int32_t i = 0; i < batch->count; i++) {
        int32_t at = --starts[cells[i]];
        grid->stars.x[at] = batch->x[i];
        grid->stars.y[at] = batch->y[i];
        grid->stars.nodes[at] = batch->nodes[i];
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
    if (!grid || !places || !nodes)
        return WS_ERR_MEMORY;
    *grid = (ws_star_grid){{places, places + room, nodes, count, count},
                           cell_steps,
                           margin,
                           columns,
                           UINT32_MAX / (uint32_t)cell_steps + 1};
    sort_into_cells(&atlas->batch, atlas->order, grid);
    cached->grid = grid;
    atlas->work += (int64_t)GRID_WORK_PER_STAR * count;
    return WS_OK;
}

/* Tries the cells within a margin of the star's own. */
static bool try_in_grid(ws_atlas *atlas, const ws_star_grid *grid, ws_offset at, int32_t margin,
                        ws_lens_query *query, int32_t *count)
{
    ws_batch_range ranges[2 * MAX_MARGIN + 1];
    int32_t side = grid->cell_steps, skip = grid->margin - margin;
    int32_t column = (int32_t)((uint64_t)at.x * grid->per_cell_steps >> 32),
            x = at.x - column * side;
    int32_t row = (int32_t)((uint64_t)at.y * grid->per_cell_steps >> 32), y = at.y - row * side;
    const uint16_t *starts = &grid->starts[(row + skip) * grid->columns + column + skip];
    query->range_count = 2 * margin + 1;
    for (int32_t i = 0; i < query->range_count; i++, starts += grid->columns)
        ranges[i] = (ws_batch_range){starts[0], starts[query->range_count]};
    query->reach =
        (float)(margin * side + ws_mini(ws_mini(x, side - 1 - x), ws_mini(y, side - 1 - y)));
    return WS_KERNEL_PICK(ws_lens_lanes)(atlas, query, ranges, count);
}

/* A small galaxy's lanes are in its catalogue. */
static ws_status look_up_lanes(ws_atlas *atlas, ws_node node, bool downward, int32_t *count)
{
    const ws_catalogue *catalogue = atlas->galaxy->catalogue;
    const ws_catalogue_star *here = ws_node_sector(atlas, node)->sector.listed + ws_node_slot(node);
    const int32_t *first_lane = &catalogue->first_lane[here - catalogue->stars];
    *count = 0;
    for (int32_t n = first_lane[0]; n < first_lane[1]; n++) {
        const ws_catalogue_star *there = &catalogue->stars[catalogue->neighbours[n]];
        ws_vec2 away = ws_vec2_scale(ws_vec2_sub(there->position, here->position), WS_STEPS_PER_LY);
        ws_lane_edge edge = {.x = (float)ws_floor(away.x + 0.5),
                             .y = (float)ws_floor(away.y + 0.5)};
        if (downward && (edge.y == 0 ? edge.x : edge.y) < 0)
            continue;
        if (ws_atlas_node(atlas, there->key, &edge.node) != WS_OK)
            return WS_ERR_MEMORY;
        atlas->edges[(*count)++] = edge;
    }
    return WS_OK;
}

static ws_status find_lanes(ws_atlas *atlas, ws_node node, bool downward, int32_t *count)
{
    if (atlas->galaxy->catalogue)
        return look_up_lanes(atlas, node, downward, count);
    ws_cached_sector *cached = ws_node_sector(atlas, node);
    if (!cached->grid && make_grid(atlas, cached) != WS_OK)
        return WS_ERR_MEMORY;

    ws_offset at = ws_sector_offset(cached, ws_node_slot(node));
    ws_lens_query query = {&cached->grid->stars, .x = (float)at.x, .y = (float)at.y,
                           .downward = downward};
    for (int32_t margin = FIRST_MARGIN; margin <= cached->grid->margin; margin++)
        if (try_in_grid(atlas, cached->grid, at, margin, &query, count))
            return WS_OK;

    /* The star is at the edge of a gap, so look ever farther. */
    query.source = &atlas->batch;
    query.range_count = 1;
    for (int32_t reach = (int32_t)query.reach; reach < LONGEST_STEPS;) {
        reach = ws_mini(reach * 3 / 2, LONGEST_STEPS);
        query.reach = (float)reach;
        if (ws_atlas_gather(atlas, cached, (ws_offset){at.x - reach, at.y - reach},
                            (ws_offset){at.x + reach, at.y + reach}) != WS_OK)
            return WS_ERR_MEMORY;
        pad(&atlas->batch);
        if (WS_KERNEL_PICK(ws_lens_lanes)(atlas, &query, &(ws_batch_range){0, atlas->batch.count},
                                          count))
            break;
    }
    return WS_OK;
}

ws_status ws_node_lanes(ws_atlas *atlas, ws_node node, int32_t *count)
{
    return find_lanes(atlas, node, false, count);
}

static bool key_before(ws_star_key a, ws_star_key b)
{
    return a.y != b.y ? a.y < b.y : a.x != b.x ? a.x < b.x : a.slot < b.slot;
}

/* The atlas's edges as stops, nearest first. */
static void list_edges(const ws_atlas *atlas, int32_t count, ws_stop *stops)
{
    for (int32_t i = 0; i < count; i++) {
        const ws_lane_edge *way = &atlas->edges[i];
        ws_stop stop = ws_node_stop(atlas, way->node, ws_edge_length_ly(way));
        int32_t at = i;
        for (; at > 0 && stop.distance_ly < stops[at - 1].distance_ly; at--)
            stops[at] = stops[at - 1];
        stops[at] = stop;
    }
}

ws_status ws_atlas_lanes(ws_atlas *atlas, ws_star_key key, ws_stops *out)
{
    ws_node node;
    int32_t count = 0;
    ws_status status = ws_atlas_node(atlas, key, &node);
    if (status == WS_OK)
        status = ws_node_lanes(atlas, node, &count);
    if (status != WS_OK)
        return status;
    *out = (ws_stops){WS_NEW(atlas->arena, ws_stop, count), count};
    if (!out->items)
        return WS_ERR_MEMORY;
    list_edges(atlas, count, out->items);
    return WS_OK;
}

static bool in_box(const ws_vec2 box[2], ws_vec2 at)
{
    return at.x >= box[0].x && at.x < box[1].x && at.y >= box[0].y && at.y < box[1].y;
}

/* Adds the lanes of a star that is in the box. */
typedef ws_status lane_adder(ws_atlas *atlas, ws_node node, const ws_stop *here,
                             const ws_vec2 box[2], ws_buffer *list);

static ws_status add_lanes(ws_atlas *atlas, ws_node node, const ws_stop *here, const ws_vec2 box[2],
                           ws_buffer *list)
{
    int32_t count = 0;
    ws_status status = ws_node_lanes(atlas, node, &count);
    for (int32_t i = 0; status == WS_OK && i < count; i++) {
        const ws_lane_edge *way = &atlas->edges[i];
        ws_stop there = ws_node_stop(atlas, way->node, 0);
        bool outward = key_before(here->key, there.key);
        if (!outward && in_box(box, there.position))
            continue;
        const ws_stop *from = outward ? here : &there, *to = outward ? &there : here;
        ws_lane lane = {from->key, to->key, {from->position, to->position}, ws_edge_length_ly(way)};
        ws_buffer_write(list, &lane, sizeof lane);
    }
    return status;
}

static ws_status add_lines(ws_atlas *atlas, ws_node node, const ws_stop *here, const ws_vec2 box[2],
                           ws_buffer *list)
{
    (void)box;
    int32_t count = 0;
    ws_status status = find_lanes(atlas, node, true, &count);
    for (int32_t i = 0; status == WS_OK && i < count; i++) {
        const ws_lane_edge *way = &atlas->edges[i];
        ws_lane_line line = {here->position, way->x * (1.0F / WS_STEPS_PER_LY),
                             way->y * (1.0F / WS_STEPS_PER_LY)};
        ws_buffer_write(list, &line, sizeof line);
    }
    return status;
}

WS_INLINE ws_status list_in_box(ws_atlas *atlas, const ws_vec2 box[2], lane_adder *add,
                                ws_buffer *list)
{
    for (int64_t y = ws_floor(box[0].y / WS_SECTOR_LY); (double)y * WS_SECTOR_LY < box[1].y; y++)
        for (int64_t x = ws_floor(box[0].x / WS_SECTOR_LY); (double)x * WS_SECTOR_LY < box[1].x;
             x++) {
            const ws_cached_sector *cached = ws_atlas_sector(atlas, x, y);
            if (!cached)
                return WS_ERR_MEMORY;
            for (int32_t slot = 0; slot < cached->sector.star_count; slot++) {
                ws_node node = ws_sector_node(cached, slot);
                ws_stop here = ws_node_stop(atlas, node, 0);
                if (in_box(box, here.position) && add(atlas, node, &here, box, list) != WS_OK)
                    return WS_ERR_MEMORY;
            }
        }
    return ws_buffer_status(list);
}

ws_status ws_atlas_lanes_in(ws_atlas *atlas, ws_sector_box box, ws_lane **out, int32_t *count)
{
    const double side = WS_SECTOR_LY;
    const ws_vec2 corners[2] = {{box.left * side, box.top * side},
                                {box.right * side + side, box.bottom * side + side}};
    ws_buffer list = ws_buffer_make(atlas->arena);
    if (list_in_box(atlas, corners, add_lanes, &list) != WS_OK)
        return WS_ERR_MEMORY;
    *out = (void *)list.data;
    *count = (int32_t)(list.size / sizeof **out);
    return WS_OK;
}

ws_status ws_atlas_lane_lines(ws_atlas *atlas, ws_vec2 least, ws_vec2 most, ws_lane_line **out,
                              int32_t *count)
{
    ws_buffer list = ws_buffer_make(atlas->arena);
    if (list_in_box(atlas, (ws_vec2[]){least, most}, add_lines, &list) != WS_OK)
        return WS_ERR_MEMORY;
    *out = (void *)list.data;
    *count = (int32_t)(list.size / sizeof **out);
    return WS_OK;
}
