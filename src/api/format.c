#include "api/format.h"

#include <string.h>

#include <worldseed/params.h>

#include "core/ascii.h"

const ws_format_info ws_formats[WS_FORMAT_COUNT] = {
    [WS_FORMAT_NONE] = {"", "", false},
    [WS_FORMAT_JSON] = {"json", "application/json", true},
    [WS_FORMAT_CSV] = {"csv", "text/csv; charset=utf-8", true},
    [WS_FORMAT_GEOJSON] = {"geojson", "application/geo+json", true},
    [WS_FORMAT_TMJ] = {"tmj", "application/json", true},
    [WS_FORMAT_PNG] = {"png", "image/png", false},
    [WS_FORMAT_JPEG] = {"jpg", "image/jpeg", false},
    [WS_FORMAT_R16] = {"r16", "application/octet-stream", false},
    [WS_FORMAT_F32] = {"f32", "application/octet-stream", false},
    [WS_FORMAT_GLB] = {"glb", "model/gltf-binary", false},
    [WS_FORMAT_VOX] = {"vox", "application/octet-stream", false},
};

/*
 * Reserved, so that a guess at a format is an error and not another seed's world. Adding a name
 * here, or a format with a name that is not here, would change what stored URLs mean.
 */
static const char *const unserved[] = {"avif", "bin",  "bmp", "exr",  "fbx",  "gif", "gltf", "htm",
                                       "html", "jpeg", "mvt", "obj",  "pbf",  "pdf", "ply",  "raw",
                                       "stl",  "svg",  "tga", "tif",  "tiff", "tmx", "tsj",  "tsv",
                                       "txt",  "webp", "xml", "yaml", "yml",  "zip"};

bool ws_format_find(const char *text, ws_format *format)
{
    size_t size = strlen(text);
    for (*format = WS_FORMAT_JSON; *format < WS_FORMAT_COUNT; ++*format)
        if (ws_ascii_same(text, size, ws_formats[*format].extension))
            return true;
    *format = WS_FORMAT_NONE;
    for (int32_t i = 0; i < WS_COUNT(unserved); i++)
        if (ws_ascii_same(text, size, unserved[i]))
            return true;
    return false;
}
