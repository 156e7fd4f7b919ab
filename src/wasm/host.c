/*
 * What the WebAssembly module adds to <worldseed/engine.h>, whose calls it exports as they are:
 * pictures as pixels for index.js, and a way out of a C library's error callback.
 */
#include "host/library.h"
#include "host/unwind.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("env"), import_name(name)))
#else
#define IMPORTED(name) /* clang-tidy reads this file as native code. */
#endif

/* rules.mk lists these among the exports. */
ws_response *ws_wasm_get_pixels(ws_engine *engine, const char *url);
ws_response *ws_wasm_post_pixels(ws_engine *engine, const char *url, const void *png, size_t size);
void ws_wasm_call(void (*body)(void *context), void *context);

/* Calls ws_wasm_call, and returns false if js_throw ended it. */
IMPORTED("js_try") bool js_try(void (*body)(void *context), void *context);
IMPORTED("js_throw") _Noreturn void js_throw(void);

/* A PNG is left unpacked: its width and height in 32 bits each, RGBA, then any 16-bit samples. */
static ws_status encode_pixels(ws_call *call, const ws_output *output, ws_buffer *body)
{
    if (call->format != WS_FORMAT_PNG)
        return ws_call_encode(call, output, body);
    const ws_raster *raster = &output->raster;
    ws_raster rgba = *raster;
    if (raster->format != WS_PIXEL_RGBA8 && ws_raster_to_rgba(call->arena, raster, &rgba) != WS_OK)
        return WS_ERR_MEMORY;
    const int32_t sides[] = {raster->width, raster->height};
    size_t count = (size_t)raster->width * (size_t)raster->height;
    size_t grey16_size = raster->format == WS_PIXEL_GREY16 ? 2 * count : 0;
    ws_buffer_reserve(body, sizeof sides + 4 * count + grey16_size + 1);
    ws_buffer_write(body, sides, sizeof sides);
    ws_buffer_write(body, rgba.pixels, 4 * count);
    ws_buffer_write(body, raster->pixels, grey16_size);
    return ws_buffer_status(body);
}

ws_response *ws_wasm_get_pixels(ws_engine *engine, const char *url)
{
    return ws_engine_fetch(engine, &(ws_fetch){.url = url, .origin = "", .encode = encode_pixels});
}

ws_response *ws_wasm_post_pixels(ws_engine *engine, const char *url, const void *png, size_t size)
{
    return ws_engine_fetch(engine, &(ws_fetch){.url = url,
                                               .origin = "",
                                               .posted = true,
                                               .picture = png,
                                               .picture_size = size,
                                               .encode = encode_pixels});
}

void ws_wasm_call(void (*body)(void *context), void *context)
{
    body(context);
}

bool ws_unwind_run(ws_unwind *unwind, void (*body)(void *context), void *context)
{
    (void)unwind;
    /*
     * An exception leaves the stack pointer where it was thrown. A volatile local gives this
     * function a stack frame, and returning from one sets the pointer back.
     */
    volatile bool finished = js_try(body, context);
    return finished;
}

void ws_unwind_abort(ws_unwind *unwind)
{
    (void)unwind;
    js_throw();
}
