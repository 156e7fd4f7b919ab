/* A patch's samples as rasters, with one pixel for each. */
#ifndef WS_RENDER_PATCH_LAYERS_H
#define WS_RENDER_PATCH_LAYERS_H

#include "gen/settlement/patch.h"

/* FLOAT: metres, of the ground or else of the water over it. */
ws_status ws_patch_heights(ws_arena *arena, const ws_planet *planet, const ws_patch_params *patch,
                           bool water, ws_raster *out);

/* Turns those into GREY16, in place: metres = base_m + value * step_m, as far as that reaches. */
void ws_heights_quantise(ws_raster *heights, double base_m, double step_m);

/* RGBA8: the weights of grass, soil or sand, rock and snow, which add up to 255. */
ws_status ws_patch_materials(ws_arena *arena, const ws_patch_ground *ground, ws_raster *out);

#endif
