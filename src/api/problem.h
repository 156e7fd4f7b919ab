/* What went wrong, in words, and how each status is reported. */
#ifndef WS_API_PROBLEM_H
#define WS_API_PROBLEM_H

#include "core/buffer.h"

typedef struct ws_problem {
    char detail[768];
} ws_problem;

typedef struct ws_status_info {
    int32_t http, exit_code;
    const char *code, *title;
    const char *detail; /* For a failure that did not explain itself. */
} ws_status_info;

const ws_status_info *ws_status_describe(ws_status status);

/* Sets the detail and returns status. Print a user's text with a precision, such as %.60s. */
__attribute__((format(printf, 3, 4))) ws_status ws_fail(ws_problem *problem, ws_status status,
                                                        const char *format, ...);

/* Adds to the detail. */
__attribute__((format(printf, 2, 3))) void ws_problem_add(ws_problem *problem, const char *format,
                                                          ...);

/* Adds "a, b, c", from names that end with NULL. */
void ws_problem_list(ws_problem *problem, const char *const *names);

/* Adds a question naming the nearest of names to what was typed, if one is near. */
void ws_problem_suggest(ws_problem *problem, const char *typed, const char *const *names);

const char *ws_problem_detail(const ws_problem *problem, ws_status status);

/* The RFC 9457 document. */
void ws_problem_write(ws_buffer *out, ws_status status, const ws_problem *problem);

extern const struct ws_record ws_problem_record;

#endif
