/*
 * Territories, as a translucent fill that deepens towards a crisp border.
 *
 * 1. The seats of power near the view are gathered into a grid.
 * 2. Every 4 or 8 pixels, ownership.simd.c finds the strongest owner and its "lead", the margin by
 *    which it beats the next.
 * 3. territory_fill.simd.c interpolates the lead between those samples as a signed distance field.
 *    The border is where it passes through zero.
 *
 * A small galaxy has no seats: its owners and leads come from gen/faction/holdings.h.
 */
#include <string.h>

#include "core/colour.h"
#include "core/vector.h"
#include "gen/faction/holdings.h"
#include "gen/faction/territory.h"
#include "gen/galaxy/field.h"
#include "render/travel/layers.h"
#include "render/travel/ownership.simd.h"
#include "render/travel/territory_fill.simd.h"

#define BLOC_OPACITY 0.8F
#define GLOW_PX 22.0
#define DEEPEST_GLOW 0.3   /* As a lead. */
#define FINEST_STEP_LY 4.0 /* Borders have no smaller wiggle. */
#define USUAL_REACH_LY 160.0
#define LISTED_REACH_LY 5.0 /* In a small galaxy, leads rise this steeply from a border. */
#define DEEPEST_LISTED_GLOW 0.7
#define BLOC_REACH_LY (3.0 * WS_BLOC_LY)

enum {
    MIN_STEP_PX = 4,
    MAX_STEP_PX = 8
};

static const float FACTION_LIGHTENING = 0.16F, BLOC_LIGHTENING = 0.25F;
/* A faction's border thins as the view widens. */
static const double BLOC_LINE_PX = 0.9, MIN_LINE_PX = 0.6, MAX_LINE_PX = 1.5;

typedef struct territory_map {
    ws_faction_seeds seeds;
    ws_seat_grid grid;
    ws_rgba *colours; /* Of each seat that is the first of its faction. */
} territory_map;

static ws_territory_cell cell_of(const territory_map *map, ws_vec2 point)
{
    double side = map->grid.blocs ? WS_BLOC_LY : WS_CELL_LY;
    return (ws_territory_cell){(int32_t)ws_floor(point.x / side),
                               (int32_t)ws_floor(point.y / side)};
}

static ws_rgba faction_colour(const territory_map *map, ws_faction_key faction)
{
    return ws_rgba_lightened(ws_faction_colour(&map->seeds, faction), FACTION_LIGHTENING);
}

/* Renumbers a seat's owner as the index of its faction's first seat, which holds the colour. */
static void place_seat(territory_map *map, int32_t index, ws_faction_key *owners)
{
    ws_territory_cell cell = {map->grid.left + index % map->grid.columns,
                              map->grid.top + index / map->grid.columns};
    ws_seat *seat = &map->grid.seats[index];
    if (map->grid.blocs) {
        ws_bloc bloc = ws_bloc_of_cell(&map->seeds, cell.column, cell.row);
        *seat = (ws_seat){bloc.site, BLOC_REACH_LY, {index, 0}, true};
        map->colours[index] = ws_rgba_lightened(ws_bloc_colour(&bloc), BLOC_LIGHTENING);
        return;
    }
    if (!ws_seat_of_cell(&map->seeds, cell, seat)) {
        seat->reach_ly = 0;
        return;
    }
    owners[index] = seat->owner;
    /* A faction's seats are within two rows of each other. */
    int32_t first_seat = ws_maxi(index - 2 * map->grid.columns - 2, 0);
    while (map->grid.seats[first_seat].reach_ly == 0 ||
           !ws_faction_same(owners[first_seat], owners[index]))
        first_seat++;
    if (first_seat == index)
        map->colours[index] = faction_colour(map, owners[index]);
    seat->owner =
        first_seat == index ? (ws_faction_key){index, 0} : map->grid.seats[first_seat].owner;
}

static ws_status colour_listed(ws_arena *arena, const ws_galaxy *galaxy, territory_map *map)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    *map = (territory_map){ws_faction_seeds_make(galaxy),
                           .colours = WS_NEW(arena, ws_rgba, catalogue->faction_count)};
    for (int32_t i = 0; map->colours && i < catalogue->faction_count; i++)
        map->colours[i] = faction_colour(map, ws_catalogue_faction_key(catalogue, i));
    return map->colours ? WS_OK : WS_ERR_MEMORY;
}

static ws_status map_make(ws_arena *arena, const ws_galaxy *galaxy, const ws_galaxy_view *view,
                          territory_map *map)
{
    if (galaxy->catalogue)
        return colour_listed(arena, galaxy, map);
    *map = (territory_map){ws_faction_seeds_make(galaxy), {ws_view_scale(view) > WS_BLOC_SCALE}};
    map->grid.warp_seed = map->grid.blocs ? map->seeds.bloc_seed : map->seeds.border_seed;
    map->grid.min_warp_ly = view->ly_per_pixel;
    double margin = (map->grid.blocs ? WS_BLOC_MAX_WARP_LY : WS_BORDER_MAX_WARP_LY) +
                    MAX_STEP_PX * ws_view_scale(view);
    ws_territory_cell first =
        cell_of(map, (ws_vec2){view->left_ly - margin, view->top_ly - margin});
    ws_territory_cell last =
        cell_of(map, (ws_vec2){view->left_ly + view->width * view->ly_per_pixel + margin,
                               view->top_ly + view->height * view->ly_per_pixel + margin});
    map->grid.left = first.column - 2;
    map->grid.top = first.row - 1;
    map->grid.columns = last.column + 2 - map->grid.left;
    map->grid.rows = last.row + 2 - map->grid.top;
    int32_t count = map->grid.columns * map->grid.rows;
    map->grid.seats = WS_NEW(arena, ws_seat, count);
    map->colours = WS_NEW(arena, ws_rgba, count);
    ws_faction_key *owners = WS_NEW(arena, ws_faction_key, count);
    if (!map->grid.seats || !map->colours || !owners)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        place_seat(map, i, owners);
    return WS_OK;
}

static int32_t samples_across(const ws_galaxy_view *view, int32_t step)
{
    return (view->width + step - 1) / step + 1;
}

/* Writes a four-byte value once for each pixel of the least step. */
static void repeat(void *to, const void *value)
{
    typedef uint32_t run __attribute__((vector_size(4 * MIN_STEP_PX)));
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    run copies = bits + (run){0};
    memcpy(to, &copies, sizeof copies);
}

/* Blocs fade with the stars. */
static void fade_blocs(const ws_galaxy *galaxy, ws_vec2 first, double step_ly, int32_t count,
                       float *opacities)
{
    ws_galaxy_field field;
    for (int32_t start = 0; start < count; start += WS_FIELD_POINTS) {
        field.count = ws_mini(count - start, WS_FIELD_POINTS);
        for (int32_t i = 0; i < field.count; i++) {
            field.x[i] = ws_field_place(first.x + (start + i) * step_ly);
            field.y[i] = ws_field_place(first.y);
        }
        ws_galaxy_sample(galaxy, &field);
        for (int32_t i = 0; i < field.count; i++)
            opacities[start + i] = BLOC_OPACITY * (float)ws_seat_suitability(field.stars[i]);
    }
}

static void sample_listed(const ws_catalogue *catalogue, ws_vec2 first, double step_ly,
                          int32_t count, const ws_territory_row *row)
{
    for (int32_t i = 0; i < count; i++) {
        ws_holder holder = ws_holder_at(catalogue, (ws_vec2){first.x + i * step_ly, first.y});
        row->owners[i] = holder.faction == WS_NO_FACTION ? WS_FRONTIER : holder.faction;
        row->leads[i] = (float)holder.lead;
    }
}

/* Takes the samples into row, and then spreads them over the pixels of out. */
static void sample_row(const territory_map *map, const ws_galaxy_view *view, int32_t step,
                       int32_t y, const ws_territory_row *row, const ws_territory_row *out)
{
    int32_t count = samples_across(view, step);
    double step_ly = step * view->ly_per_pixel;
    ws_vec2 first = {view->left_ly, view->top_ly + y * view->ly_per_pixel};
    if (map->grid.blocs)
        fade_blocs(map->seeds.galaxy, first, step_ly, count, row->opacities);
    if (map->seeds.galaxy->catalogue)
        sample_listed(map->seeds.galaxy->catalogue, first, step_ly, count, row);
    else
        WS_KERNEL_PICK(ws_ownership_row)
    (&map->grid, first, step_ly, count, row->owners, row->leads);
    for (int32_t i = 0; i < count; i++) {
        int32_t owner = row->owners[i];
        ws_rgba colour = owner == WS_FRONTIER ? (ws_rgba){0} : map->colours[owner];
        uint32_t packed = ws_rgba_packed(colour);
        float lead = row->leads[i], opacity = map->grid.blocs ? row->opacities[i] : 1;
        for (int32_t x = i * step; x < (i + 1) * step; x += MIN_STEP_PX) {
            repeat(out->owners + x, &owner);
            repeat(out->colours + x, &packed);
            repeat(out->leads + x, &lead);
            repeat(out->opacities + x, &opacity);
        }
    }
}

static bool make_row(ws_arena *arena, int32_t room, ws_territory_row *out)
{
    int32_t *numbers = WS_ZEROED(arena, int32_t, 2 * room);
    float *reals = WS_ZEROED(arena, float, 2 * room);
    if (!numbers || !reals)
        return false;
    *out = (ws_territory_row){numbers, numbers + room, reals, reals + room};
    return true;
}

static ws_territory_style choose_style(const territory_map *map, const ws_galaxy_view *view)
{
    double scale = ws_view_scale(view);
    double glow = map->grid.blocs ? ws_min(GLOW_PX * scale, WS_BLOC_LY / 5.0) * 2 / BLOC_REACH_LY
                                  : ws_min(GLOW_PX * scale / USUAL_REACH_LY, DEEPEST_GLOW);
    if (map->seeds.galaxy->catalogue)
        glow = ws_min(GLOW_PX * scale / LISTED_REACH_LY, DEEPEST_LISTED_GLOW);
    float line_px = map->grid.blocs
                        ? (float)BLOC_LINE_PX
                        : (float)ws_clamp(3 / sqrt(scale) - 0.1, MIN_LINE_PX, MAX_LINE_PX);
    int32_t step =
        MAX_STEP_PX * scale > (map->seeds.galaxy->catalogue ? FINEST_STEP_LY / 4 : FINEST_STEP_LY)
            ? MIN_STEP_PX
            : MAX_STEP_PX;
    return (ws_territory_style){.step = step * view->pixel_ratio,
                                .line_px = line_px * (float)view->pixel_ratio,
                                .glow_falloff = (float)(1 / glow)};
}

ws_status ws_chart_territories(ws_arena *arena, ws_chart *chart)
{
    const ws_galaxy_view *view = chart->view;
    territory_map map;
    if (map_make(arena, chart->galaxy, view, &map) != WS_OK)
        return WS_ERR_MEMORY;
    ws_territory_style style = choose_style(&map, view);
    int32_t count = samples_across(view, style.step), room = count * style.step + WS_MAX_LANES;
    ws_territory_row row, rows[2];
    if (!make_row(arena, count + WS_MAX_LANES, &row) || !make_row(arena, room, &rows[0]) ||
        !make_row(arena, room, &rows[1]))
        return WS_ERR_MEMORY;

    sample_row(&map, view, style.step, 0, &row, &rows[0]);
    for (int32_t top = 0, upper = 0; top < view->height; top += style.step, upper ^= 1) {
        sample_row(&map, view, style.step, top + style.step, &row, &rows[upper ^ 1]);
        WS_KERNEL_PICK(ws_territory_fill)
        (chart->raster, top, &style, &rows[upper], &rows[upper ^ 1]);
    }
    return WS_OK;
}
