/*
 * Lane-wise arithmetic for *.simd.c files, at the width of the instruction set being compiled.
 * Every operation is exact in IEEE 754, so results do not depend on the width, provided that a
 * kernel never sums floats across lanes and never reinterprets lanes at another size.
 */
#ifndef WS_CORE_SIMD_H
#define WS_CORE_SIMD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/kernel.h"

#if WS_LANES > 4
#include <immintrin.h>
#elif defined(__x86_64__)
#include <emmintrin.h> /* A tenth as long to compile. */
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define WS_WASM
#endif

typedef float vf __attribute__((vector_size(WS_LANES * 4)));
typedef int32_t vi __attribute__((vector_size(WS_LANES * 4)));
typedef uint32_t vu __attribute__((vector_size(WS_LANES * 4)));

static inline vf vf_splat(float value)
{
    return value - (vf){0};
}

static inline vi vi_splat(int32_t value)
{
    return value + (vi){0};
}

static inline vu vu_splat(uint32_t value)
{
    return value + (vu){0};
}

/* 0, 1, 2, ... */
static inline vi vi_ramp(void)
{
    static const int32_t ramp[WS_MAX_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                               8, 9, 10, 11, 12, 13, 14, 15};
    vi v;
    memcpy(&v, ramp, sizeof v);
    return v;
}

static inline vf vf_load(const float *from)
{
    vf v;
    memcpy(&v, from, sizeof v);
    return v;
}

static inline vi vi_load(const int32_t *from)
{
    vi v;
    memcpy(&v, from, sizeof v);
    return v;
}

static inline void vf_store(float *to, vf v)
{
    memcpy(to, &v, sizeof v);
}

static inline vu vu_load(const uint32_t *from)
{
    return (vu)vi_load((const int32_t *)from);
}

static inline void vu_store(uint32_t *to, vu v)
{
    memcpy(to, &v, sizeof v);
}

/* As vf_load, touching no more than count floats; the other lanes are zero. */
static inline vf vf_load_some(const float *from, int32_t count)
{
    if (count >= WS_LANES)
        return vf_load(from);
#if WS_LANES == 16
    return _mm512_maskz_loadu_ps((__mmask16)((1U << count) - 1), from);
#else
    vf v = {0};
    memcpy(&v, from, (size_t)count * sizeof(float));
    return v;
#endif
}

static inline void vf_store_some(float *to, vf v, int32_t count)
{
    if (count >= WS_LANES) {
        vf_store(to, v);
        return;
    }
#if WS_LANES == 16
    _mm512_mask_storeu_ps(to, (__mmask16)((1U << count) - 1), v);
#else
    memcpy(to, &v, (size_t)count * sizeof(float));
#endif
}

/* Interleaves two vectors: a[0], b[0], a[1], b[1] and so on. */
static inline void vf_store_woven(float *to, vf a, vf b)
{
    for (int i = 0; i < WS_LANES; i++) {
        to[2 * i] = a[i];
        to[2 * i + 1] = b[i];
    }
}

/* The low byte of no more than count lanes. */
static inline void vi_store_bytes(uint8_t *to, vi v, int32_t count)
{
    typedef uint8_t bytes __attribute__((vector_size(WS_LANES)));
#if WS_LANES == 8
    __m256i quads = _mm256_shuffle_epi8((__m256i)v, _mm256_set1_epi32(0x0C080400));
    bytes narrow = (bytes)_mm_unpacklo_epi32(_mm256_castsi256_si128(quads),
                                             _mm256_extracti128_si256(quads, 1))[0];
#else
    bytes narrow = __builtin_convertvector(v, bytes);
#endif
    if (count >= WS_LANES)
        memcpy(to, &narrow, sizeof narrow);
    else
        memcpy(to, &narrow, (size_t)count);
}

/* No more than count pixels of three bytes, as 0xBBGGRR; the other lanes are zero. */
static inline vi vi_load_rgb(const uint8_t *from, int32_t count)
{
    count = count < WS_LANES ? count : WS_LANES;
#if WS_LANES == 16
    __m512i bytes = _mm512_maskz_loadu_epi8((UINT64_C(1) << 3 * count) - 1, from);
    return (vi)_mm512_shuffle_epi8(
        _mm512_maskz_expand_epi32(0x7777, bytes),
        _mm512_set4_epi32(0x0F0B0A09, 0x0F080706, 0x0F050403, 0x0F020100));
#else
#if WS_LANES == 8
    if (count == WS_LANES)
        return (vi)_mm256_shuffle_epi8(
            _mm256_loadu2_m128i((const void *)(from + 8), (const void *)from),
            (__m256i)(vu){0xFF020100, 0xFF050403, 0xFF080706, 0xFF0B0A09, 0xFF060504, 0xFF090807,
                          0xFF0C0B0A, 0xFF0F0E0D});
#elif defined(WS_WASM)
    if (count == WS_LANES) {
        v128_t bytes = wasm_v128_load32_lane(from + 8, wasm_v128_load64_zero(from), 2);
        return (vi)wasm_i8x16_shuffle(bytes, bytes, 0, 1, 2, 15, 3, 4, 5, 15, 6, 7, 8, 15, 9, 10,
                                      11, 15);
    }
#endif
    vi pixels = {0};
    for (int32_t i = 0; i < count; i++, from += 3)
        pixels[i] = from[0] | from[1] << 8 | from[2] << 16;
    return pixels;
#endif
}

/* The reverse of vi_load_rgb. Each lane's top byte is ignored. */
static inline void vi_store_packed_rgb(uint8_t *to, vi pixels, int32_t count)
{
    count = count < WS_LANES ? count : WS_LANES;
#if WS_LANES == 16
    __m512i quads = _mm512_shuffle_epi8((__m512i)pixels,
                                        _mm512_set4_epi32(0, 0x0E0D0C0A, 0x09080605, 0x04020100));
    _mm512_mask_storeu_epi8(to, (UINT64_C(1) << 3 * count) - 1,
                            _mm512_maskz_compress_epi32(0x7777, quads));
#else
#if WS_LANES == 8
    if (count == WS_LANES) {
        const vi thirds = {0x04020100, 0x09080605, 0x0E0D0C0A, 0,
                           0x04020100, 0x09080605, 0x0E0D0C0A, 0};
        __m256i packed = _mm256_permutevar8x32_epi32(
            _mm256_shuffle_epi8((__m256i)pixels, (__m256i)thirds), (__m256i)(vi){0, 1, 2, 4, 5, 6});
        _mm_storeu_si128((void *)to, _mm256_castsi256_si128(packed));
        _mm_storel_epi64((void *)(to + 16), _mm256_extracti128_si256(packed, 1));
        return;
    }
#elif defined(WS_WASM)
    if (count == WS_LANES) {
        v128_t packed =
            wasm_i8x16_shuffle(pixels, pixels, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
        wasm_v128_store64_lane(to, packed, 0);
        wasm_v128_store32_lane(to + 8, packed, 2);
        return;
    }
#endif
    for (int32_t i = 0; i < count; i++, to += 3) {
        to[0] = (uint8_t)pixels[i];
        to[1] = (uint8_t)(pixels[i] >> 8);
        to[2] = (uint8_t)(pixels[i] >> 16);
    }
#endif
}

/* No more than count pixels of three bytes, from lanes of 0 to 255. */
static inline void vi_store_rgb(uint8_t *to, vi r, vi g, vi b, int32_t count)
{
    vi_store_packed_rgb(to, r | g << 8 | b << 16, count);
}

static inline vf vf_from_int(vi v)
{
    return __builtin_convertvector(v, vf);
}

/* Rounds towards zero. Every lane must fit an int32_t. */
static inline vi vi_from_float(vf v)
{
    return __builtin_convertvector(v, vi);
}

static inline vi vi_floor(vf v)
{
#if WS_LANES == 16
    return (vi)_mm512_cvt_roundps_epi32(v, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
#elif WS_LANES == 8
    return vi_from_float(_mm256_floor_ps(v));
#elif defined(WS_WASM)
    return vi_from_float((vf)wasm_f32x4_floor((v128_t)v));
#else
    vi whole = vi_from_float(v);
    return whole + (vf_from_int(whole) > v);
#endif
}

/* What vi_floor leaves over. v must not be minus zero. */
static inline vf vf_fraction(vf v)
{
#if WS_LANES == 8
    return v - _mm256_floor_ps(v);
#elif defined(WS_WASM)
    return v - (vf)wasm_f32x4_floor((v128_t)v);
#else
    return v - vf_from_int(vi_floor(v));
#endif
}

/* mask is the result of a comparison. */
static inline vf vf_select(vi mask, vf yes, vf no)
{
#if WS_LANES == 8
    return _mm256_blendv_ps(no, yes, (vf)mask);
#else
    return (vf)((mask & (vi)yes) | (~mask & (vi)no));
#endif
}

static inline vi vi_select(vi mask, vi yes, vi no)
{
    return (vi)vf_select(mask, (vf)yes, (vf)no);
}

static inline vu vu_select(vi mask, vu yes, vu no)
{
    return (vu)vf_select(mask, (vf)yes, (vf)no);
}

/*
 * The x86 instructions mean exactly `a < b ? a : b`, `a > b ? a : b` and a rounded square root. So
 * do WebAssembly's, with their operands swapped.
 */
#ifdef __x86_64__
#if WS_LANES == 16
#define WS_X86(operation) _mm512_##operation
#elif WS_LANES == 8
#define WS_X86(operation) _mm256_##operation
#else
#define WS_X86(operation) _mm_##operation
#endif
#endif

static inline vf vf_min(vf a, vf b)
{
#ifdef WS_X86
    return WS_X86(min_ps)(a, b);
#elif defined(WS_WASM)
    return (vf)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return vf_select(a < b, a, b);
#endif
}

static inline vf vf_max(vf a, vf b)
{
#ifdef WS_X86
    return WS_X86(max_ps)(a, b);
#elif defined(WS_WASM)
    return (vf)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return vf_select(a > b, a, b);
#endif
}

/* Bit n is set if lane n of a comparison is true. */
static inline uint32_t vi_bits(vi mask)
{
#if WS_LANES == 16
    return _mm512_test_epi32_mask((__m512i)mask, (__m512i)mask);
#elif defined(WS_X86)
    return (uint32_t)WS_X86(movemask_ps)((vf)mask);
#elif defined(WS_WASM)
    return wasm_i32x4_bitmask(mask);
#else
    uint32_t bits = 0;
    for (int i = 0; i < WS_LANES; i++)
        bits |= (uint32_t)(mask[i] & 1) << i;
    return bits;
#endif
}

/* Whether a comparison held in any lane. Skip only work that would change no lane's result. */
static inline bool vi_any(vi mask)
{
    return vi_bits(mask) != 0;
}

static inline vf vf_sqrt(vf v)
{
#ifdef WS_X86
    return WS_X86(sqrt_ps)(v);
#elif defined(WS_WASM)
    return (vf)wasm_f32x4_sqrt((v128_t)v);
#else
    for (int i = 0; i < WS_LANES; i++)
        v[i] = __builtin_sqrtf(v[i]);
    return v;
#endif
}

/* Each lane as two signed 16-bit numbers: high * high + low * low, wrapping. */
static inline vi vi_dot_halves(vu a, vu b)
{
#ifdef WS_X86
    typedef long long words __attribute__((vector_size(WS_LANES * 4)));
    return (vi)WS_X86(madd_epi16)((words)a, (words)b);
#elif defined(WS_WASM)
    return wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    return (vi)((vu)(((vi)a >> 16) * ((vi)b >> 16)) +
                (vu)(((vi)(a << 16) >> 16) * ((vi)(b << 16) >> 16)));
#endif
}

/* Spreads every bit over the word, with Chris Wellons's lowbias32 constants. */
static inline vu vu_mix(vu bits)
{
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

static inline vf vf_abs(vf v)
{
    return (vf)((vu)v & 0x7FFFFFFFU);
}

static inline vf vf_clamp(vf v, float low, float high)
{
    return vf_min(vf_max(v, vf_splat(low)), vf_splat(high));
}

static inline vf vf_lerp(vf a, vf b, vf t)
{
    return a + (b - a) * t;
}

/* 0 at low and 1 at high, in a straight line. */
static inline vf vf_ramp(float low, float high, vf v)
{
    return vf_clamp((v - low) * (1.0F / (high - low)), 0, 1);
}

/* An S from 0 to 1, for a t in that range. */
static inline vf vf_ease(vf t)
{
    return t * t * (3.0F - 2.0F * t);
}

/* 0 at low, 1 at high, and an S between them. */
static inline vf vf_smoothstep(float low, float high, vf v)
{
    return vf_ease(vf_ramp(low, high, v));
}

/* The distance to the nearest whole number, with its sign. */
static inline vf vf_off_whole(vf v)
{
    return v - vf_from_int(vi_floor(v + 0.5F));
}

/* A channel from 0 to 1 as the nearest of 0 to 255. */
static inline vu vu_byte(vf channel)
{
    return (vu)vi_from_float(vf_clamp(channel, 0, 1) * 255.0F + 0.5F);
}

/* 2^v, to a relative error of 1e-5. */
static inline vf vf_exp2(vf v)
{
    v = vf_clamp(v, -100, 100);
    vi whole = vi_floor(v);
    vf f = v - vf_from_int(whole);
    vf p = 1.0F + f * (0.69304401F + f * (0.24128269F + f * (0.05224090F + f * 0.01342655F)));
    return p * (vf)((whole + 127) << 23);
}

/* log2 of a positive v, to an error of 1e-5. */
static inline vf vf_log2(vf v)
{
    vi exponent = ((vi)v - 0x3F3504F3) >> 23;
    vf m = (vf)((vu)v - ((vu)exponent << 23));
    vf s = (m - 1.0F) / (m + 1.0F), s2 = s * s;
    return vf_from_int(exponent) + s * (2.88539008F + s2 * (0.96179669F + s2 * 0.58978627F));
}

/* The sine of an angle given in whole turns, to an error of 1e-4. */
static inline vf vf_sin_turns(vf turns)
{
    vf t = vf_off_whole(turns);
    t = vf_max(vf_min(t, 0.5F - t), -0.5F - t);
    vf t2 = t * t;
    return t * (6.28316395F + t2 * (-41.3371304F + t2 * (81.3403862F + t2 * -70.9899332F)));
}

/* atan2 in whole turns, from -0.5 to 0.5, to an error of 1e-5. */
static inline vf vf_atan2_turns(vf y, vf x)
{
    vf ax = vf_abs(x), ay = vf_abs(y);
    vf t = vf_min(ax, ay) / vf_max(vf_max(ax, ay), vf_splat(1e-30F)), t2 = t * t;
    vf a = t * (0.15913362F +
                t2 * (-0.05256880F + t2 * (0.02867033F + t2 * (-0.01355252F + t2 * 0.00331601F))));
    a = vf_select(ay > ax, 0.25F - a, a);
    a = vf_select(x < 0.0F, 0.5F - a, a);
    return vf_select(y < 0.0F, -a, a);
}

static inline int32_t ws_vectors_for(int32_t count)
{
    return (count + WS_LANES - 1) / WS_LANES;
}

#endif
