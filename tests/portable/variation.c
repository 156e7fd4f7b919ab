#include "portable/variation.h"

#include <stdio.h>

#include "core/maths.h"

static const double CHANCE_OF_CHANGE = 0.35;

/* An end of the range, anywhere in it, or near its low end, where sizes are affordable. */
static double draw_number(const ws_param *param, ws_rng *rng)
{
    int32_t kind = ws_rng_below(rng, 5);
    double t = ws_rng_unit(rng);
    const double places[] = {0, 1, t, t * t * t, t * t * t * t * t * t};
    return ws_lerp(param->min, param->max, places[kind]);
}

static void vary(const ws_param *param, ws_rng *rng, void *member)
{
    if (param->type != WS_PARAM_SEED && !ws_rng_chance(rng, CHANCE_OF_CHANGE))
        return;
    switch (param->type) {
    case WS_PARAM_SEED:
        *(uint64_t *)member = ws_rng_next(rng);
        break;
    case WS_PARAM_OPTIONAL_SEED:
        *(ws_optional_seed *)member = (ws_optional_seed){true, ws_rng_next(rng)};
        break;
    case WS_PARAM_INT:
        *(int32_t *)member = (int32_t)draw_number(param, rng);
        break;
    case WS_PARAM_INTS: {
        /* These are boxes, so move one corner to anywhere and keep the other close by. */
        int32_t *values = member;
        for (int32_t i = 0; i < param->count; i++)
            values[i] =
                (int32_t)(i < 2 ? draw_number(param, rng)
                                : ws_min((double)values[i - 2] + ws_rng_below(rng, 4), param->max));
        break;
    }
    case WS_PARAM_REAL:
        *(double *)member = draw_number(param, rng);
        break;
    case WS_PARAM_BOOL:
        *(bool *)member = !*(bool *)member;
        break;
    case WS_PARAM_CHOICE:
        *(int32_t *)member = ws_rng_below(rng, ws_options_count(param->options));
        break;
    case WS_PARAM_FLAGS:
        ws_param_set_mask(param, member,
                          ws_rng_next(rng) >> (64 - ws_options_count(param->options)));
        break;
    case WS_PARAM_TEXT:
        break;
    }
}

bool variation_make(const ws_host *host, ws_arena *arena, const ws_route *route, ws_rng *rng,
                    char url[VARIATION_SIZE], ws_cost *cost)
{
    int32_t examples = 0;
    while (examples < WS_MAX_EXAMPLES && route->examples[examples])
        examples++;
    ws_call call;
    ws_call_start(&call, host, arena);
    if (ws_call_parse(&call, route->examples[ws_rng_below(rng, examples)]) != WS_OK)
        return false;
    ws_route_param params[WS_MAX_PARAMS];
    for (int32_t i = 0, count = ws_route_params(route, params); i < count; i++)
        vary(params[i].param, rng, (uint8_t *)call.args + params[i].base + params[i].param->offset);

    char suffix[16];
    (void)snprintf(suffix, sizeof suffix, ".%s", ws_formats[call.view->format].extension);
    ws_buffer text = ws_buffer_make(arena);
    ws_route_link(route, call.args, suffix, &(ws_link){.out = &text});
    (void)snprintf(url, VARIATION_SIZE, "%s", ws_buffer_string(&text));
    ws_call_start(&call, host, arena);
    bool valid = ws_call_parse(&call, url) == WS_OK;
    *cost = call.cost;
    return valid;
}
