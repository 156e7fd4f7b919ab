/* Who lives in a star system, how they earn their living, and who rules them. */
#ifndef WORLDSEED_SOCIETY_H
#define WORLDSEED_SOCIETY_H

#include <worldseed/tags.h>

WS_BEGIN_API

/* After the first, in the order of their tags. */
typedef enum ws_economy {
    WS_ECONOMY_NONE,
    WS_ECONOMY_AGRICULTURAL,
    WS_ECONOMY_MINING,
    WS_ECONOMY_INDUSTRIAL,
    WS_ECONOMY_HIGH_TECH,
    WS_ECONOMY_TOURIST,
    WS_ECONOMY_COUNT
} ws_economy;

/* After the first, in the order of their tags, which runs from the least orderly to the most. */
typedef enum ws_government {
    WS_GOVERNMENT_NONE,
    WS_GOVERNMENT_ANARCHY,
    WS_GOVERNMENT_FEUDAL,
    WS_GOVERNMENT_THEOCRACY,
    WS_GOVERNMENT_DICTATORSHIP,
    WS_GOVERNMENT_COLLECTIVE,
    WS_GOVERNMENT_DEMOCRACY,
    WS_GOVERNMENT_CORPORATE,
    WS_GOVERNMENT_COUNT
} ws_government;

/* The kinds of goods that a government may ban. A set of them is a mask: bit n is kind n. */
typedef enum ws_vice {
    WS_VICE_DRINK,
    WS_VICE_DRUGS,
    WS_VICE_WEAPONS,
    WS_VICE_ROBOTS,
    WS_VICE_RELICS,
    WS_VICE_WILDLIFE,
    WS_VICE_MEDIA,
    WS_VICE_COUNT
} ws_vice;

#define WS_MAX_TECH_LEVEL 15

/* As URLs and JSON spell them. Each ends with NULL. */
extern const char *const ws_economy_names[WS_ECONOMY_COUNT + 1];
extern const char *const ws_government_names[WS_GOVERNMENT_COUNT + 1];
extern const char *const ws_vice_names[WS_VICE_COUNT + 1];

/* The tag of an economy or a government; no tag for none. */
static inline ws_tags ws_economy_tag(int32_t economy)
{
    return economy == WS_ECONOMY_NONE ? 0 : WS_TAG(AGRICULTURAL) << (economy - 1);
}

static inline ws_tags ws_government_tag(int32_t government)
{
    return government == WS_GOVERNMENT_NONE ? 0 : WS_TAG(ANARCHY) << (government - 1);
}

WS_END_API

#endif
