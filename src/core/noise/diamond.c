/*
 * Diamond-square on an endless grid. Each level doubles the one before, and a point's displacement
 * is a hash of where it is, so a window needs only a small margin of each coarser level. In three
 * dimensions the same steps fill the centres of cubes, then of faces, then of edges.
 */
#include <worldseed/noise.h>
#include <worldseed/seed.h>

#include "core/assert.h"
#include "core/maths.h"

enum {
    BLOCK_SIDE = 256,
    MAX_LEVELS = 20
};

/* Part of one level, in that level's own steps. */
typedef struct box {
    int64_t low[3];
    int32_t size[3];
    float *values;
} box;

typedef struct level {
    uint64_t seed;
    float amplitude;
    int32_t axes;
    int32_t period[3];
} level;

static int64_t hashed_coordinate(const level *of, const box *in, int32_t axis, int32_t index)
{
    int64_t coordinate = in->low[axis] + index;
    return of->period[axis] > 0 ? ws_floor_mod(coordinate, of->period[axis]) : coordinate;
}

static uint64_t row_seed(const level *of, const box *in, int32_t y, int32_t z)
{
    return ws_seed_at(of->seed, hashed_coordinate(of, in, 1, y), hashed_coordinate(of, in, 2, z));
}

static float displacement(const level *of, const box *in, uint64_t row, int32_t x)
{
    uint64_t hash = ws_seed_mix(row + (uint64_t)hashed_coordinate(of, in, 0, x) * WS_GOLDEN_GAMMA);
    return (float)((int32_t)(hash >> 40) - (1 << 23)) * (of->amplitude * 0x1p-23F);
}

static float *row_of(const box *in, int32_t y, int32_t z)
{
    return in->values + (z * in->size[1] + y) * in->size[0];
}

/* The part of the coarser level that wanted depends on: each step reaches one point further. */
static box parent_of(const box *wanted, int32_t axes)
{
    box parent = {.size = {1, 1, 1}};
    for (int32_t axis = 0; axis < axes; axis++) {
        parent.low[axis] = ws_floor_div(wanted->low[axis] - axes, 2);
        int64_t last = ws_floor_div(wanted->low[axis] + wanted->size[axis] + axes, 2);
        parent.size[axis] = (int32_t)(last - parent.low[axis]) + 1;
    }
    return parent;
}

/* Lists the offsets of the points that one with odd coordinates on these axes is the mean of. */
static int32_t list_neighbours(const box *in, int32_t axes, uint32_t odd, int32_t offsets[8])
{
    WS_ASSERT(axes == 2 || axes == 3);
    const int32_t strides[] = {1, in->size[0], in->size[0] * in->size[1]};
    int32_t count = 1;
    offsets[0] = 0;
    for (int32_t axis = 0; axis < axes; axis++) {
        if (!(odd >> axis & 1))
            continue;
        for (int32_t i = 0; i < count; i++) {
            offsets[count + i] = offsets[i] + strides[axis];
            offsets[i] -= strides[axis];
        }
        count *= 2;
    }
    for (int32_t axis = 0; axis < axes; axis++) {
        if (odd >> axis & 1)
            continue;
        offsets[count++] = -strides[axis];
        offsets[count++] = strides[axis];
    }
    return count;
}

/* Sets the points that are odd on just these axes, and at least margin from the box's sides. */
static void displace(const level *of, box *in, uint32_t odd, int32_t margin)
{
    int32_t offsets[8], count = list_neighbours(in, of->axes, odd, offsets);
    int32_t first[3] = {0, 0, 0}, end[3] = {1, 1, 1};
    for (int32_t axis = 0; axis < of->axes; axis++) {
        first[axis] = margin + (int32_t)(((uint32_t)margin ^ odd >> axis) & 1);
        end[axis] = in->size[axis] - margin;
    }
    float share = 1 / (float)count;
    for (int32_t z = first[2]; z < end[2]; z += 2) {
        for (int32_t y = first[1]; y < end[1]; y += 2) {
            uint64_t seed = row_seed(of, in, y, z);
            float *row = row_of(in, y, z);
            for (int32_t x = first[0]; x < end[0]; x += 2) {
                float sum = row[x + offsets[0]] + row[x + offsets[1]] + row[x + offsets[2]] +
                            row[x + offsets[3]];
                for (int32_t i = 4; i < count; i++)
                    sum += row[x + offsets[i]];
                row[x] = sum * share + displacement(of, in, seed, x);
            }
        }
    }
}

/* The row of from that starts at part's own row y, z. */
static const float *row_within(const box *from, const box *part, int32_t y, int32_t z)
{
    return row_of(from, (int32_t)(part->low[1] - from->low[1]) + y,
                  (int32_t)(part->low[2] - from->low[2]) + z) +
           (part->low[0] - from->low[0]);
}

/* The next level over part, which lies within coarse. */
static box refine(const level *of, const box *coarse, const box *part, float *buffer)
{
    box fine = {.values = buffer};
    for (int32_t axis = 0; axis < 3; axis++) {
        fine.low[axis] = part->low[axis] * 2;
        fine.size[axis] = part->size[axis] * 2 - 1;
    }
    for (int32_t z = 0; z < part->size[2]; z++) {
        for (int32_t y = 0; y < part->size[1]; y++) {
            const float *from = row_within(coarse, part, y, z);
            float *to = row_of(&fine, y * 2, z * 2);
            for (int32_t x = 0; x < part->size[0]; x++)
                to[x * 2] = from[x];
        }
    }
    for (int32_t step = 1; step <= of->axes; step++)
        for (uint32_t odd = 1; odd < 1U << of->axes; odd++)
            if (__builtin_popcount(odd) == of->axes + 1 - step)
                displace(of, &fine, odd, step);
    return fine;
}

static void fill_coarsest(const level *of, box *in)
{
    for (int32_t z = 0; z < in->size[2]; z++)
        for (int32_t y = 0; y < in->size[1]; y++)
            for (int32_t x = 0; x < in->size[0]; x++)
                row_of(in, y, z)[x] = displacement(of, in, row_seed(of, in, y, z), x);
}

/* levels[0] is the finest. */
static void fill_block(const level *levels, int32_t coarsest, const box *block, float *buffers[2],
                       int32_t stride)
{
    box parts[MAX_LEVELS + 1] = {*block};
    for (int32_t k = 1; k <= coarsest; k++)
        parts[k] = parent_of(&parts[k - 1], levels->axes);
    box known = parts[coarsest];
    known.values = buffers[coarsest & 1];
    fill_coarsest(&levels[coarsest], &known);
    for (int32_t k = coarsest - 1; k >= 0; k--)
        known = refine(&levels[k], &known, &parts[k + 1], buffers[k & 1]);
    for (int32_t y = 0; y < block->size[1]; y++) {
        const float *from = row_within(&known, block, y, 0);
        for (int32_t x = 0; x < block->size[0]; x++)
            block->values[(size_t)y * (size_t)stride + (size_t)x] = ws_clampf(from[x], -1, 1);
    }
}

/* Returns the index of the coarsest, or -1 if the window cannot be made. */
static int32_t list_levels(uint64_t seed, float gain, const ws_noise_window *window, level *levels)
{
    int32_t coarsest = 0;
    while (coarsest < MAX_LEVELS && (double)(1 << coarsest) < window->cell_size)
        coarsest++;
    if ((double)(1 << coarsest) != window->cell_size)
        return -1;
    float amplitude = 1, total = 0;
    for (int32_t k = coarsest; k >= 0; k--) {
        levels[k] = (level){ws_seed_nth(seed, coarsest - k), amplitude, 2 + window->solid, {0}};
        for (int32_t axis = 0; axis < levels[k].axes; axis++) {
            if (window->repeat[axis] % (1 << coarsest) != 0)
                return -1;
            levels[k].period[axis] = window->repeat[axis] >> k;
        }
        total += amplitude * amplitude;
        amplitude *= gain;
    }
    /* Displacements seldom add up, so their plain sum would leave most of the range unused. */
    float scale = 1 / (float)(sqrt((double)total) * (1 + 0.6 * gain * gain));
    for (int32_t k = 0; k <= coarsest; k++)
        levels[k].amplitude *= scale;
    return coarsest;
}

ws_status ws_diamond_square(ws_arena *scratch, uint64_t seed, float gain,
                            const ws_noise_window *window, float *out)
{
    enum {
        MARGINS = 24
    };
    level levels[MAX_LEVELS + 1];
    int32_t coarsest = list_levels(seed, gain, window, levels);
    if (coarsest < 0)
        return WS_ERR_PARAM;
    ws_arena_mark mark = ws_arena_save(scratch);
    int32_t size = (ws_mini(window->width, BLOCK_SIDE) + MARGINS) *
                   (ws_mini(window->height, BLOCK_SIDE) + MARGINS) * (window->solid ? MARGINS : 1);
    float *first = WS_NEW(scratch, float, 2 * size);
    if (!first)
        return WS_ERR_MEMORY;
    float *buffers[] = {first, first + size};
    for (int32_t y = 0; y < window->height; y += BLOCK_SIDE) {
        for (int32_t x = 0; x < window->width; x += BLOCK_SIDE) {
            box block = {{window->x + x, window->y + y, window->solid ? window->z : 0},
                         {ws_mini(window->width - x, BLOCK_SIDE),
                          ws_mini(window->height - y, BLOCK_SIDE), 1},
                         out + (size_t)y * (size_t)window->width + (size_t)x};
            fill_block(levels, coarsest, &block, buffers, window->width);
        }
    }
    ws_arena_release(scratch, mark);
    return WS_OK;
}
