/*
 * Chroma is not subsampled, since stars, roads and text are a pixel or two wide. The DCT is the
 * accurate integer one, whose vector forms give the same bytes as its C, so files do not depend on
 * the processor.
 *
 * A large picture has a restart marker after every strip of rows. Strips share no state, so several
 * threads can encode them as files of their own, whose scans are then joined. The result is byte
 * for byte what one pass over the whole picture gives.
 */
#include "host/jpeg.h"

#include <stdio.h> /* jpeglib.h needs it first. */

#include <jpeglib.h>

#include "core/maths.h"
#include "core/parallel.h"
#include "host/unwind.h"

enum {
    QUALITY = 85,
    CHUNK_BYTES = 32 << 10,
    LARGE_PIXELS = 1 << 19,
    STRIP_ROWS = 64 /* Few enough that the widest picture's restart interval fits 16 bits. */
};

/* Each follows a byte of 0xFF. */
enum {
    START_OF_FRAME = 0xC0,
    START_OF_SCAN = 0xDA,
    RESTART_MARKERS = 8
};

typedef struct writer {
    struct jpeg_compress_struct jpeg; /* First, so that callbacks can cast their argument. */
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    ws_unwind unwind;
    ws_buffer *out;
    const ws_raster *raster;
    bool in_strips;
    ws_rgba *palette_row; /* One row of an indexed raster, as colours. */
} writer;

/* The arguments are checked beforehand, so the only error left is a lack of memory. */
static void on_error(j_common_ptr jpeg)
{
    ws_unwind_abort(&((writer *)jpeg)->unwind);
}

static void start_chunk(j_compress_ptr jpeg)
{
    writer *w = (writer *)jpeg;
    w->destination.next_output_byte = (JOCTET *)ws_buffer_reserve(w->out, CHUNK_BYTES);
    w->destination.free_in_buffer = CHUNK_BYTES;
    if (!w->destination.next_output_byte)
        ws_unwind_abort(&w->unwind);
}

static boolean next_chunk(j_compress_ptr jpeg)
{
    ((writer *)jpeg)->out->size += CHUNK_BYTES;
    start_chunk(jpeg);
    return TRUE;
}

static void end_chunk(j_compress_ptr jpeg)
{
    ((writer *)jpeg)->out->size += CHUNK_BYTES - jpeg->dest->free_in_buffer;
}

static JSAMPROW row_of(const writer *w, int32_t y)
{
    const ws_raster *raster = w->raster;
    size_t stride = (size_t)raster->width * (size_t)ws_pixel_size(raster->format);
    uint8_t *row = (uint8_t *)raster->pixels + (size_t)y * stride;
    for (int32_t x = 0; w->palette_row && x < raster->width; x++)
        w->palette_row[x] = raster->palette[row[x]];
    return w->palette_row ? (JSAMPROW)w->palette_row : row;
}

static void write_file(void *context)
{
    writer *w = context;
    struct jpeg_compress_struct *jpeg = &w->jpeg;
    jpeg_create_compress(jpeg);
    jpeg->dest = &w->destination;
    jpeg->image_width = (JDIMENSION)w->raster->width;
    jpeg->image_height = (JDIMENSION)w->raster->height;
    int32_t channels = w->palette_row ? 4 : ws_pixel_size(w->raster->format);
    jpeg->input_components = channels;
    jpeg->in_color_space = channels == 1 ? JCS_GRAYSCALE : channels == 3 ? JCS_RGB : JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, QUALITY, TRUE);
    jpeg->dct_method = JDCT_ISLOW;
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg->restart_in_rows = w->in_strips ? STRIP_ROWS / DCTSIZE : 0;
    jpeg_start_compress(jpeg, TRUE);
    for (int32_t y = 0; y < w->raster->height; y++)
        jpeg_write_scanlines(jpeg, (JSAMPROW[]){row_of(w, y)}, 1);
    jpeg_finish_compress(jpeg);
}

static ws_status encode(ws_buffer *out, const ws_raster *raster, bool in_strips)
{
    writer w = {.destination = {.init_destination = start_chunk,
                                .empty_output_buffer = next_chunk,
                                .term_destination = end_chunk},
                .out = out,
                .raster = raster,
                .in_strips = in_strips};
    if (raster->format == WS_PIXEL_INDEX8) {
        w.palette_row = WS_NEW(out->arena, ws_rgba, raster->width);
        if (!w.palette_row)
            return WS_ERR_MEMORY;
    }
    w.jpeg.err = jpeg_std_error(&w.errors);
    w.errors.error_exit = on_error;
    bool written = ws_unwind_run(&w.unwind, write_file, &w);
    jpeg_destroy_compress(&w.jpeg);
    return written ? WS_OK : WS_ERR_MEMORY;
}

typedef struct strips {
    const ws_raster *raster;
    uint8_t *files; /* One slot for each strip, of a byte to a pixel. */
    size_t slot_bytes;
    size_t *sizes; /* 0 for a file that did not fit its slot. */
} strips;

/* A ws_loop_body. */
static ws_status encode_strip(const void *context, int32_t index, ws_arena *scratch)
{
    const strips *all = context;
    ws_raster strip = *all->raster;
    size_t stride = (size_t)strip.width * (size_t)ws_pixel_size(strip.format);
    strip.pixels = (uint8_t *)strip.pixels + (size_t)index * STRIP_ROWS * stride;
    strip.height = ws_mini(strip.height - index * STRIP_ROWS, STRIP_ROWS);
    ws_buffer file = ws_buffer_make(scratch);
    ws_status status = encode(&file, &strip, true);
    all->sizes[index] = status == WS_OK && file.size <= all->slot_bytes ? file.size : 0;
    if (all->sizes[index] > 0)
        memcpy(all->files + (size_t)index * all->slot_bytes, file.data, file.size);
    return status;
}

/* A header segment is a marker, then a big-endian length that counts itself. */
static uint8_t *after_segment(uint8_t *segment)
{
    return segment + 2 + (segment[2] << 8 | segment[3]);
}

static uint8_t *find_segment(uint8_t *file, uint8_t marker)
{
    uint8_t *segment = file + 2;
    while (segment[1] != marker)
        segment = after_segment(segment);
    return segment;
}

/* Writes the first file's header with the whole height, then each file's scan and a marker. */
static void join_strips(ws_buffer *out, const strips *all, int32_t count)
{
    uint8_t *height = find_segment(all->files, START_OF_FRAME) + 5;
    height[0] = (uint8_t)(all->raster->height >> 8);
    height[1] = (uint8_t)all->raster->height;
    for (int32_t i = 0; i < count; i++) {
        uint8_t *file = all->files + (size_t)i * all->slot_bytes, *end = file + all->sizes[i];
        uint8_t *start = i == 0 ? file : after_segment(find_segment(file, START_OF_SCAN));
        end[-1] = (uint8_t)(i + 1 < count ? JPEG_RST0 + i % RESTART_MARKERS : JPEG_EOI);
        ws_buffer_write(out, start, (size_t)(end - start));
    }
}

/* False, with nothing written, if memory is short or a strip is too noisy for its slot. */
static bool encode_in_parallel(ws_buffer *out, const ws_raster *raster)
{
    int32_t count = (raster->height + STRIP_ROWS - 1) / STRIP_ROWS;
    strips all = {.raster = raster, .slot_bytes = (size_t)raster->width * STRIP_ROWS};
    ws_arena_mark mark = ws_arena_save(out->arena);
    all.files = ws_arena_alloc(out->arena, (size_t)count, all.slot_bytes);
    all.sizes = WS_NEW(out->arena, size_t, count);
    bool done =
        all.files && all.sizes && ws_parallel_for(out->arena, count, encode_strip, &all) == WS_OK;
    for (int32_t i = 0; done && i < count; i++)
        done = all.sizes[i] > 0;
    if (done)
        join_strips(out, &all, count);
    else
        ws_arena_release(out->arena, mark);
    return done;
}

ws_status ws_jpeg_write(ws_buffer *out, const ws_raster *raster)
{
    if (raster->format == WS_PIXEL_GREY16 || raster->format == WS_PIXEL_FLOAT ||
        raster->width > JPEG_MAX_DIMENSION || raster->height > JPEG_MAX_DIMENSION)
        return WS_ERR_PARAM;
    bool large = (int64_t)raster->width * raster->height >= LARGE_PIXELS;
    if (large && out->arena->executor && encode_in_parallel(out, raster))
        return ws_buffer_status(out);
    return encode(out, raster, large);
}
