/*
 * A planet's maps, tiles and textures. Start reading here. style.c chooses the planet's colours,
 * and layers.c cuts the area into blocks of about a tile, with a border of one sample. Then:
 *
 * 1. The sampler (gen/planet/ground/sampler.h) gives a block's ground, a row at a time. A giant has
 *    no atlas and so no sampler, and its rows are level.
 * 2. Clouds, plates and a giant's bands are smooth, so coarse_field.c works them out at every few
 *    pixels, to be interpolated.
 * 3. A shader for each layer (shaders.h) makes one row of pixels from three rows of ground, since
 *    a slope needs the rows above and below. They are in surface, night, clouds, plates and
 *    giant.simd.c, and data_layers.c has those for measurements such as height and rain.
 *    towns.c finds the ground that towns have cleared, and their smudges from afar.
 * 4. Once all blocks are shaded, the planet's overlay, if it has one, draws towns and roads on a
 *    colour, albedo or night picture (render/settlement/aerial.h), and they are weathered. A close
 *    colour picture then gets its trees (scenery.c) and every shadow (height_buffer.h).
 *    Equirectangular maps and giants skip this step.
 *
 * globe.c and model.c make their textures by steps 1 to 3.
 */
#include "render/planet/map.h"

#include "render/planet/scenery.h"
#include "render/planet/shaders.h"

const char *const ws_planet_layer_names[WS_PLANET_LAYER_COUNT + 1] = {
    "colour", "albedo",  "height", "terrarium", "biome", "plates", "temperature",
    "rain",   "normals", "clouds", "night",     "water", NULL,
};

/* Where a picture of a WS_MERCATOR or WS_FLAT area lies. It points to the area. */
static ws_ground_frame frame_of(const ws_planet_style *style, const ws_map_grid *area,
                                ws_planet_layer layer)
{
    ws_disc disc = ws_map_bounds(area);
    double planet_m = 1000 * style->planet->traits.radius_km;
    double pixel = ws_map_pixel(area, (float)sqrt(ws_max(1 - disc.centre.z * disc.centre.z, 0)));
    return (ws_ground_frame){
        .centre = disc.centre,
        .radius_m = (disc.radius + pixel) * planet_m,
        .pixel_m = pixel * planet_m,
        .shaded = layer == WS_PLANET_COLOUR,
        .night = layer == WS_PLANET_NIGHT,
        .grid = area,
        .style = style,
    };
}

/* Shadows are cast once a pixel is smaller than this. */
static const double SHADOWS_M = 11;
/* What a shadow takes of the red, green and blue. */
static const ws_rgb AIRLESS_SHADOW = {0.82F, 0.82F, 0.81F}, SKY_LIT_SHADOW = {0.62F, 0.56F, 0.48F};

static ws_height_buffer *make_height_buffer(ws_arena *arena, const ws_ground_frame *frame)
{
    /* With room for pixels that are smaller than the centre's, and for one vector more. */
    int32_t reach =
        (int32_t)ws_min(1.5 * WS_LONGEST_SHADOW_M / frame->pixel_m, WS_LONGEST_SHADOW_PX) + 1;
    int32_t margin = ((reach - 1) / WS_MAX_LANES + 2) * WS_MAX_LANES;
    int32_t stride = margin + frame->grid->width + WS_MAX_LANES,
            size = stride * (reach + frame->grid->height);
    ws_height_buffer *buffer = WS_NEW(arena, ws_height_buffer, 1);
    float *heights = WS_NEW(arena, float, size);
    uint32_t *crowns = WS_NEW(arena, uint32_t, size);
    if (!buffer || !heights || !crowns)
        return NULL;
    int32_t first = reach * stride + margin;
    *buffer = (ws_height_buffer){
        .heights = heights + first,
        .crowns = crowns + first,
        .width = frame->grid->width,
        .height = frame->grid->height,
        .margin = margin,
        .reach = reach,
        .stride = stride,
        .shadow_loss = ws_rgb_mix(AIRLESS_SHADOW, SKY_LIT_SHADOW, ws_style_air(frame->style)),
        .empty = true};
    return buffer;
}

/* Albedo is for the ground under real trees, so it leaves them out. stains may be NULL. */
static ws_status draw_objects(ws_arena *arena, const ws_planet_style *style,
                              const ws_map_grid *area, ws_planet_layer layer, const float *stains,
                              ws_raster *picture)
{
    const ws_ground_overlay *overlay = style->planet->overlay;
    bool drawn = overlay && overlay->draw;
    ws_ground_frame frame = frame_of(style, area, layer);
    bool shadows = frame.shaded && frame.pixel_m < (drawn ? SHADOWS_M : 2 * WS_FAINTEST_TREES_M);
    if (shadows && !(frame.heights = make_height_buffer(arena, &frame)))
        return WS_ERR_MEMORY;
    ws_status status = drawn ? overlay->draw(overlay->context, arena, &frame, picture) : WS_OK;
    if (status == WS_OK && shadows && ws_map_closeness(area) > 0)
        status = ws_scenery_draw_from_above(arena, &frame);
    if (stains)
        WS_KERNEL_PICK(ws_weather_picture)(stains, picture);
    if (shadows && !frame.heights->empty)
        WS_KERNEL_PICK(ws_cast_shadows)(frame.heights, picture);
    return status;
}

static ws_status shade_layer(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                             const ws_map_grid *area, ws_raster *out)
{
    ws_planet_style style;
    ws_planet_style_choose(planet, &style);
    ws_raster raster, stains = {0};
    ws_layer_target targets[2];
    if (ws_layer_target_make(arena, &style, layer, area, &raster, &targets[0]) != WS_OK)
        return WS_ERR_MEMORY;
    ws_arena_mark mark = ws_arena_save(arena);
    bool built = ws_layer_shows_towns(planet, layer);
    if ((built && ws_layer_target_make(arena, &style, WS_LAYER_STAINS, area, &stains,
                                       &targets[1]) != WS_OK) ||
        ws_layers_shade(arena, &style, area, targets, 1 + built, NULL) != WS_OK)
        return WS_ERR_MEMORY;
    /* Coarsened colours pack better unfiltered, unless close relief makes smooth gradients. */
    if (layer == WS_PLANET_COLOUR && planet->atlas && area->projection == WS_MERCATOR &&
        (built || ws_map_closeness(area) < 1))
        raster.texture = WS_TEXTURE_FLAT;
    bool picture = planet->atlas && area->projection != WS_EQUIRECTANGULAR &&
                   (ws_layer_is_colour(layer) || layer == WS_PLANET_NIGHT);
    ws_status status =
        picture ? draw_objects(arena, &style, area, layer, stains.pixels, &raster) : WS_OK;
    if (status != WS_OK)
        return status;
    ws_arena_release(arena, mark);
    *out = raster;
    return WS_OK;
}

ws_status ws_planet_map(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                        int32_t width, ws_raster *out)
{
    if (!ws_planet_width_valid(width) || (uint32_t)layer >= WS_PLANET_LAYER_COUNT)
        return WS_ERR_PARAM;
    ws_map_grid area = ws_whole_map(width);
    return shade_layer(arena, planet, layer, &area, out);
}

static ws_status shade_tile(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                            const ws_tile *tile, bool overlap, ws_raster *out)
{
    if (!ws_tile_valid(tile, WS_PLANET_MAX_ZOOM))
        return WS_ERR_PARAM;
    int32_t side = WS_TILE_SIZE * tile->pixel_ratio;
    double offset = overlap ? 0 : 0.5;
    ws_map_grid area = {WS_MERCATOR,
                        .x = tile->x * side,
                        .y = tile->y * side,
                        .width = side + overlap,
                        .height = side + overlap,
                        .offset = {offset, offset},
                        .world = side << tile->z};
    return shade_layer(arena, planet, layer, &area, out);
}

ws_status ws_planet_tile(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                         const ws_tile *tile, bool overlap, ws_raster *out)
{
    return (uint32_t)layer < WS_PLANET_LAYER_COUNT
               ? shade_tile(arena, planet, layer, tile, overlap, out)
               : WS_ERR_PARAM;
}

ws_status ws_planet_tile_metres(ws_arena *arena, const ws_planet *planet, const ws_tile *tile,
                                bool overlap, ws_raster *out)
{
    return shade_tile(arena, planet, WS_LAYER_METRES, tile, overlap, out);
}

ws_status ws_planet_shade_grid(ws_arena *arena, const ws_planet *planet, ws_planet_layer layer,
                               const ws_flat_grid *grid, bool centred, ws_raster *out)
{
    if (!planet->atlas || layer == WS_PLANET_PLATES || layer == WS_PLANET_CLOUDS ||
        layer == WS_PLANET_NIGHT)
        return WS_ERR_PARAM;
    ws_map_grid area = ws_map_grid_of(grid);
    area.offset = centred ? (ws_vec2){0.5, 0.5} : (ws_vec2){0, 0};
    return shade_layer(arena, planet, layer, &area, out);
}
