#include "gen/planet/ground/splat.h"

#include "gen/planet/ground/map_grid.h"

/* Until it is divided by its weight, a texel holds sums in this order. Only lake cells reach the
 * last four. */
enum {
    HEIGHT,
    RUGGEDNESS,
    TEMPERATURE,
    RAIN,
    TINT,
    MINERAL,
    PEOPLE,
    WEIGHT,
    LAKE,
    LAKE_LEVEL,
    NEAREST_LAKE_WEIGHT, /* These two are not sums: they come from one cell. */
    NEAREST_LAKE_LEVEL
};

/* The first eight sums. */
typedef float common_sums __attribute__((vector_size(32), aligned(4), may_alias));

typedef struct splat {
    common_sums values;
    ws_planet_site site;
    int32_t top, bottom;   /* Its rows. */
    int32_t left, columns; /* These may wrap. */
} splat;

/* at is the site's place in texels. */
static inline void find_footprint(const ws_atlas_canvas *c, ws_vec2 at, splat *s)
{
    double across = __builtin_sqrtf(s->site.x * s->site.x + s->site.y * s->site.y) - c->spread;
    double reach_x = c->reach / ws_max(across, 1e-6);
    s->columns = c->width;
    s->left = 0;
    if (2 * reach_x + 2 < c->width) {
        s->left = (int32_t)(at.x - reach_x + c->width) + 1;
        s->columns = (int32_t)(at.x + reach_x + c->width) + 1 - s->left;
        while (s->left >= c->width)
            s->left -= c->width;
    }
    s->top = (int32_t)ws_max(at.y - c->reach + 1, 0);
    s->bottom = ws_mini((int32_t)(at.y + c->reach), c->height);
}

static inline void describe(const ws_planet_cell *cell, const ws_cell_extras *extras, float lapse,
                            splat *s)
{
    float steps = ws_steps_from_metres(cell->elevation_m);
    s->site = cell->site;
    s->values = (common_sums){
        steps,
        extras->ruggedness_m / (2 * __builtin_fabsf(steps) + WS_STEP_AT_SHORE_M),
        cell->temperature_k + ws_maxf(cell->elevation_m, 0) * lapse,
        cell->rain_mm,
        extras->tint,
        extras->mineral,
        extras->people,
        1,
    };
}

WS_INLINE void add_lake(ws_atlas_texel *to, float level, float weight)
{
    to->channels[LAKE] += WS_LAKE_STRENGTH * weight;
    to->channels[LAKE_LEVEL] += WS_LAKE_STRENGTH * level * weight;
    if (weight > to->channels[NEAREST_LAKE_WEIGHT]) {
        to->channels[NEAREST_LAKE_WEIGHT] = weight;
        to->channels[NEAREST_LAKE_LEVEL] = level;
    }
}

/* Adds a cell to the columns from `left` up to `right`, which must not wrap. lake points to
 * the level of the cell's lake, or is NULL. */
WS_INLINE void add_to_columns(const ws_atlas_canvas *c, const splat *s, const float *lake,
                              int32_t left, int32_t right)
{
    static const ws_quad_mask lanes = {0, 1, 2, 3};
    const splat own = *s;
    float inverse = 1 / (c->spread * c->spread);
    /* Four columns at once, some with no weight, cost less than a branch for each. */
    for (int32_t x = left; x < right; x += 4) {
        ws_quad cosines = ws_quad_load(c->cosines + x), sines = ws_quad_load(c->sines + x);
        ws_atlas_texel *to = c->texels + ((ptrdiff_t)own.top * c->width + x);
        for (int32_t y = own.top; y <= own.bottom; y++, to += c->width) {
            ws_quad dx = c->rows[y].cosine * cosines - own.site.x;
            ws_quad dy = c->rows[y].cosine * sines - own.site.y;
            float dz = c->rows[y].sine - own.site.z;
            ws_quad near = 1 - (dx * dx + dy * dy + dz * dz) * inverse;
            ws_quad weights =
                (ws_quad)((ws_quad_mask)(near * near) & (near > 0) & (lanes < right - x));
#pragma GCC unroll 4
            for (int n = 0; n < 4; n++) {
                *(common_sums *)&to[n] += own.values * weights[n];
                if (lake)
                    add_lake(&to[n], *lake, weights[n]);
            }
        }
    }
}

WS_INLINE void add_cell(const ws_atlas_canvas *c, const splat *s, const float *lake)
{
    int32_t right = s->left + s->columns;
    add_to_columns(c, s, lake, s->left, ws_mini(right, c->width));
    add_to_columns(c, s, lake, 0, right - c->width);
}

static void add_batch(ws_atlas_canvas c, const ws_planet *planet, const ws_cell_extras *extras,
                      int32_t first, ws_map_coords *sites)
{
    const ws_planet_cell *cells = planet->cells + first;
    int32_t count = sites->width = ws_mini(planet->traits.cells - first, WS_TILE_SIZE);
    float lapse = ws_planet_lapse_k_per_m(&planet->traits);
    splat splats[WS_TILE_SIZE];
    for (int32_t i = 0; i < count; i++) {
        ws_map_set_point(sites, i, 0, ws_site_vector(cells[i].site));
        describe(&cells[i], &extras[first + i], lapse, &splats[i]);
    }
    WS_KERNEL(ws_map_scatter_row)(sites, 0);
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 at = {sites->scattered->turns[i] * c.width,
                      (0.5 - sites->scattered->latitudes[i] * (1 / WS_PI)) * c.height};
        find_footprint(&c, at, &splats[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        if (cells[i].surface != WS_SURFACE_LAKE) {
            add_cell(&c, &splats[i], NULL);
            continue;
        }
        float level = ws_steps_from_metres(cells[i].water_level_m);
        add_cell(&c, &splats[i], &level);
    }
}

static void divide_by_weights(ws_atlas_texel *texels, size_t count)
{
    _Static_assert(WS_RUGGEDNESS == 1 && WS_TEMPERATURE == 4 && WS_LAKE_LEVEL == 7 &&
                       WS_TINT == 8 && WS_PEOPLE == 10 && WS_NEAREST_LAKE_LEVEL == 2,
                   "The shuffles below put the sums in the order of the channels.");
    const ws_quad zero = {0};
    for (ws_atlas_texel *t = texels; t < texels + count; t++) {
        float inverse = 1 / ws_maxf(t->channels[WEIGHT], 1e-12F);
        ws_quad shape = t->quads[HEIGHT / 4] * inverse, colour = t->quads[TINT / 4] * inverse;
        ws_quad lake = t->quads[LAKE / 4] * inverse;
        t->quads[0] = __builtin_shufflevector(shape, t->quads[LAKE / 4], HEIGHT, RUGGEDNESS, 7, 6);
        t->quads[1] = __builtin_shufflevector(shape, lake, TEMPERATURE, RAIN, 4, 5);
        t->quads[2] = __builtin_shufflevector(colour, zero, 0, 1, 2, 7);
    }
}

ws_status WS_KERNEL(ws_atlas_splat)(ws_arena *arena, const ws_atlas_canvas *canvas,
                                    const ws_planet *planet, const ws_cell_extras *extras)
{
    ws_arena_mark mark = ws_arena_save(arena);
    ws_map_coords *sites = WS_NEW(arena, ws_map_coords, 1);
    ws_map_grid row = {WS_POINTS, .width = WS_TILE_SIZE, .height = 1};
    if (!sites || ws_map_coords_make(arena, &row, 1, sites) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t first = 0; first < planet->traits.cells; first += WS_TILE_SIZE)
        add_batch(*canvas, planet, extras, first, sites);
    divide_by_weights(canvas->texels, (size_t)canvas->width * (size_t)(canvas->height + 1));
    ws_arena_release(arena, mark);
    return WS_OK;
}
