/*
 * The ground is drawn in the low-poly style of the things that stand on it, as far as that shows.
 *
 * - From orbit it is a smooth grid under a texture.
 * - Lower down, a triangle that makes a crease with its neighbours has a flat normal of its own.
 * - On a cliff or in a close tile, it also has one flat colour, since a texture there would
 *   be stretched or blurred. Only those with the edge of a road or a lot in them keep the texture.
 *
 * Water is a glossy part of its own. A triangle on the shore is cut in two at the waterline, and in
 * a close tile a ribbon of foam lies along the cut.
 */
#include "render/tiles3d/surface.h"

#include <worldseed/seed.h>

#include "render/mesh/vivid.h"
#include "render/planet/map.h"
#include "render/tiles3d/paint.h"

enum {
    ORBIT_LEVELS = 2, /* A whole planet is seen in these, so they get the largest textures. */
    ORBIT_TEXTURE = 256,
    USUAL_TEXTURE = 192,
    CLOSE_TEXTURE = 128,
    PLAIN_TEXTURE = 64 /* Enough for open sea, and to take each facet's colour from. */
};

typedef enum layer {
    TEXTURED,
    FACETS,
    WATER,
    COVER
} layer;

static const double OPEN_SEA_DEPTH_M = 100;
/* In wider cells there are no creases, and water is only in the texture. */
static const double WIDEST_DETAILED_CELL_M = 500;
static const double CREASE_COSINE = 0.996, STEEP_COSINE = 0.77; /* 5 and 40 degrees. */
static const float SHALLOWS_M = 3, SHALLOWS_TINT = 0.8F, SHALLOWS_PALLOR = 0.25F;
/* Smoother water turns white in CesiumJS, which reflects a bright sky in it. */
static const float WATER_ROUGHNESS = 0.55F, LAVA_ROUGHNESS = 0.7F;

/* How much facets differ at random: in brightness, and in the tilt of their normals. */
typedef struct variation {
    float tone;
    double tilt;
} variation;

static const variation WILD = {.tone = 0.035F, .tilt = 0.09}, PAVED = {.tone = 0.035F},
                       WAVES = {.tone = 0.04F, .tilt = 0.14};
static const float DRIFT_SMOOTHING = 0.65F;

typedef ws_surface_corner corner;

typedef struct surface {
    ws_tile_paint paint;
    const ws_tile_terrain *terrain;
    bool leaf;
    ws_mesh_builder meshes[WS_SURFACE_PARTS];
    ws_vec3 normals[WS_TERRAIN_SAMPLES];
    /* One more than the index of a sample's smooth vertex in a layer, or 0 if it has none yet. */
    int32_t shared[WATER + 1][WS_TERRAIN_SAMPLES];
} surface;

int32_t ws_surface_texture_side(const ws_planet *planet, int32_t level)
{
    if (level < ORBIT_LEVELS)
        return ORBIT_TEXTURE;
    return level + 1 < ws_cube_leaf_level(planet) ? USUAL_TEXTURE : CLOSE_TEXTURE;
}

static corner corner_of(const surface *s, int32_t sample)
{
    return (corner){s->terrain->positions[sample], s->terrain->places[sample], sample};
}

static ws_vec2 texture_uv(const surface *s, ws_vec2 place)
{
    return (ws_vec2){ws_cube_texture_coordinate(place.x, s->paint.albedo.width),
                     ws_cube_texture_coordinate(place.y, s->paint.albedo.width)};
}

/* Ice counts as ground. */
static bool is_liquid(const ws_planet_style *style, const ws_ground_sample *g)
{
    return g->water_m > g->elevation_m &&
           (g->river || style->molten ||
            g->temperature_k + style->habitat.warmth_k >= style->sea_ice_k);
}

static void survey_vertices(surface *s)
{
    const ws_vec3 *at = s->terrain->positions;
    for (int32_t row = 0; row <= WS_CUBE_CELLS; row++)
        for (int32_t column = 0; column <= WS_CUBE_CELLS; column++) {
            int32_t i = ws_terrain_index(column, row);
            s->paint.wet[i] = s->terrain->cell_m < WIDEST_DETAILED_CELL_M &&
                              is_liquid(&s->paint.style, &s->terrain->samples[i]);
            ws_vec3 across = ws_vec3_sub(at[i + 1], at[i - 1]),
                    down = ws_vec3_sub(at[i + WS_TERRAIN_SIDE], at[i - WS_TERRAIN_SIDE]);
            s->normals[i] =
                ws_vec3_snapped(s->paint.wet[i] ? ws_gltf_axes(s->terrain->points[i])
                                                : ws_vec3_unit(ws_vec3_cross(down, across)),
                                WS_NORMAL_STEP);
        }
}

/* A corner on a sample shares its vertex with the other smooth triangles there. */
static int32_t smooth_vertex(surface *s, layer to, corner c)
{
    ws_vec2 own = s->terrain->places[c.sample];
    int32_t *known = own.x == c.place.x && own.y == c.place.y ? &s->shared[to][c.sample] : NULL;
    if (known && *known)
        return *known - 1;
    ws_mesh_vertex(&s->meshes[to], c.position, s->normals[c.sample], texture_uv(s, c.place));
    if (known)
        *known = s->meshes[to].vertex_count;
    return s->meshes[to].vertex_count - 1;
}

static void add_smooth(surface *s, layer to, const corner *corners, int32_t count)
{
    int32_t vertices[4];
    for (int32_t k = 0; k < count; k++)
        vertices[k] = smooth_vertex(s, to, corners[k]);
    for (int32_t k = 2; k < count; k++)
        ws_mesh_triangle(&s->meshes[to], vertices[0], vertices[k - 1], vertices[k]);
}

static void add_creased(surface *s, const corner *corners, int32_t count, ws_vec3 normal)
{
    ws_mesh_builder *mesh = &s->meshes[TEXTURED];
    int32_t first = mesh->vertex_count;
    normal = ws_vec3_snapped(normal, WS_NORMAL_STEP);
    for (int32_t k = 0; k < count; k++)
        ws_mesh_vertex(mesh, corners[k].position, normal, texture_uv(s, corners[k].place));
    for (int32_t k = 2; k < count; k++)
        ws_mesh_triangle(mesh, first, first + k - 1, first + k);
}

static float woods_at(const surface *s, int32_t sample)
{
    const ws_ground_sample *g = &s->terrain->samples[sample];
    return s->paint.wet[sample] ? 0 : g->cover[WS_COVER_WOODS] * (1 - g->cover[WS_COVER_SNOW]);
}

/* The albedo shows the bed through shallow water, which from the shore would look like mud. */
static ws_rgb tint_shallows(const surface *s, ws_rgb colour, int32_t sample)
{
    const ws_ground_sample *g = &s->terrain->samples[sample];
    const ws_rgb *swatches = s->paint.style.swatches;
    float shallow = ws_clampf(1 - (g->water_m - g->elevation_m) / SHALLOWS_M, 0, 1);
    ws_rgb clear = ws_rgb_mix(swatches[WS_SWATCH_SHALLOWS], swatches[WS_SWATCH_SNOW],
                              SHALLOWS_PALLOR * shallow);
    return ws_rgb_mix(colour, clear, SHALLOWS_TINT * shallow);
}

static void add_facet(surface *s, layer to, const corner *corners, int32_t count, ws_vec3 normal,
                      variation vary)
{
    ws_vec3 positions[4];
    ws_vec2 middle = {0, 0};
    float woods = 0;
    for (int32_t k = 0; k < count; k++) {
        positions[k] = corners[k].position;
        middle = ws_vec2_add(middle, s->terrain->places[corners[k].sample]);
        woods += woods_at(s, corners[k].sample);
    }
    uint64_t hash = ws_rng_next(&s->paint.rng);
    ws_vec3 lean = {ws_hash_fraction(hash, 0) - 0.5, ws_hash_fraction(hash, 1) - 0.5,
                    ws_hash_fraction(hash, 2) - 0.5};
    normal = ws_vec3_unit(ws_vec3_offset(normal, lean, 2 * vary.tilt));
    float tone = 1 + vary.tone * (float)((int32_t)(3 * ws_hash_fraction(hash, 3)) - 1);
    ws_rgb colour = ws_paint_colour_at(&s->paint, ws_vec2_scale(middle, 1.0 / count),
                                       s->terrain->close ? woods / (float)count : 0);
    if (to == WATER && !s->paint.style.molten)
        colour = tint_shallows(s, colour, corners[0].sample);
    ws_mesh_polygon(&s->meshes[to], positions, count, ws_vec3_snapped(normal, WS_NORMAL_STEP),
                    ws_paint_uv(&s->paint, ws_rgb_scale(colour, tone)));
}

/* Sand and snow lie smooth, which lets the shapes of dunes and drifts show. */
static variation wild_variation(const ws_ground_sample *g)
{
    float kept = 1 - DRIFT_SMOOTHING * (g->cover[WS_COVER_SAND] + g->cover[WS_COVER_SNOW]);
    return (variation){.tone = WILD.tone * kept, .tilt = WILD.tilt * kept};
}

/* The corners are all of a triangle, or its dry part. */
static void add_ground(surface *s, ws_terrain_triangle triangle, const corner *corners,
                       int32_t count)
{
    const ws_tile_terrain *t = s->terrain;
    const int32_t *at = triangle.corners;
    ws_vec3 normal =
        ws_triangle_normal(t->positions[at[0]], t->positions[at[1]], t->positions[at[2]]);
    bool built = false, creased = false;
    for (int32_t k = 0; k < 3; k++) {
        built |= ws_ground_is_built(&t->samples[at[k]]);
        creased |= ws_vec3_dot(normal, s->normals[at[k]]) <
                   CREASE_COSINE * ws_vec3_length(s->normals[at[k]]);
    }
    bool steep =
        t->cell_m < WIDEST_DETAILED_CELL_M && ws_vec3_dot(normal, s->paint.up) < STEEP_COSINE;
    if ((t->close || steep) && !built)
        add_facet(s, FACETS, corners, count, normal, wild_variation(&t->samples[at[0]]));
    else if (s->leaf && !ws_paint_has_edge(&s->paint, triangle))
        add_facet(s, FACETS, corners, count, normal, PAVED);
    else if (creased && !built && t->cell_m < WIDEST_DETAILED_CELL_M)
        add_creased(s, corners, count, normal);
    else
        add_smooth(s, TEXTURED, corners, count);
}

static void add_triangle(surface *s, ws_terrain_triangle triangle)
{
    corner dry[4], wet[4];
    int32_t dry_count = 0, wet_count = 0;
    for (int32_t k = 0; k < 3; k++) {
        int32_t here = triangle.corners[k], next = triangle.corners[(k + 1) % 3];
        *(s->paint.wet[here] ? &wet[wet_count++] : &dry[dry_count++]) = corner_of(s, here);
        if (s->paint.wet[here] == s->paint.wet[next])
            continue;
        dry[dry_count] = wet[wet_count] = ws_shore_between(&s->paint, here, next);
        (s->paint.wet[here] ? &dry[dry_count] : &wet[wet_count])->sample = next;
        dry_count++;
        wet_count++;
    }
    if (dry_count > 0)
        add_ground(s, triangle, dry, dry_count);
    if (wet_count > 0 && !s->terrain->close)
        add_smooth(s, WATER, wet, wet_count);
    if (wet_count == 0 || !s->terrain->close)
        return;
    add_facet(s, WATER, wet, wet_count, s->paint.up, WAVES);
    if (!s->paint.style.molten)
        ws_shore_add_foam(&s->paint, triangle, &s->meshes[COVER]);
}

/*
 * A skirt is shaded as the ground beside it is. Where there is water, its top is the water's, so
 * that it does not stand above the cut at the shore.
 */
static void add_skirt_piece(surface *s, corner from, corner to)
{
    const ws_tile_terrain *t = s->terrain;
    corner quad[4] = {from, to, to, from};
    for (int32_t k = 2; k < 4; k++)
        quad[k].position = ws_vec3_sub(
            quad[k].position, ws_vec3_scale(ws_gltf_axes(t->points[quad[k].sample]), t->skirt_m));
    bool wet = s->paint.wet[from.sample];
    if (t->close && (wet || !ws_ground_is_built(&t->samples[from.sample]) || s->leaf)) {
        add_facet(s, wet ? WATER : FACETS, quad, 4, s->normals[from.sample], (variation){0});
        return;
    }
    ws_mesh_builder *mesh = &s->meshes[wet ? WATER : TEXTURED];
    int32_t top = smooth_vertex(s, wet ? WATER : TEXTURED, from),
            next_top = smooth_vertex(s, wet ? WATER : TEXTURED, to), foot = mesh->vertex_count;
    for (int32_t k = 2; k < 4; k++)
        ws_mesh_vertex(mesh, quad[k].position, s->normals[quad[k].sample],
                       texture_uv(s, quad[k].place));
    ws_mesh_triangle(mesh, top, next_top, foot);
    ws_mesh_triangle(mesh, top, foot, foot + 1);
}

static void add_skirt(surface *s)
{
    static const int32_t steps[4] = {1, WS_TERRAIN_SIDE, -1, -WS_TERRAIN_SIDE};
    for (int32_t i = 0, here = ws_terrain_index(0, 0); i < 4 * WS_CUBE_CELLS; i++) {
        int32_t next = here + steps[i / WS_CUBE_CELLS];
        corner from = corner_of(s, here);
        if (s->paint.wet[here] != s->paint.wet[next]) {
            corner cut = ws_shore_between(&s->paint, here, next);
            add_skirt_piece(s, from, cut);
            from = (corner){cut.position, cut.place, next};
        }
        add_skirt_piece(s, from, corner_of(s, next));
        here = next;
    }
}

static int32_t texture_side(const surface *s)
{
    const ws_tile_terrain *t = s->terrain;
    bool built = false, open_sea = !s->paint.style.molten;
    for (int32_t i = 0; i < WS_TERRAIN_SAMPLES; i++) {
        const ws_ground_sample *g = &t->samples[i];
        built |= ws_ground_is_built(g);
        open_sea &= is_liquid(&s->paint.style, g) && g->water_m - g->elevation_m > OPEN_SEA_DEPTH_M;
    }
    return open_sea || (t->close && !built)
               ? PLAIN_TEXTURE
               : ws_surface_texture_side(s->paint.style.planet, t->tile.level);
}

static ws_status finish(ws_arena *arena, const surface *s, ws_mesh_part *parts, int32_t *count)
{
    static const char *const names[WS_SURFACE_PARTS] = {
        [TEXTURED] = "ground", [FACETS] = "ground", [WATER] = "water", [COVER] = "cover"};
    const ws_raster *palette = ws_mesh_palette_texture(arena, &s->paint.palette, 1, false);
    if (!palette)
        return WS_ERR_MEMORY;
    *count = 0;
    for (int32_t i = 0; i < WS_SURFACE_PARTS; i++) {
        bool textured = i == TEXTURED || (i == WATER && !s->terrain->close);
        bool lava = i == WATER && s->paint.style.molten;
        ws_mesh_part part = {.name = names[i],
                             .colour = textured ? &s->paint.albedo : palette,
                             .smooth = textured,
                             .clamped = textured,
                             .lossy = textured,
                             .roughness = lava         ? LAVA_ROUGHNESS
                                          : i == WATER ? WATER_ROUGHNESS
                                                       : 1};
        part.emission = lava ? part.colour : NULL;
        if (ws_mesh_finish(&s->meshes[i], &part) != WS_OK)
            return WS_ERR_MEMORY;
        if (part.index_count > 0)
            parts[(*count)++] = part;
    }
    return WS_OK;
}

ws_status ws_surface_mesh(ws_arena *arena, const ws_planet *planet, const ws_tile_terrain *terrain,
                          ws_mesh_part *parts, int32_t *count)
{
    surface *s = WS_ZEROED(arena, surface, 1);
    if (!s)
        return WS_ERR_MEMORY;
    ws_cube_tile tile = terrain->tile;
    s->terrain = s->paint.terrain = terrain;
    s->leaf = tile.level == ws_cube_leaf_level(planet);
    s->paint.up = ws_gltf_axes(ws_cube_point(tile, 0.5, 0.5));
    s->paint.rng = ws_rng_make(ws_seed_at((uint64_t)tile.face, tile.x, tile.y));
    s->paint.palette.side_log2 = WS_PALETTE_MAX_SIDE_LOG2;
    ws_vivid_style(planet, &s->paint.style);
    ws_flat_grid texels = ws_cube_texels(tile, texture_side(s));
    ws_status status =
        ws_planet_shade_grid(arena, planet, WS_PLANET_ALBEDO, &texels, false, &s->paint.albedo);
    if (status != WS_OK)
        return status;
    ws_vivid_picture(&s->paint.style, &s->paint.albedo);
    for (int32_t i = 0; i < WS_SURFACE_PARTS; i++)
        s->meshes[i] = ws_mesh_builder_make(arena, WS_MESH_TEXTURED);
    survey_vertices(s);
    for (int32_t row = 0; row < WS_CUBE_CELLS; row++)
        for (int32_t column = 0; column < WS_CUBE_CELLS; column++) {
            ws_terrain_triangle pair[2];
            ws_terrain_cell(terrain, column, row, pair);
            add_triangle(s, pair[0]);
            add_triangle(s, pair[1]);
        }
    add_skirt(s);
    ws_cover_add(&s->paint, &s->meshes[COVER]);
    return finish(arena, s, parts, count);
}
