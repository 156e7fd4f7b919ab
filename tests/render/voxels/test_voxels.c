#include <worldseed/seed.h>

#include "core/vector.h"
#include "support/pieces.h"
#include "support/support.h"

static ws_voxels *make(int32_t x, int32_t y, int32_t z)
{
    ws_voxels *voxels = ws_voxels_make(test_arena(), x, y, z);
    assert_non_null(voxels);
    voxels->palette[1] = ws_rgba_hex(0xb0b0b0);
    voxels->palette[2] = ws_rgba_hex(0xff0000);
    return voxels;
}

static void fill(ws_voxels *voxels, const int32_t low[3], const int32_t high[3], uint8_t colour)
{
    for (int32_t y = low[1]; y < high[1]; y++)
        for (int32_t z = low[2]; z < high[2]; z++)
            memset(voxels->cells + ws_voxels_index(voxels, low[0], y, z), colour,
                   (size_t)(high[0] - low[0]));
}

/* Widths on both sides of the words that rows are packed in. */
static ws_voxels *rubble(int32_t n)
{
    static const int32_t widths[] = {1, 7, 9, 61, 62, 63, 64, 124, 125, 130};
    ws_rng rng = ws_rng_make((uint64_t)n);
    ws_voxels *voxels = make(widths[n % WS_COUNT(widths)], 1 + n % 7, 1 + n % 6);
    voxels->voxel_m = 0.5;
    voxels->origin[0] = n % 4;
    for (size_t i = 0; i < ws_voxels_index(voxels, 0, voxels->size_y, 0); i++)
        voxels->cells[i] =
            ws_rng_chance(&rng, 0.5 + n % 3 * 0.24) ? (uint8_t)(1 + i / 5 % 2 * 127) : 0;
    voxels->cells[0] = 1;
    return voxels;
}

static ws_mesh mesh_of(const ws_voxels *voxels, int32_t lod, int32_t collision)
{
    ws_voxel_mesh_params params = {lod, collision};
    ws_mesh mesh;
    assert_int_equal(ws_voxels_mesh(test_arena(), voxels, &params, &mesh), WS_OK);
    return mesh;
}

static ws_vec3 triple(const float *values, uint32_t index)
{
    return (ws_vec3){values[index * 3], values[index * 3 + 1], values[index * 3 + 2]};
}

/* Twice the triangle's area, along its normal. */
static ws_vec3 winding(const ws_mesh_part *part, int32_t i)
{
    ws_vec3 a = triple(part->positions, part->indices[i]);
    return ws_vec3_cross(ws_vec3_sub(triple(part->positions, part->indices[i + 1]), a),
                         ws_vec3_sub(triple(part->positions, part->indices[i + 2]), a));
}

/* By the divergence theorem, about a point. Only a closed surface gives the same about any. */
static double volume_about(const ws_mesh_part *part, ws_vec3 point)
{
    double sum = 0;
    for (int32_t i = 0; i < part->index_count; i += 3)
        sum += ws_vec3_dot(ws_vec3_sub(triple(part->positions, part->indices[i]), point),
                           winding(part, i));
    return sum / 6;
}

static void assert_encloses(const ws_mesh_part *part, const ws_voxels *voxels)
{
    double volume = ws_voxels_count(voxels) * voxels->voxel_m * voxels->voxel_m * voxels->voxel_m;
    assert_true(volume_about(part, (ws_vec3){0, 0, 0}) == volume);
    assert_true(volume_about(part, (ws_vec3){101, -57, 13}) == volume);
}

static void a_mesh_encloses_exactly_its_voxels_at_every_level(void **state)
{
    (void)state;
    for (int32_t n = 0; n < 60; n++) {
        const ws_voxels *voxels = rubble(n);
        ws_mesh mesh = mesh_of(voxels, n % 4, WS_COLLISION_BLOCKS);
        assert_encloses(&mesh.parts[0], ws_voxels_coarsen(test_arena(), voxels, n % 4));
        assert_encloses(&mesh.parts[1], ws_voxels_coarsen(test_arena(), voxels, n % 4 + 1));
    }
}

static void triangles_face_out_in_the_colour_of_their_voxel(void **state)
{
    (void)state;
    ws_voxels *voxels = rubble(19);
    voxels->palette[128] = ws_rgba_hex(0x123456);
    voxels->emissive[128] = true;
    const ws_mesh_part *part = mesh_of(voxels, 0, WS_COLLISION_NONE).parts;
    for (int32_t i = 0; i < part->index_count; i += 3) {
        ws_vec3 normal = triple(part->normals, part->indices[i]), middle = {0.001, 0.002, 0.003};
        for (int32_t k = 0; k < 3; k++)
            middle = ws_vec3_add(
                middle, ws_vec3_scale(triple(part->positions, part->indices[i + k]), 1.0 / 3));
        assert_true(ws_vec3_dot(ws_vec3_unit(winding(part, i)), normal) > 0.999);
        assert_int_equal(test_cell_at(voxels, ws_vec3_add(middle, ws_vec3_scale(normal, 0.25))), 0);
        uint8_t cell = test_cell_at(voxels, ws_vec3_sub(middle, ws_vec3_scale(normal, 0.25)));
        const float *uv = part->uvs + part->indices[i] * 2;
        int32_t x = (int32_t)(uv[0] * (float)part->colour->width),
                y = (int32_t)(uv[1] * (float)part->colour->height);
        assert_int_equal(ws_raster_colour(part->colour, x, y).b, voxels->palette[cell].b);
        assert_int_equal(ws_raster_colour(part->emission, x, y).b, cell == 128 ? 0x56 : 0);
    }
}

static void a_box_of_one_colour_is_six_quads(void **state)
{
    (void)state;
    ws_voxels *voxels = make(70, 5, 9);
    fill(voxels, (int32_t[]){0, 0, 0}, (int32_t[]){70, 5, 9}, 1);
    ws_mesh mesh = mesh_of(voxels, 0, WS_COLLISION_CONVEX);
    assert_int_equal(mesh.parts[0].index_count, 36);
    assert_int_equal(mesh.parts[1].index_count, 36);
    assert_encloses(&mesh.parts[1], voxels);
}

/* The colour of a face, or 0 if the cell is empty or the face is covered. */
static uint8_t open_face(const ws_voxels *voxels, const int32_t at[3], int32_t side)
{
    int32_t next[3] = {at[0], at[1], at[2]};
    next[side / 2] += side % 2 * 2 - 1;
    bool covered = ws_voxels_holds(voxels, next[0], next[1], next[2]) &&
                   voxels->cells[ws_voxels_index(voxels, next[0], next[1], next[2])];
    return covered ? 0 : voxels->cells[ws_voxels_index(voxels, at[0], at[1], at[2])];
}

/* Takes a line of faces if they all have the colour. */
static bool take_line(ws_voxels *faces, const int32_t from[3], int32_t axis, int32_t length,
                      uint8_t colour)
{
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t at[3] = {from[0], from[1], from[2]}; at[axis] < from[axis] + length;
             at[axis]++) {
            size_t index = ws_voxels_index(faces, at[0], at[1], at[2]);
            if (!ws_voxels_holds(faces, at[0], at[1], at[2]) || faces->cells[index] != colour)
                return false;
            faces->cells[index] = pass == 0 ? colour : 0;
        }
    return true;
}

/* Meshes one side the plain way, and checks the part's quads from *next on against it. */
static void check_side(const ws_voxels *voxels, int32_t side, const ws_mesh_part *part,
                       int32_t *next)
{
    int32_t width = voxels->size_x, depth = voxels->size_z, total = width * depth * voxels->size_y;
    int32_t u = side / 2 == 0 ? 2 : 0, v = side / 2 == 1 ? 2 : 1;
    ws_voxels *faces = make(width, voxels->size_y, depth);
    for (int32_t i = 0; i < total; i++)
        faces->cells[i] =
            open_face(voxels, (int32_t[]){i % width, i / width / depth, i / width % depth}, side);
    for (int32_t i = 0; i < total; i++) {
        int32_t low[3] = {i % width, i / width / depth, i / width % depth}, high[3], row[3];
        uint8_t colour = faces->cells[i];
        if (!colour)
            continue;
        for (memcpy(high, low, sizeof low); take_line(faces, high, u, 1, colour);)
            high[u]++;
        memcpy(row, low, sizeof low);
        for (row[v]++; take_line(faces, row, u, high[u] - low[u], colour);)
            row[v]++;
        high[v] = row[v];
        assert_true(4 * *next < part->vertex_count);
        const float *corners = part->positions + 12 * (size_t)(*next)++;
        for (int32_t k = 0; k < 3; k++) {
            int32_t shift = (k == side / 2 ? side % 2 : 0) - voxels->origin[k];
            assert_true(corners[k] == (low[k] + shift) * voxels->voxel_m);
            assert_true(corners[6 + k] == (high[k] + shift) * voxels->voxel_m);
        }
    }
}

static void quads_are_those_of_plain_greedy_meshing_in_order(void **state)
{
    (void)state;
    for (int32_t n = 0; n < 60; n++) {
        ws_voxels *voxels = rubble(n);
        if (n % 4 == 0) /* Long runs, which cross words. */
            fill(voxels, (int32_t[]){voxels->size_x / 3, 0, 0},
                 (int32_t[]){voxels->size_x, voxels->size_y / 2, voxels->size_z}, 2);
        const ws_mesh_part *part = mesh_of(voxels, 0, WS_COLLISION_NONE).parts;
        int32_t quads = 0;
        for (int32_t side = 0; side < 6; side++)
            check_side(voxels, side, part, &quads);
        assert_int_equal(part->vertex_count, 4 * quads);
    }
}

static void a_convex_shape_is_closed_and_holds_the_model(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 8; seed++) {
        ws_mesh mesh = test_output("/ship/%d.glb?collision=convex", seed).mesh;
        const ws_mesh_part *model = &mesh.parts[0], *shape = &mesh.parts[1];
        double volume = volume_about(shape, (ws_vec3){0, 0, 0}), farthest = -1;
        assert_true(fabs(volume_about(shape, (ws_vec3){500, -300, 100}) / volume - 1) < 1e-4);
        for (int32_t i = 0; i < shape->index_count; i += 3) {
            ws_vec3 normal = ws_vec3_unit(winding(shape, i)),
                    on = triple(shape->positions, shape->indices[i]);
            for (int32_t k = 0; k < model->vertex_count; k++)
                farthest = ws_max(
                    farthest,
                    ws_vec3_dot(ws_vec3_sub(triple(model->positions, (uint32_t)k), on), normal));
        }
        assert_true(fabs(farthest) < 0.01);
    }
}

static void coarser_ships_stay_symmetric(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < 9; seed++) {
        const ws_voxels *v = test_output("/ship/%d.vox?lod=%d", seed, 1 + seed % 3).voxels;
        assert_int_equal(2 * v->origin[0], v->size_x);
        assert_true(ws_voxels_count(v) > 0);
        for (int32_t i = 0; i < v->size_x * v->size_y * v->size_z; i++)
            assert_int_equal(v->cells[i], v->cells[i - i % v->size_x * 2 + v->size_x - 1]);
    }
}

static ws_raster sprite_of(const ws_voxels *voxels, int32_t view, int32_t angle_deg, int32_t pixels)
{
    ws_sprite_params params = {view, angle_deg, pixels};
    ws_raster picture;
    assert_int_equal(ws_voxels_sprite(test_arena(), voxels, &params, &picture), WS_OK);
    return picture;
}

/* The mean place of the red pixels, from -0.5 to 0.5. */
static ws_vec2 red_spot(const ws_raster *picture)
{
    ws_vec2 sum = {0, 0};
    int32_t count = 0;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++) {
            ws_rgba pixel = ws_raster_colour(picture, x, y);
            if (pixel.r > 100 && pixel.g < 20) {
                sum = ws_vec2_add(sum, (ws_vec2){x + 0.5, y + 0.5});
                count++;
            }
        }
    assert_true(count > 0);
    return ws_vec2_sub(ws_vec2_scale(sum, 1.0 / count / picture->width), (ws_vec2){0.5, 0.5});
}

static void views_point_the_nose_as_documented(void **state)
{
    (void)state;
    static const struct {
        int32_t view, angle_deg;
        ws_vec2 nose;
    } cases[] = {{WS_VIEW_TOP, 0, {0, -0.4}},
                 {WS_VIEW_TOP, 90, {0.4, 0}},
                 {WS_VIEW_SIDE, 0, {0.4, 0}},
                 {WS_VIEW_ISOMETRIC, 0, {-0.37, 0.18}}};
    ws_voxels *arrow = make(2, 2, 20);
    fill(arrow, (int32_t[]){0, 0, 0}, (int32_t[]){2, 2, 18}, 1);
    fill(arrow, (int32_t[]){0, 0, 18}, (int32_t[]){2, 2, 20}, 2);
    for (int32_t i = 0; i < WS_COUNT(cases); i++) {
        ws_raster picture = sprite_of(arrow, cases[i].view, cases[i].angle_deg, 64);
        assert_true(ws_vec2_length(ws_vec2_sub(red_spot(&picture), cases[i].nose)) < 0.05);
    }
}

static void a_solid_has_no_cracks_smooth_edges_and_a_clear_ground(void **state)
{
    (void)state;
    ws_voxels *cube = make(11, 11, 11);
    fill(cube, (int32_t[]){0, 0, 0}, (int32_t[]){11, 11, 11}, 1);
    for (int32_t angle_deg = 0; angle_deg < 360; angle_deg += 15) {
        ws_raster picture = sprite_of(cube, angle_deg / 15 % 4, angle_deg + 1, 61);
        int32_t partial = 0;
        for (int32_t y = 0; y < 61; y++)
            for (int32_t x = 0; x < 61; x++) {
                uint8_t alpha = ws_raster_colour(&picture, x, y).a;
                int32_t from_middle = (x - 30) * (x - 30) + (y - 30) * (y - 30);
                assert_true(from_middle > 14 * 14 || alpha == 255);
                assert_true((x % 60 > 0 && y % 60 > 0) || alpha == 0);
                partial += alpha > 0 && alpha < 255;
            }
        assert_true(partial > 20);
    }
}

static void a_post_casts_a_shadow_and_darkens_its_foot(void **state)
{
    (void)state;
    ws_voxels *yard = make(32, 17, 32);
    fill(yard, (int32_t[]){0, 0, 0}, (int32_t[]){32, 1, 32}, 1);
    fill(yard, (int32_t[]){13, 1, 13}, (int32_t[]){19, 17, 19}, 1);
    ws_raster picture = sprite_of(yard, WS_VIEW_TOP, 0, 256);
    uint8_t sunny = ws_raster_colour(&picture, 80, 80).g;
    assert_true(ws_raster_colour(&picture, 176, 176).g < sunny * 0.75);
    assert_true(ws_raster_colour(&picture, 105, 128).g < sunny * 0.9);
}

static void only_emissive_voxels_have_a_halo(void **state)
{
    (void)state;
    ws_voxels *lamp = make(4, 4, 24);
    fill(lamp, (int32_t[]){0, 0, 0}, (int32_t[]){4, 4, 24}, 2);
    ws_raster dark = sprite_of(lamp, WS_VIEW_TOP, 0, 256);
    lamp->emissive[2] = true;
    ws_raster lit = sprite_of(lamp, WS_VIEW_TOP, 0, 256);
    assert_int_equal(ws_raster_colour(&dark, 150, 128).a, 0);
    assert_in_range(ws_raster_colour(&lit, 150, 128).a, 30, 200);
}

static void an_atlas_says_where_each_frame_shows_a_place(void **state)
{
    (void)state;
    json_t *atlas = test_json("/ship/5/turntable?class=fighter&view=top&frames=6&pixels=200");
    json_t *ship = test_json("/ship/5?class=fighter");
    ws_raster sheet = test_output("%s", test_string(atlas, "links.image")).raster;
    assert_int_equal(sheet.width, test_number(atlas, "width"));
    assert_int_equal(sheet.height, test_number(atlas, "height"));
    assert_int_equal(json_array_size(test_at(atlas, "frames")), 6);
    double ahead = test_number(ship, "cockpit_m.2") * test_number(atlas, "pixels_per_m");
    for (size_t i = 0; i < 6; i++) {
        json_t *frame = json_array_get(test_at(atlas, "frames"), i);
        double angle = test_number(frame, "angle_deg") * WS_RADIANS_PER_DEGREE;
        double x = test_number(frame, "frame.x") + test_number(frame, "pivot.x") * 200 +
                   ahead * ws_sin(angle);
        double y = test_number(frame, "frame.y") + test_number(frame, "pivot.y") * 200 -
                   ahead * ws_cos(angle);
        /* Glass is a strong cyan or amber. */
        ws_rgba glass = ws_raster_colour(&sheet, (int32_t)x, (int32_t)y);
        assert_true(glass.a == 255 && glass.g > 120 &&
                    ws_maxi(glass.r - glass.b, glass.b - glass.r) > 130);
    }
}

static void an_empty_volume_makes_an_empty_mesh_and_picture(void **state)
{
    (void)state;
    ws_voxels *empty = make(3, 3, 3);
    ws_mesh mesh = mesh_of(empty, 1, WS_COLLISION_CONVEX);
    assert_int_equal(mesh.parts[0].index_count + mesh.parts[1].index_count, 0);
    ws_raster picture = sprite_of(empty, WS_VIEW_ISOMETRIC, 0, 16);
    assert_int_equal(ws_raster_colour(&picture, 8, 8).a, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_encloses_exactly_its_voxels_at_every_level),
        cmocka_unit_test(triangles_face_out_in_the_colour_of_their_voxel),
        cmocka_unit_test(a_box_of_one_colour_is_six_quads),
        cmocka_unit_test(quads_are_those_of_plain_greedy_meshing_in_order),
        cmocka_unit_test(a_convex_shape_is_closed_and_holds_the_model),
        cmocka_unit_test(coarser_ships_stay_symmetric),
        cmocka_unit_test(views_point_the_nose_as_documented),
        cmocka_unit_test(a_solid_has_no_cracks_smooth_edges_and_a_clear_ground),
        cmocka_unit_test(a_post_casts_a_shadow_and_darkens_its_foot),
        cmocka_unit_test(only_emissive_voxels_have_a_halo),
        cmocka_unit_test(an_atlas_says_where_each_frame_shows_a_place),
        cmocka_unit_test(an_empty_volume_makes_an_empty_mesh_and_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
