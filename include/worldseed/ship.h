/* Voxel spaceships and stations, built from extruded font glyphs. */
#ifndef WORLDSEED_SHIP_H
#define WORLDSEED_SHIP_H

#include <worldseed/content.h>
#include <worldseed/voxels.h>

WS_BEGIN_API

typedef enum ws_ship_class {
    WS_SHIP_FIGHTER,
    WS_SHIP_SHUTTLE,
    WS_SHIP_CORVETTE,
    WS_SHIP_FREIGHTER,
    WS_SHIP_CRUISER,
    WS_SHIP_CAPITAL,
    WS_SHIP_STATION,
    WS_SHIP_CLASS_COUNT
} ws_ship_class;

/* As URLs and JSON spell them. Ends with NULL. */
extern const char *const ws_ship_classes[WS_SHIP_CLASS_COUNT + 1];

enum {
    WS_SHIP_NAME_SIZE = 65
};

typedef struct ws_ship_params {
    uint64_t seed;
    ws_optional_seed faction; /* Fixes palette, glyphs and favoured shapes. */
    int32_t ship_class;       /* A ws_ship_class, or WS_AUTO for any but a station. */
    const char *name;         /* Up to WS_SHIP_NAME_SIZE - 1 bytes; NULL for the seed to pick. */
} ws_ship_params;

extern const ws_schema ws_ship_schema;

/* A faction's colours, each 0xRRGGBB. */
typedef struct ws_ship_livery {
    uint32_t primary;   /* Its own colour: bright and saturated, so fit for a map or a flag. */
    uint32_t secondary; /* Its trim. */
    uint32_t hull;
    uint32_t glow; /* Its engines. */
} ws_ship_livery;

ws_ship_livery ws_ship_faction_livery(uint64_t faction);

/* Where its primary colour lies on the wheel of liveries, in turns. This costs far less. */
double ws_ship_faction_hue(uint64_t faction);

/* Places are in metres from the model's origin. The nose points along +z, and y is up. */
typedef struct ws_ship_mount {
    ws_vec3 position_m;
    ws_vec3 direction; /* Where the exhaust or the shot goes. */
    double radius_m;
    bool turret; /* It swivels about y. */
} ws_ship_mount;

typedef enum ws_ship_operation {
    WS_SHIP_STAMP,
    WS_SHIP_SHAVE,
    WS_SHIP_FLIP,
    WS_SHIP_MIRROR,
    WS_SHIP_SQUARE
} ws_ship_operation;

typedef struct ws_ship_step {
    int32_t operation; /* A ws_ship_operation. */
    int32_t axis;      /* 0 to 2 for x to z. Squaring has none. */
    int32_t voxels;    /* A stamp's thickness, or a shave's depth: negative from the low face. */
    char glyph[4];     /* A stamp's character, as UTF-8. */
} ws_ship_step;

/* How one part's plating was made. */
typedef struct ws_ship_part {
    const char *name;
    const ws_ship_step *steps;
    int32_t step_count;
} ws_ship_part;

#define WS_SHIP_MAX_MOUNTS 32
#define WS_SHIP_MAX_PARTS 32

typedef struct ws_ship {
    uint64_t seed, faction;
    char name[WS_SHIP_NAME_SIZE];
    int32_t ship_class;
    ws_ship_livery livery;

    /* One piece, the same on both sides of x = 0. The origin is at the centre of mass. */
    const ws_voxels *voxels;
    int32_t voxel_count;
    double voxel_m, length_m, width_m, height_m;

    double volume_m3, surface_m2, mass_t, cargo_m3, thrust_kn, acceleration_m_s2, turn_deg_s;
    int32_t hull_points, firepower, crew;

    ws_vec3 cockpit_m;
    ws_ship_mount engines[WS_SHIP_MAX_MOUNTS], weapons[WS_SHIP_MAX_MOUNTS];
    int32_t engine_count, weapon_count;
    ws_ship_part recipe[WS_SHIP_MAX_PARTS];
    int32_t part_count;
    ws_vec3 dock_m; /* Of a station: on the outer face of its farthest berth along +x. */
} ws_ship;

/* content names the ship; NULL is the built-in content. On failure *out is unchanged. */
ws_status ws_ship_generate(ws_arena *arena, const ws_content *content, const ws_ship_params *params,
                           ws_ship *out);

/* ws_voxels_mesh of the ship, with a marker at the cockpit, each mount and a station's dock. */
ws_status ws_ship_mesh(ws_arena *arena, const ws_ship *ship, const ws_voxel_mesh_params *params,
                       ws_mesh *out);

WS_END_API

#endif
