/* Willem van Schaik's PngSuite: every colour type, depth and layout, and some damaged files. */
#include "support/support.h"

#include <glob.h>
#include <png.h>
#include <stdio.h>

#include "host/png.h"

enum {
    VALID_FILES = 161,
    WIDTH_AT = 16,
    HEIGHT_AT = 20
};

static ws_status read_file(const char *name, ws_picture *out)
{
    char path[64];
    (void)snprintf(path, sizeof path, "pngsuite/%s", name);
    ws_buffer file = test_shared_data(path);
    const uint8_t *bytes = (const uint8_t *)file.data;
    ws_problem problem;
    ws_status status = ws_png_read(test_arena(), bytes, file.size, out, &problem);
    if (status == WS_OK) {
        assert_int_equal(out->width, png_get_uint_32(bytes + WIDTH_AT));
        assert_int_equal(out->height, png_get_uint_32(bytes + HEIGHT_AT));
    }
    return status;
}

static uint64_t digest_of(const char *name)
{
    ws_picture picture;
    assert_int_equal(read_file(name, &picture), WS_OK);
    return picture.digest;
}

/* A name that starts with x is a damaged file; one with i as its fourth letter is interlaced. */
static void valid_files_are_read_and_damaged_ones_refused(void **state)
{
    (void)state;
    glob_t files;
    if (glob("../shared/data/pngsuite/*.png", 0, NULL, &files) != 0)
        skip();
    int32_t valid = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *name = strrchr(files.gl_pathv[i], '/') + 1;
        ws_picture picture;
        assert_int_equal(read_file(name, &picture), name[0] == 'x' ? WS_ERR_MEDIA : WS_OK);
        valid += name[0] != 'x';
        if (name[3] == 'i' && (name[0] == 's' || strncmp(name, "bas", 3) == 0)) {
            name[3] = 'n';
            assert_int_equal(picture.digest, digest_of(name));
        }
    }
    globfree(&files);
    assert_int_equal(valid, VALID_FILES);
}

static void compression_chunks_and_extras_do_not_change_the_picture(void **state)
{
    (void)state;
    assert_int_equal(digest_of("z00n2c08.png"), digest_of("z09n2c08.png"));
    assert_int_equal(digest_of("oi1n2c16.png"), digest_of("oi9n2c16.png"));
    assert_int_equal(digest_of("ct0n0g04.png"), digest_of("ctzn0g04.png"));
    assert_int_equal(digest_of("basn0g08.png"), digest_of("ps1n0g08.png"));
    assert_int_not_equal(digest_of("basn0g08.png"), digest_of("basn0g04.png"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_files_are_read_and_damaged_ones_refused),
        cmocka_unit_test(compression_chunks_and_extras_do_not_change_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
