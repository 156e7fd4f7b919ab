#include "core/geometry/order.h"

#include <string.h>

#include <worldseed/seed.h>

#include "core/geometry/plane.h"
#include "core/maths.h"
#include "core/sort.h"

enum {
    CURVE_BITS = 15, /* Along each axis. */
    ROUNDS = 8,
    LANES = 4
};

/* Four points are placed on the curve at once. */
typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* Each step reads one bit of x and y, and turns the rest into the frame of that quarter. */
static lanes hilbert_indices(lanes x, lanes y)
{
    lanes index = {0};
    for (int32_t bit = CURVE_BITS - 1; bit >= 0; bit--) {
        lanes right = x >> bit & 1, low = y >> bit & 1;
        index = index << 2 | (3 * right ^ low);
        lanes turn = low - 1, flip = turn & (0 - right), change = ((x ^ y) & turn) ^ flip;
        x ^= change;
        y ^= change;
    }
    return index;
}

/* Each round has a sixteenth of the next one's points. The place decides, so equal points share
 * one.
 */
static uint32_t round_of(ws_vec2 point)
{
    double x = point.x + 0.0, y = point.y + 0.0; /* Makes minus zero plain zero. */
    uint64_t x_bits, y_bits;
    memcpy(&x_bits, &x, sizeof x);
    memcpy(&y_bits, &y, sizeof y);
    uint64_t hash = ws_seed_mix(ws_seed_mix(x_bits) + y_bits);
    return ROUNDS - 1 - (uint32_t)__builtin_ctzll(hash | UINT64_C(1) << 4 * (ROUNDS - 1)) / 4;
}

static void make_keys(const ws_vec2 *points, int32_t count, uint64_t *keys)
{
    ws_vec2 low, high;
    ws_points_bounds(points, count, &low, &high);
    double scale = ((1 << CURVE_BITS) - 1) / ws_max(ws_max(high.x - low.x, high.y - low.y), 1e-99);
    for (int32_t first = 0; first < count; first += LANES) {
        lanes x = {0}, y = {0};
#pragma GCC unroll 4
        for (int32_t lane = 0; lane < LANES; lane++) {
            ws_vec2 point = points[ws_mini(first + lane, count - 1)];
            x[lane] = (uint32_t)((point.x - low.x) * scale);
            y[lane] = (uint32_t)((point.y - low.y) * scale);
        }
        lanes along = hilbert_indices(x, y);
        for (int32_t i = first; i < ws_mini(first + LANES, count); i++) {
            uint64_t key = (uint64_t)round_of(points[i]) << 2 * CURVE_BITS | along[i - first];
            keys[i] = ws_sort_entry(key, i);
        }
    }
}

int32_t *ws_insertion_order(ws_arena *arena, const ws_vec2 *points, int32_t count)
{
    int32_t *order = WS_NEW(arena, int32_t, count);
    if (!order || count == 0)
        return order;
    ws_arena_mark mark = ws_arena_save(arena);
    uint64_t *keys = WS_NEW(arena, uint64_t, 2 * count);
    if (!keys)
        return NULL;
    make_keys(points, count, keys);
    ws_sort_items(keys, count, order);
    ws_arena_release(arena, mark);
    return order;
}
