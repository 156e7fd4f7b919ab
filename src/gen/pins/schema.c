#include <worldseed/pins.h>
#include <worldseed/society.h>

static const ws_param params[] = {
    {WS_PARAM(ws_pin, galaxy, TEXT), .max = 256, .required = true,
     .description = "It is the seed of the galaxy that the system is in."},
    {WS_PARAM(ws_pin, shape, TEXT), .max = 255,
     .description = "The ?shape= that the system is looked for in."},
    {WS_PARAM(ws_pin, name, TEXT), .max = WS_STAR_NAME_SIZE - 1,
     .description = "Shown in place of its own."},
    {WS_PARAM(ws_pin, description, TEXT), .max = 1000, .description = "Plain text."},
    {WS_PARAM(ws_pin, economy, CHOICE), .options = ws_economy_names, .automatic = true,
     .description = "It sets the market's prices."},
    {WS_PARAM(ws_pin, government, CHOICE), .options = ws_government_names, .automatic = true,
     .description = "Who rules it."},
    {WS_PARAM(ws_pin, tech_level, INT), .min = 1, .max = WS_MAX_TECH_LEVEL, .automatic = true,
     .description = "What it can make."},
    {WS_PARAM(ws_pin, population, REAL), .max = 1e12, .automatic = true,
     .description = "People; 0 empties the system."},
    {WS_PARAM(ws_pin, danger, REAL), .max = 1, .automatic = true,
     .description = "The risk of pirates."},
    {WS_PARAM(ws_pin, tags, FLAGS), .options = ws_tag_names,
     .description = "Tags of the pack's own that it has."},
};

const ws_schema ws_pin_schema = {params, WS_COUNT(params)};
