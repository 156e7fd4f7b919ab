/*
 * Numbers as decimal text, the same on every machine. Each function writes at out, which must have
 * WS_DECIMAL_SIZE bytes of room, adds no terminator, and returns the end.
 */
#ifndef WS_CORE_DECIMAL_H
#define WS_CORE_DECIMAL_H

#include <stdint.h>

enum {
    WS_DECIMAL_SIZE = 40,
    WS_MAX_DECIMALS = 15
};

char *ws_decimal_unsigned(char *out, uint64_t value);
char *ws_decimal_signed(char *out, int64_t value);

/* Rounded to that many decimals, without trailing zeros or an exponent. NaN is written as 0. */
char *ws_decimal_fixed(char *out, double value, int32_t decimals);

/* The decimals that show value to that many significant digits. */
int32_t ws_decimals_for(double value, int32_t digits);

/* The number that a reader of ws_decimal_fixed's text gets. */
double ws_decimal_round(double value, int32_t decimals);

#endif
