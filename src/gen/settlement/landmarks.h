/* The layout of a ruin, a cave or a wreck, from which both the map and the 3D models are drawn. */
#ifndef WS_GEN_SETTLEMENT_LANDMARKS_H
#define WS_GEN_SETTLEMENT_LANDMARKS_H

#include "core/geometry/plane.h"
#include "gen/settlement/places.h"

typedef enum ws_landmark_piece_kind {
    WS_PIECE_PAVING, /* This and the next are only marks on the ground. */
    WS_PIECE_FURROW,
    WS_PIECE_WALL,
    WS_PIECE_COLUMN,
    WS_PIECE_BOULDER,
    WS_PIECE_CAVE, /* Its mouth is at `to`. */
    WS_PIECE_BOW,  /* This and the next are broken off at `from`. */
    WS_PIECE_STERN,
    WS_PIECE_DEBRIS,
    WS_PIECE_KIND_COUNT
} ws_landmark_piece_kind;

/* A thick line, in metres east and south of the place. */
typedef struct ws_landmark_piece {
    ws_landmark_piece_kind kind;
    ws_vec2 from, to;
    double width_m, height_m;
    uint64_t seed;
} ws_landmark_piece;

enum {
    WS_MAX_LANDMARK_PIECES = 80
};

/* Trees and rocks keep this far from the place. */
#define WS_LANDMARK_CLEARING_M 45.0

typedef struct ws_landmark {
    ws_landmark_piece pieces[WS_MAX_LANDMARK_PIECES]; /* Marks come before what stands on them. */
    int32_t count;
} ws_landmark;

static inline bool ws_place_is_landmark(const ws_surface_place *place)
{
    return place->kind >= WS_PLACE_RUIN;
}

void ws_landmark_plan(const ws_surface_place *place, ws_landmark *out);

#endif
