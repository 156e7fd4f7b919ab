#include <worldseed/faction.h>
#include <worldseed/pins.h>
#include <worldseed/society.h>

static const ws_param params[] = {
    {WS_PARAM(ws_pin, galaxy, TEXT), .max = 256, .required = true,
     .description = "It is the seed of the galaxy that the system is in."},
    {WS_PARAM(ws_pin, shape, TEXT), .max = 255,
     .description = "The ?shape= that the system is looked for in."},
    {WS_PARAM(ws_pin, stars, INT), .min = 1, .max = INT32_MAX, .automatic = true,
     .description = "The ?stars= of a small galaxy, whose systems the check cannot look for."},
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

static const ws_param faction_params[] = {
    {WS_PARAM(ws_faction_pin, galaxy, TEXT), .max = 256, .required = true,
     .description = "It is the seed of the galaxy that the faction is in."},
    {WS_PARAM(ws_faction_pin, shape, TEXT), .max = 255,
     .description = "The ?shape= that the faction is looked for in."},
    {WS_PARAM(ws_faction_pin, stars, INT), .min = 1, .max = INT32_MAX, .automatic = true,
     .description = "The ?stars= of a small galaxy, whose factions the check cannot look for."},
    {WS_PARAM(ws_faction_pin, name, TEXT), .max = WS_FACTION_NAME_SIZE - 1,
     .description = "Shown in place of its own."},
    {WS_PARAM(ws_faction_pin, ruler, TEXT), .max = WS_FACTION_NAME_SIZE - 1,
     .description = "With any title."},
    {WS_PARAM(ws_faction_pin, motto, TEXT), .max = WS_FACTION_NAME_SIZE - 1,
     .description = "Plain text."},
    {WS_PARAM(ws_faction_pin, description, TEXT), .max = WS_FACTION_TEXT_SIZE - 1,
     .description = "Plain text."},
    {WS_PARAM(ws_faction_pin, colour, TEXT), .max = 7,
     .description = "As #rrggbb. Its ships wear the nearest livery."},
    {WS_PARAM(ws_faction_pin, government, CHOICE), .options = ws_government_names,
     .automatic = true, .description = "Most of its systems follow it."},
    {WS_PARAM(ws_faction_pin, contraband, FLAGS), .options = ws_vice_names,
     .initial = WS_USUAL_CONTRABAND, .description = "The kinds of goods that it bans."},
};

const ws_schema ws_faction_pin_schema = {faction_params, WS_COUNT(faction_params)};
