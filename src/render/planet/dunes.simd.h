/* Dunes from far off, which are only shading. Close up they give way to those in the heights. */
#ifndef WS_RENDER_PLANET_DUNES_SIMD_H
#define WS_RENDER_PLANET_DUNES_SIMD_H

#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/inputs.simd.h"

/* How far crests are bent, in wavelengths, and the second harmonic that makes them lopsided. */
static const float DUNE_SHORT_BEND = 0.3F, DUNE_LONG_BEND = 0.5F, DUNE_HARMONIC = 0.45F;

/* A rank of dunes on lattice n, with long sunlit backs and short slip faces. */
static inline void add_dunes(const ws_shader_row *row, int32_t n, float strength,
                             const selection *sandy, const vf *sands, vf *restrict light)
{
    const ws_noise_lattice *lattices = row->style->lines;
    ws_lattice_row rank = ws_lattice_row_at(&lattices[n], row->coords, row->y);
    ws_lattice_row short_bends = ws_lattice_row_at(&lattices[n - 3], row->coords, row->y);
    ws_lattice_row long_bends = ws_lattice_row_at(&lattices[n - 4], row->coords, row->y);
    float sweep = 0.008F * lattices[n].cells;
    for (int32_t k = 0; k < sandy->count; k++) {
        int32_t i = sandy->vectors[k], x = i * WS_LANES;
        place p = place_at(row, x);
        vf bend = DUNE_SHORT_BEND * vf_wave(ws_lattice_within(&short_bends, x + 1).y) +
                  DUNE_LONG_BEND * vf_wave(ws_lattice_within(&long_bends, x + 1).x);
        vf phase = ws_lattice_within(&rank, x + 1).x + bend + 0.7F * p.mottle + sweep * p.mineral;
        light[i] +=
            (vf_wave(phase) + DUNE_HARMONIC * vf_wave(phase * 2.0F + 0.1F)) * sands[i] * strength;
    }
}

/* Sand hides most of the shading of the relief beneath it, and adds its own. */
static const float SAND_SMOOTHING = 0.85F;
static const double DUNE_CONTRAST = 0.3;

static inline void shade_dunes(const ws_shader_row *row, const selection *land, float slanting,
                               vf *restrict light)
{
    vf sands[WS_ROW_VECTORS];
    selection sandy = {0};
    for (int32_t n = 0; n < land->count; n++) {
        int32_t i = land->vectors[n];
        vf sand = ws_dune_cover(&row->style->habitat, row->ground, i * WS_LANES + 1,
                                ws_row_channel(row, WS_MOTTLE, i * WS_LANES)) *
                  (1 - row->ground->closeness);
        light[i] *= 1.0F - SAND_SMOOTHING * sand;
        sands[i] = sand;
        select_if(&sandy, i, sand > 0.0F);
    }
    /* Only ranks from 3 to 36 pixels apart are drawn: nearer, the smaller ranks take over. */
    const double largest = 8; /* In octaves below the first lattice. */
    for (int32_t n = 4; sandy.count > 0 && n < WS_LATTICES; n += 2) {
        double apart_px = ws_map_cell_px(row->coords, row->y, &row->style->lines[n]);
        double strength =
            DUNE_CONTRAST * slanting * ws_smoothstep(3, 5, apart_px) *
            ws_smoothstep(36, 12, apart_px) *
            ws_smoothstep(largest - 1, largest, (float)n + row->coords->scale_log2[row->y]);
        if (strength > 0)
            add_dunes(row, n, (float)strength, &sandy, sands, light);
    }
}

#endif
