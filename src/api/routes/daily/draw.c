#include "api/routes/daily/draw.h"

#include "core/calendar.h"
#include "core/decimal.h"

static void write_hex(char *out, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < 2 * size; i++)
        out[i] = "0123456789abcdef"[bytes[i / 2] >> (i % 2 ? 0 : 4) & 15];
    out[2 * size] = '\0';
}

static const char *secret_on(const ws_host *host, int32_t day)
{
    int32_t i = host->daily_secret_count - 1;
    while (i > 0 && host->daily_secrets[i].first_day > day)
        i--;
    return host->daily_secrets[i].text;
}

static void commit(const ws_host *host, ws_daily_draw *draw)
{
    char text[WS_DECIMAL_SIZE + sizeof draw->nonce];
    char *colon = ws_decimal_unsigned(text, draw->seed);
    *colon = ':';
    memcpy(colon + 1, draw->nonce, sizeof draw->nonce);
    uint8_t digest[WS_DIGEST_SIZE];
    host->sha256(text, strlen(text), digest);
    write_hex(draw->commitment, digest, sizeof digest);
}

ws_daily_draw ws_daily_draw_for(const ws_host *host, const char *game, const char *period,
                                int32_t first_day)
{
    /* A NUL parts the three, since no name can hold one. */
    char message[WS_MAX_GAME_NAME + sizeof "\0week\0" + WS_DATE_LENGTH];
    size_t game_size = strlen(game) + 1, period_size = strlen(period) + 1;
    memcpy(message, game, game_size);
    memcpy(message + game_size, period, period_size);
    ws_date_format(first_day, message + game_size + period_size);

    const char *secret = secret_on(host, first_day);
    uint8_t digest[WS_DIGEST_SIZE];
    host->hmac_sha256(secret, message, game_size + period_size + WS_DATE_LENGTH, digest);
    ws_daily_draw draw = {0};
    for (size_t i = 0; i < sizeof draw.seed; i++)
        draw.seed = draw.seed << 8 | digest[i];
    write_hex(draw.nonce, digest + sizeof draw.seed, WS_NONCE_BYTES);
    commit(host, &draw);

    host->hmac_sha256(secret, "fingerprint", strlen("fingerprint"), digest);
    write_hex(draw.fingerprint, digest, WS_FINGERPRINT_BYTES);
    return draw;
}
