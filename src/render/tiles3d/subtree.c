/*
 * A client skips everything under a tile whose box is out of sight, so a box must hold the models
 * of all the tiles below it, none of which has been made. One grid of samples over the subtree
 * gives the lowest and highest ground of each of its smallest tiles. To that are added a margin for
 * detail too fine for the grid, and room for what stands on the ground. Larger tiles take in their
 * children.
 */
#include "render/tiles3d/subtree.h"

#include "gen/planet/ground/atlas.h"
#include "gen/planet/ground/scenery.h"
#include "gen/settlement/structures.h"
#include "render/settlement/scenery_models.h"
#include "render/tiles3d/content.h"
#include "render/tiles3d/terrain.h"

enum {
    MOST_DEPTH = 4, /* Levels below the subtree's root. */
    STEPS = 48,     /* Between samples, across the subtree. */
    SIDE = STEPS + 1,
    BOX_STEPS = 4 /* Between the points that a box is fitted to. */
};

/*
 * Ground between a tile's samples strays beyond them by up to their range, a share of their spacing
 * and a stream's banks. These were measured. Small planets have the same relief in less room.
 */
static const double STRAY_SHARE = 1.5, LEAF_STRAY_SHARE = 0.6, MOST_STRAY_M = 5000;
static const double SMALL_PLANET_KM = 3000, BANKS_M = 4;
/* Spurs, cliffs and dunes show only in the smaller tiles. This is their height on an Earth. */
static const double DUNES_M = 6, SPURS_M = 100, MOUNTAIN_HILLS_M = 1150;

/* No plant, stone or deposit is taller or reaches farther. */
static const double UNDERGROWTH_M = 6;
/* The most that a tree's model reaches up, over its height. */
static const double TREE_HEADROOM = 1.1;
/* A tile's width over the radius of its disc, at a corner of the cube, where it is most skewed. */
static const double NARROWEST_TILE = 0.9;

/* The steepest slope that is built on, and how deep the piers of bridges and other footings go. */
static const double STEEPEST_TOWN = 0.7, PIERS_M = 32, FOOTINGS_M = 6;
/* The tallest thing in a village that has not been grown. */
static const double VILLAGE_HEIGHT_M = 120;

/* The space that a tile and all below it take up. */
typedef struct extent {
    double low_m, high_m;
    /* A thing belongs to the tile that holds its middle, and may reach past it. */
    double overhang_m;
} extent;

typedef struct survey {
    ws_arena *arena;
    const ws_planet *planet;
    ws_cube_tile root;
    int32_t leaf_level, depth;
    int32_t across;     /* How many of its smallest tiles there are each way. */
    double narrowest_m; /* None of them is narrower. */
    extent smallest[1 << MOST_DEPTH][1 << MOST_DEPTH];
} survey;

static void widen(extent *e, extent other)
{
    *e = (extent){ws_min(e->low_m, other.low_m), ws_max(e->high_m, other.high_m),
                  ws_max(e->overhang_m, other.overhang_m)};
}

static double spacing_m(const ws_planet *planet, ws_cube_tile root)
{
    return ws_cube_level_m(planet, root.level) / (SIDE - 1);
}

ws_region_query ws_cube_subtree_query(const ws_planet *planet, ws_cube_tile tile)
{
    return (ws_region_query){
        .disc = ws_cube_disc(planet, tile), .spacing_m = spacing_m(planet, tile), .graded = true};
}

static bool has_leaves(const survey *s)
{
    return s->root.level + s->depth >= s->leaf_level;
}

static double stray_m(const survey *s, double range_m, double hills_m)
{
    double between_m =
        (has_leaves(s) ? LEAF_STRAY_SHARE : STRAY_SHARE) * spacing_m(s->planet, s->root);
    double crowding = sqrt(ws_max(1, SMALL_PLANET_KM / s->planet->traits.radius_km));
    double rugged = ws_min(hills_m / MOUNTAIN_HILLS_M, 1);
    return crowding * (range_m + ws_min(between_m, MOST_STRAY_M)) + BANKS_M +
           s->planet->atlas->size_ratio * (DUNES_M + SPURS_M * rugged * rugged);
}

static ws_status measure_ground(survey *s)
{
    ws_vec3 *points = WS_NEW(s->arena, ws_vec3, SIDE * SIDE);
    ws_ground_sample *samples = WS_NEW(s->arena, ws_ground_sample, SIDE * SIDE);
    if (!points || !samples)
        return WS_ERR_MEMORY;
    for (int32_t row = 0; row < SIDE; row++)
        for (int32_t column = 0; column < SIDE; column++)
            points[row * SIDE + column] =
                ws_cube_point(s->root, column / (SIDE - 1.0), row / (SIDE - 1.0));
    double spacing = spacing_m(s->planet, s->root);
    ws_status status =
        ws_ground_at_points(s->arena, s->planet, points, SIDE * SIDE, spacing, samples);
    if (status != WS_OK)
        return status;
    int32_t steps = STEPS / s->across;
    double tallest_m = has_leaves(s) ? UNDERGROWTH_M : WS_TALLEST_SCENERY_M;
    for (int32_t y = 0; y < s->across; y++)
        for (int32_t x = 0; x < s->across; x++) {
            extent ground = {INFINITY, -INFINITY};
            double hills_m = 0;
            for (int32_t row = y * steps; row <= (y + 1) * steps; row++)
                for (int32_t column = x * steps; column <= (x + 1) * steps; column++) {
                    const ws_ground_sample *sample = &samples[row * SIDE + column];
                    widen(&ground, (extent){sample->water_m, sample->water_m});
                    hills_m = ws_max(hills_m, sample->hills_m);
                }
            double margin = stray_m(s, ground.high_m - ground.low_m, hills_m);
            s->smallest[y][x] =
                (extent){ws_max(ground.low_m - margin, -WS_PLANET_MAX_HEIGHT_M),
                         ws_min(ground.high_m + margin, WS_PLANET_MAX_HEIGHT_M) + tallest_m,
                         has_leaves(s) ? UNDERGROWTH_M : WS_TREE_RADIUS_M};
        }
    return WS_OK;
}

static bool is_within(const void *context, ws_vec3 point)
{
    return ws_cube_place_is_within(ws_cube_place(((const survey *)context)->root, point));
}

/* Makes room for a thing in the smallest tile that holds its middle. */
static void add_thing(survey *s, ws_vec3 middle, extent thing)
{
    ws_vec2 place = ws_cube_place(s->root, middle);
    if (!ws_cube_place_is_within(place))
        return;
    int32_t x = (int32_t)(place.x * s->across), y = (int32_t)(place.y * s->across);
    double across = place.x * s->across - x, down = place.y * s->across - y;
    double to_edge = ws_min(ws_min(across, 1 - across), ws_min(down, 1 - down));
    thing.overhang_m -= to_edge * s->narrowest_m;
    widen(&s->smallest[y][x], thing);
}

/* Near the leaves, room for the tallest tree everywhere would make clients load far too much. */
static ws_status measure_trees(survey *s)
{
    ws_ground_disc disc = ws_cube_disc(s->planet, s->root);
    ws_scenery_query query = {.centre = disc.centre,
                              .radius_m = disc.radius_m,
                              .groups = 1 << WS_SCENERY_TREE,
                              .share = 1,
                              .wanted = is_within,
                              .context = s};
    ws_scenery_item *trees;
    int32_t count = 0;
    ws_status status = ws_ground_scenery(s->arena, s->planet, &query, &trees, &count);
    for (int32_t i = 0; status == WS_OK && i < count; i++) {
        double height_m = trees[i].height_m, foot_m = trees[i].elevation_m;
        add_thing(s, trees[i].point,
                  (extent){foot_m, foot_m + TREE_HEADROOM * height_m + UNDERGROWTH_M,
                           ws_min(WS_TREE_SPREAD * height_m, WS_TREE_RADIUS_M)});
    }
    return status;
}

static void add_structure(void *context, const ws_structure *structure)
{
    /* It may stand on the ground at its edge, which is up or down a slope from its middle. */
    double slope_m = STEEPEST_TOWN * structure->radius_m;
    double ground_m = structure->elevation_m + slope_m;
    bool in_water = structure->kind == WS_STRUCTURE_PIER ||
                    structure->kind == WS_STRUCTURE_BRIDGE ||
                    structure->kind == WS_STRUCTURE_ROAD_BRIDGE;
    add_thing(context, structure->middle,
              (extent){structure->elevation_m - slope_m - (in_water ? PIERS_M : FOOTINGS_M),
                       ground_m + structure->height_m, structure->radius_m});
}

/* Makes room for anything that might be built within a disc. */
static void add_unknown(survey *s, ws_ground_disc disc, double height_m)
{
    for (int32_t y = 0; y < s->across; y++)
        for (int32_t x = 0; x < s->across; x++) {
            ws_ground_disc tile = ws_cube_disc(
                s->planet, (ws_cube_tile){s->root.face, s->root.level + s->depth,
                                          s->root.x * s->across + x, s->root.y * s->across + y});
            if (ws_sphere_chord(tile.centre, disc.centre) * ws_planet_radius_m(s->planet) >
                tile.radius_m + disc.radius_m)
                continue;
            extent *e = &s->smallest[y][x];
            widen(e, (extent){e->low_m - PIERS_M, e->high_m + height_m, WS_STRUCTURE_MAX_RADIUS_M});
        }
}

static ws_status measure_structures(survey *s, const ws_settled_region *region)
{
    /* At this scale no town is grown, and the largest structure is a small addition to a box. */
    double spacing = spacing_m(s->planet, s->root);
    if (spacing >= WS_TOWNS_GROWN_M) {
        add_unknown(s, ws_cube_disc(s->planet, s->root), WS_STRUCTURE_MAX_HEIGHT_M);
        return WS_OK;
    }
    for (int32_t i = 0; region && i < region->site_count; i++)
        if (!region->sites[i].town && !ws_place_is_landmark(&region->sites[i].place))
            add_unknown(s, (ws_ground_disc){region->sites[i].map.origin, WS_PLACE_REACH_M},
                        VILLAGE_HEIGHT_M);
    return region ? ws_region_structures(s->arena, region, spacing < WS_VILLAGES_GROWN_M,
                                         add_structure, s)
                  : WS_OK;
}

/* A box that stands upright at the tile's middle. */
static void fit_box(const ws_planet *planet, ws_cube_tile tile, extent e, double box[12])
{
    double radius = ws_planet_radius_m(planet);
    ws_vec3 axes[3];
    axes[2] = ws_cube_point(tile, 0.5, 0.5);
    axes[1] = ws_vec3_unit(ws_vec3_cross(
        axes[2], ws_vec3_sub(ws_cube_point(tile, 1, 0.5), ws_cube_point(tile, 0, 0.5))));
    axes[0] = ws_vec3_cross(axes[1], axes[2]);
    double least[3] = {INFINITY, INFINITY, INFINITY}, most[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (int32_t row = 0; row <= BOX_STEPS; row++)
        for (int32_t column = 0; column <= BOX_STEPS; column++) {
            ws_vec3 point =
                ws_cube_point(tile, (double)column / BOX_STEPS, (double)row / BOX_STEPS);
            for (int32_t k = 0; k < 3; k++) {
                double along = ws_vec3_dot(point, axes[k]);
                double low = along * (radius + e.low_m), high = along * (radius + e.high_m);
                least[k] = ws_min(least[k], ws_min(low, high));
                most[k] = ws_max(most[k], ws_max(low, high));
            }
        }
    /* An edge bows out between those points, and vertices are rounded to floats. */
    double step = ws_cube_level_m(planet, tile.level) / BOX_STEPS;
    double slack = step * step / (8 * radius) + step * 1e-5 + 0.01;
    ws_vec3 centre = {0};
    for (int32_t k = 0; k < 3; k++) {
        centre = ws_vec3_offset(centre, axes[k], (least[k] + most[k]) / 2);
        ws_vec3 half =
            ws_vec3_scale(axes[k], (most[k] - least[k]) / 2 + slack + (k < 2 ? e.overhang_m : 0));
        memcpy(box + 3 + 3 * k, (double[]){half.x, half.y, half.z}, 3 * sizeof *box);
    }
    memcpy(box, (double[]){centre.x, centre.y, centre.z}, 3 * sizeof *box);
}

/* Takes in the smallest tiles that a tile covers, and the skirts that it hangs. */
static extent extent_of(const survey *s, ws_cube_tile tile)
{
    int32_t depth = tile.level - s->root.level, span = s->across >> depth;
    int32_t left = (tile.x - (s->root.x << depth)) * span,
            top = (tile.y - (s->root.y << depth)) * span;
    extent whole = s->smallest[top][left];
    for (int32_t y = top; y < top + span; y++)
        for (int32_t x = left; x < left + span; x++)
            widen(&whole, s->smallest[y][x]);
    if (ws_cube_widens_trees(s->planet, tile))
        whole.overhang_m = ws_max(whole.overhang_m, WS_TREE_RADIUS_M);
    whole.low_m -= ws_terrain_skirt_m(s->planet, tile.level);
    return whole;
}

static bool build_node(const survey *s, ws_cube_tile tile, ws_cube_node *out)
{
    *out = (ws_cube_node){.tile = tile, .error_m = ws_cube_error_m(s->planet, tile)};
    fit_box(s->planet, tile, extent_of(s, tile), out->box);
    if (tile.level == s->leaf_level)
        return true;
    out->continued = tile.level == s->root.level + s->depth;
    if (out->continued)
        return true;
    out->children = WS_NEW(s->arena, ws_cube_node, 4);
    for (; out->children && out->child_count < 4; out->child_count++)
        if (!build_node(s, ws_cube_child(tile, out->child_count), &out->children[out->child_count]))
            return false;
    return out->children;
}

ws_status ws_cube_subtree(ws_arena *arena, const ws_planet *planet, const ws_settled_region *region,
                          ws_cube_tile tile, ws_cube_node *out)
{
    survey s = {
        .arena = arena, .planet = planet, .root = tile, .leaf_level = ws_cube_leaf_level(planet)};
    /* Each subtree on the way down is a request, so they are few, and of about equal depth. */
    int32_t levels = ws_maxi(s.leaf_level - tile.level, 1);
    int32_t subtrees = (levels + MOST_DEPTH - 1) / MOST_DEPTH;
    s.depth = (levels + subtrees - 1) / subtrees;
    s.across = 1 << s.depth;
    s.narrowest_m = NARROWEST_TILE * ws_cube_disc(planet, tile).radius_m / s.across;
    ws_arena_mark scratch = ws_arena_save(arena);
    ws_status status = measure_ground(&s);
    if (status == WS_OK && has_leaves(&s))
        status = measure_trees(&s);
    if (status == WS_OK)
        status = measure_structures(&s, region);
    ws_arena_release(arena, scratch);
    if (status != WS_OK)
        return status;
    return build_node(&s, tile, out) ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_cube_root(ws_arena *arena, const ws_planet *planet, ws_cube_node *out)
{
    ws_cube_node *faces = WS_NEW(arena, ws_cube_node, WS_CUBE_FACES);
    if (!faces)
        return WS_ERR_MEMORY;
    const extent anywhere = {-WS_PLANET_MAX_HEIGHT_M - ws_terrain_skirt_m(planet, 0),
                             WS_PLANET_MAX_HEIGHT_M + WS_STRUCTURE_MAX_HEIGHT_M,
                             WS_STRUCTURE_MAX_RADIUS_M};
    for (int32_t i = 0; i < WS_CUBE_FACES; i++) {
        ws_cube_tile face = {.face = i};
        faces[i] = (ws_cube_node){
            .tile = face, .error_m = ws_cube_error_m(planet, face), .continued = true};
        fit_box(planet, face, anywhere, faces[i].box);
    }
    /* Its error is its whole size, so that clients show the faces from any distance. */
    double half = ws_planet_radius_m(planet) + anywhere.high_m;
    *out = (ws_cube_node){.tile = {.level = -1},
                          .box = {0, 0, 0, half, 0, 0, 0, half, 0, 0, 0, half},
                          .error_m = 16 * half,
                          .children = faces,
                          .child_count = WS_CUBE_FACES};
    return WS_OK;
}
