/* Finding a star's lanes from as few of the stars around it as will settle the matter. */
#include <string.h>

#include "core/buffer.h"
#include "core/maths.h"
#include "gen/travel/lens.simd.h"

#define CELL_SPACINGS 1.25 /* A cell's side, in mean distances between stars. */

enum {
    FIRST_MARGIN = 2, /* Cells around a star's own that are tried first, and at most. */
    MAX_MARGIN = 4,
    MAX_CELLS = 12, /* Across a sector. */
    LONGEST_STEPS = WS_LANE_MAX_LY * WS_STEPS_PER_LY,
    SURVEY_WORK_PER_STAR = 5
};

/* A sector's stars and those in a margin around it, sorted into square cells, row by row. */
typedef struct ws_survey {
    ws_crowd stars;
    int32_t cell_steps, margin, columns;
    uint16_t starts[]; /* Where each cell's stars begin. */
} ws_survey;

/* Ends each list with a vector of zeros, so that a kernel may read past a run. */
static void pad(ws_crowd *crowd)
{
    memset(crowd->x + crowd->count, 0, WS_MAX_LANES * sizeof(float));
    memset(crowd->y + crowd->count, 0, WS_MAX_LANES * sizeof(float));
    memset(crowd->nodes + crowd->count, 0, WS_MAX_LANES * sizeof(ws_node));
}

static void sort_into_cells(const ws_crowd *crowd, int32_t *cells, ws_survey *survey)
{
    /* The half step keeps a star on a cell's edge from being rounded into the one before. */
    float shift = (float)(survey->margin * survey->cell_steps) + 0.5F,
          scale = 1 / (float)survey->cell_steps;
    int32_t cell_count = survey->columns * survey->columns;
    uint16_t *starts = survey->starts;
    memset(starts, 0, (size_t)(cell_count + 1) * sizeof *starts);
    for (int32_t i = 0; i < crowd->count; i++) {
        cells[i] = (int32_t)((crowd->y[i] + shift) * scale) * survey->columns +
                   (int32_t)((crowd->x[i] + shift) * scale);
        starts[cells[i]]++;
    }
    for (int32_t cell = 0; cell < cell_count; cell++)
        starts[cell + 1] = (uint16_t)(starts[cell + 1] + starts[cell]);
    for (int32_t i = 0; i < crowd->count; i++) {
        int32_t at = --starts[cells[i]];
        survey->stars.x[at] = crowd->x[i];
        survey->stars.y[at] = crowd->y[i];
        survey->stars.nodes[at] = crowd->nodes[i];
    }
    pad(&survey->stars);
}

static ws_status survey_page(ws_atlas *atlas, ws_page *page)
{
    int32_t across = ws_clampi(
        (int32_t)(sqrt((double)page->sector.density.stars) / CELL_SPACINGS + 0.5), 1, MAX_CELLS);
    int32_t margin = ws_clampi(across - 1, FIRST_MARGIN, MAX_MARGIN), columns = across + 2 * margin;
    int32_t cell_steps = (WS_SECTOR_STEPS + across - 1) / across;
    int32_t least = -margin * cell_steps, most = (across + margin) * cell_steps - 1;
    ws_status status = ws_atlas_gather(atlas, page, (ws_spot){least, least}, (ws_spot){most, most});
    if (status != WS_OK)
        return status;

    int32_t count = atlas->crowd.count, room = count + WS_MAX_LANES;
    ws_survey *survey = ws_arena_alloc(
        atlas->arena, 1, sizeof *survey + (size_t)(columns * columns + 1) * sizeof(uint16_t));
    float *places = WS_NEW(atlas->arena, float, 2 * room);
    ws_node *nodes = WS_NEW(atlas->arena, ws_node, room);
    if (!survey || !places || !nodes)
        return WS_ERR_MEMORY;
    *survey =
        (ws_survey){{places, places + room, nodes, count, count}, cell_steps, margin, columns};
    sort_into_cells(&atlas->crowd, atlas->order, survey);
    page->survey = survey;
    atlas->work += (int64_t)SURVEY_WORK_PER_STAR * count;
    return WS_OK;
}

/* Tries the cells within a margin of the star's own. */
static bool settle_in_survey(ws_atlas *atlas, const ws_survey *survey, ws_spot at, int32_t margin,
                             ws_lens_query *query, int32_t *count)
{
    ws_run runs[2 * MAX_MARGIN + 1];
    int32_t side = survey->cell_steps, x = at.x % side, y = at.y % side,
            skip = survey->margin - margin;
    const uint16_t *starts =
        &survey->starts[(at.y / side + skip) * survey->columns + at.x / side + skip];
    query->run_count = 2 * margin + 1;
    for (int32_t row = 0; row < query->run_count; row++, starts += survey->columns)
        runs[row] = (ws_run){starts[0], starts[query->run_count]};
    query->reach =
        (float)(margin * side + ws_mini(ws_mini(x, side - 1 - x), ws_mini(y, side - 1 - y)));
    return WS_KERNEL_PICK(ws_lens_lanes)(atlas, query, runs, count);
}

static ws_status find_lanes(ws_atlas *atlas, ws_node node, bool downward, int32_t *count)
{
    ws_page *page = ws_node_page(atlas, node);
    if (!page->survey && survey_page(atlas, page) != WS_OK)
        return WS_ERR_MEMORY;

    ws_spot at = ws_page_spot(page, ws_node_slot(node));
    ws_lens_query query = {&page->survey->stars, .x = (float)at.x, .y = (float)at.y,
                           .downward = downward};
    for (int32_t margin = FIRST_MARGIN; margin <= page->survey->margin; margin++)
        if (settle_in_survey(atlas, page->survey, at, margin, &query, count))
            return WS_OK;

    /* The star is at the edge of a gap, so look ever farther. */
    query.source = &atlas->crowd;
    query.run_count = 1;
    for (int32_t reach = (int32_t)query.reach; reach < LONGEST_STEPS;) {
        reach = ws_mini(reach * 3 / 2, LONGEST_STEPS);
        query.reach = (float)reach;
        if (ws_atlas_gather(atlas, page, (ws_spot){at.x - reach, at.y - reach},
                            (ws_spot){at.x + reach, at.y + reach}) != WS_OK)
            return WS_ERR_MEMORY;
        pad(&atlas->crowd);
        if (WS_KERNEL_PICK(ws_lens_lanes)(atlas, &query, &(ws_run){0, atlas->crowd.count}, count))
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

/* The atlas's exits as stops, nearest first. */
static void list_exits(const ws_atlas *atlas, int32_t count, ws_stop *stops)
{
    for (int32_t i = 0; i < count; i++) {
        const ws_exit *way = &atlas->exits[i];
        ws_stop stop = ws_node_stop(atlas, way->node, ws_exit_length_ly(way));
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
    list_exits(atlas, count, out->items);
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
        const ws_exit *way = &atlas->exits[i];
        ws_stop there = ws_node_stop(atlas, way->node, 0);
        bool outward = key_before(here->key, there.key);
        if (!outward && in_box(box, there.position))
            continue;
        const ws_stop *from = outward ? here : &there, *to = outward ? &there : here;
        ws_lane lane = {from->key, to->key, {from->position, to->position}, ws_exit_length_ly(way)};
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
        const ws_exit *way = &atlas->exits[i];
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
            const ws_page *page = ws_atlas_page(atlas, x, y);
            if (!page)
                return WS_ERR_MEMORY;
            for (int32_t slot = 0; slot < page->sector.star_count; slot++) {
                ws_node node = ws_page_node(page, slot);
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
