/* The overworld's tiles: a textured blob for each mask of corners, and a small picture of each
 * prop. */
#include "gen/scenery/scenery.h"
#include "render/draw.h"
#include "render/patch/overworld.h"

enum {
    TILE = WS_OVERWORLD_TILE_PX
};

typedef enum pattern {
    SPECKLED,
    TUFTED,
    RIPPLED,
    CRACKED,
    COURSED,
    FURROWED
} pattern;

typedef struct material {
    uint32_t base, fleck, rim;
    pattern texture;
    float raggedness; /* Of its edge. */
    float face;       /* How much of its southern edge is a wall in shadow. */
} material;

static const material materials[WS_OVERWORLD_SCENERY] = {
    [WS_OVERWORLD_SOIL] = {0xa98a62, 0x947550, 0x947550, SPECKLED, 0.1F},
    [WS_OVERWORLD_REGOLITH] = {0x9b968f, 0x827e79, 0x9b968f, SPECKLED, 0.1F},
    [WS_OVERWORLD_BASALT] = {0x4a4042, 0x362e31, 0x4a4042, CRACKED, 0.1F},
    [WS_OVERWORLD_SAND] = {0xe5cf9a, 0xd4bb84, 0xd4bb84, RIPPLED, 0.1F},
    [WS_OVERWORLD_DRY_GRASS] = {0xb2ad62, 0x97964e, 0xa09c55, TUFTED, 0.14F},
    [WS_OVERWORLD_GRASS] = {0x7bab52, 0x649645, 0x6b9c49, TUFTED, 0.14F},
    [WS_OVERWORLD_CROP] = {0x7c9c48, 0x587c38, 0x8a7a4c, FURROWED, 0.02F},
    [WS_OVERWORLD_GRAIN] = {0xdcc068, 0xc0a04c, 0xa88c4c, FURROWED, 0.02F},
    [WS_OVERWORLD_PLOUGHED] = {0x92704c, 0x74563a, 0x806242, FURROWED, 0.02F},
    [WS_OVERWORLD_WOODS] = {0x528a48, 0x41743e, 0x5f9649, TUFTED, 0.16F},
    [WS_OVERWORLD_MOULD] = {0x6f5580, 0x8a68a0, 0x5c456d, TUFTED, 0.16F},
    [WS_OVERWORLD_SNOW] = {0xeef3f8, 0xd9e4f0, 0xc6d6e8, RIPPLED, 0.1F},
    [WS_OVERWORLD_SCREE] = {0x978f86, 0x7a736d, 0x8a8279, SPECKLED, 0.18F},
    [WS_OVERWORLD_ICE] = {0xbfdcee, 0xe6f2fa, 0xf2f8fc, CRACKED, 0.06F},
    [WS_OVERWORLD_ROAD] = {0xc2b49c, 0xb0a28b, 0x93866f, SPECKLED, 0.02F},
    [WS_OVERWORLD_CLIFF] = {0x7d746d, 0x5c5552, 0x413c3c, CRACKED, 0.1F, 0.3F},
    [WS_OVERWORLD_WALL] = {0xbcb4a4, 0x9c9484, 0x58524a, CRACKED, 0, 0.4F},
    [WS_OVERWORLD_ROOF] = {0xb65a42, 0x994836, 0x5a3029, COURSED, 0, 0.3F},
    [WS_OVERWORLD_WATER] = {0x3f86bd, 0x62a5d2, 0xcdeaf2, RIPPLED, 0.06F},
    [WS_OVERWORLD_ACID] = {0x7fb42c, 0xb0d84a, 0xe2f09a, RIPPLED, 0.06F},
    [WS_OVERWORLD_LAVA] = {0xe85a14, 0xffc44a, 0x5a1c10, CRACKED, 0.08F},
};

static double chance_at(int32_t row, int32_t x, int32_t y)
{
    return ws_seed_unit(ws_seed_nth(ws_seed_nth((uint64_t)row, x & (TILE - 1)), y & (TILE - 1)));
}

static bool is_fleck(pattern texture, int32_t seed, int32_t x, int32_t y)
{
    switch (texture) {
    case TUFTED:
        return chance_at(seed, x, y) < 0.035 || chance_at(seed, x, y + 1) < 0.035;
    case RIPPLED:
        return chance_at(seed, x, y) < 0.015 || chance_at(seed, x + 1, y) < 0.015 ||
               chance_at(seed, x + 2, y) < 0.015;
    case CRACKED:
        return (y + x / 5 * 2) % 8 == 0
                   ? chance_at(seed, x / 2, y) < 0.75
                   : (x + y / 8 * 4) % 8 == 0 && chance_at(seed, x, y / 3) < 0.55;
    case FURROWED:
        return y % 4 < 2 && chance_at(seed, x, y) < (y % 4 ? 0.45 : 0.9);
    case COURSED:
        return y % 4 == 0;
    default:
        return chance_at(seed, x, y) < 0.09;
    }
}

/* Above 0 inside the material. Its waves repeat with the tile, so edges meet their neighbours'. */
static double depth_at(const material *m, int32_t mask, int32_t x, double y)
{
    double u = (x + 0.5) / TILE, v = ws_min((y + 0.5) / TILE, 1);
    double blend =
        ws_lerp(ws_lerp(mask & 1, mask >> 1 & 1, u), ws_lerp(mask >> 2 & 1, mask >> 3, u), v);
    double wave = ws_sin(WS_TAU * (2 * u + v)) * 0.35 + ws_sin(WS_TAU * (u - 2 * v) + 1) * 0.35;
    return blend - 0.45 + m->raggedness * wave;
}

static ws_rgba material_pixel(int32_t row, int32_t column, int32_t x, int32_t y)
{
    const double rim = 0.09;
    const material *m = &materials[row];
    int32_t mask = column == 0 ? 15 : column;
    double depth = depth_at(m, mask, x, y);
    if (depth < 0)
        return (ws_rgba){0};
    if (depth < rim)
        return ws_rgba_hex(m->rim);
    ws_rgb colour =
        ws_rgb_from_hex(is_fleck(m->texture, 2 * row + (column == 0), x, y) ? m->fleck : m->base);
    bool wall = m->face > 0 && depth_at(m, mask, x, y + m->face * TILE) < rim;
    return ws_rgb_opaque(ws_rgb_scale(colour, wall ? 0.68F : 1));
}

static ws_status draw_prop(ws_arena *arena, int32_t kind, ws_raster *tileset)
{
    ws_scenery prop = ws_scenery_of(1, (ws_scenery_kind)kind, WS_CLIMATE_TEMPERATE);
    ws_sprite_params view;
    ws_params_default(&ws_sprite_schema, &view);
    view.pixels = prop.group == WS_SCENERY_TREE ? WS_OVERWORLD_TREE_TILES * TILE : TILE;
    ws_raster picture;
    int32_t tile = ws_overworld_tile_of(kind);
    ws_status status = ws_scenery_draw(arena, &prop, &view, &picture);
    if (status == WS_OK)
        ws_draw_image(tileset, tile % WS_OVERWORLD_COLUMNS * TILE,
                      tile / WS_OVERWORLD_COLUMNS * TILE, &picture);
    return status;
}

ws_status ws_overworld_tileset(ws_arena *arena, ws_raster *out)
{
    ws_status status = ws_raster_make(arena, WS_OVERWORLD_COLUMNS * TILE, WS_OVERWORLD_ROWS * TILE,
                                      WS_PIXEL_RGBA8, out);
    if (status != WS_OK)
        return status;
    out->texture = WS_TEXTURE_FLAT;
    ws_rgba *pixel = out->pixels;
    for (int32_t y = 0; y < WS_OVERWORLD_SCENERY * TILE; y++)
        for (int32_t x = 0; x < out->width; x++)
            *pixel++ = material_pixel(y / TILE, x / TILE, x % TILE, y % TILE);
    for (int32_t kind = 0; kind < WS_SCENERY_KIND_COUNT && status == WS_OK; kind++)
        status = draw_prop(arena, kind, out);
    return status;
}
