/* Compares a run of a volume's cells with one value, for *.simd.c files. */
#ifndef WS_RENDER_VOXELS_CELL_BITS_SIMD_H
#define WS_RENDER_VOXELS_CELL_BITS_SIMD_H

#include "core/simd.h"

enum {
    WS_MATCH_CELLS = 16 /* How many ws_cells_matching looks at. */
};

/* Bit n is set if cells[index + n] holds value. The list has total cells, and none is read past it.
 */
WS_INLINE uint32_t ws_cells_matching(const uint8_t *cells, size_t index, size_t total,
                                     uint8_t value)
{
    uint32_t bits = 0;
    if (__builtin_expect(index + WS_MATCH_CELLS > total, 0)) {
        for (size_t n = 0; index + n < total; n++)
            bits |= (uint32_t)(cells[index + n] == value) << n;
        return bits;
    }
#ifdef WS_X86
    __m128i sixteen = _mm_loadu_si128((const void *)(cells + index));
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(sixteen, _mm_set1_epi8((char)value)));
#else
    /* Each match keeps its own bit, and a multiplication adds up the eight bytes of a word. */
    typedef uint8_t bytes __attribute__((vector_size(WS_MATCH_CELLS)));
    typedef uint64_t words __attribute__((vector_size(WS_MATCH_CELLS)));
    const bytes places = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t ones = UINT64_C(0x0101010101010101);
    bytes sixteen;
    memcpy(&sixteen, cells + index, sizeof sixteen);
    words found = (words)((bytes)(sixteen == value) & places);
    return (uint32_t)(found[0] * ones >> 56 | found[1] * ones >> 56 << 8);
#endif
}

/* Bit n is set if cells[index + n] is not empty, for 64 cells. Bits past total mean nothing. */
WS_INLINE uint64_t ws_cells_filled(const uint8_t *cells, size_t index, size_t total)
{
#if WS_LANES >= 8
    if (index + 64 <= total) {
        const __m256i_u *from = (const void *)(cells + index);
        __m256i zero = _mm256_setzero_si256();
        uint32_t low =
            (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(from), zero));
        uint32_t high =
            (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(from + 1), zero));
        return ~((uint64_t)high << 32 | low);
    }
#endif
    uint64_t empty = 0;
#pragma GCC unroll 4
    for (size_t n = 0; n < 64; n += WS_MATCH_CELLS)
        empty |= (uint64_t)ws_cells_matching(cells, index + n, total, 0) << n;
    return ~empty;
}

#endif
