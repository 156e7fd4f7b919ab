/* The edges of Voronoi cells, at several sizes: cracks in ice and lava, or roads at night. */
#ifndef WS_RENDER_PLANET_CRACKS_SIMD_H
#define WS_RENDER_PLANET_CRACKS_SIMD_H

#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/shaders.simd.h"

typedef struct crack_pattern {
    float largest, smallest; /* In octaves below the first lattice. */
    float width;             /* Of a line, in cells. */
    bool glows;              /* Its lines fade away to the sides. */
} crack_pattern;

/* A site strays this far from its corner, in cells. Distances to sites are in 2^-31 of that. */
static const float SCATTER = 0.33F;

WS_INLINE vf to_site(vu key, vf u, vf v)
{
    vu hash = (key ^ key >> 15) * WS_KEY_Y;
    return vf2_squared((vf2){u + vf_from_int((vi)hash), v + vf_from_int((vi)(hash << 9))});
}

/* Each corner of a lattice has a site near it. This is 0 midway between the nearest two. */
WS_INLINE vf between_sites(const ws_lattice_row *lattice, ws_lattice_place at)
{
    const float cell = 0x1p31F / SCATTER;
    vf u = at.within.x * cell, v = at.within.y * cell;
    vf a = to_site(at.key, u, v), b = to_site(at.key + lattice->key_u, u - cell, v);
    at.key += lattice->key_v;
    vf c = to_site(at.key, u, v - cell), d = to_site(at.key + lattice->key_u, u - cell, v - cell);
    vf ab = vf_min(a, b), cd = vf_min(c, d);
    return vf_min(vf_max(ab, cd), vf_min(vf_max(a, b), vf_max(c, d))) - vf_min(ab, cd);
}

static inline void add_lines(const ws_lattice_row *lattice, const selection *where,
                             const vf2 *bends, float sharpness, float strength, bool glows,
                             vf *restrict cover)
{
    ws_lattice_place places[WS_ROW_VECTORS];
    vf gaps[WS_ROW_VECTORS];
    for (int32_t n = 0; n < where->count; n++)
        places[n] = ws_lattice_locate_moved(lattice, where->vectors[n] * WS_LANES + 1, bends[n]);
    for (int32_t n = 0; n < where->count; n++)
        gaps[n] = between_sites(lattice, places[n]) * (sharpness * SCATTER * SCATTER * 0x1p-62F);
    for (int32_t n = 0; n < where->count; n++) {
        vf away = gaps[n] * gaps[n], *open = &cover[where->vectors[n]];
        *open += (strength - 0.75F * strength * *open) / (1.0F + (glows ? away : away * away));
    }
}

/* How much of each pixel the lines cover, at every size that the pixels can show; 0 elsewhere. */
static inline void crack_cover(const ws_shader_row *row, crack_pattern w, const selection *where,
                               vf *cover)
{
    const float smallest_px = 4.5F;
    const ws_map_coords *coords = row->coords;
    float radii_to_turns = (float)(1 / WS_TAU) / (0.2F + 0.8F * coords->cos_latitude[row->y]);
    vf2 bends[WS_ROW_VECTORS];
    memset(cover, 0, sizeof(ws_row));
    for (int32_t n = 0; n < where->count; n++) {
        int32_t x = where->vectors[n] * WS_LANES;
        /* Not by the tint, whose craters would wind the lines too tightly to draw. */
        vf wobble = ws_row_channel(row, WS_SWELL, x) * (0.0045F * radii_to_turns);
        vf sweep = ws_row_channel(row, WS_MINERAL, x) * (0.1F * radii_to_turns);
        bends[n] = (vf2){wobble + sweep, wobble - 0.5F * sweep};
    }
    for (int32_t n = 0; where->count > 0 && n < WS_LATTICES; n += 2) {
        float cell_px = ws_map_cell_px(coords, row->y, &row->style->lines[n]);
        float finer = (float)n + coords->scale_log2[row->y] - w.largest;
        float coarser = w.smallest - w.largest - finer;
        float drawn = w.width + 0.55F / cell_px;
        if (cell_px <= smallest_px || finer <= -1 || coarser <= -1)
            continue;
        float strength =
            ws_minf(1 + ws_minf(finer, coarser), ws_clampf(1 - 0.1F * finer, 0.62F, 1)) *
            ws_minf(cell_px / smallest_px - 1, 1) * __builtin_sqrtf(w.width / drawn);
        ws_lattice_row lattice = ws_lattice_row_at(&row->style->lines[n], coords, row->y);
        add_lines(&lattice, where, bends, 0.5F / drawn, strength, w.glows, cover);
    }
}

#endif
