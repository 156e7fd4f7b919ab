/*
 * A volume's (x, y, z) is the file's (x, size_z - 1 - z, y): a quarter turn about x, which is the
 * one that importers undo, so a model keeps its handedness and faces the way that its GLB does.
 */
#include "encode/vox.h"

#include <stdio.h>

#include "core/maths.h"

enum {
    VERSION = 150,
    MODEL_SIDE = 256,
    ROOM_PER_MODEL = 160,
    ROOM_FOR_THE_REST = 20000
};

/* A box in the file's axes. */
typedef struct model {
    int32_t start[3], size[3];
} model;

static void put_int(ws_buffer *out, int32_t value)
{
    ws_buffer_little_endian(out, (uint32_t)value, 4);
}

static void put_string(ws_buffer *out, const char *text)
{
    put_int(out, (int32_t)strlen(text));
    ws_buffer_text(out, text);
}

static void patch_int(ws_buffer *out, size_t at, size_t value)
{
    for (size_t i = 0; i < 4 && !out->failed; i++)
        ((uint8_t *)out->data)[at + i] = (uint8_t)(value >> (8 * i));
}

/* Returns where the chunk's content starts. */
static size_t open_chunk(ws_buffer *out, const char *id)
{
    ws_buffer_text(out, id);
    ws_buffer_little_endian(out, 0, 8);
    return out->size;
}

static void close_chunk(ws_buffer *out, size_t content)
{
    patch_int(out, content - 8, out->size - content);
}

static void write_row(ws_buffer *out, const uint8_t *cells, int32_t count, int32_t y, int32_t z)
{
    uint8_t *start = (uint8_t *)ws_buffer_reserve(out, (size_t)count * 4), *end = start;
    if (!start)
        return;
    for (int32_t x = 0; x < count; x++) {
        uint64_t eight = 1;
        if (x % 8 == 0 && x + 8 <= count)
            memcpy(&eight, cells + x, sizeof eight);
        if (eight == 0) {
            x += 7;
            continue;
        }
        uint8_t voxel[4] = {(uint8_t)x, (uint8_t)y, (uint8_t)z, cells[x]};
        memcpy(end, voxel, sizeof voxel);
        end += voxel[3] ? 4 : 0;
    }
    out->size += (size_t)(end - start);
}

static void write_model(ws_buffer *out, const ws_voxels *voxels, const model *box)
{
    size_t chunk = open_chunk(out, "SIZE");
    for (int axis = 0; axis < 3; axis++)
        put_int(out, box->size[axis]);
    close_chunk(out, chunk);

    chunk = open_chunk(out, "XYZI");
    put_int(out, 0);
    for (int32_t z = 0; z < box->size[2]; z++)
        for (int32_t y = 0; y < box->size[1]; y++) {
            size_t row = ws_voxels_index(voxels, box->start[0], box->start[2] + z,
                                         voxels->size_z - 1 - (box->start[1] + y));
            write_row(out, voxels->cells + row, box->size[0], y, z);
        }
    patch_int(out, chunk, (out->size - chunk) / 4 - 1);
    close_chunk(out, chunk);
}

static int32_t models_along(int32_t size)
{
    return (size + MODEL_SIDE - 1) / MODEL_SIDE;
}

static model nth_model(const int32_t size[3], int32_t index)
{
    model box;
    for (int axis = 0; axis < 3; axis++) {
        box.start[axis] = index % models_along(size[axis]) * MODEL_SIDE;
        box.size[axis] = ws_mini(MODEL_SIDE, size[axis] - box.start[axis]);
        index /= models_along(size[axis]);
    }
    return box;
}

static size_t open_node(ws_buffer *out, const char *kind, int32_t id)
{
    size_t chunk = open_chunk(out, kind);
    put_int(out, id);
    put_int(out, 0); /* No attributes. */
    return chunk;
}

/* Its child is the next node. */
static void write_transform(ws_buffer *out, int32_t id, int32_t x, int32_t y, int32_t z)
{
    char translation[48];
    (void)snprintf(translation, sizeof translation, "%d %d %d", x, y, z);
    size_t chunk = open_node(out, "nTRN", id);
    put_int(out, id + 1);
    put_int(out, -1);               /* Reserved. */
    put_int(out, id == 0 ? -1 : 0); /* Layer. */
    put_int(out, 1);                /* One frame, of one attribute. */
    put_int(out, 1);
    put_string(out, "_t");
    put_string(out, translation);
    close_chunk(out, chunk);
}

/* A group of models, each placed by its centre, that stands on the middle of the ground. */
static void write_scene(ws_buffer *out, const int32_t size[3], int32_t count)
{
    write_transform(out, 0, 0, 0, 0);
    size_t chunk = open_node(out, "nGRP", 1);
    put_int(out, count);
    for (int32_t i = 0; i < count; i++)
        put_int(out, 2 + 2 * i);
    close_chunk(out, chunk);
    for (int32_t i = 0; i < count; i++) {
        model box = nth_model(size, i);
        write_transform(out, 2 + 2 * i, box.start[0] + box.size[0] / 2 - size[0] / 2,
                        box.start[1] + box.size[1] / 2 - size[1] / 2,
                        box.start[2] + box.size[2] / 2);
        chunk = open_node(out, "nSHP", 3 + 2 * i);
        put_int(out, 1); /* One model, with no attributes. */
        put_int(out, i);
        put_int(out, 0);
        close_chunk(out, chunk);
    }
}

static void write_palette(ws_buffer *out, const ws_voxels *voxels)
{
    size_t chunk = open_chunk(out, "RGBA");
    for (int i = 1; i <= 256; i++) {
        ws_rgba colour = voxels->palette[i % 256];
        ws_buffer_write(out, (uint8_t[]){colour.r, colour.g, colour.b, 255}, 4);
    }
    close_chunk(out, chunk);
    for (int32_t i = 1; i < 256; i++) {
        if (!voxels->emissive[i])
            continue;
        chunk = open_chunk(out, "MATL");
        put_int(out, i);
        put_int(out, 2);
        put_string(out, "_type");
        put_string(out, "_emit");
        put_string(out, "_emit");
        put_string(out, "0.8");
        close_chunk(out, chunk);
    }
}

ws_status ws_vox_write(ws_buffer *out, const ws_voxels *voxels)
{
    const int32_t size[3] = {voxels->size_x, voxels->size_z, voxels->size_y};
    int32_t count = models_along(size[0]) * models_along(size[1]) * models_along(size[2]);
    ws_buffer_reserve(out, (size_t)ws_voxels_count(voxels) * 4 + (size_t)count * ROOM_PER_MODEL +
                               ROOM_FOR_THE_REST);
    ws_buffer_text(out, "VOX ");
    put_int(out, VERSION);
    size_t children = open_chunk(out, "MAIN");
    for (int32_t i = 0; i < count; i++) {
        model box = nth_model(size, i);
        write_model(out, voxels, &box);
    }
    write_scene(out, size, count);
    write_palette(out, voxels);
    patch_int(out, children - 4, out->size - children);
    return ws_buffer_status(out);
}
