#include "render/voxels/camera.h"

#include "core/vector.h"

/* The share of the picture that the model fills. The rest is left for bloom. */
static const double FILLED_SHARE = 0.92;

/* Degrees. The sun's bearing is measured from the camera's, so it always lights from the left. */
static const struct {
    double bearing, pitch, sun_bearing, sun_height;
} views[] = {
    [WS_VIEW_ISOMETRIC] = {45, 30, -62, 50},
    [WS_VIEW_TOP] = {180, 90, -130, 54},
    [WS_VIEW_SIDE] = {-90, 0, -35, 42},
    [WS_VIEW_BELOW] = {45, -20, -50, 36},
};

static ws_vec3 direction(double bearing_deg, double height_deg)
{
    double bearing = bearing_deg * WS_RADIANS_PER_DEGREE;
    double height = height_deg * WS_RADIANS_PER_DEGREE, level = ws_cos(height);
    return (ws_vec3){ws_sin(bearing) * level, ws_sin(height), ws_cos(bearing) * level};
}

ws_camera ws_camera_aim(int32_t view, double angle_deg)
{
    double bearing = views[view].bearing + angle_deg;
    return (ws_camera){
        .right = direction(bearing + 90, 0),
        .down = direction(bearing, views[view].pitch - 90),
        .eye = direction(bearing, views[view].pitch),
        .sun = direction(bearing + views[view].sun_bearing, views[view].sun_height),
    };
}

typedef struct extent {
    ws_vec2 low, high;
} extent;

static void include_cell(extent *box, const ws_camera *camera, const ws_voxels *voxels,
                         const ws_surface_cell *cell, bool turning)
{
    const double half_diagonal = 0.87;
    ws_vec3 at = {cell->at[0] + 0.5 - voxels->origin[0], cell->at[1] + 0.5 - voxels->origin[1],
                  cell->at[2] + 0.5 - voxels->origin[2]};
    ws_vec2 centre = {ws_vec3_dot(at, camera->right), ws_vec3_dot(at, camera->down)},
            reach = {half_diagonal, half_diagonal};
    if (turning) {
        double radius = sqrt(at.x * at.x + at.z * at.z);
        centre = (ws_vec2){0, at.y * camera->down.y};
        reach = ws_vec2_add(reach, (ws_vec2){radius, radius * fabs(camera->eye.y)});
    }
    box->low =
        (ws_vec2){ws_min(box->low.x, centre.x - reach.x), ws_min(box->low.y, centre.y - reach.y)};
    box->high =
        (ws_vec2){ws_max(box->high.x, centre.x + reach.x), ws_max(box->high.y, centre.y + reach.y)};
}

void ws_camera_frame(ws_camera *camera, const ws_surface *surface, bool turning)
{
    const ws_voxels *voxels = surface->voxels;
    double far = surface->count > 0 ? 1e9 : -1;
    extent box = {{far, far}, {-far, -far}};
    for (int32_t row = 0; row < voxels->size_y * voxels->size_z; row++) {
        int32_t first = surface->row_starts[row], last = surface->row_starts[row + 1] - 1;
        if (first > last)
            continue;
        include_cell(&box, camera, voxels, &surface->cells[first], turning);
        include_cell(&box, camera, voxels, &surface->cells[last], turning);
    }
    camera->scale = FILLED_SHARE / ws_max(box.high.x - box.low.x, box.high.y - box.low.y);
    ws_vec2 middle = ws_vec2_scale(ws_vec2_add(box.low, box.high), camera->scale / 2);
    camera->pivot = ws_vec2_sub((ws_vec2){0.5, 0.5}, middle);
}
