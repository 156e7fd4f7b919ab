/* Meshes as binary glTF 2.0: a root node, with one child for each part and each marker. */
#ifndef WS_ENCODE_GLB_H
#define WS_ENCODE_GLB_H

#include <worldseed/mesh.h>

#include "core/buffer.h"

typedef ws_status ws_image_writer(ws_buffer *out, const ws_raster *raster);

/*
 * Parts with no triangles are left out, and a raster that several parts point to is stored once.
 * If write_jpeg is NULL, lossy textures are PNGs too.
 */
ws_status ws_glb_write(ws_buffer *out, const ws_mesh *mesh, ws_image_writer *write_png,
                       ws_image_writer *write_jpeg);

#endif
