#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/file.h"
#include "host/machine.h"

static const char *const FILES[][2] = {
    {"cpu.max", "max 100000\n"},         {"memory.max", "max\n"},
    {"pod/cpu.max", "150000 100000\n"},  {"pod/memory.max", "536870912\n"},
    {"pod/app/cpu.max", "max 100000\n"}, {"pod/app/memory.max", "1073741824\n"},
};

static void the_tightest_control_group_counts(void **state)
{
    (void)state;
    char root[] = "/tmp/worldseed-cgroup-XXXXXX";
    assert_non_null(mkdtemp(root));
    assert_int_equal(chdir(root) + mkdir("pod", 0700) + mkdir("pod/app", 0700), 0);
    ws_problem problem;
    for (int32_t i = 0; i < WS_COUNT(FILES); i++)
        assert_int_equal(ws_file_write(FILES[i][0], FILES[i][1], strlen(FILES[i][1]), &problem),
                         WS_OK);

    assert_true(ws_cgroup_cpus(root, "/pod/app") == 1.5);
    assert_true(ws_cgroup_bytes(root, "/pod/app") == 536870912);
    assert_true(ws_cgroup_cpus(root, "/") > 1e300);
    assert_true(ws_cgroup_bytes(root, "/elsewhere") > 1e300);

    for (int32_t i = 0; i < WS_COUNT(FILES); i++)
        unlink(FILES[i][0]);
    assert_int_equal(rmdir("pod/app") + rmdir("pod") + rmdir(root), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tightest_control_group_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
