/*
 * What one pixel of a surface is painted with: a material's colour, and a step on its ramp from
 * shadow to light. Actual colours come last, once shadows and outlines have moved the steps.
 */
#ifndef WS_RENDER_BUILDING_PAINT_H
#define WS_RENDER_BUILDING_PAINT_H

#include "core/maths.h"
#include "gen/building/facade.h"

/* 0xRRGGBB << 8, with the bits below; 0 is no paint. */
typedef uint32_t ws_iso_paint;

enum {
    WS_ISO_TONE = 0x0F,    /* The step on the ramp. */
    WS_ISO_LIGHT = 0x30,   /* By night, how much lamplight it has. */
    WS_ISO_SUNWARD = 0x10, /* By day, whether it faces the sun. */
    WS_ISO_FINE = 0x40,    /* It is given no outline. */
    WS_ISO_GLOW = 0x80,    /* It is emissive. */
    WS_TONE_COUNT = 11,
    WS_TONE_EVEN = 7, /* The material's own colour. */
    WS_SHADOW_TONES = 3
};

static inline ws_iso_paint ws_iso_paint_of(uint32_t colour, int32_t tone)
{
    return colour << 8 | (uint32_t)ws_clampi(tone, 0, WS_TONE_COUNT - 1);
}

/* How a storey of a facade is divided. */
typedef struct ws_bay_row {
    const ws_bay_design *design;
    int32_t count, start; /* Of its bays. */
    int32_t per_px;       /* 65536 over their width, rounded up. */
} ws_bay_row;

/* One face, measured in pixels of the art. */
typedef struct ws_face {
    const ws_model *model;
    ws_solid_material material;
    ws_face_side side;
    int32_t width, height;
    int32_t floor; /* The height of its lower edge above the building's floor. */
    int32_t tone;
    uint32_t salt;
    bool night;
    ws_bay_row bays[2]; /* Of a facade's ground floor, and of the others. */
} ws_face;

/* The paint at u along the face and v up it. */
typedef ws_iso_paint ws_face_painter(const ws_face *face, int32_t u, int32_t v);

/* Makes a face ready to paint, and returns the painter of its finish. */
ws_face_painter *ws_face_prepare(ws_face *face);

/* Whether its walls are of dressed stone, whatever its style. The 3D model asks these too. */
static inline bool ws_is_ashlar(const ws_building *b)
{
    return b->zone == WS_ZONE_CIVIC && b->style != WS_STYLE_LOG && b->style < WS_STYLE_STUCCO &&
           b->style != WS_STYLE_BAMBOO;
}

static inline bool ws_has_wooden_door(const ws_building *b)
{
    return b->style <= WS_STYLE_LOG || b->zone >= WS_ZONE_CIVIC;
}

#endif
