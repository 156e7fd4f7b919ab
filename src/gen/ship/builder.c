#include "gen/ship/builder.h"

#include <string.h>

#include <worldseed/seed.h>

/* The faction's weight in ws_faction_random, and how often ws_faction_choice follows it. */
static const double FACTION_SHARE = 0.65, FACTION_CHOICE_CHANCE = 0.75;

enum {
    GRID_CELLS = WS_SHIP_GRID_X * WS_SHIP_GRID_Y * WS_SHIP_GRID_Z
};

static double faction_unit(const ws_ship_builder *builder, const char *label)
{
    return ws_seed_unit(ws_seed_child(builder->ship->faction, label));
}

/* Only round sections bulge fully. */
static const double SHALLOW_RELIEF_CHANCE = 0.6, MOST_ANGULAR_CURVE = 0.7;

ws_ship_builder ws_ship_builder_make(ws_arena *arena, ws_ship *ship)
{
    ws_ship_builder builder = {
        .arena = arena,
        .seed = ws_seed_at(ship->seed, ship->ship_class, (int64_t)(ship->faction >> 1)),
        .ship = ship};
    ws_glyphs_choose(ship->faction, builder.glyphs);
    builder.section = (ws_section)(faction_unit(&builder, "section") * WS_SECTION_COUNT);
    builder.relief = faction_unit(&builder, "relief") < SHALLOW_RELIEF_CHANCE ? 1 : 2;
    builder.curve = builder.section == WS_SECTION_ROUND
                        ? 1
                        : faction_unit(&builder, "curve") * MOST_ANGULAR_CURVE;
    builder.cells = WS_ZEROED(arena, uint8_t, GRID_CELLS);
    builder.plating = WS_NEW(arena, uint8_t, GRID_CELLS);
    builder.pattern = WS_NEW(arena, ws_plating, 1);
    builder.failed = !builder.cells || !builder.plating || !builder.pattern;
    return builder;
}

double ws_ship_random(const ws_ship_builder *builder, const char *label, double low, double high)
{
    return ws_lerp(low, high, ws_seed_unit(ws_seed_child(builder->seed, label)));
}

double ws_faction_random(const ws_ship_builder *builder, const char *label, double low, double high)
{
    return ws_lerp(
        low, high,
        ws_lerp(ws_ship_random(builder, label, 0, 1), faction_unit(builder, label), FACTION_SHARE));
}

int32_t ws_faction_choice(const ws_ship_builder *builder, const char *label, int32_t count)
{
    uint64_t own = ws_seed_child(builder->seed, label);
    bool usual = ws_seed_unit(ws_seed_mix(own)) < FACTION_CHOICE_CHANCE;
    return (int32_t)((usual ? faction_unit(builder, label) : ws_seed_unit(own)) * count);
}

static const int32_t FIRST_CELL[3] = {0, 1 - WS_SHIP_GRID_BELOW, 1 - WS_SHIP_GRID_BEHIND};
static const int32_t LAST_CELL[3] = {WS_SHIP_GRID_X - 2, WS_SHIP_GRID_BELOW - 2,
                                     WS_SHIP_GRID_Z - WS_SHIP_GRID_BEHIND - 2};

void ws_ship_clip_box(ws_ship_builder *builder, int32_t low[3], int32_t high[3])
{
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = ws_maxi(low[axis], FIRST_CELL[axis]);
        high[axis] = ws_mini(high[axis], LAST_CELL[axis]);
        builder->low[axis] = ws_mini(builder->low[axis], low[axis]);
        builder->high[axis] = ws_maxi(builder->high[axis], high[axis]);
    }
}

void ws_ship_fill_box(ws_ship_builder *builder, ws_vec3 low, ws_vec3 high, uint8_t paint)
{
    int32_t from[3] = {ws_nearest(low.x), ws_nearest(low.y), ws_nearest(low.z)};
    int32_t to[3] = {ws_nearest(high.x) - 1, ws_nearest(high.y) - 1, ws_nearest(high.z) - 1};
    ws_ship_clip_box(builder, from, to);
    for (int32_t z = from[2]; z <= to[2] && from[0] <= to[0]; z++)
        for (int32_t y = from[1]; y <= to[1]; y++)
            memset(ws_ship_cell(builder, from[0], y, z), paint, (size_t)(to[0] - from[0] + 1));
}

double ws_ship_top_at(const ws_ship_builder *builder, double x, double z)
{
    int32_t column = ws_clampi((int32_t)ws_floor(x), FIRST_CELL[0], LAST_CELL[0]);
    int32_t slice = ws_clampi((int32_t)ws_floor(z), FIRST_CELL[2], LAST_CELL[2]);
    for (int32_t y = builder->high[1]; y >= builder->low[1]; y--)
        if (*ws_ship_cell(builder, column, y, slice))
            return y + 1;
    return 0;
}

void ws_ship_make_plating(ws_ship_builder *builder, const char *part, const int32_t size[3])
{
    ws_ship *ship = builder->ship;
    ws_plating_params params = {
        .seed = ws_seed_nth(ws_seed_child(builder->seed, part), ship->part_count),
        .glyphs = builder->glyphs,
        .size = {size[0], size[1], size[2]},
        .colourful = ws_faction_random(builder, "colourful", 0, 0.1)};
    ws_plating_make(&params, builder->pattern, builder->plating);
    int32_t count = builder->pattern->step_count;
    ws_ship_step *steps = WS_NEW(builder->arena, ws_ship_step, count);
    builder->failed |= !steps;
    if (!steps || ship->part_count == WS_SHIP_MAX_PARTS)
        return;
    memcpy(steps, builder->pattern->steps, (size_t)count * sizeof *steps);
    ship->recipe[ship->part_count++] = (ws_ship_part){part, steps, count};
}
