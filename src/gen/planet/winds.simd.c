/* Each lane is one cell. */
#include "gen/planet/winds.h"

#include <stddef.h>

#include <worldseed/noise.h>

#include "core/simd_transpose.h"
#include "core/simd_vec3_double.h"

enum {
    BATCH = 256,
    PADDED_NEIGHBOURS = (WS_PLANET_MAX_NEIGHBOURS + 3) / 4 * 4
};

/* A gather reads four members at a time. */
_Static_assert(offsetof(ws_planet_cell, site) == 0, "a cell starts with its site");
_Static_assert(offsetof(ws_planet_cell, neighbours) + sizeof(int32_t[PADDED_NEIGHBOURS]) <=
                       sizeof(ws_planet_cell) &&
                   offsetof(ws_planet_cell, elevation_m) + sizeof(float[4]) <=
                       sizeof(ws_planet_cell),
               "gathers end within the cell");

enum {
    EDDY_EAST,
    EDDY_NORTH,
    EDDY_SHIFT,
    EDDY_NOISES
};

/* Distances are in radii. */
static const float SOAK_RADII = 0.14F;    /* Over which air takes up the sea's moisture. */
static const float DRYING_RADII = 0.8F;   /* Over which it loses that to flat land. */
static const float WARMING_RADII = 0.16F; /* Over which it takes on the ground's heat. */
static const float WRINGING_M = 3000;     /* A climb that takes half of its moisture. */
static const float TYPICAL_WIND_M_S = 7, EDDY_FREQUENCY = 2.2F;

/* What is the same all over the planet. */
typedef struct atmosphere {
    float spacing; /* Of the cells. */
    float speed;   /* That one season's wind of strength 1 adds to the year's. */
    float summer;  /* The sine of the latitude to which the sun draws the belts. */
    float warming; /* The share of its heat that air takes from each cell. */
} atmosphere;

typedef struct cell_lanes {
    ws_planet_cell *cells[WS_LANES]; /* Lanes past the planet's last cell repeat it. */
    vf3 up;
    vd3 east[2], north[2]; /* For each half of the lanes. */
    vf eddies[EDDY_NOISES];
    vf surface_m;
    vi sea, neighbour_count;
    /* The neighbours in a closed loop: slots past a cell's last repeat its first. */
    int32_t slots;
    vi neighbours[WS_PLANET_MAX_NEIGHBOURS + 1];
    vf3 around[WS_PLANET_MAX_NEIGHBOURS + 1];
} cell_lanes;

static void stir(const ws_planet *planet, int32_t first, int32_t count,
                 float eddies[EDDY_NOISES][BATCH])
{
    uint64_t seed = ws_seed_child(planet->traits.seed, "eddies");
    float at[3][BATCH];
    for (int32_t i = 0; i < count; i++) {
        ws_planet_site site = planet->cells[ws_mini(first + i, planet->traits.cells - 1)].site;
        at[0][i] = site.x * EDDY_FREQUENCY;
        at[1][i] = site.y * EDDY_FREQUENCY;
        at[2][i] = site.z * EDDY_FREQUENCY;
    }
    for (int n = 0; n < EDDY_NOISES; n++) {
        ws_fractal fractal = ws_fractal_make(ws_seed_nth(seed, n), 3);
        ws_noise_points3(&fractal, at[0], at[1], at[2], count, eddies[n]);
    }
}

WS_INLINE vf3 gather_sites(const ws_planet_cell *cells, vi indices)
{
    vf members[4];
    vf_gather_records(cells, sizeof *cells, indices, members);
    return (vf3){members[0], members[1], members[2]};
}

WS_INLINE vf gather_surfaces_m(const ws_planet_cell *cells, vi indices)
{
    vf members[4];
    vf_gather_records(&cells->elevation_m, sizeof *cells, indices, members);
    return vf_max(members[0], vf_splat(0));
}

WS_INLINE void gather_neighbours(const ws_planet_cell *cells, vi own, cell_lanes *c)
{
    vf indices[PADDED_NEIGHBOURS];
    for (int32_t slot = 0; slot < c->slots; slot += 4)
        vf_gather_records(cells->neighbours + slot, sizeof *cells, own, indices + slot);
    for (int32_t slot = 0; slot < c->slots; slot++) {
        c->neighbours[slot] =
            vi_select(slot < c->neighbour_count, (vi)indices[slot], (vi)indices[0]);
        c->around[slot] = gather_sites(cells, c->neighbours[slot]);
    }
    c->neighbours[c->slots] = c->neighbours[0];
    c->around[c->slots] = c->around[0];
}

/* As ws_sphere_east. */
WS_INLINE vd3 east_of(vd3 up)
{
    vd across = vd_sqrt(up.x * up.x + up.y * up.y);
    vl pole = (vl)(across == 0);
    return (vd3){vd_select(pole, vd_splat(0), -up.y / across),
                 vd_select(pole, vd_splat(1), up.x / across), vd_splat(0)};
}

WS_INLINE void gather_cells(const ws_planet *planet, int32_t first, cell_lanes *c)
{
    vi own = first + vi_ramp(), last = vi_splat(planet->traits.cells - 1);
    own = vi_select(own < last, own, last);
    vi surfaces = {0}, counts = {0};
    int32_t slots = 0;
#pragma GCC unroll 16
    for (int32_t lane = 0; lane < WS_LANES; lane++) {
        ws_planet_cell *cell = c->cells[lane] = &planet->cells[own[lane]];
        surfaces[lane] = cell->surface;
        counts[lane] = cell->neighbour_count;
        slots = ws_maxi(slots, cell->neighbour_count);
    }
    c->sea = surfaces == WS_SURFACE_SEA;
    c->neighbour_count = counts;
    c->slots = slots;
    c->up = gather_sites(planet->cells, own);
    c->surface_m = gather_surfaces_m(planet->cells, own);
    for (int32_t half = 0; half < 2; half++) {
        vd3 up = vd3_widen(&c->up, half);
        c->east[half] = east_of(up);
        c->north[half] = vd3_cross(up, c->east[half]);
    }
    gather_neighbours(planet->cells, own, c);
}

typedef struct wind {
    vf east, north;
    vf rising; /* How readily it rains. */
} wind;

/* The belt of wind at the sine of a latitude. */
WS_INLINE wind belt_at(vf sine)
{
    /*
     * East, towards the pole, and rising, for each tenth of the sine from the equator. The last is
     * repeated for interpolation.
     */
    static const vf_quad belts[] = {
        {-0.7F, 0, 1.75F},     {-1, -0.45F, 1.45F},    {-1, -0.55F, 0.8F},   {-0.9F, -0.5F, 0.34F},
        {-0.55F, -0.3F, 0.2F}, {0.1F, 0.05F, 0.36F},   {0.8F, 0.35F, 0.72F}, {1.1F, 0.4F, 0.98F},
        {0.9F, 0.3F, 1},       {-0.3F, -0.15F, 0.75F}, {-0.6F, -0.3F, 0.5F}, {-0.6F, -0.3F, 0.5F},
    };
    vf at = vf_min(vf_abs(sine), vf_splat(1)) * 10, a[4], b[4];
    vi row = vi_from_float(at);
    vf_gather_records(belts, sizeof *belts, row, a);
    vf_gather_records(belts + 1, sizeof *belts, row, b);
    vf t = at - vf_from_int(row), poleward = vf_lerp(a[1], b[1], t);
    return (wind){vf_lerp(a[0], b[0], t), vf_select(sine < 0, -poleward, poleward),
                  vf_lerp(a[2], b[2], t)};
}

/* How far eddies move the belts, as a sine of latitude, and how much wind they add. */
static const float BELT_WANDER = 0.3F, EDDY_EAST_WIND = 0.9F, EDDY_NORTH_WIND = 1.1F;
static const float LEAST_EDDY_RAIN = 0.2F; /* Eddies leave at least this share of the rain. */

/* sun is the sine of the latitude to which the belts are drawn. */
WS_INLINE wind wind_at(const cell_lanes *c, float sun)
{
    vf across = 1 - c->up.z * c->up.z;
    wind belt = belt_at(c->up.z + (BELT_WANDER * c->eddies[EDDY_SHIFT] - sun) * across);
    return (wind){belt.east + EDDY_EAST_WIND * c->eddies[EDDY_EAST],
                  belt.north + EDDY_NORTH_WIND * c->eddies[EDDY_NORTH],
                  belt.rising * vf_max(1 + c->eddies[EDDY_EAST], vf_splat(LEAST_EDDY_RAIN))};
}

/* Each neighbour gives at least the least share of the air. The wind's angle divides the rest. */
static const float LEAST_INFLOW_SHARE = 0.15F, STEERED_INFLOW_SHARE = 0.7F;

/* The two neighbours that the wind blows in between. */
typedef struct upwind {
    vi from[2];
    vf blend; /* The second's part. */
} upwind;

WS_INLINE upwind find_upwind(const cell_lanes *c, const wind *w)
{
    vd3 lefts[2];
    for (int32_t half = 0; half < 2; half++)
        lefts[half] = vd3_cross(vd3_widen(&c->up, half),
                                vd3_add(vd3_scale(c->east[half], vd_widen(&w->east, half)),
                                        vd3_scale(c->north[half], vd_widen(&w->north, half))));
    vf3 left = vf3_narrow(lefts[0], lefts[1]);

    /* The last neighbour on the left whose successor is not; or else the first. */
    vf side = vf3_dot(c->around[0], left), sides[2] = {{0}, {0}};
    upwind found = {0};
    for (int32_t slot = 0; slot < c->slots; slot++) {
        vf next = vf3_dot(c->around[slot + 1], left);
        vi crosses = slot == 0 ? vi_splat(-1) : (side > 0) & (next <= 0);
        sides[0] = vf_select(crosses, side, sides[0]);
        sides[1] = vf_select(crosses, next, sides[1]);
        found.from[0] = vi_select(crosses, c->neighbours[slot], found.from[0]);
        found.from[1] = vi_select(crosses, c->neighbours[slot + 1], found.from[1]);
        side = next;
    }
    /* Some of each, always: winds wander, and that spreads what they carry. */
    vf toward = sides[0] / vf_max(sides[0] - sides[1], vf_splat(1e-9F));
    found.blend = LEAST_INFLOW_SHARE + STEERED_INFLOW_SHARE * vf_clamp(toward, 0, 1);
    return found;
}

/* Cooling towards the poles, by the square and the sixth power of the sine of latitude. */
static const float BROAD_COOLING = 0.52F, POLAR_COOLING = 0.48F;
static const float SEA_CONTRAST = 0.94F, LAND_CONTRAST = 1.02F; /* The sea evens it out. */
static const float EDDY_WARMTH = 0.16F; /* How far eddies move the heat of the poles. */

/* The heat that the latitude would have in still air. */
WS_INLINE vf sunlight_at(const cell_lanes *c)
{
    vf polar = 1 - (1 - c->up.z * c->up.z);
    return -(BROAD_COOLING * polar + POLAR_COOLING * polar * polar * polar) *
               vf_select(c->sea, vf_splat(SEA_CONTRAST), vf_splat(LAND_CONTRAST)) +
           EDDY_WARMTH * polar * c->eddies[EDDY_SHIFT];
}

/* Rain doubles on a climb this steep, and falls to no less than a share on the way down. */
static const float RAIN_DOUBLING_M_PER_RADIUS = 60000, RAIN_SHADOW_SHARE = 0.55F;
/* The rain that a climb wrings out, for each unit of moisture lost in a radius, and its limit. */
static const float WRUNG_RAIN = 0.03F, MOST_WRUNG_RAIN = 0.8F;

/* What the ground does to the moisture that crosses it. */
typedef struct crossing {
    vf kept, added, fall;
} crossing;

WS_INLINE crossing cross_ground(const ws_planet *planet, float spacing, const cell_lanes *c,
                                const upwind *up, vf rising)
{
    vf climb = c->surface_m - gather_surfaces_m(planet->cells, up->from[0]) * (1 - up->blend) -
               gather_surfaces_m(planet->cells, up->from[1]) * up->blend;
    vf wrung = (climb + vf_abs(climb)) / (2 * WRINGING_M);
    vf loss =
        vf_select(c->sea, vf_splat(1 + spacing / SOAK_RADII), vf_splat(1 + spacing / DRYING_RADII));
    vf kept = 1 / (loss + wrung), lift = 1 + climb / (spacing * RAIN_DOUBLING_M_PER_RADIUS);
    return (crossing){
        .kept = kept,
        .added = vf_select(c->sea, 1 - kept, vf_splat(0)),
        .fall = rising * vf_clamp(lift, RAIN_SHADOW_SHARE, 2) +
                vf_min(wrung / spacing * WRUNG_RAIN, vf_splat(MOST_WRUNG_RAIN)),
    };
}

WS_INLINE void plan_cells(const ws_planet *planet, const atmosphere *air, const cell_lanes *c,
                          int32_t first, const ws_weather *out)
{
    vf east_m_s = {0}, north_m_s = {0}, sunlight = sunlight_at(c);
    vf weights[2][4], added[4], from[4], still[4]; /* Each in the order of its record. */
    /* Each step is a long chain, so the seasons take turns and the processor overlaps them. */
    wind winds[WS_SEASONS];
    upwind upwinds[WS_SEASONS];
    for (int season = 0; season < WS_SEASONS; season++)
        winds[season] = wind_at(c, season ? air->summer : -air->summer);
    for (int season = 0; season < WS_SEASONS; season++)
        upwinds[season] = find_upwind(c, &winds[season]);
#pragma GCC unroll 2
    for (int season = 0; season < WS_SEASONS; season++) {
        wind w = winds[season];
        east_m_s += w.east * air->speed;
        north_m_s += w.north * air->speed;
        upwind up = upwinds[season];
        crossing ground = cross_ground(planet, air->spacing, c, &up, w.rising);
        vf_store(out->falls[season] + first, ground.fall);
        int moisture = 2 * season, heat = moisture + 1;
#pragma GCC unroll 2
        for (int n = 0; n < 2; n++) {
            vf part = n ? up.blend : 1 - up.blend;
            weights[n][moisture] = part * ground.kept;
            weights[n][heat] = part * (1 - air->warming);
            from[2 * season + n] = (vf)up.from[n];
        }
        added[moisture] = ground.added;
        added[heat] = sunlight * air->warming;
        still[moisture] = vf_select(ground.added > 0, vf_splat(1), vf_splat(out->land_moisture));
        still[heat] = sunlight;
    }
    ws_inflow *inflows = out->inflows + first;
    vf_store_records(&inflows->weights[0], sizeof *inflows, weights[0]);
    vf_store_records(&inflows->weights[1], sizeof *inflows, weights[1]);
    vf_store_records(&inflows->added, sizeof *inflows, added);
    vf_store_records(inflows->from, sizeof *inflows, from);
    vf_store_records(out->airs + first, sizeof *out->airs, still);
    for (int32_t lane = 0; lane < WS_LANES; lane++) {
        c->cells[lane]->wind_east_m_s = east_m_s[lane];
        c->cells[lane]->wind_north_m_s = north_m_s[lane];
    }
}

/* The sine of the latitude to which the sun draws the belts, and what each degree of tilt adds. */
static const double LEAST_SEASON = 0.05, TILT_DEGREES_PER_SINE = 330;

void WS_KERNEL(ws_planet_plan_winds)(ws_planet *planet, const ws_weather *out)
{
    bool weather = ws_planet_has_weather(&planet->traits);
    float spacing = (float)ws_cell_spacing(planet->traits.cells);
    const atmosphere air = {
        .spacing = spacing,
        .speed = weather ? TYPICAL_WIND_M_S / WS_SEASONS : 0,
        .summer = (float)(LEAST_SEASON + planet->axial_tilt_degrees / TILT_DEGREES_PER_SINE),
        .warming = weather ? spacing / (spacing + WARMING_RADII) : 1,
    };
    int32_t padded = ws_vectors_for(planet->traits.cells) * WS_LANES;
    for (int32_t first = 0; first < padded; first += BATCH) {
        int32_t count = ws_mini(BATCH, padded - first);
        float eddies[EDDY_NOISES][BATCH];
        stir(planet, first, count, eddies);
        for (int32_t i = 0; i < count; i += WS_LANES) {
            cell_lanes c;
            gather_cells(planet, first + i, &c);
            for (int n = 0; n < EDDY_NOISES; n++)
                c.eddies[n] = vf_load(eddies[n] + i);
            plan_cells(planet, &air, &c, first + i, out);
        }
    }
}
