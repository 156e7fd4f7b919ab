#include <worldseed/society.h>

#include <stddef.h>

const char *const ws_economy_names[WS_ECONOMY_COUNT + 1] = {
    "none", "agricultural", "mining", "industrial", "high_tech", "tourist", NULL};

const char *const ws_government_names[WS_GOVERNMENT_COUNT + 1] = {
    "none",       "anarchy",   "feudal",    "theocracy", "dictatorship",
    "collective", "democracy", "corporate", NULL};

const char *const ws_vice_names[WS_VICE_COUNT + 1] = {"drink",  "drugs",    "weapons", "robots",
                                                      "relics", "wildlife", "media",   NULL};
