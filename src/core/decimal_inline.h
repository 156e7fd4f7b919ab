/* The bodies of two functions of decimal.h, for the JSON writer, which spends most time in them. */
#ifndef WS_CORE_DECIMAL_INLINE_H
#define WS_CORE_DECIMAL_INLINE_H

#include <string.h>

#include "core/decimal.h"
#include "core/kernel.h"
#include "core/maths.h"

extern const double ws_powers_of_ten[WS_MAX_DECIMALS + 1];

/* For 000 to 999: three digits, then how many are left without the trailing zeros. */
extern const uint8_t ws_decimal_triples[];

/* As ws_decimal_fixed, by the slower way that suits every value. */
char *ws_decimal_any_fixed(char *out, double value, int32_t decimals);

/* Returns the count of digits before the trailing zeros. */
static inline size_t ws_write_triple(char *out, size_t value)
{
    memcpy(out, &ws_decimal_triples[4 * value], 4);
    return ws_decimal_triples[4 * value + 3];
}

static inline char *ws_write_leading_triple(char *out, size_t value)
{
    size_t zeros = (size_t)(value < 100) + (value < 10);
    memcpy(out, &ws_decimal_triples[4 * value + zeros], 4);
    return out + 3 - zeros;
}

/* Most numbers have six digits or fewer on each side of the point, and a table is quickest. */
WS_INLINE char *ws_decimal_fixed_inline(char *out, double value, int32_t decimals)
{
    static const uint32_t padding[] = {1000, 100, 10, 1, 100, 10, 1};
    double magnitude = fabs(value);
    if (decimals > 6 || !(magnitude < 1e6))
        return ws_decimal_any_fixed(out, value, decimals);
    uint32_t whole = (uint32_t)(int32_t)magnitude;
    uint32_t fraction =
        (uint32_t)(int32_t)((magnitude - (int32_t)whole) * ws_powers_of_ten[decimals] + 0.5) *
        padding[decimals];
    if (fraction >= (decimals > 3 ? 1000000 : 1000) || (whole | fraction) == 0)
        return ws_decimal_any_fixed(out, value, decimals);

    *out = '-';
    out += value < 0;
    if (whole < 1000) {
        out = ws_write_leading_triple(out, whole);
    } else {
        out = ws_write_leading_triple(out, whole / 1000);
        ws_write_triple(out, whole % 1000);
        out += 3;
    }
    *out = '.';
    size_t size = ws_write_triple(out + 1, decimals > 3 ? fraction / 1000 : fraction);
    if (decimals > 3 && fraction % 1000 != 0)
        size = 3 + ws_write_triple(out + 4, fraction % 1000);
    return out + size + (size > 0);
}

WS_INLINE int32_t ws_decimals_for_inline(double value, int32_t digits)
{
    /* The binary exponent places the decimal one to within one. */
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int32_t twos = (int32_t)(bits >> 52 & 0x7FF) - 1023;
    int32_t tens = (twos * 1233 >> 12) + 1;
    int32_t decimals = ws_clampi(digits - 1 - tens, 0, WS_MAX_DECIMALS - 1);
    return decimals + (fabs(value) * ws_powers_of_ten[decimals] < ws_powers_of_ten[digits - 1]);
}

#endif
