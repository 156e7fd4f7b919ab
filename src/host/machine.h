/* What this process may use: the machine's size, or less inside a control group. */
#ifndef WS_HOST_MACHINE_H
#define WS_HOST_MACHINE_H

#include <stdint.h>

/* Seconds on a clock that never steps. */
double ws_monotonic_seconds(void);

int32_t ws_machine_cpus(void);
int64_t ws_machine_megabytes(void);

/* The tightest limits from group up to root, a cgroup v2 or v1 mount; infinite where none is set.
 */
double ws_cgroup_cpus(const char *root, const char *group);
double ws_cgroup_bytes(const char *root, const char *group);

#endif
