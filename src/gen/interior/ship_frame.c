/* A ship's plan: a spine from engines to bridge, with ribs where the hull is wide. */
#include "core/maths.h"
#include "gen/interior/builder.h"

static double half_width(const ws_deck_builder *builder, double x)
{
    double at = ws_clamp((x / (builder->reach + 2) + 1) / 2, 0, 0.999) * (WS_PROFILE_POINTS - 1);
    return ws_lerp(builder->profile[(int32_t)at], builder->profile[(int32_t)at + 1],
                   at - (int32_t)at);
}

void ws_frame_ship(ws_deck_builder *builder)
{
    static const double hulls[][WS_PROFILE_POINTS] = {
        {1.3, 1.35, 1.1, 0.85, 0.6, 0.3},   {1.1, 1.1, 0.55, 0.55, 1.25, 0.75},
        {0.7, 1.15, 1.2, 1.15, 0.85, 0.35}, {1.5, 1.6, 0.7, 0.6, 0.6, 0.35},
        {0.7, 0.7, 1.6, 1.25, 0.6, 0.35},   {1.15, 0.6, 1.15, 1.15, 0.9, 0.4}};
    const double *hull = hulls[ws_rng_below(&builder->rng, WS_COUNT(hulls))];
    double slenderness = ws_rng_range(&builder->rng, 1.8, 2.6);
    double beam = sqrt(builder->rooms * WS_CELLS_PER_ROOM / 3.5 / slenderness);
    int32_t reach = builder->reach = ws_maxi((int32_t)(beam * slenderness) - 2, 2);
    for (int32_t i = 0; i < WS_PROFILE_POINTS; i++)
        builder->profile[i] = beam * hull[i];
    builder->down = builder->lined = true;
    int32_t stern = builder->rooms >= 30 ? 2 : 1;
    ws_deck_add_corridor(builder, -reach, 0, reach, 0);
    ws_deck_add_space(builder, (ws_area){-reach - 1 - stern, -stern, 1 + stern, 2 * stern + 1},
                      WS_ROOM_ENGINES);
    ws_deck_add_space(builder, (ws_area){reach + 1, -1, 2, 3}, WS_ROOM_BRIDGE);
    for (int32_t x = 2 - reach, last = 0; x < reach; x += WS_RIB_PITCH) {
        int32_t length = (int32_t)(half_width(builder, x) - 1);
        if (length >= 2)
            ws_deck_add_corridor(builder, x, 1, x, length);
        for (int32_t y = WS_RIB_PITCH; y <= ws_mini(length, last); y += 2 * WS_RIB_PITCH)
            ws_deck_add_corridor(builder, x - WS_RIB_PITCH + 1, y, x - 1, y);
        last = length;
    }
    int32_t size = 2 + builder->rooms / 30,
            x = ws_rng_between(&builder->rng, 1 - reach, reach - size);
    int32_t y = ws_maxi((int32_t)half_width(builder, x + size / 2.0) - size / 2, 2);
    builder->deck->breach = (ws_area){x, -y - size - 2, size, size + 3};
}

double ws_ship_outline_distance(const ws_deck_builder *builder, double x, double y)
{
    return ws_max(3 * y / half_width(builder, x), 1.5 * (fabs(x) - builder->reach) + 1);
}
