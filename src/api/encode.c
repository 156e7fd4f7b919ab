/* Choosing the encoder for a view's format. */
#include "api/links.h"
#include "encode/csv.h"
#include "encode/geojson.h"
#include "encode/glb.h"
#include "encode/raw.h"
#include "encode/vox.h"

/* Most answers fit, so they are never copied to a larger buffer. */
enum {
    USUAL_SIZE = 32 * 1024
};

static ws_status encode_json(ws_call *call, const void *root, ws_buffer *body)
{
    ws_linker linker;
    ws_status status = ws_linker_start(&linker, call);
    if (status != WS_OK)
        return status;
    const ws_view *view = call->view;
    ws_buffer compact = ws_buffer_make(call->arena);
    ws_json json = {call->common.pretty ? &compact : body, root, ws_linker_write, &linker,
                    call->option_lists};
    ws_buffer_reserve(json.out, USUAL_SIZE);
    if (view->format == WS_FORMAT_GEOJSON)
        ws_geojson_write(&json, ws_view_record(call->route, view), view->rows ? view->rows : "");
    else
        ws_json_record(&json, ws_view_record(call->route, view), root);
    if (compact.failed)
        return WS_ERR_MEMORY;
    ws_json_indent(body, compact.data, compact.size);
    ws_buffer_put(body, '\n');
    return ws_buffer_status(body);
}

ws_status ws_call_require_lossless(ws_call *call, const char *what)
{
    call->grade = NULL; /* A pack's palette would alter the data too. */
    if (call->format != WS_FORMAT_JPEG)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "This %s holds data, which JPEG would alter. Ask for .png.", what);
}

static bool is_opaque(const ws_raster *raster)
{
    bool indexed = raster->format == WS_PIXEL_INDEX8;
    if (!indexed && raster->format != WS_PIXEL_RGBA8)
        return true;
    const ws_rgba *colours = indexed ? raster->palette : raster->pixels;
    int32_t count = indexed ? raster->palette_count : raster->width * raster->height;
    for (int32_t i = 0; i < count; i++)
        if (colours[i].a < 255)
            return false;
    return true;
}

static ws_status encode_jpeg(ws_call *call, const ws_raster *raster, ws_buffer *body)
{
    if (raster->format == WS_PIXEL_GREY16)
        return ws_call_require_lossless(call, "16-bit picture");
    if (!is_opaque(raster))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "With these parameters the picture has transparency, which JPEG cannot "
                       "hold. Ask for .png.");
    if (!call->host->write_jpeg)
        return ws_fail(&call->problem, WS_ERR_UNAVAILABLE, "This build cannot write JPEG.");
    return call->host->write_jpeg(body, raster);
}

ws_status ws_call_encode(ws_call *call, const ws_output *output, ws_buffer *body)
{
    const ws_view *view = call->view;
    switch (call->format) {
    case WS_FORMAT_CSV:
        ws_csv_write(body, ws_view_record(call->route, view), output->root,
                     view->rows ? view->rows : "", call->option_lists);
        return ws_buffer_status(body);
    case WS_FORMAT_PNG:
        return call->host->write_png(body, &output->raster);
    case WS_FORMAT_JPEG:
        return encode_jpeg(call, &output->raster, body);
    case WS_FORMAT_R16:
    case WS_FORMAT_F32:
        ws_raw_write(body, &output->raster);
        return ws_buffer_status(body);
    case WS_FORMAT_GLB:
        return ws_glb_write(body, &output->mesh, call->host->write_png, call->host->write_jpeg);
    case WS_FORMAT_VOX:
        return ws_vox_write(body, output->voxels);
    default:
        return encode_json(call, output->root, body);
    }
}
