#include "api/routes/system/routes.h"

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
    {WS_PARAM(ws_system_args, ids, TEXT), .max = WS_MAX_BATCH * WS_STAR_ID_SIZE, .required = true,
     .description = "Up to 256 system ids, with commas between them."},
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
    int32_t count = 1;
    for (const char *at = args->ids; (at = strchr(at, ',')); at++)
        count++;
    return count;
}

ws_status ws_batch_check(ws_call *call, void *args)
{
    int32_t count = ws_batch_size(args);
    if (count <= WS_MAX_BATCH)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'ids' lists %d systems, but one request takes at most %d.", count,
                   WS_MAX_BATCH);
}

ws_status ws_batch_generate(ws_call *call, ws_system_args *args, ws_batch_maker *make,
                            size_t item_size, void *items)
{
    int32_t count = ws_batch_size(args);
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    const char *id = args->ids;
    for (int32_t i = 0; i < count && status == WS_OK; i++) {
        id += strspn(id, " ");
        size_t size = strcspn(id, ",");
        if (size == 0)
            return ws_fail(&call->problem, WS_ERR_PARAM,
                           "'ids' has no id in place %d. Write ids with one comma between them.",
                           i + 1);
        ws_star star;
        status = ws_galaxy_find_star(call, &galaxy, id, size, &star);
        if (status == WS_OK)
            status = make(call->arena, &galaxy, &star, args->day,
                          (uint8_t *)items + (size_t)i * item_size);
        id += size + 1;
    }
    return status;
}
