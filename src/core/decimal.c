#include "core/decimal_inline.h"

#include <string.h>

#include "core/maths.h"

const double ws_powers_of_ten[WS_MAX_DECIMALS + 1] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
static const double LARGEST = 9e18;
static const uint64_t ZEROS = UINT64_C(0x3030303030303030);
enum {
    CHUNK = 100000000
};

/* The eight digits of a value below 10^8, one to a byte, the first digit in the lowest byte. */
static inline uint64_t spread_digits(uint32_t value)
{
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    return tens | (twos - tens * 10) << 8;
}

static inline void store_digits(char *out, uint64_t digits)
{
    digits |= ZEROS;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    digits = __builtin_bswap64(digits);
#endif
    memcpy(out, &digits, sizeof digits);
}

static inline char *write_short(char *out, uint32_t value)
{
    uint64_t digits = spread_digits(value);
    int leading = __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    store_digits(out, digits >> (leading * 8));
    return out + 8 - leading;
}

char *ws_decimal_unsigned(char *out, uint64_t value)
{
    if (value < CHUNK)
        return write_short(out, (uint32_t)value);
    uint64_t high = value / CHUNK;
    if (high < CHUNK) {
        out = write_short(out, (uint32_t)high);
    } else {
        out = write_short(out, (uint32_t)(high / CHUNK));
        store_digits(out, spread_digits((uint32_t)(high % CHUNK)));
        out += 8;
    }
    store_digits(out, spread_digits((uint32_t)(value % CHUNK)));
    return out + 8;
}

char *ws_decimal_signed(char *out, int64_t value)
{
    *out = '-';
    return ws_decimal_unsigned(out + (value < 0), value < 0 ? -(uint64_t)value : (uint64_t)value);
}

/* Splits a magnitude into its whole part and its rounded decimals. */
static inline int64_t split(double magnitude, int32_t decimals, int64_t *fraction)
{
    magnitude = ws_clamp(magnitude, 0, LARGEST);
    int64_t whole = (int64_t)magnitude;
    *fraction = (int64_t)((magnitude - (double)whole) * ws_powers_of_ten[decimals] + 0.5);
    if (*fraction < (int64_t)ws_powers_of_ten[decimals])
        return whole;
    *fraction = 0;
    return whole + 1;
}

__attribute__((noinline)) char *ws_decimal_any_fixed(char *out, double value, int32_t decimals)
{
    int64_t fraction;
    int64_t whole = split(fabs(value), decimals, &fraction);
    *out = '-';
    out += (value < 0) & ((whole | fraction) != 0);
    out = whole < CHUNK ? write_short(out, (uint32_t)whole)
                        : ws_decimal_unsigned(out, (uint64_t)whole);
    if (fraction == 0)
        return out;
    *out++ = '.';
    if (decimals > 8) {
        store_digits(out, spread_digits((uint32_t)(fraction / CHUNK)) >> (8 * (16 - decimals)));
        out += decimals - 8;
        fraction %= CHUNK;
        decimals = 8;
        while (fraction == 0 && out[-1] == '0')
            out--;
        if (fraction == 0)
            return out;
    }
    uint64_t digits = spread_digits((uint32_t)fraction);
    store_digits(out, digits >> (8 * (8 - decimals)));
    return out + decimals - __builtin_clzll(digits) / 8;
}

// clang-format off
#define TRIPLE(a, b, c) '0' + (a), '0' + (b), '0' + (c), (c) ? 3 : (b) ? 2 : (a) ? 1 : 0
#define TEN(a, b) TRIPLE(a, b, 0), TRIPLE(a, b, 1), TRIPLE(a, b, 2), TRIPLE(a, b, 3), \
    TRIPLE(a, b, 4), TRIPLE(a, b, 5), TRIPLE(a, b, 6), TRIPLE(a, b, 7), TRIPLE(a, b, 8), TRIPLE(a, b, 9)
#define HUNDRED(a) TEN(a, 0), TEN(a, 1), TEN(a, 2), TEN(a, 3), TEN(a, 4), TEN(a, 5), TEN(a, 6), \
    TEN(a, 7), TEN(a, 8), TEN(a, 9)
const uint8_t ws_decimal_triples[] = {HUNDRED(0), HUNDRED(1), HUNDRED(2), HUNDRED(3), HUNDRED(4),
                                      HUNDRED(5), HUNDRED(6), HUNDRED(7), HUNDRED(8), HUNDRED(9)};
// clang-format on

char *ws_decimal_fixed(char *out, double value, int32_t decimals)
{
    return ws_decimal_fixed_inline(out, value, decimals);
}

int32_t ws_decimals_for(double value, int32_t digits)
{
    return ws_decimals_for_inline(value, digits);
}

double ws_decimal_round(double value, int32_t decimals)
{
    int64_t fraction;
    int64_t whole = split(fabs(value), decimals, &fraction);
    double magnitude = ((double)whole * ws_powers_of_ten[decimals] + (double)fraction) /
                       ws_powers_of_ten[decimals];
    return value < 0 ? -magnitude : magnitude;
}
