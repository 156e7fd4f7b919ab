/* On a transparent overlay, only text and map symbols are fully opaque. */
#include <worldseed/galaxy_picture.h>

#include "render/labels.h"
#include "support/galaxies.h"

/* The layers that have text, from the most important. */
static const uint32_t named_layers[] = {WS_GALAXY_TERRITORIES, WS_GALAXY_FEATURES,
                                        WS_GALAXY_REGIONS, WS_GALAXY_GRID, WS_GALAXY_LABELS};

static ws_raster overlay(ws_galaxy_view view, uint32_t layers)
{
    ws_galaxy galaxy = test_galaxy(42);
    ws_raster raster;
    assert_int_equal(ws_galaxy_render(test_arena(), &galaxy, &view, layers, &raster), WS_OK);
    return raster;
}

static bool is_text(const ws_raster *raster, int32_t x, int32_t y)
{
    return ((const ws_rgba *)raster->pixels)[y * raster->width + x].a == 255;
}

/* A square of tiles in an arm, which at zoom 7 starts at tile 73, 55. */
static ws_galaxy_view arm_view(int32_t z, int32_t tiles, int32_t ratio)
{
    ws_tile tile = {z, (73 << 9 | 250) >> (16 - z), (55 << 9 | 250) >> (16 - z), ratio};
    ws_galaxy_view view = ws_galaxy_tile_view(&tile);
    view.width *= tiles;
    view.height *= tiles;
    return view;
}

/* Counts the pixels of text that are in both but not in above, and fails if one touches above's. */
static int32_t count_added_text(const ws_raster *above, const ws_raster *both)
{
    int32_t added = 0;
    for (int32_t y = 1; y < both->height - 1; y++)
        for (int32_t x = 1; x < both->width - 1; x++) {
            if (!is_text(both, x, y) || is_text(above, x, y))
                continue;
            added++;
            for (int32_t i = 0; i < 9; i++)
                if (is_text(above, x + i % 3 - 1, y + i / 3 - 1))
                    fail_msg("Two layers' labels touch at %d, %d", x, y);
        }
    return added;
}

static void no_layer_prints_over_another(void **state)
{
    (void)state;
    int32_t added[WS_COUNT(named_layers)] = {0};
    for (int32_t z = 3; z <= 12; z++) {
        ws_galaxy_view view = arm_view(z, 3, 1);
        uint32_t layers = named_layers[0];
        ws_raster above = overlay(view, layers);
        for (int32_t i = 1; i < WS_COUNT(named_layers); i++) {
            layers |= named_layers[i];
            ws_raster both = overlay(view, layers);
            added[i] += count_added_text(&above, &both);
            above = both;
        }
        test_reset();
    }
    for (int32_t i = 1; i < WS_COUNT(named_layers); i++)
        assert_true(added[i] > 500);
}

static void tiles_show_the_same_labels_as_one_large_view(void **state)
{
    (void)state;
    const uint32_t layers =
        WS_GALAXY_TERRITORIES | WS_GALAXY_FEATURES | WS_GALAXY_REGIONS | WS_GALAXY_GRID;
    for (int32_t z = 3; z <= 12; z++) {
        int32_t ratio = z == 8 ? 2 : 1, side = WS_TILE_SIZE * ratio, tiles = 4 / ratio;
        ws_raster whole = overlay(arm_view(z, tiles, ratio), layers);
        for (int32_t i = 0; i < tiles * tiles; i++) {
            int32_t left = i % tiles * side, top = i / tiles * side;
            ws_galaxy_view view = arm_view(z, 1, ratio);
            view.left_ly += left * view.ly_per_pixel;
            view.top_ly += top * view.ly_per_pixel;
            ws_raster tile = overlay(view, layers);
            for (int32_t y = 0; y < side; y++)
                for (int32_t x = 0; x < side; x++)
                    if (is_text(&tile, x, y) != is_text(&whole, left + x, top + y))
                        fail_msg("Zoom %d, tile %d differs at %d, %d", z, i, x, y);
        }
        test_reset();
    }
}

static void a_hidden_claim_still_hides_but_a_refused_place_does_not(void **state)
{
    (void)state;
    ws_raster raster = {.width = 200, .height = 20};
    ws_labels labels;
    assert_int_equal(ws_labels_make_tiled(test_arena(), &raster, (ws_rgba){0}, 90, 9, &labels),
                     WS_OK);
    assert_false(ws_labels_claim(&labels, (ws_pixel_box){-120, 0, -50, 9}));
    assert_false(ws_labels_claim(&labels, (ws_pixel_box){-51, 0, 30, 9}));
    assert_false(ws_labels_claim(&labels, (ws_pixel_box){29, 0, 100, 9}));
    assert_true(ws_labels_claim(&labels, (ws_pixel_box){100, 0, 150, 9}));

    assert_false(ws_labels_place_box(&labels, (ws_pixel_box){149, 8, 170, 20}));
    assert_false(ws_labels_place_box(&labels, (ws_pixel_box){150, 8, 201, 20}));
    assert_true(ws_labels_place_box(&labels, (ws_pixel_box){150, 8, 200, 20}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_layer_prints_over_another),
        cmocka_unit_test(tiles_show_the_same_labels_as_one_large_view),
        cmocka_unit_test(a_hidden_claim_still_hides_but_a_refused_place_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
