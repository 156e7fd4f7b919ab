#include "http/cache.h"

#include <stdlib.h>
#include <sys/queue.h>

enum {
    SHARDS = 4,
    BYTES_PER_BUCKET = 4096,
    RECENT_KEYS = 1 << 15
};

typedef struct entry {
    struct entry *next; /* In its bucket. */
    TAILQ_ENTRY(entry) age;
    ws_key key;
    ws_reply *reply;
    size_t bytes;
} entry;

typedef struct shard {
    pthread_mutex_t lock;
    entry **buckets;
    TAILQ_HEAD(, entry) by_age; /* The least recently used first. */
    size_t bytes;
} shard;

struct ws_cache {
    ws_ledger *ledger;
    size_t shard_limit, bucket_mask;
    shard shards[SHARDS];
    _Atomic uint32_t recent_keys[RECENT_KEYS];
};

ws_cache *ws_cache_create(ws_ledger *ledger, size_t limit)
{
    size_t buckets = 64;
    while (buckets * BYTES_PER_BUCKET < limit / SHARDS)
        buckets *= 2;
    ws_cache *cache = calloc(1, sizeof *cache + SHARDS * buckets * sizeof(entry *));
    if (!cache)
        return NULL;
    cache->ledger = ledger;
    cache->shard_limit = limit / SHARDS;
    cache->bucket_mask = buckets - 1;
    for (size_t i = 0; i < SHARDS; i++) {
        pthread_mutex_init(&cache->shards[i].lock, NULL);
        TAILQ_INIT(&cache->shards[i].by_age);
        cache->shards[i].buckets = (entry **)(cache + 1) + i * buckets;
    }
    return cache;
}

static shard *lock_shard(ws_cache *cache, size_t index)
{
    shard *s = &cache->shards[index % SHARDS];
    pthread_mutex_lock(&s->lock);
    return s;
}

/* The link that holds the key's entry, or the empty one at the end of its bucket. */
static entry **find(const ws_cache *cache, shard *s, const ws_key *key)
{
    entry **link = &s->buckets[key->hash / SHARDS & cache->bucket_mask];
    while (*link && !ws_key_equal(&(*link)->key, key))
        link = &(*link)->next;
    return link;
}

static void trim(ws_cache *cache, shard *s, size_t limit)
{
    for (entry *e = TAILQ_FIRST(&s->by_age), *newer; s->bytes > limit; e = newer) {
        newer = TAILQ_NEXT(e, age);
        TAILQ_REMOVE(&s->by_age, e, age);
        *find(cache, s, &e->key) = e->next;
        s->bytes -= e->bytes;
        ws_reply_release(e->reply);
        ws_ledger_resize(cache->ledger, e, sizeof *e + e->key.size, 0);
    }
}

ws_reply *ws_cache_get(ws_cache *cache, const ws_key *key)
{
    shard *s = lock_shard(cache, key->hash);
    entry *e = *find(cache, s, key);
    ws_reply *reply = NULL;
    if (e) {
        TAILQ_REMOVE(&s->by_age, e, age);
        TAILQ_INSERT_TAIL(&s->by_age, e, age);
        reply = ws_reply_retain(e->reply);
    }
    pthread_mutex_unlock(&s->lock);
    return reply;
}

void ws_cache_put(ws_cache *cache, const ws_key *key, ws_reply *reply)
{
    size_t bytes = sizeof(entry) + key->size + reply->own_size + reply->block_size;
    if (!reply->storable || bytes > cache->shard_limit / 2)
        return;
    shard *s = lock_shard(cache, key->hash);
    trim(cache, s, cache->shard_limit - bytes);
    entry **link = find(cache, s, key);
    entry *e = *link ? NULL : ws_ledger_resize(cache->ledger, NULL, 0, sizeof *e + key->size);
    if (e) {
        *e = (entry){.key = {memcpy(e + 1, key->bytes, key->size), key->size, key->hash},
                     .reply = ws_reply_retain(reply),
                     .bytes = bytes};
        *link = e;
        TAILQ_INSERT_TAIL(&s->by_age, e, age);
        s->bytes += bytes;
    }
    pthread_mutex_unlock(&s->lock);
}

bool ws_cache_seen_before(ws_cache *cache, const ws_key *key)
{
    uint32_t mark = (uint32_t)(key->hash >> 32);
    _Atomic uint32_t *slot = &cache->recent_keys[key->hash % RECENT_KEYS];
    bool seen = atomic_load_explicit(slot, memory_order_relaxed) == mark;
    atomic_store_explicit(slot, mark, memory_order_relaxed);
    return seen;
}

void ws_cache_empty(ws_cache *cache)
{
    for (size_t i = 0; i < SHARDS; i++) {
        shard *s = lock_shard(cache, i);
        trim(cache, s, 0);
        pthread_mutex_unlock(&s->lock);
    }
}

size_t ws_cache_bytes(ws_cache *cache)
{
    size_t bytes = 0;
    for (size_t i = 0; i < SHARDS; i++) {
        shard *s = lock_shard(cache, i);
        bytes += s->bytes;
        pthread_mutex_unlock(&s->lock);
    }
    return bytes;
}

void ws_cache_destroy(ws_cache *cache)
{
    if (!cache)
        return;
    ws_cache_empty(cache);
    for (size_t i = 0; i < SHARDS; i++)
        pthread_mutex_destroy(&cache->shards[i].lock);
    free(cache);
}
