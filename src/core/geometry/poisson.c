/*
 * Poisson-disc points by parallel dart throwing (darts.simd.c). A cell's result depends only on the
 * cells within MARGIN of it, so a chunk of the endless plane is exact if it is made with that
 * border.
 */
#include <worldseed/poisson.h>

#include <stdbool.h>

#include <worldseed/seed.h>

#include "core/geometry/darts.simd.h"
#include "core/maths.h"

enum {
    ROUNDS = 8,
    /* A round reads the points around a dart, then the darts around it. */
    MARGIN = ROUNDS * 2 * WS_DART_SIGHT
};

static const double ROOT_2 = 1.4142135623730951;
/* Covers the rounding of float distances, so that the stated spacing always holds. */
static const double SLACK = 1 + 1e-6;

static bool board_alloc(ws_arena *arena, ws_dart_board *board)
{
    board->stride = board->columns + WS_MAX_LANES + 2 * WS_DART_SIGHT;
    size_t cells = (size_t)board->stride * (size_t)(board->rows + 2 * WS_DART_SIGHT);
    float **planes[] = {&board->x, &board->dart_x, &board->y, &board->dart_y, &board->ranks};
    for (int32_t k = 0; k < 5; k++) {
        float *plane = WS_NEW(arena, float, cells);
        if (!plane)
            return false;
        for (size_t i = 0; i < cells; i++)
            plane[i] = k < 2 ? WS_DART_EMPTY : 0;
        *planes[k] = plane + WS_DART_SIGHT * (board->stride + 1);
    }
    return true;
}

/* The spacing at which count points nearly fill the box. Its sides hold more than their share. */
static double filling_spacing(ws_vec2 size, int32_t count)
{
    const double packing = 0.62, border = 0.7;
    double a = count / packing - border * border, b = border * (size.x + size.y);
    return (b + sqrt(b * b + 4 * a * size.x * size.y)) / (2 * a);
}

/* Copies the points, but for a random surplus of those that the last round added. */
static void collect_but(const ws_dart_board *board, double cell, int32_t added, int32_t surplus,
                        ws_rng rng, ws_vec2 *out)
{
    for (int32_t row = 0; row < board->rows; row++) {
        for (int32_t column = 0, at = row * board->stride; column < board->columns;
             column++, at++) {
            if (board->x[at] > 1)
                continue;
            if (board->dart_x[at] < 1 && ws_rng_below(&rng, added--) < surplus)
                surplus--;
            else
                *out++ = (ws_vec2){(column + (double)board->x[at]) * cell,
                                   (row + (double)board->y[at]) * cell};
        }
    }
}

ws_status ws_poisson_fill(ws_arena *scratch, uint64_t seed, ws_vec2 size, int32_t count,
                          ws_vec2 *out, double *spacing)
{
    if (count < 1 || count > 1 << 24 || !(size.x > 0 && size.y > 0))
        return WS_ERR_PARAM;
    double cell = filling_spacing(size, count) / ROOT_2;
    /* In a box thinner than a cell, most darts would miss. */
    ws_vec2 span = {ws_max(size.x / cell, 1), ws_max(size.y / cell, 1)};
    ws_dart_board board = {.columns = (int32_t)span.x + 1, .rows = (int32_t)span.y + 1};
    board.width = (float)(span.x / SLACK);
    board.height = (float)(span.y / SLACK);
    board.spacing = (float)ROOT_2;
    ws_arena_mark mark = ws_arena_save(scratch);
    if (!board_alloc(scratch, &board))
        return WS_ERR_MEMORY;
    int32_t total = 0, added = 0;
    for (int32_t round = 0; total < count; round++) {
        if (round >= 2 * ROUNDS)
            board.spacing *= 0.98F;
        added = WS_KERNEL_PICK(ws_darts_throw)(&board, ws_seed_nth(seed, round));
        total += added;
    }
    collect_but(&board, cell, added, total - count, ws_rng_make(seed), out);
    /* Squeezing such a box back takes up to one cell from the gap across it. */
    double thin = ws_min(size.x, size.y) < cell, gap = board.spacing / SLACK;
    for (int32_t i = 0; thin > 0 && i < count; i++)
        out[i] =
            (ws_vec2){out[i].x * ws_min(size.x / cell, 1), out[i].y * ws_min(size.y / cell, 1)};
    *spacing = cell * sqrt(ws_max(gap * gap - thin, 0));
    ws_arena_release(scratch, mark);
    return WS_OK;
}

ws_status ws_poisson_chunk(ws_arena *arena, uint64_t seed, int32_t x, int32_t y, double size,
                           double spacing, ws_vec2 **out, int32_t *count)
{
    if (!(spacing > 0 && size >= 1.9 * spacing && size <= 1024 * spacing))
        return WS_ERR_PARAM;
    int32_t side = (int32_t)(size / spacing * ROOT_2) + 1, whole = side + 2 * MARGIN;
    double cell = size / side;
    ws_vec2 *points = WS_NEW(arena, ws_vec2, side * side);
    ws_dart_board board = {(int64_t)x * side - MARGIN, (int64_t)y * side - MARGIN, whole, whole};
    board.width = board.height = (float)whole;
    board.spacing = (float)(spacing / cell * SLACK);
    ws_arena_mark mark = ws_arena_save(arena);
    if (!points || !board_alloc(arena, &board))
        return WS_ERR_MEMORY;
    for (int32_t round = 0; round < ROUNDS; round++)
        WS_KERNEL_PICK(ws_darts_throw)(&board, ws_seed_nth(seed, round));
    *count = 0;
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            int32_t at = (row + MARGIN) * board.stride + column + MARGIN;
            if (board.x[at] < 1)
                points[(*count)++] = (ws_vec2){(column + (double)board.x[at]) * cell,
                                               (row + (double)board.y[at]) * cell};
        }
    }
    ws_arena_release(arena, mark);
    *out = points;
    return WS_OK;
}
