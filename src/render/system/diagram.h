/* What the parts of an orbit diagram share. Lengths in "units" are pixels at a width of 1,024. */
#ifndef WS_RENDER_SYSTEM_DIAGRAM_H
#define WS_RENDER_SYSTEM_DIAGRAM_H

#include <worldseed/system_picture.h>

#include "render/labels.h"

enum {
    WS_DIAGRAM_UNITS = 1024,
    WS_DIAGRAM_ROW_TOP = 596, /* Where the row of planets begins. */
    WS_DIAGRAM_MARGIN = 24
};

/* Colours, as 0xRRGGBB. */
enum {
    WS_DIAGRAM_TITLE = 0xF2F4FA,
    WS_DIAGRAM_TEXT = 0xA9B4CE,
    WS_DIAGRAM_FAINT = 0x7686AC,
    WS_DIAGRAM_GOLD = 0xFFD873, /* Stations and people. */
    WS_DIAGRAM_SHADOW = 0x05070F
};

/* How much the orbits' plane is squashed by its tilt. */
#define WS_DIAGRAM_TILT 0.46

typedef struct ws_diagram {
    ws_arena *arena;
    const ws_system *system;
    ws_raster *raster;
    double unit;        /* Pixels to a unit. */
    int32_t text_scale; /* 0 for no text. */
    ws_labels labels;

    /* A distance is drawn px_at_one_au + px_per_e_fold * log(au) from the centre. */
    ws_vec2 centre;
    double px_at_one_au, px_per_e_fold;
    double inner_px, outer_px;

    /* Each planet's picture for its orbit, and for the row. */
    ws_raster small_globes[WS_MAX_PLANETS], large_globes[WS_MAX_PLANETS];
} ws_diagram;

/* The colour of a planet's orbit and words. */
uint32_t ws_diagram_planet_colour(const ws_body *planet);

/* plane.c */
void ws_diagram_fit(ws_diagram *diagram);
ws_vec2 ws_diagram_project(const ws_diagram *diagram, ws_vec2 position_au);
void ws_diagram_draw_plane(ws_diagram *diagram);
void ws_diagram_label_plane(ws_diagram *diagram);

/* light.c */
ws_status ws_diagram_draw_backdrop(ws_diagram *diagram);
void ws_diagram_draw_sun(ws_diagram *diagram, const ws_star_body *sun, ws_vec2 at,
                         double radius_px);

/* light.simd.c */

/* A band of a tilted plane that is rim_opacity at its edges and fades to opacity in its middle. */
typedef struct ws_orbit_band {
    ws_vec2 centre;
    float tilt, inner_px, outer_px, opacity, rim_opacity;
    ws_rgba colour;
} ws_orbit_band;

/* Fills row y with a blend of two others, whose red, green and blue from 0 to 255 are room apart.
 */
WS_KERNEL_DECLARE(void, ws_diagram_fill_haze,
                  (ws_raster * raster, int32_t y, const float *above, const float *below,
                   ptrdiff_t room, float down));
WS_KERNEL_DECLARE(void, ws_diagram_fill_sun,
                  (ws_raster * raster, ws_vec2 at, float radius_px, ws_rgb hue));
WS_KERNEL_DECLARE(void, ws_diagram_fill_band, (ws_raster * raster, const ws_orbit_band *band));

/* bodies.c */
ws_status ws_diagram_render_globes(ws_diagram *diagram, int32_t index);
void ws_diagram_draw_bodies(ws_diagram *diagram);
void ws_diagram_draw_row(ws_diagram *diagram);
double ws_diagram_column_px(const ws_diagram *diagram);
double ws_diagram_column_x(const ws_diagram *diagram, int32_t planet);

/* captions.c */
ws_status ws_diagram_write_heading(ws_diagram *diagram);
ws_status ws_diagram_write_row(ws_diagram *diagram);

#endif
