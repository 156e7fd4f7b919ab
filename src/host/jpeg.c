/*
 * Chroma is not subsampled, since stars, roads and text are a pixel or two wide. The DCT is the
 * accurate integer one, whose vector forms give the same bytes as its C, so files do not depend on
 * the processor.
 */
#include "host/jpeg.h"

#include <stdio.h> /* jpeglib.h needs it first. */

#include <jpeglib.h>

#include "host/unwind.h"

enum {
    QUALITY = 85,
    CHUNK_BYTES = 32 << 10
};

typedef struct writer {
    struct jpeg_compress_struct jpeg; /* First, so that callbacks can cast their argument. */
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    ws_unwind unwind;
    ws_buffer *out;
    const ws_raster *raster;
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
    jpeg_start_compress(jpeg, TRUE);
    for (int32_t y = 0; y < w->raster->height; y++)
        jpeg_write_scanlines(jpeg, (JSAMPROW[]){row_of(w, y)}, 1);
    jpeg_finish_compress(jpeg);
}

ws_status ws_jpeg_write(ws_buffer *out, const ws_raster *raster)
{
    if (raster->format == WS_PIXEL_GREY16 || raster->format == WS_PIXEL_FLOAT ||
        raster->width > JPEG_MAX_DIMENSION || raster->height > JPEG_MAX_DIMENSION)
        return WS_ERR_PARAM;
    writer w = {.destination = {.init_destination = start_chunk,
                                .empty_output_buffer = next_chunk,
                                .term_destination = end_chunk},
                .out = out,
                .raster = raster};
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
