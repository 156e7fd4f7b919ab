/*
 * Map layers, drawn over an RGB8 or RGBA8 raster of the view's size. Everything is positioned by
 * world coordinates, so tiles join. A layer draws nothing at a scale where it could not be read.
 *
 * Shapes are drawn first, from the bottom up. Names follow from the most important down, all
 * through one ws_labels, so that no name of any layer prints over another.
 */
#ifndef WS_RENDER_TRAVEL_LAYERS_H
#define WS_RENDER_TRAVEL_LAYERS_H

#include <worldseed/deep_space.h>
#include <worldseed/galaxy_picture.h>
#include <worldseed/travel.h>

#include "render/labels.h"

typedef struct ws_chart {
    const ws_galaxy *galaxy;
    const ws_galaxy_view *view;
    ws_raster *raster;
    ws_labels labels;
} ws_chart;

/* Draws those of the layers that are not the stars and their glow. */
ws_status ws_chart_draw(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                        uint32_t layers, ws_raster *raster);

/* The rest is for the layers themselves. */

typedef ws_status ws_chart_layer(ws_arena *arena, ws_chart *chart);

ws_chart_layer ws_chart_territories, ws_chart_lanes, ws_chart_features, ws_chart_region_borders,
    ws_chart_grid;
ws_chart_layer ws_chart_grid_coordinates, ws_chart_faction_names, ws_chart_feature_names,
    ws_chart_region_names, ws_chart_star_names;

/* Light years to a pixel of a picture that is not doubled. */
static inline double ws_view_scale(const ws_galaxy_view *view)
{
    return view->ly_per_pixel * view->pixel_ratio;
}

/* Above this scale, which is between zooms 4 and 5, territories are blocs. */
#define WS_BLOC_SCALE 22.0

/* At this scale and below, region names are twice as large. */
#define WS_LARGE_NAMES_SCALE (WS_REGION_SECTORS * WS_SECTOR_LY / 500.0)

/* The sectors that hold the view and a margin around it. */
ws_sector_box ws_view_sectors(const ws_galaxy_view *view, double margin_ly);

/* The sectors whose captions must be claimed, if none is further than slack_ly from its sector. */
ws_sector_box ws_chart_caption_sectors(const ws_chart *chart, double slack_ly);

/* Text centred on a pixel, wrapped at spaces to lines of about so many characters. */
typedef struct ws_caption {
    ws_rgba colour;
    int32_t scale, columns;
    bool capitals;
} ws_caption;

/* Whether a caption centred here could affect the picture. If not, its text is not needed. */
bool ws_chart_caption_matters(const ws_chart *chart, ws_vec2 centre);

/* Claims a caption's place, and draws it unless a more important label is there. */
void ws_chart_caption(ws_chart *chart, ws_vec2 centre, const char *text, const ws_caption *style);

#endif
