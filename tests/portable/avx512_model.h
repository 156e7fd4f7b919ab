/*
 * The AVX-512 instructions that our kernels use, in plain C. Included before a kernel, this lets
 * its 16-lane form run on a processor that has only AVX2, which QEMU cannot do.
 */
#ifndef WS_TESTS_AVX512_MODEL_H
#define WS_TESTS_AVX512_MODEL_H

#include <immintrin.h>
#include <stdint.h>
#include <string.h>

#define __AVX512F__ 1
#define XXH_VECTOR 2 /* xxHash keeps to AVX2. */

typedef int32_t model_ints __attribute__((vector_size(64)));
typedef int16_t model_shorts __attribute__((vector_size(64)));
typedef uint8_t model_bytes __attribute__((vector_size(64)));

/* A vector of count lanes, in which lane i is the expression. */
#define EACH_LANE(type, count, expression)                                                         \
    type result;                                                                                   \
    for (int i = 0; i < (count); i++)                                                              \
    result[i] = (expression)

/* clang-format off */
static inline __m512 model_min_ps(__m512 a, __m512 b) { EACH_LANE(__m512, 16, a[i] < b[i] ? a[i] : b[i]); return result; }
static inline __m512 model_max_ps(__m512 a, __m512 b) { EACH_LANE(__m512, 16, a[i] > b[i] ? a[i] : b[i]); return result; }
static inline __m512 model_sqrt_ps(__m512 v) { EACH_LANE(__m512, 16, __builtin_sqrtf(v[i])); return result; }
static inline __m512d model_min_pd(__m512d a, __m512d b) { EACH_LANE(__m512d, 8, a[i] < b[i] ? a[i] : b[i]); return result; }
static inline __m512d model_max_pd(__m512d a, __m512d b) { EACH_LANE(__m512d, 8, a[i] > b[i] ? a[i] : b[i]); return result; }
static inline __m512d model_sqrt_pd(__m512d v) { EACH_LANE(__m512d, 8, __builtin_sqrt(v[i])); return result; }
static inline __m512i model_mul_epu32(__m512i a, __m512i b) { EACH_LANE(__m512i, 8, (long long)((uint64_t)(uint32_t)a[i] * (uint32_t)b[i])); return result; }
static inline __m512i model_srli_epi64(__m512i v, int bits) { EACH_LANE(__m512i, 8, (long long)((uint64_t)v[i] >> bits)); return result; }
/* clang-format on */

static inline __m512 model_unpack(__m512 a, __m512 b, int first)
{
    EACH_LANE(__m512, 16, (i % 2 ? b : a)[i / 4 * 4 + first + i % 4 / 2]);
    return result;
}

static inline __m512 model_insert(__m512 v, __m128 quad, int block)
{
    EACH_LANE(__m512, 16, i / 4 == block ? quad[i % 4] : v[i]);
    return result;
}

static inline __m512i model_floor(__m512 v)
{
    EACH_LANE(model_ints, 16,
              __builtin_fabsf(v[i]) < 0x1p31F ? (int32_t)__builtin_floorf(v[i]) : INT32_MIN);
    return (__m512i)result;
}

static inline __m512i model_madd(model_shorts a, model_shorts b)
{
    EACH_LANE(model_ints, 16,
              (int32_t)((int64_t)a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]));
    return (__m512i)result;
}

static inline __m512i model_shuffle(model_bytes v, model_bytes order)
{
    EACH_LANE(model_bytes, 64, order[i] & 0x80 ? 0 : v[i / 16 * 16 + order[i] % 16]);
    return (__m512i)result;
}

static inline __m512i model_expand(unsigned mask, model_ints v)
{
    int next = 0;
    EACH_LANE(model_ints, 16, mask >> i & 1 ? v[next++] : 0);
    return (__m512i)result;
}

static inline __m512i model_compress(unsigned mask, model_ints v)
{
    model_ints result = {0};
    for (int i = 0, next = 0; i < 16; i++)
        if (mask >> i & 1)
            result[next++] = v[i];
    return (__m512i)result;
}

static inline unsigned model_test(model_ints a, model_ints b)
{
    unsigned mask = 0;
    for (int i = 0; i < 16; i++)
        mask |= (unsigned)((a[i] & b[i]) != 0) << i;
    return mask;
}

static inline int32_t model_least(model_ints v)
{
    int32_t least = v[0];
    for (int i = 1; i < 16; i++)
        least = v[i] < least ? v[i] : least;
    return least;
}

/* Copies the lanes of this size whose bits are set, and touches no others. */
static inline void model_copy(void *to, const void *from, uint64_t mask, size_t size)
{
    for (size_t i = 0; i < 64 / size; i++)
        if (mask >> i & 1)
            memcpy((char *)to + i * size, (const char *)from + i * size, size);
}

static inline __m512i model_load(uint64_t mask, const void *from, size_t size)
{
    __m512i v = {0};
    model_copy(&v, from, mask, size);
    return v;
}

static inline void model_store(void *to, uint64_t mask, __m512i v, size_t size)
{
    model_copy(to, &v, mask, size);
}

#undef _mm512_cvt_roundps_epi32
#undef _mm512_insertf32x4
#undef _mm512_set4_epi32
#define _mm512_min_ps model_min_ps
#define _mm512_max_ps model_max_ps
#define _mm512_sqrt_ps model_sqrt_ps
#define _mm512_mul_epu32 model_mul_epu32
#define _mm512_srli_epi64 model_srli_epi64
#define _mm512_min_pd model_min_pd
#define _mm512_max_pd model_max_pd
#define _mm512_sqrt_pd model_sqrt_pd
#define _mm512_cvtps_pd(v) __builtin_convertvector(v, __m512d)
#define _mm512_unpacklo_ps(a, b) model_unpack(a, b, 0)
#define _mm512_unpackhi_ps(a, b) model_unpack(a, b, 2)
#define _mm512_insertf32x4 model_insert
#define _mm512_castps128_ps512(quad) model_insert((__m512){0}, quad, 0)
#define _mm512_cvt_roundps_epi32(v, downwards) model_floor(v)
#define _mm512_madd_epi16(a, b) model_madd((model_shorts)(a), (model_shorts)(b))
#define _mm512_shuffle_epi8(v, order) model_shuffle((model_bytes)(v), (model_bytes)(order))
#define _mm512_set4_epi32(d, c, b, a) ((model_ints){a, b, c, d, a, b, c, d, a, b, c, d, a, b, c, d})
#define _mm512_maskz_expand_epi32(mask, v) model_expand(mask, (model_ints)(v))
#define _mm512_maskz_compress_epi32(mask, v) model_compress(mask, (model_ints)(v))
#define _mm512_test_epi32_mask(a, b) model_test((model_ints)(a), (model_ints)(b))
#define _mm512_reduce_min_epi32(v) model_least((model_ints)(v))
#define _mm512_maskz_loadu_ps(mask, from) ((__m512)model_load(mask, from, 4))
#define _mm512_maskz_loadu_epi8(mask, from) model_load(mask, from, 1)
#define _mm512_mask_storeu_ps(to, mask, v) model_store(to, mask, (__m512i)(v), 4)
#define _mm512_mask_storeu_epi8(to, mask, v) model_store(to, mask, v, 1)
#define _mm512_storeu_si512(to, v) model_store(to, UINT64_MAX, v, 1)

#endif
