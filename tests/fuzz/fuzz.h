/* libFuzzer's entry point. */
#ifndef WS_TESTS_FUZZ_H
#define WS_TESTS_FUZZ_H

#include <stdlib.h>

#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the bytes are one JSON document, in valid UTF-8. */
static inline void fuzz_require_json(const ws_buffer *text)
{
    json_t *root = json_loadb(text->data, text->size, 0, NULL);
    if (!root)
        abort();
    json_decref(root);
}

#endif
