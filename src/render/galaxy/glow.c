#include "render/galaxy/glow.h"

#include "gen/galaxy/catalogue.h"

/* A small galaxy's glow is a backdrop that hides no star, until the stars are too close to part. */
static const ws_zoom_curve SMALL_BRIGHTNESS = {6.5, 9.5, 0.6, 0.2},
                           SMALL_CEILING = {6.5, 9.5, 1, 0.14};

/*
 * Zooms 0 to 2 show the whole galaxy, with strong contrast and grainy arms. By zoom 9 most light
 * comes from stars drawn one by one, and past zoom 11 thin gas brightens to fill the empty sky.
 */
static const ws_zoom_curve CLOSENESS = {2.5, 9, 0, 1}, GRAIN = {2, 8, 1.9, 0.1};
static const ws_zoom_curve CONTRAST = {0, 7, 3.6, 1}, EMPTY_CONTRAST = {11.5, 15, 0, 0.15};
static const ws_zoom_curve NEBULA = {11.5, 15, 0.15, 0.33}, RESOLVED_STOPS = {8, 12, 0, 1.8};
static const double STARLIGHT_STOPS_PER_ZOOM = 0.44;
/* The nebula starts a little after the closeness does, so that distant views can skip it. */
static const double NEBULA_DELAY = 0.02;

static ws_glow_style style_at(const ws_galaxy *galaxy, double zoom)
{
    double closeness = ws_zoom_curve_at(CLOSENESS, zoom);
    double stops = STARLIGHT_STOPS_PER_ZOOM * ws_clamp(zoom - 2, 0, 10) +
                   ws_zoom_curve_at(RESOLVED_STOPS, zoom);
    double gas = ws_max(closeness * closeness * (1 + NEBULA_DELAY) - NEBULA_DELAY, 0);
    return (ws_glow_style){
        .closeness = (float)closeness,
        .starlight = (float)ws_pow(2, -stops),
        .nebula = (float)(gas * ws_zoom_curve_at(NEBULA, zoom)),
        .contrast =
            (float)(ws_zoom_curve_at(CONTRAST, zoom) + ws_zoom_curve_at(EMPTY_CONTRAST, zoom)),
        .grain = (float)ws_zoom_curve_at(GRAIN, zoom),
        .palette = ws_galaxy_palette_of(galaxy),
    };
}

void ws_glow_start(ws_glow *glow, const ws_galaxy *galaxy, const ws_galaxy_rect *pixels)
{
    /* A small galaxy has the glow of its shape at full size. */
    ws_galaxy_rect scaled = *pixels, *block = &scaled;
    scaled.ly_per_pixel *= ws_galaxy_map_scale(galaxy);
    /*
     * The furthest apart that samples of the density map, and of its warp, may be. Steps of more
     * than WS_CLOUD_STEP pixels are easier to see, so they must be twice as fine.
     */
    const double finest_ly = 256, finest_wobble_ly = 2048;
    glow->galaxy = galaxy;
    glow->brightness = (float)ws_zoom_curve_at(SMALL_BRIGHTNESS, ws_galaxy_rect_zoom(pixels));
    glow->ceiling = (float)ws_zoom_curve_at(SMALL_CEILING, ws_galaxy_rect_zoom(pixels));
    glow->style = style_at(galaxy, ws_galaxy_rect_zoom(block));
    ws_clouds_generate(&glow->clouds, galaxy->form.seed, block);
    glow->step = 1;
    while (glow->step < WS_CLOUD_WIDEST_STEP &&
           block->ly_per_pixel * glow->step * 2 <=
               (glow->step < WS_CLOUD_STEP ? finest_ly : finest_ly / 2))
        glow->step *= 2;
    glow->sparse_wobble =
        glow->step == 1 && block->ly_per_pixel * WS_CLOUD_STEP <= finest_wobble_ly;
    for (int32_t x = 0; x <= block->width; x += glow->step)
        glow->places[x / glow->step] =
            ws_field_place(((double)(block->x + x) + 0.5) * block->ly_per_pixel);
}

void ws_glow_render(ws_glow *glow, ws_hdr_band *band)
{
    /* The weights of 2- and 4-pixel grain. Unresolved young stars need the finer kind. */
    const float small = 0.34F, large = 0.35F, all_small = 0.56F;
    bool starry = glow->style.grain > 1;
    WS_KERNEL_PICK(ws_clouds_fill_grain)(&glow->clouds, WS_CLOUD_DUST, band, small, large);
    WS_KERNEL_PICK(ws_clouds_fill_grain)
    (&glow->clouds, WS_CLOUD_GAS, band, starry ? all_small : small, starry ? large / 2 : large);
    WS_KERNEL_PICK(ws_glow_shade)(glow, band);
    if (glow->galaxy->catalogue)
        WS_KERNEL_PICK(ws_glow_dim)(band, glow->brightness, glow->ceiling);
}
