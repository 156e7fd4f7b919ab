/*
 * Every parameter struct with its defaults filled in. For each struct T below there is a function
 * `T T_default(void)`:
 *
 *     ws_ship_params params = ws_ship_params_default();
 *     params.seed = 42;
 *
 * Unlike ws_params_default, these cannot be given the wrong schema, and they zero any member that
 * the schema does not name.
 */
#ifndef WORLDSEED_DEFAULTS_H
#define WORLDSEED_DEFAULTS_H

#include <string.h>

#include <worldseed/challenge.h>
#include <worldseed/city.h>
#include <worldseed/elite.h>
#include <worldseed/game_board.h>
#include <worldseed/interior.h>
#include <worldseed/island.h>
#include <worldseed/noise_map.h>
#include <worldseed/planet.h>
#include <worldseed/points.h>
#include <worldseed/scenery.h>
#include <worldseed/ship.h>
#include <worldseed/sky.h>
#include <worldseed/small_galaxy.h>
#include <worldseed/story.h>
#include <worldseed/system_picture.h>
#include <worldseed/trade.h>

WS_BEGIN_API

#define WS_DEFINE_DEFAULT(type, schema)                                                            \
    WS_EXPORTED_INLINE type type##_default(void)                                                   \
    {                                                                                              \
        type params;                                                                               \
        memset(&params, 0, sizeof params);                                                         \
        ws_params_default(&(schema), &params);                                                     \
        return params;                                                                             \
    }

WS_DEFINE_DEFAULT(ws_building_params, ws_building_schema)
WS_DEFINE_DEFAULT(ws_building_view, ws_building_view_schema)
WS_DEFINE_DEFAULT(ws_challenge_params, ws_challenge_schema)
WS_DEFINE_DEFAULT(ws_city_mesh_params, ws_city_mesh_schema)
WS_DEFINE_DEFAULT(ws_city_params, ws_city_schema)
WS_DEFINE_DEFAULT(ws_city_view, ws_city_view_schema)
WS_DEFINE_DEFAULT(ws_diagram_params, ws_diagram_schema)
WS_DEFINE_DEFAULT(ws_elite_params, ws_elite_schema)
WS_DEFINE_DEFAULT(ws_galaxy_params, ws_galaxy_schema)
WS_DEFINE_DEFAULT(ws_game_board_params, ws_game_board_schema)
WS_DEFINE_DEFAULT(ws_globe_params, ws_globe_schema)
WS_DEFINE_DEFAULT(ws_interior_params, ws_interior_schema)
WS_DEFINE_DEFAULT(ws_island_params, ws_island_schema)
WS_DEFINE_DEFAULT(ws_model_detail, ws_model_detail_schema)
WS_DEFINE_DEFAULT(ws_noise_area, ws_noise_area_schema)
WS_DEFINE_DEFAULT(ws_noise_look, ws_noise_look_schema)
WS_DEFINE_DEFAULT(ws_noise_params, ws_noise_schema)
WS_DEFINE_DEFAULT(ws_planet_params, ws_planet_schema)
WS_DEFINE_DEFAULT(ws_points_chunk_params, ws_points_chunk_schema)
WS_DEFINE_DEFAULT(ws_points_params, ws_points_schema)
WS_DEFINE_DEFAULT(ws_scenery_params, ws_scenery_schema)
WS_DEFINE_DEFAULT(ws_ship_params, ws_ship_schema)
WS_DEFINE_DEFAULT(ws_sky_params, ws_sky_schema)
WS_DEFINE_DEFAULT(ws_sky_view, ws_sky_view_schema)
WS_DEFINE_DEFAULT(ws_small_galaxy_params, ws_small_galaxy_schema)
WS_DEFINE_DEFAULT(ws_sprite_params, ws_sprite_schema)
WS_DEFINE_DEFAULT(ws_story_params, ws_story_schema)
WS_DEFINE_DEFAULT(ws_trade_params, ws_trade_schema)
WS_DEFINE_DEFAULT(ws_voxel_mesh_params, ws_voxel_mesh_schema)

#undef WS_DEFINE_DEFAULT

WS_END_API

#endif
