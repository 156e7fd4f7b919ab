/*
 * Mission boards and rumours. A mission is a plot whose roles are cast from the systems around its
 * board. It stays up for some days, and reads the same on each of them.
 */
#ifndef WORLDSEED_MISSION_H
#define WORLDSEED_MISSION_H

#include <worldseed/content.h>
#include <worldseed/interior.h>
#include <worldseed/system.h>

WS_BEGIN_API

enum {
    WS_MAX_MISSIONS = 6,
    WS_MAX_RUMOURS = 3,
    WS_MISSION_ID_SIZE = WS_STAR_ID_SIZE + 16,
    WS_MISSION_LY_PER_DAY = 8 /* The speed along lanes that deadlines allow for. */
};

/* A real system, as a plot sees it. */
typedef struct ws_place {
    ws_star star;
    ws_claim claim;
    ws_society society;
} ws_place;

/* A station or derelict to board. */
typedef struct ws_venue {
    int32_t kind; /* A ws_site_kind. With WS_SITE_NONE the rest is zero. */
    ws_interior_params interior;
} ws_venue;

typedef struct ws_cargo {
    const ws_good *good; /* NULL for none. */
    int32_t quantity;
    double price;                 /* Of one unit, on the day that the mission was posted. */
    char buy_at[WS_STAR_ID_SIZE]; /* It is in stock there for as long as the mission can run. */
} ws_cargo;

typedef struct ws_mission {
    char id[WS_MISSION_ID_SIZE];
    const ws_mission_plot *plot;
    uint64_t seed;
    ws_place destination;
    double distance_ly; /* In a straight line. */
    double danger;      /* The worse of its two ends'. */
    int32_t fee_credits;
    int32_t reward_credits;          /* The fee, and what the cargo can cost at the worst. */
    int32_t posted_day, expires_day; /* It is on the board from the one up to the other. */
    int32_t days;                    /* Allowed, from when it is taken. */
    ws_cargo cargo;
    ws_venue site;
    const char *title, *text;
    const char *client, *says, *thanks;
    bool incomplete; /* Some text lacked a variable, or was cut short. */
} ws_mission;

typedef enum ws_rumour_kind {
    WS_RUMOUR_MISSION,
    WS_RUMOUR_MARKET,
    WS_RUMOUR_STORY
} ws_rumour_kind;

/* Ends with NULL. */
extern const char *const ws_rumour_kinds[];

/* Every rumour is true. */
typedef struct ws_rumour {
    int32_t kind; /* A ws_rumour_kind. */
    const char *source, *text;
    char system[WS_STAR_ID_SIZE], system_name[WS_STAR_NAME_SIZE];
    char mission[WS_MISSION_ID_SIZE]; /* For a mission, its id. */
    const char *good;                 /* For a market, the id of a good that the event moves. */
    uint64_t story_seed;              /* For a story, which starts at that system. */
} ws_rumour;

typedef struct ws_board {
    ws_place place;
    double day;
    ws_mission missions[WS_MAX_MISSIONS];
    int32_t mission_count;
    ws_rumour rumours[WS_MAX_RUMOURS];
    int32_t rumour_count;
} ws_board;

/* Where nobody lives, a beacon carries a message or two. On failure *out is unspecified. */
ws_status ws_board_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                            double day, ws_board *out);

/*
 * The same board, with each mission whose plot is in `seen` replaced by one whose plot is not. The
 * other missions are unchanged. A place is left empty if no unseen plot suits it. seen may be NULL.
 */
ws_status ws_board_generate_unseen(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                                   double day, const ws_plot_set *seen, ws_board *out);

WS_END_API

#endif
