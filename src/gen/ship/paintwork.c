#include "gen/ship/paintwork.h"

#include <worldseed/seed.h>

typedef enum stripes {
    STRIPES_SPINE,
    STRIPES_TWIN,
    STRIPES_BANDS,
    STRIPES_CHEVRON,
    STRIPES_NOSE,
    STRIPES_TIGER,
    STRIPES_STERN,
    STRIPES_FLANKS,
    STRIPES_COUNT
} stripes;

enum {
    DECK_HEIGHT = 4,
    WINDOW_RUN = 8
};

static bool is_plating(uint8_t paint)
{
    return paint == WS_PAINT_HULL || paint == WS_PAINT_LIGHT;
}

/* x and z are in hundredths of the ship's length. */
static bool striped(stripes pattern, double x, double z, double place)
{
    switch (pattern) {
    case STRIPES_SPINE:
        return x < 3.2;
    case STRIPES_TWIN:
        return x > 3 && x < 6.5;
    case STRIPES_BANDS:
        return (z > place && z < place + 8) || (z > place + 11 && z < place + 14);
    case STRIPES_CHEVRON:
        return z + x * 1.2 > place + 6 && z + x * 1.2 < place + 18;
    case STRIPES_TIGER:
        return (int32_t)((z + x + 2 * place) / 6) % 3 == 0;
    case STRIPES_STERN:
        return z + x * 0.6 < place - 32;
    case STRIPES_FLANKS:
        return x > place / 6;
    default:
        return z - x * 0.8 > place + 10;
    }
}

void ws_paint_stripes(ws_yard *yard)
{
    stripes pattern = (stripes)ws_pick(yard, "stripes", STRIPES_COUNT);
    double scale = 100.0 / yard->high[2], place = ws_roll(yard, "stripe place", 60, 74);
    for (int32_t z = yard->low[2]; z <= yard->high[2]; z++)
        for (int32_t x = 0; x <= yard->high[0]; x++) {
            if (!striped(pattern, (x + 0.5) * scale, z * scale, place))
                continue;
            for (int32_t y = yard->low[1]; y <= yard->high[1]; y++) {
                uint8_t *cell = ws_yard_cell(yard, x, y, z);
                *cell = is_plating(*cell) ? WS_PAINT_PRIMARY : *cell;
            }
        }
}

/* A window needs a wall: open to the side, with the same above, below, ahead and behind. */
static bool is_wall(const ws_yard *yard, int32_t x, int32_t y, int32_t z)
{
    uint8_t paint = *ws_yard_cell(yard, x, y, z);
    return paint >= WS_PAINT_HULL && paint <= WS_PAINT_FRAME && !*ws_yard_cell(yard, x + 1, y, z) &&
           *ws_yard_cell(yard, x, y + 1, z) && *ws_yard_cell(yard, x, y, z - 1) &&
           *ws_yard_cell(yard, x, y, z + 1) && *ws_yard_cell(yard, x - 1, y, z);
}

void ws_paint_windows(ws_yard *yard)
{
    uint64_t seed = ws_seed_child(yard->seed, "windows");
    double share = ws_habit(yard, "windows", 0.35, 0.7);
    for (int32_t z = 2; z <= yard->high[2]; z += 2)
        for (int32_t y = yard->low[1] / DECK_HEIGHT * DECK_HEIGHT; y <= yard->high[1];
             y += DECK_HEIGHT) {
            if (ws_seed_unit(ws_seed_at(seed, y, z / WINDOW_RUN)) > share)
                continue;
            for (int32_t x = 2; x <= yard->high[0]; x++)
                if (is_wall(yard, x, y, z))
                    *ws_yard_cell(yard, x, y, z) = WS_PAINT_WINDOW;
        }
}
