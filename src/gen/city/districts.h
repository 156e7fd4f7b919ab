/* Dividing the site into districts, each with a street plan, and placing the ring roads. */
#ifndef WS_GEN_CITY_DISTRICTS_H
#define WS_GEN_CITY_DISTRICTS_H

#include "gen/city/plans.h"

/* Places the ring roads, and gives each part of the site a plan. */
void ws_city_plan_districts(ws_draft *draft);

/* Lists the districts that streets have reached, and renumbers the blocks to match. */
bool ws_city_settle_districts(ws_draft *draft, ws_city_block *blocks);

#endif
