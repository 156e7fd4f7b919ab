/* A map being drawn: a window on the city, and the layers that go on it, from the bottom. */
#ifndef WS_RENDER_CITY_SHEET_H
#define WS_RENDER_CITY_SHEET_H

#include "gen/city/nearby.h"
#include "render/city/theme.h"
#include "render/draw.h"

/* Coarser than this, in metres to a point, blocks stand in for their buildings. */
#define WS_BUILDINGS_GRAIN 4.2

/* Coarser than this, the gaps between blocks stand in for the lesser streets. */
#define WS_STREETS_GRAIN 15.0

#define WS_SUNLIGHT 0xFFF4DC

typedef struct ws_sheet {
    ws_raster raster;
    const ws_city *city;
    ws_city_theme theme;
    ws_vec2 origin; /* The place at the top left corner. */
    double scale;   /* Pixels to a metre. */
    double pen;     /* Pixels to a point, the unit of line widths and lettering. */
    double grain;   /* Metres to a point, which decides how much detail is drawn. */
    ws_city_box bounds;
    ws_road_list roads; /* Those whose lots may show. */
} ws_sheet;

/* A square sheet of side_m, with its ground drawn. */
ws_status ws_sheet_start(ws_arena *arena, const ws_city *city, ws_vec2 origin, double side_m,
                         int32_t side_px, double pen, ws_sheet *out);

static inline ws_vec2 ws_sheet_point(const ws_sheet *sheet, ws_vec2 place)
{
    return ws_vec2_scale(ws_vec2_sub(place, sheet->origin), sheet->scale);
}

/* All that goes over the ground. */
ws_status ws_sheet_layers(ws_arena *arena, ws_sheet *sheet, bool labels);

ws_status ws_sheet_ground(ws_arena *arena, ws_sheet *sheet);
void ws_sheet_plots(ws_sheet *sheet);
void ws_sheet_roads(ws_sheet *sheet);
void ws_sheet_works(ws_sheet *sheet);
void ws_sheet_buildings(ws_sheet *sheet);
void ws_sheet_trees(ws_sheet *sheet);
ws_status ws_sheet_labels(ws_arena *arena, ws_sheet *sheet);

#endif
