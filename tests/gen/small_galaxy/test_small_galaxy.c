/* Small galaxies, seen through the functions that serve any galaxy. */
#include <worldseed/mission.h>
#include <worldseed/story.h>
#include <worldseed/trade.h>

#include <math.h>
#include <string.h>

#include "support/galaxies.h"

enum {
    SEEDS = 300
};

static int32_t stars_for(int32_t seed)
{
    static const int32_t sizes[] = {20, 21, 37, 64, 100, 200, 333};
    return seed % 100 == 99 ? 3000 : sizes[seed % WS_COUNT(sizes)];
}

static ws_star star_of(const ws_galaxy *galaxy, int32_t index)
{
    ws_star star;
    assert_int_equal(ws_star_find(galaxy, galaxy->catalogue->stars[index].key, &star), WS_OK);
    return star;
}

static bool has_lane(ws_atlas *atlas, ws_star_key from, ws_star_key to)
{
    ws_stops lanes;
    assert_int_equal(ws_atlas_lanes(atlas, from, &lanes), WS_OK);
    for (int32_t i = 0; i < lanes.count; i++)
        if (memcmp(&lanes.items[i].key, &to, sizeof to) == 0)
            return true;
    return false;
}

/* Jumps from a star to each, by the atlas's lanes; -1 where they do not lead within the faction. */
static int32_t *jumps_from(const ws_galaxy *galaxy, int32_t from, bool within_faction)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    ws_atlas *atlas = ws_atlas_make(test_arena(), galaxy);
    int32_t *jumps = WS_NEW(test_arena(), int32_t, 2 * catalogue->star_count);
    int32_t *queue = jumps + catalogue->star_count, count = 1;
    memset(jumps, -1, (size_t)catalogue->star_count * sizeof *jumps);
    jumps[queue[0] = from] = 0;
    for (int32_t i = 0; i < count; i++) {
        ws_stops lanes;
        assert_int_equal(ws_atlas_lanes(atlas, catalogue->stars[queue[i]].key, &lanes), WS_OK);
        for (int32_t k = 0; k < lanes.count; k++) {
            int32_t next = ws_catalogue_index(catalogue, lanes.items[k].key);
            assert_true(next >= 0);
            bool foreign = catalogue->stars[next].faction != catalogue->stars[from].faction;
            if (jumps[next] < 0 && !(within_faction && foreign))
                jumps[queue[count++] = next] = jumps[queue[i]] + 1;
        }
    }
    return jumps;
}

static void sectors_hold_exactly_the_stars_asked_for_and_lanes_join_them_all(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        ws_galaxy galaxy = test_small_galaxy((uint64_t)seed, stars_for(seed), WS_AUTO, WS_AUTO);
        int32_t reach = galaxy.catalogue->half_sectors + 2, count = 0;
        for (int32_t y = -reach; y <= reach; y++)
            for (int32_t x = -reach; x <= reach; x++)
                count += ws_sector_at(&galaxy, x, y).star_count;
        assert_int_equal(count, stars_for(seed));
        assert_int_equal(ws_sector_at(&galaxy, INT32_MIN, INT32_MAX).star_count, 0);

        const int32_t *jumps = jumps_from(&galaxy, 0, false);
        for (int32_t i = 0; i < count; i++) {
            ws_star star = star_of(&galaxy, i);
            assert_true(jumps[i] >= 0);
            assert_true(floor(star.position.x / WS_SECTOR_LY) == star.key.x);
            assert_true(floor(star.position.y / WS_SECTOR_LY) == star.key.y);
        }
        assert_in_range(galaxy.catalogue->lane_count, count - 1, 2 * count);
        test_reset();
    }
}

static double side_of(const ws_vec2 line[2], ws_vec2 point)
{
    return (line[1].x - line[0].x) * (point.y - line[0].y) -
           (line[1].y - line[0].y) * (point.x - line[0].x);
}

static bool straddles(const ws_lane *a, const ws_lane *b)
{
    return side_of(a->ends, b->ends[0]) * side_of(a->ends, b->ends[1]) < 0;
}

static void lanes_run_both_ways_and_never_cross(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        ws_galaxy galaxy = test_small_galaxy(seed, 120, WS_AUTO, WS_AUTO);
        ws_atlas *atlas = ws_atlas_make(test_arena(), &galaxy);
        int32_t half = galaxy.catalogue->half_sectors, count;
        ws_lane *lanes;
        ws_sector_box all = {-half, -half, half, half};
        assert_int_equal(ws_atlas_lanes_in(atlas, all, &lanes, &count), WS_OK);
        assert_int_equal(count, galaxy.catalogue->lane_count);
        for (int32_t i = 0; i < count; i++) {
            assert_true(has_lane(atlas, lanes[i].to, lanes[i].from));
            for (int32_t k = 0; k < i; k++)
                assert_false(straddles(&lanes[i], &lanes[k]) && straddles(&lanes[k], &lanes[i]));
        }
        test_reset();
    }
}

static void check_faction(const ws_galaxy *galaxy, int32_t faction)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    ws_star capital = star_of(galaxy, catalogue->capitals[faction]);
    ws_claim claim = ws_claim_of_star(galaxy, &capital);
    assert_true(claim.capital && ws_system_society(galaxy, &capital).inhabited);
    char id[WS_FACTION_ID_SIZE];
    ws_faction_id_format(claim.power.key, id);
    ws_power found;
    assert_true(ws_faction_id_parse(id, strlen(id), &found.key));
    assert_int_equal(ws_power_find(galaxy, found.key, &found), WS_OK);
    assert_true(found.seed == claim.power.seed);
    const int32_t *jumps = jumps_from(galaxy, catalogue->capitals[faction], true);
    for (int32_t i = 0; i < catalogue->star_count; i++)
        assert_int_equal(jumps[i] >= 0, catalogue->stars[i].faction == faction);
}

static void factions_and_settled_set_the_politics_and_move_no_star(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        int32_t stars = 20 + seed % 90, factions = seed % 21, inhabited = 0, capitals = 0;
        double settled = seed % 11 / 10.0;
        ws_galaxy galaxy = test_small_galaxy((uint64_t)seed, stars, factions, settled);
        ws_galaxy usual = test_small_galaxy((uint64_t)seed, stars, WS_AUTO, WS_AUTO);
        for (int32_t i = 0; i < stars; i++) {
            ws_star star = star_of(&galaxy, i), same = star_of(&usual, i);
            assert_memory_equal(&star.position, &same.position, sizeof star.position);
            ws_claim claim = ws_claim_of_star(&galaxy, &star);
            ws_claim here = ws_claim_at(&galaxy, star.position.x + 0.01, star.position.y);
            assert_true(here.claimed == claim.claimed && here.power.seed == claim.power.seed);
            inhabited += ws_system_society(&galaxy, &star).inhabited;
            capitals += claim.capital;
        }
        assert_int_equal(capitals, factions);
        assert_int_equal(inhabited, fmax(round(settled * stars), factions));
        for (int32_t i = 0; i < factions; i++)
            check_faction(&galaxy, i);
        assert_false(ws_claim_at(&galaxy, galaxy.catalogue->most_ly.x + 30, 0).claimed);
        test_reset();
    }
}

static ws_course route_between(const ws_galaxy *galaxy, ws_trip trip)
{
    ws_course course;
    assert_int_equal(ws_atlas_route(ws_atlas_make(test_arena(), galaxy), &trip, &course), WS_OK);
    assert_int_equal(course.outcome, WS_OUTCOME_FOUND);
    return course;
}

static void routes_cross_the_galaxy_in_the_fewest_jumps(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        int32_t last = stars_for(seed) - 1;
        ws_galaxy galaxy = test_small_galaxy((uint64_t)seed, last + 1, 0, 0);
        ws_trip trip = {star_of(&galaxy, 0).key, star_of(&galaxy, last).key, .fewest_jumps = true};
        ws_course course = route_between(&galaxy, trip);
        int32_t fewest = jumps_from(&galaxy, 0, false)[last];
        assert_true(course.optimal || course.distance_ly > WS_OPTIMAL_MAX_LY);
        assert_in_range(course.hops.count - 1, fewest, course.optimal ? fewest : 2 * fewest);
        test_reset();
    }
}

static void check_missions(const ws_galaxy *galaxy, const ws_star *star, int32_t *count)
{
    ws_board board;
    assert_int_equal(ws_board_generate(test_arena(), galaxy, star, 3, &board), WS_OK);
    for (int32_t i = 0; i < board.mission_count; i++) {
        const ws_mission *mission = &board.missions[i];
        ws_course course =
            route_between(galaxy, (ws_trip){star->key, mission->destination.star.key});
        double journey_ly = course.distance_ly * (mission->plot->returns ? 2 : 1);
        assert_true(course.hops.count > 1 && journey_ly <= mission->days * WS_MISSION_LY_PER_DAY);
    }
    for (int32_t i = 0; i < board.rumour_count; i++) {
        ws_star_key key;
        const char *id = board.rumours[i].system;
        assert_true(ws_star_id_parse(id, strlen(id), &key));
        assert_true(ws_catalogue_index(galaxy->catalogue, key) >= 0);
    }
    *count += board.mission_count;
}

static void missions_stories_and_starts_keep_inside(void **state)
{
    (void)state;
    int32_t missions = 0, loops = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        bool bare = seed % 10 == 0;
        ws_galaxy galaxy = test_small_galaxy((uint64_t)seed, stars_for(seed), bare ? 1 : WS_AUTO,
                                             bare ? 0 : WS_AUTO);
        ws_start start;
        assert_int_equal(ws_start_find(test_arena(), &galaxy, 0, &start), WS_OK);
        assert_true(start.society.inhabited);
        loops += start.loop.profit > 0;
        ws_star rim = star_of(&galaxy, 0);
        check_missions(&galaxy, &start.home, &missions);
        check_missions(&galaxy, &rim, &missions);

        ws_story story;
        assert_int_equal(
            ws_story_generate(test_arena(), &galaxy, &(ws_story_params){1, 7}, NULL, &story),
            WS_OK);
        assert_string_not_equal(story.home.star.id, story.lair.star.id);
        for (int32_t i = 0; i < story.episode_count; i++)
            assert_true(ws_catalogue_index(galaxy.catalogue, story.episodes[i].place.star.key) >=
                        0);
        test_reset();
    }
    assert_true(missions > 4 * SEEDS);
    assert_true(loops > 0.85 * SEEDS);
}

/* Works a home's score out afresh, as the documentation defines it. */
static double score_of(const ws_galaxy *galaxy, const ws_homes *set, int32_t *const *jumps,
                       int32_t player)
{
    double score = 0;
    for (int32_t i = 0; i < galaxy->catalogue->star_count; i++) {
        int32_t mine = jumps[player][i], sooner = 0, level = 0;
        for (int32_t k = 0; k < set->count; k++) {
            sooner += jumps[k][i] < mine;
            level += jumps[k][i] == mine;
        }
        const ws_catalogue_star *star = &galaxy->catalogue->stars[i];
        if (sooner == 0 && mine <= set->horizon_jumps)
            score += (1 + star->habitable + star->inhabited) *
                     (1 - mine / (set->horizon_jumps + 1.0)) / level;
    }
    return score;
}

static void players_start_far_apart_with_nearly_equal_scores(void **state)
{
    (void)state;
    double mean_fairness = 0;
    for (int32_t seed = 0; seed < 200; seed++) {
        int32_t players = 2 + seed % 5, *jumps[WS_MAX_PLAYERS];
        ws_galaxy galaxy = test_small_galaxy((uint64_t)seed, 25 * players, WS_AUTO, WS_AUTO);
        const ws_catalogue *catalogue = galaxy.catalogue;
        ws_homes set;
        assert_int_equal(ws_homes_find(test_arena(), &galaxy, players, 0, &set), WS_OK);
        assert_int_equal(set.count, players);
        for (int32_t k = 0; k < set.count; k++)
            jumps[k] = jumps_from(&galaxy, set.homes[k].star, false);
        double least = INFINITY, most = 0, width_ly = catalogue->most_ly.x - catalogue->least_ly.x;
        for (int32_t k = 0; k < set.count; k++) {
            double score = score_of(&galaxy, &set, jumps, k);
            assert_float_equal(score, set.homes[k].score, 1e-4);
            least = fmin(least, score);
            most = fmax(most, score);
            assert_true(set.homes[k].rival_ly > 0.3 * width_ly / sqrt(players));
            for (int32_t other = 0; other < k; other++)
                assert_true(jumps[k][set.homes[other].star] >= 2);
        }
        assert_float_equal(set.fairness, least / most, 1e-6);
        assert_true(set.fairness >= 0.85);
        mean_fairness += set.fairness / 200;
        test_reset();
    }
    assert_true(mean_fairness > 0.93);
}

static void even_the_most_crowded_map_has_fair_starts(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++, test_reset()) {
        ws_galaxy galaxy = test_small_galaxy(seed, 20, WS_AUTO, WS_AUTO);
        ws_homes set;
        assert_int_equal(ws_homes_find(test_arena(), &galaxy, ws_homes_limit(20), 0, &set), WS_OK);
        assert_true(set.fairness >= 0.8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sectors_hold_exactly_the_stars_asked_for_and_lanes_join_them_all),
        cmocka_unit_test(lanes_run_both_ways_and_never_cross),
        cmocka_unit_test(factions_and_settled_set_the_politics_and_move_no_star),
        cmocka_unit_test(routes_cross_the_galaxy_in_the_fewest_jumps),
        cmocka_unit_test(missions_stories_and_starts_keep_inside),
        cmocka_unit_test(players_start_far_apart_with_nearly_equal_scores),
        cmocka_unit_test(even_the_most_crowded_map_has_fair_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
