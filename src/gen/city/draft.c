#include "gen/city/draft.h"

void *ws_draft_keep(ws_draft *draft, const ws_buffer *buffer, size_t item_size, int32_t *count)
{
    void *kept = buffer->failed ? NULL : ws_arena_alloc(draft->arena, buffer->size, 1);
    *count = (int32_t)(buffer->size / item_size);
    return kept && buffer->size > 0 ? memcpy(kept, buffer->data, buffer->size) : kept;
}
