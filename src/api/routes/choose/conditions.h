/* The conditions of a seed search, such as `class=fighter|scout,crew>=2,name~star`. */
#ifndef WS_API_ROUTES_CHOOSE_CONDITIONS_H
#define WS_API_ROUTES_CHOOSE_CONDITIONS_H

#include "api/routes/choose/probe.h"

enum {
    WS_MAX_CONDITIONS = 16,
    WS_MAX_ALTERNATIVES = 16
};

/* How a value may stand to the one wanted. An operator accepts a set of these. */
enum {
    WS_LESS = 1,
    WS_EQUAL = 2,
    WS_GREATER = 4,
    WS_CONTAINS = 8
};

typedef struct ws_condition {
    ws_probe probe;
    uint32_t accepts;
    bool negated; /* It holds when no value is accepted, and not when any is. */
    ws_reading wanted[WS_MAX_ALTERNATIVES];
    int32_t wanted_count;
} ws_condition;

typedef struct ws_conditions {
    ws_condition *items;
    int32_t count;
} ws_conditions;

/* Checks every name and value against the record's field table. */
ws_status ws_conditions_parse(ws_arena *arena, const ws_record *record,
                              const ws_option_list *option_lists, const char *text,
                              ws_conditions *out, ws_problem *problem);

/* Testing one seed stops here, as it can if many conditions each read a very long list. */
#define WS_MAX_TESTING_MS 400.0

typedef struct ws_verdict {
    bool holds;    /* It means nothing if cpu_ms is past WS_MAX_TESTING_MS. */
    double cpu_ms; /* Estimated from the comparisons made. */
} ws_verdict;

/* Whether all hold for a struct that the record describes. */
ws_verdict ws_conditions_test(const ws_conditions *conditions, const void *root);

#endif
