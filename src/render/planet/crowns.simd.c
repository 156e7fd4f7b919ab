#include "render/planet/crowns.h"

#include "core/colour.simd.h"
#include "gen/planet/ground/space.simd.h"

static const float SHADOW_PER_HEIGHT = 0.26F; /* Both across and down. */
static const float SHADOW_DARKNESS = 0.45F;
static const float LUMPY_RADIUS = 2; /* Smaller crowns are plain discs. */

typedef struct box {
    int32_t left, right, top, bottom;
} box;

static box box_around(const ws_crown_buffer *buffer, double x, double y, float radius)
{
    return (box){(int32_t)ws_clamp(x - radius, 0, buffer->width),
                 (int32_t)ws_clamp(x + radius + 1, 0, buffer->width),
                 (int32_t)ws_clamp(y - radius, 0, buffer->height),
                 (int32_t)ws_clamp(y + radius + 1, 0, buffer->height)};
}

/* Places are rounded to 1/64 pixel, so that they are the same from any tile's corner. */
static float snapped(double place)
{
    return (float)ws_nearest(place * 64) / 64 - 0.5F;
}

static void cast_shadow(const ws_crown_buffer *buffer, const ws_crown *c)
{
    float length = SHADOW_PER_HEIGHT * c->height, radius = c->radius * (1 - c->raggedness / 2);
    float centre_x = snapped(c->x + length), centre_y = snapped(c->y + length);
    box b = box_around(buffer, c->x + length, c->y + length, radius + length / 2 + 0.5F);
    for (int32_t y = b.top; y < b.bottom; y++)
        for (int32_t x = b.left; x < b.right; x += WS_LANES) {
            /* A capsule, drawn out along the light. */
            vf dx = vf_from_int(vi_ramp() + x) - centre_x, dy = vf_splat((float)y - centre_y);
            vf along = vf_clamp((dx + dy) * 0.5F, -length / 2, 0);
            vf distance = vf_sqrt((dx - along) * (dx - along) + (dy - along) * (dy - along));
            vf cover = vf_clamp(radius + 0.5F - distance, 0, ws_minf(2 * radius, 1)) * c->opacity;
            float *shadow = buffer->planes[WS_CROWN_SHADOW] + (y * buffer->stride + x);
            vf_store(shadow, vf_max(vf_load(shadow), cover * ws_maxf(0.72F * c->height, 1)));
        }
}

void WS_KERNEL(ws_crown_draw)(const ws_crown_buffer *buffer, const ws_crown *crown)
{
    ws_crown c = *crown;
    cast_shadow(buffer, &c);
    float centre_x = snapped(c.x), centre_y = snapped(c.y), inverse = 1 / c.radius;
    box b = box_around(buffer, c.x, c.y, c.radius + 0.5F);
    for (int32_t y = b.top; y < b.bottom; y++)
        for (int32_t x = b.left; x < b.right; x += WS_LANES) {
            vf dx = vf_from_int(vi_ramp() + x) - centre_x, dy = vf_splat((float)y - centre_y);
            vf distance = vf_sqrt(dx * dx + dy * dy), radius = vf_splat(c.radius), lumps = {0};
            if (c.radius > LUMPY_RADIUS) {
                vf lobe = vf_wave((vf_atan2_turns(dy, dx) + 1) * c.lobes + c.turn);
                radius -= radius * c.raggedness * (0.5F + 0.5F * lobe);
                vu leaf = (vu)vi_floor(dx * 0.6F) * WS_KEY_X + (vu)vi_floor(dy * 0.6F) * WS_KEY_Y;
                lumps = 0.11F * vf_from_bits(vu_scramble(leaf + (uint32_t)(c.turn * 65536)), 0) -
                        0.08F * lobe * distance * inverse;
            }
            vf cover = vf_clamp(radius + 0.5F - distance, 0, ws_minf(2 * c.radius, 1)) * c.opacity;
            vf out = vf_min(distance * inverse, vf_splat(1));
            vf top = c.height * (1 - 0.5F * out * out) * cover;
            int32_t i = y * buffer->stride + x;
            vf before = vf_load(buffer->planes[WS_CROWN_TOP] + i);
            vf light = 1.08F - (dx + dy) * (0.6F * c.dome * inverse) - 0.3F * out * out + lumps;
            vu pixel = (vrgb_to_pixels(vrgb_tinted(c.colour, light)) & 0xFFFFFFU) | vu_byte(cover)
                                                                                        << 24;
            float *colour = buffer->planes[WS_CROWN_COLOUR] + i;
            vf_store(colour, vf_select(top > before, (vf)pixel, vf_load(colour)));
            vf_store(buffer->planes[WS_CROWN_TOP] + i, vf_max(top, before));
        }
}

WS_INLINE vrgb unpack(vi pixels)
{
    return (vrgb){vf_from_int(pixels & 255), vf_from_int(pixels >> 8 & 255),
                  vf_from_int(pixels >> 16 & 255)};
}

void WS_KERNEL(ws_crowns_composite)(const ws_crown_buffer *buffer, ws_raster *picture)
{
    for (int32_t y = 0; y < buffer->height; y++)
        for (int32_t x = 0; x < buffer->width; x += WS_LANES) {
            int32_t i = y * buffer->stride + x, count = buffer->width - x;
            uint8_t *pixels = (uint8_t *)picture->pixels + 3 * ((ptrdiff_t)y * buffer->width + x);
            vf shadow = vf_load(buffer->planes[WS_CROWN_SHADOW] + i),
               top = vf_load(buffer->planes[WS_CROWN_TOP] + i);
            vu crown = (vu)vf_load(buffer->planes[WS_CROWN_COLOUR] + i);
            vf on_ground = vf_min(shadow * 0.6F, vf_splat(1));
            vf on_crown = vf_clamp((shadow - top) / (0.3F * shadow + 0.1F), 0, 0.8F);
            vrgb colour = vrgb_lerp(
                vrgb_scale(unpack(vi_load_rgb(pixels, count)), 1 - SHADOW_DARKNESS * on_ground),
                vrgb_scale(unpack((vi)crown), 1 - SHADOW_DARKNESS * on_crown),
                vf_from_int((vi)(crown >> 24)) * (1.0F / 255));
            vi_store_rgb(pixels, vi_from_float(colour.r + 0.5F), vi_from_float(colour.g + 0.5F),
                         vi_from_float(colour.b + 0.5F), count);
        }
}
