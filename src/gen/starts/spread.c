/* k-means over a sample of the places, started from farthest-point sampling. */
#include "gen/starts/spread.h"

#include "core/assert.h"
#include "core/vector.h"

enum {
    MOST_SAMPLES = 1024,
    MOST_CENTRES = WS_SMALL_GALAXY_MAX_FACTIONS,
    MEAN_STEPS = 6
};

_Static_assert((int)WS_MAX_PLAYERS <= (int)MOST_CENTRES, "players have centres too");

static double squared_distance(ws_vec2 a, ws_vec2 b)
{
    return ws_vec2_dot(ws_vec2_sub(a, b), ws_vec2_sub(a, b));
}

static void start_far_apart(const ws_vec2 *samples, int32_t sample_count, int32_t first,
                            int32_t count, ws_vec2 *centres)
{
    double gaps[MOST_SAMPLES];
    for (int32_t k = 0, farthest = first; k < count; k++) {
        centres[k] = samples[farthest];
        farthest = 0;
        for (int32_t i = 0; i < sample_count; i++) {
            double gap = squared_distance(samples[i], centres[k]);
            gaps[i] = k == 0 ? gap : ws_min(gaps[i], gap);
            farthest = gaps[i] > gaps[farthest] ? i : farthest;
        }
    }
}

static void move_to_means(const ws_vec2 *samples, int32_t sample_count, int32_t count,
                          ws_vec2 *centres)
{
    ws_vec2 sums[MOST_CENTRES] = {{0}};
    int32_t members[MOST_CENTRES] = {0};
    for (int32_t i = 0; i < sample_count; i++) {
        int32_t nearest = 0;
        double least = INFINITY;
        for (int32_t k = 0; k < count; k++) {
            double gap = squared_distance(samples[i], centres[k]);
            nearest = gap < least ? k : nearest;
            least = ws_min(gap, least);
        }
        sums[nearest] = ws_vec2_add(sums[nearest], samples[i]);
        members[nearest]++;
    }
    for (int32_t k = 0; k < count; k++)
        if (members[k] > 0)
            centres[k] = ws_vec2_scale(sums[k], 1.0 / members[k]);
}

static bool is_among(const int32_t *chosen, int32_t count, int32_t place)
{
    while (count > 0 && chosen[count - 1] != place)
        count--;
    return count > 0;
}

void ws_spread_places(const ws_vec2 *places, int32_t place_count, ws_rng *rng, const bool *allowed,
                      int32_t count, int32_t *out)
{
    WS_ASSERT(count <= MOST_CENTRES && count <= place_count);
    ws_vec2 samples[MOST_SAMPLES], centres[MOST_CENTRES];
    int32_t sample_count = ws_mini(place_count, MOST_SAMPLES);
    for (int32_t i = 0; i < sample_count; i++)
        samples[i] = places[i * place_count / sample_count];
    start_far_apart(samples, sample_count, ws_rng_below(rng, sample_count), count, centres);
    for (int32_t step = 0; step < MEAN_STEPS && count > 0; step++)
        move_to_means(samples, sample_count, count, centres);

    for (int32_t k = 0; k < count; k++) {
        double least = INFINITY;
        for (int32_t i = 0; i < place_count; i++) {
            double gap = squared_distance(places[i], centres[k]);
            if (gap < least && (!allowed || allowed[i]) && !is_among(out, k, i)) {
                least = gap;
                out[k] = i;
            }
        }
    }
}
