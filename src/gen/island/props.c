#include "gen/island/props.h"

/* Places are from the prop's first voxel. What is drawn never depends on the box being painted. */
typedef struct brush {
    ws_voxels *voxels;
    const ws_island_prop *prop;
    int32_t at[3]; /* That voxel within the box. */
    ws_rng rng;
} brush;

/* Ore veins replace only rock, and other props replace only air. */
static void put_voxel(const brush *b, int32_t x, int32_t y, int32_t z, int32_t paint)
{
    const ws_voxels *voxels = b->voxels;
    x += b->at[0], y += b->at[1], z += b->at[2];
    if (!ws_voxels_holds(voxels, x, y, z))
        return;
    uint8_t *cell = voxels->cells + ws_voxels_index(voxels, x, y, z);
    if (b->prop->kind == WS_ISLAND_PROP_VEIN ? ws_index_is_rock(*cell) : *cell == 0)
        *cell = (uint8_t)paint;
}

static int32_t slot_paint(const brush *b, int32_t slot)
{
    return ws_palette_index(b->prop->climate, slot);
}

/* The squared radius is enlarged by this much, which takes in more of the corner voxels. */
static const double DISC_FULLNESS = 1.15;

/* A squarish disc, so that small ones keep broad flat sides. */
static void disc(const brush *b, int32_t x, int32_t y, int32_t z, double radius, int32_t paint)
{
    int32_t reach = (int32_t)radius;
    for (int32_t dz = -reach; dz <= reach; dz++)
        for (int32_t dx = -reach; dx <= reach; dx++)
            if (dx * dx + dz * dz <= radius * radius * DISC_FULLNESS)
                put_voxel(b, x + dx, y, z + dz, paint);
}

/* The middle and top shades start at these heights, from -1 at the bottom to 1 at the top. */
static const double MIDDLE_SHADE_START = -0.3, TOP_SHADE_START = 0.35;

/* An ellipsoid. With shades, it has three colours from bottom to top. */
static void blob(const brush *b, ws_vec3 centre, double radius, double height, bool shades)
{
    int32_t reach = (int32_t)height;
    for (int32_t dy = -reach; dy <= reach; dy++) {
        double t = dy / (height + 0.4);
        int32_t paint =
            b->prop->paint + (shades ? (t > MIDDLE_SHADE_START) + (t > TOP_SHADE_START) : 0);
        disc(b, ws_nearest(centre.x), ws_nearest(centre.y) + dy, ws_nearest(centre.z),
             radius * sqrt(1 - t * t * fabs(t)), paint);
    }
}

/* Steps along one axis at a time, so that its voxels share faces. */
static void stroke(const brush *b, ws_vec3 from, ws_vec3 to, int32_t paint)
{
    int32_t at[3] = {ws_nearest(from.x), ws_nearest(from.y), ws_nearest(from.z)};
    ws_vec3 way = ws_vec3_sub(to, from);
    int32_t steps = (int32_t)ws_vec3_length(way) + 1;
    put_voxel(b, at[0], at[1], at[2], paint);
    for (int32_t i = 1; i <= steps; i++) {
        ws_vec3 next = ws_vec3_add(from, ws_vec3_scale(way, (double)i / steps));
        const int32_t goal[3] = {ws_nearest(next.x), ws_nearest(next.y), ws_nearest(next.z)};
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = goal[axis];
            put_voxel(b, at[0], at[1], at[2], paint);
        }
    }
}

/* It reaches below the first voxel, to meet sloping ground. */
static void trunk(const brush *b, double height, int32_t width, int32_t paint)
{
    for (int32_t y = -2; y < height; y++)
        for (int32_t i = 0; i < width * width; i++)
            put_voxel(b, i % width - (width - 1) / 2, y, i / width - (width - 1) / 2, paint);
}

static ws_vec3 around(double radians, double reach, double y)
{
    return (ws_vec3){ws_cos(radians) * reach, y, ws_sin(radians) * reach};
}

/* A tree's proportions, here and below, are shares of its size. */
static const double BROADLEAF_RADIUS = 0.3, BROADLEAF_TRUNK = 0.6, BROADLEAF_CROWN_HEIGHT = 0.74;
/* Three inner boughs stand about a third of a turn apart, and four outer ones a quarter. */
static const double INNER_BOUGH_RADIANS = 2.1, OUTER_BOUGH_RADIANS = 1.6;

static void paint_broadleaf(brush *b, double size)
{
    double radius = size * BROADLEAF_RADIUS, turn = ws_rng_range(&b->rng, 0, WS_TAU);
    trunk(b, size * BROADLEAF_TRUNK, 1 + (int32_t)(size / 10), slot_paint(b, WS_SLOT_WOOD));
    int32_t boughs = size < 7 ? 0 : size < 24 ? 3 : 7;
    blob(b, (ws_vec3){0, size * BROADLEAF_CROWN_HEIGHT, 0}, radius, radius * 0.85, true);
    for (int32_t i = 0; i < boughs; i++) {
        double y = size * ws_rng_range(&b->rng, 0.48, 0.64);
        double reach = radius * (i < 3 ? 0.85 : 1.25), girth = radius * (i < 3 ? 0.7 : 0.5);
        blob(b, around(turn + i * (i < 3 ? INNER_BOUGH_RADIANS : OUTER_BOUGH_RADIANS), reach, y),
             girth, girth * 0.8, true);
    }
}

static const double CONIFER_TRUNK = 0.2, CONIFER_RADIUS = 0.3;
/* The voxels of radius lost with each layer of a tier, which gives the saw-toothed outline. */
static const double TIER_TAPER = 0.9;

static void paint_conifer(brush *b, double size)
{
    int32_t first = (int32_t)(size * CONIFER_TRUNK), last = (int32_t)size + 1,
            tier = 2 + (size > 11) + (size > 20);
    trunk(b, first, 1 + 2 * (size > 20), slot_paint(b, WS_SLOT_WOOD));
    for (int32_t y = first; y <= last; y++) {
        int32_t within = (y - first) % tier;
        double radius = size * CONIFER_RADIUS * (last - y + within) / (last - first) + 0.6 -
                        within * TIER_TAPER;
        disc(b, 0, y, 0, y == last ? 0 : ws_max(radius, 0),
             b->prop->paint + (within == tier - 1 ? 2 : y > size * 0.45));
    }
}

/* The trunk leans more at its top than at its middle, so it curves. */
static const double PALM_MIDDLE_LEAN = 0.05, PALM_TOP_LEAN = 0.18, FROND_LENGTH = 0.44,
                    FROND_DROOP = 0.3;

static void paint_palm(brush *b, double size)
{
    double turn = ws_rng_range(&b->rng, 0, WS_TAU), reach = size * FROND_LENGTH;
    ws_vec3 bend = around(turn, size * PALM_MIDDLE_LEAN, size * 0.5),
            crown = around(turn, size * PALM_TOP_LEAN, size);
    stroke(b, (ws_vec3){0, 0, 0}, bend, slot_paint(b, WS_SLOT_WOOD));
    blob(b, crown, 1.3, 0, true);
    stroke(b, bend, crown, slot_paint(b, WS_SLOT_WOOD));
    for (int32_t i = 0; i < 6; i++) {
        ws_vec3 arch = ws_vec3_add(crown, around(turn + i * WS_TAU / 6, reach * 0.55, 1));
        stroke(b, crown, arch, b->prop->paint + 2);
        stroke(b, arch,
               ws_vec3_add(crown, around(turn + i * WS_TAU / 6, reach, -reach * FROND_DROOP)),
               b->prop->paint + 1);
    }
}

static void paint_cactus(brush *b, double size)
{
    int32_t width = 1 + (size > 9), along_x = ws_rng_chance(&b->rng, 0.5);
    double height = floor(size * 0.75);
    trunk(b, height, width, b->prop->paint + 1);
    put_voxel(b, 0, (int32_t)height, 0, slot_paint(b, WS_SLOT_FLOWERS));
    for (int32_t side = -1; side <= 1 && size >= 6; side += 2) {
        double y = height * ws_rng_range(&b->rng, 0.25, 0.55), out = side < 0 ? -2 : 1 + width;
        ws_vec3 elbow = {along_x * out, y, !along_x * out};
        stroke(b, (ws_vec3){0, y, 0}, elbow, b->prop->paint + 1);
        stroke(b, elbow, (ws_vec3){elbow.x, y + height * 0.3, elbow.z}, b->prop->paint + 2);
    }
}

/* Branches spiral up the trunk, at close to the golden angle. */
static const double BRANCH_RADIANS = 2.3, FIRST_BRANCH_HEIGHT = 0.3, BRANCH_SPACING = 0.14;

static void paint_dead_tree(brush *b, double size)
{
    int32_t wood = slot_paint(b, WS_SLOT_WOOD);
    double turn = ws_rng_range(&b->rng, 0, WS_TAU);
    trunk(b, size * 0.7, 1 + (size > 16), wood);
    for (int32_t i = 0; i < 3; i++) {
        double y = size * (FIRST_BRANCH_HEIGHT + BRANCH_SPACING * i);
        ws_vec3 end = around(turn + i * BRANCH_RADIANS, size * 0.24, y + size * 0.25);
        stroke(b, (ws_vec3){0, y, 0}, end, wood);
        put_voxel(b, ws_nearest(end.x), ws_nearest(end.y) + 1, ws_nearest(end.z),
                  b->prop->paint + i);
    }
}

static void paint_mushroom(brush *b, double size)
{
    double radius = size * ws_rng_range(&b->rng, 0.32, 0.5), dome = floor(radius * 0.7) + 1;
    int32_t brim = (int32_t)(size - dome);
    trunk(b, brim, size > 11 ? 3 : 1, slot_paint(b, WS_SLOT_WOOD));
    for (int32_t i = 0; i < 7; i++) {
        double t = (int32_t)ws_rng_range(&b->rng, 0, dome) / dome;
        ws_vec3 spot = around(i * 0.9, radius * sqrt(1 - t * t) - 0.6, brim + t * dome);
        put_voxel(b, ws_nearest(spot.x), ws_nearest(spot.y), ws_nearest(spot.z),
                  slot_paint(b, WS_SLOT_FLOWERS));
    }
    for (int32_t y = 0; y < dome; y++)
        disc(b, 0, brim + y, 0, radius * sqrt(1 - y * y / (dome * dome)),
             b->prop->paint + (y > 0) + (y > dome * 0.55));
}

static void paint_lump(brush *b, double size)
{
    blob(b, (ws_vec3){0, 0, 0}, size * 0.68, size * 0.8, true);
}

static void paint_flowers(brush *b, double size)
{
    put_voxel(b, 0, 0, 0, b->prop->paint);
    (void)size;
}

static void paint_vine(brush *b, double size)
{
    for (int32_t y = 0; y < size; y++)
        put_voxel(b, 0, -y, 0, b->prop->paint + (y > size * 0.6));
}

/* Gaps start this share of the way down, and grow likelier below it. */
static const double BREAKUP_START = 0.6, BREAKUP_RATE = 2.2;

/* Streaks that turn to foam, and then break into drops. */
static void paint_waterfall(brush *b, double size)
{
    for (int32_t y = 0; y < size;) {
        double t = y / size;
        int32_t end = y + ws_rng_between(&b->rng, 2, 7);
        int32_t shade = ws_rng_chance(&b->rng, y == 0 ? 0.7 : 0.1 + t * 0.7) ? 2 : 1;
        bool gap = ws_rng_chance(&b->rng, (t - BREAKUP_START) * BREAKUP_RATE);
        for (; y < end && y < size; y++)
            if (!gap)
                put_voxel(b, 0, -y, 0, b->prop->paint + shade);
    }
}

/* A point that hangs from the first voxel. */
static void paint_shard(brush *b, double size)
{
    for (int32_t y = -1; y < size; y++)
        disc(b, 0, -y, 0, size * 0.26 * (1 - y / size), b->prop->paint);
}

static void paint_debris(brush *b, double size)
{
    for (int32_t y = -1; y < size; y++)
        disc(b, 0, -y, 0, size * 0.62 * (y < 0 ? 0.7 : 1 - y / size),
             b->prop->paint + (y < 1) + (y < size / 2));
}

/* A chain of lumps that wanders off from the first voxel. */
static void paint_vein(brush *b, double size)
{
    ws_vec3 at = {0, 0, 0};
    double turn = ws_rng_range(&b->rng, 0, WS_TAU), radius = 0.8 + size * 0.14;
    for (int32_t i = 0; i < 4; i++) {
        blob(b, at, radius, radius * 0.7, false);
        turn += ws_rng_range(&b->rng, -0.9, 0.9);
        at = ws_vec3_add(at, around(turn, size * 0.25, size * ws_rng_range(&b->rng, -0.12, 0.2)));
    }
}

/* Footings reach this share of a landmark's size below it, to meet uneven ground. */
static const double FOOTING = 0.4;

/* In voxels. Over the square root of 2, so that the wall has no holes on its diagonals. */
static const double TOWER_WALL_THICKNESS = 1.7;

/* One layer of a tower wall. Openings lie on the axes; opening is their half width, or 0. */
static void tower_layer(brush *b, int32_t y, double radius, int32_t opening, bool toothed)
{
    int32_t reach = (int32_t)radius;
    for (int32_t z = -reach; z <= reach; z++)
        for (int32_t x = -reach; x <= reach; x++) {
            int32_t near = ws_mini(x * x, z * z), far = ws_maxi(x * x, z * z),
                    paint = b->prop->paint;
            paint += ws_seed_at(b->prop->seed, (x + z + y % 2 + 99) / 2, y) % 4 != 0;
            double from_middle = sqrt(near + far);
            if (from_middle <= radius && from_middle > radius - TOWER_WALL_THICKNESS &&
                near >= opening * opening && !(toothed && near * 8 > far && near * 2 < far))
                put_voxel(b, x, y, z, paint);
        }
}

static const double TOWER_RADIUS = 0.17, TOWER_ROOF_HEIGHT = 0.82;

static void paint_tower(brush *b, double size)
{
    double radius = floor(size * TOWER_RADIUS) + 1.4;
    int32_t roof = (int32_t)(size * TOWER_ROOF_HEIGHT), storey = ws_maxi(roof / 3, 3);
    for (int32_t y = (int32_t)(-size * FOOTING); y < size; y++) {
        bool door = y >= 0 && y<storey - 2, window = y> storey && y < roof - 2 && y % storey < 3;
        tower_layer(b, y, radius + (y >= roof - 1 || y < 0), door || window, y > roof + 1);
        if (y == roof || y < 0)
            disc(b, 0, y, 0, radius - 1, y < 0 ? b->prop->paint : slot_paint(b, WS_SLOT_WOOD));
    }
}

static void paint_stones(brush *b, double size)
{
    int32_t width = 1 + (int32_t)(size / 9);
    for (int32_t i = 0; i < 8; i++) {
        ws_vec3 at = around(i * WS_TAU / 8, size * 0.68, 0);
        double height = size * ws_rng_range(&b->rng, 0.45, 0.8);
        for (int32_t y = (int32_t)(-size * FOOTING); y < height; y++)
            for (int32_t k = 0; k < width * width; k++)
                put_voxel(b, ws_nearest(at.x) + k % width, y, ws_nearest(at.z) + k / width,
                          b->prop->paint + (y > height / 2));
    }
    for (int32_t y = -1; y < size * 0.3; y++)
        disc(b, 0, y, 0, y < 1 ? size * 0.2 : size * 0.08,
             y < 1 ? b->prop->paint : ws_ore_index(WS_MATERIAL_CRYSTAL));
}

/* The four lesser points stand a quarter turn apart. Lean and taper are per voxel of height. */
static const double CRYSTAL_RADIANS = 1.57, CRYSTAL_LEAN = 0.3, CRYSTAL_TIP_TAPER = 0.4;

/* One tall point, and lesser ones that lean away from it. */
static void paint_crystal(brush *b, double size)
{
    double turn = ws_rng_range(&b->rng, 0, WS_TAU);
    for (int32_t i = 0; i < 5; i++) {
        double height = size * (i == 0 ? 0.9 : ws_rng_range(&b->rng, 0.25, 0.5));
        for (int32_t y = (int32_t)(-size * FOOTING); y < height; y++) {
            ws_vec3 at = around(turn + i * CRYSTAL_RADIANS,
                                i == 0 ? 0 : size * 0.16 + ws_maxi(y, 0) * CRYSTAL_LEAN, y);
            disc(b, ws_nearest(at.x), y, ws_nearest(at.z),
                 ws_min(height * 0.11, (height - y) * CRYSTAL_TIP_TAPER), b->prop->paint);
        }
    }
}

static const struct {
    void (*paint)(brush *b, double size);
    bool rises, hangs;
} kinds[WS_ISLAND_PROP_KIND_COUNT] = {
    [WS_ISLAND_PROP_BROADLEAF] = {paint_broadleaf, true},
    [WS_ISLAND_PROP_CONIFER] = {paint_conifer, true},
    [WS_ISLAND_PROP_PALM] = {paint_palm, true},
    [WS_ISLAND_PROP_CACTUS] = {paint_cactus, true},
    [WS_ISLAND_PROP_DEAD_TREE] = {paint_dead_tree, true},
    [WS_ISLAND_PROP_MUSHROOM] = {paint_mushroom, true},
    [WS_ISLAND_PROP_BUSH] = {paint_lump, true, true},
    [WS_ISLAND_PROP_BOULDER] = {paint_lump, true, true},
    [WS_ISLAND_PROP_FLOWERS] = {paint_flowers},
    [WS_ISLAND_PROP_VINE] = {paint_vine, false, true},
    [WS_ISLAND_PROP_WATERFALL] = {paint_waterfall, false, true},
    [WS_ISLAND_PROP_SHARD] = {paint_shard, false, true},
    [WS_ISLAND_PROP_DEBRIS] = {paint_debris, false, true},
    [WS_ISLAND_PROP_VEIN] = {paint_vein, true, true},
    [WS_ISLAND_PROP_TOWER] = {paint_tower, true, true},
    [WS_ISLAND_PROP_STONES] = {paint_stones, true, true},
    [WS_ISLAND_PROP_CRYSTAL] = {paint_crystal, true, true},
};

void ws_island_prop_levels(const ws_island_prop *prop, int32_t *low, int32_t *high)
{
    *low = prop->at[1] - WS_ISLAND_PROP_MARGIN - kinds[prop->kind].hangs * prop->size;
    *high = prop->at[1] + WS_ISLAND_PROP_MARGIN + kinds[prop->kind].rises * prop->size;
}

void ws_island_prop_paint(const ws_island_prop *prop, ws_voxels *voxels)
{
    const int32_t sizes[3] = {voxels->size_x, voxels->size_y, voxels->size_z};
    brush b = {voxels, prop};
    for (int axis = 0; axis < 3; axis++) {
        b.at[axis] = prop->at[axis] + voxels->origin[axis];
        if (b.at[axis] + prop->size + WS_ISLAND_PROP_MARGIN < 0 ||
            b.at[axis] - prop->size - WS_ISLAND_PROP_MARGIN >= sizes[axis])
            return;
    }
    b.rng = ws_rng_make(prop->seed);
    kinds[prop->kind].paint(&b, prop->size);
}
