#include "render/galaxy/palette.h"

#include <worldseed/seed.h>

#include "core/maths.h"

// clang-format off
static const ws_galaxy_palette PALETTES[] = {
    /* Columns: bulge, disc, young, dustiness, gas, arm_hydrogen. */
    /* Old and golden. */
    {{1.7F, 1.0F, 0.44F},   {1.4F, 0.95F, 0.62F},  {0.36F, 0.66F, 1.25F}, 1.1F, 0.5F, 0},
    /* Young and blue. */
    {{1.15F, 0.9F, 0.62F},  {0.42F, 0.68F, 1.4F},  {0.24F, 0.7F, 1.8F},   0.6F, 1.0F, 0},
    /* Red with dust. */
    {{1.7F, 0.84F, 0.42F},  {1.3F, 0.72F, 0.55F},  {0.4F, 0.64F, 1.2F},   2.3F, 1.0F, 0},
    /* Blue arms around an amber core. */
    {{1.3F, 0.8F, 0.44F},   {0.66F, 0.7F, 0.98F},  {0.26F, 0.62F, 1.35F}, 1.15F, 1.2F, 0},
    /* Pink with new stars. */
    {{1.35F, 0.92F, 0.62F}, {0.8F, 0.66F, 0.98F},  {0.3F, 0.58F, 1.35F},  1.1F, 3.0F, 0.55F},
    /* Ice blue. */
    {{1.35F, 1.0F, 0.58F},  {0.62F, 0.86F, 1.1F},  {0.27F, 0.85F, 1.45F}, 1.0F, 1.8F, 0},
    /* Silver, with dark lanes. */
    {{1.5F, 1.2F, 0.88F},   {0.95F, 1.05F, 1.3F},  {0.52F, 0.85F, 1.45F}, 1.9F, 0.7F, 0},
};
// clang-format on

static const ws_rgb HALO = {0.95F, 0.85F, 0.8F};
static const float ELLIPTICAL_HALO_SHARE = 0.65F;
static const double MAX_MIXTURE = 0.3;

/* One of the table's, with a little of another. */
ws_galaxy_palette ws_galaxy_palette_of(const ws_galaxy *galaxy)
{
    ws_rng rng = ws_rng_make(ws_seed_child(galaxy->seed, "look"));
    const ws_galaxy_palette *a = &PALETTES[ws_rng_below(&rng, WS_COUNT(PALETTES))];
    const ws_galaxy_palette *b = &PALETTES[ws_rng_below(&rng, WS_COUNT(PALETTES))];
    float t = (float)ws_rng_range(&rng, 0, MAX_MIXTURE);
    ws_galaxy_palette mix = {.bulge = ws_rgb_mix(a->bulge, b->bulge, t),
                             .disc = ws_rgb_mix(a->disc, b->disc, t),
                             .young = ws_rgb_mix(a->young, b->young, t),
                             .dustiness = (float)ws_lerp(a->dustiness, b->dustiness, t),
                             .gas = (float)ws_lerp(a->gas, b->gas, t),
                             .arm_hydrogen = a->arm_hydrogen * (1 - t)};
    /* An elliptical's stars are old all the way out. */
    if (galaxy->form.shape == WS_GALAXY_ELLIPTICAL && !galaxy->map)
        mix.disc = ws_rgb_mix(mix.disc, HALO, ELLIPTICAL_HALO_SHARE);
    return mix;
}
