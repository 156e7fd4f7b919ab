/* Bearings such as w3s12, which spell a pair of signed numbers with no minus sign. */
#ifndef WS_GEN_GALAXY_ID_H
#define WS_GEN_GALAXY_ID_H

#include <worldseed/galaxy.h>

/* compass is "ewsn" in either case. Needs 12 + WS_DECIMAL_SIZE bytes, and returns the end. */
char *ws_bearing_write(char *at, int32_t x, int32_t y, const char compass[4]);

/* Moves *at past a bearing in any letter case. */
bool ws_bearing_read(const char **at, const char *end, int32_t *x, int32_t *y);

#endif
