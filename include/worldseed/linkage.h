/*
 * Marks what the library exports. Every public header puts its declarations, after its includes,
 * between WS_BEGIN_API and WS_END_API. That gives them C linkage in C++, and makes them visible in
 * the shared library, which hides everything else.
 */
#ifndef WORLDSEED_LINKAGE_H
#define WORLDSEED_LINKAGE_H

/* Windows has no symbol visibility: a DLL is linked with a list of the same names. */
#if defined(__GNUC__) && !defined(_WIN32)
#define WS_BEGIN_EXPORTS _Pragma("GCC visibility push(default)")
#define WS_END_EXPORTS _Pragma("GCC visibility pop")
#else
#define WS_BEGIN_EXPORTS
#define WS_END_EXPORTS
#endif

/* clang-format off */
#ifdef __cplusplus
#define WS_BEGIN_API extern "C" { WS_BEGIN_EXPORTS
#define WS_END_API WS_END_EXPORTS }
#else
#define WS_BEGIN_API WS_BEGIN_EXPORTS
#define WS_END_API WS_END_EXPORTS
#endif
/* clang-format on */

/* An inline function that the library also exports, for languages that cannot read C headers. */
#ifndef WS_EXPORTED_INLINE
#define WS_EXPORTED_INLINE static inline
#endif

#endif
