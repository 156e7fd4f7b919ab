/*
 * Each fact feeds the next: the main world draws settlers and suggests their trade; the trade and
 * the government set the tech level; those set the population, the wealth and the pirates.
 */
#include "gen/system/society.h"

#include <worldseed/pins.h>
#include <worldseed/seed.h>
#include <worldseed/small_galaxy.h>

#include "core/kernel.h"
#include "core/maths.h"
#include "gen/pins/planets.h"
#include "gen/pins/society.h"

enum {
    TRADES = WS_ECONOMY_COUNT - 1,
    REGIMES = WS_GOVERNMENT_COUNT - 1
};

/* For each type of main world: its appeal to settlers, its usual population as a power of ten, and
 * the weights of its economies. */
static const struct world_traits {
    double appeal;
    double population_digits;
    double trades[TRADES]; /* Agricultural, mining, industrial, high tech, tourist. */
} WORLDS[WS_PLANET_TYPE_COUNT] = {
    [WS_PLANET_TEMPERATE] = {1.6, 7.0, {9, 0.4, 3, 2.5, 2}},
    [WS_PLANET_OCEAN] = {1.4, 6.5, {6, 0.3, 1, 2.5, 5}},
    [WS_PLANET_DESERT] = {0.8, 5.6, {0.8, 4, 5, 2, 1}},
    [WS_PLANET_ICE] = {0.6, 5.0, {0, 4, 2.5, 3, 1.5}},
    [WS_PLANET_LAVA] = {0.35, 4.0, {0, 7, 4, 0.6, 0.6}},
    [WS_PLANET_BARREN] = {0.5, 4.6, {0, 6, 4, 2, 0.2}},
    [WS_PLANET_TOXIC] = {0.35, 4.4, {0, 3, 7, 1, 0}},
    [WS_PLANET_GAS_GIANT] = {0.6, 4.4, {0, 5, 3, 2, 2}},
    [WS_PLANET_ICE_GIANT] = {0.5, 4.1, {0, 5, 2, 3, 1}},
};

/* What an economy or a government adds to a system. population_digits is a power of ten. */
typedef struct effects {
    double tech, population_digits, wealth, danger;
} effects;

static const effects OF_ECONOMY[WS_ECONOMY_COUNT] = {
    [WS_ECONOMY_AGRICULTURAL] = {2, 0, -0.08, 0},    [WS_ECONOMY_MINING] = {3.5, -0.3, -0.04, 0.1},
    [WS_ECONOMY_INDUSTRIAL] = {5.5, 0.6, 0, 0.04},   [WS_ECONOMY_HIGH_TECH] = {9, 0.2, 0.1, 0.02},
    [WS_ECONOMY_TOURIST] = {4.5, -0.3, 0.14, -0.03},
};

static const effects OF_GOVERNMENT[WS_GOVERNMENT_COUNT] = {
    [WS_GOVERNMENT_ANARCHY] = {-2, -0.7, -0.2, 0.8},
    [WS_GOVERNMENT_FEUDAL] = {-1.5, -0.3, -0.12, 0.52},
    [WS_GOVERNMENT_THEOCRACY] = {-1, 0.1, -0.06, 0.36},
    [WS_GOVERNMENT_DICTATORSHIP] = {0, 0, -0.08, 0.38},
    [WS_GOVERNMENT_COLLECTIVE] = {0.5, 0.2, -0.02, 0.27},
    [WS_GOVERNMENT_DEMOCRACY] = {1, 0.2, 0.08, 0.2},
    [WS_GOVERNMENT_CORPORATE] = {1.5, 0, 0.14, 0.17},
};

/* Governments that no faction chose, from anarchy to corporate. */
static const double FRONTIER_REGIMES[REGIMES] = {6, 3, 2, 2, 1.5, 1.5, 1.5};
static const double PROVINCIAL_REGIMES[REGIMES] = {1.5, 2, 1.5, 2, 2, 2.5, 2.5};

#define VICE(name) (UINT32_C(1) << WS_VICE_##name)

/* What a government bans where no faction's law runs. */
static const uint32_t LOCAL_BANS[WS_GOVERNMENT_COUNT] = {
    [WS_GOVERNMENT_FEUDAL] = VICE(ROBOTS),
    [WS_GOVERNMENT_THEOCRACY] = VICE(DRINK) | VICE(DRUGS) | VICE(RELICS),
    [WS_GOVERNMENT_DICTATORSHIP] = VICE(WEAPONS) | VICE(MEDIA),
    [WS_GOVERNMENT_COLLECTIVE] = VICE(DRUGS) | VICE(RELICS),
    [WS_GOVERNMENT_DEMOCRACY] = VICE(DRUGS) | VICE(WILDLIFE),
    [WS_GOVERNMENT_CORPORATE] = VICE(WEAPONS),
};

/* The chance of being settled, which a world's appeal then multiplies. */
static const double FRONTIER_SETTLING = 0.11, BORDER_SETTLING = 0.35, HEARTLAND_SETTLING = 0.9;
static const double BELT_APPEAL = 0.12, RUINS_CHANCE = 0.05, CAPITAL_STANDING = 0.7;
static const double CROWDED_FROM = 1e9, RICH_FROM = 0.78, POOR_BELOW = 0.3;
static const double DANGEROUS_FROM = 0.6, PEACEFUL_UP_TO = 0.15, FRONTIER_BELOW_INFLUENCE = 0.06;
static const double LN_10 = 2.302585092994046;

double ws_settling_under(const ws_claim *claim)
{
    return claim->claimed ? ws_lerp(BORDER_SETTLING, HEARTLAND_SETTLING, claim->influence)
                          : FRONTIER_SETTLING;
}

double ws_settling_chance(const ws_outline *outline, const ws_claim *claim)
{
    double appeal = WORLDS[outline->climate.type].appeal + (outline->belt ? BELT_APPEAL : 0);
    return ws_settling_under(claim) * appeal;
}

static inline bool is_settled(const ws_galaxy *galaxy, const ws_star *star,
                              const ws_outline *outline, const ws_claim *claim, ws_rng *rng)
{
    bool by_chance = ws_rng_chance(rng, ws_settling_chance(outline, claim)) || claim->capital;
    int32_t listed = galaxy->catalogue ? ws_catalogue_index(galaxy->catalogue, star->key) : -1;
    return listed < 0 ? by_chance : galaxy->catalogue->stars[listed].inhabited;
}

/* A belt favours mining. A faction's influence brings customers for the other trades but farming.
 */
static const double ORE_WITH_BELT = 1.6, ORE_WITHOUT_BELT = 0.6, FRONTIER_CUSTOM = 0.55;

static inline int32_t choose_economy(const ws_outline *outline, const ws_claim *claim, ws_rng *rng)
{
    const double *base = WORLDS[outline->climate.type].trades;
    double ore = outline->belt ? ORE_WITH_BELT : ORE_WITHOUT_BELT,
           custom = FRONTIER_CUSTOM + claim->influence;
    double weights[TRADES] = {base[0], base[1] * ore, base[2] * custom, base[3] * custom * custom,
                              base[4] * custom};
    return 1 + ws_rng_weighted(rng, weights, TRADES);
}

/* The chance of having the faction's own government: at its border, and the gain to its heart. */
static const double BORDER_LOYALTY = 0.45, LOYALTY_PER_INFLUENCE = 0.5;

static inline int32_t choose_government(const ws_claim *claim, ws_rng *rng)
{
    bool loyal = ws_rng_chance(rng, BORDER_LOYALTY + LOYALTY_PER_INFLUENCE * claim->influence) ||
                 claim->capital;
    int32_t local =
        1 + ws_rng_weighted(rng, claim->claimed ? PROVINCIAL_REGIMES : FRONTIER_REGIMES, REGIMES);
    return claim->claimed && loyal ? claim->power.government : local;
}

static inline bool pin_settles(const ws_pin *pin)
{
    return pin->economy > WS_ECONOMY_NONE || pin->government > WS_GOVERNMENT_NONE ||
           pin->tech_level != WS_AUTO || pin->population > 0;
}

static inline bool pin_empties(const ws_pin *pin)
{
    return pin->economy == WS_ECONOMY_NONE || pin->government == WS_GOVERNMENT_NONE ||
           pin->population == 0;
}

static double pinned(double pin, double drawn)
{
    return pin == WS_AUTO ? drawn : pin;
}

double ws_round_people(double people, int32_t digits)
{
    double unit = 1, limit = 1;
    while (digits-- > 0)
        limit *= 10;
    while (people >= limit * unit)
        unit *= 10;
    return (double)ws_floor(people / unit) * unit;
}

/* Population is worked in powers of ten. Past the crowding point, each counts for less. */
static const double DIGITS_PER_TECH = 0.07, DIGITS_PER_STANDING = 1.3, LEAST_DIGITS_LUCK = -0.9,
                    MOST_DIGITS_LUCK = 1.1, CROWDING_LOSS = 0.6, CROWDING_DIGITS = 9.5;
/* Technology and standing in a faction make a system richer and safer. */
static const double WEALTH_PER_TECH = 0.015, WEALTH_PER_STANDING = 0.12, LEAST_WEALTH_LUCK = 0.1,
                    MOST_WEALTH_LUCK = 0.7, SAFETY_PER_TECH = 0.006, SAFETY_PER_STANDING = 0.15,
                    LEAST_DANGER_LUCK = -0.08, MOST_DANGER_LUCK = 0.14;

/* With only_danger, it takes the same draws but leaves out the population. */
WS_INLINE void develop(ws_society *society, const ws_outline *outline, const ws_claim *claim,
                       const ws_pin *pin, bool only_danger, ws_rng *rng)
{
    society->economy = (int32_t)pinned(pin->economy, choose_economy(outline, claim, rng));
    society->government = (int32_t)pinned(pin->government, choose_government(claim, rng));
    const effects *trade = &OF_ECONOMY[society->economy];
    const effects *rule = &OF_GOVERNMENT[society->government];
    double standing = claim->influence + (claim->capital ? CAPITAL_STANDING : 0);

    double tech = trade->tech + rule->tech + 2 * standing + ws_rng_range(rng, 0, 4);
    society->tech_level = (int32_t)pinned(pin->tech_level, ws_clamp(tech, 1, WS_MAX_TECH_LEVEL));

    double digits = WORLDS[outline->climate.type].population_digits + trade->population_digits +
                    rule->population_digits + DIGITS_PER_TECH * society->tech_level +
                    DIGITS_PER_STANDING * standing +
                    ws_rng_range(rng, LEAST_DIGITS_LUCK, MOST_DIGITS_LUCK);
    /* No world feeds more than a few tens of billions. */
    digits -= CROWDING_LOSS * ws_max(digits - CROWDING_DIGITS, 0);
    if (!only_danger) {
        double people = pinned(pin->population, ws_round_people(ws_exp(digits * LN_10), 3));
        society->population = ws_max((double)ws_floor(people), 1);
    }

    double wealth = trade->wealth + rule->wealth + WEALTH_PER_TECH * society->tech_level +
                    WEALTH_PER_STANDING * standing +
                    ws_rng_range(rng, LEAST_WEALTH_LUCK, MOST_WEALTH_LUCK);
    society->tags |= (wealth >= RICH_FROM ? WS_TAG(RICH) : 0) |
                     (wealth < POOR_BELOW ? WS_TAG(POOR) : 0) |
                     (society->population >= CROWDED_FROM ? WS_TAG(CROWDED) : 0);
    society->danger = trade->danger + rule->danger - SAFETY_PER_TECH * society->tech_level -
                      SAFETY_PER_STANDING * standing +
                      ws_rng_range(rng, LEAST_DANGER_LUCK, MOST_DANGER_LUCK);
    if (society->government != WS_GOVERNMENT_ANARCHY)
        society->contraband =
            claim->claimed ? claim->power.contraband : LOCAL_BANS[society->government];
}

/* Lawlessness is 1 on the frontier, and scales the danger. */
static const double BORDER_LAWLESSNESS = 0.7, ORDER_PER_INFLUENCE = 0.55, QUIET_DANGER = 0.14,
                    BELT_PIRATE_DANGER = 0.8, PIRATE_DANGER = 0.55;

/* Empty systems are mostly quiet, but pirates hide in some, in belts above all. */
static inline double wilderness_danger(const ws_outline *outline, const ws_claim *claim,
                                       ws_rng *rng)
{
    double luck = ws_rng_unit(rng);
    double lawlessness =
        claim->claimed ? BORDER_LAWLESSNESS - ORDER_PER_INFLUENCE * claim->influence : 1;
    return lawlessness * (QUIET_DANGER + luck * luck * luck *
                                             (outline->belt ? BELT_PIRATE_DANGER : PIRATE_DANGER));
}

/* With only_danger, the society's other members are not to be used. */
WS_INLINE ws_society settle(const ws_galaxy *galaxy, const ws_star *star, const ws_outline *outline,
                            const ws_claim *claim, bool only_danger)
{
    static const ws_pin unpinned = {.economy = WS_AUTO,
                                    .government = WS_AUTO,
                                    .tech_level = WS_AUTO,
                                    .population = WS_AUTO,
                                    .danger = WS_AUTO};
    const ws_pin *pin = ws_galaxy_pin(galaxy, star->key);
    pin = pin ? pin : &unpinned;
    ws_outline pinned_outline;
    if (pin->planet_count > 0) {
        pinned_outline = *outline;
        ws_pin_main_climate(pin, &pinned_outline.climate);
        outline = &pinned_outline;
    }

    ws_rng rng = ws_rng_make(ws_seed_nth(star->seed, WS_STREAM_SOCIETY));
    ws_society society = {.tags = only_danger ? 0 : ws_climate_tags(&outline->climate)};
    if (ws_rng_chance(&rng, RUINS_CHANCE) && !(society.tags & WS_TAG(GIANT)))
        society.tags |= WS_TAG(RUINS);

    society.inhabited =
        (is_settled(galaxy, star, outline, claim, &rng) || pin_settles(pin)) && !pin_empties(pin);
    if (society.inhabited)
        develop(&society, outline, claim, pin, only_danger, &rng);
    else
        society.danger = wilderness_danger(outline, claim, &rng);
    double danger = ws_clamp(pinned(pin->danger, society.danger), 0, 1);
    society.danger = (double)(int32_t)(danger * 100 + 0.5) / 100;
    if (only_danger)
        return society;

    society.tags |= ws_economy_tag(society.economy) | ws_government_tag(society.government) |
                    (society.inhabited ? 0 : WS_TAG(UNINHABITED)) |
                    (claim->influence < FRONTIER_BELOW_INFLUENCE ? WS_TAG(FRONTIER) : 0) |
                    (society.danger >= DANGEROUS_FROM ? WS_TAG(DANGEROUS) : 0) |
                    (society.danger <= PEACEFUL_UP_TO ? WS_TAG(PEACEFUL) : 0);
    if (galaxy->content)
        ws_society_apply_pack(galaxy, star, pin->tags, &society);
    return society;
}

ws_society ws_society_settle(const ws_galaxy *galaxy, const ws_star *star,
                             const ws_outline *outline, const ws_claim *claim)
{
    return settle(galaxy, star, outline, claim, false);
}

double ws_society_danger(const ws_galaxy *galaxy, const ws_star *star, const ws_outline *outline,
                         const ws_claim *claim)
{
    return settle(galaxy, star, outline, claim, true).danger;
}

ws_society ws_society_under(const ws_galaxy *galaxy, const ws_star *star, const ws_claim *claim)
{
    ws_outline outline = ws_outline_of(star->seed, &star->body);
    return ws_society_settle(galaxy, star, &outline, claim);
}

ws_society ws_system_society(const ws_galaxy *galaxy, const ws_star *star)
{
    ws_claim claim = ws_claim_of_star(galaxy, star);
    return ws_society_under(galaxy, star, &claim);
}
