/*
 * Leaving a C library from its error callback, which may not return. This is setjmp and longjmp,
 * behind two functions so that WebAssembly, which has neither, can use a JavaScript exception.
 */
#ifndef WS_HOST_UNWIND_H
#define WS_HOST_UNWIND_H

#include <stdbool.h>

typedef struct ws_unwind {
    void *target;
} ws_unwind;

/* Calls body(context). Returns false if ws_unwind_abort ended it. */
bool ws_unwind_run(ws_unwind *unwind, void (*body)(void *context), void *context);

_Noreturn void ws_unwind_abort(ws_unwind *unwind);

#endif
