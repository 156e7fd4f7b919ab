/* The map's ground: relief, woods and water, straight from the site's grids. */
#include "gen/city/site.h"
#include "render/city/map_ground.simd.h"
#include "render/city/street_map.h"

/* Rows of the site, resampled to the map's width. Three are in use at a time. */
typedef struct row_cache {
    const ws_city_site *site;
    const ws_site_taps *columns;
    int32_t stride;
    int32_t held[3];
    float *rows;
    float (*samples)[WS_GROUND_FIELDS]; /* One row of the site, before it is resampled. */
} row_cache;

static const float *resampled_row(row_cache *s, int32_t row)
{
    float *out = s->rows + row % 3 * WS_GROUND_FIELDS * s->stride;
    if (s->held[row % 3] == row)
        return out;
    s->held[row % 3] = row;
    int32_t side = s->site->side, last = side - 1, above = row > 0 ? -side : 0,
            below = row < last ? side : 0;
    const float *height = s->site->elevation_m + row * side, *shore = s->site->shore_m + row * side;
    const float *woods = s->site->woods_m + row * side;
    float(*samples)[WS_GROUND_FIELDS] = s->samples, per_step = (float)(0.5 * s->site->cells_per_m);
    for (int32_t x = s->columns[0].index[0]; x <= s->columns[s->stride - 1].index[2]; x++) {
        int32_t left = ws_maxi(x - 1, 0), right = ws_mini(x + 1, last);
        float across = (shore[right] - shore[left]) * per_step,
              down = (shore[x + below] - shore[x + above]) * per_step;
        samples[x][WS_GROUND_SHORE] = shore[x];
        samples[x][WS_GROUND_WOODS] = woods[x];
        samples[x][WS_GROUND_HEIGHT] = height[x] - (float)s->site->lowest_m;
        samples[x][WS_GROUND_RISE_X] = (height[right] - height[left]) * per_step;
        samples[x][WS_GROUND_RISE_Y] = (height[x + below] - height[x + above]) * per_step;
        samples[x][WS_GROUND_SHORE_RISE] = across * across + down * down;
    }
    for (int32_t x = 0; x < s->stride; x++) {
        const ws_site_taps t = s->columns[x];
#pragma GCC unroll 8
        for (int32_t k = 0; k < WS_GROUND_FIELDS; k++)
            out[k * s->stride + x] = samples[t.index[0]][k] * t.weight[0] +
                                     samples[t.index[1]][k] * t.weight[1] +
                                     samples[t.index[2]][k] * t.weight[2];
    }
    return out;
}

/* Along the site's two middle lines, which is sample enough. */
static double mean_slope(const ws_city_site *site)
{
    double sum = 0;
    for (int32_t i = 0; i < site->side; i++)
        sum += ws_site_slope(site, ws_site_place(site, i, site->side / 2)) +
               ws_site_slope(site, ws_site_place(site, site->side / 2, i));
    return sum / (2 * site->side);
}

static ws_map_ground_style style_of(const ws_street_map *map)
{
    static const double typical_slopes[] = {0.04, 0.06, 0.2}, reliefs[] = {0.9, 0.9, 0.55};
    const ws_city_theme *theme = &map->theme;
    const ws_city *city = map->city;
    double slope = typical_slopes[city->params.terrain], contour_m = 2;
    if (city->setting.on_planet)
        slope = ws_max(mean_slope(&city->site), 0.03);
    while (contour_m < slope * 14 * map->m_per_point)
        contour_m *= 2;
    return (ws_map_ground_style){.land = ws_rgb_from_hex(theme->land),
                                 .heights = ws_rgb_from_hex(theme->heights),
                                 .woods = ws_rgb_from_hex(theme->woods),
                                 .shallows = ws_rgb_from_hex(theme->shallows),
                                 .deeps = ws_rgb_from_hex(theme->deeps),
                                 .ink = ws_rgb_from_hex(theme->ink),
                                 .scale = (float)map->scale,
                                 .point_px = (float)map->point_px,
                                 .per_contour = (float)(1 / contour_m),
                                 .per_summit = (float)(1 / (slope * city->site.half_m)),
                                 .relief = (float)reliefs[city->params.terrain],
                                 .ripple_m = (float)ws_max(4 * map->m_per_point, 3)};
}

ws_status ws_street_map_ground(ws_arena *arena, ws_street_map *map)
{
    const ws_city_site *site = &map->city->site;
    int32_t width = map->raster.width,
            stride = (width + WS_MAX_LANES - 1) / WS_MAX_LANES * WS_MAX_LANES;
    ws_site_taps *columns = WS_NEW(arena, ws_site_taps, stride);
    row_cache s = {.site = site,
                   .columns = columns,
                   .stride = stride,
                   .held = {-1, -1, -1},
                   .rows = WS_NEW(arena, float, 3 * WS_GROUND_FIELDS * stride),
                   .samples = ws_arena_alloc(arena, (size_t)site->side, sizeof *s.samples)};
    if (!columns || !s.rows || !s.samples)
        return WS_ERR_MEMORY;
    for (int32_t x = 0; x < stride; x++)
        columns[x] = ws_site_taps_at(site, map->origin.x + (x + 0.5) / map->scale);

    ws_map_ground_style style = style_of(map);
    ws_rgba *row = map->raster.pixels;
    for (int32_t y = 0; y < map->raster.height; y++, row += width) {
        ws_site_taps taps = ws_site_taps_at(site, map->origin.y + (y + 0.5) / map->scale);
        const float *sources[3];
        for (int32_t k = 0; k < 3; k++)
            sources[k] = resampled_row(&s, taps.index[k]);
        WS_KERNEL_PICK(ws_map_ground_row)(&style, sources, taps.weight, stride, row);
    }
    return WS_OK;
}
