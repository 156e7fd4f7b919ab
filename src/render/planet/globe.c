/* The lit globe: flat maps of day and night are drawn once, then each frame looks them up. */
#include "render/planet/globe.h"

enum {
    WIDEST_MAP = 4096,
    MOST_FRAMES = 256
};

static const double MAP_TEXELS_PER_PX = 1.1, AIR_MARGIN = 1.07, SUN_HEIGHT_DEGREES = 22;

static const ws_param globe_params[] = {
    {WS_PARAM(ws_globe_params, size, INT), .min = 16, .max = 2048, .automatic = true,
     .description =
         "The side of the globe's picture in pixels: 512, or 128 for each of many frames."},
    {WS_PARAM_AS("lat", ws_globe_params, latitude, REAL), .min = -90, .max = 90, .initial = 18,
     .description = "The latitude that faces the viewer."},
    {WS_PARAM_AS("lon", ws_globe_params, longitude, REAL), .min = -180, .max = 180,
     .automatic = true,
     .description = "The longitude that faces the viewer. Left out, it is the side with most of "
                    "whichever is rarer, land or sea."},
    {WS_PARAM_AS("sun", ws_globe_params, sun_degrees, REAL), .min = -180, .max = 180, .initial = 48,
     .description = "Degrees that the sun stands to the viewer's left: 0 is full day, 180 night."},
    {WS_PARAM(ws_globe_params, clouds, BOOL), .initial = 1,
     .description = "Whether to draw clouds."},
};

const ws_schema ws_globe_schema = {globe_params, WS_COUNT(globe_params)};

int32_t ws_globe_columns(int32_t frames)
{
    int32_t columns = 1;
    while (columns * columns < frames)
        columns++;
    return columns;
}

int32_t ws_globe_size(const ws_globe_params *params, int32_t frames)
{
    if (params->size != WS_AUTO)
        return params->size;
    return frames > 1 ? 128 : 512;
}

/* The side with most of whichever is rarer, land or sea. A giant's great storm is near 0. */
static double best_longitude(const ws_planet *planet)
{
    enum {
        SIDES = 24,
        SAMPLES = 1000
    };
    double shares[SIDES] = {0}, best = 0;
    int32_t best_side = SIDES / 2;
    for (int32_t i = 0; planet->atlas && i < planet->traits.cells;
         i += planet->traits.cells / SAMPLES) {
        const ws_planet_cell *cell = &planet->cells[i];
        double longitude = ws_sphere_degrees(ws_site_vector(cell->site)).x;
        if ((cell->elevation_m > 0) == (planet->traits.water > 0.4))
            shares[(int32_t)((longitude / 360 + 0.5) * SIDES) % SIDES] +=
                ws_max(1 - fabs(cell->site.z - 0.3), 0);
    }
    for (int32_t side = 0; side < SIDES; side++) {
        double seen = 0;
        for (int32_t near = -3; near <= 3; near++)
            seen += shares[(side + near + SIDES) % SIDES] * (20 - near * near);
        if (seen > best) {
            best = seen;
            best_side = side;
        }
    }
    /* A little to the sunny side of the middle. */
    return (best_side + 1.2) * 360 / SIDES - 180;
}

static void aim(const ws_planet *planet, const ws_globe_params *params, ws_globe_scene *scene)
{
    double tip = params->latitude * WS_RADIANS_PER_DEGREE;
    /* Rings lean away from the sun, so that the planet casts a long shadow across them. */
    double roll = planet->axial_tilt_degrees * WS_RADIANS_PER_DEGREE * (planet->ringed ? -0.7 : 1);
    ws_vec3 east = {ws_cos(roll), ws_sin(roll), 0};
    ws_vec3 north = {-east.y * ws_cos(tip), east.x * ws_cos(tip), ws_sin(tip)};
    scene->axes[0] = ws_site_from(ws_vec3_cross(east, north));
    scene->axes[1] = ws_site_from(east);
    scene->axes[2] = ws_site_from(north);
    ws_vec3 sun = ws_sphere_from_degrees(SUN_HEIGHT_DEGREES, params->sun_degrees);
    scene->sun = ws_site_from((ws_vec3){-sun.y, sun.z, sun.x});
}

static ws_status shade_maps(ws_arena *arena, bool clouds, const ws_vec3 *seen_from,
                            ws_globe_scene *scene)
{
    scene->map_width =
        ws_mini(4 * (int32_t)(scene->radius_px * WS_TAU * MAP_TEXELS_PER_PX / 4 + 4), WIDEST_MAP);
    ws_map_grid area = ws_whole_map(scene->map_width);
    uint8_t *day = ws_arena_zeroed(arena, (size_t)area.width * (size_t)area.height, 4);
    uint8_t *night = ws_arena_zeroed(arena, (size_t)area.width * (size_t)area.height, 4);
    if (!day || !night)
        return WS_ERR_MEMORY;
    scene->day = day;
    scene->night = night;
    const ws_layer_target targets[] = {{WS_PLANET_COLOUR, day, 4},
                                       {WS_PLANET_WATER, day + 3, 4},
                                       {WS_PLANET_NIGHT, night, 4},
                                       {WS_PLANET_CLOUDS, night + 3, 4}};
    return ws_layers_shade(arena, scene->style, &area, targets,
                           scene->style->planet->atlas ? 3 + clouds : 1, seen_from);
}

ws_status ws_planet_globe(ws_arena *arena, const ws_planet *planet, const ws_globe_params *params,
                          int32_t frames, ws_raster *out)
{
    if (!ws_params_valid(&ws_globe_schema, params) || frames < 1 || frames > MOST_FRAMES)
        return WS_ERR_PARAM;
    ws_planet_style style;
    ws_planet_style_choose(planet, &style);
    int32_t size = ws_globe_size(params, frames), columns = ws_globe_columns(frames);
    ws_globe_scene scene = {&style, .size = size};
    scene.radius_px =
        (float)((size / 2.0 - 0.5) /
                ws_max(AIR_MARGIN, planet->traits.rings ? planet->traits.ring_outer_radii : 0));
    aim(planet, params, &scene);

    double longitude = params->longitude != WS_AUTO ? params->longitude : best_longitude(planet);
    ws_vec3 viewer = ws_sphere_from_degrees(params->latitude, longitude);

    ws_raster sheet, rings;
    if (ws_raster_make(arena, size * columns, size * ((frames + columns - 1) / columns),
                       WS_PIXEL_RGBA8, &sheet) != WS_OK)
        return WS_ERR_MEMORY;
    ws_arena_mark mark = ws_arena_save(arena);
    double ring_px =
        (planet->traits.ring_outer_radii - planet->traits.ring_inner_radii) * scene.radius_px;
    if (ws_rings_draw(arena, &style, 8 + (int32_t)(ring_px * 0.8), &rings) != WS_OK ||
        shade_maps(arena, params->clouds, frames == 1 ? &viewer : NULL, &scene) != WS_OK)
        return WS_ERR_MEMORY;
    scene.rings = planet->traits.rings ? &rings : NULL;

    for (int32_t frame = 0; frame < frames; frame++) {
        scene.turns = (float)(longitude / 360 - (double)frame / frames);
        ws_rgba *corner =
            (ws_rgba *)sheet.pixels +
            ((size_t)(frame / columns) * (size_t)sheet.width + (size_t)(frame % columns)) *
                (size_t)size;
        for (int32_t y = 0; y < size; y++)
            WS_KERNEL_PICK(ws_globe_light_row)(&scene, y, corner + (size_t)y * (size_t)sheet.width);
    }
    ws_arena_release(arena, mark);
    *out = sheet;
    return WS_OK;
}
