#include "host/sha256.h"

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

#include <bcrypt.h>

/* key is NULL for a plain hash. To go on after a failure would give players a wrong daily seed. */
static void hash(const char *key, const void *bytes, size_t size, uint8_t *digest)
{
    BCRYPT_ALG_HANDLE algorithm;
    if (BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, NULL,
                                    key ? BCRYPT_ALG_HANDLE_HMAC_FLAG : 0) < 0 ||
        BCryptHash(algorithm, (PUCHAR)key, key ? (ULONG)strlen(key) : 0, (PUCHAR)bytes, (ULONG)size,
                   digest, WS_DIGEST_SIZE) < 0)
        abort();
    BCryptCloseAlgorithmProvider(algorithm, 0);
}

void ws_sha256(const void *bytes, size_t size, uint8_t *digest)
{
    hash(NULL, bytes, size, digest);
}

void ws_hmac_sha256(const char *key, const void *bytes, size_t size, uint8_t *digest)
{
    hash(key, bytes, size, digest);
}

#else

#include <sodium.h>

void ws_sha256(const void *bytes, size_t size, uint8_t *digest)
{
    crypto_hash_sha256(digest, bytes, size);
}

void ws_hmac_sha256(const char *key, const void *bytes, size_t size, uint8_t *digest)
{
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const uint8_t *)key, strlen(key));
    crypto_auth_hmacsha256_update(&state, bytes, size);
    crypto_auth_hmacsha256_final(&state, digest);
}

#endif
