/* From a seed to a galaxy's proportions. */
#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

#include "core/maths.h"
#include "gen/galaxy/field.h"

const char *const ws_galaxy_shapes[] = {"spiral", "barred",    "elliptical",
                                        "ring",   "irregular", NULL};
const char *const ws_star_mixes[] = {"game", "real", NULL};

static const ws_param galaxy_params[] = {
    {WS_SEED_PARAM(ws_galaxy_params)},
    {WS_PARAM(ws_galaxy_params, shape, CHOICE), .options = ws_galaxy_shapes, .automatic = true,
     .world = true, .description = "The density map."},
    {WS_PARAM(ws_galaxy_params, mix, CHOICE), .options = ws_star_mixes, .world = true,
     .description = "The shares of the spectral classes."},
};
const ws_schema ws_galaxy_schema = {galaxy_params, WS_COUNT(galaxy_params)};

typedef struct range {
    float low, high;
} range;

static const struct {
    range bulge, bar, roundness, winding, raggedness;
    float shear; /* As a share of the winding. */
} PROPORTIONS[WS_GALAXY_SHAPE_COUNT] = {
    [WS_GALAXY_SPIRAL] = {{0.04F, 0.07F}, {0, 0}, {0.82F, 1}, {0.3F, 0.54F}, {0.1F, 1}, 0.3F},
    [WS_GALAXY_BARRED] =
        {{0.032F, 0.05F}, {0.24F, 0.38F}, {0.85F, 1}, {0.36F, 0.6F}, {0, 0.8F}, 0.24F},
    [WS_GALAXY_ELLIPTICAL] = {{0.08F, 0.12F}, {0, 0}, {0.68F, 0.9F}, {0.1F, 0.4F}, {0, 1}, 0},
    [WS_GALAXY_RING] = {{0.04F, 0.06F}, {0.6F, 0.7F}, {0.8F, 1}, {0.25F, 0.45F}, {0, 1}, 0.45F},
    [WS_GALAXY_IRREGULAR] = {{0.06F, 0.1F}, {0, 0}, {0.7F, 0.95F}, {0.1F, 0.45F}, {0.3F, 1}, 0},
};

/* Spirals are what people hope for, so most seeds give one. */
static const double SHAPE_WEIGHTS[WS_GALAXY_SHAPE_COUNT] = {48, 32, 6, 7, 7};
static const double ARM_WEIGHTS[] = {5, 3, 2}; /* For two, three and four. */
static const range RADIUS = {0.95F, 0.98F};

static float pick(ws_rng *rng, range within)
{
    return (float)ws_rng_range(rng, within.low, within.high);
}

static ws_galaxy_form pick_form(uint64_t seed, int32_t shape)
{
    ws_rng rng = ws_rng_make(seed);
    ws_galaxy_form form = {.shape = ws_rng_weighted(&rng, SHAPE_WEIGHTS, WS_GALAXY_SHAPE_COUNT)};
    if (shape != WS_AUTO)
        form.shape = shape;
    form.seed = ws_rng_next(&rng);
    form.arms = 2 + ws_rng_weighted(&rng, ARM_WEIGHTS, WS_COUNT(ARM_WEIGHTS));
    form.radius = pick(&rng, RADIUS);
    form.bulge = pick(&rng, PROPORTIONS[form.shape].bulge);
    form.bar = pick(&rng, PROPORTIONS[form.shape].bar);
    form.roundness = pick(&rng, PROPORTIONS[form.shape].roundness);
    form.raggedness = pick(&rng, PROPORTIONS[form.shape].raggedness);
    form.winding = pick(&rng, PROPORTIONS[form.shape].winding);
    if (ws_rng_chance(&rng, 0.5))
        form.winding = -form.winding;
    form.shear = form.winding * PROPORTIONS[form.shape].shear;
    if (form.shape == WS_GALAXY_SPIRAL)
        form.winding *= 1.4F - 0.15F * (float)form.arms; /* Many arms need more room. */
    else
        form.arms = form.shape == WS_GALAXY_BARRED ? 2 : 0;

    /* Half a circle of directions, from the tangent of half the angle. */
    float tangent = pick(&rng, (range){-1, 1});
    form.axis_x = (1 - tangent * tangent) / (1 + tangent * tangent);
    form.axis_y = 2 * tangent / (1 + tangent * tangent);
    return form;
}

ws_status ws_galaxy_make(const ws_galaxy_params *params, const ws_picture *map, ws_galaxy *out)
{
    if (!ws_params_valid(&ws_galaxy_schema, params))
        return WS_ERR_PARAM;
    *out = (ws_galaxy){.seed = params->seed,
                       .mix = params->mix,
                       .form = pick_form(ws_seed_child(params->seed, "form"), params->shape),
                       .map = map,
                       .names = &ws_builtin_names,
                       .star_seed = ws_seed_child(params->seed, "stars"),
                       .name_seed = ws_seed_child(params->seed, "names")};
    return WS_OK;
}

void ws_galaxy_sample(const ws_galaxy *galaxy, bool lit, ws_galaxy_field *field)
{
    WS_KERNEL_PICK(ws_galaxy_sample_lanes)(galaxy, lit, field);
}

ws_density ws_galaxy_density(const ws_galaxy *galaxy, double x_ly, double y_ly)
{
    ws_galaxy_field field;
    field.count = 1;
    field.x[0] = ws_field_place(x_ly);
    field.y[0] = ws_field_place(y_ly);
    ws_galaxy_sample(galaxy, false, &field);
    return (ws_density){field.stars[0], field.youth[0], field.core[0]};
}
