/*
 * The first stage of a city: its site, as square grids of samples. The sea and the river are cut
 * into a signed distance to the shore, or imported; hills are raised from noise and lowered towards
 * the water; and each sample gets a remoteness, which says how little people want to live there.
 */
#include "gen/city/imported_site.h"
#include "gen/city/stages.h"

#define AREA_PER_SEGMENT_M2 1500.0
#define CELL_M 32.0
#define SQUARE_M 125.0 /* The centre is dry this far out. */

enum {
    LEAST_SIDE = 96,
    MOST_RIVER_POINTS = 1024
};

/* The share of the town's circle that stays dry. The circle grows to make up for the water. */
static const double COAST_LAND_SHARE = 0.74, RIVER_LAND_SHARE = 0.92;

double ws_city_radius_m(const ws_city_params *params)
{
    double land_share = (params->coast != WS_COAST_NONE ? COAST_LAND_SHARE : 1) *
                        (params->river ? RIVER_LAND_SHARE : 1);
    return sqrt(params->segments * AREA_PER_SEGMENT_M2 / (WS_PI * land_share));
}

/* The site reaches this far from the centre, to leave countryside round the town. */
static const double SITE_RADII = 1.75;
static const double SITE_MARGIN_M = 260;

ws_city_site ws_city_measure_site(const ws_city_params *params, bool imported)
{
    ws_city_site site = {
        .half_m = 10 * floor((SITE_RADII * ws_city_radius_m(params) + SITE_MARGIN_M) / 10)};
    site.side = ws_clampi((int32_t)(2 * site.half_m / CELL_M), LEAST_SIDE, WS_SITE_MAX_SIDE);
    site.side -= imported && site.side % 2 == 0;
    site.cell_m = 2 * site.half_m / (site.side - 1);
    site.cells_per_m = 1 / site.cell_m;
    return site;
}

static ws_vec2 seaward(ws_coast coast)
{
    static const ws_vec2 directions[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return directions[coast];
}

/* Makes values near the water's edge true distances. */
static void normalise_distance(const ws_city_site *site, const float *rough, float *out)
{
    for (int32_t row = 0, i = 0; row < site->side; row++)
        for (int32_t column = 0; column < site->side; column++, i++) {
            out[i] = rough[i];
            if (fabs((double)rough[i]) < 8 * site->cell_m) {
                ws_vec2 rise = ws_site_gradient(site, rough, ws_site_place(site, column, row));
                out[i] /= (float)ws_max(ws_vec2_length(rise), 0.5);
            }
        }
}

/* The coast's noise, in units of about the town's radius. */
static const double COAST_WAVELENGTH = 1.25, COAST_ROUGHNESS = 0.7;

/* A ragged coast, with a bay that makes the harbour. */
static void flood_sea(ws_draft *draft, float *work)
{
    /* The ranges that a seed draws from. Lengths are in about the town's radius. */
    static const struct {
        double low, high;
    } turn = {-0.25, 0.25}, bay_depth = {0.05, 0.55}, bay_offset = {-0.3, 0.3},
      bay_size = {0.35, 0.7}, quay = {0.05, 0.25};
    const ws_city_site *site = &draft->city.site;
    ws_rng rng = ws_rng_make(ws_draft_seed(draft, "coast"));
    double scale = draft->radius_m + 150;
    ws_vec2 out = ws_vec2_steer(seaward((ws_coast)draft->city.params.coast),
                                ws_rng_range(&rng, turn.low, turn.high));
    double bay_m = ws_rng_range(&rng, bay_depth.low, bay_depth.high) * scale;
    double bay_at = ws_rng_range(&rng, bay_offset.low, bay_offset.high) * scale;
    double bay_width = ws_rng_range(&rng, bay_size.low, bay_size.high) * scale;
    double harbour_m = SQUARE_M + ws_rng_range(&rng, quay.low, quay.high) * draft->radius_m;
    draft->harbour = ws_vec2_scale(out, harbour_m);
    ws_site_noise(site, ws_rng_next(&rng), COAST_WAVELENGTH * scale, 4, work);
    double at_harbour = ws_city_sample(site, work, draft->harbour);
    for (int32_t row = 0, i = 0; row < site->side; row++)
        for (int32_t column = 0; column < site->side; column++, i++) {
            ws_vec2 at = ws_site_place(site, column, row);
            double aside = (ws_vec2_cross(out, at) - bay_at) / bay_width, squared = aside * aside;
            double near = scale * scale / (scale * scale + ws_vec2_dot(at, at));
            double inland = harbour_m + bay_m * squared / (1 + squared) - ws_vec2_dot(at, out) +
                            COAST_ROUGHNESS * scale * (work[i] - at_harbour * near);
            work[i] = (float)ws_max(inland, SQUARE_M - ws_vec2_length(at));
        }
    normalise_distance(site, work, site->shore_m);
}

/* A second wave, at no whole multiple of the first, keeps the bends from repeating. */
static const double RIPPLE_RADIANS = 0.33, RIPPLE_FREQUENCY = 2.37;

/* A sine-generated curve, as real meanders are, through the origin and far past the site. */
static int32_t meander(const ws_draft *draft, ws_rng *rng, double bearing, ws_vec2 *points)
{
    const double shortest_radii = 1.3, longest_radii = 2.2, least_swing = 0.4, most_swing = 0.85;
    double step = draft->city.site.half_m / 48;
    double wavelength = ws_max(ws_rng_range(rng, shortest_radii, longest_radii) * draft->radius_m,
                               20 * draft->river_width_m);
    double swing = ws_rng_range(rng, least_swing, most_swing);
    double phase = ws_rng_range(rng, 0, WS_TAU);
    double ripple_phase = ws_rng_range(rng, 0, WS_TAU);
    const int32_t middle = 160;
    points[middle] = (ws_vec2){0, 0};
    for (int32_t way = -1; way <= 1; way += 2)
        for (int32_t i = 1; i <= middle; i++) {
            double turn = WS_TAU * way * (i - 0.5) * step / wavelength;
            double angle = bearing + swing * ws_sin(turn + phase) +
                           RIPPLE_RADIANS * ws_sin(RIPPLE_FREQUENCY * turn + ripple_phase);
            points[middle + way * i] =
                ws_vec2_offset(points[middle + way * (i - 1)], ws_vec2_heading(angle), way * step);
        }
    return 2 * middle + 1;
}

/* Moves the river sideways until it clears the centre. */
static void shift_river(ws_draft *draft, ws_vec2 *points, int32_t count, ws_vec2 way,
                        double clear_m)
{
    for (;;) {
        draft->nearest_river = points[0];
        for (int32_t i = 1; i < count; i++)
            if (ws_vec2_dot(points[i], points[i]) <
                ws_vec2_dot(draft->nearest_river, draft->nearest_river))
                draft->nearest_river = points[i];
        double lacking = clear_m - ws_vec2_length(draft->nearest_river);
        if (lacking < 1)
            return;
        for (int32_t i = 0; i < count; i++)
            points[i] = ws_vec2_offset(points[i], way, lacking);
    }
}

/* A river narrower than two cells would break up on the grid. */
static const double LEAST_RIVER_CELLS = 2.1;
/* How far its course may turn from straight out to sea, and how much wider its mouth is. */
static const double SEAWARD_SPREAD_RADIANS = 0.35, MOUTH_WIDENING = 0.45;

static void carve_river(ws_draft *draft)
{
    const double widest = 1.35, clear_widths = 0.7, farthest_radii = 0.15, swell = 0.1,
                 swell_radians = 0.31;
    const double widening_from = -0.4, widening_to = 0.8; /* In radii towards the sea. */
    const ws_city_site *site = &draft->city.site;
    ws_rng rng = ws_rng_make(ws_draft_seed(draft, "river"));
    draft->river_width_m =
        ws_max(LEAST_RIVER_CELLS * site->cell_m, 20) * ws_rng_range(&rng, 1, widest);
    ws_vec2 out = seaward((ws_coast)draft->city.params.coast), points[MOST_RIVER_POINTS];
    bool to_sea = draft->city.params.coast != WS_COAST_NONE;
    double bearing = ws_rng_range(&rng, -1, 1) * (to_sea ? SEAWARD_SPREAD_RADIANS : WS_PI) +
                     (to_sea ? ws_atan2(out.y, out.x) : 0);
    int32_t count = meander(draft, &rng, bearing, points);
    ws_vec2 way =
        ws_vec2_scale(ws_vec2_perp(ws_vec2_heading(bearing)), ws_rng_chance(&rng, 0.5) ? 1 : -1);
    double clear_m = SQUARE_M + draft->river_width_m * clear_widths +
                     ws_rng_range(&rng, 0, farthest_radii) * draft->radius_m;
    shift_river(draft, points, count, way, clear_m);

    for (int32_t i = 1; i < count; i++) {
        /* It widens towards its mouth. */
        double downstream = ws_vec2_dot(points[i], out) / draft->radius_m;
        double half =
            draft->river_width_m / 2 *
            (1 + swell * ws_sin(i * swell_radians) +
             MOUTH_WIDENING * ws_smoothstep(widening_from, widening_to, downstream) * to_sea);
        ws_site_carve(site, site->shore_m, points[i - 1], points[i], half);
    }
}

/* Samples this near the water's edge are already true distances, and seed the sweeps. */
static const float EXACT_BAND_CELLS = 1.6F;
/* A sample is at least this much farther than its nearer neighbour: just under sqrt(1/2). */
static const float LEAST_STEP_CELLS = 0.7F;

/* Spreads distance outwards from the water's edge, by fast sweeping. */
static void spread_distance(const ws_city_site *site, float *work)
{
    int32_t side = site->side, last = side - 1;
    float cell = (float)site->cell_m, band = EXACT_BAND_CELLS * cell, *shore = site->shore_m;
    for (int32_t i = 0; i < side * side; i++)
        work[i] = fabs((double)shore[i]) < band ? (float)fabs((double)shore[i]) : WS_SITE_FAR_M;
    for (int32_t sweep = 0; sweep < 4; sweep++) {
        int32_t dx = sweep % 2 ? -1 : 1, dy = sweep == 1 || sweep == 2 ? -1 : 1;
        for (int32_t r = 0; r < side; r++)
            for (int32_t c = 0; c < side; c++) {
                int32_t i = (dy > 0 ? r : last - r) * side + (dx > 0 ? c : last - c);
                float a = c ? work[i - dx] : WS_SITE_FAR_M,
                      b = r ? work[i - dy * side] : WS_SITE_FAR_M;
                if (ws_minf(a, b) + LEAST_STEP_CELLS * cell >= work[i] ||
                    fabs((double)shore[i]) < band)
                    continue;
                float gap = ws_minf((float)fabs((double)(a - b)), cell);
                float reached = ws_minf(a, b) +
                                0.5F * (gap + (float)sqrt((double)(2 * cell * cell - gap * gap)));
                work[i] = ws_minf(work[i], reached);
            }
    }
    for (int32_t i = 0; i < side * side; i++)
        shore[i] = shore[i] < 0 ? -work[i] : work[i];
}

/* The ground is level beside water, and has half its height this many wavelengths further on. */
static const float FLOOD_PLAIN_M = 25;
static const double VALLEY_WAVELENGTHS = 0.45;
/* The share of their height that hills have at the centre, and what they gain outside the town. */
static const double CENTRE_RELIEF = 0.2, OUTER_RELIEF_GAIN = 0.8;

/* Hills fall away to the water, and leave the centre a level place. */
static void raise_hills(ws_draft *draft)
{
    const double wavelength_radii = 0.75, basin_radii = 1.3, mean_relief = 0.65, lowest = 0.15,
                 peak_gain = 1.5;
    static const double steepness[] = {
        [WS_TERRAIN_FLAT] = 0.012, [WS_TERRAIN_HILLS] = 0.085, [WS_TERRAIN_MOUNTAINS] = 0.26};
    const ws_city_site *site = &draft->city.site;
    double wavelength = wavelength_radii * draft->radius_m + 330, radius = draft->radius_m;
    double height = steepness[draft->city.params.terrain] * wavelength;
    float *elevation = site->elevation_m;
    ws_site_noise(site, ws_draft_seed(draft, "hills"), wavelength, 4, elevation);
    for (int32_t row = 0, i = 0; row < site->side; row++)
        for (int32_t column = 0; column < site->side; column++, i++) {
            double far = ws_vec2_length(ws_site_place(site, column, row));
            double relief = ws_max(mean_relief + elevation[i], 0),
                   shore = ws_max(site->shore_m[i] - FLOOD_PLAIN_M, 0);
            double valley = shore / (shore + VALLEY_WAVELENGTHS * wavelength);
            double basin = CENTRE_RELIEF +
                           OUTER_RELIEF_GAIN * ws_smoothstep(0, basin_radii * radius + 200, far);
            elevation[i] =
                (float)(height * (lowest + peak_gain * relief * relief) * valley * basin);
        }
}

/* Noise gives the town lobes, and water draws it along the bank, within this many radii. */
static const double REMOTENESS_NOISE = 0.55, WATERSIDE_APPEAL = 0.15, WATERSIDE_RADII = 0.4;
/* People avoid slopes steeper than this gradient. */
static const double EASY_SLOPE = 0.07, SLOPE_PENALTY = 2.2;

/* Remoteness is distance from the centre, roughened by noise, less by water and more on slopes. */
static void rate_remoteness(ws_draft *draft)
{
    const ws_city_site *site = &draft->city.site;
    int32_t side = site->side;
    ws_site_noise(site, ws_draft_seed(draft, "people"), 0.8 * draft->radius_m, 3,
                  draft->remoteness);
    for (int32_t row = 0, i = 0; row < side; row++)
        for (int32_t column = 0; column < side; column++, i++) {
            const float *height = &site->elevation_m[i];
            ws_vec2 rise = {height[column < side - 1] - height[-(column > 0)],
                            height[row < side - 1 ? side : 0] - height[row ? -side : 0]};
            double slope = ws_vec2_length(rise) / (2 * site->cell_m);
            double far = ws_vec2_length(ws_site_place(site, column, row)) / draft->radius_m;
            double waterside =
                ws_max(1 - fabs((double)site->shore_m[i]) / (WATERSIDE_RADII * draft->radius_m), 0);
            draft->remoteness[i] =
                (float)(far * (1.05 + REMOTENESS_NOISE * draft->remoteness[i] -
                               WATERSIDE_APPEAL * waterside) +
                        ws_min(far, 1) * SLOPE_PENALTY * ws_max(slope - EASY_SLOPE, 0));
        }
}

static void invent_site(ws_draft *draft)
{
    const ws_city_params *params = &draft->city.params;
    const ws_city_site *site = &draft->city.site;
    for (int32_t i = 0; i < site->side * site->side; i++)
        site->shore_m[i] = WS_SITE_FAR_M;
    if (params->coast != WS_COAST_NONE)
        flood_sea(draft, draft->remoteness);
    if (params->river)
        carve_river(draft);
    if (params->river || params->coast != WS_COAST_NONE)
        spread_distance(site, draft->remoteness);
    raise_hills(draft);
}

static bool import_site(ws_draft *draft)
{
    if (!ws_import_water(draft))
        return false;
    spread_distance(&draft->city.site, draft->remoteness);
    return ws_import_relief(draft);
}

bool ws_city_shape_site(ws_draft *draft)
{
    ws_city *city = &draft->city;
    ws_city_site *site = &city->site;
    draft->radius_m = ws_city_radius_m(&city->params);
    *site = ws_city_measure_site(&city->params, draft->import != NULL);
    int32_t samples = site->side * site->side;
    site->shore_m = WS_NEW(draft->arena, float, samples);
    site->elevation_m = WS_NEW(draft->arena, float, samples);
    site->woods_m = WS_NEW(draft->arena, float, samples);
    draft->remoteness = WS_NEW(draft->scratch, float, samples);
    if (!site->shore_m || !site->elevation_m || !site->woods_m || !draft->remoteness)
        return false;

    if (!draft->import)
        invent_site(draft);
    else if (!import_site(draft))
        return false;
    rate_remoteness(draft);
    return ws_site_trace(draft->arena, draft->scratch, site, site->shore_m, -1, &city->waters,
                         &city->water_count);
}
