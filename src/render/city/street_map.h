/*
 * The street map. Start reading here. A ws_street_map is a window on a city, and its layers are
 * drawn from the bottom up onto one canvas:
 *
 *   map_ground.c  Relief, woods and water, shaded for each pixel from the site's grids.
 *   map_plots.c   Fields, blocks, lots, roads, walls and piers, as polygons and lines.
 *   map_trees.c   Tree crowns.
 *   map_roofs.c   The buildings' own 3D solids, seen from above.
 *   map_labels.c  The names of districts and streets.
 *
 * The level of detail depends on m_per_point alone, never on what is in view, so tiles join.
 */
#ifndef WS_RENDER_CITY_STREET_MAP_H
#define WS_RENDER_CITY_STREET_MAP_H

#include "gen/city/nearby.h"
#include "render/city/theme.h"
#include "render/city/warp.h"
#include "render/draw.h"

/* Coarser than this, in metres to a point, blocks stand in for their buildings. */
#define WS_BUILDINGS_M_PER_POINT 4.2

/* Coarser than this, the gaps between blocks stand in for the lesser streets. */
#define WS_STREETS_M_PER_POINT 15.0

/* In an aerial picture, the same as WS_BUILDINGS_M_PER_POINT. */
#define WS_AERIAL_ROOFS_M 11.0

#define WS_SUNLIGHT 0xFFF4DC
#define WS_AERIAL_SHADOW 0x101824

typedef struct ws_street_map {
    ws_raster raster;
    const ws_city *city;
    ws_city_theme theme;
    ws_vec2 origin;     /* The place that is drawn at origin_px. */
    double scale;       /* Pixels to a metre. */
    double point_px;    /* Pixels to a point, the unit of line widths and lettering. */
    double m_per_point; /* Metres to a point, which decides how much detail is drawn. */
    /* The picture may be turned or sheared: these are its pixels for a metre east and south. */
    ws_vec2 east, south;
    ws_vec2 origin_px;
    const ws_warp *warp; /* If there is one, those three only say roughly what is in view. */
    bool aerial;         /* It is a photograph, with no outlines. */
    bool unshaded;       /* It will be lit later, so it has no shadows. */
    struct ws_height_buffer *heights; /* Where a photograph's shadows come from; or NULL. */
    ws_bounds bounds;
    ws_road_list roads; /* Those whose lots may show. */
} ws_street_map;

/* A square map of side_m, with its ground drawn. */
ws_status ws_street_map_start(ws_arena *arena, const ws_city *city, ws_vec2 origin, double side_m,
                              int32_t side_px, double point_px, ws_street_map *out);

static inline ws_vec2 ws_street_map_linear(const ws_street_map *map, ws_vec2 metres)
{
    return ws_vec2_offset(ws_vec2_scale(map->east, metres.x), map->south, metres.y);
}

static inline ws_vec2 ws_street_map_point(const ws_street_map *map, ws_vec2 place)
{
    if (map->warp)
        return ws_warp_point(map->warp, place);
    return ws_vec2_add(map->origin_px, ws_street_map_linear(map, ws_vec2_sub(place, map->origin)));
}

/* A short step from a place, in pixels. */
static inline ws_vec2 ws_street_map_vector(const ws_street_map *map, ws_vec2 place, ws_vec2 metres)
{
    if (!map->warp)
        return ws_street_map_linear(map, metres);
    return ws_vec2_sub(ws_warp_point(map->warp, ws_vec2_add(place, metres)),
                       ws_warp_point(map->warp, place));
}

/* The most corners that ws_street_map_fill takes. */
enum {
    WS_STREET_MAP_CORNERS = 96
};

/* Shapes whose places are in metres. */
void ws_street_map_fill(ws_street_map *map, ws_polygon outline, bool convex, ws_rgba colour);
void ws_street_map_fill_block(ws_street_map *map, const ws_city_block *block, ws_rgba colour);
void ws_street_map_line(ws_street_map *map, ws_vec2 from, ws_vec2 to, double width_px,
                        ws_rgba colour);
void ws_street_map_furrows(ws_street_map *map, const ws_city_field *field, double spacing_m,
                           double width_px, ws_rgba colour);

/* All that goes over the ground. */
ws_status ws_street_map_layers(ws_arena *arena, ws_street_map *map, bool labels);

ws_status ws_street_map_ground(ws_arena *arena, ws_street_map *map);
void ws_street_map_plots(ws_street_map *map);
void ws_street_map_roads(ws_street_map *map);
void ws_street_map_structures(ws_street_map *map);
void ws_street_map_buildings(ws_street_map *map);
void ws_street_map_facilities(ws_street_map *map);
void ws_street_map_trees(ws_street_map *map);
ws_status ws_street_map_labels(ws_arena *arena, ws_street_map *map);

#endif
