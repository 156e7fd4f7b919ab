#include <worldseed/content.h>

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "gen/system/sample.h"

enum {
    SAMPLES = 6000
};

static void the_cheap_society_is_the_systems_own(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        ws_galaxy galaxy = sample_galaxy(seed);
        ws_society society = ws_system_society(&galaxy, &system.star);
        assert_int_equal(society.tags, system.society.tags);
        assert_true(society.population == system.society.population);
        assert_true(society.danger == system.society.danger);

        int32_t type = system.planets[system.main_world].climate.type;
        assert_int_equal(type == WS_PLANET_OCEAN, !!(society.tags & WS_TAG(OCEAN)));
        assert_int_equal(type == WS_PLANET_DESERT, !!(society.tags & WS_TAG(DESERT)));
        assert_int_equal(type == WS_PLANET_LAVA, !!(society.tags & WS_TAG(VOLCANIC)));
        assert_int_equal(society.inhabited, society.population > 0);
        assert_int_equal(society.inhabited,
                         system.station_count > 0 && system.stations[0].type == WS_STATION_PORT);

        double people = 0;
        for (int32_t i = 0; i < system.planet_count; i++) {
            people += system.planets[i].population;
            for (int32_t k = 0; k < system.planets[i].moon_count; k++)
                people += system.planets[i].moons[k].population;
        }
        assert_true(people == society.population);
        assert_true(system.planets[system.main_world].population >= people / 2);
    }
}

typedef struct tally {
    double count, tech, digits, danger, farms, mines;
} tally;

static void planets_shape_the_economy_and_that_and_government_the_rest(void **state)
{
    (void)state;
    tally of[WS_TAG_COUNT] = {0};
    for (uint64_t seed = 0; seed < 10 * SAMPLES; seed++) {
        ws_galaxy galaxy = sample_galaxy(seed);
        ws_star star = sample_star(&galaxy, seed);
        ws_society society = ws_system_society(&galaxy, &star);
        for (int32_t tag = 0; tag < WS_TAG_COUNT && society.inhabited; tag++) {
            if (!(society.tags >> tag & 1))
                continue;
            of[tag].count++;
            of[tag].tech += society.tech_level;
            of[tag].digits += log10(society.population);
            of[tag].danger += society.danger;
            of[tag].farms += society.economy == WS_ECONOMY_AGRICULTURAL;
            of[tag].mines += society.economy == WS_ECONOMY_MINING;
        }
    }
    for (int32_t tag = 0; tag < WS_TAG_COUNT; tag++)
        assert_true(of[tag].count > 50 || tag == WS_TAG_UNINHABITED);
#define MEAN(tag, member) (of[WS_TAG_##tag].member / of[WS_TAG_##tag].count)
    assert_true(MEAN(TEMPERATE, farms) > 0.4 && MEAN(BARREN, farms) == 0);
    assert_true(MEAN(BARREN, mines) > 5 * MEAN(OCEAN, mines));
    assert_true(MEAN(HIGH_TECH, tech) > MEAN(INDUSTRIAL, tech) + 2);
    assert_true(MEAN(INDUSTRIAL, tech) > MEAN(AGRICULTURAL, tech) + 2);
    assert_true(MEAN(CORPORATE, tech) > MEAN(ANARCHY, tech) + 2);
    assert_true(MEAN(INDUSTRIAL, digits) > MEAN(MINING, digits) + 1);
    assert_true(MEAN(DEMOCRACY, digits) > MEAN(ANARCHY, digits) + 1);
    assert_true(MEAN(ANARCHY, danger) > MEAN(FEUDAL, danger) + 0.15);
    assert_true(MEAN(FEUDAL, danger) > MEAN(DEMOCRACY, danger) + 0.15);
    assert_true(MEAN(MINING, danger) > MEAN(TOURIST, danger) + 0.08);
}

static void much_of_space_is_empty_and_the_frontier_most_of_all(void **state)
{
    (void)state;
    double systems[2] = {0}, settled[2] = {0};
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        systems[system.claim.claimed]++;
        settled[system.claim.claimed] += system.society.inhabited;
    }
    assert_in_range(settled[0] + settled[1], SAMPLES * 0.15, SAMPLES * 0.45);
    assert_true(settled[1] / systems[1] > 3 * settled[0] / systems[0]);
}

static void a_capital_is_settled_and_keeps_its_factions_government(void **state)
{
    (void)state;
    int32_t capitals = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        ws_system province = sample_system(seed, 0);
        if (!province.claim.claimed)
            continue;
        ws_galaxy galaxy = sample_galaxy(seed);
        ws_star star;
        assert_int_equal(ws_star_find(&galaxy, ws_faction_capital(province.claim.power.key), &star),
                         WS_OK);
        ws_society society = ws_system_society(&galaxy, &star);
        assert_true(society.inhabited);
        assert_int_equal(society.government, province.claim.power.government);
        capitals++;
    }
    assert_true(capitals > 100);
}

static ws_system pinned_system(uint64_t seed, ws_pin pin)
{
    ws_galaxy galaxy = sample_galaxy(seed);
    ws_star star = sample_star(&galaxy, seed);
    pin.galaxy_seed = seed;
    pin.x = star.key.x;
    pin.y = star.key.y;
    pin.slot = star.key.slot;
    ws_content content = ws_builtin_content;
    content.pins = &pin;
    content.pin_count = 1;
    galaxy.content = &content;
    ws_system system;
    assert_int_equal(ws_system_generate(test_arena(), &galaxy, &star, 0, &system), WS_OK);
    return system;
}

static void a_pinned_fact_holds_and_the_rest_follows_from_it(void **state)
{
    (void)state;
    ws_pin unpinned = {0};
    ws_params_default(&ws_pin_schema, &unpinned);
    for (uint64_t seed = 0; seed < 200; seed++) {
        ws_system plain = sample_system(seed, 0);
        ws_pin pin = unpinned;
        pin.government = WS_GOVERNMENT_ANARCHY;
        pin.population = 12;
        ws_system lawless = pinned_system(seed, pin);
        assert_true(lawless.society.tags & WS_TAG(ANARCHY) && lawless.society.danger > 0.3);
        assert_true(lawless.planets[lawless.main_world].population == 12);
        assert_int_equal(lawless.stations[0].type, WS_STATION_PORT);
        assert_true(lawless.planets[0].orbit.size == plain.planets[0].orbit.size);

        pin = unpinned;
        pin.population = 0;
        pin.danger = 1;
        pin.description = "Gone.";
        ws_system emptied = pinned_system(seed, pin);
        assert_true(!emptied.society.inhabited && emptied.society.tags & WS_TAG(DANGEROUS));
        assert_string_equal(emptied.description, "Gone.");
    }
}

/* Only the words in lower case, which leaves out every name, and numbers too. */
static uint64_t hash_without_names(const char *text)
{
    uint64_t hash = 0;
    while (*text) {
        size_t size = strcspn(text, " ");
        if (islower((unsigned char)*text))
            hash = ws_seed_mix(hash + ws_seed_text(text, size));
        text += size + (text[size] == ' ');
    }
    return hash;
}

static int32_t distinct_in_a_row(uint64_t seed, int32_t x, int32_t y)
{
    enum {
        ROW = 1000
    };
    static uint64_t hashes[ROW];
    ws_galaxy galaxy = sample_galaxy(seed);
    int32_t distinct = 0;
    for (int32_t count = 0, slot = 0; count < ROW; slot++) {
        ws_star star;
        ws_system system;
        if (ws_star_find(&galaxy, (ws_star_key){x, y, slot}, &star) != WS_OK) {
            x++;
            slot = -1;
            continue;
        }
        test_reset();
        assert_int_equal(ws_system_generate(test_arena(), &galaxy, &star, 0, &system), WS_OK);
        hashes[count] = hash_without_names(system.description);
        int32_t first = 0;
        while (hashes[first] != hashes[count])
            first++;
        distinct += first == count++;
    }
    return distinct;
}

static void a_thousand_descriptions_in_a_row_are_distinct_without_their_names(void **state)
{
    (void)state;
    assert_in_range(distinct_in_a_row(42, 0, 0), 950, 1000);
    assert_in_range(distinct_in_a_row(7, 500, -300), 950, 1000);
    /* Far outside the disc, among red dwarfs: the least varied place there is. */
    assert_in_range(distinct_in_a_row(3, 900000, 900000), 950, 1000);
}

static void descriptions_are_short_whole_and_true(void **state)
{
    (void)state;
    int32_t claims = 0;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ws_system system = sample_system(seed, 0);
        const ws_society *society = &system.society;
        const ws_body *world = &system.planets[system.main_world];
        const char *text = system.description;
        assert_in_range(strlen(text), 40, 330);
        assert_non_null(strstr(text, system.star.name));
        assert_true(isupper((unsigned char)text[0]) && strchr(".?", text[strlen(text) - 1]));
        assert_true(!strpbrk(text, "{}<>[]|$") && !strstr(text, "  ") && !strstr(text, " ,"));

        const struct {
            const char *words;
            bool holds;
        } checks[] = {
            {"Nobody lives", !society->inhabited},
            {"People come to", society->inhabited},
            {"ocean world", world->climate.type == WS_PLANET_OCEAN},
            {"snowball", world->climate.type == WS_PLANET_ICE},
            {" lava", world->climate.type == WS_PLANET_LAVA},
            {"giant planet", world->mass_earth >= 10},
            {"two suns", system.sun_count == 2},
            {"hree suns", system.sun_count == 3},
            {" rings", world->rings.outer_km > 0},
            {"ne moon ", world->moon_count == 1},
            {"no air ", world->climate.pressure_bar == 0},
            {"asteroid belt", system.belt_count > 0},
            {"only one planet", system.planet_count == 1},
            {"five planets", system.planet_count == 5},
            {"farmers", society->economy == WS_ECONOMY_AGRICULTURAL},
            {"no government", society->government == WS_GOVERNMENT_ANARCHY},
            {"parliament", society->government == WS_GOVERNMENT_DEMOCRACY},
            {"Pirates are so common", society->danger >= 0.6},
            {"Drink is banned", society->contraband >> WS_VICE_DRINK & 1},
            {" ruins", society->tags & WS_TAG(RUINS)},
        };
        for (int32_t i = 0; i < WS_COUNT(checks); i++) {
            const char *said = strstr(text, checks[i].words);
            if (said && !checks[i].holds)
                fail_msg("'%s' is untrue of %s: %s", checks[i].words, system.star.id, text);
            claims += said != NULL;
        }
    }
    assert_true(claims > SAMPLES / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cheap_society_is_the_systems_own),
        cmocka_unit_test(planets_shape_the_economy_and_that_and_government_the_rest),
        cmocka_unit_test(much_of_space_is_empty_and_the_frontier_most_of_all),
        cmocka_unit_test(a_capital_is_settled_and_keeps_its_factions_government),
        cmocka_unit_test(a_pinned_fact_holds_and_the_rest_follows_from_it),
        cmocka_unit_test(a_thousand_descriptions_in_a_row_are_distinct_without_their_names),
        cmocka_unit_test(descriptions_are_short_whole_and_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
