/* Gregorian dates, as days since 1970-01-01. */
#ifndef WS_CORE_CALENDAR_H
#define WS_CORE_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

enum {
    WS_DAY_S = 86400,
    WS_FIRST_MONDAY = 4,
    WS_DATE_LENGTH = sizeof "2027-01-01" - 1,
    WS_DATE_SIZE = WS_DATE_LENGTH + 1,
    WS_MOMENT_SIZE = sizeof "2027-01-01T00:00:00Z"
};

/* Whether text begins with a real date, as YYYY-MM-DD, in 1970 or later. */
bool ws_date_parse(const char *text, int32_t *day);

/* These take times from 1970 to 9999. A moment is in seconds, and is written as RFC 3339 in UTC. */
void ws_date_format(int32_t day, char out[WS_DATE_SIZE]);
void ws_moment_format(int64_t seconds, char out[WS_MOMENT_SIZE]);

#endif
