/* Sectors, their stars, and the density map that they follow. */
#include "support/galaxies.h"

#include <stdlib.h>

#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

#include "core/colour.h"

static ws_sector random_sector(const ws_galaxy *galaxy, ws_rng *rng, int32_t reach)
{
    int32_t x = ws_rng_between(rng, -reach, reach);
    int32_t y = ws_rng_between(rng, -reach, reach);
    return ws_sector_at(galaxy, x, y);
}

static void assert_same_place(const ws_star *a, const ws_star *b)
{
    assert_string_equal(a->id, b->id);
    assert_string_equal(a->name, b->name);
    assert_memory_equal(&a->position, &b->position, sizeof a->position);
    assert_true(a->seed == b->seed);
}

static void check_sector(const ws_galaxy *galaxy, ws_sector sector)
{
    static ws_star stars[WS_SECTOR_MAX_STARS];
    ws_vec3 positions[WS_SECTOR_MAX_STARS];
    assert_in_range(sector.star_count, 1, WS_SECTOR_MAX_STARS);
    ws_sector_stars(galaxy, &sector, stars);
    ws_sector_positions(&sector, positions);
    for (int32_t i = 0; i < sector.star_count; i++) {
        const ws_star *star = &stars[i];
        assert_true(floor(star->position.x / WS_SECTOR_LY) == sector.x);
        assert_true(floor(star->position.y / WS_SECTOR_LY) == sector.y);
        assert_true(fabs(star->position.z) <= WS_GALAXY_MAX_Z_LY);
        assert_memory_equal(&star->position, &positions[i], sizeof *positions);
        assert_true(i == 0 ||
                    star->body.luminosity_solar <= star[-1].body.luminosity_solar * 1.0001F);
        for (int32_t k = 0; k < i; k++)
            assert_true(positions[k].x != star->position.x);

        ws_star_key key;
        ws_star found;
        assert_true(ws_star_id_parse(star->id, strlen(star->id), &key));
        assert_int_equal(ws_star_find(galaxy, key, &found), WS_OK);
        assert_same_place(star, &found);
        assert_string_equal(star->body.type, found.body.type);
    }
    assert_int_equal(
        ws_star_find(galaxy, (ws_star_key){sector.x, sector.y, sector.star_count}, stars),
        WS_ERR_NOT_FOUND);
}

static void stars_lie_in_their_sector_brightest_first_and_are_found_by_id(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (uint64_t seed = 0; seed < 300; seed++) {
        ws_galaxy galaxy = test_galaxy_with(seed, WS_AUTO, (int32_t)(seed % 2));
        check_sector(&galaxy, random_sector(&galaxy, &rng, seed % 3 ? 1500 : 50));
    }
}

static void the_limits_of_32_bits_are_sectors_like_any_other(void **state)
{
    (void)state;
    static const int32_t edges[] = {INT32_MIN, INT32_MIN + 1, -2049, -1, 0, 2048, INT32_MAX};
    for (int32_t shape = 0; shape < WS_GALAXY_SHAPE_COUNT; shape++) {
        ws_galaxy galaxy = test_galaxy_with(7, shape, WS_MIX_GAME);
        for (int32_t i = 0; i < WS_COUNT(edges) * WS_COUNT(edges); i++)
            check_sector(&galaxy, ws_sector_at(&galaxy, edges[i % WS_COUNT(edges)],
                                               edges[i / WS_COUNT(edges)]));
    }
}

static void each_star_has_one_id(void **state)
{
    (void)state;
    static const char *const wrong[] = {"",
                                        "e0s0",
                                        "e0s0-",
                                        "w0s0-0",
                                        "e01s0-0",
                                        "e0s0-00",
                                        "e0s0-0x",
                                        "s0e0-0",
                                        "e2147483648s0-0",
                                        "w2147483649s0-0",
                                        "e-1s0-0",
                                        "e99999999999999999999s0-0"};
    ws_star_key key;
    for (int32_t i = 0; i < WS_COUNT(wrong); i++)
        assert_false(ws_star_id_parse(wrong[i], strlen(wrong[i]), &key));
    assert_true(ws_star_id_parse("W3S12-107", 9, &key));
    char id[WS_STAR_ID_SIZE];
    assert_int_equal(ws_star_id_format(key, id), 9);
    assert_string_equal(id, "w3s12-107");
    assert_true(key.x == -3 && key.y == 12 && key.slot == 107);
}

/* The sampler skips whole vectors of void, so a sector's company must not matter. */
static void a_sector_is_the_same_alone_or_in_a_batch(void **state)
{
    (void)state;
    static ws_sector batch[3001];
    ws_rng rng = ws_rng_make(2);
    for (int32_t shape = 0; shape < WS_GALAXY_SHAPE_COUNT; shape++) {
        ws_galaxy galaxy = test_galaxy_with(3, shape, WS_MIX_GAME);
        for (int32_t i = 0; i < WS_COUNT(batch); i++) {
            batch[i].x = ws_rng_between(&rng, -2400, 2400);
            batch[i].y = ws_rng_between(&rng, -2400, 2400);
        }
        ws_sectors_fill(&galaxy, batch, WS_COUNT(batch));
        for (int32_t i = 0; i < WS_COUNT(batch); i++) {
            ws_sector alone = ws_sector_at(&galaxy, batch[i].x, batch[i].y);
            assert_int_equal(alone.star_count, batch[i].star_count);
            assert_true(alone.density.stars == batch[i].density.stars &&
                        alone.density.youth == batch[i].density.youth &&
                        alone.density.core == batch[i].density.core);
        }
    }
}

static void star_counts_follow_the_map(void **state)
{
    (void)state;
    enum {
        BANDS = 8
    }; /* Densities from 1 to 2, 2 to 4, and so on. */
    double expected[BANDS] = {0}, counted[BANDS] = {0}, arm_stars = 0, arm_sectors = 0;
    ws_galaxy galaxy = test_galaxy_with(42, WS_GALAXY_SPIRAL, WS_MIX_GAME);
    ws_rng rng = ws_rng_make(3);
    for (int32_t i = 0; i < 60000; i++) {
        ws_sector sector = random_sector(&galaxy, &rng, i % 10 ? 2047 : 200);
        ws_density map = ws_galaxy_density(&galaxy, (sector.x + 0.5) * WS_SECTOR_LY,
                                           (sector.y + 0.5) * WS_SECTOR_LY);
        int32_t band = 31 - __builtin_clz((uint32_t)map.stars);
        expected[band] += map.stars;
        counted[band] += sector.star_count;
        bool in_arm = map.youth > 0.6F && abs(sector.x) + abs(sector.y) < 1600;
        arm_stars += in_arm * sector.star_count;
        arm_sectors += in_arm;
    }
    for (int32_t band = 0; band < BANDS; band++)
        assert_true(expected[band] > 1000 && fabs(counted[band] / expected[band] - 1) < 0.02);
    assert_in_range((int32_t)(arm_stars / arm_sectors), 32, 55);
}

static void every_shape_holds_hundreds_of_millions_with_a_dense_middle(void **state)
{
    (void)state;
    int32_t picked[WS_GALAXY_SHAPE_COUNT] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        ws_galaxy galaxy = test_galaxy(seed);
        picked[galaxy.form.shape]++;
        assert_in_range(ws_galaxy_star_estimate(&galaxy), 150000000, 600000000);
        assert_true(ws_galaxy_density(&galaxy, 0, 0).stars >
                    (galaxy.form.shape == WS_GALAXY_IRREGULAR ? 30 : 170));
        assert_true(ws_galaxy_density(&galaxy, WS_GALAXY_HALF_LY, WS_GALAXY_HALF_LY).stars < 2);

        /* Naming the shape that the seed picks changes nothing. */
        ws_galaxy named = test_galaxy_with(seed, galaxy.form.shape, WS_MIX_GAME);
        assert_true(ws_galaxy_density(&named, 9000, 20000).stars ==
                    ws_galaxy_density(&galaxy, 9000, 20000).stars);
    }
    for (int32_t shape = 0; shape < WS_GALAXY_SHAPE_COUNT; shape++)
        assert_true(picked[shape] > 20);
}

enum {
    SAMPLE = 40000
};

static ws_star *sample_of(int32_t mix)
{
    ws_galaxy galaxy = test_galaxy_with(42, WS_AUTO, mix);
    ws_star *stars;
    assert_int_equal(ws_galaxy_sample_stars(test_arena(), &galaxy, SAMPLE, &stars), WS_OK);
    return stars;
}

static void the_real_mix_has_the_shares_of_the_solar_neighbourhood(void **state)
{
    (void)state;
    /* Per cent, from E. Mamajek's memo on stellar densities. */
    static const double real[WS_CLASS_COUNT] = {0.00005, 0.0419, 0.645, 3.12, 4.41, 13.9, 77.9};
    double shares[2][WS_CLASS_COUNT] = {{0}};
    const ws_star *stars[] = {sample_of(WS_MIX_GAME), sample_of(WS_MIX_REAL)};
    for (int32_t i = 0; i < SAMPLE; i++) {
        assert_same_place(&stars[WS_MIX_GAME][i], &stars[WS_MIX_REAL][i]);
        for (int32_t mix = 0; mix < 2; mix++)
            shares[mix][stars[mix][i].body.spectral_class] += 100.0 / SAMPLE;
    }
    for (int32_t i = 0; i < WS_CLASS_COUNT; i++) {
        assert_true(fabs(shares[WS_MIX_REAL][i] - real[i]) < 0.02 + 0.25 * sqrt(real[i]));
        assert_true(shares[WS_MIX_GAME][i] > 0.1 && shares[WS_MIX_GAME][i] < 35);
    }
    test_reset();
}

static void a_stars_figures_agree_with_each_other(void **state)
{
    (void)state;
    static const float coolest_k[WS_CLASS_COUNT + 1] = {46000, 31400, 9700, 7220,
                                                        5930,  5290,  3850, 2380};
    const ws_star *stars = sample_of(WS_MIX_GAME);
    int32_t stages[3] = {0};
    for (int32_t i = 0; i < SAMPLE; i++) {
        const ws_star_body *body = &stars[i].body;
        double light = ws_pow(body->radius_solar, 2) * ws_pow(body->temperature_k / 5772, 4);
        assert_true(fabs(light / body->luminosity_solar - 1) < 1e-4);
        assert_true(body->temperature_k <= coolest_k[body->spectral_class] &&
                    body->temperature_k >= coolest_k[body->spectral_class + 1]);
        assert_int_equal(body->type[0], ws_star_classes[body->spectral_class][0]);
        ws_rgb hue = ws_blackbody_colour(body->temperature_k),
               given = ws_rgb_from_hex(body->colour);
        assert_true(fabsf(hue.r - given.r) + fabsf(hue.g - given.g) + fabsf(hue.b - given.b) <
                    0.15);
        stages[body->stage]++;
    }
    assert_true(stages[WS_STAGE_DWARF] > 10 * stages[WS_STAGE_GIANT] &&
                stages[WS_STAGE_SUPERGIANT] > 0);
    ws_star_body sun = ws_star_body_of_mass(1);
    assert_string_equal(sun.type, "G2V");
    assert_true(fabsf(sun.luminosity_solar - 1) < 0.03);
    test_reset();
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const ws_star *)a)->id, ((const ws_star *)b)->id);
}

static void a_sample_is_of_different_real_stars_spread_as_the_map_is(void **state)
{
    (void)state;
    enum {
        INNER = 400
    };
    ws_galaxy galaxy = test_galaxy(42);
    ws_star *stars = sample_of(WS_MIX_GAME), found;
    qsort(stars, SAMPLE, sizeof *stars, by_id);
    double inside = 0, inner_stars = 0;
    for (int32_t i = 0; i < SAMPLE; i++) {
        assert_true(i == 0 || by_id(&stars[i - 1], &stars[i]) < 0);
        assert_int_equal(ws_star_find(&galaxy, stars[i].key, &found), WS_OK);
        assert_same_place(&stars[i], &found);
        inside += abs(stars[i].key.x) < INNER && abs(stars[i].key.y) < INNER;
    }
    for (int32_t y = 5 - INNER; y < INNER; y += 10)
        for (int32_t x = 5 - INNER; x < INNER; x += 10)
            inner_stars += 100 * ws_sector_at(&galaxy, x, y).star_count;
    assert_true(fabs(inside / SAMPLE - inner_stars / (double)ws_galaxy_star_estimate(&galaxy)) <
                0.01);
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_lie_in_their_sector_brightest_first_and_are_found_by_id),
        cmocka_unit_test(the_limits_of_32_bits_are_sectors_like_any_other),
        cmocka_unit_test(each_star_has_one_id),
        cmocka_unit_test(a_sector_is_the_same_alone_or_in_a_batch),
        cmocka_unit_test(star_counts_follow_the_map),
        cmocka_unit_test(every_shape_holds_hundreds_of_millions_with_a_dense_middle),
        cmocka_unit_test(the_real_mix_has_the_shares_of_the_solar_neighbourhood),
        cmocka_unit_test(a_stars_figures_agree_with_each_other),
        cmocka_unit_test(a_sample_is_of_different_real_stars_spread_as_the_map_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
