/* A building's plan on the ground. */
#include <worldseed/seed.h>

#include "core/maths.h"
#include "gen/building/plan.h"

enum {
    MIRROR_CHOICE = 200,
    WIDEST_WING_M = 11
};

int32_t ws_building_wings(const ws_building *b, ws_wing out[WS_MAX_WINGS])
{
    int32_t width = b->width_m, depth = b->depth_m;
    if (b->footprint == WS_FOOTPRINT_BOX || b->footprint == WS_FOOTPRINT_ROUND) {
        out[0] = (ws_wing){0, 0, width, depth, depth > width};
        return 1;
    }
    int32_t range = ws_mini(depth * 3 / 5, WIDEST_WING_M + 1);
    int32_t wing = ws_mini(width / (b->footprint == WS_FOOTPRINT_U ? 3 : 2), range);
    bool mirrored = ws_seed_nth(b->seed, MIRROR_CHOICE) >> 63;
    int32_t left = b->footprint == WS_FOOTPRINT_T               ? (width - wing) / 2
                   : b->footprint == WS_FOOTPRINT_L && mirrored ? width - wing
                                                                : 0;
    out[0] = (ws_wing){0, 0, width, range, false};
    out[1] = (ws_wing){left, range, left + wing, depth, true};
    out[2] = (ws_wing){width - wing, range, width, depth, true};
    return b->footprint == WS_FOOTPRINT_U ? 3 : 2;
}

static int32_t round_outline(const ws_building *b, ws_vec2 *out)
{
    static const double cosines[WS_BUILDING_MAX_CORNERS] = {1,  0.866,  0.5,  0, -0.5, -0.866,
                                                            -1, -0.866, -0.5, 0, 0.5,  0.866};
    for (int32_t i = 0; i < WS_BUILDING_MAX_CORNERS; i++) {
        double sine = cosines[(i + 9) % WS_BUILDING_MAX_CORNERS];
        out[i] = (ws_vec2){b->width_m * (1 + cosines[i]) / 2, b->depth_m * (1 + sine) / 2};
    }
    return WS_BUILDING_MAX_CORNERS;
}

int32_t ws_building_outline(const ws_building *b, ws_vec2 out[WS_BUILDING_MAX_CORNERS])
{
    if (b->footprint == WS_FOOTPRINT_ROUND)
        return round_outline(b, out);
    ws_wing wings[WS_MAX_WINGS];
    int32_t wing_count = ws_building_wings(b, wings), count = 0;
    double width = b->width_m, range = wings[0].back;
    out[count++] = (ws_vec2){0, 0};
    out[count++] = (ws_vec2){width, 0};
    if (wing_count == 1 || wings[wing_count - 1].right < width)
        out[count++] = (ws_vec2){width, range};
    for (int32_t i = wing_count - 1; i > 0; i--) {
        const ws_wing *wing = &wings[i];
        if (wing->right < width)
            out[count++] = (ws_vec2){wing->right, range};
        out[count++] = (ws_vec2){wing->right, wing->back};
        out[count++] = (ws_vec2){wing->left, wing->back};
        if (wing->left > 0)
            out[count++] = (ws_vec2){wing->left, range};
    }
    if (wing_count == 1 || wings[1].left > 0)
        out[count++] = (ws_vec2){0, range};
    return count;
}
