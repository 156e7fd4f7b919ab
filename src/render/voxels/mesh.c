/*
 * A volume as a model for a game engine.
 *
 * 1. occupancy.simd.c packs the filled cells into bits.
 * 2. quads.simd.c merges the open faces into rectangles, and greedy.c makes triangles of those.
 * 3. This file adds the palette textures and any collision shape, which is a convex solid
 *    (convex.c) or the same meshing of a coarser volume.
 */
#include "render/mesh/palette.h"
#include "render/voxels/convex.h"
#include "render/voxels/greedy.h"

static const char *const collision_names[] = {"none", "convex", "blocks", NULL};

static const ws_param mesh_params[] = {
    {WS_PARAM(ws_voxel_mesh_params, lod, INT), .max = 3,
     .description = "The level of detail of a GLB or VOX: each step doubles a voxel's side."},
    {WS_PARAM(ws_voxel_mesh_params, collision, CHOICE), .options = collision_names,
     .description = "Adds a collision shape to a GLB, named so that Godot imports it as one: a "
                    "convex solid, or the shape at the next level of detail."},
};
const ws_schema ws_voxel_mesh_schema = {mesh_params, WS_COUNT(mesh_params)};

/* Swatches are in the order of the volume's own palette. */
static const ws_raster *palette_texture(ws_arena *arena, const ws_voxels *voxels, bool emission)
{
    ws_mesh_palette palette = {.side_log2 = WS_SWATCHES_LOG2};
    for (int32_t i = 0; i < WS_COUNT(voxels->palette); i++) {
        ws_rgba c = voxels->palette[i];
        ws_mesh_palette_set(&palette, i, (uint32_t)c.r << 16 | (uint32_t)c.g << 8 | c.b,
                            voxels->emissive[i]);
    }
    return ws_mesh_palette_texture(arena, &palette, WS_SWATCH_PX, emission);
}

static ws_status make_model(ws_arena *arena, const ws_voxels *voxels, ws_mesh_part *part)
{
    *part = (ws_mesh_part){.name = "voxels", .roughness = 0.8F};
    part->colour = palette_texture(arena, voxels, false);
    part->emission = palette_texture(arena, voxels, true);
    if (!part->colour || !part->emission)
        return WS_ERR_MEMORY;
    return ws_greedy_mesh(arena, voxels, false, part);
}

static ws_status make_collision(ws_arena *arena, const ws_voxels *voxels, int32_t collision,
                                ws_mesh_part *part)
{
    if (collision == WS_COLLISION_CONVEX) {
        *part = (ws_mesh_part){.name = "collision-convcolonly", .invisible = true};
        ws_surface surface;
        ws_status status = ws_surface_find(arena, voxels, &surface);
        return status == WS_OK ? ws_convex_mesh(arena, &surface, part) : status;
    }
    *part = (ws_mesh_part){.name = WS_COLLISION_PART, .invisible = true};
    const ws_voxels *blocks = ws_voxels_coarsen(arena, voxels, 1);
    return blocks ? ws_greedy_mesh(arena, blocks, true, part) : WS_ERR_MEMORY;
}

ws_status ws_voxels_mesh(ws_arena *arena, const ws_voxels *voxels,
                         const ws_voxel_mesh_params *params, ws_mesh *out)
{
    if (!ws_params_valid(&ws_voxel_mesh_schema, params))
        return WS_ERR_PARAM;
    const ws_voxels *shown = ws_voxels_coarsen(arena, voxels, params->lod);
    ws_mesh_part *parts = WS_NEW(arena, ws_mesh_part, 2);
    if (!shown || !parts)
        return WS_ERR_MEMORY;
    bool collides = params->collision != WS_COLLISION_NONE;
    ws_status status = make_model(arena, shown, &parts[0]);
    if (status == WS_OK && collides)
        status = make_collision(arena, shown, params->collision, &parts[1]);
    if (status == WS_OK)
        *out = (ws_mesh){.parts = parts, .part_count = 1 + collides};
    return status;
}
