/* Both modes are one table lookup a pixel, in integers, so the result is the same everywhere. */
#include "render/colour_grade.h"

enum {
    LEVELS = 256,
    CUBE_BITS = 5,
    CUBE_SIDE = 1 << CUBE_BITS
};

static int32_t channel(uint32_t rgb, int32_t index)
{
    return (int32_t)(rgb >> (16 - 8 * index) & 255);
}

int32_t ws_colour_distance(uint32_t a, uint32_t b)
{
    static const int32_t weights[3] = {3, 4, 2};
    int32_t sum = 0;
    for (int32_t i = 0; i < 3; i++)
        sum += weights[i] * (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

static uint32_t along_gradient(const uint32_t *colours, int32_t count, int32_t level)
{
    int32_t position = level * (count - 1), from = position / 255, part = position % 255;
    uint32_t rgb = 0, next = colours[from + (part > 0)];
    for (int32_t i = 0; i < 3; i++)
        rgb = rgb << 8 |
              (uint32_t)(channel(colours[from], i) * (255 - part) + channel(next, i) * part + 127) /
                  255;
    return rgb;
}

static uint32_t nearest_to_cell(const uint32_t *colours, int32_t count, int32_t cell)
{
    uint32_t centre = 0, best = colours[0];
    for (int32_t shift = 2 * CUBE_BITS; shift >= 0; shift -= CUBE_BITS)
        centre = centre << 8 | (uint32_t)(cell >> shift) % CUBE_SIDE * 255 / (CUBE_SIDE - 1);
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        int32_t distance = ws_colour_distance(colours[i], centre);
        if (distance < least) {
            least = distance;
            best = colours[i];
        }
    }
    return best;
}

ws_status ws_colour_grade_build(ws_arena *arena, const uint32_t *colours, int32_t count,
                                ws_colour_grade *grade)
{
    bool gradient = grade->mode == WS_GRADE_GRADIENT;
    int32_t size = gradient ? LEVELS : CUBE_SIDE * CUBE_SIDE * CUBE_SIDE;
    uint32_t *table = WS_NEW(arena, uint32_t, size);
    for (int32_t i = 0; table && i < size; i++)
        table[i] =
            gradient ? along_gradient(colours, count, i) : nearest_to_cell(colours, count, i);
    grade->table = table;
    return table ? WS_OK : WS_ERR_MEMORY;
}

/* Pixels are `stride` bytes each: red, green, blue and perhaps alpha. */
static void grade_pixels(const ws_colour_grade *grade, const uint8_t *from, size_t count,
                         size_t stride, uint8_t *to)
{
    const int32_t drop = 8 - CUBE_BITS, share = (int32_t)(grade->strength * 256 + 0.5);
    for (; count > 0; count--, from += stride, to += stride) {
        /* Luma has the weights of Rec. 601, in 256ths. */
        int32_t index = grade->mode == WS_GRADE_GRADIENT
                            ? (77 * from[0] + 150 * from[1] + 29 * from[2]) >> 8
                            : ((from[0] >> drop) * CUBE_SIDE + (from[1] >> drop)) * CUBE_SIDE +
                                  (from[2] >> drop);
        uint32_t rgb = grade->table[index];
        for (int32_t i = 0; i < 3; i++)
            to[i] = (uint8_t)((from[i] * (256 - share) + channel(rgb, i) * share + 128) >> 8);
        if (stride == 4)
            to[3] = from[3];
    }
}

/* The pixels may be shared with other requests, so they are never changed in place. */
ws_status ws_colour_grade_raster(ws_arena *arena, const ws_colour_grade *grade, ws_raster *raster)
{
    bool indexed = raster->format == WS_PIXEL_INDEX8;
    if (!indexed && raster->format != WS_PIXEL_RGB8 && raster->format != WS_PIXEL_RGBA8)
        return WS_OK;
    size_t stride = raster->format == WS_PIXEL_RGB8 ? 3 : 4;
    size_t count =
        indexed ? (size_t)raster->palette_count : (size_t)raster->width * (size_t)raster->height;
    void *graded = ws_arena_alloc(arena, count, stride);
    if (!graded)
        return WS_ERR_MEMORY;
    grade_pixels(grade, indexed ? (const void *)raster->palette : raster->pixels, count, stride,
                 graded);
    if (indexed)
        raster->palette = graded;
    else
        raster->pixels = graded;
    return WS_OK;
}

ws_status ws_colour_grade_mesh(ws_arena *arena, const ws_colour_grade *grade, ws_mesh *mesh)
{
    ws_mesh_part *parts = WS_NEW(arena, ws_mesh_part, mesh->part_count);
    ws_raster *textures = WS_NEW(arena, ws_raster, mesh->part_count);
    ws_status status = parts && textures ? WS_OK : WS_ERR_MEMORY;
    for (int32_t i = 0; i < mesh->part_count && status == WS_OK; i++) {
        parts[i] = mesh->parts[i];
        if (!parts[i].colour)
            continue;
        /* Parts that shared a texture still do. */
        int32_t first = 0;
        while (mesh->parts[first].colour != mesh->parts[i].colour)
            first++;
        if (first == i) {
            textures[i] = *parts[i].colour;
            status = ws_colour_grade_raster(arena, grade, &textures[i]);
        }
        parts[i].colour = &textures[first];
    }
    if (status == WS_OK)
        mesh->parts = parts;
    return status;
}

ws_status ws_colour_grade_voxels(ws_arena *arena, const ws_colour_grade *grade,
                                 const ws_voxels **voxels)
{
    ws_voxels *graded = WS_NEW(arena, ws_voxels, 1);
    if (!graded)
        return WS_ERR_MEMORY;
    *graded = **voxels;
    for (int32_t i = 1; i < WS_COUNT(graded->palette); i++)
        if (!graded->emissive[i])
            grade_pixels(grade, (const uint8_t *)&(*voxels)->palette[i], 1, sizeof(ws_rgba),
                         (uint8_t *)&graded->palette[i]);
    *voxels = graded;
    return WS_OK;
}
