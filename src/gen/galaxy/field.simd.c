/*
 * The density map, from a shape or a picture. A row of points is moved into the galaxy's own frame,
 * given broad noise (wobble) and fine noise (clouds), and split into components by shapes.simd.h. A
 * weighted sum of those is the star count, and another is the light for pictures.
 *
 * Each step is a separate loop over the row, since short loops pipeline better than one long one.
 */
#include "gen/galaxy/field.h"

#include <worldseed/noise.h>

#include "core/maths.h"
#include "gen/galaxy/shapes.simd.h"

/* Mean stars to a sector. The most leaves room for chance, under WS_SECTOR_MAX_STARS. */
static const float VOID_STARS = 1.5F, DISC_STARS = 48, ARM_STARS = 30, CORE_STARS = 190;
static const float PICTURE_STARS = 80, MOST_STARS = 186;

/* Noise cells to the galaxy's radius. */
static const float WOBBLE_CELLS = 2.3F, CLOUD_CELLS = 7, THREAD_CELLS = 8;

enum {
    VECTORS = WS_FIELD_POINTS / WS_LANES
};

typedef vf row[VECTORS];

/* What is known so far of vectors first to end. The others are void. */
typedef struct workspace {
    int32_t first, end;
    row u, v, r;
    row wobble, clouds, threads;
    row cluster_stars, cluster_gas;
} workspace;

static inline vf load(const float *from, int32_t vector)
{
    return vf_load(from + (ptrdiff_t)vector * WS_LANES);
}

static inline void store(float *to, int32_t vector, vf value)
{
    vf_store(to + (ptrdiff_t)vector * WS_LANES, value);
}

static void turn_to_axis(const ws_galaxy_form *form, const ws_galaxy_field *field, workspace *work)
{
    float axis_x = form->axis_x, axis_y = form->axis_y;
    float per_u = 1 / form->radius, per_v = per_u / form->roundness;
    for (int32_t i = work->first; i < work->end; i++) {
        vf x = load(field->x, i), y = load(field->y, i);
        vf u = (x * axis_x + y * axis_y) * per_u, v = (y * axis_x - x * axis_y) * per_v;
        work->u[i] = u;
        work->v[i] = v;
        work->r[i] = vf_sqrt(u * u + v * v) + v * form->lopsidedness;
    }
}

static bool is_void(vf r, float limit)
{
    return !vi_any(r < limit);
}

static void store_void(int32_t i, ws_galaxy_field *field)
{
    store(field->stars, i, vf_splat(VOID_STARS));
    store(field->youth, i, vf_splat(0));
    store(field->core, i, vf_splat(0));
    for (int32_t kind = 0; kind < WS_LIGHT_KINDS; kind++)
        store(field->light[kind], i, vf_splat(0));
}

static void trim_void(float limit, workspace *work, ws_galaxy_field *field)
{
    while (work->first < work->end && is_void(work->r[work->first], limit))
        store_void(work->first++, field);
    while (work->end - 1 > work->first && is_void(work->r[work->end - 1], limit))
        store_void(--work->end, field);
}

static void sample_noise(const workspace *work, uint64_t seed, int32_t octaves, float gain,
                         float cells, const vf *u, const vf *v, vf *out)
{
    row x, y;
    int32_t count = work->end - work->first;
    for (int32_t i = 0; i < count; i++) {
        x[i] = u[work->first + i] * cells;
        y[i] = v[work->first + i] * cells;
    }
    ws_fractal fractal = ws_fractal_make(seed, octaves);
    fractal.gain = gain;
    ws_noise_points2(&fractal, (float *)x, (float *)y, count * WS_LANES,
                     (float *)&out[work->first]);
}

static const float WOBBLE_GAIN = 0.5F;

static void find_wobble(const ws_galaxy_form *form, workspace *work)
{
    sample_noise(work, form->seed, 2, WOBBLE_GAIN, WOBBLE_CELLS, work->u, work->v, work->wobble);
}

/* Keeps the logarithm finite at the centre. */
static const float SHEAR_SOFTENING = 0.03F;
/* Sheared clouds are finer near the centre, by FINENESS / (r + SOFTENING). */
static const float CLOUD_FINENESS = 1.7F, CLOUD_FINENESS_SOFTENING = 0.9F;
/* How strong each octave of noise is beside the one before. */
static const float CLOUD_GAIN = 0.7F, THREAD_GAIN = 0.55F;

/* The inner disc turns faster than the outer, which draws its clouds out into streaks. */
static void shear_clouds(const ws_galaxy_form *form, bool lit, workspace *work)
{
    row turn, u, v;
    for (int32_t i = work->first; i < work->end; i++)
        turn[i] = vf_log2(work->r[i] + SHEAR_SOFTENING) * form->shear;
    for (int32_t i = work->first; i < work->end; i++) {
        vf shrink = form->shear == 0 ? vf_splat(1)
                                     : CLOUD_FINENESS / (work->r[i] + CLOUD_FINENESS_SOFTENING);
        vf sine = vf_sin_turns(turn[i]) * shrink, cosine = vf_sin_turns(turn[i] + 0.25F) * shrink;
        u[i] = work->u[i] * cosine + work->v[i] * sine;
        v[i] = work->v[i] * cosine - work->u[i] * sine;
    }
    sample_noise(work, form->seed + 1, 3, CLOUD_GAIN, CLOUD_CELLS, u, v, work->clouds);
    if (lit)
        sample_noise(work, form->seed + 2, 3, THREAD_GAIN, THREAD_CELLS, u, v, work->threads);
}

/* In cells. The sum is under a half, so that a cluster stays within its own. */
static const float LEAST_CLUSTER_RADIUS = 0.22F, CLUSTER_RADIUS_SPREAD = 0.18F;
/* A cluster is a bright core in a faint halo. */
static const float CLUSTER_HALO = 0.13F, CLUSTER_CORE = 1.6F;
/* Its peak is rounded off, and the gas of a new one hides some of its stars. */
static const float CLUSTER_SOFTENING = 0.001F, NEWBORN_CLUSTER_STARS = 0.6F;

/*
 * One round cluster wholly inside each cell of a lattice that runs along (a, b). Most are too faint
 * to matter, and three in eight are new enough to light their gas.
 */
static void add_clusters(uint32_t key, float a, float b, workspace *work)
{
    row within_u, within_v, sizes, distances;
    vu hashes[VECTORS];
    int32_t first = work->first, end = work->end;
    for (int32_t i = first; i < end; i++) {
        vf u = work->u[i] * a + work->v[i] * b, v = work->v[i] * a - work->u[i] * b;
        vi column = vi_floor(u), line = vi_floor(v);
        vu hash = ((vu)column * 0x9E3779B1U + key) ^ ((vu)line * 0x85EBCA77U);
        hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
        hashes[i] = (hash ^ hash >> 13) * 0x297A2D39U;
        within_u[i] = u - vf_from_int(column);
        within_v[i] = v - vf_from_int(line);
    }
    for (int32_t i = first; i < end; i++) {
        vu hash = hashes[i];
        vf size = vf_from_int((vi)(hash >> 26)) * (1.0F / 63),
           radius = LEAST_CLUSTER_RADIUS + CLUSTER_RADIUS_SPREAD * size;
        vf slack = (1.0F - 2.0F * radius) * (1.0F / 255);
        vf dx = within_u[i] - radius - slack * vf_from_int((vi)(hash >> 18 & 255));
        vf dy = within_v[i] - radius - slack * vf_from_int((vi)(hash >> 10 & 255));
        sizes[i] = size;
        distances[i] = vf_sqrt(dx * dx + dy * dy + CLUSTER_SOFTENING) / radius;
    }
    for (int32_t i = first; i < end; i++) {
        vf inside = vf_max(1.0F - distances[i], vf_splat(0)), size = sizes[i];
        vf peak = inside * inside,
           weight = peak * (CLUSTER_HALO + CLUSTER_CORE * peak) * (size * size * size);
        vi newborn = (vi)(hashes[i] >> 7 & 7) < 3;
        work->cluster_stars[i] +=
            weight * vf_select(newborn, inside * NEWBORN_CLUSTER_STARS, vf_splat(1));
        work->cluster_gas[i] += vf_select(newborn, weight, vf_splat(0));
    }
}

static void scatter_clusters(uint64_t seed, workspace *work)
{
    for (int32_t i = work->first; i < work->end; i++)
        work->cluster_stars[i] = work->cluster_gas[i] = vf_splat(0);
    add_clusters((uint32_t)seed, 13, 5, work);
    add_clusters((uint32_t)(seed >> 16), 19, -17, work);
    add_clusters((uint32_t)(seed >> 32), 43, 11, work);
}

/* The common shapes come as constants, and so have loops of their own. */
WS_INLINE void find_components_as(int32_t shape, ws_galaxy_form form, const workspace *work,
                                  components *out)
{
    disc_point points[VECTORS];
    int32_t first = work->first, end = work->end;
    bool armed = shape == WS_GALAXY_SPIRAL || shape == WS_GALAXY_BARRED;
    form.shape = shape;
    for (int32_t i = first; i < end; i++) {
        disc_point *at = &points[i];
        at->u = work->u[i];
        at->v = work->v[i];
        at->r = work->r[i];
        at->wobble = work->wobble[i];
        at->clouds = work->clouds[i];
        at->turn = vf_atan2_turns(at->v, at->u);
    }
    for (int32_t i = first; i < end; i++)
        points[i].turn -= form.winding * windings(&form, points[i].r);
    for (int32_t i = first; armed && i < end; i++)
        add_disc(&form, &points[i], &out[i]);
    for (int32_t i = first; armed && i < end; i++)
        find_arms(&form, &points[i]);
    for (int32_t i = first; armed && i < end; i++)
        add_arms(&form, &points[i], &out[i]);
    for (int32_t i = first; i < end; i++)
        finish_components(&form, &points[i], &out[i]);
}

static void find_components(const ws_galaxy_form *form, const workspace *work, components *out)
{
    switch (form->shape) {
    case WS_GALAXY_SPIRAL:
        find_components_as(WS_GALAXY_SPIRAL, *form, work, out);
        break;
    case WS_GALAXY_BARRED:
        find_components_as(WS_GALAXY_BARRED, *form, work, out);
        break;
    default:
        find_components_as(form->shape, *form, work, out);
    }
}

static const float THREAD_SHARPNESS = 7.5F;
/* Threads fade in between these levels of the negated cloud noise. */
static const float THREAD_START = -0.4F, THREAD_FULL = 0.3F;

/* Thin where the noise crosses zero, and broken where the clouds are thick. */
static inline vf dust_threads(const workspace *work, int32_t i)
{
    return bell(work->threads[i] * THREAD_SHARPNESS) *
           vf_smoothstep(THREAD_START, THREAD_FULL, -work->clouds[i]);
}

/* The core's light has three terms, in its first, second and eighth powers. */
static const float OUTER_BULGE_LIGHT = 1.2F, INNER_BULGE_LIGHT = 3.5F, NUCLEUS_LIGHT = 14.0F;
static const float CLUSTER_LIGHT = 4.0F, CLUSTER_GAS_LIGHT = 22.0F, LANE_DUST = 2.1F,
                   HAZE_DUST = 0.12F, THREAD_DUST = 1.7F;
/* The disc's light and the clouds' each have a linear and a square term. */
static const float DISC_LIGHT = 0.12F, DENSE_DISC_LIGHT = 1.3F, CLOUD_LIGHT = 0.15F,
                   DENSE_CLOUD_LIGHT = 0.27F;
/* The thread noise also makes the glowing gas patchy, and varies the lanes by so many stops. */
static const float GAS_NOISE_START = -0.3F, GAS_NOISE_FULL = 0.35F, LEAST_GAS = 0.25F,
                   LANE_STOPS = 1.6F;

/* Light rises faster than the count: crowded places have the brighter stars too. */
static inline void light_shape(const components *body, vf clouds, const workspace *work, int32_t i,
                               ws_galaxy_field *field)
{
    vf core2 = body->core * body->core, nucleus = core2 * core2 * (core2 * core2);
    vf old = body->disc * (DISC_LIGHT + DENSE_DISC_LIGHT * body->disc) +
             OUTER_BULGE_LIGHT * body->core + INNER_BULGE_LIGHT * core2 + NUCLEUS_LIGHT * nucleus;
    vf young = clouds * (CLOUD_LIGHT + DENSE_CLOUD_LIGHT * clouds +
                         CLUSTER_LIGHT * body->star_forming * work->cluster_stars[i]);
    vf bursts = vf_smoothstep(GAS_NOISE_START, GAS_NOISE_FULL, work->threads[i]) *
                (LEAST_GAS + body->star_forming + body->lane);
    vf lane = LANE_DUST * body->lane * vf_exp2(work->threads[i] * LANE_STOPS);
    store(field->light[WS_LIGHT_OLD], i, old);
    store(field->light[WS_LIGHT_YOUNG], i, young);
    store(field->light[WS_LIGHT_GAS], i,
          CLUSTER_GAS_LIGHT * bursts * body->star_forming * work->cluster_gas[i]);
    store(field->light[WS_LIGHT_DUST], i,
          lane + body->haze * (HAZE_DUST + THREAD_DUST * dust_threads(work, i)));
}

/* How many stops the clouds span in a smooth galaxy, and the weight of clusters in the count. */
static const float CLOUD_STOPS = 1.3F, CLUSTER_WEIGHT = 3.0F;
/* Youth is the share of young stars, raised so that an arm reaches 1. */
static const float YOUTH_GAIN = 1.3F;

static void sample_shape(const ws_galaxy_form *form, const workspace *work, bool lit,
                         ws_galaxy_field *field)
{
    components parts[VECTORS];
    row clouds;
    find_components(form, work, parts);
    for (int32_t i = work->first; i < work->end; i++) {
        const components *body = &parts[i];
        clouds[i] =
            body->star_forming * vf_exp2(work->clouds[i] * (CLOUD_STOPS + form->raggedness));
        vf young =
            ARM_STARS * (clouds[i] + CLUSTER_WEIGHT * body->star_forming * work->cluster_stars[i]);
        vf stars = VOID_STARS + DISC_STARS * body->disc + CORE_STARS * body->core + young;
        store(field->stars, i, vf_min(stars, vf_splat(MOST_STARS)));
        store(field->youth, i, vf_min(young * YOUTH_GAIN / stars, vf_splat(1)));
        store(field->core, i, vf_min(body->core, vf_splat(1)));
    }
    for (int32_t i = work->first; lit && i < work->end; i++)
        light_shape(&parts[i], clouds[i], work, i, field);
}

/* Bilinear, centred, with the longer side across the whole map and darkness around it. */
static float picture_at(const ws_picture *map, float x, float y)
{
    float half = (float)ws_maxi(map->width, map->height) / 2;
    float width = (float)map->width, height = (float)map->height;
    x = x * half + width / 2;
    y = y * half + height / 2;
    if (x < 0 || y < 0 || x >= width || y >= height)
        return 0;
    x = ws_maxf(x - 0.5F, 0);
    y = ws_maxf(y - 0.5F, 0);
    int32_t left = (int32_t)x, top = (int32_t)y, step = left + 1 < map->width;
    const uint16_t *above = map->brightness + (ptrdiff_t)top * map->width + left;
    const uint16_t *below = above + (top + 1 < map->height ? map->width : 0);
    float upper = (float)above[0] + (float)(above[step] - above[0]) * (x - (float)left);
    float lower = (float)below[0] + (float)(below[step] - below[0]) * (x - (float)left);
    return (upper + (lower - upper) * (y - (float)top)) * (1.0F / 65535);
}

/* A picture is given a core, which is at half strength one over this from the middle. */
static const float PICTURE_CORE_SHARPNESS = 3.6F;
/* Away from the core its stars are young, unless the picture is nearly black there. */
static const float PICTURE_YOUTH = 0.7F, PICTURE_YOUTH_SPREAD = 0.3F, PICTURE_YOUTH_GAIN = 4.0F;
/* These stand for the weights of a shape's light, above. */
static const float PICTURE_LIGHT = 0.15F, BRIGHT_PICTURE_LIGHT = 0.85F, PICTURE_CLOUD_STOPS = 1.5F,
                   PICTURE_DISC_LIGHT = 0.25F, PICTURE_BULGE_LIGHT = 2.0F,
                   PICTURE_NUCLEUS_LIGHT = 3.0F, PICTURE_CLOUD_LIGHT = 0.9F,
                   PICTURE_GAS_LIGHT = 18.0F, PICTURE_HAZE_DUST = 0.1F, PICTURE_THREAD_DUST = 1.2F;

/* Counts follow the picture, doubling towards its middle. Its light is textured as a disc's is. */
static void sample_picture(const ws_picture *map, const workspace *work, int32_t i, bool lit,
                           ws_galaxy_field *field)
{
    vf bright = vf_splat(0), x = load(field->x, i), y = load(field->y, i);
    for (int32_t lane = 0; lane < WS_LANES; lane++)
        bright[lane] = picture_at(map, x[lane], y[lane]);
    vf middle = bell(vf_sqrt(x * x + y * y) * PICTURE_CORE_SHARPNESS);
    vf youth = (1.0F - middle) * (PICTURE_YOUTH + PICTURE_YOUTH_SPREAD * work->clouds[i]);
    store(field->stars, i, VOID_STARS + bright * PICTURE_STARS * (1.0F + middle));
    store(field->youth, i, youth * vf_min(bright * PICTURE_YOUTH_GAIN, vf_splat(1)));
    store(field->core, i, middle * bright);
    if (!lit)
        return;
    vf light = bright * (PICTURE_LIGHT + BRIGHT_PICTURE_LIGHT * bright),
       star_forming = light * youth;
    vf glare = bright * middle * middle, clouds = vf_exp2(work->clouds[i] * PICTURE_CLOUD_STOPS);
    store(field->light[WS_LIGHT_OLD], i,
          light * (PICTURE_DISC_LIGHT + PICTURE_BULGE_LIGHT * middle +
                   PICTURE_NUCLEUS_LIGHT * glare * glare));
    store(field->light[WS_LIGHT_YOUNG], i,
          star_forming * (PICTURE_CLOUD_LIGHT * clouds + CLUSTER_LIGHT * work->cluster_stars[i]));
    store(field->light[WS_LIGHT_GAS], i, PICTURE_GAS_LIGHT * star_forming * work->cluster_gas[i]);
    store(field->light[WS_LIGHT_DUST], i,
          bright * (PICTURE_HAZE_DUST + PICTURE_THREAD_DUST * dust_threads(work, i)));
}

static void open_workspace(const ws_galaxy_form *form, ws_galaxy_field *field, workspace *work)
{
    work->first = 0;
    work->end = ws_vectors_for(field->count);
    /* The last point is repeated to fill its vector. */
    vf_store(&field->x[field->count - 1], vf_splat(field->x[field->count - 1]));
    vf_store(&field->y[field->count - 1], vf_splat(field->y[field->count - 1]));
    turn_to_axis(form, field, work);
}

void WS_KERNEL(ws_galaxy_wobble_lanes)(const ws_galaxy *galaxy, ws_galaxy_field *field, float *out)
{
    workspace work;
    open_workspace(&galaxy->form, field, &work);
    find_wobble(&galaxy->form, &work);
    memcpy(out, work.wobble, (size_t)field->count * sizeof *out);
}

void WS_KERNEL(ws_galaxy_sample_lanes)(const ws_galaxy *galaxy, bool lit, const float *wobble,
                                       ws_galaxy_field *field)
{
    workspace work;
    open_workspace(&galaxy->form, field, &work);
    if (!galaxy->map)
        trim_void(outermost(galaxy->form.shape), &work, field);
    if (work.first == work.end)
        return;
    if (wobble)
        memcpy(work.wobble, wobble, (size_t)work.end * sizeof(vf));
    else
        find_wobble(&galaxy->form, &work);
    shear_clouds(&galaxy->form, lit, &work);
    scatter_clusters(galaxy->form.seed, &work);
    if (!galaxy->map)
        sample_shape(&galaxy->form, &work, lit, field);
    for (int32_t i = 0; galaxy->map && i < work.end; i++)
        sample_picture(galaxy->map, &work, i, lit, field);
}
