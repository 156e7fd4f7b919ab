#include <worldseed/sky.h>

#include <stdlib.h>

#include "core/vector.h"
#include "render/draw.h"
#include "support/rasters.h"

static ws_sky sky_of(uint64_t seed)
{
    ws_sky_params params;
    ws_params_default(&ws_sky_schema, &params);
    params.seed = seed;
    ws_sky sky;
    assert_int_equal(ws_sky_make(&params, &sky), WS_OK);
    return sky;
}

static ws_raster render(const ws_sky *sky, ws_sky_view view)
{
    ws_raster raster;
    assert_int_equal(ws_sky_render_view(test_arena(), sky, &view, &raster), WS_OK);
    return raster;
}

static ws_raster tile_of(const ws_sky *sky, int32_t layer, int64_t x, int64_t y, int32_t ratio)
{
    ws_raster raster;
    assert_int_equal(ws_sky_render_tile(test_arena(), sky, (ws_sky_layer)layer, (int32_t)x,
                                        (int32_t)y, ratio, &raster),
                     WS_OK);
    return raster;
}

/* The view is off the tiles' grid, so its blocks and vectors fall elsewhere than theirs. */
static void assert_mosaic(const ws_sky *sky, int32_t layer, int32_t x, int32_t y, int32_t ratio)
{
    int32_t side = 256 * ratio;
    ws_sky_view view = {x, y, 3 * side, 3 * side, ratio, 1U << layer};
    ws_raster whole = render(sky, view);
    ws_sky_area frame = ws_sky_view_frame(&view, (ws_sky_layer)layer);
    for (int32_t i = 0; i < 4; i++) {
        int64_t column = ws_floor_div(frame.x, side) + 1 + i % 2,
                row = ws_floor_div(frame.y, side) + 1 + i / 2;
        ws_raster tile = tile_of(sky, layer, column, row, ratio);
        test_part_of(&tile, &whole, (int32_t)(column * side - frame.x),
                     (int32_t)(row * side - frame.y));
    }
    test_reset();
}

static void a_mosaic_of_tiles_is_the_large_view(void **state)
{
    (void)state;
    ws_sky sky = sky_of(42);
    for (int32_t layer = 0; layer < WS_SKY_LAYERS; layer++) {
        assert_mosaic(&sky, layer, -333, 901, 1);
        assert_mosaic(&sky, layer, INT32_MAX - 777, INT32_MIN + 999,
                      layer == WS_SKY_NEBULA ? 1 : 2);
    }
    /* The nebula's coarse samples fall differently in a view that starts at each of four pixels. */
    for (int32_t shift = 0; shift < 4; shift++)
        assert_mosaic(&sky, WS_SKY_NEBULA, 32 * shift, -32 * shift, 1);
}

static void a_run_of_seeds_opens_on_different_landmarks(void **state)
{
    (void)state;
    int32_t counts[8] = {0}, last = -1;
    for (uint64_t seed = 0; seed < 400; seed++) {
        ws_sky sky = sky_of(seed);
        int32_t kind = ws_sky_landmark_of(&sky, 0, 0).kind;
        assert_int_not_equal(kind, last);
        counts[last = kind]++;
    }
    for (int32_t kind = 0; kind < WS_COUNT(counts); kind++)
        assert_in_range(counts[kind], 12, 90);
}

static ws_sky_landmark first_of_kind(const ws_sky *sky, int32_t kind)
{
    for (int32_t i = 0;; i++) {
        ws_sky_landmark landmark = ws_sky_landmark_of(sky, i / 2, i % 2);
        if (landmark.kind == kind)
            return landmark;
        assert_true(i < 200);
    }
}

static void every_kind_spans_tiles_and_fades_within_its_radius(void **state)
{
    (void)state;
    ws_sky sky = sky_of(7);
    for (int32_t kind = 0; ws_sky_landmark_kind_names[kind]; kind++) {
        ws_sky_landmark landmark = first_of_kind(&sky, kind);
        int32_t x = (int32_t)landmark.x * 4, y = (int32_t)landmark.y * 4;
        assert_mosaic(&sky, WS_SKY_LANDMARKS, x, y, 1);
        ws_raster alone = render(&sky, (ws_sky_view){x, y, 500, 500, 1, 1 << WS_SKY_LANDMARKS});
        int32_t bright = 0;
        for (int32_t i = 0; i < 500 * 500; i++) {
            int32_t column = i % 500, row = i / 500;
            ws_rgba pixel = ws_raster_colour(&alone, column, row);
            double out = ws_vec2_length((ws_vec2){column - 249.5, row - 249.5});
            assert_true(out < landmark.radius_px - 1 || pixel.a <= 1);
            bright += pixel.a > 128 && pixel.r + pixel.g + pixel.b > 380;
        }
        assert_true(bright > 500);
    }
}

static void a_view_is_its_layers_laid_over_each_other(void **state)
{
    (void)state;
    ws_sky sky = sky_of(42);
    ws_sky_view view = {-900, -300, 400, 300, 1, (1 << WS_SKY_LAYERS) - 1};
    ws_raster composed = render(&sky, view);
    view.layers = 1;
    ws_raster stack = render(&sky, view);
    for (view.layers = 2; view.layers < 1 << WS_SKY_LAYERS; view.layers *= 2) {
        ws_raster layer = render(&sky, view);
        ws_draw_image(&stack, 0, 0, &layer);
    }
    for (int32_t i = 0; i < 400 * 300 * 3; i++)
        assert_true(abs(((uint8_t *)stack.pixels)[i] - ((uint8_t *)composed.pixels)[i]) <= 2);
}

static void listed_stars_are_where_the_tile_shows_them(void **state)
{
    (void)state;
    for (int32_t layer = WS_SKY_FAR_STARS; layer <= WS_SKY_NEAR_STARS; layer++) {
        json_t *stars = test_at(test_json("/sky/3/%d/-2147483648/77?stars=1", layer), "stars");
        ws_output tile = test_output("/sky/3/%d/-2147483648/77.png?stars=1", layer);
        assert_true(json_array_size(stars) >= 2);
        for (size_t i = 0; i < json_array_size(stars); i++) {
            const json_t *star = json_array_get(stars, i);
            ws_rgba pixel = ws_raster_colour(&tile.raster, (int32_t)test_number(star, "x"),
                                             (int32_t)test_number(star, "y"));
            assert_true(pixel.a > 0.33 * 255 * test_number(star, "brightness"));
        }
    }
}

static void one_landmark_is_usually_in_view_and_unlike_its_neighbours(void **state)
{
    (void)state;
    int32_t seen = 0;
    for (int32_t i = 0; i < 400; i++) {
        ws_sky sky = sky_of((uint64_t)i);
        ws_sky_landmark *found, here = ws_sky_landmark_of(&sky, i - 200, 3 - i);
        int32_t count;
        ws_sky_area screen = {i * 7919 - 1000000, i * 104729, 1280, 720};
        assert_int_equal(ws_sky_landmarks(test_arena(), &sky, screen, &found, &count), WS_OK);
        seen += count > 0;
        for (int32_t k = 0; k < 9; k++) {
            ws_sky_landmark other = ws_sky_landmark_of(&sky, i - 201 + k % 3, 2 - i + k / 3);
            assert_true(k == 4 || other.kind != here.kind);
            assert_true(k == 4 || ws_vec2_length((ws_vec2){other.x - here.x, other.y - here.y}) >
                                      other.radius_px + here.radius_px);
        }
        ws_sky_landmark_name(NULL, &here);
        assert_in_range(strlen(here.name), 3, 45);
        assert_null(strpbrk(here.name, "{}<>|"));
    }
    assert_true(seen > 360);
}

static void a_landmark_is_the_same_in_every_list_and_its_link_centres_it(void **state)
{
    (void)state;
    json_t *listed =
        test_at(test_json("/sky/8/landmarks?bbox=-5280,1440,-4321,2399&hue=10"), "landmarks");
    assert_int_equal(json_array_size(listed), 1);
    double x = test_number(listed, "0.x"), y = test_number(listed, "0.y");
    const char *query = strchr(test_string(listed, "0.links.png"), '?');
    assert_non_null(strstr(query, "hue=10"));
    json_t *view = test_json("/sky/8%s&width=100&height=60", query);
    json_t *tile = test_json("/sky/8/4/%.0f/%.0f", floor(x / 256), floor(y / 256));
    assert_string_equal(test_string(view, "landmarks.0.name"), test_string(listed, "0.name"));
    assert_string_equal(test_string(tile, "landmarks.0.id"), test_string(listed, "0.id"));
    assert_true(test_number(view, "landmarks.0.offset.0") == 50 &&
                test_number(view, "landmarks.0.offset.1") == 30);
    test_refused(WS_ERR_PARAM, "forwards", "/sky/8/landmarks?bbox=5,0,4,0");
    test_refused(WS_ERR_PARAM, "65536", "/sky/8/landmarks?bbox=0,-2147483648,0,2147483647");
}

/* Written from the table in the OpenGL specification, not from ws_skybox_direction. */
static ws_rgba look_up(const ws_raster *strip, ws_vec3 d)
{
    double ax = fabs(d.x), ay = fabs(d.y), az = fabs(d.z), major = ws_max(ax, ws_max(ay, az));
    int32_t face = major == ax ? (d.x < 0) : major == ay ? 2 + (d.y < 0) : 4 + (d.z < 0);
    const double s[] = {-d.z, d.z, d.x, d.x, d.x, -d.x}, t[] = {-d.y, -d.y, d.z, -d.z, -d.y, -d.y};
    int32_t size = strip->height;
    return ws_raster_colour(strip, face * size + (int32_t)((s[face] / major + 1) / 2 * size),
                            (int32_t)((t[face] / major + 1) / 2 * size));
}

static int32_t difference(ws_rgba a, ws_rgba b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static void the_skybox_changes_no_more_across_an_edge_than_beside_it(void **state)
{
    (void)state;
    enum {
        SIZE = 256
    };
    ws_output strip = test_output("/sky/42/skybox.png?layout=strip&size=%d&nebula=0.9", SIZE);
    ws_output face = test_output("/sky/42/skybox/py.png?size=%d&nebula=0.9", SIZE);
    test_part_of(&face.raster, &strip.raster, 2 * SIZE, 0);
    for (int32_t edge = 0; edge < 12; edge++) {
        int32_t across = 0, beside = 0, axis = edge / 4;
        for (int32_t i = 0; i < SIZE; i++) {
            /* The last pixel of one face, then the first two of the next. */
            const double insets[3][2] = {{1.0 / SIZE, 0}, {0, 1.0 / SIZE}, {0, 3.0 / SIZE}};
            ws_rgba seen[3];
            for (int32_t k = 0; k < 3; k++) {
                double d[3];
                d[axis] = (2 * i + 1.0) / SIZE - 1;
                d[(axis + 1) % 3] = (1 - insets[k][0]) * (edge & 1 ? 1 : -1);
                d[(axis + 2) % 3] = (1 - insets[k][1]) * (edge & 2 ? 1 : -1);
                seen[k] = look_up(&strip.raster, (ws_vec3){d[0], d[1], d[2]});
            }
            across += difference(seen[0], seen[1]);
            beside += difference(seen[1], seen[2]);
        }
        assert_true(beside > 0 && across < 1.4 * beside);
    }
}

static void skybox_landmarks_lie_in_their_listed_directions(void **state)
{
    (void)state;
    ws_output strip = test_output("/sky/5/skybox.png?layout=strip&size=128&nebula=0&stars=0");
    ws_sky sky = sky_of(5);
    for (int32_t face = 0; face < WS_SKY_FACES; face++) {
        ws_sky_landmark landmark;
        ws_vec3 towards = ws_skybox_landmark(&sky, (ws_sky_face)face, &landmark);
        int32_t most = 0;
        for (int32_t i = 0; i < 27; i++) {
            const int32_t step[] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
            ws_vec3 near =
                ws_vec3_add(towards, ws_vec3_scale((ws_vec3){step[0], step[1], step[2]}, 0.05));
            most = ws_maxi(most, difference(look_up(&strip.raster, near), ws_rgba_hex(0)));
        }
        assert_true(most > 150);
    }
}

static ws_vec3 mean_colour(const char *query)
{
    ws_output view =
        test_output("/sky/11.png?width=320&height=180&zoom=0.25&layers=nebula&%s", query);
    ws_vec3 sum = {0, 0, 0};
    for (int32_t i = 0; i < 320 * 180; i++) {
        ws_rgba pixel = ws_raster_colour(&view.raster, i % 320, i / 320);
        sum = ws_vec3_add(sum, (ws_vec3){pixel.r, pixel.g, pixel.b});
    }
    return ws_vec3_scale(sum, 1.0 / (320 * 180));
}

static void parameters_do_what_they_say(void **state)
{
    (void)state;
    ws_vec3 red = mean_colour("hue=0&dust=0"), blue = mean_colour("hue=225&dust=0");
    assert_true(red.x > 1.2 * red.z && blue.z > 1.5 * blue.x);
    assert_true(mean_colour("hue=0&dust=1").x < 0.9 * red.x);
    assert_true(ws_vec3_length(mean_colour("nebula=1")) >
                3 * ws_vec3_length(mean_colour("nebula=0")));
    assert_true(json_array_size(test_at(test_json("/sky/11/1/0/0?stars=1"), "stars")) >
                10 * json_array_size(test_at(test_json("/sky/11/1/0/0?stars=0"), "stars")));
    assert_true(test_number(test_json("/sky/11?hue=5"), "dust") ==
                test_number(test_json("/sky/11"), "dust"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mosaic_of_tiles_is_the_large_view),
        cmocka_unit_test(a_run_of_seeds_opens_on_different_landmarks),
        cmocka_unit_test(every_kind_spans_tiles_and_fades_within_its_radius),
        cmocka_unit_test(a_view_is_its_layers_laid_over_each_other),
        cmocka_unit_test(listed_stars_are_where_the_tile_shows_them),
        cmocka_unit_test(one_landmark_is_usually_in_view_and_unlike_its_neighbours),
        cmocka_unit_test(a_landmark_is_the_same_in_every_list_and_its_link_centres_it),
        cmocka_unit_test(the_skybox_changes_no_more_across_an_edge_than_beside_it),
        cmocka_unit_test(skybox_landmarks_lie_in_their_listed_directions),
        cmocka_unit_test(parameters_do_what_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
