/* The tileset: what is on it, and where. */
#ifndef WS_RENDER_INTERIOR_SPRITES_H
#define WS_RENDER_INTERIOR_SPRITES_H

#include <worldseed/interior.h>

/* Props come first, under their own numbers. All are drawn with their backs to the top. */
typedef enum ws_sprite {
    WS_SPRITE_PLATE = WS_PROP_KIND_COUNT, /* Floors. */
    WS_SPRITE_WALKWAY,
    WS_SPRITE_GUIDE,
    WS_SPRITE_GRATE,
    WS_SPRITE_TILES,
    WS_SPRITE_CARPET,
    WS_SPRITE_BOARDS,
    WS_SPRITE_TURF,
    WS_SPRITE_MOSAIC,
    WS_SPRITE_DARK_PLATE,
    WS_SPRITE_FREIGHT,
    WS_SPRITE_HAZARD, /* Laid over floors. */
    WS_SPRITE_SHADE,
    WS_SPRITE_CORNER_SHADE,
    WS_SPRITE_LAMP,
    WS_SPRITE_STAIN,
    WS_SPRITE_SCRAP,
    WS_SPRITE_CRACK,
    WS_SPRITE_WALL,
    WS_SPRITE_WALL_CORNER,
    WS_SPRITE_WALL_TEE,
    WS_SPRITE_WALL_CROSS,
    WS_SPRITE_WINDOW,
    WS_SPRITE_HULL,
    WS_SPRITE_HULL_SEAM,
    WS_SPRITE_HULL_VENT,
    WS_SPRITE_HULL_EDGE,
    WS_SPRITE_HULL_SLOPE,
    WS_SPRITE_HULL_BEVEL, /* Carries a slope's rim across the tile behind it. */
    WS_SPRITE_GIRDER,
    WS_SPRITE_SHARD,
    WS_SPRITE_THRUSTER,
    WS_SPRITE_SOLAR,
    WS_SPRITE_TUBE,
    /* The rest stay bright in a wreck. */
    WS_SPRITE_DOOR, /* Then one for each lock. */
    WS_SPRITE_KEY = WS_SPRITE_DOOR + 1 + WS_INTERIOR_MAX_LOCKS,
    WS_SPRITE_OBJECTIVE = WS_SPRITE_KEY + WS_INTERIOR_MAX_LOCKS,
    WS_SPRITE_ENTRANCE = WS_SPRITE_OBJECTIVE + WS_OBJECTIVE_COUNT,
    WS_SPRITE_VISITOR,
    /* The rest, like the props from WS_PROP_WARDROBE, are only in the ground tileset. */
    WS_SPRITE_FLAGSTONES,
    WS_SPRITE_MOSS,
    WS_SPRITE_EARTH,
    WS_SPRITE_CAVE_FLOOR,
    WS_SPRITE_PEBBLES,
    WS_SPRITE_ROCK_FILLET,
    WS_SPRITE_STAIRS,
    WS_SPRITE_LADDER,
    WS_SPRITE_DOORWAY,
    WS_SPRITE_HOUSE_WALL, /* Then the other four pieces, in the order of WS_SPRITE_WALL's. */
    WS_SPRITE_MASONRY = WS_SPRITE_HOUSE_WALL + WS_SPRITE_WINDOW - WS_SPRITE_WALL + 1,
    WS_SPRITE_MOSSY_MASONRY,
    WS_SPRITE_ROCK,
    WS_SPRITE_ROCK_CORNER,
    WS_SPRITE_COUNT
} ws_sprite;

enum {
    WS_ATLAS_COLUMNS = 24
};

#define WS_FLIP_X UINT32_C(0x80000000)
#define WS_FLIP_Y UINT32_C(0x40000000)
#define WS_FLIP_DIAGONAL UINT32_C(0x20000000)
#define WS_FLIPS (WS_FLIP_X | WS_FLIP_Y | WS_FLIP_DIAGONAL)

/*
 * There are two tilesets. That of space holds each of its sprites twice: as a station has it, and
 * below that as a wreck does. That of the ground, for caves, ruins and buildings, holds every
 * sprite once.
 */
typedef struct ws_sprite_atlas {
    ws_area places[WS_SPRITE_COUNT]; /* In tiles; empty for a sprite that it lacks. */
    int32_t rows;                    /* Of one copy. */
    int32_t copies;
} ws_sprite_atlas;

ws_sprite_atlas ws_sprite_atlas_pack(bool ground);

/* Props and walls block the way. Doors do not: the game opens and locks them. */
static inline bool ws_sprite_blocks(int32_t sprite)
{
    return sprite < WS_PROP_KIND_COUNT ||
           (sprite >= WS_SPRITE_WALL && sprite <= WS_SPRITE_WINDOW) ||
           sprite >= WS_SPRITE_HOUSE_WALL;
}

/* What a plan's model shares with its picture. */
static inline bool ws_plan_is_rock(const ws_interior *plan, int32_t x, int32_t y)
{
    return plan->map[y][x] == WS_MAP_WALL || plan->map[y][x] == WS_MAP_SPACE;
}
int32_t ws_floor_sprite(const ws_interior *plan, int32_t kind);
int32_t ws_ruin_floor_sprite(const ws_interior *plan, int32_t x, int32_t y);
uint32_t ws_sprite_colour(int32_t sprite); /* Of its first stroke, as 0xRRGGBB. */
uint32_t ws_interior_trim(uint64_t seed);
bool ws_hull_has_window(const ws_interior *plan, int32_t x, int32_t y);

/* What is behind the layers, as 0xRRGGBB. */
uint32_t ws_interior_background(const ws_interior *plan);

/* By lock, from 1. */
extern const uint32_t ws_lock_colours[WS_INTERIOR_MAX_LOCKS + 1];

/* For ws_draw_strokes, in sixteenths of a tile. A door's or key's trim is its lock's colour. */
const char *ws_sprite_strokes(int32_t sprite);

#endif
