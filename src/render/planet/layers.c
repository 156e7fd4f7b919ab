/* Runs the shaders over an area, a block at a time. map.c describes the steps. */
#include <string.h>

#include "render/planet/shaders.h"

static const ws_pixel_format formats[WS_LAYER_STAINS + 1] = {
    [WS_LAYER_METRES] = WS_PIXEL_FLOAT,        [WS_LAYER_STAINS] = WS_PIXEL_FLOAT,
    [WS_PLANET_COLOUR] = WS_PIXEL_RGB8,        [WS_PLANET_ALBEDO] = WS_PIXEL_RGB8,
    [WS_PLANET_HEIGHT] = WS_PIXEL_GREY16,      [WS_PLANET_TERRARIUM] = WS_PIXEL_RGB8,
    [WS_PLANET_BIOME] = WS_PIXEL_INDEX8,       [WS_PLANET_PLATES] = WS_PIXEL_RGB8,
    [WS_PLANET_TEMPERATURE] = WS_PIXEL_INDEX8, [WS_PLANET_RAIN] = WS_PIXEL_INDEX8,
    [WS_PLANET_NORMALS] = WS_PIXEL_RGB8,       [WS_PLANET_CLOUDS] = WS_PIXEL_INDEX8,
    [WS_PLANET_NIGHT] = WS_PIXEL_RGB8,         [WS_PLANET_WATER] = WS_PIXEL_GREY8,
};

static ws_shader *shader_of(const ws_planet *planet, ws_planet_layer layer)
{
    ws_shader *const shaders[WS_LAYER_STAINS + 1] = {
        [WS_LAYER_STAINS] = WS_KERNEL_PICK(ws_shade_stains),
        [WS_LAYER_METRES] = ws_shade_metres,
        [WS_PLANET_COLOUR] = WS_KERNEL_PICK(ws_shade_colour),
        [WS_PLANET_ALBEDO] = WS_KERNEL_PICK(ws_shade_albedo),
        [WS_PLANET_HEIGHT] = ws_shade_height,
        [WS_PLANET_TERRARIUM] = ws_shade_terrarium,
        [WS_PLANET_BIOME] = ws_shade_biome,
        [WS_PLANET_PLATES] = WS_KERNEL_PICK(ws_shade_plates),
        [WS_PLANET_TEMPERATURE] = ws_shade_temperature,
        [WS_PLANET_RAIN] = ws_shade_rain,
        [WS_PLANET_NORMALS] = WS_KERNEL_PICK(ws_shade_normals),
        [WS_PLANET_CLOUDS] = WS_KERNEL_PICK(ws_shade_clouds),
        [WS_PLANET_NIGHT] = WS_KERNEL_PICK(ws_shade_night),
        [WS_PLANET_WATER] = WS_KERNEL_PICK(ws_shade_water),
    };
    return ws_layer_is_face(planet, layer) ? WS_KERNEL_PICK(ws_shade_giant) : shaders[layer];
}

static void store_row(const ws_layer_target *target, size_t first, const uint32_t *values,
                      int32_t count)
{
    size_t step = (size_t)target->step;
    uint8_t *to = target->pixels + first * step;
    ws_pixel_format format = formats[target->layer];
    if (format == WS_PIXEL_RGB8 && step == 3)
        WS_KERNEL_PICK(ws_store_colours)(values, count, to);
    else if (format == WS_PIXEL_RGB8)
        for (int32_t x = 0; x < count; x++, to += step)
            memcpy(to, (ws_rgba[]){ws_rgba_hex(values[x])}, 3);
    else if (format == WS_PIXEL_FLOAT)
        memcpy(to, values, (size_t)count * sizeof *values);
    else if (format == WS_PIXEL_GREY16)
        for (int32_t x = 0; x < count; x++, to += step)
            memcpy(to, &(uint16_t){(uint16_t)values[x]}, sizeof(uint16_t));
    else
        for (int32_t x = 0; x < count; x++, to += step)
            *to = (uint8_t)values[x];
}

/* A giant's ground is level, dry and all of one temperature. */
static void level_ground(const ws_planet *planet, ws_ground_row *ground)
{
    for (int32_t x = 0; x < WS_ROW_ROOM; x++) {
        ground->channels[WS_TEMPERATURE][x] = (float)planet->traits.temperature_k;
        ground->depth_m[x] = -1;
    }
    ground->river[WS_RIVER_COVER] = ground->cleared;
}

typedef struct job {
    const ws_planet_style *style;
    const ws_map_grid *area;
    const ws_layer_target *targets;
    int32_t target_count;
    const ws_vec3 *seen_from;
} job;

static double towards(const ws_map_coords *coords, int32_t x, ws_vec3 viewer)
{
    return viewer.x * coords->cos_longitude[x] + viewer.y * coords->sin_longitude[x];
}

/* The part of a lattice's grid that may face a viewer, with a border; or one of no width. */
static ws_map_grid part_in_view(const ws_map_coords *coords, ws_vec3 viewer)
{
    const double past_the_limb = -0.06; /* Clouds there still cast shadows on this side. */
    double nearest = -1, least = 2;
    for (int32_t x = 0; x < coords->width; x++)
        nearest = ws_max(nearest, towards(coords, x, viewer));
    ws_map_rect seen = {coords->width, 0, coords->height, 0};
    for (int32_t y = 0; y < coords->height; y++) {
        double needed = (past_the_limb - viewer.z * coords->sin_latitude[y]) /
                        ws_max(coords->cos_latitude[y], 1e-9);
        least = ws_min(least, needed);
        if (nearest > needed)
            seen = (ws_map_rect){seen.left, seen.right, ws_mini(seen.top, y), y + 1};
    }
    for (int32_t x = 0; x < coords->width; x++)
        if (towards(coords, x, viewer) > least)
            seen = (ws_map_rect){ws_mini(seen.left, x), x + 1, seen.top, seen.bottom};
    /* Two samples more are read by a small globe's widest footprints, and one is the border. */
    const int32_t spare = 3;
    ws_map_grid part = coords->grid;
    int32_t left = ws_maxi(seen.left - spare, 0), top = ws_maxi(seen.top - spare, 0);
    part.x += left;
    part.y += top;
    part.width = seen.right > 0 ? ws_mini(seen.right + spare, coords->width) - left : 0;
    part.height = ws_mini(seen.bottom + spare, coords->height) - top;
    return part;
}

static ws_sampler_use use_of(const job *j)
{
    ws_planet_layer layer = j->targets[0].layer;
    if (j->target_count == 1 &&
        (layer == WS_PLANET_HEIGHT || layer == WS_PLANET_TERRARIUM || layer == WS_LAYER_METRES))
        return WS_FOR_HEIGHTS;
    return ws_layer_is_colour(layer) ? WS_FOR_COLOURS : WS_FOR_FACTS;
}

static ws_status shade_block(ws_arena *arena, const job *j, const ws_map_grid *grid)
{
    const ws_planet *planet = j->style->planet;
    ws_ground_row *rows = ws_rows_alloc(arena, 3, sizeof *rows);
    ws_map_coords *coords = WS_NEW(arena, ws_map_coords, 1);
    if (!rows || !coords || ws_map_coords_make(arena, grid, 1, coords) != WS_OK)
        return WS_ERR_MEMORY;
    memset(rows, 0, 3 * sizeof *rows);

    ws_map_grid part = j->seen_from ? part_in_view(coords, *j->seen_from) : *grid;
    if (part.width == 0)
        return WS_OK;
    if ((part.width < grid->width || part.height < grid->height) &&
        ws_map_coords_make(arena, &part, 1, coords) != WS_OK)
        return WS_ERR_MEMORY;
    grid = &part;
    /* Grading every pixel would cost more than all the shading, and a picture hardly shows it. */
    bool built = ws_layer_shows_towns(planet, j->targets[0].layer);
    ws_planet natural = *planet;
    natural.overlay = built || j->targets[0].layer == WS_PLANET_NIGHT ? NULL : planet->overlay;
    ws_sampler *sampler = planet->atlas
                              ? ws_sampler_open(arena, &natural, coords,
                                                ws_sampler_node_octaves(planet, grid), use_of(j))
                              : NULL;
    if (planet->atlas && !sampler)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y < 3 && !sampler; y++)
        level_ground(planet, &rows[y]);
    const ws_coarse_field *fields[WS_PLANET_LAYER_COUNT];
    for (int32_t i = 0; i < j->target_count; i++)
        if (ws_coarse_field_make(arena, j->style, j->targets[i].layer, grid, &fields[i]) != WS_OK)
            return WS_ERR_MEMORY;

    ws_smudge smudges[WS_MAX_SMUDGES];
    int32_t smudge_count = ws_smudges_within(j->style, grid, smudges);

    for (int32_t y = 0; y < grid->height; y++) {
        if (sampler)
            ws_sampler_row(sampler, y, &rows[y % 3]);
        if (y < 2)
            continue;
        ws_shader_row row = {
            j->style,           coords,       y - 1,     grid->width - 2, &rows[(y - 2) % 3],
            &rows[(y - 1) % 3], &rows[y % 3], fields[0], smudges,         smudge_count};
        if (built)
            WS_KERNEL_PICK(ws_clear_for_towns)(&row, &rows[(y - 1) % 3]);
        size_t first = (size_t)(grid->y + y - 1 - j->area->y) * (size_t)j->area->width +
                       (size_t)(grid->x + 1 - j->area->x);
        for (int32_t i = 0; i < j->target_count; i++) {
            uint32_t values[WS_ROW_ROOM];
            row.field = fields[i];
            shader_of(planet, j->targets[i].layer)(&row, values);
            store_row(&j->targets[i], first, values, row.count);
        }
    }
    return WS_OK;
}

/* A tile's worth, or what is left if that is hardly more. */
static int32_t next_span(int32_t left)
{
    return left <= WS_BLOCK_SIDE - 2 ? left : WS_TILE_SIZE;
}

ws_status ws_layers_shade(ws_arena *arena, const ws_planet_style *style, const ws_map_grid *area,
                          const ws_layer_target *targets, int32_t count, const ws_vec3 *seen_from)
{
    job j = {style, area, targets, count, seen_from};
    for (int32_t y = 0; y < area->height; y += next_span(area->height - y))
        for (int32_t x = 0; x < area->width; x += next_span(area->width - x)) {
            ws_map_grid grid = *area;
            grid.x += x - 1;
            grid.y += y - 1;
            grid.width = next_span(area->width - x) + 2;
            grid.height = next_span(area->height - y) + 2;
            ws_arena_mark mark = ws_arena_save(arena);
            if (shade_block(arena, &j, &grid) != WS_OK)
                return WS_ERR_MEMORY;
            ws_arena_release(arena, mark);
        }
    return WS_OK;
}

ws_status ws_layer_target_make(ws_arena *arena, const ws_planet_style *style, ws_planet_layer layer,
                               const ws_map_grid *area, ws_raster *raster, ws_layer_target *out)
{
    if (ws_raster_make(arena, area->width, area->height, formats[layer], raster) != WS_OK)
        return WS_ERR_MEMORY;
    if (layer == WS_PLANET_BIOME || layer == WS_PLANET_PLATES || layer == WS_PLANET_NIGHT)
        raster->texture = WS_TEXTURE_FLAT;
    if (raster->format == WS_PIXEL_INDEX8) {
        ws_rgba *palette = WS_NEW(arena, ws_rgba, 256);
        if (!palette)
            return WS_ERR_MEMORY;
        raster->palette_count = ws_layer_palette(style, layer, palette);
        raster->palette = palette;
    }
    *out = (ws_layer_target){layer, raster->pixels, ws_pixel_size(raster->format)};
    return WS_OK;
}
