/* The stages of ws_city_generate, in order. Each returns false when memory runs out. */
#ifndef WS_GEN_CITY_STAGES_H
#define WS_GEN_CITY_STAGES_H

#include "gen/city/draft.h"

bool ws_city_shape_site(ws_draft *draft);
bool ws_city_grow_roads(ws_draft *draft);
bool ws_city_join_streets(ws_draft *draft);
bool ws_city_find_blocks(ws_draft *draft);
bool ws_city_add_structures(ws_draft *draft);
bool ws_city_place_facilities(ws_draft *draft);
bool ws_city_cut_lots(ws_draft *draft);
bool ws_city_farm_country(ws_draft *draft);
bool ws_city_give_names(ws_draft *draft);

#endif
