/*
 * Turns a plan of rectangular rooms into a cave. The map is filled with rock, a lumpy chamber is
 * dug for each room, and a bent tunnel from its middle to each of its doors and items. Digging may
 * stray outside a room's rectangle, but never near a room of another zone, so the locks still hold.
 */
#include "core/vector.h"
#include "gen/interior/deck.h"

enum {
    STRAY_TILES = 3, /* How far outside its room anything is dug. */
    NOISE_TILES = 3, /* The size of a wall's bulges. */
    NO_ZONE = 255,
    FAR = 100
};

typedef struct site {
    uint8_t zone;    /* Of the nearest room. */
    uint8_t nearest; /* The steps to that, counting diagonals as one. */
    uint8_t rival;   /* The steps to the nearest room of another zone. */
    bool dug, reached;
} site;

typedef struct digger {
    ws_interior *plan;
    site *sites;
    uint64_t seed;
} digger;

static site *site_at(const digger *d, int32_t x, int32_t y)
{
    return &d->sites[y * d->plan->width + x];
}

static void measure_room(const digger *d, const ws_room *room)
{
    const int32_t reach = STRAY_TILES + 2;
    ws_area r = room->floor;
    for (int32_t y = r.y - reach; y < r.y + r.height + reach; y++)
        for (int32_t x = r.x - reach; x < r.x + r.width + reach; x++) {
            int32_t steps = ws_maxi(ws_maxi(ws_maxi(r.x - x, x + 1 - r.x - r.width), 0),
                                    ws_maxi(r.y - y, y + 1 - r.y - r.height));
            site *s = site_at(d, x, y);
            if (room->zone != s->zone)
                s->rival = (uint8_t)ws_mini(s->rival, ws_maxi(steps, s->nearest));
            if (steps < s->nearest) {
                s->nearest = (uint8_t)steps;
                s->zone = (uint8_t)room->zone;
            }
        }
}

/* Smooth value noise, from -1 to 1. */
static double bulge(const digger *d, int32_t x, int32_t y)
{
    double corners[4], s = (double)(x % NOISE_TILES) / NOISE_TILES,
                       t = (double)(y % NOISE_TILES) / NOISE_TILES;
    for (int32_t i = 0; i < 4; i++)
        corners[i] =
            ws_seed_unit(ws_seed_at(d->seed, x / NOISE_TILES + i % 2, y / NOISE_TILES + i / 2));
    return 2 * ws_lerp(ws_lerp(corners[0], corners[1], s), ws_lerp(corners[2], corners[3], s), t) -
           1;
}

static void dig(const digger *d, int32_t x, int32_t y)
{
    const ws_interior *plan = d->plan;
    site *s = site_at(d, x, y);
    /* The cave's mouth has solid rock on both sides. */
    int32_t beyond = (y - plan->entrance.y) * (plan->entrance_side == WS_SIDE_TOP ? -1 : 1);
    bool outside = beyond > 0 && beyond < 2 * STRAY_TILES &&
                   ws_maxi(x - plan->entrance.x, plan->entrance.x - x) <= 2;
    /* Two tiles of different zones cannot both be this sure of their own and be neighbours. */
    s->dug |=
        s->nearest == 0 || (s->nearest <= STRAY_TILES && s->rival >= s->nearest + 2 && !outside);
}

static void dig_oval(const digger *d, ws_vec2 centre, ws_vec2 radii, double roughness)
{
    int32_t reach_x = (int32_t)(radii.x + roughness) + 1,
            reach_y = (int32_t)(radii.y + roughness) + 1;
    for (int32_t y = (int32_t)centre.y - reach_y; y <= (int32_t)centre.y + reach_y; y++)
        for (int32_t x = (int32_t)centre.x - reach_x; x <= (int32_t)centre.x + reach_x; x++) {
            if (site_at(d, x, y)->dug)
                continue;
            double more = roughness * bulge(d, x, y);
            ws_vec2 out = {(x - centre.x) / (radii.x + more), (y - centre.y) / (radii.y + more)};
            if (ws_vec2_dot(out, out) <= 1)
                dig(d, x, y);
        }
}

/* Steps along one axis at a time, so that there is always a way through. */
static void dig_line(const digger *d, ws_room_tile from, ws_room_tile to)
{
    ws_room_tile at = from;
    for (;;) {
        dig(d, at.x, at.y);
        dig_oval(
            d, (ws_vec2){at.x + 0.8 * bulge(d, at.y, at.x), at.y + 0.8 * bulge(d, at.x + 5, at.y)},
            (ws_vec2){1.15, 1.15}, 0.6);
        if (at.x == to.x && at.y == to.y)
            return;
        ws_vec2 left = {to.x - at.x, to.y - at.y}, whole = {to.x - from.x, to.y - from.y};
        if (fabs(left.x * whole.y) > fabs(left.y * whole.x) || left.y == 0)
            at.x += left.x > 0 ? 1 : -1;
        else
            at.y += left.y > 0 ? 1 : -1;
    }
}

/* From a room's middle to its tile that is nearest to a place, by way of a random bend. */
static void dig_tunnel(const digger *d, int32_t room, int32_t x, int32_t y)
{
    ws_area r = d->plan->rooms[room].floor;
    uint64_t seed = ws_seed_at(d->seed + (uint64_t)room, x, y);
    ws_room_tile middle = {.x = r.x + r.width / 2, .y = r.y + r.height / 2};
    ws_room_tile end = {.x = ws_clampi(x, r.x, r.x + r.width - 1),
                        .y = ws_clampi(y, r.y, r.y + r.height - 1)};
    ws_room_tile bend = {
        .x = ws_clampi((middle.x + end.x) / 2 + (int32_t)(seed % 5) - 2, r.x, r.x + r.width - 1),
        .y = ws_clampi((middle.y + end.y) / 2 + (int32_t)(seed / 5 % 5) - 2, r.y,
                       r.y + r.height - 1)};
    dig_line(d, middle, bend);
    dig_line(d, bend, end);
}

static void dig_everything(const digger *d)
{
    const ws_interior *plan = d->plan;
    for (const ws_room *room = plan->rooms; room < plan->rooms + ws_plan_space_count(plan);
         room++) {
        ws_area r = room->floor;
        if (room->kind != WS_ROOM_CORRIDOR)
            dig_oval(d, (ws_vec2){r.x + (r.width - 1) / 2.0, r.y + (r.height - 1) / 2.0},
                     (ws_vec2){ws_max(r.width / 2.0 - 0.2, 1.8), ws_max(r.height / 2.0 - 0.2, 1.8)},
                     1.5);
    }
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++) {
        dig_tunnel(d, door->from, door->x, door->y);
        dig_tunnel(d, door->to, door->x, door->y);
        site_at(d, door->x, door->y)->dug = true;
    }
    for (const ws_door_key *key = plan->keys; key < plan->keys + plan->key_count; key++)
        dig_tunnel(d, key->place.room, key->place.x, key->place.y);
    dig_tunnel(d, plan->entrance.room, plan->entrance.x, plan->entrance.y);
}

/* Marks what can be reached from the entrance, so that sealed pockets can be left as rock. */
static void flood(const digger *d, int32_t *queue)
{
    const int32_t width = d->plan->width, steps[] = {1, -1, width, -width};
    int32_t count = 1;
    queue[0] = d->plan->entrance.y * width + d->plan->entrance.x;
    d->sites[queue[0]].reached = true;
    for (int32_t i = 0; i < 4 * count; i++) {
        site *next = &d->sites[queue[i / 4] + steps[i % 4]];
        if (next->dug && !next->reached) {
            next->reached = true;
            queue[count++] = (int32_t)(next - d->sites);
        }
    }
}

ws_status ws_cave_dig(ws_arena *arena, ws_interior *plan, uint64_t seed)
{
    ws_arena_mark mark = ws_arena_save(arena);
    int32_t count = plan->width * plan->height, *queue = WS_NEW(arena, int32_t, count);
    digger d = {.plan = plan, .sites = WS_NEW(arena, site, count), .seed = seed};
    if (!queue || !d.sites)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        d.sites[i] = (site){.zone = NO_ZONE, .nearest = FAR, .rival = FAR};
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++)
        measure_room(&d, &plan->rooms[i]);
    dig_everything(&d);
    flood(&d, queue);

    ws_plan_fill(plan, (ws_area){0, 0, plan->width, plan->height}, WS_MAP_SPACE);
    for (int32_t i = 0; i < count; i++)
        if (d.sites[i].reached)
            ws_plan_fill(plan, (ws_area){i % plan->width - 1, i / plan->width - 1, 3, 3},
                         WS_MAP_WALL);
    for (int32_t i = 0; i < count; i++)
        if (d.sites[i].reached)
            plan->map[i / plan->width][i % plan->width] = WS_MAP_FLOOR;
    ws_arena_release(arena, mark);
    return WS_OK;
}
