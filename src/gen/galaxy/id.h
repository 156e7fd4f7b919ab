/* Bearings such as w3s12, which spell a pair of signed numbers with no minus sign. */
#ifndef WS_GEN_GALAXY_ID_H
#define WS_GEN_GALAXY_ID_H

#include <string.h>

#include <worldseed/galaxy.h>

#include "core/decimal.h"

/* compass is "ewsn" in either case. Needs 12 + WS_DECIMAL_SIZE bytes, and returns the end. */
char *ws_bearing_write(char *at, int32_t x, int32_t y, const char compass[4]);

/* Moves *at past a bearing in any letter case. */
bool ws_bearing_read(const char **at, const char *end, int32_t *x, int32_t *y);

/* What the ids of one sector start with. */
typedef struct ws_id_prefix {
    char text[WS_STAR_ID_SIZE + WS_DECIMAL_SIZE];
    size_t size;
} ws_id_prefix;

ws_id_prefix ws_id_prefix_make(int32_t sector_x, int32_t sector_y);

/* Returns the id's length. */
static inline size_t ws_id_write(const ws_id_prefix *prefix, int32_t slot,
                                 char out[WS_STAR_ID_SIZE])
{
    memcpy(out, prefix->text, WS_STAR_ID_SIZE);
    char *at = out + prefix->size;
    uint32_t number = (uint8_t)slot;
    if (number >= 100)
        *at++ = (char)('0' + number / 100);
    if (number >= 10)
        *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    *at = '\0';
    return (size_t)(at - out);
}

#endif
