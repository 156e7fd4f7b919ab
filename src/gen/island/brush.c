#include "gen/island/brush.h"

void ws_brush_voxel(const ws_island_brush *b, int32_t x, int32_t y, int32_t z, int32_t paint)
{
    const ws_voxels *voxels = b->voxels;
    x += b->at[0], y += b->at[1], z += b->at[2];
    if (!ws_voxels_holds(voxels, x, y, z))
        return;
    uint8_t *cell = voxels->cells + ws_voxels_index(voxels, x, y, z);
    if (b->prop->kind == WS_ISLAND_PROP_VEIN ? ws_index_is_rock(*cell) : *cell == 0)
        *cell = (uint8_t)paint;
}

int32_t ws_brush_paint(const ws_island_brush *b, int32_t slot)
{
    return ws_palette_index(b->prop->climate, slot);
}

/* The squared radius is enlarged by this much, which takes in more of the corner voxels. */
static const double DISC_FULLNESS = 1.15;

void ws_brush_disc(const ws_island_brush *b, int32_t x, int32_t y, int32_t z, double radius,
                   int32_t paint)
{
    int32_t reach = (int32_t)radius;
    for (int32_t dz = -reach; dz <= reach; dz++)
        for (int32_t dx = -reach; dx <= reach; dx++)
            if (dx * dx + dz * dz <= radius * radius * DISC_FULLNESS)
                ws_brush_voxel(b, x + dx, y, z + dz, paint);
}

/* The middle and top shades start at these heights, from -1 at the bottom to 1 at the top. */
static const double MIDDLE_SHADE_START = -0.3, TOP_SHADE_START = 0.35;

/* In voxels. It keeps the top and bottom layers from shrinking to a point. */
static const double BLOB_CAP_ROOM = 0.4;

void ws_brush_blob(const ws_island_brush *b, ws_vec3 centre, double radius, double height,
                   bool shades)
{
    int32_t reach = (int32_t)height;
    for (int32_t dy = -reach; dy <= reach; dy++) {
        double t = dy / (height + BLOB_CAP_ROOM);
        int32_t paint =
            b->prop->paint + (shades ? (t > MIDDLE_SHADE_START) + (t > TOP_SHADE_START) : 0);
        ws_brush_disc(b, ws_nearest(centre.x), ws_nearest(centre.y) + dy, ws_nearest(centre.z),
                      radius * sqrt(1 - t * t * fabs(t)), paint);
    }
}

void ws_brush_line(const ws_island_brush *b, ws_vec3 from, ws_vec3 to, int32_t paint)
{
    int32_t at[3] = {ws_nearest(from.x), ws_nearest(from.y), ws_nearest(from.z)};
    ws_vec3 way = ws_vec3_sub(to, from);
    int32_t steps = (int32_t)ws_vec3_length(way) + 1;
    ws_brush_voxel(b, at[0], at[1], at[2], paint);
    for (int32_t i = 1; i <= steps; i++) {
        ws_vec3 next = ws_vec3_add(from, ws_vec3_scale(way, (double)i / steps));
        const int32_t goal[3] = {ws_nearest(next.x), ws_nearest(next.y), ws_nearest(next.z)};
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = goal[axis];
            ws_brush_voxel(b, at[0], at[1], at[2], paint);
        }
    }
}

void ws_brush_trunk(const ws_island_brush *b, double height, int32_t width, int32_t paint)
{
    for (int32_t y = -2; y < height; y++)
        for (int32_t i = 0; i < width * width; i++)
            ws_brush_voxel(b, i % width - (width - 1) / 2, y, i / width - (width - 1) / 2, paint);
}
