/* The writer's quick paths, against printf and jansson. */
#include "support/support.h"

#include <stdio.h>

#include <worldseed/seed.h>

#include "core/maths.h"
#include "encode/json.h"

static const char *fixed(double value, int32_t decimals)
{
    static char text[WS_DECIMAL_SIZE + 1];
    *ws_decimal_fixed(text, value, decimals) = '\0';
    return text;
}

static void decimals_match_printf_without_trailing_zeros(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(1);
    for (int32_t i = 0; i < 100000; i++) {
        int32_t decimals = i % 9;
        double size = ws_pow(10, ws_rng_range(&rng, -7, 7));
        double value = size * ws_rng_range(&rng, -1, 1);
        char expected[64];
        char *end = expected + snprintf(expected, sizeof expected, "%.*f", decimals, value);
        while (decimals > 0 && end[-1] == '0')
            end--;
        end[end[-1] == '.' ? -1 : 0] = '\0';
        assert_string_equal(fixed(value, decimals), strcmp(expected, "-0") == 0 ? "0" : expected);
    }
}

static void rounding_carries_into_the_whole_part(void **state)
{
    (void)state;
    assert_string_equal(fixed(999.9996, 3), "1000");
    assert_string_equal(fixed(-999999.9999996, 6), "-1000000");
    assert_string_equal(fixed(0.5, 0), "1");
    assert_string_equal(fixed(-0.0004, 3), "0");
    assert_string_equal(fixed(1000.000001, 6), "1000.000001");
}

typedef struct row {
    char tiny[4], small[8], large[24];
    uint32_t colour;
} row;

static const ws_field row_fields[] = {
    {WS_FIELD(row, tiny)},
    {WS_FIELD(row, small)},
    {WS_FIELD(row, large)},
    {WS_FIELD(row, colour), .colour = true},
};
static const ws_record row_record = {"Row", WS_FIELDS(row_fields)};

/* Fills the whole array, so that there is rubbish after the terminator. */
static void scribble(ws_rng *rng, char *text, int32_t room)
{
    for (int32_t i = 0; i < room; i++)
        text[i] = (char)ws_rng_between(rng, 1, 127);
    int32_t size = ws_rng_below(rng, room);
    if (size >= 2 && ws_rng_chance(rng, 0.3))
        memcpy(text + ws_rng_below(rng, size - 1), "\xC2\xA2", 2);
    text[size] = '\0';
}

static void text_and_colours_survive_a_parser(void **state)
{
    (void)state;
    ws_rng rng = ws_rng_make(2);
    for (int32_t i = 0; i < 10000; i++) {
        row in = {.colour = (uint32_t)ws_rng_below(&rng, 1 << 24)};
        scribble(&rng, in.tiny, sizeof in.tiny);
        scribble(&rng, in.small, sizeof in.small);
        scribble(&rng, in.large, sizeof in.large);
        ws_buffer text = ws_buffer_make(test_arena());
        ws_json_record(&(ws_json){&text}, &row_record, &in);
        json_t *out = json_loadb(text.data, text.size, 0, NULL);
        assert_non_null(out);
        assert_string_equal(test_string(out, "tiny"), in.tiny);
        assert_string_equal(test_string(out, "small"), in.small);
        assert_string_equal(test_string(out, "large"), in.large);
        char colour[16];
        (void)snprintf(colour, sizeof colour, "#%06x", in.colour);
        assert_string_equal(test_string(out, "colour"), colour);
        json_decref(out);
        test_reset();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_match_printf_without_trailing_zeros),
        cmocka_unit_test(rounding_carries_into_the_whole_part),
        cmocka_unit_test(text_and_colours_survive_a_parser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
