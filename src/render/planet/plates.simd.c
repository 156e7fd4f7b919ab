/* The plates layer: a tint for each, with red edges where they converge and blue where they part.
 */
#include "gen/planet/plates.h"
#include "render/planet/shaders.simd.h"

static const float EDGE_PX = 1.9F, WOBBLE_RADII = 0.004F;
static const float PX_PER_GAP = 0.65F; /* From an edge, by the gap between two plates' distances. */

enum {
    RUN = 16
};

static ws_rgb edge_colour(double convergence)
{
    ws_rgb sliding = ws_rgb_from_hex(0x504850);
    return ws_rgb_mix(sliding, ws_rgb_from_hex(convergence > 0 ? 0xe02c20 : 0x1c64f0),
                      (float)ws_min(fabs(convergence) * 2.5, 1));
}

void WS_KERNEL(ws_field_of_plates)(const ws_planet_style *style, const ws_map_coords *nodes,
                                   int32_t y, ws_row *out)
{
    for (int32_t x = 0; x < nodes->width; x += WS_LANES) {
        vf3 point = vf3_from_coords(nodes, x, y);
        vf_store(out[0] + x, point.x);
        vf_store(out[1] + x, point.y);
        vf_store(out[2] + x, point.z);
    }
    WS_KERNEL(ws_planet_bend)(style->planet, out[0], out[1], out[2], nodes->width);
}

/* The tints of the plate last met, dry and wet. */
typedef struct brush {
    int32_t plate;
    uint32_t tints[2];
} brush;

static void dip(brush *b, int32_t plate)
{
    for (int n = 0; n < 2; n++)
        b->tints[n] = ws_rgb_to_hex(
            ws_hsv_colour(plate * 0.381966, 0.16 + 0.07 * (plate % 3), n ? 0.68 : 0.95));
    b->plate = plate;
}

WS_INLINE uint32_t tint_of(brush *b, int32_t plate, bool wet)
{
    if (b->plate != plate)
        dip(b, plate);
    return b->tints[wet];
}

/* How far the bent points of a run stray from its first. */
static float spread_of(ws_row *points, int32_t first, int32_t count)
{
    vf3 origin = vf3_splat((ws_planet_site){points[0][first], points[1][first], points[2][first]});
    vf most = vf_splat(0);
    for (int32_t x = first; x < first + count; x += WS_LANES) {
        vf3 offset = vf3_sub(
            (vf3){vf_load(points[0] + x), vf_load(points[1] + x), vf_load(points[2] + x)}, origin);
        most = vf_max(most, vf3_dot(offset, offset));
    }
    float squared = 0;
    for (int lane = 0; lane < WS_LANES; lane++)
        squared = ws_maxf(squared, most[lane]);
    return __builtin_sqrtf(squared);
}

static void paint_edges(const ws_shader_row *row, ws_row *points, int32_t first, int32_t count,
                        brush *b, uint32_t *out)
{
    const ws_planet *planet = row->style->planet;
    const float *x = points[0] + first, *y = points[1] + first, *z = points[2] + first;
    float px_per_gap = PX_PER_GAP / ws_row_pixel(row);
    ws_plate_ranks ranks;
    WS_KERNEL(ws_planet_rank_plates)(planet, x, y, z, count, &ranks);
    for (int32_t i = 0; i < count; i++) {
        int32_t plate = ranks.plate[0][i];
        out[i] = tint_of(b, plate, row->ground->depth_m[first + i + 1] > 0);
        float edge = EDGE_PX - (ranks.distance[1][i] - ranks.distance[0][i]) * px_per_gap;
        if (edge > 0) {
            double convergence = ws_planet_convergence(planet, plate, ranks.plate[1][i],
                                                       (ws_vec3){x[i], y[i], z[i]});
            out[i] = ws_rgb_to_hex(
                ws_rgb_mix(ws_rgb_from_hex(out[i]), edge_colour(convergence), ws_minf(edge, 1)));
        }
    }
}

/* A run of pixels is ranked one by one only if an edge may cross it. */
void WS_KERNEL(ws_shade_plates)(const ws_shader_row *row, uint32_t *out)
{
    ws_row points[WS_FIELD_CHANNELS];
    WS_KERNEL(ws_coarse_field_read)(row, NULL, points);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        /* The ground's own swells keep the edges ragged below the size of the bending. */
        vf wobble = ws_row_channel(row, WS_SWELL, x) * WOBBLE_RADII;
        for (int axis = 0; axis < 3; axis++)
            vf_store(points[axis] + x, vf_load(points[axis] + x) + (axis == 1 ? -wobble : wobble));
    }
    float firsts[3][WS_ROW_ROOM / RUN];
    int32_t runs = (row->count + RUN - 1) / RUN;
    for (int axis = 0; axis < 3; axis++)
        for (int32_t run = 0, x = 0; run < runs; run++, x += RUN)
            firsts[axis][run] = points[axis][x];
    ws_plate_ranks ranks;
    WS_KERNEL(ws_planet_rank_plates)
    (row->style->planet, firsts[0], firsts[1], firsts[2], runs, &ranks);

    float edge_gap = EDGE_PX / PX_PER_GAP * ws_row_pixel(row) + 2e-6F;
    brush b = {-1};
    for (int32_t run = 0, first = 0; run < runs; run++, first += RUN) {
        int32_t count = ws_mini(RUN, row->count - first);
        if (ranks.distance[1][run] - ranks.distance[0][run] <
            edge_gap + 2 * spread_of(points, first, count)) {
            paint_edges(row, points, first, count, &b, out + first);
            continue;
        }
        for (int32_t x = first; x < first + count; x++)
            out[x] = tint_of(&b, ranks.plate[0][run], row->ground->depth_m[x + 1] > 0);
    }
}
