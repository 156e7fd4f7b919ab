#include "host/unwind.h"

#include <setjmp.h>

bool ws_unwind_run(ws_unwind *unwind, void (*body)(void *context), void *context)
{
    jmp_buf target;
    unwind->target = &target;
    if (setjmp(target))
        return false;
    body(context);
    return true;
}

void ws_unwind_abort(ws_unwind *unwind)
{
    longjmp(*(jmp_buf *)unwind->target, 1);
}
