#include "host/secrets.h"

#include "core/ascii.h"
#include "core/calendar.h"
#include "host/file.h"
#include "host/sha256.h"

enum {
    SHORTEST_SECRET = 16,
    MAX_SECRETS = 256,
    MAX_FILE_BYTES = 65536
};

/* Where *text is not set, takes it from the file, if there is one. */
static ws_status read_instead(ws_arena *arena, const char *path, const char **text,
                              ws_problem *problem)
{
    if (*text || !path)
        return WS_OK;
    ws_buffer file = ws_buffer_make(arena);
    ws_status status = ws_file_read(path, MAX_FILE_BYTES, &file, problem);
    if (status != WS_OK)
        return status;
    if (strlen(file.data) != file.size)
        return ws_fail(problem, WS_ERR_PARAM,
                       "%.400s holds a NUL, but a daily secret must be plain text, not raw bytes "
                       "or UTF-16. `openssl rand -hex 32` makes one.",
                       path);
    size_t mark = strncmp(file.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    *text = ws_ascii_trimmed(arena, file.data + mark, file.size - mark);
    return *text ? WS_OK : WS_ERR_MEMORY;
}

static ws_status check_first(const char *secret, ws_problem *problem)
{
    if (!secret)
        return ws_fail(problem, WS_ERR_PARAM,
                       "'daily_new_secrets' needs 'daily_secret' too, for the days before them.");
    if (strlen(secret) < SHORTEST_SECRET || strchr(secret, '\n'))
        return ws_fail(problem, WS_ERR_PARAM,
                       "'daily_secret', or its file, must be one line of %d bytes or more. "
                       "`openssl rand -hex 32` makes one. Later ones go in 'daily_new_secrets'.",
                       SHORTEST_SECRET);
    return WS_OK;
}

/* What is wrong with an item of daily_new_secrets, or NULL. */
static const char *read_new_secret(const char *item, int32_t after_day, ws_daily_secret *out)
{
    if (!ws_date_parse(item, &out->first_day) || item[WS_DATE_LENGTH] != ':')
        return "must be a real start date, a colon and the secret, as YYYY-MM-DD:SECRET";
    out->text = item + WS_DATE_LENGTH + 1;
    while (ws_ascii_space(*out->text))
        out->text++;
    if (strlen(out->text) < SHORTEST_SECRET)
        return "must have a secret of 16 bytes or more";
    return out->first_day > after_day ? NULL : "must start later than the one before it";
}

static ws_status add_new_secrets(ws_arena *arena, const char *list, ws_daily_secret *secrets,
                                 int32_t *count, ws_problem *problem)
{
    while (*(list += strspn(list, ", \t\r\n"))) {
        size_t size = strcspn(list, ",\n");
        const char *item = ws_ascii_trimmed(arena, list, size);
        if (!item)
            return WS_ERR_MEMORY;
        const char *fault =
            *count == MAX_SECRETS
                ? "is one too many"
                : read_new_secret(item, secrets[*count - 1].first_day, &secrets[*count]);
        if (fault)
            return ws_fail(problem, WS_ERR_PARAM, "Item %d of 'daily_new_secrets' %s.", *count,
                           fault);
        ++*count;
        list += size;
    }
    return WS_OK;
}

ws_status ws_secrets_load(ws_arena *arena, const ws_settings *settings, ws_host *host,
                          ws_problem *problem)
{
    host->hmac_sha256 = ws_hmac_sha256;
    host->sha256 = ws_sha256;
    host->daily_offset_s = settings->daily_utc_offset_minutes * 60;

    const char *first = settings->daily_secret, *later = settings->daily_new_secrets;
    ws_status status = read_instead(arena, settings->daily_secret_file, &first, problem);
    if (status == WS_OK)
        status = read_instead(arena, settings->daily_new_secrets_file, &later, problem);
    if (status != WS_OK || (!first && !later))
        return status;
    status = check_first(first, problem);
    if (status != WS_OK)
        return status;
    ws_daily_secret *secrets = WS_NEW(arena, ws_daily_secret, MAX_SECRETS);
    if (!secrets)
        return WS_ERR_MEMORY;
    secrets[0] = (ws_daily_secret){first, 0};
    host->daily_secrets = secrets;
    host->daily_secret_count = 1;
    return add_new_secrets(arena, later ? later : "", secrets, &host->daily_secret_count, problem);
}
