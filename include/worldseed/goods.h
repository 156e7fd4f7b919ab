/* The goods that markets trade. */
#ifndef WORLDSEED_GOODS_H
#define WORLDSEED_GOODS_H

#include <worldseed/params.h>
#include <worldseed/society.h>

WS_BEGIN_API

#define WS_MAX_GOODS 64
#define WS_MAX_CATEGORIES 32 /* With those that a content pack adds. */

/* A market's events move a whole category's prices. */
typedef enum ws_goods_category {
    WS_GOODS_MATERIALS,
    WS_GOODS_FOOD,
    WS_GOODS_MANUFACTURES,
    WS_GOODS_TECHNOLOGY,
    WS_GOODS_MEDICINE,
    WS_GOODS_LUXURIES,
    WS_GOODS_ARMS,
    WS_GOODS_CATEGORY_COUNT
} ws_goods_category;

/* Ends with NULL. */
extern const char *const ws_goods_categories[WS_GOODS_CATEGORY_COUNT + 1];

typedef struct ws_good {
    const char *id;     /* Its key in a pack. */
    const char *name;   /* As it reads within a sentence. */
    const char *unit;   /* Singular: "tonne". Each fills one place in a hold. */
    int32_t category;   /* ws_goods_category */
    double price;       /* Credits for one unit, in an average market. */
    int32_t quantity;   /* Units on sale in an average market that makes it. */
    double volatility;  /* How far its price drifts, as a share of it. */
    int32_t tech_level; /* The least at which it is made. */
    ws_tags produced_by, consumed_by;
    uint32_t contraband; /* A mask of ws_vice: it is illegal where any of these is banned. */
} ws_good;

/* The members that a pack may set. Each row has the name of its member. */
extern const ws_schema ws_good_schema;

WS_END_API

#endif
