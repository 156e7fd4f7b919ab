/*
 * A game may have set a locale with a decimal comma, another rounding mode, or flushing of tiny
 * numbers to zero, and any of them would change a world. Each public call puts the calling thread
 * in the default state, and puts the caller's back afterwards.
 */
#ifndef WS_HOST_CALLER_STATE_H
#define WS_HOST_CALLER_STATE_H

#include <fenv.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* WebAssembly has one locale. On Windows, games set the locale of the UCRT, and we use msvcrt.dll.
 */
#if !defined(_WIN32) && !defined(__wasm__)
#define WS_THREAD_LOCALES
#endif

typedef struct ws_caller_state {
#ifdef __x86_64__
    unsigned mxcsr;
#else
    fenv_t environment;
#endif
#ifdef WS_THREAD_LOCALES
    locale_t plain, locale;
#endif
} ws_caller_state;

ws_caller_state ws_caller_state_save(void);
void ws_caller_state_restore(const ws_caller_state *state);

#endif
