/* Plays each plan on its tile map, as a game would. */
#include "render/mesh/walker.h"

#include <worldseed/interior.h>

enum {
    MAX_TILES = 1 << 17
};

static ws_interior make(uint64_t seed, int32_t kind, int32_t rooms, int32_t locks, ws_tags tags)
{
    ws_interior_params params = {seed, kind, rooms, locks, WS_AUTO, NULL, NULL, tags};
    ws_interior plan;
    test_reset();
    assert_int_equal(ws_interior_generate(test_arena(), NULL, &params, &plan), WS_OK);
    assert_true(plan.width * plan.height <= MAX_TILES);
    return plan;
}

static bool reached[MAX_TILES];

/* Walks from the entrance with a set of keys: bit n opens lock n. */
static void explore(const ws_interior *plan, uint32_t keys)
{
    static int32_t queue[MAX_TILES];
    memset(reached, 0, (size_t)plan->width * (size_t)plan->height);
    int32_t count = 1, steps[] = {1, -1, plan->width, -plan->width};
    queue[0] = plan->entrance.y * plan->width + plan->entrance.x;
    reached[queue[0]] = true;
    for (int32_t i = 0; i < 4 * count; i++) {
        int32_t next = queue[i / 4] + steps[i % 4];
        char tile = plan->map[next / plan->width][next % plan->width];
        bool locked = tile >= '1' && tile <= '6' && !(keys >> (tile - '0') & 1);
        if (reached[next] || locked || tile == WS_MAP_WALL || tile == WS_MAP_PROP)
            continue;
        if (tile == WS_MAP_SPACE)
            fail_msg("Seed %d leaks into space.", (int)plan->seed);
        reached[next] = true;
        queue[count++] = next;
    }
}

static bool was_reached(const ws_interior *plan, int32_t x, int32_t y)
{
    return reached[y * plan->width + x];
}

static bool any_reached(const ws_interior *plan, ws_area area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (was_reached(plan, x, y))
                return true;
    return false;
}

static void check_play(const ws_interior *plan)
{
    assert_int_equal(plan->map[plan->entrance.y][plan->entrance.x], WS_MAP_ENTRANCE);
    assert_int_equal(plan->map[plan->objective.y][plan->objective.x], WS_MAP_OBJECTIVE);
    uint32_t keys = 0;
    for (int32_t held = 0; held <= plan->key_count; keys |= 2U << held++) {
        explore(plan, keys);
        assert_int_equal(was_reached(plan, plan->objective.x, plan->objective.y),
                         held == plan->key_count);
        for (int32_t i = 0; i < plan->key_count; i++) {
            ws_room_tile at = plan->keys[i].place;
            assert_int_equal(plan->map[at.y][at.x], 'a' + i);
            assert_int_equal(was_reached(plan, at.x, at.y), i <= held);
        }
        for (int32_t i = 0; i < plan->room_count + plan->corridor_count; i++) {
            const ws_room *room = &plan->rooms[i];
            assert_int_equal(any_reached(plan, room->floor), room->zone <= held);
        }
    }
    for (int32_t i = 0; i < plan->door_count; i++)
        assert_true(was_reached(plan, plan->doors[i].x, plan->doors[i].y));
}

static void keys_come_before_their_locks_and_the_objective_last(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 2000; seed++) {
        int32_t rooms = WS_INTERIOR_MIN_ROOMS + seed / 28 % 24, locks = seed % 7;
        ws_interior plan = make((uint64_t)seed, seed / 7 % WS_INTERIOR_KIND_COUNT, rooms, locks, 0);
        assert_int_equal(plan.room_count, rooms);
        assert_int_equal(plan.key_count, locks);
        check_play(&plan);
    }
}

static void every_size_has_exactly_its_rooms(void **state)
{
    (void)state;
    for (int32_t rooms = WS_INTERIOR_MIN_ROOMS; rooms <= WS_INTERIOR_MAX_ROOMS; rooms++)
        for (int32_t kind = 0; kind < (rooms % 4 ? WS_INTERIOR_CAVE : WS_INTERIOR_KIND_COUNT);
             kind++) {
            ws_interior plan = make((uint64_t)rooms, kind, rooms, 2, 0);
            int32_t counted = 0;
            for (int32_t i = 0; i < plan.room_count + plan.corridor_count; i++) {
                bool corridor = plan.rooms[i].kind == WS_ROOM_CORRIDOR;
                counted += !corridor;
                assert_true(corridor || strlen(plan.rooms[i].description) > 10);
            }
            assert_int_equal(counted, rooms);
            check_play(&plan);
        }
}

static bool is_space(const ws_interior *plan, int32_t x, int32_t y)
{
    return plan->map[y][x] == WS_MAP_SPACE;
}

/* Whether nearly all the outline matches its reflection. */
static bool is_symmetric(const ws_interior *plan, bool across)
{
    int32_t odd = 0;
    for (int32_t y = 0; y < plan->height; y++)
        for (int32_t x = 0; x < plan->width; x++)
            odd += is_space(plan, x, y) != is_space(plan, across ? plan->width - 1 - x : x,
                                                    across ? y : plan->height - 1 - y);
    return odd * 20 < plan->width * plan->height;
}

static void stations_differ_in_plan(void **state)
{
    (void)state;
    int32_t by_mirrors[3] = {0}, hollow = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        ws_interior plan = make(seed, WS_INTERIOR_STATION, WS_AUTO, WS_AUTO, 0);
        by_mirrors[is_symmetric(&plan, true) + is_symmetric(&plan, false)]++;
        hollow += is_space(&plan, plan.width / 2, plan.height / 2);
    }
    for (int32_t i = 0; i < WS_COUNT(by_mirrors); i++)
        assert_in_range(by_mirrors[i], 15, 120);
    assert_in_range(hollow, 15, 100);
}

static bool holds(ws_area area, int32_t x, int32_t y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static void doors_join_the_rooms_that_they_name(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        ws_interior plan = make(seed, WS_AUTO, WS_AUTO, WS_AUTO, 0);
        for (const ws_door *door = plan.doors; door < plan.doors + plan.door_count; door++) {
            ws_area from = plan.rooms[door->from].floor, to = plan.rooms[door->to].floor;
            assert_true((holds(from, door->x - 1, door->y) && holds(to, door->x + 1, door->y)) ||
                        (holds(from, door->x, door->y - 1) && holds(to, door->x, door->y + 1)));
        }
    }
}

static void tags_steer_the_rooms(void **state)
{
    (void)state;
    int32_t gardens[2] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        ws_interior plan =
            make(seed / 2, WS_INTERIOR_STATION, 30, 1, seed % 2 ? WS_TAG(AGRICULTURAL) : 0);
        for (int32_t i = 0; i < plan.room_count + plan.corridor_count; i++)
            gardens[seed % 2] += plan.rooms[i].kind == WS_ROOM_GARDEN;
    }
    assert_true(2 * gardens[1] > 3 * gardens[0]);
}

static void the_route_echoes_a_mission(void **state)
{
    (void)state;
    json_t *plan =
        test_json("/interior/7?kind=derelict&objective=person&name=Mary&target=%%22Q%%22");
    assert_string_equal(test_string(plan, "name"), "Mary");
    assert_string_equal(test_string(plan, "objective.kind"), "person");
    assert_string_equal(test_string(plan, "objective.name"), "\"Q\"");
    assert_true(json_equal(test_at(test_json("/interior/7?kind=derelict"), "doors"),
                           test_at(plan, "doors")));
    test_refused(WS_ERR_PARAM, "rooms", "/interior/7?rooms=7");
}

static void a_port_has_the_same_walls_but_no_locks_or_objective(void **state)
{
    (void)state;
    json_t *port = test_json("/interior/7?kind=station&objective=none");
    json_t *quest = test_json("/interior/7?kind=station");
    assert_true(test_number(port, "locks") == 0 && test_number(quest, "locks") > 0);
    assert_null(json_object_get(port, "objective"));
    for (size_t y = 0; y < json_array_size(test_at(port, "map")); y++) {
        const char *row = json_string_value(json_array_get(test_at(port, "map"), y));
        const char *other = json_string_value(json_array_get(test_at(quest, "map"), y));
        assert_null(strpbrk(row, "123456abcdef*"));
        for (size_t x = 0; row[x]; x++)
            assert_int_equal(row[x] == WS_MAP_SPACE, other[x] == WS_MAP_SPACE);
    }
}

/* A model's locked doors stand open, for the game to fill. */
static void a_walker_reaches_every_marker_of_a_model(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 8; seed++) {
        ws_interior plan = make((uint64_t)seed, seed % WS_INTERIOR_KIND_COUNT, 8 + seed / 2, 2, 0);
        ws_mesh mesh;
        assert_int_equal(ws_interior_mesh(test_arena(), &plan, true, &mesh), WS_OK);
        assert_normals_match_winding(&mesh.parts[0]);
        walker w =
            walker_explore(mesh_part(&mesh, WS_COLLISION_PART), mesh_marker(&mesh, "entrance"), 7,
                           ws_maxi(plan.width, plan.height) - 14);
        assert_true(mesh.marker_count >= 6);
        for (int32_t i = 0; i < mesh.marker_count; i++)
            if (!walker_reached(&w, mesh.markers[i].position))
                fail_msg("The walker missed %s in plan %d.", mesh.markers[i].name, seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_before_their_locks_and_the_objective_last),
        cmocka_unit_test(every_size_has_exactly_its_rooms),
        cmocka_unit_test(stations_differ_in_plan),
        cmocka_unit_test(doors_join_the_rooms_that_they_name),
        cmocka_unit_test(a_port_has_the_same_walls_but_no_locks_or_objective),
        cmocka_unit_test(a_walker_reaches_every_marker_of_a_model),
        cmocka_unit_test(tags_steer_the_rooms),
        cmocka_unit_test(the_route_echoes_a_mission),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
