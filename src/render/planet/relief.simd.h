/* Hill shading: how far slopes are exaggerated, and what their light does to a colour. */
#ifndef WS_RENDER_PLANET_RELIEF_SIMD_H
#define WS_RENDER_PLANET_RELIEF_SIMD_H

#include "render/planet/texture.simd.h"

/* What a row needs to turn heights into slopes. */
typedef struct relief {
    float narrowing; /* A pixel's height over its width. */
    float gain;      /* From a rise in one pixel to the slope that is shaded. */
    float plain_m;   /* Lower hills than this are not exaggerated further. */
    float levelling; /* From 0 to 1: how far gentle ground is exaggerated more than rugged. */
} relief;

/*
 * From orbit, slopes are exaggerated as on a relief map, or nothing would show. Between these zooms
 * that gives way to the true slopes, made only a little steeper. Craters keep more of it.
 */
static const float RELIEF_MAP_ZOOM = 3, TRUE_SLOPE_ZOOM = 18, TRUE_EXAGGERATION = 1.2F,
                   CRATERED_REALISM = 0.62F;
static const float CRATERS_FROM_ORBIT =
    0.55F; /* There they are shallower, so that maria and rays show. */

static inline relief relief_of(const ws_shader_row *row, const view *v)
{
    const ws_planet *planet = row->style->planet;
    bool square = row->coords->grid.projection != WS_EQUIRECTANGULAR;
    bool cratered = planet->atlas && planet->atlas->octaves.crater_layers > 0;
    float pixel = ws_row_pixel(row), map_gain = 1 / ws_octaves_rise_m(&planet->traits, pixel);
    float realism =
        ws_clampf((v->zoom - RELIEF_MAP_ZOOM) / (TRUE_SLOPE_ZOOM - RELIEF_MAP_ZOOM), 0, 1) *
        (cratered ? CRATERED_REALISM : 1);
    realism *= cratered ? 1 : (1 + realism) / 2;
    if (cratered)
        map_gain *= CRATERS_FROM_ORBIT + (1 - CRATERS_FROM_ORBIT) * v->aerial;
    vf excess = vf_splat(TRUE_EXAGGERATION / (v->pixel_m * map_gain));
    return (relief){
        .narrowing = square ? 1 : 1 / ws_maxf(row->coords->cos_latitude[row->y], 1e-3F),
        .gain = map_gain * vf_exp2(realism * vf_log2(excess))[0],
        .plain_m = 25 + ws_minf(pixel * 4e5F, 900),
        .levelling = planet->atlas && !cratered ? (1 - realism) * (1 - realism) : 0,
    };
}

/* Hills of this height get the plain exaggeration; lower ones get more, and higher ones less. */
static const float REFERENCE_HILLS_M = 1100.0F;
static const float GRADING =
    0.7F; /* The share of its slopes that ground loses under towns and roads. */

WS_INLINE slope rise_at(const ws_shader_row *row, const relief *r, int32_t x)
{
    return slope_of(row->above->elevation_m, row->ground->elevation_m, row->below->elevation_m, x,
                    r->narrowing);
}

WS_INLINE slope shaded_slope(const ws_shader_row *row, const relief *r, int32_t x)
{
    slope s = rise_at(row, r, x);
    vf gain = r->gain * (1 - GRADING * vf_load(row->ground->cleared + x + 1));
    if (r->levelling > 0)
        gain *= 1 - r->levelling +
                r->levelling * vf_sqrt((REFERENCE_HILLS_M + r->plain_m) /
                                       (vf_load(row->ground->hills_m + x + 1) + r->plain_m));
    return (slope){s.east * gain, s.north * gain};
}

/* A colour counts as snow between these values of its green. */
static const float SNOW_GREEN_START = 0.82F, SNOW_GREEN_FULL = 0.93F, SNOW_DIMMING = 0.09F;
static const float DARKEST = 0.1F;

/* What a full shadow takes, and what a sunlit face gains: less, by `fading`, as it nears white. */
typedef struct contrast {
    float shadow, highlight, fading;
} contrast;

static const contrast UNDER_AIR = {.shadow = 0.68F, .highlight = 0.69F, .fading = 0.6F},
                      AIRLESS = {.shadow = 1.45F, .highlight = 0.9F, .fading = 0.77F};
/* Air makes sunlight warmer, and the blue sky gives some light back to shadows. */
static const float SUNLIGHT_RED = 0.1F, SUNLIGHT_BLUE = -0.08F, SKYLIGHT_GREEN = 0.11F,
                   SKYLIGHT_BLUE = 0.27F;

/* light is from -1 to 1, and air from 0 to 1. */
WS_INLINE vrgb shade(vrgb colour, vf light, float air)
{
    contrast c = {AIRLESS.shadow + (UNDER_AIR.shadow - AIRLESS.shadow) * air,
                  AIRLESS.highlight + (UNDER_AIR.highlight - AIRLESS.highlight) * air,
                  AIRLESS.fading + (UNDER_AIR.fading - AIRLESS.fading) * air};
    /* Snow is dimmed a little, so that its sunlit faces have room to brighten. */
    light -= vf_ramp(SNOW_GREEN_START, SNOW_GREEN_FULL, colour.g) * SNOW_DIMMING;
    vf lit = vf_max(light, vf_splat(0)) * (c.highlight - c.fading * colour.g);
    vf dark = vf_max(1.0F + vf_min(light, vf_splat(0)) * c.shadow, vf_splat(DARKEST));
    vf sky = (1.0F - dark) * air;
    return (vrgb){colour.r * (dark + lit * (1 + SUNLIGHT_RED * air)),
                  colour.g * (dark + lit + SKYLIGHT_GREEN * sky),
                  colour.b * (dark + lit * (1 + SUNLIGHT_BLUE * air) + SKYLIGHT_BLUE * sky)};
}

#endif
