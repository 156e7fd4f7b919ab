#include "render/contact_sheet.h"

#include <string.h>

#include "render/draw.h"

enum {
    GAP_PX = 8,
    INSET_PX = 5,
    LINE_PX = 13,
    CAPTION_PX = 2 * LINE_PX + 2 * INSET_PX,
    RUN_PX = 256,
    MAX_LINE_BYTES = 512
};

static const ws_rgba PAPER = {10, 12, 18, 255}, MOUNT = {34, 39, 53, 255};
static const ws_rgba CAPTION = {24, 28, 39, 255};
static const ws_rgba TITLE = {255, 208, 120, 255}, NOTE = {200, 208, 224, 255};

int32_t ws_contact_width(ws_contact_layout layout)
{
    return GAP_PX + layout.columns * (layout.side_px + GAP_PX);
}

int32_t ws_contact_height(ws_contact_layout layout)
{
    int32_t rows = (layout.count + layout.columns - 1) / layout.columns;
    return GAP_PX + rows * (layout.side_px + CAPTION_PX + GAP_PX);
}

ws_status ws_contact_make(ws_arena *arena, ws_contact_layout layout, ws_raster *out)
{
    ws_status status = ws_canvas_make_filled(arena, ws_contact_width(layout),
                                             ws_contact_height(layout), PAPER, out);
    out->texture = WS_TEXTURE_SMOOTH;
    return status;
}

/* The source pixels under one pixel of a picture drawn at another length: one at least. */
typedef struct span {
    int32_t from, to;
} span;

static span span_under(int32_t at, int32_t drawn, int32_t source)
{
    int32_t from = at * source / drawn;
    return (span){from, ws_maxi((at + 1) * source / drawn, from + 1)};
}

/* Weighted by alpha, so that the colour of clear pixels does not bleed in. */
static ws_rgba mean_colour(const ws_raster *picture, span across, span down)
{
    if (across.to - across.from == 1 && down.to - down.from == 1)
        return ws_raster_colour(picture, across.from, down.from);
    uint64_t r = 0, g = 0, b = 0, a = 0, count = 0;
    for (int32_t y = down.from; y < down.to; y++) {
        for (int32_t x = across.from; x < across.to; x++, count++) {
            ws_rgba colour = ws_raster_colour(picture, x, y);
            r += (uint64_t)colour.r * colour.a;
            g += (uint64_t)colour.g * colour.a;
            b += (uint64_t)colour.b * colour.a;
            a += colour.a;
        }
    }
    if (a == 0)
        return (ws_rgba){0};
    return (ws_rgba){(uint8_t)(r / a), (uint8_t)(g / a), (uint8_t)(b / a), (uint8_t)(a / count)};
}

static void draw_fitted(ws_raster *sheet, int32_t left, int32_t top, int32_t side,
                        const ws_raster *picture)
{
    int32_t longest = ws_maxi(picture->width, picture->height);
    int32_t fitted = longest > side ? side : side / longest * longest;
    int32_t width = ws_maxi(picture->width * fitted / longest, 1);
    int32_t height = ws_maxi(picture->height * fitted / longest, 1);
    left += (side - width) / 2;
    top += (side - height) / 2;
    for (int32_t y = 0; y < height; y++) {
        span down = span_under(y, height, picture->height);
        for (int32_t x = 0; x < width; x += RUN_PX) {
            ws_rgba run[RUN_PX];
            int32_t count = ws_mini(width - x, RUN_PX);
            for (int32_t i = 0; i < count; i++)
                run[i] = mean_colour(picture, span_under(x + i, width, picture->width), down);
            ws_draw_pixels(sheet, left + x, top + y, run, 1, count);
        }
    }
}

/* Text that does not fit ends in two dots, so that part of a seed is not taken for the whole. */
static void draw_line(ws_raster *sheet, int32_t x, int32_t y, int32_t room_px, const char *text,
                      ws_rgba colour)
{
    const ws_font *font = &ws_font_6x13;
    char cut[MAX_LINE_BYTES + sizeof ".."];
    if (ws_font_measure(font, text) > room_px) {
        const char *end = text;
        for (int32_t i = 2; i < room_px / font->width && end - text < MAX_LINE_BYTES - 4; i++)
            ws_font_next_glyph(font, &end);
        memcpy(cut, text, (size_t)(end - text));
        memcpy(cut + (end - text), "..", sizeof "..");
        text = cut;
    }
    ws_draw_text(sheet, x, y, text, 1, colour);
}

void ws_contact_place(ws_raster *sheet, ws_contact_layout layout, int32_t index,
                      const ws_raster *picture, const char *title, const char *note)
{
    int32_t side = layout.side_px, room = side - 2 * INSET_PX;
    int32_t left = GAP_PX + index % layout.columns * (side + GAP_PX);
    int32_t top = GAP_PX + index / layout.columns * (side + CAPTION_PX + GAP_PX);
    ws_draw_box(sheet, left, top, side, side, MOUNT);
    draw_fitted(sheet, left, top, side, picture);
    ws_draw_box(sheet, left, top + side, side, CAPTION_PX, CAPTION);
    draw_line(sheet, left + INSET_PX, top + side + INSET_PX, room, title, TITLE);
    draw_line(sheet, left + INSET_PX, top + side + INSET_PX + LINE_PX, room, note, NOTE);
}
