/* From a seed to a galaxy's proportions. */
#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

#include "core/maths.h"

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

ws_status ws_galaxy_make(const ws_galaxy_params *params, const ws_picture *map, ws_galaxy *out)
{
    if (!ws_params_valid(&ws_galaxy_schema, params))
        return WS_ERR_PARAM;
    *out = (ws_galaxy){.seed = params->seed,
                       .mix = params->mix,
                       .form = {.shape = params->shape == WS_AUTO ? 0 : params->shape,
                                .arms = 2,
                                .radius = 0.9F,
                                .bulge = 0.1F,
                                .winding = 0.3F},
                       .map = map,
                       .names = &ws_builtin_names,
                       .star_seed = ws_seed_child(params->seed, "stars"),
                       .name_seed = ws_seed_child(params->seed, "names")};
    return WS_OK;
}

ws_density ws_galaxy_density(const ws_galaxy *galaxy, double x_ly, double y_ly)
{
    const ws_galaxy_form *form = &galaxy->form;
    double r = sqrt(x_ly * x_ly + y_ly * y_ly) / WS_GALAXY_HALF_LY;
    double arm = 0.5 + 0.5 * ws_cos(2 * ws_atan2(y_ly, x_ly) - 5 * ws_log(r + 0.01));
    double disc = 1 - ws_smoothstep(0.6, form->radius, r), core = ws_exp(-r / form->bulge);
    return (ws_density){(float)(1.5 + disc * (10 + 30 * arm) + 150 * core), (float)(arm * disc),
                        (float)core};
}
