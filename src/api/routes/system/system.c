/* G/system/{id} and G/systems. */
#include <worldseed/system_picture.h>

#include "api/routes/system/routes.h"
#include "core/maths.h"

typedef struct system_args {
    ws_system_args system;
    ws_diagram_params diagram;
} system_args;

static ws_cost system_cost(const void *arguments, ws_format format)
{
    const ws_diagram_params *diagram = &((const system_args *)arguments)->diagram;
    double megapixels = (double)diagram->width * diagram->width * 0.75e-6;
    return format == WS_FORMAT_PNG ? (ws_cost){14 + 40 * megapixels, 6 + 12 * megapixels}
                                   : (ws_cost){0.03, 0.1};
}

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

static ws_status draw_system(ws_call *call, void *args, const void *facts, ws_output *out)
{
    return ws_system_render(call->arena, facts, &((system_args *)args)->diagram, &out->raster);
}

typedef struct systems {
    const ws_system *items;
    int32_t count;
} systems;

static const ws_field systems_fields[] = {
    {WS_LIST_AS("systems", systems, items, count), .record = &ws_system_record,
     .description = "In the order of `ids`, or of a small galaxy's /chart."},
};
static const ws_record systems_record = {"Systems", WS_FIELDS(systems_fields)};

static ws_cost systems_cost(const void *args, ws_format format)
{
    (void)format;
    int32_t count = ws_batch_size(args);
    /* A short answer's buffer may be twice its size, but a long one's has less to spare. */
    return (ws_cost){0.04 * count, 0.3 + ws_min(0.024 * count, 40 + 0.016 * count)};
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
        .args_size = sizeof(system_args),
        .groups = {{&ws_galaxy_args_schema, 0},
                   {&ws_system_args_schema, 0},
                   {&ws_diagram_schema, offsetof(system_args, diagram)}},
        .cost = system_cost,
        .generate = generate_system,
        .record = &ws_system_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, draw_system}},
        .takes_picture = true,
        .searched = true,
        .in_gallery = true,
        .examples = {"/galaxy/42/system/e4s7-10", "/galaxy/42/system/e4s7-10.png?day=100"},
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
        .examples = {"/galaxy/42/systems?ids=e4s7-10,e0s0-1,w3n12-0",
                     "/galaxy/42/systems?stars=20&limit=3"},
    },
};

const ws_generator ws_system_generator = {"system", "Star systems and their societies.", 2,
                                          WS_GALAXY_ROUTES(routes)};
