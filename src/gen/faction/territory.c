#include "gen/faction/territory.h"

#include <worldseed/seed.h>

#include "gen/faction/border.h"
#include "gen/faction/holdings.h"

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
static bool out_of_reach(const ws_seat *seat, ws_vec2 point, ws_vec2 warp)
{
    ws_vec2 away = ws_vec2_sub(point, seat->site), warped = ws_vec2_add(away, warp);
    return ws_vec2_dot(away, away) > WS_WARP_FADE_END_LY * WS_WARP_FADE_END_LY &&
           ws_vec2_dot(warped, warped) > seat->reach_ly * seat->reach_ly;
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

/* The cell's seat, if it has one that reaches the point. Whether it has one costs most to learn. */
static const ws_seat *recall_seat(ws_claim_memo *memo, const ws_faction_seeds *seeds,
                                  ws_territory_cell cell, ws_vec2 point, ws_vec2 warp)
{
    struct ws_claim_cell *known = &memo->cells[(cell.row & 3) * 4 + (cell.column & 3)];
    if (known->state == UNKNOWN || known->column != cell.column || known->row != cell.row)
        *known = (struct ws_claim_cell){cell.column, cell.row, PLACED, candidate_seat(seeds, cell)};
    if (known->state == VACANT || out_of_reach(&known->seat, point, warp))
        return NULL;
    if (known->state == PLACED)
        known->state = ws_seat_of_cell(seeds, cell, &known->seat) ? SETTLED : VACANT;
    return known->state == SETTLED ? &known->seat : NULL;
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

static ws_claim claim_at(ws_claim_memo *memo, const ws_galaxy *galaxy, ws_vec2 point)
{
    if (galaxy->catalogue)
        return claim_in_catalogue(memo, galaxy, point);
    ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
    ws_vec2 warp = ws_warp_at(seeds.border_seed, point, WS_BORDER_MAX_WARP_LY, 0),
            warped = ws_vec2_add(point, warp);
    ws_seat seats[9];
    int32_t count = 0, middle = ws_territory_cell_at(warped).row;
    for (int32_t row = middle - 1; row <= middle + 1; row++) {
        ws_territory_cell cell = ws_territory_cell_in_row(warped.x, row);
        for (int32_t column = cell.column - 1; column <= cell.column + 1; column++) {
            const ws_seat *seat =
                recall_seat(memo, &seeds, (ws_territory_cell){column, row}, point, warp);
            if (seat)
                seats[count++] = *seat;
        }
    }
    ranking ranked = rank_seats(seats, count, point, warp);
    if (!ranked.winner)
        return (ws_claim){0};
    double lead = ws_min(ranked.lead / BORDER_STRENGTH, 1);
    return claim_of(memo, galaxy, ranked.winner->owner,
                    sqrt(ranked.strength * lead) *
                        (ranked.winner->capital ? 1 : PROVINCE_INFLUENCE));
}

ws_claim ws_claim_at(const ws_galaxy *galaxy, double x_ly, double y_ly)
{
    return claim_at(&(ws_claim_memo){0}, galaxy, (ws_vec2){x_ly, y_ly});
}

ws_claim ws_claim_recall(ws_claim_memo *memo, const ws_galaxy *galaxy, const ws_star *star)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    int32_t index = catalogue ? ws_catalogue_index(catalogue, star->key) : -1;
    ws_claim claim = index < 0
                         ? claim_at(memo, galaxy, (ws_vec2){star->position.x, star->position.y})
                         : claim_of_listed(memo, galaxy, catalogue->stars[index].faction,
                                           catalogue->stars[index].influence);
    ws_faction_key here = {star->key.x, star->key.y, star->key.slot};
    claim.capital = claim.claimed && ws_faction_same(claim.power.key, here);
    if (claim.capital)
        claim.influence = 1;
    return claim;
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
