/* Every link that an answer gives works, and stays in its world. */
#include <stdio.h>

#include "portable/variation.h"
#include "support/pack.h"
#include "support/support.h"

enum {
    MOST_PER_NAME = 2, /* Of one answer's links: a long list's rows all link alike. */
    DEPTH = 3,
    VARIATIONS = 12,
    AFFORDABLE_MS = 40
};

/* What must hold of the links under one root. */
typedef struct crawl {
    const char *world; /* Links that start with this must carry `carried`. */
    const char *carried;
    bool has_pack;
    json_t *followed; /* How often each route has been asked for JSON. */
} crawl;

static void visit(crawl *c, const char *url, int depth);

static bool takes(const ws_route *route, const char *name)
{
    ws_route_param params[WS_MAX_PARAMS];
    return ws_route_param_find(params, ws_route_params(route, params), name, strlen(name)) >= 0;
}

static bool count_up_to(json_t *counts, const char *key, int most)
{
    json_int_t count = json_integer_value(json_object_get(counts, key));
    json_object_set_new(counts, key, json_integer(count + 1));
    return count < most;
}

static void check_link(crawl *c, const char *from, const char *link, int depth)
{
    ws_call call;
    ws_call_start(&call, test_host(), test_arena());
    if (link[0] != '/' || ws_call_parse(&call, link) != WS_OK)
        fail_msg("%s links to %s: %s", from, link, call.problem.detail);
    if (c->has_pack && takes(call.route, "pack") && !strstr(link, "pack=test"))
        fail_msg("%s links to %s, which drops the pack", from, link);
    if (c->world && strncmp(link, c->world, strlen(c->world)) == 0 && !strstr(link, c->carried))
        fail_msg("%s links to %s, which drops %s", from, link, c->carried);
    if (depth > 0 && call.view->format == WS_FORMAT_JSON &&
        count_up_to(c->followed, call.route->path, MOST_PER_NAME))
        visit(c, link, depth - 1);
}

static void find_links(crawl *c, const char *from, json_t *value, json_t *seen, int depth)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        find_links(c, from, json_array_get(value, i), seen, depth);
    const char *key;
    json_t *member;
    json_object_foreach(json_object_get(value, "links"), key, member)
    {
        if (count_up_to(seen, key, MOST_PER_NAME))
            check_link(c, from, json_string_value(member), depth);
    }
    json_object_foreach(value, key, member) find_links(c, from, member, seen, depth);
}

static void visit(crawl *c, const char *url, int depth)
{
    json_t *seen = json_object();
    find_links(c, url, test_json("%s", url), seen, depth);
    json_decref(seen);
}

static size_t crawl_from(crawl c, const char *url, int depth)
{
    c.followed = json_object();
    visit(&c, url, depth);
    size_t routes = json_object_size(c.followed);
    json_decref(c.followed);
    return routes;
}

static void links_carry_the_world_and_the_pack(void **state)
{
    (void)state;
    static const uint16_t greys[] = {65535, 50000, 25000, 65535};
    static const ws_named_picture map = {"blot", {2, 2, greys}};
    test_host()->maps = &map;
    test_host()->map_count = 1;
    test_pack("{'grammar': {'+proverb': ['Tea.']}}");
    const char *const queries[] = {"mix=real", "shape=blot", "shape=ring&mix=real&pack=test"};
    for (int32_t i = 0; i < WS_COUNT(queries); i++) {
        char url[128];
        (void)snprintf(url, sizeof url, "/galaxy/7/start?%s", queries[i]);
        crawl c = {"/galaxy/7", queries[i], strstr(queries[i], "pack")};
        assert_true(crawl_from(c, url, DEPTH) >= 10);
    }
    const char *const roots[] = {"/galaxy/42/system/e4s7-10",
                                 "/galaxy/42/story/1",
                                 "/galaxy/42/factions",
                                 "/ship/42",
                                 "/elite/1/system/Lave",
                                 "/interior/42",
                                 "/sky/42"};
    for (int32_t i = 0; i < WS_COUNT(roots); i++) {
        char url[128];
        (void)snprintf(url, sizeof url, "%s?pack=test", roots[i]);
        crawl_from((crawl){.has_pack = true}, url, 1);
    }
    test_host()->map_count = test_host()->pack_count = 0;
    test_reset();
}

static void links_work_whatever_the_parameters(void **state)
{
    (void)state;
    int32_t crawled = 0;
    for (const ws_generator *const *generator = ws_generators; *generator; generator++) {
        for (int32_t r = 0; r < (*generator)->route_count; r++) {
            const ws_route *route = &(*generator)->routes[r];
            ws_rng rng = ws_rng_make(ws_seed_text(route->path, strlen(route->path)));
            for (int i = 0, found = 0; i < 10 * VARIATIONS && found < VARIATIONS; i++) {
                char url[VARIATION_SIZE];
                ws_cost cost;
                if (variation_make(test_host(), test_arena(), route, &rng, url, &cost) &&
                    cost.cpu_ms < AFFORDABLE_MS && strstr(url, ".json") &&
                    test_get("%s", url).status == WS_OK) {
                    crawl_from((crawl){0}, url, 0);
                    found += 1 + (int)(cost.cpu_ms / 5);
                    crawled++;
                }
                test_reset();
            }
        }
    }
    assert_true(crawled > 200);
}

static void a_link_that_would_be_refused_is_left_out(void **state)
{
    (void)state;
    assert_non_null(json_object_get(test_at(test_json("/planet/42/spin"), "links"), "sheet"));
    assert_null(json_object_get(test_at(test_json("/planet/42/spin?size=512&frames=64"), "links"),
                                "sheet"));
    const char *const largest[] = {
        "/planet/42?cells=400000&type=gas_giant", "/sky/42/skybox?size=4096",
        "/island/42/turntable?size=32&frames=64&pixels=2048", "/sky/42?width=3840&height=2160",
        "/ship/42/turntable?frames=64&pixels=2048"};
    for (int32_t i = 0; i < WS_COUNT(largest); i++)
        crawl_from((crawl){0}, largest[i], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_carry_the_world_and_the_pack),
        cmocka_unit_test(links_work_whatever_the_parameters),
        cmocka_unit_test(a_link_that_would_be_refused_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
