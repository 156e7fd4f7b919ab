#include "gen/planet/ground/scenery.h"

#include "gen/planet/ground/atlas.h"
#include "gen/planet/ground/flora.h"

enum {
    GROUPS = WS_SCENERY_DEPOSIT + 1,
    BAND_RINGS = 16, /* Candidates are taken in blocks, which the sampler does faster than lines. */
    BLOCK_CELLS = 16,
    BATCH = 512
};

static const double CELL_M[GROUPS] = {[WS_SCENERY_TREE] = 7.5,
                                      [WS_SCENERY_PLANT] = 9,
                                      [WS_SCENERY_STONE] = 14,
                                      [WS_SCENERY_DEPOSIT] = 110};
static const double SCATTER =
    0.8; /* The share of a cell's side that its candidate may stray over. */
static const double GROUND_SPACING_M = 2.5;

typedef struct search {
    ws_arena *arena;
    const ws_planet *planet;
    const ws_scenery_query *query;
    ws_flora flora;
    double radius; /* In radii. */
    ws_scenery_item *items;
    int32_t count, capacity;
    /* Candidates that wait for the ground. */
    int32_t waiting;
    ws_scenery_item candidates[BATCH];
    uint64_t hashes[BATCH];
    ws_vec3 points[BATCH];
    ws_ground_sample ground[BATCH];
    bool failed;
} search;

double ws_scenery_places_per_km2(uint32_t groups)
{
    double places = 0;
    for (int group = 0; group < GROUPS; group++)
        places += groups >> group & 1 ? 1e6 / (CELL_M[group] * CELL_M[group]) : 0;
    return places;
}

static void flush(search *s)
{
    int32_t waiting = s->waiting;
    s->waiting = 0;
    if (s->count + waiting > s->capacity && !s->failed) {
        size_t size = sizeof *s->items, capacity = 2 * (size_t)s->capacity + BATCH;
        s->items = ws_arena_grow(s->arena, s->items, (size_t)s->capacity * size, capacity * size);
        s->capacity = (int32_t)capacity;
        s->failed = !s->items;
    }
    s->failed = s->failed || ws_ground_at_points(s->arena, s->planet, s->points, waiting,
                                                 GROUND_SPACING_M, s->ground) != WS_OK;
    for (int32_t i = 0; i < waiting && !s->failed; i++)
        if (ws_flora_place(&s->flora, &s->ground[i], s->hashes[i], &s->candidates[i]))
            s->items[s->count++] = s->candidates[i];
}

/* The cells of one ring that the disc may touch. Their numbers wrap at the date line. */
typedef struct ring_span {
    int32_t ring, cells;
    int64_t first, end;
    uint64_t seed;
    /* A ring near the disc's top or bottom meets it only within this many cells of its middle. */
    double middle, reach;
} ring_span;

static ring_span span_of(const search *s, int32_t group, int32_t ring, double height)
{
    ws_vec3 centre = s->query->centre;
    double latitude = (ring + 0.5) * height - WS_PI / 2, across = ws_cos(latitude);
    int32_t cells = ws_maxi((int32_t)(WS_TAU * across / height), 1);
    uint64_t seed = ws_seed_nth(ws_seed_nth(s->flora.seed, -1 - group), ring);
    double centre_across = sqrt(centre.x * centre.x + centre.y * centre.y);
    if (centre_across < 1.1 * s->radius)
        return (ring_span){ring, cells, 0, cells, seed, .reach = INFINITY};
    double middle = (ws_atan2(centre.y, centre.x) / WS_TAU + 0.5) * cells;
    double reach = ws_asin(s->radius / centre_across) / WS_TAU * cells;
    int64_t first = ws_floor(middle - reach), end = ws_floor(middle + reach) + 1;
    /* A chord's square is the sum of its parts' along a meridian and across it. */
    double apart = ws_vec2_length((ws_vec2){ws_sin(latitude) - centre.z, across - centre_across});
    double gap = ws_max(apart - height, 0), least_across = ws_min(across - height, centre_across);
    double half_chord = sqrt(ws_max(s->radius * s->radius - gap * gap, 0));
    double narrowed = half_chord < least_across
                          ? ws_asin(half_chord / least_across) / WS_TAU * cells + 1
                          : INFINITY;
    end = end - first > cells ? first + cells : end;
    return (ring_span){ring, cells, first, end, seed, middle, narrowed};
}

static void consider(search *s, int32_t group, const ring_span *span, int64_t number, double height)
{
    const ws_scenery_query *query = s->query;
    if (fabs((double)number + 0.5 - span->middle) > span->reach)
        return;
    int32_t cell = (int32_t)ws_floor_mod(number, span->cells);
    uint64_t hash = ws_seed_nth(span->seed, cell);
    if (ws_hash_fraction(hash, 2) >= query->share)
        return;
    double east = cell + 0.5 + SCATTER * (ws_hash_fraction(hash, 0) - 0.5);
    double north = span->ring + 0.5 + SCATTER * (ws_hash_fraction(hash, 1) - 0.5);
    ws_vec3 point =
        ws_sphere_point(north * height - WS_PI / 2, (east / span->cells - 0.5) * WS_TAU);
    if (ws_sphere_chord(point, query->centre) > s->radius ||
        (query->wanted && !query->wanted(query->context, point)))
        return;
    s->points[s->waiting] = point;
    s->hashes[s->waiting] = ws_seed_mix(hash);
    s->candidates[s->waiting] =
        (ws_scenery_item){.point = point, .group = group, .ring = span->ring, .cell = cell};
    if (++s->waiting == BATCH)
        flush(s);
}

static void search_group(search *s, int32_t group)
{
    int32_t rings = (int32_t)(WS_PI * 1000 * s->planet->traits.radius_km / CELL_M[group]);
    double height = WS_PI / rings, angle = 2 * ws_asin(s->radius / 2);
    double from_pole = (ws_sphere_degrees(s->query->centre).y + 90) * WS_RADIANS_PER_DEGREE;
    int32_t end = (int32_t)ws_min((from_pole + angle) / height + 1, rings);
    for (int32_t band = (int32_t)ws_max((from_pole - angle) / height, 0); band < end;
         band += BAND_RINGS) {
        ring_span spans[BAND_RINGS];
        int32_t count = ws_mini(BAND_RINGS, end - band);
        for (int32_t n = 0; n < count; n++)
            spans[n] = span_of(s, group, band + n, height);
        for (bool more = true; more && !s->failed;) {
            more = false;
            for (ring_span *span = spans; span < spans + count; span++) {
                for (int32_t n = 0; n < BLOCK_CELLS && span->first < span->end; n++)
                    consider(s, group, span, span->first++, height);
                more |= span->first < span->end;
            }
        }
    }
    flush(s);
}

ws_status ws_ground_scenery(ws_arena *arena, const ws_planet *planet, const ws_scenery_query *query,
                            ws_scenery_item **items, int32_t *count)
{
    if (!planet->atlas)
        return WS_ERR_PARAM;
    search *s = WS_NEW(arena, search, 1);
    if (!s)
        return WS_ERR_MEMORY;
    s->arena = arena;
    s->planet = planet;
    s->query = query;
    s->radius = ws_min(query->radius_m / (1000 * planet->traits.radius_km), 2);
    s->items = NULL;
    s->count = s->capacity = s->waiting = 0;
    s->failed = false;
    ws_flora_choose(planet, &s->flora);
    for (int32_t group = 0; group < GROUPS; group++)
        if (query->groups >> group & 1 &&
            (planet->atlas->habitat.alive || group >= WS_SCENERY_STONE))
            search_group(s, group);
    *items = s->items;
    *count = s->count;
    return s->failed ? WS_ERR_MEMORY : WS_OK;
}
