/* Lakes are level, and no stream of any size climbs where it meets a lake or the sea. */
#include "gen/planet/ground/grading.h"
#include "rivers.h"

enum {
    CELL_STREAM_STEPS = 32,
    TRIBUTARY_STEPS = 12,
    /* A farther zoom gives a brook the level of any larger stream that shares its pixel. */
    TRIBUTARY_ZOOM = 16
};

typedef struct survey {
    const ws_planet *planet;
    ws_tributary_grader *grader;
    tally climbs, steps;
} survey;

static ws_planet_spot spot_along(const survey *s, const ws_reach *stream, double share)
{
    return spot_at_zoom(s->planet, ws_reach_follow(*stream, share).point,
                        stream->branch > 0 ? TRIBUTARY_ZOOM : WS_PLANET_STANDARD_ZOOM);
}

/* Finds the lake's shore between two places. A step there is a wall of water. */
static void count_step(survey *s, const ws_reach *stream, double from, double to)
{
    ws_planet_spot above = spot_along(s, stream, from), below = spot_along(s, stream, to);
    bool outflow = above.surface == WS_SURFACE_LAKE;
    for (int halvings = 0; halvings < 6; halvings++) {
        double share = (from + to) / 2;
        ws_planet_spot middle = spot_along(s, stream, share);
        bool is_above = (middle.surface == WS_SURFACE_LAKE) == outflow;
        *(is_above ? &from : &to) = share;
        *(is_above ? &above : &below) = middle;
    }
    if (!above.river && !below.river)
        return;
    s->steps.cases++;
    s->steps.faults += fabs(top_m(above) - top_m(below)) > 0.5;
}

/* Reads whatever water lies on a stream's course, short of a tributary's mouth. */
static void follow(survey *s, const ws_reach *stream)
{
    int32_t steps = stream->branch > 0 ? TRIBUTARY_STEPS : CELL_STREAM_STEPS;
    double lowest_m = INFINITY, last_share = 0;
    bool shown = false, climbs = false, in_lake = false;
    for (int32_t step = 0; step <= steps - (stream->branch > 0); step++) {
        /* Places are closest at the start, where a spring may be. */
        double even = (double)step / steps, share = even * (even + 1) / 2;
        ws_planet_spot spot = spot_along(s, stream, share);
        if (step > 0 && in_lake != (spot.surface == WS_SURFACE_LAKE))
            count_step(s, stream, last_share, share);
        in_lake = spot.surface == WS_SURFACE_LAKE;
        last_share = share;
        if (!spot.river && spot.surface == WS_SURFACE_LAND)
            continue;
        shown |= spot.river;
        climbs |= shown && top_m(spot) > lowest_m + 0.5;
        lowest_m = ws_min(lowest_m, top_m(spot));
    }
    s->climbs.cases += shown;
    s->climbs.faults += climbs;
}

static void follow_tributaries(survey *s, int32_t cell, const ws_reach *reach)
{
    const double shortest_parent = 6e-4; /* In radii. */
    double length = ws_sphere_chord(reach->from.point, reach->to.point);
    if (length < shortest_parent)
        return;
    ws_stream_node middle = ws_reach_middle(reach, length);
    for (int half = 0; half < 2; half++) {
        ws_reach part = ws_reach_half(reach, middle, half);
        follow_tributaries(s, cell, &part);
    }
    double runoff_mm = ws_planet_runoff_mm(&s->planet->traits, &s->planet->cells[cell]);
    ws_reach tributary;
    float profile[WS_PROFILE_STEPS];
    if (ws_reach_tributary(s->planet, reach, middle, runoff_mm, (ws_disc){middle.point, 1},
                           &tributary) &&
        tributary.width > 0 && ws_grade_tributary(s->grader, cell, reach, &tributary, profile)) {
        follow(s, &tributary);
        follow_tributaries(s, cell, &tributary);
    }
}

static void move_to(survey *s, const ws_planet *planet)
{
    s->planet = planet;
    s->grader = ws_tributary_grader_make(test_arena(), planet);
    assert_non_null(s->grader);
}

static bool is_by(const ws_planet *planet, const ws_planet_cell *cell, ws_planet_surface surface)
{
    for (int32_t n = 0; n < cell->neighbour_count; n++)
        if (planet->cells[cell->neighbours[n]].surface == surface)
            return true;
    return cell->surface == surface;
}

/* Follows every so many of the cells' streams by a surface, and the tributaries of some of those.
 */
static void sweep(ws_planet_surface surface, int32_t stride, int32_t tributary_stride)
{
    survey streams = {0}, tributaries = {0};
    for (int32_t n = 0, found = 0; n < sweep_size(40) / 10; n++) {
        ws_planet planet = wet_planet(n, 20000);
        move_to(&streams, &planet);
        move_to(&tributaries, &planet);
        for (int32_t i = 0; i < 20000; i++) {
            if (!ws_stream_is_graded(&planet, planet.atlas->streams, i) ||
                !is_by(&planet, &planet.cells[i], surface) || ++found % stride != 0)
                continue;
            ws_reach stream = ws_stream_of(&planet, i);
            follow(&streams, &stream);
            if (found % tributary_stride == 0)
                follow_tributaries(&tributaries, i, &stream);
        }
    }
    check_tally("cells' streams that climb", WS_PLANET_STANDARD_ZOOM, streams.climbs, 0);
    check_tally("tributaries that climb", TRIBUTARY_ZOOM, tributaries.climbs, 0);
    if (surface != WS_SURFACE_LAKE)
        return;
    tally steps = {streams.steps.cases + tributaries.steps.cases,
                   streams.steps.faults + tributaries.steps.faults};
    check_tally("shores with a step", WS_PLANET_STANDARD_ZOOM, steps, 0);
}

static void streams_run_downhill_through_lakes(void **state)
{
    (void)state;
    sweep(WS_SURFACE_LAKE, 1, 40);
}

static void streams_run_downhill_by_the_sea(void **state)
{
    (void)state;
    sweep(WS_SURFACE_SEA, 8, 200);
}

static void streams_in_awkward_places_run_downhill(void **state)
{
    (void)state;
    static const struct {
        uint64_t seed;
        ws_planet_type type;
        int32_t cells, cell;
        const char *what;
    } cases[] = {
        {104, WS_PLANET_TEMPERATE, 20000, 2649, "passes close to a higher lake"},
        {112, WS_PLANET_TEMPERATE, 20000, 10832, "enters a lake that is near another"},
        {2100036, WS_PLANET_TEMPERATE, 20000, 1597, "crosses a bay"},
        {2100036, WS_PLANET_TEMPERATE, 20000, 2703, "winds back into its own lake"},
        {100, WS_PLANET_TEMPERATE, 20000, 8103, "is small, and passes a higher lake"},
        {100, WS_PLANET_TEMPERATE, 20000, 9535, "has tributaries from a lake's inlets"},
        {100, WS_PLANET_TEMPERATE, 20000, 4932, "springs in a hollow below sea level"},
        {3100108, WS_PLANET_TEMPERATE, 20000, 11050, "springs at the head of a deep gorge"},
        {4021, WS_PLANET_OCEAN, 8000, 485, "has tributaries from the side of an estuary"},
        {4046, WS_PLANET_TOXIC, 8000, 6729, "has a tributary just above the tide"},
    };
    for (int32_t n = 0; n < WS_COUNT(cases); n++) {
        test_reset();
        ws_planet planet = generate(planet_params(cases[n].seed, cases[n].type, cases[n].cells));
        survey s = {0};
        move_to(&s, &planet);
        ws_reach stream = ws_stream_of(&planet, cases[n].cell);
        follow(&s, &stream);
        follow_tributaries(&s, cases[n].cell, &stream);
        if (s.climbs.cases == 0 || s.climbs.faults + s.steps.faults > 0)
            fail_msg("The stream that %s: %.0f of %.0f climb, and %.0f shores have a step.",
                     cases[n].what, s.climbs.faults, s.climbs.cases, s.steps.faults);
    }
}

static bool is_level_of_a_lake_near(const ws_planet *planet, int32_t cell, double level_m,
                                    int32_t rings)
{
    const ws_planet_cell *c = &planet->cells[cell];
    bool found = c->surface == WS_SURFACE_LAKE && fabs(c->water_level_m - level_m) < 0.05;
    for (int32_t n = 0; !found && rings > 0 && n < c->neighbour_count; n++)
        found = is_level_of_a_lake_near(planet, c->neighbours[n], level_m, rings - 1);
    return found;
}

/* Samples the water on the way from each lake cell to its neighbours. */
static void count_tilted_water(const ws_planet *planet, tally *tilted)
{
    enum {
        SAMPLES = 8
    };
    for (int32_t i = 0; i < planet->traits.cells; i++) {
        const ws_planet_cell *cell = &planet->cells[i];
        for (int32_t n = 0; cell->surface == WS_SURFACE_LAKE && n < cell->neighbour_count; n++) {
            ws_vec3 from = ws_site_vector(cell->site), points[SAMPLES];
            ws_vec3 to = ws_site_vector(planet->cells[cell->neighbours[n]].site);
            for (int32_t k = 0; k < SAMPLES; k++)
                points[k] = ws_sphere_step(from, ws_vec3_sub(to, from), (k + 0.5) / SAMPLES);
            ws_ground_sample found[SAMPLES];
            assert_int_equal(
                ws_ground_at_points(test_arena(), planet, points, SAMPLES, 2000, found), WS_OK);
            for (int32_t k = 0; k < SAMPLES; k++)
                if (found[k].surface == WS_SURFACE_LAKE) {
                    tilted->cases++;
                    tilted->faults += !is_level_of_a_lake_near(planet, i, found[k].water_m, 3);
                }
        }
    }
}

static void lakes_lie_at_their_cells_levels(void **state)
{
    (void)state;
    /* Here two lakes, hundreds of metres apart in level, lie close enough to be blended. */
    ws_planet planet = generate(planet_params(112, WS_PLANET_TEMPERATE, 20000));
    tally tilted = {0};
    count_tilted_water(&planet, &tilted);
    for (int32_t n = 0; n < sweep_size(10) / 10; n++) {
        planet = wet_planet(n, 20000);
        count_tilted_water(&planet, &tilted);
    }
    check_tally("lake water off its level", 6, tilted, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_run_downhill_through_lakes),
        cmocka_unit_test(streams_run_downhill_by_the_sea),
        cmocka_unit_test(streams_in_awkward_places_run_downhill),
        cmocka_unit_test(lakes_lie_at_their_cells_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
