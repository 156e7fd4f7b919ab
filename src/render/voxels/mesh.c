/* A volume as a model for a game engine. */
#include "render/voxels/convex.h"
#include "render/voxels/greedy.h"

/* A swatch fills a whole block of the texture compression that engines apply on import. */
enum {
    SWATCH_PIXELS = 4
};

static const char *const collision_names[] = {"none", "convex", "blocks", NULL};

static const ws_param mesh_params[] = {
    {WS_PARAM(ws_voxel_mesh_params, lod, INT), .max = 3,
     .description = "The level of detail of a GLB or VOX: each step doubles a voxel's side."},
    {WS_PARAM(ws_voxel_mesh_params, collision, CHOICE), .options = collision_names,
     .description = "Adds a collision shape to a GLB, named so that Godot imports it as one: a "
                    "convex solid, or the shape at the next level of detail."},
};
const ws_schema ws_voxel_mesh_schema = {mesh_params, WS_COUNT(mesh_params)};

static const ws_raster *palette_texture(ws_arena *arena, const ws_voxels *voxels, bool emission)
{
    const int32_t side = WS_SWATCHES * SWATCH_PIXELS;
    ws_raster *texture = WS_NEW(arena, ws_raster, 1);
    if (!texture || ws_raster_make(arena, side, side, WS_PIXEL_RGB8, texture) != WS_OK)
        return NULL;
    uint8_t *pixel = texture->pixels;
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++, pixel += 3) {
            int32_t index = y / SWATCH_PIXELS * WS_SWATCHES + x / SWATCH_PIXELS;
            if (emission && !voxels->emissive[index])
                continue;
            pixel[0] = voxels->palette[index].r;
            pixel[1] = voxels->palette[index].g;
            pixel[2] = voxels->palette[index].b;
        }
    return texture;
}

static ws_status make_model(ws_arena *arena, const ws_surface *surface, ws_mesh_part *part)
{
    *part = (ws_mesh_part){.name = "voxels", .roughness = 0.8F};
    part->colour = palette_texture(arena, surface->voxels, false);
    part->emission = palette_texture(arena, surface->voxels, true);
    if (!part->colour || !part->emission)
        return WS_ERR_MEMORY;
    return ws_greedy_mesh(arena, surface, false, part);
}

static ws_status make_collision(ws_arena *arena, const ws_surface *surface, int32_t collision,
                                ws_mesh_part *part)
{
    if (collision == WS_COLLISION_CONVEX) {
        *part = (ws_mesh_part){.name = "collision-convcolonly", .invisible = true};
        return ws_convex_mesh(arena, surface, part);
    }
    *part = (ws_mesh_part){.name = "collision-colonly", .invisible = true};
    const ws_voxels *blocks = ws_voxels_coarsen(arena, surface->voxels, 1);
    ws_surface coarse;
    if (!blocks || ws_surface_find(arena, blocks, &coarse) != WS_OK)
        return WS_ERR_MEMORY;
    return ws_greedy_mesh(arena, &coarse, true, part);
}

ws_status ws_voxels_mesh(ws_arena *arena, const ws_voxels *voxels,
                         const ws_voxel_mesh_params *params, ws_mesh *out)
{
    if (!ws_params_valid(&ws_voxel_mesh_schema, params))
        return WS_ERR_PARAM;
    const ws_voxels *shown = ws_voxels_coarsen(arena, voxels, params->lod);
    ws_mesh_part *parts = WS_NEW(arena, ws_mesh_part, 2);
    ws_surface surface;
    if (!shown || !parts || ws_surface_find(arena, shown, &surface) != WS_OK)
        return WS_ERR_MEMORY;
    bool collides = params->collision != WS_COLLISION_NONE;
    ws_status status = make_model(arena, &surface, &parts[0]);
    if (status == WS_OK && collides)
        status = make_collision(arena, &surface, params->collision, &parts[1]);
    if (status == WS_OK)
        *out = (ws_mesh){.parts = parts, .part_count = 1 + collides};
    return status;
}
