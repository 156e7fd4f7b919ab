#include "gen/pins/society.h"

#include <worldseed/seed.h>

/* Each tag is hashed from its own name, so adding one to a pack moves no other. */
static double draw_for(const ws_galaxy *galaxy, const ws_star *star, const ws_tag_rule *rule)
{
    if (rule->spread == WS_SPREAD_SYSTEM)
        return ws_seed_unit(ws_seed_child(ws_seed_child(star->seed, "tags"), rule->id));
    uint64_t seed = ws_seed_child(ws_seed_child(galaxy->seed, "tags"), rule->id);
    if (rule->spread == WS_SPREAD_SECTOR)
        return ws_seed_unit(ws_seed_at(seed, star->key.x, star->key.y));
    ws_region region = ws_region_of(galaxy, star->key.x, star->key.y);
    return ws_seed_unit(ws_seed_at(seed, region.x, region.y));
}

void ws_society_apply_pack(const ws_galaxy *galaxy, const ws_star *star, ws_tags pinned,
                           ws_society *society)
{
    const ws_content *pack = galaxy->content;
    society->tags |= pinned;
    for (int32_t i = 0; i < pack->tag_count; i++) {
        const ws_tag_rule *rule = &pack->tags[i];
        if (ws_tags_fit(society->tags, rule->place, rule->place_tags, rule->place_not) &&
            draw_for(galaxy, star, rule) < rule->chance)
            society->tags |= UINT64_C(1) << (WS_TAG_COUNT + i);
    }
    if (pack->economy_names)
        society->economy_name = pack->economy_names[society->economy];
    if (pack->government_names)
        society->government_name = pack->government_names[society->government];
}
