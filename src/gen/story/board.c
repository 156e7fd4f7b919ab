/*
 * A mission board has a few slots, each of which is cast alone from its own seed and calendar.
 *
 * 1. mission.c picks a nearby destination, then a plot whose requirements it meets, then the terms.
 *    cargo.c finds a good that the real markets at the two ends allow.
 * 2. mission_text.c writes the words, with the cast as the grammar's variables.
 * 3. rumour.c tells of a mission, a market event and a story at those destinations.
 *
 * Nothing is stored, so a rumour about another board is checked by casting that board's slot.
 */
#include "core/maths.h"
#include "gen/story/mission.h"
#include "gen/story/rumour.h"

/* Writes each mission's words, and closes the gaps that empty slots leave. */
static ws_status write_notices(ws_arena *arena, const ws_galaxy *galaxy, ws_board *board)
{
    ws_status status = WS_OK;
    for (int32_t slot = 0; slot < ws_board_slots(&board->place.society) && status == WS_OK;
         slot++) {
        if (!board->missions[slot].plot)
            continue;
        ws_mission *mission = &board->missions[board->mission_count++];
        if (mission != &board->missions[slot])
            *mission = board->missions[slot];
        ws_mission_writer script;
        status = ws_mission_write_heading(arena, galaxy, &board->place, mission, &script);
        if (status == WS_OK)
            status = ws_mission_write_body(arena, mission, &script);
    }
    return status;
}

ws_status ws_board_generate_unseen(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                                   double day, const ws_plot_set *seen, ws_board *out)
{
    if (!(fabs(day) <= WS_LAST_DAY))
        return WS_ERR_PARAM;
    ws_place_finder finder = {galaxy};
    ws_place_make(&finder, star, &out->place);
    out->day = day;
    out->mission_count = out->rumour_count = 0;

    ws_neighbourhood neighbourhood;
    ws_neighbourhood_make(&finder, &out->place, &neighbourhood);
    ws_status status = ws_board_cast(arena, &neighbourhood, &out->place, day, seen, out->missions);
    if (status == WS_OK)
        status = write_notices(arena, galaxy, out);
    return status == WS_OK ? ws_board_add_rumours(arena, &neighbourhood, seen, out) : status;
}

ws_status ws_board_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                            double day, ws_board *out)
{
    return ws_board_generate_unseen(arena, galaxy, star, day, NULL, out);
}
