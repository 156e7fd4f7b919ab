/* What glows in an orbit diagram: the sky behind it, and suns. */
#include <worldseed/noise.h>
#include <worldseed/seed.h>

#include "render/system/diagram.h"

enum {
    HAZE_COLUMNS = 128,
    HAZE_ROWS = 96,
    HAZE_STRIDE = HAZE_COLUMNS + 2,
    HAZE_SAMPLES = HAZE_STRIDE * (HAZE_ROWS + 2)
};

static const ws_rgb NIGHT = {0.018F, 0.024F, 0.056F};
static const double HAZE_CELL_SAMPLES = 52, SUNLIT_UNITS = 150;
static const double MIN_STARS = 160, MAX_STARS = 700, HEADING_UNITS = 110;

static const double WHITE_K = 6800, COOLER = 0.72, HOTTER = 1.15;

/* A star's own hue is nearly white; a picture of it is not. */
static ws_rgb saturated_colour(const ws_star_body *sun)
{
    ws_rgb hue =
        ws_blackbody_colour(sun->temperature_k * (sun->temperature_k < WHITE_K ? COOLER : HOTTER));
    return ws_rgb_squared(hue);
}

/* Thin gas is deep blue, and thick gas takes the sky's hue. */
static const double THIN_HUE = 0.68, THIN_SATURATION = 0.75, THICK_SATURATION = 0.7;
static const double THIN_NOISE = -0.3, THICK_NOISE = 0.7, MIN_GAS = 0.1, NEBULA_GAS = 0.2;
/* Near the sun, gas gives way to sunlit dust. Distances are squared, in SUNLIT_UNITS. */
static const double GAS_AT_SUN = 0.35, GAS_AFAR = 0.65, HALF_CLEARED = 8;
static const double SUNLIT_FLATNESS = 0.55, SUNLIGHT = 0.2, SUNLIGHT_FALLOFF = 1.3;

/* The system's own nebula, dimmed, and sunlight on the dust of its plane, on a coarse grid. */
static void sample_haze(const ws_diagram *diagram, float *clouds, ws_rgb *haze)
{
    const ws_sky_params *sky = &diagram->system->sky;
    ws_fractal fractal = ws_fractal_make(sky->seed, 5);
    fractal.warp = 0.5F;
    ws_noise_window window = {
        .width = HAZE_STRIDE, .height = HAZE_ROWS + 2, .cell_size = HAZE_CELL_SAMPLES};
    ws_noise_grid(&fractal, &window, clouds);
    ws_rgb deep = ws_hsv_colour(THIN_HUE, THIN_SATURATION, 1),
           tint = ws_hsv_colour(sky->hue / 360.0, THICK_SATURATION, 1);
    ws_rgb sunlight = saturated_colour(&diagram->system->star.body);
    const double units = (double)WS_DIAGRAM_UNITS / HAZE_COLUMNS;
    for (int32_t row = 0; row < HAZE_ROWS + 2; row++) {
        for (int32_t column = 0; column < HAZE_STRIDE; column++) {
            double dx = (column * units - diagram->centre.x / diagram->unit) / SUNLIT_UNITS;
            double dy =
                (row * units - diagram->centre.y / diagram->unit) / SUNLIT_UNITS / SUNLIT_FLATNESS;
            double far = dx * dx + dy * dy;
            double cloud =
                ws_smoothstep(THIN_NOISE, THICK_NOISE, clouds[row * HAZE_STRIDE + column]);
            double gas = cloud * (MIN_GAS + NEBULA_GAS * sky->nebula) *
                         (GAS_AT_SUN + GAS_AFAR * far / (far + HALF_CLEARED));
            double shade = 1 - 0.5 * ws_smoothstep(-40, 20, row * units - WS_DIAGRAM_ROW_TOP);
            ws_rgb colour =
                ws_rgb_add_scaled(NIGHT, ws_rgb_mix(deep, tint, (float)cloud), (float)gas);
            haze[row * HAZE_STRIDE + column] =
                ws_rgb_scale(ws_rgb_add_scaled(colour, sunlight,
                                               (float)(SUNLIGHT / (1 + far * SUNLIGHT_FALLOFF))),
                             (float)shade);
        }
    }
}

static void upsample_row(const ws_rgb *samples, int32_t width, ptrdiff_t room, float *out)
{
    float step = (float)HAZE_COLUMNS / (float)width;
    for (int32_t x = 0; x < width; x++) {
        float along = (float)x * step;
        int32_t left = (int32_t)along;
        ws_rgb colour = ws_rgb_mix(samples[left], samples[left + 1], along - (float)left);
        out[x] = colour.r * 255;
        out[room + x] = colour.g * 255;
        out[2 * room + x] = colour.b * 255;
    }
}

static ws_status upsample_haze(ws_arena *arena, const ws_rgb *haze, ws_raster *raster)
{
    ptrdiff_t room = raster->width + WS_MAX_LANES;
    float *levels = WS_ZEROED(arena, float, 6 * room);
    if (!levels)
        return WS_ERR_MEMORY;
    /* The even rows of haze and the odd. */
    float *const rows[2] = {levels, levels + 3 * room};
    float step = (float)HAZE_COLUMNS / (float)raster->width;
    for (int32_t y = 0, next = 0; y < raster->height; y++) {
        float down = (float)y * step;
        int32_t above = (int32_t)down;
        for (; next <= above + 1; next++)
            upsample_row(haze + (ptrdiff_t)next * HAZE_STRIDE, raster->width, room, rows[next & 1]);
        WS_KERNEL_PICK(ws_diagram_fill_haze)
        (raster, y, rows[above & 1], rows[~above & 1], room, down - (float)above);
    }
    return WS_OK;
}

static const double STAR_UNITS = 0.45, STAR_OPACITY = 0.2, BRIGHT_STAR_OPACITY = 0.55;
/* Among the heading's letters a star would pass for punctuation, so it is dimmed. */
static const double HEADING_BRIGHTNESS = -0.2;

static void scatter_stars(ws_diagram *diagram)
{
    const ws_sky_params *sky = &diagram->system->sky;
    ws_rng rng = ws_rng_make(sky->seed);
    for (int32_t left = (int32_t)ws_lerp(MIN_STARS, MAX_STARS, sky->stars); left > 0; left--) {
        ws_vec2 at;
        at.x = ws_rng_range(&rng, 0, diagram->raster->width);
        at.y = ws_rng_range(&rng, 0, WS_DIAGRAM_ROW_TOP) * diagram->unit;
        double size = ws_rng_unit(&rng), bright = size * size * size * size;
        ws_rgb hue = ws_blackbody_colour(ws_rng_range(&rng, 3500, 12000));
        bright = diagram->text_scale > 0 && at.y < HEADING_UNITS * diagram->unit
                     ? HEADING_BRIGHTNESS
                     : bright;
        ws_draw_disc(diagram->raster, at, (STAR_UNITS + 0.5 * bright) * diagram->unit,
                     ws_hex_faded(ws_rgb_to_hex(hue), STAR_OPACITY + BRIGHT_STAR_OPACITY * bright));
    }
}

ws_status ws_diagram_draw_backdrop(ws_diagram *diagram)
{
    float *clouds = WS_NEW(diagram->arena, float, HAZE_SAMPLES);
    ws_rgb *haze = WS_NEW(diagram->arena, ws_rgb, HAZE_SAMPLES);
    if (!clouds || !haze)
        return WS_ERR_MEMORY;
    sample_haze(diagram, clouds, haze);
    if (upsample_haze(diagram->arena, haze, diagram->raster) != WS_OK)
        return WS_ERR_MEMORY;
    scatter_stars(diagram);
    return WS_OK;
}

void ws_diagram_draw_sun(ws_diagram *diagram, const ws_star_body *sun, ws_vec2 at, double radius_px)
{
    WS_KERNEL_PICK(ws_diagram_fill_sun)
    (diagram->raster, at, (float)radius_px, saturated_colour(sun));
}
