#include "gen/faction/territory.h"

#include <worldseed/seed.h>

#include "core/assert.h"
#include "gen/faction/border.h"
#include "gen/faction/holdings.h"
#include "gen/faction/warp.simd.h"

#define LEAST_REACH_LY 135.0
#define LEAST_CAPITAL_REACH_LY 200.0
#define ADJOINING_REACH 0.7 /* A share of two seats' reaches together. */
#define VOID_OCCUPANCY 0.015
#define WILD_OCCUPANCY 0.2
#define HEARTLAND_OCCUPANCY 0.95
#define HEARTLAND_LY 1100.0
#define PROVINCE_SHARE 0.62
#define PROVINCE_INFLUENCE 0.8
#define BORDER_STRENGTH 0.3 /* Influence is full where the winner leads by this much. */

ws_faction_seeds ws_faction_seeds_make(const ws_galaxy *galaxy)
{
    uint64_t seed = ws_seed_child(galaxy->seed, "factions");
    return (ws_faction_seeds){galaxy, ws_seed_nth(seed, 0), ws_seed_nth(seed, 1),
                              ws_seed_nth(seed, 2), ws_seed_nth(seed, 3)};
}

double ws_seat_suitability(double stars_per_sector)
{
    return ws_smoothstep(1.8, 9, stars_per_sector);
}

ws_territory_cell ws_territory_cell_in_row(double x_ly, int32_t row)
{
    return (ws_territory_cell){(int32_t)ws_floor(x_ly / WS_CELL_LY - 0.5 * (row & 1)), row};
}

ws_territory_cell ws_territory_cell_at(ws_vec2 point)
{
    return ws_territory_cell_in_row(point.x, (int32_t)ws_floor(point.y / WS_CELL_LY));
}

/* A cell's hash, and where its seat would be. */
typedef struct candidate {
    ws_territory_cell cell;
    uint64_t hash;
    ws_seat seat;
    bool in_world, would_be_province;
} candidate;

static candidate candidate_of(const ws_faction_seeds *seeds, ws_territory_cell cell)
{
    uint64_t hash = ws_seed_at(seeds->seat_seed, cell.column, cell.row), place = ws_seed_mix(hash);
    int64_t x = (int64_t)cell.column * WS_CELL_SECTORS + (cell.row & 1) * WS_CELL_SECTORS / 2 + 1 +
                (int32_t)(ws_hash_fraction(place, 0) * 5);
    int64_t y = (int64_t)cell.row * WS_CELL_SECTORS + 1 + (int32_t)(ws_hash_fraction(place, 1) * 5);
    candidate out = {cell, hash,
                     .in_world =
                         x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX};
    out.seat.site = (ws_vec2){((double)x + 0.5) * WS_SECTOR_LY, ((double)y + 0.5) * WS_SECTOR_LY};
    out.would_be_province = ws_hash_fraction(hash, 1) < PROVINCE_SHARE;
    out.seat.reach_ly = ws_lerp(out.would_be_province ? LEAST_REACH_LY : LEAST_CAPITAL_REACH_LY,
                                WS_SEAT_MAX_REACH_LY, ws_hash_fraction(place, 2));
    if (out.in_world)
        out.seat.owner = (ws_faction_key){(int32_t)x, (int32_t)y};
    return out;
}

/* Seats follow the stars, and gather in heartlands with wilderness between. */
static bool is_occupied(const ws_faction_seeds *seeds, const candidate *at)
{
    double roll = ws_hash_fraction(at->hash, 0);
    if (!at->in_world || roll < VOID_OCCUPANCY)
        return at->in_world;
    double heartland = ws_border_noise(seeds->seat_seed, at->seat.site, 1 / HEARTLAND_LY);
    double most = ws_lerp(WILD_OCCUPANCY, HEARTLAND_OCCUPANCY, ws_smoothstep(-.45, .3, heartland));
    if (roll >= most)
        return false;
    ws_density density = ws_galaxy_density(seeds->galaxy, at->seat.site.x, at->seat.site.y);
    return roll < most * ws_seat_suitability(density.stars);
}

/* Near enough that their lands nearly always meet. */
static bool adjoin(const ws_seat *a, const ws_seat *b)
{
    return ws_vec2_length(ws_vec2_sub(a->site, b->site)) <
           ADJOINING_REACH * (a->reach_ly + b->reach_ly);
}

/* A would-be province joins the first of its six neighbours that is a capital, if any is. */
static bool assign_owner(const ws_faction_seeds *seeds, candidate *at)
{
    static const ws_territory_cell around[6] = {{1, 0},  {0, 1},   {-1, 1},
                                                {-1, 0}, {-1, -1}, {0, -1}};
    if (!is_occupied(seeds, at))
        return false;
    at->seat.capital = true;
    int32_t first = (int32_t)(ws_hash_fraction(at->hash, 2) * 6);
    for (int32_t i = 0; i < 6 && at->seat.capital && at->would_be_province; i++) {
        ws_territory_cell step = around[(first + i) % 6];
        int32_t column = at->cell.column + step.column + (step.row != 0 ? at->cell.row & 1 : 0);
        candidate capital =
            candidate_of(seeds, (ws_territory_cell){column, at->cell.row + step.row});
        if (!capital.would_be_province && adjoin(&at->seat, &capital.seat) &&
            is_occupied(seeds, &capital)) {
            at->seat.owner = capital.seat.owner;
            at->seat.capital = false;
        }
    }
    return true;
}

/* Where the cell's seat would be, as a capital. This costs little. */
static ws_seat candidate_seat(const ws_faction_seeds *seeds, ws_territory_cell cell)
{
    return candidate_of(seeds, cell).seat;
}

bool ws_seat_of_cell(const ws_faction_seeds *seeds, ws_territory_cell cell, ws_seat *out)
{
    candidate at = candidate_of(seeds, cell);
    bool occupied = assign_owner(seeds, &at);
    *out = at.seat;
    return occupied;
}

/* True only where the strength is not above 0, and for most such points, without a square root. */
static inline bool out_of_reach(const ws_seat *seat, ws_vec2 point, ws_vec2 warp)
{
    ws_vec2 away = ws_vec2_sub(point, seat->site), warped = ws_vec2_add(away, warp);
    int faded_in = ws_vec2_dot(away, away) > WS_WARP_FADE_END_LY * WS_WARP_FADE_END_LY,
        beyond = ws_vec2_dot(warped, warped) > seat->reach_ly * seat->reach_ly;
    return faded_in & beyond; /* No short circuit: neither can be predicted. */
}

typedef struct ranking {
    const ws_seat *winner; /* The strongest seat; NULL on the frontier. */
    double strength;       /* The strongest seat's, which on the frontier is 0 or less. */
    double lead;           /* Over all other factions and the frontier: 0 on any border. */
} ranking;

static ranking rank_seats(const ws_seat *seats, int32_t count, ws_vec2 point, ws_vec2 warp)
{
    const ws_seat *best = NULL;
    double most = -1, rival = 0;
    for (int32_t i = 0; i < count; i++) {
        double strength = ws_seat_strength(&seats[i], point, warp);
        if (best && !ws_faction_same(best->owner, seats[i].owner))
            rival = ws_max(rival, ws_min(strength, most));
        if (strength > most) {
            best = &seats[i];
            most = strength;
        }
    }
    return (ranking){most > 0 ? best : NULL, most, fabs(most - rival)};
}

enum {
    UNKNOWN,
    PLACED,
    VACANT,
    SETTLED
};

static inline struct ws_claim_cell *recall_cell(ws_claim_memo *memo, const ws_faction_seeds *seeds,
                                                ws_territory_cell cell)
{
    struct ws_claim_cell *known = &memo->cells[(cell.row & 3) * 4 + (cell.column & 3)];
    if (known->state == UNKNOWN || known->column != cell.column || known->row != cell.row)
        *known = (struct ws_claim_cell){cell.column, cell.row, PLACED, candidate_seat(seeds, cell)};
    return known;
}

/* Lists the seats that may reach a point. Whether a cell has one costs most to learn, so is last.
 */
static int32_t recall_seats(ws_claim_memo *memo, const ws_faction_seeds *seeds, ws_vec2 point,
                            ws_vec2 warp, ws_seat seats[9])
{
    ws_vec2 warped = ws_vec2_add(point, warp);
    struct ws_claim_cell *near[9];
    int32_t near_count = 0, count = 0, middle = ws_territory_cell_at(warped).row;
    for (int32_t row = middle - 1; row <= middle + 1; row++) {
        ws_territory_cell cell = ws_territory_cell_in_row(warped.x, row);
#pragma GCC unroll 3
        for (int32_t step = -1; step <= 1; step++) {
            struct ws_claim_cell *known = near[near_count] =
                recall_cell(memo, seeds, (ws_territory_cell){cell.column + step, row});
            int reaches = !out_of_reach(&known->seat, point, warp);
            near_count += reaches & (known->state != VACANT);
        }
    }
    for (int32_t i = 0; i < near_count; i++) {
        struct ws_claim_cell *known = near[i];
        if (known->state == PLACED)
            known->state =
                ws_seat_of_cell(seeds, (ws_territory_cell){known->column, known->row}, &known->seat)
                    ? SETTLED
                    : VACANT;
        if (known->state == SETTLED)
            seats[count++] = known->seat;
    }
    return count;
}

/* The claim of a faction, whose power is remembered from the last lookup. */
static ws_claim claim_of(ws_claim_memo *memo, const ws_galaxy *galaxy, ws_faction_key owner,
                         double influence)
{
    if (!memo->last.claimed || !ws_faction_same(memo->last.power.key, owner)) {
        ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
        memo->last = (ws_claim){.claimed = true, .power = ws_power_make(&seeds, owner)};
    }
    memo->last.influence = influence;
    return memo->last;
}

static ws_claim claim_of_listed(ws_claim_memo *memo, const ws_galaxy *galaxy, int32_t faction,
                                double influence)
{
    return faction == WS_NO_FACTION
               ? (ws_claim){0}
               : claim_of(memo, galaxy, ws_catalogue_faction_key(galaxy->catalogue, faction),
                          influence);
}

static ws_claim claim_in_catalogue(ws_claim_memo *memo, const ws_galaxy *galaxy, ws_vec2 point)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    ws_holder holder = ws_holder_at(catalogue, point);
    if (holder.faction == WS_NO_FACTION)
        return (ws_claim){0};
    double nearby = catalogue->stars[ws_catalogue_nearest(catalogue, point)].influence;
    return claim_of_listed(memo, galaxy, holder.faction, nearby * holder.lead);
}

static ws_claim claim_among_seats(ws_claim_memo *memo, const ws_faction_seeds *seeds, ws_vec2 point,
                                  ws_vec2 warp)
{
    ws_seat seats[9];
    ranking ranked = rank_seats(seats, recall_seats(memo, seeds, point, warp, seats), point, warp);
    if (!ranked.winner)
        return (ws_claim){0};
    double lead = ws_min(ranked.lead / BORDER_STRENGTH, 1);
    return claim_of(memo, seeds->galaxy, ranked.winner->owner,
                    sqrt(ranked.strength * lead) *
                        (ranked.winner->capital ? 1 : PROVINCE_INFLUENCE));
}

static ws_claim claim_at(ws_claim_memo *memo, const ws_galaxy *galaxy, ws_vec2 point)
{
    if (galaxy->catalogue)
        return claim_in_catalogue(memo, galaxy, point);
    ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
    return claim_among_seats(memo, &seeds, point,
                             ws_warp_at(seeds.border_seed, point, WS_BORDER_MAX_WARP_LY, 0));
}

ws_claim ws_claim_at(const ws_galaxy *galaxy, double x_ly, double y_ly)
{
    return claim_at(&(ws_claim_memo){0}, galaxy, (ws_vec2){x_ly, y_ly});
}

static ws_vec2 place_of(const ws_star *star)
{
    return (ws_vec2){star->position.x, star->position.y};
}

static void mark_capital(const ws_star *star, ws_claim *claim)
{
    ws_faction_key here = {star->key.x, star->key.y, star->key.slot};
    claim->capital = ws_faction_same(claim->power.key, here) && claim->claimed;
    if (claim->capital)
        claim->influence = 1;
}

ws_claim ws_claim_recall(ws_claim_memo *memo, const ws_galaxy *galaxy, const ws_star *star)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    int32_t index = catalogue ? ws_catalogue_index(catalogue, star->key) : -1;
    ws_claim claim = index < 0 ? claim_at(memo, galaxy, place_of(star))
                               : claim_of_listed(memo, galaxy, catalogue->stars[index].faction,
                                                 catalogue->stars[index].influence);
    mark_capital(star, &claim);
    return claim;
}

void ws_claims_recall(ws_claim_memo *memo, const ws_galaxy *galaxy, const ws_star *stars,
                      int32_t count, ws_claim *out)
{
    if (galaxy->catalogue) {
        for (int32_t i = 0; i < count; i++)
            out[i] = ws_claim_recall(memo, galaxy, &stars[i]);
        return;
    }
    WS_ASSERT(count <= WS_CLAIM_BATCH);
    ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
    ws_vec2 warps[WS_CLAIM_BATCH];
    WS_KERNEL_PICK(ws_border_warps)(seeds.border_seed, stars, count, warps);
    for (int32_t i = 0; i < count; i++) {
        out[i] = claim_among_seats(memo, &seeds, place_of(&stars[i]), warps[i]);
        mark_capital(&stars[i], &out[i]);
    }
}

ws_claim ws_claim_of_star(const ws_galaxy *galaxy, const ws_star *star)
{
    return ws_claim_recall(&(ws_claim_memo){0}, galaxy, star);
}

ws_bloc ws_bloc_of_cell(const ws_faction_seeds *seeds, int32_t column, int32_t row)
{
    uint64_t hash = ws_seed_at(seeds->bloc_seed, column, row);
    ws_vec2 site = {column + 0.1 + 0.8 * ws_hash_fraction(hash, 0),
                    row + 0.1 + 0.8 * ws_hash_fraction(hash, 1)};
    /* Neighbouring cells step round the colour wheel, so that their hues differ. */
    double step = (double)ws_floor_mod(2 * (int64_t)column + 3 * (int64_t)row, 7);
    double hue = (step + 0.5 * ws_hash_fraction(hash, 2)) / 7 + ws_seed_unit(seeds->bloc_seed);
    return (ws_bloc){hash, ws_vec2_scale(site, WS_BLOC_LY), hue};
}

ws_bloc ws_bloc_at(const ws_faction_seeds *seeds, ws_vec2 point)
{
    ws_vec2 warped =
        ws_vec2_add(point, ws_warp_at(seeds->bloc_seed, point, WS_BLOC_MAX_WARP_LY, 0));
    int32_t column = (int32_t)ws_floor(warped.x / WS_BLOC_LY);
    int32_t row = (int32_t)ws_floor(warped.y / WS_BLOC_LY);
    ws_bloc nearest = {0};
    double least = INFINITY;
    for (int32_t i = 0; i < 9; i++) {
        ws_bloc bloc = ws_bloc_of_cell(seeds, column + i % 3 - 1, row + i / 3 - 1);
        ws_vec2 away = ws_vec2_sub(warped, bloc.site);
        if (ws_vec2_dot(away, away) < least) {
            least = ws_vec2_dot(away, away);
            nearest = bloc;
        }
    }
    return nearest;
}
