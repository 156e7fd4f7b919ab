/* A faction's government, laws, colours and words, and finding factions. */
#include <worldseed/grammar.h>
#include <worldseed/pins.h>
#include <worldseed/seed.h>
#include <worldseed/ship.h>

#include <string.h>

#include "core/ascii.h"

#include "core/heap.h"
#include "core/vector.h"
#include "gen/faction/holdings.h"
#include "gen/faction/territory.h"

/* How near to a wanted hue is near enough, and how many ship styles may be tried for it. */
typedef struct hue_search {
    double tolerance;
    int32_t tries;
} hue_search;

/* All of a small galaxy's factions are seen together, so their hues matter more. */
static const hue_search ROUGH_HUE = {0.045, 32}, CLOSE_HUE = {0.012, 256};

static const double government_weights[WS_GOVERNMENT_COUNT] = {0, 7, 15, 12, 16, 13, 20, 17};

/* The chance in a hundred that a government bans each kind of goods. */
static const uint8_t ban_chances[WS_GOVERNMENT_COUNT][WS_VICE_COUNT] = {
    /* drink, drugs, weapons, robots, relics, wildlife, media */
    [WS_GOVERNMENT_ANARCHY] = {0, 0, 0, 15, 0, 0, 0},
    [WS_GOVERNMENT_FEUDAL] = {5, 40, 55, 45, 25, 20, 25},
    [WS_GOVERNMENT_THEOCRACY] = {70, 85, 25, 60, 70, 15, 55},
    [WS_GOVERNMENT_DICTATORSHIP] = {15, 60, 90, 20, 30, 10, 85},
    [WS_GOVERNMENT_COLLECTIVE] = {30, 75, 65, 25, 35, 35, 45},
    [WS_GOVERNMENT_DEMOCRACY] = {8, 80, 60, 12, 45, 70, 0},
    [WS_GOVERNMENT_CORPORATE] = {5, 45, 45, 5, 30, 15, 35},
};

static uint64_t seed_of(const ws_faction_seeds *seeds, ws_faction_key key)
{
    return ws_seed_at(seeds->power_seed + (uint64_t)key.slot, key.x, key.y);
}

static const ws_faction_pin *pin_of(const ws_galaxy *galaxy, ws_faction_key key)
{
    return galaxy->content ? ws_galaxy_faction_pin(galaxy, ws_faction_capital(key)) : NULL;
}

/* Overwrites generated text with a pin's, which is known to fit, if it has any. */
static void use_pinned(char *out, const char *pinned)
{
    if (pinned)
        memcpy(out, pinned, strlen(pinned) + 1);
}

ws_power ws_power_make(const ws_faction_seeds *seeds, ws_faction_key key)
{
    ws_power power = {.key = key, .seed = seed_of(seeds, key)};
    ws_rng rng = ws_rng_make(power.seed);
    power.government = ws_rng_weighted(&rng, government_weights, WS_GOVERNMENT_COUNT);
    const ws_faction_pin *pin = pin_of(seeds->galaxy, key);
    if (pin && pin->government != WS_AUTO)
        power.government = pin->government;
    for (int32_t vice = 0; vice < WS_VICE_COUNT; vice++)
        if (ws_rng_below(&rng, 100) < ban_chances[power.government][vice])
            power.contraband |= UINT32_C(1) << vice;
    if (pin && pin->contraband != WS_USUAL_CONTRABAND)
        power.contraband = pin->contraband;
    return power;
}

static ws_vec2 site_of(ws_faction_key key)
{
    return (ws_vec2){(key.x + 0.5) * WS_SECTOR_LY, (key.y + 0.5) * WS_SECTOR_LY};
}

static double wanted_hue(const ws_faction_seeds *seeds, ws_faction_key key)
{
    /* A small galaxy's factions share out the colour wheel. Those next in order are far apart. */
    const ws_catalogue *catalogue = seeds->galaxy->catalogue;
    if (catalogue)
        return ws_seed_unit(seeds->power_seed) +
               (double)ws_catalogue_faction(catalogue, key) / catalogue->faction_count;
    /* Seven hues tile the cells so that no two within two steps of each other are alike. */
    ws_territory_cell cell = ws_territory_cell_at(site_of(key));
    int64_t slant = cell.column - ws_floor_div(cell.row, 2);
    return (double)ws_floor_mod(slant + 3 * (int64_t)cell.row, 7) / 7;
}

/* Ships take their colours from the style seed, so it is the best of several for the map's sake. */
static uint64_t style_of_hue(uint64_t seed, double hue, hue_search search)
{
    uint64_t best = 0;
    double least = 1;
    for (int32_t i = 0; i < search.tries && least > search.tolerance; i++) {
        uint64_t style = ws_seed_nth(seed, i);
        double apart = ws_ship_faction_hue(style) - hue;
        apart = fabs(apart - (double)ws_floor(apart + 0.5));
        if (apart < least) {
            least = apart;
            best = style;
        }
    }
    return best;
}

static uint64_t choose_style(const ws_faction_seeds *seeds, ws_faction_key key)
{
    return style_of_hue(seed_of(seeds, key), wanted_hue(seeds, key),
                        seeds->galaxy->catalogue ? CLOSE_HUE : ROUGH_HUE);
}

uint32_t ws_faction_colour(const ws_faction_seeds *seeds, ws_faction_key key)
{
    const ws_faction_pin *pin = pin_of(seeds->galaxy, key);
    return pin && pin->colour ? pin->rgb : ws_ship_faction_livery(choose_style(seeds, key)).primary;
}

uint32_t ws_bloc_colour(const ws_bloc *bloc)
{
    return ws_ship_faction_livery(style_of_hue(bloc->seed, bloc->hue, ROUGH_HUE)).primary;
}

void ws_bloc_name(const ws_faction_seeds *seeds, const ws_bloc *bloc,
                  char out[WS_FACTION_NAME_SIZE])
{
    ws_text_write(seeds->galaxy->content, "faction.bloc_name", bloc->seed, 0, NULL, out,
                  WS_FACTION_NAME_SIZE);
}

void ws_power_name(const ws_galaxy *galaxy, const ws_power *power, char out[WS_FACTION_NAME_SIZE])
{
    ws_text_write(galaxy->content, "faction.name", power->seed,
                  ws_government_tag(power->government), NULL, out, WS_FACTION_NAME_SIZE);
    const ws_faction_pin *pin = pin_of(galaxy, power->key);
    use_pinned(out, pin ? pin->name : NULL);
}

void ws_faction_make(const ws_galaxy *galaxy, const ws_power *power, ws_faction *out)
{
    ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
    /* A small galaxy is taken to be two blocs across, whatever its size. */
    double scale = galaxy->catalogue ? WS_BLOC_LY / galaxy->catalogue->half_ly : 1;
    ws_bloc bloc = ws_bloc_at(&seeds, ws_vec2_scale(site_of(power->key), scale));
    out->power = *power;
    ws_faction_id_format(power->key, out->id);
    ws_power_name(galaxy, power, out->name);
    ws_bloc_name(&seeds, &bloc, out->bloc);
    const ws_faction_pin *pin = pin_of(galaxy, power->key);
    bool recoloured = pin && pin->colour;
    out->style_seed = recoloured ? pin->style_seed : choose_style(&seeds, power->key);
    ws_ship_livery livery = ws_ship_faction_livery(out->style_seed);
    out->colour = recoloured ? pin->rgb : livery.primary;
    out->accent_colour = livery.secondary;
}

void ws_faction_describe(const ws_galaxy *galaxy, const ws_faction *faction,
                         const char *capital_name, ws_faction_lore *out)
{
    static const char *const bans[WS_VICE_COUNT] = {"bans_drink",  "bans_drugs",  "bans_weapons",
                                                    "bans_robots", "bans_relics", "bans_wildlife",
                                                    "bans_media"};
    const char *variables[2 * (3 + WS_VICE_COUNT) + 1] = {"faction",    faction->name, "capital",
                                                          capital_name, "ruler",       out->ruler};
    for (int32_t vice = 0, used = 6; vice < WS_VICE_COUNT; vice++)
        if (faction->power.contraband >> vice & 1) {
            variables[used++] = bans[vice];
            variables[used++] = "";
        }
    uint64_t seed = faction->power.seed;
    ws_tags tags = ws_government_tag(faction->power.government);
    const struct ws_content *content = galaxy->content;
    ws_text_write(content, "faction.ruler", seed, tags, NULL, out->ruler, sizeof out->ruler);
    const ws_faction_pin *pin = pin_of(galaxy, faction->power.key);
    use_pinned(out->ruler, pin ? pin->ruler : NULL);
    ws_text_write(content, "faction.motto", seed, tags, NULL, out->motto, sizeof out->motto);
    ws_text_write(content, "faction.description", seed, tags, variables, out->description,
                  sizeof out->description);
    use_pinned(out->motto, pin ? pin->motto : NULL);
    use_pinned(out->description, pin ? pin->description : NULL);
    out->government_name = content && content->government_names
                               ? content->government_names[faction->power.government]
                               : NULL;
}

static bool is_capital(const ws_faction_seeds *seeds, ws_faction_key key)
{
    if (seeds->galaxy->catalogue)
        return ws_catalogue_faction(seeds->galaxy->catalogue, key) != WS_NO_FACTION;
    ws_seat seat;
    return ws_seat_of_cell(seeds, ws_territory_cell_at(site_of(key)), &seat) && seat.capital &&
           ws_faction_same(seat.owner, key);
}

ws_status ws_power_find(const ws_galaxy *galaxy, ws_faction_key key, ws_power *out)
{
    ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
    if (!is_capital(&seeds, key))
        return WS_ERR_NOT_FOUND;
    *out = ws_power_make(&seeds, key);
    return WS_OK;
}

static bool is_listed(const ws_power *powers, int32_t count, ws_faction_key key)
{
    /* A faction's provinces are close together, so a repeat is most often a recent one. */
    while (count > 0 && !ws_faction_same(powers[count - 1].key, key))
        count--;
    return count > 0;
}

/* Each queues provinces by their distance, as indices into owners. */

static void queue_seats(const ws_faction_seeds *seeds, ws_vec2 centre_ly, int32_t reach,
                        ws_faction_key *owners, ws_heap *nearest)
{
    int32_t top = ws_territory_cell_at(centre_ly).row - reach, side = 2 * reach + 1;
    for (int32_t i = 0; i < side * side; i++) {
        ws_territory_cell cell = ws_territory_cell_in_row(centre_ly.x, top + i / side);
        cell.column += i % side - reach;
        ws_seat seat;
        if (!ws_seat_of_cell(seeds, cell, &seat))
            continue;
        owners[i] = seat.owner;
        ws_heap_push(nearest, ws_vec2_length(ws_vec2_sub(seat.site, centre_ly)), i);
    }
}

static void queue_holdings(const ws_catalogue *catalogue, ws_vec2 centre_ly, ws_faction_key *owners,
                           ws_heap *nearest)
{
    double distances[WS_SMALL_GALAXY_MAX_FACTIONS];
    for (int32_t i = 0; i < WS_COUNT(distances); i++)
        distances[i] = INFINITY;
    for (int32_t i = 0; i < catalogue->star_count; i++) {
        const ws_catalogue_star *star = &catalogue->stars[i];
        if (star->faction != WS_NO_FACTION)
            distances[star->faction] = ws_min(
                distances[star->faction], ws_vec2_length(ws_vec2_sub(star->position, centre_ly)));
    }
    for (int32_t i = 0; i < catalogue->faction_count; i++) {
        owners[i] = ws_catalogue_faction_key(catalogue, i);
        ws_heap_push(nearest, distances[i], i);
    }
}

ws_status ws_powers_near(ws_arena *arena, const ws_galaxy *galaxy, ws_vec2 centre_ly,
                         double radius_ly, ws_power **out, int32_t *count)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    if (!(radius_ly >= 0 && (catalogue || radius_ly <= WS_FACTION_MAX_RADIUS_LY)))
        return WS_ERR_PARAM;
    int32_t reach = catalogue ? 0 : (int32_t)(radius_ly / WS_CELL_LY) + 1;
    int32_t most = catalogue ? catalogue->faction_count + 1 : (2 * reach + 1) * (2 * reach + 1);
    ws_faction_key *owners = WS_NEW(arena, ws_faction_key, most);
    ws_power *powers = WS_NEW(arena, ws_power, most + 1);
    ws_heap nearest = ws_heap_make(arena, most);
    if (!owners || !powers || nearest.failed)
        return WS_ERR_MEMORY;

    ws_faction_seeds seeds = ws_faction_seeds_make(galaxy);
    if (catalogue)
        queue_holdings(catalogue, centre_ly, owners, &nearest);
    else
        queue_seats(&seeds, centre_ly, reach, owners, &nearest);

    ws_claim claim = ws_claim_at(galaxy, centre_ly.x, centre_ly.y);
    powers[0] = claim.power;
    *count = claim.claimed;
    while (nearest.count > 0 && nearest.entries[0].key <= radius_ly) {
        ws_faction_key key = owners[ws_heap_pop(&nearest).item];
        if (!is_listed(powers, *count, key))
            powers[(*count)++] = ws_power_make(&seeds, key);
    }
    *out = powers;
    return WS_OK;
}

/* An id is "f-" and then its capital's, without the slot if that is 0. */
void ws_faction_id_format(ws_faction_key key, char out[WS_FACTION_ID_SIZE])
{
    char capital[WS_STAR_ID_SIZE];
    size_t size = ws_star_id_format(ws_faction_capital(key), capital);
    size -= key.slot == 0 ? strlen("-0") : 0;
    out[0] = 'f';
    out[1] = '-';
    memcpy(out + 2, capital, size);
    out[2 + size] = '\0';
}

bool ws_faction_id_parse(const char *text, size_t size, ws_faction_key *out)
{
    char capital[WS_STAR_ID_SIZE];
    if (size < 2 || size >= sizeof capital || !ws_ascii_same(text, 2, "f-"))
        return false;
    memcpy(capital, text + 2, size - 2);
    memcpy(capital + size - 2, "-0", sizeof "-0");
    ws_star_key key;
    bool has_slot = ws_star_id_parse(capital, size - 2, &key) && key.slot > 0;
    if (!has_slot && !ws_star_id_parse(capital, size, &key))
        return false;
    *out = (ws_faction_key){key.x, key.y, key.slot};
    return true;
}
