/*
 * A galaxy is never built whole. Any part of it follows from the seed, in these stages:
 *
 * 1. form.c picks the proportions: the shape, its arms, its bulge and so on.
 * 2. field.simd.c and shapes.simd.h turn those, or a user's picture, into a density map, which
 *    gives the mean number of stars in a sector at any point.
 * 3. sector.c draws a sector's count from that mean. Each star's position and brightness are
 *    hashes of the sector's seed and the star's slot (slot.h), and body.c gives its physics.
 * 4. id.c and region.c spell a star's sector and slot as an id and as a name, and read them back,
 *    so that nothing needs an index.
 *
 * sample.c looks over the whole map at once. A small galaxy takes its counts and positions from a
 * table instead (catalogue.h).
 */
#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

#include "core/maths.h"
#include "gen/galaxy/catalogue.h"
#include "gen/galaxy/field.h"
#include "gen/galaxy/form.h"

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
    *out =
        (ws_galaxy){.seed = params->seed,
                    .mix = params->mix,
                    .form = ws_galaxy_form_pick(ws_seed_child(params->seed, "form"), params->shape),
                    .map = map && map->silhouette ? map->silhouette : map,
                    .names = &ws_builtin_names,
                    .star_seed = ws_seed_child(params->seed, "stars"),
                    .name_seed = ws_seed_child(params->seed, "names")};
    return WS_OK;
}

void ws_galaxy_sample(const ws_galaxy *galaxy, ws_galaxy_field *field)
{
    WS_KERNEL_PICK(ws_galaxy_sample_lanes)(galaxy, false, NULL, field);
}

ws_density ws_galaxy_density(const ws_galaxy *galaxy, double x_ly, double y_ly)
{
    ws_galaxy_field field;
    field.count = 1;
    field.x[0] = ws_field_place(x_ly * ws_galaxy_map_scale(galaxy));
    field.y[0] = ws_field_place(y_ly * ws_galaxy_map_scale(galaxy));
    ws_galaxy_sample(galaxy, &field);
    return (ws_density){field.stars[0], field.youth[0], field.core[0]};
}
