#include "core/sort.h"

enum {
    DIGIT_BITS = 11,
    DIGITS = 3
};

static void sort_by_digit(const uint64_t *from, uint64_t *to, int32_t count, int32_t shift)
{
    int32_t starts[1 << DIGIT_BITS] = {0};
    const uint64_t mask = (1 << DIGIT_BITS) - 1;
    for (int32_t i = 0; i < count; i++)
        starts[from[i] >> shift & mask]++;
    for (int32_t digit = 0, total = 0; digit < 1 << DIGIT_BITS; digit++) {
        total += starts[digit];
        starts[digit] = total - starts[digit];
    }
    for (int32_t i = 0; i < count; i++)
        to[starts[from[i] >> shift & mask]++] = from[i];
}

void ws_sort_items(uint64_t *entries, int32_t count, int32_t *items)
{
    uint64_t *halves[] = {entries, entries + count};
    for (int32_t digit = 0; digit < DIGITS; digit++)
        sort_by_digit(halves[digit & 1], halves[~digit & 1], count,
                      WS_SORT_ITEM_BITS + digit * DIGIT_BITS);
    for (int32_t i = 0; i < count; i++)
        items[i] = (int32_t)(halves[DIGITS & 1][i] & INT32_MAX);
}
