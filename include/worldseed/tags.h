/* Facts about a place, which steer every generator that describes or draws it. */
#ifndef WORLDSEED_TAGS_H
#define WORLDSEED_TAGS_H

#include <stdint.h>

#include <worldseed/linkage.h>

WS_BEGIN_API

typedef enum ws_tag {
    /* The world. */
    WS_TAG_FROZEN,
    WS_TAG_TEMPERATE,
    WS_TAG_HOT,
    WS_TAG_VOLCANIC,
    WS_TAG_OCEAN,
    WS_TAG_DESERT,
    WS_TAG_LUSH,
    WS_TAG_BARREN,
    WS_TAG_TOXIC,
    WS_TAG_GIANT,
    /* Its economy. */
    WS_TAG_AGRICULTURAL,
    WS_TAG_MINING,
    WS_TAG_INDUSTRIAL,
    WS_TAG_HIGH_TECH,
    WS_TAG_TOURIST,
    WS_TAG_RICH,
    WS_TAG_POOR,
    /* Its government. */
    WS_TAG_ANARCHY,
    WS_TAG_FEUDAL,
    WS_TAG_THEOCRACY,
    WS_TAG_DICTATORSHIP,
    WS_TAG_COLLECTIVE,
    WS_TAG_DEMOCRACY,
    WS_TAG_CORPORATE,
    /* Its life. */
    WS_TAG_UNINHABITED,
    WS_TAG_FRONTIER,
    WS_TAG_CROWDED,
    WS_TAG_DANGEROUS,
    WS_TAG_PEACEFUL,
    WS_TAG_RUINS,
    WS_TAG_COUNT
} ws_tag;

/* A set of tags: bit n is tag n. The bits from WS_TAG_COUNT up are for a content pack's own. */
typedef uint64_t ws_tags;

#define WS_MAX_TAGS 64
#define WS_PACK_TAGS (~UINT64_C(0) << WS_TAG_COUNT)

#define WS_TAG(name) (UINT64_C(1) << WS_TAG_##name)

/* As URLs and JSON spell them. Ends with NULL. */
extern const char *const ws_tag_names[WS_TAG_COUNT + 1];

WS_END_API

#endif
