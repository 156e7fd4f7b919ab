/*
 * Map layers, drawn over an RGB8 or RGBA8 raster of the view's size. All that they draw comes from
 * world coordinates, so tiles join. A layer draws nothing at a scale where it could not be read.
 */
#ifndef WS_RENDER_TRAVEL_LAYERS_H
#define WS_RENDER_TRAVEL_LAYERS_H

#include <worldseed/galaxy_picture.h>
#include <worldseed/travel.h>

#include "core/colour.h"

/* Those of the set of layers that are territories, features, lanes or regions. */
ws_status ws_draw_travel_layers(ws_arena *arena, const ws_galaxy *galaxy,
                                const ws_galaxy_view *view, uint32_t layers, ws_raster *raster);

/* The rest is for the layers themselves. */

typedef ws_status ws_layer(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                           ws_raster *raster);

ws_layer ws_draw_territories, ws_draw_features, ws_draw_lanes, ws_draw_region_names,
    ws_draw_faction_names;

/* Light years to a pixel of a picture that is not doubled. */
static inline double ws_view_scale(const ws_galaxy_view *view)
{
    return view->ly_per_pixel * view->pixel_ratio;
}

/* Above this scale, which is between zooms 4 and 5, territories are blocs. */
#define WS_BLOC_SCALE 22.0

/* The column or row of sectors at a coordinate, held within 32 bits. */
int32_t ws_sector_holding(double ly);

/* The sectors that hold the view and a margin around it. */
ws_sector_box ws_view_sectors(const ws_galaxy_view *view, double margin_ly);

/* Text centred on a pixel, wrapped at spaces to lines of about so many characters. */
typedef struct ws_caption {
    ws_rgba colour;
    int32_t scale, columns;
    bool capitals;
} ws_caption;

void ws_draw_caption(ws_raster *raster, ws_vec2 centre, const char *text, const ws_caption *style);

static inline ws_rgba ws_rgba_lightened(uint32_t hex, float share)
{
    return ws_rgb_opaque(ws_rgb_mix(ws_rgb_from_hex(hex), (ws_rgb){1, 1, 1}, share));
}

static inline ws_rgba ws_rgba_faded(ws_rgba colour, double opacity)
{
    colour.a = (uint8_t)(255 * opacity + 0.5);
    return colour;
}

#endif
