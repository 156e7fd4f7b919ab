#include <worldseed/interior.h>

const char *const ws_interior_kinds[] = {"station", "derelict", NULL};
const char *const ws_objectives[] = {"item", "person", "data", "machine", NULL};

const char *const ws_room_kinds[] = {
    "corridor", "airlock",  "bridge",   "engines", "atrium",    "reactor", "vault",
    "brig",     "servers",  "hangar",   "cargo",   "garden",    "mess",    "market",
    "bar",      "refinery", "workshop", "lab",     "infirmary", "shrine",  "cryo",
    "office",   "armoury",  "quarters", "pumps",   "store",     NULL};
const char *const ws_prop_kinds[] = {
    "crate",   "barrel", "locker",   "console",  "rack",    "plant",     "tank",  "seat",
    "rubble",  "bunk",   "cot",      "pod",      "shelf",   "bench",     "desk",  "sofa",
    "guns",    "pipes",  "counter",  "planter",  "pew",     "container", "table", "stall",
    "machine", "core",   "hologram", "fountain", "shuttle", NULL};
const char *const ws_sides[] = {"top", "right", "bottom", "left", NULL};
const char *const ws_lock_names[] = {"none",  "red",    "blue",  "yellow",
                                     "green", "purple", "white", NULL};

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_interior_params)},
    {WS_PARAM(ws_interior_params, kind, CHOICE), .options = ws_interior_kinds, .automatic = true,
     .world = true, .description = "A working station, or the wreck of a ship."},
    {WS_PARAM(ws_interior_params, rooms, INT), .min = WS_INTERIOR_MIN_ROOMS,
     .max = WS_INTERIOR_MAX_ROOMS, .automatic = true, .world = true,
     .description = "How many rooms, not counting corridors."},
    {WS_PARAM(ws_interior_params, locks, INT), .max = WS_INTERIOR_MAX_LOCKS, .automatic = true,
     .world = true, .description = "How many keys it takes to reach the objective."},
    {WS_PARAM(ws_interior_params, objective, CHOICE), .options = ws_objectives, .automatic = true,
     .world = true, .description = "What waits in the last room."},
    {WS_PARAM(ws_interior_params, name, TEXT), .max = 96, .world = true,
     .description = "The place's name. The seed picks one."},
    {WS_PARAM(ws_interior_params, target, TEXT), .max = 96, .world = true,
     .description = "The objective's name. The seed picks one."},
    {WS_PARAM(ws_interior_params, tags, FLAGS), .options = ws_tag_names, .world = true,
     .description = "Facts about the place, which steer what its rooms are for."},
};
const ws_schema ws_interior_schema = {params_table, WS_COUNT(params_table)};
