/* An interior's layers as one picture. */
#include <worldseed/seed.h>

#include <stdio.h>
#include <string.h>

#include "core/ascii.h"
#include "core/maths.h"
#include "gen/interior/deck.h"
#include "render/draw.h"
#include "render/interior/sprites.h"

enum {
    PIXELS_PER_STAR = 2600,
    LEAST_LABELLED_PX = 10,
    MARGIN_PX = 14,
    LINE_PX = 15
};

static const ws_rgba sky = {7, 10, 20, 255}, ink = {236, 241, 250, 255},
                     faint_ink = {150, 165, 195, 255};
static const ws_rgba backing = {8, 11, 20, 175}, gold = {255, 200, 58, 255};

static void draw_stars(ws_raster *raster, uint64_t seed)
{
    ws_rng rng = ws_rng_make(seed);
    for (int32_t i = raster->width * raster->height / PIXELS_PER_STAR; i > 0; i--) {
        double x = ws_rng_range(&rng, 0, raster->width);
        double y = ws_rng_range(&rng, 0, raster->height);
        double size = ws_rng_unit(&rng);
        ws_draw_disc(raster, (ws_vec2){x, y}, 0.5 + size * size * size * 0.8,
                     (ws_rgba){200, 215, 255, (uint8_t)(60 + 150 * size)});
    }
}

static void draw_cell(ws_raster *raster, const ws_raster *tileset, uint32_t cell, int32_t left,
                      int32_t top)
{
    int32_t size = tileset->width / WS_ATLAS_COLUMNS, tile = (int32_t)(cell & ~WS_FLIPS) - 1;
    ptrdiff_t across = cell & WS_FLIP_DIAGONAL ? tileset->width : 1,
              down = cell & WS_FLIP_DIAGONAL ? 1 : tileset->width;
    const ws_rgba *from =
        (const ws_rgba *)tileset->pixels +
        (ptrdiff_t)(tile / WS_ATLAS_COLUMNS * tileset->width + tile % WS_ATLAS_COLUMNS) * size;
    from += (size - 1) * ((cell & WS_FLIP_X ? across : 0) + (cell & WS_FLIP_Y ? down : 0));
    across = cell & WS_FLIP_X ? -across : across;
    down = cell & WS_FLIP_Y ? -down : down;
    for (int32_t y = 0; y < size; y++)
        ws_draw_pixels(raster, left, top + y, from + y * down, across, size);
}

/* On the ring that props leave free, unless the room is too small to have one apart from its items.
 */
static void label_room(ws_raster *raster, const ws_room *room, int32_t tile_px, bool indoors)
{
    char text[16] = "";
    for (size_t i = 0; ws_room_kinds[room->kind][i]; i++)
        text[i] = ws_ascii_upper(ws_room_kinds[room->kind][i]);
    ws_area floor = room->floor;
    int32_t scale = tile_px > 26 && !indoors ? 2 : 1, width = ws_text_width(text, scale);
    if (width > (floor.width + 1) * tile_px)
        return;
    int32_t x = floor.x * tile_px + (floor.width * tile_px - width) / 2;
    int32_t y = (floor.y + (floor.height > 3 ? 1 : -1)) * tile_px +
                (tile_px - ws_font_6x13.height * scale) / 2;
    if (floor.height == 3)
        y += tile_px;
    if (indoors) /* Furniture may be anywhere, so it goes on the wall below. */
        y = (floor.y + floor.height) * tile_px - ws_font_6x13.height / 2;
    ws_draw_box(raster, x - 3, y, width + 5, ws_font_6x13.height * scale, backing);
    ws_draw_text(raster, x, y, text, scale, ink);
}

static void draw_title(ws_raster *raster, const ws_interior *plan)
{
    char text[160];
    bool storey = plan->kind == WS_INTERIOR_BUILDING;
    bool fits = 2 * ws_text_width(plan->name, 1) + MARGIN_PX < raster->width;
    ws_draw_label(raster, MARGIN_PX, MARGIN_PX - 4, plan->name, storey && !fits ? 1 : 2, ink, sky);
    if (!storey)
        (void)snprintf(text, sizeof text, "%s, %d rooms", ws_interior_kinds[plan->kind],
                       (int)plan->room_count);
    else if (plan->storey > 0)
        (void)snprintf(text, sizeof text, "floor %d", (int)plan->storey);
    else
        (void)snprintf(text, sizeof text, "ground floor");
    text[0] = ws_ascii_upper(text[0]);
    ws_draw_label(raster, MARGIN_PX, MARGIN_PX + 24, text, 1, faint_ink, sky);

    int32_t x = MARGIN_PX, y = raster->height - MARGIN_PX - LINE_PX;
    for (int32_t lock = 1; lock <= plan->key_count; lock++) {
        (void)snprintf(text, sizeof text, "%s key > ", ws_lock_names[lock]);
        text[0] = ws_ascii_upper(text[0]);
        ws_draw_label(raster, x, y, text, 1, ws_rgba_hex(ws_lock_colours[lock]), sky);
        x += ws_text_width(text, 1);
    }
    if (plan->objective_name)
        ws_draw_label(raster, x, y, plan->objective_name, 1, gold, sky);
}

ws_status ws_interior_render(ws_arena *arena, const ws_interior *interior, int32_t tile_px,
                             bool labelled, ws_raster *out)
{
    ws_raster tileset, raster;
    ws_interior_layers layers;
    ws_status status = (ws_plan_in_space(interior) ? ws_interior_render_tileset
                                                   : ws_interior_render_ground_tileset)(
        arena, interior->seed, tile_px, &tileset);
    if (status == WS_OK)
        status = ws_interior_lay_tiles(arena, interior, &layers);
    if (status == WS_OK)
        status = ws_canvas_make_filled(arena, interior->width * tile_px, interior->height * tile_px,
                                       ws_rgba_hex(ws_interior_background(interior)), &raster);
    if (status != WS_OK)
        return status;
    if (ws_plan_in_space(interior))
        draw_stars(&raster, ws_seed_child(interior->seed, "stars"));
    for (int32_t i = 0; i < interior->width * interior->height; i++)
        for (int32_t layer = 0; layer < WS_INTERIOR_LAYERS; layer++)
            if (layers.cells[layer][i])
                draw_cell(&raster, &tileset, layers.cells[layer][i], i % interior->width * tile_px,
                          i / interior->width * tile_px);
    for (int32_t i = 0; i < interior->room_count + interior->corridor_count; i++)
        if (labelled && tile_px >= LEAST_LABELLED_PX && interior->rooms[i].kind != WS_ROOM_CORRIDOR)
            label_room(&raster, &interior->rooms[i], tile_px,
                       interior->kind == WS_INTERIOR_BUILDING);
    if (labelled)
        draw_title(&raster, interior);
    *out = raster;
    return WS_OK;
}
