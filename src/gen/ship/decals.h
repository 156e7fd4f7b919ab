/* Stripes, badges and lit windows on a finished hull. */
#ifndef WS_GEN_SHIP_DECALS_H
#define WS_GEN_SHIP_DECALS_H

#include "gen/ship/builder.h"

void ws_paint_stripes(ws_ship_builder *builder);
void ws_paint_windows(ws_ship_builder *builder);

#endif
