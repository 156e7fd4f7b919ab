#include <worldseed/tags.h>

#include <stddef.h>

const char *const ws_tag_names[WS_TAG_COUNT + 1] = {
    "frozen",      "temperate", "hot",          "volcanic",   "ocean",        "desert",
    "lush",        "barren",    "toxic",        "giant",      "agricultural", "mining",
    "industrial",  "high_tech", "tourist",      "rich",       "poor",         "anarchy",
    "feudal",      "theocracy", "dictatorship", "collective", "democracy",    "corporate",
    "uninhabited", "frontier",  "crowded",      "dangerous",  "peaceful",     "ruins",
    NULL};
