/* Voxels as a MagicaVoxel file: z is up, and a volume beyond 256 a side is several models. */
#ifndef WS_ENCODE_VOX_H
#define WS_ENCODE_VOX_H

#include <worldseed/voxels.h>

#include "core/buffer.h"

ws_status ws_vox_write(ws_buffer *out, const ws_voxels *voxels);

#endif
