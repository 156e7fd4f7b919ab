/* Draws each tile of a board from a few shapes (icons.c), so that it is sharp at any size. */
#include <worldseed/seed.h>

#include "core/geometry/plane.h"
#include "gen/board/grid.h"
#include "render/board/icons.h"
#include "render/draw.h"

/* One tile. Shapes are given in cells from its centre. */
typedef struct tile_canvas {
    ws_raster raster;
    int32_t grid;
    ws_vec2 scale;
} tile_canvas;

static ws_vec2 pixel_of(const tile_canvas *tile, ws_vec2 place)
{
    return (ws_vec2){tile->raster.width / 2.0 + place.x * tile->scale.x,
                     tile->raster.height / 2.0 + place.y * tile->scale.y};
}

static void polygon(tile_canvas *tile, ws_vec2 at, double size, const ws_vec2 *corners,
                    int32_t count, ws_rgba colour)
{
    ws_vec2 pixels[WS_BOARD_MAX_NEIGHBOURS];
    for (int32_t i = 0; i < count; i++)
        pixels[i] = pixel_of(tile, ws_vec2_offset(at, corners[i], size));
    ws_draw_polygon(&tile->raster, pixels, count, colour);
}

static void stroke(tile_canvas *tile, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour)
{
    ws_draw_line(&tile->raster, pixel_of(tile, from), pixel_of(tile, to), width * tile->scale.x,
                 colour);
}

static void draw_icon(tile_canvas *tile, const ws_board_icon *icon, bool mirrored)
{
    for (const ws_icon_copy *copy = icon->copies; copy->size > 0; copy++) {
        ws_vec2 at = {mirrored ? -copy->x : copy->x, copy->y};
        for (const ws_icon_shape *shape = icon->shapes; shape->count > 0; shape++) {
            ws_rgba colour = ws_hex_alpha(shape->colour >> 8, (uint8_t)shape->colour);
            ws_vec2 first = ws_vec2_offset(at, shape->points[0], copy->size);
            if (shape->count == 1)
                ws_draw_disc(&tile->raster, pixel_of(tile, first),
                             shape->size * copy->size * tile->scale.x, colour);
            else if (shape->count == 2)
                stroke(tile, first, ws_vec2_offset(at, shape->points[1], copy->size),
                       shape->size * copy->size, colour);
            else
                polygon(tile, at, shape->size * copy->size, shape->points, shape->count, colour);
        }
    }
}

/* Ground has a darker rim, and a few marks: ripples on water, and tufts or stones on land. */
typedef struct ground_style {
    float rim_brightness;
    int32_t marks;
    double mark_half_length;
    ws_rgba mark_colour;
} ground_style;

static const ground_style LAND = {.rim_brightness = 0.82F,
                                  .marks = 5,
                                  .mark_half_length = 0.025,
                                  .mark_colour = {20, 16, 10, 115}};
static const ground_style WATER = {.rim_brightness = 0.9F,
                                   .marks = 2,
                                   .mark_half_length = 0.09,
                                   .mark_colour = {255, 250, 230, 115}};
/* The rim overlaps the next cell, so that no seam shows. */
static const double RIM_WIDTH = 0.035, OVERLAP_PX = 1.5;
/* Marks stand loosely on a circle, each in its own sector. */
static const double MARK_WIDTH = 0.03, NEAREST_MARK = 0.14, FARTHEST_MARK = 0.33, MARK_JITTER = 0.6,
                    FIRST_MARK_RADIANS = 0.9;

static void draw_ground(tile_canvas *tile, uint32_t hex, const ground_style *style, uint64_t seed)
{
    ws_vec2 corners[WS_BOARD_MAX_NEIGHBOURS];
    int32_t sides = ws_grid_sides(tile->grid);
    for (int32_t side = 0; side < sides; side++)
        corners[side] = ws_grid_corner(tile->grid, side);
    ws_rgb colour = ws_rgb_from_hex(hex);
    double pixel = 1 / tile->scale.x;
    polygon(tile, (ws_vec2){0}, 1 + OVERLAP_PX * pixel, corners, sides,
            ws_rgb_opaque(ws_rgb_scale(colour, style->rim_brightness)));
    polygon(tile, (ws_vec2){0}, 1 - ws_max(RIM_WIDTH, pixel), corners, sides,
            ws_rgb_opaque(colour));

    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0; i < style->marks; i++) {
        double angle = (i + ws_rng_unit(&rng) * MARK_JITTER) * WS_TAU / style->marks;
        ws_vec2 at = ws_vec2_scale(ws_vec2_heading(angle + FIRST_MARK_RADIANS),
                                   ws_rng_range(&rng, NEAREST_MARK, FARTHEST_MARK));
        ws_vec2 half = {style->mark_half_length, 0};
        stroke(tile, ws_vec2_sub(at, half), ws_vec2_add(at, half), MARK_WIDTH, style->mark_colour);
    }
}

static ws_vec2 side_middle(const tile_canvas *tile, int32_t side)
{
    int32_t sides = ws_grid_sides(tile->grid);
    return ws_vec2_lerp(ws_grid_corner(tile->grid, side),
                        ws_grid_corner(tile->grid, (side + sides - 1) % sides), 0.5);
}

/* Each side curves into the first by way of the centre, so bends and forks are smooth. */
static void draw_river(tile_canvas *tile, uint32_t mask, double width, ws_rgba colour)
{
    enum {
        STEPS = 8
    };
    mask &= (1U << ws_grid_sides(tile->grid)) - 1;
    if (mask == 0)
        return;
    ws_vec2 first = side_middle(tile, __builtin_ctz(mask));
    if ((mask & (mask - 1)) == 0)
        stroke(tile, first, (ws_vec2){0}, width, colour);
    for (uint32_t rest = mask & (mask - 1); rest; rest &= rest - 1) {
        ws_vec2 last = side_middle(tile, __builtin_ctz(rest)), from = first;
        for (int32_t i = 1; i <= STEPS; i++) {
            double t = (double)i / STEPS;
            ws_vec2 to =
                ws_vec2_add(ws_vec2_scale(first, (1 - t) * (1 - t)), ws_vec2_scale(last, t * t));
            stroke(tile, from, to, width, colour);
            from = to;
        }
    }
}

/* For water, acid and lava. */
static const struct liquid {
    uint32_t shallows, bank, stream;
} LIQUIDS[WS_BOARD_LIQUIDS] = {
    {0x3f7cb4, 0x3570a8, 0x6db4e6}, {0x93bf3c, 0x5f8a24, 0xb9e052}, {0xfa8c24, 0xc2400e, 0xffb03a}};
static const double BANK_WIDTH = 0.19, STREAM_WIDTH = 0.11;

static void draw_tile(tile_canvas *tile, int32_t index)
{
    if (index < WS_BOARD_TILE_WOODS) {
        uint32_t colour = index < WS_BOARD_TILE_SHALLOWS
                              ? ws_biome_colour((ws_biome)index)
                              : LIQUIDS[index - WS_BOARD_TILE_SHALLOWS].shallows;
        draw_ground(tile, colour, ws_board_tile_is_water(index) ? &WATER : &LAND, (uint64_t)index);
    } else if (index < WS_BOARD_TILE_RESOURCES) {
        int32_t relief = index - WS_BOARD_TILE_WOODS;
        draw_icon(tile, &ws_relief_icons[relief / 2], relief % 2);
    } else if (index < WS_BOARD_TILE_RIVERS) {
        draw_icon(tile, &ws_resource_icons[index - WS_BOARD_TILE_RESOURCES], false);
    } else {
        int32_t river = index - WS_BOARD_TILE_RIVERS;
        const struct liquid *liquid = &LIQUIDS[river / WS_BOARD_RIVER_MASKS];
        draw_river(tile, (uint32_t)river, BANK_WIDTH, ws_rgba_hex(liquid->bank));
        draw_river(tile, (uint32_t)river, STREAM_WIDTH, ws_rgba_hex(liquid->stream));
    }
}

ws_status ws_board_tileset(ws_arena *arena, int32_t grid, int32_t width_px, ws_raster *out)
{
    int32_t height_px = ws_board_tile_height(grid, width_px);
    /* The second corner is the lowest. */
    tile_canvas tile = {.grid = grid,
                        .scale = {width_px, height_px / 2.0 / ws_grid_corner(grid, 1).y}};
    ws_status status = ws_raster_make(arena, WS_BOARD_TILESET_COLUMNS * width_px,
                                      WS_BOARD_TILESET_ROWS * height_px, WS_PIXEL_RGBA8, out);
    if (status == WS_OK)
        status = ws_canvas_make(arena, width_px, height_px, &tile.raster);
    for (int32_t i = 0; i < WS_BOARD_TILE_COUNT && status == WS_OK; i++) {
        ws_draw_clear(&tile.raster, (ws_rgba){0});
        draw_tile(&tile, i);
        ws_draw_image(out, i % WS_BOARD_TILESET_COLUMNS * width_px,
                      i / WS_BOARD_TILESET_COLUMNS * height_px, &tile.raster);
    }
    return status;
}
