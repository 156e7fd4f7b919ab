/* Lighting and filling the faces of cells. All faces of one side are the same parallelogram. */
#include "render/voxels/faces.simd.h"

#include "core/colour.h"
#include "core/simd.h"
#include "core/vector.h"

static const ws_rgb SUN = {0.52F, 0.48F, 0.36F};
static const ws_rgb SKY = {0.62F, 0.68F, 0.79F};
static const ws_rgb BOUNCE = {0.66F, 0.62F, 0.70F};

/* How much brighter the light of the sky is on the side of the sun. */
static const float SKY_BIAS = 0.26F;

/* Light that reaches a corner with 0 to 3 filled cells beside it. */
static const float AMBIENT_OCCLUSION[4] = {1, 0.82F, 0.66F, 0.5F};

/* How far a face's normal leans towards the slope that its neighbours make. */
static const float SLOPE_WEIGHT = 0.12F;

/* The share of a face that a convex edge takes, and what that does to its light. */
static const float EDGE_WIDTH = 0.3F, EDGE_HIGHLIGHT = 0.24F, EDGE_SHADE = -0.16F;

/* Faces overlap by this share, so that rounding leaves no cracks. */
static const float OVERLAP = 0.002F;

/* What the faces that point one way share. u and v run across a face from 0 to 1. */
typedef struct side {
    int32_t axis, sign, u_axis, v_axis;
    float corner[2];            /* Where u = v = 0, from the cell's lowest corner, in samples. */
    float low[2], high[2];      /* Its bounds, from that corner. */
    float u_rate[2], v_rate[2]; /* By x and y. */
    float edges[4];             /* The light of convex edges at u = 0, u = 1, v = 0 and v = 1. */
    int32_t edge_bits[4];
    int32_t air_bits[9]; /* The cells in front, by 3 v + u. */
    int32_t air_steps[9][3];
    ws_rgb ambient;
} side;

typedef struct scene {
    side sides[3];
    int32_t side_count;
    float steps[3][2], origin[2]; /* In samples: one cell along each axis, and cell 0, 0, 0. */
    float sun[3];
    const ws_voxels *voxels;
    const ws_shadow *shadow;
    const ws_sample_buffer *target;
} scene;

/* A face's colour is ambient * open + direct * sun, with both blended between its corners. */
typedef struct light {
    ws_rgb ambient, direct;
    float open[4], sun[4], edges[4];
    uint32_t kind;
} light;

static double component(ws_vec3 v, int32_t axis)
{
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

/* A face's box on the screen is this many samples larger, against rounding. */
static const float BOX_MARGIN = 0.01F;

static void shape_side(const scene *view, side *face)
{
    const float *u = view->steps[face->u_axis], *v = view->steps[face->v_axis];
    for (int k = 0; k < 2; k++) {
        face->corner[k] = face->sign > 0 ? view->steps[face->axis][k] : 0;
        face->low[k] = ws_minf(u[k], 0) + ws_minf(v[k], 0) - BOX_MARGIN;
        face->high[k] = ws_maxf(u[k], 0) + ws_maxf(v[k], 0) + BOX_MARGIN;
    }
    float area = u[0] * v[1] - u[1] * v[0];
    face->u_rate[0] = v[1] / area, face->u_rate[1] = -v[0] / area;
    face->v_rate[0] = -u[1] / area, face->v_rate[1] = u[0] / area;
}

/* An edge is lit if it faces the eye. Where it is side-on, the sun breaks the tie. */
static const double SUN_TIE_BREAK = 0.1;

static side make_side(const scene *view, const ws_camera *camera, int32_t axis)
{
    side face = {axis, component(camera->eye, axis) > 0 ? 1 : -1, (axis + 1) % 3, (axis + 2) % 3};
    shape_side(view, &face);
    for (int32_t i = 0; i < 4; i++) {
        int32_t across = i < 2 ? face.u_axis : face.v_axis, sign = i % 2 * 2 - 1;
        double facing = sign * (component(camera->eye, across) + SUN_TIE_BREAK * view->sun[across]);
        face.edges[i] = (facing > 0 ? EDGE_HIGHLIGHT : EDGE_SHADE) / EDGE_WIDTH;
        face.edge_bits[i] = ws_neighbour_bit(across, sign);
    }
    for (int32_t i = 0; i < 9; i++) {
        int32_t *step = face.air_steps[i];
        step[axis] = face.sign, step[face.u_axis] = i % 3 - 1, step[face.v_axis] = i / 3 - 1;
        face.air_bits[i] = WS_OWN_BIT;
        for (int32_t k = 0; k < 3; k++)
            face.air_bits[i] += step[k] * ws_neighbour_step(k);
    }
    face.ambient = ws_rgb_mix(BOUNCE, SKY, axis == 1 ? (float)(face.sign > 0) : 0.5F);
    return face;
}

/* Which way is out of the solid around a cell, along one axis: from -9 to 9. */
static float outward(uint32_t filled, int32_t axis)
{
    static const uint32_t low_layers[3] = {0x1249249, 0x00001FF, 0x01C0E07};
    uint32_t layer = low_layers[axis];
    return (float)(__builtin_popcount(filled & layer) -
                   __builtin_popcount(filled & layer << 2 * ws_neighbour_step(axis)));
}

/* Leaning the normal makes a staircase of cells read as the slope that it stands for. */
static float sunward(const scene *view, const side *face, uint32_t filled)
{
    float normal[3] = {outward(filled, 0) * SLOPE_WEIGHT, outward(filled, 1) * SLOPE_WEIGHT,
                       outward(filled, 2) * SLOPE_WEIGHT};
    normal[face->axis] += (float)face->sign;
    float facing = normal[0] * view->sun[0] + normal[1] * view->sun[1] + normal[2] * view->sun[2];
    float length2 = normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2];
    return facing / __builtin_sqrtf(length2);
}

static void light_corners(const scene *view, const side *face, const ws_surface_cell *cell,
                          bool sunny, light *out)
{
    static const float shares[4] = {1.0F / 4, 1.0F / 3, 1.0F / 2, 1};
    int32_t filled[9], lit[9] = {0};
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
        filled[i] = (int32_t)(cell->filled >> face->air_bits[i] & 1);
    if (sunny) {
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) {
            const int32_t *step = face->air_steps[i];
            lit[i] = !filled[i] & ws_shadow_lit(view->shadow, cell->at[0] + step[0],
                                                cell->at[1] + step[1], cell->at[2] + step[2]);
        }
    }
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; corner++) {
        int i = corner / 2 * 3 + corner % 2;
        int32_t beside = filled[i] + filled[i + 1] + filled[i + 3] + filled[i + 4];
        out->open[corner] = AMBIENT_OCCLUSION[beside];
        out->sun[corner] = (float)(lit[i] + lit[i + 1] + lit[i + 3] + lit[i + 4]) * shares[beside] *
                           (0.5F + 0.5F * AMBIENT_OCCLUSION[beside]);
    }
}

/* A glowing face is only a little brighter towards the sun, enough to show its shape. */
static const float GLOW_LEVEL = 0.9F, GLOW_SHADING = 0.2F;

static light light_face(const scene *view, const side *face, const ws_surface_cell *cell)
{
    ws_rgba bytes = view->voxels->palette[cell->colour];
    ws_rgb paint = {bytes.r, bytes.g, bytes.b};
    float facing = sunward(view, face, cell->filled);
    if (view->voxels->emissive[cell->colour])
        return (light){.ambient = ws_rgb_scale(paint, GLOW_LEVEL + GLOW_SHADING * facing),
                       .open = {1, 1, 1, 1},
                       .kind = WS_SAMPLE_GLOWING};
    float sun = ws_maxf(facing, 0), sky = 1 + SKY_BIAS * (facing - 0.5F);
    light out = {{paint.r * face->ambient.r * sky, paint.g * face->ambient.g * sky,
                  paint.b * face->ambient.b * sky},
                 {paint.r * SUN.r * sun, paint.g * SUN.g * sun, paint.b * SUN.b * sun},
                 .kind = WS_SAMPLE_SOLID};
    light_corners(view, face, cell, sun > 0, &out);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        out.edges[i] = (float)(int32_t)(~cell->filled >> face->edge_bits[i] & 1) * face->edges[i];
    return out;
}

static inline vf blend_corners(const float corners[4], vf u, vf v)
{
    return vf_lerp(corners[0] + (corners[1] - corners[0]) * u,
                   corners[2] + (corners[3] - corners[2]) * u, v);
}

static inline vu channel(float ambient, float direct, vf open, vf sun)
{
    return (vu)vi_from_float(vf_clamp(ambient * open + direct * sun, 0, 255));
}

static inline vu shade(const light *lamp, vf u, vf v)
{
    const vf zero = {0};
    vf edge = 1.0F + lamp->edges[0] * vf_max(EDGE_WIDTH - u, zero) +
              lamp->edges[1] * vf_max(u - (1 - EDGE_WIDTH), zero) +
              lamp->edges[2] * vf_max(EDGE_WIDTH - v, zero) +
              lamp->edges[3] * vf_max(v - (1 - EDGE_WIDTH), zero);
    vf open = blend_corners(lamp->open, u, v) * edge, sun = blend_corners(lamp->sun, u, v) * edge;
    return channel(lamp->ambient.r, lamp->direct.r, open, sun) |
           channel(lamp->ambient.g, lamp->direct.g, open, sun) << 8 |
           channel(lamp->ambient.b, lamp->direct.b, open, sun) << 16 | lamp->kind;
}

/* Whether every sample of a box, with its last column and row, has been painted. */
static bool is_covered(const ws_sample_buffer *target, int32_t left, int32_t top, int32_t right,
                       int32_t bottom)
{
    vi bare = {0};
    for (int32_t first = left; first <= right; first += WS_LANES) {
        vi wanted = vi_ramp() + first <= right;
        const uint32_t *samples = target->samples + (ptrdiff_t)top * target->side + first;
        for (int32_t row = top; row <= bottom; row++, samples += target->side)
            bare |= wanted & (vi_load((const int32_t *)samples) == 0);
    }
    return !vi_any(bare);
}

/*
 * Fills the samples of a face that nothing nearer has taken, and lights it only if there are any.
 * Sample n lies at coordinate n. The camera's margin keeps every face on the buffer.
 */
static void fill_face(const scene *view, const side *face, const ws_surface_cell *cell, float x,
                      float y)
{
    const ws_sample_buffer *target = view->target;
    int32_t left = (int32_t)(x + face->low[0]) + 1, right = (int32_t)(x + face->high[0]);
    int32_t top = (int32_t)(y + face->low[1]) + 1, bottom = (int32_t)(y + face->high[1]);
    if (is_covered(target, left, top, right, bottom))
        return;
    const light lamp = light_face(view, face, cell);
    for (int32_t first = left; first <= right; first += WS_LANES) {
        vi columns = vi_ramp() + first;
        vf dx = vf_from_int(columns) - x;
        uint32_t *samples = target->samples + (ptrdiff_t)top * target->side + first;
        for (int32_t row = top; row <= bottom; row++, samples += target->side) {
            float dy = (float)row - y;
            vf u = dx * face->u_rate[0] + dy * face->u_rate[1];
            vf v = dx * face->v_rate[0] + dy * face->v_rate[1];
            vi inside =
                (vf_max(vf_abs(u - 0.5F), vf_abs(v - 0.5F)) < 0.5F + OVERLAP) & (columns <= right);
            vu old;
            memcpy(&old, samples, sizeof old);
            old |= (vu)(inside & (old == 0)) & shade(&lamp, u, v);
            memcpy(samples, &old, sizeof old);
        }
    }
}

static void paint_cell(const scene *view, const ws_surface_cell *cell)
{
    float at[2];
    for (int k = 0; k < 2; k++)
        at[k] = view->origin[k] + (float)cell->at[0] * view->steps[0][k] +
                (float)cell->at[1] * view->steps[1][k] + (float)cell->at[2] * view->steps[2][k];
    for (int32_t i = view->side_count - 1; i >= 0; i--) {
        const side *face = &view->sides[i];
        if (ws_face_open(cell, face->axis, face->sign))
            fill_face(view, face, cell, at[0] + face->corner[0], at[1] + face->corner[1]);
    }
}

static void set_scene(scene *view, const ws_camera *camera)
{
    const double edge_on = 1e-4;
    double side_samples = view->target->side, scale = camera->scale * side_samples;
    const int32_t *origin = view->voxels->origin;
    ws_vec3 start = {-origin[0], -origin[1], -origin[2]};
    view->origin[0] =
        (float)(camera->pivot.x * side_samples + ws_vec3_dot(start, camera->right) * scale - 0.5);
    view->origin[1] =
        (float)(camera->pivot.y * side_samples + ws_vec3_dot(start, camera->down) * scale - 0.5);
    for (int32_t axis = 0; axis < 3; axis++) {
        view->steps[axis][0] = (float)(component(camera->right, axis) * scale);
        view->steps[axis][1] = (float)(component(camera->down, axis) * scale);
        view->sun[axis] = (float)component(camera->sun, axis);
    }
    for (int32_t axis = 0; axis < 3; axis++)
        if (fabs(component(camera->eye, axis)) > edge_on)
            view->sides[view->side_count++] = make_side(view, camera, axis);
}

/* The nth of count places, starting from the end that is nearer to the eye. */
static int32_t from_near(int32_t n, int32_t count, double eye)
{
    return eye > 0 ? count - 1 - n : n;
}

void WS_KERNEL(ws_faces_paint)(const ws_surface *surface, const ws_camera *camera,
                               const ws_shadow *shadow, const ws_sample_buffer *target)
{
    const ws_voxels *voxels = surface->voxels;
    scene view = {.voxels = voxels, .shadow = shadow, .target = target};
    set_scene(&view, camera);
    uint32_t covered = 0;
    for (int32_t i = 0; i < view.side_count; i++)
        covered |= 1U << ws_neighbour_bit(view.sides[i].axis, view.sides[i].sign);
    for (int32_t y = 0; y < voxels->size_y; y++)
        for (int32_t z = 0; z < voxels->size_z; z++) {
            const int32_t *starts = surface->row_starts +
                                    from_near(y, voxels->size_y, camera->eye.y) * voxels->size_z +
                                    from_near(z, voxels->size_z, camera->eye.z);
            for (int32_t n = 0, count = starts[1] - starts[0]; n < count; n++) {
                const ws_surface_cell *cell =
                    &surface->cells[starts[0] + from_near(n, count, camera->eye.x)];
                if ((cell->filled & covered) != covered)
                    paint_cell(&view, cell);
            }
        }
}

void WS_KERNEL(ws_faces_gather)(const ws_sample_buffer *target, int32_t row, uint32_t *blue_red,
                                uint32_t *kind_green)
{
    uint32_t *samples = target->samples + (ptrdiff_t)row * WS_SAMPLES * target->side;
    for (int32_t x = 0; x < target->side; x += WS_LANES) {
        vu even = {0}, odd = {0};
        for (ptrdiff_t k = 0; k < WS_SAMPLES; k++) {
            vu sample;
            memcpy(&sample, samples + k * target->side + x, sizeof sample);
            even += sample & 0x00FF00FFU;
            odd += sample >> 8 & 0x00FF00FFU;
        }
        memcpy(blue_red + x, &even, sizeof even);
        memcpy(kind_green + x, &odd, sizeof odd);
    }
}
