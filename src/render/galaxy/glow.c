#include "render/galaxy/glow.h"

#include "gen/galaxy/catalogue.h"

/* A small galaxy's glow is a backdrop that hides no star, until the stars are too close to part. */
static const double BACKDROP_BRIGHTNESS = 0.2, BACKDROP_CEILING = 0.14;
static const double FAR_BRIGHTNESS = 0.6, FAR_CEILING = 1, NEAR_ZOOM = 9.5, FAR_ZOOM = 6.5;

/*
 * Zooms 0 to 2 show the whole galaxy, with strong contrast and grainy arms. By zoom 9 most light
 * comes from stars drawn one by one, and past zoom 11 thin gas brightens to fill the empty sky.
 */
static ws_glow_style style_at(const ws_galaxy *galaxy, double zoom)
{
    double closeness = ws_smoothstep(2.5, 9, zoom), emptiness = ws_smoothstep(11.5, 15, zoom);
    return (ws_glow_style){
        .closeness = (float)closeness,
        .starlight =
            (float)ws_pow(2, -0.44 * ws_clamp(zoom - 2, 0, 10) - 1.8 * ws_smoothstep(8, 12, zoom)),
        .nebula = (float)(ws_max(closeness * closeness * 1.02 - 0.02, 0) *
                          ws_lerp(0.15, 0.33, emptiness)),
        .contrast = (float)(ws_lerp(3.6, 1, ws_smoothstep(0, 7, zoom)) + 0.15 * emptiness),
        .grain = (float)ws_lerp(1.9, 0.1, ws_smoothstep(2, 8, zoom)),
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
    double near = ws_smoothstep(FAR_ZOOM, NEAR_ZOOM, ws_galaxy_rect_zoom(pixels));
    glow->brightness = (float)ws_lerp(FAR_BRIGHTNESS, BACKDROP_BRIGHTNESS, near);
    glow->ceiling = (float)ws_lerp(FAR_CEILING, BACKDROP_CEILING, near);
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
