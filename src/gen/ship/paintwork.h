/* Stripes, badges and lit windows on a finished hull. */
#ifndef WS_GEN_SHIP_PAINTWORK_H
#define WS_GEN_SHIP_PAINTWORK_H

#include "gen/ship/yard.h"

void ws_paint_stripes(ws_yard *yard);
void ws_paint_windows(ws_yard *yard);

#endif
