/* Which layers are sketched, and how coarsely. */
#include "render/planet/painters.h"

typedef struct plan {
    ws_sketcher *sketcher;
    float widest_gap; /* Between nodes, in radii. */
    int32_t shortest_step, longest_step;
    int32_t margin; /* In nodes. */
} plan;

static plan plan_of(const ws_looks *looks, ws_planet_layer layer, const ws_window *window)
{
    /* A giant's eddies would carry a pixel near a pole past any margin. */
    if (ws_layer_is_face(looks->planet, layer))
        return (plan){WS_KERNEL_PICK(ws_sketch_giant), 0.0065F, 1, window->mercator ? 4 : 1, 6};
    if (layer == WS_PLANET_PLATES)
        return (plan){WS_KERNEL_PICK(ws_sketch_plates), 0.025F, 2, 4};
    if (layer == WS_PLANET_CLOUDS && looks->cloud_cover > 0)
        return (plan){WS_KERNEL_PICK(ws_sketch_clouds), 0.0016F, 1, 4};
    return (plan){NULL};
}

static void fill(const ws_looks *looks, const ws_sketch *sketch)
{
    ws_row rows[WS_SKETCH_CHANNELS] = {{0}};
    for (int32_t y = 0; y < sketch->nodes.height; y++) {
        sketch->sketcher(looks, &sketch->nodes, y, rows);
        ws_quad *values = sketch->values + (ptrdiff_t)y * sketch->stride;
        for (int32_t x = 0; x < sketch->nodes.width; x += 4)
            ws_quads_transpose(ws_quad_load(rows[0] + x), ws_quad_load(rows[1] + x),
                               ws_quad_load(rows[2] + x), ws_quad_load(rows[3] + x),
                               (float *)(values + x), WS_SKETCH_CHANNELS);
    }
}

ws_status ws_sketch_make(ws_arena *arena, const ws_looks *looks, ws_planet_layer layer,
                         const ws_window *window, const ws_sketch **out)
{
    plan p = plan_of(looks, layer, window);
    *out = NULL;
    if (!p.sketcher)
        return WS_OK;
    int32_t step = p.longest_step;
    while (step > p.shortest_step && (float)step * ws_window_pixel(window, 1) > p.widest_gap)
        step /= 2;
    ws_sketch *sketch = WS_NEW(arena, ws_sketch, 1);
    if (!sketch)
        return WS_ERR_MEMORY;
    *sketch = (ws_sketch){p.sketcher, .margin = step > 1 ? p.margin * step : 0};
    int32_t reach = sketch->margin - 1; /* The window's border is never painted. */
    ws_window wider = *window;
    wider.x -= reach;
    wider.y -= reach;
    wider.width += 2 * reach;
    wider.height += 2 * reach;
    ws_lattice_make(&wider, step, &sketch->nodes);
    if (step > 1) {
        sketch->stride = sketch->nodes.width + 3;
        sketch->values = WS_NEW(arena, ws_quad, sketch->stride * sketch->nodes.height);
        if (!sketch->values)
            return WS_ERR_MEMORY;
        fill(looks, sketch);
    }
    *out = sketch;
    return WS_OK;
}
