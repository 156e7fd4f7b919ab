/*
 * A star system's orbit diagram, drawn from back to front:
 *
 * 1. The backdrop: the system's own nebula, dimmed, and stars (light.c).
 * 2. The tilted plane, with the habitable zone, belts and orbits (plane.c). Distance is on a
 *    logarithmic scale, so that inner and outer planets both fit.
 * 3. Suns, planets and moons where they stand on the day, and a row of the planets below
 *    (bodies.c). Each globe comes from the planet generator, at a low cell count.
 * 4. Text (captions.c). The heading reserves its place first, and labels go where there is room.
 */
#include "render/system/diagram.h"

static const ws_param diagram_params[] = {
    {WS_PARAM(ws_diagram_params, width, INT), .min = 256, .max = 4096, .initial = WS_DIAGRAM_UNITS,
     .description = "The PNG's width in pixels. Its height is three quarters of that."},
    {WS_PARAM(ws_diagram_params, labels, BOOL), .initial = 1,
     .description = "Whether the PNG has names and figures. Below a width of 640 it never does."},
};
const ws_schema ws_diagram_schema = {diagram_params, WS_COUNT(diagram_params)};

enum {
    MIN_LABELLED_WIDTH = 640
};

uint32_t ws_diagram_planet_colour(const ws_body *planet)
{
    static const uint32_t COLOURS[WS_PLANET_TYPE_COUNT] = {
        [WS_PLANET_TEMPERATE] = 0x8FE39A, [WS_PLANET_OCEAN] = 0x63C3FF,
        [WS_PLANET_DESERT] = 0xF0BC7E,    [WS_PLANET_ICE] = 0xCDE9FF,
        [WS_PLANET_LAVA] = 0xFF8257,      [WS_PLANET_BARREN] = 0xB4B2BC,
        [WS_PLANET_TOXIC] = 0xDCE06C,     [WS_PLANET_GAS_GIANT] = 0xF2CFA8,
        [WS_PLANET_ICE_GIANT] = 0x8EB8F5};
    return COLOURS[planet->climate.type];
}

ws_status ws_system_render(ws_arena *arena, const ws_system *system,
                           const ws_diagram_params *params, ws_raster *out)
{
    if (!ws_params_valid(&ws_diagram_schema, params))
        return WS_ERR_PARAM;
    ws_raster raster;
    ws_diagram diagram = {arena, system, &raster, (double)params->width / WS_DIAGRAM_UNITS};
    if (params->labels && params->width >= MIN_LABELLED_WIDTH)
        diagram.text_scale = (int32_t)ws_max(diagram.unit + 0.15, 1);
    ws_diagram_fit(&diagram);
    if (ws_raster_make(arena, params->width, params->width * 3 / 4, WS_PIXEL_RGB8, &raster) ||
        ws_labels_make(arena, &raster, ws_hex_faded(WS_DIAGRAM_SHADOW, 0.7), &diagram.labels) ||
        ws_diagram_draw_backdrop(&diagram))
        return WS_ERR_MEMORY;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < system->planet_count && status == WS_OK; i++)
        status = ws_diagram_render_globes(&diagram, i);
    if (status != WS_OK)
        return status;

    ws_diagram_draw_plane(&diagram);
    if (diagram.text_scale > 0 && ws_diagram_write_heading(&diagram) != WS_OK)
        return WS_ERR_MEMORY;
    ws_diagram_draw_bodies(&diagram);
    ws_diagram_draw_row(&diagram);
    if (diagram.text_scale > 0) {
        ws_diagram_label_plane(&diagram);
        status = ws_diagram_write_row(&diagram);
    }
    if (status == WS_OK)
        *out = raster;
    return status;
}
