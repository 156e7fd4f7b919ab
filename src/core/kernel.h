/*
 * Vector kernels. A file named *.simd.c is compiled once for each instruction set, and names its
 * functions with WS_KERNEL. Its header declares them with WS_KERNEL_DECLARE, and callers reach the
 * best one for the processor with WS_KERNEL_PICK(name)(arguments).
 */
#ifndef WS_CORE_KERNEL_H
#define WS_CORE_KERNEL_H

#if defined(__AVX512F__) && defined(WS_KERNEL_AVX512)
#define WS_KERNEL(name) name##_avx512
#define WS_LANES 16
#elif defined(__AVX2__) && defined(WS_KERNEL_AVX2)
#define WS_KERNEL(name) name##_avx2
#define WS_LANES 8
#else
#define WS_KERNEL(name) name##_base
#define WS_LANES 4
#endif

/* For a function whose constant arguments choose between variants of a kernel. */
#define WS_INLINE static inline __attribute__((always_inline))

/* The widest kernel's lane count: pad scratch rows to a multiple of it. */
#define WS_MAX_LANES 16

#ifdef __x86_64__
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a parameter list. */
#define WS_KERNEL_DECLARE(result, name, parameters)                                                \
    result name##_base parameters;                                                                 \
    result name##_avx2 parameters;                                                                 \
    result name##_avx512 parameters
/* NOLINTEND(bugprone-macro-parentheses) */
#ifdef WS_NO_AVX512 /* Test builds leave out kernels that their own machine cannot run. */
#define WS_KERNEL_PICK(name) (ws_kernel_lanes() >= 8 ? name##_avx2 : name##_base)
#else
#define WS_KERNEL_PICK(name)                                                                       \
    (ws_kernel_lanes() == 16 ? name##_avx512 : ws_kernel_lanes() == 8 ? name##_avx2 : name##_base)
#endif
#else
#define WS_KERNEL_DECLARE(result, name, parameters) result name##_base parameters
#define WS_KERNEL_PICK(name) name##_base
#endif

/* The lane count of the kernels that this processor runs: 4, 8 or 16. */
__attribute__((const)) int ws_kernel_lanes(void);

#endif
