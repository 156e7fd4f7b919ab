#include "gen/galaxy/catalogue.h"

ws_star_range ws_catalogue_row(const ws_catalogue *catalogue, int64_t row, int64_t left,
                               int64_t right)
{
    int64_t half = catalogue->half_sectors;
    if (row < -half || row >= half || right < -half || left >= half)
        return (ws_star_range){0, 0};
    const int32_t *first_star = catalogue->first_star + (row + half) * 2 * half + half;
    return (ws_star_range){first_star[left < -half ? -half : left],
                           first_star[right < half ? right + 1 : half]};
}

int32_t ws_catalogue_take_sectors(const ws_catalogue *catalogue, ws_star_range *stars,
                                  ws_sector *out, int32_t most)
{
    int32_t count = 0;
    for (; stars->first < stars->end && count < most; count++) {
        ws_star_key key = catalogue->stars[stars->first].key;
        out[count] = (ws_sector){.x = key.x, .y = key.y};
        stars->first = ws_catalogue_row(catalogue, key.y, key.x, key.x).end;
    }
    return count;
}

int32_t ws_catalogue_index(const ws_catalogue *catalogue, ws_star_key key)
{
    ws_star_range stars = ws_catalogue_row(catalogue, key.y, key.x, key.x);
    return key.slot >= 0 && key.slot < stars.end - stars.first ? stars.first + key.slot : -1;
}

/* The nearest star that is within a distance of a point, or -1. */
static int32_t nearest_within(const ws_catalogue *catalogue, ws_vec2 point, double radius_ly)
{
    int64_t left = ws_floor((point.x - radius_ly) / WS_SECTOR_LY);
    int64_t right = ws_floor((point.x + radius_ly) / WS_SECTOR_LY);
    double top = ws_max(point.y - radius_ly, catalogue->least_ly.y);
    double bottom = ws_min(point.y + radius_ly, catalogue->most_ly.y);
    double least = radius_ly * radius_ly;
    int32_t nearest = -1;
    for (int64_t row = ws_floor(top / WS_SECTOR_LY); row <= ws_floor(bottom / WS_SECTOR_LY);
         row++) {
        ws_star_range stars = ws_catalogue_row(catalogue, row, left, right);
        for (int32_t i = stars.first; i < stars.end; i++) {
            ws_vec2 away = ws_vec2_sub(catalogue->stars[i].position, point);
            if (ws_vec2_dot(away, away) < least) {
                least = ws_vec2_dot(away, away);
                nearest = i;
            }
        }
    }
    return nearest;
}

bool ws_catalogue_any_near(const ws_catalogue *catalogue, ws_vec2 point_ly, double radius_ly)
{
    return nearest_within(catalogue, point_ly, radius_ly) >= 0;
}

int32_t ws_catalogue_nearest(const ws_catalogue *catalogue, ws_vec2 point_ly)
{
    const double edge = WS_GALAXY_HALF_LY;
    ws_vec2 point = {ws_clamp(point_ly.x, -edge, edge), ws_clamp(point_ly.y, -edge, edge)};
    int32_t nearest = -1;
    for (int32_t radius_ly = WS_SECTOR_LY / 2; nearest < 0 && radius_ly <= 4 * WS_GALAXY_HALF_LY;
         radius_ly *= 2)
        nearest = nearest_within(catalogue, point, radius_ly);
    return ws_maxi(nearest, 0);
}

int32_t ws_catalogue_walk(const ws_catalogue *catalogue, int32_t from, ws_rng *rng)
{
    enum {
        FEWEST_TRIES = 2,
        MOST_TRIES = 10
    };
    const double worst_detour = 1.5; /* Within what missions' deadlines allow for. */
    int32_t here = ws_catalogue_any_neighbour(catalogue, from, rng);
    double walked_ly = ws_catalogue_distance(catalogue, from, here);
    for (int32_t tries = ws_rng_between(rng, FEWEST_TRIES, MOST_TRIES); tries > 0; tries--) {
        int32_t next = ws_catalogue_any_neighbour(catalogue, here, rng);
        double further_ly = walked_ly + ws_catalogue_distance(catalogue, here, next);
        if (further_ly <= worst_detour * ws_catalogue_distance(catalogue, from, next)) {
            here = next;
            walked_ly = further_ly;
        }
    }
    return here;
}
