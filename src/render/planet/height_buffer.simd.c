#include "render/planet/height_buffer.h"

#include "core/geometry/plane.h"
#include "render/blend.simd.h"
#include "render/planet/shaders.simd.h"

static const float LUMPY_RADIUS = 2.2F; /* Smaller crowns are plain domes. */
static const float LEAST_CLUMP_PX = 3.3F, LEAF_NOISE = 0.55F, MOST_LUMP = 1.6F;
/* As shares of a crown's height. */
static const float RIM_DROP = 0.36F, LUMP_HEIGHT = 0.06F;
/* Its brightness: at the middle, towards the sun and the rim, and on its lumps. */
static const float CROWN_LIGHT = 1.05F, SUNWARD_LIGHT = 0.4F, RIM_DARKENING = 0.2F,
                   LUMP_LIGHT = 0.22F;
static const float SHADOW_ON_LEAVES = 0.8F; /* Leaves let some light through. */

/* The pixels that a shape may touch. The first shape to touch any clears the buffer. */
static ws_pixel_box claim_box(ws_height_buffer *b, ws_vec2 low, ws_vec2 high)
{
    ws_pixel_box box = {(int32_t)ws_floor(ws_clamp(low.x, -b->reach, b->width)),
                        (int32_t)ws_floor(ws_clamp(low.y, -b->reach, b->height)),
                        (int32_t)ws_floor(ws_clamp(high.x + 1, -b->reach, b->width)),
                        (int32_t)ws_floor(ws_clamp(high.y + 1, -b->reach, b->height))};
    if (b->empty && box.left < box.right && box.top < box.bottom) {
        ptrdiff_t before = (ptrdiff_t)b->reach * b->stride + b->margin;
        size_t count = (size_t)(b->reach + b->height) * (size_t)b->stride;
        memset(b->heights - before, 0, count * sizeof *b->heights);
        memset(b->crowns - before, 0, count * sizeof *b->crowns);
        b->empty = false;
    }
    return box;
}

/* From -1 to 1. Three waves that cross at odd angles make clumps of leaves. */
WS_INLINE vf clumps_at(vf dx, vf dy, float cosine, float sine, float phase)
{
    vf u = dx * cosine + dy * sine + 16, v = dy * cosine - dx * sine + 16;
    vf first = vf_wave(u + phase);
    return 0.36F * (first + vf_wave(0.43F * u + 0.8F * v + 0.12F * first + 3 * phase) +
                    vf_wave(1.1F * v - 0.6F * u + 7 * phase));
}

enum {
    CROWN_BATCH = 64
};

/* Vectors of pixels where a crown may be the tallest thing, and their places from its centre. */
typedef struct crown_batch {
    vf dx[CROWN_BATCH], distance[CROWN_BATCH];
    float dy[CROWN_BATCH];
    int32_t at[CROWN_BATCH], count;
} crown_batch;

static void paint_crown(const ws_height_buffer *buffer, const ws_crown *crown,
                        const crown_batch *batch)
{
    const ws_height_buffer b = *buffer;
    const ws_crown c = *crown;
    float inverse = 1 / c.radius, frequency = ws_minf(c.clumps * inverse, 1 / LEAST_CLUMP_PX);
    float cosine = frequency * vf_wave(vf_splat(c.turn + 0.25F))[0],
          sine = frequency * vf_wave(vf_splat(c.turn))[0];
    vf lumps[CROWN_BATCH];
    for (int32_t i = 0; i < batch->count; i++) {
        vf dx = batch->dx[i], dy = vf_splat(batch->dy[i]);
        vu leaf = (vu)vi_floor(dx) * WS_KEY_X + (vu)vi_floor(dy) * WS_KEY_Y;
        lumps[i] =
            c.radius <= LUMPY_RADIUS
                ? vf_splat(0)
                : clumps_at(dx, dy, cosine, sine, 5 * c.turn) +
                      LEAF_NOISE * vf_from_bits(vu_scramble(leaf + (uint32_t)(c.turn * 65536)), 0);
    }
    for (int32_t i = 0, count = batch->count; i < count; i++) {
        vf edge = vf_min(1 - c.raggedness * (1 - lumps[i]) * 0.5F, vf_splat(1)) * c.radius;
        vf cover =
            vf_clamp(edge + 0.5F - batch->distance[i], 0, ws_minf(2 * c.radius, 1)) * c.opacity;
        vf out = vf_min(batch->distance[i] * inverse, vf_splat(1));
        vf top =
            c.height * (1 - RIM_DROP * out * out + LUMP_HEIGHT * (lumps[i] - MOST_LUMP)) * cover;
        vf light = CROWN_LIGHT -
                   (batch->dx[i] + batch->dy[i]) * (SUNWARD_LIGHT * c.dome * inverse) -
                   RIM_DARKENING * out * out + LUMP_LIGHT * lumps[i];
        vu pixel = (vrgb_to_pixels(vrgb_tinted(c.colour, light)) & 0xFFFFFFU) | vu_byte(cover)
                                                                                    << 24;
        vf before = vf_load(b.heights + batch->at[i]);
        vu taller = (vu)(top > before);
        vu_store(b.crowns + batch->at[i],
                 (pixel & taller) | (vu_load(b.crowns + batch->at[i]) & ~taller));
        vf_store(b.heights + batch->at[i], vf_max(top, before));
    }
}

/* In a wood much of a crown's box is under taller ones, so its pixels are sifted first. */
void WS_KERNEL(ws_draw_crown)(ws_height_buffer *buffer, const ws_crown *crown)
{
    const float rounding = 1.01F;
    float reach = crown->radius + 0.5F, inverse = 1 / crown->radius,
          peak = rounding * crown->height;
    ws_vec2 corner = {crown->radius + 0.5, crown->radius + 0.5};
    ws_pixel_box box =
        claim_box(buffer, ws_vec2_sub(crown->centre, corner), ws_vec2_add(crown->centre, corner));
    float centre_x = ws_snap_px(crown->centre.x) - 0.5F,
          centre_y = ws_snap_px(crown->centre.y) - 0.5F;
    crown_batch batch;
    int32_t n = 0;
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf dx = batch.dx[n] = vf_from_int(vi_ramp() + x) - centre_x;
            float dy = batch.dy[n] = (float)y - centre_y;
            vf distance = batch.distance[n] = vf_sqrt(dx * dx + dy * dy);
            vf out = vf_min(distance * inverse, vf_splat(1));
            int32_t at = batch.at[n] = y * buffer->stride + x;
            n += vi_any((distance < reach) &
                        (peak * (1 - RIM_DROP * out * out) > vf_load(buffer->heights + at)));
            if (n == CROWN_BATCH) {
                batch.count = n;
                paint_crown(buffer, crown, &batch);
                n = 0;
            }
        }
    batch.count = n;
    if (n > 0)
        paint_crown(buffer, crown, &batch);
}

void WS_KERNEL(ws_raise_convex)(ws_height_buffer *buffer, const ws_vec2 *points, int32_t count,
                                float height)
{
    const ws_height_buffer b = *buffer;
    ws_vec2 low, high;
    ws_points_bounds(points, count, &low, &high);
    ws_pixel_box box = claim_box(buffer, low, high);
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    float per_x[WS_CONVEX_MAX_CORNERS], per_y[WS_CONVEX_MAX_CORNERS], start[WS_CONVEX_MAX_CORNERS];
    convex_edges(points, count, box, per_x, per_y, start);
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf right = vf_from_int(vi_ramp() + (x - box.left)), inside = vf_splat(1);
#pragma GCC unroll 4
            for (int32_t i = 0; i < count; i++)
                inside =
                    vf_min(inside, right * per_x[i] + (start[i] + per_y[i] * (float)(y - box.top)));
            float *at = b.heights + ((ptrdiff_t)y * b.stride + x);
            vf_store(at,
                     vf_max(vf_load(at),
                            vf_select(vi_ramp() < box.right - x, inside, vf_splat(0)) * height));
        }
}

/* Stores the lanes that have changed, with no more bits than the shaders gave them. */
WS_INLINE void store_pixels(uint8_t *to, vrgb colour, vi changed, int32_t count)
{
    vi pixels = vi_from_float(colour.r + 0.5F) | vi_from_float(colour.g + 0.5F) << 8 |
                vi_from_float(colour.b + 0.5F) << 16;
    vi coarse = (vi)ws_coarsen((vu)pixels, vi_splat(0));
    vi_store_packed_rgb(to, (coarse & changed) | (pixels & ~changed), count);
}

/* Each height becomes that of the shadow's top, which the next row reads one pixel to its left. */
void WS_KERNEL(ws_cast_shadows)(const ws_height_buffer *buffer, ws_raster *picture)
{
    const ws_height_buffer b = *buffer;
    for (int32_t y = 1 - b.reach; y < b.height; y++)
        for (int32_t x = WS_MAX_LANES - b.margin; x < b.width; x += WS_LANES) {
            ptrdiff_t at = (ptrdiff_t)y * b.stride + x;
            vf own = vf_load(b.heights + at), sunward = vf_load(b.heights + at - b.stride - 1);
            vf_store(b.heights + at, vf_max(own, sunward - WS_SHADOW_DROP));
            if (y < 0 || x < 0 || !vi_any(own + sunward > 0.0F))
                continue;
            uint8_t *pixels = (uint8_t *)picture->pixels + 3 * ((ptrdiff_t)y * b.width + x);
            vi crown = vi_load((const int32_t *)b.crowns + at);
            vf cover = vf_from_int((vi)((vu)crown >> 24)) * (1.0F / 255);
            vf shade = vf_clamp((sunward - own) * (1 / WS_SHADOW_DROP), 0, 1) *
                       (1 - (1 - SHADOW_ON_LEAVES) * cover);
            vrgb colour =
                vrgb_lerp(vrgb_levels(vi_load_rgb(pixels, b.width - x)), vrgb_levels(crown), cover);
            store_pixels(pixels,
                         (vrgb){colour.r * (1 - b.shadow_loss.r * shade),
                                colour.g * (1 - b.shadow_loss.g * shade),
                                colour.b * (1 - b.shadow_loss.b * shade)},
                         shade + cover > 0.0F, b.width - x);
        }
}

/* A colour counts as a field's between these excesses of green over blue. */
static const float FIELD_START = 20, FIELD_FULL = 34, FIELD_WEATHERING = 0.55F;
/* Bright stains are warm, as tiles and concrete are, and dark ones are green. */
static const float STAIN_RED = 1.15F, STAIN_GREEN = 0.9F;

void WS_KERNEL(ws_weather_picture)(const float *stains, ws_raster *picture)
{
    int32_t count = picture->width * picture->height;
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf stain = vf_load_some(stains + i, count - i);
        if (!vi_any(stain != 0.0F))
            continue;
        uint8_t *pixels = (uint8_t *)picture->pixels + 3 * (ptrdiff_t)i;
        vrgb colour = vrgb_levels(vi_load_rgb(pixels, count - i));
        stain *= 1 - (1 - FIELD_WEATHERING) * vf_ramp(FIELD_START, FIELD_FULL, colour.g - colour.b);

        store_pixels(pixels,
                     (vrgb){vf_clamp(colour.r * (1 + STAIN_RED * stain), 0, 255),
                            vf_clamp(colour.g * (1 + STAIN_GREEN * stain), 0, 255),
                            vf_clamp(colour.b * (1 + stain), 0, 255)},
                     stain != 0.0F, count - i);
    }
}
