/* Connected pieces of a voxel volume, found the slow and plain way. */
#ifndef WS_TESTS_PIECES_H
#define WS_TESTS_PIECES_H

#include <worldseed/vector.h>
#include <worldseed/voxels.h>

/* The cell at x, y, z; 0 beyond the volume. */
uint8_t test_cell(const ws_voxels *voxels, int32_t x, int32_t y, int32_t z);

/* The cell that holds a place in metres from the origin. */
uint8_t test_cell_at(const ws_voxels *voxels, ws_vec3 place_m);

/* How many filled cells are joined face to face with the one at a place. */
int32_t test_piece_size(const ws_voxels *voxels, ws_vec3 place_m);

#endif
