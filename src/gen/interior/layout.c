/*
 * A skeleton of corridors is laid first. Rooms then grow on it, always in the free cell that lies
 * deepest in the hull's intended outline, and are mirrored: once in a ship, twice in a station.
 */
#include "core/heap.h"
#include "core/maths.h"
#include "gen/interior/deck.h"

#define CELLS_PER_ROOM 5.6
#define CORRIDOR_PULL 1.6 /* How many cells deeper a place beside a corridor counts. */

enum {
    LONGEST_CORRIDOR = 6,
    PROFILE_POINTS = 6,
    RIB_PITCH = 5,
    EDGE = WS_DECK_REACH - 2
};

typedef enum outline {
    SHIP,
    WHEEL,
    PODS,
    HIVE
} outline;

typedef struct builder {
    ws_deck *deck;
    ws_rng rng;
    int32_t rooms;
    outline form;
    int32_t reach_x, reach_y;       /* Half the skeleton's length and width. */
    double profile[PROFILE_POINTS]; /* A ship's half-width from stern to bow. */
    ws_heap frontier;
} builder;

static bool is_free(const ws_deck *deck, ws_area area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (ws_deck_at(deck, x, y) >= 0)
                return false;
    return true;
}

static bool stands_alone(const ws_deck *deck, ws_area area)
{
    return is_free(deck, (ws_area){area.x - 1, area.y, area.width + 2, area.height}) &&
           is_free(deck, (ws_area){area.x, area.y - 1, area.width, area.height + 2});
}

static bool overlap(ws_area a, ws_area b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void add_space(builder *yard, ws_area area, int32_t kind)
{
    ws_deck *deck = yard->deck;
    bool room = kind != WS_ROOM_CORRIDOR;
    if (!is_free(deck, area) || (room && deck->room_count == yard->rooms))
        return;
    if (kind == WS_UNASSIGNED && (overlap(area, deck->breach) || stands_alone(deck, area)))
        return;
    deck->room_count += room;
    deck->spaces[deck->space_count++] = (ws_space){area, kind};
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            deck->cells[y + WS_DECK_REACH][x + WS_DECK_REACH] = (int16_t)deck->space_count;
}

static ws_area mirrored(ws_area area, bool across, bool down)
{
    area.x = across ? 1 - area.x - area.width : area.x;
    area.y = down ? 1 - area.y - area.height : area.y;
    return area;
}

/* Plans are drawn where y, and for a station x too, is not negative. */
static void add_mirrored(builder *yard, ws_area area, int32_t kind)
{
    add_space(yard, area, kind);
    for (int32_t copy = 0; copy < (yard->form == SHIP ? 1 : 3); copy++)
        add_space(yard, mirrored(area, yard->form != SHIP && copy != 1, copy != 2), kind);
}

/* A straight run of cells, ends included, cut by bulkheads into even lengths. */
static void add_corridor(builder *yard, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    if (x1 < x0 || y1 < y0)
        return;
    int32_t length = x1 - x0 + y1 - y0 + 1,
            parts = (length + LONGEST_CORRIDOR - 1) / LONGEST_CORRIDOR;
    for (int32_t i = 0; i < parts; i++) {
        int32_t first = length * i / parts, size = length * (i + 1) / parts - first;
        add_mirrored(yard,
                     y0 == y1 ? (ws_area){x0 + first, y0, size, 1}
                              : (ws_area){x0, y0 + first, 1, size},
                     WS_ROOM_CORRIDOR);
    }
}

static double half_width(const builder *yard, double x)
{
    double at = ws_clamp((x / (yard->reach_x + 2) + 1) / 2, 0, 0.999) * (PROFILE_POINTS - 1);
    return ws_lerp(yard->profile[(int32_t)at], yard->profile[(int32_t)at + 1], at - (int32_t)at);
}

static void lay_ship(builder *yard)
{
    static const double hulls[][PROFILE_POINTS] = {
        {1.3, 1.35, 1.1, 0.85, 0.6, 0.3},   {1.1, 1.1, 0.55, 0.55, 1.25, 0.75},
        {0.7, 1.15, 1.2, 1.15, 0.85, 0.35}, {1.5, 1.6, 0.7, 0.6, 0.6, 0.35},
        {0.7, 0.7, 1.6, 1.25, 0.6, 0.35},   {1.15, 0.6, 1.15, 1.15, 0.9, 0.4}};
    const double *hull = hulls[ws_rng_below(&yard->rng, WS_COUNT(hulls))];
    double slenderness = ws_rng_range(&yard->rng, 1.8, 2.6);
    double beam = sqrt(yard->rooms * CELLS_PER_ROOM / 3.5 / slenderness);
    int32_t reach = yard->reach_x = ws_maxi((int32_t)(beam * slenderness) - 2, 2);
    for (int32_t i = 0; i < PROFILE_POINTS; i++)
        yard->profile[i] = beam * hull[i];
    int32_t stern = yard->rooms >= 30 ? 2 : 1;
    add_corridor(yard, -reach, 0, reach, 0);
    add_space(yard, (ws_area){-reach - 1 - stern, -stern, 1 + stern, 2 * stern + 1},
              WS_ROOM_ENGINES);
    add_space(yard, (ws_area){reach + 1, -1, 2, 3}, WS_ROOM_BRIDGE);
    for (int32_t x = 2 - reach, last = 0; x < reach; x += RIB_PITCH) {
        int32_t length = (int32_t)(half_width(yard, x) - 1);
        if (length >= 2)
            add_corridor(yard, x, 1, x, length);
        for (int32_t y = RIB_PITCH; y <= ws_mini(length, last); y += 2 * RIB_PITCH)
            add_corridor(yard, x - RIB_PITCH + 1, y, x - 1, y);
        last = length;
    }
    int32_t size = 2 + yard->rooms / 30, x = ws_rng_between(&yard->rng, 1 - reach, reach - size);
    int32_t y = ws_maxi((int32_t)half_width(yard, x + size / 2.0) - size / 2, 2);
    yard->deck->breach = mirrored((ws_area){x, y, size, size + 3}, false, true);
}

static void lay_ring(builder *yard, int32_t x, int32_t y)
{
    int32_t notch = y >= 6 ? y / 3 : 0;
    add_corridor(yard, x, 1, x, y - notch);
    add_corridor(yard, x - notch, y - notch, x - 1, y - notch);
    add_corridor(yard, x - notch, y - notch + 1, x - notch, y);
    add_corridor(yard, 1, y, x - notch - 1, y);
}

static void lay_station(builder *yard)
{
    double weights[] = {0, yard->rooms >= 24 ? 5 : 0, 3, 2}, root = sqrt(yard->rooms);
    yard->form = (outline)ws_rng_weighted(&yard->rng, weights, WS_COUNT(weights));
    double size = yard->form == WHEEL  ? 1.15 * root + 0.7
                  : yard->form == PODS ? 1.5 * root + 0.4
                                       : 1.2 * root - 1;
    double stretch = ws_rng_range(&yard->rng, 1, yard->form == WHEEL ? 1.1 : 1.4);
    int32_t x = yard->reach_x = ws_maxi((int32_t)(size * stretch), 3);
    int32_t y = yard->reach_y = ws_maxi((int32_t)(size / stretch), 2);
    int32_t hub = yard->rooms >= 60 ? 2 : 1;
    add_space(yard, (ws_area){-hub, -hub, 2 * hub + 1, 2 * hub + 1}, WS_ROOM_ATRIUM);
    add_corridor(yard, hub + 1, 0, x, 0);
    add_corridor(yard, 0, hub + 1, 0, y);
    add_space(yard, (ws_area){x + 1, -1, 2, 3}, WS_ROOM_BRIDGE);
    add_space(yard, (ws_area){-x - 2, -1, 2, 3}, WS_ROOM_REACTOR);
    if (yard->form == WHEEL)
        lay_ring(yard, x, y);
    for (int32_t ring = RIB_PITCH; yard->form == HIVE && ring < y; ring += RIB_PITCH + 1)
        lay_ring(yard, ring * x / y, ring);
    if (yard->form == PODS && yard->rooms >= 30) {
        add_corridor(yard, x - 2, 1, x - 2, y / 3 + 1);
        add_corridor(yard, 1, y - 2, x / 4, y - 2);
    }
    /* The rest come in fours, so the odd ones go on the axis. */
    ws_area odd[] = {{-1, y + 1, 3, 2}, {-1, -y - 2, 3, 2}, {-1, y + 3, 3, 1}};
    for (int32_t i = 0; i < (yard->rooms - 3) % 4; i++)
        add_space(yard, odd[i], WS_UNASSIGNED);
}

static double hypotenuse(double x, double y)
{
    return sqrt(x * x + y * y);
}

/* About how many cells a place lies outside the outline. */
static double remoteness(const builder *yard, double x, double y)
{
    double reach_x = yard->reach_x, reach_y = yard->reach_y;
    switch (yard->form) {
    case SHIP:
        return ws_max(3 * y / half_width(yard, x), 1.5 * (fabs(x) - reach_x) + 1);
    case WHEEL:
        return fabs(hypotenuse(x * reach_y / reach_x, y) - reach_y - 1.2);
    case PODS:
        return ws_min(hypotenuse(x, y) + 0.5,
                      ws_min(hypotenuse(1.2 * (x - reach_x + 1.5), 0.8 * y),
                             hypotenuse(0.8 * x, 1.2 * (y - reach_y + 1.5))));
    default:
        return hypotenuse(x * reach_y / reach_x, y);
    }
}

static bool in_drawn_part(const builder *yard, ws_area area)
{
    return area.x >= (yard->form == SHIP ? -EDGE : 1) && area.y >= 1 &&
           area.x + area.width <= EDGE && area.y + area.height <= EDGE;
}

static void offer_surroundings(builder *yard, const ws_space *space)
{
    ws_area area = space->cells;
    double pull = space->kind == WS_ROOM_CORRIDOR && yard->form != WHEEL && yard->form != PODS
                      ? CORRIDOR_PULL
                      : 0;
    for (int32_t y = area.y - 1; y <= area.y + area.height; y++)
        for (int32_t x = area.x - 1; x <= area.x + area.width; x++) {
            bool beside = (x >= area.x && x < area.x + area.width) !=
                          (y >= area.y && y < area.y + area.height);
            if (beside && in_drawn_part(yard, (ws_area){x, y, 1, 1}) &&
                ws_deck_at(yard->deck, x, y) < 0)
                ws_heap_push(&yard->frontier, remoteness(yard, x, y) - pull,
                             y * WS_DECK_SIDE + x + WS_DECK_REACH);
        }
}

/* Moves an area to its deepest free place that covers a cell, and says whether there is one. */
static bool fit(const builder *yard, int32_t x, int32_t y, ws_area *area)
{
    double least = INFINITY;
    for (int32_t i = 0; i < area->width * area->height; i++) {
        ws_area place = {x - i % area->width, y - i / area->width, area->width, area->height};
        if (!in_drawn_part(yard, place) || !is_free(yard->deck, place))
            continue;
        double score =
            remoteness(yard, place.x + (place.width - 1) / 2.0, place.y + (place.height - 1) / 2.0);
        if (score < least) {
            least = score;
            *area = place;
        }
    }
    return least < INFINITY;
}

static void grow_room(builder *yard, int32_t x, int32_t y)
{
    static const int32_t sizes[][2] = {{4, 3}, {3, 3}, {3, 2}, {2, 2}, {2, 1}, {1, 1}};
    static const double weights[] = {0.25, 1, 3.5, 5, 1.5};
    int32_t wanted = ws_rng_weighted(&yard->rng, weights, WS_COUNT(weights));
    int32_t turn = ws_rng_below(&yard->rng, 2);
    for (int32_t i = 2 * ws_maxi(wanted, yard->rooms < 16 ? 2 : 0); i < 2 * WS_COUNT(sizes); i++) {
        ws_area area = {0, 0, sizes[i / 2][(i + turn) % 2], sizes[i / 2][(i + turn + 1) % 2]};
        if (!fit(yard, x, y, &area))
            continue;
        add_mirrored(yard, area, WS_UNASSIGNED);
        offer_surroundings(yard, &(ws_space){area, WS_UNASSIGNED});
        return;
    }
}

ws_status ws_deck_lay_out(ws_arena *arena, ws_deck *deck, uint64_t seed, int32_t kind,
                          int32_t rooms)
{
    builder yard = {deck, ws_rng_make(seed), rooms, SHIP,
                    .frontier = ws_heap_make(arena, 8 * rooms)};
    (kind == WS_INTERIOR_DERELICT ? lay_ship : lay_station)(&yard);
    for (int32_t i = 0; i < deck->space_count; i++)
        offer_surroundings(&yard, &deck->spaces[i]);
    while (deck->room_count < rooms && yard.frontier.count > 0) {
        int32_t cell = ws_heap_pop(&yard.frontier).item;
        int32_t x = cell % WS_DECK_SIDE - WS_DECK_REACH, y = cell / WS_DECK_SIDE;
        if (ws_deck_at(deck, x, y) < 0)
            grow_room(&yard, x, y);
    }
    return ws_heap_status(&yard.frontier);
}
