/* Trees, drawn straight onto the buffer: leafy ones, firs, palms and cacti. */
#include "gen/building/parts.h"
#include "render/building/iso.h"

typedef struct tree {
    ws_iso_buffer *iso;
    ws_vec2 foot;         /* On the buffer. */
    double floor, radius; /* In pixels of the art. */
    uint32_t salt, leaf;
} tree;

/* x is to the right of the foot and up above it, in pixels of the art; bulge is towards the viewer.
 */
static void plot(const tree *t, double x, double up, double bulge, ws_iso_paint paint)
{
    ws_iso_plot(t->iso, (int32_t)ws_floor(t->foot.x + x * t->iso->zoom),
                (int32_t)ws_floor(t->foot.y - up * t->iso->zoom), t->floor + up + bulge, paint);
}

static void draw_trunk(const tree *t, int32_t height, int32_t width, double lean)
{
    for (int32_t up = 0; up < height; up++)
        for (int32_t x = 0; x < width; x++)
            plot(t, x - 1 + lean * up * up / height, up, 1,
                 ws_iso_paint_of(WS_WOOD, WS_TONE_EVEN - 3 * x - (lean != 0 && up % 3 == 0)) |
                     WS_ISO_FINE);
}

static void draw_clump(const tree *t, double x, double up, double radius)
{
    const double raggedness = 0.07, darkest = 0.9;
    /* Steps of tone, for each thing that lights a leaf. */
    const double by_height = 1.9, by_side = 1.7, by_bulge = 1.5, by_chance = 0.45, by_clump = 0.12;
    double step = 1 / t->iso->zoom;
    int32_t reach = (int32_t)(radius * t->iso->zoom) + 1;
    for (int32_t row = -reach; row <= reach; row++)
        for (int32_t column = -reach; column <= reach; column++) {
            double across = column * step / radius, above = row * step / radius;
            uint32_t leaves = ws_pixel_hash((column + 64 + (row & 2) / 2) / 2, (row + 64) / 2,
                                            t->salt + (uint32_t)(radius * 16));
            double depth = 1 - across * across - above * above - raggedness * (leaves & 3);
            if (depth <= 0)
                continue;
            double light = by_height * above - by_side * across + by_bulge * depth +
                           by_chance * (leaves >> 4 & 3) + by_clump * (up - 2 * t->radius);
            plot(t, x + column * step, up + row * step, 0.5 * radius * depth,
                 ws_iso_paint_of(t->leaf, (int32_t)(WS_TONE_EVEN - darkest + light)) |
                     WS_ISO_SUNWARD);
        }
}

static void draw_leafy(const tree *t)
{
    const double most_shift = 0.12;
    static const struct {
        double x, up, size;
    } clumps[] = {{0, 1.55, 0.62}, {-0.45, 1, 0.58}, {0.45, 1.05, 0.56}, {0, 0.9, 0.6}};
    draw_trunk(t, (int32_t)t->radius, 2, 0);
    for (int32_t i = 0; i < WS_COUNT(clumps); i++) {
        double shift = (double)(t->salt >> (4 * i) & 15) / 60 - most_shift;
        draw_clump(t, floor((clumps[i].x + shift) * t->radius),
                   floor((clumps[i].up + shift) * t->radius) + 2, clumps[i].size * t->radius);
    }
}

static void draw_fir(const tree *t, bool snowy)
{
    const double width_share = 0.72, bough_flare = 1.4;
    int32_t height = (int32_t)(3 * t->radius), step = (int32_t)(1 / t->iso->zoom);
    draw_trunk(t, 5, 2, 0);
    for (int32_t down = 0; down < height; down += step) {
        int32_t bough = down % 6, half = (int32_t)(width_share * t->radius *
                                                   (down + bough_flare * bough) / (height + 5));
        for (int32_t x = -half; x <= half; x += step) {
            int32_t tone = WS_TONE_EVEN - (bough > 3) - (x > 0 ? 2 : 0) +
                           (x < 0 && ws_pixel_hash(x, down, t->salt) % 3 == 0);
            bool snow = snowy && bough >= 2 &&
                        bough + (int32_t)(ws_pixel_hash(x, down / 6, t->salt) % 3) < 5;
            plot(t, x, height + 3 - down + (half - (x < 0 ? -x : x) < 2 ? 0.0 : -1.0), 2,
                 ws_iso_paint_of(snow ? WS_SNOW : t->leaf, tone) | WS_ISO_SUNWARD);
            plot(t, x, height + 3 - down, 1, ws_iso_paint_of(t->leaf, tone - 1));
        }
    }
}

static void draw_palm(const tree *t)
{
    const double trunk_radii = 1.6, most_lean = 0.22, droop = 0.85;
    static const ws_vec2 fronds[] = {{-1, 0.9},     {1, 0.8},   {-0.55, 1.4},  {0.5, 1.35},
                                     {-0.95, 0.25}, {0.9, 0.2}, {-0.4, -0.15}, {0.35, -0.2}};
    int32_t height = (int32_t)(trunk_radii * t->radius) + 4;
    double lean = (double)(t->salt & 7) / 16 - most_lean;
    draw_trunk(t, height, 2, lean);
    for (int32_t i = 0; i < WS_COUNT(fronds); i++)
        for (int32_t k = 0; k <= 14; k++) {
            double along = (double)k / 14, x = lean * height + fronds[i].x * along * t->radius;
            double up = height + (fronds[i].y - droop * along) * along * t->radius;
            for (int32_t row = 0; row < (k > 2 && k < 12 ? 3 - k % 2 : 1); row++)
                plot(t, x, up - row, 3 + i * 0.5,
                     ws_iso_paint_of(t->leaf, WS_TONE_EVEN + 1 - 2 * row - (fronds[i].x > 0)) |
                         WS_ISO_FINE);
        }
}

static void draw_cactus(const tree *t)
{
    static const struct {
        int32_t x, low, high;
    } limbs[] = {{-1, 0, 12}, {-4, 5, 9}, {-3, 4, 6}, {2, 7, 10}, {1, 6, 8}};
    for (int32_t i = 0; i < WS_COUNT(limbs); i++)
        for (int32_t up = limbs[i].low; up < limbs[i].high; up++)
            for (int32_t x = 0; x < 2; x++)
                plot(t, limbs[i].x + x, up, 1, ws_iso_paint_of(t->leaf, WS_TONE_EVEN - 2 * x));
}

void ws_iso_tree(ws_iso_buffer *iso, ws_climate climate, ws_vec2 place, double floor,
                 double radius_m, uint64_t seed)
{
    const double px_per_m = 2.5, fir_shadow = 0.6, cactus_shadow = 0.3, palm_shadow = 0.7,
                 crown_radii = 1.2;
    static const uint32_t leaves[] = {0x5C9848, 0x6CA448, 0x4C8C4C, 0x5C9848,
                                      0x80A840, 0x4C8C4C, 0x6CA448, 0x54944C};
    uint32_t salt = (uint32_t)(seed >> 24), kind = salt >> 20 & 15;
    ws_vec2 foot = ws_iso_point(iso, place, floor);
    tree t = {iso,   {(double)ws_floor(foot.x) + 0.5, (double)ws_floor(foot.y) + 0.5},
              floor, px_per_m * radius_m,
              salt,  leaves[salt >> 16 & 7]};
    double spread = t.radius;
    if (climate == WS_CLIMATE_COLD || (climate == WS_CLIMATE_TEMPERATE && kind < 3)) {
        t.leaf = 0x3C7858;
        spread *= fir_shadow;
        draw_fir(&t, climate == WS_CLIMATE_COLD);
    } else if (climate == WS_CLIMATE_ARID && kind < 5) {
        spread *= cactus_shadow;
        draw_cactus(&t);
    } else if (climate == WS_CLIMATE_ARID || (climate == WS_CLIMATE_TROPICAL && kind < 9)) {
        spread *= palm_shadow;
        draw_palm(&t);
    } else {
        t.leaf = climate == WS_CLIMATE_TEMPERATE && kind == 15 && salt % 3 == 0 ? 0xC89840 : t.leaf;
        draw_leafy(&t);
    }
    ws_iso_ball_shadow(iso, place, floor + 3 + crown_radii * spread, spread);
}
