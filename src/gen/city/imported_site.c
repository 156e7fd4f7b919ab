#include "gen/city/imported_site.h"

/* A stream narrower than this many cells cannot be held in the grid, and becomes a brook. */
#define NARROWEST_RIVER_CELLS 0.6
#define LEAST_HALF_WIDTH_CELLS 0.62
#define SHORE_MARGIN_CELLS 0.15 /* The true shore is more ragged than the grid's. */
#define DRY_GATE_M 14.0         /* A road may not end nearer than about this to water. */
#define FREEBOARD_M 0.8F        /* The least height of land above the water beside it. */
#define STEEPEST_CENTRE 0.13    /* The centre is levelled to this slope. */

enum {
    SMOOTHING_PASSES = 2
};

/* The share of the way from one sample to its neighbour at which the ground meets the water. */
static float waterline_share(const ws_site_sample *from, const ws_site_sample *to)
{
    float level = from->flooded ? from->water_m : to->water_m;
    float here = (float)fabs((double)(from->elevation_m - level));
    float there = (float)fabs((double)(to->elevation_m - level));
    return ws_clampf((here + 0.01F) / (here + there + 0.02F), 0.1F, 0.9F);
}

static void import_coast(ws_draft *draft)
{
    const ws_city_site *site = &draft->city.site;
    int32_t side = site->side;
    double nearest = WS_SITE_FAR_M;
    for (int32_t row = 0, i = 0; row < side; row++)
        for (int32_t column = 0; column < side; column++, i++) {
            const ws_site_sample *here = &draft->import->samples[i];
            const int32_t steps[] = {-(column > 0), column<side - 1, row> 0 ? -side : 0,
                                     row < side - 1 ? side : 0};
            float cells = WS_SITE_FAR_M;
            for (int32_t k = 0; k < WS_COUNT(steps); k++)
                if (here[steps[k]].flooded != here->flooded)
                    cells = ws_minf(cells, waterline_share(here, here + steps[k]));
            site->shore_m[i] =
                (float)(((here->flooded ? -cells : cells) - SHORE_MARGIN_CELLS) * site->cell_m);
            ws_vec2 at = ws_site_place(site, column, row);
            if (here->flooded && cells < 1 && ws_vec2_length(at) < nearest) {
                nearest = ws_vec2_length(at);
                draft->harbour = at;
            }
        }
}

static void import_river(ws_draft *draft, const ws_city_stream *stream)
{
    const ws_city_site *site = &draft->city.site;
    double half_m = ws_max(stream->width_m / 2 + SHORE_MARGIN_CELLS * site->cell_m,
                           LEAST_HALF_WIDTH_CELLS * site->cell_m);
    ws_site_carve(site, site->shore_m, stream->ends[0], stream->ends[1], half_m);
    draft->river_width_m = ws_max(draft->river_width_m, 2 * half_m);
    double nearest = ws_vec2_length(draft->nearest_river);
    if (nearest == 0 || ws_vec2_length(stream->ends[0]) < nearest)
        draft->nearest_river = stream->ends[0];
}

static void fill_in_water(const ws_city_site *site, ws_vec2 centre, double radius_m)
{
    ws_site_window w =
        ws_site_within(site, ws_bounds_around(centre, centre, radius_m + 2 * site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            float *shore = &site->shore_m[row * site->side + column];
            *shore = ws_maxf(
                *shore,
                (float)(radius_m - ws_vec2_distance(centre, ws_site_place(site, column, row))));
        }
}

bool ws_import_water(ws_draft *draft)
{
    ws_city *city = &draft->city;
    const ws_city_site *site = &city->site;
    import_coast(draft);
    /* With no river, this lets a bridge cross a creek or a strait. */
    draft->river_width_m = 2 * site->cell_m;
    ws_buffer brooks = ws_buffer_make(draft->scratch);
    for (int32_t i = 0; i < draft->import->stream_count; i++) {
        const ws_city_stream *stream = &draft->import->streams[i];
        if (stream->width_m >= NARROWEST_RIVER_CELLS * site->cell_m)
            import_river(draft, stream);
        else if (ws_site_bilinear(site, site->shore_m, stream->ends[0]) > 0)
            ws_buffer_write(&brooks, stream, sizeof *stream);
    }
    fill_in_water(site, (ws_vec2){0, 0}, WS_DRY_CENTRE_M + site->cell_m / 2);
    /* A gate is on dry land, but so near a shore that the grid may not show it. */
    for (int32_t i = 0; i < draft->import->gate_count; i++)
        fill_in_water(site, draft->import->gates[i], DRY_GATE_M + site->cell_m);
    city->brooks = ws_draft_keep(draft, &brooks, sizeof *city->brooks, &city->brook_count);
    return city->brooks != NULL;
}

/* Carries the water's level inland, so that it is smooth across the shore. */
static void spread_water_level(const ws_city_site *site)
{
    int32_t side = site->side, last = side * side - 1;
    for (int32_t way = 1; way >= -1; way -= 2)
        for (int32_t row = 1; row < side; row++)
            for (int32_t column = row == 1; column < side; column++) {
                int32_t n = row * side + column, i = way > 0 ? n : last - n;
                int32_t beside = i - way, above = i - way * side;
                int32_t from =
                    column > 0 && site->shore_m[beside] < site->shore_m[above] ? beside : above;
                if (site->shore_m[i] > 0 && site->shore_m[from] < site->shore_m[i])
                    site->water_m[i] = site->water_m[from];
            }
}

/* Builders cut and fill, so the town's ground is smoother than the country's. */
static void smooth_town(const ws_draft *draft, float *before)
{
    const ws_city_site *site = &draft->city.site;
    int32_t side = site->side;
    double reach_m = 1.3 * draft->radius_m + 100;
    memcpy(before, site->elevation_m, (size_t)(side * side) * sizeof *before);
    for (int32_t row = 1; row < side - 1; row++)
        for (int32_t column = 1, i = row * side + 1; column < side - 1; column++, i++) {
            ws_vec2 at = ws_site_place(site, column, row);
            float share = (float)ws_clamp(3 - 3 * ws_vec2_dot(at, at) / (reach_m * reach_m), 0, 1);
            float mean =
                (before[i] + before[i - 1] + before[i + 1] + before[i - side] + before[i + side]) /
                5;
            if (site->shore_m[i] > 0)
                site->elevation_m[i] += (mean - before[i]) * share;
        }
}

/* On a steep hillside, the first streets get a shelf to stand on. */
static void level_centre(const ws_draft *draft)
{
    const ws_city_site *site = &draft->city.site;
    const double shelf_m = 90, edge_m = 300;
    double centre = ws_city_sample(site, site->elevation_m, (ws_vec2){0, 0});
    ws_site_window w =
        ws_site_within(site, ws_bounds_around((ws_vec2){0, 0}, (ws_vec2){0, 0}, edge_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            int32_t i = row * site->side + column;
            double far = ws_vec2_length(ws_site_place(site, column, row));
            double rise = site->elevation_m[i] - centre, most = STEEPEST_CENTRE * far;
            if (site->shore_m[i] > 0)
                site->elevation_m[i] -= (float)((rise - ws_clamp(rise, -most, most)) *
                                                ws_smoothstep(edge_m, shelf_m, far));
        }
}

bool ws_import_relief(ws_draft *draft)
{
    ws_city_site *site = &draft->city.site;
    int32_t count = site->side * site->side;
    site->water_m = WS_NEW(draft->arena, float, count);
    if (!site->water_m)
        return false;
    for (int32_t i = 0; i < count; i++)
        site->elevation_m[i] = site->water_m[i] = draft->import->samples[i].water_m;
    spread_water_level(site);
    for (int32_t pass = 0; pass < SMOOTHING_PASSES; pass++)
        smooth_town(draft, draft->remoteness);
    level_centre(draft);
    float lowest = WS_SITE_FAR_M;
    for (int32_t i = 0; i < count; i++) {
        if (site->shore_m[i] > 0 && site->shore_m[i] < 2 * site->cell_m)
            site->elevation_m[i] = ws_maxf(site->elevation_m[i], site->water_m[i] + FREEBOARD_M);
        lowest = ws_minf(lowest, site->elevation_m[i]);
    }
    site->lowest_m = lowest;
    return true;
}
