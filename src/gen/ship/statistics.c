#include "gen/ship/statistics.h"

#include "core/maths.h"
#include "gen/ship/livery.h"

/* Hulls are mostly rooms, so they are far lighter than their metal. */
static const double HULL_T_PER_M3 = 0.2, CARGO_T_PER_M3 = 0.4;

static const double THRUST_KN_PER_M2 = 500;

/* For each square metre of deck, taken as the side of a cube of the hull's volume. */
static const double CREW_PER_M2 = 0.024, LOCKERS_M3_PER_M2 = 0.1;

/* These scale square roots of physical sizes to numbers that suit a game. */
static const double TURN_DEG = 45, HULL_POINTS = 20, FIREPOWER = 40;

static int32_t count_faces(const ws_voxels *voxels)
{
    const int32_t row = voxels->size_x, layer = row * voxels->size_z;
    int32_t faces = 0;
    for (int32_t y = 0; y < voxels->size_y; y++)
        for (int32_t z = 0; z < voxels->size_z; z++) {
            const uint8_t *cells = voxels->cells + ws_voxels_index(voxels, 0, y, z);
            for (int32_t x = 0; x < row / 2; x++)
                if (cells[x])
                    faces += (x == 0 || !cells[x - 1]) + !cells[x + 1] +
                             2 * (z == 0 || !cells[x - row]) + 2 * (y == 0 || !cells[x - layer]);
        }
    /* Only one half was counted, and each line along y or z leaves the ship as often as it enters.
     */
    return 2 * faces;
}

static double mount_area(const ws_ship_mount *mounts, int32_t count)
{
    double area = 0;
    for (int32_t i = 0; i < count; i++)
        area += WS_PI * mounts[i].radius_m * mounts[i].radius_m;
    return area;
}

/* The middle of the outermost face on the +x side, in the plane that a station is symmetric about.
 */
static ws_vec3 find_dock(const ws_voxels *voxels)
{
    const int32_t *origin = voxels->origin;
    for (int32_t x = voxels->size_x - 1; x >= 0; x--)
        for (int32_t y = 0; y < voxels->size_y; y++) {
            int32_t top = y;
            while (top < voxels->size_y &&
                   voxels->cells[ws_voxels_index(voxels, x, top, origin[2])])
                top++;
            if (top > y)
                return (ws_vec3){(x + 1 - origin[0]) * voxels->voxel_m,
                                 ((y + top) / 2.0 - origin[1]) * voxels->voxel_m, 0};
        }
    return (ws_vec3){0, 0, 0};
}

void ws_ship_measure(ws_ship *ship)
{
    const ws_voxels *voxels = ship->voxels;
    double side = voxels->voxel_m, cell_m3 = side * side * side;
    int32_t counts[256] = {0}, cargo = 0;
    ws_voxels_tally(voxels, counts);
    for (int paint = WS_PAINT_HULL; paint < WS_PAINT_COUNT; paint++) {
        ship->voxel_count += counts[paint];
        cargo += paint >= WS_PAINT_CARGO && paint < WS_PAINT_WINDOW ? counts[paint] : 0;
    }
    double hull_m3 = (ship->voxel_count - cargo) * cell_m3, deck_m2 = ws_pow(hull_m3, 2.0 / 3);

    ship->voxel_m = side;
    ship->width_m = voxels->size_x * side;
    ship->height_m = voxels->size_y * side;
    ship->length_m = voxels->size_z * side;
    ship->volume_m3 = ship->voxel_count * cell_m3;
    ship->surface_m2 = count_faces(voxels) * side * side;
    ship->cargo_m3 = cargo * cell_m3 + deck_m2 * LOCKERS_M3_PER_M2;
    ship->mass_t = hull_m3 * HULL_T_PER_M3 + cargo * cell_m3 * CARGO_T_PER_M3;
    ship->thrust_kn = mount_area(ship->engines, ship->engine_count) * THRUST_KN_PER_M2;
    ship->acceleration_m_s2 = ship->thrust_kn / ship->mass_t;
    ship->turn_deg_s =
        TURN_DEG * sqrt(ship->acceleration_m_s2 / ws_max(ship->length_m, ship->width_m));
    ship->hull_points = (int32_t)(HULL_POINTS * sqrt(hull_m3));
    ship->firepower = (int32_t)(FIREPOWER * sqrt(mount_area(ship->weapons, ship->weapon_count)));
    if (ship->ship_class == WS_SHIP_STATION)
        ship->dock_m = find_dock(voxels);
    ship->crew = 1 + (int32_t)(deck_m2 * CREW_PER_M2);
}
