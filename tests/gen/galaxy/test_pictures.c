/* Tiles join, and show real stars in their places. */
#include "support/galaxies.h"

#include <worldseed/galaxy_picture.h>

#include "core/maths.h"
#include "render/galaxy/star_sprites.h"

static const uint32_t PHOTOGRAPH = WS_GALAXY_STARS | WS_GALAXY_GLOW;

static ws_raster render(ws_galaxy_view view, uint32_t layers)
{
    ws_galaxy galaxy = test_galaxy(42);
    ws_raster raster;
    assert_int_equal(ws_galaxy_render(test_arena(), &galaxy, &view, layers, &raster), WS_OK);
    return raster;
}

/* The tile over a place in an arm. */
static ws_tile arm_tile(int32_t z)
{
    return (ws_tile){z, 39520 >> (16 - z), 27260 >> (16 - z), 1};
}

static int32_t brightness(const ws_raster *raster, int32_t x, int32_t y)
{
    ws_rgba pixel = ws_raster_colour(raster, x, y);
    return pixel.r + pixel.g + pixel.b;
}

/* A view across the corner of four tiles knows nothing of their edges, so it has no seams. */
static void assert_tiles_join(ws_tile first, uint32_t layers)
{
    enum {
        LEFT = 37,
        TOP = 22,
        SIDE = 75
    }; /* How far the view reaches back into the first tile. */
    ws_galaxy_view view = ws_galaxy_tile_view(&first);
    int32_t size = view.width;
    view.left_ly += (size - LEFT) * view.ly_per_pixel;
    view.top_ly += (size - TOP) * view.ly_per_pixel;
    view.width = view.height = SIDE;
    ws_raster across = render(view, layers), tiles[4];
    for (int32_t i = 0; i < 4; i++)
        tiles[i] = render(ws_galaxy_tile_view(&(ws_tile){first.z, first.x + i % 2, first.y + i / 2,
                                                         first.pixel_ratio}),
                          layers);
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++) {
            const ws_raster *tile = &tiles[(x >= LEFT) + 2 * (y >= TOP)];
            ws_rgba a = ws_raster_colour(&across, x, y);
            ws_rgba b = ws_raster_colour(tile, (size - LEFT + x) % size, (size - TOP + y) % size);
            assert_memory_equal(&a, &b, sizeof a);
        }
    test_reset();
}

static void tiles_join_at_every_zoom(void **state)
{
    (void)state;
    for (int32_t z = 1; z <= WS_GALAXY_MAX_ZOOM; z++) {
        ws_tile tile = z < 3 ? (ws_tile){z, 0, 0, 1} : arm_tile(z);
        tile.pixel_ratio = z % 5 == 0 ? 2 : 1;
        assert_tiles_join(tile, PHOTOGRAPH | (z % 2 ? WS_GALAXY_GRID : 0));
    }
}

static ws_star_sprites sparks_of(const ws_galaxy *galaxy, const ws_galaxy_view *view)
{
    ws_galaxy_rect patch = {(int64_t)(view->left_ly / view->ly_per_pixel),
                            (int64_t)(view->top_ly / view->ly_per_pixel),
                            view->width,
                            view->height,
                            view->ly_per_pixel,
                            1};
    ws_star_sprites sprites;
    assert_int_equal(ws_star_sprites_find(test_arena(), galaxy, &patch, 1, &sprites), WS_OK);
    return sprites;
}

/* Marks the pixels that a star's light may fall on. */
static void mark_reach(ws_vec2 centre, double reach, bool lit[WS_TILE_SIZE][WS_TILE_SIZE])
{
    for (int32_t y = (int32_t)ws_max(centre.y - reach, 0);
         y < ws_min(centre.y + reach, WS_TILE_SIZE); y++)
        for (int32_t x = (int32_t)ws_max(centre.x - reach, 0);
             x < ws_min(centre.x + reach, WS_TILE_SIZE); x++)
            lit[y][x] = true;
}

static void all_starlight_is_of_real_stars_in_their_places(void **state)
{
    (void)state;
    ws_galaxy galaxy = test_galaxy(42);
    for (int32_t z = 0; z <= 13; z++) {
        ws_tile tile = arm_tile(z);
        ws_galaxy_view view = ws_galaxy_tile_view(&tile);
        ws_raster picture = render(view, WS_GALAXY_STARS);
        ws_star_sprites sprites = sparks_of(&galaxy, &view);
        assert_in_range(sprites.count, z < 11 ? 300 : 5, 8000);
        bool lit[WS_TILE_SIZE][WS_TILE_SIZE] = {{false}};
        for (int32_t i = 0; i < sprites.count; i++) {
            ws_star star;
            assert_int_equal(ws_star_find(&galaxy, sprites.items[i].key, &star), WS_OK);
            ws_vec2 at = ws_galaxy_view_pixel(&view, star.position.x, star.position.y);
            mark_reach(at, sprites.items[i].reach, lit);
            if (sprites.items[i].prominence > 5 && ws_min(at.x, at.y) >= 0 &&
                ws_max(at.x, at.y) < WS_TILE_SIZE)
                assert_true(brightness(&picture, (int32_t)at.x, (int32_t)at.y) > 40);
        }
        for (int32_t y = 0; y < WS_TILE_SIZE; y++)
            for (int32_t x = 0; x < WS_TILE_SIZE; x++)
                assert_true(lit[y][x] || brightness(&picture, x, y) == 0);
        test_reset();
    }
}

static bool is_drawn(const ws_star_sprites *sprites, ws_star_key key)
{
    for (int32_t i = 0; i < sprites->count; i++)
        if (memcmp(&sprites->items[i].key, &key, sizeof key) == 0)
            return true;
    return false;
}

static void no_star_vanishes_on_zooming_in(void **state)
{
    (void)state;
    ws_galaxy galaxy = test_galaxy(42);
    for (int32_t z = 0; z < 13; z++) {
        ws_tile wide = arm_tile(z), close = arm_tile(z + 1);
        ws_galaxy_view wide_view = ws_galaxy_tile_view(&wide),
                       close_view = ws_galaxy_tile_view(&close);
        ws_star_sprites before = sparks_of(&galaxy, &wide_view),
                        after = sparks_of(&galaxy, &close_view);
        for (const ws_star_sprite *sprite = before.items; sprite < before.items + before.count;
             sprite++)
            if (sprite->x >> 7 == close.x % 2 && sprite->y >> 7 == close.y % 2)
                assert_true(is_drawn(&after, sprite->key));
        test_reset();
    }
}

static void the_tile_of_a_sector_shows_every_star_of_its_json(void **state)
{
    (void)state;
    static const int32_t sectors[][2] = {{0, 0}, {352, -288}, {-2048, 2047}};
    for (int32_t i = 0; i < WS_COUNT(sectors); i++) {
        int32_t x = sectors[i][0], y = sectors[i][1];
        const json_t *stars = test_at(test_json("/galaxy/42/sector/%d/%d", x, y), "stars");
        ws_raster tile =
            test_output("/galaxy/42/tiles/12/%d/%d.png?layers=stars", x + 2048, y + 2048).raster;
        for (size_t k = 0; k < json_array_size(stars); k++) {
            const json_t *star = json_array_get(stars, k);
            assert_true(brightness(&tile, (int32_t)(test_number(star, "x") * 8 - x * 256),
                                   (int32_t)(test_number(star, "y") * 8 - y * 256)) > 200);
        }
        ws_raster own =
            test_output("/galaxy/42/sector/%d/%d.png?layers=stars&size=256", x, y).raster;
        assert_memory_equal(own.pixels, tile.pixels, (size_t)3 * 256 * 256);
    }
    test_reset();
}

static void labels_are_a_clear_overlay_and_stay_off_the_edges(void **state)
{
    (void)state;
    for (int32_t z = 0; z <= 12; z += 2) {
        ws_tile tile = arm_tile(z);
        ws_raster labels = render(ws_galaxy_tile_view(&tile), WS_GALAXY_LABELS);
        int32_t inked = 0;
        for (int32_t y = 0; y < WS_TILE_SIZE; y++)
            for (int32_t x = 0; x < WS_TILE_SIZE; x++) {
                bool ink = ws_raster_colour(&labels, x, y).a == 255;
                assert_false(ink && (ws_mini(x, y) == 0 || ws_maxi(x, y) == WS_TILE_SIZE - 1));
                inked += ink;
            }
        assert_in_range(inked, 100, 4000);
    }
    test_reset();
}

static void the_core_is_warm_and_the_arms_are_blue_with_pink_knots(void **state)
{
    (void)state;
    ws_raster poster = test_output("/galaxy/42.png?size=256&layers=glow").raster;
    ws_rgba core = ws_raster_colour(&poster, 133, 128);
    assert_true(core.r > 150 && core.r > core.g && core.g > core.b + 15);
    assert_true(brightness(&poster, 0, 0) < 25);
    int32_t blue = 0, pink = 0;
    for (int32_t i = 0; i < 256 * 256; i++) {
        ws_rgba pixel = ws_raster_colour(&poster, i % 256, i / 256);
        blue += pixel.b > 100 && pixel.b > pixel.r + 25;
        pink += pixel.r > pixel.g + 40 && pixel.b > pixel.g + 10;
    }
    assert_true(blue > 2000 && pink > 50);
    test_reset();
}

/* Each galaxy's light is warm at its centre, but over the disc some are golden and some blue. */
static void seeds_differ_in_colour_and_all_have_warm_cores(void **state)
{
    (void)state;
    int32_t golden = 0, blue = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        ws_raster poster =
            test_output("/galaxy/%d.png?size=128&layers=glow&shape=spiral", seed).raster;
        double red_sum = 0, blue_sum = 0;
        for (int32_t i = 0; i < 128 * 128; i++) {
            ws_rgba pixel = ws_raster_colour(&poster, i % 128, i / 128);
            red_sum += pixel.r;
            blue_sum += pixel.b;
        }
        golden += red_sum > 1.1 * blue_sum;
        blue += blue_sum > 1.1 * red_sum;
        ws_rgba core = ws_raster_colour(&poster, 64, 64);
        assert_true(core.r > 150 && core.r > core.b);
        test_reset();
    }
    assert_true(golden >= 6 && blue >= 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_join_at_every_zoom),
        cmocka_unit_test(all_starlight_is_of_real_stars_in_their_places),
        cmocka_unit_test(no_star_vanishes_on_zooming_in),
        cmocka_unit_test(the_tile_of_a_sector_shows_every_star_of_its_json),
        cmocka_unit_test(labels_are_a_clear_overlay_and_stay_off_the_edges),
        cmocka_unit_test(the_core_is_warm_and_the_arms_are_blue_with_pink_knots),
        cmocka_unit_test(seeds_differ_in_colour_and_all_have_warm_cores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
