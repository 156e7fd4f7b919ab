/*
 * How the program's large blocks get their pages. Faulting a picture or a long answer in, a small
 * page at a time, would take an eighth of its time. The library leaves this to its host.
 */
#ifndef WS_HOST_PAGES_H
#define WS_HOST_PAGES_H

#include "host/ledger.h"

/* Sets up the process's allocator, and the blocks that the ledger gives. */
void ws_pages_tune(ws_ledger *ledger);

/* An arena whose blocks get their pages in the same way, but which no ledger counts. */
ws_arena ws_pages_arena(size_t limit);

#endif
