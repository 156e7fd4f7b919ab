/*
 * Noise on a grid, in strips one vector wide. Positions are 32.32 fixed-point cells, worked out
 * from each sample's own index, so a far window is as sharp as a near one and any two agree.
 */
#include "core/maths.h"
#include "core/noise/bases.simd.h"
#include "core/noise/kernels.simd.h"

enum {
    STRIP_ROWS = 64
};

typedef uint64_t vw __attribute__((vector_size(WS_LANES * 8)));

/* How one axis of one octave turns a sample's index into a place. */
typedef struct axis_map {
    uint64_t step, start;
    uint32_t key;
    int32_t period;
    float cells_per_unit; /* For a push given in cells of the first octave. */
} axis_map;

typedef struct axis_maps {
    axis_map of[WS_NOISE_MAX_OCTAVES][3];
} axis_maps;

/* The samples' indices, each within its repeat. */
typedef struct strip {
    int32_t rows;
    uint64_t x[WS_LANES], y[STRIP_ROWS], z[WS_LANES];
} strip;

/* One octave's places down a strip. */
typedef struct column {
    int32_t rows;
    place at; /* Its y is set row by row. */
    uint32_t cell[STRIP_ROWS];
    float within[STRIP_ROWS], fade[STRIP_ROWS];
} column;

static axis_map axis_map_make(const ws_octave *octave, int index, const ws_noise_window *window)
{
    double cells_per_sample = octave->frequency[index] / window->cell_size;
    int32_t repeat = window->repeat[index], period = 0;
    if (repeat > 0) {
        /* A repeat holds whole cells, and no fewer than a Worley search reaches over. */
        period = (int32_t)ws_clamp(cells_per_sample * repeat + 0.5, 1, 0x1p29);
        if (octave->base == WS_NOISE_WORLEY)
            period = ws_maxi(period, 2);
        cells_per_sample = (double)period / repeat;
    }
    /* Rounded up, so that a grain a whole number of samples wide starts on its own sample. */
    uint64_t step = (uint64_t)-ws_floor(-cells_per_sample * 0x1p32);
    return (axis_map){step, (uint64_t)(int64_t)(octave->offset[index] * 0x1p32), octave->key[index],
                      period, (float)(cells_per_sample * window->cell_size)};
}

static void axis_maps_make(const ws_noise_plan *plan, const ws_noise_window *window, axis_maps *out)
{
    for (int32_t k = 0; k < plan->count; k++)
        for (int index = 0; index < 3; index++)
            out->of[k][index] = axis_map_make(&plan->octaves[k], index, window);
}

static void list_indices(int64_t first, int32_t offset, int32_t repeat, int32_t count,
                         uint64_t *out)
{
    uint64_t index =
        (uint64_t)(repeat > 0 ? ws_floor_mod(first, repeat) : first) + (uint64_t)offset;
    if (repeat > 0)
        index %= (uint64_t)repeat;
    for (int32_t i = 0; i < count; i++) {
        out[i] = index++;
        if (index == (uint64_t)repeat)
            index = 0;
    }
}

WS_INLINE axis map_indices(const axis_map *along, const uint64_t *indices)
{
    vw position;
    memcpy(&position, indices, sizeof position);
    position = position * along->step + along->start;
    vu fraction = __builtin_convertvector(position, vu);
    return (axis){wrap(__builtin_convertvector(position >> 32, vu), along->period),
                  vf_from_int((vi)(fraction >> 8)) * 0x1p-24F, along->key, along->period};
}

static void column_make(const axis_map along[3], const strip *samples, column *out)
{
    out->rows = samples->rows;
    out->at.x = map_indices(&along[0], samples->x);
    out->at.z = map_indices(&along[2], samples->z);
    out->at.y = (axis){.key = along[1].key, .period = along[1].period};
    for (int32_t row = 0; row < samples->rows; row += WS_LANES) {
        axis y = map_indices(&along[1], samples->y + row);
        memcpy(out->cell + row, &y.cell, sizeof y.cell);
        vf_store(out->within + row, y.within);
        vf_store(out->fade + row, fade(y.within));
    }
}

WS_INLINE axis row_axis(const column *down, int32_t row)
{
    return (axis){down->cell[row] + (vu){0}, vf_splat(down->within[row]), down->at.y.key,
                  down->at.y.period};
}

WS_INLINE void lattice_rows(const column *down, bool gradient, bool solid, vf *noise)
{
    across a = across_make(&down->at, solid);
    edge bottom = {{0}, {0}};
    for (int32_t row = 0; row < down->rows;) {
        uint32_t cell = down->cell[row];
        axis y = row_axis(down, row);
        bool follows = row > 0 && cell == down->cell[row - 1] + 1;
        edge top = follows ? bottom : lattice_edge(&a, hash_at(&y, 0), gradient, solid);
        bottom = lattice_edge(&a, hash_at(&y, 1), gradient, solid);
        band b = band_make(top, bottom);
        do {
            noise[row] = band_at(&b, vf_splat(down->within[row]), vf_splat(down->fade[row]));
        } while (++row < down->rows && down->cell[row] == cell);
    }
}

static void worley_rows(const ws_noise_plan *plan, column *down, vf *noise)
{
    bool plain =
        !plan->solid && plan->feature == WS_WORLEY_F1 && plan->metric == WS_METRIC_EUCLIDEAN;
    float half = worley_span(plan) == 3 ? 1 : 0.5F;
    sites near;
    for (int32_t row = 0, end = 0; row < down->rows; row = end) {
        down->at.y = row_axis(down, row);
        WS_KERNEL(ws_worley_gather)(plan, &down->at, &near);
        while (end < down->rows && down->cell[end] == down->cell[row] &&
               (down->within[end] < half) == (down->within[row] < half))
            end++;
        for (int32_t i = row; plain && i < end; i++)
            noise[i] = worley_value(
                worley_nearest(&near, 9, WS_METRIC_EUCLIDEAN, 3, vf_splat(down->within[i])),
                WS_WORLEY_F1, WS_METRIC_EUCLIDEAN);
        for (int32_t i = row; !plain && i < end; i++)
            noise[i] =
                worley_value(WS_KERNEL(ws_worley_nearest)(plan, &near, vf_splat(down->within[i])),
                             plan->feature, plan->metric);
    }
}

static void octave_rows(const ws_noise_plan *plan, ws_noise_base base, column *down, vf *noise)
{
    if (base == WS_NOISE_PERLIN && !plan->solid) {
        lattice_rows(down, true, false, noise);
    } else if (base == WS_NOISE_PERLIN || base == WS_NOISE_VALUE) {
        lattice_rows(down, base == WS_NOISE_PERLIN, plan->solid, noise);
    } else if (base == WS_NOISE_WORLEY) {
        worley_rows(plan, down, noise);
    } else {
        for (int32_t row = 0; row < down->rows; row++) {
            down->at.y = row_axis(down, row);
            noise[row] = WS_KERNEL(ws_noise_octave)(plan, base, &down->at);
        }
    }
}

WS_INLINE axis push(axis from, vf cells)
{
    vf moved = from.within + cells;
    vi steps = vi_floor(moved);
    from.within = vf_fraction(moved);
    if (from.period > 0)
        steps -= vi_from_float(vf_from_int(steps) / (float)from.period) * from.period;
    from.cell = wrap(from.cell + (vu)steps, from.period);
    return from;
}

/* The usual case of pushed_rows, cut into two loops whose short steps the processor can overlap. */
static void pushed_perlin_rows(const axis_map along[3], const column *down, const vf *pushes,
                               vf *noise)
{
    enum {
        BATCH = 8
    };
    cube cubes[BATCH];
    axis x = down->at.x;
    x.period = 0;
    for (int32_t first = 0; first < down->rows; first += BATCH) {
        int32_t count = ws_mini(down->rows - first, BATCH);
        for (int32_t i = 0, row = first; i < count; i++, row++) {
            axis y = row_axis(down, row);
            y.period = 0;
            place at = {push(x, pushes[row] * along[0].cells_per_unit),
                        push(y, pushes[STRIP_ROWS + row] * along[1].cells_per_unit)};
            cubes[i] = cube_make(&at, false);
        }
        for (int32_t i = 0; i < count; i++)
            noise[first + i] = cube_noise(&cubes[i], true, false);
    }
}

/* pushes holds STRIP_ROWS vectors for each axis. */
static void pushed_rows(const ws_noise_plan *plan, ws_noise_base base, const axis_map along[3],
                        const column *down, const vf *pushes, vf *noise)
{
    if (base == WS_NOISE_PERLIN && !plan->solid && (along[0].period | along[1].period) == 0) {
        pushed_perlin_rows(along, down, pushes, noise);
        return;
    }
    place at = down->at;
    for (int32_t row = 0; row < down->rows; row++) {
        at.x = push(down->at.x, pushes[row] * along[0].cells_per_unit);
        at.y = push(row_axis(down, row), pushes[STRIP_ROWS + row] * along[1].cells_per_unit);
        if (plan->solid)
            at.z = push(down->at.z, pushes[2 * STRIP_ROWS + row] * along[2].cells_per_unit);
        noise[row] = WS_KERNEL(ws_noise_octave)(plan, base, &at);
    }
}

/* The octaves' sum, before finish_sum. pushes is NULL for no warp. */
static void sum_strip(const ws_noise_plan *plan, const axis_maps *scales, const strip *samples,
                      const vf *pushes, vf *sum)
{
    vf noise[STRIP_ROWS], weight[STRIP_ROWS];
    column down;
    int32_t rows = samples->rows;
    for (int32_t row = 0; row < rows; row++)
        sum[row] = vf_splat(0);
    for (int32_t row = 0; plan->mode == WS_FRACTAL_RIDGED && row < rows; row++)
        weight[row] = vf_splat(1);
    for (int32_t k = 0; k < plan->count; k++) {
        ws_noise_base base = plan->octaves[k].base;
        column_make(scales->of[k], samples, &down);
        if (pushes)
            pushed_rows(plan, base, scales->of[k], &down, pushes, noise);
        else
            octave_rows(plan, base, &down, noise);
        float amplitude = plan->octaves[k].amplitude, scale = octave_scale(base, plan->solid);
        if (plan->mode == WS_FRACTAL_FBM) {
#pragma GCC unroll 4
            for (int32_t row = 0; row < rows; row++)
                add_octave(WS_FRACTAL_FBM, amplitude, scale, noise[row], &sum[row], NULL);
        } else {
            for (int32_t row = 0; row < rows; row++)
                add_octave(plan->mode, amplitude, scale, noise[row], &sum[row], &weight[row]);
        }
    }
}

static void push_strip(const ws_noise_field *field, const axis_maps scales[3], const strip *samples,
                       vf *pushes)
{
    for (int index = 0; index < 2 + field->plan.solid; index++, pushes += STRIP_ROWS) {
        sum_strip(&field->pushes[index], &scales[index], samples, NULL, pushes);
        for (int32_t row = 0; row < samples->rows; row++)
            pushes[row] = finish_sum(&field->pushes[index], pushes[row]) * field->warp;
    }
}

static void load_pushes(const ws_noise_window *window, size_t first, int32_t columns, int32_t rows,
                        vf *pushes)
{
    float cells = (float)(1 / window->cell_size);
    for (int32_t row = 0; row < rows; row++, first += (size_t)window->width) {
        pushes[row] = vf_load_some(window->push_x + first, columns) * cells;
        pushes[STRIP_ROWS + row] = vf_load_some(window->push_y + first, columns) * cells;
        pushes[2 * STRIP_ROWS + row] = vf_splat(0);
    }
}

void WS_KERNEL(ws_noise_sample_grid)(const ws_noise_field *field, const ws_noise_window *window,
                                     float *out)
{
    bool warped = field->warp != 0;
    axis_maps scales, push_scales[3];
    axis_maps_make(&field->plan, window, &scales);
    for (int index = 0; warped && index < 2 + field->plan.solid; index++)
        axis_maps_make(&field->pushes[index], window, &push_scales[index]);
    strip samples;
    for (int lane = 0; lane < WS_LANES; lane++)
        list_indices(window->z, 0, window->repeat[2], 1, &samples.z[lane]);
    vf pushes[3 * STRIP_ROWS], sum[STRIP_ROWS];
    size_t width = (size_t)window->width;
    for (int32_t top = 0; top < window->height; top += STRIP_ROWS) {
        samples.rows = ws_mini(window->height - top, STRIP_ROWS);
        list_indices(window->y, top, window->repeat[1], STRIP_ROWS, samples.y);
        for (int32_t left = 0; left < window->width; left += WS_LANES) {
            list_indices(window->x, left, window->repeat[0], WS_LANES, samples.x);
            size_t first = (size_t)top * width + (size_t)left;
            int32_t columns = window->width - left;
            if (window->push_x)
                load_pushes(window, first, columns, samples.rows, pushes);
            else if (warped)
                push_strip(field, push_scales, &samples, pushes);
            sum_strip(&field->plan, &scales, &samples, warped || window->push_x ? pushes : NULL,
                      sum);
            float *to = out + first;
            for (int32_t row = 0, rows = samples.rows; row < rows; row++)
                vf_store_some(to + (size_t)row * width, finish_sum(&field->plan, sum[row]),
                              columns);
        }
    }
}
