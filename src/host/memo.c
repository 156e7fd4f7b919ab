#include "host/memo.h"

#include <stdlib.h>

#include "core/hash.h"

/* Each holds at least an arena block, so there are few enough to search in a list. */
typedef struct ws_memo_entry {
    struct ws_memo_entry *next;
    uint64_t hash;
    ws_arena arena;
    const void *result;
    ws_status status;
    bool ready;
    int32_t users;
    size_t key_size;
    char key[];
} entry;

void ws_memo_init(ws_memo *memo, ws_ledger *ledger, size_t limit)
{
    *memo = (ws_memo){.ledger = ledger, .limit = limit};
    pthread_mutex_init(&memo->lock, NULL);
    pthread_cond_init(&memo->built, NULL);
}

/* Keeps the most recent results that fit in limit bytes, and any in use. */
static void trim(ws_memo *memo, size_t limit)
{
    size_t kept = 0;
    for (entry **link = &memo->entries; *link;) {
        entry *e = *link;
        size_t size = e->ready ? e->arena.held : 0;
        if (e->users > 0 || (e->status == WS_OK && kept + size <= limit && limit > 0)) {
            kept += size;
            link = &e->next;
            continue;
        }
        *link = e->next;
        ws_arena_free(&e->arena);
        free(e);
    }
    memo->bytes = kept;
}

/* Takes the key's entry out of the list, if it has one. */
static entry *unlink_entry(ws_memo *memo, const ws_buffer *key, uint64_t hash)
{
    for (entry **link = &memo->entries; *link; link = &(*link)->next) {
        entry *e = *link;
        if (e->hash == hash && e->status == WS_OK && e->key_size == key->size &&
            memcmp(e->key, key->data, key->size) == 0) {
            *link = e->next;
            return e;
        }
    }
    return NULL;
}

static entry *new_entry(ws_memo *memo, const ws_buffer *key, uint64_t hash)
{
    entry *e = malloc(sizeof *e + key->size);
    if (e) {
        *e = (entry){.hash = hash, .arena = ws_ledger_arena(memo->ledger), .key_size = key->size};
        memcpy(e->key, key->data, key->size);
    }
    return e;
}

ws_status ws_memo_get(ws_memo *memo, const ws_buffer *key, ws_memo_builder *build,
                      const void *params, const void **out, void **hold)
{
    uint64_t hash = ws_hash(key->data, key->size, 0);
    pthread_mutex_lock(&memo->lock);
    entry *found = unlink_entry(memo, key, hash), *e = found ? found : new_entry(memo, key, hash);
    if (!e) {
        pthread_mutex_unlock(&memo->lock);
        return WS_ERR_MEMORY;
    }
    e->users++;
    e->next = memo->entries;
    memo->entries = e;
    if (!found) {
        pthread_mutex_unlock(&memo->lock);
        ws_status built = build(&e->arena, params, &e->result);
        pthread_mutex_lock(&memo->lock);
        e->status = built;
        e->ready = true;
        pthread_cond_broadcast(&memo->built);
    }
    while (!e->ready)
        pthread_cond_wait(&memo->built, &memo->lock);
    ws_status status = e->status;
    *out = e->result;
    *hold = e;
    if (status != WS_OK)
        e->users--;
    if (!found || status != WS_OK)
        trim(memo, memo->limit);
    pthread_mutex_unlock(&memo->lock);
    return status;
}

void ws_memo_release(ws_memo *memo, void *hold)
{
    pthread_mutex_lock(&memo->lock);
    ((entry *)hold)->users--;
    if (memo->bytes > memo->limit)
        trim(memo, memo->limit);
    pthread_mutex_unlock(&memo->lock);
}

void ws_memo_set_limit(ws_memo *memo, size_t limit)
{
    pthread_mutex_lock(&memo->lock);
    memo->limit = limit;
    trim(memo, limit);
    pthread_mutex_unlock(&memo->lock);
}

void ws_memo_empty(ws_memo *memo)
{
    pthread_mutex_lock(&memo->lock);
    trim(memo, 0);
    pthread_mutex_unlock(&memo->lock);
}

void ws_memo_destroy(ws_memo *memo)
{
    trim(memo, 0);
    pthread_cond_destroy(&memo->built);
    pthread_mutex_destroy(&memo->lock);
}
