/* Casts a mission: a place first, then a plot that fits it, then the terms. */
#include "gen/story/mission.h"

#include <string.h>

#include <worldseed/travel.h>

#include "core/maths.h"
#include "gen/story/cargo.h"

enum {
    SHORTEST_POSTING_DAYS = 5,
    LONGEST_POSTING_DAYS = 12,
    ROTA = 4, /* Postings before a slot can come back to a plot. */
    PLACE_TRIES = 3,
    FEE_STEP_CREDITS = 5
};

static const double SETTLED_SHARE = 0.85;
static const double CALL_OUT_CREDITS = 60, CREDITS_PER_LY = 6, DANGER_MONEY = 1.5;
/* Lanes are seldom more than this many times the straight line. */
static const double DETOUR = 1.6;

int32_t ws_board_slots(const ws_society *society)
{
    if (!society->inhabited)
        return 2;
    return 3 + (society->population >= 1e5) + (society->population >= 1e7) +
           (society->population >= 1e9);
}

/*
 * Each system deals the plots out among its slots and their turns. So a board never shows one plot
 * twice, and seldom repeats one soon, though no slot knows what another has drawn.
 */
typedef struct hand {
    uint64_t deal;
    int32_t slots, slot, turn;
} hand;

typedef struct shortlist {
    double weights[WS_MAX_PLOTS];
    uint16_t plots[WS_MAX_PLOTS];
    int32_t count;
} shortlist;

static bool plot_fits(const ws_mission_plot *plot, ws_tags origin, ws_tags destination)
{
    return ws_tags_fit(origin, plot->origin, plot->origin_tags, plot->origin_not) &&
           ws_setting_fits(&plot->setting, destination);
}

/* Lists the plots that fit, from the pile of one of the slot's turns. */
static void draw_up(const ws_content *content, const hand *cards, int32_t turn, ws_tags origin,
                    ws_tags destination, shortlist *out)
{
    /* Primes above WS_MAX_PLOTS, so that stepping by one visits every plot once. */
    static const uint32_t strides[] = {1031, 1061, 1093, 1129, 1181, 1217, 1259, 1297,
                                       1327, 1399, 1439, 1471, 1499, 1549, 1583, 1619};
    uint32_t stride = strides[cards->deal % WS_COUNT(strides)], cut = (uint32_t)(cards->deal >> 48);
    int32_t count = content->mission_count, piles = cards->slots * ROTA;
    int32_t pile = cards->slot * ROTA + turn % ROTA;
    out->count = 0;
    for (int32_t card = pile * count / piles; card < (pile + 1) * count / piles; card++) {
        uint32_t index = (cut + (uint32_t)card * stride) % (uint32_t)count;
        if (plot_fits(&content->missions[index], origin, destination)) {
            out->weights[out->count] = content->missions[index].setting.weight;
            out->plots[out->count++] = (uint16_t)index;
        }
    }
}

static double journey_ly(const ws_mission *mission)
{
    return mission->distance_ly * (mission->plot->returns ? 2 : 1);
}

/* The most haste is still in time by lanes of the usual detour; the least is a holiday. */
static int32_t days_allowed(const ws_mission *mission)
{
    double days = journey_ly(mission) * DETOUR / WS_MISSION_LY_PER_DAY;
    return 3 + (int32_t)(days * 2 / mission->plot->haste);
}

static void set_pay(ws_mission *mission)
{
    double fee = (CALL_OUT_CREDITS + CREDITS_PER_LY * journey_ly(mission)) *
                 (1 + DANGER_MONEY * mission->danger) * mission->plot->pay;
    double cost = ws_cargo_worst_cost(&mission->cargo);
    mission->fee_credits = (int32_t)(fee / FEE_STEP_CREDITS + 0.5) * FEE_STEP_CREDITS;
    mission->reward_credits =
        mission->fee_credits - (int32_t)ws_floor(-cost / FEE_STEP_CREDITS) * FEE_STEP_CREDITS;
}

/* Draws from the shortlist until a plot's cargo can be had, or none is left. */
static ws_status choose_plot(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                             shortlist *list, ws_rng *rng, ws_mission *out)
{
    const ws_content *content = ws_content_or_builtin(galaxy->content);
    while (list->count > 0) {
        int32_t drawn = ws_rng_weighted(rng, list->weights, list->count);
        out->plot = &content->missions[list->plots[drawn]];
        out->days = days_allowed(out);
        if (out->plot->cargo == WS_CARGO_NONE)
            return WS_OK;
        ws_status status = ws_cargo_cast(arena, galaxy, origin, rng, out);
        if (status != WS_OK || out->cargo.good)
            return status;
        list->count--;
        list->weights[drawn] = list->weights[list->count];
        list->plots[drawn] = list->plots[list->count];
    }
    out->plot = NULL;
    return WS_OK;
}

/* Such as e0s0-3.2.-14: the system, the slot and the day of posting. */
static void write_id(const ws_place *origin, int32_t slot, ws_mission *mission)
{
    char day[WS_DECIMAL_SIZE];
    size_t day_size = (size_t)(ws_decimal_signed(day, mission->posted_day) - day),
           size = strlen(origin->star.id);
    char *end = (char *)memcpy(mission->id, origin->star.id, size) + size;
    *end++ = '.';
    *end++ = (char)('0' + slot);
    *end++ = '.';
    memcpy(end, day, day_size);
    end[day_size] = '\0';
}

/* Only if none of this turn's plots can be cast are the next turn's tried. */
static ws_status cast_plot(ws_arena *arena, const ws_district *district, const ws_place *origin,
                           const hand *cards, ws_rng *rng, ws_mission *out)
{
    bool settled = ws_rng_chance(rng, SETTLED_SHARE);
    ws_district_pick(district, rng, settled, &out->destination);
    out->distance_ly = ws_travel_distance(&origin->star, &out->destination.star);
    ws_status status = WS_OK;
    for (int32_t later = 0; later < ROTA && !out->plot && status == WS_OK; later++) {
        shortlist list;
        draw_up(ws_content_or_builtin(district->scout->galaxy->content), cards, cards->turn + later,
                origin->society.tags, out->destination.society.tags, &list);
        status = choose_plot(arena, district->scout->galaxy, origin, &list, rng, out);
    }
    return status;
}

/* Each slot is cleared every few days, on a calendar of its own. Returns the posting's number. */
static int32_t schedule(uint64_t calendar, double day, ws_mission *out)
{
    int32_t period = SHORTEST_POSTING_DAYS +
                     (int32_t)(calendar % (LONGEST_POSTING_DAYS - SHORTEST_POSTING_DAYS + 1));
    int32_t phase = (int32_t)(calendar >> 40) % period;
    int32_t posting = (int32_t)ws_floor_div(ws_floor(day) + phase, period);
    out->seed = ws_seed_nth(calendar, posting);
    out->posted_day = posting * period - phase;
    out->expires_day = out->posted_day + period;
    return posting;
}

ws_status ws_mission_cast(ws_arena *arena, const ws_district *district, const ws_place *origin,
                          int32_t slot, double day, ws_mission *out)
{
    *out = (ws_mission){0};
    uint64_t board = ws_seed_child(origin->star.seed, "missions");
    int32_t posting = schedule(ws_seed_nth(board, slot), day, out);
    hand cards = {board, ws_board_slots(&origin->society), slot,
                  (int32_t)ws_floor_mod(posting, ROTA)};
    ws_rng rng = ws_rng_make(out->seed);
    ws_status status = WS_OK;
    for (int32_t tries = 0; tries < PLACE_TRIES && !out->plot && status == WS_OK; tries++)
        status = cast_plot(arena, district, origin, &cards, &rng, out);
    if (status != WS_OK || !out->plot)
        return status;
    out->danger = ws_max(origin->society.danger, out->destination.society.danger);
    set_pay(out);
    write_id(origin, slot, out);
    return ws_venue_cast(arena, district->scout->galaxy, &out->plot->setting, &out->destination,
                         out->seed, &out->site);
}
