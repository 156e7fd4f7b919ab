/* Draws the sprites on one sheet, at any size of tile. */
#include <worldseed/seed.h>

#include <string.h>

#include "gen/interior/deck.h"
#include "render/draw.h"
#include "render/interior/sprites.h"

static ws_area size_of(int32_t sprite)
{
    if (sprite >= WS_SPRITE_KEY && sprite < WS_SPRITE_ENTRANCE)
        return (ws_area){0, 0, 3, 3};
    switch (sprite) {
    case WS_SPRITE_THRUSTER:
        return (ws_area){0, 0, 3, 4};
    case WS_SPRITE_SOLAR:
    case WS_SPRITE_TUBE:
        return (ws_area){0, 0, 3, 1};
    case WS_SPRITE_STAIRS:
        return (ws_area){0, 0, 2, 3};
    case WS_SPRITE_VISITOR:
        return ws_prop_size(WS_PROP_SHUTTLE);
    default:
        return sprite < WS_PROP_KIND_COUNT ? ws_prop_size(sprite) : (ws_area){0, 0, 1, 1};
    }
}

static bool is_ground_only(int32_t sprite)
{
    return sprite > WS_SPRITE_VISITOR ||
           (sprite >= WS_PROP_WARDROBE && sprite < WS_PROP_KIND_COUNT);
}

/* Tallest first, each where the columns under it are lowest. */
ws_sprite_atlas ws_sprite_atlas_pack(bool ground)
{
    ws_sprite_atlas atlas = {.copies = ground ? 1 : 2};
    int32_t heights[WS_ATLAS_COLUMNS] = {0};
    for (int32_t height = size_of(WS_SPRITE_VISITOR).height; height > 0; height--)
        for (int32_t sprite = 0; sprite < WS_SPRITE_COUNT; sprite++) {
            ws_area best = size_of(sprite);
            if (best.height != height || (!ground && is_ground_only(sprite)))
                continue;
            best.y = INT32_MAX;
            for (int32_t x = 0; x + best.width <= WS_ATLAS_COLUMNS; x++) {
                int32_t y = 0;
                for (int32_t i = 0; i < best.width; i++)
                    y = ws_maxi(y, heights[x + i]);
                if (y < best.y)
                    best = (ws_area){x, y, best.width, height};
            }
            for (int32_t i = 0; i < best.width; i++)
                heights[best.x + i] = best.y + height;
            atlas.places[sprite] = best;
            atlas.rows = ws_maxi(atlas.rows, best.y + height);
        }
    return atlas;
}

uint32_t ws_sprite_colour(int32_t sprite)
{
    return ws_strokes_first_colour(ws_sprite_strokes(sprite));
}

uint32_t ws_interior_trim(uint64_t seed)
{
    static const uint32_t trims[] = {0xE8853A, 0x35B8B0, 0xD9564E, 0x4F8FE0,
                                     0xDDB440, 0x7FB84F, 0xB070D0};
    return trims[ws_seed_child(seed, "trim") % WS_COUNT(trims)];
}

static uint32_t trim_of(int32_t sprite, uint32_t usual)
{
    if (sprite > WS_SPRITE_DOOR && sprite < WS_SPRITE_OBJECTIVE)
        return ws_lock_colours[(sprite - WS_SPRITE_DOOR - 1) % WS_INTERIOR_MAX_LOCKS + 1];
    return usual;
}

/* Dimmer and greyer, with cold shadows and rusty highlights. */
static ws_rgba weathered(ws_rgba colour)
{
    int32_t grey = (colour.r * 5 + colour.g * 9 + colour.b * 2) / 16;
    return (ws_rgba){(uint8_t)((colour.r * 128 + grey * 80) >> 8),
                     (uint8_t)((colour.g * 128 + grey * 62 + 900) >> 8),
                     (uint8_t)((colour.b * 128 + grey * 40 + 2200) >> 8), colour.a};
}

static ws_status draw_atlas(ws_arena *arena, uint64_t seed, int32_t tile_px, bool ground,
                            ws_raster *out)
{
    if (tile_px < WS_INTERIOR_MIN_TILE_PX || tile_px > WS_INTERIOR_MAX_TILE_PX)
        return WS_ERR_PARAM;
    ws_sprite_atlas atlas = ws_sprite_atlas_pack(ground);
    ws_area largest = size_of(WS_SPRITE_VISITOR);
    ws_raster scratch;
    if (ws_raster_make(arena, largest.width * tile_px, largest.height * tile_px, WS_PIXEL_RGBA8,
                       &scratch) != WS_OK ||
        ws_raster_make(arena, WS_ATLAS_COLUMNS * tile_px, atlas.copies * atlas.rows * tile_px,
                       WS_PIXEL_RGBA8, out) != WS_OK)
        return WS_ERR_MEMORY;
    out->texture = WS_TEXTURE_FLAT;
    uint32_t trim = ws_interior_trim(seed);
    ptrdiff_t wreck_offset = (ptrdiff_t)out->width * out->height / 2;
    for (int32_t sprite = 0; sprite < WS_SPRITE_COUNT; sprite++) {
        ws_area place = atlas.places[sprite];
        if (place.width == 0)
            continue;
        scratch.width = place.width * tile_px;
        scratch.height = place.height * tile_px;
        ws_draw_clear(&scratch, (ws_rgba){0});
        ws_draw_strokes(&scratch, ws_sprite_strokes(sprite), (ws_vec2){0, 0}, tile_px / 16.0,
                        trim_of(sprite, trim));
        const ws_rgba *from = scratch.pixels;
        for (int32_t y = 0; y < scratch.height; y++) {
            ws_rgba *to = (ws_rgba *)out->pixels + (ptrdiff_t)(place.y * tile_px + y) * out->width +
                          (ptrdiff_t)place.x * tile_px;
            for (int32_t x = 0; x < scratch.width; x++, from++) {
                to[x] = *from;
                if (!ground)
                    to[x + wreck_offset] = sprite > WS_SPRITE_DOOR ? *from : weathered(*from);
            }
        }
    }
    return WS_OK;
}

ws_status ws_interior_render_tileset(ws_arena *arena, uint64_t seed, int32_t tile_px,
                                     ws_raster *out)
{
    return draw_atlas(arena, seed, tile_px, false, out);
}

ws_status ws_interior_render_ground_tileset(ws_arena *arena, uint64_t seed, int32_t tile_px,
                                            ws_raster *out)
{
    return draw_atlas(arena, seed, tile_px, true, out);
}
