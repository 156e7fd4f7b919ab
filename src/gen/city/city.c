/* The recipe for a city. */
#include "gen/city/draft.h"

void *ws_draft_keep(ws_draft *draft, const ws_buffer *buffer, size_t item_size, int32_t *count)
{
    void *kept = buffer->failed ? NULL : ws_arena_alloc(draft->arena, buffer->size, 1);
    *count = (int32_t)(buffer->size / item_size);
    return kept && buffer->size > 0 ? memcpy(kept, buffer->data, buffer->size) : kept;
}

ws_status ws_city_generate(ws_arena *arena, const ws_city_params *params, ws_city *out)
{
    if (!ws_params_valid(&ws_city_schema, params))
        return WS_ERR_PARAM;

    /* Working memory is made between lasting allocations, so it cannot share their arena. */
    ws_arena scratch = ws_arena_make(arena->limit - arena->held);
    scratch.allocator = arena->allocator;
    ws_draft draft = {arena, &scratch, .city.params = ws_city_settle(params)};

    bool made = ws_city_shape_site(&draft) && ws_city_grow_roads(&draft) &&
                ws_city_join_streets(&draft) && ws_city_find_blocks(&draft) &&
                ws_city_build_works(&draft) && ws_city_cut_lots(&draft) &&
                ws_city_farm_country(&draft) && ws_city_give_names(&draft);

    if (arena->held + scratch.peak > arena->peak)
        arena->peak = arena->held + scratch.peak;
    ws_arena_free(&scratch);
    if (!made)
        return WS_ERR_MEMORY;
    *out = draft.city;
    return WS_OK;
}
