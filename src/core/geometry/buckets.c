#include "core/geometry/buckets.h"

#include "core/geometry/plane.h"

#define CELL_M 64.0F

typedef struct entry {
    ws_bounds bounds;
    int32_t item, next; /* Entries are numbered from 1. */
    int16_t first_column, first_row;
} entry;

static int32_t cell_of(const ws_buckets *buckets, float coordinate)
{
    return ws_clampi((int32_t)((coordinate + buckets->half_m) * (1 / CELL_M)), 0,
                     buckets->side - 1);
}

bool ws_buckets_make(ws_arena *arena, double half_m, ws_buckets *out)
{
    int32_t side = (int32_t)(2 * half_m / CELL_M) + 1;
    *out = (ws_buckets){(float)half_m, side, WS_ZEROED(arena, int32_t, side * side),
                        ws_buffer_make(arena)};
    return out->heads != NULL;
}

void ws_buckets_add(ws_buckets *buckets, int32_t item, ws_bounds bounds)
{
    int32_t left = cell_of(buckets, bounds.left), right = cell_of(buckets, bounds.right);
    int32_t top = cell_of(buckets, bounds.top), bottom = cell_of(buckets, bounds.bottom);
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = left; column <= right; column++) {
            int32_t *head = &buckets->heads[row * buckets->side + column];
            entry added = {bounds, item, *head, (int16_t)left, (int16_t)top};
            ws_buffer_write(&buckets->entries, &added, sizeof added);
            if (!buckets->entries.failed)
                *head = (int32_t)(buckets->entries.size / sizeof added);
        }
}

int32_t ws_buckets_find(const ws_buckets *buckets, ws_bounds bounds, int32_t *out, int32_t capacity)
{
    const entry *entries = (const void *)buckets->entries.data;
    int32_t left = cell_of(buckets, bounds.left), right = cell_of(buckets, bounds.right);
    int32_t top = cell_of(buckets, bounds.top), bottom = cell_of(buckets, bounds.bottom), count = 0;
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = left; column <= right; column++)
            for (int32_t n = buckets->heads[row * buckets->side + column]; n;
                 n = entries[n - 1].next) {
                const entry *e = &entries[n - 1];
                if (count == capacity)
                    return -1;
                /* An item counts only in the first cell that it shares with the search. */
                int first_column = column == ws_maxi(left, e->first_column),
                    first_row = row == ws_maxi(top, e->first_row);
                out[count] = e->item;
                count += first_column & first_row & ws_bounds_overlap(bounds, e->bounds);
            }
    return count;
}
