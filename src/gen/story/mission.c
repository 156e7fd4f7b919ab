/* Casts a mission: a place first, then a plot that fits it, then the terms. */
#include "gen/story/mission.h"

#include <string.h>

#include <worldseed/travel.h>

#include "core/maths.h"
#include "gen/story/cargo.h"

enum {
    SHORTEST_POSTING_DAYS = 5,
    LONGEST_POSTING_DAYS = 12,
    ROTATION = 4, /* Postings before a slot can come back to a plot. */
    PLACE_TRIES = 3,
    UNSEEN_PLACE_TRIES = 8, /* More, since the few plots that are left may need unusual places. */
    FEE_STEP_CREDITS = 5
};

static const double SETTLED_SHARE = 0.85;
static const double BASE_FEE_CREDITS = 60, CREDITS_PER_LY = 6, DANGER_PREMIUM = 1.5;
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
 * Each system shuffles the plots and cuts them into shares: ROTATION for each slot, which the
 * slot's postings use in turn. So a board never shows one plot twice, and seldom repeats one soon,
 * though no slot knows what another has drawn.
 */
typedef struct partition {
    uint64_t shuffle;
    int32_t slots, slot, turn;
} partition;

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

/* The index of the plot at a place in the system's shuffled order. */
static uint32_t shuffled(const partition *plots, int32_t count, int32_t position)
{
    /* Primes above WS_MAX_PLOTS, so that stepping by one visits every plot once. */
    static const uint32_t strides[] = {1031, 1061, 1093, 1129, 1181, 1217, 1259, 1297,
                                       1327, 1399, 1439, 1471, 1499, 1549, 1583, 1619};
    uint32_t stride = strides[plots->shuffle % WS_COUNT(strides)];
    return ((uint32_t)(plots->shuffle >> 48) + (uint32_t)position * stride) % (uint32_t)count;
}

/* Where one of the slot's shares starts in that order. Share ROTATION is the next slot's first. */
static int32_t share_start(const partition *plots, int32_t count, int32_t share)
{
    return (plots->slot * ROTATION + share) * count / (plots->slots * ROTATION);
}

/* Lists the plots that fit, from the share of one of the slot's turns. */
static void list_candidates(const ws_content *content, const partition *plots, int32_t turn,
                            ws_tags origin, ws_tags destination, shortlist *out)
{
    int32_t count = content->mission_count, end = share_start(plots, count, turn % ROTATION + 1);
    out->count = 0;
    for (int32_t at = share_start(plots, count, turn % ROTATION); at < end; at++) {
        uint32_t index = shuffled(plots, count, at);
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

/* At the greatest haste, 2, the trip can just be made by lanes with the usual detour. */
static int32_t days_allowed(const ws_mission *mission)
{
    double days = journey_ly(mission) * DETOUR / WS_MISSION_LY_PER_DAY;
    return 3 + (int32_t)(days * 2 / mission->plot->haste);
}

static void set_pay(ws_mission *mission)
{
    double fee = (BASE_FEE_CREDITS + CREDITS_PER_LY * journey_ly(mission)) *
                 (1 + DANGER_PREMIUM * mission->danger) * mission->plot->pay;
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

static void pick_destination(const ws_neighbourhood *neighbourhood, const ws_place *origin,
                             ws_rng *rng, ws_mission *out)
{
    bool settled = ws_rng_chance(rng, SETTLED_SHARE);
    ws_neighbourhood_pick(neighbourhood, rng, settled, &out->destination);
    out->distance_ly = ws_travel_distance(&origin->star, &out->destination.star);
}

/* Only if none of this turn's plots can be cast are the next turn's tried. */
static ws_status cast_plot(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                           const ws_place *origin, const partition *plots, ws_rng *rng,
                           ws_mission *out)
{
    pick_destination(neighbourhood, origin, rng, out);
    ws_status status = WS_OK;
    for (int32_t later = 0; later < ROTATION && !out->plot && status == WS_OK; later++) {
        shortlist list;
        list_candidates(ws_content_or_builtin(neighbourhood->finder->galaxy->content), plots,
                        plots->turn + later, origin->society.tags, out->destination.society.tags,
                        &list);
        status = choose_plot(arena, neighbourhood->finder->galaxy, origin, &list, rng, out);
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

static partition start_posting(const ws_place *origin, int32_t slot, double day, ws_mission *out)
{
    *out = (ws_mission){0};
    uint64_t board = ws_seed_child(origin->star.seed, "missions");
    int32_t posting = schedule(ws_seed_nth(board, slot), day, out);
    return (partition){.shuffle = board,
                       .slots = ws_board_slots(&origin->society),
                       .slot = slot,
                       .turn = (int32_t)ws_floor_mod(posting, ROTATION)};
}

static ws_status finish_posting(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                                int32_t slot, ws_mission *out)
{
    out->danger = ws_max(origin->society.danger, out->destination.society.danger);
    set_pay(out);
    write_id(origin, slot, out);
    return ws_venue_cast(arena, galaxy, &out->plot->setting, &out->destination, out->seed,
                         &out->site);
}

ws_status ws_mission_cast(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                          const ws_place *origin, int32_t slot, double day, ws_mission *out)
{
    partition plots = start_posting(origin, slot, day, out);
    ws_rng rng = ws_rng_make(out->seed);
    ws_status status = WS_OK;
    for (int32_t tries = 0; tries < PLACE_TRIES && !out->plot && status == WS_OK; tries++)
        status = cast_plot(arena, neighbourhood, origin, &plots, &rng, out);
    if (status != WS_OK || !out->plot)
        return status;
    return finish_posting(arena, neighbourhood->finder->galaxy, origin, slot, out);
}

/*
 * The best plot that fits the mission's destination and is not excluded, or -1. Each plot's rank is
 * hashed from the posting (weighted rendezvous hashing), so the choice stands as other plots are
 * seen. The slot's own shares come first, so it also stands as the other slots change.
 */
static int32_t best_unseen(const ws_content *content, const partition *plots, ws_tags origin,
                           const ws_plot_set *excluded, const ws_mission *mission)
{
    const double other_slot_penalty = 1e6;
    int32_t count = content->mission_count, best = -1;
    int32_t own_start = share_start(plots, count, 0), own_end = share_start(plots, count, ROTATION);
    double least = 0;
    for (int32_t at = 0; at < count; at++) {
        int32_t index = (int32_t)shuffled(plots, count, at);
        const ws_mission_plot *plot = &content->missions[index];
        if (ws_plot_set_has(excluded, index) ||
            !plot_fits(plot, origin, mission->destination.society.tags))
            continue;
        double luck = ws_seed_unit(ws_seed_nth(mission->seed, index));
        double rank = -ws_log(1 - luck) / plot->setting.weight +
                      (at >= own_start && at < own_end ? 0 : other_slot_penalty);
        if (best < 0 || rank < least) {
            least = rank;
            best = index;
        }
    }
    return best;
}

/* Sets the plot and its cargo, if any that is not excluded suits the mission's destination. */
static ws_status choose_unseen(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                               const partition *plots, ws_plot_set excluded, ws_mission *out)
{
    const ws_content *content = ws_content_or_builtin(galaxy->content);
    ws_status status = WS_OK;
    while (status == WS_OK && !out->plot) {
        int32_t index = best_unseen(content, plots, origin->society.tags, &excluded, out);
        if (index < 0)
            break;
        shortlist one;
        one.weights[0] = one.count = 1;
        one.plots[0] = (uint16_t)index;
        ws_rng rng = ws_rng_make(ws_seed_nth(out->seed, index));
        status = choose_plot(arena, galaxy, origin, &one, &rng, out);
        ws_plot_set_add(&excluded, index);
    }
    return status;
}

/* Casts a slot again without the excluded plots, and adds the one that it picks to them. */
static ws_status recast(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                        const ws_place *origin, int32_t slot, double day, ws_plot_set *excluded,
                        ws_mission *out)
{
    const ws_galaxy *galaxy = neighbourhood->finder->galaxy;
    partition plots = start_posting(origin, slot, day, out);
    ws_rng rng = ws_rng_make(ws_seed_child(out->seed, "unseen"));
    ws_status status = WS_OK;
    for (int32_t tries = 0; tries < UNSEEN_PLACE_TRIES && !out->plot && status == WS_OK; tries++) {
        pick_destination(neighbourhood, origin, &rng, out);
        status = choose_unseen(arena, galaxy, origin, &plots, *excluded, out);
    }
    if (status != WS_OK || !out->plot)
        return status;
    int32_t index = (int32_t)(out->plot - ws_content_or_builtin(galaxy->content)->missions);
    ws_plot_set_add(excluded, index);
    out->seed = ws_seed_child(out->seed, out->plot->id);
    status = finish_posting(arena, galaxy, origin, slot, out);
    /* It is another mission, so its id gains the plot's number. */
    char number[WS_DECIMAL_SIZE + 2] = ".";
    *ws_decimal_signed(number + 1, index) = '\0';
    memcpy(out->id + strlen(out->id), number, strlen(number) + 1);
    return status;
}

ws_status ws_board_cast(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                        const ws_place *origin, double day, const ws_plot_set *seen,
                        ws_mission slots[WS_MAX_MISSIONS])
{
    int32_t count = ws_board_slots(&origin->society);
    ws_status status = WS_OK;
    for (int32_t slot = 0; slot < count && status == WS_OK; slot++)
        status = ws_mission_cast(arena, neighbourhood, origin, slot, day, &slots[slot]);
    if (status != WS_OK || !seen)
        return status;
    const ws_mission_plot *first =
        ws_content_or_builtin(neighbourhood->finder->galaxy->content)->missions;
    ws_plot_set excluded = *seen;
    for (int32_t slot = 0; slot < count; slot++)
        if (slots[slot].plot)
            ws_plot_set_add(&excluded, (int32_t)(slots[slot].plot - first));
    for (int32_t slot = 0; slot < count && status == WS_OK; slot++)
        if (slots[slot].plot && ws_plot_set_has(seen, (int32_t)(slots[slot].plot - first)))
            status = recast(arena, neighbourhood, origin, slot, day, &excluded, &slots[slot]);
    return status;
}
