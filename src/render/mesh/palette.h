/*
 * Flat colours for meshes. Each colour gets one swatch of a small texture, and a face points all
 * its vertices at that swatch. Every engine imports this, which is not true of vertex colours.
 */
#ifndef WS_RENDER_MESH_PALETTE_H
#define WS_RENDER_MESH_PALETTE_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

enum {
    WS_PALETTE_MAX_SIDE_LOG2 = 6,
    /* A swatch this wide fills a block of the texture compression that engines apply on import. */
    WS_SWATCH_PX = 4
};

/* A hash table whose slots are the swatches. Start from {.side_log2 = n} for 4^n of them. */
typedef struct ws_mesh_palette {
    int32_t side_log2;
    uint64_t slots[1 << 2 * WS_PALETTE_MAX_SIDE_LOG2];
} ws_mesh_palette;

/*
 * The texture coordinates of a colour, which is added if it is new. emission is the light that it
 * gives off, or 0. Both are 0xRRGGBB. A full palette answers with some other colour.
 */
ws_vec2 ws_mesh_palette_uv(ws_mesh_palette *palette, uint32_t colour, uint32_t emission);

/* For a palette in a fixed order, in rows from the top left: sets one swatch. */
void ws_mesh_palette_set(ws_mesh_palette *palette, int32_t index, uint32_t colour, bool emissive);

/* The texture of the colours so far, or of their emission. NULL past the arena's cap. */
const ws_raster *ws_mesh_palette_texture(ws_arena *arena, const ws_mesh_palette *palette,
                                         int32_t swatch_px, bool emission);

#endif
