#include "gen/planet/ground/streams.h"

#include "gen/planet/ground/bends.h"

static const double SHORTEST_TRIBUTARY = 3e-4; /* In radii. */
enum {
    DEEPEST_BRANCH = 3
};

static double signed_draw(uint64_t seed, ws_reach_draw part)
{
    return 2 * ws_hash_fraction(seed, (int32_t)part) - 1;
}

ws_stream_node ws_reach_middle(const ws_reach *r, double length)
{
    /* Bends are sharpest at a dozen widths, as meanders are, and die out below that. */
    double widths = length / ws_max(r->width, length < SHORT_REACH ? CLOSE_BROOK : BROOK);
    double wander = 1, meander = 0;
    if (widths < MEANDER_START_WIDTHS) {
        wander = ws_smoothstep(STRAIGHT_WIDTHS, WANDER_FULL_WIDTHS, widths);
        meander = wander * ws_smoothstep(MEANDER_START_WIDTHS, MEANDER_FULL_WIDTHS, widths);
    }
    ws_vec3 along = ws_vec3_scale(ws_vec3_sub(r->to.point, r->from.point), 1 / length);
    ws_vec3 middle = ws_vec3_scale(ws_vec3_add(r->from.point, r->to.point), 0.5);
    ws_vec3 side = ws_vec3_cross(middle, along);
    double lean_from = ws_vec3_dot(r->from.heading, side),
           lean_to = ws_vec3_dot(r->to.heading, side);
    double bulge = (lean_from - lean_to) * BULGE_PER_LEAN +
                   WANDER_BULGE * wander * signed_draw(r->seed, DRAW_BULGE);
    double swing = signed_draw(r->seed, DRAW_SWING);
    double lean = -(lean_from + lean_to) / 4 + WANDER_LEAN * wander * swing +
                  meander * copysign(MEANDER_LEAN, swing);
    return (ws_stream_node){
        .point = ws_sphere_step(middle, side, ws_clamp(bulge, -MOST_BULGE, MOST_BULGE) * length),
        .heading = ws_sphere_step(along, side, lean),
        .level = (r->from.level + r->to.level) / 2,
        .water = r->steps > 1 ? r->profile[r->steps / 2] : (r->from.water + r->to.water) / 2,
        .run = (r->from.run + r->to.run) / 2,
    };
}

ws_reach ws_reach_half(const ws_reach *r, ws_stream_node middle, int half)
{
    double width =
        (r->width + r->source_width) / 2 * (1 + WIDTH_JITTER * signed_draw(r->seed, DRAW_SIZE));
    int32_t steps = r->steps / 2;
    return (ws_reach){
        .from = *(half ? &middle : &r->from),
        .to = *(half ? &r->to : &middle),
        .seed = ws_half_seed(r->seed, half),
        .width = half ? r->width : width,
        .source_width = half ? width : r->source_width,
        .branch = r->branch,
        .subdivisions = r->subdivisions + 1,
        .profile = half && steps > 0 ? r->profile + steps : r->profile,
        .steps = steps,
    };
}

static const ws_reach *find_part(ws_halvings *h, int32_t n)
{
    if (h->known >> n & 1)
        return &h->parts[n];
    const ws_reach *r = find_part(h, n / 2);
    ws_stream_node middle = ws_reach_middle(r, ws_sphere_chord(r->from.point, r->to.point));
    int32_t upper = n & ~1;
    for (int half = 0; half < 2; half++)
        h->parts[upper + half] = ws_reach_half(r, middle, half);
    h->known |= 3U << upper;
    return &h->parts[n];
}

const ws_reach *ws_reach_step(ws_halvings *halvings, int32_t step)
{
    return find_part(halvings, WS_PROFILE_STEPS + step);
}

/* A tributary's length is a share of the longest, give or take. It clears its parent's meanders. */
static const double MEAN_LENGTH = 0.85, LENGTH_SPREAD = 0.15, MEANDER_WIDTHS = 12;
static const double MISSING_PER_HALVING = 0.05; /* The chance that a reach has none. */
/* How far downstream it heads for each step sideways, at least, and how it turns at its mouth. */
static const double LEAST_SLANT = 0.25, MOUTH_TURN = 0.4;
static const double RISE_SHARE = 0.6, WIDEST_SHARE = 0.8;
static const float LOWEST_SPRING = 0.9F; /* Its ground, over the level at its mouth. */

/* It comes from upstream and to one side, and only from higher ground. */
bool ws_reach_tributary(const ws_planet *planet, const ws_reach *r, ws_stream_node mouth,
                        double runoff_mm, ws_disc view, ws_reach *out)
{
    double choice = signed_draw(r->seed, DRAW_TRIBUTARY),
           length = ws_sphere_chord(r->from.point, r->to.point);
    length *= WS_TRIBUTARY_SHARE * (MEAN_LENGTH + LENGTH_SPREAD * signed_draw(r->seed, DRAW_SIZE));
    if (r->branch == DEEPEST_BRANCH || length < SHORTEST_TRIBUTARY + MEANDER_WIDTHS * r->width ||
        fabs(choice) < MISSING_PER_HALVING + MISSING_PER_HALVING * r->subdivisions)
        return false;
    if (ws_reach_misses(view, mouth.point, length, length / 2 + r->width))
        return false;
    ws_vec3 along = ws_vec3_unit(ws_vec3_sub(r->to.point, r->from.point));
    ws_vec3 side = ws_vec3_scale(ws_vec3_cross(mouth.point, along), choice < 0 ? -1 : 1);
    ws_vec3 heading = ws_sphere_step(side, along, LEAST_SLANT + 0.5 * fabs(choice));
    if (ws_reach_misses(view, ws_sphere_step(mouth.point, heading, -length / 2), length, r->width))
        return false;
    ws_vec3 source = ws_sphere_step(mouth.point, heading, -length);
    float ground = ws_atlas_height(planet->atlas, source);
    if (ground < ws_maxf(mouth.level * LOWEST_SPRING, 2) || mouth.level < 0)
        return false;
    double runoff = runoff_mm * length * length / (4 * WS_PI);
    double spacing = ws_cell_spacing(planet->traits.cells);
    float rise = ws_maxf(ground - mouth.level, 0) *
                 (float)(RISE_SHARE * ws_pow(length / spacing, WS_VALLEY_DEPTH));
    *out = (ws_reach){
        .from = {source, heading, .level = mouth.level + rise, .water = mouth.water + rise},
        .to = {mouth.point, ws_sphere_step(heading, along, MOUTH_TURN), .level = mouth.level,
               .water = mouth.water, .run = (float)length},
        .seed = ws_seed_mix(r->seed + 3),
        .width = ws_min(WS_WIDTH_PER_ROOT_RUNOFF * sqrt(runoff), r->width * WIDEST_SHARE),
        .branch = r->branch + 1,
    };
    return true;
}

static ws_stream_node node_of(const ws_planet *planet, int32_t index)
{
    const ws_planet_cell *cell = &planet->cells[index];
    const ws_planet_atlas *atlas = planet->atlas;
    float level = cell->downstream < 0 ? WS_MOUTH_STEPS : ws_steps_from_metres(cell->water_level_m);
    bool graded = atlas->profiles && ws_stream_is_graded(planet, atlas->streams, index);
    return (ws_stream_node){
        .point = ws_site_vector(cell->site),
        .heading = ws_site_vector(atlas->streams[index].heading),
        .level = level,
        .water = graded ? atlas->profiles[(ptrdiff_t)index * WS_PROFILE_STEPS] : level,
        .run = 1,
    };
}

ws_reach ws_stream_of(const ws_planet *planet, int32_t index)
{
    const ws_planet_cell *cell = &planet->cells[index];
    const ws_planet_atlas *atlas = planet->atlas;
    const ws_stream_head *head = &atlas->streams[index];
    ws_reach stream = {
        .from = node_of(planet, index),
        .to = node_of(planet, head->next),
        .seed = ws_seed_nth(atlas->octaves.hills[0].seed, index),
        .width = ws_stream_width(head->runoff_mm),
        .source_width = ws_stream_width(head->inflow_mm),
    };
    if (atlas->profiles && ws_stream_is_graded(planet, atlas->streams, index)) {
        stream.profile = atlas->profiles + (ptrdiff_t)index * WS_PROFILE_STEPS;
        stream.steps = WS_PROFILE_STEPS;
    }
    if (cell->downstream >= 0 && head->catchment <= cell->share) {
        stream.from.run = 0;
        stream.to.run = (float)ws_sphere_chord(stream.from.point, stream.to.point);
    }
    return stream;
}

ws_stream_place ws_reach_follow(ws_reach r, double share)
{
    for (;;) {
        double length = ws_sphere_chord(r.from.point, r.to.point);
        if (length < ws_max(WS_STROKE_PX * WS_TAU / WS_STANDARD_WORLD, r.width / 2))
            return (ws_stream_place){r.from.point, r.from.heading, r.width, r.from.water};
        int half = share >= 0.5;
        share = share * 2 - half;
        r = ws_reach_half(&r, ws_reach_middle(&r, length), half);
    }
}
