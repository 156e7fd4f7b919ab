#include "gen/planet/ground/contacts.h"

#include "gen/planet/ground/crossings.h"
#include "gen/planet/ground/quad.h"

/* In the cells' spacings: streams touch if their banks are this close, as one pixel covers both. */
static const float TOUCHING_GAP = 1 / 128.0F;
/* A river that doubles back is compared with itself at this share of that gap, until its parts are
 * this many times as long as the gap and its width. */
static const double HAIRPIN_GAP_SHARE = 1 / 16.0, SHORTEST_HAIRPIN = 8;
/* In the cells' spacings: how far a stream strays to one side of its course's nodes. */
static const float STRAY = 0.1F;

typedef struct search {
    const ws_stream_network *net;
    float gap; /* In radii. */
    ws_buffer *found;
} search;

/* A stream, and a disc round each of its steps. */
typedef struct outline {
    const ws_network_stream *stream;
    int32_t number;
    ws_quad x[WS_STEP_QUADS], y[WS_STEP_QUADS], z[WS_STEP_QUADS], radii[WS_STEP_QUADS];
    ws_halvings halvings; /* None is known until a step is needed. */
} outline;

/* Sets the middles of a course's steps along one axis, and adds to their squared lengths. */
static inline void halve_steps(const float *nodes, float end, ws_quad *middles, ws_quad *squares)
{
    ws_quad ends[WS_STEP_QUADS] = {ws_quad_load(nodes + 1), {nodes[5], nodes[6], nodes[7], end}};
#pragma GCC unroll 2
    for (int32_t q = 0; q < WS_STEP_QUADS; q++, nodes += 4) {
        ws_quad way = ends[q] - ws_quad_load(nodes);
        middles[q] = ends[q] - way / 2;
        squares[q] += way * way;
    }
}

WS_INLINE void draw_outline(const search *s, const ws_stream_course *course, outline *out)
{
    ws_quad squares[WS_STEP_QUADS] = {0};
    out->halvings.known = 0;
    halve_steps(course->x, out->stream->end.x, out->x, squares);
    halve_steps(course->y, out->stream->end.y, out->y, squares);
    halve_steps(course->z, out->stream->end.z, out->z, squares);
#pragma GCC unroll 2
    for (int32_t q = 0; q < WS_STEP_QUADS; q++)
        out->radii[q] =
            (float)WS_COURSE_BOUND * ws_quad_sqrt(squares[q]) + (out->stream->width + s->gap) / 2;
}

/*
 * For each of b's steps in a quad, a bit for each of a's that meets it at one level already: those
 * that follow each other, or are both part of one braid.
 */
static ws_quad_mask joined_steps(const ws_network_stream *a, const ws_network_stream *b, int32_t q)
{
    ws_quad_mask steps = (ws_quad_mask){0, 1, 2, 3} + 4 * q;
    int32_t first_step = b->next_cell == a->cell;
    int32_t braid = -(a->next_cell == b->next_cell) & -(1 << a->braid_step);
    return ((steps == WS_LAST_STEP) & first_step) | ((steps >= b->braid_step) & braid);
}

static bool is_drowned(const search *s, const outline *o, int32_t step)
{
    return o->number < 0 || s->net->profiles[o->stream->cell][step] <= 0;
}

static const ws_reach *step_of(const search *s, outline *o, int32_t step)
{
    if (!o->halvings.known)
        ws_halvings_start(&o->halvings, ws_stream_of(s->net->planet, o->stream->cell));
    return ws_reach_step(&o->halvings, step);
}

static void add_contact(search *s, const outline *a, int32_t k, const outline *b, int32_t j)
{
    ws_stream_contact contact = {{a->number, b->number}, {k, j}};
    ws_buffer_write(s->found, &contact, sizeof contact);
}

static void compare_steps(search *s, outline *a, int32_t k, outline *b, int32_t j)
{
    if (is_drowned(s, a, k) && is_drowned(s, b, j))
        return;
    const ws_reach *first = step_of(s, a, k), *second = step_of(s, b, j);
    if (ws_reaches_touch(first, second, s->gap))
        add_contact(s, a, k, b, j);
}

/* Whether a reach touches the one that follows it, other than where they join. */
static bool doubles_back(const ws_reach *above, const ws_reach *below, double gap)
{
    double length = ws_sphere_chord(above->from.point, above->to.point);
    double next_length = ws_sphere_chord(below->from.point, below->to.point);
    if (ws_min(length, next_length) < SHORTEST_HAIRPIN * (below->width + gap))
        return false;
    ws_stream_node before = ws_reach_middle(above, length),
                   after = ws_reach_middle(below, next_length);
    ws_reach parts[4] = {ws_reach_half(above, before, 0), ws_reach_half(above, before, 1),
                         ws_reach_half(below, after, 0), ws_reach_half(below, after, 1)};
    return ws_reaches_touch(&parts[0], below, gap) || ws_reaches_touch(&parts[1], &parts[3], gap) ||
           doubles_back(&parts[1], &parts[2], gap);
}

/* An inflow's last step and the first below it can cross only if they turn through a right angle.
 */
static void check_turn(search *s, outline *below, outline *inflow)
{
    const int32_t q = WS_LAST_STEP / 4, lane = WS_LAST_STEP % 4;
    ws_planet_site site = inflow->stream->end;
    float back = (inflow->x[q][lane] - site.x) * (below->x[0][0] - site.x) +
                 (inflow->y[q][lane] - site.y) * (below->y[0][0] - site.y) +
                 (inflow->z[q][lane] - site.z) * (below->z[0][0] - site.z);
    if (back > 0 && !is_drowned(s, inflow, WS_LAST_STEP) &&
        doubles_back(step_of(s, inflow, WS_LAST_STEP), step_of(s, below, 0),
                     HAIRPIN_GAP_SHARE * s->gap))
        add_contact(s, below, 0, inflow, WS_LAST_STEP);
}

static void compare_streams(search *s, outline *a, int32_t other)
{
    outline b;
    b.stream = &s->net->streams[other];
    b.number = other;
    draw_outline(s, &s->net->courses[other], &b);
    if (b.stream->next_cell == a->stream->cell)
        check_turn(s, a, &b);
    /* Each lane gathers a bit for each of a's steps whose disc overlaps its own. */
    ws_quad_mask overlaps[WS_STEP_QUADS] = {0};
#pragma GCC unroll 8
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++)
#pragma GCC unroll 2
        for (int32_t q = 0; q < WS_STEP_QUADS; q++) {
            ws_quad x = b.x[q] - a->x[k / 4][k % 4], y = b.y[q] - a->y[k / 4][k % 4];
            ws_quad z = b.z[q] - a->z[k / 4][k % 4], limit = b.radii[q] + a->radii[k / 4][k % 4];
            overlaps[q] |= (x * x + y * y + z * z < limit * limit) & 1 << k;
        }
#pragma GCC unroll 2
    for (int32_t q = 0; q < WS_STEP_QUADS; q++)
        overlaps[q] &= ~joined_steps(a->stream, b.stream, q);
    if (!ws_quad_any(overlaps[0] | overlaps[1]))
        return;
    for (int32_t j = 0; j < WS_PROFILE_STEPS; j++)
        for (unsigned bits = (unsigned)overlaps[j / 4][j % 4]; bits != 0; bits &= bits - 1)
            compare_steps(s, a, __builtin_ctz(bits), &b, j);
}

/* The points p with dot(p, normal) > offset. */
typedef struct half_space {
    ws_planet_site normal;
    float offset;
} half_space;

static float height_along(ws_planet_site normal, ws_planet_site point)
{
    return normal.x * point.x + normal.y * point.y + normal.z * point.z;
}

static ws_quad heights_along(ws_planet_site normal, const ws_stream_course *course, int32_t first)
{
    return normal.x * ws_quad_load(course->x + first) + normal.y * ws_quad_load(course->y + first) +
           normal.z * ws_quad_load(course->z + first);
}

/* To the right and the left of a stream: where another's nodes are too far off to touch it. */
static void bound_sides(const search *s, const ws_network_stream *stream,
                        const ws_stream_course *course, half_space out[2])
{
    ws_vec3 left = ws_vec3_cross(ws_course_point(course, 0), ws_site_vector(stream->end));
    ws_planet_site normal = ws_site_from(ws_vec3_unit(left));
    float least = 0, most = 0, margin = 2 * STRAY * (float)s->net->spacing + stream->width;
    for (int32_t first = 0; first < WS_PROFILE_STEPS; first += 4) {
        ws_quad heights = heights_along(normal, course, first);
        for (int lane = 0; lane < 4; lane++) {
            least = ws_minf(least, heights[lane]);
            most = ws_maxf(most, heights[lane]);
        }
    }
    out[0] = (half_space){{-normal.x, -normal.y, -normal.z}, margin - least};
    out[1] = (half_space){normal, margin + most};
}

static void compare_unless_beyond(search *s, outline *a, const half_space *side, int32_t other)
{
    const ws_network_stream *b = &s->net->streams[other];
    const ws_stream_course *course = &s->net->courses[other];
    float offset = side->offset + b->width;
    if (height_along(side->normal, b->end) < offset ||
        ws_quad_any((heights_along(side->normal, course, 0) < offset) |
                    (heights_along(side->normal, course, 4) < offset)))
        compare_streams(s, a, other);
}

/*
 * A stream follows an edge of the cells' triangles, and may stray into the triangle on each side.
 * There it can meet any stream that starts or ends at one of their corners.
 */
static void search_around(search *s, const ws_network_stream *stream,
                          const ws_stream_course *course)
{
    const ws_stream_network *net = s->net;
    outline own;
    own.stream = stream;
    own.number = net->numbers[stream->cell];
    draw_outline(s, course, &own);
    for (int32_t b = net->last_inflow[stream->cell]; b >= 0; b = net->streams[b].sibling)
        compare_streams(s, &own, b);
    for (int32_t b = stream->sibling; b >= 0; b = net->streams[b].sibling)
        compare_streams(s, &own, b);

    const ws_planet_cell *cell = &net->planet->cells[stream->cell];
    int32_t edge = 0, last = cell->neighbour_count - 1;
    while (cell->neighbours[edge] != stream->next_cell)
        edge++;
    int32_t corners[2] = {cell->neighbours[edge > 0 ? edge - 1 : last],
                          cell->neighbours[edge < last ? edge + 1 : 0]};
    half_space sides[2];
    bound_sides(s, stream, course, sides);
    for (int side = 0; side < 2; side++) {
        int32_t b = net->numbers[corners[side]];
        if (b >= 0 && net->streams[b].next_cell != stream->cell &&
            net->streams[b].next_cell != stream->next_cell)
            compare_unless_beyond(s, &own, &sides[side], b);
        for (b = net->last_inflow[corners[side]]; b >= 0; b = net->streams[b].sibling)
            if (net->streams[b].cell != stream->next_cell)
                compare_unless_beyond(s, &own, &sides[side], b);
    }
}

/* Beyond a mouth's site, a stream runs on at sea level, and it may cut back through the land. */
static void search_beyond_mouths(search *s, const int32_t *cells, int32_t count)
{
    ws_reach reaches[WS_MAX_LANES];
    ws_stream_course courses[WS_MAX_LANES];
    if (count < 1)
        return;
    for (int32_t n = 0; n < count; n++)
        reaches[n] = ws_stream_of(s->net->planet, cells[n]);
    WS_KERNEL_PICK(ws_trace_courses)(reaches, count, courses);
    for (int32_t n = 0; n < count; n++) {
        ws_network_stream stream = ws_network_stream_of(s->net->planet, cells[n]);
        stream.sibling = s->net->last_inflow[stream.next_cell];
        search_around(s, &stream, &courses[n]);
    }
}

void ws_find_contacts(const ws_stream_network *net, ws_buffer *out)
{
    search s = {.net = net, .gap = TOUCHING_GAP * (float)net->spacing, .found = out};
    int32_t mouths[WS_MAX_LANES], count = 0, cells = net->planet->traits.cells;
    for (int32_t i = 0; i < cells; i++) {
        int32_t n = net->numbers[i];
        if (n >= 0)
            search_around(&s, &net->streams[n], &net->courses[n]);
        else if (net->last_inflow[i] >= 0 && ws_stream_is_wet(&net->planet->atlas->streams[i]))
            mouths[count++] = i;
        if (count == WS_MAX_LANES || i == cells - 1) {
            search_beyond_mouths(&s, mouths, count);
            count = 0;
        }
    }
}
