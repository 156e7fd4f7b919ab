/* The top-down tiles of a city's Tiled map. */
#include "render/city/tileset.h"

#include <worldseed/city.h>

#include "render/building/iso.h"
#include "render/city/theme.h"

enum {
    LAST = WS_CITY_CELL_PX - 1
};

const uint32_t ws_tileset_roofs[WS_ROOF_KINDS] = {0xBC5C40, 0x66708A, 0xC9A25A, 0xA8A8AC, 0x5FA896};

static ws_iso_paint tint(uint32_t colour, int32_t steps)
{
    return ws_iso_paint_of(colour, WS_TONE_EVEN + steps);
}

static ws_iso_paint ground(int32_t column, int32_t x, int32_t y)
{
    uint32_t roll = ws_pixel_hash(x / 2, y, (uint32_t)column) % 24;
    if (column < WS_GROUND_YARD)
        return tint(ws_ground_colour((ws_climate)column), (roll == 0) - (roll == 1));
    if (column == WS_GROUND_YARD)
        return tint(0xC0B48C, -(roll == 0));
    if (column == WS_GROUND_PAVING)
        return tint(0xD0C8B4, -(x % 8 == 0 || y % 8 == 0));
    int32_t crop = column - WS_GROUND_CROPS;
    return crop < WS_CITY_CROPS ? tint(ws_crop_colours[crop], -((crop % 2 ? x : y) % 4 == 0)) : 0;
}

static ws_iso_paint tree(int32_t column, int32_t x, int32_t y)
{
    static const uint32_t leaves[] = {0x5C9848, 0x40985C, 0x80A050, 0x3C7858};
    int32_t climate = column / WS_TREE_KINDS, across = 2 * x - LAST, down = 2 * y - LAST;
    uint32_t roll = ws_pixel_hash(x / 2, y / 2, (uint32_t)column);
    int32_t room = 240 - 30 * (column % WS_TREE_KINDS) - across * across - down * down -
                   14 * (int32_t)(roll & 3);
    if (climate >= WS_COUNT(leaves) || room < 0)
        return 0;
    return tint(leaves[climate], room < 45 ? -4 : (int32_t)(roll >> 4 & 1) - (across + down) / 7);
}

/* How far a pixel is inside the shape, whose open corners are rounded; negative outside it. */
static int32_t depth_of(int32_t joins, int32_t x, int32_t y, int32_t radius, bool *shaded)
{
    const int32_t far = 2 * WS_CITY_CELL_PX;
    int32_t left = joins & WS_JOINS_WEST ? far : x, right = joins & WS_JOINS_EAST ? far : LAST - x;
    int32_t top = joins & WS_JOINS_NORTH ? far : y,
            bottom = joins & WS_JOINS_SOUTH ? far : LAST - y;
    int32_t across = ws_mini(left, right), down = ws_mini(top, bottom);
    *shaded = ws_mini(right, bottom) < ws_mini(left, top);
    return ws_mini(ws_mini(across, down), (across + down - radius) * 3 / 4);
}

static ws_iso_paint joined(int32_t row, int32_t joins, int32_t x, int32_t y)
{
    bool shaded;
    int32_t depth = depth_of(joins, x, y, row <= WS_ROW_ASPHALT ? 6 : 0, &shaded);
    uint32_t roll = ws_pixel_hash(x / 3, y, (uint32_t)row) % 20;
    if (depth < 0)
        return 0;
    switch (row) {
    case WS_ROW_WATER:
        return depth < 2 ? tint(0xDCCC98, -depth) : tint(0x5098C4, depth == 2 || roll == 0 ? 2 : 0);
    case WS_ROW_LANE:
        return tint(0xE0CC9C, depth == 0 ? -2 : -(roll == 0));
    case WS_ROW_ASPHALT:
        return depth < 2 ? tint(0xC4C2BC, -depth) : tint(0x6C707C, -(roll == 0));
    case WS_ROW_PIER:
        return tint(0xB08858, depth == 0 ? -4 : -(x % 4 == 0));
    case WS_ROW_WALL:
        return tint(0xB4AEA2, depth == 0 ? -5 : depth < 4 ? ((x / 2 + y / 2) % 2 ? 2 : -2) : 0);
    default:
        break;
    }
    bool flat = row - WS_ROW_ROOFS == 3;
    int32_t slope = depth < (flat ? 3 : 6) ? (shaded ? -2 : 1) : 0;
    return tint(ws_tileset_roofs[row - WS_ROW_ROOFS],
                depth == 0 ? -5 : slope - (!flat && y % 4 == 3));
}

ws_status ws_city_draw_tileset(ws_arena *arena, ws_raster *out)
{
    ws_status status = ws_raster_make(arena, WS_CITY_TILESET_COLUMNS * WS_CITY_CELL_PX,
                                      WS_CITY_TILESET_ROWS * WS_CITY_CELL_PX, WS_PIXEL_RGBA8, out);
    if (status != WS_OK)
        return status;
    ws_ramps ramps;
    ws_ramps_make(false, &ramps);
    ws_rgba *pixel = out->pixels;
    for (int32_t down = 0; down < out->height; down++)
        for (int32_t across = 0; across < out->width; across++, pixel++) {
            int32_t row = down / WS_CITY_CELL_PX, column = across / WS_CITY_CELL_PX,
                    x = across % WS_CITY_CELL_PX, y = down % WS_CITY_CELL_PX;
            ws_iso_paint paint = row == WS_ROW_GROUND  ? ground(column, x, y)
                                 : row == WS_ROW_TREES ? tree(column, x, y)
                                                       : joined(row, column, x, y);
            if (paint)
                *pixel = ws_ramps_colour(&ramps, paint);
        }
    out->texture = WS_TEXTURE_FLAT;
    return WS_OK;
}
