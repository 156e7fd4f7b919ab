/*
 * The powers that hold parts of a galaxy. A faction has a capital and up to six provinces, each a
 * few hundred light years across. Factions belong to blocs, which are thousands across. Space that
 * none holds is frontier.
 */
#ifndef WORLDSEED_FACTION_H
#define WORLDSEED_FACTION_H

#include <worldseed/galaxy.h>
#include <worldseed/society.h>

WS_BEGIN_API

enum {
    WS_FACTION_ID_SIZE = WS_STAR_ID_SIZE,
    WS_FACTION_NAME_SIZE = 64,
    WS_FACTION_TEXT_SIZE = 320,
    WS_FACTION_MAX_RADIUS_LY = 4096
};

/* The capital. It is its sector's brightest star, in slot 0, except in a small galaxy. */
typedef struct ws_faction_key {
    int32_t x, y, slot;
} ws_faction_key;

/* A faction's facts, without its words. */
typedef struct ws_power {
    ws_faction_key key;
    uint64_t seed;
    int32_t government;  /* A ws_government, never none. */
    uint32_t contraband; /* A mask of ws_vice. */
} ws_power;

/* Who holds a place. */
typedef struct ws_claim {
    bool claimed;     /* If not, the rest is zero. */
    bool capital;     /* Only ws_claim_of_star sets it. */
    double influence; /* About 1 at the capital, falling to 0 at a border. */
    ws_power power;
} ws_claim;

ws_claim ws_claim_at(const ws_galaxy *galaxy, double x_ly, double y_ly);
ws_claim ws_claim_of_star(const ws_galaxy *galaxy, const ws_star *star);

/* The middle of a faction's homeland or of one province. Its lands spread from here. */
typedef struct ws_seat {
    ws_vec2 site;
    double reach_ly;
    ws_faction_key owner;
    bool capital;
} ws_seat;

/*
 * Makes lookups within a few hundred light years of each other several times cheaper. Start it as
 * {0}, and use it with one galaxy. Its members are private.
 */
typedef struct ws_claim_memo {
    struct ws_claim_cell {
        int32_t column, row, state;
        ws_seat seat;
    } cells[16];
    ws_claim last;
} ws_claim_memo;

/* As ws_claim_of_star. It reads only the star's key and position. */
ws_claim ws_claim_recall(ws_claim_memo *memo, const ws_galaxy *galaxy, const ws_star *star);

typedef struct ws_faction {
    ws_power power;
    char id[WS_FACTION_ID_SIZE];
    char name[WS_FACTION_NAME_SIZE];
    char bloc[WS_FACTION_NAME_SIZE];
    uint64_t style_seed;            /* The `faction` parameter of its ships. */
    uint32_t colour, accent_colour; /* 0xRRGGBB, as its ships wear them. */
} ws_faction;

/* Names a claim's power. */
void ws_faction_make(const ws_galaxy *galaxy, const ws_power *power, ws_faction *out);

/* The words that go with a faction, which cost more than its name. */
typedef struct ws_faction_lore {
    char ruler[WS_FACTION_NAME_SIZE], motto[WS_FACTION_NAME_SIZE];
    char description[WS_FACTION_TEXT_SIZE];
    const char *government_name; /* NULL unless a content pack names governments. */
} ws_faction_lore;

void ws_faction_describe(const ws_galaxy *galaxy, const ws_faction *faction,
                         const char *capital_name, ws_faction_lore *out);

/* WS_ERR_NOT_FOUND if no faction has that capital. */
ws_status ws_power_find(const ws_galaxy *galaxy, ws_faction_key key, ws_power *out);

/*
 * The factions with a province centred within radius_ly of a point, and the one that holds the
 * point. That one is first, and the rest follow by the distance of their nearest province. In a
 * small galaxy each system that a faction holds counts as a province, and the radius has no limit.
 */
ws_status ws_powers_near(ws_arena *arena, const ws_galaxy *galaxy, ws_vec2 centre_ly,
                         double radius_ly, ws_power **out, int32_t *count);

static inline bool ws_faction_same(ws_faction_key a, ws_faction_key b)
{
    return a.x == b.x && a.y == b.y && a.slot == b.slot;
}

static inline ws_star_key ws_faction_capital(ws_faction_key key)
{
    ws_star_key capital = {key.x, key.y, key.slot};
    return capital;
}

/*
 * An id such as f-w3s12, or f-w3s12-4 where the slot is not 0. Parsing takes any letter case, and
 * the faction need not exist.
 */
void ws_faction_id_format(ws_faction_key key, char out[WS_FACTION_ID_SIZE]);
bool ws_faction_id_parse(const char *text, size_t size, ws_faction_key *out);

WS_END_API

#endif
