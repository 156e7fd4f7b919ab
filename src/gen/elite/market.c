/* Prices and stocks, in the game's own eight-bit arithmetic. */
#include <worldseed/elite.h>

typedef struct commodity {
    const char *name, *unit;
    int32_t base_price; /* In units of 0.4 credits. */
    int32_t slope; /* Added to the price, and taken from the stock, for each step of economy. */
    int32_t base_quantity;
    int32_t mask; /* The bits of the random fluctuation that apply. */
} commodity;

static const commodity commodities[WS_ELITE_GOODS] = {
    {"Food", "t", 19, -2, 6, 1},
    {"Textiles", "t", 20, -1, 10, 3},
    {"Radioactives", "t", 65, -3, 2, 7},
    {"Slaves", "t", 40, -5, 226, 31},
    {"Liquor/Wines", "t", 83, -5, 251, 15},
    {"Luxuries", "t", 196, 8, 54, 3},
    {"Narcotics", "t", 235, 29, 8, 120},
    {"Computers", "t", 154, 14, 56, 3},
    {"Machinery", "t", 117, 6, 40, 7},
    {"Alloys", "t", 78, 1, 17, 31},
    {"Firearms", "t", 124, 13, 29, 7},
    {"Furs", "t", 176, -9, 220, 63},
    {"Minerals", "t", 32, -1, 53, 3},
    {"Gold", "kg", 97, -1, 66, 7},
    {"Platinum", "kg", 171, -2, 55, 31},
    {"Gem-Stones", "g", 45, -1, 250, 15},
    {"Alien Items", "t", 53, 15, 192, 7},
};

enum {
    ALIEN_ITEMS = 16 /* They have a price, but are never on sale. */
};

void ws_elite_market(const ws_elite_system *system, uint8_t fluctuation,
                     ws_elite_good out[WS_ELITE_GOODS])
{
    for (int32_t item = 0; item < WS_ELITE_GOODS; item++) {
        const commodity *good = &commodities[item];
        int32_t variation = fluctuation & good->mask, economy_shift = system->economy * good->slope;
        uint8_t price = (uint8_t)(good->base_price + variation + economy_shift);
        uint8_t stock = (uint8_t)(good->base_quantity + variation - economy_shift);
        /* The game reads the stock as a signed byte, and keeps six bits of it. */
        out[item] = (ws_elite_good){good->name, good->unit, 4 * price / 10.0,
                                    stock >= 128 || item == ALIEN_ITEMS ? 0 : stock % 64};
    }
}
