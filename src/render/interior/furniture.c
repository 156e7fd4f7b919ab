/* Furniture in 3D. Each kind is a short list of boxes, cylinders and lumps. */
#include "render/interior/mesh.h"

typedef enum shape {
    END,
    BOX,
    LEGS, /* Four, at the corners of the box. */
    CYLINDER,
    CONE,
    LUMP
} shape;

/* In centimetres: x along its back, z out from its back, and y up. */
typedef struct piece {
    uint8_t shape;
    int16_t x0, z0, y0, x1, z1, y1;
    uint32_t colour; /* 0xRRGGBB, or ACCENT; either may have GLOW added. */
} piece;

enum {
    ACCENT = 1 << 24,
    GLOW = 1 << 25,
    MAX_PIECES = 9,

    OAK = 0xA07848,
    WALNUT = 0x74502F,
    PINE = 0xC8A068,
    LINEN = 0xF0EADC,
    STEEL = 0x9AA6B4,
    IRON = 0x3C4250,
    STONE = 0xB4AEA2,
    ROCK = 0x847C74,
    GREEN = 0x4C9C50,
    CLAY = 0xB0603C,
    GOLD = 0xE8B848,
    WATER = 0x50A8D0,
    SCREEN = GLOW | 0x58C8E8,
    FIRE = GLOW | 0xFF9838
};

/* Rows of books or goods, between two heights. */
#define GOODS(y0, y1, a, b, c)                                                                     \
    {BOX, 14, 6, y0, 70, 42, y1, a}, {BOX, 76, 6, y0, 124, 43, (y1)-6, b},                         \
    {                                                                                              \
        BOX, 134, 6, y0, 186, 42, y1, c                                                            \
    }

// clang-format off
static const piece models[WS_PROP_KIND_COUNT][MAX_PIECES] = {
    [WS_PROP_CRATE] = {{BOX, 10, 6, 0, 90, 86, 78, PINE}, {BOX, 7, 3, 0, 93, 89, 10, OAK}, {BOX, 7, 3, 70, 93, 89, 80, OAK}},
    [WS_PROP_BARREL] = {{CYLINDER, 14, 10, 0, 86, 82, 96, OAK}, {CYLINDER, 12, 8, 18, 88, 84, 25, IRON}, {CYLINDER, 12, 8, 71, 88, 84, 78, IRON}},
    [WS_PROP_LOCKER] = {{BOX, 5, 0, 0, 95, 55, 200, 0x5C7088}, {BOX, 9, 55, 10, 48, 57, 192, 0x8299B3}, {BOX, 52, 55, 10, 91, 57, 192, 0x8299B3}},
    [WS_PROP_CONSOLE] = {{BOX, 5, 0, 0, 95, 62, 85, IRON}, {BOX, 5, 0, 85, 95, 16, 155, IRON}, {BOX, 12, 16, 98, 88, 18, 147, SCREEN}, {BOX, 15, 30, 85, 85, 55, 88, STEEL}},
    [WS_PROP_RACK] = {{BOX, 8, 2, 0, 92, 85, 215, 0x282E3C}, {BOX, 16, 85, 60, 60, 87, 66, GLOW | 0x5DFF9A}, {BOX, 16, 85, 115, 84, 87, 121, SCREEN}, {BOX, 16, 85, 170, 44, 87, 176, FIRE}},
    [WS_PROP_PLANT] = {{CYLINDER, 30, 22, 0, 70, 62, 42, CLAY}, {LUMP, 14, 6, 38, 86, 78, 112, GREEN}, {LUMP, 28, 18, 90, 76, 66, 146, 0x68B058}},
    [WS_PROP_TANK] = {{CYLINDER, 6, 2, 0, 94, 90, 30, STEEL}, {CYLINDER, 12, 8, 30, 88, 84, 170, GLOW | 0x2898A0}, {CYLINDER, 6, 2, 170, 94, 90, 195, STEEL}},
    [WS_PROP_SEAT] = {{BOX, 12, 8, 0, 88, 82, 44, ACCENT}, {BOX, 12, 8, 44, 88, 26, 95, ACCENT}, {BOX, 22, 26, 44, 78, 80, 50, LINEN}},
    [WS_PROP_RUBBLE] = {{LUMP, 8, 8, -25, 80, 78, 58, ROCK}, {LUMP, 48, 48, -12, 94, 94, 30, 0x9C948A}},
    [WS_PROP_BUNK] = {{LEGS, 2, 2, 0, 198, 90, 175, IRON}, {BOX, 4, 4, 32, 196, 88, 48, LINEN}, {BOX, 60, 3, 34, 195, 90, 51, ACCENT}, {BOX, 4, 4, 128, 196, 88, 144, LINEN}, {BOX, 60, 3, 130, 195, 90, 147, ACCENT}},
    [WS_PROP_COT] = {{LEGS, 6, 6, 0, 194, 86, 50, STEEL}, {BOX, 4, 4, 50, 196, 88, 66, LINEN}, {BOX, 66, 3, 52, 195, 90, 69, 0x79C9C4}, {BOX, 12, 20, 66, 50, 72, 75, 0xFFFFFF}},
    [WS_PROP_POD] = {{BOX, 4, 4, 0, 196, 92, 62, 0xAEBCCD}, {LUMP, 14, 10, 24, 186, 86, 106, GLOW | 0x3888B8}},
    [WS_PROP_SHELF] = {{LEGS, 4, 0, 0, 196, 50, 190, WALNUT}, {BOX, 4, 0, 20, 196, 50, 26, OAK}, {BOX, 4, 0, 85, 196, 50, 91, OAK}, {BOX, 4, 0, 150, 196, 50, 156, OAK}, GOODS(91, 128, PINE, 0x6FA3C9, CLAY), {BOX, 24, 6, 26, 120, 44, 66, 0x7FA862}, {BOX, 96, 6, 156, 170, 44, 184, LINEN}},
    [WS_PROP_BENCH] = {{LEGS, 8, 6, 0, 192, 76, 82, WALNUT}, {BOX, 3, 0, 82, 197, 82, 92, OAK}, {BOX, 20, 15, 92, 65, 45, 114, 0xC8483C}, {BOX, 120, 35, 92, 175, 47, 98, IRON}},
    [WS_PROP_DESK] = {{BOX, 10, 0, 71, 190, 66, 77, OAK}, {BOX, 14, 3, 0, 62, 62, 71, WALNUT}, {BOX, 178, 3, 0, 186, 62, 71, WALNUT}, {BOX, 100, 24, 77, 136, 54, 79, LINEN}, {BOX, 24, 10, 77, 52, 44, 90, ACCENT}, {BOX, 98, 56, 0, 142, 96, 45, WALNUT}, {BOX, 98, 90, 45, 142, 96, 90, WALNUT}},
    [WS_PROP_SOFA] = {{BOX, 4, 2, 0, 196, 88, 38, ACCENT}, {BOX, 4, 2, 38, 196, 24, 88, ACCENT}, {BOX, 4, 24, 38, 24, 88, 62, ACCENT}, {BOX, 176, 24, 38, 196, 88, 62, ACCENT}, {BOX, 27, 24, 38, 98, 86, 48, LINEN}, {BOX, 102, 24, 38, 173, 86, 48, LINEN}},
    [WS_PROP_GUNS] = {{BOX, 5, 0, 0, 195, 45, 60, 0x59624A}, {BOX, 5, 0, 60, 195, 10, 190, 0x59624A}, {BOX, 32, 10, 66, 44, 22, 172, IRON}, {BOX, 74, 10, 66, 86, 22, 172, IRON}, {BOX, 116, 10, 66, 128, 22, 172, IRON}, {BOX, 150, 10, 60, 184, 40, 88, GOLD}},
    [WS_PROP_PIPES] = {{CYLINDER, 12, 4, 0, 56, 48, 300, STEEL}, {CYLINDER, 82, 4, 0, 112, 34, 300, CLAY}, {CYLINDER, 140, 4, 0, 188, 52, 300, STEEL}, {BOX, 4, 0, 105, 196, 58, 122, IRON}, {LUMP, 78, 52, 95, 116, 70, 133, 0xE04838}},
    [WS_PROP_COUNTER] = {{BOX, 2, 0, 0, 198, 62, 85, WALNUT}, {BOX, 0, 0, 85, 200, 68, 92, 0xDCD4C4}, {BOX, 10, 62, 12, 96, 64, 76, OAK}, {BOX, 104, 62, 12, 190, 64, 76, OAK}, {CYLINDER, 24, 14, 92, 54, 44, 114, CLAY}, {LUMP, 132, 18, 88, 172, 48, 108, 0xE0A030}},
    [WS_PROP_PLANTER] = {{BOX, 4, 4, 0, 296, 92, 55, 0xAAB4BF}, {LUMP, 10, 8, 35, 105, 90, 120, GREEN}, {LUMP, 100, 8, 35, 200, 90, 135, 0x68B058}, {LUMP, 195, 8, 35, 290, 90, 115, GREEN}},
    [WS_PROP_PEW] = {{BOX, 10, 10, 38, 290, 62, 46, OAK}, {BOX, 10, 6, 46, 290, 13, 95, OAK}, {BOX, 4, 4, 0, 12, 64, 72, WALNUT}, {BOX, 288, 4, 0, 296, 64, 72, WALNUT}},
    [WS_PROP_CONTAINER] = {{BOX, 4, 4, 0, 296, 96, 150, 0xD9742F}, {LEGS, 2, 2, 0, 298, 98, 152, 0x7D3A1C}, {BOX, 115, 3, 55, 185, 97, 100, LINEN}},
    [WS_PROP_TABLE] = {{CYLINDER, 62, 62, 70, 238, 238, 77, 0xD8C8A8}, {CYLINDER, 125, 125, 0, 175, 175, 70, WALNUT}, {CYLINDER, 126, 10, 0, 174, 58, 46, ACCENT}, {CYLINDER, 126, 242, 0, 174, 290, 46, ACCENT}, {CYLINDER, 10, 126, 0, 58, 174, 46, ACCENT}, {CYLINDER, 242, 126, 0, 290, 174, 46, ACCENT}},
    [WS_PROP_STALL] = {{LEGS, 15, 15, 0, 285, 285, 225, WALNUT}, {BOX, 5, 5, 225, 295, 295, 240, ACCENT}, {BOX, 20, 190, 0, 280, 280, 85, OAK}, {LUMP, 35, 205, 70, 105, 265, 112, 0xFF7A3A}, {LUMP, 115, 205, 70, 185, 265, 112, GREEN}, {LUMP, 195, 205, 70, 265, 265, 112, GOLD}},
    [WS_PROP_MACHINE] = {{BOX, 15, 15, 0, 285, 285, 40, IRON}, {BOX, 30, 30, 40, 270, 110, 190, 0x748094}, {CYLINDER, 40, 115, 40, 195, 270, 140, STEEL}, {CYLINDER, 100, 175, 140, 135, 210, 230, CLAY}, {BOX, 210, 130, 40, 275, 270, 115, GOLD}, {BOX, 205, 110, 135, 260, 112, 175, SCREEN}},
    [WS_PROP_CORE] = {{CYLINDER, 20, 20, 0, 280, 280, 55, IRON}, {CYLINDER, 85, 85, 55, 215, 215, 250, GLOW | 0x70E0FF}, {CYLINDER, 40, 40, 250, 260, 260, 300, IRON}, {LEGS, 70, 70, 55, 230, 230, 250, STEEL}},
    [WS_PROP_HOLOGRAM] = {{CYLINDER, 35, 35, 0, 265, 265, 80, IRON}, {CYLINDER, 55, 55, 80, 245, 245, 83, GLOW | 0x186890}, {LUMP, 110, 110, 115, 190, 190, 195, SCREEN}},
    [WS_PROP_FOUNTAIN] = {{CYLINDER, 5, 5, 0, 295, 295, 50, STONE}, {CYLINDER, 30, 30, 50, 270, 270, 52, WATER}, {CYLINDER, 125, 125, 52, 175, 175, 130, STONE}, {CYLINDER, 95, 95, 130, 205, 205, 145, STONE}, {CONE, 130, 130, 145, 170, 170, 200, 0xA8E6FF}},
    [WS_PROP_SHUTTLE] = {{LEGS, 170, 180, 0, 330, 600, 50, IRON}, {BOX, 165, 190, 45, 335, 630, 225, 0xCFD6E0}, {LUMP, 155, 20, 40, 345, 380, 235, 0xCFD6E0}, {LUMP, 190, 70, 120, 310, 250, 240, 0x2B88BD}, {BOX, 20, 440, 85, 480, 610, 105, ACCENT}, {BOX, 242, 500, 225, 258, 625, 285, ACCENT}, {BOX, 185, 630, 95, 315, 675, 175, IRON}},

    [WS_PROP_WARDROBE] = {{BOX, 3, 0, 0, 97, 58, 200, WALNUT}, {BOX, 8, 58, 14, 48, 60, 188, OAK}, {BOX, 52, 58, 14, 92, 60, 188, OAK}, {BOX, 0, 0, 200, 100, 63, 207, OAK}},
    [WS_PROP_CHEST] = {{BOX, 8, 2, 0, 92, 56, 42, WALNUT}, {BOX, 6, 0, 42, 94, 58, 58, OAK}, {BOX, 44, 56, 32, 56, 60, 48, GOLD}},
    [WS_PROP_STOVE] = {{BOX, 10, 0, 0, 90, 64, 86, LINEN}, {BOX, 8, 0, 86, 92, 66, 91, IRON}, {BOX, 20, 64, 22, 80, 66, 64, IRON}, {CYLINDER, 20, 16, 91, 52, 48, 110, STEEL}},
    [WS_PROP_BASIN] = {{BOX, 40, 0, 0, 60, 22, 72, LINEN}, {BOX, 18, 0, 72, 82, 50, 90, 0xFFFFFF}, {BOX, 26, 10, 90, 74, 42, 91, 0xA8D0E0}, {BOX, 47, 2, 90, 53, 16, 106, STEEL}},
    [WS_PROP_PILLAR] = {{BOX, 12, 6, 0, 88, 82, 28, STONE}, {CYLINDER, 22, 16, 28, 78, 72, 298, 0xCCC6B8}, {BOX, 12, 6, 298, 88, 82, 325, STONE}},
    [WS_PROP_STATUE] = {{BOX, 14, 8, 0, 86, 80, 70, STONE}, {CONE, 22, 16, 70, 78, 72, 235, 0xDCD8CC}, {LUMP, 22, 26, 140, 78, 62, 200, 0xDCD8CC}, {LUMP, 35, 29, 196, 65, 59, 232, 0xDCD8CC}},
    [WS_PROP_BRAZIER] = {{CONE, 28, 24, 0, 72, 68, 100, IRON}, {CYLINDER, 22, 18, 82, 78, 74, 98, IRON}, {CONE, 30, 26, 98, 70, 66, 148, FIRE}},
    [WS_PROP_STALAGMITE] = {{CONE, 10, 10, -10, 80, 80, 200, 0xA89884}, {CONE, 54, 50, -10, 96, 92, 95, 0x948470}},
    [WS_PROP_CRYSTALS] = {{LUMP, 8, 8, -20, 92, 92, 26, ROCK}, {CONE, 28, 24, 0, 72, 68, 150, GLOW | 0x8C68D8}, {CONE, 58, 52, 0, 90, 84, 85, GLOW | 0x58B8D8}, {CONE, 10, 52, 0, 40, 82, 62, GLOW | 0xB080F0}},
    [WS_PROP_FUNGUS] = {{CYLINDER, 34, 34, -10, 50, 50, 85, LINEN}, {LUMP, 4, 4, 72, 80, 80, 108, GLOW | 0x38B0A0}, {CYLINDER, 70, 70, -10, 79, 79, 38, LINEN}, {LUMP, 54, 54, 30, 95, 95, 52, GLOW | 0x70D0A0}},
    [WS_PROP_BONES] = {{LUMP, 18, 16, 0, 50, 50, 30, LINEN}, {BOX, 22, 62, 0, 88, 69, 8, 0xDCD4BC}, {BOX, 64, 18, 0, 71, 84, 13, 0xDCD4BC}},
    [WS_PROP_HAY] = {{BOX, 4, 4, 0, 96, 90, 52, 0xD8BC60}, {BOX, 14, 8, 52, 88, 60, 96, 0xE4CC78}},
    [WS_PROP_BED] = {{BOX, 2, 0, 14, 198, 98, 34, WALNUT}, {BOX, 0, 0, 0, 8, 98, 100, WALNUT}, {BOX, 192, 0, 0, 200, 98, 62, WALNUT}, {BOX, 8, 4, 34, 192, 94, 50, LINEN}, {BOX, 62, 2, 30, 191, 99, 54, ACCENT}, {BOX, 14, 20, 50, 50, 78, 61, 0xFFFFFF}},
    [WS_PROP_HEARTH] = {{BOX, 12, 0, 0, 48, 60, 112, STONE}, {BOX, 152, 0, 0, 188, 60, 112, STONE}, {BOX, 48, 0, 0, 152, 14, 112, 0x302C34}, {BOX, 4, 0, 112, 196, 68, 128, WALNUT}, {BOX, 36, 0, 128, 164, 46, 325, STONE}, {CONE, 70, 16, 0, 116, 58, 72, FIRE}, {CONE, 102, 22, 0, 134, 54, 46, GLOW | 0xFFD060}},
    [WS_PROP_BATH] = {{BOX, 8, 0, 0, 192, 84, 58, 0xFFFFFF}, {BOX, 20, 11, 58, 180, 73, 59, 0xA8D0E0}, {BOX, 10, 38, 58, 24, 46, 80, STEEL}},
    [WS_PROP_BOOKCASE] = {{BOX, 4, 0, 0, 196, 36, 210, WALNUT}, GOODS(82, 124, 0xB5503C, 0x4C8C5C, GOLD), GOODS(142, 184, 0x3C7C9C, LINEN, 0x9C4050), {BOX, 10, 36, 8, 190, 39, 68, OAK}},
    [WS_PROP_DINING_TABLE] = {{LEGS, 46, 14, 0, 154, 86, 71, WALNUT}, {BOX, 40, 8, 71, 160, 92, 77, OAK}, {BOX, 2, 28, 0, 40, 72, 45, WALNUT}, {BOX, 2, 28, 45, 8, 72, 92, WALNUT}, {BOX, 160, 28, 0, 198, 72, 45, WALNUT}, {BOX, 192, 28, 45, 198, 72, 92, WALNUT}, {CYLINDER, 86, 36, 77, 114, 64, 87, ACCENT}},
    [WS_PROP_ALTAR] = {{BOX, 18, 8, 0, 182, 82, 88, STONE}, {BOX, 8, 2, 88, 192, 90, 100, 0xDCD8CC}, {BOX, 70, 1, 45, 130, 92, 101, ACCENT}, {CYLINDER, 28, 36, 100, 38, 46, 135, GLOW | 0xFFE8A8}, {CYLINDER, 162, 36, 100, 172, 46, 135, GLOW | 0xFFE8A8}, {LUMP, 82, 26, 100, 118, 62, 146, GOLD}},
    [WS_PROP_SARCOPHAGUS] = {{BOX, 10, 10, 0, 190, 90, 64, ROCK}, {BOX, 4, 4, 64, 196, 96, 80, STONE}, {LUMP, 56, 24, 64, 182, 76, 100, 0xCCC6B8}, {LUMP, 22, 34, 74, 58, 66, 104, 0xCCC6B8}},
    [WS_PROP_MILLSTONE] = {{CYLINDER, 10, 10, 0, 190, 190, 45, OAK}, {CYLINDER, 28, 28, 45, 172, 172, 78, STONE}, {CYLINDER, 88, 88, 78, 112, 112, 325, WALNUT}},
    [WS_PROP_POOL] = {{CYLINDER, 15, 15, -10, 285, 285, 10, GLOW | 0x1C6080}, {LUMP, 0, 90, -25, 55, 210, 34, ROCK}, {LUMP, 245, 70, -25, 300, 190, 28, ROCK}, {LUMP, 80, 0, -25, 220, 50, 30, ROCK}, {LUMP, 110, 250, -25, 230, 300, 26, ROCK}},
};
// clang-format on

static void add_piece(const ws_plan_mesher *m, const piece *p, uint64_t seed)
{
    const double leg = 0.07;
    ws_scene_mesh *scene = m->scene;
    ws_vec3 low = {p->x0 / 100.0, p->y0 / 100.0, p->z0 / 100.0};
    ws_vec3 high = {p->x1 / 100.0, ws_min(p->y1 / 100.0, m->style.height_m), p->z1 / 100.0};
    ws_vec3 half = ws_vec3_scale(ws_vec3_sub(high, low), 0.5), middle = ws_vec3_add(low, half);
    uint32_t colour =
        ws_colour_step(p->colour & ACCENT ? m->style.accent : p->colour & 0xFFFFFF, -m->style.wear);
    ws_scene_emissive(scene, colour, p->colour & GLOW && m->style.wear == 0 ? colour : 0);
    if (p->shape == BOX)
        ws_scene_box(scene, low, high, p->y0 > 100 ? WS_BOX_ALL : WS_BOX_STANDING);
    else if (p->shape == LUMP)
        ws_scene_blob(scene, middle, half, seed, false);
    else if (p->shape != LEGS)
        ws_scene_limb(scene, (ws_vec3){middle.x, low.y, middle.z},
                      (ws_vec3){middle.x, high.y, middle.z}, half.x, p->shape == CONE ? 0 : half.x,
                      half.x > 0.6                            ? 12
                      : half.x > 0.25 && p->shape == CYLINDER ? 8
                                                              : 6);
    for (int32_t i = 0; i < 4 && p->shape == LEGS; i++) {
        ws_vec3 foot = {i % 2 ? high.x - leg : low.x, low.y, i / 2 ? high.z - leg : low.z};
        ws_scene_box(scene, foot, (ws_vec3){foot.x + leg, high.y, foot.z + leg}, WS_BOX_WALLS);
    }
}

static bool is_wall(char tile)
{
    return tile == WS_MAP_WALL || tile == WS_MAP_WINDOW;
}

/* Its origin is a corner of its back. A thin wall leaves a gap behind its tiles, which it closes.
 */
static ws_mesh_frame frame_of(const ws_plan_mesher *m, const ws_prop *prop)
{
    static const ws_vec2 alongs[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    ws_area a = prop->area;
    ws_vec2 along = alongs[prop->back], out = {-along.y, along.x};
    bool right = prop->back == WS_SIDE_RIGHT || prop->back == WS_SIDE_BOTTOM;
    bool bottom = prop->back == WS_SIDE_BOTTOM || prop->back == WS_SIDE_LEFT;
    int32_t x = a.x + right * (a.width - 1), y = a.y + bottom * (a.height - 1);
    /* It moves back to touch a wall, but a round one may be nearer than its tiles say. */
    double gap = !m->round && is_wall(m->plan->map[y - (int32_t)out.y][x - (int32_t)out.x])
                     ? 0.49 - m->style.half_wall_m
                     : 0;
    return ws_mesh_frame_upright(
        (ws_vec3){x + right - 0.5 - gap * out.x, 0, y + bottom - 0.5 - gap * out.y}, along);
}

void ws_mesh_furniture(const ws_plan_mesher *m)
{
    ws_scene_mesh *scene = m->scene;
    for (const ws_prop *prop = m->plan->props; prop < m->plan->props + m->plan->prop_count;
         prop++) {
        ws_mesh_frame room = ws_scene_enter(scene, frame_of(m, prop));
        ws_vec3 low = {INFINITY, 0, INFINITY}, high = {0, 0, 0};
        scene->layers = WS_SCENE_VISIBLE;
        for (int32_t i = 0; i < MAX_PIECES && models[prop->kind][i].shape != END; i++) {
            const piece *p = &models[prop->kind][i];
            add_piece(m, p, ws_seed_at((uint64_t)i, prop->area.x, prop->area.y));
            low = (ws_vec3){ws_min(low.x, p->x0), 0, ws_min(low.z, p->z0)};
            high = (ws_vec3){ws_max(high.x, p->x1), ws_max(high.y, p->y1), ws_max(high.z, p->z1)};
        }
        scene->layers = WS_SCENE_SOLID;
        high.y = ws_min(high.y, 100 * m->style.height_m);
        ws_scene_box(scene, ws_vec3_scale(low, 0.01), ws_vec3_scale(high, 0.01), WS_BOX_STANDING);
        scene->frame = room;
    }
}
