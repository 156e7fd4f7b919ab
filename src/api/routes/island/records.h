/* The JSON of islands, their maps and their chunks. */
#ifndef WS_API_ROUTES_ISLAND_RECORDS_H
#define WS_API_ROUTES_ISLAND_RECORDS_H

#include <worldseed/island.h>

#include "encode/record.h"

typedef struct ws_island_report {
    ws_island island;
    int32_t voxel_count;
    int32_t materials[WS_MATERIAL_COUNT];
} ws_island_report;

typedef struct ws_island_map_report {
    int32_t stage, size;
    double full_m; /* 0 for the erosion map, which serves both sides. */
} ws_island_map_report;

typedef struct ws_palette_entry {
    int32_t index, material;
    uint32_t colour;
    bool emissive;
} ws_palette_entry;

typedef struct ws_island_chunk_report {
    int32_t chunk[3], chunks[3], size;
    ws_vec3 corner_m;
    int32_t voxel_count;
    ws_palette_entry palette[255];
    int32_t palette_count;
    const uint8_t *cells;
    int32_t cell_count;
} ws_island_chunk_report;

extern const ws_record ws_island_record, ws_island_map_record, ws_island_chunk_record;

#endif
