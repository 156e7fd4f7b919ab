/*
 * What a client that pins an older `?revision=` is told.
 *
 * No old code path is kept, so a pinned request gets either exactly what it always got or a 409
 * that names the change. Some changes refuse whole routes, from a table in revisions.c. Others
 * touch few answers, and the code that meets one calls ws_call_corrected.
 *
 * Revisions count releases that changed something: every generator that a release changes takes
 * that release's number, and the others keep theirs. A new one starts at its release's number.
 */
#ifndef WS_API_REVISIONS_H
#define WS_API_REVISIONS_H

#include "api/call.h"

typedef enum ws_correction {
    WS_CORRECTION_RIVERS,
    WS_CORRECTION_BRIDGES,
    WS_CORRECTION_NAMES,
    WS_CORRECTION_PROSE,
    WS_CORRECTION_VORONOI,
    WS_CORRECTION_OPACITY,
    WS_CORRECTION_SEARCH,
    WS_CORRECTION_PICTURES, /* Not a fact: a picture or a model is drawn better. */
    WS_CORRECTION_COUNT
} ws_correction;

/* Whether the call pins a revision from before the correction. */
bool ws_call_pins_before(const ws_call *call, ws_correction correction);

/* Says that the correction changed this answer: WS_ERR_REVISION if the call pins it, else WS_OK. */
ws_status ws_call_corrected(ws_call *call, ws_correction correction);

/* Refuses a revision that the generator never had, or one in which the whole route differed. */
ws_status ws_call_check_revision(ws_call *call);

#endif
