/*
 * Territories as a wash of colour that deepens towards a crisp border. Who leads, and by how much,
 * is sampled every few pixels; borders are where the interpolated lead passes through zero.
 */
#include "core/colour.h"
#include "core/vector.h"
#include "gen/faction/territory.h"
#include "render/draw.h"
#include "render/travel/layers.h"

#define WASH_OPACITY 0.09F
#define GLOW_OPACITY 0.30F
#define LINE_OPACITY 0.88F
#define BLOC_OPACITY 0.8F
#define GLOW_PX 22.0
#define DEEPEST_GLOW 0.3   /* As a lead. */
#define FINEST_STEP_LY 4.0 /* Borders have no smaller wiggle. */
#define USUAL_REACH_LY 160.0
#define BLOC_REACH_LY (3.0 * WS_BLOC_LY)

enum {
    LEAST_STEP_PX = 4,
    MOST_STEP_PX = 8,
    FRONTIER = -1
};

typedef struct sample {
    int32_t owner; /* An index of colours. */
    float lead, opacity, wash;
} sample;

/* The seats of a block of cells. */
typedef struct survey {
    ws_realm realm;
    bool blocs;
    int32_t left, top, columns, rows;
    ws_seat *seats;   /* With no reach where there is none. */
    ws_rgba *colours; /* Of each seat that is the first of its faction. */
    ws_cell window_cell;
    ws_seat window[12];
    int32_t window_count;
} survey;

typedef struct painter {
    ws_raster *raster;
    const ws_rgba *colours;
    int32_t step;
    float line_px, per_glow;
} painter;

static ws_cell cell_of(const survey *map, ws_vec2 point)
{
    double side = map->blocs ? WS_BLOC_LY : WS_CELL_LY;
    return (ws_cell){(int32_t)ws_floor(point.x / side), (int32_t)ws_floor(point.y / side)};
}

/* Renumbers a seat's owner as the index of its faction's first seat, and colours that. */
static void place_seat(survey *map, int32_t index, ws_faction_key *owners)
{
    ws_cell cell = {map->left + index % map->columns, map->top + index / map->columns};
    ws_seat *seat = &map->seats[index];
    if (map->blocs) {
        ws_bloc bloc = ws_bloc_of_cell(&map->realm, cell.column, cell.row);
        *seat = (ws_seat){bloc.site, BLOC_REACH_LY, {index, 0}, true};
        map->colours[index] = ws_rgba_lightened(ws_bloc_colour(&bloc), 0.25F);
        return;
    }
    if (!ws_seat_of_cell(&map->realm, cell, seat)) {
        seat->reach_ly = 0;
        return;
    }
    owners[index] = seat->owner;
    /* A faction's seats are within two rows of each other. */
    int32_t kin = ws_maxi(index - 2 * map->columns - 2, 0);
    while (map->seats[kin].reach_ly == 0 || !ws_faction_same(owners[kin], owners[index]))
        kin++;
    if (kin == index)
        map->colours[index] =
            ws_rgba_lightened(ws_faction_colour(&map->realm, owners[index]), 0.16F);
    seat->owner = kin == index ? (ws_faction_key){index, 0} : map->seats[kin].owner;
}

static ws_status open_survey(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                             survey *map)
{
    *map = (survey){ws_realm_make(galaxy), ws_view_scale(view) > WS_BLOC_SCALE,
                    .window_cell = {INT32_MIN, INT32_MIN}};
    double margin = (map->blocs ? WS_BLOC_MAX_WARP_LY : WS_BORDER_MAX_WARP_LY) +
                    MOST_STEP_PX * ws_view_scale(view);
    ws_cell first = cell_of(map, (ws_vec2){view->left_ly - margin, view->top_ly - margin});
    ws_cell last =
        cell_of(map, (ws_vec2){view->left_ly + view->width * view->ly_per_pixel + margin,
                               view->top_ly + view->height * view->ly_per_pixel + margin});
    map->left = first.column - 2;
    map->top = first.row - 1;
    map->columns = last.column + 2 - map->left;
    map->rows = last.row + 2 - map->top;
    int32_t count = map->columns * map->rows;
    map->seats = WS_NEW(arena, ws_seat, count);
    map->colours = WS_NEW(arena, ws_rgba, count);
    ws_faction_key *owners = WS_NEW(arena, ws_faction_key, count);
    if (!map->seats || !map->colours || !owners)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        place_seat(map, i, owners);
    return WS_OK;
}

/* Gathers the seats around a warped point, which seldom differ from the last point's. */
static void move_window(survey *map, ws_vec2 warped)
{
    ws_cell cell = cell_of(map, warped);
    if (cell.column == map->window_cell.column && cell.row == map->window_cell.row)
        return;
    map->window_cell = cell;
    map->window_count = 0;
    for (int32_t row = cell.row - 1; row <= cell.row + 1; row++) {
        const ws_seat *seats =
            &map->seats[(row - map->top) * map->columns + cell.column - map->left];
        /* Factions' odd rows stand half a cell to the right. */
        for (int32_t i = !map->blocs && row & 1 ? -2 : -1; i <= 1; i++)
            if (seats[i].reach_ly > 0)
                map->window[map->window_count++] = seats[i];
    }
}

static int32_t samples_across(const ws_galaxy_view *view, int32_t step)
{
    return (view->width + step - 1) / step + 1;
}

static float wash_at(const painter *brush, float lead)
{
    float glow = ws_maxf(1 - lead * brush->per_glow, 0);
    return WASH_OPACITY + GLOW_OPACITY * glow * glow;
}

static sample sample_at(survey *map, const painter *brush, ws_vec2 point, float opacity)
{
    ws_vec2 warp = {0, 0};
    if (map->blocs)
        point = ws_bloc_warped(&map->realm, point);
    else
        warp = ws_border_warp(&map->realm, point);
    move_window(map, ws_vec2_add(point, warp));
    ws_contest contest = ws_contest_at(map->window, map->window_count, point, warp);
    float lead = (float)contest.lead;
    return (sample){contest.winner ? contest.winner->owner.x : FRONTIER, lead, opacity,
                    opacity * wash_at(brush, lead)};
}

/* Blocs fade with the stars. sectors is scratch memory for one row. */
static void sample_row(survey *map, const painter *brush, const ws_galaxy_view *view, int32_t y,
                       ws_sector *sectors, sample *out)
{
    int32_t count = samples_across(view, brush->step);
    double step_ly = brush->step * view->ly_per_pixel, y_ly = view->top_ly + y * view->ly_per_pixel;
    if (map->blocs) {
        for (int32_t i = 0; i < count; i++)
            sectors[i] = (ws_sector){.x = ws_sector_holding(view->left_ly + i * step_ly),
                                     .y = ws_sector_holding(y_ly)};
        ws_sectors_fill(map->realm.galaxy, sectors, count);
    }
    for (int32_t i = 0; i < count; i++) {
        float opacity =
            map->blocs ? BLOC_OPACITY * (float)ws_settlement(sectors[i].density.stars) : 1;
        out[i] = sample_at(map, brush, (ws_vec2){view->left_ly + i * step_ly, y_ly}, opacity);
    }
}

/* Corners run left to right, then top to bottom. */
static inline float bilinear(const float corners[4], float u, float v)
{
    float top = corners[0] + (corners[1] - corners[0]) * u;
    return top + (corners[2] + (corners[3] - corners[2]) * u - top) * v;
}

/* Most blocks are far from any border, and need only the wash. */
static void wash_block(const painter *brush, int32_t left, int32_t top, const float washes[4],
                       ws_rgba colour)
{
    ws_raster raster = *brush->raster;
    int32_t width = ws_mini(brush->step, raster.width - left),
            height = ws_mini(brush->step, raster.height - top);
    float per_px = 1 / (float)brush->step;
    for (int32_t y = 0; y < height; y++) {
        float v = ((float)y + 0.5F) * per_px, first = bilinear(washes, 0, v);
        int32_t slope = (int32_t)((bilinear(washes, 1, v) - first) * per_px * 0xFF00);
        int32_t level = (int32_t)(first * 0xFF00) + slope / 2 + 0x80;
        for (int32_t x = 0; x < width; x++, level += slope)
            ws_draw_blend(&raster, left + x, top + y, (ws_rgba){colour.r, colour.g, colour.b, 255},
                          (uint32_t)level >> 8);
    }
}

static void paint_block(const painter *brush, int32_t left, int32_t top, const sample *corners[4],
                        int32_t owner)
{
    float leads[4], opacities[4], washes[4], per_px = 1 / (float)brush->step, least = 1;
    for (int32_t i = 0; i < 4; i++) {
        bool own = corners[i]->owner == owner;
        leads[i] = own ? corners[i]->lead : -corners[i]->lead;
        opacities[i] = corners[i]->opacity;
        washes[i] = own ? corners[i]->wash : opacities[i] * (WASH_OPACITY + GLOW_OPACITY);
        least = ws_minf(least, leads[i]);
    }
    float dx = leads[1] + leads[3] - leads[0] - leads[2],
          dy = leads[2] + leads[3] - leads[0] - leads[1];
    float px_per_lead = 2 / ws_maxf((float)sqrt((double)(dx * dx + dy * dy)) * per_px, 1e-12F);
    ws_rgba colour = brush->colours[owner];
    if (least * px_per_lead > brush->line_px + 1) {
        wash_block(brush, left, top, washes, colour);
        return;
    }
    int32_t width = ws_mini(brush->step, brush->raster->width - left);
    int32_t height = ws_mini(brush->step, brush->raster->height - top);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            float u = ((float)x + 0.5F) * per_px, v = ((float)y + 0.5F) * per_px;
            float opacity = bilinear(washes, u, v);

            /* The line stands just inside, so that two factions' lines are told apart. */
            float depth_px = bilinear(leads, u, v) * px_per_lead;
            float line = ws_clampf(brush->line_px + 0.75F - depth_px, 0, 1);
            opacity += (LINE_OPACITY * bilinear(opacities, u, v) - opacity) * line;
            opacity *= ws_clampf(depth_px + 0.25F, 0, 1);
            ws_draw_blend(brush->raster, left + x, top + y, colour,
                          (uint32_t)(opacity * 255 + 0.5F));
        }
}

static void paint_row(const painter *brush, int32_t top, const sample *upper, const sample *lower)
{
    for (int32_t left = 0; left < brush->raster->width; left += brush->step, upper++, lower++) {
        const sample *corners[4] = {upper, upper + 1, lower, lower + 1};
        for (int32_t i = 0; i < 4; i++) {
            int32_t first = 0;
            while (corners[first]->owner != corners[i]->owner)
                first++;
            if (first == i && corners[i]->owner != FRONTIER)
                paint_block(brush, left, top, corners, corners[i]->owner);
        }
    }
}

static painter choose_brush(const survey *map, const ws_galaxy_view *view, ws_raster *raster)
{
    double scale = ws_view_scale(view);
    double glow = map->blocs ? ws_min(GLOW_PX * scale, WS_BLOC_LY / 5.0) * 2 / BLOC_REACH_LY
                             : ws_min(GLOW_PX * scale / USUAL_REACH_LY, DEEPEST_GLOW);
    float line_px = map->blocs ? 0.9F : (float)ws_clamp(3 / sqrt(scale) - 0.1, 0.6, 1.5);
    int32_t step = MOST_STEP_PX * scale > FINEST_STEP_LY ? LEAST_STEP_PX : MOST_STEP_PX;
    return (painter){raster, map->colours, step * view->pixel_ratio,
                     line_px * (float)view->pixel_ratio, (float)(1 / glow)};
}

ws_status ws_draw_territories(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                              ws_raster *raster)
{
    survey map;
    int32_t most = samples_across(view, LEAST_STEP_PX);
    sample *rows = WS_NEW(arena, sample, 2 * most);
    ws_sector *sectors = WS_NEW(arena, ws_sector, most);
    if (!rows || !sectors || open_survey(arena, galaxy, view, &map) != WS_OK)
        return WS_ERR_MEMORY;

    painter brush = choose_brush(&map, view, raster);
    sample *upper = rows, *lower = rows + most;
    sample_row(&map, &brush, view, 0, sectors, upper);
    for (int32_t top = 0; top < view->height; top += brush.step) {
        sample_row(&map, &brush, view, top + brush.step, sectors, lower);
        paint_row(&brush, top, upper, lower);
        sample *spare = upper;
        upper = lower;
        lower = spare;
    }
    return WS_OK;
}
