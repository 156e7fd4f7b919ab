/*
 * The isometric pixel-art renderer, which draws both single buildings and whole towns.
 *
 * It shades in a second pass, as a deferred renderer does. Faces are first scan converted (iso.c
 * and faces.simd.c) into a buffer that holds, for each pixel, a height and a paint: a material's
 * colour and a step on its ramp (paint.h). paint.c chooses that paint from the place
 * on the face. light.simd.c then lowers the steps for shadows and outlines, and only at the end
 * turns paints into colours. Moving along a ramp, where blending would make new colours, is what
 * keeps the look of pixel art.
 *
 * A metre east is 2 px right and 1 down, and a metre south is 2 px left and 1 down, which gives 2:1
 * lines. The sun is to the left.
 */
#ifndef WS_RENDER_BUILDING_ISO_H
#define WS_RENDER_BUILDING_ISO_H

#include "core/geometry/plane.h"
#include "core/kernel.h"
#include "render/building/paint.h"

/* Heights are kept in eighths of a pixel of the art. */
enum {
    WS_HEIGHT_STEPS = 8,
    WS_NO_HEIGHT = INT16_MIN
};

/* How far to the right a shadow falls, for each pixel of height. */
#define WS_SHADOW_REACH 0.6

typedef struct ws_iso_buffer {
    int32_t width, height;
    ws_vec2 origin; /* Where the point (0, 0, 0) is drawn. */
    double zoom;    /* Pixels to a pixel of the art. */
    bool night;
    ws_iso_paint *paints;
    int16_t *heights; /* Along one line of sight, what is higher is nearer. */
    /* The height below which each of the sun's rays is blocked, by where it would meet height 0. */
    int16_t *shadows;
    int32_t shadow_margin, shadow_width, shadow_height;
} ws_iso_buffer;

/* Where a model stands: its origin, its x axis of unit length, and its floor in pixels. */
typedef struct ws_iso_placement {
    ws_vec2 corner, along;
    double floor;
} ws_iso_placement;

/* A point of a model's plan, as a place on the ground. */
static inline ws_vec2 ws_iso_place(const ws_iso_placement *placement, ws_vec2 point)
{
    return ws_vec2_offset(ws_vec2_offset(placement->corner, placement->along, point.x),
                          ws_vec2_perp(placement->along), point.y);
}

/* tallest is the most, in pixels of the art, that anything visible stands above or below 0. */
bool ws_iso_buffer_make(ws_arena *arena, int32_t width, int32_t height, ws_vec2 origin, double zoom,
                        double tallest, bool night, ws_iso_buffer *out);

static inline ws_vec2 ws_iso_point(const ws_iso_buffer *iso, ws_vec2 place, double height)
{
    return (ws_vec2){iso->origin.x + 2 * (place.x - place.y) * iso->zoom,
                     iso->origin.y + (place.x + place.y - height) * iso->zoom};
}

/* The direction, after some quarter turns of the view. */
static inline ws_vec2 ws_iso_turned(ws_vec2 way, int32_t rotation)
{
    ws_vec2 turned = rotation % 2 ? (ws_vec2){way.y, -way.x} : way;
    return rotation >= 2 ? ws_vec2_scale(turned, -1) : turned;
}

static inline int16_t ws_iso_height(double height)
{
    return (int16_t)ws_clamp(height * WS_HEIGHT_STEPS, INT16_MIN + 1, INT16_MAX);
}

/* Paints one pixel, unless it is off the buffer or something nearer is there. */
static inline void ws_iso_plot(ws_iso_buffer *iso, int32_t x, int32_t y, double height,
                               ws_iso_paint paint)
{
    if (x < 0 || y < 0 || x >= iso->width || y >= iso->height)
        return;
    int32_t i = y * iso->width + x;
    if (ws_iso_height(height) >= iso->heights[i]) {
        iso->heights[i] = ws_iso_height(height);
        iso->paints[i] = paint;
    }
}

enum {
    WS_FACE_HEIGHT,
    WS_FACE_U,
    WS_FACE_V,
    WS_FACE_VALUES
};

/* A corner of a face: where it is drawn, its height, and where it is on the face. */
typedef struct ws_face_corner {
    ws_vec2 at;
    double values[WS_FACE_VALUES];
} ws_face_corner;

/* Paints the pixels where a face is in front, and adds marks to them. A back face paints none. */
WS_KERNEL_DECLARE(void, ws_iso_paint_face,
                  (ws_iso_buffer * iso, const ws_face_corner *corners, int32_t count, ws_face *face,
                   ws_iso_paint marks));

/* The corners are on the shadow map. It casts a shadow only if its area there has this sign. */
WS_KERNEL_DECLARE(void, ws_iso_shadow_face,
                  (ws_iso_buffer * iso, const ws_face_corner *corners, int32_t count, double sign));

void ws_iso_solid(ws_iso_buffer *iso, const ws_model *model, const ws_solid *solid,
                  const ws_iso_placement *placement);
void ws_iso_model(ws_iso_buffer *iso, const ws_model *model, const ws_iso_placement *placement);

/* The shadow of a ball, whose radius is in pixels of the art. */
void ws_iso_ball_shadow(ws_iso_buffer *iso, ws_vec2 place, double height, double radius);

/* A tree of the climate. */
void ws_iso_tree(ws_iso_buffer *iso, ws_climate climate, ws_vec2 place, double floor,
                 double radius_m, uint64_t seed);

/* Lights the ground about a lamp. Call it for each lamp after ws_iso_shade. */
void ws_iso_lamplight(ws_iso_buffer *iso, ws_vec2 place, double floor, double radius_m);

/* Once all is drawn, lowers the tones in shadow, and then draws the outlines. */
WS_KERNEL_DECLARE(void, ws_iso_shade, (ws_iso_buffer * iso));

/* Fills an RGB8 picture from a buffer that has 1 or 2 samples each way for each of its pixels. */
WS_KERNEL_DECLARE(void, ws_iso_resolve,
                  (const ws_iso_buffer *iso, int32_t samples, ws_raster *out));

/* Turns paints into colours: each channel is scaled by a word's low half, and has its high added.
 */
typedef struct ws_ramps {
    uint32_t channels[256][3];
} ws_ramps;

void ws_ramps_make(bool night, ws_ramps *out);

static inline ws_rgba ws_ramps_colour(const ws_ramps *ramps, ws_iso_paint paint)
{
    const uint32_t *step = ramps->channels[paint & 255];
    uint8_t bytes[3];
    for (int32_t k = 0; k < 3; k++)
        bytes[k] =
            (uint8_t)(((paint >> (24 - 8 * k) & 255) * (step[k] & 0xFFFF) + (step[k] >> 16)) >> 8);
    return (ws_rgba){bytes[0], bytes[1], bytes[2], 255};
}

/* The buffer as an indexed picture of at most WS_BUILDING_COLOURS, with index 0 clear. */
ws_status ws_iso_to_indexed(ws_arena *arena, const ws_iso_buffer *iso, int32_t scale,
                            ws_raster *out);

/* The colour of open ground. */
uint32_t ws_ground_colour(ws_climate climate);

#endif
