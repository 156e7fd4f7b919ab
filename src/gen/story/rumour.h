/* What is said at one system about its neighbours. */
#ifndef WS_GEN_STORY_RUMOUR_H
#define WS_GEN_STORY_RUMOUR_H

#include "gen/story/casting.h"

/* Adds rumours to a board that has its missions. */
ws_status ws_board_add_rumours(ws_arena *arena, const ws_neighbourhood *neighbourhood,
                               const ws_plot_set *seen, ws_board *board);

#endif
