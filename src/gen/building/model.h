/*
 * A building's shape, as a stack of convex solids. The sprite, the 3D model and the floor plans are
 * all made from it. Plan coordinates are metres along the street and back from it. Heights are
 * pixels of the sprite, ten to a storey, so that every ledge falls on a whole pixel.
 *
 * model.c stacks walls and roofs from parts.c, landmarks.c does the same for temples, halls, keeps
 * and windmills, and clutter.c adds chimneys, awnings and the like.
 */
#ifndef WS_GEN_BUILDING_MODEL_H
#define WS_GEN_BUILDING_MODEL_H

#include <worldseed/seed.h>

#include "gen/building/plan.h"

enum {
    WS_STOREY_PX = 10,
    WS_PODIUM_PX = 2,
    WS_MODEL_SOLIDS = 128
};

#define WS_PX_PER_M (WS_STOREY_PX / WS_STOREY_M)

/* How a surface is painted. */
typedef enum ws_finish {
    WS_FINISH_PLAIN,
    WS_FINISH_FACADE,  /* The building's own windows and doors. */
    WS_FINISH_WALLING, /* Its wall, without them. */
    WS_FINISH_GABLE,
    WS_FINISH_MASONRY,
    WS_FINISH_BATTLEMENT,
    WS_FINISH_BELFRY,
    WS_FINISH_CLOCK,
    WS_FINISH_COLUMNS,
    WS_FINISH_GLAZING,
    WS_FINISH_LOUVRES,
    WS_FINISH_BANDS,
    WS_FINISH_STRIPES,
    WS_FINISH_LATTICE,
    WS_FINISH_SIGN,
    WS_FINISH_GLOW,
    WS_FINISH_ROOFING, /* Tiles, thatch or sheet, as the style has it. */
    WS_FINISH_DORMERS,
    WS_FINISH_TERRACE, /* A flat roof with a parapet. */
    WS_FINISH_HELIPAD,
    WS_FINISH_PANELS,
    WS_FINISH_SPECKLE,
    WS_FINISH_PAVING
} ws_finish;

typedef struct ws_solid_material {
    uint32_t colour; /* 0xRRGGBB */
    ws_finish finish;
} ws_solid_material;

typedef struct ws_rect {
    float left, front, right, back;
} ws_rect;

/* A box, wedge, pyramid, drum or cone: the hull of a base and a top. */
typedef struct ws_solid {
    ws_rect base, top;
    float low, high;
    ws_solid_material wall; /* Its upright faces. */
    ws_solid_material roof; /* The others. */
    bool round;             /* The rectangles bound ellipses. */
    bool leaning;           /* Its sloping faces are walls. */
    bool fine;              /* Too thin for an outline. */
    bool clutter;           /* Not part of the building's bulk. */
    bool hollow;            /* It has rooms inside. */
} ws_solid;

typedef struct ws_model {
    const ws_building *building; /* NULL for scenery, which cannot use its finishes. */
    uint32_t trim, accent, glass;
    int32_t design; /* Of its facades: an index into ws_bay_designs. */
    bool detailed;  /* Keep clutter. */
    float footing;  /* How far its walls reach below its floor. */
    ws_rng rng;
    int32_t count;
    ws_solid solids[WS_MODEL_SOLIDS];
} ws_model;

void ws_model_build(ws_model *model, const ws_building *building, bool detailed, float footing);

/* Up close, a round building's door needs a flat wall. This gives it a porch that suits. */
void ws_model_add_porch(ws_model *model);

enum {
    WS_SOLID_MOST_SIDES = 24
};

/* The corners of a solid's base and top, in the same order. Returns their count. */
int32_t ws_solid_corners(const ws_solid *solid, int32_t most_sides, ws_vec2 *base, ws_vec2 *top);

static inline ws_rect ws_rect_inset(ws_rect r, float across, float deep)
{
    return (ws_rect){r.left + across, r.front + deep, r.right - across, r.back - deep};
}

static inline ws_rect ws_rect_about(float x, float y, float half_width, float half_depth)
{
    return (ws_rect){x - half_width, y - half_depth, x + half_width, y + half_depth};
}

static inline ws_solid ws_solid_box(ws_rect base, float low, float high, ws_solid_material wall,
                                    ws_solid_material roof)
{
    return (ws_solid){base, base, low, high, wall, roof};
}

/* A wedge or a pyramid, perhaps cut short, all of one material. */
static inline ws_solid ws_solid_taper(ws_rect base, ws_rect top, float low, float high,
                                      ws_solid_material skin)
{
    return (ws_solid){base, top, low, high, skin, skin};
}

/* The drum or cone that fits a solid. */
static inline ws_solid ws_solid_rounded(ws_solid solid)
{
    solid.round = true;
    return solid;
}

static inline ws_solid_material ws_plain(uint32_t colour)
{
    return (ws_solid_material){colour, WS_FINISH_PLAIN};
}

#endif
