#include "render/patch/model.h"

#include "render/mesh/vivid.h"
#include "render/patch/heightfield.h"
#include "render/settlement/scenery_models.h"

static const uint8_t WATER_OPACITY = 170;
static const float WATER_ROUGHNESS = 0.15F, CRUST_ROUGHNESS = 0.7F;
static const float SHALLOWS_SHARE =
    0.35F; /* In the water's tint. The rest is the shelf's colour. */

static bool is_wet(const ws_patch_ground *ground, ptrdiff_t index)
{
    return ground->water_m[index] > ground->elevation_m[index];
}

/* The water's height at a cell's corners, anticlockwise from the north-west; false if it is dry. */
static bool water_over(const ws_patch_ground *ground, int32_t x, int32_t y, float levels[4])
{
    ptrdiff_t first = y * ground->stride + x;
    ptrdiff_t corners[4] = {first, first + ground->stride, first + ground->stride + 1, first + 1};
    float lowest = WS_PLANET_MAX_HEIGHT_M;
    for (int i = 0; i < 4; i++)
        if (is_wet(ground, corners[i]))
            lowest = ws_minf(lowest, ground->water_m[corners[i]]);
    /* It runs on level under the bank. */
    for (int i = 0; i < 4; i++)
        levels[i] = is_wet(ground, corners[i]) ? ground->water_m[corners[i]] : lowest;
    return lowest < WS_PLANET_MAX_HEIGHT_M;
}

static bool is_level(const float levels[4], float level)
{
    return levels[0] == level && levels[1] == level && levels[2] == level && levels[3] == level;
}

static ws_status mesh_water(ws_arena *arena, const ws_patch_ground *ground, ws_mesh_part *part)
{
    int32_t cells = ground->params.samples - 1;
    double step = ws_patch_spacing_m(&ground->params), size_m = ground->params.size_m;
    ws_mesh_builder mesh = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
    bool *wet = WS_ZEROED(arena, bool, cells + 1); /* Most rows are dry. */
    if (!wet)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y <= cells; y++)
        for (int32_t x = 0; x <= cells; x++)
            wet[y] |= is_wet(ground, y * ground->stride + x);
    for (int32_t y = 0; y < cells; y++)
        for (int32_t x = 0, end = 1; x < cells; x = end++) {
            float levels[4], next[4];
            if (!(wet[y] || wet[y + 1]) || !water_over(ground, x, y, levels))
                continue;
            /* A run of level cells is one quad. */
            while (end < cells && is_level(levels, levels[0]) && water_over(ground, end, y, next) &&
                   is_level(next, levels[0]))
                end++;
            int32_t first = mesh.vertex_count;
            for (int i = 0; i < 4; i++) {
                ws_vec2 at = {(i < 2 ? x : end) * step, (y + (i == 1 || i == 2)) * step};
                ws_mesh_vertex(&mesh, (ws_vec3){at.x, levels[i], at.y}, (ws_vec3){0, 1, 0},
                               ws_vec2_scale(at, 1 / size_m));
            }
            ws_mesh_triangle(&mesh, first, first + 1, first + 2);
            ws_mesh_triangle(&mesh, first, first + 2, first + 3);
        }
    return ws_mesh_finish(&mesh, part);
}

/* Lava and ice are opaque, and look as the ground's texture has them. Other liquids are tinted
 * glass. */
static ws_status colour_water(ws_arena *arena, const ws_patch_scene *scene,
                              const ws_planet_style *style, ws_mesh_part *part)
{
    const ws_patch_params *patch = &scene->ground->params;
    ws_flat_grid spot = ws_patch_cells(scene->planet, patch, patch->samples - 1);
    spot.x += patch->samples / 2;
    spot.y += patch->samples / 2;
    spot.width = spot.height = 1;
    ws_ground_sample middle;
    if (ws_ground_on_grid(arena, scene->planet, &spot, &middle) != WS_OK)
        return WS_ERR_MEMORY;
    if (style->molten || middle.temperature_k + style->habitat.warmth_k < style->sea_ice_k) {
        part->colour = scene->texture;
        part->emission = style->molten ? scene->texture : NULL;
        part->smooth = part->lossy = part->clamped = true;
        part->roughness = CRUST_ROUGHNESS;
        return WS_OK;
    }
    ws_raster *tint = WS_NEW(arena, ws_raster, 1);
    if (!tint || ws_raster_make(arena, 1, 1, WS_PIXEL_RGBA8, tint) != WS_OK)
        return WS_ERR_MEMORY;
    ws_rgba *texel = tint->pixels;
    *texel = ws_rgb_opaque(ws_rgb_mix(style->swatches[WS_SWATCH_SHELF],
                                      style->swatches[WS_SWATCH_SHALLOWS], SHALLOWS_SHARE));
    texel->a = WATER_OPACITY;
    part->colour = tint;
    part->translucent = true;
    part->roughness = WATER_ROUGHNESS;
    return WS_OK;
}

static bool height_within(const void *context, ws_vec3 point, double *height_m)
{
    const ws_patch_ground *ground = context;
    ws_vec2 at;
    if (!ws_patch_holds(&ground->params, &ground->map, point, &at))
        return false;
    at = ws_vec2_scale(at, 1 / ws_patch_spacing_m(&ground->params));
    int32_t x = (int32_t)at.x, y = (int32_t)at.y;
    const float *top = ground->elevation_m + y * ground->stride + x, *bottom = top + ground->stride;
    *height_m = ws_lerp(ws_lerp(top[0], top[1], at.x - x), ws_lerp(bottom[0], bottom[1], at.x - x),
                        at.y - y);
    return true;
}

static ws_vec3 position_within(const void *context, ws_vec3 point, double height_m)
{
    const ws_patch_ground *ground = context;
    ws_vec2 at;
    ws_patch_holds(&ground->params, &ground->map, point, &at);
    return (ws_vec3){at.x, height_m, at.y};
}

static ws_status add_objects(ws_arena *arena, const ws_patch_scene *scene, ws_mesh_part *parts,
                             int32_t *count)
{
    int32_t lod = scene->detail.lod;
    ws_ground_model model = {
        .scene = ws_scene_mesh_make(arena, scene->detail.collision, false),
        .planet = scene->planet,
        .cell_m = ws_patch_spacing_m(&scene->ground->params),
        .height = height_within,
        .position = position_within,
        .context = scene->ground,
    };
    if (!model.scene)
        return WS_ERR_MEMORY;
    ws_structure_detail detail = {
        .lod = lod, .tree_lod = lod, .small = lod < 3, .interiors = scene->interiors};
    ws_status status = scene->region
                           ? ws_ground_model_add_structures(arena, &model, scene->region, &detail)
                           : WS_OK;
    ws_ground_disc disc = ws_patch_region(scene->planet, &scene->ground->params, 0, false).disc;
    ws_scenery_detail scenery = {.lod = lod, .groups = scene->groups, .share = 1};
    if (status == WS_OK)
        status = ws_ground_model_add_scenery(arena, &model, disc, &scenery, NULL);
    return status == WS_OK ? ws_scene_mesh_finish(model.scene, "objects", parts, count) : status;
}

ws_status ws_patch_model(ws_arena *arena, const ws_patch_scene *scene, ws_mesh *out)
{
    ws_planet_style style;
    ws_vivid_style(scene->planet, &style);
    ws_vivid_picture(&style, scene->texture);
    ws_mesh_part *parts = WS_NEW(arena, ws_mesh_part, 2 + WS_SCENE_PARTS);
    if (!parts)
        return WS_ERR_MEMORY;
    /* Godot gives a mesh whose name ends in -col a collision shape of its own. */
    parts[0] = (ws_mesh_part){scene->detail.collision ? "ground-col" : "ground",
                              .colour = scene->texture,
                              .smooth = true,
                              .roughness = 1,
                              .lossy = true,
                              .clamped = true};
    parts[1] = (ws_mesh_part){"water"};
    if (ws_heightfield_mesh(arena, scene->ground, scene->error_m, &parts[0]) != WS_OK ||
        mesh_water(arena, scene->ground, &parts[1]) != WS_OK ||
        (parts[1].index_count > 0 && colour_water(arena, scene, &style, &parts[1]) != WS_OK))
        return WS_ERR_MEMORY;
    *out =
        (ws_mesh){.name = "patch", .parts = parts, .part_count = parts[1].index_count > 0 ? 2 : 1};
    return add_objects(arena, scene, parts + out->part_count, &out->part_count);
}
