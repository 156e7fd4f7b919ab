/* The two shapes that ships are assembled from. Each is a solid frame covered in plating. */
#ifndef WS_GEN_SHIP_PARTS_H
#define WS_GEN_SHIP_PARTS_H

#include "gen/ship/builder.h"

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

/* A pod with the faction's cross-section, covered in plating. */
void ws_build_pod(ws_ship_builder *builder, const char *part, ws_pod pod);

/* A smooth pod in one paint. */
void ws_build_plain(ws_ship_builder *builder, ws_pod pod, ws_section section, uint8_t paint);

/* One end of a wing: its place across the ship, and its trailing and leading edges. */
typedef struct ws_ship_wing_end {
    double x, y, back, front;
} ws_ship_wing_end;

/* A plate at any slant, so also a fin, a keel or a pylon. */
typedef struct ws_ship_wing {
    ws_ship_wing_end root, tip;
    double thickness; /* At the root. */
    bool even; /* As thin as a tip throughout and without flaps: a piece of a longer plate. */
} ws_ship_wing;

void ws_build_wing(ws_ship_builder *builder, const char *part, ws_ship_wing wing);

#endif
