/* Any bytes are a galaxy's map or a clear refusal. */
#include "fuzz/fuzz.h"

#include <libdeflate.h>
#include <png.h>

/* Without right checksums, hardly any changed file would get past its first chunk. */
static void mend_checksums(uint8_t *bytes, size_t size)
{
    for (size_t at = 8; at + 12 <= size;) {
        size_t length = png_get_uint_32(bytes + at);
        if (length > size - at - 12)
            return;
        png_save_uint_32(bytes + at + 8 + length, libdeflate_crc32(0, bytes + at + 4, length + 4));
        at += length + 12;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test_reset();
    uint8_t *bytes = (uint8_t *)ws_arena_text(test_arena(), (const char *)data, size);
    mend_checksums(bytes, size);
    ws_status status = test_post(bytes, size, "/galaxy/1/sector/0/0").status;
    if (status != WS_OK && status != WS_ERR_MEDIA && status != WS_ERR_TOO_LARGE)
        abort();
    return 0;
}
