/*
 * Each cell of a leaf tile may hold one small thing, chosen by what covers the ground there. Smooth
 * noise gathers them into clumps, and gives each bed of flowers one colour.
 */
#include "render/tiles3d/paint.h"

#include <worldseed/seed.h>

#include "core/geometry/plane.h"

enum {
    CLUMP_CELLS = 7,
    BED_CELLS = 16,
    PETALS = 5
};

/* Of a leaf's cover, which its parent shows too. */
static const double PARENT_SHARE = 0.3;

/* How many there are to a square metre, where the ground suits them wholly. */
static const double TUFTS = 1.1, FLOWERS = 0.9, FERNS = 0.16, PEBBLES = 0.3, SAND_PEBBLES = 0.015;
static const double CROP_TUFTS = 2;
static const double FLOWER_BED_SHARE = 0.35;
static const float FLOWERING_K = 272, LEAF_GREENING = 0.4F;

static const uint32_t PETAL_COLOURS[] = {0xF4F0E4, 0xF4D050, 0xE85860, 0xA888E4};

/* One thing as it is drawn: x and z lie level, and all three axes are a metre long. */
typedef struct sprig {
    ws_tile_paint *paint;
    ws_mesh_builder *mesh;
    ws_vec3 foot, x, y, z;
    ws_vec3 normal; /* Of the ground. Leaves are lit as it is, from both sides. */
    ws_rgb ground;
    float greening; /* How far leaves go from the ground's colour to the meadow's. */
    ws_rng rng;
} sprig;

/* Positions are rounded to this, to make the file smaller. */
static const double STEP_M = 1.0 / 256;

static ws_vec3 at(const sprig *s, ws_vec2 way, double out_m, double up_m)
{
    ws_vec3 level = ws_vec3_add(ws_vec3_scale(s->x, way.x), ws_vec3_scale(s->z, way.y));
    return ws_vec3_snapped(
        ws_vec3_add(s->foot, ws_vec3_offset(ws_vec3_scale(level, out_m), s->y, up_m)), STEP_M);
}

/* A flat shape that is seen from both sides. */
static void add_leaf(sprig *s, const ws_vec3 *corners, int32_t count, ws_rgb colour)
{
    int32_t first = s->mesh->vertex_count;
    ws_mesh_polygon(s->mesh, corners, count, s->normal, ws_paint_uv(s->paint, colour));
    for (int32_t k = 2; k < count; k++)
        ws_mesh_triangle(s->mesh, first, first + k, first + k - 1);
}

/* Leaves stand about this far apart round a stem, so that any number of them look even. */
static ws_vec2 next_way(ws_vec2 way)
{
    const ws_vec2 golden = {-0.7374, 0.6755};
    return ws_vec2_rotated(way, golden);
}

static ws_vec2 any_way(sprig *s)
{
    return ws_vec2_heading(ws_rng_range(&s->rng, 0, WS_TAU));
}

static ws_rgb leaf_colour(const sprig *s, int32_t nth)
{
    static const float tones[] = {1.16F, 0.8F, 1.28F, 0.9F};
    return ws_rgb_scale(
        ws_rgb_mix(s->ground, s->paint->style.swatches[WS_SWATCH_MEADOW], s->greening),
        tones[nth % WS_COUNT(tones)]);
}

static void add_tuft(sprig *s, double lushness)
{
    const double least_m = 0.16, spread_m = 0.3, half_width_m = 0.04, sunk_m = -0.03;
    const double least_lean = 0.2, most_lean = 0.8, upright = 1.3;
    double height_m = least_m + spread_m * lushness * ws_rng_unit(&s->rng);
    ws_vec2 way = any_way(s);
    for (int32_t i = 0; i < 4; i++, way = next_way(way)) {
        double lean = ws_rng_range(&s->rng, least_lean, most_lean);
        add_leaf(s,
                 (ws_vec3[]){
                     at(s, ws_vec2_add(way, ws_vec2_perp(way)), half_width_m, sunk_m),
                     at(s, ws_vec2_sub(way, ws_vec2_perp(way)), half_width_m, sunk_m),
                     at(s, way, half_width_m + lean * height_m, height_m * (upright - lean / 2))},
                 3, leaf_colour(s, i));
    }
}

/* Grain or pasture, in the field's own colour. Ploughed earth, which is redder, stays bare. */
static void add_crop(sprig *s)
{
    const float earth_redness = 1.12F;
    s->greening = 0;
    if (s->ground.r < earth_redness * s->ground.g)
        add_tuft(s, s->ground.r > s->ground.g ? 2 : 1);
}

/* A stalk under a head that is tipped to one side, so that it shows from eye level. */
static void add_flower(sprig *s, uint32_t petals)
{
    const double stalk_m = 0.014, head_m = 0.065, tip = 0.6, shortest_m = 0.2, tallest_m = 0.42;
    double height_m = ws_rng_range(&s->rng, shortest_m, tallest_m);
    ws_vec2 way = any_way(s);
    add_leaf(s,
             (ws_vec3[]){at(s, way, -stalk_m, 0), at(s, way, stalk_m, 0), at(s, way, 0, height_m)},
             3, leaf_colour(s, 1));
    ws_vec3 head[PETALS];
    for (int32_t i = 0; i < PETALS; i++) {
        ws_vec2 round = ws_vec2_heading(WS_TAU * i / PETALS);
        head[i] = at(s, round, head_m, height_m + tip * head_m * ws_vec2_cross(way, round));
    }
    add_leaf(s, head, PETALS, ws_rgb_from_hex(petals));
}

/* A rosette of kite-shaped leaves. */
static void add_fern(sprig *s)
{
    const double widest = 0.55, half_width = 0.3, shortest_m = 0.35, longest_m = 0.75;
    const double least_rise = 0.4, most_rise = 0.8, rise_at_widest = 0.8;
    double length_m = ws_rng_range(&s->rng, shortest_m, longest_m);
    ws_vec2 way = any_way(s);
    s->ground = ws_rgb_mix(s->ground, s->paint->style.swatches[WS_SWATCH_JUNGLE], LEAF_GREENING);
    for (int32_t i = 0; i < 6; i++, way = next_way(way)) {
        ws_vec2 side = ws_vec2_scale(ws_vec2_perp(way), half_width);
        double rise_m = length_m * ws_rng_range(&s->rng, least_rise, most_rise);
        add_leaf(
            s,
            (ws_vec3[]){s->foot,
                        at(s, ws_vec2_add(way, side), widest * length_m, rise_at_widest * rise_m),
                        at(s, way, length_m, rise_m),
                        at(s, ws_vec2_sub(way, side), widest * length_m, rise_at_widest * rise_m)},
            4, leaf_colour(s, i));
    }
}

/* Four sides that rise to a ridge. Sizes go as a cube, so most are small. */
static void add_pebble(sprig *s)
{
    const double least_m = 0.07, spread_m = 0.26, sunk = -0.3, ridge = 0.4;
    const double lowest = 0.45, highest = 0.8, widest = 1.6;
    const float rockiness = 0.6F, dark = 0.8F, light = 1.1F;
    double luck = ws_rng_unit(&s->rng), size_m = least_m + spread_m * luck * luck * luck;
    ws_rgb colour = ws_rgb_mix(s->ground, s->paint->style.swatches[WS_SWATCH_ROCK], rockiness);
    ws_vec2 uv =
        ws_paint_uv(s->paint, ws_rgb_scale(colour, ws_rng_below(&s->rng, 2) ? dark : light));
    ws_vec2 way = any_way(s);
    ws_vec3 base[4], top[2];
    for (int32_t i = 0; i < 2; i++)
        top[i] = at(s, way, (i ? -ridge : ridge) * size_m,
                    size_m * ws_rng_range(&s->rng, lowest, highest));
    for (int32_t i = 0; i < 4; i++, way = ws_vec2_scale(ws_vec2_perp(way), -1))
        base[i] = at(s, way, size_m * ws_rng_range(&s->rng, 1, widest), sunk * size_m);
    const ws_vec3 faces[6][3] = {{base[0], base[1], top[0]}, {base[1], top[1], top[0]},
                                 {base[1], base[2], top[1]}, {base[2], base[3], top[1]},
                                 {base[3], top[0], top[1]},  {base[3], base[0], top[0]}};
    for (int32_t i = 0; i < WS_COUNT(faces); i++) {
        ws_vec3 normal = ws_triangle_normal(faces[i][0], faces[i][1], faces[i][2]);
        ws_mesh_polygon(s->mesh, faces[i], 3, ws_vec3_snapped(normal, WS_NORMAL_STEP), uv);
    }
}

/* Value noise from 0 to 1, with lumps so many cells apart. */
static double clumps(uint64_t seed, int32_t x, int32_t y, int32_t cells)
{
    int32_t column = x / cells, row = y / cells;
    double across = ws_ease((double)(x % cells) / cells), edges[2];
    for (int32_t k = 0; k < 2; k++)
        edges[k] = ws_lerp(ws_seed_unit(ws_seed_at(seed, column, row + k)),
                           ws_seed_unit(ws_seed_at(seed, column + 1, row + k)), across);
    return ws_lerp(edges[0], edges[1], ws_ease((double)(y % cells) / cells));
}

/* Stands a sprig at a place of the tile. Returns false if that is in water on built ground, or
 * steep. */
static bool plant(sprig *s, ws_vec2 place, float woods)
{
    const ws_tile_terrain *t = s->paint->terrain;
    double weights[3];
    ws_terrain_triangle triangle = ws_terrain_locate(t, place, weights);
    ws_vec3 corners[3];
    s->foot = (ws_vec3){0, 0, 0};
    for (int32_t k = 0; k < 3; k++) {
        const ws_ground_sample *g = &t->samples[triangle.corners[k]];
        if (g->water_m > g->elevation_m || ws_ground_is_built(g))
            return false;
        corners[k] = t->positions[triangle.corners[k]];
        s->foot = ws_vec3_offset(s->foot, corners[k], weights[k]);
    }
    s->normal =
        ws_vec3_snapped(ws_triangle_normal(corners[0], corners[1], corners[2]), WS_NORMAL_STEP);
    /* Colours are rounded, so that they fit the palette beside those of the facets. */
    const uint32_t kept_bits = 0xF8F8F8, half_step = 0x040404;
    s->ground = ws_rgb_from_hex(
        (ws_rgb_to_hex(ws_paint_colour_at(s->paint, place, woods)) & kept_bits) | half_step);
    s->greening = LEAF_GREENING;
    const double steepest_cosine = 0.7;
    return ws_vec3_dot(s->normal, s->y) > steepest_cosine;
}

/* (x, y) counts leaf cells across the face, and `luck` is per square metre. */
static void fill_cell(sprig *s, uint64_t seed, int32_t x, int32_t y, ws_vec2 place, double luck)
{
    const ws_ground_sample *g = &s->paint->terrain->samples[ws_terrain_index(
        ws_nearest(place.x * WS_CUBE_CELLS), ws_nearest(place.y * WS_CUBE_CELLS))];
    if (g->water_m > g->elevation_m || ws_ground_is_built(g))
        return;
    if (g->crop) {
        if (luck < CROP_TUFTS && plant(s, place, 0))
            add_crop(s);
        return;
    }
    const float *cover = g->cover;
    double grass = cover[WS_COVER_GRASS], sand = cover[WS_COVER_SAND];
    double bare = ws_max(1 - grass - sand - cover[WS_COVER_SNOW], 0);
    float woods = cover[WS_COVER_WOODS] * (1 - cover[WS_COVER_SNOW]);
    double thickness = 2 * ws_ease(clumps(seed, x, y, CLUMP_CELLS));
    double bed = clumps(seed + 1, x, y, BED_CELLS);
    bool mild = g->temperature_k + s->paint->style.habitat.warmth_k > FLOWERING_K;
    double pebbles = (PEBBLES * bare + SAND_PEBBLES * (sand + grass)) * (2 - thickness);
    double ferns = pebbles + FERNS * woods * thickness;
    double flowers = ferns + mild * FLOWERS * grass * grass * (1 - woods / 2) *
                                 ws_smoothstep(1 - FLOWER_BED_SHARE, 1, bed);
    double tufts = flowers + TUFTS * grass * thickness * (1 - woods / 2);
    if (luck >= tufts || !plant(s, place, woods))
        return;
    uint64_t kind =
        ws_seed_at(seed, (x + BED_CELLS / 2) / BED_CELLS, (y + BED_CELLS / 2) / BED_CELLS);
    if (luck < pebbles)
        add_pebble(s);
    else if (luck < ferns)
        add_fern(s);
    else if (luck < flowers)
        add_flower(s, PETAL_COLOURS[kind % WS_COUNT(PETAL_COLOURS)]);
    else
        add_tuft(s, grass * thickness / 2);
}

void ws_cover_add(ws_tile_paint *paint, ws_mesh_builder *mesh)
{
    const ws_planet *planet = paint->style.planet;
    ws_cube_tile tile = paint->terrain->tile;
    int32_t above_leaves = ws_cube_leaf_level(planet) - tile.level;
    if (above_leaves > 1)
        return;
    int32_t cells = WS_CUBE_CELLS << above_leaves;
    double cell_m = ws_cube_disc(planet, tile).radius_m * sqrt(2) / cells;
    ws_vec3 middle = ws_cube_point(tile, 0.5, 0.5);
    sprig s = {.paint = paint,
               .mesh = mesh,
               .x = ws_gltf_axes(ws_vec3_unit(ws_vec3_sub(ws_cube_point(tile, 1, 0.5), middle))),
               .y = ws_gltf_axes(middle)};
    s.z = ws_vec3_cross(s.x, s.y);
    uint64_t seed = ws_seed_nth(paint->style.seed, tile.face);
    for (int32_t row = 0; row < cells; row++)
        for (int32_t column = 0; column < cells; column++) {
            int32_t x = tile.x * cells + column, y = tile.y * cells + row;
            uint64_t hash = ws_seed_at(~seed, x, y);
            if (above_leaves > 0 && ws_hash_fraction(hash, 3) >= PARENT_SHARE)
                continue;
            ws_vec2 place = {(column + ws_hash_fraction(hash, 0)) / cells,
                             (row + ws_hash_fraction(hash, 1)) / cells};
            s.rng = ws_rng_make(hash);
            fill_cell(&s, seed, x, y, place, ws_hash_fraction(hash, 2) / (cell_m * cell_m));
        }
}
