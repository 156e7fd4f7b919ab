/* From the plan to the voxels of any box. Boxes agree wherever they overlap. */
#include "gen/island/props.h"

/* Counting paints this many layers at a time, so that it needs little memory. */
enum {
    COUNT_LAYERS = 32
};

/* A stretch of one row of a land's columns, and where it falls in the box. */
typedef struct strip {
    const ws_land *land;
    const ws_land_column *columns;
    int32_t count;
    uint8_t *cells;    /* Under the first column, in the box's lowest layer. */
    size_t layer;      /* Cells from one layer to the next. */
    int32_t low, high; /* The box's layers, as levels of the land. */
} strip;

/* Row by row, since a column's cells lie far apart. */
static void paint_rock(const strip *row, int32_t from, int32_t way)
{
    int32_t first = 0, last = row->count - 1;
    for (int32_t y = from; y >= row->low && y < row->high; y += way) {
        const ws_land_column *columns = row->columns;
        while (first <= last && (y < columns[first].bottom || y >= columns[first].top))
            first++;
        while (first < last && (y < columns[last].bottom || y >= columns[last].top))
            last--;
        if (first > last)
            return;
        uint8_t *cells = row->cells + (size_t)(y - row->low) * row->layer;
        const uint8_t *strata = row->land->strata + y;
        for (int32_t x = first; x <= last; x++)
            if (y >= columns[x].bottom && y < columns[x].top)
                cells[x] = strata[columns[x].fold];
    }
}

static void paint_levels(const strip *row, int32_t x, int32_t from, int32_t to, uint8_t paint)
{
    from = ws_maxi(ws_maxi(from, row->columns[x].bottom), row->low);
    for (int32_t y = from; y < to && y < row->high; y++)
        row->cells[(size_t)(y - row->low) * row->layer + (size_t)x] = paint;
}

static void paint_surface(const strip *row, int32_t x)
{
    const ws_land_column *column = &row->columns[x];
    int32_t top = column->top, climate = row->land->climate;
    if (!column->cover)
        return;
    paint_levels(row, x, top - 2 - column->soil, top - 2, ws_palette_index(climate, WS_SLOT_SOIL));
    paint_levels(row, x, top - 2, top - 1, column->under);
    paint_levels(row, x, top - 1, top, column->cover);
    paint_levels(row, x, top, column->liquid,
                 ws_palette_index(climate, WS_SLOT_LIQUID + (column->liquid - top < 3)));
}

static void paint_land(const ws_land *land, ws_voxels *voxels)
{
    int32_t left = land->at[0] + voxels->origin[0], back = land->at[2] + voxels->origin[2];
    int32_t first = ws_maxi(left, 0), low = -land->at[1] - voxels->origin[1];
    strip row = {land, .count = ws_mini(left + land->size, voxels->size_x) - first,
                 .layer = ws_voxels_index(voxels, 0, 1, 0), .low = low,
                 .high = low + voxels->size_y};
    if (row.count <= 0 || row.low >= land->highest || row.high <= land->lowest)
        return;
    for (int32_t z = ws_maxi(back, 0); z < ws_mini(back + land->size, voxels->size_z); z++) {
        row.columns = land->columns + (z - back) * land->size + first - left;
        row.cells = voxels->cells + ws_voxels_index(voxels, first, 0, z);
        /* Away from the midplane, rows only ever narrow. */
        paint_rock(&row, ws_maxi(row.low, 0), 1);
        paint_rock(&row, ws_mini(row.high, 0) - 1, -1);
        for (int32_t x = 0; x < row.count; x++)
            paint_surface(&row, x);
    }
}

/* Veins overlap, but each keeps the voxel that it is listed by. */
static void mark_vein(const ws_ore_vein *vein, ws_voxels *voxels)
{
    int32_t x = (int32_t)ws_floor(vein->position_m.x) + voxels->origin[0];
    int32_t y = (int32_t)ws_floor(vein->position_m.y) + voxels->origin[1];
    int32_t z = (int32_t)ws_floor(vein->position_m.z) + voxels->origin[2];
    if (ws_voxels_holds(voxels, x, y, z))
        voxels->cells[ws_voxels_index(voxels, x, y, z)] = ws_ore_index(vein->ore);
}

const ws_voxels *ws_island_voxels(ws_arena *arena, const ws_island *island, const ws_voxel_box *box)
{
    const ws_voxel_box whole = {{0, 0, 0}, {island->size, island->height, island->size}};
    box = box ? box : &whole;
    ws_voxels *voxels = ws_voxels_make(arena, box->size[0], box->size[1], box->size[2]);
    if (!voxels)
        return NULL;
    for (int axis = 0; axis < 3; axis++)
        voxels->origin[axis] = island->origin[axis] - box->start[axis];
    ws_island_palette(island->climate, voxels);
    const ws_island_plan *plan = island->plan;
    for (int32_t i = 0; i < plan->land_count; i++)
        paint_land(&plan->lands[i], voxels);
    for (int32_t i = 0; i < island->ore_count; i++)
        mark_vein(&island->ores[i], voxels);
    for (int32_t i = 0; i < plan->prop_count; i++)
        ws_island_prop_paint(&plan->props[i], voxels);
    return voxels;
}

ws_status ws_island_count(ws_arena *scratch, const ws_island *island,
                          int32_t counts[WS_MATERIAL_COUNT])
{
    int32_t by_index[256] = {0};
    for (int32_t y = 0; y < island->height; y += COUNT_LAYERS) {
        ws_arena_mark mark = ws_arena_save(scratch);
        ws_voxel_box slab = {
            {0, y, 0}, {island->size, ws_mini(COUNT_LAYERS, island->height - y), island->size}};
        const ws_voxels *voxels = ws_island_voxels(scratch, island, &slab);
        if (!voxels)
            return WS_ERR_MEMORY;
        ws_voxels_tally(voxels, by_index);
        ws_arena_release(scratch, mark);
    }
    memset(counts, 0, WS_MATERIAL_COUNT * sizeof *counts);
    for (int32_t index = 1; index < 256; index++)
        if (by_index[index] > 0)
            counts[ws_island_material(index)] += by_index[index];
    return WS_OK;
}
