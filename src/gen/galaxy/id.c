/* Ids: e or w and a column, s or n and a row, a hyphen and a slot. */
#include "gen/galaxy/id.h"

#include "core/ascii.h"

static char *write_distance(char *at, int32_t value, const char directions[2])
{
    *at++ = directions[value < 0];
    return ws_decimal_unsigned(at, (uint64_t)(value < 0 ? -(int64_t)value : value));
}

char *ws_bearing_write(char *at, int32_t x, int32_t y, const char compass[4])
{
    return write_distance(write_distance(at, x, compass), y, compass + 2);
}

/* Only the shortest spelling is a number, so that each place has one name. */
static bool read_number(const char **at, const char *end, int64_t limit, int64_t *out)
{
    const char *start = *at;
    *out = 0;
    for (; *at < end && ws_ascii_digit(**at) && *out <= limit; ++*at)
        *out = *out * 10 + (**at - '0');
    return *at > start && *out <= limit && (*start != '0' || *at == start + 1);
}

static bool read_distance(const char **at, const char *end, const char directions[2], int32_t *out)
{
    if (*at == end)
        return false;
    char direction = ws_ascii_lower(*(*at)++);
    bool negative = direction == directions[1];
    int64_t distance;
    if ((!negative && direction != directions[0]) ||
        !read_number(at, end, (int64_t)INT32_MAX + negative, &distance))
        return false;
    *out = (int32_t)(negative ? -distance : distance);
    return !negative || distance > 0;
}

bool ws_bearing_read(const char **at, const char *end, int32_t *x, int32_t *y)
{
    return read_distance(at, end, "ew", x) && read_distance(at, end, "sn", y);
}

ws_id_prefix ws_id_prefix_make(int32_t sector_x, int32_t sector_y)
{
    ws_id_prefix prefix = {"", 0};
    char *end = ws_bearing_write(prefix.text, sector_x, sector_y, "ewsn");
    *end++ = '-';
    prefix.size = (size_t)(end - prefix.text);
    return prefix;
}

size_t ws_star_id_format(ws_star_key key, char out[WS_STAR_ID_SIZE])
{
    ws_id_prefix prefix = ws_id_prefix_make(key.x, key.y);
    return ws_id_write(&prefix, key.slot, out);
}

bool ws_star_id_parse(const char *text, size_t size, ws_star_key *out)
{
    const char *end = text + size;
    int32_t x, y;
    int64_t slot;
    if (!ws_bearing_read(&text, end, &x, &y) || text == end || *text++ != '-' ||
        !read_number(&text, end, INT32_MAX, &slot) || text != end)
        return false;
    *out = (ws_star_key){x, y, (int32_t)slot};
    return true;
}
