/* The part of a city's model that is made in detail, around one place. */
#ifndef WS_RENDER_CITY_DETAIL_H
#define WS_RENDER_CITY_DETAIL_H

#include "render/city/models.h"

/* The height of the ground's triangles, which is not quite that of the site's smooth grid. */
double ws_city_mesh_height(const ws_city *city, ws_vec2 place);

/* Adds buildings, trees and works to a scene, and sets done[i] for each lot that it adds. */
ws_status ws_city_add_detail(ws_arena *arena, const ws_city *city, ws_vec2 focus,
                             ws_scene_mesh *scene, bool *done);
#endif
