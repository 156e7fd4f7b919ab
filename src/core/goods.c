#include <worldseed/goods.h>

const char *const ws_goods_categories[WS_GOODS_CATEGORY_COUNT + 1] = {
    "materials", "food", "manufactures", "technology", "medicine", "luxuries", "arms", NULL};

static const ws_param params[] = {
    {WS_PARAM(ws_good, name, TEXT), .max = 48, .required = true,
     .description = "As it reads within a sentence."},
    {WS_PARAM(ws_good, unit, TEXT), .max = 24, .required = true,
     .description = "What it is sold by, in the singular."},
    {WS_PARAM(ws_good, category, CHOICE), .options = ws_goods_categories,
     .description = "The goods whose prices an event moves with it."},
    {WS_PARAM(ws_good, price, REAL), .min = 1, .max = 100000, .required = true,
     .description = "Credits for one unit, in an average market."},
    {WS_PARAM(ws_good, quantity, INT), .min = 1, .max = 100000, .initial = 100,
     .description = "Units on sale in an average market that makes it."},
    {WS_PARAM(ws_good, volatility, REAL), .max = 0.5, .initial = 0.1,
     .description = "How far its price drifts, as a share of it."},
    {WS_PARAM(ws_good, tech_level, INT), .max = 15,
     .description = "The least tech level at which it is made."},
    {WS_PARAM(ws_good, produced_by, FLAGS), .options = ws_tag_names,
     .description = "Tags of the places where it is cheap."},
    {WS_PARAM(ws_good, consumed_by, FLAGS), .options = ws_tag_names,
     .description = "Tags of the places where it is dear."},
    {WS_PARAM(ws_good, contraband, FLAGS), .options = ws_vice_names,
     .description = "It is illegal where any of these kinds is banned."},
};

const ws_schema ws_good_schema = {params, WS_COUNT(params)};
