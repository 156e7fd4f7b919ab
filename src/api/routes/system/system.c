/* G/system/{id} and G/systems. */
#include "api/routes/system/routes.h"

static ws_status generate_system(ws_call *call, void *arguments, const void **facts)
{
    ws_system_args *args = arguments;
    ws_system *system = WS_NEW(call->arena, ws_system, 1);
    if (!system)
        return WS_ERR_MEMORY;
    *facts = system;
    ws_galaxy galaxy;
    ws_star star;
    ws_status status = ws_system_open(call, args, &galaxy, &star);
    return status == WS_OK ? ws_system_generate(call->arena, &galaxy, &star, args->day, system)
                           : status;
}

typedef struct systems {
    const ws_system *items;
    int32_t count;
} systems;

static const ws_field systems_fields[] = {
    {WS_LIST_AS("systems", systems, items, count), .record = &ws_system_record,
     .description = "In the order of `ids`."},
};
static const ws_record systems_record = {"Systems", WS_FIELDS(systems_fields)};

static ws_cost systems_cost(const void *args, ws_format format)
{
    (void)format;
    int32_t count = ws_batch_size(args);
    return (ws_cost){0.025 * count, 0.06 * count};
}

static ws_status make_system(ws_arena *arena, const ws_galaxy *galaxy, const ws_star *star,
                             double day, void *item)
{
    return ws_system_generate(arena, galaxy, star, day, item);
}

static ws_status generate_systems(ws_call *call, void *args, const void **facts)
{
    int32_t count = ws_batch_size(args);
    systems *batch = WS_NEW(call->arena, systems, 1);
    ws_system *items = WS_NEW(call->arena, ws_system, count);
    if (!batch || !items)
        return WS_ERR_MEMORY;
    *batch = (systems){items, count};
    *facts = batch;
    return ws_batch_generate(call, args, make_system, sizeof *items, items);
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/system/{id}",
        .summary = "A star system and its people",
        .description = "Stars, planets, moons, belts and stations on Kepler orbits, with the "
                       "society that the main world supports. The PNG is an orbit diagram.",
        .args_size = sizeof(ws_system_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_system_args_schema, 0}},
        .generate = generate_system,
        .record = &ws_system_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .examples = {"/galaxy/42/system/e0s0-0"},
    },
    {
        .path = "/galaxy/{seed}/systems",
        .summary = "Many systems at once",
        .description = "Each is as its own URL gives it. One id that no system has fails them all.",
        .args_size = sizeof(ws_system_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_batch_args_schema, 0}},
        .check = ws_batch_check,
        .cost = systems_cost,
        .generate = generate_systems,
        .record = &systems_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .examples = {"/galaxy/42/systems?ids=e0s0-0,e0s0-1,w3n12-0"},
    },
};

const ws_generator ws_system_generator = {"system", "Star systems and their societies.", 1,
                                          WS_ROUTES(routes)};
