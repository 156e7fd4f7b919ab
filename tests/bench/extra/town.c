/* Growing the towns of fresh planets on their ground, against the same towns with sites of their
 * own. */
#include <stdio.h>

#include "api/call.h"
#include "bench/measure.h"
#include "gen/settlement/network.h"

enum {
    PLANETS = 18,
    TOWNS_EACH = 5
};

/* Appends a ratio for some of a fresh planet's towns. Returns false if memory ran out. */
static bool time_towns(ws_arena *arena, double people, double *ratios, int32_t *count)
{
    ws_planet_params params;
    ws_params_default(&ws_planet_schema, &params);
    params.seed = bench_fresh();
    params.type = WS_PLANET_TEMPERATE;
    params.population = people;
    ws_planet planet;
    ws_road_network network;
    if (ws_planet_generate(arena, &params, &planet) != WS_OK ||
        ws_road_network_generate(arena, &planet, &network) != WS_OK)
        return false;
    for (int32_t i = 0; i < 2 * TOWNS_EACH && i < planet.settlement_count; i += 2) {
        ws_arena_mark mark = ws_arena_save(arena);
        ws_town town;
        ws_city city;
        double start = bench_cpu_ms();
        ws_status status = ws_town_generate(arena, &planet, &network.towns[i], &town);
        ws_arena_release(arena, mark);
        double between = bench_cpu_ms();
        if (status != WS_OK || ws_city_generate(arena, &network.towns[i].city, &city) != WS_OK)
            return false;
        ws_arena_release(arena, mark);
        ratios[(*count)++] = (between - start) / (bench_cpu_ms() - between);
    }
    return true;
}

int main(void)
{
    bench_host();
    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    double ratios[PLANETS * TOWNS_EACH];
    /* Their towns have from 3,000 to a million people. */
    static const double people[] = {2e5, 5e6, 1e8};
    int32_t count = 0;
    for (int32_t i = 0; i < PLANETS; i++) {
        if (!time_towns(&arena, people[i % WS_COUNT(people)], ratios, &count))
            return 1;
        ws_arena_reset(&arena);
    }
    ws_arena_free(&arena);
    printf("A town on its planet's ground\t%.3f\t<=\t1.3\tx the same town alone\n",
           bench_median(ratios, count));
    return 0;
}
