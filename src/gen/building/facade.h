/*
 * Where a building's windows and doors are. A wall is divided into equal bays, centred along it,
 * and each bay of each storey shows one small stamp of pixel art. The sprite paints the stamps, and
 * the 3D model and the floor plans take their openings from them, so all three agree.
 */
#ifndef WS_GEN_BUILDING_FACADE_H
#define WS_GEN_BUILDING_FACADE_H

#include "gen/building/model.h"

typedef enum ws_bay_stamp {
    WS_STAMP_WINDOW,
    WS_STAMP_VARIANT, /* Takes the place of some upper windows. */
    WS_STAMP_GROUND,
    WS_STAMP_DOOR
} ws_bay_stamp;

/*
 * The four stamps lie side by side, with rows from the top, in pixels half a metre wide. A space is
 * wall, and - and + are shades of it; t and T are trim; a and A accent; g, G and d glass; k a dark
 * opening; D a door; s stone; f flowers; and n neon.
 */
typedef struct ws_bay_design {
    int32_t width;
    const char *rows[WS_STOREY_PX];
} ws_bay_design;

/* Each ws_building_style has a design under its own number, and these follow. */
enum {
    WS_DESIGN_SHOP = WS_STYLE_HABITAT + 1,
    WS_DESIGN_WORKS,
    WS_DESIGN_BARN,
    WS_DESIGN_TEMPLE,
    WS_DESIGN_KEEP,
    WS_DESIGN_RIBBON,
    WS_DESIGN_PIERS,
    WS_DESIGN_STRIPS,
    WS_DESIGN_COUNT
};

extern const ws_bay_design ws_bay_designs[WS_DESIGN_COUNT];

typedef enum ws_face_side {
    WS_FACE_FRONT,
    WS_FACE_SIDE,
    WS_FACE_BACK,
    WS_FACE_SLOPE,
    WS_FACE_TOP
} ws_face_side;

int32_t ws_facade_design(const ws_building *building);

/* Whether posts and beams show between the bays. */
static inline bool ws_facade_is_framed(const ws_model *model)
{
    return model->design == WS_STYLE_TIMBER || model->design == WS_STYLE_BAMBOO;
}

/* The design of one storey of one wall: a shop has a front of its own. */
static inline int32_t ws_facade_design_at(const ws_model *model, ws_face_side side, int32_t storey)
{
    bool shop = model->building->type == WS_BUILDING_SHOP && storey == 0 && side == WS_FACE_FRONT;
    return shop ? WS_DESIGN_SHOP : model->design;
}

/* Which way the side of a box faces, for the sides in the order of ws_solid_corners. */
static inline ws_face_side ws_box_side(int32_t index)
{
    return index % 2 ? WS_FACE_SIDE : index ? WS_FACE_BACK : WS_FACE_FRONT;
}

/* What varies the pattern from one side of a box to the next. */
static inline uint32_t ws_side_salt(int32_t index)
{
    return 977 * (uint32_t)index;
}

static inline uint32_t ws_pixel_hash(int32_t x, int32_t y, uint32_t salt)
{
    uint32_t hash = ((uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U) + salt;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return hash ^ hash >> 13;
}

static inline ws_bay_stamp ws_facade_stamp(const ws_model *model, ws_face_side side, uint32_t salt,
                                           int32_t storey, int32_t bay, int32_t bays)
{
    ws_land_use zone = (ws_land_use)model->building->zone;
    if (storey > 0) {
        bool variant = ws_facade_is_framed(model) ? (bay + storey + (int32_t)(salt & 1)) % 3 == 0
                                                  : ws_pixel_hash(bay, storey, salt) % 4 == 0;
        return variant ? WS_STAMP_VARIANT : WS_STAMP_WINDOW;
    }
    bool doors = side == WS_FACE_FRONT || (side == WS_FACE_BACK && zone != WS_ZONE_CIVIC);
    return doors && (zone == WS_ZONE_INDUSTRIAL ? bay % 2 == 0 : bay == bays / 2) ? WS_STAMP_DOOR
                                                                                  : WS_STAMP_GROUND;
}

/* The colour of the lamp in a window at night, or 0 if it is dark. */
static inline uint32_t ws_window_lamp(const ws_building *b, int32_t bay, int32_t storey,
                                      uint32_t salt)
{
    static const uint32_t lamps[] = {0xFFD478, 0xFFC060, 0xFFE8A8, 0xB8E4F0};
    const uint32_t lit_sixteenths = 7;
    bool modern = b && ws_style_is_modern(b->style),
         shop = b && b->zone == WS_ZONE_COMMERCIAL && storey == 0;
    /* Modern buildings light their windows in pairs, and only they have the last, cold lamp. */
    uint32_t hash = ws_pixel_hash(modern ? bay / 2 : bay, storey, salt);
    return hash % 16 < lit_sixteenths || shop ? lamps[(hash >> 8) % (modern ? 4 : 3)] : 0;
}

#endif
