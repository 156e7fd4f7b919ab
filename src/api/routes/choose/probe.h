/* A dotted path into a record, such as livery.hull or settlements.0.name, and what it reaches. */
#ifndef WS_API_ROUTES_CHOOSE_PROBE_H
#define WS_API_ROUTES_CHOOSE_PROBE_H

#include "api/problem.h"
#include "encode/record.h"

enum {
    WS_MAX_PROBE_STEPS = 10,
    WS_WHOLE_LIST = -1, /* These two both reach every item, but only a whole list can be counted. */
    WS_EVERY_ITEM = -2
};

typedef struct ws_probe_step {
    const ws_field *field;
    int32_t item; /* Of a list: an index, WS_WHOLE_LIST, or WS_EVERY_ITEM for a *. */
} ws_probe_step;

typedef struct ws_probe {
    const char *path;
    ws_probe_step steps[WS_MAX_PROBE_STEPS];
    int32_t step_count;
    bool counts;                        /* It reaches the length of a list, and not its items. */
    const ws_option_list *option_lists; /* Set it after parsing, if the answers use a pack. */
} ws_probe;

/* A probe that ends at a whole list of objects counts it. One that ends at an object is refused. */
ws_status ws_probe_parse(const ws_record *record, const char *path, ws_probe *out,
                         ws_problem *problem);

static inline const ws_field *ws_probe_field(const ws_probe *probe)
{
    return probe->steps[probe->step_count - 1].field;
}

/* Whether it ends at a whole list, or at flags, which are written as one. */
bool ws_probe_is_list(const ws_probe *probe);

/* Whether it reaches numbers, and not text, options, truths, colours or seeds. */
bool ws_probe_is_numeric(const ws_probe *probe);

/* A value as the JSON shows it. text is NULL for a number, and lasts only for the visit. */
typedef struct ws_reading {
    const char *text;
    double number;
    int32_t decimals;
} ws_reading;

/* Visits each value reached until visit says true, and returns whether it did. */
typedef bool ws_reading_visitor(void *context, const ws_reading *reading);
bool ws_probe_any(const ws_probe *probe, const void *root, ws_reading_visitor *visit,
                  void *context);

/* Appends the first few values reached, with commas between. */
void ws_probe_write(const ws_probe *probe, const void *root, ws_buffer *out);

#endif
