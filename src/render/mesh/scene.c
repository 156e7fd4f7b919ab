#include "render/mesh/scene.h"

#include <worldseed/seed.h>

#include <string.h>

#include "core/assert.h"
#include "core/colour.h"

enum {
    PALETTE_SIDE_LOG2 = 5
};

/* How far a blob's corners stray from the ellipsoid, as a share of its radius. */
#define LUMPINESS 0.17

/* A face this close to the side of a cut counts as outside it. */
#define CUT_TOLERANCE_M 1e-4

static const ws_param detail_params[] = {
    {WS_PARAM(ws_model_detail, lod, INT), .max = 3,
     .description = "The level of detail of a GLB, from 0, the finest."},
    {WS_PARAM(ws_model_detail, collision, BOOL),
     .description = "Adds a collision mesh to a GLB, named so that Godot imports it as one."},
};
const ws_schema ws_model_detail_schema = {detail_params, WS_COUNT(detail_params)};

ws_mesh_frame ws_scene_enter(ws_scene_mesh *scene, ws_mesh_frame inner)
{
    const ws_mesh_frame outer = scene->frame, axes = {.x = outer.x, .y = outer.y, .z = outer.z};
    scene->frame = (ws_mesh_frame){
        ws_mesh_frame_point(&outer, inner.origin), ws_mesh_frame_point(&axes, inner.x),
        ws_mesh_frame_point(&axes, inner.y), ws_mesh_frame_point(&axes, inner.z)};
    return outer;
}

ws_scene_mesh *ws_scene_mesh_make(ws_arena *arena, bool collides, bool lit)
{
    ws_scene_mesh *scene = WS_ZEROED(arena, ws_scene_mesh, 1);
    if (!scene)
        return NULL;
    scene->visible = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
    scene->collision = ws_mesh_builder_make(arena, WS_MESH_POSITIONS);
    scene->palette.side_log2 = PALETTE_SIDE_LOG2;
    scene->collides = collides;
    scene->lit = lit;
    scene->frame = ws_mesh_frame_upright((ws_vec3){0, 0, 0}, (ws_vec2){1, 0});
    scene->layers = WS_SCENE_VISIBLE;
    return scene;
}

ws_status ws_scene_mesh_finish(const ws_scene_mesh *scene, const char *name, ws_mesh_part *parts,
                               int32_t *count)
{
    ws_arena *arena = scene->visible.arena;
    parts[0] = (ws_mesh_part){.name = name, .roughness = 0.9F, .emission_off = !scene->lit};
    parts[0].colour = ws_mesh_palette_texture(arena, &scene->palette, WS_SWATCH_PX, false);
    if (scene->glows)
        parts[0].emission = ws_mesh_palette_texture(arena, &scene->palette, WS_SWATCH_PX, true);
    if (!parts[0].colour || (scene->glows && !parts[0].emission) ||
        ws_mesh_finish(&scene->visible, &parts[0]) != WS_OK)
        return WS_ERR_MEMORY;
    *count += 1 + scene->collides;
    if (!scene->collides)
        return WS_OK;
    parts[1] = (ws_mesh_part){.name = WS_COLLISION_PART, .invisible = true};
    return ws_mesh_finish(&scene->collision, &parts[1]);
}

ws_status ws_scene_mesh_output(const ws_scene_mesh *scene, const char *name, ws_mesh *out)
{
    ws_mesh_part *parts = WS_NEW(scene->visible.arena, ws_mesh_part, WS_SCENE_PARTS);
    ws_mesh mesh = {.name = name, .parts = parts};
    if (!parts || ws_scene_mesh_finish(scene, "model", parts, &mesh.part_count) != WS_OK)
        return WS_ERR_MEMORY;
    *out = mesh;
    return WS_OK;
}

uint32_t ws_colour_step(uint32_t colour, int32_t steps)
{
    const float share_per_step = 0.075F;
    if (steps == 0)
        return colour;
    return ws_rgb_to_hex(ws_rgb_mix(ws_rgb_from_hex(colour),
                                    ws_rgb_from_hex(steps < 0 ? 0x1C1A3E : 0xFFF8D8),
                                    share_per_step * (float)(steps < 0 ? -steps : steps)));
}

void ws_scene_emissive(ws_scene_mesh *scene, uint32_t colour, uint32_t emission)
{
    scene->uv = ws_mesh_palette_uv(&scene->palette, colour, emission);
    scene->glows |= emission != 0;
}

static void emit(ws_scene_mesh *scene, const ws_vec3 *corners, int32_t count)
{
    ws_vec3 placed[WS_MESH_MAX_FACE_CORNERS];
    for (int32_t i = 0; i < count; i++)
        placed[i] = ws_mesh_frame_point(&scene->frame, corners[i]);
    if (scene->layers & WS_SCENE_VISIBLE)
        ws_mesh_face(&scene->visible, placed, count, scene->uv);
    if (scene->layers & WS_SCENE_SOLID && scene->collides)
        ws_mesh_face(&scene->collision, placed, count, scene->uv);
}

typedef struct polygon {
    ws_vec3 corners[WS_MESH_MAX_FACE_CORNERS];
    int32_t count;
} polygon;

/* How far a point is outside one of a cut's sides: the box's six, and then the outline's. */
static double beyond(const ws_mesh_cut *cut, int32_t side, ws_vec3 p)
{
    if (side >= 6) {
        ws_vec2 from = cut->outline.points[side - 6],
                to = cut->outline.points[(side - 5) % cut->outline.count];
        return (p.x - from.x) * (to.y - from.y) - (p.z - from.y) * (to.x - from.x);
    }
    const ws_mesh_box *box = &cut->box;
    ws_vec3 out = side % 2 ? ws_vec3_sub(p, box->high) : ws_vec3_sub(box->low, p);
    return side < 2 ? out.x : side < 4 ? out.y : out.z;
}

static void append(polygon *shape, ws_vec3 corner)
{
    if (shape->count < WS_MESH_MAX_FACE_CORNERS)
        shape->corners[shape->count++] = corner;
}

/* Leaves in *inside what is within a side of the cut, and puts the rest in *outside. */
static void split(polygon *inside, const ws_mesh_cut *cut, int32_t side, polygon *outside)
{
    polygon whole = *inside;
    inside->count = outside->count = 0;
    for (int32_t i = 0; i < whole.count; i++) {
        ws_vec3 from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
        double a = beyond(cut, side, from), b = beyond(cut, side, to);
        append(a > 0 ? outside : inside, from);
        if ((a > 0) == (b > 0))
            continue;
        ws_vec3 crossing = ws_vec3_lerp(from, to, a / (a - b));
        append(inside, crossing);
        append(outside, crossing);
    }
}

static bool misses(const ws_mesh_cut *cut, const ws_mesh_box *bounds, const ws_vec3 *corners,
                   int32_t count)
{
    for (int32_t side = 0; side < 6; side++)
        if (beyond(cut, side, side % 2 ? bounds->low : bounds->high) > -CUT_TOLERANCE_M)
            return true;
    for (int32_t side = 6; side < 6 + cut->outline.count; side++) {
        int32_t outside = 0;
        while (outside < count && beyond(cut, side, corners[outside]) > -CUT_TOLERANCE_M)
            outside++;
        if (outside == count)
            return true;
    }
    return false;
}

/* Emits what is left of a polygon once the cuts from first on are taken away. */
static void emit_uncut(ws_scene_mesh *scene, const ws_vec3 *corners, int32_t count, int32_t first)
{
    ws_mesh_box bounds = {corners[0], corners[0]};
    for (const ws_vec3 *p = corners + 1; p < corners + count; p++)
        bounds = (ws_mesh_box){
            {ws_min(bounds.low.x, p->x), ws_min(bounds.low.y, p->y), ws_min(bounds.low.z, p->z)},
            {ws_max(bounds.high.x, p->x), ws_max(bounds.high.y, p->y),
             ws_max(bounds.high.z, p->z)}};
    while (first < scene->cut_count && misses(&scene->cuts[first], &bounds, corners, count))
        first++;
    if (first == scene->cut_count) {
        emit(scene, corners, count);
        return;
    }
    polygon inside, outside;
    inside.count = count;
    memcpy(inside.corners, corners, (size_t)count * sizeof *corners);
    for (int32_t side = 0; side < 6 + scene->cuts[first].outline.count && inside.count >= 3;
         side++) {
        split(&inside, &scene->cuts[first], side, &outside);
        if (outside.count >= 3)
            emit_uncut(scene, outside.corners, outside.count, first + 1);
    }
}

void ws_scene_face(ws_scene_mesh *scene, const ws_vec3 *corners, int32_t count)
{
    WS_ASSERT(count >= 3 && count <= WS_SCENE_MAX_CORNERS);
    if (scene->layers == WS_SCENE_SOLID && !scene->collides)
        return;
    if (scene->cut_count > 0)
        emit_uncut(scene, corners, count, 0);
    else
        emit(scene, corners, count);
}

void ws_scene_sheet(ws_scene_mesh *scene, const ws_vec3 *corners, int32_t count)
{
    ws_scene_face(scene, corners, count);
    ws_vec3 reversed[WS_SCENE_MAX_CORNERS];
    for (int32_t i = 0; i < count; i++)
        reversed[i] = corners[count - 1 - i];
    ws_scene_face(scene, reversed, count);
}

void ws_scene_box(ws_scene_mesh *scene, ws_vec3 low, ws_vec3 high, uint32_t faces)
{
    /* Bits 0, 1 and 2 of a corner say whether it is high in x, y and z. */
    static const uint8_t corners[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                          {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int32_t side = 0; side < 6; side++) {
        if (!(faces >> side & 1))
            continue;
        ws_vec3 quad[4];
        for (int32_t i = 0; i < 4; i++) {
            uint32_t bits = corners[side][faces & WS_BOX_INWARD ? 3 - i : i];
            quad[i] = (ws_vec3){bits & 1 ? high.x : low.x, bits & 2 ? high.y : low.y,
                                bits & 4 ? high.z : low.z};
        }
        ws_scene_face(scene, quad, 4);
    }
}

void ws_scene_limb(ws_scene_mesh *scene, ws_vec3 from, ws_vec3 to, double from_radius,
                   double to_radius, int32_t sides)
{
    WS_ASSERT(sides >= 3 && sides <= WS_SCENE_MAX_CORNERS);
    ws_vec3 axis = ws_vec3_unit(ws_vec3_sub(to, from));
    ws_vec3 other = fabs(axis.y) < 0.9 ? (ws_vec3){0, 1, 0} : (ws_vec3){1, 0, 0};
    ws_vec3 u = ws_vec3_unit(ws_vec3_cross(other, axis)), v = ws_vec3_cross(axis, u);
    ws_vec3 near[WS_SCENE_MAX_CORNERS], far[WS_SCENE_MAX_CORNERS];
    ws_vec2 way = {1, 0}, turn = ws_vec2_heading(WS_TAU / sides);
    for (int32_t i = 0; i < sides; i++) {
        ws_vec3 out = ws_vec3_add(ws_vec3_scale(u, way.x), ws_vec3_scale(v, way.y));
        near[i] = ws_vec3_offset(from, out, from_radius);
        far[i] = ws_vec3_offset(to, out, to_radius);
        way = ws_vec2_rotated(way, turn);
    }
    for (int32_t i = 0, before = sides - 1; i < sides; before = i++)
        ws_scene_quad(scene, near[before], near[i], far[i], far[before]);
    if (to_radius > 0)
        ws_scene_face(scene, far, sides);
}

/* Two poles and two rings of five make an icosahedron, and with one ring of four an octahedron. */
static const struct blob_form {
    int32_t sides;
    double ring_height, ring_radius, pole_height;
} FINE_BLOB = {.sides = 5, .ring_height = 0.447, .ring_radius = 0.894, .pole_height = 0.86},
  COARSE_BLOB = {.sides = 4, .ring_radius = 1.1, .pole_height = 0.95};

/* Poles stray sideways by this much more than rings do up and down. */
static const double POLE_STRAY = 1.5;

void ws_scene_blob(ws_scene_mesh *scene, ws_vec3 centre, ws_vec3 radii, uint64_t seed, bool coarse)
{
    const struct blob_form *form = coarse ? &COARSE_BLOB : &FINE_BLOB;
    const int32_t sides = form->sides;
    ws_vec3 rings[2][5], poles[2];
    ws_vec2 way = ws_vec2_heading(WS_TAU * ws_seed_unit(seed));
    ws_vec2 turn = ws_vec2_heading(WS_PI / sides);
    for (int32_t i = 0; i < 2 * sides + 2; i++) {
        uint64_t hash = ws_seed_nth(seed, i);
        double reach = 1 + LUMPINESS * (2 * ws_hash_fraction(hash, 0) - 1), up = i % 2 ? -1 : 1;
        double stray = LUMPINESS * (2 * ws_hash_fraction(hash, 1) - 1);
        ws_vec3 p = i < 2 * sides
                        ? (ws_vec3){way.x * form->ring_radius, up * form->ring_height + stray,
                                    -way.y * form->ring_radius}
                        : (ws_vec3){POLE_STRAY * stray, form->pole_height * up, 0};
        p = ws_vec3_offset(centre, (ws_vec3){p.x * radii.x, p.y * radii.y, p.z * radii.z}, reach);
        *(i < 2 * sides ? &rings[i % 2][i / 2] : &poles[i % 2]) = p;
        way = ws_vec2_rotated(way, turn);
    }
    const ws_vec3 *upper = rings[0], *lower = rings[!coarse];
    for (int32_t i = 0, before = sides - 1; i < sides; before = i++) {
        ws_scene_triangle(scene, upper[before], upper[i], poles[0]);
        ws_scene_triangle(scene, lower[i], lower[before], poles[1]);
        if (coarse)
            continue;
        ws_scene_triangle(scene, upper[before], lower[before], upper[i]);
        ws_scene_triangle(scene, lower[before], lower[i], upper[i]);
    }
}
