/* Names for the city, its districts and its streets, no two of them alike. */
#include <worldseed/grammar.h>

#include "core/decimal.h"
#include "gen/city/plans.h"
#include "gen/city/stages.h"

enum {
    NAME_SIZE = 48,
    PLAIN_TRIES = 2, /* After these, a name uses an invented word, of which there are more. */
    MAX_TRIES = 40   /* After these it is numbered, since a pack may have very few names. */
};

typedef struct namer {
    ws_draft *draft;
    uint64_t *taken; /* Hashes, in an open table. */
    uint32_t mask, last_number;
    const char *era;
    ws_tags tags;
} namer;

static bool take(namer *n, const char *name, size_t size)
{
    uint64_t hash = ws_seed_text(name, size) | 1;
    uint32_t slot = (uint32_t)(hash >> 32) & n->mask;
    for (; n->taken[slot]; slot = (slot + 1) & n->mask)
        if (n->taken[slot] == hash)
            return false;
    n->taken[slot] = hash;
    return true;
}

/* variable and value say where the thing is, for the grammar; variable may be NULL. */
static const char *fresh_name(namer *n, const char *rule, uint64_t seed, const char *variable,
                              const char *value)
{
    char name[NAME_SIZE + WS_DECIMAL_SIZE];
    const char *sealed = n->draft->city.setting.sealed ? "" : NULL;
    for (int32_t attempt = 0;; attempt++) {
        const char *rare = attempt < PLAIN_TRIES ? NULL : "";
        const char *variables[] = {n->era, "",       "city_sealed", sealed, "city_rare",
                                   rare,   variable, value,         NULL};
        size_t size = ws_text_write(n->draft->content, rule, ws_seed_nth(seed, attempt), n->tags,
                                    variables, name, NAME_SIZE);
        if (attempt >= MAX_TRIES) {
            name[size++] = ' ';
            size = (size_t)(ws_decimal_unsigned(name + size, ++n->last_number) - name);
        }
        if (take(n, name, size))
            return ws_arena_text(n->draft->arena, name, size);
    }
}

static const char *compass_word(ws_vec2 way)
{
    if (fabs(way.x) > fabs(way.y))
        return way.x > 0 ? "East" : "West";
    return way.y > 0 ? "South" : "North";
}

static const char *name_district(namer *n, int32_t index, uint64_t seed)
{
    const ws_draft *draft = n->draft;
    ws_vec2 centre = draft->districts[index].centre;
    if (index == 0)
        return fresh_name(n, draft->old_town_m > 0 ? "city.old_town_name" : "city.centre_name",
                          seed, NULL, NULL);
    if (ws_draft_shore(draft, centre) < 200)
        return fresh_name(n, "city.district_name", seed, "city_waterside", "");
    return fresh_name(n, "city.district_name", seed, "city_side", compass_word(centre));
}

static const char *name_street(namer *n, const ws_city_street *street, uint64_t seed)
{
    static const char *const rules[] = {"city.highway_name", "city.avenue_name",
                                        "city.street_name"};
    const ws_city *city = &n->draft->city;
    const ws_city_road *roads = &city->roads[street->first_road];
    ws_vec2 middle = city->nodes[roads[street->road_count / 2].from];
    const char *rule = rules[street->road_class];
    if (street->road_count <= 2 && (roads[0].bridge || roads[street->road_count - 1].bridge))
        rule = "city.bridge_name";
    else if (street->road_count > 2 && ws_draft_shore(n->draft, middle) < 18 &&
             ws_draft_shore(n->draft, city->nodes[roads[street->road_count / 2].to]) < 18)
        rule = "city.quay_name";
    else if (street->road_class == WS_ROAD_STREET && street->length_m < 110)
        rule = "city.lane_name";
    return fresh_name(n, rule, seed, "city_side", compass_word(middle));
}

bool ws_city_give_names(ws_draft *draft)
{
    ws_city *city = &draft->city;
    namer n = {.draft = draft,
               .mask = 255,
               .era = city->params.tech_level > 11  ? "city_future"
                      : city->params.tech_level > 5 ? "city_modern"
                                                    : "city_rustic"};
    n.tags = city->params.tags | (city->params.climate == WS_CLIMATE_BARREN ? WS_TAG(BARREN) : 0);
    while (n.mask < 2 * (uint32_t)(city->street_count + city->district_count))
        n.mask = 2 * n.mask + 1;
    n.taken = WS_ZEROED(draft->scratch, uint64_t, n.mask + 1);
    if (!n.taken)
        return false;

    char own[NAME_SIZE];
    ws_text_write(draft->content, "place.name", city->params.seed, city->params.tags, NULL, own,
                  sizeof own);
    const char *name = city->params.name ? city->params.name : own;
    bool named = (city->params.name = ws_arena_text(draft->arena, name, strlen(name))) != NULL;
    uint64_t seed = ws_draft_seed(draft, "names");
    for (int32_t i = 0; named && i < city->district_count; i++)
        named = (draft->districts[i].name = name_district(&n, i, ws_seed_at(seed, 0, i))) != NULL;
    for (int32_t i = 0; named && i < city->street_count; i++)
        named = (draft->streets[i].name =
                     name_street(&n, &city->streets[i], ws_seed_at(seed, 1, i))) != NULL;
    return named;
}
