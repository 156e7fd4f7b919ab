/* Lanes as callers want them: those of one star, and those of all the stars in a box. */
#include "core/maths.h"
#include "gen/travel/atlas.h"

static bool key_before(ws_star_key a, ws_star_key b)
{
    return a.y != b.y ? a.y < b.y : a.x != b.x ? a.x < b.x : a.slot < b.slot;
}

/* Edges as stops, nearest first. */
static void list_edges(const ws_atlas *atlas, ws_edge_list edges, ws_stop *stops)
{
    for (int32_t i = 0; i < edges.count; i++) {
        const ws_lane_edge *way = &edges.items[i];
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
    ws_edge_list lanes;
    ws_status status = ws_atlas_node(atlas, key, &node);
    if (status == WS_OK)
        status = ws_nodes_lanes(atlas, &node, 1, false, &lanes);
    if (status != WS_OK)
        return status;
    *out = (ws_stops){WS_NEW(atlas->arena, ws_stop, lanes.count), lanes.count};
    if (!out->items)
        return WS_ERR_MEMORY;
    list_edges(atlas, lanes, out->items);
    return WS_OK;
}

static bool in_box(const ws_vec2 box[2], ws_vec2 at)
{
    /* No short circuit: at a box's edge, none of these can be predicted. */
    int right = at.x >= box[0].x, left = at.x < box[1].x, below = at.y >= box[0].y,
        above = at.y < box[1].y;
    return right & left & below & above;
}

/* Adds each lane of a star in the box, unless it is added from its other end. */
static void add_lanes(const ws_atlas *atlas, const ws_stop *here, ws_edge_list lanes,
                      const ws_vec2 box[2], ws_buffer *list)
{
    for (const ws_lane_edge *way = lanes.items; way < lanes.items + lanes.count; way++) {
        ws_stop there = ws_node_stop(atlas, way->node, 0);
        bool outward = key_before(here->key, there.key);
        if (!outward && in_box(box, there.position))
            continue;
        const ws_stop *from = outward ? here : &there, *to = outward ? &there : here;
        ws_lane lane = {from->key, to->key, {from->position, to->position}, ws_edge_length_ly(way)};
        ws_buffer_write(list, &lane, sizeof lane);
    }
}

static void add_lines(const ws_stop *here, ws_edge_list lanes, ws_buffer *list)
{
    ws_lane_line *lines = (void *)ws_buffer_reserve(list, (size_t)lanes.count * sizeof *lines);
    if (!lines)
        return;
    for (int32_t i = 0; i < lanes.count; i++)
        lines[i] = (ws_lane_line){here->position, lanes.items[i].x * (1.0F / WS_STEPS_PER_LY),
                                  lanes.items[i].y * (1.0F / WS_STEPS_PER_LY)};
    list->size += (size_t)lanes.count * sizeof *lines;
}

/* Lists ws_lane_lines if as_lines, and otherwise ws_lanes. */
static ws_status list_in_sector(ws_atlas *atlas, const ws_cached_sector *cached,
                                const ws_vec2 box[2], bool as_lines, ws_buffer *list)
{
    for (int32_t slot = 0; slot < cached->sector.star_count;) {
        ws_node nodes[WS_LANE_BATCH];
        ws_stop stops[WS_LANE_BATCH];
        ws_edge_list lanes[WS_LANE_BATCH];
        int32_t count = 0;
        for (; slot < cached->sector.star_count && count < WS_LANE_BATCH; slot++) {
            nodes[count] = ws_sector_node(cached, slot);
            stops[count] = ws_node_stop(atlas, nodes[count], 0);
            count += in_box(box, stops[count].position);
        }
        if (ws_nodes_lanes(atlas, nodes, count, as_lines, lanes) != WS_OK)
            return WS_ERR_MEMORY;
        for (int32_t i = 0; i < count; i++)
            if (as_lines)
                add_lines(&stops[i], lanes[i], list);
            else
                add_lanes(atlas, &stops[i], lanes[i], box, list);
    }
    return WS_OK;
}

static ws_status list_in_box(ws_atlas *atlas, const ws_vec2 box[2], bool as_lines, ws_buffer *list)
{
    for (int64_t y = ws_floor(box[0].y / WS_SECTOR_LY); (double)y * WS_SECTOR_LY < box[1].y; y++)
        for (int64_t x = ws_floor(box[0].x / WS_SECTOR_LY); (double)x * WS_SECTOR_LY < box[1].x;
             x++) {
            const ws_cached_sector *cached = ws_atlas_sector(atlas, x, y);
            if (!cached || list_in_sector(atlas, cached, box, as_lines, list) != WS_OK)
                return WS_ERR_MEMORY;
        }
    return ws_buffer_status(list);
}

ws_status ws_atlas_lanes_in(ws_atlas *atlas, ws_sector_box box, ws_lane **out, int32_t *count)
{
    const double side = WS_SECTOR_LY;
    const ws_vec2 corners[2] = {{box.left * side, box.top * side},
                                {box.right * side + side, box.bottom * side + side}};
    ws_buffer list = ws_buffer_make(atlas->arena);
    if (list_in_box(atlas, corners, false, &list) != WS_OK)
        return WS_ERR_MEMORY;
    *out = (void *)list.data;
    *count = (int32_t)(list.size / sizeof **out);
    return WS_OK;
}

ws_status ws_atlas_lane_lines(ws_atlas *atlas, ws_vec2 least, ws_vec2 most, ws_lane_line **out,
                              int32_t *count)
{
    ws_buffer list = ws_buffer_make(atlas->arena);
    if (list_in_box(atlas, (ws_vec2[]){least, most}, true, &list) != WS_OK)
        return WS_ERR_MEMORY;
    *out = (void *)list.data;
    *count = (int32_t)(list.size / sizeof **out);
    return WS_OK;
}
