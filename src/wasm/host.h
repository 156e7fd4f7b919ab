/*
 * What crosses between the WebAssembly module and index.js. A request is made once and may then be
 * encoded twice, because JavaScript can only compress a PNG asynchronously.
 */
#ifndef WS_WASM_HOST_H
#define WS_WASM_HOST_H

#include "api/call.h"

#define WS_EXPORT __attribute__((visibility("default")))

typedef struct ws_request ws_request;

/* Call it once, first. */
WS_EXPORT void ws_wasm_start(int32_t memo_mb);

/* Reads a URL from js_url, and generates its answer. NULL if there is no memory at all. */
WS_EXPORT ws_request *ws_request_make(void);

/* Ends by calling js_answer, with a problem if anything failed. */
WS_EXPORT void ws_request_encode(ws_request *request);
WS_EXPORT void ws_request_free(ws_request *request);

/* Adds size bytes to a buffer for JavaScript to fill in, and returns where they are, or NULL. */
WS_EXPORT char *ws_wasm_append(ws_buffer *out, size_t size);

/* The rest are JavaScript's. Those with an `out` append to it. */
void js_url(ws_buffer *out);
bool js_normalise(ws_buffer *out, const char *text);
void js_png(ws_buffer *out, int32_t width, int32_t height, const void *rgba, const void *grey16);
void js_answer(int32_t http_status, const char *media_type, int32_t revision, const char *body,
               size_t size);
double js_now_s(void);

#endif
