#include "gen/planet/ground/streams.h"

/* Lengths are in radii, and runoff is in millimetres a year spread over the whole planet. */
static const double WIDTH_PER_ROOT_RUNOFF = 1.2e-4;
static const double SHORTEST_TRIBUTARY = 3e-4, TRIBUTARY_SHARE = 0.46;
static const double SHORTEST_REACH = 1.2e-5;
static const double STROKE_PX = 5; /* Reaches are halved until they are this short. */
static const double DENT_SHARE =
    0.95; /* A dent's radius over its reach, so that they join evenly. */
static const double REACH_BOUND =
    1.3; /* All that grows from a reach is within this many lengths. */
static const double FAINTEST_PX = 0.0045; /* A river truly this wide begins to be drawn. */
static const float MOUTH_STEPS = -2.5F;
enum {
    DEEPEST_BRANCH = 3
};

typedef struct knot {
    ws_vec3 point, heading;
    float level; /* In steps. */
    float run;   /* How far it is from its spring; 1 if that is in another cell. */
} knot;

typedef struct reach {
    knot from, to;
    uint64_t seed;
    double width, source_width; /* At `to` and at `from`. */

    int32_t branch; /* How many tributaries lie between it and a cell's stream. */
    int32_t halvings;
} reach;

typedef struct drawing {
    const ws_planet *planet;
    const ws_stream_canvas *canvas;
    ws_vec3 centre; /* With radius, a circle round the grid. */
    double radius;
    double spacing;
    double faintest_width, smallest_dent; /* That this zoom shows. */
    ws_vec2 middle;                       /* The direction of its middle longitude. */
    double cos_half_span;                 /* Of its longitudes. */
    double runoff_mm;                     /* Of the cell whose stream is being drawn. */
} drawing;

static double signed_draw(uint64_t seed, int part)
{
    return 2 * ws_hash_fraction(seed, part) - 1;
}

static inline knot middle_knot(const reach *r, double length)
{
    /* Bends are sharpest at a dozen widths, as meanders are, and die out below that. */
    double widths = length / ws_max(r->width, 2.5e-6);
    double wander = ws_smoothstep(3, 10, widths), meander = wander * ws_smoothstep(30, 14, widths);
    ws_vec3 along = ws_vec3_scale(ws_vec3_sub(r->to.point, r->from.point), 1 / length);
    ws_vec3 middle = ws_vec3_scale(ws_vec3_add(r->from.point, r->to.point), 0.5);
    ws_vec3 side = ws_vec3_cross(middle, along);
    double lean_from = ws_vec3_dot(r->from.heading, side),
           lean_to = ws_vec3_dot(r->to.heading, side);
    double bulge = (lean_from - lean_to) * 0.17 + 0.16 * wander * signed_draw(r->seed, 0);
    double swing = signed_draw(r->seed, 1);
    double lean =
        -(lean_from + lean_to) / 4 + 0.7 * wander * swing + meander * (swing < 0 ? -1.1 : 1.1);
    return (knot){ws_sphere_step(middle, side, ws_clamp(bulge, -0.32, 0.32) * length),
                  ws_sphere_step(along, side, lean), (r->from.level + r->to.level) / 2,
                  (r->from.run + r->to.run) / 2};
}

static inline reach half_of(const reach *r, knot middle, int half)
{
    reach part = *r;
    *(half ? &part.from : &part.to) = middle;
    *(half ? &part.source_width : &part.width) =
        (r->width + r->source_width) / 2 * (1 + 0.07 * signed_draw(r->seed, 3));
    part.seed = ws_seed_mix(r->seed + (uint64_t)half + 1);
    part.halvings++;
    return part;
}

/* A map shows a river wider than it is, until the zoom is close enough to show it truly. */
static float drawn_width_px(const drawing *d, double width, double pixel)
{
    double root = sqrt(width / d->faintest_width);
    return (float)ws_max(width / pixel, ws_min(0.5 * (root - 1), 1.1 + 0.06 * root));
}

static void stroke(const drawing *d, const reach *r, ws_vec3 middle, double length, float pixel)
{
    const ws_stream_canvas *canvas = d->canvas;
    ws_stroke line = {ws_site_from(r->from.point),
                      ws_site_from(r->to.point),
                      pixel,
                      drawn_width_px(d, r->width, pixel),
                      r->from.level,
                      r->to.level};
    if (r->width <= d->faintest_width)
        return;
    double radius = length / 2 + (ws_maxf(line.width_px, 1) / 2 + 0.6) * pixel;
    WS_KERNEL_PICK(ws_stroke_river)
    (canvas->pixels, ws_map_rect_around(canvas->pixels, middle, radius), &line, &canvas->rivers);
}

static void dent(const drawing *d, const reach *r, knot middle, double length)
{
    double radius = length * DENT_SHARE;
    double flood_plain = 1.2 * ws_smoothstep(40, 10, length / ws_max(r->width, 1e-9));
    double depth = WS_VALLEY_DEPTH * ws_smoothstep(0.2, 2, middle.run / length) *
                   (1 + flood_plain) * ws_smoothstep(1, 2, radius / d->smallest_dent);
    if (depth <= 0 || ws_sphere_chord(middle.point, d->centre) > d->radius + radius)
        return;
    ws_dent hollow = {ws_site_from(middle.point), (float)radius, (float)depth, middle.level};
    WS_KERNEL_PICK(ws_dent_valley)
    (d->canvas->nodes, ws_map_rect_around(d->canvas->nodes, middle.point, radius), &hollow,
     &d->canvas->valleys);
}

static bool out_of_sight(const drawing *d, ws_vec3 middle, double length, double width)
{
    ws_vec3 apart = ws_vec3_sub(middle, d->centre);
    double limit = d->radius + length * REACH_BOUND + width;
    return ws_vec3_dot(apart, apart) > limit * limit;
}

static void draw_reach(const drawing *d, const reach *r);

/* It joins at the reach's middle, from upstream and to one side, and only from higher ground. */
static void draw_tributary(const drawing *d, const reach *r, knot mouth, double length)
{
    double choice = signed_draw(r->seed, 2);
    length *= TRIBUTARY_SHARE * (0.85 + 0.15 * signed_draw(r->seed, 3));
    if (r->branch == DEEPEST_BRANCH || length < SHORTEST_TRIBUTARY + 12 * r->width ||
        fabs(choice) < 0.05 + 0.05 * r->halvings)
        return;
    ws_vec3 along = ws_vec3_unit(ws_vec3_sub(r->to.point, r->from.point));
    ws_vec3 side = ws_vec3_scale(ws_vec3_cross(mouth.point, along), choice < 0 ? -1 : 1);
    ws_vec3 heading = ws_sphere_step(side, along, 0.25 + 0.5 * fabs(choice));
    if (out_of_sight(d, ws_sphere_step(mouth.point, heading, -length / 2), length, r->width))
        return;
    ws_vec3 source = ws_sphere_step(mouth.point, heading, -length);
    float ground = ws_atlas_height(d->planet->atlas, source);
    if (ground < ws_maxf(mouth.level * 0.9F, 2) || mouth.level < 0)
        return;
    double runoff = d->runoff_mm * length * length / (4 * WS_PI);
    float rise = ws_maxf(ground - mouth.level, 0) *
                 (float)(0.6 * ws_pow(length / d->spacing, WS_VALLEY_DEPTH));
    reach tributary = {
        {source, heading, mouth.level + rise, 0},
        {mouth.point, ws_sphere_step(heading, along, 0.4), mouth.level, (float)length},
        ws_seed_mix(r->seed + 3),
        ws_min(WIDTH_PER_ROOT_RUNOFF * sqrt(runoff), r->width * 0.8),

        .branch = r->branch + 1,
    };
    draw_reach(d, &tributary);
}

static void draw_reach(const drawing *d, const reach *r)
{
    double length = ws_sphere_chord(r->from.point, r->to.point);
    ws_vec3 centre = ws_vec3_scale(ws_vec3_add(r->from.point, r->to.point), 0.5);
    if (out_of_sight(d, centre, length, r->width) ||
        (length * DENT_SHARE < d->smallest_dent && r->width <= d->faintest_width))
        return;
    float pixel = ws_map_pixel(&d->canvas->pixels->grid,
                               (float)sqrt(centre.x * centre.x + centre.y * centre.y));

    if (length < ws_max(ws_max(STROKE_PX * pixel, SHORTEST_REACH), r->width / 4)) {
        stroke(d, r, ws_vec3_unit(centre), length, pixel);
        return;
    }

    knot middle = middle_knot(r, length);
    /* A whole stream's dent would be as wide as its cell, and sink all the land alike. */
    if (r->halvings > 0)
        dent(d, r, middle, length);
    for (int half = 0; half < 2; half++) {
        reach part = half_of(r, middle, half);
        draw_reach(d, &part);
    }
    if (length > 2 * STROKE_PX * pixel)
        draw_tributary(d, r, middle, length);
}

static inline knot knot_of(const ws_planet *planet, int32_t index)
{
    const ws_planet_cell *cell = &planet->cells[index];

    return (knot){ws_site_vector(cell->site), ws_site_vector(planet->atlas->streams[index].heading),
                  cell->downstream < 0 ? MOUTH_STEPS : ws_steps_from_metres(cell->water_level_m),
                  1};
}

static reach stream_of(const ws_planet *planet, int32_t index)
{
    const ws_planet_cell *cell = &planet->cells[index];
    const ws_stream_head *head = &planet->atlas->streams[index];
    double width = WIDTH_PER_ROOT_RUNOFF * __builtin_sqrtf(head->runoff_mm);

    reach stream = {knot_of(planet, index), knot_of(planet, head->next),
                    ws_seed_nth(planet->atlas->octaves.hills[0].seed, index), width,
                    WIDTH_PER_ROOT_RUNOFF * __builtin_sqrtf(head->inflow_mm)};
    if (cell->downstream >= 0 && head->catchment <= cell->share) {
        stream.from.run = 0;
        stream.to.run = (float)ws_sphere_chord(stream.from.point, stream.to.point);
    }
    return stream;
}

/* Far off, most streams are too thin to draw and too short to dent. */
static bool too_small(const drawing *d, int32_t index)
{
    double faintest = d->faintest_width / WIDTH_PER_ROOT_RUNOFF;
    return d->spacing * 0.7 < d->smallest_dent &&
           d->planet->atlas->streams[index].runoff_mm < faintest * faintest;
}

/* A circle round a wide grid takes in much that lies to its east and west. */
static bool off_to_the_side(const drawing *d, ws_planet_site site, double margin)
{
    double across = __builtin_sqrtf(site.x * site.x + site.y * site.y);
    return site.x * d->middle.x + site.y * d->middle.y < across * d->cos_half_span - 2 * margin;
}

static ws_vec3 node_point(const ws_map_coords *nodes, int32_t x, int32_t y)
{
    float across = nodes->cos_latitude[y];
    return (ws_vec3){across * nodes->cos_longitude[x], across * nodes->sin_longitude[x],
                     nodes->sin_latitude[y]};
}

/* The farthest samples from a grid's middle are on its sides. */
static void enclose(const ws_map_coords *nodes, drawing *d)
{
    d->centre = node_point(nodes, nodes->width / 2, nodes->height / 2);
    d->middle =
        (ws_vec2){nodes->cos_longitude[nodes->width / 2], nodes->sin_longitude[nodes->width / 2]};
    d->cos_half_span =
        ws_cos(ws_min((nodes->width + 1.0) * nodes->step / nodes->grid.world, 1) * WS_PI);
    d->radius = 0;
    for (int32_t y = 0; y < nodes->height; y++)
        for (int32_t side = 0; side < 2; side++) {
            ws_vec3 point = node_point(nodes, side * (nodes->width - 1), y);
            d->radius = ws_max(d->radius, ws_sphere_chord(point, d->centre));
        }
    d->radius += 2 * ws_map_pixel(&nodes->grid, 1);
}

void ws_streams_draw(const ws_planet *planet, const ws_stream_canvas *canvas)
{
    const ws_map_coords *nodes = canvas->nodes;
    drawing d = {planet, canvas, .spacing = ws_cell_spacing(planet->traits.cells)};
    double pixel = ws_map_pixel(&nodes->grid, 1);
    d.faintest_width = FAINTEST_PX * pixel;
    d.smallest_dent = ws_max(1.5 * nodes->step, 3.2) * pixel;
    enclose(nodes, &d);
    double margin = 3 * d.spacing;
    double north = nodes->latitudes[0] + margin;
    double south = nodes->latitudes[nodes->height - 1] - margin;
    int32_t first, end;
    ws_planet_cell_band(planet, south, north, &first, &end);
    for (int32_t i = first; i < end; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        if (too_small(&d, i) || !planet->atlas->streams[i].flows ||
            out_of_sight(&d, ws_site_vector(cell->site), margin, 0))
            continue;
        if (off_to_the_side(&d, cell->site, margin))
            continue;
        d.runoff_mm = ws_planet_runoff_mm(&planet->traits, cell);
        reach stream = stream_of(planet, i);
        draw_reach(&d, &stream);
    }
}

ws_stream_place ws_stream_follow(const ws_planet *planet, int32_t cell, double share)
{
    reach r = stream_of(planet, cell);
    for (;;) {
        double length = ws_sphere_chord(r.from.point, r.to.point);
        if (length < ws_max(STROKE_PX * WS_TAU / WS_CLOSEST_WORLD, r.width / 2))
            return (ws_stream_place){r.from.point, r.from.heading, r.width};
        int half = share >= 0.5;
        share = share * 2 - half;
        r = half_of(&r, middle_knot(&r, length), half);
    }
}
