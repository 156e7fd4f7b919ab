/* How one sector names its stars. */
#ifndef WS_GEN_GALAXY_REGION_H
#define WS_GEN_GALAXY_REGION_H

#include <worldseed/galaxy.h>

#include "gen/galaxy/word.h"

enum {
    WS_REGION_CELLS = WS_REGION_SECTORS * WS_REGION_SECTORS
};

typedef struct ws_namer {
    const ws_name_style *style;
    uint64_t key;
    uint32_t cell; /* Which of its region's sectors this is. */
    ws_correction_watch *watch;
} ws_namer;

ws_namer ws_namer_at(const ws_galaxy *galaxy, int32_t sector_x, int32_t sector_y);

/* Low numbers are short words, so the brightest stars of every sector get those. */
static inline ws_word ws_namer_word(const ws_namer *namer, int32_t slot)
{
    return ws_word_of(namer->style, namer->key, (uint32_t)slot * WS_REGION_CELLS + namer->cell);
}

/*
 * Whether the star's full name starts with size bytes of text, in any letter case. A respelt word
 * matches in its old spelling too.
 */
bool ws_full_name_starts_with(const ws_galaxy *galaxy, const ws_star *star, const char *text,
                              size_t size);

#endif
