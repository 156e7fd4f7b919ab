/* A planet as a model: its surface, a shell of clouds, and its rings. y is its axis. */
#include "render/mesh/builder.h"
#include "render/planet/shaders.h"

enum {
    SEGMENTS = 96,
    RING_TEXELS = 1024
};

static const float CLOUD_RADIUS = 1.008F;

/* A sphere, or a flat ring if it has an outer radius. */
typedef struct surface_shape {
    double radius, outer_radius;
} surface_shape;

/* Longitude 0 faces z. */
static ws_vec3 direction(double around, double latitude)
{
    ws_vec3 p = ws_sphere_point(latitude, (around - 0.5) * WS_TAU);
    return (ws_vec3){p.y, p.z, p.x};
}

static void add_vertex(ws_mesh_builder *mesh, surface_shape shape, double around, double down)
{
    if (shape.outer_radius > 0) {
        double radius = ws_lerp(shape.radius, shape.outer_radius, down);
        ws_mesh_vertex(mesh, ws_vec3_scale(direction(around, 0), radius), (ws_vec3){0, 1, 0},
                       (ws_vec2){down, 0.5});
    } else {
        ws_vec3 normal = direction(around, (0.5 - down) * WS_PI);
        ws_mesh_vertex(mesh, ws_vec3_scale(normal, shape.radius), normal, (ws_vec2){around, down});
    }
}

static bool mesh_surface(ws_arena *arena, surface_shape shape, ws_mesh_part *part)
{
    bool ring = shape.outer_radius > 0;
    int32_t rows = ring ? 1 : SEGMENTS / 2;
    ws_mesh_builder mesh = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
    ws_mesh_reserve(&mesh, (SEGMENTS + 1) * (rows + 1), 6 * SEGMENTS * rows);
    for (int32_t row = 0; row <= rows; row++)
        for (int32_t column = 0; column <= SEGMENTS; column++)
            add_vertex(&mesh, shape, (double)column / SEGMENTS, (double)row / rows);
    /* A sphere's first and last rows are fans, whose other triangles would have no area. */
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < SEGMENTS; column++) {
            int32_t top = row * (SEGMENTS + 1) + column, bottom = top + SEGMENTS + 1;
            if (ring || row < rows - 1)
                ws_mesh_triangle(&mesh, top, bottom, bottom + 1);
            if (ring || row > 0)
                ws_mesh_triangle(&mesh, top, bottom + 1, top + 1);
        }
    part->smooth = true;
    part->roughness = 0.9F;
    return ws_mesh_finish(&mesh, part) == WS_OK;
}

typedef struct model {
    ws_raster colour, night, clouds, rings;
    ws_mesh_part parts[3];
} model;

static ws_status shade_maps(ws_arena *arena, const ws_planet_style *style, int32_t width, model *m)
{
    const struct {
        bool wanted;
        ws_planet_layer layer;
        ws_raster *raster;
    } maps[] = {
        {true, WS_PLANET_COLOUR, &m->colour},
        {style->molten || style->planet->settlement_count > 0, WS_PLANET_NIGHT, &m->night},
        {style->cloud_cover > 0, WS_PLANET_CLOUDS, &m->clouds},
    };
    ws_map_grid area = ws_whole_map(width);
    ws_layer_target targets[WS_COUNT(maps)];
    int32_t count = 0;
    for (int32_t i = 0; i < WS_COUNT(maps); i++)
        if (maps[i].wanted && ws_layer_target_make(arena, style, maps[i].layer, &area,
                                                   maps[i].raster, &targets[count++]) != WS_OK)
            return WS_ERR_MEMORY;
    return ws_layers_shade(arena, style, &area, targets, count, NULL);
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
    ws_planet_style style;
    ws_planet_style_choose(planet, &style);
    model *m = WS_ZEROED(arena, model, 1);
    if (!m || shade_maps(arena, &style, width, m) != WS_OK)
        return WS_ERR_MEMORY;

    ws_mesh_part *part = m->parts;
    *part = (ws_mesh_part){"surface", .colour = &m->colour,
                           .emission = m->night.pixels ? &m->night : NULL};
    bool whole = mesh_surface(arena, (surface_shape){.radius = 1}, part++);
    if (whole && m->clouds.pixels) {
        *part = (ws_mesh_part){"clouds", .colour = &m->clouds, .translucent = true};
        whole = mesh_surface(arena, (surface_shape){.radius = CLOUD_RADIUS}, part++);
    }
    if (whole && planet->traits.rings) {
        *part =
            (ws_mesh_part){"rings", .colour = &m->rings, .translucent = true, .two_sided = true};
        surface_shape ring = {planet->traits.ring_inner_radii, planet->traits.ring_outer_radii};
        whole = mesh_surface(arena, ring, part++) &&
                ws_rings_draw(arena, &style, RING_TEXELS, &m->rings) == WS_OK;
    }
    ws_mesh mesh = {planet->traits.name, m->parts, (int32_t)(part - m->parts)};
    if (!whole || mark_settlements(arena, planet, &mesh) != WS_OK)
        return WS_ERR_MEMORY;
    *out = mesh;
    return WS_OK;
}
