/* The station or derelict of a mission or an episode. */
#ifndef WS_API_ROUTES_STORY_SITE_H
#define WS_API_ROUTES_STORY_SITE_H

#include <worldseed/mission.h>

#include "api/routes/system/routes.h"

/* A ws_venue that is not WS_SITE_NONE. */
extern const ws_record ws_venue_record;

#endif
