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
    if (moves)
        at += vf_clamp(vf_load(moves), (float)-field->margin, (float)field->margin);
    at *= 1 / (float)step;
    vi whole = vi_floor(at);
    vf_store(past, at - vf_from_int(whole));
    return (pixel >> __builtin_ctz((unsigned)step)) + whole;
}

WS_INLINE ws_quad blend(const ws_quad *values, int32_t stride, const footing *f, int32_t x)
{
    const ws_quad *top = values + f->node[x], *bottom = top + stride;
    ws_quad left = top[0] + (bottom[0] - top[0]) * f->down[x];
    ws_quad right = top[1] + (bottom[1] - top[1]) * f->down[x];
    return left + (right - left) * f->across[x];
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
    vi down = vi_splat(row->coords->y + row->y - nodes->y * nodes->step);
    footing f;
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vi column = ((vi_ramp() + x) & (vi_ramp() + x < row->count)) + left;
        vi node = node_before(field, down, moves ? moves[1] + x : NULL, f.down + x) * stride +
                  node_before(field, column, moves ? moves[0] + x : NULL, f.across + x);
        memcpy(f.node + x, &node, sizeof node);
    }
    const ws_quad *values = field->values;
    for (int32_t x = 0; x < count; x += 4)
        ws_quads_transpose(blend(values, stride, &f, x), blend(values, stride, &f, x + 1),
                           blend(values, stride, &f, x + 2), blend(values, stride, &f, x + 3),
                           out[0] + x, WS_ROW_ROOM);
}
