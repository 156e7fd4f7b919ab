/*
 * The frames of stations. Each has an atrium, which comes first, a bridge and a reactor. Caves and
 * ruins borrow the frames that suit them, and put those three rooms to other uses.
 */
#include <stdlib.h>

#include "core/vector.h"
#include "gen/interior/builder.h"

typedef struct spot {
    int32_t x, y;
} spot;

static void add_lobe(ws_deck_builder *builder, ws_lobe lobe)
{
    builder->lobes[builder->lobe_count++] = lobe;
}

static void add_square(ws_deck_builder *builder, spot at, int32_t reach, int32_t kind)
{
    ws_deck_add_space(builder, (ws_area){at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1},
                      kind);
}

/* Returns how far it reaches from its middle cell. */
static int32_t add_atrium(ws_deck_builder *builder, spot at)
{
    int32_t reach = builder->rooms >= 60 ? 2 : 1;
    add_square(builder, at, reach, WS_ROOM_ATRIUM);
    return reach;
}

/* The bridge and the reactor, just beyond two cells of one row. */
static void add_ends(ws_deck_builder *builder, int32_t left, int32_t right, int32_t y)
{
    ws_deck_add_space(builder, (ws_area){right + 1, y - 1, 2, 3}, WS_ROOM_BRIDGE);
    ws_deck_add_space(builder, (ws_area){left - 2, y - 1, 2, 3}, WS_ROOM_REACTOR);
}

/* A corridor between any two cells, in so many steps: each along x, then along y. */
static void add_tube(ws_deck_builder *builder, spot from, spot to, int32_t steps)
{
    spot at = from;
    for (int32_t i = 1; i <= steps; i++) {
        spot next = {from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps};
        ws_deck_add_corridor(builder, at.x, at.y, next.x, at.y);
        ws_deck_add_corridor(builder, next.x, at.y, next.x, next.y);
        at = next;
    }
}

/* How much a ring of a radius is cut back at its corners. */
static int32_t notch_of(int32_t radius)
{
    return radius >= 5 ? (radius + 1) / 3 : 0;
}

/* The corner of a ring that reaches to x and y, where y may be negative. */
static void add_corner(ws_deck_builder *builder, int32_t x, int32_t y)
{
    int32_t notch = notch_of(abs(y)), inner = y < 0 ? y + notch : y - notch;
    ws_deck_add_corridor(builder, x, inner, x - notch, inner);
    ws_deck_add_corridor(builder, x - notch, inner, x - notch, y);
}

static void add_ring(ws_deck_builder *builder, int32_t x, int32_t y)
{
    int32_t notch = notch_of(y);
    ws_deck_add_corridor(builder, x, notch - y, x, y - notch);
    ws_deck_add_corridor(builder, notch - x, y, x - notch, y);
    add_corner(builder, x, y);
}

static spot stretched(ws_deck_builder *builder, double size, double most)
{
    double stretch = ws_rng_range(&builder->rng, 1, most);
    return (spot){ws_maxi((int32_t)(size * stretch), 3), ws_maxi((int32_t)(size / stretch), 2)};
}

/* An atrium in the middle, and a corridor right through. Other rooms will come in fours. */
static void add_axle(ws_deck_builder *builder, spot reach, bool crossed)
{
    builder->across = builder->down = true;
    int32_t hub = add_atrium(builder, (spot){0, 0});
    ws_deck_add_corridor(builder, hub + 1, 0, reach.x, 0);
    if (crossed)
        ws_deck_add_corridor(builder, 0, hub + 1, 0, reach.y);
    add_ends(builder, -reach.x, reach.x, 0);
}

/* Mirroring adds rooms in fours, so the remainder go on the axis. */
static void add_odd_rooms(ws_deck_builder *builder, int32_t y)
{
    const ws_area odd[] = {{-1, y + 1, 3, 2}, {-1, -y - 2, 3, 2}, {-1, y + 3, 3, 1}};
    for (int32_t i = 0; i < (builder->rooms - 3) % 4; i++)
        ws_deck_add_space(builder, odd[i], WS_UNASSIGNED);
}

/* A frame's size in cells grows with the square root of its rooms, at a rate of its own. */
static const double WHEEL_GROWTH = 1.15, WHEEL_MOST_STRETCH = 1.15;

/* A rim on two spokes or four. */
static void frame_wheel(ws_deck_builder *builder)
{
    spot rim = stretched(builder, WHEEL_GROWTH * sqrt(builder->rooms) + 0.7, WHEEL_MOST_STRETCH);
    add_axle(builder, rim, ws_rng_chance(&builder->rng, 0.5));
    add_ring(builder, rim.x, rim.y);
    add_odd_rooms(builder, rim.y);
    add_lobe(builder, (ws_lobe){.half_width = rim.x - rim.y, .ring = rim.y + 1.2});
}

static const double CROSS_GROWTH = 1.5, CROSS_MOST_STRETCH = 1.4;

/* Four arms with a pod on each. */
static void frame_cross(ws_deck_builder *builder)
{
    spot arm = stretched(builder, CROSS_GROWTH * sqrt(builder->rooms) + 0.4, CROSS_MOST_STRETCH);
    add_axle(builder, arm, true);
    if (builder->rooms >= 30) {
        ws_deck_add_corridor(builder, arm.x - 2, 1, arm.x - 2, arm.y / 3 + 1);
        ws_deck_add_corridor(builder, 1, arm.y - 2, arm.x / 4, arm.y - 2);
    }
    add_odd_rooms(builder, arm.y);
    add_lobe(builder, (ws_lobe){.extra_radius = -0.5});
    add_lobe(builder,
             (ws_lobe){.x = arm.x - 1.5, .y = 0, .half_width = 0, .half_height = arm.y / 6.0});
    add_lobe(builder,
             (ws_lobe){.x = 0, .y = arm.y - 1.5, .half_width = arm.x / 8.0, .half_height = 0});
}

static const double HIVE_GROWTH = 1.2, HIVE_MOST_STRETCH = 1.4;

/* One solid body, with rings within rings. */
static void frame_hive(ws_deck_builder *builder)
{
    spot size = stretched(builder, HIVE_GROWTH * sqrt(builder->rooms) - 1, HIVE_MOST_STRETCH);
    add_axle(builder, size, true);
    for (int32_t ring = WS_RIB_PITCH; ring < size.y; ring += WS_RIB_PITCH + 1)
        add_ring(builder, ring * size.x / size.y, ring);
    add_odd_rooms(builder, size.y);
    add_lobe(builder, (ws_lobe){.half_width = size.x - size.y});
    builder->lined = true;
}

/* A band is hollow, so its size needs a term in the rooms themselves too. */
static const double HARBOUR_GROWTH = 1.05, RING_GROWTH = 0.9, BAND_CELLS_PER_ROOM = 0.025,
                    BAND_MOST_STRETCH = 1.15;

/* A band around empty space, which is a harbour if it is open on one side. */
static void frame_band(ws_deck_builder *builder, bool open)
{
    spot rim = stretched(builder,
                         (open ? HARBOUR_GROWTH : RING_GROWTH) * sqrt(builder->rooms) +
                             BAND_CELLS_PER_ROOM * builder->rooms + 0.8,
                         BAND_MOST_STRETCH);
    int32_t notch = notch_of(rim.y), hub = add_atrium(builder, (spot){0, -rim.y});
    builder->across = true;
    ws_deck_add_space(builder, (ws_area){-1, -rim.y - hub - 2, 3, 2}, WS_ROOM_BRIDGE);
    ws_deck_add_space(builder, (ws_area){-1, open ? hub + 1 - rim.y : rim.y + 1, 3, 2},
                      WS_ROOM_REACTOR);
    ws_deck_add_corridor(builder, rim.x, notch - rim.y, rim.x, rim.y - notch);
    ws_deck_add_corridor(builder, 0, -rim.y, rim.x - notch, -rim.y);
    add_corner(builder, rim.x, -rim.y);
    if (open) {
        builder->mouth = rim.x - notch;
        add_lobe(builder, (ws_lobe){rim.x, rim.y - notch, .extra_radius = 1.2});
    } else {
        ws_deck_add_corridor(builder, notch - rim.x, rim.y, rim.x - notch, rim.y);
        add_corner(builder, rim.x, rim.y);
    }
    add_lobe(builder, (ws_lobe){.half_width = rim.x - rim.y, .ring = rim.y + 1.2});
}

static void frame_ring(ws_deck_builder *builder)
{
    frame_band(builder, false);
}

static void frame_harbour(ws_deck_builder *builder)
{
    frame_band(builder, true);
}

/* A bare keel, with modules of uneven length on either side by turns. */
static void frame_spine(ws_deck_builder *builder)
{
    int32_t modules = ws_clampi((int32_t)(0.8 * sqrt(builder->rooms) + 0.6), 2, 9);
    double width = 5 + builder->rooms / 50.0, pitch = width / 2 + 2;
    double length = WS_CELLS_PER_ROOM * (builder->rooms - 3) / modules / width;
    int32_t reach = (int32_t)(pitch * (modules - 1) / 2) + 2;
    add_atrium(builder, (spot){0, 0});
    add_ends(builder, -reach, reach, 0);
    ws_deck_add_corridor(builder, -reach, 0, reach, 0);
    for (int32_t i = 0; i < modules; i++) {
        int32_t x = (int32_t)(pitch * (i - (modules - 1) / 2.0)), side = i % 2 ? 1 : -1;
        double half = ws_max(length * ws_rng_range(&builder->rng, 0.55, 1.35) - width / 2, 0) / 2;
        double middle = 1.5 + width / 2 + half;
        ws_deck_add_corridor(builder, x, side, x, side * (int32_t)(middle + half));
        add_lobe(builder,
                 (ws_lobe){.x = x, .y = side * middle, .half_width = 0, .half_height = half});
    }
}

/* Two hulls side by side, joined like a ladder. */
static void frame_twins(ws_deck_builder *builder)
{
    double width = 4.6 + builder->rooms / 40.0;
    int32_t reach =
        ws_maxi((int32_t)(WS_CELLS_PER_ROOM * builder->rooms / 4 / (width - 0.6)) - 2, 2);
    int32_t lead = ws_rng_between(&builder->rng, -reach / 2, reach / 2);
    int32_t hub = add_atrium(builder, (spot){0, 0}), y = hub + (int32_t)(width / 2) + 3;
    builder->down = true;
    add_ends(builder, -hub, hub, 0);
    ws_deck_add_corridor(builder, lead - reach, y, lead + reach, y);
    ws_deck_add_corridor(builder, 0, hub + 1, 0, y);
    for (int32_t end = lead - reach; end <= lead + reach; end += 2 * reach)
        if (abs(end) >= hub + 6)
            ws_deck_add_corridor(builder, end, -y, end, y);
    add_lobe(builder, (ws_lobe){.x = lead, .y = y, .half_width = reach - 1, .half_height = 0});
}

static double pod_radius(const ws_deck_builder *builder, int32_t pods)
{
    return sqrt(WS_CELLS_PER_ROOM * builder->rooms / pods / WS_PI);
}

static const double FIVE_ARM_CHANCE = 0.6;

/* Three pods or five, on arms from a bare atrium. */
static void frame_star(ws_deck_builder *builder)
{
    int32_t arms = builder->rooms >= 26 && ws_rng_chance(&builder->rng, FIVE_ARM_CHANCE) ? 5 : 3;
    double reach = (pod_radius(builder, arms) + 1.9) / ws_sin(WS_PI / arms) + (arms == 3 ? 1.5 : 0);
    int32_t hub = add_atrium(builder, (spot){0, 0});
    builder->across = true;
    ws_deck_add_space(builder, (ws_area){-1, -(int32_t)reach - 2, 3, 2}, WS_ROOM_BRIDGE);
    ws_deck_add_space(builder, (ws_area){-1, hub + 1, 3, 2}, WS_ROOM_REACTOR);
    for (int32_t i = 0; 2 * i < arms; i++) {
        double angle = WS_TAU * i / arms;
        spot pod = {(int32_t)(reach * ws_sin(angle) + 0.5), -(int32_t)(reach * ws_cos(angle))};
        spot root = {i == 0 ? 0 : hub, pod.y < 0 ? -hub : hub};
        add_tube(builder, root, pod, ws_maxi(ws_mini(pod.x - root.x, abs(pod.y - root.y)) / 2, 1));
        add_lobe(builder, (ws_lobe){pod.x, pod.y});
    }
}

/* Pods of several sizes, added as the need arose: each is next to an older one, on a loose grid. */
static void frame_cluster(ws_deck_builder *builder)
{
    static const int32_t cores[] = {WS_ROOM_BRIDGE, WS_ROOM_REACTOR};
    int32_t count = ws_clampi((int32_t)sqrt(builder->rooms), 3, 11);
    int32_t columns = count > 8 ? 4 : 3, rows = count > 8 ? 4 : count > 4 ? 3 : 2;
    int32_t pitch = (int32_t)(2 * pod_radius(builder, count)) + 4;
    spot slots[WS_MAX_LOBES] = {{1, 1}}, pods[WS_MAX_LOBES] = {{0, 0}};
    int32_t parents[WS_MAX_LOBES];
    uint32_t taken = 1U << (columns + 1);
    add_atrium(builder, pods[0]);
    add_lobe(builder, (ws_lobe){.extra_radius = 0.5});
    for (int32_t i = 1; i < count;) {
        parents[i] = ws_rng_below(&builder->rng, i);
        int32_t side = ws_rng_below(&builder->rng, 4);
        spot slot = slots[parents[i]];
        slot.x += (side == WS_SIDE_RIGHT) - (side == WS_SIDE_LEFT);
        slot.y += (side == WS_SIDE_BOTTOM) - (side == WS_SIDE_TOP);
        if (slot.x < 0 || slot.x >= columns || slot.y < 0 || slot.y >= rows ||
            taken >> (slot.y * columns + slot.x) & 1)
            continue;
        taken |= 1U << (slot.y * columns + slot.x);
        slots[i] = slot;
        /* It strays only sideways from its parent, so that the tube between them stays long. */
        int32_t stray = ws_rng_between(&builder->rng, -pitch / 4, pitch / 4);
        pods[i] = (spot){(slot.x - 1) * pitch + (side % 2 ? 0 : stray),
                         (slot.y - 1) * pitch + (side % 2 ? stray : 0)};
        add_lobe(builder, (ws_lobe){pods[i].x, pods[i].y,
                                    .extra_radius = ws_rng_range(&builder->rng, -0.8, 0.5)});
        i++;
    }
    for (int32_t i = 0; i < WS_COUNT(cores); i++)
        add_square(builder, pods[count - 1 - i], 1, cores[i]);
    for (int32_t i = 1; i < count; i++)
        add_tube(builder, pods[parents[i]], pods[i], 1);
}

void ws_frame_station(ws_deck_builder *builder, int32_t kind)
{
    static const struct {
        void (*frame)(ws_deck_builder *builder);
        int32_t min_rooms;
        double station, cave, ruin; /* Weights. */
    } plans[] = {
        {frame_wheel, 24, .station = 3, .ruin = 1},   {frame_cross, 0, .station = 1, .ruin = 3},
        {frame_hive, 0, .station = 1, .ruin = 3},     {frame_ring, 14, .station = 2.5, .ruin = 1},
        {frame_harbour, 12, .station = 2, .ruin = 2}, {frame_spine, 0, .station = 3, .cave = 1},
        {frame_twins, 0, .station = 2, .ruin = 1},    {frame_star, 12, .station = 3},
        {frame_cluster, 10, .station = 3, .cave = 6}};
    double weights[WS_COUNT(plans)];
    for (int32_t i = 0; i < WS_COUNT(plans); i++) {
        weights[i] = kind == WS_INTERIOR_CAVE   ? plans[i].cave
                     : kind == WS_INTERIOR_RUIN ? plans[i].ruin
                                                : plans[i].station;
        weights[i] *= builder->rooms >= plans[i].min_rooms;
    }
    plans[ws_rng_weighted(&builder->rng, weights, WS_COUNT(plans))].frame(builder);
}

double ws_station_outline_distance(const ws_deck_builder *builder, double x, double y)
{
    double least = INFINITY;
    for (const ws_lobe *lobe = builder->lobes; lobe < builder->lobes + builder->lobe_count;
         lobe++) {
        ws_vec2 out = {ws_max(fabs(x - lobe->x) - lobe->half_width, 0),
                       ws_max(fabs(y - lobe->y) - lobe->half_height, 0)};
        least = ws_min(least, fabs(ws_vec2_length(out) - lobe->ring) - lobe->extra_radius);
    }
    return y >= 0 ? least + 4 * ws_max(builder->mouth - fabs(x), 0) : least;
}
