#include "host/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include "core/maths.h"

#define CGROUP_ROOT "/sys/fs/cgroup"

double ws_monotonic_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The file's first number over its second, if it has one; infinite for "max", -1 or no file. */
static double read_limit(const char *root, const char *group, int group_size, const char *name)
{
    char path[2 * PATH_MAX], text[64] = "", *rest;
    (void)snprintf(path, sizeof path, "%s%.*s/%s", root, group_size, group, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return INFINITY;
    double first = strtod(fgets(text, sizeof text, file) ? text : "", &rest),
           second = strtod(rest, NULL);
    (void)fclose(file);
    return first > 0 ? first / ws_max(second, 1) : INFINITY;
}

static double tightest(const char *root, const char *group, const char *name)
{
    double limit = INFINITY;
    for (int size = (int)strlen(group); size >= 0; size--)
        if (group[size] == '/' || group[size] == '\0')
            limit = ws_min(limit, read_limit(root, group, size, name));
    return limit;
}

double ws_cgroup_cpus(const char *root, const char *group)
{
    double quota = read_limit(root, "", 0, "cpu/cpu.cfs_quota_us"),
           period = read_limit(root, "", 0, "cpu/cpu.cfs_period_us");
    return ws_min(tightest(root, group, "cpu.max"), period < INFINITY ? quota / period : INFINITY);
}

double ws_cgroup_bytes(const char *root, const char *group)
{
    return ws_min(tightest(root, group, "memory.max"),
                  read_limit(root, "", 0, "memory/memory.limit_in_bytes"));
}

#ifdef _WIN32

int32_t ws_machine_cpus(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int32_t)system.dwNumberOfProcessors;
}

int64_t ws_machine_megabytes(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return (int64_t)(memory.ullTotalPhys >> 20);
}

#else

static const char *own_group(char line[PATH_MAX])
{
    const char *group = NULL;
    FILE *file = fopen("/proc/self/cgroup", "r");
    while (file && !group && fgets(line, PATH_MAX, file)) {
        line[strcspn(line, "\n")] = '\0';
        group = strncmp(line, "0::", 3) == 0 ? line + 3 : NULL;
    }
    if (file)
        (void)fclose(file);
    return group ? group : "";
}

int32_t ws_machine_cpus(void)
{
    char line[PATH_MAX];
    cpu_set_t allowed;
    double cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                      ? CPU_COUNT(&allowed)
                      : (double)sysconf(_SC_NPROCESSORS_ONLN);
    return (int32_t)ws_max(1, -floor(-ws_min(cpus, ws_cgroup_cpus(CGROUP_ROOT, own_group(line)))));
}

int64_t ws_machine_megabytes(void)
{
    char line[PATH_MAX];
    double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    return (int64_t)(ws_min(bytes, ws_cgroup_bytes(CGROUP_ROOT, own_group(line))) / (1 << 20));
}

#endif
