#include "gen/story/casting.h"

#include <string.h>

#include "gen/galaxy/catalogue.h"
#include "gen/system/society.h"

enum {
    SETTLED_TRIES = 8,
    SPARSE_BELOW_STARS = 6,
    GOAL_SIZE = 97
};

void ws_place_make(ws_place_finder *finder, const ws_star *star, ws_place *out)
{
    if (star != &out->star)
        out->star = *star;
    out->claim = ws_claim_recall(&finder->claims, finder->galaxy, star);
    out->society = ws_society_under(finder->galaxy, star, &out->claim);
}

void ws_neighbourhood_make(ws_place_finder *finder, const ws_place *place, ws_neighbourhood *out)
{
    ws_star_key centre = place->star.key;
    out->finder = finder;
    out->centre = centre;
    out->claim = place->claim;
    /* Nine sectors, or twenty-five where those hold too few stars for any variety. */
    for (int32_t reach = 1; reach <= 2; reach++) {
        int32_t count = 0, stars = 0;
        for (int64_t y = (int64_t)centre.y - reach; y <= (int64_t)centre.y + reach; y++)
            for (int64_t x = (int64_t)centre.x - reach; x <= (int64_t)centre.x + reach; x++)
                if (x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX)
                    out->sectors[count++] = (ws_sector){(int32_t)x, (int32_t)y};
        ws_sectors_fill(finder->galaxy, out->sectors, count);
        out->sector_count = count;
        for (int32_t i = 0; i < count; i++)
            stars += out->sectors[i].star_count;
        if (stars >= SPARSE_BELOW_STARS * count)
            break;
    }
}

static void pick_star(const ws_neighbourhood *neighbourhood, ws_rng *rng, ws_star *out)
{
    /* A small galaxy has empty sectors and gaps, so its places are found along the lanes. */
    const ws_catalogue *catalogue = neighbourhood->finder->galaxy->catalogue;
    if (catalogue) {
        int32_t found =
            ws_catalogue_walk(catalogue, ws_catalogue_index(catalogue, neighbourhood->centre), rng);
        ws_star_find(neighbourhood->finder->galaxy, catalogue->stars[found].key, out);
        return;
    }
    int32_t index = ws_rng_below(rng, neighbourhood->sector_count);
    const ws_sector *sector = &neighbourhood->sectors[index];
    int32_t slot = ws_rng_below(rng, sector->star_count);
    if (ws_star_same((ws_star_key){sector->x, sector->y, slot}, neighbourhood->centre)) {
        sector = &neighbourhood->sectors[(index + 1) % neighbourhood->sector_count];
        slot = 0;
    }
    ws_sector_star(neighbourhood->finder->galaxy, sector, slot, out);
}

void ws_neighbourhood_pick(const ws_neighbourhood *neighbourhood, ws_rng *rng, bool settled,
                           ws_place *out)
{
    /* Candidates are sifted under the neighbourhood's claim, which saves looking up each one's own.
     */
    ws_place_finder *finder = neighbourhood->finder;
    ws_claim likely = neighbourhood->claim;
    likely.capital = false;
    for (int32_t tries = settled ? SETTLED_TRIES : 1; tries > 0; tries--) {
        pick_star(neighbourhood, rng, &out->star);
        ws_outline outline = ws_outline_of(out->star.seed, &out->star.body);
        if (tries > 1 &&
            !ws_society_settle(finder->galaxy, &out->star, &outline, &likely).inhabited)
            continue;
        out->claim = ws_claim_recall(&finder->claims, finder->galaxy, &out->star);
        out->society = ws_society_settle(finder->galaxy, &out->star, &outline, &out->claim);
        if (out->society.inhabited)
            return;
    }
}

ws_status ws_venue_cast(ws_arena *arena, const ws_galaxy *galaxy, const ws_setting *setting,
                        const ws_place *place, uint64_t seed, ws_venue *out)
{
    *out = (ws_venue){setting->site};
    if (setting->site == WS_SITE_NONE)
        return WS_OK;
    bool derelict = setting->site == WS_SITE_DERELICT;
    ws_interior_params *interior = &out->interior;
    ws_params_default(&ws_interior_schema, interior);
    interior->seed = ws_seed_child(seed, "site");
    interior->kind = derelict ? WS_INTERIOR_DERELICT : WS_INTERIOR_STATION;
    interior->objective = setting->objective;
    interior->tags = place->society.tags;
    char name[WS_BODY_NAME_SIZE];
    if (!derelict && place->society.inhabited)
        interior->seed = ws_system_port(galaxy, &place->star, &place->society, name);
    else
        ws_text_write(galaxy->content, derelict ? "vessel.name" : "outpost.name", interior->seed,
                      interior->tags, NULL, name, sizeof name);
    interior->name = ws_arena_text(arena, name, strlen(name));
    return interior->name ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_venue_name_goal(ws_arena *arena, ws_writer *writer, const ws_setting *setting,
                             ws_venue *venue)
{
    if (venue->kind == WS_SITE_NONE || !setting->goal)
        return WS_OK;
    char goal[GOAL_SIZE];
    size_t size = ws_writer_write(writer, setting->goal, venue->interior.seed, goal, sizeof goal);
    venue->interior.target = ws_arena_text(arena, goal, size);
    return venue->interior.target ? WS_OK : WS_ERR_MEMORY;
}
