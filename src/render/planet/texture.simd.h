/* The scale of a row, and the fine noise that gives its colours texture. */
#ifndef WS_RENDER_PLANET_TEXTURE_SIMD_H
#define WS_RENDER_PLANET_TEXTURE_SIMD_H

#include "render/planet/inputs.simd.h"

/* What depends only on the size of a row's pixels, so that it changes smoothly with zoom. */
typedef struct view {
    float pixel_m;
    float zoom;     /* That of a tile with such pixels on the equator. It need not be whole. */
    float aerial;   /* From 0 for a view from orbit, to 1 for one from an aircraft. */
    float sunlight; /* 1, or 0 for albedo. */
} view;

static const double ORBIT_ZOOM = 3, AIRCRAFT_ZOOM = 10;

static inline view view_of(const ws_shader_row *row, float sunlight)
{
    float pixel = ws_row_pixel(row);
    float zoom = vf_log2(vf_splat((float)(WS_TAU / WS_TILE_SIZE) / pixel))[0];
    return (view){.pixel_m = pixel * 1000 * (float)row->style->planet->traits.radius_km,
                  .zoom = zoom,
                  .aerial = (float)ws_smoothstep(ORBIT_ZOOM, AIRCRAFT_ZOOM, zoom),
                  .sunlight = sunlight};
}

/* Each is from about -1 to 1. */
typedef struct texture {
    vf patches; /* Of every size. */
    vf grain;   /* Of every size under 60 m. It is 0 until close-up relief fades in. */
    vf fine;    /* One to three pixels across. */
} texture;

static const float PATCHES_PER_MOTTLE = 0.9F, FINE_GRAIN = 5, FINE_WHITE = 0.55F;

WS_INLINE texture texture_at(const ws_shader_row *row, int32_t x)
{
    /* Mottle drifts far from zero over a whole tile, so it is folded to keep its contrast. */
    texture t = {.patches = vf_wave(PATCHES_PER_MOTTLE * ws_row_channel(row, WS_MOTTLE, x) + 8),
                 .fine = FINE_WHITE * ws_row_white_noise(row, x)};
    float closeness = row->ground->closeness;
    if (closeness > 0) {
        const float *level = row->ground->channels[WS_GRAIN] + x;
        vf grain = vf_load(level + 1);
        vf around = (vf_load(level) + vf_load(level + 2)) +
                    (vf_load(row->above->channels[WS_GRAIN] + x + 1) +
                     vf_load(row->below->channels[WS_GRAIN] + x + 1));
        t.grain = grain * closeness;
        t.fine += (grain - 0.25F * around) * (FINE_GRAIN * closeness);
    }
    return t;
}

/* How a value varies from place to place: its mean, and the weight of each noise. */
typedef struct variation {
    float mean;
    float patches, grain, fine;  /* Of a texture. */
    float mottle, tint, mineral; /* Of a place. */
} variation;

/* The weights are constants, so the compiler drops the terms that are zero. */
WS_INLINE vf add_weighted(vf sum, float weight, vf noise)
{
    return weight != 0 ? sum + weight * noise : sum;
}

WS_INLINE vf by_texture(variation v, const texture *t)
{
    vf sum = add_weighted(vf_splat(v.mean), v.patches, t->patches);
    return add_weighted(add_weighted(sum, v.grain, t->grain), v.fine, t->fine);
}

WS_INLINE vf by_place(variation v, const place *p)
{
    vf sum = add_weighted(vf_splat(v.mean), v.mottle, p->mottle);
    return add_weighted(add_weighted(sum, v.tint, p->tint), v.mineral, p->mineral);
}

WS_INLINE vf by_both(variation v, const place *p, const texture *t)
{
    vf sum = add_weighted(by_place(v, p), v.patches, t->patches);
    return add_weighted(add_weighted(sum, v.grain, t->grain), v.fine, t->fine);
}

#endif
