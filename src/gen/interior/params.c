#include <worldseed/interior.h>

const char *const ws_interior_kinds[] = {"station", "derelict", "cave", "ruin", NULL};
const char *const ws_objectives[] = {"item", "person", "data", "machine", NULL};
static const char *const objective_options[] = {"item", "person", "data", "machine", "none", NULL};

const char *const ws_room_kinds[] = {
    "corridor", "airlock",  "bridge",   "engines",  "atrium",    "reactor",  "vault",
    "brig",     "servers",  "hangar",   "cargo",    "garden",    "mess",     "market",
    "bar",      "refinery", "workshop", "lab",      "infirmary", "shrine",   "cryo",
    "office",   "armoury",  "quarters", "pumps",    "store",     "hall",     "living",
    "kitchen",  "bedroom",  "bathroom", "study",    "shop",      "meeting",  "stable",
    "mill",     "nave",     "library",  "treasury", "guardroom", "entrance", "courtyard",
    "crypt",    "cavern",   "grotto",   "den",      "geode",     "grove",    NULL};
const char *const ws_prop_kinds[] = {
    "crate",     "barrel",     "locker",   "console",      "rack",    "plant",       "tank",
    "seat",      "rubble",     "bunk",     "cot",          "pod",     "shelf",       "bench",
    "desk",      "sofa",       "guns",     "pipes",        "counter", "planter",     "pew",
    "container", "table",      "stall",    "machine",      "core",    "hologram",    "fountain",
    "shuttle",   "wardrobe",   "chest",    "stove",        "basin",   "pillar",      "statue",
    "brazier",   "stalagmite", "crystals", "fungus",       "bones",   "hay",         "bed",
    "hearth",    "bath",       "bookcase", "dining_table", "altar",   "sarcophagus", "millstone",
    "pool",      NULL};
const char *const ws_sides[] = {"top", "right", "bottom", "left", NULL};
const char *const ws_lock_names[] = {"none",  "red",    "blue",  "yellow",
                                     "green", "purple", "white", NULL};

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_interior_params)},
    {WS_PARAM(ws_interior_params, kind, CHOICE), .options = ws_interior_kinds, .automatic = true,
     .world = true,
     .description = "A working station, the wreck of a ship, a cave or a ruin. The seed picks one "
                    "of the first two."},
    {WS_PARAM(ws_interior_params, rooms, INT), .min = WS_INTERIOR_MIN_ROOMS,
     .max = WS_INTERIOR_MAX_ROOMS, .automatic = true, .world = true,
     .description = "How many rooms, not counting corridors."},
    {WS_PARAM(ws_interior_params, locks, INT), .max = WS_INTERIOR_MAX_LOCKS, .automatic = true,
     .world = true, .description = "How many keys it takes to reach the objective."},
    {WS_PARAM(ws_interior_params, objective, CHOICE), .options = objective_options,
     .automatic = true, .world = true,
     .description =
         "What waits in the last room. With `none` there are no locks unless they are asked for."},
    {WS_PARAM(ws_interior_params, name, TEXT), .max = 96, .world = true,
     .description = "The place's name. The seed picks one."},
    {WS_PARAM(ws_interior_params, target, TEXT), .max = 96, .world = true,
     .description = "The objective's name. The seed picks one."},
    {WS_PARAM(ws_interior_params, tags, FLAGS), .options = ws_tag_names, .world = true,
     .description = "Facts about the place, which steer what its rooms are for."},
};
const ws_schema ws_interior_schema = {params_table, WS_COUNT(params_table)};
