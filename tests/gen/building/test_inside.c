/* Floor plans and models of buildings: that they fit, agree with each other, and can be walked. */
#include <worldseed/interior.h>

#include "gen/building/shell.h"
#include "gen/interior/deck.h"
#include "render/building/mesh.h"
#include "render/mesh/walker.h"

#ifndef PLAN_COUNT
#define PLAN_COUNT 700
#endif
#ifndef ROUND_COUNT
#define ROUND_COUNT 48
#endif
#ifndef WALK_COUNT
#define WALK_COUNT 22
#endif

static ws_building building_of(int32_t seed, int32_t type, int32_t storeys, bool odd_size)
{
    ws_building_params params;
    ws_params_default(&ws_building_schema, &params);
    params.seed = (uint64_t)seed;
    params.type = type;
    params.storeys = storeys;
    if (odd_size) {
        int32_t range = seed % 5 == 0 ? WS_BUILDING_MAX_SIDE_M - WS_BUILDING_MIN_SIDE_M + 1 : 12;
        params.width_m =
            WS_BUILDING_MIN_SIDE_M + (int32_t)(ws_seed_nth(params.seed, -1) % (uint32_t)range);
        params.depth_m =
            WS_BUILDING_MIN_SIDE_M + (int32_t)(ws_seed_nth(params.seed, -2) % (uint32_t)range);
    }
    ws_building building;
    test_reset();
    assert_int_equal(ws_building_generate(&params, &building), WS_OK);
    return building;
}

static ws_interior floor_of(const ws_building *building, int32_t storey)
{
    ws_interior plan;
    assert_int_equal(ws_building_floor(test_arena(), NULL, building, storey, &plan), WS_OK);
    return plan;
}

static bool is_walkable(char tile)
{
    return tile == WS_MAP_FLOOR || tile == WS_MAP_DOOR || tile == WS_MAP_ENTRANCE;
}

/* Rubs out every tile that can be reached from one. */
static void flood(const ws_interior *plan, int32_t x, int32_t y)
{
    if (!is_walkable(plan->map[y][x]))
        return;
    plan->map[y][x] = '~';
    for (int32_t way = 0; way < 4; way++)
        flood(plan, x + (way == 0) - (way == 1), y + (way == 2) - (way == 3));
}

static bool outline_holds(const ws_building *building, ws_vec2 p)
{
    ws_vec2 corners[WS_BUILDING_MAX_CORNERS];
    bool inside = false;
    for (int32_t count = ws_building_outline(building, corners), i = 0, j = count - 1; i < count;
         j = i++)
        if ((corners[i].y > p.y) != (corners[j].y > p.y) &&
            p.x < ws_lerp(corners[i].x, corners[j].x,
                          (p.y - corners[i].y) / (corners[j].y - corners[i].y)))
            inside = !inside;
    return inside;
}

static void check_floor(const ws_building *building, const ws_interior *plan)
{
    ws_area stairs = plan->stairs.area;
    flood(plan, plan->entrance.x, plan->entrance.y);
    for (int32_t x = stairs.x; x < stairs.x + stairs.width; x++)
        assert_int_equal(plan->map[stairs.y - 1][x], '~');
    for (int32_t y = 0; y < plan->height; y++)
        for (int32_t x = 0; x < plan->width; x++)
            if (is_walkable(plan->map[y][x]) ||
                (plan->map[y][x] == WS_MAP_PROP &&
                 !outline_holds(building, (ws_vec2){x - WS_FLOOR_MARGIN, y - WS_FLOOR_MARGIN})))
                fail_msg("Tile %d, %d of floor %d of building %d is cut off, or outside.", x, y,
                         plan->storey, (int)building->seed);
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++) {
        const ws_room *room = &plan->rooms[i];
        assert_in_range(room->kind, 0, WS_ROOM_KIND_COUNT - 1);
        assert_true(room->kind == WS_ROOM_CORRIDOR || strlen(room->description) > 10);
    }
}

static void every_tile_of_every_storey_can_be_reached(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < PLAN_COUNT; seed++) {
        ws_building building =
            building_of(seed, seed % 11, seed % 7 ? WS_AUTO : 1 + seed % 9, seed % 2);
        int32_t count = ws_building_floor_count(&building);
        if (seed % 2 == 0 && seed % 7 && building.type != WS_BUILDING_WINDMILL)
            assert_int_equal(count, building.storeys);
        ws_area stairs = {0};
        for (int32_t storey = 0; storey < count;
             storey += storey + 2 < count && storey > 0 ? 2 : 1) {
            ws_interior plan = floor_of(&building, storey);
            stairs = storey == 0 ? plan.stairs.area : stairs;
            assert_memory_equal(&stairs, &plan.stairs.area, sizeof stairs);
            assert_int_equal(plan.stairs.up, storey + 1 < count);
            check_floor(&building, &plan);
        }
    }
}

static void homes_have_beds_and_one_family(void **state)
{
    (void)state;
    int32_t bedrooms = 0, beds = 0, windows = 0, blocked = 0;
    for (int32_t seed = 0; seed < 200; seed++) {
        ws_building building = building_of(seed, WS_BUILDING_HOUSE, WS_AUTO, false);
        ws_model model;
        ws_model_build_close(&model, &building, 0);
        ws_front_door door = ws_front_door_of(&model);
        for (int32_t storey = 0; storey < building.storeys; storey++) {
            ws_interior plan = floor_of(&building, storey);
            for (int32_t i = 0; i < plan.person_count; i++)
                assert_non_null(strstr(plan.name, plan.people[i].family));
            bedrooms += plan.person_count;
            for (int32_t i = 0; i < plan.prop_count; i++)
                beds += plan.props[i].kind == WS_PROP_BED;

            ws_shell shell;
            ws_shell_make(&model, &door, storey, &shell);
            for (const ws_wall_hole *w = shell.windows;
                 w < shell.windows + shell.window_count && shell.corner_count == 0; w++) {
                int32_t at = WS_FLOOR_MARGIN + ws_nearest((w->from + w->to) / 2),
                        line = WS_FLOOR_MARGIN + w->line;
                windows++;
                blocked +=
                    plan.map[w->along_x ? line : at][w->along_x ? at : line] != WS_MAP_WINDOW;
            }
        }
    }
    assert_true(bedrooms > 250 && beds > 0.95 * bedrooms);
    assert_true(blocked < 0.1 * windows);
}

static walker walk_in(const ws_building *building, bool interior)
{
    ws_building_mesh_params params = {.detail = {.lod = 2, .collision = true},
                                      .interior = interior};
    ws_mesh mesh;
    assert_int_equal(ws_building_mesh(test_arena(), building, &params, &mesh), WS_OK);
    return walker_explore(mesh_part(&mesh, WS_COLLISION_PART), mesh_marker(&mesh, "door"), -3,
                          ws_maxi(building->width_m, building->depth_m) + 4);
}

static int32_t count_rooms_reached(const walker *w, const ws_interior *plan)
{
    int32_t count = 0;
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++) {
        ws_area r = plan->rooms[i].floor;
        bool reached = false;
        for (int32_t y = r.y; y < r.y + r.height; y++)
            for (int32_t x = r.x; x < r.x + r.width; x++)
                reached |= walker_reached(w, (ws_vec3){x - WS_FLOOR_MARGIN,
                                                       plan->storey * WS_STOREY_M + WS_FLOOR_LIFT_M,
                                                       y - WS_FLOOR_MARGIN});
        count += reached;
    }
    return count;
}

/* Returns how many floors it walked. */
static int32_t check_walk(const ws_building *building)
{
    walker w = walk_in(building, true);
    int32_t storey = 0;
    for (bool more = ws_building_floor_count(building) > 0; more; storey++) {
        ws_interior plan = floor_of(building, storey);
        if (count_rooms_reached(&w, &plan) < ws_plan_space_count(&plan))
            fail_msg("The walker missed a room on floor %d of %s %d.", storey,
                     ws_building_type_names[building->type], (int)building->seed);
        more = plan.stairs.up && !plan.stairs.ladder;
    }
    return storey;
}

static void a_walker_gets_from_the_street_to_the_upper_rooms_of_a_hundred_houses(void **state)
{
    (void)state;
    int32_t seed = 0;
    for (int32_t climbed = 0; climbed < 100; seed++) {
        ws_building building = building_of(seed, WS_BUILDING_HOUSE, 2, false);
        climbed += check_walk(&building) == 2;
    }
    assert_true(seed < 110); /* The rest have ladders. */
}

static void a_walker_gets_through_every_type_of_building(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < WALK_COUNT; seed++) {
        ws_building building = building_of(seed, seed % 11, 2 + seed % 3 / 2, false);
        check_walk(&building);
    }
}

static ws_building round_building(int32_t *seed)
{
    for (;; ++*seed) {
        ws_building_params params;
        ws_params_default(&ws_building_schema, &params);
        params.seed = (uint64_t)*seed;
        params.tech_level = 9 + *seed % 7;
        params.climate = *seed % 2 ? WS_CLIMATE_BARREN : WS_AUTO;
        ws_building building;
        test_reset();
        assert_int_equal(ws_building_generate(&params, &building), WS_OK);
        if (building.footprint == WS_FOOTPRINT_ROUND && ws_building_floor_count(&building) > 0)
            return building;
    }
}

static void a_round_buildings_rooms_fill_it_and_can_be_walked(void **state)
{
    (void)state;
    int32_t walked = 0;
    for (int32_t n = 0, seed = 0; n < ROUND_COUNT; n++, seed++) {
        ws_building building = round_building(&seed);
        ws_interior plan = floor_of(&building, 0);
        /* No tile that is well inside the wall is left out of the plan. */
        int32_t windows = 0;
        for (int32_t y = 0; y < plan.height; y++)
            for (int32_t x = 0; x < plan.width; x++) {
                ws_vec2 out = {(x - WS_FLOOR_MARGIN - building.width_m / 2.0) /
                                   (building.width_m / 2.0 - 1.5),
                               (y - WS_FLOOR_MARGIN - building.depth_m / 2.0) /
                                   (building.depth_m / 2.0 - 1.5)};
                if (building.type != WS_BUILDING_WINDMILL && ws_vec2_length(out) < 1)
                    assert_int_not_equal(plan.map[y][x], WS_MAP_SPACE);
                windows += plan.map[y][x] == WS_MAP_WINDOW;
            }
        assert_true(windows > 0 || building.type == WS_BUILDING_WINDMILL);
        check_floor(&building, &plan);
        plan = floor_of(&building, plan.floor_count - 1);
        check_floor(&building, &plan);
        if (building.storeys <= 3 && n % 4 == 0)
            walked += check_walk(&building) > 0;
    }
    assert_true(walked > 2);
}

static void a_ladder_has_a_collision_shape(void **state)
{
    (void)state;
    const char *const query = "type=windmill&tech_level=3";
    for (int32_t seed = 0;; seed++) {
        assert_true(seed < 100);
        json_t *stairs = test_at(test_json("/building/%d/floor/0?%s", (int)seed, query), "stairs");
        if (!json_is_true(test_at(stairs, "ladder")))
            continue;
        ws_mesh mesh =
            test_output("/building/%d.glb?interior=true&collision=true&%s", (int)seed, query).mesh;
        const ws_mesh_part *solid = mesh_part(&mesh, WS_COLLISION_PART);
        int32_t above_the_hatch = 0;
        for (int32_t i = 0; i < solid->vertex_count; i++) {
            ws_vec3 p = mesh_vector(solid->positions, (uint32_t)i);
            above_the_hatch += fabs(p.x + WS_FLOOR_MARGIN - test_number(stairs, "x")) < 0.4 &&
                               fabs(p.z + WS_FLOOR_MARGIN - test_number(stairs, "y")) < 0.5 &&
                               p.y > WS_STOREY_M + 0.5 && p.y < 1.5 * WS_STOREY_M;
        }
        assert_true(above_the_hatch >= 4);
        return;
    }
}

static void a_tower_on_a_budget_opens_its_ground_floor(void **state)
{
    (void)state;
    ws_building building = building_of(4, WS_BUILDING_OFFICE, 20, false);
    ws_scene_mesh *scene = ws_scene_mesh_make(test_arena(), true, false);
    ws_building_placement placement = {.frame = scene->frame, .lod = 2, .interior_m2 = 1};
    ws_vec3 door = ws_scene_add_building(scene, &building, &placement);
    ws_mesh mesh;
    assert_int_equal(ws_scene_mesh_output(scene, "tower", &mesh), WS_OK);
    walker w = walker_explore(mesh_part(&mesh, WS_COLLISION_PART), door, -3,
                              ws_maxi(building.width_m, building.depth_m) + 4);
    ws_interior ground = floor_of(&building, 0), above = floor_of(&building, 1);
    assert_int_equal(count_rooms_reached(&w, &ground), ws_plan_space_count(&ground));
    assert_int_equal(count_rooms_reached(&w, &above), 0);
}

static void without_an_interior_the_door_is_shut(void **state)
{
    (void)state;
    ws_building building = building_of(1, WS_BUILDING_HOUSE, 2, false);
    ws_interior plan = floor_of(&building, 0);
    walker w = walk_in(&building, false);
    assert_int_equal(count_rooms_reached(&w, &plan), 0);
    assert_true(walker_reached(&w, (ws_vec3){-2, 0, building.depth_m}));
}

static void models_face_outwards_and_get_simpler(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 110; seed++) {
        ws_building building = building_of(seed, seed % 11, WS_AUTO, seed % 3 == 0);
        for (int32_t lod = 0, finer = INT32_MAX; lod < 4; lod++) {
            ws_building_mesh_params params = {.detail.lod = lod,
                                              .interior = lod == 0 && building.storeys < 3};
            ws_mesh mesh;
            assert_int_equal(ws_building_mesh(test_arena(), &building, &params, &mesh), WS_OK);
            assert_normals_match_winding(&mesh.parts[0]);
            assert_in_range(mesh.parts[0].index_count, 30, finer);
            finer = mesh.parts[0].index_count;
        }
    }
}

static void the_routes_agree_and_refuse_a_missing_storey(void **state)
{
    (void)state;
    json_t *upper = test_json("/building/5/floor/1?type=house&storeys=2");
    json_t *ground = test_json("%s", test_string(upper, "links.below"));
    assert_string_equal(test_string(ground, "name"), test_string(upper, "name"));
    assert_null(json_object_get(test_at(upper, "links"), "above"));
    assert_null(json_object_get(ground, "objective"));
    ws_mesh mesh = test_output("%s", test_string(upper, "links.glb")).mesh;
    assert_true(fabs(mesh_marker(&mesh, "door").x + WS_FLOOR_MARGIN -
                     test_number(ground, "entrance.x")) <= 0.5);
    assert_true(mesh.parts[0].emission_off);
    assert_false(test_output("/building/5.glb?night=true").mesh.parts[0].emission_off);
    test_refused(WS_ERR_NOT_FOUND, "2 floors", "/building/5/floor/2?type=house&storeys=2");
}

/* A city's detail is bounded, so the focus decides which buildings have it. */
static void a_detailed_city_is_finest_at_its_focus(void **state)
{
    (void)state;
    int32_t near[2] = {0};
    for (int32_t i = 0; i < 2; i++) {
        test_reset();
        ws_mesh mesh =
            test_output("/city/3.glb?detail=true&population=6000&coast=none&focus_m=%d,0",
                        i ? -250 : 250)
                .mesh;
        const ws_mesh_part *detail = mesh_part(&mesh, "detail");
        assert_in_range(detail->vertex_count, 400000, 950000);
        for (int32_t k = 0; k < detail->vertex_count; k++) {
            ws_vec3 p = mesh_vector(detail->positions, (uint32_t)k);
            near[i] += fabs(p.x - 250) < 60 && fabs(p.z) < 60;
        }
    }
    assert_true(near[0] > 4 * near[1] && near[1] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_of_every_storey_can_be_reached),
        cmocka_unit_test(homes_have_beds_and_one_family),
        cmocka_unit_test(a_walker_gets_from_the_street_to_the_upper_rooms_of_a_hundred_houses),
        cmocka_unit_test(a_walker_gets_through_every_type_of_building),
        cmocka_unit_test(a_round_buildings_rooms_fill_it_and_can_be_walked),
        cmocka_unit_test(a_ladder_has_a_collision_shape),
        cmocka_unit_test(a_tower_on_a_budget_opens_its_ground_floor),
        cmocka_unit_test(without_an_interior_the_door_is_shut),
        cmocka_unit_test(models_face_outwards_and_get_simpler),
        cmocka_unit_test(a_detailed_city_is_finest_at_its_focus),
        cmocka_unit_test(the_routes_agree_and_refuse_a_missing_storey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
