/* Street-map tiles, and the whole town as one framed map. */
#include <string.h>

#include "core/decimal.h"
#include "core/font.h"
#include "render/city/sheet.h"
#include "render/lettering.h"

#define POSTER_POINTS 1024.0

ws_status ws_sheet_start(ws_arena *arena, const ws_city *city, ws_vec2 origin, double side_m,
                         int32_t side_px, double pen, ws_sheet *out)
{
    double scale = side_px / side_m;
    *out = (ws_sheet){
        .city = city,
        .theme = ws_city_theme_of(city),
        .origin = origin,
        .scale = scale,
        .pen = pen,
        .grain = pen / scale,
        .bounds = ws_bounds_around(origin, ws_vec2_add(origin, (ws_vec2){side_m, side_m}), 0)};
    ws_road_class least = out->grain > 3 * WS_STREETS_GRAIN ? WS_ROAD_HIGHWAY
                          : out->grain > WS_STREETS_GRAIN   ? WS_ROAD_AVENUE
                                                            : WS_ROAD_STREET;
    out->roads = ws_city_roads_within(
        arena, city, ws_bounds_widened(out->bounds, WS_LOT_REACH_M + 20 + 3 * out->grain), least);
    if (!out->roads.roads || ws_canvas_make(arena, side_px, side_px, &out->raster) != WS_OK)
        return WS_ERR_MEMORY;
    return ws_sheet_ground(arena, out);
}

ws_status ws_sheet_layers(ws_arena *arena, ws_sheet *sheet, bool labels)
{
    ws_sheet_plots(sheet);
    ws_sheet_roads(sheet);
    ws_sheet_trees(sheet);
    ws_sheet_buildings(sheet);
    ws_sheet_works(sheet);
    return labels ? ws_sheet_labels(arena, sheet) : WS_OK;
}

ws_status ws_city_draw_tile(ws_arena *arena, const ws_city *city, const ws_tile *tile, bool labels,
                            ws_raster *out)
{
    if (!ws_tile_valid(tile, WS_CITY_MAX_ZOOM))
        return WS_ERR_PARAM;
    double half_m = city->site.half_m, side_m = 2 * half_m / (1 << tile->z);
    ws_vec2 origin = {tile->x * side_m - half_m, tile->y * side_m - half_m};
    ws_sheet sheet;
    ws_status status = ws_sheet_start(arena, city, origin, side_m, WS_TILE_SIZE * tile->pixel_ratio,
                                      tile->pixel_ratio, &sheet);
    if (status == WS_OK)
        status = ws_sheet_layers(arena, &sheet, labels);
    if (status != WS_OK)
        return status;
    ws_canvas_finish(&sheet.raster);
    *out = sheet.raster;
    return WS_OK;
}

static void draw_panel(ws_sheet *sheet, double left, double top, double right, double bottom,
                       double grown, ws_rgba colour)
{
    ws_convex box = ws_convex_box(left - grown, top - grown, right + grown, bottom + grown);
    ws_draw_polygon(&sheet->raster, box.points, box.count, colour);
}

static void draw_frame(ws_sheet *sheet, double unit)
{
    const struct {
        double inset;
        uint32_t colour;
    } bands[] = {{15, sheet->theme.ink},
                 {14, sheet->theme.paper},
                 {11, sheet->theme.ink},
                 {9, sheet->theme.paper}};
    int32_t side = sheet->raster.width;
    for (int32_t i = 0; i < WS_COUNT(bands); i++) {
        int32_t inset = (int32_t)(bands[i].inset * unit + 0.5);
        ws_rgba colour = ws_rgba_hex(bands[i].colour);
        ws_draw_box(&sheet->raster, 0, 0, side, inset, colour);
        ws_draw_box(&sheet->raster, 0, side - inset, side, inset, colour);
        ws_draw_box(&sheet->raster, 0, 0, inset, side, colour);
        ws_draw_box(&sheet->raster, side - inset, 0, inset, side, colour);
    }
}

static void draw_title(ws_sheet *sheet, double unit)
{
    const char *name = sheet->city->params.name;
    ws_rgba ink = ws_rgba_hex(sheet->theme.ink), paper = ws_rgba_hex(sheet->theme.paper);
    ws_lettering title = {&ws_typeface_serif, 25 * unit, 1.7 * unit, unit, 0, ink};
    title.height *=
        ws_min(1, 0.6 * sheet->raster.width / ws_max(ws_lettering_width(&title, name), 1));
    char caption[WS_DECIMAL_SIZE + 16] = "population ";
    *ws_decimal_unsigned(caption + strlen(caption), (uint64_t)sheet->city->params.population) =
        '\0';
    ws_lettering small = {&ws_typeface_sans, 8 * unit, unit, 1.6 * unit, 0, ink, .capitals = true};

    /* The bitmap font has the letters that the stroke fonts lack. */
    bool stroked = ws_lettering_can_write(name);
    int32_t magnified = ws_maxi((int32_t)(2 * unit + 0.5), 1),
            bitmap_width = ws_font_measure(&ws_font_6x13, name) * magnified;
    double width = ws_max(stroked ? ws_lettering_width(&title, name) : bitmap_width,
                          ws_lettering_width(&small, caption));
    double left = 36 * unit, top = 36 * unit, right = left + width + 44 * unit,
           bottom = top + 76 * unit, middle = (left + right) / 2;
    draw_panel(sheet, left, top, right, bottom, 5 * unit, ink);
    draw_panel(sheet, left, top, right, bottom, 3.5 * unit, paper);
    draw_panel(sheet, left, top, right, bottom, 0.8 * unit, ink);
    draw_panel(sheet, left, top, right, bottom, 0, paper);
    if (stroked)
        ws_lettering_centre(&sheet->raster, &title, name, (ws_vec2){middle, top + 28 * unit});
    else
        ws_draw_text(&sheet->raster, (int32_t)middle - bitmap_width / 2, (int32_t)(top + 15 * unit),
                     name, magnified, ink);
    ws_lettering_centre(&sheet->raster, &small, caption, (ws_vec2){middle, top + 61 * unit});
}

static void draw_scale(ws_sheet *sheet, double unit)
{
    static const int32_t lengths_m[] = {50, 100, 200, 500, 1000, 2000, 5000};
    int32_t pick = 0;
    while (pick + 1 < WS_COUNT(lengths_m) && lengths_m[pick + 1] * sheet->scale < 210 * unit)
        pick++;
    ws_rgba ink = ws_rgba_hex(sheet->theme.ink), paper = ws_rgba_hex(sheet->theme.paper);
    double left = 40 * unit, top = sheet->raster.height - 44 * unit,
           quarter = lengths_m[pick] * sheet->scale / 4;
    draw_panel(sheet, left, top, left + 4 * quarter, top + 4 * unit, unit, ink);
    for (int32_t i = 1; i < 4; i += 2)
        draw_panel(sheet, left + i * quarter, top, left + (i + 1) * quarter, top + 4 * unit, 0,
                   paper);
    char text[WS_DECIMAL_SIZE + 4];
    memcpy(ws_decimal_unsigned(text, (uint64_t)lengths_m[pick]), " m", 3);
    ws_lettering style = {&ws_typeface_sans, 9 * unit, 1.1 * unit, 0.5 * unit,
                          2 * unit,          ink,      paper};
    ws_lettering_centre(&sheet->raster, &style, text,
                        (ws_vec2){left + 2 * quarter, top - 12 * unit});
}

static void draw_compass(ws_sheet *sheet, double unit)
{
    ws_rgba ink = ws_rgba_hex(sheet->theme.ink), paper = ws_rgba_hex(sheet->theme.paper);
    ws_vec2 centre = {sheet->raster.width - 76 * unit, sheet->raster.height - 76 * unit};
    ws_draw_disc(&sheet->raster, centre, 25 * unit, ws_hex_veil(sheet->theme.paper, 170));
    ws_draw_ring(&sheet->raster, centre, 25 * unit, 1.2 * unit, ink);
    for (int32_t i = 0; i < 8; i++) {
        ws_vec2 way = ws_vec2_heading(WS_TAU * (i % 4 + (i < 4 ? 0.5 : 0)) / 4);
        ws_vec2 tip = ws_moved(centre, way, (i < 4 ? 23 : 40) * unit),
                base = ws_moved(centre, way, 6 * unit);
        ws_vec2 left = ws_moved(base, ws_across(way), 6 * unit),
                right = ws_moved(base, ws_across(way), -6 * unit);
        ws_draw_polygon(&sheet->raster, (ws_vec2[]){centre, left, tip}, 3, paper);
        ws_draw_polygon(&sheet->raster, (ws_vec2[]){centre, right, tip}, 3, ink);
        ws_draw_line(&sheet->raster, left, tip, unit, ink);
    }
    ws_lettering style = {&ws_typeface_serif, 11 * unit, 1.1 * unit, 0, 1.6 * unit, ink, paper};
    ws_lettering_centre(&sheet->raster, &style, "N", (ws_vec2){centre.x, centre.y - 51 * unit});
}

ws_status ws_city_draw_map(ws_arena *arena, const ws_city *city, int32_t size_px, bool labels,
                           ws_raster *out)
{
    if (size_px < WS_CITY_MIN_MAP_PX || size_px > WS_CITY_MAX_MAP_PX)
        return WS_ERR_PARAM;
    ws_city_box built = city->built;
    double half_m = city->site.half_m, unit = size_px / POSTER_POINTS;
    double side_m =
        ws_min(ws_max(built.right - built.left, built.bottom - built.top) * 1.04 + 160, 2 * half_m);
    ws_vec2 origin = {ws_clamp((built.left + built.right - side_m) / 2, -half_m, half_m - side_m),
                      ws_clamp((built.top + built.bottom - side_m) / 2, -half_m, half_m - side_m)};
    ws_sheet sheet;
    ws_status status =
        ws_sheet_start(arena, city, origin, side_m, size_px, ws_max(sqrt(unit), 0.8), &sheet);
    if (status == WS_OK)
        status = ws_sheet_layers(arena, &sheet, labels && unit >= 0.5);
    if (status != WS_OK)
        return status;
    if (labels) {
        draw_title(&sheet, ws_max(unit, 0.6));
        draw_scale(&sheet, ws_max(unit, 0.6));
        draw_compass(&sheet, unit);
        draw_frame(&sheet, unit);
    }
    ws_canvas_finish(&sheet.raster);
    *out = sheet.raster;
    return WS_OK;
}
