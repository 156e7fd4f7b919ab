/*
 * Each name appears at a zoom that depends on its place's size. Names are claimed from the largest
 * place down, by every tile that they come near, so neighbouring tiles make the same choices.
 */
#include "render/settlement/names.h"

#include "core/geometry/plane.h"
#include "core/heap.h"
#include "core/mercator.h"
#include "render/labels.h"
#include "render/lettering.h"

#define WIDEST_POINTS 200
#define TALLEST_POINTS 32
#define PLACES_M_PER_POINT 330.0 /* At the equator. Coarser than this, no place is named. */
#define MARKED_M_PER_POINT 30.0  /* Finer than this, a town shows for itself, with no dot. */

enum {
    INK = 0xFFFCF0,
    HALO = 0x14181C,
    WILD_INK = 0xF4DCA0
};

typedef struct name_layer {
    ws_raster raster;
    ws_labels labels;
    const ws_tile *tile;
    double m_per_point; /* At the equator. */
} name_layer;

/* The nearest copy of a place, since the map wraps at the date line. */
static ws_vec2 pixel_of(const ws_tile *tile, double latitude, double longitude)
{
    double tiles = 1 << tile->z, side = WS_TILE_SIZE * tile->pixel_ratio;
    ws_vec2 at = ws_mercator_from_degrees((ws_vec2){longitude, ws_clamp(latitude, -85.05, 85.05)});
    double x = at.x * tiles - tile->x;
    x -= tiles * floor((x - 0.5) / tiles + 0.5);
    /* On whole pixels, a name is the same in every tile. */
    return (ws_vec2){floor(x * side), floor((at.y * tiles - tile->y) * side)};
}

static void draw_name(name_layer *layer, const ws_surface_place *place, double points, bool capital)
{
    double ratio = layer->tile->pixel_ratio;
    ws_vec2 at = pixel_of(layer->tile, place->latitude, place->longitude);
    if (ws_max(fabs(at.x), fabs(at.y)) > ratio * (WS_TILE_SIZE + 2 * WIDEST_POINTS))
        return;
    bool wild = place->population == 0, stroked = ws_lettering_can_write(place->name);
    bool marked = layer->m_per_point > (wild ? 4 : MARKED_M_PER_POINT);
    ws_lettering style = {.typeface = wild ? &ws_typeface_serif : &ws_typeface_sans,
                          .height = points * ratio,
                          .weight = (0.55 + points / 14) * ratio,
                          .spacing = (capital ? 1.2 : 0.5) * ratio,
                          .halo = 1.5 * ratio,
                          .colour = ws_rgba_hex(wild ? WILD_INK : INK),
                          .halo_colour = ws_rgba_hex(HALO),
                          .capitals = capital};
    double width =
        stroked ? ws_lettering_width(&style, place->name) : ws_text_width(place->name, ratio);
    double rise = (marked ? 7 : 0) * ratio + 0.7 * style.height,
           half = ws_min(width / 2 + 4 * ratio, WIDEST_POINTS * ratio / 2 - 1);
    ws_pixel_box box = {(int32_t)floor(at.x - half),
                        (int32_t)floor(at.y - rise - 0.9 * style.height),
                        (int32_t)floor(at.x + half), (int32_t)(at.y + 4 * ratio)};
    if (!ws_labels_claim(&layer->labels, box))
        return;
    if (marked) {
        ws_draw_disc(&layer->raster, at, (0.2 * points + 1.4) * ratio, style.halo_colour);
        ws_draw_disc(&layer->raster, at, (0.2 * points + 0.2) * ratio,
                     capital ? ws_rgba_hex(0xF06048) : style.colour);
    }
    if (stroked)
        ws_lettering_centre(&layer->raster, &style, place->name, (ws_vec2){at.x, at.y - rise});
    else
        ws_draw_label(&layer->raster, (int32_t)floor(at.x - width / 2), box.top, place->name,
                      (int32_t)ratio, style.colour, style.halo_colour);
}

static void draw_towns(name_layer *layer, const ws_planet *planet)
{
    /* The map's area doubles with each zoom, but it is the largest towns that a reader wants. */
    int32_t shown = ws_mini(planet->settlement_count, 2 << 2 * ws_mini(layer->tile->z, 4));
    for (int32_t i = 0; i < shown; i++) {
        const ws_settlement *town = &planet->settlements[i];
        ws_surface_place place = {.population = town->city.population,
                                  .latitude = town->latitude,
                                  .longitude = town->longitude,
                                  .name = town->city.name};
        draw_name(layer, &place, ws_min(8 + 0.4 * layer->tile->z, 12) + (i < 5), town->capital);
    }
}

/* Villages are named from afar, and lesser places once they have room. */
static bool is_named(const name_layer *layer, const ws_surface_place *place)
{
    double m_per_point = layer->m_per_point * ws_cos(place->latitude * WS_RADIANS_PER_DEGREE);
    return m_per_point < (place->population > 2500  ? PLACES_M_PER_POINT
                          : place->population > 300 ? PLACES_M_PER_POINT / 2
                                                    : PLACES_M_PER_POINT / 4);
}

static ws_status draw_places(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                             const ws_road_network *network, name_layer *layer)
{
    const ws_tile *tile = layer->tile;
    double margin = 1.5 * WIDEST_POINTS / WS_TILE_SIZE, rise = 2.0 * TALLEST_POINTS / WS_TILE_SIZE,
           tiles = 1 << tile->z;
    ws_vec2 low =
        ws_mercator_to_degrees((ws_vec2){(tile->x - margin) / tiles, (tile->y + 1 + rise) / tiles});
    ws_vec2 high =
        ws_mercator_to_degrees((ws_vec2){(tile->x + 1 + margin) / tiles, (tile->y - rise) / tiles});
    ws_degree_box box = {low.x + (low.x < -180 ? 360 : 0), low.y, high.x - (high.x > 180 ? 360 : 0),
                         high.y};
    if (high.x - low.x >= 360)
        box = (ws_degree_box){-180, low.y, 180, high.y};
    ws_place_list list;
    ws_status status = ws_places_within(arena, planet, network, box, &list);
    if (status != WS_OK)
        return status;
    ws_heap largest = ws_heap_make(arena, list.count);
    for (int32_t i = 0; i < list.count; i++)
        if (is_named(layer, &list.places[i]))
            ws_heap_push(&largest, -list.places[i].population, i);
    while (largest.count > 0) {
        ws_surface_place *place = &list.places[ws_heap_pop(&largest).item];
        if (!ws_place_name(arena, content, planet, place))
            return WS_ERR_MEMORY;
        draw_name(layer, place, place->population > 1000 ? 9 : 8, false);
    }
    return ws_heap_status(&largest);
}

ws_status ws_names_draw_tile(ws_arena *arena, const ws_content *content, const ws_planet *planet,
                             const ws_road_network *network, const ws_tile *tile, ws_raster *out)
{
    int32_t ratio = tile->pixel_ratio, side = WS_TILE_SIZE * ratio;
    name_layer layer = {.tile = tile,
                        .m_per_point =
                            WS_TAU * ws_planet_radius_m(planet) / (WS_TILE_SIZE << tile->z)};
    if (ws_raster_make(arena, side, side, WS_PIXEL_RGBA8, &layer.raster) != WS_OK ||
        ws_labels_make_tiled(arena, &layer.raster, ws_rgba_hex(HALO), WIDEST_POINTS * ratio,
                             TALLEST_POINTS * ratio, &layer.labels) != WS_OK)
        return WS_ERR_MEMORY;
    draw_towns(&layer, planet);
    ws_status status = layer.m_per_point < PLACES_M_PER_POINT
                           ? draw_places(arena, content, planet, network, &layer)
                           : WS_OK;
    layer.raster.texture = WS_TEXTURE_FLAT;
    *out = layer.raster;
    return status;
}
