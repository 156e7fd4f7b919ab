/* Stars in order of distance: one queue holds sectors, by their nearest point, and their stars. */
#include "core/buffer.h"
#include "core/heap.h"
#include "core/maths.h"
#include "gen/travel/atlas.h"

enum {
    WHOLE_SECTOR = 255 /* In place of a slot. */
};

typedef struct sweep {
    ws_atlas *atlas;
    int64_t home_x, home_y;
    ws_vec2 centre; /* In steps from the home sector's corner. */
    double radius_squared;
    ws_heap queue; /* Keys are squared steps. */
} sweep;

static ws_vec2 centre_from(const sweep *scan, int64_t x, int64_t y)
{
    return (ws_vec2){scan->centre.x - (double)(x - scan->home_x) * WS_SECTOR_STEPS,
                     scan->centre.y - (double)(y - scan->home_y) * WS_SECTOR_STEPS};
}

static void queue_sector(sweep *scan, int64_t x, int64_t y)
{
    ws_vec2 centre = centre_from(scan, x, y);
    double dx = centre.x - ws_clamp(centre.x, 0, WS_SECTOR_STEPS);
    double dy = centre.y - ws_clamp(centre.y, 0, WS_SECTOR_STEPS);
    if (dx * dx + dy * dy > scan->radius_squared)
        return;
    const ws_cached_sector *cached = ws_atlas_sector(scan->atlas, x, y);
    if (cached)
        ws_heap_push(&scan->queue, dx * dx + dy * dy, ws_sector_node(cached, WHOLE_SECTOR));
    else
        scan->queue.failed = true;
}

/* Rows spread from the home column, so that each sector is queued once, after a nearer one. */
static void open_sector(sweep *scan, const ws_cached_sector *cached)
{
    ws_vec2 centre = centre_from(scan, cached->x, cached->y);
    for (int32_t slot = 0; slot < cached->sector.star_count; slot++) {
        ws_offset offset = ws_sector_offset(cached, slot);
        double dx = offset.x - centre.x, dy = offset.y - centre.y;
        if (dx * dx + dy * dy <= scan->radius_squared)
            ws_heap_push(&scan->queue, dx * dx + dy * dy, ws_sector_node(cached, slot));
    }
    for (int32_t step = -1; step <= 1; step += 2) {
        if ((cached->x - scan->home_x) * step >= 0)
            queue_sector(scan, cached->x + step, cached->y);
        if (cached->x == scan->home_x && (cached->y - scan->home_y) * step >= 0)
            queue_sector(scan, cached->x, cached->y + step);
    }
}

static bool accepts(const ws_atlas *atlas, const ws_near_query *query, ws_node node)
{
    if (!query->accept)
        return true;
    ws_star star;
    ws_node_star(atlas, node, &star);
    return query->accept(query->context, &star);
}

static double whole_steps(double ly)
{
    return floor(ly * WS_STEPS_PER_LY + 0.5);
}

ws_status ws_atlas_near(ws_atlas *atlas, const ws_near_query *query, ws_near *out)
{
    const double edge_ly = -(double)INT32_MIN * WS_SECTOR_LY;
    ws_vec2 at = query->centre_ly;
    if (!(query->radius_ly >= 0 && query->radius_ly <= WS_NEAR_MAX_LY && fabs(at.x) <= edge_ly &&
          fabs(at.y) <= edge_ly))
        return WS_ERR_PARAM;

    sweep scan = {atlas, ws_floor(at.x / WS_SECTOR_LY), ws_floor(at.y / WS_SECTOR_LY),
                  .queue = ws_heap_make(atlas->arena, 256)};
    scan.centre = (ws_vec2){whole_steps(at.x - (double)scan.home_x * WS_SECTOR_LY),
                            whole_steps(at.y - (double)scan.home_y * WS_SECTOR_LY)};
    scan.radius_squared = whole_steps(query->radius_ly) * whole_steps(query->radius_ly);
    queue_sector(&scan, scan.home_x, scan.home_y);

    ws_buffer stops = ws_buffer_make(atlas->arena);
    ws_near near = {.searched_ly = query->radius_ly};
    for (int32_t examined = 0; scan.queue.count > 0 && !near.cut_short;) {
        ws_heap_entry next = ws_heap_pop(&scan.queue);
        if (ws_node_slot(next.item) == WHOLE_SECTOR) {
            open_sector(&scan, ws_node_sector(atlas, next.item));
            continue;
        }
        double distance_ly = sqrt(next.key) / WS_STEPS_PER_LY;
        if (near.stops.count >= query->limit || examined++ == WS_NEAR_MAX_EXAMINED) {
            near.cut_short = true;
            near.searched_ly = distance_ly;
        } else if (accepts(atlas, query, next.item)) {
            ws_stop stop = ws_node_stop(atlas, next.item, distance_ly);
            ws_buffer_write(&stops, &stop, sizeof stop);
            near.stops.count++;
        }
    }
    if (scan.queue.failed || stops.failed)
        return WS_ERR_MEMORY;
    near.stops.items = (void *)stops.data;
    *out = near;
    return WS_OK;
}
