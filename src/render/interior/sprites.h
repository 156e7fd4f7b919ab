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
    WS_SPRITE_COUNT
} ws_sprite;

enum {
    WS_SHEET_COLUMNS = 24
};

#define WS_FLIP_X UINT32_C(0x80000000)
#define WS_FLIP_Y UINT32_C(0x40000000)
#define WS_FLIP_DIAGONAL UINT32_C(0x20000000)
#define WS_FLIPS (WS_FLIP_X | WS_FLIP_Y | WS_FLIP_DIAGONAL)

/* The sheet holds every sprite twice: as a station has it, and below that as a wreck does. */
typedef struct ws_sprite_atlas {
    ws_area places[WS_SPRITE_COUNT]; /* In tiles. */
    int32_t rows;                    /* Of one half. */
} ws_sprite_atlas;

ws_sprite_atlas ws_sprite_atlas_pack(void);

/* By lock, from 1. */
extern const uint32_t ws_lock_colours[WS_INTERIOR_MAX_LOCKS + 1];

/*
 * A sprite's drawing, in sixteenths of a tile. Each stroke is a letter, numbers and a colour:
 *
 *     r x y width height    o x y radius    c x y radius width    l x y x y width    t x y x y x y
 *
 * are a rectangle, disc, ring, line and triangle. A colour is #rrggbb or #rrggbbaa; or * for the
 * trim or the lock's colour, with an optional aa.
 */
const char *ws_sprite_strokes(int32_t sprite);

#endif
