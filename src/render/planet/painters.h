/* Painters: each turns one row of a window into a layer's pixels. */
#ifndef WS_RENDER_PLANET_PAINTERS_H
#define WS_RENDER_PLANET_PAINTERS_H

#include "gen/planet/ground/quad.h"
#include "gen/planet/ground/survey.h"
#include "render/planet/looks.h"

/*
 * A sketch is the smooth part of a layer, worked out at every few pixels of the whole map and
 * interpolated. Its sketcher fills up to WS_SKETCH_CHANNELS rows for one row of nodes.
 */
enum {
    WS_SKETCH_CHANNELS = 4
};

typedef void ws_sketcher(const ws_looks *looks, const ws_lattice *nodes, int32_t y, ws_row *out);

typedef struct ws_sketch {
    ws_sketcher *sketcher;
    ws_lattice nodes;
    int32_t margin; /* How many pixels it reaches past the window. */
    int32_t stride;
    ws_quad *values; /* NULL with a step of 1, when each row is sketched as it is read. */
} ws_sketch;

#define WS_SKETCHER_DECLARE(name)                                                                  \
    WS_KERNEL_DECLARE(void, name,                                                                  \
                      (const ws_looks *looks, const ws_lattice *nodes, int32_t y, ws_row *out))

WS_SKETCHER_DECLARE(ws_sketch_clouds);
WS_SKETCHER_DECLARE(ws_sketch_giant);
WS_SKETCHER_DECLARE(ws_sketch_plates);

/* Leaves *out NULL for a layer that has no sketch. */
ws_status ws_sketch_make(ws_arena *arena, const ws_looks *looks, ws_planet_layer layer,
                         const ws_window *window, const ws_sketch **out);

/* Whether a layer shows a giant's face. */
static inline bool ws_layer_is_face(const ws_planet *planet, ws_planet_layer layer)
{
    return !planet->atlas &&
           (layer == WS_PLANET_COLOUR || layer == WS_PLANET_ALBEDO || layer == WS_PLANET_PLATES);
}

/* The window has a border of one sample, so pixel n of the row is sample n + 1. */
typedef struct ws_strip {
    const ws_looks *looks;
    const ws_lattice *lattice;
    int32_t y, count;
    const ws_ground *above, *ground, *below;
    const ws_sketch *sketch;
} ws_strip;

/* The sketch under a strip's pixels. moves, unless NULL, shifts each some pixels right and down. */
WS_KERNEL_DECLARE(void, ws_sketch_read, (const ws_strip *strip, ws_row *moves, ws_row *out));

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

/* Writes pixels of 0xRRGGBB as three bytes each. */
WS_KERNEL_DECLARE(void, ws_store_colours, (const uint32_t *values, int32_t count, uint8_t *to));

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
