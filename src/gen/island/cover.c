/* Where rock, soil, fertile soil and sand go. */
#include "gen/island/land.h"

/* Ground is bare where its neighbours are both this far below and this far above. */
enum {
    CLIFF = 2
};

static int16_t voxels_of(float value, double full_m)
{
    return (int16_t)ws_max(value * full_m / WS_MAP_FULL + 0.5, 1);
}

/* How far strata are shifted up and down, as a share of the size. */
static const float FOLD_HEIGHT = 0.05F;

static void stack_columns(ws_land *land, const float *folds)
{
    for (int32_t i = 0; i < land->size * land->size; i++) {
        if (land->inland[i] == 0)
            continue;
        ws_land_column *column = &land->columns[i];
        column->top = voxels_of(land->maps[WS_STAGE_TOP][i], land->top_m);
        column->bottom = (int16_t)-voxels_of(land->maps[WS_STAGE_UNDERSIDE][i], land->underside_m);
        column->liquid =
            (int16_t)(land->shore[i] < 0 && column->top < land->water_level ? land->water_level
                                                                            : 0);
        column->fold = (int8_t)ws_floor(folds[i] * (float)land->size * FOLD_HEIGHT);
        land->lowest = ws_mini(land->lowest, column->bottom);
        land->highest = ws_maxi(land->highest, ws_maxi(column->top, column->liquid));
    }
}

/* Shades run from this at the midplane to 0 at the bottom. A few bands are one lighter. */
static const double TOP_SHADE = 4.6, LIGHT_BAND_CHANCE = 0.25;

/* Bands of rock, darker with depth. */
static void lay_strata(ws_land *land)
{
    ws_rng rng = ws_rng_make(ws_seed_child(land->seed, "strata"));
    int32_t reach = land->size + 32;
    for (int32_t level = -reach, band = 0; level < reach; band++) {
        double depth = ws_clamp(-level / land->underside_m, 0, 1);
        int32_t shade = (int32_t)(TOP_SHADE - TOP_SHADE * depth) + band % 2;
        shade += ws_rng_chance(&rng, LIGHT_BAND_CHANCE);
        int32_t end = level + ws_rng_between(&rng, 2, 3 + land->size / 32);
        for (; level < end && level < reach; level++)
            land->strata[level] = ws_palette_index(
                land->climate, WS_SLOT_ROCK + ws_clampi(shade, 0, WS_ROCK_SHADES - 1));
    }
}

/* How far the ground falls and climbs to its neighbours within the outline. */
static void measure_slope(const ws_land *land, int32_t i, int32_t *fall, int32_t *climb)
{
    const int32_t steps[] = {-1, 1, -land->size, land->size};
    *fall = *climb = 0;
    for (int32_t k = 0; k < WS_COUNT(steps); k++) {
        int32_t top = land->columns[i + steps[k]].top;
        *fall = ws_maxi(*fall, top > 0 ? land->columns[i].top - top : 0);
        *climb = ws_maxi(*climb, top - land->columns[i].top);
    }
}

/* A tongue's half width at the crater is a share of the size, and it narrows by the voxel. */
static const double TONGUE_WIDTH = 0.04, TONGUE_TAPER = 0.17, TONGUE_WOBBLE = 1.5;

/* Lava fills a crater, and runs from it in tongues that narrow as they go. */
static bool is_molten(const ws_land *land, int32_t i, float wobble)
{
    const double tongues = 5;
    if (land->crater.radius == 0 || land->columns[i].top <= land->plain)
        return false;
    int32_t x = i % land->size, z = i / land->size;
    double gap = ws_land_circle_distance(&land->crater, x, z);
    double bearing = ws_atan2(z + 0.5 - land->crater.centre.y, x + 0.5 - land->crater.centre.x);
    double aside =
        fabs(ws_sin(bearing * tongues / 2 + wobble * TONGUE_WOBBLE)) * (gap + land->crater.radius);
    return gap < 0 || aside < land->size * TONGUE_WIDTH - gap * TONGUE_TAPER;
}

/* A beach has some voxels of width and a share of the size. Damp ground widens it and the silt. */
static const double BEACH_VOXELS = 1.6, BEACH_WIDTH = 0.008, DAMP_BEACH = 0.05,
                    FERTILE_WIDTH = 0.07, DAMP_FERTILE = 0.15;
/* Soil's depth is a share of the plain's height. Ground this damp is fertile anywhere. */
static const double SOIL_DEPTH = 0.45, DAMP_SOIL = 0.6, FERTILE_DAMP = 0.2;
/* As shares of the greatest height: patches fray the snowline, and the bare crags under it. */
static const double SNOWLINE_FRAY = 0.25, CRAG_LINE_FRAY = 0.4, CRAGS_BELOW_SNOW = 0.17;
/* The cover's four shades follow the patches, and lighten with height. */
static const double MIDDLE_SHADE = 1.5, PATCH_SHADES = 3.5, HEIGHT_SHADES = 1.6;
/* Only columns with a side on the rim are less far inland than this. */
static const double ON_RIM = 1.2;

static void cover_column(ws_land *land, int32_t i, float patch, float damp)
{
    const ws_climate_traits *traits = &ws_island_traits[land->climate];
    ws_land_column *column = &land->columns[i];
    int32_t fall, climb, cover, under = WS_SLOT_SOIL + 1;
    measure_slope(land, i, &fall, &climb);
    double height = column->top / land->top_m,
           beach = BEACH_VOXELS + land->size * (BEACH_WIDTH + DAMP_BEACH * damp);
    double fertile = land->size * (FERTILE_WIDTH + DAMP_FERTILE * damp);
    int32_t soil = column->top > land->plain + 1
                       ? 0
                       : (int32_t)(land->plain * (SOIL_DEPTH + DAMP_SOIL * damp)) + 1;
    if (land->shore[i] < beach && column->top <= land->plain) {
        cover = WS_SLOT_SAND + (land->shore[i] > 1);
        under = WS_SLOT_SAND;
    } else if (is_molten(land, i, patch)) {
        cover = WS_SLOT_LIQUID + 1 + (fall == 0 && climb == 0);
        under = WS_SLOT_LIQUID;
    } else if (!land->islet && height + patch * SNOWLINE_FRAY > traits->snowline) {
        cover = under = WS_SLOT_SUMMIT;
    } else if ((fall >= CLIFF && climb >= CLIFF) ||
               (fall >= CLIFF &&
                height + patch * CRAG_LINE_FRAY > traits->snowline - CRAGS_BELOW_SNOW &&
                traits->cover != traits->summit)) {
        return;
    } else {
        cover =
            WS_SLOT_COVER +
            (int32_t)ws_clamp(MIDDLE_SHADE + patch * PATCH_SHADES + height * HEIGHT_SHADES, 0, 3);
        bool rich = land->shore[i] < fertile || damp > FERTILE_DAMP;
        under = rich ? WS_SLOT_FERTILE : under;
        if (traits->cover == WS_MATERIAL_SAND && land->shore[i] < fertile)
            cover = WS_SLOT_FERTILE;
        if (land->inland[i] < ON_RIM && ws_seed_nth(land->seed, i) % 5 < 3)
            under = cover; /* The turf hangs over the rim. */
    }
    column->cover = ws_palette_index(land->climate, cover);
    column->under = ws_palette_index(land->climate, under);
    column->soil = (uint8_t)ws_maxi(soil, 0);
}

void ws_land_cover(ws_land *land, const ws_land_scratch *scratch)
{
    ws_land_noise(land, "folds", 2, 3, scratch->a);
    stack_columns(land, scratch->a);
    lay_strata(land);
    ws_land_noise(land, "patches", 3, land->islet ? 2 : 7, scratch->a);
    ws_land_noise(land, "damp", 2, land->islet ? 2 : 6, scratch->b);
    for (int32_t i = 0; i < land->size * land->size; i++)
        if (land->inland[i] > 0)
            cover_column(land, i, scratch->a[i], scratch->b[i]);
}
