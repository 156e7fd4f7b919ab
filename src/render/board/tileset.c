/* Draws each tile of a board from a few shapes, so that it is sharp at any size. */
#include <worldseed/seed.h>

#include "core/geometry/plane.h"
#include "gen/board/grid.h"
#include "render/board/tiles.h"
#include "render/draw.h"

/* One tile. Shapes are given in cells from its centre. */
typedef struct tile_canvas {
    ws_raster raster;
    int32_t grid;
    ws_vec2 scale;
} tile_canvas;

static const ws_rgba SHADE = {20, 16, 10, 70}, LIGHT = {255, 250, 230, 70}, INK = {26, 24, 28, 235};

static ws_vec2 pixel_of(const tile_canvas *tile, ws_vec2 place)
{
    return (ws_vec2){tile->raster.width / 2.0 + place.x * tile->scale.x,
                     tile->raster.height / 2.0 + place.y * tile->scale.y};
}

/* A convex shape of up to eight corners, clockwise on the screen, moved and scaled. */
static void shape(tile_canvas *tile, ws_vec2 at, double size, const ws_vec2 *corners, int32_t count,
                  ws_rgba colour)
{
    ws_vec2 pixels[8];
    for (int32_t i = 0; i < count; i++)
        pixels[i] = pixel_of(tile, ws_vec2_offset(at, corners[i], size));
    ws_draw_polygon(&tile->raster, pixels, count, colour);
}

#define SHAPE(tile, at, size, colour, ...)                                                         \
    shape(tile, at, size, (const ws_vec2[]){__VA_ARGS__},                                          \
          WS_COUNT(((const ws_vec2[]){__VA_ARGS__})), colour)

static void stroke(tile_canvas *tile, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour)
{
    ws_draw_line(&tile->raster, pixel_of(tile, from), pixel_of(tile, to), width * tile->scale.x,
                 colour);
}

static void dot(tile_canvas *tile, double x, double y, double radius, ws_rgba colour)
{
    ws_draw_disc(&tile->raster, pixel_of(tile, (ws_vec2){x, y}), radius * tile->scale.x, colour);
}

/* The cell a little large and dark, so that no seam shows, and then its face within that. */
static void draw_ground(tile_canvas *tile, uint32_t hex, bool water, uint64_t seed)
{
    ws_vec2 corners[WS_BOARD_MAX_NEIGHBOURS];
    int32_t sides = ws_grid_sides(tile->grid);
    for (int32_t side = 0; side < sides; side++)
        corners[side] = ws_grid_corner(tile->grid, side);
    ws_rgb colour = ws_rgb_from_hex(hex);
    double pixel = 1 / tile->scale.x;
    shape(tile, (ws_vec2){0}, 1 + 1.5 * pixel, corners, sides,
          ws_rgb_opaque(ws_rgb_scale(colour, water ? 0.9F : 0.82F)));
    shape(tile, (ws_vec2){0}, 1 - ws_max(0.035, pixel), corners, sides, ws_rgb_opaque(colour));

    /* Ripples on water, and tufts or stones on land. */
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0; i < (water ? 2 : 5); i++) {
        double angle = (i + ws_rng_unit(&rng) * 0.6) * WS_TAU / (water ? 2 : 5);
        ws_vec2 at = ws_vec2_scale(ws_vec2_heading(angle + 0.9), ws_rng_range(&rng, 0.14, 0.33));
        ws_vec2 half = {water ? 0.09 : 0.025, 0};
        stroke(tile, ws_vec2_sub(at, half), ws_vec2_add(at, half), 0.03,
               ws_rgba_faded(water ? LIGHT : SHADE, 0.45));
    }
}

static void draw_woods(tile_canvas *tile, int32_t kind, bool mirrored)
{
    static const uint32_t leaves[][2] = {
        {0x24523f, 0x3a6e55}, {0x2f6b33, 0x4f9a45}, {0x0f4f2c, 0x2f8a43}};
    static const ws_vec2 trees[] = {{0.06, -0.2}, {-0.21, -0.04}, {0.24, 0.07}, {-0.05, 0.24}};
    ws_rgba dark = ws_rgba_hex(leaves[kind][0]), light = ws_rgba_hex(leaves[kind][1]);
    for (int32_t i = 0; i < WS_COUNT(trees); i++) {
        ws_vec2 at = {mirrored ? -trees[i].x : trees[i].x, trees[i].y};
        dot(tile, at.x + 0.04, at.y + 0.08, 0.1, ws_rgba_faded(SHADE, 0.7));
        if (kind == 0) {
            SHAPE(tile, at, 0.16, dark, {0, -1.2}, {0.75, 0.8}, {-0.75, 0.8});
            SHAPE(tile, at, 0.16, light, {0, -1.2}, {-0.05, 0.8}, {-0.75, 0.8});
        } else {
            dot(tile, at.x, at.y, 0.13, dark);
            dot(tile, at.x - 0.03, at.y - 0.035, 0.08, light);
        }
    }
}

/* Hills are only light and shade, so that they keep their ground's colour. */
static void draw_hills(tile_canvas *tile, bool mirrored)
{
    static const ws_vec2 hills[] = {{0.12, -0.02}, {-0.1, 0.26}};
    for (int32_t i = 0; i < WS_COUNT(hills); i++) {
        ws_vec2 at = {mirrored ? -hills[i].x : hills[i].x, hills[i].y};
        SHAPE(tile, at, 0.27, LIGHT, {-1, 0}, {-0.65, -0.55}, {-0.25, -0.85}, {0.05, -0.9},
              {0.15, 0});
        SHAPE(tile, at, 0.27, ws_rgba_faded(INK, 0.4), {0.05, -0.9}, {0.35, -0.8}, {0.7, -0.5},
              {1, 0}, {0.15, 0});
    }
}

static void draw_mountains(tile_canvas *tile, bool snowy, bool mirrored)
{
    static const struct {
        ws_vec2 foot;
        double size;
    } peaks[] = {{{0.2, 0.12}, 0.26}, {{-0.08, 0.3}, 0.36}};
    for (int32_t i = 0; i < WS_COUNT(peaks); i++) {
        ws_vec2 at = {mirrored ? -peaks[i].foot.x : peaks[i].foot.x, peaks[i].foot.y};
        SHAPE(tile, at, peaks[i].size, ws_rgba_hex(0x57504e), {0, -1.7}, {1, 0}, {-1, 0});
        SHAPE(tile, at, peaks[i].size, ws_rgba_hex(0xb3a898), {0, -1.7}, {0.2, 0}, {-1, 0});
        if (!snowy)
            continue;
        SHAPE(tile, at, peaks[i].size, ws_rgba_hex(0xb8c6d6), {0, -1.7}, {0.42, -1}, {0.1, -0.85});
        SHAPE(tile, at, peaks[i].size, ws_rgba_hex(0xffffff), {0, -1.7}, {0.1, -0.85}, {-0.42, -1});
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

static void draw_town(tile_canvas *tile)
{
    static const ws_vec2 houses[] = {{0.02, -0.08}, {-0.18, 0.12}, {0.16, 0.17}};
    for (int32_t i = 0; i < WS_COUNT(houses); i++) {
        SHAPE(tile, houses[i], 0.165, INK, {0, -1.3}, {1.05, -0.1}, {0.85, 0.9}, {-0.85, 0.9},
              {-1.05, -0.1});
        SHAPE(tile, houses[i], 0.125, ws_rgba_hex(0xf4ead2), {0.8, -0.1}, {0.8, 0.9}, {-0.8, 0.9},
              {-0.8, -0.1});
        SHAPE(tile, houses[i], 0.125, ws_rgba_hex(0xc2482e), {0, -1.3}, {1.1, -0.05},
              {-1.1, -0.05});
    }
}

/* A token with a sign of its own shape as well as its own colour. */
static void draw_resource(tile_canvas *tile, int32_t resource)
{
    static const uint32_t colours[WS_RESOURCE_COUNT] = {
        [WS_RESOURCE_GRAIN] = 0xf2d879,  [WS_RESOURCE_GAME] = 0xe8a070,
        [WS_RESOURCE_FISH] = 0x9fe0f0,   [WS_RESOURCE_TIMBER] = 0x8fd46a,
        [WS_RESOURCE_STONE] = 0xdcd8cf,  [WS_RESOURCE_IRON] = 0xa9bcd6,
        [WS_RESOURCE_GOLD] = 0xffc420,   [WS_RESOURCE_FUEL] = 0xff7a4a,
        [WS_RESOURCE_CRYSTAL] = 0xd99bff};
    const double size = 0.16;
    const ws_vec2 at = {0, 0};
    ws_rgba colour = ws_rgba_hex(colours[resource]);
    dot(tile, 0, 0, 0.235, ws_rgba_faded(INK, 0.85));
    switch (resource) {
    case WS_RESOURCE_GRAIN:
        for (int32_t stalk = -1; stalk <= 1; stalk++)
            stroke(tile, (ws_vec2){0, 0.14}, (ws_vec2){0.1 * stalk, stalk ? -0.08 : -0.14}, 0.05,
                   colour);
        break;
    case WS_RESOURCE_GAME:
        dot(tile, 0, 0.06, 0.08, colour);
        for (int32_t toe = -1; toe <= 1; toe++)
            dot(tile, 0.105 * toe, toe ? -0.05 : -0.1, 0.045, colour);
        break;
    case WS_RESOURCE_FISH:
        SHAPE(tile, at, size, colour, {-1.05, 0}, {-0.3, -0.55}, {0.55, 0}, {-0.3, 0.55});
        SHAPE(tile, at, size, colour, {0.35, 0}, {1, -0.5}, {1, 0.5});
        break;
    case WS_RESOURCE_TIMBER:
        SHAPE(tile, at, size, colour, {0, -1.1}, {0.75, 0.5}, {-0.75, 0.5});
        stroke(tile, at, (ws_vec2){0, 0.15}, 0.05, colour);
        break;
    case WS_RESOURCE_STONE:
        SHAPE(tile, at, size, colour, {-0.45, -0.7}, {0.45, -0.6}, {0.9, 0.15}, {0.6, 0.65},
              {-0.85, 0.65});
        break;
    case WS_RESOURCE_IRON:
        SHAPE(tile, at, size, colour, {-0.6, -0.45}, {0.6, -0.45}, {1, 0.45}, {-1, 0.45});
        break;
    case WS_RESOURCE_GOLD:
        dot(tile, 0, 0, 0.125, colour);
        break;
    case WS_RESOURCE_FUEL:
        SHAPE(tile, at, size, colour, {0, -1.1}, {0.52, 0}, {-0.52, 0});
        dot(tile, 0, 0.045, 0.095, colour);
        break;
    default:
        SHAPE(tile, at, size, colour, {0, -1.1}, {0.7, 0}, {0, 1.1}, {-0.7, 0});
    }
}

static void draw_tile(tile_canvas *tile, int32_t index)
{
    static const uint32_t shallows[] = {0x3f7cb4, 0x93bf3c, 0xfa8c24};
    static const uint32_t rivers[][2] = {
        {0x3570a8, 0x6db4e6}, {0x5f8a24, 0xb9e052}, {0xc2400e, 0xffb03a}};
    bool mirrored = (index - WS_BOARD_TILE_WOODS) & 1;
    if (index < WS_BOARD_TILE_WOODS) {
        uint32_t colour = index < WS_BOARD_TILE_SHALLOWS ? ws_biome_colour((ws_biome)index)
                                                         : shallows[index - WS_BOARD_TILE_SHALLOWS];
        draw_ground(tile, colour, ws_board_tile_is_water(index), (uint64_t)index);
    } else if (index < WS_BOARD_TILE_HILLS) {
        draw_woods(tile, (index - WS_BOARD_TILE_WOODS) / 2, mirrored);
    } else if (index < WS_BOARD_TILE_HILLS + 2) {
        draw_hills(tile, mirrored);
    } else if (index < WS_BOARD_TILE_RESOURCES) {
        draw_mountains(tile, index >= WS_BOARD_TILE_HILLS + 4, mirrored);
    } else if (index == WS_BOARD_TILE_RESOURCES) {
        draw_town(tile);
    } else if (index < WS_BOARD_TILE_RIVERS) {
        draw_resource(tile, index - WS_BOARD_TILE_RESOURCES);
    } else {
        int32_t river = index - WS_BOARD_TILE_RIVERS;
        draw_river(tile, (uint32_t)river, 0.19,
                   ws_rgba_hex(rivers[river / WS_BOARD_RIVER_MASKS][0]));
        draw_river(tile, (uint32_t)river, 0.11,
                   ws_rgba_hex(rivers[river / WS_BOARD_RIVER_MASKS][1]));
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
