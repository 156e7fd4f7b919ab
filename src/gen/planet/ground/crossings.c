#include "gen/planet/ground/crossings.h"

/* In a reach's lengths: how far its own course strays from the middle of its ends. */
static const double COURSE_BOUND = 0.6;
/* In the tributary's lengths: how far it strays from its course's nodes, and the search's grain. */
static const double CLEARANCE = 0.015, FINEST_PART = 1 / 40.0;
/* In the two streams' lengths, between the middles of their ends. */
static const double FARTHEST_RIVAL = 0.7;

enum {
    RINGS = 2, /* Of neighbours, round each end of a cell's stream. */
    MOST_CELLS = 96,
    TESTED_STEPS = WS_PROFILE_STEPS - 1
};

static ws_vec3 between(ws_vec3 a, ws_vec3 b)
{
    return ws_vec3_scale(ws_vec3_add(a, b), 0.5);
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
        if (!ws_stream_is_graded(planet, planet->atlas->streams, cells[n]))
            continue;
        ws_disc other = span_of(planet, cells[n]);
        if (ws_sphere_chord(own.centre, other.centre) >
            FARTHEST_RIVAL * (own.radius + other.radius))
            continue;
        out->streams[out->count] = ws_stream_of(planet, cells[n]);
        out->runoffs_mm[out->count++] =
            ws_planet_runoff_mm(&planet->traits, &planet->cells[cells[n]]);
    }
}

typedef struct search {
    const ws_planet *planet;
    ws_vec3 points[TESTED_STEPS], steps[TESTED_STEPS]; /* Of the course. */
    double per_squared[TESTED_STEPS];
    ws_disc bounds; /* Of the course. */
    double length;
    double runoff_mm; /* Of the cell whose tree is being searched. */
} search;

static bool course_within(const search *s, ws_vec3 point, double distance)
{
    ws_vec3 apart = ws_vec3_sub(point, s->bounds.centre);
    double limit = s->bounds.radius + distance;
    if (ws_vec3_dot(apart, apart) > limit * limit)
        return false;
    for (int32_t k = 0; k < TESTED_STEPS; k++) {
        apart = ws_vec3_sub(point, s->points[k]);
        double share = ws_clamp(ws_vec3_dot(apart, s->steps[k]) * s->per_squared[k], 0, 1);
        apart = ws_vec3_sub(apart, ws_vec3_scale(s->steps[k], share));
        if (ws_vec3_dot(apart, apart) < distance * distance)
            return true;
    }
    return false;
}

static bool has_rival_branches(const search *s, double length)
{
    return length * WS_TRIBUTARY_SHARE > s->length;
}

/* The length of a reach with these ends if it may touch the course, and otherwise 0. */
static double length_if_near(const search *s, ws_vec3 from, ws_vec3 to, double width)
{
    double length = ws_sphere_chord(from, to);
    double bound = COURSE_BOUND + (has_rival_branches(s, length) ? WS_TRIBUTARY_SHARE / 2 : 0);
    return course_within(s, between(from, to), bound * length + CLEARANCE * s->length + width / 2)
               ? length
               : 0;
}

/* Whether a reach that is near, or a long enough tributary of it, touches the course. */
static bool touches(const search *s, const ws_reach *r, double length)
{
    if (length < FINEST_PART * s->length)
        return true;
    ws_stream_node middle = ws_reach_middle(r, length);
    for (int half = 0; half < 2; half++) {
        double part_length =
            length_if_near(s, middle.point, half ? r->to.point : r->from.point, r->width);
        if (part_length == 0)
            continue;
        ws_reach part = ws_reach_half(r, middle, half);
        if (touches(s, &part, part_length))
            return true;
    }
    ws_reach rival;
    if (!has_rival_branches(s, length) ||
        !ws_reach_tributary(s->planet, r, middle, s->runoff_mm, s->bounds, &rival) ||
        rival.width == 0)
        return false;
    length = length_if_near(s, rival.from.point, rival.to.point, rival.width);
    return length > s->length && touches(s, &rival, length);
}

bool ws_tributary_crosses(const ws_planet *planet, int32_t cell, const ws_reach *tributary,
                          const ws_stream_course *course, ws_nearby_streams *nearby)
{
    if (nearby->cell != cell)
        list_nearby(planet, cell, nearby);
    ws_vec3 spring = tributary->from.point, mouth = tributary->to.point;
    search s = {.planet = planet, .length = ws_sphere_chord(spring, mouth)};
    for (int32_t k = 0; k < TESTED_STEPS; k++) {
        s.points[k] = ws_course_point(course, k);
        s.steps[k] = ws_vec3_sub(ws_course_point(course, k + 1), s.points[k]);
        s.per_squared[k] = 1 / ws_vec3_dot(s.steps[k], s.steps[k]);
    }
    s.bounds = (ws_disc){between(spring, mouth), COURSE_BOUND * s.length};
    for (int32_t n = 0; n < nearby->count; n++) {
        const ws_reach *stream = &nearby->streams[n];
        s.runoff_mm = nearby->runoffs_mm[n];
        double length = length_if_near(&s, stream->from.point, stream->to.point, stream->width);
        if (length > 0 && touches(&s, stream, length))
            return true;
    }
    return false;
}
