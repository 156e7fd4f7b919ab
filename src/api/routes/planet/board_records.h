/* A game board as JSON and GeoJSON. */
#ifndef WS_API_ROUTES_PLANET_BOARD_RECORDS_H
#define WS_API_ROUTES_PLANET_BOARD_RECORDS_H

#include <worldseed/game_board.h>

#include "api/call.h"

typedef struct ws_board_answer {
    const ws_planet *planet;
    ws_game_board board;
} ws_board_answer;

extern const ws_record ws_game_board_record;

#endif
