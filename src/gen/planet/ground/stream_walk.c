#include "gen/planet/ground/stream_walk.h"

#include "gen/planet/ground/grading.h"

/* Lengths are in radii: on the Earth, 1e-6 is 6.4 m. */
static const double SHORTEST_REACH = 1.2e-5, SHORTEST_CLOSE_REACH = 5e-7, NARROWEST_STAMP = 2.5e-6;
/* Stamps under this radius show only close up. They would make pits at the head of a dry valley. */
static const double CLOSE_STAMP = 1.7e-5, DRY_HEAD = 3e-4;
static const double STAMP_SHARE = 0.95; /* A stamp's radius over its reach, so they join evenly. */
static const double LONGEST_HALF = 0.6; /* Of a reach, however it bends. */
static const double FAINTEST_PX = 0.0045; /* A river truly this wide begins to be drawn. */
static const double BANK = 4e-7, BANK_PER_WIDTH = 0.03;
static const double DEPTH_M_PER_ROOT_WIDTH = 1000; /* 7 m for a river 300 m wide. */

/* Tributaries rank below the cells' streams, which gain a rank for each step in width. */
enum {
    TRIBUTARY_RANKS = 3,
    WIDTH_RANKS = 64
};
static const double WIDTH_PER_RANK = 4e-6;

typedef struct walk {
    const ws_planet *planet;
    const ws_map_grid *grid;
    ws_disc view;
    double spacing;                                        /* Of the cells. */
    double faintest_width, smallest_stamp, shortest_reach; /* That this zoom shows. */
    float closeness;
    ws_tributary_grader *grader; /* NULL until the streams are graded. */
    /* Of the cell whose stream is being walked. */
    int32_t cell;
    double runoff_mm;
    float cell_rank;
    /* It either draws or visits. */
    const ws_stream_canvas *canvas;
    ws_stream_visitor *visit;
    void *context;
} walk;

/* A map shows a river wider than it is, until the zoom is close enough to show it truly. */
static float drawn_width_px(const walk *w, double width, double pixel)
{
    double root = sqrt(width / w->faintest_width);
    return (float)ws_max(width / pixel, ws_min(0.5 * (root - 1), 1.1 + 0.06 * root));
}

static void stroke(const walk *w, const ws_reach *r, float pixel)
{
    if (!w->canvas) {
        double width_m = (r->width + r->source_width) * 500 * w->planet->traits.radius_km;
        w->visit(w->context, &(ws_stream_piece){r->from.point, r->to.point, width_m,
                                                ws_metres_from_steps(r->from.water),
                                                ws_metres_from_steps(r->to.water)});
        return;
    }
    float width_px = drawn_width_px(w, r->width, pixel);
    float size_ratio = w->planet->atlas->size_ratio;
    ws_river_stroke line = {
        .from = r->from.point,
        .to = r->to.point,
        .pixel = pixel,
        .from_px = w->closeness > 0 ? drawn_width_px(w, r->source_width, pixel) : width_px,
        .to_px = width_px,
        .from_level = r->from.water,
        .to_level = r->to.water,
        .bank_px = (float)ws_max((BANK + BANK_PER_WIDTH * r->width) / pixel, 1),
        .rank = r->branch == 0 ? w->cell_rank : (float)(TRIBUTARY_RANKS - r->branch),
        .depth_m = (float)(DEPTH_M_PER_ROOT_WIDTH * sqrt(r->width * size_ratio)) * w->closeness,
    };
    WS_KERNEL_PICK(ws_stroke_river)(w->canvas->pixels, &line, w->canvas->rivers);
}

/* Stamps fade out as they shrink to a few samples. */
static double stamp_fade(const walk *w, double radius)
{
    return ws_smoothstep(1, 2, radius / w->smallest_stamp);
}

static void stamp(const walk *w, ws_stream_node centre, double radius, double depth,
                  ws_stamp_kind kind)
{
    if (depth <= 0 || ws_sphere_chord(centre.point, w->view.centre) > w->view.radius + radius)
        return;
    ws_valley_stamp hollow = {
        .centre = ws_site_from(centre.point),
        .radius = (float)radius,
        .depth = (float)depth,
        .level = centre.level,
        .water = centre.water,
        .kind = kind,
    };
    WS_KERNEL_PICK(ws_stamp_valley)(w->canvas->nodes, &hollow, &w->canvas->valleys);
}

static void stamp_valley(const walk *w, const ws_reach *r, ws_stream_node middle, double length)
{
    double radius = length * STAMP_SHARE;
    double flood_plain = 1.2 * ws_smoothstep(40, 10, length / ws_max(r->width, 1e-9));
    double depth = WS_VALLEY_DEPTH * ws_smoothstep(0.2, 2, middle.run / length) *
                   (1 + flood_plain) * stamp_fade(w, radius);
    if (r->width == 0 && radius < CLOSE_STAMP)
        depth *= ws_smoothstep(DRY_HEAD / 3, DRY_HEAD, middle.run);
    bool wet = w->grader && r->width > 0 && radius < WS_BROAD_VALLEY * w->spacing;
    stamp(w, middle, radius, depth, wet ? WS_STAMP_WET : WS_STAMP_DRY);
}

/* A spring's stamp has a share of its stream's length as its radius, and more for a short one. */
static const double SPRING_SHARE = 0.07, SHORT_SPRING_SHARE = 1 / 3.0, SMALL_SPRING = 2e-4;
static const double SPRING_SILT = 1.2;
/* In steps. A higher spring is out of the sea's reach, and its silt would stand as a round mesa. */
static const float HIGHEST_SILTED_SPRING = 5;

/* For a whole stream. */
static bool has_low_spring(const ws_reach *r)
{
    return r->width > 0 && r->from.run == 0 && r->from.water > 0 &&
           r->from.water < HIGHEST_SILTED_SPRING;
}

/* A valley is shallow at its head, and gathers too little silt to keep the sea out. */
static void stamp_spring(const walk *w, const ws_reach *r, double length)
{
    double radius =
        ws_max(length * SPRING_SHARE, ws_min(length * SHORT_SPRING_SHARE, SMALL_SPRING));
    stamp(w, r->from, radius, SPRING_SILT * stamp_fade(w, radius), WS_STAMP_SPRING);
}

static bool covers_no_samples(const ws_map_coords *coords, ws_disc disc)
{
    ws_map_rect rect = ws_map_rect_around(coords, disc.centre, disc.radius);
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

/* Nearly half of the disc round a square map lies outside the map, and grading is costly. */
static bool is_off_canvas(const walk *w, const ws_reach *r, float pixel)
{
    const double banks_px = 2 * WS_BANK_REACH;
    ws_disc tree = {ws_vec3_unit(ws_vec3_add(r->from.point, r->to.point)),
                    WS_TREE_BOUND * ws_sphere_chord(r->from.point, r->to.point) + r->width +
                        banks_px * pixel + WS_BANK_REACH * BANK};
    return w->canvas && covers_no_samples(w->canvas->nodes, tree) &&
           covers_no_samples(w->canvas->pixels, tree);
}

/* A branch that grading has stranded keeps only its broad valleys. */
static void walk_reach(const walk *w, const ws_reach *r, bool stranded)
{
    double length = ws_sphere_chord(r->from.point, r->to.point);
    ws_vec3 centre = ws_vec3_scale(ws_vec3_add(r->from.point, r->to.point), 0.5);
    bool shown = r->width > w->faintest_width;
    if (ws_reach_misses(w->view, centre, length, r->width) ||
        (length * STAMP_SHARE < w->smallest_stamp && !shown) ||
        (stranded && length * STAMP_SHARE < WS_BROAD_VALLEY * w->spacing))
        return;
    float pixel = ws_map_pixel(w->grid, (float)sqrt(centre.x * centre.x + centre.y * centre.y));
    if (length < ws_max(ws_max(WS_STROKE_PX * pixel, w->shortest_reach), r->width / 4)) {
        if (shown && !stranded)
            stroke(w, r, pixel);
        return;
    }

    ws_stream_node middle = ws_reach_middle(r, length);
    /* A whole stream's stamp would be as wide as its cell, and sink all the land alike. */
    if (r->subdivisions > 0 && w->canvas)
        stamp_valley(w, r, middle, length);
    else if (w->canvas && w->grader && !stranded && has_low_spring(r))
        stamp_spring(w, r, length);
    for (int half = 0; half < 2; half++) {
        ws_vec3 end = half ? r->to.point : r->from.point;
        if (ws_reach_misses(w->view, ws_vec3_scale(ws_vec3_add(middle.point, end), 0.5),
                            LONGEST_HALF * length, 2 * ws_max(r->width, r->source_width)))
            continue;
        ws_reach part = ws_reach_half(r, middle, half);
        walk_reach(w, &part, stranded);
    }
    ws_reach tributary;
    float profile[WS_PROFILE_STEPS];
    if (length > 2 * WS_STROKE_PX * pixel &&
        ws_reach_tributary(w->planet, r, middle, w->runoff_mm, w->view, &tributary) &&
        !is_off_canvas(w, &tributary, pixel)) {
        /* Far off, it is too thin to draw and too short for a valley, so its level is not needed.
         */
        bool matters =
            tributary.width > w->faintest_width || length * STAMP_SHARE > 4 * w->smallest_stamp;
        if (!stranded && w->grader && tributary.width > 0 && matters)
            stranded = !ws_grade_tributary(w->grader, w->cell, r, &tributary, profile);
        walk_reach(w, &tributary, stranded);
    }
}

/* Close up, rivers meet only at one level, and a change of rank would show as a step. */
static float rank_of(const walk *w, double width)
{
    double by_width = w->closeness > 0 ? 0 : ws_min(width / WIDTH_PER_RANK, WIDTH_RANKS);
    return (float)(TRIBUTARY_RANKS + (int32_t)by_width);
}

/* Far off, most streams are too thin to draw and too short to stamp. */
static bool too_small(const walk *w, int32_t index)
{
    double faintest = w->faintest_width / WS_WIDTH_PER_ROOT_RUNOFF;
    return w->spacing * 0.7 < w->smallest_stamp &&
           w->planet->atlas->streams[index].runoff_mm < faintest * faintest;
}

/* Latitudes, and the longitudes within some angle of a direction. */
typedef struct sector {
    double south, north;
    ws_vec2 middle;
    double cos_half_span;
} sector;

/* A disc round a wide map takes in much that lies beside the map, which this leaves out. */
static sector sector_of(const walk *w)
{
    const ws_map_coords *nodes = w->canvas ? w->canvas->nodes : NULL;
    if (!nodes || nodes->scattered) {
        double latitude = ws_asin(w->view.centre.z), angle = 2 * ws_asin(w->view.radius / 2);
        return (sector){latitude - angle, latitude + angle, .cos_half_span = -1};
    }
    double turns = ws_min((nodes->width + 1.0) * nodes->step / nodes->grid.world, 1);
    return (sector){
        nodes->latitudes[nodes->height - 1],
        nodes->latitudes[0],
        {nodes->cos_longitude[nodes->width / 2], nodes->sin_longitude[nodes->width / 2]},
        ws_cos(turns * WS_PI)};
}

static bool may_show(const walk *w, const sector *s, int32_t cell, double margin)
{
    const ws_stream_head *head = &w->planet->atlas->streams[cell];
    if (!head->flows || too_small(w, cell))
        return false;
    ws_vec3 from = ws_site_vector(w->planet->cells[cell].site);
    if (ws_reach_misses(w->view, from, margin, 0))
        return false;
    double across = sqrt(from.x * from.x + from.y * from.y);
    if (from.x * s->middle.x + from.y * s->middle.y < across * s->cos_half_span - 2 * margin)
        return false;
    ws_vec3 to = ws_site_vector(w->planet->cells[head->next].site);
    return !ws_reach_misses(w->view, ws_vec3_scale(ws_vec3_add(from, to), 0.5),
                            ws_sphere_chord(from, to), ws_stream_width(head->runoff_mm));
}

static void walk_stream(walk *w, int32_t cell)
{
    ws_reach stream = ws_stream_of(w->planet, cell);
    w->cell = cell;
    w->runoff_mm = ws_planet_runoff_mm(&w->planet->traits, &w->planet->cells[cell]);
    w->cell_rank = rank_of(w, stream.width);
    walk_reach(w, &stream, false);
}

static ws_status walk_streams(ws_arena *arena, walk *w, int32_t valley_step)
{
    const ws_planet *planet = w->planet;
    double pixel = ws_map_pixel(w->grid, 1), finest_shown = WS_TAU / (2 * WS_STANDARD_WORLD);
    w->spacing = ws_cell_spacing(planet->traits.cells);
    w->closeness = ws_map_closeness(w->grid);
    w->faintest_width = FAINTEST_PX * (w->closeness > 0 ? finest_shown : pixel);
    w->smallest_stamp = ws_max(ws_max(1.5 * valley_step, 3.2) * pixel, NARROWEST_STAMP);
    w->shortest_reach = w->closeness > 0 ? SHORTEST_CLOSE_REACH : SHORTEST_REACH;
    /* Nodes overhang the pixels, and banks reach in from rivers that are out of sight. */
    w->view.radius += 14 * pixel + WS_BANK_REACH * BANK;
    w->grader = planet->atlas->grader;
    if (planet->atlas->profiles && !w->grader &&
        !(w->grader = ws_tributary_grader_make(arena, planet)))
        return WS_ERR_MEMORY;

    sector s = sector_of(w);
    double margin = 3 * w->spacing + WS_BANK_REACH * pixel;
    int32_t first, end;
    ws_planet_cell_band(planet, s.south - margin, s.north + margin, &first, &end);
    for (int32_t run = first / WS_RUN_CELLS; run * WS_RUN_CELLS < end; run++) {
        const ws_cell_run *bounds = &planet->atlas->runs[run];
        if (ws_reach_misses(w->view, ws_site_vector(bounds->centre), margin, bounds->radius))
            continue;
        int32_t stop = ws_mini((run + 1) * WS_RUN_CELLS, end);
        for (int32_t i = ws_maxi(run * WS_RUN_CELLS, first); i < stop; i++)
            if (may_show(w, &s, i, margin))
                walk_stream(w, i);
    }
    return WS_OK;
}

ws_status ws_streams_draw(ws_arena *arena, const ws_planet *planet, const ws_stream_canvas *canvas)
{
    const ws_map_grid *grid = &canvas->pixels->grid;
    walk w = {.planet = planet, .grid = grid, .view = ws_map_bounds(grid), .canvas = canvas};
    return walk_streams(arena, &w, canvas->valley_step);
}

ws_status ws_ground_streams(ws_arena *arena, const ws_planet *planet, ws_vec3 centre,
                            double radius_m, double spacing_m, ws_stream_visitor *visit,
                            void *context)
{
    double planet_m = 1000 * planet->traits.radius_km;
    ws_map_grid grid = {WS_POINTS, .spacing = ws_ground_spacing(planet, spacing_m)};
    walk w = {.planet = planet,
              .grid = &grid,
              .view = {centre, radius_m / planet_m},
              .visit = visit,
              .context = context};
    ws_arena_mark mark = ws_arena_save(arena);
    ws_status status = walk_streams(arena, &w, 1);
    ws_arena_release(arena, mark);
    return status;
}
