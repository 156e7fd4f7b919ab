/* A planet's colours and weather, as its seed and traits decide them. */
#ifndef WS_RENDER_PLANET_LOOKS_H
#define WS_RENDER_PLANET_LOOKS_H

#include "core/colour.h"
#include "gen/planet/ground/atlas.h"

typedef enum ws_paint {
    WS_PAINT_DEEP,
    WS_PAINT_SHELF,
    WS_PAINT_SHALLOWS,
    WS_PAINT_SAND,
    WS_PAINT_CLAY,
    WS_PAINT_GRAVEL,
    WS_PAINT_ROCK,
    WS_PAINT_STEPPE,
    WS_PAINT_MEADOW,
    WS_PAINT_TAIGA,
    WS_PAINT_FOREST,
    WS_PAINT_JUNGLE,
    WS_PAINT_TUNDRA,
    WS_PAINT_SNOW,
    WS_PAINT_ICE,
    WS_PAINT_CRACK,
    WS_PAINT_COUNT
} ws_paint;

enum {
    WS_BAND_WAVES = 5,
    WS_BAND_COLOURS = 5,
    WS_MAX_STORMS = 12,
    WS_EDDY_LATTICES = 5
};

/* A lattice of cubes in space. Each lies at its own angle, so that no direction stands out. */
typedef struct ws_cubes {
    float turn[3][3];
    uint32_t seed;
} ws_cubes;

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

typedef struct ws_looks {
    const ws_planet *planet;
    ws_rgb paints[WS_PAINT_COUNT];
    ws_rgb air, cloud;
    float haze;                 /* How thick the air looks, from 0 to about 1. */
    float cloud_cover;          /* 0 for none. */
    float life;                 /* How readily plants grow. */
    float warmth_k;             /* Added to temperatures before they choose a paint. */
    float glacier_k, sea_ice_k; /* With that added. */
    bool molten;
    float lights; /* How many of the people's places are lit. */
    ws_cubes eddies[WS_EDDY_LATTICES];
    ws_net spots[WS_NETS]; /* For villages, or a giant's fine eddies. */
    ws_net lines[WS_NETS]; /* For cracks and roads, or a giant's ripples. */
    uint64_t seed;
    ws_storm storms[WS_MAX_STORMS];
    int32_t storm_count;
    ws_bands bands;
} ws_looks;

void ws_looks_choose(const ws_planet *planet, ws_looks *out);

/* The parts of ws_looks_choose that are a giant's own. */
void ws_looks_choose_bands(ws_looks *looks, ws_rng *rng);

/* A storm with no colour of its own, at a place in degrees. */
ws_storm ws_storm_at(double latitude, double longitude);

/* The rings from their inner edge to their outer, as one row of RGBA8. */
ws_status ws_rings_paint(ws_arena *arena, const ws_looks *looks, int32_t width, ws_raster *out);

#endif
