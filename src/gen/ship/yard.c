#include "gen/ship/yard.h"

#include <string.h>

#include <worldseed/seed.h>

/* How much of a habit is the faction's, and how often a pick is. */
static const double HABIT_SHARE = 0.65, PICK_CHANCE = 0.75;

enum {
    YARD_CELLS = WS_YARD_X * WS_YARD_Y * WS_YARD_Z
};

static double faction_unit(const ws_yard *yard, const char *label)
{
    return ws_seed_unit(ws_seed_child(yard->ship->faction, label));
}

ws_yard ws_yard_make(ws_arena *arena, ws_ship *ship)
{
    ws_yard yard = {arena,
                    .seed = ws_seed_at(ship->seed, ship->ship_class, (int64_t)(ship->faction >> 1)),
                    .ship = ship};
    ws_glyphs_choose(ship->faction, yard.glyphs);
    yard.section = (ws_section)(faction_unit(&yard, "section") * WS_SECTION_COUNT);
    yard.relief = faction_unit(&yard, "relief") < 0.6 ? 1 : 2;
    yard.curve = yard.section == WS_SECTION_ROUND ? 1 : faction_unit(&yard, "curve") * 0.7;
    yard.cells = WS_ZEROED(arena, uint8_t, YARD_CELLS);
    yard.plating = WS_NEW(arena, uint8_t, YARD_CELLS);
    yard.form = WS_NEW(arena, ws_form, 1);
    yard.failed = !yard.cells || !yard.plating || !yard.form;
    return yard;
}

double ws_roll(const ws_yard *yard, const char *label, double low, double high)
{
    return ws_lerp(low, high, ws_seed_unit(ws_seed_child(yard->seed, label)));
}

double ws_habit(const ws_yard *yard, const char *label, double low, double high)
{
    return ws_lerp(low, high,
                   ws_lerp(ws_roll(yard, label, 0, 1), faction_unit(yard, label), HABIT_SHARE));
}

int32_t ws_pick(const ws_yard *yard, const char *label, int32_t count)
{
    uint64_t own = ws_seed_child(yard->seed, label);
    bool usual = ws_seed_unit(ws_seed_mix(own)) < PICK_CHANCE;
    return (int32_t)((usual ? faction_unit(yard, label) : ws_seed_unit(own)) * count);
}

static const int32_t FIRST_CELL[3] = {0, 1 - WS_YARD_DEPTH, 1 - WS_YARD_STERN};
static const int32_t LAST_CELL[3] = {WS_YARD_X - 2, WS_YARD_DEPTH - 2,
                                     WS_YARD_Z - WS_YARD_STERN - 2};

void ws_yard_claim(ws_yard *yard, int32_t low[3], int32_t high[3])
{
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = ws_maxi(low[axis], FIRST_CELL[axis]);
        high[axis] = ws_mini(high[axis], LAST_CELL[axis]);
        yard->low[axis] = ws_mini(yard->low[axis], low[axis]);
        yard->high[axis] = ws_maxi(yard->high[axis], high[axis]);
    }
}

void ws_yard_box(ws_yard *yard, ws_vec3 low, ws_vec3 high, uint8_t paint)
{
    int32_t from[3] = {ws_nearest(low.x), ws_nearest(low.y), ws_nearest(low.z)};
    int32_t to[3] = {ws_nearest(high.x) - 1, ws_nearest(high.y) - 1, ws_nearest(high.z) - 1};
    ws_yard_claim(yard, from, to);
    for (int32_t z = from[2]; z <= to[2] && from[0] <= to[0]; z++)
        for (int32_t y = from[1]; y <= to[1]; y++)
            memset(ws_yard_cell(yard, from[0], y, z), paint, (size_t)(to[0] - from[0] + 1));
}

double ws_yard_top(const ws_yard *yard, double x, double z)
{
    int32_t column = ws_clampi((int32_t)ws_floor(x), FIRST_CELL[0], LAST_CELL[0]);
    int32_t slice = ws_clampi((int32_t)ws_floor(z), FIRST_CELL[2], LAST_CELL[2]);
    for (int32_t y = yard->high[1]; y >= yard->low[1]; y--)
        if (*ws_yard_cell(yard, column, y, slice))
            return y + 1;
    return 0;
}

void ws_yard_plate(ws_yard *yard, const char *part, const int32_t size[3])
{
    ws_ship *ship = yard->ship;
    ws_form_order order = {ws_seed_nth(ws_seed_child(yard->seed, part), ship->part_count),
                           yard->glyphs,
                           {size[0], size[1], size[2]},
                           ws_habit(yard, "colourful", 0, 0.1)};
    ws_form_make(&order, yard->form, yard->plating);
    int32_t count = yard->form->step_count;
    ws_ship_step *steps = WS_NEW(yard->arena, ws_ship_step, count);
    yard->failed |= !steps;
    if (!steps || ship->part_count == WS_SHIP_MAX_PARTS)
        return;
    memcpy(steps, yard->form->steps, (size_t)count * sizeof *steps);
    ship->recipe[ship->part_count++] = (ws_ship_part){part, steps, count};
}
