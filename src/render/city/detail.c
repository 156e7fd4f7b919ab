/*
 * A whole city in full detail would be gigabytes. So things are added in order of their distance
 * from a focus, and each level of detail lasts until the scene reaches a fixed count of vertices.
 * That bounds the model's size, whatever the city holds.
 */
#include "render/city/models.h"

#include "core/buffer.h"
#include "core/heap.h"

#define WOOD_SPACING_M 11.0
#define WOODS_REACH_M 700.0

/* The count of vertices at which each level gives way to the next. */
static const int32_t lod_limits[] = {300000, 520000, 760000, 880000};

typedef enum item_kind {
    ITEM_LOT,
    ITEM_TREE,
    ITEM_LAMPS,
    ITEM_MARKET,
    ITEM_WALL,
    ITEM_PIER,
    ITEM_BRIDGE,
    ITEM_FACILITY,
    ITEM_KINDS
} item_kind;

typedef struct item_queue {
    ws_heap heap;
    ws_buffer trees;
    ws_vec2 focus;
} item_queue;

double ws_city_mesh_height(const ws_city *city, ws_vec2 place)
{
    const ws_city_site *site = &city->site;
    double x = ws_clamp((place.x + site->half_m) * site->cells_per_m, 0, site->side - 1.001);
    double y = ws_clamp((place.y + site->half_m) * site->cells_per_m, 0, site->side - 1.001);
    int32_t column = (int32_t)x, row = (int32_t)y;
    double corners[4], s = x - column, t = y - row;
    for (int32_t i = 0; i < 4; i++) {
        ws_vec2 at = {(column + i % 2) * site->cell_m - site->half_m,
                      (row + (i >> 1)) * site->cell_m - site->half_m};
        corners[i] = ws_city_sample(site, site->elevation_m, at);
    }
    /* Each cell is split along the diagonal from its first corner. */
    double middle = corners[s > t ? 1 : 2];
    return corners[0] + ws_max(s, t) * (middle - corners[0]) + ws_min(s, t) * (corners[3] - middle);
}

static double ground_at(const ws_town_placer *placer, ws_vec2 place)
{
    return ws_city_mesh_height(placer->city, place);
}

static ws_mesh_frame frame_at(const ws_town_placer *placer, ws_vec2 place, ws_vec2 along,
                              double elevation_m)
{
    (void)placer;
    return ws_mesh_frame_upright((ws_vec3){place.x, elevation_m, place.y}, along);
}

static void enqueue(item_queue *queue, item_kind kind, int32_t index, ws_vec2 place)
{
    ws_heap_push(&queue->heap, ws_vec2_distance(place, queue->focus),
                 index * ITEM_KINDS + (int32_t)kind);
}

static void enqueue_tree(void *context, const ws_city_tree *tree)
{
    item_queue *queue = context;
    enqueue(queue, ITEM_TREE, (int32_t)(queue->trees.size / sizeof *tree), tree->at);
    ws_buffer_write(&queue->trees, tree, sizeof *tree);
}

static ws_status enqueue_all(ws_arena *arena, const ws_city *city, item_queue *queue)
{
    for (int32_t i = 0; i < city->lot_count; i++)
        enqueue(queue, ITEM_LOT, i, city->lots[i].corner);
    for (int32_t i = 0; i < city->road_count; i++)
        enqueue(
            queue, city->roads[i].bridge ? ITEM_BRIDGE : ITEM_LAMPS, i,
            ws_vec2_lerp(city->nodes[city->roads[i].from], city->nodes[city->roads[i].to], 0.5));
    for (int32_t i = 0; i < city->block_count; i++)
        if (city->blocks[i].zone == WS_ZONE_PLAZA)
            enqueue(queue, ITEM_MARKET, i, ws_polygon_mean(city->blocks[i].outline));
    for (int32_t i = 0; i < city->wall_count; i++)
        enqueue(queue, ITEM_WALL, i, city->walls[i].ends[0]);
    for (int32_t i = 0; i < city->pier_count; i++)
        enqueue(queue, ITEM_PIER, i, city->piers[i].ends[0]);
    for (int32_t i = 0; i < city->facility_count; i++)
        enqueue(queue, ITEM_FACILITY, i, city->facilities[i].corner);

    ws_bounds near = ws_bounds_around(queue->focus, queue->focus, WOODS_REACH_M);
    ws_road_list roads = ws_city_roads_within(arena, city, near, WS_ROAD_STREET);
    if (!roads.roads)
        return WS_ERR_MEMORY;
    ws_city_town_trees(city, near, roads, enqueue_tree, queue);
    ws_city_wood_trees(city, near, WOOD_SPACING_M, enqueue_tree, queue);
    return queue->trees.failed ? WS_ERR_MEMORY : ws_heap_status(&queue->heap);
}

ws_status ws_city_add_detail(ws_arena *arena, const ws_city *city, ws_vec2 focus,
                             ws_scene_mesh *scene, bool *done)
{
    item_queue queue = {.heap = ws_heap_make(arena, city->lot_count + city->road_count),
                        .trees = ws_buffer_make(arena),
                        .focus = focus};
    if (enqueue_all(arena, city, &queue) != WS_OK)
        return WS_ERR_MEMORY;
    ws_town_placer placer = {.scene = scene, .city = city, .ground = ground_at, .frame = frame_at};
    for (int32_t lod = 0; queue.heap.count > 0;) {
        while (lod < WS_COUNT(lod_limits) && scene->visible.vertex_count > lod_limits[lod])
            lod++;
        int32_t item = ws_heap_pop(&queue.heap).item, index = item / ITEM_KINDS;
        item_kind kind = (item_kind)(item % ITEM_KINDS);
        bool within_budget = lod < WS_COUNT(lod_limits);
        /* Works are few, so they are added however far away they are. */
        int32_t works_lod = ws_mini(lod, 3);
        if (kind == ITEM_LOT && within_budget) {
            ws_town_add_lot(&placer, &city->lots[index], lod);
            done[index] = true;
        } else if (kind == ITEM_TREE && within_budget) {
            ws_town_add_tree(&placer, (const ws_city_tree *)queue.trees.data + index, lod);
        } else if (kind == ITEM_LAMPS && lod < 2) {
            ws_town_add_street_lamps(&placer, &city->roads[index]);
        } else if (kind == ITEM_MARKET && lod < 2) {
            ws_town_add_market(&placer, &city->blocks[index]);
        } else if (kind == ITEM_WALL) {
            ws_town_add_wall(&placer, &city->walls[index], works_lod);
        } else if (kind == ITEM_PIER) {
            ws_town_add_pier(&placer, &city->piers[index], works_lod);
        } else if (kind == ITEM_FACILITY) {
            ws_town_add_facility(&placer, &city->facilities[index], works_lod);
        } else if (kind == ITEM_BRIDGE) {
            const ws_city_road *road = &city->roads[index];
            ws_town_add_bridge(&placer, city->nodes[road->from], city->nodes[road->to],
                               city->streets[road->street].width_m, works_lod);
        }
    }
    return WS_OK;
}
