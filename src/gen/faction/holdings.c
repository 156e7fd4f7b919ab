#include "gen/faction/holdings.h"

/* A star has no weight beyond its reach, and the frontier's own equals it at about 10 light years.
 */
static const double REACH_LY = 24, FRONTIER_WEIGHT = 4;

enum {
    MOST_CONTENDERS = 16
};

ws_holder ws_holder_at(const ws_catalogue *catalogue, ws_vec2 point_ly)
{
    int32_t factions[MOST_CONTENDERS] = {WS_NO_FACTION}, count = 1;
    double weights[MOST_CONTENDERS] = {FRONTIER_WEIGHT};
    int64_t left = ws_floor((point_ly.x - REACH_LY) / WS_SECTOR_LY);
    int64_t right = ws_floor((point_ly.x + REACH_LY) / WS_SECTOR_LY);
    int64_t bottom = ws_floor((point_ly.y + REACH_LY) / WS_SECTOR_LY);
    for (int64_t row = ws_floor((point_ly.y - REACH_LY) / WS_SECTOR_LY); row <= bottom; row++) {
        ws_star_range stars = ws_catalogue_row(catalogue, row, left, right);
        for (int32_t i = stars.first; i < stars.end; i++) {
            ws_vec2 away = ws_vec2_sub(catalogue->stars[i].position, point_ly);
            double squared = ws_vec2_dot(away, away) * (1 / (REACH_LY * REACH_LY));
            if (squared >= 1)
                continue;
            if (squared == 0)
                return (ws_holder){catalogue->stars[i].faction, 1};
            int32_t k = 0;
            while (k < count && factions[k] != catalogue->stars[i].faction)
                k++;
            if (k == MOST_CONTENDERS)
                continue;
            count += k == count;
            factions[k] = catalogue->stars[i].faction;
            weights[k] += (1 - squared) * (1 - squared) / squared;
        }
    }
    int32_t best = 0;
    double second = 0;
    for (int32_t k = 1; k < count; k++) {
        second = ws_max(second, ws_min(weights[k], weights[best]));
        best = weights[k] > weights[best] ? k : best;
    }
    return (ws_holder){factions[best], (weights[best] - second) / (weights[best] + second)};
}

int32_t ws_catalogue_faction(const ws_catalogue *catalogue, ws_faction_key key)
{
    int32_t star = ws_catalogue_index(catalogue, ws_faction_capital(key));
    int32_t faction = star < 0 ? WS_NO_FACTION : catalogue->stars[star].faction;
    return faction != WS_NO_FACTION && catalogue->capitals[faction] == star ? faction
                                                                            : WS_NO_FACTION;
}
