/* The part of a city's model that is made in detail, around one place. */
#ifndef WS_RENDER_CITY_DETAIL_H
#define WS_RENDER_CITY_DETAIL_H

#include "render/city/models.h"

/* The height of the ground's triangles, which is not quite that of the site's smooth grid. */
double ws_city_mesh_height(const ws_city *city, ws_vec2 place);

/* Adds buildings, trees and works to a scene, and sets done[i] for each lot that it adds. */
ws_status ws_city_add_detail(ws_arena *arena, const ws_city *city, ws_vec2 focus,
                             ws_scene_mesh *scene, bool *done);
/* Zeros give the model of ws_city_mesh. The other members apply only with detail. */
typedef struct ws_city_mesh_params {
    bool detail;        /* Buildings have windows and doors, and there are trees and bridges. */
    int32_t focus_m[2]; /* Where the detail is finest. It falls away to plain blocks. */
    bool collision, night;
} ws_city_mesh_params;

extern const ws_schema ws_city_mesh_schema;

ws_status ws_city_mesh_with(ws_arena *arena, const ws_city *city, const ws_city_mesh_params *params,
                            ws_mesh *out);

#endif
