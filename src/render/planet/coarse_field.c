/* Which layers have a coarse field, and how far apart its nodes are. */
#include "render/planet/shaders.h"

typedef struct plan {
    ws_field_function *function;
    float widest_gap; /* Between nodes, in radii. */
    int32_t shortest_step, longest_step;
    int32_t margin; /* In nodes. */
} plan;

static plan plan_of(const ws_planet_style *style, ws_planet_layer layer, const ws_map_grid *grid)
{
    /* A giant's eddies would carry a pixel near a pole past any margin. */
    if (ws_layer_is_face(style->planet, layer))
        return (plan){WS_KERNEL_PICK(ws_field_of_giant), 0.0065F, 1,
                      grid->projection == WS_MERCATOR ? 4 : 1, 6};
    if (layer == WS_PLANET_PLATES)
        return (plan){WS_KERNEL_PICK(ws_field_of_plates), 0.025F, 2, 4};
    if (layer == WS_PLANET_CLOUDS && style->cloud_cover > 0)
        return (plan){WS_KERNEL_PICK(ws_field_of_clouds), 0.0016F, 1, 4};
    if (ws_layer_shows_towns(style->planet, layer))
        return (plan){ws_field_of_towns, 1, 4, 4};
    return (plan){NULL};
}

static void fill(const ws_planet_style *style, const ws_coarse_field *field)
{
    ws_row rows[WS_FIELD_CHANNELS] = {{0}};
    for (int32_t y = 0; y < field->nodes.height; y++) {
        field->function(style, &field->nodes, y, rows);
        ws_quad *values = field->values + (ptrdiff_t)y * field->stride;
        for (int32_t x = 0; x < field->nodes.width; x += 4)
            ws_quads_transpose(ws_quad_load(rows[0] + x), ws_quad_load(rows[1] + x),
                               ws_quad_load(rows[2] + x), ws_quad_load(rows[3] + x),
                               (float *)(values + x), WS_FIELD_CHANNELS);
    }
}

ws_status ws_coarse_field_make(ws_arena *arena, const ws_planet_style *style, ws_planet_layer layer,
                               const ws_map_grid *grid, const ws_coarse_field **out)
{
    plan p = plan_of(style, layer, grid);
    *out = NULL;
    if (!p.function)
        return WS_OK;
    int32_t step = p.longest_step;
    while (step > p.shortest_step && (float)step * ws_map_pixel(grid, 1) > p.widest_gap)
        step /= 2;
    ws_coarse_field *field = WS_NEW(arena, ws_coarse_field, 1);
    if (!field)
        return WS_ERR_MEMORY;
    *field = (ws_coarse_field){p.function, .margin = step > 1 ? p.margin * step : 0};
    int32_t reach = field->margin - 1; /* The grid's border is never painted. */
    ws_map_grid wider = *grid;
    wider.x -= reach;
    wider.y -= reach;
    wider.width += 2 * reach;
    wider.height += 2 * reach;
    if (ws_map_coords_make(arena, &wider, step, &field->nodes) != WS_OK)
        return WS_ERR_MEMORY;
    if (step > 1) {
        field->stride = field->nodes.width + 3;
        field->values = WS_NEW(arena, ws_quad, field->stride * field->nodes.height);
        if (!field->values)
            return WS_ERR_MEMORY;
        fill(style, field);
    }
    *out = field;
    return WS_OK;
}
