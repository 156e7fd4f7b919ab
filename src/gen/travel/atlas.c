#include "gen/travel/atlas.h"

#include <worldseed/seed.h>

#include <string.h>

#include "core/vector.h"
#include "gen/travel/lens.simd.h"

enum {
    FIRST_PAGES = 32,
    FIRST_CROWD = 256,
    PAGE_WORK = 600,
    STAR_WORK = 8,
    GATHER_WORK = 50
};

static ws_page **place_in_table(const ws_atlas *atlas, int64_t x, int64_t y)
{
    uint64_t hash = ((uint64_t)x * UINT64_C(0xD1B54A32D192ED03) + (uint64_t)y * WS_GOLDEN_GAMMA);
    uint32_t mask = 2 * (uint32_t)atlas->page_capacity - 1, at = (uint32_t)(hash >> 40) & mask;
    while (atlas->table[at] && (atlas->table[at]->x != x || atlas->table[at]->y != y))
        at = (at + 1) & mask;
    return &atlas->table[at];
}

static bool make_room_for_pages(ws_atlas *atlas, int32_t capacity)
{
    ws_page **pages = WS_NEW(atlas->arena, ws_page *, capacity);
    ws_page **table = WS_ZEROED(atlas->arena, ws_page *, 2 * capacity);
    if (!pages || !table)
        return false;
    atlas->table = table;
    atlas->page_capacity = capacity;
    for (int32_t i = 0; i < atlas->page_count; i++) {
        pages[i] = atlas->pages[i];
        *place_in_table(atlas, pages[i]->x, pages[i]->y) = pages[i];
    }
    atlas->pages = pages;
    return true;
}

static bool reserve_crowd(ws_atlas *atlas, int32_t count)
{
    ws_crowd old = atlas->crowd;
    if (count <= old.capacity)
        return true;
    int32_t capacity = ws_maxi(count, 2 * old.capacity), room = capacity + WS_MAX_LANES;
    ws_crowd crowd = {.count = old.count, .capacity = capacity};
    crowd.x = WS_NEW(atlas->arena, float, room);
    crowd.y = WS_NEW(atlas->arena, float, room);
    crowd.nodes = WS_NEW(atlas->arena, ws_node, room);
    int32_t *order = WS_NEW(atlas->arena, int32_t, room);
    ws_exit *exits = WS_NEW(atlas->arena, ws_exit, room);
    if (!crowd.x || !crowd.y || !crowd.nodes || !order || !exits)
        return false;
    if (old.count > 0) {
        memcpy(crowd.x, old.x, (size_t)old.count * sizeof(float));
        memcpy(crowd.y, old.y, (size_t)old.count * sizeof(float));
        memcpy(crowd.nodes, old.nodes, (size_t)old.count * sizeof(ws_node));
    }
    atlas->crowd = crowd;
    atlas->order = order;
    atlas->exits = exits;
    return true;
}

ws_atlas *ws_atlas_make(ws_arena *arena, const ws_galaxy *galaxy)
{
    ws_atlas *atlas = WS_NEW(arena, ws_atlas, 1);
    if (!atlas)
        return NULL;
    *atlas = (ws_atlas){.arena = arena, .galaxy = galaxy};
    return make_room_for_pages(atlas, FIRST_PAGES) && reserve_crowd(atlas, FIRST_CROWD) ? atlas
                                                                                        : NULL;
}

static ws_page *read_page(ws_atlas *atlas, int64_t x, int64_t y)
{
    ws_sector sector = {0};
    ws_vec3 positions[WS_SECTOR_MAX_STARS];
    if (x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX) {
        sector = ws_sector_at(atlas->galaxy, (int32_t)x, (int32_t)y);
        ws_sector_positions(&sector, positions);
    }
    ws_page *page = ws_arena_alloc(atlas->arena, 1,
                                   sizeof(ws_page) + (size_t)(sector.star_count + WS_MAX_LANES) *
                                                         sizeof(int32_t));
    if (!page)
        return NULL;
    *page = (ws_page){sector, x, y, atlas->page_count, NULL};
    double left = (double)x * WS_SECTOR_LY, top = (double)y * WS_SECTOR_LY;
    for (int32_t slot = 0; slot < sector.star_count; slot++)
        page->spots[slot] = (int32_t)((positions[slot].y - top) * WS_STEPS_PER_LY + 0.5) << 16 |
                            (int32_t)((positions[slot].x - left) * WS_STEPS_PER_LY + 0.5);
    memset(page->spots + sector.star_count, 0, WS_MAX_LANES * sizeof(int32_t));
    atlas->work += PAGE_WORK + STAR_WORK * sector.star_count;
    return page;
}

ws_page *ws_atlas_page(ws_atlas *atlas, int64_t x, int64_t y)
{
    ws_page *page = *place_in_table(atlas, x, y);
    if (page)
        return page;
    if (atlas->page_count == atlas->page_capacity &&
        !make_room_for_pages(atlas, 2 * atlas->page_capacity))
        return NULL;
    page = read_page(atlas, x, y);
    if (page)
        *place_in_table(atlas, x, y) = atlas->pages[atlas->page_count++] = page;
    return page;
}

ws_status ws_atlas_node(ws_atlas *atlas, ws_star_key key, ws_node *out)
{
    const ws_page *page = ws_atlas_page(atlas, key.x, key.y);
    if (!page)
        return WS_ERR_MEMORY;
    if (key.slot < 0 || key.slot >= page->sector.star_count)
        return WS_ERR_NOT_FOUND;
    *out = ws_page_node(page, key.slot);
    return WS_OK;
}

ws_stop ws_node_stop(const ws_atlas *atlas, ws_node node, double distance_ly)
{
    const ws_page *page = ws_node_page(atlas, node);
    ws_spot spot = ws_page_spot(page, ws_node_slot(node));
    return (ws_stop){{page->sector.x, page->sector.y, ws_node_slot(node)},
                     {(double)(page->x * WS_SECTOR_STEPS + spot.x) / WS_STEPS_PER_LY,
                      (double)(page->y * WS_SECTOR_STEPS + spot.y) / WS_STEPS_PER_LY},
                     distance_ly};
}

void ws_node_star(const ws_atlas *atlas, ws_node node, ws_star *out)
{
    ws_sector_star(atlas->galaxy, &ws_node_page(atlas, node)->sector, ws_node_slot(node), out);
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

ws_status ws_atlas_gather(ws_atlas *atlas, const ws_page *home, ws_spot least, ws_spot most)
{
    int32_t left = (int32_t)ws_floor_div(least.x, WS_SECTOR_STEPS);
    int32_t top = (int32_t)ws_floor_div(least.y, WS_SECTOR_STEPS);
    atlas->crowd.count = 0;
    for (int32_t row = top; row * WS_SECTOR_STEPS <= most.y; row++)
        for (int32_t column = left; column * WS_SECTOR_STEPS <= most.x; column++) {
            const ws_page *page = ws_atlas_page(atlas, home->x + column, home->y + row);
            if (!page || !reserve_crowd(atlas, atlas->crowd.count + page->sector.star_count))
                return WS_ERR_MEMORY;
            ws_spot shift = {column * WS_SECTOR_STEPS, row * WS_SECTOR_STEPS};
            WS_KERNEL_PICK(ws_lens_gather)(&atlas->crowd, page, shift, least, most);
            atlas->work += GATHER_WORK + page->sector.star_count / 2;
        }
    return WS_OK;
}

ws_status ws_node_jumps(ws_atlas *atlas, ws_node node, double range_ly, int32_t *count)
{
    const ws_page *page = ws_node_page(atlas, node);
    ws_spot at = ws_page_spot(page, ws_node_slot(node));
    double range = range_ly * WS_STEPS_PER_LY;
    int32_t reach = (int32_t)range + 1;
    ws_status status = ws_atlas_gather(atlas, page, (ws_spot){at.x - reach, at.y - reach},
                                       (ws_spot){at.x + reach, at.y + reach});
    if (status != WS_OK)
        return status;
    const ws_crowd *crowd = &atlas->crowd;
    int32_t kept = 0;
    for (int32_t i = 0; i < crowd->count; i++) {
        ws_exit way = {crowd->nodes[i], crowd->x[i] - (float)at.x, crowd->y[i] - (float)at.y};
        atlas->exits[kept] = way;
        kept +=
            ((double)way.x * way.x + (double)way.y * way.y <= range * range) & (way.node != node);
    }
    *count = kept;
    return WS_OK;
}
