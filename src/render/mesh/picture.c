/*
 * A depth-buffered triangle rasteriser. It works on one row of pixels at a time, at several samples
 * to a pixel, so it needs little memory at any size. That suits meshes of a few hundred triangles.
 */
#include "render/mesh/picture.h"

#include <string.h>

#include "core/colour.h"
#include "core/vector.h"
#include "render/voxels/camera.h"

#define FILLED_SHARE 0.92
#define AMBIENT 0.62
#define SKY 0.14
#define SUN 0.42

enum {
    SAMPLES = 3 /* Along each side of a pixel. */
};

/* A corner's x is in samples, its y is its height above the ground, and its z is its nearness. */
typedef struct triangle {
    ws_vec3 corners[3];
    double rows[3]; /* Of the corners, in samples. */
    double top, bottom;
    ws_rgba colour;
} triangle;

typedef struct sample {
    float nearness;
    ws_rgba colour;
} sample;

static ws_vec3 vector_at(const float *values, uint32_t index)
{
    const float *v = values + 3 * (size_t)index;
    return (ws_vec3){v[0], v[1], v[2]};
}

static ws_vec3 projected(const ws_camera *camera, ws_vec3 p)
{
    return (ws_vec3){ws_vec3_dot(p, camera->right) * camera->scale + camera->pivot.x,
                     ws_vec3_dot(p, camera->down) * camera->scale + camera->pivot.y,
                     ws_vec3_dot(p, camera->eye)};
}

static void fit_camera(ws_camera *camera, const ws_mesh_part *part, int32_t side)
{
    ws_vec2 low = {0, 0}, high = {0, 0};
    camera->scale = 1;
    for (int32_t i = 0; i < part->vertex_count; i++) {
        ws_vec3 p = vector_at(part->positions, (uint32_t)i);
        p = projected(camera, (ws_vec3){p.x, ws_max(p.y, 0), p.z});
        low = (ws_vec2){ws_min(low.x, p.x), ws_min(low.y, p.y)};
        high = (ws_vec2){ws_max(high.x, p.x), ws_max(high.y, p.y)};
    }
    camera->scale = FILLED_SHARE * side / ws_max(ws_max(high.x - low.x, high.y - low.y), 1e-3);
    camera->pivot = (ws_vec2){(side - (low.x + high.x) * camera->scale) / 2,
                              (side - (low.y + high.y) * camera->scale) / 2};
}

static ws_rgba lit_colour(const ws_mesh_part *part, uint32_t vertex, const ws_camera *camera)
{
    const float *uv = part->uvs + 2 * (size_t)vertex;
    ws_rgba texel = ws_raster_colour(part->colour, (int32_t)(uv[0] * (float)part->colour->width),
                                     (int32_t)(uv[1] * (float)part->colour->height));
    ws_vec3 normal = vector_at(part->normals, vertex);
    double light = AMBIENT + SKY * normal.y + SUN * ws_max(ws_vec3_dot(normal, camera->sun), 0);
    return ws_rgb_opaque(ws_rgb_scale((ws_rgb){texel.r, texel.g, texel.b}, (float)light / 255));
}

/* Lists the triangles that face the camera, and returns their count. */
static int32_t list_triangles(const ws_mesh_part *part, const ws_camera *camera, triangle *out)
{
    int32_t count = 0;
    for (int32_t first = 0; first < part->index_count; first += 3) {
        const uint32_t *indices = part->indices + first;
        if (ws_vec3_dot(vector_at(part->normals, indices[0]), camera->eye) <= 0)
            continue;
        triangle *t = &out[count++];
        *t = (triangle){.top = INFINITY, .bottom = -INFINITY};
        t->colour = lit_colour(part, indices[0], camera);
        for (int32_t k = 0; k < 3; k++) {
            ws_vec3 p = vector_at(part->positions, indices[k]);
            ws_vec3 seen = projected(camera, p);
            t->corners[k] = (ws_vec3){seen.x, p.y, seen.z};
            t->rows[k] = seen.y;
            t->top = ws_min(t->top, seen.y);
            t->bottom = ws_max(t->bottom, seen.y);
        }
    }
    return count;
}

static void draw_span(const triangle *t, double y, sample *row, int32_t width)
{
    /* Where the row crosses two edges. */
    ws_vec3 ends[3];
    int32_t count = 0;
    for (int32_t k = 0, before = 2; k < 3; before = k++) {
        double a = t->rows[before], b = t->rows[k];
        if ((a <= y) != (b <= y))
            ends[count++] = ws_vec3_lerp(t->corners[before], t->corners[k], (y - a) / (b - a));
    }
    if (count < 2)
        return;
    ws_vec3 left = ends[ends[1].x < ends[0].x], right = ends[ends[1].x >= ends[0].x];
    ws_vec3 step = ws_vec3_scale(ws_vec3_sub(right, left), 1 / ws_max(right.x - left.x, 1e-9));
    int32_t end = (int32_t)ws_clamp(right.x + 0.5, 0, width);
    for (int32_t x = (int32_t)ws_clamp(left.x + 0.5, 0, width); x < end; x++) {
        double along = x + 0.5 - left.x;
        float nearness = (float)(left.z + along * step.z);
        if (left.y + along * step.y >= 0 && (row[x].colour.a == 0 || nearness > row[x].nearness))
            row[x] = (sample){nearness, t->colour};
    }
}

static void average_row(const sample *rows, int32_t pixels, ws_rgba *out)
{
    for (int32_t x = 0; x < pixels; x++) {
        int32_t r = 0, g = 0, b = 0, covered = 0;
        for (int32_t y = 0; y < SAMPLES; y++)
            for (int32_t i = 0; i < SAMPLES; i++) {
                ws_rgba colour = rows[(y * pixels + x) * SAMPLES + i].colour;
                r += colour.r, g += colour.g, b += colour.b, covered += colour.a != 0;
            }
        if (covered > 0)
            out[x] =
                (ws_rgba){(uint8_t)(r / covered), (uint8_t)(g / covered), (uint8_t)(b / covered),
                          (uint8_t)(255 * covered / (SAMPLES * SAMPLES))};
    }
}

ws_status ws_mesh_draw(ws_arena *arena, const ws_mesh_part *part, const ws_sprite_params *params,
                       ws_raster *out)
{
    if (!ws_params_valid(&ws_sprite_schema, params))
        return WS_ERR_PARAM;
    int32_t pixels = params->pixels == WS_AUTO ? WS_SPRITE_PIXELS : params->pixels;
    int32_t width = pixels * SAMPLES;
    triangle *triangles = WS_NEW(arena, triangle, part->index_count / 3);
    sample *rows = WS_NEW(arena, sample, width * SAMPLES);
    if (!triangles || !rows || ws_raster_make(arena, pixels, pixels, WS_PIXEL_RGBA8, out) != WS_OK)
        return WS_ERR_MEMORY;
    out->texture = WS_TEXTURE_FLAT;
    ws_camera camera = ws_camera_aim(params->view, params->angle_deg);
    fit_camera(&camera, part, width);
    const triangle *end = triangles + list_triangles(part, &camera, triangles);
    for (int32_t y = 0; y < pixels; y++) {
        memset(rows, 0, (size_t)width * SAMPLES * sizeof *rows);
        for (const triangle *t = triangles; t < end; t++)
            for (int32_t i = 0;
                 i < SAMPLES && t->top < (y + 1) * SAMPLES && t->bottom > y * SAMPLES; i++)
                draw_span(t, y * SAMPLES + i + 0.5, rows + (ptrdiff_t)i * width, width);
        average_row(rows, pixels, (ws_rgba *)out->pixels + (ptrdiff_t)y * pixels);
    }
    return WS_OK;
}
