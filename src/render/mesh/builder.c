#include "render/mesh/builder.h"

#include "core/assert.h"

enum {
    FIRST_CAPACITY = 256,
    /* Past this many items, doubling would waste too much of a request's memory. */
    GENTLE_GROWTH_FROM = 1 << 17,
    MAX_ITEMS = 1 << 27
};

#define SAME_CORNER_M 0.01
#define LEAST_DOUBLE_AREA_M2 1e-6

static int32_t next_capacity(int32_t capacity, int32_t needed)
{
    int32_t more = capacity < GENTLE_GROWTH_FROM ? capacity + FIRST_CAPACITY : capacity / 8;
    return ws_maxi(capacity + more, needed);
}

static void *grow_array(ws_mesh_builder *mesh, void *data, size_t item_size, int32_t old_capacity,
                        int32_t capacity)
{
    void *grown = mesh->failed ? NULL
                               : ws_arena_grow(mesh->arena, data, item_size * (size_t)old_capacity,
                                               item_size * (size_t)capacity);
    mesh->failed = !grown;
    return grown;
}

bool ws_mesh_grow(ws_mesh_builder *mesh, int32_t vertices, int32_t indices)
{
    mesh->failed |=
        vertices > MAX_ITEMS - mesh->vertex_count || indices > MAX_ITEMS - mesh->index_count;
    if (!mesh->failed && vertices > mesh->vertex_capacity - mesh->vertex_count) {
        int32_t old = mesh->vertex_capacity;
        int32_t capacity = next_capacity(old, mesh->vertex_count + vertices);
        mesh->positions = grow_array(mesh, mesh->positions, 3 * sizeof(float), old, capacity);
        if (mesh->layout == WS_MESH_TEXTURED) {
            mesh->normals = grow_array(mesh, mesh->normals, 3 * sizeof(float), old, capacity);
            mesh->uvs = grow_array(mesh, mesh->uvs, 2 * sizeof(float), old, capacity);
        }
        mesh->vertex_capacity = capacity;
    }
    if (!mesh->failed && indices > mesh->index_capacity - mesh->index_count) {
        int32_t old = mesh->index_capacity;
        mesh->index_capacity = next_capacity(old, mesh->index_count + indices);
        mesh->indices =
            grow_array(mesh, mesh->indices, sizeof(uint32_t), old, mesh->index_capacity);
    }
    if (mesh->failed)
        mesh->vertex_count = mesh->index_count = mesh->vertex_capacity = mesh->index_capacity = 0;
    return !mesh->failed;
}

void ws_mesh_polygon(ws_mesh_builder *mesh, const ws_vec3 *corners, int32_t count, ws_vec3 normal,
                     ws_vec2 uv)
{
    WS_ASSERT(count >= 3);
    int32_t first = mesh->vertex_count;
    for (int32_t i = 0; i < count; i++)
        ws_mesh_vertex(mesh, corners[i], normal, uv);
    for (int32_t i = 2; i < count; i++)
        ws_mesh_triangle(mesh, first, first + i - 1, first + i);
}

void ws_mesh_face(ws_mesh_builder *mesh, const ws_vec3 *corners, int32_t count, ws_vec2 uv)
{
    WS_ASSERT(count <= WS_MESH_MAX_FACE_CORNERS);
    ws_vec3 kept[WS_MESH_MAX_FACE_CORNERS];
    int32_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        ws_vec3 edge = ws_vec3_sub(corners[i], corners[i + 1 < count ? i + 1 : 0]);
        if (ws_vec3_dot(edge, edge) > SAME_CORNER_M * SAME_CORNER_M)
            kept[size++] = corners[i];
    }
    if (size < 3)
        return;
    ws_vec3 a = ws_vec3_sub(kept[1], kept[0]), b = ws_vec3_sub(kept[2], kept[0]);
    ws_vec3 normal = mesh->clockwise ? ws_vec3_cross(b, a) : ws_vec3_cross(a, b);
    double double_area = ws_vec3_length(normal);
    if (double_area > LEAST_DOUBLE_AREA_M2)
        ws_mesh_polygon(mesh, kept, size, ws_vec3_scale(normal, 1 / double_area), uv);
}

void ws_mesh_grid(ws_mesh_builder *mesh, int32_t first, int32_t columns, int32_t rows)
{
    if (!ws_mesh_reserve(mesh, 0, 6 * (columns - 1) * (rows - 1)))
        return;
    for (int32_t row = 0; row + 1 < rows; row++)
        for (int32_t column = 0; column + 1 < columns; column++) {
            int32_t top = first + row * columns + column, bottom = top + columns;
            ws_mesh_triangle(mesh, top, bottom + 1, top + 1);
            ws_mesh_triangle(mesh, top, bottom, bottom + 1);
        }
}

void ws_mesh_mark(ws_buffer *markers, ws_vec3 position, const char *format, ...)
{
    ws_buffer name = ws_buffer_make(markers->arena);
    va_list arguments;
    va_start(arguments, format);
    ws_buffer_vprintf(&name, format, arguments);
    va_end(arguments);
    ws_mesh_marker marker = {ws_buffer_string(&name), position};
    ws_buffer_write(markers, &marker, sizeof marker);
    markers->failed |= !marker.name;
}

ws_status ws_mesh_set_markers(ws_mesh *mesh, const ws_buffer *markers)
{
    mesh->markers = (const ws_mesh_marker *)markers->data;
    mesh->marker_count = (int32_t)(markers->size / sizeof *mesh->markers);
    return ws_buffer_status(markers);
}

ws_status ws_mesh_finish(const ws_mesh_builder *mesh, ws_mesh_part *part)
{
    if (mesh->failed)
        return WS_ERR_MEMORY;
    part->vertex_count = mesh->vertex_count;
    part->index_count = mesh->index_count;
    part->positions = mesh->positions;
    part->normals = mesh->normals;
    part->uvs = mesh->uvs;
    part->indices = mesh->indices;
    return WS_OK;
}
