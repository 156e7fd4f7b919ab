#include "core/geometry/darts.simd.h"

#include <worldseed/seed.h>

#include "core/simd.h"

enum {
    TRIES = 4
};

static inline vf squared_gap(const float *xs, const float *ys, int32_t at, vf x, vf y)
{
    vf dx = vf_load(xs + at) - x, dy = vf_load(ys + at) - y;
    return dx * dx + dy * dy;
}

/* The nearest point's squared distance; or, given ranks, the nearest dart's that is no worse. */
WS_INLINE vf clearance(const ws_dart_board *board, int32_t at, vf x, vf y, const float *ranks)
{
    vf least = vf_splat(WS_DART_EMPTY);
    for (int32_t j = -WS_DART_SIGHT; j <= WS_DART_SIGHT; j++) {
#pragma GCC unroll 5
        for (int32_t i = -WS_DART_SIGHT; i <= WS_DART_SIGHT; i++) {
            int32_t other = at + j * board->stride + i;
            if (!ranks) {
                least = vf_min(least,
                               squared_gap(board->x, board->y, other, x - (float)i, y - (float)j));
            } else if (other != at) {
                vf gap =
                    squared_gap(board->dart_x, board->dart_y, other, x - (float)i, y - (float)j);
                least = vf_select(vf_load(ranks + other) <= vf_load(ranks + at), vf_min(least, gap),
                                  least);
            }
        }
    }
    return least;
}

static void aim(const ws_dart_board *board, int32_t column, int32_t row, uint64_t row_seed)
{
    int32_t at = row * board->stride + column;
    vi columns = vi_ramp() + column;
    vu hash = vu_mix(vu_mix((vu)columns + (uint32_t)board->left + (uint32_t)row_seed) ^
                     (uint32_t)(row_seed >> 32));
    vf_store(board->ranks + at, vf_from_int((vi)(hash >> 8)));
    vi open = (vf_load(board->x + at) > 1.0F) & (columns < board->columns);
    vf room_x = board->width - vf_from_int(columns), room_y = vf_splat(board->height - (float)row);
    vf dart_x = vf_splat(WS_DART_EMPTY), dart_y = vf_splat(0);
    for (int32_t attempt = 0; attempt < TRIES; attempt++) {
        hash = vu_mix(hash + 0x9E3779B9U);
        vf x = (vf_from_int((vi)(hash >> 16)) + 0.5F) * 0x1p-16F;
        vf y = (vf_from_int((vi)(hash & 0xFFFF)) + 0.5F) * 0x1p-16F;
        vi fits = open & (x < room_x) & (y < room_y) &
                  (clearance(board, at, x, y, NULL) >= board->spacing * board->spacing);
        dart_x = vf_select(fits, x, dart_x);
        dart_y = vf_select(fits, y, dart_y);
    }
    vf_store(board->dart_x + at, dart_x);
    vf_store(board->dart_y + at, dart_y);
}

/* All ones in the lanes whose darts stay. */
static vi settle(const ws_dart_board *board, int32_t at)
{
    vf x = vf_load(board->dart_x + at), y = vf_load(board->dart_y + at);
    vi stays =
        (x < 1.0F) & (clearance(board, at, x, y, board->ranks) >= board->spacing * board->spacing);
    vf_store(board->x + at, vf_select(stays, x, vf_load(board->x + at)));
    vf_store(board->y + at, vf_select(stays, y, vf_load(board->y + at)));
    return stays;
}

int32_t WS_KERNEL(ws_darts_throw)(const ws_dart_board *board, uint64_t seed)
{
    for (int32_t row = 0; row < board->rows; row++)
        for (int32_t column = 0; column < board->columns; column += WS_LANES)
            aim(board, column, row, ws_seed_nth(seed, board->top + row));
    vi added = vi_splat(0);
    for (int32_t row = 0; row < board->rows; row++)
        for (int32_t column = 0; column < board->columns; column += WS_LANES)
            added -= settle(board, row * board->stride + column);
    int32_t total = 0;
    for (int32_t lane = 0; lane < WS_LANES; lane++)
        total += added[lane];
    return total;
}
