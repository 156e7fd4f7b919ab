/* The galaxy's routes, and users' pictures as its map. */
#include "support/rasters.h"

#include <stdio.h>

static void a_box_holds_its_sectors_as_their_own_route_gives_them(void **state)
{
    (void)state;
    const json_t *box =
        test_at(test_json("/galaxy/7/sectors?bbox=-2,-1,0,0&shape=ring"), "sectors");
    assert_int_equal(json_array_size(box), 6);
    for (int32_t i = 5; i >= 0; i--)
        assert_true(
            json_equal(json_array_get(box, (size_t)i),
                       test_json("/galaxy/7/sector/%d/%d?shape=RING", i % 3 - 2, i / 3 - 1)));
    const json_t *corner =
        test_json("/galaxy/7/sectors?bbox=2147483584,-2147483648,2147483647,-2147483585");
    assert_int_equal(json_array_size(test_at(corner, "sectors")), 4096);
    test_reset();
}

static size_t count_of_kind(const json_t *collection, const char *kind)
{
    const json_t *features = test_at(collection, "features");
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(features); i++)
        count += strcmp(test_string(json_array_get(features, i), "properties.kind"), kind) == 0;
    return count;
}

static void lanes_come_when_asked_and_a_map_has_each_once(void **state)
{
    (void)state;
    assert_null(json_object_get(test_json("/galaxy/7/sector/0/0"), "lanes"));
    const json_t *box = test_json("/galaxy/7/sectors?bbox=0,0,1,0&include=lanes,features");
    assert_true(json_equal(test_at(box, "sectors.1"),
                           test_json("/galaxy/7/sector/1/0?include=features,lanes")));
    assert_true(json_is_array(test_at(box, "sectors.0.features")));
    const json_t *left = test_at(box, "sectors.0.lanes"), *right = test_at(box, "sectors.1.lanes");
    size_t shared = 0;
    for (size_t i = 0; i < json_array_size(left); i++)
        for (size_t k = 0; k < json_array_size(right); k++)
            shared += json_equal(json_array_get(left, i), json_array_get(right, k));
    assert_true(shared > 0);
    const json_t *map = test_json("/galaxy/7/sectors.geojson?bbox=0,0,1,0&include=lanes");
    assert_int_equal(count_of_kind(map, "lane"),
                     json_array_size(left) + json_array_size(right) - shared);
    test_reset();
}

static void csv_starts_with_the_position(void **state)
{
    (void)state;
    test_answer answer = test_get("/galaxy/42/stars.csv?count=25");
    assert_memory_equal(answer.body, "x,y,z,", 6);
    int32_t lines = 0;
    for (size_t i = 0; i < answer.size; i++)
        lines += answer.body[i] == '\n';
    assert_int_equal(lines, 26);
}

static void links_carry_the_world(void **state)
{
    (void)state;
    const json_t *manifest = test_json("/galaxy/42?shape=Barred&mix=real&size=64");
    assert_string_equal(test_string(manifest, "shape"), "barred");
    assert_string_equal(test_string(manifest, "links.core"),
                        "/galaxy/42/sector/0/0?shape=barred&mix=real");
    assert_string_equal(test_string(test_json("/galaxy/42/sector/-3/4?mix=real"), "links.picture"),
                        "/galaxy/42/sector/-3/4.png?mix=real");
    assert_string_equal(
        test_string(test_json("/galaxy/42/tiles.json?shape=ring&layers=grid"), "tiles.0"),
        "http://localhost:8080/galaxy/42/tiles/{z}/{x}/{y}.png?shape=ring&layers=grid");
}

static void mistakes_name_their_cause(void **state)
{
    (void)state;
    test_refused(WS_ERR_PARAM, "'spiral'?", "/galaxy/42?shape=spirl");
    test_refused(WS_ERR_PARAM, "-2048 to 2047", "/galaxy/42/sector/2048/0.geojson");
    test_refused(WS_ERR_PARAM, "-2048 to 2047", "/galaxy/42/sectors.geojson?bbox=0,-2049,0,-2048");
    test_refused(WS_ERR_PARAM, "-2048 to 2047", "/galaxy/42/tiles/12/4096/0.png");
    test_refused(WS_ERR_PARAM, "4160 sectors", "/galaxy/42/sectors?bbox=0,0,63,64");
    test_refused(WS_ERR_PARAM, "at most 4096",
                 "/galaxy/42/sectors?bbox=-2147483648,-2147483648,2147483647,2147483647");
    test_refused(WS_ERR_PARAM, "x0 <= x1", "/galaxy/42/sectors?bbox=1,0,0,0");
    test_refused(WS_ERR_LIMIT, "leaner format", "/galaxy/42/stars.json?count=1000000");
    test_refused(WS_ERR_LIMIT, "smaller size", "/galaxy/42.png?width=8192&height=8192");
}

/* Twice as wide as tall: black, a mid tone, white, and white that is transparent. */
static ws_buffer striped_png(uint8_t red)
{
    const ws_rgba stripes[] = {
        {0, 0, 0, 255}, {red, 127, 0, 255}, {255, 255, 255, 255}, {255, 255, 255, 0}};
    ws_raster raster;
    assert_int_equal(ws_raster_make(test_arena(), 64, 32, WS_PIXEL_RGBA8, &raster), WS_OK);
    for (int32_t i = 0; i < 64 * 32; i++)
        ((ws_rgba *)raster.pixels)[i] = stripes[i % 64 / 16];
    return test_png(&raster);
}

static double mean_stars(const ws_buffer *png, int32_t x, int32_t y)
{
    test_answer answer = test_post(png->data, png->size, "/galaxy/1/sectors.csv?bbox=%d,%d,%d,%d",
                                   x, y, x + 9, y + 9);
    assert_int_equal(answer.status, WS_OK);
    assert_int_equal(answer.caching, WS_CACHE_NEVER);
    double lines = -1;
    for (size_t i = 0; i < answer.size; i++)
        lines += answer.body[i] == '\n';
    return lines / 100;
}

static void star_counts_follow_a_posted_picture(void **state)
{
    (void)state;
    ws_buffer png = striped_png(255);
    double dark = mean_stars(&png, -1536, 900), mid = mean_stars(&png, -522, 900),
           white = mean_stars(&png, 512, 900);
    assert_true(dark >= 1 && dark < 2 && white > 70);
    assert_true((mid - dark) / (white - dark) > 0.46 && (mid - dark) / (white - dark) < 0.54);
    assert_true(mean_stars(&png, 1536, 900) < 2);
    assert_true(mean_stars(&png, 512, 1100) < 2 && mean_stars(&png, 512, -1110) < 2);
    assert_true(mean_stars(&png, 100, 0) > 1.5 * white);
    test_reset();
}

static void links_from_a_posted_picture_lead_nowhere_without_it(void **state)
{
    (void)state;
    ws_buffer png = striped_png(255), other = striped_png(200);
    json_t *manifest = json_loads(test_post(png.data, png.size, "/galaxy/1").body, 0, NULL);
    const char *link = test_string(manifest, "links.core");
    char expected[80];
    (void)snprintf(expected, sizeof expected, "/galaxy/1/sector/0/0?map=%s",
                   test_string(manifest, "map"));
    assert_string_equal(link, expected);

    assert_int_equal(test_post(png.data, png.size, "%s", link).status, WS_OK);
    test_refused(WS_ERR_PARAM, "POST the same picture", "%s", link);
    assert_non_null(strstr(test_post(other.data, other.size, "%s", link).detail, "another galaxy"));
    assert_non_null(
        strstr(test_post(png.data, png.size, "/galaxy/1?shape=ring").detail, "one or the other"));
    assert_int_equal(test_post(png.data, png.size / 2, "/galaxy/1").status, WS_ERR_MEDIA);
    json_decref(manifest);
    test_reset();
}

static void every_galaxy_route_takes_a_picture(void **state)
{
    (void)state;
    int32_t count = 0;
    for (const ws_generator *const *generator = ws_generators; *generator; generator++)
        for (int32_t i = 0; i < (*generator)->route_count; i++)
            if (strncmp((*generator)->routes[i].path, "/galaxy/", 8) == 0) {
                assert_true((*generator)->routes[i].takes_picture);
                count++;
            }
    assert_true(count >= 6);
}

static void an_operators_map_is_the_posted_one_by_name(void **state)
{
    (void)state;
    ws_buffer png = striped_png(255);
    ws_named_picture map = {.name = "Stripes"};
    ws_problem problem;
    ws_host *host = test_host();
    assert_int_equal(
        host->read_png(test_arena(), (uint8_t *)png.data, png.size, &map.picture, &problem), WS_OK);
    host->maps = &map;
    host->map_count = 1;

    test_answer named = test_get("/galaxy/1/tiles/2/2/1.png?shape=stripes");
    test_answer posted = test_post(png.data, png.size, "/galaxy/1/tiles/2/2/1.png");
    assert_int_equal(named.caching, WS_CACHE_OPERATOR);
    assert_int_equal(named.size, posted.size);
    assert_memory_equal(named.body, posted.body, named.size);
    assert_int_equal(test_get("/galaxy/1?shape=ring").caching, WS_CACHE_STABLE);
    assert_string_equal(test_string(test_json("/galaxy/1?shape=STRIPES"), "links.poster"),
                        "/galaxy/1.png?shape=Stripes");
    test_refused(WS_ERR_PARAM, "'Stripes'?", "/galaxy/1?shape=stripe");
    host->map_count = 0;
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_holds_its_sectors_as_their_own_route_gives_them),
        cmocka_unit_test(lanes_come_when_asked_and_a_map_has_each_once),
        cmocka_unit_test(csv_starts_with_the_position),
        cmocka_unit_test(links_carry_the_world),
        cmocka_unit_test(mistakes_name_their_cause),
        cmocka_unit_test(star_counts_follow_a_posted_picture),
        cmocka_unit_test(links_from_a_posted_picture_lead_nowhere_without_it),
        cmocka_unit_test(every_galaxy_route_takes_a_picture),
        cmocka_unit_test(an_operators_map_is_the_posted_one_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
