/*
 * Each of the six sides is meshed by itself. Its open faces are found a word at a time, as bits.
 * Then, in the volume's order, the first face that is still waiting starts a quad, which grows as
 * wide and then as high as waiting faces of its colour allow, and clears their bits.
 */
#include "render/voxels/quads.h"

#include "core/maths.h"
#include "render/voxels/cell_bits.simd.h"
#include "render/voxels/occupancy.h"

enum {
    BATCH_WORDS = 32 /* Room for this many words' quads is reserved at once. */
};

typedef struct mesher {
    ws_occupancy bits;
    const uint8_t *colours;
    size_t cell_count;
    uint32_t any_colour; /* All ones if colours do not keep faces apart, and otherwise zero. */
    int32_t size_x;
    size_t cell_strides[3];
    ptrdiff_t word_strides[3];
    uint64_t *waiting; /* Laid out as the occupancy is. */
} mesher;

/* A cell, as its bit among the waiting faces and its index among the colours. */
typedef struct cursor {
    uint64_t *word, bit;
    size_t cell;
} cursor;

WS_INLINE cursor step(const mesher *m, cursor at, int32_t axis)
{
    if (axis != 0)
        return (cursor){at.word + m->word_strides[axis], at.bit, at.cell + m->cell_strides[axis]};
    bool last = !(at.bit << 1 & WS_OWN_CELLS);
    return (cursor){at.word + last, last ? 2 : at.bit << 1, at.cell + 1};
}

WS_INLINE bool can_join(const mesher *m, cursor at, uint8_t colour)
{
    return *at.word & at.bit && (m->colours[at.cell] == colour || m->any_colour);
}

WS_INLINE bool run_joins(const mesher *m, cursor at, int32_t axis, int32_t length, uint8_t colour)
{
    do {
        if (!can_join(m, at, colour))
            return false;
        at = step(m, at, axis);
    } while (--length > 0);
    return true;
}

WS_INLINE void clear_run(const mesher *m, cursor at, int32_t axis, int32_t length)
{
    for (int32_t i = 0; i < length; i++, at = step(m, at, axis))
        *at.word &= ~at.bit;
}

/* Grows any quad, a face at a time. */
WS_INLINE void grow_by_faces(const mesher *m, cursor row, int32_t axis, ws_voxel_quad *face)
{
    int32_t u = ws_quad_width_axis(axis), v = ws_quad_height_axis(axis), width = 1, height = 1;
    int32_t most = u == 0 ? m->size_x - face->at[0] : INT32_MAX;
    uint8_t colour = (uint8_t)face->colour;
    for (cursor at = step(m, row, u); width < most && can_join(m, at, colour);
         at = step(m, at, u)) {
        *at.word &= ~at.bit;
        width++;
    }
    for (row = step(m, row, v); run_joins(m, row, u, width, colour); row = step(m, row, v)) {
        clear_run(m, row, u, width);
        height++;
    }
    face->width = (int16_t)width;
    face->height = (int16_t)height;
}

/* Bit n is set if the cell n along x from this one has the colour, for a short way. */
WS_INLINE uint64_t same_colour(const mesher *m, size_t cell, uint8_t colour)
{
    return ws_cells_matching(m->colours, cell, m->cell_count, colour) | m->any_colour;
}

/*
 * Grows a quad whose width is along x, a row at a time, and returns the bits of a row. It declines,
 * with 0, a quad that is wide or that reaches the end of its word.
 */
WS_INLINE uint64_t grow_by_rows(const mesher *m, cursor row, uint64_t waiting, int32_t axis,
                                ws_voxel_quad *face)
{
    uint8_t colour = (uint8_t)face->colour;
    int32_t shift = __builtin_ctzll(waiting), height = 1;
    int32_t width = __builtin_ctzll(~(waiting >> shift & same_colour(m, row.cell, colour)));
    if (width >= WS_MATCH_CELLS || shift + width > WS_WORD_CELLS)
        return 0;
    uint64_t span = (row.bit << width) - row.bit;
    for (;; height++) {
        row = step(m, row, ws_quad_height_axis(axis));
        if (span & ~(*row.word & same_colour(m, row.cell, colour) << shift))
            break;
        *row.word &= ~span;
    }
    face->width = (int16_t)width;
    face->height = (int16_t)height;
    return span;
}

/* Starts a quad at each face of one word that is still waiting. Returns the end of the quads. */
WS_INLINE ws_voxel_quad *merge_word(const mesher *m, const ws_filled_word *from, int32_t axis,
                                    ws_voxel_quad *face)
{
    uint64_t *word = m->waiting + from->word;
    /* No quad grows backwards, so faces that this loop has passed are cleared only in its copy. */
    for (uint64_t waiting = *word; waiting; face++) {
        int32_t x = __builtin_ctzll(waiting) - 1;
        cursor first = {word, waiting & -waiting, (size_t)(from->cell + x)};
        memcpy(face->at, from->at, sizeof face->at);
        face->at[0] = (int16_t)(from->at[0] + x);
        face->colour = m->colours[first.cell];
        uint64_t taken =
            ws_quad_width_axis(axis) == 0 ? grow_by_rows(m, first, waiting, axis, face) : 0;
        if (!taken) {
            grow_by_faces(m, first, axis, face);
            taken = ws_quad_width_axis(axis) == 0 ? first.bit | ~*word : first.bit;
        }
        waiting &= ~taken;
    }
    return face;
}

/* Sets a side's open faces waiting. */
WS_INLINE void find_faces(const mesher *m, int32_t axis, int32_t sign)
{
    const uint64_t *words = m->bits.words;
    ptrdiff_t beyond = m->word_strides[axis] * sign;
    for (int32_t i = 0; i < m->bits.filled_count; i++) {
        int32_t word = m->bits.filled[i].word;
        uint64_t own = words[word];
        uint64_t covered = axis != 0 ? words[word + beyond] : sign < 0 ? own << 1 : own >> 1;
        m->waiting[word] = own & ~covered & WS_OWN_CELLS;
    }
}

WS_INLINE void merge_side(mesher m, int32_t axis, int32_t sign, ws_buffer *quads)
{
    find_faces(&m, axis, sign);
    const ws_filled_word *from = m.bits.filled, *end = from + m.bits.filled_count;
    const ws_filled_word *batch[BATCH_WORDS] = {NULL};
    while (from < end) {
        ws_voxel_quad *face = (ws_voxel_quad *)ws_buffer_reserve(
            quads, BATCH_WORDS * WS_WORD_CELLS * sizeof(ws_voxel_quad));
        if (!face)
            return;
        /* Many words have no faces, or lost them to earlier quads. Dropping those needs no branch.
         */
        int32_t count = 0;
        for (const ws_filled_word *stop = from + ws_mini((int32_t)(end - from), BATCH_WORDS);
             from < stop; from++) {
            batch[count] = from;
            count += m.waiting[from->word] != 0 ? 1 : 0;
        }
        for (int32_t i = 0; i < count; i++)
            face = merge_word(&m, batch[i], axis, face);
        quads->size = (size_t)((char *)face - quads->data);
    }
}

/* With a constant axis, each of these compiles to loops of its own. */
static void merge_x_side(const mesher *m, int32_t sign, ws_buffer *quads)
{
    merge_side(*m, 0, sign, quads);
}

static void merge_y_side(const mesher *m, int32_t sign, ws_buffer *quads)
{
    merge_side(*m, 1, sign, quads);
}

static void merge_z_side(const mesher *m, int32_t sign, ws_buffer *quads)
{
    merge_side(*m, 2, sign, quads);
}

bool WS_KERNEL(ws_voxel_quads)(ws_arena *arena, const ws_voxels *voxels, bool plain,
                               ws_buffer *quads, int32_t ends[WS_VOXEL_SIDES])
{
    ws_occupancy bits;
    if (!WS_KERNEL(ws_occupancy_make)(arena, voxels, &bits))
        return false;
    mesher m = {
        .bits = bits,
        .colours = voxels->cells,
        .cell_count = ws_voxels_index(voxels, 0, voxels->size_y, 0),
        .any_colour = plain ? UINT32_MAX : 0,
        .size_x = voxels->size_x,
        .cell_strides = {1, ws_voxels_index(voxels, 0, 1, 0), ws_voxels_index(voxels, 0, 0, 1)},
        .word_strides = {0, bits.layer, bits.row},
        .waiting = WS_ZEROED(arena, uint64_t, bits.size)};
    if (!m.waiting)
        return false;
    /* Islands have two or three quads to a filled word. */
    ws_buffer_reserve(quads, 3 * (size_t)bits.filled_count * sizeof(ws_voxel_quad));
    static void (*const merge[3])(const mesher *, int32_t,
                                  ws_buffer *) = {merge_x_side, merge_y_side, merge_z_side};
    for (int32_t side = 0; side < WS_VOXEL_SIDES; side++) {
        merge[side / 2](&m, side % 2 * 2 - 1, quads);
        ends[side] = (int32_t)(quads->size / sizeof(ws_voxel_quad));
    }
    return !quads->failed;
}
