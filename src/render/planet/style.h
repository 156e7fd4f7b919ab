/* A planet's colours and weather, as its seed and traits decide them. */
#ifndef WS_RENDER_PLANET_STYLE_H
#define WS_RENDER_PLANET_STYLE_H

#include "core/colour.h"
#include "gen/planet/ground/farmland.h"

typedef enum ws_swatch {
    WS_SWATCH_DEEP,
    WS_SWATCH_SHELF,
    WS_SWATCH_SHALLOWS,
    WS_SWATCH_SAND,
    WS_SWATCH_CLAY,
    WS_SWATCH_GRAVEL,
    WS_SWATCH_ROCK,
    WS_SWATCH_STEPPE,
    WS_SWATCH_MEADOW,
    WS_SWATCH_TAIGA,
    WS_SWATCH_FOREST,
    WS_SWATCH_JUNGLE,
    WS_SWATCH_TUNDRA,
    WS_SWATCH_SNOW,
    WS_SWATCH_ICE,
    WS_SWATCH_CRACK,
    WS_SWATCH_COUNT
} ws_swatch;

enum {
    WS_BAND_WAVES = 5,
    WS_BAND_COLOURS = 5,
    WS_MAX_STORMS = 12,
    WS_EDDY_LATTICES = 5
};

/* A lattice of cubes in space. Each lies at its own angle, so that no direction stands out. */
typedef struct ws_noise_basis {
    float turn[3][3];
    uint32_t seed;
} ws_noise_basis;

typedef struct ws_storm {
    ws_planet_site centre, east, north;
    float length, breadth; /* Its half axes, in radii. */
    float twist;           /* In turns, at its centre. */
    float strength;        /* Of its colour. */
    ws_rgb colour;
} ws_storm;

typedef struct ws_bands {
    ws_rgb colours[WS_BAND_COLOURS]; /* From the darkest belt to the brightest zone. */
    ws_rgb pole, accent;
    float frequency[WS_BAND_WAVES], phase[WS_BAND_WAVES], amplitude[WS_BAND_WAVES];
    float turbulence;
} ws_bands;

typedef struct ws_planet_style {
    const ws_planet *planet;
    ws_rgb swatches[WS_SWATCH_COUNT];
    ws_rgb crops[WS_CROPS]; /* From the greenest to the driest. */
    ws_rgb mean_crop;
    ws_rgb wet_farmland, dry_farmland; /* What the mean becomes in wet and dry country. */
    ws_rgb town;                       /* The mean of its roofs, streets and gardens. */
    ws_rgb air, cloud, silt;
    ws_farmland farmland;
    float haze;        /* How thick the air looks, from 0 to about 1. */
    float cloud_cover; /* 0 for none. */
    ws_habitat habitat;
    float sea_ice_k;    /* With the habitat's warmth added. */
    float ejecta_glare; /* What the smallest craters add to the brightness, which is taken back. */
    bool molten;
    float lights; /* How many of the people's places are lit. */
    ws_noise_basis eddies[WS_EDDY_LATTICES];
    ws_noise_lattice spots[WS_LATTICES]; /* For villages, or a giant's fine eddies. */
    ws_noise_lattice lines[WS_LATTICES]; /* For cracks and roads, or a giant's ripples. */
    uint64_t seed;
    ws_storm storms[WS_MAX_STORMS];
    int32_t storm_count;
    ws_bands bands;
} ws_planet_style;

void ws_planet_style_choose(const ws_planet *planet, ws_planet_style *out);

/* From 0 to 1: how much the sky lights shadows. */
static inline float ws_style_air(const ws_planet_style *style)
{
    return ws_minf(style->haze * 2.5F, 1);
}

/* The parts of ws_planet_style_choose that are a giant's own. */
void ws_planet_style_choose_bands(ws_planet_style *style, ws_rng *rng);

/* A storm with no colour of its own, at a place in degrees. */
ws_storm ws_storm_at(double latitude, double longitude);

/* The rings from their inner edge to their outer, as one row of RGBA8. */
ws_status ws_rings_draw(ws_arena *arena, const ws_planet_style *style, int32_t width,
                        ws_raster *out);

#endif
