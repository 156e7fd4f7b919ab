/*
 * For *.simd.c files: turns records of four floats, one for each lane, into four vectors that each
 * hold one member, and back. This is quicker than a gather or a scatter for each member.
 */
#ifndef WS_CORE_SIMD_TRANSPOSE_H
#define WS_CORE_SIMD_TRANSPOSE_H

#include "core/simd.h"

typedef float vf_quad __attribute__((vector_size(16)));

/* As x86's unpack instructions: within each four lanes, a[0] b[0] a[1] b[1], or the other half. */
WS_INLINE vf vf_interleave(vf a, vf b, bool upper)
{
#ifdef WS_X86
    return upper ? WS_X86(unpackhi_ps)(a, b) : WS_X86(unpacklo_ps)(a, b);
#else
    return upper ? __builtin_shufflevector(a, b, 2, 6, 3, 7)
                 : __builtin_shufflevector(a, b, 0, 4, 1, 5);
#endif
}

/* Transposes each block of four lanes by four vectors. */
WS_INLINE void vf_transpose_blocks(vf v[4])
{
    vf low_02 = vf_interleave(v[0], v[2], false), low_13 = vf_interleave(v[1], v[3], false);
    vf high_02 = vf_interleave(v[0], v[2], true), high_13 = vf_interleave(v[1], v[3], true);
    v[0] = vf_interleave(low_02, low_13, false);
    v[1] = vf_interleave(low_02, low_13, true);
    v[2] = vf_interleave(high_02, high_13, false);
    v[3] = vf_interleave(high_02, high_13, true);
}

WS_INLINE void vf_transpose_in(const vf_quad records[WS_LANES], vf members[4])
{
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
#if WS_LANES == 16
        vf v = _mm512_insertf32x4(_mm512_castps128_ps512(records[i]), records[i + 4], 1);
        members[i] =
            _mm512_insertf32x4(_mm512_insertf32x4(v, records[i + 8], 2), records[i + 12], 3);
#elif WS_LANES == 8
        members[i] = _mm256_set_m128(records[i + 4], records[i]);
#else
        members[i] = records[i];
#endif
    }
    vf_transpose_blocks(members);
}

WS_INLINE void vf_transpose_out(vf a, vf b, vf c, vf d, vf_quad records[WS_LANES])
{
    vf v[4] = {a, b, c, d};
    vf_transpose_blocks(v);
#pragma GCC unroll 16
    for (int lane = 0; lane < WS_LANES; lane++)
        memcpy(&records[lane], (const float *)&v[lane % 4] + lane / 4 * 4, sizeof *records);
}

/* Each lane reads four members from the record of its index. Records are stride bytes apart. */
WS_INLINE void vf_gather_records(const void *first, size_t stride, vi indices, vf members[4])
{
    uint32_t at[WS_LANES];
    vu offsets = (vu)indices * (uint32_t)stride;
    memcpy(at, &offsets, sizeof at);
    vf_quad records[WS_LANES];
#pragma GCC unroll 16
    for (int lane = 0; lane < WS_LANES; lane++)
        memcpy(&records[lane], (const char *)first + at[lane], sizeof *records);
    vf_transpose_in(records, members);
}

/* Each lane writes four members to its own record, of WS_LANES in a row. */
WS_INLINE void vf_store_records(void *first, size_t stride, const vf members[4])
{
    vf_quad records[WS_LANES];
    vf_transpose_out(members[0], members[1], members[2], members[3], records);
#pragma GCC unroll 16
    for (size_t lane = 0; lane < WS_LANES; lane++)
        memcpy((char *)first + lane * stride, &records[lane], sizeof *records);
}

#endif
