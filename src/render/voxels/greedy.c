/* Turns the quads of greedy meshing (quads.simd.c) into vertices and triangles. */
#include "render/voxels/greedy.h"

#include "render/mesh/builder.h"
#include "render/voxels/quads.h"

typedef float floats __attribute__((vector_size(16)));
typedef int32_t ints __attribute__((vector_size(16)));

static void write_corners(const ws_voxels *voxels, const ws_voxel_quad *faces, int32_t count,
                          int32_t side, float *out)
{
    int32_t axis = side / 2;
    float scale = (float)voxels->voxel_m;
    ints origin = {voxels->origin[0], voxels->origin[1], voxels->origin[2]};
    floats wide = {0}, high = {0};
    origin[axis] -= side % 2;
    wide[ws_quad_width_axis(axis)] = high[ws_quad_height_axis(axis)] = scale;
    for (const ws_voxel_quad *face = faces; face < faces + count; face++, out += 12) {
        ints at = {face->at[0], face->at[1], face->at[2], face->colour};
        floats first = __builtin_convertvector(at - origin, floats) * scale;
        floats second = first + wide * (float)face->width, rise = high * (float)face->height;
        floats third = second + rise, fourth = first + rise;
        /* Each corner's spare lane is overwritten by the next. */
        memcpy(out, &first, sizeof first);
        memcpy(out + 3, &second, sizeof second);
        memcpy(out + 6, &third, sizeof third);
        memcpy(out + 9, &fourth, 3 * sizeof(float));
    }
}

static void write_triangles(int32_t first, int32_t count, int32_t side, uint32_t *out)
{
    /* Width then height turns anticlockwise about -x, -y and +z. */
    bool anticlockwise = side == 0 || side == 2 || side == 5;
    ints four = (anticlockwise ? (ints){0, 1, 2, 0} : (ints){0, 2, 1, 0}) + 4 * first;
    ints two = (anticlockwise ? (ints){2, 3} : (ints){3, 2}) + 4 * first;
    for (int32_t i = 0; i < count; i++, out += 6, four += 4, two += 4) {
        memcpy(out, &four, sizeof four);
        memcpy(out + 4, &two, 2 * sizeof *out);
    }
}

static void write_attributes(const ws_voxel_quad *faces, int32_t count, int32_t side,
                             float *normals, float *uvs)
{
    float four_normals[12] = {0};
    for (int32_t corner = 0; corner < 4; corner++)
        four_normals[3 * corner + side / 2] = (float)(side % 2 * 2 - 1);
    for (const ws_voxel_quad *face = faces; face < faces + count; face++, normals += 12, uvs += 8) {
        int32_t column = face->colour & (WS_SWATCHES - 1), row = face->colour >> WS_SWATCHES_LOG2;
        floats two_uvs =
            (__builtin_convertvector((ints){column, row, column, row}, floats) + 0.5F) /
            WS_SWATCHES;
        memcpy(normals, four_normals, sizeof four_normals);
        memcpy(uvs, &two_uvs, sizeof two_uvs);
        memcpy(uvs + 4, &two_uvs, sizeof two_uvs);
    }
}

ws_status ws_greedy_mesh(ws_arena *arena, const ws_voxels *voxels, bool plain, ws_mesh_part *part)
{
    ws_buffer quads = ws_buffer_make(arena);
    ws_mesh_builder mesh =
        ws_mesh_builder_make(arena, plain ? WS_MESH_POSITIONS : WS_MESH_TEXTURED);
    int32_t ends[WS_VOXEL_SIDES];
    if (!WS_KERNEL_PICK(ws_voxel_quads)(arena, voxels, plain, &quads, ends) ||
        !ws_mesh_grow(&mesh, 4 * ends[WS_VOXEL_SIDES - 1], 6 * ends[WS_VOXEL_SIDES - 1]))
        return WS_ERR_MEMORY;
    for (int32_t side = 0, first = 0; side < WS_VOXEL_SIDES; first = ends[side++]) {
        int32_t count = ends[side] - first;
        if (count == 0)
            continue;
        size_t at = (size_t)first;
        const ws_voxel_quad *faces = (const ws_voxel_quad *)quads.data + at;
        write_corners(voxels, faces, count, side, mesh.positions + 12 * at);
        write_triangles(first, count, side, mesh.indices + 6 * at);
        if (!plain)
            write_attributes(faces, count, side, mesh.normals + 12 * at, mesh.uvs + 8 * at);
    }
    mesh.vertex_count = 4 * ends[WS_VOXEL_SIDES - 1];
    mesh.index_count = 6 * ends[WS_VOXEL_SIDES - 1];
    return ws_mesh_finish(&mesh, part);
}
