/*
 * Invariants that only a bug in this code can break. The sanitizer, fuzzing and unoptimised test
 * builds define WS_ASSERTS and stop on a broken one. Other builds compile the condition but never
 * evaluate it, so a shipped library does not abort. Bad input gets a status, never an assertion.
 */
#ifndef WS_CORE_ASSERT_H
#define WS_CORE_ASSERT_H

#ifdef WS_ASSERTS
#include <assert.h>
#define WS_ASSERT(condition) assert(condition)
#else
#define WS_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
