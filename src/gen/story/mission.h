/* One place on a board. Each is cast alone, so a rumour can tell of one without the others. */
#ifndef WS_GEN_STORY_MISSION_H
#define WS_GEN_STORY_MISSION_H

#include "core/decimal.h"
#include "gen/story/casting.h"

int32_t ws_board_slots(const ws_society *society);

/* All but the words. out->plot is NULL if no plot could be cast. */
ws_status ws_mission_cast(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                          const ws_place *origin, int32_t slot, double day, ws_mission *out);

/* Casts every slot, and recasts those whose plots are in seen, which may be NULL. */
ws_status ws_board_cast(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                        const ws_place *origin, double day, const ws_plot_set *seen,
                        ws_mission slots[WS_MAX_MISSIONS]);

/* A writer, with room for the variables that it points to. */
typedef struct ws_mission_writer {
    ws_writer writer;
    char days[WS_DECIMAL_SIZE], reward[WS_DECIMAL_SIZE];
    char cargo[160];
    char distance[WS_DECIMAL_SIZE];
    ws_faction factions[2];
} ws_mission_writer;

/* Starts the writer, and writes the client's name and the title. */
ws_status ws_mission_write_heading(ws_arena *arena, const ws_galaxy *galaxy, const ws_place *origin,
                                   ws_mission *mission, ws_mission_writer *script);

/* Writes the rest, after ws_mission_write_heading. */
ws_status ws_mission_write_body(ws_arena *arena, ws_mission *mission, ws_mission_writer *script);

#endif
