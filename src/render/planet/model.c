/* A planet as a model: its surface, a shell of clouds, and its rings. y is its axis. */
#include "render/planet/painters.h"

enum {
    SEGMENTS = 96,
    RING_TEXELS = 1024
};

static const float CLOUD_RADIUS = 1.008F;

typedef struct vertex {
    ws_vec3 position, normal;
    float u, v;
} vertex;

typedef struct sheet_shape {
    vertex (*place)(const struct sheet_shape *shape, double around, double down);
    int32_t rows;
    double radius, outer_radius;
} sheet_shape;

/* Longitude 0 faces z. */
static ws_vec3 direction(double around, double latitude)
{
    ws_vec3 p = ws_sphere_point(latitude, (around - 0.5) * WS_TAU);
    return (ws_vec3){p.y, p.z, p.x};
}

static vertex place_on_sphere(const sheet_shape *shape, double around, double down)
{
    ws_vec3 normal = direction(around, (0.5 - down) * WS_PI);
    return (vertex){ws_vec3_scale(normal, shape->radius), normal, (float)around, (float)down};
}

static vertex place_on_ring(const sheet_shape *shape, double around, double down)
{
    double radius = ws_lerp(shape->radius, shape->outer_radius, down);
    return (vertex){ws_vec3_scale(direction(around, 0), radius), {0, 1, 0}, (float)down, 0.5F};
}

/* A sphere's first and last rows are fans, whose other triangles would have no area. */
static int32_t stitch(const sheet_shape *shape, uint32_t *indices)
{
    bool fans = shape->rows > 1;
    int32_t count = 0;
    for (int32_t row = 0; row < shape->rows; row++)
        for (uint32_t column = 0; column < SEGMENTS; column++) {
            uint32_t top = (uint32_t)row * (SEGMENTS + 1) + column, bottom = top + SEGMENTS + 1;
            const uint32_t corners[] = {top, bottom, bottom + 1, top, bottom + 1, top + 1};
            for (int i = fans && row == shape->rows - 1 ? 3 : 0; i < (fans && row == 0 ? 3 : 6);
                 i++)
                indices[count++] = corners[i];
        }
    return count;
}

static bool weave(ws_arena *arena, sheet_shape shape, ws_mesh_part *part)
{
    int32_t count = (SEGMENTS + 1) * (shape.rows + 1);
    float *positions = WS_NEW(arena, float, 3 * count), *normals = WS_NEW(arena, float, 3 * count);
    float *uvs = WS_NEW(arena, float, 2 * count);
    uint32_t *indices = WS_NEW(arena, uint32_t, 6 * SEGMENTS * shape.rows);
    if (!positions || !normals || !uvs || !indices)
        return false;
    for (size_t i = 0; i < (size_t)count; i++) {
        size_t row = i / (SEGMENTS + 1), column = i % (SEGMENTS + 1);
        vertex v = shape.place(&shape, (double)column / SEGMENTS, (double)row / shape.rows);
        ws_vec3_store(positions + 3 * i, v.position);
        ws_vec3_store(normals + 3 * i, v.normal);
        uvs[2 * i] = v.u;
        uvs[2 * i + 1] = v.v;
    }
    part->vertex_count = count;
    part->index_count = stitch(&shape, indices);
    part->positions = positions;
    part->normals = normals;
    part->uvs = uvs;
    part->indices = indices;
    part->smooth = true;
    part->roughness = 0.9F;
    return true;
}

typedef struct model {
    ws_raster colour, night, clouds, rings;
    ws_mesh_part parts[3];
} model;

static ws_status paint_maps(ws_arena *arena, const ws_looks *looks, int32_t width, model *m)
{
    const struct {
        bool wanted;
        ws_planet_layer layer;
        ws_raster *raster;
    } maps[] = {
        {true, WS_PLANET_COLOUR, &m->colour},
        {looks->molten || looks->planet->settlement_count > 0, WS_PLANET_NIGHT, &m->night},
        {looks->cloud_cover > 0, WS_PLANET_CLOUDS, &m->clouds},
    };
    ws_window area = ws_whole_map(width);
    ws_sheet sheets[WS_COUNT(maps)];
    int32_t count = 0;
    for (int32_t i = 0; i < WS_COUNT(maps); i++)
        if (maps[i].wanted && ws_sheet_make(arena, looks, maps[i].layer, &area, maps[i].raster,
                                            &sheets[count++]) != WS_OK)
            return WS_ERR_MEMORY;
    return ws_sheets_paint(arena, looks, &area, sheets, count, NULL);
}

static ws_status mark_settlements(ws_arena *arena, const ws_planet *planet, ws_mesh *mesh)
{
    ws_mesh_marker *markers = WS_NEW(arena, ws_mesh_marker, planet->settlement_count);
    if (!markers)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        markers[i] =
            (ws_mesh_marker){town->city.name, direction(town->longitude / 360 + 0.5,
                                                        town->latitude * WS_RADIANS_PER_DEGREE)};
    }
    mesh->markers = markers;
    mesh->marker_count = planet->settlement_count;
    return WS_OK;
}

ws_status ws_planet_model(ws_arena *arena, const ws_planet *planet, int32_t width, ws_mesh *out)
{
    if (!ws_planet_width_valid(width))
        return WS_ERR_PARAM;
    ws_looks looks;
    ws_looks_choose(planet, &looks);
    model *m = WS_ZEROED(arena, model, 1);
    if (!m || paint_maps(arena, &looks, width, m) != WS_OK)
        return WS_ERR_MEMORY;

    ws_mesh_part *part = m->parts;
    *part = (ws_mesh_part){"surface", .colour = &m->colour,
                           .emission = m->night.pixels ? &m->night : NULL};
    bool whole = weave(arena, (sheet_shape){place_on_sphere, SEGMENTS / 2, 1}, part++);
    if (whole && m->clouds.pixels) {
        *part = (ws_mesh_part){"clouds", .colour = &m->clouds, .translucent = true};
        whole = weave(arena, (sheet_shape){place_on_sphere, SEGMENTS / 2, CLOUD_RADIUS}, part++);
    }
    if (whole && planet->traits.rings) {
        *part =
            (ws_mesh_part){"rings", .colour = &m->rings, .translucent = true, .two_sided = true};
        sheet_shape ring = {place_on_ring, 1, planet->traits.ring_inner_radii,
                            planet->traits.ring_outer_radii};
        whole = weave(arena, ring, part++) &&
                ws_rings_paint(arena, &looks, RING_TEXELS, &m->rings) == WS_OK;
    }
    ws_mesh mesh = {planet->traits.name, m->parts, (int32_t)(part - m->parts)};
    if (!whole || mark_settlements(arena, planet, &mesh) != WS_OK)
        return WS_ERR_MEMORY;
    *out = mesh;
    return WS_OK;
}
