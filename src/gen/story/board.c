#include "core/maths.h"
#include "gen/story/mission.h"
#include "gen/story/rumour.h"

static ws_status post_mission(ws_arena *arena, const ws_district *district, int32_t slot,
                              ws_board *board)
{
    ws_mission *mission = &board->missions[board->mission_count];
    ws_status status = ws_mission_cast(arena, district, &board->place, slot, board->day, mission);
    if (status != WS_OK || !mission->plot)
        return status;
    board->mission_count++;
    ws_mission_script script;
    status = ws_mission_announce(arena, district->scout->galaxy->content, &board->place, mission,
                                 &script);
    return status == WS_OK ? ws_mission_describe(arena, mission, &script) : status;
}

ws_status ws_board_generate(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                            double day, ws_board *out)
{
    if (!(fabs(day) <= WS_LAST_DAY))
        return WS_ERR_PARAM;
    ws_scout scout = {galaxy};
    ws_place_make(&scout, star, &out->place);
    out->day = day;
    out->mission_count = out->rumour_count = 0;

    ws_district district;
    ws_district_make(&scout, &out->place, &district);
    ws_status status = WS_OK;
    for (int32_t slot = 0; slot < ws_board_slots(&out->place.society) && status == WS_OK; slot++)
        status = post_mission(arena, &district, slot, out);
    return status == WS_OK ? ws_board_gossip(arena, &district, out) : status;
}
