#include "host/caller_state.h"

ws_caller_state ws_caller_state_save(void)
{
    ws_caller_state state;
#ifdef __x86_64__
    /* All the arithmetic is SSE, so this register is the whole environment, and far quicker to set.
     */
    const unsigned default_mxcsr = 0x1F80;
    state.mxcsr = __builtin_ia32_stmxcsr();
    __builtin_ia32_ldmxcsr(default_mxcsr);
#else
    (void)fegetenv(&state.environment);
    (void)fesetenv(FE_DFL_ENV);
#endif
#ifdef WS_THREAD_LOCALES
    state.plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    state.locale = uselocale(state.plain);
#endif
    return state;
}

void ws_caller_state_restore(const ws_caller_state *state)
{
#ifdef __x86_64__
    __builtin_ia32_ldmxcsr(state->mxcsr);
#else
    (void)fesetenv(&state->environment);
#endif
#ifdef WS_THREAD_LOCALES
    uselocale(state->locale);
    if (state->plain)
        freelocale(state->plain);
#endif
}
