/* Outdoor props: trees, plants, rocks and mineral deposits, as facts and as low-poly models. */
#ifndef WORLDSEED_SCENERY_H
#define WORLDSEED_SCENERY_H

#include <worldseed/building.h>
#include <worldseed/voxels.h>

WS_BEGIN_API

typedef enum ws_scenery_kind {
    WS_SCENERY_BROADLEAF,
    WS_SCENERY_CONIFER,
    WS_SCENERY_PALM,
    WS_SCENERY_ACACIA,
    WS_SCENERY_CACTUS,
    WS_SCENERY_DEAD_TREE,
    WS_SCENERY_MUSHROOM,
    WS_SCENERY_BUSH,
    WS_SCENERY_FERN,
    WS_SCENERY_GRASS,
    WS_SCENERY_FLOWERS,
    WS_SCENERY_REEDS,
    WS_SCENERY_ROCK,
    WS_SCENERY_BOULDER,
    WS_SCENERY_CRYSTAL,
    WS_SCENERY_ORE,
    WS_SCENERY_ICE,
    WS_SCENERY_KIND_COUNT
} ws_scenery_kind;

typedef enum ws_scenery_group {
    WS_SCENERY_TREE,
    WS_SCENERY_PLANT,
    WS_SCENERY_STONE,
    WS_SCENERY_DEPOSIT
} ws_scenery_group;

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_scenery_kinds[], *const ws_scenery_groups[];

/* Start from ws_params_default. All but the seed may be WS_AUTO. */
typedef struct ws_scenery_params {
    uint64_t seed;
    int32_t kind;    /* ws_scenery_kind */
    int32_t climate; /* ws_climate */
    double height_m;
    int32_t rgb; /* Its main colour, as 0xRRGGBB. */
} ws_scenery_params;

extern const ws_schema ws_scenery_schema;

typedef struct ws_scenery {
    uint64_t seed;
    int32_t kind, group, climate;
    double height_m;
    double radius_m;       /* The model stays within this of its upright axis. */
    double solid_radius_m; /* Of its trunk or bulk; 0 if it can be walked through. */
    uint32_t colour;       /* Of its leaves, petals, cap, stone or mineral: 0xRRGGBB. */
} ws_scenery;

/* On failure *out is unchanged. */
ws_status ws_scenery_generate(const ws_scenery_params *params, ws_scenery *out);

/* Its model, whose origin is on the ground at its foot. It reaches a little below, for slopes. */
ws_status ws_scenery_mesh(ws_arena *arena, const ws_scenery *scenery, const ws_model_detail *detail,
                          ws_mesh *out);

/* A lit, square RGBA8 picture of the model, on a transparent ground. */
ws_status ws_scenery_draw(ws_arena *arena, const ws_scenery *scenery,
                          const ws_sprite_params *params, ws_raster *out);

WS_END_API

#endif
