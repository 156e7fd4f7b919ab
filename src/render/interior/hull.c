/* The outside: plating that smooths the rooms into a hull, engines or solar wings, and the dock. */
#include "core/maths.h"
#include "gen/interior/deck.h"
#include "render/interior/layer_builder.h"

enum {
    SHIP_FAIRING = 7, /* Inside corners are filled this many tiles along each side. */
    STATION_FAIRING = 2,
    SKIN = 2,
    PAD = SHIP_FAIRING + SKIN,
    FAR = 200,
    WING_TILES = 6
};

/* Which tiles are hull, on a grid with a margin all round. */
typedef struct outline {
    uint8_t *tiles;
    int32_t width, height;
} outline;

static uint8_t *tile_at(const outline *shape, int32_t x, int32_t y)
{
    return &shape->tiles[(y + PAD) * shape->width + x + PAD];
}

/* Sets the tiles more than so many steps from every set tile, and clears the rest. */
static void invert_dilated(outline *shape, int32_t steps)
{
    int32_t width = shape->width, count = width * shape->height;
    uint8_t *tiles = shape->tiles;
    for (int32_t i = 0; i < count; i++)
        tiles[i] =
            (uint8_t)(tiles[i]    ? 0
                      : i < width ? FAR
                                  : ws_mini(ws_mini(tiles[i - 1], tiles[i - width]) + 1, FAR));
    for (int32_t i = count - width - 1; i >= 0; i--)
        tiles[i] = (uint8_t)ws_mini(tiles[i], ws_mini(tiles[i + 1], tiles[i + width]) + 1);
    for (int32_t i = 0; i < count; i++)
        tiles[i] = tiles[i] > steps;
}

/* Above 0 within the breach, whose edge is ragged. */
static double breach_depth(const ws_tile_layer_builder *builder, int32_t x, int32_t y)
{
    ws_area hole = builder->plan->breach;
    if (hole.width == 0)
        return -FAR;
    double across = hole.width / 2.0 + 4 - fabs(x - hole.x - hole.width / 2.0);
    return ws_min(across, hole.y + hole.height + 3 - y) -
           3 * ws_layers_random(builder, x / 2, y / 2);
}

static void lay_plate(ws_tile_layer_builder *builder, const outline *shape, int32_t x, int32_t y)
{
    bool open[] = {!*tile_at(shape, x, y - 1), !*tile_at(shape, x + 1, y),
                   !*tile_at(shape, x, y + 1), !*tile_at(shape, x - 1, y)};
    int32_t sprite = WS_SPRITE_HULL, back = WS_SIDE_TOP;
    for (int32_t side = 0; side < WS_COUNT(open) && sprite != WS_SPRITE_HULL_SLOPE; side++)
        if (open[side]) {
            sprite = open[(side + 3) % 4] ? WS_SPRITE_HULL_SLOPE : WS_SPRITE_HULL_EDGE;
            back = side;
        }
    for (int32_t side = 0; side < WS_COUNT(open) && sprite == WS_SPRITE_HULL; side++)
        if (!*tile_at(shape, x + (side % 3 == 0 ? -1 : 1), y + (side < 2 ? -1 : 1))) {
            sprite = WS_SPRITE_HULL_BEVEL;
            back = side;
        }
    if (sprite == WS_SPRITE_HULL && ws_layers_random(builder, x, y) < 0.07)
        sprite = WS_SPRITE_HULL_VENT;
    else if (sprite == WS_SPRITE_HULL && x % WS_CELL_TILES == 1) {
        sprite = WS_SPRITE_HULL_SEAM;
        back = WS_SIDE_RIGHT;
    }
    ws_layers_put(builder, WS_LAYER_HULL, sprite, x, y, back);
}

/* Ribs stick out of the tear, and scraps hang around it. */
static void lay_wreckage(ws_tile_layer_builder *builder, const outline *shape, int32_t x, int32_t y)
{
    double depth = breach_depth(builder, x, y), roll = ws_layers_random(builder, y, x);
    bool rib = *tile_at(shape, x, y) && x % 3 == 0, stringer = *tile_at(shape, x, y) && y % 4 == 0;
    if ((rib || stringer) && depth < 1 + 7 * ws_layers_random(builder, rib ? x : -1, rib ? -1 : y))
        ws_layers_put(builder, WS_LAYER_HULL, WS_SPRITE_GIRDER, x, y,
                      rib ? WS_SIDE_TOP : WS_SIDE_RIGHT);
    else if (roll < 0.3 * y / builder->plan->height)
        ws_layers_put(builder, WS_LAYER_HULL, WS_SPRITE_SHARD, x, y, (int32_t)(roll * 1000) % 4);
}

/* The first column of hull in three rows, if it is the same in each, coming from one side; or -1.
 */
static int32_t flat_face(const ws_tile_layer_builder *builder, const outline *shape, int32_t y,
                         int32_t step)
{
    for (int32_t x = step > 0 ? 0 : builder->plan->width - 1; x >= 0 && x < builder->plan->width;
         x += step) {
        int32_t solid =
            *tile_at(shape, x, y - 1) + *tile_at(shape, x, y) + *tile_at(shape, x, y + 1);
        if (solid > 0)
            return solid == 3 ? x : -1;
    }
    return -1;
}

/* A ship has thrusters on its stern, and a station a solar wing at each end. */
static void fit_gear(ws_tile_layer_builder *builder, const outline *shape)
{
    const ws_interior *plan = builder->plan;
    int32_t axis = plan->rooms[0].floor.y + plan->rooms[0].floor.height / 2;
    for (int32_t y = axis % WS_CELL_TILES; y < plan->height; y += WS_CELL_TILES) {
        int32_t left = flat_face(builder, shape, y, 1), right = flat_face(builder, shape, y, -1);
        if (builder->wreck && left >= 0 && left < plan->width / 4)
            ws_layers_put(builder, WS_LAYER_HULL, WS_SPRITE_THRUSTER, left - 4, y - 1,
                          WS_SIDE_RIGHT);
        if (builder->wreck || y < axis - WS_CELL_TILES || y > axis + WS_CELL_TILES)
            continue;
        for (int32_t i = 1; i <= WING_TILES && ws_mini(left, right) >= 0; i++) {
            ws_layers_put(builder, WS_LAYER_HULL, WS_SPRITE_SOLAR, left - i, y - 1, WS_SIDE_RIGHT);
            ws_layers_put(builder, WS_LAYER_HULL, WS_SPRITE_SOLAR, right + i, y - 1, WS_SIDE_RIGHT);
        }
    }
}

/* A tube from the airlock to the visitor's own shuttle. */
static void fit_dock(ws_tile_layer_builder *builder, const outline *shape)
{
    const ws_interior *plan = builder->plan;
    int32_t step = plan->entrance_side == WS_SIDE_TOP ? -1 : 1, x = plan->entrance.x,
            y = plan->entrance.y + 2 * step;
    for (int32_t clear = 0; clear < 3 && y > 2 && y < plan->height - 3; y += step) {
        clear += !*tile_at(shape, x - 2, y) && !*tile_at(shape, x + 2, y);
        ws_layers_put(builder, WS_LAYER_FLOOR, WS_SPRITE_TUBE, x - 1, y, WS_SIDE_TOP);
    }
    ws_layers_put(builder, WS_LAYER_PROPS, WS_SPRITE_VISITOR, x - 2, y - step - 2, WS_SIDE_LEFT);
}

ws_status ws_layers_add_hull(ws_arena *arena, ws_tile_layer_builder *builder)
{
    const ws_interior *plan = builder->plan;
    outline shape = {NULL, plan->width + 2 * PAD, plan->height + 2 * PAD};
    shape.tiles = WS_ZEROED(arena, uint8_t, shape.width * shape.height);
    if (!shape.tiles)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y < plan->height; y++)
        for (int32_t x = 0; x < plan->width; x++)
            *tile_at(&shape, x, y) = plan->map[y][x] != WS_MAP_SPACE;
    /* A morphological closing: dilating and then eroding fills the inside corners. */
    int32_t fairing = builder->wreck ? SHIP_FAIRING : STATION_FAIRING;
    invert_dilated(&shape, fairing + SKIN);
    invert_dilated(&shape, fairing);

    for (int32_t y = 0; y < plan->height; y++)
        for (int32_t x = 0; x < plan->width; x++) {
            if (plan->map[y][x] != WS_MAP_SPACE)
                continue;
            if (breach_depth(builder, x, y) > 0)
                lay_wreckage(builder, &shape, x, y);
            else if (*tile_at(&shape, x, y))
                lay_plate(builder, &shape, x, y);
        }
    fit_gear(builder, &shape);
    fit_dock(builder, &shape);
    return WS_OK;
}
