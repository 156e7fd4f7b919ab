/* The calls that exist for the library's users: its version, status text and typed defaults. */
#include "support/support.h"

#include <worldseed/worldseed.h>

static void each_status_has_its_own_text(void **state)
{
    (void)state;
    assert_string_equal(ws_version(), WS_VERSION);
    for (int a = 0; a < WS_STATUS_COUNT; a++)
        for (int b = a + 1; b <= WS_STATUS_COUNT; b++)
            assert_string_not_equal(ws_status_text((ws_status)a), ws_status_text((ws_status)b));
    assert_string_equal(ws_status_text((ws_status)-1), "unknown status");
}

static void typed_defaults_give_what_a_bare_url_does(void **state)
{
    (void)state;
    ws_ship_params params = ws_ship_params_default();
    params.seed = ws_seed_text("Nostromo", 8);
    ws_ship ship;
    assert_int_equal(ws_ship_generate(test_arena(), NULL, &params, &ship), WS_OK);
    assert_string_equal(ship.name, test_string(test_json("/ship/Nostromo"), "name"));
    assert_int_equal(ws_noise_area_default().width, test_number(test_json("/noise/1"), "width"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_status_has_its_own_text),
        cmocka_unit_test(typed_defaults_give_what_a_bare_url_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
