/*
 * Lanes are a beta-skeleton. Stars p and r share one unless a third lies in their lens: the overlap
 * of two discs of diameter WS_LENS_BETA * |pr|, one through each. Below 2 it holds the minimum
 * spanning tree, so it is connected; from 1 up it is planar.
 *
 * The nearest candidate not yet ruled out is picked and tested against all the others, and in the
 * same pass rules out those whose lens it lies in. Four or five passes leave none. No star beyond
 * those examined can have a lane if every arc of the circle around them is occluded.
 *
 * Each pass waits for the one before, so several stars take their passes in turn.
 */
#include "gen/travel/lens.simd.h"

#include "core/maths.h"
#include "core/simd.h"

#define NOWHERE 1e7F
/* A share of a squared distance that is far more than any rounding error here. */
#define TOLERANCE 1e-4F
/* What a squared distance is multiplied by to give the bulge of test_pick. */
#define BULGE ((WS_LENS_BETA - 1) / (2 - WS_LENS_BETA))

enum {
    /* A candidate sorts by its squared distance's top bits, with its index in the rest. */
    INDEX_MASK = 0x3FFF,
    RULED_OUT = 0x7F000000,
    ARCS = 16
};

/* One star's candidates, and how far their testing has come. */
typedef struct candidates {
    vi least_keys; /* Of each lane of a vector. */
    ws_lens_query *query;
    int32_t first, end, pick; /* In the scratch memory. */
    uint32_t occluded;        /* A bit for each arc. */
} candidates;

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
#pragma GCC unroll 4
    for (int32_t i = 0; i < ARCS; i += WS_LANES)
        corners |= vi_bits(vf_load(cosines + i) * x + vf_load(sines + i) * y > edge) << i;
    return corners & (corners >> 1 | corners << (ARCS - 1));
}

/* Whether each of a set of arcs is occluded by some candidate. */
static bool all_occluded(const ws_lens_scratch *all, const candidates *near, uint32_t arcs)
{
    for (; arcs; arcs &= arcs - 1) {
        int32_t arc = __builtin_ctz(arcs);
        vi occluded = {0};
        for (int32_t i = near->first; i < near->end; i += WS_LANES) {
            vf x = vf_load(all->x + i), y = vf_load(all->y + i);
            occluded |= vf_min(x * cosines[arc] + y * sines[arc],
                               x * cosines[arc + 1] + y * sines[arc + 1]) >
                        occlusion_edge(x, y, near->query->reach);
        }
        if (!vi_any(occluded))
            return false;
    }
    return true;
}

/* Lays the ranges end to end from first on, as steps from the star. Gives their padded end. */
static inline int32_t concatenate(const ws_lens_query *query, ws_lens_scratch to, ptrdiff_t first)
{
    const ws_nearby_stars from = *query->source;
    const vf star_x = vf_splat(query->x), star_y = vf_splat(query->y);
    ptrdiff_t end = first;
    const ws_batch_range *last = query->ranges + query->range_count;
    for (const ws_batch_range *range = query->ranges; range < last; range++) {
        ptrdiff_t at = range->first, put = end, stop = range->end;
        end += stop - at;
        /* Most ranges are short, and copying too much costs less than guessing the length wrong. */
        do {
#pragma GCC unroll 4
            for (int32_t i = 0; i < WS_MAX_LANES; i += WS_LANES) {
                vi nodes = vi_load(from.nodes + at + i);
                vf_store(to.x + put + i, vf_load(from.x + at + i) - star_x);
                vf_store(to.y + put + i, vf_load(from.y + at + i) - star_y);
                memcpy(to.nodes + put + i, &nodes, sizeof nodes);
            }
            put += WS_MAX_LANES;
            at += WS_MAX_LANES;
        } while (at < stop);
    }
    vf_store(to.x + end, vf_splat(NOWHERE));
    vf_store(to.y + end, vf_splat(NOWHERE));
    return (int32_t)(end + WS_LANES - 1) & -WS_LANES;
}

WS_INLINE void make_keys(ws_lens_scratch all, candidates *near, bool downward)
{
    const vf out = (vf)vi_splat(RULED_OUT),
             limit = vf_splat(near->query->reach * near->query->reach);
    vi least = (vi)out, index = vi_ramp();
    for (ptrdiff_t i = near->first, end = near->end; i < end; i += WS_LANES, index += WS_LANES) {
        vf x = vf_load(all.x + i), y = vf_load(all.y + i), squared = x * x + y * y;
        vi wanted = downward ? vf_select(y == 0.0F, x, y) > 0.0F : squared > 0.0F;
        vf key =
            vf_select(wanted & (squared < limit), (vf)(((vi)squared & ~INDEX_MASK) | index), out);
        /* The star itself is among them, and must not seem to touch every lens. */
        vf_store(all.bulges + i, vf_select(squared > 0.0F, squared * BULGE, out));
        vf_store(all.keys + i, key);
        least = lesser(least, (vi)key);
    }
    near->least_keys = least;
}

/*
 * Whether a candidate is in the pick's lens. This defines a lane. Every difference is exact, and
 * from a lane's other end its two tests only change places, so both ends agree in spite of
 * rounding.
 */
static bool is_blocked(const float *xs, const float *ys, const candidates *near)
{
    const float px = xs[near->pick], py = ys[near->pick];
    vi blocked = {0};
    for (int32_t i = near->first; i < near->end; i += WS_LANES) {
        vf x = vf_load(xs + i), y = vf_load(ys + i), cx = px - x, cy = py - y;
        blocked |= (x * x + y * y < WS_LENS_BETA * (x * px + y * py)) &
                   (cx * cx + cy * cy < WS_LENS_BETA * (cx * px + cy * py));
    }
    return vi_any(blocked);
}

/*
 * Multiplied out, with each star's bulge being BULGE times its squared distance, a is in the lens
 * of b if a's bulge is less than both beta * BULGE * a.b and (beta - 1) * (a.b + b's bulge). That
 * is cheap to test both ways round. It rounds differently, so close calls are left to is_blocked.
 */
WS_INLINE void test_pick(ws_lens_scratch all, candidates *near, ws_lane_edge *lanes)
{
    const float excess = WS_LENS_BETA - 1, slope = WS_LENS_BETA * BULGE;
    ws_lens_query *query = near->query;
    ptrdiff_t pick = near->pick;
    const vf px = vf_splat(all.x[pick]), py = vf_splat(all.y[pick]), out = (vf)vi_splat(RULED_OUT);
    const vf bulge = (px * px + py * py) * BULGE, most_bulge = bulge * (1 / excess - 1 / slope);
    const vf shadow = bulge * ((1 + TOLERANCE) / excess), doubt = bulge * TOLERANCE;
    vf depth = -out, least = out; /* The depth is how far inside the pick's lens any star is. */
    for (ptrdiff_t i = near->first, end = near->end; i < end; i += WS_LANES) {
        vf dot = vf_load(all.x + i) * px + vf_load(all.y + i) * py, other = vf_load(all.bulges + i);
        depth = vf_max(depth, vf_min(dot * slope, (dot + bulge) * excess) - other);
        vf key = vf_select(dot + vf_min(other, most_bulge) > shadow, out, vf_load(all.keys + i));
        vf_store(all.keys + i, key);
        least = vf_min(least, key);
    }
    near->least_keys = (vi)least;
    all.bulges[pick] = bulge[0];
    near->occluded |= arcs_occluded_by(px, py, query->reach);
    bool blocked = vi_any(depth > doubt);
    if (blocked != vi_any(depth > -doubt))
        blocked = is_blocked(all.x, all.y, near);
    lanes[query->first_lane + query->lane_count] = (ws_lane_edge){all.nodes[pick], px[0], py[0]};
    query->lane_count += !blocked;
}

/* Until it has been tested, a pick counts as far away, and so rules itself out. */
static inline bool pick_nearest(ws_lens_scratch all, candidates *near)
{
    int32_t key = least_lane(near->least_keys);
    near->pick = near->first + (key & INDEX_MASK);
    all.bulges[near->pick] = NOWHERE * NOWHERE;
    return key != RULED_OUT;
}

void WS_KERNEL(ws_lens_lanes)(ws_lens_query *const *queries, int32_t count, bool downward,
                              const ws_lens_scratch *scratch, ws_lane_edge *lanes)
{
    candidates stars[WS_LANE_BATCH], *unfinished[WS_LANE_BATCH];
    const ws_lens_scratch all = *scratch;
    for (int32_t i = 0, end = 0; i < count; i++) {
        unfinished[i] = &stars[i];
        stars[i].query = queries[i];
        stars[i].occluded = 0;
        stars[i].first = end;
        stars[i].end = end = concatenate(queries[i], all, end);
        queries[i]->lane_count = 0;
    }
    for (int32_t i = 0; i < count; i++)
        make_keys(all, &stars[i], downward);
    for (int32_t left = count; left > 0;) {
        int32_t tested = left;
        left = 0;
        for (int32_t i = 0; i < tested; i++) {
            candidates *near = unfinished[left] = unfinished[i];
            left += pick_nearest(all, near);
        }
        for (int32_t i = 0; i < left; i++)
            test_pick(all, unfinished[i], lanes);
    }
    uint32_t arcs = (1U << (downward ? ARCS / 2 : ARCS)) - 1;
    for (int32_t i = 0; i < count; i++)
        queries[i]->complete = all_occluded(scratch, &stars[i], arcs & ~stars[i].occluded);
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

void WS_KERNEL(ws_lens_cells)(const ws_nearby_stars *batch, float shift, float cells_per_step,
                              int32_t columns, int32_t *out)
{
    const ws_nearby_stars stars = *batch;
    for (int32_t i = 0; i < stars.count; i += WS_LANES) {
        vi cells = vi_from_float((vf_load(stars.y + i) + shift) * cells_per_step) * columns +
                   vi_from_float((vf_load(stars.x + i) + shift) * cells_per_step);
        memcpy(out + i, &cells, sizeof cells);
    }
}
