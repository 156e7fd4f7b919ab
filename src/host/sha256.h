/* SHA-256 and its HMAC, from libsodium or from Windows. A digest has WS_DIGEST_SIZE bytes. */
#ifndef WS_HOST_SHA256_H
#define WS_HOST_SHA256_H

#include "api/host.h"

void ws_sha256(const void *bytes, size_t size, uint8_t *digest);
void ws_hmac_sha256(const char *key, const void *bytes, size_t size, uint8_t *digest);

#endif
