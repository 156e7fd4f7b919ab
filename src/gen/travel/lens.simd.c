/*
 * Lanes are a beta-skeleton. Stars p and r share one unless a third lies in their lens: the overlap
 * of two discs of diameter WS_LENS_BETA * |pr|, one through each. Below 2 it holds the minimum
 * spanning tree, so it is connected; from 1 up it is planar.
 *
 * The nearest star not yet ruled out is tested against all the others, and in the same pass rules
 * out those whose lens it lies in. Four or five passes leave none. No star beyond those
 * examined can have a lane if every arc of the circle around them is occluded.
 */
#include "gen/travel/lens.simd.h"

#include "core/maths.h"
#include "core/simd.h"

#define NOWHERE 1e7F

enum {
    /* A candidate sorts by its squared distance's top bits, with its index in the rest. */
    INDEX_MASK = 0x3FFF,
    RULED_OUT = 0x7F000000,
    ARCS = 16
};

typedef struct lens_tests {
    vi a_blocks_b, b_blocks_a;
} lens_tests;

/*
 * Whether a is in the lens from the origin to b, and the reverse. Every difference is exact, and
 * from a lane's other end its two tests only change places, so both ends agree in spite of
 * rounding.
 */
static inline lens_tests test_lenses(vf ax, vf ay, vf bx, vf by)
{
    vf cx = bx - ax, cy = by - ay;
    vf along = WS_LENS_BETA * (ax * bx + ay * by), gap = cx * cx + cy * cy;
    return (lens_tests){(ax * ax + ay * ay < along) & (gap < WS_LENS_BETA * (cx * bx + cy * by)),
                        (bx * bx + by * by < along) & (gap < -WS_LENS_BETA * (cx * ax + cy * ay))};
}

/* Positive floats sort as their bits do. */
static inline vi lesser(vi a, vi b)
{
    return (vi)vf_min((vf)a, (vf)b);
}

static inline int32_t least_lane(vi v)
{
#if WS_LANES == 16
    return _mm512_reduce_min_epi32((__m512i)v);
#elif WS_LANES == 8
    v = lesser(v, __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3));
    v = lesser(v, __builtin_shufflevector(v, v, 2, 3, 0, 1, 6, 7, 4, 5));
    return lesser(v, __builtin_shufflevector(v, v, 1, 0, 3, 2, 5, 4, 7, 6))[0];
#else
    int32_t least = v[0];
    for (int i = 1; i < WS_LANES; i++)
        least = v[i] < least ? v[i] : least;
    return least;
#endif
}

/* The corners of the arcs, a little inside the unit circle to allow for rounding. */
static const float cosines[2 * ARCS] = {.999F,  .922F,  .706F,  .382F,  0, -.382F, -.706F, -.922F,
                                        -.999F, -.922F, -.706F, -.382F, 0, .382F,  .706F,  .922F,
                                        .999F,  .922F,  .706F,  .382F,  0, -.382F, -.706F, -.922F,
                                        -.999F, -.922F, -.706F, -.382F, 0, .382F,  .706F,  .922F};
static const float *const sines = cosines + 3 * ARCS / 4;

/*
 * A star occludes a direction if it is in the lens of all that lies that way, from reach outwards.
 * That is so when its own distance along the direction is over this.
 */
static inline vf occlusion_edge(vf x, vf y, float reach)
{
    vf squared = x * x + y * y;
    /* For a near star, only the first of the lens's two tests can fail. */
    return squared * (1 / reach) *
           vf_select(squared < reach * reach * (WS_LENS_BETA / 2.02F), vf_splat(1 / WS_LENS_BETA),
                     vf_splat(1));
}

static inline uint32_t arcs_occluded_by(vf x, vf y, float reach)
{
    vf edge = occlusion_edge(x, y, reach);
    uint32_t corners = 0;
    for (int32_t i = 0; i < ARCS; i += WS_LANES)
        corners |= vi_bits(vf_load(cosines + i) * x + vf_load(sines + i) * y > edge) << i;
    return corners & (corners >> 1 | corners << (ARCS - 1));
}

/* Whether each of a set of arcs is occluded by some star of the batch. */
static bool all_occluded(const ws_nearby_stars *batch, int32_t count, uint32_t arcs, float reach)
{
    for (; arcs; arcs &= arcs - 1) {
        int32_t arc = __builtin_ctz(arcs);
        vi occluded = {0};
        for (int32_t i = 0; i < count; i += WS_LANES) {
            vf x = vf_load(batch->x + i), y = vf_load(batch->y + i);
            occluded |=
                vf_min(x * cosines[arc] + y * sines[arc],
                       x * cosines[arc + 1] + y * sines[arc + 1]) > occlusion_edge(x, y, reach);
        }
        if (vi_bits(occluded) == 0)
            return false;
    }
    return true;
}

/* Lays the ranges end to end in batch, as steps from the star, and pads them to a whole vector. */
static int32_t concatenate(ws_nearby_stars *batch, const ws_lens_query *query,
                           const ws_batch_range *ranges)
{
    const ws_nearby_stars from = *query->source, to = *batch;
    int32_t count = 0;
    for (const ws_batch_range *range = ranges; range < ranges + query->range_count; range++) {
        /* Most ranges are short, and copying too much costs less than guessing the length wrong. */
        int32_t end = ws_maxi(range->end, range->first + WS_MAX_LANES);
        for (int32_t i = range->first, at = count; i < end; i += WS_LANES, at += WS_LANES) {
            vi nodes = vi_load(from.nodes + i);
            vf_store(to.x + at, vf_load(from.x + i) - query->x);
            vf_store(to.y + at, vf_load(from.y + i) - query->y);
            memcpy(to.nodes + at, &nodes, sizeof nodes);
        }
        count += range->end - range->first;
    }
    vf_store(to.x + count, vf_splat(NOWHERE));
    vf_store(to.y + count, vf_splat(NOWHERE));
    return count;
}

bool WS_KERNEL(ws_lens_lanes)(ws_atlas *atlas, const ws_lens_query *query,
                              const ws_batch_range *ranges, int32_t *lane_count)
{
    int32_t count = concatenate(&atlas->batch, query, ranges), *order = atlas->order, lanes = 0;
    const float *xs = atlas->batch.x, *ys = atlas->batch.y;
    const vi out = vi_splat(RULED_OUT);
    vi nearest = out;
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf x = vf_load(xs + i), y = vf_load(ys + i), squared = x * x + y * y;
        vi key = ((vi)squared & ~INDEX_MASK) | (vi_ramp() + i);
        vi wanted = query->downward ? vf_select(y == 0.0F, x, y) > 0.0F : squared > 0.0F;
        key = (vi)vf_select(wanted & (squared < query->reach * query->reach), (vf)key, (vf)out);
        memcpy(order + i, &key, sizeof key);
        nearest = lesser(nearest, key);
    }

    uint32_t occluded = 0;
    for (int32_t picked; (picked = least_lane(nearest)) != RULED_OUT;) {
        int32_t index = picked & INDEX_MASK;
        vf px = vf_splat(xs[index]), py = vf_splat(ys[index]);
        vi blocked = {0};
        nearest = out;
        for (int32_t i = 0; i < count; i += WS_LANES) {
            vf x = vf_load(xs + i), y = vf_load(ys + i);
            vi key = vi_load(order + i);
            lens_tests tests = test_lenses(x, y, px, py);
            blocked |= tests.a_blocks_b;
            key = (vi)vf_select(tests.b_blocks_a | (key == picked), (vf)out, (vf)key);
            memcpy(order + i, &key, sizeof key);
            nearest = lesser(nearest, key);
        }
        occluded |= arcs_occluded_by(px, py, query->reach);
        atlas->edges[lanes] = (ws_lane_edge){atlas->batch.nodes[index], xs[index], ys[index]};
        lanes += vi_bits(blocked) == 0;
    }
    atlas->work += 60 + 2 * (int64_t)count;
    *lane_count = lanes;
    uint32_t arcs = (1U << (query->downward ? ARCS / 2 : ARCS)) - 1;
    return all_occluded(&atlas->batch, count, arcs & ~occluded, query->reach);
}

/* Stores the lanes whose bits are set, one after another. It may write a whole vector. */
static inline void store_packed(void *to, vi v, uint32_t bits)
{
#if WS_LANES == 16
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi32((__mmask16)bits, (__m512i)v));
#elif WS_LANES == 8
    /* The numbers of a nibble's set bits, one to a byte. */
    static const uint32_t set[16] = {0, 0,     1,     0x100,   2,     0x200,   0x201,   0x20100,
                                     3, 0x300, 0x301, 0x30100, 0x302, 0x30200, 0x30201, 0x3020100};
    uint64_t order = set[bits & 15] | (uint64_t)(set[bits >> 4] + 0x4040404)
                                          << 8 * __builtin_popcount(bits & 15);
    _mm256_storeu_si256(
        to, _mm256_permutevar8x32_epi32((__m256i)v,
                                        _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)order))));
#else
    for (int i = 0, count = 0; i < WS_LANES; count += (int)(bits >> i++ & 1))
        memcpy((uint8_t *)to + (size_t)count * sizeof(int32_t), &(int32_t){v[i]}, sizeof(int32_t));
#endif
}

void WS_KERNEL(ws_lens_gather)(ws_nearby_stars *batch, const ws_cached_sector *cached,
                               ws_offset shift, ws_offset least, ws_offset most)
{
    const ws_nearby_stars to = *batch;
    int32_t count = to.count, stars = cached->sector.star_count, first = ws_sector_node(cached, 0);
    for (int32_t slot = 0; slot < stars; slot += WS_LANES) {
        vi offsets = vi_load(cached->offsets + slot), slots = vi_ramp() + slot;
        vi x = (offsets & 0xFFFF) + shift.x, y = (offsets >> 16) + shift.y;
        uint32_t bits = vi_bits((slots < stars) & (x >= least.x) & (x <= most.x) & (y >= least.y) &
                                (y <= most.y));
        store_packed(to.x + count, (vi)vf_from_int(x), bits);
        store_packed(to.y + count, (vi)vf_from_int(y), bits);
        store_packed(to.nodes + count, slots + first, bits);
        count += __builtin_popcount(bits);
    }
    batch->count = count;
}
