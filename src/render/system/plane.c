/* The orbits' plane: its scale, the habitable zone, the frost line, belts and orbits. */
#include <worldseed/seed.h>

#include <stdio.h>

#include "core/decimal.h"
#include "core/geometry/plane.h"
#include "render/system/diagram.h"

enum {
    ORBIT_STEPS = 180,
    ZONE_COLOUR = 0x35E0A0,
    ZONE_TEXT_COLOUR = 0x6FDCA4,
    FROST_COLOUR = 0x8CC4FF,
    FROST_TEXT_COLOUR = 0x7FAEDF
};

static const double CENTRE_Y = 348, INNER_UNITS = 98, OUTER_UNITS = 462;
/* A system of one planet is not stretched over the whole plane. */
static const double MIN_E_FOLDS = 2.2;

/* Of the room to spare, this share goes inside the first orbit. */
static const double SPARE_INSIDE = 0.65;
/* Marks are drawn only between these multiples of the innermost and outermost radii. */
static const double MARKS_FROM = 0.8, MARKS_TO = 1.04;
static const double ZONE_OPACITY = 0.1, ZONE_RIM_OPACITY = 0.34, DOT_UNITS = 0.75;

void ws_diagram_fit(ws_diagram *diagram)
{
    const ws_system *system = diagram->system;
    const ws_orbit *first = &system->planets[0].orbit;
    const ws_orbit *last = &system->planets[system->planet_count - 1].orbit;
    double near_au =
        ws_min(first->size * (1 - first->eccentricity), system->habitable_zone.inner_au);
    double far_au = ws_max(last->size * (1 + last->eccentricity), system->habitable_zone.outer_au);
    for (int32_t i = 0; i < system->belt_count; i++)
        far_au = ws_max(far_au, system->belts[i].outer_au);
    double folds = ws_log(far_au / near_au), spare = ws_max(MIN_E_FOLDS - folds, 0);

    diagram->centre = ws_vec2_scale((ws_vec2){WS_DIAGRAM_UNITS / 2.0, CENTRE_Y}, diagram->unit);
    diagram->inner_px = INNER_UNITS * diagram->unit;
    diagram->outer_px = OUTER_UNITS * diagram->unit;
    diagram->px_per_e_fold = (diagram->outer_px - diagram->inner_px) / (folds + spare);
    diagram->px_at_one_au =
        diagram->inner_px - diagram->px_per_e_fold * (ws_log(near_au) - SPARE_INSIDE * spare);
}

static double drawn_radius_px(const ws_diagram *diagram, double distance_au)
{
    return diagram->px_at_one_au + diagram->px_per_e_fold * ws_log(distance_au);
}

static ws_vec2 on_plane(const ws_diagram *diagram, ws_vec2 direction, double radius_px)
{
    return (ws_vec2){diagram->centre.x + direction.x * radius_px,
                     diagram->centre.y + direction.y * radius_px * WS_DIAGRAM_TILT};
}

static ws_vec2 at_angle(const ws_diagram *diagram, double radians, double radius_px)
{
    return on_plane(diagram, ws_vec2_heading(radians), radius_px);
}

ws_vec2 ws_diagram_project(const ws_diagram *diagram, ws_vec2 position_au)
{
    double distance_au = ws_vec2_length(position_au);
    return on_plane(diagram, ws_vec2_scale(position_au, 1 / distance_au),
                    drawn_radius_px(diagram, distance_au));
}

static void draw_band(ws_diagram *diagram, double inner_px, double outer_px, uint32_t hex,
                      float opacity, float rim_opacity)
{
    ws_orbit_band band = {.centre = diagram->centre,
                          .tilt = (float)WS_DIAGRAM_TILT,
                          .inner_px = (float)inner_px,
                          .outer_px = (float)outer_px,
                          .opacity = opacity,
                          .rim_opacity = rim_opacity,
                          .colour = ws_rgba_hex(hex)};
    WS_KERNEL_PICK(ws_diagram_fill_band)(diagram->raster, &band);
}

static bool is_on_plane(const ws_diagram *diagram, double radius_px)
{
    return radius_px > diagram->inner_px * MARKS_FROM && radius_px < diagram->outer_px * MARKS_TO;
}

static void draw_frost_line(ws_diagram *diagram)
{
    double radius_px = drawn_radius_px(diagram, diagram->system->frost_line_au);
    int32_t dots = 4 * (int32_t)(radius_px / (5 * diagram->unit));
    for (int32_t i = 0; i < dots && is_on_plane(diagram, radius_px); i++)
        ws_draw_disc(diagram->raster, at_angle(diagram, WS_TAU * i / dots, radius_px),
                     DOT_UNITS * diagram->unit, ws_hex_faded(FROST_COLOUR, 0.5));
}

/* A belt is a faint band and many rocks, both stronger with its density. */
static const double BELT_OPACITY = 0.03, DENSE_BELT_OPACITY = 0.07;
static const double MIN_ROCKS = 500, ROCKS_PER_SQUARE_UNIT = 0.085, SPARSEST_ROCKS = 0.3;
/* Rocks crowd the middle of the belt, and a few stray past its edges. In widths of the belt. */
static const double ROCK_SPREAD = 0.27, ROCK_STRAY = 0.15;
static const double SMALLEST_ROCK_UNITS = 0.35, FAINTEST_ROCK = 0.2, BRIGHTEST_ROCK = 0.85;

/* Every rock moves by Kepler's third law, so the belt turns and shears from day to day. */
static void draw_belt(ws_diagram *diagram, const ws_belt *belt, uint64_t seed)
{
    static const uint32_t COLOURS[WS_BELT_TYPE_COUNT] = {0xC9AE8E, 0xD9D2CC, 0xB4D8F4};
    const ws_system *system = diagram->system;
    const ws_orbit *reference = &system->planets[0].orbit;
    double inner_px = drawn_radius_px(diagram, belt->inner_au);
    double outer_px = drawn_radius_px(diagram, belt->outer_au);
    draw_band(diagram, inner_px, outer_px, COLOURS[belt->type],
              BELT_OPACITY + DENSE_BELT_OPACITY * belt->density, 0);

    double area = WS_PI * WS_DIAGRAM_TILT * (outer_px * outer_px - inner_px * inner_px) /
                  (diagram->unit * diagram->unit);
    int32_t rocks =
        (int32_t)(MIN_ROCKS + area * ROCKS_PER_SQUARE_UNIT * (SPARSEST_ROCKS + belt->density));
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = 0; i < rocks; i++) {
        double across = 0.5 + ROCK_SPREAD * ws_rng_bell(&rng);
        double distance_au =
            ws_lerp(belt->inner_au, belt->outer_au, ws_clamp(across, -ROCK_STRAY, 1 + ROCK_STRAY));
        double ratio = reference->size / distance_au;
        double turns =
            ws_rng_unit(&rng) + system->day / reference->period_days * ratio * sqrt(ratio);
        double size = ws_rng_unit(&rng);
        double opacity = ws_rng_range(&rng, FAINTEST_ROCK, BRIGHTEST_ROCK);
        ws_vec2 at = at_angle(diagram, WS_TAU * turns, drawn_radius_px(diagram, distance_au));
        ws_draw_disc(diagram->raster, at,
                     (SMALLEST_ROCK_UNITS + size * size * size * size) * diagram->unit,
                     ws_hex_faded(COLOURS[belt->type], opacity));
    }
}

static const double ORBIT_UNITS = 0.9, TRAIL_UNITS = 1.1, ORBIT_OPACITY = 0.27,
                    TRAIL_OPACITY = 0.63, PIECE_GAP_WIDTHS = 0.9;

/* The line is brightest just behind the planet, as a trail that shows which way it goes. */
static void draw_orbit(ws_diagram *diagram, const ws_body *planet)
{
    const ws_orbit *orbit = &planet->orbit;
    ws_vec2 from = ws_diagram_project(diagram, orbit->position);
    for (int32_t i = 1; i <= ORBIT_STEPS; i++) {
        double behind = (double)i / ORBIT_STEPS, trail = (1 - behind) * (1 - behind);
        trail *= trail;
        ws_vec2 to = ws_diagram_project(
            diagram, ws_orbit_position(orbit, diagram->system->day - behind * orbit->period_days));
        /* Each piece stops short, or its round end would double the next one's. */
        double width = (ORBIT_UNITS + TRAIL_UNITS * trail) * diagram->unit;
        ws_vec2 along = ws_vec2_sub(to, from);
        double drawn = ws_max(
            1 - ws_max(width, 1) * PIECE_GAP_WIDTHS / ws_max(ws_vec2_length(along), 1e-6), 0);
        ws_draw_line(
            diagram->raster, from, ws_vec2_offset(from, along, drawn), width,
            ws_hex_faded(ws_diagram_planet_colour(planet), ORBIT_OPACITY + TRAIL_OPACITY * trail));
        from = to;
    }
}

static const double SCALE_MARKS_AU[] = {0.01, 0.1, 1, 10, 100, 1000};

void ws_diagram_draw_plane(ws_diagram *diagram)
{
    const ws_system *system = diagram->system;
    draw_band(diagram, drawn_radius_px(diagram, system->habitable_zone.inner_au),
              drawn_radius_px(diagram, system->habitable_zone.outer_au), ZONE_COLOUR, ZONE_OPACITY,
              ZONE_RIM_OPACITY);
    draw_frost_line(diagram);
    for (int32_t i = 0; i < system->belt_count; i++)
        draw_belt(diagram, &system->belts[i], ws_seed_nth(system->planets[0].seed, i));
    for (int32_t i = 0; i < system->planet_count; i++)
        draw_orbit(diagram, &system->planets[i]);
}

/* Writes along a circle, at the first of a few places that has room. */
static void label_circle(ws_diagram *diagram, double distance_au, const char *text, uint32_t hex)
{
    static const double TURNS[] = {0.25, 0.19, 0.31, 0.75, 0.69, 0.81};
    double radius_px = drawn_radius_px(diagram, distance_au);
    for (int32_t i = 0; i < WS_COUNT(TURNS) && is_on_plane(diagram, radius_px); i++)
        if (ws_labels_centre(&diagram->labels, at_angle(diagram, WS_TAU * TURNS[i], radius_px),
                             text, diagram->text_scale, ws_rgba_hex(hex)))
            return;
}

static void label_scale(ws_diagram *diagram, double distance_au)
{
    double radius_px = drawn_radius_px(diagram, distance_au);
    if (!is_on_plane(diagram, radius_px))
        return;
    char number[WS_DECIMAL_SIZE], text[WS_DECIMAL_SIZE + 4];
    *ws_decimal_fixed(number, distance_au, 2) = '\0';
    (void)snprintf(text, sizeof text, "%s AU", number);
    for (int32_t side = 0; side < 2; side++) {
        ws_vec2 at = at_angle(diagram, WS_PI * side, radius_px);
        double tick = 4 * diagram->unit;
        if (ws_labels_centre(&diagram->labels,
                             (ws_vec2){at.x, at.y + tick + 8 * diagram->text_scale}, text,
                             diagram->text_scale, ws_rgba_hex(WS_DIAGRAM_FAINT))) {
            ws_draw_line(diagram->raster, (ws_vec2){at.x, at.y - tick},
                         (ws_vec2){at.x, at.y + tick}, diagram->unit,
                         ws_rgba_hex(WS_DIAGRAM_FAINT));
            return;
        }
    }
}

void ws_diagram_label_plane(ws_diagram *diagram)
{
    const ws_system *system = diagram->system;
    const ws_zone *zone = &system->habitable_zone;
    label_circle(diagram, sqrt(zone->inner_au * zone->outer_au), "habitable zone",
                 ZONE_TEXT_COLOUR);
    label_circle(diagram, system->frost_line_au, "frost line", FROST_TEXT_COLOUR);
    for (int32_t i = 0; i < WS_COUNT(SCALE_MARKS_AU); i++)
        label_scale(diagram, SCALE_MARKS_AU[i]);
}
