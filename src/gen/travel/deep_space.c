/*
 * Features stand on two grids, one for large things and one for small. Each cell may hold one,
 * which reaches less than a cell from its centre, so a box need only ask the cells around it.
 */
#include <worldseed/deep_space.h>
#include <worldseed/grammar.h>
#include <worldseed/seed.h>

#include "core/buffer.h"
#include "core/colour.h"
#include "gen/galaxy/catalogue.h"

const char *const ws_feature_kinds[] = {
    "nebula",   "ion_storm", "asteroid_field", "minefield",  "wreck_trail", "comet_stream",
    "derelict", "beacon",    "rogue_planet",   "black_hole", NULL};

typedef struct range {
    double low, high;
} range;

static const struct traits {
    const char *name_rule;
    range radius_ly, hazard, riches, hue;
    double saturation;
    struct {
        double in_void, in_disc, in_arms, in_core;
    } keep; /* How likely it is to be kept there. */
} traits[WS_FEATURE_KIND_COUNT] = {
    // clang-format off
    [WS_FEATURE_NEBULA] = {"deep.nebula_name", .radius_ly = {30, 84}, .hazard = {0.1, 0.45}, .riches = {0.2, 0.7},
        .hue = {0.72, 0.98}, .saturation = 0.6, .keep = {0.04, 0.35, 1, 0.3}},
    [WS_FEATURE_ION_STORM] = {"deep.storm_name", .radius_ly = {16, 44}, .hazard = {0.55, 0.95}, .riches = {0, 0.2},
        .hue = {0.46, 0.56}, .saturation = 0.7, .keep = {0.1, 0.5, 0.8, 1}},
    [WS_FEATURE_ASTEROID_FIELD] = {"deep.field_name", .radius_ly = {4, 15}, .hazard = {0.2, 0.6}, .riches = {0.35, 1},
        .hue = {0.07, 0.12}, .saturation = 0.45, .keep = {0.3, 1, 1, 0.8}},
    [WS_FEATURE_MINEFIELD] = {"deep.mines_name", .radius_ly = {2, 6}, .hazard = {0.75, 1}, .riches = {0.05, 0.4},
        .hue = {0.98, 1.02}, .saturation = 0.75, .keep = {0.05, 1, 1, 1}},
    [WS_FEATURE_WRECK_TRAIL] = {"deep.trail_name", .radius_ly = {24, 70}, .hazard = {0.25, 0.6}, .riches = {0.5, 1},
        .hue = {0.03, 0.07}, .saturation = 0.65, .keep = {0.1, 1, 1, 1}},
    [WS_FEATURE_COMET_STREAM] = {"deep.stream_name", .radius_ly = {30, 84}, .hazard = {0.1, 0.35}, .riches = {0.25, 0.65},
        .hue = {0.5, 0.6}, .saturation = 0.3, .keep = {0.6, 1, 0.8, 0.4}},
    [WS_FEATURE_DERELICT] = {"deep.derelict_name", .radius_ly = {0, 0}, .hazard = {0.2, 0.8}, .riches = {0.4, 1},
        .hue = {0.08, 0.1}, .saturation = 0.7, .keep = {0.15, 1, 1, 1}},
    [WS_FEATURE_BEACON] = {"deep.beacon_name", .radius_ly = {0, 0}, .hazard = {0, 0.1}, .riches = {0, 0.3},
        .hue = {0.36, 0.38}, .saturation = 0.6, .keep = {0.2, 1, 1, 1}},
    [WS_FEATURE_ROGUE_PLANET] = {"deep.rogue_name", .radius_ly = {0, 0}, .hazard = {0.05, 0.3}, .riches = {0.2, 0.8},
        .hue = {0.58, 0.62}, .saturation = 0.4, .keep = {1, 1, 1, 1}},
    [WS_FEATURE_BLACK_HOLE] = {"deep.hole_name", .radius_ly = {0, 0}, .hazard = {0.9, 1}, .riches = {0, 0.5},
        .hue = {0.76, 0.8}, .saturation = 0.55, .keep = {0.1, 0.25, 0.4, 1}},
    // clang-format on
};

static const struct grid {
    int32_t cell_sectors;
    double chance;
    double weights[WS_FEATURE_KIND_COUNT];
} grids[] = {
    {.cell_sectors = 3, .chance = 0.62, .weights = {5, 2, 0, 0, 3, 2}},
    {.cell_sectors = 1, .chance = 0.5, .weights = {0, 0, 10, 1.2, 0, 0, 4, 2, 2.5, 1}},
};

static ws_vec2 on_lattice(ws_vec2 point)
{
    return (ws_vec2){floor(point.x * 1000 + 0.5) / 1000, floor(point.y * 1000 + 0.5) / 1000};
}

/* a turned by the angle of b, and scaled by its length. */
static ws_vec2 turned(ws_vec2 a, ws_vec2 b)
{
    return (ws_vec2){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

/* A circle with lobes and ripples, squashed. It lies within the unit circle. */
static void shape_area(ws_rng *rng, ws_feature *feature)
{
    static const double swells[] = {0.16, 0.13, 0.08, 0.06, 0.04, 0.03};
    ws_vec2 waves[WS_COUNT(swells)], step = ws_vec2_heading(WS_TAU / WS_FEATURE_OUTLINE_POINTS);
    for (int32_t i = 0; i < WS_COUNT(swells); i++) {
        waves[i].x = ws_rng_range(rng, -swells[i], swells[i]);
        waves[i].y = ws_rng_range(rng, -swells[i], swells[i]);
    }
    double squash = ws_rng_range(rng, 0.55, 1), longest = 0;
    ws_vec2 ray = {1, 0};
    for (int32_t i = 0; i < WS_FEATURE_OUTLINE_POINTS; i++, ray = turned(ray, step)) {
        double radius = 1;
        ws_vec2 harmonic = ray;
        for (int32_t n = 0; n < WS_COUNT(swells); n++) {
            harmonic = turned(harmonic, ray);
            radius += ws_vec2_dot(waves[n], harmonic);
        }
        feature->outline[i] = (ws_vec2){ray.x * radius, ray.y * radius * squash};
        longest = ws_max(longest, ws_vec2_length(feature->outline[i]));
    }
    for (int32_t i = 0; i < WS_FEATURE_OUTLINE_POINTS; i++)
        feature->outline[i] = ws_vec2_scale(feature->outline[i], 1 / longest);
    feature->outline_count = WS_FEATURE_OUTLINE_POINTS;
}

/* A ribbon that bends, widens towards one end, and comes to a point at each. */
static void shape_trail(ws_rng *rng, ws_feature *feature)
{
    double bow = ws_rng_range(rng, -0.3, 0.3);
    double sway = ws_rng_range(rng, -0.45, 0.45);
    double width = ws_rng_range(rng, 0.035, 0.07);
    for (int32_t i = 0; i < WS_FEATURE_PATH_POINTS; i++) {
        double t = 2.0 * i / (WS_FEATURE_PATH_POINTS - 1) - 1, belly = 1 - t * t;
        ws_vec2 middle = {t, belly * (bow + sway * t)};
        double half = width * sqrt(belly) * (1 + 0.7 * t);
        feature->path[i] = middle;
        feature->outline[i] = (ws_vec2){t, middle.y - half};
        feature->outline[(WS_FEATURE_OUTLINE_POINTS - i) % WS_FEATURE_OUTLINE_POINTS] =
            (ws_vec2){t, middle.y + half};
    }
    feature->outline_count = WS_FEATURE_OUTLINE_POINTS;
    feature->path_count = WS_FEATURE_PATH_POINTS;
}

static void shape(ws_rng *rng, ws_feature *feature)
{
    if (feature->kind >= WS_FEATURE_DERELICT)
        return;
    (feature->kind >= WS_FEATURE_WRECK_TRAIL ? shape_trail : shape_area)(rng, feature);
    /* A little short, so that rounding leaves it within its radius. */
    ws_vec2 axis =
        ws_vec2_scale(ws_vec2_heading(ws_rng_range(rng, 0, WS_TAU)), feature->radius_ly - 0.001);
    for (int32_t i = 0; i < feature->outline_count; i++)
        feature->outline[i] =
            on_lattice(ws_vec2_add(feature->centre, turned(feature->outline[i], axis)));
    for (int32_t i = 0; i < feature->path_count; i++)
        feature->path[i] = on_lattice(ws_vec2_add(feature->centre, turned(feature->path[i], axis)));
}

typedef struct bounds {
    ws_vec2 least, most;
} bounds;

static bool near_bounds(const bounds *box, ws_vec2 point, double reach)
{
    return point.x + reach >= box->least.x && point.x - reach < box->most.x &&
           point.y + reach >= box->least.y && point.y - reach < box->most.y;
}

/* Whether an edge meets the box, or failing that, whether the box's middle is inside. */
static bool outline_touches(const ws_feature *feature, const bounds *box)
{
    ws_vec2 half = ws_vec2_scale(ws_vec2_sub(box->most, box->least), 0.5);
    ws_vec2 middle = ws_vec2_add(box->least, half);
    ws_vec2 a = ws_vec2_sub(feature->outline[feature->outline_count - 1], middle);
    bool inside = false;
    for (int32_t i = 0; i < feature->outline_count; i++) {
        ws_vec2 b = ws_vec2_sub(feature->outline[i], middle);
        double side = ws_vec2_cross(a, b);
        if (ws_min(a.x, b.x) <= half.x && ws_max(a.x, b.x) >= -half.x &&
            ws_min(a.y, b.y) <= half.y && ws_max(a.y, b.y) >= -half.y &&
            fabs(side) <= half.x * fabs(b.y - a.y) + half.y * fabs(b.x - a.x))
            return true;
        inside ^= (a.y > 0) != (b.y > 0) && (side > 0) == (b.y > a.y);
        a = b;
    }
    return inside;
}

/* GeoJSON could not hold one that did. */
static bool crosses_map_edge(const ws_feature *feature)
{
    double out = ws_max(fabs(feature->centre.x), fabs(feature->centre.y));
    return fabs(out - WS_GALAXY_HALF_LY) < feature->radius_ly;
}

static double chance_to_keep(const ws_galaxy *galaxy, const ws_feature *feature)
{
    const double among_stars_ly = 12;
    if (galaxy->catalogue &&
        !ws_catalogue_any_near(galaxy->catalogue, feature->centre, among_stars_ly))
        return 0;
    const struct traits *kind = &traits[feature->kind];
    ws_density density = ws_galaxy_density(galaxy, feature->centre.x, feature->centre.y);
    double chance = ws_lerp(ws_lerp(kind->keep.in_disc, kind->keep.in_arms, density.youth),
                            kind->keep.in_core, density.core);
    return ws_lerp(kind->keep.in_void, chance, ws_smoothstep(2, 12, density.stars));
}

static double draw_hundredths(ws_rng *rng, range limits)
{
    return floor(ws_rng_range(rng, limits.low, limits.high) * 100 + 0.5) / 100;
}

static void finish(const ws_galaxy *galaxy, ws_star_key place, ws_rng *rng, ws_feature *feature)
{
    const struct traits *kind = &traits[feature->kind];
    feature->hazard = draw_hundredths(rng, kind->hazard);
    feature->riches = draw_hundredths(rng, kind->riches);
    double hue = ws_rng_range(rng, kind->hue.low, kind->hue.high);
    feature->colour = ws_rgb_to_hex(ws_hsv_colour(hue, kind->saturation, 1));
    memcpy(feature->id, "d-", sizeof "d-");
    ws_star_id_format(place, feature->id + 2);
    ws_text_write(galaxy->content, kind->name_rule, feature->seed, 0, NULL, feature->name,
                  sizeof feature->name);
}

/* place is the cell's first sector, with the grid's number as its slot. Cheap tests come first. */
static bool make_feature(const ws_galaxy *galaxy, uint64_t seed, ws_star_key place,
                         const bounds *box, ws_feature *feature)
{
    const struct grid *grid = &grids[place.slot];
    seed = ws_seed_at(ws_seed_nth(seed, place.slot), place.x, place.y);
    if (ws_seed_unit(seed) >= grid->chance)
        return false;
    ws_rng rng = ws_rng_make(seed);
    int32_t kind = ws_rng_weighted(&rng, grid->weights, WS_FEATURE_KIND_COUNT);
    double x = (place.x + ws_rng_range(&rng, 0, grid->cell_sectors)) * WS_SECTOR_LY;
    double y = (place.y + ws_rng_range(&rng, 0, grid->cell_sectors)) * WS_SECTOR_LY;
    double radius_ly = draw_hundredths(&rng, traits[kind].radius_ly);
    ws_vec2 centre = on_lattice((ws_vec2){x, y});
    if (!near_bounds(box, centre, radius_ly))
        return false;
    *feature = (ws_feature){.kind = kind, .seed = seed, .centre = centre, .radius_ly = radius_ly};
    shape(&rng, feature);
    if ((feature->outline_count > 0 && !outline_touches(feature, box)) ||
        crosses_map_edge(feature) || !ws_rng_chance(&rng, chance_to_keep(galaxy, feature)))
        return false;
    finish(galaxy, place, &rng, feature);
    return true;
}

ws_status ws_features_in(ws_arena *arena, const ws_galaxy *galaxy, ws_sector_box box,
                         ws_feature **out, int32_t *count)
{
    bounds area = {{(double)box.left * WS_SECTOR_LY, (double)box.top * WS_SECTOR_LY},
                   {(box.right + 1.0) * WS_SECTOR_LY, (box.bottom + 1.0) * WS_SECTOR_LY}};
    uint64_t seed = ws_seed_child(galaxy->seed, "deep space");
    ws_buffer features = ws_buffer_make(arena);
    for (int32_t grid = 0; grid < WS_COUNT(grids); grid++) {
        int64_t side = grids[grid].cell_sectors;
        for (int64_t y = (ws_floor_div(box.top, side) - 1) * side; y <= box.bottom + side;
             y += side)
            for (int64_t x = (ws_floor_div(box.left, side) - 1) * side; x <= box.right + side;
                 x += side) {
                ws_feature feature;
                if (x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX &&
                    make_feature(galaxy, seed, (ws_star_key){(int32_t)x, (int32_t)y, grid}, &area,
                                 &feature))
                    ws_buffer_write(&features, &feature, sizeof feature);
            }
    }
    *out = (void *)features.data;
    *count = (int32_t)(features.size / sizeof(ws_feature));
    return ws_buffer_status(&features);
}
