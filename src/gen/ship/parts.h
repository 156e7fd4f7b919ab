/* The two shapes that ships are assembled from. Each is a solid frame under a form's plating. */
#ifndef WS_GEN_SHIP_PARTS_H
#define WS_GEN_SHIP_PARTS_H

#include "gen/ship/yard.h"

/* One end of a pod: its place along the ship, and half its width and height. */
typedef struct ws_pod_end {
    double z, width, height;
} ws_pod_end;

/* A body that tapers along z. */
typedef struct ws_pod {
    double x, y;
    ws_pod_end back, front;
    double rise; /* Of the front's centre over the back's. */
} ws_pod;

/* In the faction's section, under plating. */
void ws_build_pod(ws_yard *yard, const char *part, ws_pod pod);

/* Smooth, in one paint. */
void ws_build_plain(ws_yard *yard, ws_pod pod, ws_section section, uint8_t paint);

/* One end of a wing: its place across the ship, and its trailing and leading edges. */
typedef struct ws_wing_end {
    double x, y, back, front;
} ws_wing_end;

/* A plate at any slant, so also a fin, a keel or a pylon. */
typedef struct ws_wing {
    ws_wing_end root, tip;
    double thickness; /* At the root. */
    bool even; /* As thin as a tip throughout and without flaps: a piece of a longer plate. */
} ws_wing;

void ws_build_wing(ws_yard *yard, const char *part, ws_wing wing);

#endif
