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
    uint32_t slots, slot, turn;
} hand;

typedef struct shortlist {
    double weights[WS_MAX_PLOTS];
    uint16_t plots[WS_MAX_PLOTS];
    int32_t count;
} shortlist;

static bool plot_fits(const ws_mission_plot *plot, const ws_society *origin,
                      const ws_society *destination)
{
    return ws_tags_fit(origin->tags, plot->origin, plot->origin_tags, plot->origin_not) &&
           ws_setting_fits(&plot->setting, destination->tags);
}

static void draw_up(const ws_content *content, const hand *cards, const ws_society *origin,
                    const ws_society *destination, shortlist *out)
{
    /* Small enough that a plot whose turn it is not is drawn only for want of another. */
    const double out_of_turn = 1e-6;
    out->count = 0;
    for (int32_t i = 0; i < content->mission_count; i++) {
        uint32_t pile =
            (uint32_t)((ws_seed_mix(cards->deal + (uint64_t)i) >> 32) * cards->slots * ROTA >> 32);
        const ws_mission_plot *plot = &content->missions[i];
        if (pile / ROTA != cards->slot || !plot_fits(plot, origin, destination))
            continue;
        out->weights[out->count] =
            plot->setting.weight * (pile % ROTA == cards->turn ? 1 : out_of_turn);
        out->plots[out->count++] = (uint16_t)i;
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

ws_status ws_mission_cast(ws_arena *arena, const ws_district *district, const ws_place *origin,
                          int32_t slot, double day, ws_mission *out)
{
    const ws_galaxy *galaxy = district->galaxy;
    uint64_t board = ws_seed_child(origin->star.seed, "missions"),
             calendar = ws_seed_nth(board, slot);
    int32_t period = SHORTEST_POSTING_DAYS +
                     (int32_t)(calendar % (LONGEST_POSTING_DAYS - SHORTEST_POSTING_DAYS + 1));
    int32_t phase = (int32_t)(calendar >> 40) % period;
    int32_t posting = (int32_t)ws_floor_div(ws_floor(day) + phase, period);
    *out = (ws_mission){.seed = ws_seed_nth(calendar, posting),
                        .posted_day = posting * period - phase};
    out->expires_day = out->posted_day + period;

    hand cards = {board, (uint32_t)ws_board_slots(&origin->society), (uint32_t)slot,
                  (uint32_t)ws_floor_mod(posting, ROTA)};
    ws_rng rng = ws_rng_make(out->seed);
    for (int32_t tries = 0; tries < PLACE_TRIES && !out->plot; tries++) {
        bool settled = ws_rng_chance(&rng, SETTLED_SHARE);
        ws_district_pick(district, &rng, settled, &out->destination);
        out->distance_ly = ws_travel_distance(&origin->star, &out->destination.star);
        shortlist list;
        draw_up(ws_content_or_builtin(galaxy->content), &cards, &origin->society,
                &out->destination.society, &list);
        ws_status status = choose_plot(arena, galaxy, origin, &list, &rng, out);
        if (status != WS_OK)
            return status;
    }
    if (!out->plot)
        return WS_OK;
    out->danger = ws_max(origin->society.danger, out->destination.society.danger);
    set_pay(out);
    write_id(origin, slot, out);
    return ws_venue_cast(arena, galaxy, &out->plot->setting, &out->destination, out->seed,
                         &out->site);
}
