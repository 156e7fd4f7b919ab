/* The goods that markets trade. */
#ifndef WORLDSEED_GOODS_H
#define WORLDSEED_GOODS_H

#include <worldseed/params.h>
#include <worldseed/tags.h>

typedef struct ws_good {
    const char *id;     /* Its key in a pack. */
    const char *name;   /* As it reads within a sentence. */
    const char *unit;   /* Singular: "tonne". */
    double price;       /* Credits for one unit, in an average market. */
    int32_t quantity;   /* Units on sale in an average market. */
    double volatility;  /* How far its price drifts, as a share of it. */
    int32_t tech_level; /* The least at which it is made. */
    ws_tags produced_by, consumed_by, banned_by;
} ws_good;

/* The members that a pack may set. Each row has the name of its member. */
extern const ws_schema ws_good_schema;

#endif
