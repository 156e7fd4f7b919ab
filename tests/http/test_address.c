#include "support/support.h"

#include <arpa/inet.h>

#include "http/address.h"

static const char *client_of(const char *trusted, const char *peer, const char *forwarded)
{
    static char text[INET6_ADDRSTRLEN];
    ws_networks proxies;
    ws_problem problem;
    assert_int_equal(ws_networks_parse("trusted_proxies", trusted, &proxies, &problem), WS_OK);
    struct sockaddr_in socket = {.sin_family = AF_INET};
    inet_pton(AF_INET, peer, &socket.sin_addr);
    ws_address_text(
        ws_address_behind(&proxies, ws_address_of((struct sockaddr *)&socket), forwarded), text);
    return text;
}

static void only_trusted_proxies_are_believed(void **state)
{
    (void)state;
    assert_string_equal(client_of(NULL, "192.0.2.1", "198.51.100.7"), "192.0.2.1");
    assert_string_equal(client_of("192.0.2.0/25", "192.0.2.128", "198.51.100.7"), "192.0.2.128");
    assert_string_equal(client_of("192.0.2.0/25", "192.0.2.127", "198.51.100.7"), "198.51.100.7");
    assert_string_equal(
        client_of("::1, 192.0.2.0/24", "192.0.2.1", "203.0.113.9, 2001:db8::5,192.0.2.2"),
        "2001:db8::5");
    assert_string_equal(client_of("192.0.2.1", "192.0.2.1", "unknown"), "192.0.2.1");
    assert_string_equal(client_of("192.0.2.1", "192.0.2.1", NULL), "192.0.2.1");
}

static void a_bad_range_is_named(void **state)
{
    (void)state;
    const char *const bad[] = {"proxy", "192.0.2.0/33", "192.0.2.0/", "192.0.2.0/8x", "::/-1"};
    for (int32_t i = 0; i < WS_COUNT(bad); i++) {
        ws_networks proxies;
        ws_problem problem;
        assert_int_equal(ws_networks_parse("trusted_proxies", bad[i], &proxies, &problem),
                         WS_ERR_PARAM);
        assert_non_null(strstr(problem.detail, bad[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_trusted_proxies_are_believed),
        cmocka_unit_test(a_bad_range_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
