/* From a shape or a picture to star counts and light. */
#include "gen/galaxy/field.h"

#include <worldseed/noise.h>

#include "core/maths.h"
#include "gen/galaxy/shapes.simd.h"

/* Mean stars to a sector. */
static const float VOID_STARS = 1.5F, DISC_STARS = 48, ARM_STARS = 30, CORE_STARS = 190;
static const float PICTURE_STARS = 80, MOST_STARS = 186;

/* Noise cells to the galaxy's radius. */
static const float WOBBLE_CELLS = 2.3F, CLOUD_CELLS = 7, THREAD_CELLS = 8;

typedef float row[WS_FIELD_POINTS];

typedef struct frame {
    row u, v, r;
    row wobble, clouds, threads;
} frame;

static void sample_noise(ws_fractal fractal, float cells, const float *u, const float *v,
                         int32_t count, float *out)
{
    row x, y;
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf_store(x + i, vf_load(u + i) * cells);
        vf_store(y + i, vf_load(v + i) * cells);
    }
    ws_noise_points2(&fractal, x, y, count, out);
}

/* count is a whole number of vectors. */
static void frame_make(const ws_galaxy_form *form, const ws_galaxy_field *field, int32_t count,
                       bool lit, frame *out)
{
    /* The inner disc turns faster than the outer, which draws its clouds out into streaks. */
    row sheared_u, sheared_v;
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf x = vf_load(field->x + i), y = vf_load(field->y + i);
        vf u = (x * form->axis_x + y * form->axis_y) * (1 / form->radius);
        vf v = (y * form->axis_x - x * form->axis_y) * (1 / (form->radius * form->roundness));
        vf r = vf_sqrt(u * u + v * v), turn = vf_log2(r + 0.03F) * form->shear;
        vf shrink = form->shear == 0 ? vf_splat(1) : 1.7F / (r + 0.9F);
        vf sine = vf_sin_turns(turn) * shrink, cosine = vf_sin_turns(turn + 0.25F) * shrink;
        vf_store(out->u + i, u);
        vf_store(out->v + i, v);
        vf_store(out->r + i, r);
        vf_store(sheared_u + i, u * cosine + v * sine);
        vf_store(sheared_v + i, v * cosine - u * sine);
    }
    sample_noise(ws_fractal_make(form->seed, 2), WOBBLE_CELLS, out->u, out->v, count, out->wobble);
    ws_fractal clouds = ws_fractal_make(form->seed + 1, 3),
               threads = ws_fractal_make(form->seed + 2, 3);
    clouds.gain = 0.7F;
    threads.gain = 0.55F;
    sample_noise(clouds, CLOUD_CELLS, sheared_u, sheared_v, count, out->clouds);
    if (lit)
        sample_noise(threads, THREAD_CELLS, sheared_u, sheared_v, count, out->threads);
}

typedef struct clusters {
    vf stars, gas;
} clusters;

/* One round cluster wholly inside each cell of a slanted lattice. Most are too faint to matter. */
static inline void add_clusters(uint32_t key, vf u, vf v, float strength, clusters *sum)
{
    vi column = vi_floor(u), line = vi_floor(v);
    vu hash = ((vu)column * 0x9E3779B1U + key) ^ ((vu)line * 0x85EBCA77U);
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    vf size = vf_from_int((vi)(hash >> 26)) * (1.0F / 63), radius = 0.22F + 0.18F * size;
    vf slack = (1.0F - 2.0F * radius) * (1.0F / 255);
    vf dx = u - vf_from_int(column) - radius - slack * vf_from_int((vi)(hash >> 18 & 255));
    vf dy = v - vf_from_int(line) - radius - slack * vf_from_int((vi)(hash >> 10 & 255));
    vf inside = vf_max(1.0F - vf_sqrt(dx * dx + dy * dy + 0.001F) / radius, vf_splat(0));
    vf weight = inside * inside * (0.12F + 1.5F * inside * inside) * size * size * size * strength;
    vi newborn = (vi)(hash >> 7 & 7) < 3;
    sum->stars += weight * vf_select(newborn, inside * 0.6F, vf_splat(1));
    sum->gas += vf_select(newborn, weight, vf_splat(0));
}

static inline clusters clusters_at(uint64_t seed, vf u, vf v)
{
    clusters sum = {vf_splat(0), vf_splat(0)};
    add_clusters((uint32_t)seed, u * 13.0F + v * 5.0F, v * 13.0F - u * 5.0F, 1.1F, &sum);
    add_clusters((uint32_t)(seed >> 16), u * 19.0F - v * 17.0F, v * 19.0F + u * 17.0F, 1.1F, &sum);
    add_clusters((uint32_t)(seed >> 32), u * 43.0F + v * 11.0F, v * 43.0F - u * 11.0F, 1, &sum);
    return sum;
}

static inline anatomy anatomy_at(const ws_galaxy_form *form, const spot *at)
{
    switch (form->shape) {
    case WS_GALAXY_SPIRAL:
        return spiral(form, at);
    case WS_GALAXY_BARRED:
        return barred(form, at);
    case WS_GALAXY_ELLIPTICAL:
        return elliptical(form, at);
    case WS_GALAXY_RING:
        return ring(form, at);
    default:
        return irregular(form, at);
    }
}

/* Thin where the noise crosses zero, and broken where the clouds are thin. */
static inline vf dust_threads(const frame *around, int32_t i)
{
    return bell(vf_load(around->threads + i) * 7.5F) *
           vf_smoothstep(-0.4F, 0.3F, -vf_load(around->clouds + i));
}

static void sample_shape(const ws_galaxy_form *form, const frame *around, int32_t i, bool lit,
                         ws_galaxy_field *field)
{
    spot at = {vf_load(around->u + i), vf_load(around->v + i), vf_load(around->r + i),
               vf_load(around->wobble + i), vf_load(around->clouds + i)};
    anatomy body = anatomy_at(form, &at);
    clusters knots = clusters_at(form->seed, at.u, at.v);
    vf clouds = body.nursery * vf_exp2(at.clouds * (1.3F + form->raggedness));
    vf young = ARM_STARS * (clouds + body.nursery * knots.stars * 3.0F);
    vf stars = VOID_STARS + DISC_STARS * body.disc + CORE_STARS * body.core + young;
    vf_store(field->stars + i, vf_min(stars, vf_splat(MOST_STARS)));
    vf_store(field->youth + i, vf_min(young * 1.3F / stars, vf_splat(1)));
    vf_store(field->core + i, vf_min(body.core, vf_splat(1)));
    if (!lit)
        return;
    vf core2 = body.core * body.core, core4 = core2 * core2;
    vf crowd = body.nursery * clouds, threads = vf_load(around->threads + i);
    vf bursts =
        vf_smoothstep(-0.3F, 0.35F, threads) * (0.25F + body.nursery + body.lane) * body.nursery;
    vf_store(field->light[WS_LIGHT_OLD] + i, body.disc * (0.12F + 1.3F * body.disc) +
                                                 1.2F * body.core + 3.5F * core2 +
                                                 14.0F * core4 * core4);
    vf_store(field->light[WS_LIGHT_YOUNG] + i,
             clouds * (0.15F + 0.27F * clouds) + crowd * knots.stars * 4.0F);
    vf_store(field->light[WS_LIGHT_GAS] + i, bursts * knots.gas * 22.0F);
    vf_store(field->light[WS_LIGHT_DUST] + i,
             body.lane * 2.1F * vf_exp2(threads * 1.6F) +
                 body.haze * (0.12F + 1.7F * dust_threads(around, i)));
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

/* The picture alone sets the counts. Its light is textured as a disc's would be. */
static void sample_picture(const ws_galaxy *galaxy, const frame *around, int32_t i, bool lit,
                           ws_galaxy_field *field)
{
    vf bright = vf_splat(0), x = vf_load(field->x + i), y = vf_load(field->y + i);
    for (int32_t lane = 0; lane < WS_LANES && i + lane < field->count; lane++)
        bright[lane] = picture_at(galaxy->map, x[lane], y[lane]);
    vf middle = bell(vf_sqrt(x * x + y * y) * 3.6F), clouds = vf_load(around->clouds + i);
    vf youth = (1.0F - middle) * (0.7F + 0.3F * clouds);
    vf_store(field->stars + i, VOID_STARS + bright * PICTURE_STARS * (1.0F + middle));
    vf_store(field->youth + i, youth * vf_min(bright * 4.0F, vf_splat(1)));
    vf_store(field->core + i, middle * bright);
    if (!lit)
        return;
    clusters knots = clusters_at(galaxy->form.seed, x, y);
    vf glare = bright * middle * middle;
    vf light = bright * (0.15F + 0.85F * bright), nursery = light * youth;
    vf_store(field->light[WS_LIGHT_OLD] + i,
             light * (0.25F + 2.0F * middle) + bright * 3.0F * glare * glare);
    vf_store(field->light[WS_LIGHT_YOUNG] + i,
             nursery * (0.9F * vf_exp2(clouds * 1.5F) + 4.0F * knots.stars));
    vf_store(field->light[WS_LIGHT_GAS] + i, nursery * knots.gas * 18.0F);
    vf_store(field->light[WS_LIGHT_DUST] + i, bright * (0.1F + 1.2F * dust_threads(around, i)));
}

void WS_KERNEL(ws_galaxy_sample_lanes)(const ws_galaxy *galaxy, bool lit, ws_galaxy_field *field)
{
    int32_t count = field->count;
    for (; count % WS_LANES != 0; count++)
        field->x[count] = field->y[count] = 0;
    frame around;
    frame_make(&galaxy->form, field, count, lit, &around);
    for (int32_t i = 0; i < count; i += WS_LANES) {
        if (galaxy->map)
            sample_picture(galaxy, &around, i, lit, field);
        else
            sample_shape(&galaxy->form, &around, i, lit, field);
    }
}
