/* Painters: each turns one row of a window into a layer's pixels. */
#ifndef WS_RENDER_PLANET_PAINTERS_H
#define WS_RENDER_PLANET_PAINTERS_H

#include "gen/planet/ground/survey.h"
#include "render/planet/looks.h"

/* The window has a border of one sample, so pixel n of the row is sample n + 1. */
typedef struct ws_strip {
    const ws_looks *looks;
    const ws_lattice *lattice;
    int32_t y, count;
    const ws_ground *above, *ground, *below;
} ws_strip;

/* A pixel is its bytes as a number: 0xRRGGBB, or an index. out has room for WS_ROW_ROOM. */
typedef void ws_painter(const ws_strip *strip, uint32_t *out);

#define WS_PAINTER_DECLARE(name)                                                                   \
    WS_KERNEL_DECLARE(void, name, (const ws_strip *strip, uint32_t *out))

WS_PAINTER_DECLARE(ws_paint_colour);
WS_PAINTER_DECLARE(ws_paint_albedo);
WS_PAINTER_DECLARE(ws_paint_water);
WS_PAINTER_DECLARE(ws_paint_normals);
WS_PAINTER_DECLARE(ws_paint_night);
WS_PAINTER_DECLARE(ws_paint_clouds);
WS_PAINTER_DECLARE(ws_paint_giant);
WS_PAINTER_DECLARE(ws_paint_plates);

ws_painter ws_paint_height, ws_paint_terrarium, ws_paint_biome, ws_paint_temperature, ws_paint_rain;

/* Fills the palette of an indexed layer, and returns its length. */
int32_t ws_layer_palette(const ws_looks *looks, ws_planet_layer layer, ws_rgba palette[256]);

/* Where a layer's pixels go: each takes its own size, from pixels + step * (y * width + x). */
typedef struct ws_sheet {
    ws_planet_layer layer;
    uint8_t *pixels;
    int32_t step;
} ws_sheet;

/* A blank raster for a layer of an area, and the sheet that fills it. */
ws_status ws_sheet_make(ws_arena *arena, const ws_looks *looks, ws_planet_layer layer,
                        const ws_window *area, ws_raster *raster, ws_sheet *out);

/* Paints an area of any size onto each sheet, from one survey of the ground. Given a direction to
 * be seen from, it may leave out what faces away. */
ws_status ws_sheets_paint(ws_arena *arena, const ws_looks *looks, const ws_window *area,
                          const ws_sheet *sheets, int32_t count, const ws_vec3 *seen_from);

static inline ws_window ws_whole_map(int32_t width)
{
    return (ws_window){.world = width, .width = width, .height = width / 2, .offset = {0.5, 0.5}};
}

#endif
