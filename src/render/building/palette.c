/* Reducing an isometric buffer's paints to a small palette: rare shades give way to common ones
 * near them. */
#include <string.h>

#include "render/building/iso.h"

enum {
    SLOTS = 1024,
    MOST_SHADES = 255
};

typedef struct shade {
    ws_rgba colour;
    int32_t uses;
} shade;

/* Shade 0 is clear. */
typedef struct shades {
    shade list[MOST_SHADES + 1];
    int32_t count;
} shades;

static void number_shades(const ws_iso_buffer *iso, shades *found, uint8_t *numbers)
{
    ws_ramps ramps;
    ws_ramps_make(iso->night, &ramps);
    ws_iso_paint keys[SLOTS] = {0},
                 ignored = WS_ISO_FINE | (iso->night ? 0 : WS_ISO_LIGHT | WS_ISO_GLOW);
    uint8_t slot_shades[SLOTS] = {0};
    found->list[0] = (shade){{0}, 0};
    found->count = 1;
    for (int32_t i = 0; i < iso->width * iso->height; i++) {
        ws_iso_paint key = iso->paints[i] & ~ignored;
        uint32_t slot = key * 0x9E3779B1U >> 22;
        while (key && keys[slot] != key && keys[slot] != 0)
            slot = (slot + 1) % SLOTS;
        if (key && keys[slot] == 0 && found->count <= MOST_SHADES) {
            keys[slot] = key;
            slot_shades[slot] = (uint8_t)found->count;
            found->list[found->count++] = (shade){ws_ramps_colour(&ramps, key), 0};
        }
        numbers[i] = key ? slot_shades[slot] : 0;
        found->list[numbers[i]].uses++;
    }
}

/* A change of hue shows more than one of brightness. */
static int32_t difference(ws_rgba a, ws_rgba b)
{
    int32_t red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
    return green * green + 2 * (red - green) * (red - green) + (blue - green) * (blue - green);
}

/* Greedily adds the shade with the largest weighted error so far. Returns the size. */
static int32_t choose_palette(const shades *found, ws_rgba *palette, uint8_t *entries)
{
    int32_t errors[MOST_SHADES + 1], size = 1;
    for (int32_t i = 0; i < found->count; i++)
        errors[i] = 1 << 20;
    for (entries[0] = 0; size < WS_BUILDING_COLOURS; size++) {
        int32_t worst = 0;
        int64_t most = 0;
        for (int32_t i = 1; i < found->count; i++) {
            int64_t error_weight = (int64_t)errors[i] * (found->list[i].uses + 4);
            worst = error_weight > most ? i : worst;
            most = error_weight > most ? error_weight : most;
        }
        if (worst == 0)
            break;
        palette[size] = found->list[worst].colour;
        for (int32_t i = 1; i < found->count; i++) {
            int32_t error = difference(found->list[i].colour, palette[size]);
            entries[i] = error < errors[i] ? (uint8_t)size : entries[i];
            errors[i] = ws_mini(error, errors[i]);
        }
    }
    return size;
}

ws_status ws_iso_to_indexed(ws_arena *arena, const ws_iso_buffer *iso, int32_t scale,
                            ws_raster *out)
{
    ws_rgba *palette = WS_ZEROED(arena, ws_rgba, WS_BUILDING_COLOURS);
    uint8_t *numbers = WS_NEW(arena, uint8_t, iso->width * iso->height),
            entries[MOST_SHADES + 1] = {0};
    if (!palette || !numbers ||
        ws_raster_make(arena, iso->width * scale, iso->height * scale, WS_PIXEL_INDEX8, out) !=
            WS_OK)
        return WS_ERR_MEMORY;
    shades found;
    number_shades(iso, &found, numbers);
    out->texture = WS_TEXTURE_FLAT;
    out->palette = palette;
    out->palette_count = choose_palette(&found, palette, entries);

    uint8_t *pixel = out->pixels;
    for (int32_t y = 0; y < iso->height; y++) {
        for (int32_t x = 0; x < iso->width; x++, numbers++)
            for (int32_t k = 0; k < scale; k++)
                *pixel++ = entries[*numbers];
        for (int32_t k = 1; k < scale; k++, pixel += out->width)
            memcpy(pixel, pixel - out->width, (size_t)out->width);
    }
    return WS_OK;
}
