/*
 * A PNG becomes a density map of at most WS_PICTURE_SIDE pixels a side. Rows are summed into that
 * grid as libpng decodes them, so the full picture is never in memory.
 */
#include "host/png.h"

#include <png.h>

#include "core/hash.h"
#include "core/maths.h"
#include "host/unwind.h"

/*
 * The bytes of the file that one row may take: twice the widest row, uncompressed. After the last
 * row libpng inflates whatever data is left, which could otherwise be gigabytes.
 */
enum {
    ROW_ALLOWANCE = 2 * 8 * WS_PNG_MAX_SIDE
};

typedef struct reader {
    ws_arena *arena; /* libpng's memory too, so its structs need no destroying. */
    bool
        exhausted; /* An allocation has failed, so an error that follows is not the file's fault. */
    ws_unwind unwind;
    const uint8_t *bytes;
    size_t left;
    size_t floor; /* left may not fall below this. */
    ws_problem *problem;
    ws_status status;
    int32_t width, height; /* Of the original. */
    ws_picture picture;
    uint32_t *sums;     /* (r + g + b) * alpha, over the pixels that fall in each reduced one. */
    uint16_t *opacity;  /* alpha, over the same pixels, of which there are at most 81. */
    int32_t *column_of; /* The reduced column of each original one. */
} reader;

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    reader *r = png_get_mem_ptr(png);
    void *block = ws_arena_alloc(r->arena, size, 1);
    r->exhausted |= !block;
    return block;
}

static void ignore_free(png_structp png, png_voidp block)
{
    (void)png;
    (void)block;
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep out, size_t size)
{
    reader *r = png_get_io_ptr(png);
    if (size > r->left) {
        r->status = ws_fail(r->problem, WS_ERR_MEDIA,
                            "The PNG is cut off: it ends before its data does. With curl, send it "
                            "with --data-binary.");
        ws_unwind_abort(&r->unwind);
    }
    if (r->left - size < r->floor) {
        r->status = ws_fail(r->problem, WS_ERR_MEDIA,
                            "The PNG is damaged: it has more pixel data than its size holds.");
        ws_unwind_abort(&r->unwind);
    }
    memcpy(out, r->bytes, size);
    r->bytes += size;
    r->left -= size;
}

static void on_error(png_structp png, png_const_charp message)
{
    reader *r = png_get_error_ptr(png);
    if (r->exhausted)
        r->status = WS_ERR_MEMORY;
    else
        r->status = ws_fail(r->problem, WS_ERR_MEDIA, "The PNG is damaged: %.100s.", message);
    ws_unwind_abort(&r->unwind);
}

static ws_status check_signature(const uint8_t *bytes, size_t size, ws_problem *problem)
{
    if (size == 0)
        return ws_fail(problem, WS_ERR_MEDIA,
                       "The picture is empty. With curl, send a PNG with --data-binary @FILE.");
    if (size > WS_PNG_MAX_BYTES)
        return ws_fail(problem, WS_ERR_TOO_LARGE, "The picture has %zu bytes; the limit is 32 MB.",
                       size);
    if (png_sig_cmp(bytes, 0, size < 8 ? size : 8) == 0)
        return WS_OK;
    if (size >= 3 && memcmp(bytes, "\xFF\xD8\xFF", 3) == 0)
        return ws_fail(problem, WS_ERR_MEDIA, "The picture is a JPEG. Convert it to PNG.");
    return ws_fail(problem, WS_ERR_MEDIA,
                   "The picture is not a PNG. With curl, send the file as it is, with "
                   "--data-binary @FILE; -d and -F change it.");
}

static int32_t reduced_side(int32_t side, int32_t longest)
{
    return longest <= WS_PICTURE_SIDE
               ? side
               : ws_maxi(1, (side * WS_PICTURE_SIDE + longest / 2) / longest);
}

/* How many of the original's rows or columns fall in one reduced one. */
static uint32_t span_of(int32_t index, int32_t reduced, int32_t original)
{
    int32_t first = (index * original + reduced - 1) / reduced;
    return (uint32_t)ws_maxi(((index + 1) * original + reduced - 1) / reduced - first, 1);
}

/* An interlaced file is read as seven small pictures, so that it too needs only one row. */
static void add_pass(reader *r, png_structp png, uint8_t *row, int pass, bool interlaced)
{
    int32_t x0 = interlaced ? PNG_PASS_START_COL(pass) : 0,
            dx = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
    int32_t y0 = interlaced ? PNG_PASS_START_ROW(pass) : 0,
            dy = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
    for (int32_t y = y0; y < r->height && x0 < r->width; y += dy) {
        r->floor = r->left > ROW_ALLOWANCE ? r->left - ROW_ALLOWANCE : 0;
        png_read_row(png, row, NULL);
        r->floor = 0;
        int32_t start = y * r->picture.height / r->height * r->picture.width;
        uint32_t *sums = r->sums + start;
        uint16_t *opacity = r->opacity + start;
        const uint8_t *pixel = row;
        for (int32_t x = x0; x < r->width; x += dx, pixel += 4) {
            int32_t column = r->column_of[x];
            sums[column] += (uint32_t)(pixel[0] + pixel[1] + pixel[2]) * pixel[3];
            opacity[column] = (uint16_t)(opacity[column] + pixel[3]);
        }
    }
}

/* Turns both sums into means, from 0 to 65535. */
static void average(reader *r, uint16_t *brightness)
{
    const ws_picture *picture = &r->picture;
    for (int32_t y = 0, i = 0; y < picture->height; y++) {
        uint32_t rows = span_of(y, picture->height, r->height);
        for (int32_t x = 0; x < picture->width; x++, i++) {
            uint32_t opaque = 255 * span_of(x, picture->width, r->width) * rows;
            uint64_t white = UINT64_C(3) * 255 * opaque;
            brightness[i] = (uint16_t)((r->sums[i] * UINT64_C(65535) + white / 2) / white);
            r->opacity[i] = (uint16_t)((r->opacity[i] * UINT32_C(65535) + opaque / 2) / opaque);
        }
    }
}

static ws_picture picture_of(int32_t width, int32_t height, const uint16_t *values)
{
    uint8_t portable[2 * WS_PICTURE_SIDE];
    ws_picture picture = {width, height, values, .digest = (uint64_t)width};
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            png_save_uint_16(portable + 2 * (size_t)x, *values++);
        picture.digest = ws_hash(portable, 2 * (size_t)width, picture.digest);
    }
    return picture;
}

/* Dark is up to a quarter of white. A fiftieth may be lighter, as a matted fringe is. */
static bool is_dark_on_transparent(const uint16_t *brightness, const uint16_t *opacity,
                                   int32_t count)
{
    int64_t ink = 0, light_ink = 0;
    for (int32_t i = 0; i < count; i++) {
        ink += opacity[i];
        light_ink += 4 * brightness[i] > opacity[i] ? opacity[i] : 0;
    }
    int64_t ground = (int64_t)count * UINT16_MAX - ink;
    return 50 * light_ink < (ink < ground ? ink : ground);
}

static ws_status read_size(reader *r, png_structp png, png_infop info)
{
    /* Text and colour-profile chunks can inflate to far more than the file. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_read_fn(png, r, read_bytes);
    png_read_info(png, info);
    r->width = (int32_t)png_get_image_width(png, info);
    r->height = (int32_t)png_get_image_height(png, info);
    int32_t longest = ws_maxi(r->width, r->height);
    if (longest > WS_PNG_MAX_SIDE)
        return ws_fail(r->problem, WS_ERR_TOO_LARGE,
                       "The picture is %d by %d pixels; the limit is %d a side.", r->width,
                       r->height, WS_PNG_MAX_SIDE);
    r->picture.width = reduced_side(r->width, longest);
    r->picture.height = reduced_side(r->height, longest);
    return WS_OK;
}

static ws_status read_pixels(reader *r, png_structp png, png_infop info)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    int32_t count = r->picture.width * r->picture.height;
    uint16_t *brightness = WS_NEW(r->arena, uint16_t, count);
    ws_arena_mark without_silhouette = ws_arena_save(r->arena);
    ws_picture *silhouette = WS_NEW(r->arena, ws_picture, 1);
    r->opacity = WS_ZEROED(r->arena, uint16_t, count);
    ws_arena_mark scratch = ws_arena_save(r->arena);
    r->sums = WS_ZEROED(r->arena, uint32_t, count);
    r->column_of = WS_NEW(r->arena, int32_t, r->width);
    uint8_t *row = WS_NEW(r->arena, uint8_t, png_get_rowbytes(png, info));
    if (!brightness || !silhouette || !r->opacity || !r->sums || !r->column_of || !row)
        return WS_ERR_MEMORY;
    for (int32_t x = 0; x < r->width; x++)
        r->column_of[x] = x * r->picture.width / r->width;
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
        add_pass(r, png, row, pass, interlaced);
    png_read_end(png, NULL);
    average(r, brightness);
    r->picture = picture_of(r->picture.width, r->picture.height, brightness);
    if (is_dark_on_transparent(brightness, r->opacity, count)) {
        *silhouette = picture_of(r->picture.width, r->picture.height, r->opacity);
        r->picture.silhouette = silhouette;
    }
    ws_arena_release(r->arena, r->picture.silhouette ? scratch : without_silhouette);
    return WS_OK;
}

static void decode(void *context)
{
    reader *r = context;
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, r, on_error, ignore_warning,
                                               r, allocate, ignore_free);
    png_infop info = png_create_info_struct(png);
    r->status = info ? read_size(r, png, info) : WS_ERR_MEMORY;
    if (r->status == WS_OK)
        r->status = read_pixels(r, png, info);
}

ws_status ws_png_read(ws_arena *arena, const uint8_t *bytes, size_t size, ws_picture *out,
                      ws_problem *problem)
{
    reader r = {.arena = arena, .bytes = bytes, .left = size, .problem = problem};
    r.status = check_signature(bytes, size, problem);
    if (r.status == WS_OK)
        ws_unwind_run(&r.unwind, decode, &r);
    if (r.status == WS_OK)
        *out = r.picture;
    return r.status;
}

double ws_png_read_ms(const uint8_t *bytes, size_t size)
{
    enum {
        WIDTH_AT = 16,
        HEIGHT_AT = 20
    };
    const double ms_per_pixel = 8e-6, ms_per_byte = 5e-6;
    if (size < HEIGHT_AT + 4)
        return 0;
    double width = ws_min(png_get_uint_32(bytes + WIDTH_AT), WS_PNG_MAX_SIDE);
    double height = ws_min(png_get_uint_32(bytes + HEIGHT_AT), WS_PNG_MAX_SIDE);
    return width * height * ms_per_pixel + (double)size * ms_per_byte;
}
