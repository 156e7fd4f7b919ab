/* The operator's density maps and content packs, read from files into an engine. */
#ifndef WS_HOST_ASSETS_H
#define WS_HOST_ASSETS_H

#include "host/engine.h"

typedef enum ws_asset_kind {
    WS_ASSET_MAP,
    WS_ASSET_PACK
} ws_asset_kind;

/* Adds one file under a name. A pack's mistakes are printed to standard error. */
ws_status ws_asset_load_file(ws_engine *engine, ws_asset_kind kind, const char *name,
                             const char *path, uint64_t *digest, ws_problem *problem);

/* Adds every .png or .json file of a folder, each named after its file. */
ws_status ws_asset_load_folder(ws_engine *engine, ws_asset_kind kind, const char *folder,
                               ws_problem *problem);

#endif
