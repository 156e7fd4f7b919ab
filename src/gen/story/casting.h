/* Finding real places for plots to happen in. */
#ifndef WS_GEN_STORY_CASTING_H
#define WS_GEN_STORY_CASTING_H

#include <worldseed/grammar.h>
#include <worldseed/mission.h>
#include <worldseed/seed.h>

#include "gen/galaxy/star_key.h"

enum {
    WS_NEIGHBOURHOOD_SECTORS = 25
};

/* Looks places up in one galaxy, more cheaply when they are near each other. */
typedef struct ws_place_finder {
    const ws_galaxy *galaxy;
    ws_claim_memo claims;
} ws_place_finder;

/* The sectors round a system, and who holds it. */
typedef struct ws_neighbourhood {
    ws_place_finder *finder;
    ws_star_key centre;
    ws_claim claim;
    ws_sector sectors[WS_NEIGHBOURHOOD_SECTORS];
    int32_t sector_count;
} ws_neighbourhood;

/* star may be out's own. */
void ws_place_make(ws_place_finder *finder, const ws_star *star, ws_place *out);

void ws_neighbourhood_make(ws_place_finder *finder, const ws_place *place, ws_neighbourhood *out);

/* A system other than the centre. With `settled`, it tries several times for one with people. */
void ws_neighbourhood_pick(const ws_neighbourhood *neighbourhood, ws_rng *rng, bool settled,
                           ws_place *out);

static inline bool ws_setting_fits(const ws_setting *setting, ws_tags tags)
{
    return ws_tags_fit(tags, setting->place, setting->place_tags, setting->place_not);
}

/* Names the setting's site, if it has one. The objective is named later. */
ws_status ws_venue_cast(ws_arena *arena, const ws_galaxy *galaxy, const ws_setting *setting,
                        const ws_place *place, uint64_t seed, ws_venue *out);

/* Names the objective, with the variables that the plot's other texts have. */
ws_status ws_venue_name_goal(ws_arena *arena, ws_writer *writer, const ws_setting *setting,
                             ws_venue *venue);

#endif
