/* The bright rays of young craters on an airless world. */
#ifndef WS_RENDER_PLANET_RAYS_SIMD_H
#define WS_RENDER_PLANET_RAYS_SIMD_H

#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/texture.simd.h"

/* Only a crater that is small for its cell has room for rays. */
static const float LARGEST_RAYED = 0.16F, LEAST_RAYED_YOUTH = 0.66F, FULLY_RAYED_YOUTH = 0.86F;
/* Rays show while their cells are between these widths, in pixels. */
static const float RAYS_FAINTEST_PX = 30, RAYS_CLEAREST_PX = 50, RAYS_FADING_PX = 900,
                   RAYS_GONE_PX = 1900;

/* In crater radii: where the halo ends, and how much a ray fades for each. */
static const float HALO_END = 2.6F, RAY_FADING = 0.15F, RAYS_START = 0.45F, RAYS_FULL = 0.8F;
static const float HALO = 0.45F, RAY_MEAN = 0.6F, RAY_BRIGHTNESS = 0.38F, MOST_BRIGHTNESS = 0.55F;
static const float CELL_MARGIN = 0.16F; /* Rays die away over this much, before a cell's sides. */
static const variation RAY_BLOTCHES = {.patches = 0.25F, .fine = 0.25F};

/* So many rays round a crater, which bunch together `bunches` times. */
static const struct {
    float count, bunches, bunching, strength;
} ray_sets[] = {{7, 3, 0.4F, 0.35F}, {29, 5, 0.9F, 0.22F}};

/* The brightness that a lattice's craters add. */
WS_INLINE vf rays_of_cell(ws_lattice_place cell, const texture *t)
{
    vu hash = vu_scramble(cell.key);
    vf radius = ws_crater_radius(hash),
       fresh = vf_ramp(LEAST_RAYED_YOUTH, FULLY_RAYED_YOUTH, ws_crater_youth(hash));
    vi rayed = (radius < LARGEST_RAYED) & (fresh > 0.0F);
    if (!vi_any(rayed))
        return vf_splat(0);
    vf2 at = ws_disc_offset(cell.within, hash, radius);
    vf turns = vf_atan2_turns(at.y, at.x) + 1 + vf_from_fraction(hash << 12);
    vf out = vf_sqrt(vf2_squared(at)) / radius, halo = vf_ramp(HALO_END, 0.5F, out);
    vf ray = RAY_MEAN - RAY_FADING * out + by_texture(RAY_BLOTCHES, t);
    for (int32_t n = 0; n < WS_COUNT(ray_sets); n++)
        ray += ray_sets[n].strength *
               vf_wave(ray_sets[n].count * turns +
                       ray_sets[n].bunching * vf_wave(ray_sets[n].bunches * turns));
    vf room = 0.5F - vf_max(vf_abs(cell.within.x - 0.5F), vf_abs(cell.within.y - 0.5F));
    vf bright = HALO * halo * halo +
                RAY_BRIGHTNESS * vf_max(ray, vf_splat(0)) * vf_ramp(RAYS_START, RAYS_FULL, out);
    return vf_select(rayed, bright * fresh * vf_smoothstep(0, CELL_MARGIN, room), vf_splat(0));
}

/* Only every second lattice of one layer has rays, which keeps them rare and cheap. */
static inline void brighten_rays(const ws_shader_row *row, const selection *land,
                                 const texture *textures, vrgb *colours)
{
    const ws_noise_lattice *lattices = row->style->planet->atlas->octaves.craters[0];
    const ws_scattered_row *scattered = ws_map_scattered(row->coords, row->y);
    for (int32_t n = 1; n < WS_LATTICES - WS_CRATER_LAG; n += 2) {
        float cell_px = ws_map_cell_px(row->coords, row->y, &lattices[n]);
        /* Off a cylinder that is the width at the row's middle, and each sample needs its own. */
        float slack = scattered ? 2 : 1;
        if (cell_px * slack < RAYS_FAINTEST_PX || cell_px > slack * RAYS_GONE_PX)
            continue;
        ws_lattice_row cells = ws_lattice_row_at(&lattices[n], row->coords, row->y);
        float equator_px =
            scattered ? (float)(WS_TAU / row->coords->grid.spacing) / lattices[n].cells : 0;
        for (int32_t k = 0; k < land->count; k++) {
            int32_t i = land->vectors[k], x = i * WS_LANES + 1;
            vf rays = rays_of_cell(ws_lattice_locate(&cells, x), &textures[i]);
            if (!vi_any(rays > 0.0F))
                continue;
            vf px =
                scattered ? vf_load(scattered->cos_latitude + x) * equator_px : vf_splat(cell_px);
            rays *= vf_ramp(RAYS_FAINTEST_PX, RAYS_CLEAREST_PX, px) *
                    vf_ramp(RAYS_GONE_PX, RAYS_FADING_PX, px);
            colours[i] = vrgb_toward(colours[i], row->style->swatches[WS_SWATCH_SNOW],
                                     vf_min(rays, vf_splat(MOST_BRIGHTNESS)));
        }
    }
}

#endif
