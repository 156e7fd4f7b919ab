/* Scan converts flat convex faces into an isometric buffer and its shadow map. */
#ifndef WS_RENDER_BUILDING_FACES_SIMD_H
#define WS_RENDER_BUILDING_FACES_SIMD_H

#include "core/kernel.h"
#include "render/building/iso.h"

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

#endif
