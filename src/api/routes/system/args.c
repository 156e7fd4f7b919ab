#include "api/routes/system/routes.h"

#include "api/comma_list.h"
#include "core/maths.h"

#define DAY_PARAM                                                                                  \
    WS_PARAM(ws_system_args, day, REAL),                                                           \
        .min = -WS_LAST_DAY, .max = WS_LAST_DAY,                                                   \
        .description = "The game's clock, in days. It may have a fraction."

static const ws_param system_params[] = {
    {WS_PARAM_AS("id", ws_system_args, ids, TEXT), .max = 256, .required = true,
     .description = "A system's id, as its sector lists it."},
    {DAY_PARAM},
};
static const ws_param batch_params[] = {
    {WS_PARAM(ws_system_args, ids, TEXT), .max = WS_MAX_BATCH * WS_STAR_ID_SIZE,
     .description = "Up to 256 system ids, with commas between them. A galaxy with `stars` needs "
                    "none, and then gives every system in the order of its /chart."},
    {WS_PARAM(ws_system_args, offset, INT), .max = WS_SMALL_GALAXY_MAX_STARS,
     .description = "Without `ids`: how many systems to pass over."},
    {WS_PARAM(ws_system_args, limit, INT), .min = 1, .max = WS_MAX_WHOLE_BATCH, .automatic = true,
     .description = "Without `ids`: the most systems to give. All that remain, unless given."},
    {DAY_PARAM},
};
static const ws_param origin_params[] = {
    {WS_PARAM_AS("from", ws_system_args, ids, TEXT), .max = 256, .required = true,
     .description = "The id of the system to set out from."},
    {DAY_PARAM},
};
const ws_schema ws_system_args_schema = {system_params, WS_COUNT(system_params)};
const ws_schema ws_batch_args_schema = {batch_params, WS_COUNT(batch_params)};
const ws_schema ws_origin_args_schema = {origin_params, WS_COUNT(origin_params)};

ws_status ws_system_open(ws_call *call, ws_system_args *args, ws_galaxy *galaxy, ws_star *star)
{
    ws_status status = ws_galaxy_open(call, &args->world, galaxy);
    return status == WS_OK ? ws_galaxy_find_star(call, galaxy, args->ids, strlen(args->ids), star)
                           : status;
}

int32_t ws_batch_size(const ws_system_args *args)
{
    if (!args->ids) {
        int32_t left = ws_maxi(args->world.stars - args->offset, 0);
        return args->limit == WS_AUTO ? left : ws_mini(left, args->limit);
    }
    return ws_list_count(args->ids);
}

static ws_status check_whole_batch(ws_call *call, const ws_system_args *args)
{
    if (args->world.stars == WS_AUTO)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'ids' is missing. Give up to %d system ids with commas between them, or "
                       "'stars' for all the systems of a small galaxy.",
                       WS_MAX_BATCH);
    if (ws_batch_size(args) <= WS_MAX_WHOLE_BATCH)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_LIMIT,
                   "That is %d systems, but one request gives at most %d. Page through them with "
                   "'limit' and 'offset', or take them all in brief from /chart.",
                   ws_batch_size(args), WS_MAX_WHOLE_BATCH);
}

ws_status ws_batch_check(ws_call *call, void *arguments)
{
    const ws_system_args *args = arguments;
    if (!args->ids)
        return check_whole_batch(call, args);
    if (args->offset != 0 || args->limit != WS_AUTO)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'offset' and 'limit' page through a small galaxy, but 'ids' names the "
                       "systems. Give one or the other.");
    return ws_list_check(call, "ids", args->ids, WS_MAX_BATCH, "systems");
}

/* Moves *at past the nth id of a list. */
static ws_status read_id(ws_call *call, const ws_galaxy *galaxy, const char **at, int32_t nth,
                         ws_star *out)
{
    ws_span id = ws_list_next(at);
    if (id.size == 0)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'ids' has no id in place %d. Write ids with one comma between them.",
                       nth + 1);
    return ws_galaxy_find_star(call, galaxy, id.text, id.size, out);
}

ws_status ws_batch_generate(ws_call *call, ws_system_args *args, ws_batch_maker *make,
                            size_t item_size, void *items)
{
    int32_t count = ws_batch_size(args);
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    const char *id = args->ids;
    for (int32_t i = 0; i < count && status == WS_OK; i++) {
        ws_star star;
        status = id ? read_id(call, &galaxy, &id, i, &star)
                    : ws_star_find(&galaxy, galaxy.catalogue->stars[args->offset + i].key, &star);
        if (status == WS_OK)
            status = make(call->arena, &galaxy, &star, args->day,
                          (uint8_t *)items + (size_t)i * item_size);
    }
    return status;
}
