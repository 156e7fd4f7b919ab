/* Draws each tile of a board from a few shapes, so that it is sharp at any size. */
#include <worldseed/seed.h>

#include "core/geometry/plane.h"
#include "gen/board/grid.h"
#include "render/board/tiles.h"
#include "render/draw.h"

/* An icon's strokes are in hundredths of a cell, and are drawn at each copy up to an empty one. */
typedef struct icon_copy {
    double x, y, size;
} icon_copy;

typedef struct icon {
    const icon_copy *copies;
    const char *strokes;
} icon;

// clang-format off
static const icon_copy CENTRED[] = {{0, 0, 1}, {0}};
static const icon_copy TREES[] = {
    {0.06, -0.2, 1}, {-0.21, -0.04, 1}, {0.24, 0.07, 1}, {-0.05, 0.24, 1}, {0}};
static const icon_copy HILLS[] = {{0.12, -0.02, 0.27}, {-0.1, 0.26, 0.27}, {0}};
static const icon_copy PEAKS[] = {{0.2, 0.12, 0.26}, {-0.08, 0.3, 0.36}, {0}};
static const icon_copy HOUSES[] = {{0.02, -0.08, 1}, {-0.18, 0.12, 1}, {0.16, 0.17, 1}, {0}};

#define TREE_SHADOW "o 4 8 10 #14100ab3 "
#define CROWN(dark, light) "o 0 0 13 " dark " o -3 -3.5 8 " light
#define ROCK_FACES "t 0 -170 100 0 -100 0 #57504e " \
                   "t 0 -170 20 0 -100 0 #b3a898 "

/* In the order of the tiles. Each has a second tile, with its copies mirrored. */
static const icon relief_icons[] = {
    /* Taiga, forest and jungle. */
    {TREES, TREE_SHADOW
            "t 0 -19.2 12 12.8 -12 12.8 #24523f "
            "t 0 -19.2 -0.8 12.8 -12 12.8 #3a6e55 "},
    {TREES, TREE_SHADOW CROWN("#2f6b33", "#4f9a45")},
    {TREES, TREE_SHADOW CROWN("#0f4f2c", "#2f8a43")},
    /* Hills are only light and shade, so that they keep their ground's colour. */
    {HILLS, "t -100 0 -65 -55 -25 -85 5 -90 15 0 #fffae646 "
            "t 5 -90 35 -80 70 -50 100 0 15 0 #1a181c66 "},
    /* Mountains, bare and under snow. */
    {PEAKS, ROCK_FACES},
    {PEAKS, ROCK_FACES
            "t 0 -170 42 -100 10 -85 #b8c6d6 "
            "t 0 -170 10 -85 -42 -100 #ffffff "},
};

/* A resource is a dark token, with a sign of its own shape as well as its own colour. */
#define TOKEN "o 0 0 23.5 #1a181cd9 "

static const icon resource_icons[] = {
    /* A town: each house has an outline, a wall and a roof. */
    [WS_RESOURCE_NONE] = {HOUSES,
        "t 0 -21.45 17.33 -1.65 14.03 14.85 -14.03 14.85 -17.33 -1.65 #1a181ceb "
        "t 10 -1.25 10 11.25 -10 11.25 -10 -1.25 #f4ead2 "
        "t 0 -16.25 13.75 -0.62 -13.75 -0.62 #c2482e "},
    [WS_RESOURCE_GRAIN] = {CENTRED, TOKEN
        "l 0 14 -10 -8 5 #f2d879 "
        "l 0 14 0 -14 5 #f2d879 "
        "l 0 14 10 -8 5 #f2d879 "},
    [WS_RESOURCE_GAME] = {CENTRED, TOKEN
        "o 0 6 8 #e8a070 "
        "o -10.5 -5 4.5 #e8a070 "
        "o 0 -10 4.5 #e8a070 "
        "o 10.5 -5 4.5 #e8a070 "},
    [WS_RESOURCE_FISH] = {CENTRED, TOKEN
        "t -16.8 0 -4.8 -8.8 8.8 0 -4.8 8.8 #9fe0f0 "
        "t 5.6 0 16 -8 16 8 #9fe0f0 "},
    [WS_RESOURCE_TIMBER] = {CENTRED, TOKEN
        "t 0 -17.6 12 8 -12 8 #8fd46a "
        "l 0 0 0 15 5 #8fd46a "},
    [WS_RESOURCE_STONE] = {CENTRED, TOKEN
        "t -7.2 -11.2 7.2 -9.6 14.4 2.4 9.6 10.4 -13.6 10.4 #dcd8cf "},
    [WS_RESOURCE_IRON] = {CENTRED, TOKEN
        "t -9.6 -7.2 9.6 -7.2 16 7.2 -16 7.2 #a9bcd6 "},
    [WS_RESOURCE_GOLD] = {CENTRED, TOKEN
        "o 0 0 12.5 #ffc420 "},
    [WS_RESOURCE_FUEL] = {CENTRED, TOKEN
        "t 0 -17.6 8.32 0 -8.32 0 #ff7a4a "
        "o 0 4.5 9.5 #ff7a4a "},
    [WS_RESOURCE_CRYSTAL] = {CENTRED, TOKEN
        "t 0 -17.6 11.2 0 0 17.6 -11.2 0 #d99bff "},
};
// clang-format on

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

static void stroke(tile_canvas *tile, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour)
{
    ws_draw_line(&tile->raster, pixel_of(tile, from), pixel_of(tile, to), width * tile->scale.x,
                 colour);
}

static void draw_icon(tile_canvas *tile, const icon *drawn, bool mirrored)
{
    for (const icon_copy *copy = drawn->copies; copy->size > 0; copy++)
        ws_draw_strokes(&tile->raster, drawn->strokes,
                        pixel_of(tile, (ws_vec2){mirrored ? -copy->x : copy->x, copy->y}),
                        copy->size * tile->scale.x / 100, 0);
}

static void fill_cell(tile_canvas *tile, double size, ws_rgb colour)
{
    ws_vec2 pixels[WS_BOARD_MAX_NEIGHBOURS];
    int32_t sides = ws_grid_sides(tile->grid);
    for (int32_t i = 0; i < sides; i++)
        pixels[i] = pixel_of(tile, ws_vec2_scale(ws_grid_corner(tile->grid, i), size));
    ws_draw_polygon(&tile->raster, pixels, sides, ws_rgb_opaque(colour));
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
    ws_rgb colour = ws_rgb_from_hex(hex);
    double pixel = 1 / tile->scale.x;
    fill_cell(tile, 1 + OVERLAP_PX * pixel, ws_rgb_scale(colour, style->rim_brightness));
    fill_cell(tile, 1 - ws_max(RIM_WIDTH, pixel), colour);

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
        draw_icon(tile, &relief_icons[relief / 2], relief % 2);
    } else if (index < WS_BOARD_TILE_RIVERS) {
        draw_icon(tile, &resource_icons[index - WS_BOARD_TILE_RESOURCES], false);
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
