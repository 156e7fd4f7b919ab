/* What every row of the route table must hold to. */
#include "support/support.h"

enum {
    MAX_RECORDS = 1024
};

/* Declares `route`. */
#define EACH_ROUTE()                                                                               \
    for (const ws_generator *const *generator = ws_generators; *generator; generator++)            \
        for (const ws_route *route = (*generator)->routes;                                         \
             route < (*generator)->routes + (*generator)->route_count; route++)

static void examples_reach_their_route_and_cover_its_formats(void **state)
{
    (void)state;
    EACH_ROUTE()
    {
        uint32_t covered = 0;
        for (int32_t i = 0; i < WS_MAX_EXAMPLES && route->examples[i]; i++) {
            ws_call call;
            ws_call_start(&call, test_host(), test_arena());
            if (ws_call_parse(&call, route->examples[i]) != WS_OK || call.route != route)
                fail_msg("%s is no example of %s: %s", route->examples[i], route->path,
                         call.problem.detail);
            covered |= 1U << (call.view - route->views);
        }
        if (covered != (1U << ws_route_view_count(route)) - 1)
            fail_msg("%s lacks an example of a format", route->path);
    }
}

static bool is_snake_case(const char *name)
{
    return name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] == '\0';
}

static void parameters_are_distinct_described_and_valid_by_default(void **state)
{
    (void)state;
    EACH_ROUTE()
    {
        ws_route_param params[WS_MAX_PARAMS];
        int32_t count = ws_route_params(route, params), in_path = 0;
        assert_true(count < WS_MAX_PARAMS);
        for (int32_t i = 0; i < count; i++) {
            const ws_param *param = params[i].param;
            void *values = ws_arena_zeroed(test_arena(), 1, route->args_size);
            ws_params_default(&(ws_schema){param, 1}, values);
            bool supplied = param->required || ws_route_in_path(route, param);
            if (!param->description || !is_snake_case(param->name) ||
                !(supplied || ws_param_valid(param, values)))
                fail_msg("%s: %s", route->path, param->name);
            for (int32_t k = 0; k < i; k++)
                assert_string_not_equal(param->name, params[k].param->name);
            in_path += ws_route_in_path(route, param);
        }
        for (const char *at = route->path; *at; at++)
            in_path -= *at == '{';
        assert_int_equal(in_path, 0);
    }
}

static void check_record(const ws_record *record, const ws_record **seen, int32_t *count)
{
    for (int32_t i = 0; i < *count; i++) {
        if (seen[i] == record)
            return;
        if (strcmp(seen[i]->name, record->name) == 0)
            fail_msg("two records are named %s", record->name);
    }
    assert_true(*count < MAX_RECORDS);
    seen[(*count)++] = record;
    for (const ws_field *field = record->fields; field < record->fields + record->count; field++) {
        bool named_by_a_standard = strncmp(record->name, "Tiles3d", strlen("Tiles3d")) == 0 ||
                                   strcmp(record->name, "TileJSON") == 0;
        if (!(field->description || field->flatten) ||
            !(is_snake_case(field->name) || named_by_a_standard) ||
            (field->type == WS_VALUE_RECORD && !field->record))
            fail_msg("%s.%s", record->name, field->name);
        if (field->record)
            check_record(field->record, seen, count);
    }
}

static void records_are_described_and_uniquely_named(void **state)
{
    (void)state;
    const ws_record *seen[MAX_RECORDS];
    int32_t count = 0;
    EACH_ROUTE()
    {
        for (const ws_view *view = route->views; view < route->views + ws_route_view_count(route);
             view++) {
            if (!ws_formats[view->format].is_text)
                continue;
            check_record(ws_view_record(route, view), seen, &count);
            assert_non_null(
                ws_rows_record(ws_view_record(route, view), view->rows ? view->rows : ""));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples_reach_their_route_and_cover_its_formats),
        cmocka_unit_test(parameters_are_distinct_described_and_valid_by_default),
        cmocka_unit_test(records_are_described_and_uniquely_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
