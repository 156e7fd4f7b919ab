/* /interior: the floor plan of a station, derelict, cave or ruin. */
#include "api/pack.h"
#include "api/routes/interior/plans.h"
#include "core/maths.h"

enum {
    MAX_AUTOMATIC_ROOMS = 36
};

typedef struct interior_args {
    ws_interior_params params;
    ws_plan_view_args view;
    bool collision;
} interior_args;

static const ws_param collision_param = {
    WS_PARAM(interior_args, collision, BOOL),
    .description = "Adds a collision mesh to a GLB, named so that Godot imports it as one."};
static const ws_schema collision_schema = {&collision_param, 1};

static ws_status generate_plan(ws_call *call, void *arguments, const void **facts)
{
    const interior_args *args = arguments;
    const ws_content *content;
    ws_plan_facts *out = WS_NEW(call->arena, ws_plan_facts, 1);
    ws_status status = out ? ws_call_content(call, args->view.pack, &content) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_interior_generate(call->arena, content, &args->params, &out->plan);
    if (status == WS_OK)
        ws_plan_facts_finish(out, &args->view);
    *facts = out;
    return status;
}

static ws_status make_model(ws_call *call, void *args, const void *facts, ws_output *out)
{
    return ws_interior_mesh(call->arena, &((const ws_plan_facts *)facts)->plan,
                            ((const interior_args *)args)->collision, &out->mesh);
}

static ws_cost plan_cost(const void *arguments, ws_format format)
{
    const interior_args *args = arguments;
    double rooms = args->params.rooms == WS_AUTO ? MAX_AUTOMATIC_ROOMS : args->params.rooms;
    double tiles = ws_min(2500 + 600 * rooms, 18000 + 280 * rooms);
    ws_cost cost = format == WS_FORMAT_GLB ? (ws_cost){1 + 0.35 * rooms, 3 + 0.4 * rooms}
                                           : ws_plan_cost(&args->view, format, tiles, rooms);
    if (args->params.kind == WS_INTERIOR_CAVE) {
        cost.cpu_ms += 0.04 * rooms;
        cost.megabytes += 1e-5 * tiles;
    }
    return cost;
}

static const ws_route routes[] = {
    {
        .path = "/interior/{seed}",
        .summary = "The floor plan of a station, derelict, cave or ruin",
        .description = "Every room can be reached, each key lies before its lock, and the "
                       "objective lies behind them all.",
        .args_size = sizeof(interior_args),
        .groups = {{&ws_interior_schema, offsetof(interior_args, params)},
                   {&ws_interior_view_schema, offsetof(interior_args, view)},
                   {&collision_schema, 0}},
        .cost = plan_cost,
        .generate = generate_plan,
        .record = &ws_interior_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, ws_plan_view_picture},
                  {WS_FORMAT_TMJ, ws_plan_view_tiled, .record = &ws_tiled_record},
                  {WS_FORMAT_GLB, make_model}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/interior/42", "/interior/42.png?kind=station",
                     "/interior/42.png?kind=derelict&rooms=16&locks=3", "/interior/42.tmj?rooms=12",
                     "/interior/42.png?kind=cave&rooms=14", "/interior/42.png?kind=ruin&rooms=14",
                     "/interior/42?kind=station&objective=none&rooms=8",
                     "/interior/42.glb?kind=station&rooms=8&collision=true",
                     "/interior/42.glb?kind=cave&rooms=8", "/interior/42.glb?kind=ruin&rooms=8"},
    },
    {
        .path = "/interior/{seed}/tileset",
        .summary = "The tiles of a station's or derelict's Tiled map",
        .description = "The map names this picture by a relative path, so save it under that path.",
        .args_size = sizeof(ws_tileset_args),
        .groups = {{&ws_tileset_args_schema, 0}},
        .views = {{WS_FORMAT_PNG, ws_plan_view_tileset, .png_only = true}},
        .examples = {"/interior/42/tileset.png"},
    },
    {
        .path = "/interior/{seed}/ground_tileset",
        .summary = "The tiles of a cave's or ruin's Tiled map",
        .description = "The map names this picture by a relative path, so save it under that path.",
        .args_size = sizeof(ws_tileset_args),
        .groups = {{&ws_tileset_args_schema, 0}},
        .views = {{WS_FORMAT_PNG, ws_plan_view_ground_tileset, .png_only = true}},
        .examples = {"/interior/42/ground_tileset.png"},
    },
};

const ws_generator ws_interior_generator = {
    "interior", "Floor plans of stations, derelicts, caves and ruins.", 2, WS_ROUTES(routes)};
