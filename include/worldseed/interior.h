/*
 * Floor plans on a grid of one-metre tiles: stations, derelicts, caves, ruins, and the storeys of
 * buildings. Every room can be reached from the entrance, each key lies before its lock, and the
 * objective lies behind every lock.
 */
#ifndef WORLDSEED_INTERIOR_H
#define WORLDSEED_INTERIOR_H

#include <worldseed/building.h>
#include <worldseed/content.h>
#include <worldseed/params.h>
#include <worldseed/raster.h>
#include <worldseed/tags.h>

WS_BEGIN_API

enum {
    WS_INTERIOR_MIN_ROOMS = 8,
    WS_INTERIOR_MAX_ROOMS = 200,
    WS_INTERIOR_MAX_LOCKS = 6
};

typedef enum ws_interior_kind {
    WS_INTERIOR_STATION,
    WS_INTERIOR_DERELICT,
    WS_INTERIOR_CAVE,
    WS_INTERIOR_RUIN,
    WS_INTERIOR_KIND_COUNT,
    WS_INTERIOR_BUILDING = WS_INTERIOR_KIND_COUNT /* Only ws_building_floor makes these. */
} ws_interior_kind;

/* What waits in the last room. */
typedef enum ws_objective {
    WS_OBJECTIVE_ITEM,    /* Something to carry out. */
    WS_OBJECTIVE_PERSON,  /* Someone to rescue, meet or arrest. */
    WS_OBJECTIVE_DATA,    /* A terminal to read. */
    WS_OBJECTIVE_MACHINE, /* Something to mend or wreck. */
    WS_OBJECTIVE_COUNT,
    WS_OBJECTIVE_NONE =
        WS_OBJECTIVE_COUNT /* A place to visit, with no locks unless they are asked for. */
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

typedef enum ws_room_kind {
    WS_ROOM_CORRIDOR,
    WS_ROOM_AIRLOCK,
    WS_ROOM_BRIDGE,
    WS_ROOM_ENGINES,
    WS_ROOM_ATRIUM,
    WS_ROOM_REACTOR,
    WS_ROOM_VAULT,
    WS_ROOM_BRIG,
    WS_ROOM_SERVERS,
    WS_ROOM_HANGAR,
    WS_ROOM_CARGO,
    WS_ROOM_GARDEN,
    WS_ROOM_MESS,
    WS_ROOM_MARKET,
    WS_ROOM_BAR,
    WS_ROOM_REFINERY,
    WS_ROOM_WORKSHOP,
    WS_ROOM_LAB,
    WS_ROOM_INFIRMARY,
    WS_ROOM_SHRINE,
    WS_ROOM_CRYO,
    WS_ROOM_OFFICE,
    WS_ROOM_ARMOURY,
    WS_ROOM_QUARTERS,
    WS_ROOM_PUMPS,
    WS_ROOM_STORE,
    WS_ROOM_HALL, /* This and the rest are in buildings, caves and ruins. */
    WS_ROOM_LIVING,
    WS_ROOM_KITCHEN,
    WS_ROOM_BEDROOM,
    WS_ROOM_BATHROOM,
    WS_ROOM_STUDY,
    WS_ROOM_SHOP,
    WS_ROOM_MEETING,
    WS_ROOM_STABLE,
    WS_ROOM_MILL,
    WS_ROOM_NAVE,
    WS_ROOM_LIBRARY,
    WS_ROOM_TREASURY,
    WS_ROOM_GUARDROOM,
    WS_ROOM_ENTRANCE,
    WS_ROOM_COURTYARD,
    WS_ROOM_CRYPT,
    WS_ROOM_CAVERN,
    WS_ROOM_GROTTO,
    WS_ROOM_DEN,
    WS_ROOM_GEODE,
    WS_ROOM_GROVE,
    WS_ROOM_KIND_COUNT
} ws_room_kind;

typedef enum ws_prop_kind {
    WS_PROP_CRATE,
    WS_PROP_BARREL,
    WS_PROP_LOCKER,
    WS_PROP_CONSOLE,
    WS_PROP_RACK,
    WS_PROP_PLANT,
    WS_PROP_TANK,
    WS_PROP_SEAT,
    WS_PROP_RUBBLE,
    WS_PROP_BUNK,
    WS_PROP_COT,
    WS_PROP_POD,
    WS_PROP_SHELF,
    WS_PROP_BENCH,
    WS_PROP_DESK,
    WS_PROP_SOFA,
    WS_PROP_GUNS,
    WS_PROP_PIPES,
    WS_PROP_COUNTER,
    WS_PROP_PLANTER,
    WS_PROP_PEW,
    WS_PROP_CONTAINER,
    WS_PROP_TABLE,
    WS_PROP_STALL,
    WS_PROP_MACHINE,
    WS_PROP_CORE,
    WS_PROP_HOLOGRAM,
    WS_PROP_FOUNTAIN,
    WS_PROP_SHUTTLE,
    WS_PROP_WARDROBE, /* This and the rest are in buildings, caves and ruins. */
    WS_PROP_CHEST,
    WS_PROP_STOVE,
    WS_PROP_BASIN,
    WS_PROP_PILLAR,
    WS_PROP_STATUE,
    WS_PROP_BRAZIER,
    WS_PROP_STALAGMITE,
    WS_PROP_CRYSTALS,
    WS_PROP_FUNGUS,
    WS_PROP_BONES,
    WS_PROP_HAY,
    WS_PROP_BED,
    WS_PROP_HEARTH,
    WS_PROP_BATH,
    WS_PROP_BOOKCASE,
    WS_PROP_DINING_TABLE,
    WS_PROP_ALTAR,
    WS_PROP_SARCOPHAGUS,
    WS_PROP_MILLSTONE,
    WS_PROP_POOL,
    WS_PROP_KIND_COUNT
} ws_prop_kind;

/* The side of a tile or room. */
typedef enum ws_side {
    WS_SIDE_TOP,
    WS_SIDE_RIGHT,
    WS_SIDE_BOTTOM,
    WS_SIDE_LEFT
} ws_side;

/* As JSON spells them. Each ends with NULL. Lock 0 is none. */
extern const char *const ws_room_kinds[], *const ws_prop_kinds[], *const ws_sides[],
                                                                      *const ws_lock_names[];

/* In tiles from the top left. */
typedef struct ws_area {
    int32_t x, y, width, height;
} ws_area;

typedef struct ws_room {
    int32_t id, kind; /* Its index, and a ws_room_kind. */
    ws_area floor;
    int32_t zone;            /* How many keys it takes to get there. */
    const char *description; /* NULL for a corridor. */
    int32_t household;       /* Which flat of the storey it belongs to, from 1; or 0. */
} ws_room;

/* A tile in the wall between two rooms. */
typedef struct ws_door {
    int32_t x, y;
    int32_t from, to;
    int32_t lock; /* The number of the key that opens it, from 1; or 0. */
} ws_door;

/* A free tile of a room. */
typedef struct ws_room_tile {
    int32_t room, x, y;
} ws_room_tile;

typedef struct ws_door_key {
    int32_t lock;
    ws_room_tile place;
} ws_door_key;

/* Furniture, which cannot be walked through. */
typedef struct ws_prop {
    int32_t kind; /* A ws_prop_kind. */
    ws_area area;
    int32_t back; /* The ws_side that its back is to. */
} ws_prop;

/* The characters of ws_interior.map. Locked doors count from '1', and their keys from 'a'. */
enum {
    WS_MAP_SPACE = ' ',
    WS_MAP_WALL = '#',
    WS_MAP_FLOOR = '.',
    WS_MAP_DOOR = '+',
    WS_MAP_PROP = 'o',
    WS_MAP_ENTRANCE = '@',
    WS_MAP_OBJECTIVE = '*',
    WS_MAP_WINDOW = '=', /* In a building's wall. */
    WS_MAP_STAIRS = '^'
};

/* They are in the same place on every storey, and are entered from the row above the area. */
typedef struct ws_stairs {
    ws_area area; /* Empty if there is only one floor. */
    bool ladder;  /* There was no room for stairs. */
    bool up, down;
} ws_stairs;

typedef enum ws_occupation {
    WS_OCCUPATION_RESIDENT,
    WS_OCCUPATION_SHOPKEEPER,
    WS_OCCUPATION_CLERK,
    WS_OCCUPATION_WORKER,
    WS_OCCUPATION_PRIEST,
    WS_OCCUPATION_FARMER,
    WS_OCCUPATION_MILLER,
    WS_OCCUPATION_GUARD,
    WS_OCCUPATION_COOK,
    WS_OCCUPATION_SCHOLAR
} ws_occupation;

/* As JSON spells them. Ends with NULL. */
extern const char *const ws_occupations[];

/* Someone who lives or works in a building. */
typedef struct ws_person {
    const char *name, *family;
    int32_t occupation; /* A ws_occupation. */
    int32_t room;
} ws_person;

typedef struct ws_interior {
    uint64_t seed;
    int32_t kind;
    const char *name;
    int32_t width, height;
    char **map; /* height terminated rows. */

    ws_room *rooms; /* With the corridors. */
    ws_door *doors;
    ws_prop *props;
    int32_t room_count, corridor_count, door_count, prop_count;

    ws_door_key keys[WS_INTERIOR_MAX_LOCKS]; /* In the order that they can be found. */
    int32_t key_count;
    ws_room_tile entrance, objective;
    int32_t entrance_side;      /* The ws_side of the airlock that faces open space. */
    int32_t objective_kind;     /* A ws_objective. */
    const char *objective_name; /* NULL, and the objective is in room -1, if there is none. */
    ws_area breach;             /* Where a derelict's hull is torn away; empty for a station. */

    /* For a storey of a building; otherwise zeros. */
    ws_building building;
    int32_t storey, floor_count;
    ws_stairs stairs;
    ws_person *people;
    int32_t person_count;
} ws_interior;

/* Fills *out from the arena. content may be NULL. On failure *out is unchanged. */
ws_status ws_interior_generate(ws_arena *arena, const ws_content *content,
                               const ws_interior_params *params, ws_interior *out);

/* A storey's tile (x, y) is centred on (x - WS_FLOOR_MARGIN, y - WS_FLOOR_MARGIN) of the outline.
 */
#define WS_FLOOR_MARGIN 3

/* Its storeys, less any that are too small to hold a room. A wind turbine has none. */
int32_t ws_building_floor_count(const ws_building *building);

/* The plan of one storey, from 0, which must be below the count. content may be NULL. */
ws_status ws_building_floor(ws_arena *arena, const ws_content *content, const ws_building *building,
                            int32_t storey, ws_interior *out);

/*
 * A low-poly model of a station, derelict, cave or ruin, with tile (x, y) centred on (x, 0, y).
 * Markers are at the entrance, the objective, each key and each locked door. For a building, use
 * ws_building_mesh.
 */
ws_status ws_interior_mesh(ws_arena *arena, const ws_interior *interior, bool collision,
                           ws_mesh *out);

/* Pictures */

enum {
    WS_INTERIOR_LAYERS = 6,
    WS_INTERIOR_MIN_TILE_PX = 4,
    WS_INTERIOR_MAX_TILE_PX = 32
};

/* From the bottom up. */
extern const char *const ws_interior_layer_names[WS_INTERIOR_LAYERS];

/* Each cell is as Tiled has it: 0, or a tile of the tileset from 1, with flips in the top 3 bits.
 */
typedef struct ws_interior_layers {
    uint32_t *cells[WS_INTERIOR_LAYERS];
    int32_t tileset_columns, tileset_rows;
} ws_interior_layers;

ws_status ws_interior_lay_tiles(ws_arena *arena, const ws_interior *interior,
                                ws_interior_layers *out);

/* The tiles of caves, ruins and buildings. The seed picks their trim. */
ws_status ws_interior_render_ground_tileset(ws_arena *arena, uint64_t seed, int32_t tile_px,
                                            ws_raster *out);

/* The same for stations and derelicts. */
ws_status ws_interior_render_tileset(ws_arena *arena, uint64_t seed, int32_t tile_px,
                                     ws_raster *out);

/* The layers over a background, and if labelled, the rooms' names, a title and a legend. */
ws_status ws_interior_render(ws_arena *arena, const ws_interior *interior, int32_t tile_px,
                             bool labelled, ws_raster *out);

WS_END_API

#endif
