/*
 * Lanes are a beta-skeleton. Stars p and r share one unless a third lies in their lens: the overlap
 * of two discs of diameter BETA * |pr|, one through each. Below 2 it holds the minimum spanning
 * tree, so it is connected; from 1 up it is planar.
 *
 * The nearest star not yet ruled out is tested against all the others, and in the same pass rules
 * out those whose lens it lies in. Five or six passes leave none.
 */
#include "gen/travel/lens.simd.h"

#include "core/simd.h"

#define BETA 1.3F
#define NOWHERE 1e7F

enum {
    /* A candidate sorts by its squared distance's top bits, with its index in the rest. */
    INDEX_MASK = 0x3FFF,
    RULED_OUT = 0x7F000000,
    ARCS = 16
};

/*
 * Whether a is in the lens from the origin to b. Every difference is exact, and from b's side the
 * two tests only change places, so both ends of a lane agree in spite of rounding.
 */
static inline vi in_lens(vf ax, vf ay, vf bx, vf by)
{
    vf cx = bx - ax, cy = by - ay;
    return (ax * ax + ay * ay < BETA * (ax * bx + ay * by)) &
           (cx * cx + cy * cy < BETA * (cx * bx + cy * by));
}

static inline vi vi_load(const int32_t *from)
{
    vi v;
    memcpy(&v, from, sizeof v);
    return v;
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
#else
    int32_t least = v[0];
    for (int i = 1; i < WS_LANES; i++)
        least = v[i] < least ? v[i] : least;
    return least;
#endif
}

/* Bit n is set if lane n of a comparison is true. */
static inline uint32_t lane_bits(vi mask)
{
#if WS_LANES == 16
    return _mm512_test_epi32_mask((__m512i)mask, (__m512i)mask);
#elif defined(WS_X86)
    return (uint32_t)WS_X86(movemask_ps)((vf)mask);
#else
    uint32_t bits = 0;
    for (int i = 0; i < WS_LANES; i++)
        bits |= (uint32_t)(mask[i] & 1) << i;
    return bits;
#endif
}

/* The arcs of the circle at reach beyond which every lens holds the star at x, y. */
static inline uint32_t arcs_shaded(float x, float y, float reach)
{
    /* Cosines, a little short to allow for rounding. Sines start three quarters of the way round.
     */
    static const float ring[2 * ARCS] = {.999F,  .922F,  .706F,  .382F,  0, -.382F, -.706F, -.922F,
                                         -.999F, -.922F, -.706F, -.382F, 0, .382F,  .706F,  .922F,
                                         .999F,  .922F,  .706F,  .382F,  0, -.382F, -.706F, -.922F,
                                         -.999F, -.922F, -.706F, -.382F, 0, .382F,  .706F,  .922F};
    float squared = x * x + y * y;
    /* Far enough off, only the first of the lens's two tests can fail, and that is a half-plane. */
    float edge =
        squared * (2.02F / BETA) < reach * reach ? squared / (BETA * reach) : squared / reach;
    uint32_t corners = 0;
    for (int32_t i = 0; i < ARCS; i += WS_LANES)
        corners |= lane_bits(vf_load(ring + i) * x + vf_load(ring + 12 + i) * y > edge) << i;
    return corners & (corners >> 1 | corners << (ARCS - 1));
}

/* Lays the runs end to end in crowd, as steps from the star, and pads them to a whole vector. */
static int32_t line_up(ws_crowd *crowd, const ws_lens_query *query)
{
    const ws_crowd from = *query->source, to = *crowd;
    int32_t count = 0;
    for (const ws_run *run = query->runs; run < query->runs + query->run_count; run++) {
        for (int32_t i = run->first, at = count; i < run->end; i += WS_LANES, at += WS_LANES) {
            vi nodes = vi_load(from.nodes + i);
            vf_store(to.x + at, vf_load(from.x + i) - query->x);
            vf_store(to.y + at, vf_load(from.y + i) - query->y);
            memcpy(to.nodes + at, &nodes, sizeof nodes);
        }
        count += run->end - run->first;
    }
    vf_store(to.x + count, vf_splat(NOWHERE));
    vf_store(to.y + count, vf_splat(NOWHERE));
    return count;
}

int32_t WS_KERNEL(ws_lens_lanes)(ws_atlas *atlas, const ws_lens_query *query, bool *complete)
{
    int32_t count = line_up(&atlas->crowd, query), *order = atlas->order, lanes = 0;
    const float *xs = atlas->crowd.x, *ys = atlas->crowd.y;
    const vi out = vi_splat(RULED_OUT);
    vi nearest = out;
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf x = vf_load(xs + i), y = vf_load(ys + i), squared = x * x + y * y;
        vi key = ((vi)squared & ~INDEX_MASK) | (vi_ramp() + i);
        key = (vi)vf_select((squared > 0.0F) & (squared < query->reach * query->reach), (vf)key,
                            (vf)out);
        memcpy(order + i, &key, sizeof key);
        nearest = lesser(nearest, key);
    }

    uint32_t shaded = 0;
    for (int32_t picked; (picked = least_lane(nearest)) != RULED_OUT;) {
        int32_t index = picked & INDEX_MASK;
        vf px = vf_splat(xs[index]), py = vf_splat(ys[index]);
        vi blocked = {0};
        nearest = out;
        for (int32_t i = 0; i < count; i += WS_LANES) {
            vf x = vf_load(xs + i), y = vf_load(ys + i);
            vi key = vi_load(order + i);
            blocked |= in_lens(x, y, px, py);
            key = (vi)vf_select(in_lens(px, py, x, y) | (key == picked), (vf)out, (vf)key);
            memcpy(order + i, &key, sizeof key);
            nearest = lesser(nearest, key);
        }
        shaded |= arcs_shaded(xs[index], ys[index], query->reach);
        atlas->exits[lanes] = (ws_exit){atlas->crowd.nodes[index], xs[index], ys[index]};
        lanes += lane_bits(blocked) == 0;
    }
    atlas->work += 60 + 2 * (int64_t)count;
    *complete = shaded == (1U << ARCS) - 1;
    return lanes;
}
