/* Water lies below its banks and runs downhill to a natural mouth, at every zoom. */
#include "gen/planet/ground/courses.h"
#include "rivers.h"

static double pixel_at_zoom(ws_vec3 point, int32_t zoom)
{
    return WS_TAU / (WS_TILE_SIZE << zoom) * sqrt(1 - point.z * point.z);
}

static ws_vec3 beside(ws_stream_place place, double distance)
{
    return ws_sphere_step(place.point, ws_vec3_cross(place.point, place.heading), distance);
}

static bool has_river(const ws_planet_cell *cell)
{
    return cell->river && cell->surface == WS_SURFACE_LAND && fabs((double)cell->site.z) < 0.95;
}

/* Each bank is compared with the water next to it, as a wide river is not level at a fall's brink.
 */
static bool is_above_both_banks(const ws_planet *planet, ws_stream_place place, double level_m,
                                int32_t zoom)
{
    double distance = place.width / 2 + 2.2 * pixel_at_zoom(place.point, zoom);
    for (int side = -1; side <= 1; side += 2) {
        ws_planet_spot bank = spot_at_zoom(planet, beside(place, side * distance), zoom);
        if (bank.river || top_m(bank) > level_m - 1)
            return false;
        ws_planet_spot edge = spot_at_zoom(planet, beside(place, side * 0.42 * place.width), zoom);
        if (edge.river && top_m(bank) > top_m(edge) - 1)
            return false;
    }
    return true;
}

static void rivers_lie_below_their_banks(void **state)
{
    (void)state;
    tally walls[4] = {0};
    for (int32_t n = 0; n < sweep_size(2); n++) {
        ws_planet planet = wet_planet(n, 4000);
        for (int32_t i = 0; i < 4000; i += 3)
            for (int32_t z = 0, zoom = 6; has_river(&planet.cells[i]) && z < 4; z++, zoom += 3) {
                ws_stream_place place = ws_stream_follow(&planet, i, i % 10 / 10.0);
                ws_planet_spot water = spot_at_zoom(&planet, place.point, zoom);
                walls[z].cases += water.river;
                walls[z].faults +=
                    water.river && is_above_both_banks(&planet, place, top_m(water), zoom);
            }
    }
    /* Two pixels are 5 km at zoom 6 and 700 m at zoom 9, which may be beyond the flood plain. */
    static const double most_shares[4] = {0.001, 0.0001, 0, 0};
    for (int32_t z = 0; z < 4; z++)
        check_tally("above both banks", 6 + 3 * z, walls[z], most_shares[z]);
}

static void the_wall_of_planet_1_is_gone(void **state)
{
    (void)state;
    json_t *spot = test_json("/planet/1/at?type=temperate&lat=12.8687&lon=104.548");
    assert_false(json_is_true(test_at(spot, "river")));
    assert_between(test_number(spot, "elevation_m"), 0, 680);
}

/* Follows a cell's river into the next cell's. */
static void count_climbs(const ws_planet *planet, int32_t first, int32_t zoom, tally *climbs)
{
    double last_m = INFINITY;
    for (int step = 0; step <= 10; step++) {
        int32_t cell = step < 10 ? first : planet->cells[first].downstream;
        if (!has_river(&planet->cells[cell]))
            return;
        ws_stream_place place = ws_stream_follow(planet, cell, step % 10 / 10.0 + 0.05);
        ws_planet_spot spot = spot_at_zoom(planet, place.point, zoom);
        if (!spot.river) {
            /* A far zoom cuts the corners of a river's course. */
            assert_true(spot.surface != WS_SURFACE_LAND || zoom < WS_PLANET_STANDARD_ZOOM);
            /* Close up, it never comes out of the sea again. */
            if (spot.surface == WS_SURFACE_SEA && zoom >= WS_PLANET_STANDARD_ZOOM)
                last_m = 0;
            continue;
        }
        double level_m = top_m(spot);
        climbs->cases++;
        climbs->faults += level_m > last_m + 0.5;
        last_m = level_m;
    }
}

static void rivers_run_downhill(void **state)
{
    (void)state;
    tally climbs[5] = {0};
    for (int32_t n = 0; n < sweep_size(4); n++) {
        ws_planet planet = wet_planet(n, 4000);
        for (int32_t i = 0, rivers = 0; i < 4000; i++)
            if (has_river(&planet.cells[i]) && rivers++ % 8 == 0)
                count_climbs(&planet, i, 6 + rivers / 8 % 5 * 3, &climbs[rivers / 8 % 5]);
    }
    for (int32_t z = 0; z < 5; z++)
        check_tally("steps that climb", 6 + 3 * z, climbs[z], 0);
}

/* Cell 1730's river touches a neighbour between the nodes of their courses. */
static void a_river_does_not_climb_into_its_neighbour(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(555151, WS_PLANET_LAVA, 4000));
    tally climbs = {0};
    count_climbs(&planet, 1730, 12, &climbs);
    count_climbs(&planet, 1730, 18, &climbs);
    assert_between(climbs.cases, 20, 22);
    assert_between(climbs.faults, 0, 0);
}

/* How far apart two pieces' levels are where they cross, or 0 if they do not. */
static double step_at_crossing_m(const ws_stream_piece *a, const ws_stream_piece *b)
{
    ws_vec3 way = ws_vec3_sub(a->to, a->from), other = ws_vec3_sub(b->to, b->from);
    ws_vec3 apart = ws_vec3_sub(b->from, a->from);
    if (ws_vec3_dot(apart, apart) > 2 * (ws_vec3_dot(way, way) + ws_vec3_dot(other, other)))
        return 0;
    ws_vec3 left = ws_vec3_cross(a->from, way), other_left = ws_vec3_cross(a->from, other);
    double turn = ws_vec3_dot(way, other_left);
    double s = ws_vec3_dot(apart, other_left) / turn, t = ws_vec3_dot(apart, left) / turn;
    if (!(s > 0.001 && s < 0.999 && t > 0.001 && t < 0.999))
        return 0;
    return fabs(ws_max(ws_lerp(a->from_level_m, a->to_level_m, s), 0) -
                ws_max(ws_lerp(b->from_level_m, b->to_level_m, t), 0));
}

enum {
    STREAM_PIECES = WS_PROFILE_STEPS * WS_PROFILE_STEPS,
    MOST_PIECES = 20000
};

static const ws_stream_piece *cut_into_pieces(ws_reach stream)
{
    ws_stream_piece *pieces = WS_NEW(test_arena(), ws_stream_piece, STREAM_PIECES);
    ws_halvings steps, parts;
    ws_halvings_start(&steps, stream);
    for (int32_t n = 0; n < STREAM_PIECES; n++) {
        if (n % WS_PROFILE_STEPS == 0)
            ws_halvings_start(&parts, *ws_reach_step(&steps, n / WS_PROFILE_STEPS));
        ws_reach r = *ws_reach_step(&parts, n % WS_PROFILE_STEPS);
        pieces[n] = (ws_stream_piece){.from = r.from.point,
                                      .to = r.to.point,
                                      .from_level_m = ws_metres_from_steps(r.from.water),
                                      .to_level_m = ws_metres_from_steps(r.to.water)};
    }
    return pieces;
}

static bool streams_cross(const ws_stream_piece *a, const ws_stream_piece *b, double spacing)
{
    const int32_t middle = WS_PROFILE_STEPS / 2;
    for (int32_t k = 0; k < STREAM_PIECES; k += WS_PROFILE_STEPS)
        for (int32_t j = 0; j < STREAM_PIECES; j += WS_PROFILE_STEPS) {
            if (ws_sphere_chord(a[k + middle].from, b[j + middle].from) > 0.4 * spacing)
                continue;
            for (int32_t n = 0; n < STREAM_PIECES; n++)
                if (step_at_crossing_m(&a[k + n / WS_PROFILE_STEPS], &b[j + n % WS_PROFILE_STEPS]) >
                    0.5)
                    return true;
        }
    return false;
}

/* Compares each cell's stream with every other within reach, whatever their relation. */
static void count_crossing_streams(const ws_planet *planet, tally *crossings)
{
    double spacing = ws_cell_spacing(planet->traits.cells);
    const ws_stream_piece **streams =
        WS_NEW(test_arena(), const ws_stream_piece *, planet->traits.cells);
    for (int32_t i = 0, count = 0; i < planet->traits.cells; i++) {
        if (!ws_stream_is_wet(&planet->atlas->streams[i]))
            continue;
        const ws_stream_piece *own = cut_into_pieces(ws_stream_of(planet, i));
        crossings->cases++;
        for (int32_t n = 0; n < count; n++)
            crossings->faults +=
                ws_sphere_chord(own[STREAM_PIECES / 2].from, streams[n][STREAM_PIECES / 2].from) <
                    2 * spacing &&
                streams_cross(own, streams[n], spacing);
        streams[count++] = own;
    }
}

static void the_cells_streams_cross_only_at_one_level(void **state)
{
    (void)state;
    /* Here neighbours cross, and so do rivers and the channels beyond their mouths. */
    ws_planet planet = generate(planet_params(1007, WS_PLANET_LAVA, 4000));
    tally crossings = {0};
    count_crossing_streams(&planet, &crossings);
    /* Here a river doubles back over itself at cell 3408's site. */
    planet = generate(planet_params(940355, WS_PLANET_LAVA, 4000));
    count_crossing_streams(&planet, &crossings);
    for (int32_t n = 0; n < sweep_size(2); n++) {
        planet = wet_planet(n, 4000);
        count_crossing_streams(&planet, &crossings);
    }
    /* No stream is lowered below its lake, so one that crosses the lake's outflow stays above it.
     */
    check_tally("cells' streams that cross 0.5 m apart", 6, crossings, 2e-6);
}

typedef struct piece_list {
    ws_stream_piece *pieces;
    int32_t count;
} piece_list;

static void list_piece(void *context, const ws_stream_piece *piece)
{
    piece_list *list = context;
    assert_true(piece->from_level_m >= piece->to_level_m);
    if (list->count < MOST_PIECES)
        list->pieces[list->count++] = *piece;
}

/* The radius is in the planet's radii, and the pieces are those of zoom 10. */
static void count_crossing_pieces(const ws_planet *planet, ws_vec3 centre, double radius,
                                  tally *crossings)
{
    ws_arena_mark mark = ws_arena_save(test_arena());
    piece_list list = {.pieces = WS_NEW(test_arena(), ws_stream_piece, MOST_PIECES)};
    double radius_m = planet->traits.radius_km * 1000;
    assert_int_equal(ws_ground_streams(test_arena(), planet, centre, radius_m * radius,
                                       radius_m / 40000, list_piece, &list),
                     WS_OK);
    crossings->cases += list.count;
    for (int32_t a = 0; a < list.count; a++)
        for (int32_t b = 0; b < a; b++)
            crossings->faults += step_at_crossing_m(&list.pieces[a], &list.pieces[b]) > 5;
    ws_arena_release(test_arena(), mark);
}

static void tributaries_meet_at_one_level(void **state)
{
    (void)state;
    /* Here one's course crosses its own river, just above its mouth. */
    ws_planet planet = generate(planet_params(1003, WS_PLANET_LAVA, 4000));
    tally crossings = {0};
    count_crossing_pieces(&planet, ws_sphere_from_degrees(16.0903, 30.0447), 0.002, &crossings);
    for (int32_t n = 0; n < sweep_size(3); n++) {
        planet = wet_planet(n, 4000);
        for (int32_t i = 0; i < 4000; i += 61)
            if (has_river(&planet.cells[i]))
                count_crossing_pieces(&planet, ws_site_vector(planet.cells[i].site), 0.02,
                                      &crossings);
    }
    check_tally("pieces that cross 5 m apart", 10, crossings, 0);
}

static void no_stream_is_graded_to_climb(void **state)
{
    (void)state;
    static const ws_planet_type types[] = {WS_PLANET_TEMPERATE, WS_PLANET_OCEAN, WS_PLANET_LAVA,
                                           WS_PLANET_TOXIC};
    for (int32_t n = 0; n < WS_COUNT(types); n++) {
        ws_planet planet = generate(planet_params((uint64_t)n + 20, types[n], 5000));
        assert_non_null(planet.atlas->profiles);
        for (int32_t i = 0; i < 5000; i++) {
            if (!ws_stream_is_graded(&planet, planet.atlas->streams, i))
                continue;
            ws_reach stream = ws_stream_of(&planet, i);
            for (int32_t k = 0; k < WS_PROFILE_STEPS; k++)
                assert_true(stream.profile[k] >=
                            (k + 1 < WS_PROFILE_STEPS ? stream.profile[k + 1] : stream.to.water));
        }
    }
}

static void traced_courses_lie_on_their_streams(void **state)
{
    (void)state;
    ws_planet planet = wet_planet(0, 4000);
    for (int32_t i = 0; i < 4000; i++) {
        if (!planet.atlas->streams[i].flows)
            continue;
        ws_reach stream = ws_stream_of(&planet, i);
        ws_stream_course course;
        WS_KERNEL_PICK(ws_trace_courses)(&stream, 1, &course);
        for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
            ws_vec3 place = ws_stream_follow(&planet, i, (double)k / WS_PROFILE_STEPS).point;
            assert_between(ws_sphere_chord(ws_course_point(&course, k), place), 0, 1e-6);
        }
    }
}

/* A spit is a river with the sea close by on both sides, for longer than the tip of a delta. */
static bool lies_on_spit(const ws_planet *planet, int32_t cell)
{
    const double near = 4e-4; /* 2.5 km on the Earth. A step is about three times that. */
    for (int32_t step = 0, flanked = 0; step < 24; step++) {
        ws_stream_place place = ws_stream_follow(planet, cell, step / 24.0);
        if (place.water <= 0)
            break;
        bool between_seas = spot_at(planet, beside(place, near)).surface == WS_SURFACE_SEA &&
                            spot_at(planet, beside(place, -near)).surface == WS_SURFACE_SEA &&
                            spot_at(planet, place.point).river;
        if ((flanked += between_seas) > 1)
            return true;
    }
    return false;
}

/* These rivers are graded so deep that, without silt, their valleys would sink below the sea. */
static void a_spring_has_no_moat(void **state)
{
    (void)state;
    ws_planet planet = generate(planet_params(555004, WS_PLANET_TEMPERATE, 20000));
    assert_true(has_river(&planet.cells[10039]));
    assert_false(lies_on_spit(&planet, 10039));
    planet = generate(planet_params(1000, WS_PLANET_TEMPERATE, 20000));
    assert_int_equal(spot_at(&planet, ws_stream_follow(&planet, 2879, 0).point).surface,
                     WS_SURFACE_LAND);
    assert_int_equal(spot_at(&planet, ws_stream_follow(&planet, 4401, 0).point).surface,
                     WS_SURFACE_LAND);
}

static void rivers_reach_the_sea_without_spits(void **state)
{
    (void)state;
    tally spits = {0};
    for (int32_t n = 0; n < sweep_size(10) / 10; n++) {
        ws_planet planet = wet_planet(n, 20000);
        for (int32_t i = 0; i < 20000; i++) {
            const ws_planet_cell *cell = &planet.cells[i];
            if (has_river(cell) && planet.cells[cell->downstream].surface == WS_SURFACE_SEA) {
                spits.cases++;
                spits.faults += lies_on_spit(&planet, i);
            }
        }
    }
    check_tally("mouths on spits", WS_PLANET_STANDARD_ZOOM, spits, 0);
}

static void close_up_a_river_has_a_bed_banks_and_a_level_surface(void **state)
{
    (void)state;
    enum {
        SAMPLES = 201
    };
    ws_planet planet = generate(planet_params(42, WS_PLANET_TEMPERATE, 8000));
    double planet_m = planet.traits.radius_km * 1000;
    int32_t crossed = 0;
    for (int32_t i = 0; i < 8000 && crossed < 20; i += 7) {
        if (!has_river(&planet.cells[i]))
            continue;
        ws_stream_place place = ws_stream_follow(&planet, i, 0.25);
        if (place.water < 1)
            continue;
        ws_vec3 points[SAMPLES];
        ws_ground_sample across[SAMPLES];
        for (int32_t n = 0; n < SAMPLES; n++)
            points[n] = beside(place, (n - (SAMPLES - 1) / 2.0) * place.width / 100);
        assert_int_equal(ws_ground_at_points(test_arena(), &planet, points, SAMPLES,
                                             place.width / 100 * planet_m, across),
                         WS_OK);
        const ws_ground_sample *middle = &across[SAMPLES / 2];
        if (!middle->river || across[0].river || across[SAMPLES - 1].river)
            continue;
        crossed++;
        assert_between(middle->water_m - middle->elevation_m, 1, 30);
        for (int32_t n = 0; n < SAMPLES; n++)
            if (across[n].river)
                assert_between(across[n].water_m - middle->water_m, -0.25, 0.25);
            else if (across[n - (n > 0)].river || across[n + (n < SAMPLES - 1)].river)
                assert_between(across[n].elevation_m - middle->water_m, -0.25, 5);
    }
    assert_int_equal(crossed, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rivers_lie_below_their_banks),
        cmocka_unit_test(the_wall_of_planet_1_is_gone),
        cmocka_unit_test(rivers_run_downhill),
        cmocka_unit_test(a_river_does_not_climb_into_its_neighbour),
        cmocka_unit_test(the_cells_streams_cross_only_at_one_level),
        cmocka_unit_test(tributaries_meet_at_one_level),
        cmocka_unit_test(no_stream_is_graded_to_climb),
        cmocka_unit_test(traced_courses_lie_on_their_streams),
        cmocka_unit_test(a_spring_has_no_moat),
        cmocka_unit_test(rivers_reach_the_sea_without_spits),
        cmocka_unit_test(close_up_a_river_has_a_bed_banks_and_a_level_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
