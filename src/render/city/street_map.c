/* Street-map tiles, and the whole town as one framed map. */
#include <string.h>

#include "core/decimal.h"
#include "render/city/street_map.h"
#include "render/lettering.h"

#define POSTER_POINTS 1024.0

ws_status ws_street_map_start(ws_arena *arena, const ws_city *city, ws_vec2 origin, double side_m,
                              int32_t side_px, double point_px, ws_street_map *out)
{
    double scale = side_px / side_m;
    *out = (ws_street_map){
        .city = city,
        .theme = ws_city_theme_of(city),
        .origin = origin,
        .scale = scale,
        .east = {scale, 0},
        .south = {0, scale},
        .point_px = point_px,
        .m_per_point = point_px / scale,
        .bounds = ws_bounds_around(origin, ws_vec2_add(origin, (ws_vec2){side_m, side_m}), 0)};
    ws_road_class least = out->m_per_point > 3 * WS_STREETS_M_PER_POINT ? WS_ROAD_HIGHWAY
                          : out->m_per_point > WS_STREETS_M_PER_POINT   ? WS_ROAD_AVENUE
                                                                        : WS_ROAD_STREET;
    out->roads = ws_city_roads_within(
        arena, city, ws_bounds_expand(out->bounds, WS_LOT_REACH_M + 20 + 3 * out->m_per_point),
        least);
    if (!out->roads.roads || ws_canvas_make(arena, side_px, side_px, &out->raster) != WS_OK)
        return WS_ERR_MEMORY;
    return ws_street_map_ground(arena, out);
}

ws_status ws_street_map_layers(ws_arena *arena, ws_street_map *map, bool labels)
{
    ws_street_map_plots(map);
    ws_street_map_roads(map);
    ws_street_map_trees(map);
    ws_street_map_facilities(map);
    ws_street_map_buildings(map);
    ws_street_map_structures(map);
    return labels ? ws_street_map_labels(arena, map) : WS_OK;
}

ws_status ws_city_draw_tile(ws_arena *arena, const ws_city *city, const ws_tile *tile, bool labels,
                            ws_raster *out)
{
    if (!ws_tile_valid(tile, WS_CITY_MAX_ZOOM))
        return WS_ERR_PARAM;
    double half_m = city->site.half_m, side_m = 2 * half_m / (1 << tile->z);
    ws_vec2 origin = {tile->x * side_m - half_m, tile->y * side_m - half_m};
    ws_street_map map;
    ws_status status = ws_street_map_start(
        arena, city, origin, side_m, WS_TILE_SIZE * tile->pixel_ratio, tile->pixel_ratio, &map);
    if (status == WS_OK)
        status = ws_street_map_layers(arena, &map, labels);
    if (status != WS_OK)
        return status;
    ws_canvas_finish(&map.raster);
    *out = map.raster;
    return WS_OK;
}

static void draw_panel(ws_street_map *map, double left, double top, double right, double bottom,
                       double grown, ws_rgba colour)
{
    ws_convex box = ws_convex_box(left - grown, top - grown, right + grown, bottom + grown);
    ws_draw_polygon(&map->raster, box.points, box.count, colour);
}

static void draw_frame(ws_street_map *map, double unit)
{
    const struct {
        double inset;
        uint32_t colour;
    } bands[] = {
        {15, map->theme.ink}, {14, map->theme.paper}, {11, map->theme.ink}, {9, map->theme.paper}};
    int32_t side = map->raster.width;
    for (int32_t i = 0; i < WS_COUNT(bands); i++) {
        int32_t inset = (int32_t)(bands[i].inset * unit + 0.5);
        ws_rgba colour = ws_rgba_hex(bands[i].colour);
        ws_draw_box(&map->raster, 0, 0, side, inset, colour);
        ws_draw_box(&map->raster, 0, side - inset, side, inset, colour);
        ws_draw_box(&map->raster, 0, 0, inset, side, colour);
        ws_draw_box(&map->raster, side - inset, 0, inset, side, colour);
    }
}

static void draw_title(ws_street_map *map, double unit)
{
    const char *name = map->city->params.name;
    ws_rgba ink = ws_rgba_hex(map->theme.ink), paper = ws_rgba_hex(map->theme.paper);
    ws_lettering title = {.typeface = &ws_typeface_serif,
                          .height = 25 * unit,
                          .weight = 1.7 * unit,
                          .spacing = unit,
                          .colour = ink};
    title.height *=
        ws_min(1, 0.6 * map->raster.width / ws_max(ws_lettering_width(&title, name), 1));
    char caption[WS_DECIMAL_SIZE + 16] = "population ";
    *ws_decimal_unsigned(caption + strlen(caption), (uint64_t)map->city->params.population) = '\0';
    ws_lettering small = {.typeface = &ws_typeface_sans,
                          .height = 8 * unit,
                          .weight = unit,
                          .spacing = 1.6 * unit,
                          .colour = ink,
                          .capitals = true};

    /* The bitmap font has the letters that the stroke fonts lack. */
    bool stroked = ws_lettering_can_write(name);
    int32_t magnified = ws_maxi((int32_t)(2 * unit + 0.5), 1),
            bitmap_width = ws_text_width(name, magnified);
    double width = ws_max(stroked ? ws_lettering_width(&title, name) : bitmap_width,
                          ws_lettering_width(&small, caption));
    double left = 36 * unit, top = 36 * unit, right = left + width + 44 * unit,
           bottom = top + 76 * unit, middle = (left + right) / 2;
    draw_panel(map, left, top, right, bottom, 5 * unit, ink);
    draw_panel(map, left, top, right, bottom, 3.5 * unit, paper);
    draw_panel(map, left, top, right, bottom, 0.8 * unit, ink);
    draw_panel(map, left, top, right, bottom, 0, paper);
    if (stroked)
        ws_lettering_centre(&map->raster, &title, name, (ws_vec2){middle, top + 28 * unit});
    else
        ws_draw_text(&map->raster, (int32_t)middle - bitmap_width / 2, (int32_t)(top + 15 * unit),
                     name, magnified, ink);
    ws_lettering_centre(&map->raster, &small, caption, (ws_vec2){middle, top + 61 * unit});
}

static void draw_scale(ws_street_map *map, double unit)
{
    static const int32_t lengths_m[] = {50, 100, 200, 500, 1000, 2000, 5000};
    int32_t pick = 0;
    while (pick + 1 < WS_COUNT(lengths_m) && lengths_m[pick + 1] * map->scale < 210 * unit)
        pick++;
    ws_rgba ink = ws_rgba_hex(map->theme.ink), paper = ws_rgba_hex(map->theme.paper);
    double left = 40 * unit, top = map->raster.height - 44 * unit,
           quarter = lengths_m[pick] * map->scale / 4;
    draw_panel(map, left, top, left + 4 * quarter, top + 4 * unit, unit, ink);
    for (int32_t i = 1; i < 4; i += 2)
        draw_panel(map, left + i * quarter, top, left + (i + 1) * quarter, top + 4 * unit, 0,
                   paper);
    char text[WS_DECIMAL_SIZE + 4];
    memcpy(ws_decimal_unsigned(text, (uint64_t)lengths_m[pick]), " m", 3);
    ws_lettering style = {.typeface = &ws_typeface_sans,
                          .height = 9 * unit,
                          .weight = 1.1 * unit,
                          .spacing = 0.5 * unit,
                          .halo = 2 * unit,
                          .colour = ink,
                          .halo_colour = paper};
    ws_lettering_centre(&map->raster, &style, text, (ws_vec2){left + 2 * quarter, top - 12 * unit});
}

static void draw_compass(ws_street_map *map, double unit)
{
    ws_rgba ink = ws_rgba_hex(map->theme.ink), paper = ws_rgba_hex(map->theme.paper);
    ws_vec2 centre = {map->raster.width - 76 * unit, map->raster.height - 76 * unit};
    ws_draw_disc(&map->raster, centre, 25 * unit, ws_hex_alpha(map->theme.paper, 170));
    ws_draw_ring(&map->raster, centre, 25 * unit, 1.2 * unit, ink);
    for (int32_t i = 0; i < 8; i++) {
        ws_vec2 way = ws_vec2_heading(WS_TAU * (i % 4 + (i < 4 ? 0.5 : 0)) / 4);
        ws_vec2 tip = ws_vec2_offset(centre, way, (i < 4 ? 23 : 40) * unit),
                base = ws_vec2_offset(centre, way, 6 * unit);
        ws_vec2 left = ws_vec2_offset(base, ws_vec2_perp(way), 6 * unit),
                right = ws_vec2_offset(base, ws_vec2_perp(way), -6 * unit);
        ws_draw_polygon(&map->raster, (ws_vec2[]){centre, left, tip}, 3, paper);
        ws_draw_polygon(&map->raster, (ws_vec2[]){centre, right, tip}, 3, ink);
        ws_draw_line(&map->raster, left, tip, unit, ink);
    }
    ws_lettering style = {.typeface = &ws_typeface_serif,
                          .height = 11 * unit,
                          .weight = 1.1 * unit,
                          .halo = 1.6 * unit,
                          .colour = ink,
                          .halo_colour = paper};
    ws_lettering_centre(&map->raster, &style, "N", (ws_vec2){centre.x, centre.y - 51 * unit});
}

ws_status ws_city_draw_map(ws_arena *arena, const ws_city *city, int32_t size_px, bool labels,
                           ws_raster *out)
{
    if (size_px < WS_CITY_MIN_MAP_PX || size_px > WS_CITY_MAX_MAP_PX)
        return WS_ERR_PARAM;
    ws_bounds built = city->built;
    double half_m = city->site.half_m, unit = size_px / POSTER_POINTS;
    double side_m =
        ws_min(ws_max(built.right - built.left, built.bottom - built.top) * 1.04 + 160, 2 * half_m);
    ws_vec2 origin = {ws_clamp((built.left + built.right - side_m) / 2, -half_m, half_m - side_m),
                      ws_clamp((built.top + built.bottom - side_m) / 2, -half_m, half_m - side_m)};
    ws_street_map map;
    ws_status status =
        ws_street_map_start(arena, city, origin, side_m, size_px, ws_max(sqrt(unit), 0.8), &map);
    if (status == WS_OK)
        status = ws_street_map_layers(arena, &map, labels && unit >= 0.5);
    if (status != WS_OK)
        return status;
    if (labels) {
        draw_title(&map, ws_max(unit, 0.6));
        draw_scale(&map, ws_max(unit, 0.6));
        draw_compass(&map, unit);
        draw_frame(&map, unit);
    }
    ws_canvas_finish(&map.raster);
    *out = map.raster;
    return WS_OK;
}
