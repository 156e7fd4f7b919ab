/* The floors and walls of caves, ruins and buildings. */
#include "gen/interior/deck.h"
#include "render/interior/layer_builder.h"

#define LITTER_SHARE 0.07

static void lay_litter(ws_tile_layer_builder *builder, int32_t x, int32_t y)
{
    double roll = ws_layers_random(builder, x, y) / LITTER_SHARE;
    if (roll < 1)
        ws_layers_put(builder, WS_LAYER_MARKS, roll < 0.5 ? WS_SPRITE_PEBBLES : WS_SPRITE_CRACK, x,
                      y, (int32_t)(roll * 1000) % 4);
}

/* Corners of rock are cut off and corners of floor are filled in, so walls run diagonally. */
static void lay_cave_tile(ws_tile_layer_builder *builder, int32_t x, int32_t y)
{
    const ws_interior *plan = builder->plan;
    bool rock = ws_plan_is_rock(plan, x, y);
    const bool unlike[] = {
        ws_plan_is_rock(plan, x, y - 1) != rock, ws_plan_is_rock(plan, x + 1, y) != rock,
        ws_plan_is_rock(plan, x, y + 1) != rock, ws_plan_is_rock(plan, x - 1, y) != rock};
    int32_t count = unlike[0] + unlike[1] + unlike[2] + unlike[3], corner = -1;
    for (int32_t side = 0; side < 4 && count == 2; side++)
        corner = unlike[side] && unlike[(side + 3) % 4] ? side : corner;
    if (!rock || count > 0)
        ws_layers_put(builder, WS_LAYER_FLOOR, WS_SPRITE_CAVE_FLOOR, x, y,
                      (int32_t)(4 * ws_layers_random(builder, y, x)));
    if (rock)
        ws_layers_put(builder, WS_LAYER_WALLS, corner < 0 ? WS_SPRITE_ROCK : WS_SPRITE_ROCK_CORNER,
                      x, y, corner < 0 ? (int32_t)(4 * ws_layers_random(builder, x, y)) : corner);
    else if (corner >= 0)
        ws_layers_put(builder, WS_LAYER_MARKS, WS_SPRITE_ROCK_FILLET, x, y, corner);
    else
        lay_litter(builder, x, y);
}

int32_t ws_ruin_floor_sprite(const ws_interior *plan, int32_t x, int32_t y)
{
    const double overgrown_share = 0.36;
    double patch = ws_seed_unit(ws_seed_at(plan->seed, x / 4, y / 4));
    double own = ws_seed_unit(ws_seed_at(plan->seed + 1, x, y));
    return 0.65 * patch + 0.35 * own < overgrown_share ? WS_SPRITE_MOSS : WS_SPRITE_FLAGSTONES;
}

static void lay_ruin_tile(ws_tile_layer_builder *builder, int32_t x, int32_t y)
{
    const ws_interior *plan = builder->plan;
    ws_layers_put(builder, WS_LAYER_FLOOR, ws_ruin_floor_sprite(plan, x, y), x, y,
                  (int32_t)(4 * ws_layers_random(builder, y, x)));
    if (plan->map[y][x] == WS_MAP_WALL) {
        ws_layers_put(builder, WS_LAYER_WALLS,
                      WS_SPRITE_MASONRY + (ws_layers_random(builder, x, y) < 0.3), x, y,
                      ws_plan_is_rock(plan, x, y - 1) && !ws_plan_is_rock(plan, x - 1, y));
        return;
    }
    lay_litter(builder, x, y);
    bool top = ws_plan_is_rock(plan, x, y - 1), left = ws_plan_is_rock(plan, x - 1, y);
    if (top || left)
        ws_layers_put(builder, WS_LAYER_MARKS,
                      top && left ? WS_SPRITE_CORNER_SHADE : WS_SPRITE_SHADE, x, y,
                      top ? WS_SIDE_TOP : WS_SIDE_LEFT);
}

void ws_layers_add_rock(ws_tile_layer_builder *builder)
{
    const ws_interior *plan = builder->plan;
    for (int32_t y = 1; y < plan->height - 1; y++)
        for (int32_t x = 1; x < plan->width - 1; x++)
            if (plan->map[y][x] != WS_MAP_SPACE)
                (plan->kind == WS_INTERIOR_CAVE ? lay_cave_tile : lay_ruin_tile)(builder, x, y);
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        if (door->lock > 0)
            ws_layers_put(builder, WS_LAYER_WALLS, WS_SPRITE_DOOR + door->lock, door->x, door->y,
                          ws_plan_is_rock(plan, door->x, door->y - 1));
}
