/* Things to find or avoid between the stars. One that spans sectors is the same from each. */
#ifndef WORLDSEED_DEEP_SPACE_H
#define WORLDSEED_DEEP_SPACE_H

#include <worldseed/travel.h>

WS_BEGIN_API

typedef enum ws_feature_kind {
    /* Areas. */
    WS_FEATURE_NEBULA,
    WS_FEATURE_ION_STORM,
    WS_FEATURE_ASTEROID_FIELD,
    WS_FEATURE_MINEFIELD,
    /* Trails. */
    WS_FEATURE_WRECK_TRAIL,
    WS_FEATURE_COMET_STREAM,
    /* Points. */
    WS_FEATURE_DERELICT,
    WS_FEATURE_BEACON,
    WS_FEATURE_ROGUE_PLANET,
    WS_FEATURE_BLACK_HOLE,
    WS_FEATURE_KIND_COUNT
} ws_feature_kind;

/* As JSON spells them. Ends with NULL. */
extern const char *const ws_feature_kinds[];

enum {
    WS_FEATURE_OUTLINE_POINTS = 32,
    WS_FEATURE_PATH_POINTS = WS_FEATURE_OUTLINE_POINTS / 2 + 1
};

/* Places are in light years from the galaxy's centre, in whole thousandths. */
typedef struct ws_feature {
    char id[WS_STAR_ID_SIZE + 2];
    char name[64];
    int32_t kind; /* A ws_feature_kind. */
    uint64_t seed;
    ws_vec2 centre;
    double radius_ly;      /* All of it is this near to the centre; 0 for a point. */
    double hazard, riches; /* Each from 0 to 1. */
    uint32_t colour;       /* 0xRRGGBB */
    int32_t outline_count; /* 0 for a point. The outline never crosses itself. */
    int32_t path_count;    /* 0 but for a trail. */
    ws_vec2 outline[WS_FEATURE_OUTLINE_POINTS];
    ws_vec2 path[WS_FEATURE_PATH_POINTS]; /* Along its middle. */
} ws_feature;

/* Each feature that has any part in the box, once. */
ws_status ws_features_in(ws_arena *arena, const ws_galaxy *galaxy, ws_sector_box box,
                         ws_feature **out, int32_t *count);

WS_END_API

#endif
