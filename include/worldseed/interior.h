/*
 * The floor plan of a station or a derelict, on a grid of one-metre tiles. Every room can be
 * reached from the entrance, each key lies before its lock, and the objective lies behind every
 * lock.
 */
#ifndef WORLDSEED_INTERIOR_H
#define WORLDSEED_INTERIOR_H

#include <worldseed/params.h>
#include <worldseed/raster.h>
#include <worldseed/tags.h>

enum {
    WS_INTERIOR_MIN_ROOMS = 8,
    WS_INTERIOR_MAX_ROOMS = 200,
    WS_INTERIOR_MAX_LOCKS = 6
};

typedef enum ws_interior_kind {
    WS_INTERIOR_STATION,
    WS_INTERIOR_DERELICT,
    WS_INTERIOR_KIND_COUNT
} ws_interior_kind;

/* What waits in the last room. */
typedef enum ws_objective {
    WS_OBJECTIVE_ITEM,    /* Something to carry out. */
    WS_OBJECTIVE_PERSON,  /* Someone to rescue, meet or arrest. */
    WS_OBJECTIVE_DATA,    /* A terminal to read. */
    WS_OBJECTIVE_MACHINE, /* Something to mend or wreck. */
    WS_OBJECTIVE_COUNT
} ws_objective;

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_interior_kinds[], *const ws_objectives[];

typedef struct ws_interior_params {
    uint64_t seed;
    int32_t kind;       /* A ws_interior_kind, or WS_AUTO. */
    int32_t rooms;      /* Not counting corridors; or WS_AUTO. */
    int32_t locks;      /* Or WS_AUTO. */
    int32_t objective;  /* A ws_objective, or WS_AUTO. */
    const char *name;   /* The place's; NULL for the seed to pick. */
    const char *target; /* The objective's; NULL for the seed to pick. */
    ws_tags tags;       /* They steer what the rooms are for. */
} ws_interior_params;

extern const ws_schema ws_interior_schema;

#endif
