/* Town walls and piers, and the claims that they, the roads and the water make on the land. */
#include "gen/city/plans.h"
#include "gen/city/stages.h"

#define WALL_STEP_M 2.0
#define WALL_SPAN_M 46.0
#define WALL_CLAIM_M 4.5
#define BANK_CLAIM_M 2.5
#define RAGGED_BANK_CLAIM_M 9.0 /* A planet's shore has detail that the site's grid lacks. */
#define PIER_SPACING_M 44.0

static ws_vec2 wall_point(const ws_draft *draft, int32_t step, int32_t steps)
{
    ws_vec2 direction = ws_vec2_heading(WS_TAU * step / steps);
    return ws_vec2_scale(direction, ws_ring_radius(&draft->rings[0], direction) + WS_WALL_OFFSET_M);
}

/* The wall stands behind its ring road, and stops for water and for the roads through it. */
static bool wall_stands(const ws_draft *draft, ws_vec2 at)
{
    double gate_m = draft->streets[0].width_m / 2 + 2.5;
    double clearance = ws_graph_clearance(&draft->graph, at, 2 * WS_WALL_OFFSET_M);
    return ws_draft_shore(draft, at) > 3 && clearance > gate_m &&
           clearance < 1.6 * WS_WALL_OFFSET_M;
}

static void add_wall(const ws_draft *draft, int32_t first, int32_t last, int32_t steps,
                     ws_buffer *walls)
{
    int32_t spans = (int32_t)((last - first) * WALL_STEP_M / WALL_SPAN_M + 0.6);
    for (int32_t i = 0; i < spans; i++) {
        ws_city_span span = {{wall_point(draft, first + (last - first) * i / spans, steps),
                              wall_point(draft, first + (last - first) * (i + 1) / spans, steps)}};
        ws_buffer_write(walls, &span, sizeof span);
    }
}

static void raise_walls(const ws_draft *draft, ws_buffer *walls)
{
    int32_t steps = (int32_t)(WS_TAU * draft->rings[0].radius_m / WALL_STEP_M), gap = 0;
    while (gap < steps && wall_stands(draft, wall_point(draft, gap, steps)))
        gap++;
    for (int32_t step = gap + 1, first = step; step <= gap + steps; step++)
        if (step == gap + steps || !wall_stands(draft, wall_point(draft, step, steps))) {
            add_wall(draft, first, step - 1, steps, walls);
            first = step + 1;
        }
}

static bool crowds_piers(const ws_buffer *piers, ws_city_span pier)
{
    const ws_city_span *others = (const void *)piers->data;
    for (size_t i = 0; i < piers->size / sizeof pier; i++)
        if (ws_vec2_distance(others[i].ends[0], pier.ends[0]) < PIER_SPACING_M / 2 ||
            ws_vec2_distance(others[i].ends[1], pier.ends[1]) < PIER_SPACING_M / 2)
            return true;
    return false;
}

/* From quayside nodes near the centre, where the water ahead is open sea. */
static void place_piers(const ws_draft *draft, ws_buffer *piers)
{
    const ws_city_site *site = &draft->city.site;
    uint64_t seed = ws_draft_seed(draft, "piers");
    for (int32_t i = 0; i < draft->city.node_count; i++) {
        ws_vec2 at = draft->city.nodes[i];
        double shore = ws_draft_shore(draft, at), unit = ws_seed_unit(ws_seed_nth(seed, i));
        if (shore > 20 || unit > 0.75 ||
            ws_vec2_distance(at, draft->harbour) > 110 + 0.18 * draft->radius_m)
            continue;
        ws_vec2 out = ws_vec2_scale(ws_vec2_unit(ws_site_gradient(site, site->shore_m, at)), -1);
        double length = (18 + 22 * unit) * (1 + ws_min(draft->radius_m / 1500, 1.5));
        double open_water_m = ws_max(length, draft->river_width_m) * 1.25;
        ws_city_span pier = {
            {ws_vec2_offset(at, out, shore - 3), ws_vec2_offset(at, out, shore + length)}};
        if (ws_draft_shore(draft, ws_vec2_offset(at, out, shore + open_water_m)) <
                -0.8 * open_water_m &&
            !crowds_piers(piers, pier))
            ws_buffer_write(piers, &pier, sizeof pier);
    }
}

/* Only the square and its roads stand on filled ground; buildings keep to the natural land. */
static void claim_fill(ws_draft *draft)
{
    const ws_city_site *site = &draft->city.site;
    ws_site_window w = ws_site_within(site, ws_bounds_around((ws_vec2){0, 0}, (ws_vec2){0, 0},
                                                             WS_DRY_CENTRE_M + 2 * site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            const ws_site_sample *sample = &draft->import->samples[row * site->side + column];
            ws_vec2 at = ws_site_place(site, column, row);
            double half_m = 0.9 * site->cell_m;
            ws_convex cell =
                ws_convex_box(at.x - half_m, at.y - half_m, at.x + half_m, at.y + half_m);
            if (sample->flooded || sample->water_m > sample->elevation_m)
                ws_parcels_claim(&draft->parcels, ws_convex_polygon(&cell));
        }
}

static void claim_ground(ws_draft *draft)
{
    const ws_city *city = &draft->city;
    for (int32_t i = 0; i < city->road_count; i++) {
        const ws_city_road *road = &city->roads[i];
        double radius =
            city->streets[road->street].width_m / 2 + ws_draft_verge(draft) - 2 * WS_PARCEL_GAP_M;
        ws_parcels_claim_line(&draft->parcels, city->nodes[road->from], city->nodes[road->to],
                              radius, true);
    }
    for (int32_t i = 0; i < city->wall_count; i++)
        ws_parcels_claim_line(&draft->parcels, city->walls[i].ends[0], city->walls[i].ends[1],
                              WALL_CLAIM_M, false);
    for (int32_t i = 0; i < city->brook_count; i++)
        ws_parcels_claim_line(&draft->parcels, city->brooks[i].ends[0], city->brooks[i].ends[1],
                              city->brooks[i].width_m / 2 + 2 * BANK_CLAIM_M, false);
    for (int32_t i = 0; i < city->water_count; i++)
        for (int32_t k = 0; k < city->waters[i].ring_count; k++) {
            ws_polygon ring = city->waters[i].rings[k];
            for (int32_t n = 0, before = ring.count - 1; n < ring.count; before = n++)
                ws_parcels_claim_line(&draft->parcels, ring.points[before], ring.points[n],
                                      draft->import ? RAGGED_BANK_CLAIM_M : BANK_CLAIM_M, false);
        }
}

bool ws_city_add_structures(ws_draft *draft)
{
    ws_city *city = &draft->city;
    ws_buffer walls = ws_buffer_make(draft->scratch), piers = ws_buffer_make(draft->scratch);
    if (draft->walled)
        raise_walls(draft, &walls);
    bool navigable = draft->import ? draft->import->navigable : city->params.coast != WS_COAST_NONE;
    if (navigable && city->params.climate != WS_CLIMATE_BARREN)
        place_piers(draft, &piers);
    city->walls = ws_draft_keep(draft, &walls, sizeof(ws_city_span), &city->wall_count);
    city->piers = ws_draft_keep(draft, &piers, sizeof(ws_city_span), &city->pier_count);
    if (!city->walls || !city->piers ||
        !ws_parcels_make(draft->scratch, city->site.half_m, &draft->parcels))
        return false;
    claim_ground(draft);
    if (draft->import)
        claim_fill(draft);
    return !ws_parcels_failed(&draft->parcels);
}
