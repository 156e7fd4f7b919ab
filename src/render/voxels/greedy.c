#include "render/voxels/greedy.h"

#include "core/buffer.h"
#include "render/mesh/builder.h"

typedef struct quad {
    int16_t at[3];
    int16_t width, height;
    uint8_t side; /* Twice the axis, plus 1 if it faces the positive way. */
    uint8_t colour;
} quad;

/* The axes of a face's width and height. */
static const int32_t across[3] = {2, 0, 0}, along[3] = {1, 2, 1};

/* The faces of one side that no quad has taken yet: a bit for each cell of the volume. */
typedef struct sweep {
    uint8_t *waiting;
    const uint8_t *colours;
    uint8_t colour_mask;
    size_t strides[3];
    int32_t sizes[3];
} sweep;

static bool is_waiting(const sweep *faces, size_t index)
{
    return faces->waiting[index / 8] >> index % 8 & 1;
}

static size_t index_of(const sweep *faces, const ws_surface_cell *cell)
{
    return (size_t)cell->at[0] + (size_t)cell->at[1] * faces->strides[1] +
           (size_t)cell->at[2] * faces->strides[2];
}

/* How many faces in a line can join a quad of this colour, up to most. */
static int32_t run_length(const sweep *faces, size_t index, size_t stride, int32_t most,
                          uint8_t colour)
{
    int32_t length = 0;
    for (; length < most && is_waiting(faces, index); length++, index += stride)
        if ((faces->colours[index] ^ colour) & faces->colour_mask)
            break;
    return length;
}

static quad take_quad(const sweep *faces, const ws_surface_cell *cell, int32_t side)
{
    int32_t u = across[side / 2], v = along[side / 2], height = 0;
    size_t row = index_of(faces, cell), step = faces->strides[u];
    int32_t width = run_length(faces, row, step, faces->sizes[u] - cell->at[u], cell->colour);
    do {
        for (size_t i = 0, index = row; i < (size_t)width; i++, index += step)
            faces->waiting[index / 8] &= (uint8_t) ~(1U << index % 8);
        row += faces->strides[v];
        height++;
    } while (cell->at[v] + height < faces->sizes[v] &&
             run_length(faces, row, step, width, cell->colour) == width);
    return (quad){{cell->at[0], cell->at[1], cell->at[2]},
                  (int16_t)width,
                  (int16_t)height,
                  (uint8_t)side,
                  cell->colour};
}

/* open is scratch, with room for every cell. */
static void merge_side(const sweep *faces, const ws_surface *surface, int32_t side, int32_t *open,
                       ws_buffer *quads)
{
    int32_t count = 0;
    for (int32_t i = 0; i < surface->count; i++) {
        open[count] = i;
        count += ws_face_open(&surface->cells[i], side / 2, side % 2 * 2 - 1);
    }
    for (int32_t i = 0; i < count; i++) {
        size_t index = index_of(faces, &surface->cells[open[i]]);
        faces->waiting[index / 8] |= (uint8_t)(1U << index % 8);
    }
    for (int32_t i = 0; i < count; i++) {
        const ws_surface_cell *cell = &surface->cells[open[i]];
        if (is_waiting(faces, index_of(faces, cell))) {
            quad face = take_quad(faces, cell, side);
            ws_buffer_write(quads, &face, sizeof face);
        }
    }
}

static void write_corners(const ws_voxels *voxels, const quad *face, float *out)
{
    int32_t axis = face->side / 2, u = across[axis], v = along[axis];
    float scale = (float)voxels->voxel_m;
    for (int32_t k = 0; k < 3; k++) {
        int32_t low = face->at[k] - voxels->origin[k] + (k == axis ? face->side % 2 : 0);
        out[k] = out[3 + k] = out[6 + k] = out[9 + k] = (float)low * scale;
    }
    out[3 + u] = out[6 + u] = out[u] + (float)face->width * scale;
    out[6 + v] = out[9 + v] = out[v] + (float)face->height * scale;
}

static void write_triangles(const quad *face, uint32_t first, uint32_t *out)
{
    /* Width then height turns anticlockwise about -x, -y and +z. */
    static const uint32_t orders[2][6] = {{0, 2, 1, 0, 3, 2}, {0, 1, 2, 0, 2, 3}};
    const uint32_t *order = orders[face->side == 0 || face->side == 2 || face->side == 5];
    for (int i = 0; i < 6; i++)
        out[i] = first + order[i];
}

static void write_attributes(const quad *face, float *normals, float *uvs)
{
    static const float directions[6][3] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                           {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
    int32_t column = face->colour % WS_SWATCHES, row = face->colour / WS_SWATCHES;
    const float uv[2] = {((float)column + 0.5F) / WS_SWATCHES, ((float)row + 0.5F) / WS_SWATCHES};
    for (size_t corner = 0; corner < 4; corner++) {
        memcpy(normals + corner * 3, directions[face->side], sizeof directions[0]);
        memcpy(uvs + corner * 2, uv, sizeof uv);
    }
}

static ws_status write_part(ws_arena *arena, const ws_voxels *voxels, const ws_buffer *quads,
                            bool plain, ws_mesh_part *part)
{
    int32_t count = (int32_t)(quads->size / sizeof(quad));
    ws_mesh_builder mesh =
        ws_mesh_builder_make(arena, plain ? WS_MESH_POSITIONS : WS_MESH_TEXTURED);
    if (quads->failed || !ws_mesh_grow(&mesh, 4 * count, 6 * count))
        return WS_ERR_MEMORY;
    for (size_t i = 0; i < (size_t)count; i++) {
        const quad *face = (const quad *)quads->data + i;
        write_corners(voxels, face, mesh.positions + i * 12);
        write_triangles(face, (uint32_t)i * 4, mesh.indices + i * 6);
        if (!plain)
            write_attributes(face, mesh.normals + i * 12, mesh.uvs + i * 8);
    }
    mesh.vertex_count = 4 * count;
    mesh.index_count = 6 * count;
    return ws_mesh_finish(&mesh, part);
}

ws_status ws_greedy_mesh(ws_arena *arena, const ws_surface *surface, bool plain, ws_mesh_part *part)
{
    const ws_voxels *voxels = surface->voxels;
    size_t total = ws_voxels_index(voxels, 0, voxels->size_y, 0);
    sweep faces = {WS_ZEROED(arena, uint8_t, total / 8 + 1),
                   voxels->cells,
                   plain ? 0 : UINT8_MAX,
                   {1, ws_voxels_index(voxels, 0, 1, 0), ws_voxels_index(voxels, 0, 0, 1)},
                   {voxels->size_x, voxels->size_y, voxels->size_z}};
    int32_t *open = WS_NEW(arena, int32_t, surface->count);
    if (!faces.waiting || !open)
        return WS_ERR_MEMORY;
    ws_buffer quads = ws_buffer_make(arena);
    ws_buffer_reserve(&quads, (size_t)surface->count * sizeof(quad));
    for (int32_t side = 0; side < 6; side++)
        merge_side(&faces, surface, side, open, &quads);
    return write_part(arena, voxels, &quads, plain, part);
}
