/*
 * Writes PNG. Rows are filtered here, and libdeflate packs them and sums the chunks. libpng's own
 * writer is tied to zlib, which takes several times as long.
 */
#include "host/png.h"

#include <libdeflate.h>
#include <png.h>

#include "host/deflate.h"

/* Shares of a picture that differ from the row above. */
static const double SPARSE_DETAIL = 0.05, SPARSE_TILE_DETAIL = 0.15, DENSE_DETAIL = 0.62;

enum {
    LARGEST_TILE_PIXELS = 512 * 512,
    SAMPLED_ROW_STEP = 5,
    FRAME_BYTES = 1200 /* The signature, chunk headers and a full palette. */
};

typedef uint8_t byte_vector __attribute__((vector_size(16)));

static void subtract_row(uint8_t *out, const uint8_t *row, const uint8_t *above, size_t size)
{
    size_t i = 0;
    for (byte_vector a, b; i + sizeof a <= size; i += sizeof a) {
        memcpy(&a, row + i, sizeof a);
        memcpy(&b, above + i, sizeof b);
        a -= b;
        memcpy(out + i, &a, sizeof a);
    }
    for (; i < size; i++)
        out[i] = (uint8_t)(row[i] - above[i]);
}

static bool is_blank(const uint8_t *row, size_t size)
{
    return row[0] == 0 && memcmp(row, row + 1, size - 1) == 0;
}

/* Blank rows go unfiltered, since a filter's number would break their one long run of zeros. */
static void filter_rows(const ws_raster *raster, size_t stride, uint8_t *out)
{
    const uint8_t *row = raster->pixels;
    for (int32_t y = 0; y < raster->height; y++, row += stride, out += stride) {
        bool up = y > 0 && raster->texture == WS_TEXTURE_SMOOTH && !is_blank(row, stride);
        *out++ = up ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
        if (up)
            subtract_row(out, row, row - stride, stride);
        else
            memcpy(out, row, stride);
        for (size_t i = 0; raster->format == WS_PIXEL_GREY16 && i < stride; i += 2) {
            uint16_t sample;
            memcpy(&sample, out + i, sizeof sample);
            out[i] = (uint8_t)(sample >> 8);
            out[i + 1] = (uint8_t)sample;
        }
    }
}

/* The share of four-byte words, the shortest match worth having, that differ from those above. */
static double detail(const ws_raster *raster, size_t stride)
{
    size_t words = 0, changed = 0;
    for (int32_t y = 1; y < raster->height; y += SAMPLED_ROW_STEP) {
        const uint8_t *row = (const uint8_t *)raster->pixels + (size_t)y * stride;
        for (size_t i = 0; i + 4 <= stride; i += 4, words++)
            changed += memcmp(row + i, row - stride + i, 4) != 0;
    }
    return words > 0 ? (double)changed / (double)words : 0;
}

/*
 * Looking harder for matches takes time in proportion to the detail, and saves most where there is
 * least. On a nearly empty picture the thorough search is even the quickest. A sprite sheet is
 * mostly empty too, but there it would take a third longer to save one byte in a hundred.
 */
static ws_effort choose_effort(const ws_raster *raster, size_t stride)
{
    double share = detail(raster, stride);
    bool tile = (int64_t)raster->width * raster->height <= LARGEST_TILE_PIXELS;
    if (share < (tile ? SPARSE_TILE_DETAIL : SPARSE_DETAIL))
        return WS_EFFORT_THOROUGH;
    /* Overlays are quick to draw, which leaves time to pack them. */
    bool overlay = raster->format == WS_PIXEL_RGBA8;
    return tile && (overlay || share < DENSE_DETAIL) ? WS_EFFORT_MODERATE : WS_EFFORT_FAST;
}

static void write_number(ws_buffer *out, uint32_t value)
{
    uint8_t bytes[4];
    png_save_uint_32(bytes, value);
    ws_buffer_write(out, bytes, sizeof bytes);
}

static void write_chunk(ws_buffer *out, const char name[4], const void *bytes, size_t size)
{
    write_number(out, (uint32_t)size);
    ws_buffer_write(out, name, 4);
    ws_buffer_write(out, bytes, size);
    write_number(out, libdeflate_crc32(libdeflate_crc32(0, name, 4), bytes, size));
}

static void write_palette(ws_buffer *out, const ws_raster *raster)
{
    uint8_t colours[256][3] = {{0}}, alphas[256];
    size_t translucent = 0, count = (size_t)raster->palette_count;
    for (size_t i = 0; i < count; i++) {
        memcpy(colours[i], &raster->palette[i], 3);
        alphas[i] = raster->palette[i].a;
        if (alphas[i] < 255)
            translucent = i + 1;
    }
    write_chunk(out, "PLTE", colours, count * 3);
    if (translucent > 0)
        write_chunk(out, "tRNS", alphas, translucent);
}

static void write_header(ws_buffer *out, const ws_raster *raster)
{
    static const uint8_t colour_types[] = {[WS_PIXEL_GREY8] = PNG_COLOR_TYPE_GRAY,
                                           [WS_PIXEL_GREY16] = PNG_COLOR_TYPE_GRAY,
                                           [WS_PIXEL_INDEX8] = PNG_COLOR_TYPE_PALETTE,
                                           [WS_PIXEL_RGB8] = PNG_COLOR_TYPE_RGB,
                                           [WS_PIXEL_RGBA8] = PNG_COLOR_TYPE_RGB_ALPHA};
    uint8_t header[13] = {[8] = raster->format == WS_PIXEL_GREY16 ? 16 : 8,
                          colour_types[raster->format]};
    png_save_uint_32(header, (png_uint_32)raster->width);
    png_save_uint_32(header + 4, (png_uint_32)raster->height);
    ws_buffer_write(out, "\x89PNG\r\n\x1A\n", 8);
    write_chunk(out, "IHDR", header, sizeof header);
    if (raster->format == WS_PIXEL_INDEX8)
        write_palette(out, raster);
}

ws_status ws_png_write(ws_buffer *out, const ws_raster *raster)
{
    size_t stride = (size_t)raster->width * (size_t)ws_pixel_size(raster->format);
    uint8_t *filtered = ws_arena_alloc(out->arena, (size_t)raster->height, stride + 1);
    if (!filtered)
        return WS_ERR_MEMORY;
    filter_rows(raster, stride, filtered);
    ws_buffer packed = ws_buffer_make(out->arena);
    ws_status status = ws_deflate_zlib(&packed, filtered, (size_t)raster->height * (stride + 1),
                                       choose_effort(raster, stride));
    if (status != WS_OK)
        return status;
    ws_buffer_reserve(out, packed.size + FRAME_BYTES);
    write_header(out, raster);
    write_chunk(out, "IDAT", packed.data, packed.size);
    write_chunk(out, "IEND", "", 0);
    return ws_buffer_status(out);
}
