#include "gen/planet/ground/crossings.h"

#include "gen/planet/ground/quad.h"

/*
 * In the tributary's lengths: how far other streams must keep from the straight steps of its
 * course, how far its bends may stray from those, and the search's grain.
 */
static const float CLEARANCE = 0.015F, STRAY = 0.055F, FINEST_PART = 1 / 40.0F;
/* Likewise: the gap at which its banks touch another's, and the grain of its parent's levels. */
static const double TOUCHING_GAP = 1 / 2000.0, FINEST_LEVEL_PART = 1 / 300.0;
/* Its last step lies at its mouth's level, and may touch its parent where that is within this. */
static const float LEVEL_TOLERANCE_M = 2;
static const double ESTUARY_HALF_WIDTH = 4e-4; /* In radii. */
/* In the two streams' lengths, between the middles of their ends. */
static const double FARTHEST_RIVAL = 0.7;

enum {
    RINGS = 2, /* Of neighbours, round each end of a cell's stream. */
    MOST_CELLS = 96,
    TRIBUTARY = 2,                        /* Among a tree's children. */
    UPPER_STEPS = (1 << WS_LAST_STEP) - 1 /* A bit for each step but the last. */
};

static ws_vec3 between(ws_vec3 a, ws_vec3 b)
{
    return ws_vec3_scale(ws_vec3_add(a, b), 0.5);
}

/* For a tree whose reach is set. */
static void start_tree(ws_reach_tree *tree, double length, bool kept)
{
    tree->length = length;
    tree->halved = false;
    tree->kept = kept;
    memset((void *)tree->children, 0, sizeof tree->children);
}

static double length_of(const ws_reach *r)
{
    return ws_sphere_chord(r->from.point, r->to.point);
}

static inline void halve(ws_reach_tree *tree)
{
    if (tree->halved)
        return;
    tree->halved = true;
    tree->middle = ws_reach_middle(&tree->reach, tree->length);
    tree->half_lengths[0] = ws_sphere_chord(tree->middle.point, tree->reach.from.point);
    tree->half_lengths[1] = ws_sphere_chord(tree->middle.point, tree->reach.to.point);
}

static int32_t list_cells(const ws_planet *planet, int32_t cell, int32_t out[MOST_CELLS])
{
    out[0] = cell;
    out[1] = planet->atlas->streams[cell].next;
    int32_t count = 2;
    for (int32_t ring = 0, i = 0; ring < RINGS; ring++)
        for (int32_t end = count; i < end; i++) {
            const ws_planet_cell *from = &planet->cells[out[i]];
            for (int32_t n = 0; n < from->neighbour_count && count < MOST_CELLS; n++) {
                int32_t known = 0;
                out[count] = from->neighbours[n];
                while (out[known] != out[count])
                    known++;
                count += known == count;
            }
        }
    return count;
}

static ws_disc span_of(const ws_planet *planet, int32_t cell)
{
    ws_vec3 from = ws_site_vector(planet->cells[cell].site);
    ws_vec3 to = ws_site_vector(planet->cells[planet->atlas->streams[cell].next].site);
    return (ws_disc){between(from, to), ws_sphere_chord(from, to)};
}

static void list_nearby(const ws_planet *planet, int32_t cell, ws_nearby_streams *out)
{
    int32_t cells[MOST_CELLS], count = list_cells(planet, cell, cells);
    ws_disc own = span_of(planet, cell);
    out->cell = cell;
    out->count = 0;
    for (int32_t n = 0; n < count && out->count < WS_MOST_NEARBY_STREAMS; n++) {
        if (!ws_stream_is_wet(&planet->atlas->streams[cells[n]]))
            continue;
        ws_disc other = span_of(planet, cells[n]);
        if (ws_sphere_chord(own.centre, other.centre) >
            FARTHEST_RIVAL * (own.radius + other.radius))
            continue;
        out->kept[out->count].reach = ws_stream_of(planet, cells[n]);
        start_tree(&out->kept[out->count], other.radius, true);
        out->runoffs_mm[out->count++] =
            ws_planet_runoff_mm(&planet->traits, &planet->cells[cells[n]]);
    }
    out->kept_count = out->count;
}

typedef struct search {
    const ws_planet *planet;
    ws_nearby_streams *nearby;
    const ws_reach *tributary, *parent;
    ws_halvings *halvings; /* Of the tributary. */
    ws_disc bounds;        /* Of the course. */
    /* Where each of its steps starts, from the bounds' centre, and the way to the step's end. */
    ws_quad starts[3][WS_STEP_QUADS], ways[3][WS_STEP_QUADS], per_squared[WS_STEP_QUADS];
    double length;
    float lowest, highest; /* The levels that count as the mouth's, in steps. */
    double runoff_mm;      /* Of the cell whose tree is being searched. */
} search;

/* A bit for each of the course's steps that passes within a distance of a point. */
static unsigned steps_within(const search *s, ws_vec3 point, double distance)
{
    ws_vec3 apart = ws_vec3_sub(point, s->bounds.centre);
    double limit = s->bounds.radius + distance;
    if (ws_vec3_dot(apart, apart) > limit * limit)
        return 0;
    ws_quad_mask bits = {0};
    for (int32_t q = 0; q < WS_STEP_QUADS; q++) {
        ws_quad x = (float)apart.x - s->starts[0][q], y = (float)apart.y - s->starts[1][q];
        ws_quad z = (float)apart.z - s->starts[2][q];
        ws_quad share = ws_quad_saturate(
            (x * s->ways[0][q] + y * s->ways[1][q] + z * s->ways[2][q]) * s->per_squared[q]);
        x -= s->ways[0][q] * share;
        y -= s->ways[1][q] * share;
        z -= s->ways[2][q] * share;
        ws_quad_mask own = (ws_quad_mask){1, 2, 4, 8} << 4 * q;
        bits |= (x * x + y * y + z * z < (float)(distance * distance)) & own;
    }
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

static bool has_rival_branches(const search *s, double length)
{
    return length * WS_TRIBUTARY_SHARE > s->length;
}

/* The steps that come within a margin of a reach with these ends, or of its longer branches. */
static unsigned steps_near(const search *s, ws_vec3 from, ws_vec3 to, double length, double margin)
{
    double bound = WS_COURSE_BOUND + (has_rival_branches(s, length) ? WS_TRIBUTARY_SHARE / 2 : 0);
    return steps_within(s, between(from, to), bound * length + margin);
}

/* From a reach's middle line. A drowned valley is wider than its stream, and is no place to cross.
 */
static double berth_of(const search *s, const ws_reach *r)
{
    bool estuary = r->to.water < 0 && s->tributary->to.water > 0;
    return r->width / 2 + (estuary ? ESTUARY_HALF_WIDTH : 0);
}

static bool touches_step(const search *s, const ws_reach *r, int32_t k)
{
    return ws_reaches_touch(r, ws_reach_step(s->halvings, k), TOUCHING_GAP * s->length);
}

static bool is_at_mouth_level(const search *s, float a, float b)
{
    return ws_maxf(a, b) < s->highest && ws_minf(a, b) > s->lowest;
}

/* Whether the last step touches a reach of its parent, where that is not at the mouth's level. */
static bool touches_off_level(const search *s, const ws_reach *r)
{
    if (r->to.water >= s->highest || r->from.water <= s->lowest)
        return touches_step(s, r, WS_LAST_STEP);
    double length = length_of(r);
    if (is_at_mouth_level(s, r->from.water, r->to.water) || length < FINEST_LEVEL_PART * s->length)
        return false;
    ws_stream_node middle = ws_reach_middle(r, length);
    ws_reach upper = ws_reach_half(r, middle, 0), lower = ws_reach_half(r, middle, 1);
    return touches_off_level(s, &upper) || touches_off_level(s, &lower);
}

static bool touches_steps(const search *s, const ws_reach_tree *tree, unsigned steps, bool parent)
{
    const ws_reach *r = &tree->reach;
    double clearance = CLEARANCE * s->length + berth_of(s, r);
    if (steps_near(s, r->from.point, r->to.point, tree->length, clearance) & UPPER_STEPS)
        return true;
    for (; steps != 0; steps &= steps - 1) {
        int32_t k = __builtin_ctz(steps);
        if (parent && k == WS_LAST_STEP ? touches_off_level(s, r) : touches_step(s, r, k))
            return true;
    }
    return false;
}

/* Where to put a child of a tree: among those kept if there is room, or else in `spare`. */
static ws_reach_tree *place_child(const search *s, ws_reach_tree *tree, int child, double length,
                                  ws_reach_tree *spare)
{
    bool kept = tree->kept && s->nearby->kept_count < WS_MOST_KEPT_REACHES;
    if (kept)
        spare = tree->children[child] = &s->nearby->kept[s->nearby->kept_count++];
    start_tree(spare, length, kept);
    return spare;
}

static bool touches_whole(const search *s, ws_reach_tree *stream);

static bool rival_touches(const search *s, ws_reach_tree *tree)
{
    ws_reach_tree spare, *rival = tree->children[TRIBUTARY];
    if (!rival) {
        ws_reach r;
        if (!ws_reach_tributary(s->planet, &tree->reach, tree->middle, s->runoff_mm, s->bounds, &r))
            return false;
        rival = place_child(s, tree, TRIBUTARY, length_of(&r), &spare);
        rival->reach = r;
    }
    return rival->reach.width > 0 && rival->length > s->length && touches_whole(s, rival);
}

/* Whether a reach that is near some steps, or a long enough tributary of it, touches one. */
static bool touches(const search *s, ws_reach_tree *tree, unsigned steps, bool parent)
{
    ws_reach_tree graded, spare;
    if (tree->reach.seed == s->parent->seed) {
        parent = true;
        /* Only the cells' streams come with their water graded. */
        if (tree->reach.branch > 0) {
            graded.reach = *s->parent;
            start_tree(&graded, tree->length, false);
            tree = &graded;
        }
    }
    if (tree->length < FINEST_PART * s->length)
        return touches_steps(s, tree, steps, parent);
    const ws_reach *r = &tree->reach;
    halve(tree);
    for (int half = 0; half < 2; half++) {
        const ws_stream_node *end = half ? &r->to : &r->from;
        unsigned near = steps_near(s, tree->middle.point, end->point, tree->half_lengths[half],
                                   STRAY * s->length + berth_of(s, r));
        if (parent && is_at_mouth_level(s, tree->middle.water, end->water))
            near &= UPPER_STEPS;
        if (near == 0)
            continue;
        ws_reach_tree *part = tree->children[half];
        if (!part) {
            part = place_child(s, tree, half, tree->half_lengths[half], &spare);
            part->reach = ws_reach_half(r, tree->middle, half);
        }
        if (touches(s, part, near, parent))
            return true;
    }
    return has_rival_branches(s, tree->length) && rival_touches(s, tree);
}

static bool touches_whole(const search *s, ws_reach_tree *stream)
{
    const ws_reach *r = &stream->reach;
    unsigned near = steps_near(s, r->from.point, r->to.point, stream->length,
                               STRAY * s->length + berth_of(s, r));
    return near != 0 && touches(s, stream, near, false);
}

static void lay_out_steps(search *s, const ws_stream_course *course)
{
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        ws_vec3 from = ws_course_point(course, k), start = ws_vec3_sub(from, s->bounds.centre);
        ws_vec3 way = ws_vec3_sub(
            k < WS_LAST_STEP ? ws_course_point(course, k + 1) : s->tributary->to.point, from);
        const double starts[3] = {start.x, start.y, start.z}, ways[3] = {way.x, way.y, way.z};
        for (int axis = 0; axis < 3; axis++) {
            s->starts[axis][k / 4][k % 4] = (float)starts[axis];
            s->ways[axis][k / 4][k % 4] = (float)ways[axis];
        }
        s->per_squared[k / 4][k % 4] = (float)(1 / ws_vec3_dot(way, way));
    }
}

bool ws_tributary_crosses(const ws_planet *planet, int32_t cell, const ws_reach *parent,
                          const ws_reach *tributary, const ws_stream_course *course,
                          ws_nearby_streams *nearby)
{
    if (nearby->cell != cell)
        list_nearby(planet, cell, nearby);
    /* The walk moves on, so the parts that were kept first are the least likely to be needed. */
    if (nearby->kept_count == WS_MOST_KEPT_REACHES) {
        nearby->kept_count = nearby->count;
        for (int32_t n = 0; n < nearby->count; n++)
            start_tree(&nearby->kept[n], nearby->kept[n].length, true);
    }
    ws_vec3 spring = tributary->from.point, mouth = tributary->to.point;
    float mouth_m = ws_metres_from_steps(tributary->to.water);
    ws_halvings halvings;
    ws_halvings_start(&halvings, *tributary);
    search s = {.planet = planet,
                .nearby = nearby,
                .tributary = tributary,
                .parent = parent,
                .halvings = &halvings,
                .length = ws_sphere_chord(spring, mouth),
                /* All levels under the sea are the sea's. */
                .lowest = mouth_m < LEVEL_TOLERANCE_M
                              ? -INFINITY
                              : ws_steps_from_metres(mouth_m - LEVEL_TOLERANCE_M),
                .highest = ws_steps_from_metres(ws_maxf(mouth_m, 0) + LEVEL_TOLERANCE_M)};
    s.bounds = (ws_disc){between(spring, mouth), WS_COURSE_BOUND * s.length};
    lay_out_steps(&s, course);
    for (int32_t n = 0; n < nearby->count; n++) {
        s.runoff_mm = nearby->runoffs_mm[n];
        if (touches_whole(&s, &nearby->kept[n]))
            return true;
    }
    return false;
}

static bool may_touch(const ws_reach_tree *a, const ws_reach_tree *b, double gap)
{
    const ws_reach *r = &a->reach, *other = &b->reach;
    return ws_sphere_chord(between(r->from.point, r->to.point),
                           between(other->from.point, other->to.point)) <=
           WS_COURSE_BOUND * (a->length + b->length) + (r->width + other->width) / 2 + gap;
}

/* For two that may. */
static bool trees_touch(ws_reach_tree *a, ws_reach_tree *b, double gap)
{
    if (b->length > a->length)
        return trees_touch(b, a, gap);
    if (a->length < gap)
        return true;
    halve(a);
    for (int half = 0; half < 2; half++) {
        ws_reach_tree part;
        part.reach = ws_reach_half(&a->reach, a->middle, half);
        start_tree(&part, a->half_lengths[half], false);
        if (may_touch(&part, b, gap) && trees_touch(&part, b, gap))
            return true;
    }
    return false;
}

bool ws_reaches_touch(const ws_reach *a, const ws_reach *b, double gap)
{
    ws_reach_tree first, second;
    first.reach = *a;
    second.reach = *b;
    start_tree(&first, length_of(a), false);
    start_tree(&second, length_of(b), false);
    return may_touch(&first, &second, gap) && trees_touch(&first, &second, gap);
}
