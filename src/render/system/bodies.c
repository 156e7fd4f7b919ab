/* Suns, planets, moons and stations. Each planet is the globe that its own link leads to. */
#include <stdio.h>
#include <string.h>

#include "core/decimal.h"
#include "core/geometry/plane.h"
#include "render/system/diagram.h"

enum {
    GLOBE_CELLS = 1000,
    SMALLEST_GLOBE_PX = 16,
    GLOW_RINGS = 5,
    HIDEOUT_COLOUR = 0xFF6A5C,
    DERELICT_COLOUR = 0x8A8F9C
};

static const double ROW_MIDDLE = 650, ROW_GLOBE_UNITS = 104, WIDEST_COLUMN = 150;
/* A planet in front of its sun is lit from the side instead, so that it can be seen. */
static const double DARKEST_SUN_DEGREES = 88, ROW_SUN_DEGREES = 42, SUN_ANGLE_SHARE = 0.8;
static const ws_vec2 COMPANION_UNITS = {425, 536}; /* From the middle, and from the top. */
static const double AIR_RADII = 1.07, WIDEST_RINGS_UNITS = 96;

/* Far from true to scale, or a rocky world would be a speck beside a giant. */
static double drawn_radius_units(const ws_body *body)
{
    const double earth_km = 6371, earth_units = 11.5, power = 0.33;
    return earth_units * ws_pow(body->radius_km / earth_km, power);
}

static double span_radii(const ws_body *planet)
{
    return ws_max(planet->rings.outer_km / planet->radius_km, AIR_RADII);
}

double ws_diagram_column_px(const ws_diagram *diagram)
{
    double room = WS_DIAGRAM_UNITS - 2 * WS_DIAGRAM_MARGIN;
    return ws_min(room / diagram->system->planet_count, WIDEST_COLUMN) * diagram->unit;
}

double ws_diagram_column_x(const ws_diagram *diagram, int32_t planet)
{
    double from_middle = planet - (diagram->system->planet_count - 1) / 2.0;
    return diagram->centre.x + from_middle * ws_diagram_column_px(diagram);
}

static ws_status render_globe(ws_diagram *diagram, const ws_planet *planet, double side_px,
                              double sun_degrees, ws_raster *out)
{
    ws_globe_params view;
    ws_params_default(&ws_globe_schema, &view);
    view.size = ws_maxi((int32_t)side_px, SMALLEST_GLOBE_PX);
    view.sun_degrees = sun_degrees;
    return ws_planet_globe(diagram->arena, planet, &view, 1, out);
}

/* In the row, globes are enlarged up to a share of their room. Rings may fill their column. */
static const double ROW_GIANT_SCALE = 1.65, ROW_ROCKY_SCALE = 2.15, ROW_GLOBE_SHARE = 0.84,
                    ROW_RINGS_SHARE = 0.98;

ws_status ws_diagram_render_globes(ws_diagram *diagram, int32_t index)
{
    const ws_body *body = &diagram->system->planets[index];
    ws_planet_params params = ws_body_planet_params(body);
    params.cells = GLOBE_CELLS;
    ws_planet planet;
    ws_status status = ws_planet_generate(diagram->arena, &params, &planet);

    double side_px = 2 * drawn_radius_units(body) * span_radii(body) * diagram->unit;
    side_px = ws_min(side_px, WIDEST_RINGS_UNITS * diagram->unit);
    ws_vec2 at = body->orbit.position;
    double sun_degrees = ws_clamp(ws_atan2(at.x, -at.y) / WS_RADIANS_PER_DEGREE * SUN_ANGLE_SHARE,
                                  -DARKEST_SUN_DEGREES, DARKEST_SUN_DEGREES);
    if (status == WS_OK)
        status =
            render_globe(diagram, &planet, side_px, sun_degrees, &diagram->small_globes[index]);

    double room_px = body->rings.outer_km > 0 ? ws_diagram_column_px(diagram) * ROW_RINGS_SHARE
                                              : ROW_GLOBE_UNITS * diagram->unit * ROW_GLOBE_SHARE;
    side_px =
        ws_min(side_px * (body->tags & WS_TAG(GIANT) ? ROW_GIANT_SCALE : ROW_ROCKY_SCALE), room_px);
    if (status == WS_OK)
        status =
            render_globe(diagram, &planet, side_px, ROW_SUN_DEGREES, &diagram->large_globes[index]);
    return status;
}

static const double GLOW_STEP_UNITS = 0.3, GLOW_OPACITY = 0.035, STATION_UNITS = 3.2;
static const double MOON_OUTLINE_UNITS = 0.8, MOON_OUTLINE_OPACITY = 0.6, MOON_GAP_UNITS = 4.5;
/* Beside a planet of the same radius. */
static const double ORBITING_MOON_SCALE = 0.3, ROW_MOON_SCALE = 0.45, COMPANION_SCALE = 0.36;
/* Moons and names keep clear of a planet's rings, up to so many radii. */
static const double MOON_CLEARANCE = 1.7, NAME_CLEARANCE = 1.9, SUN_CLEARANCE = 1.3;

/* A faint glow behind it, so that a dark world is not lost against the sky. */
static void draw_globe(ws_diagram *diagram, const ws_body *planet, const ws_raster *globe,
                       ws_vec2 at)
{
    double radius_px = globe->width / 2.0 / span_radii(planet);
    for (int32_t ring = 1; ring <= GLOW_RINGS; ring++)
        ws_draw_disc(diagram->raster, at, radius_px + ring * ring * GLOW_STEP_UNITS * diagram->unit,
                     ws_hex_faded(ws_diagram_planet_colour(planet), GLOW_OPACITY));
    ws_draw_image(diagram->raster, ws_nearest(at.x - globe->width / 2.0),
                  ws_nearest(at.y - globe->height / 2.0), globe);
}

static void draw_moon(ws_diagram *diagram, const ws_body *moon, ws_vec2 at, double size)
{
    double radius = drawn_radius_units(moon) * size * diagram->unit;
    ws_draw_disc(diagram->raster, at, radius + MOON_OUTLINE_UNITS * diagram->unit,
                 ws_hex_faded(WS_DIAGRAM_SHADOW, MOON_OUTLINE_OPACITY));
    ws_draw_disc(diagram->raster, at, radius, ws_rgba_hex(ws_diagram_planet_colour(moon)));
}

static void draw_station(ws_diagram *diagram, const ws_station *station, ws_vec2 at)
{
    double reach = STATION_UNITS * diagram->unit;
    const ws_vec2 diamond[] = {
        {at.x - reach, at.y}, {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}};
    uint32_t hex = station->type == WS_STATION_HIDEOUT    ? HIDEOUT_COLOUR
                   : station->type == WS_STATION_DERELICT ? DERELICT_COLOUR
                                                          : WS_DIAGRAM_GOLD;
    ws_draw_polygon(diagram->raster, diamond, WS_COUNT(diamond), ws_rgba_hex(hex));
}

/* Those beyond the planet if `behind`, or else those before it. */
static void draw_moons(ws_diagram *diagram, const ws_body *planet, ws_vec2 at, bool behind)
{
    double clear_units =
        drawn_radius_units(planet) * ws_min(span_radii(planet), MOON_CLEARANCE) + 5;
    for (int32_t i = 0; i < planet->moon_count; i++) {
        const ws_orbit *orbit = &planet->moons[i].orbit;
        double px_per_km = (clear_units + MOON_GAP_UNITS * i) * diagram->unit / orbit->size;
        ws_vec2 offset = {orbit->position.x, orbit->position.y * WS_DIAGRAM_TILT};
        if ((offset.y < 0) == behind)
            draw_moon(diagram, &planet->moons[i], ws_vec2_offset(at, offset, px_per_km),
                      ORBITING_MOON_SCALE);
    }
}

static double sun_radius_px(const ws_diagram *diagram, const ws_star_body *sun)
{
    const double solar_units = 20, power = 0.22, least_units = 12, most_units = 32;
    return ws_clamp(solar_units * ws_pow(sun->radius_solar, power), least_units, most_units) *
           diagram->unit;
}

static void draw_planets(ws_diagram *diagram, bool behind_sun)
{
    const ws_system *system = diagram->system;
    for (int32_t k = 0; k < system->planet_count; k++) {
        int32_t i = behind_sun ? system->planet_count - 1 - k : k;
        const ws_body *planet = &system->planets[i];
        if ((planet->orbit.position.y < 0) != behind_sun)
            continue;
        ws_vec2 at = ws_diagram_project(diagram, planet->orbit.position);
        draw_moons(diagram, planet, at, true);
        draw_globe(diagram, planet, &diagram->small_globes[i], at);
        draw_moons(diagram, planet, at, false);
        ws_labels_reserve_dot(&diagram->labels, at, drawn_radius_units(planet) * diagram->unit);
    }
}

/* Companions are too far out for the scale, so they stand in the corners. */
static void draw_companion(ws_diagram *diagram, int32_t index)
{
    const ws_sun *sun = &diagram->system->suns[index];
    double side = (diagram->system->suns[1].orbit.position.x < 0) == (index == 1) ? -1 : 1;
    ws_vec2 at = {diagram->centre.x + side * COMPANION_UNITS.x * diagram->unit,
                  COMPANION_UNITS.y * diagram->unit};
    double radius_px = COMPANION_SCALE * sun_radius_px(diagram, &sun->body);
    ws_diagram_draw_sun(diagram, &sun->body, at, radius_px);
    if (diagram->text_scale == 0)
        return;
    char distance[WS_DECIMAL_SIZE], text[WS_DECIMAL_SIZE + 24];
    *ws_decimal_fixed(distance, sun->orbit.size, ws_decimals_for(sun->orbit.size, 2)) = '\0';
    (void)snprintf(text, sizeof text, "%c: %s, %s AU", "ABC"[index], sun -> body.type, distance);
    at.y += radius_px + 18 * diagram->unit;
    ws_labels_centre(&diagram->labels, at, text, diagram->text_scale, ws_rgba_hex(WS_DIAGRAM_TEXT));
}

void ws_diagram_draw_bodies(ws_diagram *diagram)
{
    const ws_system *system = diagram->system;
    double radius_px = sun_radius_px(diagram, &system->star.body);
    ws_diagram_draw_sun(diagram, &system->star.body, diagram->centre, radius_px);
    ws_labels_reserve_dot(&diagram->labels, diagram->centre, radius_px * SUN_CLEARANCE);
    draw_planets(diagram, true);
    draw_planets(diagram, false);
    for (int32_t i = 1; i < system->sun_count; i++)
        draw_companion(diagram, i);
    for (int32_t i = 0; i < system->planet_count && diagram->text_scale > 0; i++) {
        const ws_body *planet = &system->planets[i];
        double clear_units =
            drawn_radius_units(planet) * ws_min(span_radii(planet), NAME_CLEARANCE) + 2;
        ws_labels_place(&diagram->labels, ws_diagram_project(diagram, planet->orbit.position),
                        clear_units * diagram->unit, planet->name + strlen(system->star.name) + 1,
                        diagram->text_scale, ws_rgba_hex(ws_diagram_planet_colour(planet)));
    }
}

/* Under each globe, a dot for each moon and a diamond for each station. */
static void draw_satellites(ws_diagram *diagram, int32_t index)
{
    const ws_system *system = diagram->system;
    const ws_body *planet = &system->planets[index];
    int32_t count = planet->moon_count;
    for (int32_t i = 0; i < system->station_count; i++)
        count += system->stations[i].planet == index;
    double step = 11 * diagram->unit;
    ws_vec2 at = {ws_diagram_column_x(diagram, index) - step * (count - 1) / 2,
                  (ROW_MIDDLE + ROW_GLOBE_UNITS / 2 - 1) * diagram->unit};
    for (int32_t i = 0; i < planet->moon_count; i++, at.x += step)
        draw_moon(diagram, &planet->moons[i], at, ROW_MOON_SCALE);
    for (int32_t i = 0; i < system->station_count; i++) {
        if (system->stations[i].planet != index)
            continue;
        draw_station(diagram, &system->stations[i], at);
        at.x += step;
    }
}

void ws_diagram_draw_row(ws_diagram *diagram)
{
    for (int32_t i = 0; i < diagram->system->planet_count; i++) {
        draw_globe(diagram, &diagram->system->planets[i], &diagram->large_globes[i],
                   (ws_vec2){ws_diagram_column_x(diagram, i), ROW_MIDDLE * diagram->unit});
        draw_satellites(diagram, i);
    }
}
