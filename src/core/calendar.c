#include "core/calendar.h"

#include <string.h>

#include "core/ascii.h"

static int32_t leap_days_before(int32_t year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* Month 13 is the next January. */
static int32_t first_of(int32_t year, int32_t month)
{
    static const int32_t before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    return 365 * (year - 1970) + before[month - 1] + leap_days_before(year + (month > 2)) -
           leap_days_before(1970);
}

bool ws_date_parse(const char *text, int32_t *day)
{
    int32_t parts[3] = {0}, *part = parts;
    for (const char *shape = "0000-00-00"; *shape; shape++, text++) {
        if (*shape == '-' ? *text != '-' : !ws_ascii_digit(*text))
            return false;
        if (*shape == '-')
            part++;
        else
            *part = *part * 10 + (*text - '0');
    }
    if (parts[0] < 1970 || parts[1] < 1 || parts[1] > 12 || parts[2] < 1)
        return false;
    *day = first_of(parts[0], parts[1]) + parts[2] - 1;
    return *day < first_of(parts[0], parts[1] + 1);
}

static void write_pair(char *out, int32_t number)
{
    out[0] = (char)('0' + number / 10 % 10);
    out[1] = (char)('0' + number % 10);
}

void ws_date_format(int32_t day, char out[WS_DATE_SIZE])
{
    int32_t year = 1970 + day / 366, month = 1;
    while (first_of(year + 1, 1) <= day)
        year++;
    while (first_of(year, month + 1) <= day)
        month++;
    memcpy(out, "0000-00-00", WS_DATE_SIZE);
    write_pair(out, year / 100);
    write_pair(out + 2, year);
    write_pair(out + 5, month);
    write_pair(out + 8, day - first_of(year, month) + 1);
}

void ws_moment_format(int64_t seconds, char out[WS_MOMENT_SIZE])
{
    int32_t second = (int32_t)(seconds % WS_DAY_S);
    ws_date_format((int32_t)(seconds / WS_DAY_S), out);
    char *time = memcpy(out + WS_DATE_LENGTH, "T00:00:00Z", WS_MOMENT_SIZE - WS_DATE_LENGTH);
    write_pair(time + 1, second / 3600);
    write_pair(time + 4, second / 60 % 60);
    write_pair(time + 7, second % 60);
}
