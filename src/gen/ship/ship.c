#include <worldseed/ship.h>

const char *const ws_ship_classes[] = {"fighter", "shuttle", "corvette", "freighter",
                                       "cruiser", "capital", "station",  NULL};

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_ship_params)},
    {WS_PARAM(ws_ship_params, faction, OPTIONAL_SEED), .world = true,
     .description = "A seed that fixes palette, glyphs and habits of form, so that its ships make "
                    "a fleet. Without it, each ship has a faction of its own."},
    {WS_PARAM_AS("class", ws_ship_params, ship_class, CHOICE), .options = ws_ship_classes,
     .automatic = true, .world = true,
     .description = "The kind of vessel. The seed picks any but a station."},
};
const ws_schema ws_ship_schema = {params_table, WS_COUNT(params_table)};
