/* What glows in an orbit diagram: the sky behind it, and suns. */
#include <worldseed/noise.h>
#include <worldseed/seed.h>

#include "core/colour.h"
#include "render/system/diagram.h"

enum {
    HAZE_COLUMNS = 128,
    HAZE_ROWS = 96,
    HAZE_STRIDE = HAZE_COLUMNS + 2,
    HAZE_SAMPLES = HAZE_STRIDE * (HAZE_ROWS + 2)
};

static const ws_rgb NIGHT = {0.018F, 0.024F, 0.056F};
static const double HAZE_CELL_SAMPLES = 52, SUNLIT_UNITS = 150;
static const double FEWEST_STARS = 160, MOST_STARS = 700, HEADING_UNITS = 110;

/* A star's own hue is nearly white; a picture of it is not. */
static ws_rgb vivid(const ws_star_body *sun)
{
    ws_rgb hue =
        ws_blackbody_colour(sun->temperature_k * (sun->temperature_k < 6800 ? 0.72 : 1.15));
    return (ws_rgb){hue.r * hue.r, hue.g * hue.g, hue.b * hue.b};
}

static ws_rgb add_light(ws_rgb under, ws_rgb light, double amount)
{
    ws_rgb more = ws_rgb_scale(light, (float)amount);
    return (ws_rgb){under.r + more.r, under.g + more.g, under.b + more.b};
}

/* The system's own nebula, dimmed, and sunlight on the dust of its plane, on a coarse grid. */
static void paint_haze(const ws_diagram *diagram, float *clouds, ws_rgb *haze)
{
    const ws_sky_params *sky = &diagram->system->sky;
    ws_fractal fractal = ws_fractal_make(sky->seed, 5);
    fractal.warp = 0.5F;
    ws_noise_window window = {
        .width = HAZE_STRIDE, .height = HAZE_ROWS + 2, .cell_size = HAZE_CELL_SAMPLES};
    ws_noise_grid(&fractal, &window, clouds);
    ws_rgb deep = ws_hsv_colour(0.68, 0.75, 1), tint = ws_hsv_colour(sky->hue / 360.0, 0.7, 1);
    ws_rgb sunlight = vivid(&diagram->system->star.body);
    const double units = (double)WS_DIAGRAM_UNITS / HAZE_COLUMNS;
    for (int32_t row = 0; row < HAZE_ROWS + 2; row++) {
        for (int32_t column = 0; column < HAZE_STRIDE; column++) {
            double dx = (column * units - diagram->centre.x / diagram->unit) / SUNLIT_UNITS;
            double dy = (row * units - diagram->centre.y / diagram->unit) / SUNLIT_UNITS / 0.55;
            double far = dx * dx + dy * dy;
            double cloud = ws_smoothstep(-0.3, 0.7, clouds[row * HAZE_STRIDE + column]);
            double gas = cloud * (0.1 + 0.2 * sky->nebula) * (0.35 + 0.65 * far / (far + 8));
            double shade = 1 - 0.5 * ws_smoothstep(-40, 20, row * units - WS_DIAGRAM_ROW_TOP);
            ws_rgb colour = add_light(NIGHT, ws_rgb_mix(deep, tint, (float)cloud), gas);
            haze[row * HAZE_STRIDE + column] =
                ws_rgb_scale(add_light(colour, sunlight, 0.2 / (1 + far * 1.3)), (float)shade);
        }
    }
}

/* Dithered, since such dark gradients would otherwise show bands; alike on each row, to pack well.
 */
static void spread_haze(const ws_rgb *haze, ws_raster *raster)
{
    static const float DITHER[4] = {0.125F, 0.625F, 0.375F, 0.875F};
    float step = (float)HAZE_COLUMNS / (float)raster->width;
    uint8_t *pixel = raster->pixels;
    for (int32_t y = 0; y < raster->height; y++) {
        float down = (float)y * step;
        const ws_rgb *above = haze + (size_t)down * HAZE_STRIDE;
        ws_rgb row[HAZE_STRIDE];
        for (int32_t i = 0; i < HAZE_STRIDE; i++)
            row[i] = ws_rgb_scale(
                ws_rgb_mix(above[i], above[i + HAZE_STRIDE], down - (float)(int32_t)down), 255);
        for (int32_t x = 0; x < raster->width; x++, pixel += 3) {
            float along = (float)x * step, dither = DITHER[x & 3];
            int32_t left = (int32_t)along;
            ws_rgb colour = ws_rgb_mix(row[left], row[left + 1], along - (float)left);
            pixel[0] = (uint8_t)(colour.r + dither);
            pixel[1] = (uint8_t)(colour.g + dither);
            pixel[2] = (uint8_t)(colour.b + dither);
        }
    }
}

static void scatter_stars(ws_diagram *diagram)
{
    const ws_sky_params *sky = &diagram->system->sky;
    ws_rng rng = ws_rng_make(sky->seed);
    for (int32_t left = (int32_t)ws_lerp(FEWEST_STARS, MOST_STARS, sky->stars); left > 0; left--) {
        ws_vec2 at;
        at.x = ws_rng_range(&rng, 0, diagram->raster->width);
        at.y = ws_rng_range(&rng, 0, WS_DIAGRAM_ROW_TOP) * diagram->unit;
        double size = ws_rng_unit(&rng), bright = size * size * size * size;
        ws_rgb hue = ws_blackbody_colour(ws_rng_range(&rng, 3500, 12000));
        /* Among the heading's letters a star would pass for punctuation. */
        bright = diagram->text_scale > 0 && at.y < HEADING_UNITS * diagram->unit ? -0.2 : bright;
        ws_draw_disc(diagram->raster, at, (0.45 + 0.5 * bright) * diagram->unit,
                     ws_diagram_ink(ws_rgb_to_hex(hue), 0.2 + 0.55 * bright));
    }
}

ws_status ws_diagram_draw_backdrop(ws_diagram *diagram)
{
    float *clouds = WS_NEW(diagram->arena, float, HAZE_SAMPLES);
    ws_rgb *haze = WS_NEW(diagram->arena, ws_rgb, HAZE_SAMPLES);
    if (!clouds || !haze)
        return WS_ERR_MEMORY;
    paint_haze(diagram, clouds, haze);
    spread_haze(haze, diagram->raster);
    scatter_stars(diagram);
    return WS_OK;
}

static const double HALO_RADII = 7;

/* The light at an offset in radii: a disc darkened at its limb, a halo, and a lens's streak. */
static double sun_light(double dx, double dy, double radius_px)
{
    double distance = sqrt(dx * dx + dy * dy), fade = ws_max(1 - distance / HALO_RADII, 0);
    double beyond = ws_max(distance - 1, 0);
    double halo = 1.6 / (1 + 9 * beyond) + 0.55 / (1 + 1.1 * beyond * beyond);
    double streak = 0.3 / (1 + 90 * dy * dy);
    double disc = 0.9 + 9 * sqrt(ws_max(1 - distance * distance, 0));
    double inside = ws_clamp((1 - distance) * radius_px + 0.5, 0, 1);
    return (halo + streak) * fade * fade + inside * disc;
}

/* Screens light over a channel, so that the brightest parts burn towards white. */
static void expose(uint8_t *channel, double light)
{
    double kept = 1 / (1 + light * (1 + 0.5 * light));
    *channel = (uint8_t)(255.5 - (255 - *channel) * kept);
}

void ws_diagram_draw_sun(ws_diagram *diagram, const ws_star_body *sun, ws_vec2 at, double radius_px)
{
    ws_raster *raster = diagram->raster;
    ws_rgb hue = vivid(sun);
    double reach = radius_px * HALO_RADII;
    int32_t right = ws_mini((int32_t)(at.x + reach), raster->width - 1);
    int32_t bottom = ws_mini((int32_t)(at.y + reach), raster->height - 1);
    for (int32_t y = ws_maxi((int32_t)(at.y - reach), 0); y <= bottom; y++) {
        for (int32_t x = ws_maxi((int32_t)(at.x - reach), 0); x <= right; x++) {
            double light =
                sun_light((x + 0.5 - at.x) / radius_px, (y + 0.5 - at.y) / radius_px, radius_px);
            uint8_t *pixel =
                (uint8_t *)raster->pixels + 3 * ((size_t)y * (size_t)raster->width + (size_t)x);
            expose(&pixel[0], light * hue.r);
            expose(&pixel[1], light * hue.g);
            expose(&pixel[2], light * hue.b);
        }
    }
}
