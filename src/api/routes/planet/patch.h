/* What the patch routes' table, records and Tiled map share. */
#ifndef WS_API_ROUTES_PLANET_PATCH_H
#define WS_API_ROUTES_PLANET_PATCH_H

#include "api/call.h"
#include "gen/settlement/patch.h"
#include "render/planet/style.h"

typedef struct ws_patch_facts {
    ws_patch_params params;
    ws_vec2 corner, middle_degrees;
    double spacing_m, reach_m;
    float lowest_m, highest_m;
    const ws_planet *planet;
    ws_planet_style style;
    ws_patch_ground ground;
    const ws_settled_region *region; /* That of the objects; may be NULL. */
    ws_patch_object *objects;
    int32_t object_count;
} ws_patch_facts;

extern const ws_record ws_patch_record;

ws_status ws_patch_tiled(ws_call *call, const ws_patch_facts *facts, ws_output *out);

/* The picture that the Tiled map names, from its own folder. */
#define WS_PATCH_TILESET "../tileset.png"

#endif
