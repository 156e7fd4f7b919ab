#include "gen/ship/decals.h"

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

/* Stripes along the ship, in hundredths of its length from the keel line. */
static const double SPINE_STRIPE_EDGE = 3.2, TWIN_STRIPE_INSIDE = 3, TWIN_STRIPE_OUTSIDE = 6.5;
/* How steeply stripes across the ship are swept, in z per unit of x. */
static const double CHEVRON_SWEEP = 1.2, STERN_SWEEP = 0.6, NOSE_SWEEP = 0.8;

/* x and z are in hundredths of the ship's length. */
static bool striped(stripes pattern, double x, double z, double place)
{
    switch (pattern) {
    case STRIPES_SPINE:
        return x < SPINE_STRIPE_EDGE;
    case STRIPES_TWIN:
        return x > TWIN_STRIPE_INSIDE && x < TWIN_STRIPE_OUTSIDE;
    case STRIPES_BANDS:
        return (z > place && z < place + 8) || (z > place + 11 && z < place + 14);
    case STRIPES_CHEVRON:
        return z + x * CHEVRON_SWEEP > place + 6 && z + x * CHEVRON_SWEEP < place + 18;
    case STRIPES_TIGER:
        return (int32_t)((z + x + 2 * place) / 6) % 3 == 0;
    case STRIPES_STERN:
        return z + x * STERN_SWEEP < place - 32;
    case STRIPES_FLANKS:
        return x > place / 6;
    default:
        return z - x * NOSE_SWEEP > place + 10;
    }
}

void ws_paint_stripes(ws_ship_builder *builder)
{
    stripes pattern = (stripes)ws_faction_choice(builder, "stripes", STRIPES_COUNT);
    double scale = 100.0 / builder->high[2],
           place = ws_ship_random(builder, "stripe place", 60, 74);
    for (int32_t z = builder->low[2]; z <= builder->high[2]; z++)
        for (int32_t x = 0; x <= builder->high[0]; x++) {
            if (!striped(pattern, (x + 0.5) * scale, z * scale, place))
                continue;
            for (int32_t y = builder->low[1]; y <= builder->high[1]; y++) {
                uint8_t *cell = ws_ship_cell(builder, x, y, z);
                *cell = is_plating(*cell) ? WS_PAINT_PRIMARY : *cell;
            }
        }
}

/* A window needs a wall: open to the side, with the same above, below, ahead and behind. */
static bool is_wall(const ws_ship_builder *builder, int32_t x, int32_t y, int32_t z)
{
    uint8_t paint = *ws_ship_cell(builder, x, y, z);
    return paint >= WS_PAINT_HULL && paint <= WS_PAINT_FRAME &&
           !*ws_ship_cell(builder, x + 1, y, z) && *ws_ship_cell(builder, x, y + 1, z) &&
           *ws_ship_cell(builder, x, y, z - 1) && *ws_ship_cell(builder, x, y, z + 1) &&
           *ws_ship_cell(builder, x - 1, y, z);
}

void ws_paint_windows(ws_ship_builder *builder)
{
    uint64_t seed = ws_seed_child(builder->seed, "windows");
    double share = ws_faction_random(builder, "windows", 0.35, 0.7);
    for (int32_t z = 2; z <= builder->high[2]; z += 2)
        for (int32_t y = builder->low[1] / DECK_HEIGHT * DECK_HEIGHT; y <= builder->high[1];
             y += DECK_HEIGHT) {
            if (ws_seed_unit(ws_seed_at(seed, y, z / WINDOW_RUN)) > share)
                continue;
            for (int32_t x = 2; x <= builder->high[0]; x++)
                if (is_wall(builder, x, y, z))
                    *ws_ship_cell(builder, x, y, z) = WS_PAINT_WINDOW;
        }
}
