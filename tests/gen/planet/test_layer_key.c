#include "support/support.h"

#include <stdlib.h>

#include <worldseed/planet.h>

static ws_rgba colour_of(const json_t *entry)
{
    return ws_rgba_hex((uint32_t)strtoul(test_string(entry, "colour") + 1, NULL, 16));
}

static bool same(ws_rgba a, ws_rgba b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static void the_biome_key_has_every_colour_of_the_map(void **state)
{
    (void)state;
    for (int32_t type = 0; type < WS_PLANET_TYPE_COUNT; type++) {
        const char *name = ws_planet_type_names[type];
        json_t *key = test_at(test_json("/planet/3/tiles.json?layer=biome&type=%s", name), "key");
        ws_raster map =
            test_output("/planet/3/map/biome.png?width=128&cells=2000&type=%s", name).raster;
        assert_true(json_array_size(key) < WS_BIOME_COUNT);
        for (int32_t i = 0; i < map.width * map.height; i += 3) {
            ws_rgba shown = ws_raster_colour(&map, i % map.width, i / map.width);
            bool listed = false;
            for (size_t k = 0; k < json_array_size(key) && !listed; k++)
                listed = same(shown, colour_of(json_array_get(key, k)));
            if (!listed)
                fail_msg("%s: biome %d", name, ((const uint8_t *)map.pixels)[i]);
        }
        test_reset();
    }
}

/* By the manual's formulas for each layer's index. */
static void a_scale_gives_the_colour_of_each_value(void **state)
{
    (void)state;
    static const char *const layers[] = {"temperature", "rain"};
    for (int32_t i = 0; i < WS_COUNT(layers); i++) {
        const char *world = "type=temperate&temperature_k=300&cells=2000";
        json_t *key = test_at(test_json("/planet/3/tiles?layer=%s&%s", layers[i], world), "key");
        ws_raster map = test_output("/planet/3/map/%s.png?width=64&%s", layers[i], world).raster;
        assert_true(json_array_size(key) > 4);
        for (size_t k = 0; k < json_array_size(key); k++) {
            double value = strtod(test_string(json_array_get(key, k), "label"), NULL);
            int32_t index = (int32_t)(i == 0 ? (value / 300 - 0.75) / 0.4 * 255 + 0.5 : value / 16);
            /* A label is in whole kelvin, which is about two indices. */
            ws_rgba colour = colour_of(json_array_get(key, k));
            assert_true(same(map.palette[index], colour) ||
                        same(map.palette[index - (index > 0)], colour) ||
                        same(map.palette[index + (index < 255)], colour));
        }
    }
    assert_null(json_object_get(test_json("/planet/3/tiles?layer=colour"), "key"));
    test_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_biome_key_has_every_colour_of_the_map),
        cmocka_unit_test(a_scale_gives_the_colour_of_each_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
