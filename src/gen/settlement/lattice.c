#include "gen/settlement/lattice.h"

#define JITTER 0.7 /* The share of a square's side within which its spot lies. */
#define STEPS_PER_DEGREE 1e5

enum {
    MAX_ROWS = 16384,
    ROW_STRIDE = 2 * MAX_ROWS
};

static int32_t row_count(double radius_km)
{
    return (int32_t)ws_clamp(WS_PI * 1000 * radius_km / WS_PLACE_CELL_M, 2, MAX_ROWS);
}

static int32_t column_count(int32_t rows, int32_t row)
{
    return ws_maxi((int32_t)(2 * rows * ws_sin(WS_PI * (row + 0.5) / rows)), 1);
}

static int32_t row_at(int32_t rows, double latitude)
{
    return ws_clampi((int32_t)((90 - latitude) / 180 * rows), 0, rows - 1);
}

static int32_t column_at(int32_t columns, double longitude)
{
    return ws_clampi((int32_t)((longitude + 180) / 360 * columns), 0, columns - 1);
}

/* The squares of a row that a box touches: *first and those after it, wrapping round. */
static int32_t columns_within(int32_t columns, ws_degree_box box, int32_t *first)
{
    *first = column_at(columns, box.west);
    int32_t last = column_at(columns, box.east);
    return ws_mini(last - *first + 1 + (box.west > box.east ? columns : 0), columns);
}

int64_t ws_places_cell_count(double radius_km, ws_degree_box box)
{
    int32_t rows = row_count(radius_km), first;
    int64_t count = 0;
    for (int32_t row = row_at(rows, box.north); row <= row_at(rows, box.south); row++)
        count += columns_within(column_count(rows, row), box, &first);
    return count;
}

ws_degree_box ws_degree_box_around(const ws_planet *planet, ws_ground_disc disc)
{
    ws_vec2 centre = ws_sphere_degrees(disc.centre);
    double reach = disc.radius_m / ws_planet_radius_m(planet) / WS_RADIANS_PER_DEGREE;
    ws_degree_box box = {-180, ws_max(centre.y - reach, -90), 180, ws_min(centre.y + reach, 90)};
    double across =
        reach / ws_max(ws_cos(ws_max(box.north, -box.south) * WS_RADIANS_PER_DEGREE), 1e-9);
    if (across < 170) {
        box.west = centre.x - across + (centre.x - across < -180 ? 360 : 0);
        box.east = centre.x + across - (centre.x + across > 180 ? 360 : 0);
    }
    return box;
}

/* Rounds as JSON is written, so that the published place is the one that was measured. */
static double published(double degrees)
{
    return floor(degrees * STEPS_PER_DEGREE + 0.5) / STEPS_PER_DEGREE;
}

static ws_lattice_spot spot_in(const ws_planet *planet, int32_t rows, int32_t row, int32_t column)
{
    uint64_t seed = ws_seed_at(ws_seed_child(planet->traits.seed, "places"), row, column);
    double down = row + 0.5 + JITTER * (ws_seed_unit(ws_seed_nth(seed, -1)) - 0.5);
    double across = column + 0.5 + JITTER * (ws_seed_unit(ws_seed_nth(seed, -2)) - 0.5);
    double latitude = published(90 - 180 * down / rows),
           longitude = published(360 * across / column_count(rows, row) - 180);
    return (ws_lattice_spot){.id = WS_FIRST_PLACE_ID + row * ROW_STRIDE + column,
                             .seed = seed,
                             .latitude = latitude,
                             .longitude = longitude,
                             .point = ws_sphere_from_degrees(latitude, longitude)};
}

static bool box_holds(ws_degree_box box, const ws_lattice_spot *spot)
{
    bool after_west = spot->longitude >= box.west, before_east = spot->longitude <= box.east;
    return spot->latitude >= box.south && spot->latitude <= box.north &&
           (box.west > box.east ? after_west || before_east : after_west && before_east);
}

ws_status ws_spots_within(ws_arena *arena, const ws_planet *planet, ws_degree_box box,
                          ws_spot_list *out)
{
    int64_t squares = ws_places_cell_count(planet->traits.radius_km, box);
    if (squares > WS_MAX_PLACE_CELLS)
        return WS_ERR_LIMIT;
    *out = (ws_spot_list){WS_NEW(arena, ws_lattice_spot, squares), 0};
    if (!out->spots)
        return WS_ERR_MEMORY;
    int32_t rows = row_count(planet->traits.radius_km);
    for (int32_t row = row_at(rows, box.north); row <= row_at(rows, box.south); row++) {
        int32_t columns = column_count(rows, row), first,
                count = columns_within(columns, box, &first);
        int32_t wrapped = ws_maxi(first + count - columns, 0);
        for (int32_t i = 0; i < count; i++) {
            out->spots[out->count] =
                spot_in(planet, rows, row, i < wrapped ? i : first + i - wrapped);
            out->count += box_holds(box, &out->spots[out->count]);
        }
    }
    return WS_OK;
}

ws_lattice_spot ws_spot_at(const ws_planet *planet, ws_vec3 point)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    int32_t rows = row_count(planet->traits.radius_km), row = row_at(rows, degrees.y);
    return spot_in(planet, rows, row, column_at(column_count(rows, row), degrees.x));
}

bool ws_spot_find(const ws_planet *planet, int32_t id, ws_lattice_spot *out)
{
    int32_t rows = row_count(planet->traits.radius_km), square = ws_maxi(id, 0) - WS_FIRST_PLACE_ID;
    int32_t row = square / ROW_STRIDE, column = square % ROW_STRIDE;
    if (square < 0 || row >= rows || column >= column_count(rows, row))
        return false;
    *out = spot_in(planet, rows, row, column);
    return true;
}
