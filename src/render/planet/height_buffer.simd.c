#include "render/planet/height_buffer.h"

#include "render/draw.simd.h"
#include "render/planet/shaders.simd.h"

static const float LUMPY_RADIUS = 2.2F; /* Smaller crowns are plain domes. */
static const float LEAST_CLUMP_PX = 3.3F, LEAF_NOISE = 0.55F, MOST_LUMP = 1.6F;
/* As shares of a crown's height. */
static const float RIM_DROP = 0.36F, LUMP_HEIGHT = 0.06F;
/* Its brightness: at the middle, towards the sun and the rim, and on its lumps. */
static const float CROWN_LIGHT = 1.05F, SUNWARD_LIGHT = 0.4F, RIM_DARKENING = 0.2F,
                   LUMP_LIGHT = 0.22F;
static const float SHADOW_ON_LEAVES = 0.8F; /* Leaves let some light through. */

static ws_pixel_box box_between(const ws_height_buffer *buffer, ws_vec2 low, ws_vec2 high)
{
    return (ws_pixel_box){(int32_t)ws_floor(ws_clamp(low.x, -buffer->reach, buffer->width)),
                          (int32_t)ws_floor(ws_clamp(low.y, -buffer->reach, buffer->height)),
                          (int32_t)ws_floor(ws_clamp(high.x + 1, -buffer->reach, buffer->width)),
                          (int32_t)ws_floor(ws_clamp(high.y + 1, -buffer->reach, buffer->height))};
}

/* From -1 to 1. Three waves that cross at odd angles make clumps of leaves. */
WS_INLINE vf clumps_at(vf dx, vf dy, float cosine, float sine, float phase)
{
    vf u = dx * cosine + dy * sine + 16, v = dy * cosine - dx * sine + 16;
    vf first = vf_wave(u + phase);
    return 0.36F * (first + vf_wave(0.43F * u + 0.8F * v + 0.12F * first + 3 * phase) +
                    vf_wave(1.1F * v - 0.6F * u + 7 * phase));
}

void WS_KERNEL(ws_draw_crown)(ws_height_buffer *buffer, const ws_crown *crown)
{
    const ws_height_buffer b = *buffer;
    const ws_crown c = *crown;
    ws_vec2 reach = {c.radius + 0.5, c.radius + 0.5};
    ws_pixel_box box = box_between(&b, ws_vec2_sub(c.centre, reach), ws_vec2_add(c.centre, reach));
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    buffer->empty = false;
    float centre_x = ws_snap_px(c.centre.x) - 0.5F, centre_y = ws_snap_px(c.centre.y) - 0.5F,
          inverse = 1 / c.radius;
    float frequency = ws_minf(c.clumps * inverse, 1 / LEAST_CLUMP_PX);
    float cosine = frequency * vf_wave(vf_splat(c.turn + 0.25F))[0],
          sine = frequency * vf_wave(vf_splat(c.turn))[0];
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf dx = vf_from_int(vi_ramp() + x) - centre_x, dy = vf_splat((float)y - centre_y);
            vf distance = vf_sqrt(dx * dx + dy * dy), lumps = {0};
            if (c.radius > LUMPY_RADIUS) {
                vu leaf = (vu)vi_floor(dx) * WS_KEY_X + (vu)vi_floor(dy) * WS_KEY_Y;
                lumps =
                    clumps_at(dx, dy, cosine, sine, 5 * c.turn) +
                    LEAF_NOISE * vf_from_bits(vu_scramble(leaf + (uint32_t)(c.turn * 65536)), 0);
            }
            vf edge = vf_min(1 - c.raggedness * (1 - lumps) * 0.5F, vf_splat(1)) * c.radius;
            vf cover = vf_clamp(edge + 0.5F - distance, 0, ws_minf(2 * c.radius, 1)) * c.opacity;
            vf out = vf_min(distance * inverse, vf_splat(1));
            vf top =
                c.height * (1 - RIM_DROP * out * out + LUMP_HEIGHT * (lumps - MOST_LUMP)) * cover;
            vf light = CROWN_LIGHT - (dx + dy) * (SUNWARD_LIGHT * c.dome * inverse) -
                       RIM_DARKENING * out * out + LUMP_LIGHT * lumps;
            vu pixel = (vrgb_to_pixels(vrgb_tinted(c.colour, light)) & 0xFFFFFFU) | vu_byte(cover)
                                                                                        << 24;
            ptrdiff_t at = (ptrdiff_t)y * b.stride + x;
            vf before = vf_load(b.heights + at);
            vi taller = top > before, old = vi_load((const int32_t *)b.crowns + at);
            vi kept = ((vi)pixel & taller) | (old & ~taller);
            memcpy(b.crowns + at, &kept, sizeof kept);
            vf_store(b.heights + at, vf_max(top, before));
        }
}

void WS_KERNEL(ws_raise_convex)(ws_height_buffer *buffer, const ws_vec2 *points, int32_t count,
                                float height)
{
    const ws_height_buffer b = *buffer;
    ws_vec2 low = points[0], high = points[0];
    for (int32_t i = 1; i < count; i++) {
        low = (ws_vec2){ws_min(low.x, points[i].x), ws_min(low.y, points[i].y)};
        high = (ws_vec2){ws_max(high.x, points[i].x), ws_max(high.y, points[i].y)};
    }
    ws_pixel_box box = box_between(&b, low, high);
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    buffer->empty = false;
    /* How far a pixel is inside each edge is linear in its place. */
    float per_x[WS_CONVEX_MAX_CORNERS], per_y[WS_CONVEX_MAX_CORNERS], start[WS_CONVEX_MAX_CORNERS];
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        float dx = (float)(points[i].x - points[before].x),
              dy = (float)(points[i].y - points[before].y);
        float scale = 1 / __builtin_sqrtf(ws_maxf(dx * dx + dy * dy, 1e-12F));
        per_x[i] = -dy * scale;
        per_y[i] = dx * scale;
        start[i] = (float)(per_x[i] * (box.left + 0.5 - points[i].x) +
                           per_y[i] * (box.top + 0.5 - points[i].y)) +
                   0.5F;
    }
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x += WS_LANES) {
            vf right = vf_from_int(vi_ramp() + (x - box.left)), inside = vf_splat(1);
            for (int32_t i = 0; i < count; i++)
                inside =
                    vf_min(inside, right * per_x[i] + (start[i] + per_y[i] * (float)(y - box.top)));
            float *at = b.heights + ((ptrdiff_t)y * b.stride + x);
            vf_store(at,
                     vf_max(vf_load(at),
                            vf_select(vi_ramp() < box.right - x, inside, vf_splat(0)) * height));
        }
}

WS_INLINE vrgb unpack(vi pixels)
{
    return (vrgb){vf_from_int(pixels & 255), vf_from_int(pixels >> 8 & 255),
                  vf_from_int(pixels >> 16 & 255)};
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
            vrgb colour = vrgb_lerp(unpack(vi_load_rgb(pixels, b.width - x)), unpack(crown), cover);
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
        vrgb colour = unpack(vi_load_rgb(pixels, count - i));
        stain *= 1 - (1 - FIELD_WEATHERING) * vf_ramp(FIELD_START, FIELD_FULL, colour.g - colour.b);

        store_pixels(pixels,
                     (vrgb){vf_clamp(colour.r * (1 + STAIN_RED * stain), 0, 255),
                            vf_clamp(colour.g * (1 + STAIN_GREEN * stain), 0, 255),
                            vf_clamp(colour.b * (1 + stain), 0, 255)},
                     stain != 0.0F, count - i);
    }
}
