/* Our elementary functions against libm's, which are as right but not the same everywhere. */
#include "support/support.h"

#include <worldseed/seed.h>

#include "core/maths.h"
#include "core/simd.h"

static void assert_near(double ours, double theirs, double tolerance)
{
    if (!(fabs(ours - theirs) <= tolerance))
        fail_msg("%.17g is not %.17g", ours, theirs);
}

static void scalar_functions_agree_with_libm(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (int i = 0; i < 50000; i++) {
        double x = ws_rng_range(&rng, -300, 300);
        double y = ws_rng_range(&rng, -1, 1);
        assert_near(ws_sin(x), sin(x), 1e-14);
        assert_near(ws_cos(x), cos(x), 1e-14);
        assert_near(ws_atan2(y, x / 300), atan2(y, x / 300), 1e-14);
        assert_near(ws_asin(y), asin(y), 1e-14);
        assert_near(ws_exp(x) / exp(x), 1, 2e-14);
        assert_near(ws_log(exp(x)), x, 1e-13);
        assert_near(ws_pow(fabs(x), y) / pow(fabs(x), y), 1, 2e-14);
    }
}

static void vector_functions_agree_with_libm(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(2);
    for (int i = 0; i < 50000; i++) {
        float x = (float)ws_rng_range(&rng, -8, 8);
        float y = (float)ws_rng_range(&rng, -8, 8);
        assert_near(vf_exp2(vf_splat(x))[0] / exp2((double)x), 1, 1e-5);
        assert_near(vf_log2(vf_splat(exp2f(x)))[1], x, 1e-5);
        assert_near(vf_sin_turns(vf_splat(x))[2], sin(WS_TAU * x), 1e-4);
        assert_near(vf_atan2_turns(vf_splat(y), vf_splat(x))[3], atan2((double)y, x) / WS_TAU,
                    1e-5);
    }
}

static void division_floors(void **state)
{
    (void)state;
    assert_int_equal(ws_floor_div(-1, 32), -1);
    assert_int_equal(ws_floor_div(-32, 32), -1);
    assert_int_equal(ws_floor_div(31, 32), 0);
    assert_int_equal(ws_floor_mod(-1, 32), 31);
    assert_int_equal(ws_floor(-0.5), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalar_functions_agree_with_libm),
        cmocka_unit_test(vector_functions_agree_with_libm),
        cmocka_unit_test(division_floors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
