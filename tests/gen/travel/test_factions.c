/* Factions and deep-space features. */
#include "support/support.h"

#include <worldseed/deep_space.h>
#include <worldseed/seed.h>
#include <worldseed/ship.h>
#include <worldseed/system.h>

#include "core/vector.h"
#include "gen/faction/territory.h"
#include "gen/system/society.h"

static ws_galaxy open_galaxy(uint64_t seed)
{
    ws_galaxy galaxy;
    test_reset();
    assert_int_equal(ws_galaxy_make(&(ws_galaxy_params){seed, WS_AUTO, WS_MIX_GAME}, NULL, &galaxy),
                     WS_OK);
    return galaxy;
}

static void every_faction_holds_its_capital(void **state)
{
    (void)state;
    int32_t total = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        ws_galaxy galaxy = open_galaxy(seed);
        ws_power *powers, found;
        int32_t count;
        ws_vec2 centre = {30.0 * (double)seed - 15000, -9000};
        assert_int_equal(ws_powers_near(test_arena(), &galaxy, centre, 500, &powers, &count),
                         WS_OK);
        for (int32_t i = 0; i < count; i++, total++) {
            ws_star capital;
            assert_int_equal(ws_star_find(&galaxy, ws_faction_capital(powers[i].key), &capital),
                             WS_OK);
            ws_claim claim = ws_claim_of_star(&galaxy, &capital);
            assert_true(claim.capital && ws_faction_same(claim.power.key, powers[i].key));
            assert_true(ws_system_society(&galaxy, &capital).inhabited);

            char id[WS_FACTION_ID_SIZE];
            ws_faction_key key;
            ws_faction_id_format(powers[i].key, id);
            assert_true(ws_faction_id_parse(id, strlen(id), &key));
            assert_int_equal(ws_power_find(&galaxy, key, &found), WS_OK);
            assert_true(found.seed == powers[i].seed);
        }
    }
    assert_true(total > 3000);
}

static void much_of_space_is_frontier_and_a_memo_changes_nothing(void **state)
{
    (void)state;
    ws_galaxy galaxy = open_galaxy(42);
    ws_rng rng = ws_rng_make(1);
    ws_claim_memo memo = {0};
    ws_star star = {.key.slot = 1};
    int32_t claimed = 0, samples = 20000;
    for (int32_t i = 0; i < samples; i++) {
        star.position.x = -20000 + 2.0 * i + ws_rng_range(&rng, 0, 300);
        star.position.y = ws_rng_range(&rng, -600, 600);
        ws_claim alone = ws_claim_of_star(&galaxy, &star),
                 recalled = ws_claim_recall(&memo, &galaxy, &star);
        assert_true(alone.influence == recalled.influence &&
                    alone.power.seed == recalled.power.seed);
        assert_true(alone.influence >= 0 && alone.influence <= 1);
        claimed += alone.claimed;
    }
    assert_in_range(100 * claimed / samples, 35, 75);
}

static void a_sectors_claims_and_dangers_are_those_of_each_star(void **state)
{
    (void)state;
    int32_t capitals = 0;
    for (int32_t seed = 0; seed < 1500; seed++) {
        ws_galaxy galaxy = open_galaxy((uint64_t)seed);
        ws_faction_key key = {seed - 700, 300 - seed};
        ws_claim nearby = ws_claim_at(&galaxy, key.x * 32.0, key.y * 32.0);
        key = nearby.claimed && seed % 2 ? nearby.power.key : key;
        ws_sector sector = ws_sector_at(&galaxy, key.x, key.y);
        ws_star stars[WS_SECTOR_MAX_STARS];
        ws_claim claims[WS_CLAIM_BATCH];
        ws_outline outlines[WS_CLAIM_BATCH];
        int32_t count = ws_mini(sector.star_count, WS_CLAIM_BATCH);
        ws_sector_stars(&galaxy, &sector, stars);
        ws_claims_recall(&(ws_claim_memo){0}, &galaxy, stars, count, claims);
        ws_outlines_of(stars, count, outlines);
        for (int32_t i = 0; i < count; i++) {
            ws_claim alone = ws_claim_of_star(&galaxy, &stars[i]);
            assert_true(alone.influence == claims[i].influence &&
                        alone.power.seed == claims[i].power.seed &&
                        alone.capital == claims[i].capital);
            assert_true(ws_society_danger(&galaxy, &stars[i], &outlines[i], &claims[i]) ==
                        ws_system_society(&galaxy, &stars[i]).danger);
            capitals += alone.capital;
        }
    }
    assert_true(capitals > 100);
}

static void a_faction_wears_its_colours_on_its_ships(void **state)
{
    (void)state;
    json_t *list = test_json("/galaxy/42/factions?radius=1500");
    assert_true(json_array_size(test_at(list, "factions")) > 5);
    size_t i;
    json_t *faction;
    json_array_foreach(test_at(list, "factions"), i, faction)
    {
        uint64_t style = strtoull(test_string(faction, "style_seed"), NULL, 10);
        assert_int_equal(strtoul(test_string(faction, "colour") + 1, NULL, 16),
                         ws_ship_faction_livery(style).primary);
        assert_non_null(
            strstr(test_string(faction, "links.ship"), test_string(faction, "style_seed")));
        assert_non_null(
            strstr(test_string(faction, "description"), test_string(faction, "capital.name")));
        assert_true(json_equal(test_json("%s", test_string(faction, "links.faction")), faction));
    }
    assert_int_equal(test_get("%s", test_string(list, "factions.0.links.ship")).status, WS_OK);
    test_refused(WS_ERR_NOT_FOUND, "No faction has the id", "/galaxy/42/faction/f-e0s0");
    test_refused(WS_ERR_NOT_FOUND, "No faction has the id", "/galaxy/42/faction/empire");
}

static bool is_listed(const ws_galaxy *galaxy, ws_vec2 point, const ws_feature *wanted)
{
    int32_t x = (int32_t)ws_floor(point.x / WS_SECTOR_LY),
            y = (int32_t)ws_floor(point.y / WS_SECTOR_LY), count;
    ws_feature *features;
    assert_int_equal(
        ws_features_in(test_arena(), galaxy, (ws_sector_box){x, y, x, y}, &features, &count),
        WS_OK);
    for (int32_t i = 0; i < count; i++)
        if (strcmp(features[i].id, wanted->id) == 0) {
            assert_string_equal(features[i].name, wanted->name);
            assert_memory_equal(features[i].outline, wanted->outline, sizeof wanted->outline);
            return true;
        }
    return false;
}

static void a_feature_is_listed_alike_by_every_sector_that_it_reaches(void **state)
{
    (void)state;
    uint32_t kinds = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        ws_galaxy galaxy = open_galaxy(seed);
        ws_feature *features;
        int32_t count, x = 20 * (int32_t)seed - 600;
        assert_int_equal(ws_features_in(test_arena(), &galaxy, (ws_sector_box){x, -3, x + 5, 2},
                                        &features, &count),
                         WS_OK);
        for (const ws_feature *feature = features; feature < features + count; feature++) {
            kinds |= 1U << feature->kind;
            ws_vec2 inside = feature->path_count > 0 ? feature->path[8] : feature->centre;
            assert_true(is_listed(&galaxy, inside, feature));
            assert_false(is_listed(&galaxy,
                                   (ws_vec2){feature->centre.x + feature->radius_ly + 33, inside.y},
                                   feature));
            for (int32_t i = 0; i < feature->outline_count; i += 3) {
                assert_true(ws_vec2_length(ws_vec2_sub(feature->outline[i], feature->centre)) <=
                            feature->radius_ly);
                assert_true(is_listed(&galaxy, feature->outline[i], feature));
            }
        }
    }
    assert_int_equal(kinds, (1U << WS_FEATURE_KIND_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_faction_holds_its_capital),
        cmocka_unit_test(much_of_space_is_frontier_and_a_memo_changes_nothing),
        cmocka_unit_test(a_sectors_claims_and_dangers_are_those_of_each_star),
        cmocka_unit_test(a_faction_wears_its_colours_on_its_ships),
        cmocka_unit_test(a_feature_is_listed_alike_by_every_sector_that_it_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
