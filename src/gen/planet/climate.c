/*
 * Weather. Trade winds, westerlies and polar easterlies, stirred by eddies, carry heat and the
 * sea's moisture from cell to cell. Air that climbs drops its rain, and leaves a dry shadow. The
 * belts move with the sun, so a year is the mean of two seasons.
 */
#include <worldseed/noise.h>

#include "gen/planet/stages.h"

enum {
    BATCH = 256,
    SWEEPS = 6,
    SEASONS = 2,
    USUAL_NEIGHBOURS = 7,
    RING_ROOM = WS_PLANET_MAX_NEIGHBOURS + 1
};

/* Distances are in radii. */
static const float SOAK_RADII = 0.14F;     /* Over which air takes up the sea's moisture. */
static const float DRYING_RADII = 0.8F;    /* Over which it loses that to flat land. */
static const float WARMING_RADII = 0.16F;  /* Over which it takes on the ground's heat. */
static const float WRINGING_M = 3000;      /* A climb that takes half of its moisture. */
static const float POLE_TO_EQUATOR_K = 45; /* For a planet as warm as the Earth. */
static const float TYPICAL_RAIN_MM = 2000, TYPICAL_WIND_M_S = 7;

/* The air over a cell is a mix of that over two neighbours, changed by the ground between. */
typedef struct inflow {
    int32_t from[2];
    float blend;       /* The second's part. */
    float kept, added; /* Of moisture. */
    float sunlight;    /* The heat that the latitude would have in still air. */
    float fall;        /* Rain for each unit of moisture. */
} inflow;

typedef struct air {
    float moisture, heat;
} air;

typedef struct eddy {
    float east, north, shift;
} eddy;

/* How fast air cools with height on a planet like the Earth. Thin or cold air cools less. */
static const float LAPSE_K_PER_M = 0.0058F;

float ws_planet_lapse_k_per_m(const ws_planet_params *traits)
{
    return LAPSE_K_PER_M *
           (float)(ws_min(traits->pressure_bar * 4, 1) * ws_min(traits->temperature_k / 280, 1));
}

static const float EDDY_FREQUENCY = 2.2F;

static void stir(const ws_planet *planet, eddy *eddies)
{
    uint64_t seed = ws_seed_child(planet->traits.seed, "eddies");
    for (int32_t first = 0; first < planet->traits.cells; first += BATCH) {
        int32_t count = ws_mini(BATCH, planet->traits.cells - first);
        float at[3][BATCH], noise[3][BATCH];
        for (int32_t i = 0; i < count; i++) {
            ws_planet_site site = planet->cells[first + i].site;
            at[0][i] = site.x * EDDY_FREQUENCY;
            at[1][i] = site.y * EDDY_FREQUENCY;
            at[2][i] = site.z * EDDY_FREQUENCY;
        }
        for (int n = 0; n < 3; n++) {
            ws_fractal fractal = ws_fractal_make(ws_seed_nth(seed, n), 3);
            ws_noise_points3(&fractal, at[0], at[1], at[2], count, noise[n]);
        }
        for (int32_t i = 0; i < count; i++)
            eddies[first + i] = (eddy){noise[0][i], noise[1][i], noise[2][i]};
    }
}

typedef struct belt {
    float east, north; /* The wind, with north meaning towards the pole. */
    float rising;      /* How readily it rains. */
} belt;

/* At the sine of a latitude. */
static belt belt_at(float sine)
{
    /* One for each tenth of the sine, from the equator. The last is repeated for interpolation. */
    static const belt belts[] = {
        {-0.7F, 0, 1.75F},     {-1, -0.45F, 1.45F},    {-1, -0.55F, 0.8F},   {-0.9F, -0.5F, 0.34F},
        {-0.55F, -0.3F, 0.2F}, {0.1F, 0.05F, 0.36F},   {0.8F, 0.35F, 0.72F}, {1.1F, 0.4F, 0.98F},
        {0.9F, 0.3F, 1},       {-0.3F, -0.15F, 0.75F}, {-0.6F, -0.3F, 0.5F}, {-0.6F, -0.3F, 0.5F},
    };
    float at = ws_minf(__builtin_fabsf(sine), 1) * 10, t = at - (float)(int32_t)at;
    const belt *a = &belts[(int32_t)at], *b = a + 1;
    return (belt){a->east + (b->east - a->east) * t,
                  (a->north + (b->north - a->north) * t) * (sine < 0 ? -1.0F : 1.0F),
                  a->rising + (b->rising - a->rising) * t};
}

/* Each neighbour gives at least the least share of the air. The wind's angle divides the rest. */
static const float LEAST_INFLOW_SHARE = 0.15F, STEERED_INFLOW_SHARE = 0.7F;

/* The sites of a cell's neighbours in order, with the first again after the last. */
typedef struct ring {
    float x[RING_ROOM], y[RING_ROOM], z[RING_ROOM];
} ring;

/* Nearly every cell has at most this many, and loops of one length do not stall the processor. */
static int32_t ring_slots(const ws_planet_cell *cell)
{
    return ws_maxi(cell->neighbour_count, USUAL_NEIGHBOURS);
}

static void gather_ring(const ws_planet_cell *cells, const ws_planet_cell *cell, ring *out)
{
    for (int32_t n = 0; n <= ring_slots(cell); n++) {
        ws_planet_site site = cells[cell->neighbours[n * (n < cell->neighbour_count)]].site;
        out->x[n] = site.x;
        out->y[n] = site.y;
        out->z[n] = site.z;
    }
}

/* Finds the two neighbours that the wind blows in between. */
static void find_upwind(const ws_planet_cell *cell, const ring *around, ws_vec3 wind, inflow *out)
{
    ws_planet_site left = ws_site_from(ws_vec3_cross(ws_site_vector(cell->site), wind));
    float sides[RING_ROOM];
    uint32_t on_left = 0;
    for (int32_t n = 0; n <= ring_slots(cell); n++) {
        sides[n] = around->x[n] * left.x + around->y[n] * left.y + around->z[n] * left.z;
        on_left |= (uint32_t)(sides[n] > 0) << n;
    }
    /* The last neighbour on the left whose successor is not. */
    int32_t slot =
        31 - __builtin_clz((on_left & ~(on_left >> 1) & ((1U << cell->neighbour_count) - 1)) | 1);
    out->from[0] = cell->neighbours[slot];
    out->from[1] = cell->neighbours[(slot + 1) * (slot + 1 < cell->neighbour_count)];
    /* Some of each, always: winds wander, and that spreads what they carry. */
    float toward = sides[slot] / ws_maxf(sides[slot] - sides[slot + 1], 1e-9F);
    out->blend = LEAST_INFLOW_SHARE + STEERED_INFLOW_SHARE * ws_clampf(toward, 0, 1);
}

static float surface_m(const ws_planet_cell *cell)
{
    return ws_maxf(cell->elevation_m, 0);
}

/* How far eddies move the belts, as a sine of latitude, and how much wind they add. */
static const float BELT_WANDER = 0.3F, EDDY_EAST_WIND = 0.9F, EDDY_NORTH_WIND = 1.1F;
/* Rain doubles on a climb this steep, and falls to no less than a share on the way down. */
static const float RAIN_DOUBLING_M_PER_RADIUS = 60000, RAIN_SHADOW_SHARE = 0.55F;
/* Cooling towards the poles, by the square and the sixth power of the sine of latitude. */
static const float BROAD_COOLING = 0.52F, POLAR_COOLING = 0.48F, SEA_CONTRAST = 0.94F,
                   LAND_CONTRAST = 1.02F;

/* Eddies take at most this share of the rain, and move the heat of the poles by this much. */
static const float LEAST_EDDY_RAIN = 0.2F, EDDY_WARMTH = 0.16F;
/* The rain that a climb wrings out, for each unit of moisture lost in a radius, and its limit. */
static const float WRUNG_RAIN = 0.03F, MOST_WRUNG_RAIN = 0.8F;
/* The sine of the latitude to which the sun draws the belts, and what each degree of tilt adds. */
static const double LEAST_SEASON = 0.05, TILT_DEGREES_PER_SINE = 330;

/* Sets where each season's air comes from, adds up the winds, and keeps in `fall` how it rises. */
static void plan_winds(ws_planet *planet, const eddy *eddies, inflow (*inflows)[SEASONS])
{
    float speed = ws_planet_has_weather(&planet->traits) ? TYPICAL_WIND_M_S / SEASONS : 0;
    float summer = (float)(LEAST_SEASON + planet->axial_tilt_degrees / TILT_DEGREES_PER_SINE);
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        ws_vec3 up = ws_site_vector(cell->site), east = ws_sphere_east(up);
        ws_vec3 north = ws_vec3_cross(up, east);
        float across = 1 - cell->site.z * cell->site.z;
        ring around;
        gather_ring(planet->cells, cell, &around);
        for (int season = 0; season < SEASONS; season++) {
            float sun = season ? summer : -summer;
            belt b = belt_at(cell->site.z + (BELT_WANDER * eddies[i].shift - sun) * across);
            float to_east = b.east + EDDY_EAST_WIND * eddies[i].east,
                  to_north = b.north + EDDY_NORTH_WIND * eddies[i].north;
            cell->wind_east_m_s += to_east * speed;
            cell->wind_north_m_s += to_north * speed;
            ws_vec3 wind =
                ws_vec3_add(ws_vec3_scale(east, to_east), ws_vec3_scale(north, to_north));
            find_upwind(cell, &around, wind, &inflows[i][season]);
            inflows[i][season].fall = b.rising * ws_maxf(1 + eddies[i].east, LEAST_EDDY_RAIN);
        }
    }
}

/* What the ground does to the air that crosses it. surfaces_m is scratch. */
static void plan_crossings(const ws_planet *planet, const eddy *eddies, float *surfaces_m,
                           inflow (*inflows)[SEASONS])
{
    for (int32_t i = 0; i < planet->traits.cells; i++)
        surfaces_m[i] = surface_m(&planet->cells[i]);
    float spacing = (float)ws_cell_spacing(planet->traits.cells);
    const float losses[2] = {1 + spacing / DRYING_RADII, 1 + spacing / SOAK_RADII};
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        bool sea = cell->surface == WS_SURFACE_SEA;
        /* The sea evens out the latitudes. */
        float polar = 1 - (1 - cell->site.z * cell->site.z);
        float sunlight = -(BROAD_COOLING * polar + POLAR_COOLING * polar * polar * polar) *
                             (sea ? SEA_CONTRAST : LAND_CONTRAST) +
                         EDDY_WARMTH * polar * eddies[i].shift;
        for (inflow *in = inflows[i]; in < inflows[i] + SEASONS; in++) {
            float climb = surfaces_m[i] - surfaces_m[in->from[0]] * (1 - in->blend) -
                          surfaces_m[in->from[1]] * in->blend;
            float wrung = (climb + __builtin_fabsf(climb)) / (2 * WRINGING_M);
            in->kept = 1 / (losses[sea] + wrung);
            in->added = sea ? 1 - in->kept : 0;
            in->fall = in->fall * ws_clampf(1 + climb / (spacing * RAIN_DOUBLING_M_PER_RADIUS),
                                            RAIN_SHADOW_SHARE, 2) +
                       ws_minf(wrung / spacing * WRUNG_RAIN, MOST_WRUNG_RAIN);
            in->sunlight = sunlight;
        }
    }
}

/*
 * Cells run along rings of latitude, so sweeps there and back carry air round the whole planet.
 * Each cell waits for the last, so the seasons go together to keep the processor busy.
 */
static void carry(inflow (*inflows)[SEASONS], int32_t count, float warming, air (*airs)[SEASONS])
{
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int32_t n = 0; n < count; n++)
#pragma GCC unroll 2
            for (int season = 0; season < SEASONS; season++) {
                int32_t i = sweep % 2 ? count - 1 - n : n;
                const inflow *in = &inflows[i][season];
                air a = airs[in->from[0]][season], b = airs[in->from[1]][season];
                float second = in->blend, first = 1 - second;
                airs[i][season] = (air){
                    .moisture = a.moisture * (first * in->kept) + b.moisture * (second * in->kept) +
                                in->added,
                    .heat = a.heat * (first * (1 - warming)) + b.heat * (second * (1 - warming)) +
                            in->sunlight * warming,
                };
            }
}

/* Of the moisture of a planet's average air: what even the driest wind picks up on its way. */
static const float LOCAL_MOISTURE = 0.2F;
static const float LUSH_RAIN_SCALE = 1.5F, DESERT_RAIN_SCALE = 0.4F;
/*
 * Air holds almost no moisture at the first temperature, and the typical amount this much higher.
 */
static const float DRY_AIR_K = 235, MOIST_AIR_RISE_K = 58;

/* Scales the seasons' sums to kelvin and millimetres, with the mean temperature as asked. */
static void settle_units(ws_planet *planet)
{
    const ws_planet_params *traits = &planet->traits;
    double mixing = 1.15 / (1 + 0.15 * sqrt(traits->pressure_bar));
    float contrast = POLE_TO_EQUATOR_K * (float)(traits->temperature_k / 288 * mixing);
    float lapse = ws_planet_lapse_k_per_m(traits);
    double mean = 0;
    for (int32_t i = 0; i < traits->cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        cell->temperature_k = cell->temperature_k * contrast - surface_m(cell) * lapse;
        mean += (double)cell->temperature_k * cell->share;
    }
    bool rains = ws_planet_has_weather(traits) && traits->type != WS_PLANET_LAVA &&
                 traits->type != WS_PLANET_BARREN;
    float rain_mm =
        rains ? TYPICAL_RAIN_MM * (traits->tags & WS_TAG(LUSH) ? LUSH_RAIN_SCALE : 1) : 0;
    if (traits->type == WS_PLANET_DESERT)
        rain_mm *= DESERT_RAIN_SCALE;
    for (int32_t i = 0; i < traits->cells; i++) {
        ws_planet_cell *cell = &planet->cells[i];
        cell->temperature_k += (float)(traits->temperature_k - mean);
        /* Cold air holds little. */
        float capacity =
            ws_clampf((cell->temperature_k - DRY_AIR_K) / MOIST_AIR_RISE_K, 0.05F, 1.2F);
        cell->rain_mm *= rain_mm * capacity * (0.45F + 0.55F * capacity);
    }
}

ws_status ws_planet_simulate_climate(ws_arena *arena, ws_planet *planet)
{
    int32_t count = planet->traits.cells;
    ws_arena_mark mark = ws_arena_save(arena);
    eddy *eddies = WS_NEW(arena, eddy, count);
    inflow(*inflows)[SEASONS] = ws_arena_alloc(arena, (size_t)count, sizeof *inflows);
    air(*airs)[SEASONS] = ws_arena_alloc(arena, (size_t)count, sizeof *airs);
    float *surfaces_m = WS_NEW(arena, float, count);
    if (!surfaces_m || !eddies || !inflows || !airs)
        return WS_ERR_MEMORY;

    stir(planet, eddies);
    float spacing = (float)ws_cell_spacing(count);
    float warming =
        ws_planet_has_weather(&planet->traits) ? spacing / (spacing + WARMING_RADII) : 1;
    float damp = (float)ws_min(planet->traits.water, 0.5);
    plan_winds(planet, eddies, inflows);
    plan_crossings(planet, eddies, surfaces_m, inflows);
    for (int32_t i = 0; i < count; i++)
        for (int season = 0; season < SEASONS; season++)
            airs[i][season] =
                (air){inflows[i][season].added > 0 ? 1 : damp, inflows[i][season].sunlight};
    carry(inflows, count, warming, airs);
    for (int32_t i = 0; i < count; i++)
        for (int season = 0; season < SEASONS; season++) {
            air own = airs[i][season];
            planet->cells[i].temperature_k += own.heat / SEASONS;
            planet->cells[i].rain_mm +=
                (own.moisture + LOCAL_MOISTURE * damp) * inflows[i][season].fall / SEASONS;
        }
    settle_units(planet);
    ws_arena_release(arena, mark);
    return WS_OK;
}
