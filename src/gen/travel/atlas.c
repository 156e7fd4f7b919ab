#include "gen/travel/atlas.h"

#include <worldseed/seed.h>

#include <string.h>

#include "core/vector.h"
#include "gen/travel/lens.simd.h"

enum {
    FIRST_SECTORS = 32,
    FIRST_BATCH = 256,
    SECTOR_WORK = 600,
    STAR_WORK = 8,
    GATHER_WORK = 50
};

static ws_cached_sector **place_in_table(const ws_atlas *atlas, int64_t x, int64_t y)
{
    uint64_t hash = ((uint64_t)x * UINT64_C(0xD1B54A32D192ED03) + (uint64_t)y * WS_GOLDEN_GAMMA);
    uint32_t mask = 2 * (uint32_t)atlas->sector_capacity - 1, at = (uint32_t)(hash >> 40) & mask;
    while (atlas->table[at] && (atlas->table[at]->x != x || atlas->table[at]->y != y))
        at = (at + 1) & mask;
    return &atlas->table[at];
}

static bool reserve_sectors(ws_atlas *atlas, int32_t capacity)
{
    ws_cached_sector **sectors = WS_NEW(atlas->arena, ws_cached_sector *, capacity);
    ws_cached_sector **table = WS_ZEROED(atlas->arena, ws_cached_sector *, 2 * capacity);
    if (!sectors || !table)
        return false;
    atlas->table = table;
    atlas->sector_capacity = capacity;
    for (int32_t i = 0; i < atlas->sector_count; i++) {
        sectors[i] = atlas->sectors[i];
        *place_in_table(atlas, sectors[i]->x, sectors[i]->y) = sectors[i];
    }
    atlas->sectors = sectors;
    return true;
}

static bool reserve_batch(ws_atlas *atlas, int32_t count)
{
    ws_nearby_stars old = atlas->batch;
    if (count <= old.capacity)
        return true;
    int32_t capacity = ws_maxi(count, 2 * old.capacity), room = capacity + WS_MAX_LANES;
    ws_nearby_stars batch = {.count = old.count, .capacity = capacity};
    batch.x = WS_NEW(atlas->arena, float, room);
    batch.y = WS_NEW(atlas->arena, float, room);
    batch.nodes = WS_NEW(atlas->arena, ws_node, room);
    if (!batch.x || !batch.y || !batch.nodes)
        return false;
    if (old.count > 0) {
        memcpy(batch.x, old.x, (size_t)old.count * sizeof(float));
        memcpy(batch.y, old.y, (size_t)old.count * sizeof(float));
        memcpy(batch.nodes, old.nodes, (size_t)old.count * sizeof(ws_node));
    }
    atlas->batch = batch;
    return true;
}

ws_atlas *ws_atlas_make(ws_arena *arena, const ws_galaxy *galaxy)
{
    ws_atlas *atlas = WS_NEW(arena, ws_atlas, 1);
    if (!atlas)
        return NULL;
    *atlas = (ws_atlas){.arena = arena,
                        .galaxy = galaxy,
                        .scratch = ws_buffer_make(arena),
                        .edges = ws_buffer_make(arena)};
    return reserve_sectors(atlas, FIRST_SECTORS) && reserve_batch(atlas, FIRST_BATCH) ? atlas
                                                                                      : NULL;
}

static ws_offset listed_offset(const ws_sector *sector, int32_t slot)
{
    ws_vec2 corner = {(double)sector->x * WS_SECTOR_LY, (double)sector->y * WS_SECTOR_LY};
    ws_vec2 within = ws_vec2_sub(sector->listed[slot].position, corner);
    return (ws_offset){(int32_t)(within.x * WS_STEPS_PER_LY + 0.5),
                       (int32_t)(within.y * WS_STEPS_PER_LY + 0.5)};
}

static ws_cached_sector *read_sector(ws_atlas *atlas, int64_t x, int64_t y)
{
    bool in_world = x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX;
    const ws_sector sector =
        in_world ? ws_sector_at(atlas->galaxy, (int32_t)x, (int32_t)y) : (ws_sector){0};
    ws_cached_sector *cached = ws_arena_alloc(
        atlas->arena, 1,
        sizeof(ws_cached_sector) + (size_t)(sector.star_count + WS_MAX_LANES) * sizeof(int32_t));
    if (!cached)
        return NULL;
    *cached = (ws_cached_sector){sector, x, y, atlas->sector_count, NULL};
    for (int32_t slot = 0; slot < sector.star_count; slot++) {
        ws_offset at = sector.listed ? listed_offset(&sector, slot) : ws_slot_offset(&sector, slot);
        cached->offsets[slot] = at.y << 16 | at.x;
    }
    memset(cached->offsets + sector.star_count, 0, WS_MAX_LANES * sizeof(int32_t));
    atlas->work += SECTOR_WORK + STAR_WORK * sector.star_count;
    return cached;
}

ws_cached_sector *ws_atlas_sector(ws_atlas *atlas, int64_t x, int64_t y)
{
    ws_cached_sector *cached = *place_in_table(atlas, x, y);
    if (cached)
        return cached;
    if (atlas->sector_count == atlas->sector_capacity &&
        !reserve_sectors(atlas, 2 * atlas->sector_capacity))
        return NULL;
    cached = read_sector(atlas, x, y);
    if (cached)
        *place_in_table(atlas, x, y) = atlas->sectors[atlas->sector_count++] = cached;
    return cached;
}

ws_status ws_atlas_node(ws_atlas *atlas, ws_star_key key, ws_node *out)
{
    const ws_cached_sector *cached = ws_atlas_sector(atlas, key.x, key.y);
    if (!cached)
        return WS_ERR_MEMORY;
    if (key.slot < 0 || key.slot >= cached->sector.star_count)
        return WS_ERR_NOT_FOUND;
    *out = ws_sector_node(cached, key.slot);
    return WS_OK;
}

void ws_node_star(const ws_atlas *atlas, ws_node node, ws_star *out)
{
    ws_sector_star(atlas->galaxy, &ws_node_sector(atlas, node)->sector, ws_node_slot(node), out);
}

ws_status ws_atlas_star(ws_atlas *atlas, ws_star_key key, ws_star *out)
{
    ws_node node;
    ws_status status = ws_atlas_node(atlas, key, &node);
    if (status == WS_OK)
        ws_node_star(atlas, node, out);
    return status;
}

double ws_travel_distance(const ws_star *a, const ws_star *b)
{
    return ws_vec2_length((ws_vec2){a->position.x - b->position.x, a->position.y - b->position.y});
}

ws_status ws_atlas_gather(ws_atlas *atlas, const ws_cached_sector *home, ws_offset least,
                          ws_offset most)
{
    int32_t left = (int32_t)ws_floor_div(least.x, WS_SECTOR_STEPS);
    int32_t top = (int32_t)ws_floor_div(least.y, WS_SECTOR_STEPS);
    atlas->batch.count = 0;
    for (int32_t row = top; row * WS_SECTOR_STEPS <= most.y; row++)
        for (int32_t column = left; column * WS_SECTOR_STEPS <= most.x; column++) {
            const ws_cached_sector *cached =
                ws_atlas_sector(atlas, home->x + column, home->y + row);
            if (!cached || !reserve_batch(atlas, atlas->batch.count + cached->sector.star_count))
                return WS_ERR_MEMORY;
            ws_offset shift = {column * WS_SECTOR_STEPS, row * WS_SECTOR_STEPS};
            WS_KERNEL_PICK(ws_lens_gather)(&atlas->batch, cached, shift, least, most);
            atlas->work += GATHER_WORK + cached->sector.star_count / 2;
        }
    return WS_OK;
}

ws_status ws_node_jumps(ws_atlas *atlas, ws_node node, double range_ly, ws_edge_list *out)
{
    const ws_cached_sector *cached = ws_node_sector(atlas, node);
    ws_offset at = ws_sector_offset(cached, ws_node_slot(node));
    double range = range_ly * WS_STEPS_PER_LY;
    int32_t reach = (int32_t)range + 1;
    ws_status status = ws_atlas_gather(atlas, cached, (ws_offset){at.x - reach, at.y - reach},
                                       (ws_offset){at.x + reach, at.y + reach});
    if (status != WS_OK)
        return status;
    const ws_nearby_stars *batch = &atlas->batch;
    ws_lane_edge *edges = WS_SCRATCH_ROOM(&atlas->edges, ws_lane_edge, batch->count);
    if (!edges)
        return WS_ERR_MEMORY;
    int32_t kept = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        ws_lane_edge way = {batch->nodes[i], batch->x[i] - (float)at.x, batch->y[i] - (float)at.y};
        edges[kept] = way;
        kept +=
            ((double)way.x * way.x + (double)way.y * way.y <= range * range) & (way.node != node);
    }
    *out = (ws_edge_list){edges, kept};
    return WS_OK;
}
