#include "gen/planet/ground/lakes.h"

#include <stdlib.h>

#include "gen/planet/ground/kernels.h"

/*
 * Texels with no lake, between two that differ. A sample that reaches across them has only its
 * faint outer taps in either lake, which is too little to be water.
 */
enum {
    GAP = 2
};

/* A mean of one lake's level differs from it by less than this share, through rounding. */
static const float ROUNDING = 2e-6F;

/* As many columns as are as wide as some rows, up to half way round. They narrow at the poles. */
static int32_t columns_across(int32_t rows, double cos_latitude, int32_t width)
{
    return ws_mini((int32_t)(rows / ws_clamp(cos_latitude, 1.0 / width, 1)), width / 2);
}

/* For a column that is less than one turn off the atlas. */
static int32_t wrap(int32_t column, int32_t width)
{
    return column < 0 ? column + width : column >= width ? column - width : column;
}

/* The strongest texel within the gap of this one, of its own lake or else of any other; or -1. */
static int32_t strongest_near(const ws_atlas_canvas *c, int32_t texel, bool own_lake)
{
    int32_t x = texel % c->width, y = texel / c->width, strongest = -1;
    int32_t columns = columns_across(GAP, c->rows[y].cosine, c->width);
    float level = c->texels[texel].channels[WS_NEAREST_LAKE_LEVEL], most = 0;
    for (int32_t row = ws_maxi(y - GAP, 0); row <= ws_mini(y + GAP, c->height); row++)
        for (int32_t column = x - columns; column <= x + columns; column++) {
            int32_t index = row * c->width + wrap(column, c->width);
            const float *other = c->texels[index].channels;
            if (other[WS_LAKE] > most && (other[WS_NEAREST_LAKE_LEVEL] == level) == own_lake) {
                most = other[WS_LAKE];
                strongest = index;
            }
        }
    return strongest;
}

static void set_strength(float *channels, float strength)
{
    channels[WS_LAKE] = strength;
    channels[WS_LAKE_LEVEL] = strength * channels[WS_NEAREST_LAKE_LEVEL];
}

static bool is_blended(const float *channels)
{
    float unblended = channels[WS_LAKE] * channels[WS_NEAREST_LAKE_LEVEL];
    return __builtin_fabsf(channels[WS_LAKE_LEVEL] - unblended) > ROUNDING * unblended;
}

typedef struct drained_texel {
    int32_t index;
    float strength;
} drained_texel;

/* What a lake gives up goes to its middle, or else a small one would vanish. */
static void give_back(const ws_atlas_canvas *c, drained_texel drained)
{
    int32_t middle = strongest_near(c, drained.index, true);
    if (middle < 0)
        return;
    int32_t x = middle % c->width, y = middle / c->width;
    /* Near a pole it is spread over as many columns as make a square. */
    int32_t columns = columns_across(1, c->rows[y].cosine, c->width);
    float level = c->texels[middle].channels[WS_NEAREST_LAKE_LEVEL];
    for (int32_t column = x - columns + 1; column <= x + columns; column++) {
        float *to = c->texels[y * c->width + wrap(column, c->width)].channels;
        float share = (float)(columns - abs(column - x)) / (float)(columns * columns);
        if (y == 0 || y == c->height)
            share = 1.0F / (float)c->width;
        if (share > 0 && to[WS_LAKE] > 0 && to[WS_NEAREST_LAKE_LEVEL] == level)
            set_strength(to, ws_minf(to[WS_LAKE] + drained.strength * share, WS_LAKE_STRENGTH));
    }
}

ws_status ws_separate_lakes(ws_arena *arena, const ws_atlas_canvas *c)
{
    ws_arena_mark mark = ws_arena_save(arena);
    int32_t texels = c->width * (c->height + 1), count = 0;
    drained_texel *drained = WS_NEW(arena, drained_texel, texels);
    if (!drained)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < texels; i++) {
        float *channels = c->texels[i].channels;
        if (channels[WS_LAKE] == 0)
            continue;
        int32_t rival = strongest_near(c, i, false);
        if (rival >= 0 && c->texels[rival].channels[WS_LAKE] >= channels[WS_LAKE])
            drained[count++] = (drained_texel){i, channels[WS_LAKE]};
        else if (is_blended(channels))
            set_strength(channels, channels[WS_LAKE]);
    }
    for (int32_t n = 0; n < count; n++)
        set_strength(c->texels[drained[n].index].channels, 0);
    for (int32_t n = 0; n < count; n++)
        give_back(c, drained[n]);
    ws_arena_release(arena, mark);
    return WS_OK;
}

static float *texel_at(const ws_planet_atlas *atlas, int32_t x, int32_t y)
{
    ptrdiff_t row = y + WS_ATLAS_MARGIN, column = wrap(x, atlas->width);
    return atlas->texels + (row * atlas->width + column) * WS_ATLAS_CHANNELS;
}

/* The texels that are blended at a point. */
typedef struct footprint {
    ws_taps across, down;
    ws_vec2 within; /* Where the point lies from the second column and row, in texels. */
} footprint;

static footprint footprint_of(const ws_planet_atlas *atlas, ws_vec3 point)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    double turns = degrees.x / 360 + 0.5, column = turns * atlas->width;
    ws_taps down = ws_atlas_rows(atlas, degrees.y * (WS_PI / 180));
    return (footprint){
        .across = ws_atlas_columns(atlas, turns),
        .down = down,
        .within = {column - floor(column), (0.5 - degrees.y / 180) * atlas->height - down.index[1]},
    };
}

ws_lake_place ws_lake_at(const ws_planet_atlas *atlas, ws_vec3 point)
{
    footprint f = footprint_of(atlas, point);
    float strength = 0, level = 0;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            const float *channels = texel_at(atlas, f.across.index[x], f.down.index[y]);
            float weight = f.across.weight[x] * f.down.weight[y];
            strength += channels[WS_LAKE] * weight;
            level += channels[WS_LAKE_LEVEL] * weight;
        }
    return ws_lake_from_channels(strength, level);
}

/* In rows: a lake draws back within this distance of a stream, and keeps its far shore. */
static const double SHRINK_RADIUS = 1.5;
static const float LEAST_SHRINK = 0.01F; /* As a share of the strength. */

/* A texel's share of a shrinking. It is given by its offset from the second column and row. */
static float nearness(const footprint *f, int32_t column, int32_t row, double cos_latitude)
{
    ws_vec2 apart = {(column - f->within.x) * cos_latitude, row - f->within.y};
    double near = ws_max(1 - ws_vec2_dot(apart, apart) / (SHRINK_RADIUS * SHRINK_RADIUS), 0);
    return (float)(near * near);
}

bool ws_shrink_lake(ws_planet_atlas *atlas, ws_vec3 point, float most)
{
    float excess = ws_lake_at(atlas, point).strength - most;
    if (excess <= most * LEAST_SHRINK)
        return false;
    footprint f = footprint_of(atlas, point);
    double cos_latitudes[4];
    float shrinkable = 0;
    for (int y = 0; y < 4; y++) {
        cos_latitudes[y] = fabs(ws_sin(f.down.index[y] * (WS_PI / atlas->height)));
        for (int x = 0; x < 4; x++)
            shrinkable += texel_at(atlas, f.across.index[x], f.down.index[y])[WS_LAKE] *
                          f.across.weight[x] * f.down.weight[y] *
                          nearness(&f, x - 1, y - 1, cos_latitudes[y]);
    }
    if (shrinkable <= 0)
        return false;
    for (int y = 0; y < 4; y++) {
        int32_t half = columns_across(2, cos_latitudes[y], atlas->width);
        for (int32_t x = 1 - half; x <= half; x++) {
            float *channels = texel_at(atlas, f.across.index[1] + x, f.down.index[y]);
            float lost = nearness(&f, x, y - 1, cos_latitudes[y]) * excess / shrinkable;
            channels[WS_LAKE] *= ws_maxf(1 - lost, 0);
            channels[WS_LAKE_LEVEL] *= ws_maxf(1 - lost, 0);
        }
    }
    return true;
}
