/* What turns a photograph into a chart. */
#ifndef WS_RENDER_GALAXY_CHART_H
#define WS_RENDER_GALAXY_CHART_H

#include "render/galaxy/film.h"

/* whole is the raster's own pixels. */
void ws_chart_grid(const ws_patch *whole, ws_raster *raster);

/* Over a grid, they leave the top left corner to its coordinates. */
ws_status ws_chart_labels(ws_arena *arena, const ws_galaxy *galaxy, const ws_patch *whole,
                          bool over_grid, ws_raster *raster);

#endif
