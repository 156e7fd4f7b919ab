/*
 * Inverse-transform sampling of a picture. A summed-area table gives any block's brightness in
 * constant time, so a number from 0 to the total is led to its pixel by halving the picture.
 */
#include "gen/points/density.h"

#include "core/maths.h"

/* For each corner of a pixel, the brightness above it and to its left. */
typedef struct area_sums {
    int32_t stride;
    const int64_t *sums;
} area_sums;

typedef struct block {
    int32_t x, y, width, height;
} block;

static int64_t mass_of(const area_sums *table, block part)
{
    const int64_t *top = table->sums + part.y * table->stride + part.x;
    const int64_t *bottom = top + part.height * table->stride;
    return bottom[part.width] - bottom[0] - top[part.width] + top[0];
}

/* Halves the picture down to the pixel that holds the given share, so close shares stay close. */
static ws_vec2 place_of(const area_sums *table, block part, double share)
{
    while (part.width > 1 || part.height > 1) {
        block first = part, second = part;
        if (part.width >= part.height) {
            first.width /= 2;
            second.x += first.width;
            second.width -= first.width;
        } else {
            first.height /= 2;
            second.y += first.height;
            second.height -= first.height;
        }
        double mass = (double)mass_of(table, first);
        part = share < mass ? first : second;
        share -= share < mass ? 0 : mass;
    }
    ws_vec2 place = {part.x, part.y};
    uint32_t bits = (uint32_t)(share / (double)mass_of(table, part) * 0x1p24);
    for (int32_t level = 1; level <= 12; level++) {
        place.x += (bits >> (25 - 2 * level) & 1) / (double)(1 << level);
        place.y += (bits >> (24 - 2 * level) & 1) / (double)(1 << level);
    }
    return place;
}

ws_status ws_density_scatter(ws_arena *scratch, const ws_picture *picture, ws_vec2 size, bool even,
                             ws_rng *rng, int32_t count, ws_vec2 *out)
{
    ws_arena_mark mark = ws_arena_save(scratch);
    int32_t stride = picture->width + 1;
    int64_t *sums = WS_ZEROED(scratch, int64_t, stride * (picture->height + 1));
    if (!sums)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y < picture->height; y++) {
        int64_t row = 0;
        for (int32_t x = 0; x < picture->width; x++) {
            row += picture->brightness[y * picture->width + x];
            sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
        }
    }
    const area_sums table = {stride, sums};
    const block whole = {0, 0, picture->width, picture->height};
    double total = (double)mass_of(&table, whole);
    for (int32_t i = 0; total > 0 && i < count; i++) {
        double draw = ws_rng_unit(rng), share = even ? (i + draw) / count : draw;
        ws_vec2 place = place_of(&table, whole, ws_min(share, 1 - 1e-12) * total);
        out[i] = (ws_vec2){place.x * size.x / picture->width, place.y * size.y / picture->height};
    }
    ws_arena_release(scratch, mark);
    return total > 0 ? WS_OK : WS_ERR_MEDIA;
}
