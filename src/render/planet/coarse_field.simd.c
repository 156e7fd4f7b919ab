#include "render/planet/shaders.simd.h"

/* The node above and to the left of each pixel, and how far past it the pixel lies. */
typedef struct footing {
    int32_t node[WS_ROW_ROOM];
    ws_row across, down;
} footing;

/* Whole steps are counted apart, so that a pixel has the same bits in every grid. */
WS_INLINE vi node_before(const ws_coarse_field *field, vi pixel, const float *moves, float *past)
{
    int32_t step = field->nodes.step;
    vf at = vf_from_int(pixel & (step - 1));
    at += vf_clamp(vf_load(moves), (float)-field->margin, (float)field->margin);
    at *= 1 / (float)step;
    vi whole = vi_floor(at);
    vf_store(past, at - vf_from_int(whole));
    return (pixel >> __builtin_ctz((unsigned)step)) + whole;
}

WS_INLINE ws_quad lerp(ws_quad from, ws_quad to, float share)
{
    return from + (to - from) * share;
}

WS_INLINE ws_quad blend(const ws_quad *values, int32_t stride, const footing *f, int32_t x)
{
    const ws_quad *top = values + f->node[x], *bottom = top + stride;
    return lerp(lerp(top[0], bottom[0], f->down[x]), lerp(top[1], bottom[1], f->down[x]),
                f->across[x]);
}

/* Pixels that have not moved share their nodes, so they are blended a run at a time. */
static void read_in_place(const ws_shader_row *row, int32_t left, int32_t top, ws_row *out)
{
    const ws_coarse_field *field = row->field;
    int32_t step = field->nodes.step, phase = left % step;
    const ws_quad *node = field->values + ((ptrdiff_t)(top / step) * field->stride + left / step);
    float per_step = 1 / (float)step, down = (float)(top % step) * per_step;
    ws_quad after = lerp(node[0], node[field->stride], down);
    for (int32_t x = 0; x < row->count; x += step - phase, phase = 0) {
        ws_quad before = after, across = ((ws_quad){0, 1, 2, 3} + (float)phase) * per_step;
        node++;
        after = lerp(node[0], node[field->stride], down);
#pragma GCC unroll 4
        for (int c = 0; c < WS_FIELD_CHANNELS; c++) {
            ws_quad run = before[c] + (after - before)[c] * across;
            memcpy(out[c] + x, &run, sizeof run);
        }
    }
    for (int c = 0; c < WS_FIELD_CHANNELS; c++)
        vf_store(out[c] + row->count, vf_splat(out[c][row->count - 1]));
}

void WS_KERNEL(ws_coarse_field_read)(const ws_shader_row *row, ws_row *moves, ws_row *out)
{
    const ws_coarse_field *field = row->field;
    const ws_map_coords *nodes = &field->nodes;
    int32_t count = ws_vectors_for(row->count) * WS_LANES, stride = field->stride;
    if (nodes->step == 1) {
        field->function(row->style, nodes, row->y - 1, out);
        return;
    }
    int32_t left = row->coords->x + 1 - nodes->x * nodes->step;
    int32_t top = row->coords->y + row->y - nodes->y * nodes->step;
    if (!moves) {
        read_in_place(row, left, top, out);
        return;
    }
    footing f;
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vi column = ((vi_ramp() + x) & (vi_ramp() + x < row->count)) + left;
        vi node = node_before(field, vi_splat(top), moves[1] + x, f.down + x) * stride +
                  node_before(field, column, moves[0] + x, f.across + x);
        memcpy(f.node + x, &node, sizeof node);
    }
    const ws_quad *values = field->values;
    for (int32_t x = 0; x < count; x += 4)
        ws_quads_transpose(blend(values, stride, &f, x), blend(values, stride, &f, x + 1),
                           blend(values, stride, &f, x + 2), blend(values, stride, &f, x + 3),
                           out[0] + x, WS_ROW_ROOM);
}
