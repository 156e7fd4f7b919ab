#include "gen/ship/finish.h"

#include "core/buffer.h"
#include "core/vector.h"

/* Set on the cells that are joined to the keel. */
enum {
    JOINED = 0x80
};

/* The joined cells: their bounds, with both included, and their sums, for the centre of mass. */
typedef struct component {
    int32_t low[3], high[3];
    int64_t count, sum_y, sum_z;
} component;

static bool is_loose(uint8_t cell)
{
    return (uint8_t)(cell - 1) < JOINED - 1;
}

/* Joins the whole run along x through a cell, and puts it on the stack as its first index and
 * length. */
static int32_t join_run(uint8_t *cells, int32_t index, ws_buffer *stack)
{
    int32_t run[2] = {index, index};
    while (is_loose(cells[run[0] - 1]))
        run[0]--;
    for (run[1] = run[0]; is_loose(cells[run[1]]); run[1]++)
        cells[run[1]] |= JOINED;
    ws_buffer_write(stack, run, sizeof run);
    return run[1];
}

static void note_run(component *found, const int32_t run[2])
{
    int32_t row = run[0] / WS_SHIP_GRID_X, length = run[1] - run[0];
    const int32_t last[3] = {(run[1] - 1) % WS_SHIP_GRID_X,
                             row % WS_SHIP_GRID_Y - WS_SHIP_GRID_BELOW,
                             row / WS_SHIP_GRID_Y - WS_SHIP_GRID_BEHIND};
    for (int axis = 0; axis < 3; axis++) {
        found->low[axis] = ws_mini(found->low[axis], last[axis]);
        found->high[axis] = ws_maxi(found->high[axis], last[axis]);
    }
    found->count += length;
    found->sum_y += last[1] * length;
    found->sum_z += last[2] * length;
}

/* Flood fills from the keel at the stern, a cell that every plan fills. */
static ws_status join_to_keel(ws_ship_builder *builder, component *found)
{
    static const int32_t steps[] = {-WS_SHIP_GRID_X, WS_SHIP_GRID_X,
                                    -WS_SHIP_GRID_X * WS_SHIP_GRID_Y,
                                    WS_SHIP_GRID_X * WS_SHIP_GRID_Y};
    ws_buffer stack = ws_buffer_make(builder->arena);
    join_run(builder->cells, (int32_t)(ws_ship_cell(builder, 0, 0, 1) - builder->cells), &stack);
    for (int32_t run[2]; stack.size > 0 && !stack.failed;) {
        stack.size -= sizeof run;
        memcpy(run, stack.data + stack.size, sizeof run);
        note_run(found, run);
        for (int i = 0; i < WS_COUNT(steps); i++)
            for (int32_t index = run[0] + steps[i]; index < run[1] + steps[i]; index++)
                if (is_loose(builder->cells[index]))
                    index = join_run(builder->cells, index, &stack);
    }
    return ws_buffer_status(&stack);
}

/* A turret may have been stood on a loose plate, and goes with it. */
static void drop_loose_weapons(const ws_ship_builder *builder)
{
    ws_ship *ship = builder->ship;
    int32_t kept = 0;
    for (int32_t i = 0; i < ship->weapon_count; i++) {
        ws_vec3 at = ship->weapons[i].position_m;
        if (*ws_ship_cell(builder, (int32_t)fabs(at.x), (int32_t)ws_floor(at.y),
                          (int32_t)at.z - 1) &
            JOINED)
            ship->weapons[kept++] = ship->weapons[i];
    }
    ship->weapon_count = kept;
}

/* The output row starts empty, so eight empty cells can be skipped at once. */
static void mirror_row(const uint8_t *half, int32_t count, uint8_t *row)
{
    for (int32_t first = 0; first < count; first += 8) {
        uint64_t eight;
        memcpy(&eight, half + first, sizeof eight);
        for (int32_t x = first; eight != 0 && x < ws_mini(first + 8, count); x++)
            row[count + x] = row[count - 1 - x] = half[x] & JOINED ? half[x] ^ JOINED : 0;
    }
}

static ws_vec3 to_model_axes(ws_vec3 v, bool upright)
{
    return upright ? (ws_vec3){v.x, v.z, v.y} : v;
}

static void place_mounts(ws_ship_mount *mounts, int32_t count, ws_vec3 centre, double voxel_m,
                         bool upright)
{
    for (ws_ship_mount *mount = mounts; mount < mounts + count; mount++) {
        mount->position_m =
            ws_vec3_scale(to_model_axes(ws_vec3_sub(mount->position_m, centre), upright), voxel_m);
        mount->direction = to_model_axes(mount->direction, upright);
        mount->radius_m *= voxel_m;
    }
}

ws_status ws_ship_finish(ws_ship_builder *builder, double voxel_m, bool upright)
{
    component found = {{0}};
    if (builder->failed || join_to_keel(builder, &found) != WS_OK)
        return WS_ERR_MEMORY;
    drop_loose_weapons(builder);
    int32_t up = upright ? 2 : 1, ahead = 3 - up, half = found.high[0] + 1;
    ws_voxels *voxels = ws_voxels_make(builder->arena, 2 * half, found.high[up] + 1 - found.low[up],
                                       found.high[ahead] + 1 - found.low[ahead]);
    if (!voxels)
        return WS_ERR_MEMORY;
    for (int32_t z = found.low[2]; z <= found.high[2]; z++)
        for (int32_t y = found.low[1]; y <= found.high[1]; y++) {
            const int32_t at[3] = {0, y - found.low[1], z - found.low[2]};
            mirror_row(ws_ship_cell(builder, 0, y, z), half,
                       voxels->cells + ws_voxels_index(voxels, 0, at[up], at[ahead]));
        }

    const int32_t middle[3] = {0, ws_nearest((double)found.sum_y / (double)found.count + 0.5),
                               ws_nearest((double)found.sum_z / (double)found.count + 0.5)};
    voxels->voxel_m = voxel_m;
    voxels->origin[0] = half;
    voxels->origin[1] = middle[up] - found.low[up];
    voxels->origin[2] = middle[ahead] - found.low[ahead];
    ws_ship *ship = builder->ship;
    ws_livery_apply(ship->faction, voxels);
    ship->voxels = voxels;
    ws_vec3 centre = {0, middle[1], middle[2]};
    ship->cockpit_m =
        ws_vec3_scale(to_model_axes(ws_vec3_sub(ship->cockpit_m, centre), upright), voxel_m);
    place_mounts(ship->engines, ship->engine_count, centre, voxel_m, upright);
    place_mounts(ship->weapons, ship->weapon_count, centre, voxel_m, upright);
    return WS_OK;
}
