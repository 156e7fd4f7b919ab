#include "render/patch/overworld.h"

#include "gen/city/facility.h"

typedef enum layer {
    GROUND,
    SAND,
    DRY_GRASS,
    GRASS,
    FIELDS,
    WOODS,
    SNOW,
    SCREE,
    CLIFFS,
    WATER,
    ROADS,
    WALLS,
    BUILDINGS,
    SCENERY,
    CANOPY /* Two of these, since crowns overlap. */
} layer;

const char *const ws_overworld_layer_names[WS_OVERWORLD_LAYERS] = {
    "ground", "sand",  "dry_grass", "grass", "fields",    "woods",   "snow",   "scree",
    "cliffs", "water", "roads",     "walls", "buildings", "scenery", "canopy", "canopy_2"};

static const double CLIFF_SLOPE = 0.8, BUILDING_REACH_M = 200;
#define BIT(layer) (1U << (layer))

/* A mask of layers for each sample. */
typedef struct corners {
    const ws_patch_ground *ground;
    uint16_t *layers;
    int32_t side;
    double per_m;
} corners;

static uint32_t natural_layers(const ws_patch_ground *ground, int32_t x, int32_t y)
{
    const ws_ground_sample *s = ws_patch_at(ground, x, y);
    const float *cover = s->cover;
    if (s->surface != WS_SURFACE_LAND || s->river)
        return BIT(GROUND) | BIT(SAND) | BIT(WATER);
    bool steep = ws_vec2_length(ws_patch_slope(ground, x, y)) > CLIFF_SLOPE && s->cleared < 0.5F;
    bool lush = cover[WS_COVER_GRASS] > 0.6F && s->biome != WS_BIOME_SAVANNA &&
                s->biome != WS_BIOME_SHRUBLAND && s->biome != WS_BIOME_TUNDRA;
    bool sandy =
        cover[WS_COVER_SAND] > 0.4F || (s->biome == WS_BIOME_DESERT && cover[WS_COVER_ROCK] < 0.1F);
    return BIT(GROUND) | sandy * BIT(SAND) | (cover[WS_COVER_GRASS] > 0.3F) * BIT(DRY_GRASS) |
           lush * BIT(GRASS) | (s->crop > 0) * BIT(FIELDS) |
           (cover[WS_COVER_WOODS] > 0.5F) * BIT(WOODS) | (cover[WS_COVER_SNOW] > 0.5F) * BIT(SNOW) |
           (steep || cover[WS_COVER_ROCK] > 0.5F) * BIT(SCREE) | steep * BIT(CLIFFS);
}

/* In samples from the first. */
static ws_vec2 place_of(const corners *c, ws_vec3 point)
{
    ws_vec2 place;
    ws_patch_holds(&c->ground->params, &c->ground->map, point, &place);
    return ws_vec2_scale(place, c->per_m);
}

/* Marks the samples within a polygon; or, if it has two corners, within a radius of that line. */
static void mark(const corners *c, ws_polygon shape, double radius, layer marked)
{
    ws_bounds box = ws_bounds_expand(ws_polygon_bounds(shape), radius);
    int32_t right = (int32_t)ws_clamp(box.right + 1, 0, c->side),
            bottom = (int32_t)ws_clamp(box.bottom + 1, 0, c->side);
    for (int32_t y = (int32_t)ws_clamp(box.top, 0, c->side); y < bottom; y++)
        for (int32_t x = (int32_t)ws_clamp(box.left, 0, c->side); x < right; x++) {
            ws_vec2 at = {x, y};
            uint16_t *layers = &c->layers[y * c->side + x];
            if (shape.count == 2
                    ? ws_segment_distance(shape.points[0], shape.points[1], at) < radius
                    : ws_polygon_contains(shape, at))
                *layers = (uint16_t)((*layers & ~(BIT(WATER) | BIT(CLIFFS))) | BIT(marked));
        }
}

static void mark_line(const corners *c, ws_vec3 from, ws_vec3 to, double width_m, layer marked)
{
    const double thinnest = 0.75; /* Half a width in samples, at which a line is still unbroken. */
    ws_vec2 ends[2] = {place_of(c, from), place_of(c, to)};
    mark(c, (ws_polygon){ends, 2}, ws_max(width_m / 2 * c->per_m, thinnest), marked);
}

static void mark_span(const corners *c, const ws_town *town, ws_vec2 from, ws_vec2 to,
                      double width_m, layer marked)
{
    mark_line(c, ws_flat_map_point(&town->map, from), ws_flat_map_point(&town->map, to), width_m,
              marked);
}

static void mark_town(const corners *c, const ws_settled_region *region, const ws_town *town)
{
    const ws_city *city = &town->city;
    ws_vec2 centre = ws_flat_map_place(&town->map, region->query.disc.centre);
    double reach_m = region->query.disc.radius_m + BUILDING_REACH_M;
    for (const ws_city_road *road = city->roads; road < city->roads + city->road_count; road++) {
        ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
        if (ws_segment_distance(from, to, centre) < reach_m)
            mark_span(c, town, from, to, city->streets[road->street].width_m, ROADS);
    }
    for (const ws_city_lot *lot = city->lots; lot < city->lots + city->lot_count; lot++) {
        if (ws_vec2_distance(lot->corner, centre) > reach_m)
            continue;
        ws_vec2 outline[WS_BUILDING_MAX_CORNERS];
        int32_t count = ws_city_lot_footprint(lot, outline);
        for (int32_t i = 0; i < count; i++)
            outline[i] = place_of(c, ws_flat_map_point(&town->map, outline[i]));
        mark(c, (ws_polygon){outline, count}, 0, BUILDINGS);
    }
    for (int32_t i = 0; i < city->facility_count; i++) {
        ws_convex yard = ws_facility_outline(&city->facilities[i]);
        for (int32_t k = 0; k < yard.count; k++)
            yard.points[k] = place_of(c, ws_flat_map_point(&town->map, yard.points[k]));
        mark(c, ws_convex_polygon(&yard), 0,
             city->facilities[i].kind == WS_FACILITY_MINE ? SCREE : ROADS);
    }
    for (int32_t i = 0; i < city->pier_count; i++)
        mark_span(c, town, city->piers[i].ends[0], city->piers[i].ends[1], WS_PIER_WIDTH_M, ROADS);
    for (int32_t i = 0; i < city->wall_count; i++)
        mark_span(c, town, city->walls[i].ends[0], city->walls[i].ends[1], WS_WALL_WIDTH_M, WALLS);
}

static void mark_region(const corners *c, const ws_settled_region *region)
{
    for (const ws_region_road *road = region->roads; road < region->roads + region->road_count;
         road++)
        for (int32_t i = 1; i < road->run.count; i++)
            if (!ws_road_needs_ferry(&road->ground[i]))
                mark_line(c, road->run.points[i - 1], road->run.points[i], road->width_m, ROADS);
    for (int32_t i = 0; i < region->site_count; i++)
        if (region->sites[i].town)
            mark_town(c, region, region->sites[i].town);
}

static ws_overworld_row row_of(const ws_planet *planet, layer drawn, const ws_ground_sample *sample)
{
    static const ws_overworld_row usual[] = {
        [GROUND] = WS_OVERWORLD_SOIL,         [SAND] = WS_OVERWORLD_SAND,
        [DRY_GRASS] = WS_OVERWORLD_DRY_GRASS, [GRASS] = WS_OVERWORLD_GRASS,
        [WOODS] = WS_OVERWORLD_WOODS,         [SNOW] = WS_OVERWORLD_SNOW,
        [SCREE] = WS_OVERWORLD_SCREE,         [CLIFFS] = WS_OVERWORLD_CLIFF,
        [WATER] = WS_OVERWORLD_WATER,         [ROADS] = WS_OVERWORLD_ROAD,
        [WALLS] = WS_OVERWORLD_WALL,          [BUILDINGS] = WS_OVERWORLD_ROOF};
    int32_t type = planet->traits.type;
    if (drawn == FIELDS)
        return sample->crop <= WS_CROPS / 2       ? WS_OVERWORLD_CROP
               : sample->crop <= WS_CROPS * 3 / 4 ? WS_OVERWORLD_GRAIN
                                                  : WS_OVERWORLD_PLOUGHED;
    if (type == WS_PLANET_LAVA && drawn <= SAND)
        return WS_OVERWORLD_BASALT;
    if (type == WS_PLANET_BARREN && drawn <= SAND)
        return WS_OVERWORLD_REGOLITH;
    if (type == WS_PLANET_TOXIC && (drawn == GRASS || drawn == WOODS))
        return WS_OVERWORLD_MOULD;
    if (drawn != WATER)
        return usual[drawn];
    if (type == WS_PLANET_LAVA || type == WS_PLANET_TOXIC)
        return type == WS_PLANET_LAVA ? WS_OVERWORLD_LAVA : WS_OVERWORLD_ACID;
    return sample->biome == WS_BIOME_SEA_ICE || sample->biome == WS_BIOME_GLACIER
               ? WS_OVERWORLD_ICE
               : WS_OVERWORLD_WATER;
}

static void fill_cell(const ws_overworld_source *source, const corners *c, int32_t x, int32_t y,
                      uint32_t *const *cells)
{
    const ws_patch_params *patch = &c->ground->params;
    const uint16_t *top = &c->layers[y * c->side + x], *bottom = top + c->side;
    int32_t side = c->side - 1;
    uint64_t luck =
        ws_seed_nth(ws_seed_nth(0, (int64_t)patch->x * side + x), (int64_t)patch->y * side + y);
    for (int drawn = GROUND; drawn < SCENERY; drawn++) {
        uint32_t mask = (top[0] >> drawn & 1U) | (top[1] >> drawn & 1U) << 1 |
                        (bottom[0] >> drawn & 1U) << 2 | (bottom[1] >> drawn & 1U) << 3;
        if (mask == 0)
            continue;
        int corner = __builtin_ctz(mask);
        ws_overworld_row row = row_of(source->planet, (layer)drawn,
                                      ws_patch_at(c->ground, x + (corner & 1), y + corner / 2));
        cells[drawn][y * side + x] =
            1 + (uint32_t)row * WS_OVERWORLD_COLUMNS + (mask == 15 && luck % 5 == 0 ? 0 : mask);
    }
}

/* Trees are listed first, and so win a cell from the plants under them. */
static void place_item(const corners *c, const ws_scenery_item *item, uint32_t *const *cells)
{
    int32_t side = c->side - 1,
            tiles = item->group == WS_SCENERY_TREE ? WS_OVERWORLD_TREE_TILES : 1;
    ws_vec2 place = place_of(c, item->point);
    /* A tree at the edge is moved in, so that the whole of it is on this map. */
    int32_t left = ws_clampi((int32_t)place.x - tiles / 2, 0, side - tiles),
            top = ws_clampi((int32_t)place.y - (tiles - 1), 0, side - tiles);
    int32_t foot = (top + tiles - 1) * side + left + tiles / 2;
    if (side < tiles || cells[SCENERY][foot] || cells[ROADS][foot])
        return;
    for (int32_t y = 0; y < tiles; y++)
        for (int32_t x = 0; x < tiles; x++) {
            int32_t cell = (top + y) * side + left + x;
            layer drawn = cell == foot ? SCENERY : cells[CANOPY][cell] ? CANOPY + 1 : CANOPY;
            cells[drawn][cell] =
                (uint32_t)(1 + ws_overworld_tile_of(item->kind) + y * WS_OVERWORLD_COLUMNS + x);
        }
}

ws_status ws_overworld_cells(ws_arena *arena, const ws_overworld_source *source,
                             uint32_t *cells[WS_OVERWORLD_LAYERS])
{
    const ws_patch_params *patch = &source->ground->params;
    int32_t side = patch->samples - 1;
    corners c = {source->ground, WS_NEW(arena, uint16_t, patch->samples * patch->samples),
                 patch->samples, 1 / ws_patch_spacing_m(patch)};
    for (int32_t i = 0; i < WS_OVERWORLD_LAYERS; i++) {
        cells[i] = WS_ZEROED(arena, uint32_t, side * side);
        if (!cells[i] || !c.layers)
            return WS_ERR_MEMORY;
    }
    for (int32_t y = 0; y <= side; y++)
        for (int32_t x = 0; x <= side; x++)
            c.layers[y * c.side + x] = (uint16_t)natural_layers(source->ground, x, y);
    if (source->region)
        mark_region(&c, source->region);
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++)
            fill_cell(source, &c, x, y, cells);

    for (int32_t i = 0; i < source->object_count; i++)
        if (source->objects[i].item)
            place_item(&c, source->objects[i].item, cells);
    return WS_OK;
}

bool ws_overworld_is_liquid(int32_t tile)
{
    int32_t row = tile / WS_OVERWORLD_COLUMNS;
    return row >= WS_OVERWORLD_WATER && row < WS_OVERWORLD_SCENERY;
}

bool ws_overworld_collides(int32_t tile)
{
    int32_t row = tile / WS_OVERWORLD_COLUMNS, column = tile % WS_OVERWORLD_COLUMNS;
    if (row >= WS_OVERWORLD_TREES) /* Only the trunk. */
        return (row - WS_OVERWORLD_TREES) % WS_OVERWORLD_TREE_TILES == 2 &&
               column % WS_OVERWORLD_TREE_TILES == 1;
    if (row == WS_OVERWORLD_SCENERY)
        return column + WS_SCENERY_BUSH >= WS_SCENERY_BOULDER;
    /* A tile with only one corner covered is mostly open. */
    return row >= WS_OVERWORLD_CLIFF && __builtin_popcount((unsigned)column) != 1;
}
