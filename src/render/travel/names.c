/* The names of blocs, factions and regions. Which are drawn does not depend on the view's edges. */
#include <worldseed/seed.h>

#include <string.h>

#include "core/colour.h"
#include "gen/faction/territory.h"
#include "render/draw.h"
#include "render/travel/layers.h"

#define NAMED_BLOC_SCALE 180.0 /* The scales, in light years to a pixel, from which names show. */
#define NAMED_FACTION_SCALE 6.0
#define REGION_BORDER_SCALE 3.0

enum {
    NAME_COLUMNS = 16,
    NAME_WIDTH_PX = 104, /* The room that a name is given, and the most that any could take. */
    NAME_HEIGHT_PX = 44,
    MARGIN_PX = 200,
    REGION_PITCH_PX = 127
};

static const ws_rgba region_ink = {178, 196, 232, 255};

/* The cells of a grid that hold the view and a margin in pixels. */
static ws_sector_box view_cells(const ws_galaxy_view *view, double margin_px, int32_t cell_sectors)
{
    ws_sector_box box = ws_view_sectors(view, margin_px * ws_view_scale(view));
    return (ws_sector_box){(int32_t)ws_floor_div(box.left, cell_sectors),
                           (int32_t)ws_floor_div(box.top, cell_sectors),
                           (int32_t)ws_floor_div(box.right, cell_sectors),
                           (int32_t)ws_floor_div(box.bottom, cell_sectors)};
}

static bool near_view(const ws_galaxy_view *view, ws_vec2 pixel)
{
    double margin = MARGIN_PX * view->pixel_ratio;
    return pixel.x > -margin && pixel.x < view->width + margin && pixel.y > -margin &&
           pixel.y < view->height + margin;
}

static bool among_stars(const ws_galaxy *galaxy, ws_vec2 at)
{
    return ws_settlement(ws_galaxy_density(galaxy, at.x, at.y).stars) > 0.4;
}

static void name_blocs(const ws_realm *realm, const ws_galaxy_view *view, ws_raster *raster)
{
    ws_sector_box cells = view_cells(view, MARGIN_PX, WS_BLOC_LY / WS_SECTOR_LY);
    for (int32_t row = cells.top; row <= cells.bottom; row++)
        for (int32_t column = cells.left; column <= cells.right; column++) {
            ws_bloc bloc = ws_bloc_of_cell(realm, column, row);
            /* Drawn in from the site, so that neighbours' names keep apart. */
            ws_vec2 at = {ws_lerp(bloc.site.x, (column + 0.5) * WS_BLOC_LY, 0.4),
                          ws_lerp(bloc.site.y, (row + 0.5) * WS_BLOC_LY, 0.4)};
            if (!among_stars(realm->galaxy, at) || ws_bloc_at(realm, at).seed != bloc.seed)
                continue;
            char name[WS_FACTION_NAME_SIZE];
            ws_bloc_name(realm, &bloc, name);
            ws_caption style = {ws_rgba_lightened(ws_bloc_colour(&bloc), 0.6F), view->pixel_ratio,
                                8, true};
            ws_draw_caption(raster, ws_galaxy_view_pixel(view, at.x, at.y), name, &style);
        }
}

/* A name gives way to that of any capital of higher rank that it might touch. */
static bool outranked(const ws_realm *realm, ws_cell home, const ws_seat *seat, double scale)
{
    double across_ly = NAME_WIDTH_PX * scale, down_ly = NAME_HEIGHT_PX * scale;
    int32_t columns = (int32_t)(across_ly / WS_CELL_LY) + 2,
            rows = (int32_t)(down_ly / WS_CELL_LY) + 1;
    uint64_t rank = ws_seed_at(realm->power_seed, seat->owner.x, seat->owner.y);
    for (int32_t row = home.row - rows; row <= home.row + rows; row++)
        for (int32_t column = home.column - columns; column <= home.column + columns; column++) {
            ws_cell cell = {column, row};
            ws_seat other = ws_seat_if_any(realm, cell);
            if (fabs(other.site.x - seat->site.x) < across_ly &&
                fabs(other.site.y - seat->site.y) < down_ly &&
                ws_seed_at(realm->power_seed, other.owner.x, other.owner.y) > rank &&
                ws_seat_of_cell(realm, cell, &other) && other.capital)
                return true;
        }
    return false;
}

static void mark_capital(const ws_realm *realm, const ws_galaxy_view *view, const ws_seat *seat,
                         bool named, ws_raster *raster)
{
    ws_star star;
    ws_sector sector = ws_sector_at(realm->galaxy, seat->owner.x, seat->owner.y);
    ws_sector_star(realm->galaxy, &sector, 0, &star);
    ws_vec2 at = ws_galaxy_view_pixel(view, star.position.x, star.position.y);
    ws_rgba ink = ws_rgba_lightened(ws_faction_colour(realm, seat->owner), 0.55F);
    double ratio = view->pixel_ratio,
           radius = ws_clamp(6 / sqrt(ws_view_scale(view)), 3, 9) * ratio;
    ws_draw_ring(raster, at, radius, 3.5 * ratio, (ws_rgba){0, 0, 0, 110});
    ws_draw_ring(raster, at, radius, 1.4 * ratio, ink);
    ws_draw_disc(raster, at, 1.3 * ratio, ink);
    if (!named)
        return;
    char name[WS_FACTION_NAME_SIZE];
    ws_power power = ws_power_make(realm, seat->owner);
    ws_power_name(realm->galaxy, &power, name);
    at.y += radius + (strlen(name) > NAME_COLUMNS ? 19 : 10) * ratio;
    ws_draw_caption(raster, at, name, &(ws_caption){ink, view->pixel_ratio, NAME_COLUMNS, true});
}

static void name_factions(const ws_realm *realm, const ws_galaxy_view *view, ws_raster *raster)
{
    ws_sector_box cells =
        view_cells(view, NAME_WIDTH_PX + WS_SECTOR_LY / ws_view_scale(view), WS_CELL_SECTORS);
    for (int32_t row = cells.top; row <= cells.bottom; row++)
        for (int32_t column = cells.left - 1; column <= cells.right; column++) {
            ws_seat seat;
            ws_cell cell = {column, row};
            if (ws_seat_of_cell(realm, cell, &seat) && seat.capital)
                mark_capital(realm, view, &seat,
                             !outranked(realm, cell, &seat, ws_view_scale(view)), raster);
        }
}

ws_status ws_draw_faction_names(ws_arena *arena, const ws_galaxy *galaxy,
                                const ws_galaxy_view *view, ws_raster *raster)
{
    (void)arena;
    ws_realm realm = ws_realm_make(galaxy);
    double scale = ws_view_scale(view);
    if (scale > WS_BLOC_SCALE && scale <= NAMED_BLOC_SCALE)
        name_blocs(&realm, view, raster);
    if (scale <= NAMED_FACTION_SCALE)
        name_factions(&realm, view, raster);
    return WS_OK;
}

static bool same_region(ws_region a, ws_region b)
{
    return a.x == b.x && a.y == b.y;
}

/* Dots every few pixels of the world's own grid, along a sector's top or left edge. */
static void dot_edge(const ws_galaxy_view *view, int64_t x, int64_t y, bool down, ws_raster *raster)
{
    int32_t ratio = view->pixel_ratio;
    ws_vec2 from = ws_galaxy_view_pixel(view, (double)x * WS_SECTOR_LY, (double)y * WS_SECTOR_LY);
    int32_t length = (int32_t)(WS_SECTOR_LY / view->ly_per_pixel);
    for (int32_t at = 0; at < length; at += 4 * ratio)
        ws_draw_box(raster, (int32_t)ws_floor(from.x) + (down ? 0 : at),
                    (int32_t)ws_floor(from.y) + (down ? at : 0), ratio, ratio,
                    ws_rgba_faded(region_ink, 0.5));
}

static void outline_regions(const ws_galaxy *galaxy, const ws_galaxy_view *view, ws_raster *raster)
{
    ws_sector_box box = ws_view_sectors(view, 0);
    for (int64_t y = ws_maxi(box.top, INT32_MIN + 1); y <= box.bottom; y++)
        for (int64_t x = ws_maxi(box.left, INT32_MIN + 1); x <= box.right; x++) {
            ws_region here = ws_region_of(galaxy, (int32_t)x, (int32_t)y);
            if (!same_region(here, ws_region_of(galaxy, (int32_t)x - 1, (int32_t)y)))
                dot_edge(view, x, y, true, raster);
            if (!same_region(here, ws_region_of(galaxy, (int32_t)x, (int32_t)y - 1)))
                dot_edge(view, x, y, false, raster);
        }
}

/* Where there is no room for every name, an evenly spread few serve as landmarks. */
ws_status ws_draw_region_names(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                               ws_raster *raster)
{
    (void)arena;
    double scale = ws_view_scale(view), region_px = WS_REGION_SECTORS * WS_SECTOR_LY / scale;
    if (scale <= REGION_BORDER_SCALE)
        outline_regions(galaxy, view, raster);
    int32_t stride = (int32_t)(REGION_PITCH_PX / region_px) + 1;
    ws_sector_box cells = view_cells(view, MARGIN_PX + region_px, stride * WS_REGION_SECTORS);
    ws_caption style = {region_ink, view->pixel_ratio * (region_px >= 500 ? 2 : 1), 24, false};
    for (int32_t row = cells.top; row <= cells.bottom; row++)
        for (int32_t column = cells.left; column <= cells.right; column++) {
            ws_rng rng = ws_rng_make(ws_seed_at(galaxy->seed, column, row));
            ws_region region = {column * stride + (row & 1) * stride / 2, row * stride};
            region.x += ws_rng_below(&rng, stride / 4 + 1);
            region.y += ws_rng_below(&rng, stride * 3 / 4 + (stride == 1));
            ws_vec2 at = ws_region_centre(galaxy, region),
                    pixel = ws_galaxy_view_pixel(view, at.x, at.y);
            if (!near_view(view, pixel) || (stride > 1 && !among_stars(galaxy, at)))
                continue;
            char name[WS_REGION_NAME_SIZE];
            ws_region_name(galaxy, region, name);
            ws_draw_caption(raster, pixel, name, &style);
        }
    return WS_OK;
}
