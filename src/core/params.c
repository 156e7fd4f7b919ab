#include <worldseed/params.h>

#include <string.h>

const char *const ws_truth_names[] = {"false", "true", NULL};

int32_t ws_options_count(const char *const *options)
{
    int32_t count = 0;
    while (options[count])
        count++;
    return count;
}

static double default_number(const ws_param *param)
{
    return param->automatic ? WS_AUTO : param->initial;
}

void ws_params_default(const ws_schema *schema, void *params)
{
    for (int32_t i = 0; i < schema->count; i++) {
        const ws_param *param = &schema->params[i];
        void *member = (uint8_t *)params + param->offset;
        switch (param->type) {
        case WS_PARAM_SEED:
            *(uint64_t *)member = 0;
            break;
        case WS_PARAM_OPTIONAL_SEED:
            *(ws_optional_seed *)member = (ws_optional_seed){false, 0};
            break;
        case WS_PARAM_INT:
        case WS_PARAM_CHOICE:
            *(int32_t *)member = (int32_t)default_number(param);
            break;
        case WS_PARAM_INTS:
            for (int32_t k = 0; k < param->count; k++)
                ((int32_t *)member)[k] = (int32_t)param->initial;
            break;
        case WS_PARAM_REAL:
            *(double *)member = default_number(param);
            break;
        case WS_PARAM_BOOL:
            *(bool *)member = param->initial != 0;
            break;
        case WS_PARAM_FLAGS:
            ws_param_set_mask(param, member, (uint64_t)param->initial);
            break;
        case WS_PARAM_TEXT:
            *(const char **)member = NULL;
            break;
        }
    }
}

static bool within(const ws_param *param, double value, double min, double max)
{
    return (value >= min && value <= max) || (param->automatic && value == WS_AUTO);
}

bool ws_param_valid(const ws_param *param, const void *params)
{
    const void *member = (const uint8_t *)params + param->offset;
    switch (param->type) {
    case WS_PARAM_INT:
        return within(param, *(const int32_t *)member, param->min, param->max);
    case WS_PARAM_INTS:
        for (int32_t k = 0; k < param->count; k++)
            if (!within(param, ((const int32_t *)member)[k], param->min, param->max))
                return false;
        return true;
    case WS_PARAM_REAL:
        return within(param, *(const double *)member, param->min, param->max);
    case WS_PARAM_CHOICE:
        return within(param, *(const int32_t *)member, 0, ws_options_count(param->options) - 1);
    case WS_PARAM_FLAGS:
        return param->wide || ws_param_mask(param, member) >> ws_options_count(param->options) == 0;
    case WS_PARAM_TEXT: {
        const char *text = *(const char *const *)member;
        return text ? (double)strlen(text) <= param->max : !param->required;
    }
    default:
        return true;
    }
}

bool ws_params_valid(const ws_schema *schema, const void *params)
{
    for (int32_t i = 0; i < schema->count; i++)
        if (!ws_param_valid(&schema->params[i], params))
            return false;
    return true;
}

bool ws_param_is_default(const ws_param *param, const void *params)
{
    const void *member = (const uint8_t *)params + param->offset;
    if (param->required)
        return false;
    switch (param->type) {
    case WS_PARAM_SEED:
        return *(const uint64_t *)member == 0;
    case WS_PARAM_OPTIONAL_SEED:
        return !((const ws_optional_seed *)member)->given;
    case WS_PARAM_INT:
    case WS_PARAM_CHOICE:
        return *(const int32_t *)member == default_number(param);
    case WS_PARAM_INTS:
        for (int32_t k = 0; k < param->count; k++)
            if (((const int32_t *)member)[k] != param->initial)
                return false;
        return true;
    case WS_PARAM_REAL:
        return *(const double *)member == default_number(param);
    case WS_PARAM_BOOL:
        return *(const bool *)member == (param->initial != 0);
    case WS_PARAM_FLAGS:
        return ws_param_mask(param, member) == (uint64_t)param->initial;
    case WS_PARAM_TEXT:
        return *(const char *const *)member == NULL;
    }
    return false;
}
