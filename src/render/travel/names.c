/* The names of blocs, factions and regions, offered in an order that is the same in any view. */
#include <worldseed/seed.h>

#include <stdlib.h>
#include <string.h>

#include "core/buffer.h"
#include "gen/faction/holdings.h"
#include "gen/faction/territory.h"
#include "gen/galaxy/slot.h"
#include "render/travel/layers.h"

#define NAMED_BLOC_SCALE 180.0 /* The scales, in light years to a pixel, from which names show. */
#define NAMED_FACTION_SCALE 6.0
#define REGION_BORDER_SCALE 3.0
#define MIN_NAMED_SETTLEMENT 0.4 /* Emptier space than this has no landmark names. */
#define BLOC_CENTRING 0.4        /* From a bloc's site towards the middle of its cell. */

enum {
    BLOC_COLUMNS = 8,
    FACTION_COLUMNS = 16,
    REGION_COLUMNS = 24,
    NAME_DROP_PX = 28, /* The furthest that a faction's name is centred below its capital. */
    REGION_PITCH_PX = 127,
    BORDER_DOT_PITCH_PX = 4
};

static const ws_rgba REGION_COLOUR = {178, 196, 232, 255}, RING_OUTLINE = {0, 0, 0, 110};
static const float BLOC_LIGHTENING = 0.6F, FACTION_LIGHTENING = 0.55F;
static const double RING_PX = 1.4, RING_OUTLINE_PX = 3.5, CAPITAL_DOT_PX = 1.3;

/* The cells of a coarser grid whose captions must be claimed. */
static ws_sector_box caption_cells(const ws_chart *chart, double slack_ly, int32_t cell_sectors)
{
    ws_sector_box box = ws_chart_caption_sectors(chart, slack_ly);
    return (ws_sector_box){(int32_t)ws_floor_div(box.left, cell_sectors),
                           (int32_t)ws_floor_div(box.top, cell_sectors),
                           (int32_t)ws_floor_div(box.right, cell_sectors),
                           (int32_t)ws_floor_div(box.bottom, cell_sectors)};
}

static bool among_stars(const ws_galaxy *galaxy, ws_vec2 at)
{
    if (galaxy->catalogue)
        return ws_catalogue_any_near(galaxy->catalogue, at, 2 * WS_SECTOR_LY);
    return ws_seat_suitability(ws_galaxy_density(galaxy, at.x, at.y).stars) > MIN_NAMED_SETTLEMENT;
}

static void name_blocs(const ws_faction_seeds *seeds, ws_chart *chart)
{
    ws_sector_box cells = caption_cells(chart, 0, WS_BLOC_LY / WS_SECTOR_LY);
    for (int32_t row = cells.top; row <= cells.bottom; row++)
        for (int32_t column = cells.left; column <= cells.right; column++) {
            ws_bloc bloc = ws_bloc_of_cell(seeds, column, row);
            ws_vec2 at = {ws_lerp(bloc.site.x, (column + 0.5) * WS_BLOC_LY, BLOC_CENTRING),
                          ws_lerp(bloc.site.y, (row + 0.5) * WS_BLOC_LY, BLOC_CENTRING)};
            if (!among_stars(seeds->galaxy, at) || ws_bloc_at(seeds, at).seed != bloc.seed)
                continue;
            char name[WS_FACTION_NAME_SIZE];
            ws_bloc_name(seeds, &bloc, name);
            ws_caption style = {.colour = ws_rgba_lightened(ws_bloc_colour(&bloc), BLOC_LIGHTENING),
                                .scale = chart->view->pixel_ratio,
                                .columns = BLOC_COLUMNS,
                                .capitals = true};
            ws_chart_caption(chart, ws_galaxy_view_pixel(chart->view, at.x, at.y), name, &style);
        }
}

typedef struct capital {
    uint64_t rank;
    ws_faction_key faction;
    ws_vec2 pixel;
    ws_rgba colour;
} capital;

static int by_rank(const void *first, const void *second)
{
    const capital *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank > b->rank ? -1 : 1;
    if (a->faction.slot != b->faction.slot)
        return a->faction.slot - b->faction.slot;
    return a->faction.y != b->faction.y ? a->faction.y - b->faction.y : a->faction.x - b->faction.x;
}

static void add_capital(const ws_faction_seeds *seeds, const ws_chart *chart,
                        ws_faction_key faction, ws_buffer *out)
{
    ws_sector sector = ws_sector_at(seeds->galaxy, faction.x, faction.y);
    ws_vec3 at = ws_slot_position(&sector, faction.slot);
    capital found = {.rank = ws_seed_at(seeds->power_seed, faction.x, faction.y),
                     .faction = faction,
                     .pixel = ws_galaxy_view_pixel(chart->view, at.x, at.y),
                     .colour =
                         ws_rgba_lightened(ws_faction_colour(seeds, faction), FACTION_LIGHTENING)};
    ws_buffer_write(out, &found, sizeof found);
}

static void find_capitals(const ws_faction_seeds *seeds, const ws_chart *chart, ws_buffer *out)
{
    double slack_ly = NAME_DROP_PX * ws_view_scale(chart->view) + WS_SECTOR_LY;
    const ws_catalogue *catalogue = seeds->galaxy->catalogue;
    ws_sector_box cells = caption_cells(chart, slack_ly, catalogue ? 1 : WS_CELL_SECTORS);
    for (int32_t i = 0; catalogue && i < catalogue->faction_count; i++) {
        ws_faction_key key = ws_catalogue_faction_key(catalogue, i);
        if (key.x >= cells.left && key.x <= cells.right && key.y >= cells.top &&
            key.y <= cells.bottom)
            add_capital(seeds, chart, key, out);
    }
    /* Odd rows of cells stand half a cell to the right. */
    for (int32_t row = cells.top; !catalogue && row <= cells.bottom; row++)
        for (int32_t column = cells.left - 1; column <= cells.right; column++) {
            ws_seat seat;
            if (ws_seat_of_cell(seeds, (ws_territory_cell){column, row}, &seat) && seat.capital)
                add_capital(seeds, chart, seat.owner, out);
        }
}

static ws_status name_factions(ws_arena *arena, const ws_faction_seeds *seeds, ws_chart *chart)
{
    ws_buffer list = ws_buffer_make(arena);
    find_capitals(seeds, chart, &list);
    capital *capitals = (void *)list.data;
    size_t count = list.size / sizeof *capitals;
    if (count > 1)
        qsort(capitals, count, sizeof *capitals, by_rank);

    int32_t ratio = chart->view->pixel_ratio;
    double radius = ws_clamp(6 / sqrt(ws_view_scale(chart->view)), 3, 9) * ratio;
    for (size_t i = 0; i < count; i++) {
        ws_draw_ring(chart->raster, capitals[i].pixel, radius, RING_OUTLINE_PX * ratio,
                     RING_OUTLINE);
        ws_draw_ring(chart->raster, capitals[i].pixel, radius, RING_PX * ratio, capitals[i].colour);
        ws_draw_disc(chart->raster, capitals[i].pixel, CAPITAL_DOT_PX * ratio, capitals[i].colour);
    }
    for (size_t i = 0; i < count; i++) {
        char name[WS_FACTION_NAME_SIZE];
        ws_power power = ws_power_make(seeds, capitals[i].faction);
        ws_power_name(seeds->galaxy, &power, name);
        ws_vec2 at = capitals[i].pixel;
        at.y += radius + (strlen(name) > FACTION_COLUMNS ? 19 : 10) * ratio;
        ws_chart_caption(chart, at, name,
                         &(ws_caption){.colour = capitals[i].colour,
                                       .scale = ratio,
                                       .columns = FACTION_COLUMNS,
                                       .capitals = true});
    }
    for (size_t i = 0; i < count; i++)
        ws_labels_reserve_dot(&chart->labels, capitals[i].pixel, radius + 3 * ratio);
    return ws_buffer_status(&list);
}

ws_status ws_chart_faction_names(ws_arena *arena, ws_chart *chart)
{
    ws_faction_seeds seeds = ws_faction_seeds_make(chart->galaxy);
    double scale = ws_view_scale(chart->view);
    if (scale > WS_BLOC_SCALE && scale <= NAMED_BLOC_SCALE && !chart->galaxy->catalogue)
        name_blocs(&seeds, chart);
    /* A small galaxy is named from the scale at which it fills a tile. */
    const ws_catalogue *catalogue = chart->galaxy->catalogue;
    double named_scale =
        catalogue ? (catalogue->half_ly + WS_SECTOR_LY) * 2 / WS_TILE_SIZE : NAMED_FACTION_SCALE;
    return scale <= named_scale ? name_factions(arena, &seeds, chart) : WS_OK;
}

static bool same_region(ws_region a, ws_region b)
{
    return a.x == b.x && a.y == b.y;
}

/* A dotted line along a sector's top or left edge. */
static void dot_edge(const ws_chart *chart, int64_t x, int64_t y, bool down)
{
    const ws_galaxy_view *view = chart->view;
    int32_t ratio = view->pixel_ratio;
    ws_vec2 from = ws_galaxy_view_pixel(view, (double)x * WS_SECTOR_LY, (double)y * WS_SECTOR_LY);
    int32_t length = (int32_t)(WS_SECTOR_LY / view->ly_per_pixel);
    for (int32_t at = 0; at < length; at += BORDER_DOT_PITCH_PX * ratio)
        ws_draw_box(chart->raster, (int32_t)ws_floor(from.x) + (down ? 0 : at),
                    (int32_t)ws_floor(from.y) + (down ? at : 0), ratio, ratio,
                    ws_rgba_faded(REGION_COLOUR, 0.5));
}

ws_status ws_chart_region_borders(ws_arena *arena, ws_chart *chart)
{
    (void)arena;
    if (ws_view_scale(chart->view) > REGION_BORDER_SCALE)
        return WS_OK;
    ws_sector_box box = ws_view_sectors(chart->view, 0);
    for (int64_t y = ws_maxi(box.top, INT32_MIN + 1); y <= box.bottom; y++)
        for (int64_t x = ws_maxi(box.left, INT32_MIN + 1); x <= box.right; x++) {
            const ws_catalogue *catalogue = chart->galaxy->catalogue;
            ws_vec2 corner = {(double)x * WS_SECTOR_LY, (double)y * WS_SECTOR_LY};
            if (catalogue && !ws_catalogue_any_near(catalogue, corner, WS_SECTOR_LY))
                continue;
            ws_region here = ws_region_of(chart->galaxy, (int32_t)x, (int32_t)y);
            if (!same_region(here, ws_region_of(chart->galaxy, (int32_t)x - 1, (int32_t)y)))
                dot_edge(chart, x, y, true);
            if (!same_region(here, ws_region_of(chart->galaxy, (int32_t)x, (int32_t)y - 1)))
                dot_edge(chart, x, y, false);
        }
    return WS_OK;
}

/* Where there is no room for every name, one region in each square of stride by stride is named. */
ws_status ws_chart_region_names(ws_arena *arena, ws_chart *chart)
{
    (void)arena;
    const ws_galaxy *galaxy = chart->galaxy;
    const double region_ly = WS_REGION_SECTORS * WS_SECTOR_LY, scale = ws_view_scale(chart->view);
    int32_t stride = (int32_t)(REGION_PITCH_PX / (region_ly / scale)) + 1;
    ws_sector_box cells = caption_cells(chart, region_ly, stride * WS_REGION_SECTORS);
    ws_caption style = {.colour = REGION_COLOUR,
                        .scale = chart->view->pixel_ratio * (scale <= WS_LARGE_NAMES_SCALE ? 2 : 1),
                        .columns = REGION_COLUMNS};
    for (int32_t row = cells.top; row <= cells.bottom; row++)
        for (int32_t column = cells.left; column <= cells.right; column++) {
            ws_rng rng = ws_rng_make(ws_seed_at(galaxy->seed, column, row));
            ws_region region = {column * stride + (row & 1) * stride / 2, row * stride};
            region.x += ws_rng_below(&rng, stride / 4 + 1);
            region.y += ws_rng_below(&rng, stride * 3 / 4 + (stride == 1));
            ws_vec2 at = ws_region_centre(galaxy, region);
            ws_vec2 pixel = ws_galaxy_view_pixel(chart->view, at.x, at.y);
            if (!ws_chart_caption_matters(chart, pixel) ||
                ((stride > 1 || galaxy->catalogue) && !among_stars(galaxy, at)))
                continue;
            char name[WS_REGION_NAME_SIZE];
            ws_region_name(galaxy, region, name);
            ws_chart_caption(chart, pixel, name, &style);
        }
    return WS_OK;
}
