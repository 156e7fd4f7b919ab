/* Telling a client that pins an older revision whether its answer shows a corrected name or line.
 */
#ifndef WS_API_CORRECTED_TEXT_H
#define WS_API_CORRECTED_TEXT_H

#include "api/call.h"

/*
 * For a parsed call: WS_ERR_REVISION if it pins a revision in which its answer had other words. It
 * costs nothing unless the call pins such a revision, and then it makes the answer once or twice.
 */
ws_status ws_call_check_corrected_text(ws_call *call);

#endif
