/* The shape of each kind of prop: trees, undergrowth, things that hang, ore veins and landmarks. */
#include "gen/island/props.h"

#include "gen/island/brush.h"

static ws_vec3 around(double radians, double reach, double y)
{
    return (ws_vec3){ws_cos(radians) * reach, y, ws_sin(radians) * reach};
}

/* A tree's proportions, here and below, are shares of its size. */
static const double BROADLEAF_RADIUS = 0.3, BROADLEAF_TRUNK = 0.6, BROADLEAF_CROWN_HEIGHT = 0.74;
/* Three inner boughs stand about a third of a turn apart, and four outer ones a quarter. */
static const double INNER_BOUGH_RADIANS = 2.1, OUTER_BOUGH_RADIANS = 1.6;

/* The height of the crown and of a bough, against its own radius. */
static const double CROWN_FLATTENING = 0.85, BOUGH_FLATTENING = 0.8;
/* As shares of the crown's radius. */
static const double INNER_BOUGH_REACH = 0.85, OUTER_BOUGH_REACH = 1.25, INNER_BOUGH_GIRTH = 0.7,
                    OUTER_BOUGH_GIRTH = 0.5;
static const ws_island_range BOUGH_HEIGHT = {0.48, 0.64};

static void paint_broadleaf(ws_island_brush *b, double size)
{
    double radius = size * BROADLEAF_RADIUS, turn = ws_rng_range(&b->rng, 0, WS_TAU);
    ws_brush_trunk(b, size * BROADLEAF_TRUNK, 1 + (int32_t)(size / 10),
                   ws_brush_paint(b, WS_SLOT_WOOD));
    int32_t boughs = size < 7 ? 0 : size < 24 ? 3 : 7;
    ws_brush_blob(b, (ws_vec3){0, size * BROADLEAF_CROWN_HEIGHT, 0}, radius,
                  radius * CROWN_FLATTENING, true);
    for (int32_t i = 0; i < boughs; i++) {
        double y = size * ws_island_random(&b->rng, BOUGH_HEIGHT);
        double reach = radius * (i < 3 ? INNER_BOUGH_REACH : OUTER_BOUGH_REACH),
               girth = radius * (i < 3 ? INNER_BOUGH_GIRTH : OUTER_BOUGH_GIRTH);
        ws_brush_blob(
            b, around(turn + i * (i < 3 ? INNER_BOUGH_RADIANS : OUTER_BOUGH_RADIANS), reach, y),
            girth, girth * BOUGH_FLATTENING, true);
    }
}

static const double CONIFER_TRUNK = 0.2, CONIFER_RADIUS = 0.3;
/* The voxels of radius lost with each layer of a tier, which gives the saw-toothed outline. */
static const double TIER_TAPER = 0.9;

/* The voxels of radius left at the tip, and the height below which needles are darkest. */
static const double CONIFER_TIP_RADIUS = 0.6, CONIFER_SHADE_HEIGHT = 0.45;

static void paint_conifer(ws_island_brush *b, double size)
{
    int32_t first = (int32_t)(size * CONIFER_TRUNK), last = (int32_t)size + 1,
            tier = 2 + (size > 11) + (size > 20);
    ws_brush_trunk(b, first, 1 + 2 * (size > 20), ws_brush_paint(b, WS_SLOT_WOOD));
    for (int32_t y = first; y <= last; y++) {
        int32_t within = (y - first) % tier;
        double radius = size * CONIFER_RADIUS * (last - y + within) / (last - first) +
                        CONIFER_TIP_RADIUS - within * TIER_TAPER;
        ws_brush_disc(b, 0, y, 0, y == last ? 0 : ws_max(radius, 0),
                      b->prop->paint + (within == tier - 1 ? 2 : y > size * CONIFER_SHADE_HEIGHT));
    }
}

/* The trunk leans more at its top than at its middle, so it curves. */
static const double PALM_MIDDLE_LEAN = 0.05, PALM_TOP_LEAN = 0.18, FROND_LENGTH = 0.44,
                    FROND_DROOP = 0.3;

/* A frond arches at this share of its length. The heart's radius is in voxels. */
static const double FROND_ARCH = 0.55, PALM_HEART_RADIUS = 1.3;

static void paint_palm(ws_island_brush *b, double size)
{
    double turn = ws_rng_range(&b->rng, 0, WS_TAU), reach = size * FROND_LENGTH;
    ws_vec3 bend = around(turn, size * PALM_MIDDLE_LEAN, size * 0.5),
            crown = around(turn, size * PALM_TOP_LEAN, size);
    ws_brush_line(b, (ws_vec3){0, 0, 0}, bend, ws_brush_paint(b, WS_SLOT_WOOD));
    ws_brush_blob(b, crown, PALM_HEART_RADIUS, 0, true);
    ws_brush_line(b, bend, crown, ws_brush_paint(b, WS_SLOT_WOOD));
    for (int32_t i = 0; i < 6; i++) {
        ws_vec3 arch = ws_vec3_add(crown, around(turn + i * WS_TAU / 6, reach * FROND_ARCH, 1));
        ws_brush_line(b, crown, arch, b->prop->paint + 2);
        ws_brush_line(
            b, arch, ws_vec3_add(crown, around(turn + i * WS_TAU / 6, reach, -reach * FROND_DROOP)),
            b->prop->paint + 1);
    }
}

/* Its arms are measured in shares of its height. */
static const double CACTUS_HEIGHT = 0.75, ARM_RISE = 0.3;
static const ws_island_range ARM_HEIGHT = {0.25, 0.55};

static void paint_cactus(ws_island_brush *b, double size)
{
    int32_t width = 1 + (size > 9), along_x = ws_rng_chance(&b->rng, 0.5);
    double height = floor(size * CACTUS_HEIGHT);
    ws_brush_trunk(b, height, width, b->prop->paint + 1);
    ws_brush_voxel(b, 0, (int32_t)height, 0, ws_brush_paint(b, WS_SLOT_FLOWERS));
    for (int32_t side = -1; side <= 1 && size >= 6; side += 2) {
        double y = height * ws_island_random(&b->rng, ARM_HEIGHT), out = side < 0 ? -2 : 1 + width;
        ws_vec3 elbow = {along_x * out, y, !along_x * out};
        ws_brush_line(b, (ws_vec3){0, y, 0}, elbow, b->prop->paint + 1);
        ws_brush_line(b, elbow, (ws_vec3){elbow.x, y + height * ARM_RISE, elbow.z},
                      b->prop->paint + 2);
    }
}

/* Branches spiral up the trunk, at close to the golden angle. */
static const double BRANCH_RADIANS = 2.3, FIRST_BRANCH_HEIGHT = 0.3, BRANCH_SPACING = 0.14;

static const double DEAD_TRUNK = 0.7, BRANCH_REACH = 0.24, BRANCH_RISE = 0.25;

static void paint_dead_tree(ws_island_brush *b, double size)
{
    int32_t wood = ws_brush_paint(b, WS_SLOT_WOOD);
    double turn = ws_rng_range(&b->rng, 0, WS_TAU);
    ws_brush_trunk(b, size * DEAD_TRUNK, 1 + (size > 16), wood);
    for (int32_t i = 0; i < 3; i++) {
        double y = size * (FIRST_BRANCH_HEIGHT + BRANCH_SPACING * i);
        ws_vec3 end =
            around(turn + i * BRANCH_RADIANS, size * BRANCH_REACH, y + size * BRANCH_RISE);
        ws_brush_line(b, (ws_vec3){0, y, 0}, end, wood);
        ws_brush_voxel(b, ws_nearest(end.x), ws_nearest(end.y) + 1, ws_nearest(end.z),
                       b->prop->paint + i);
    }
}

/* The cap's height is a share of its radius, and its lightest shade starts part of the way up. */
static const double CAP_HEIGHT = 0.7, CAP_HIGHLIGHT_START = 0.55;
static const ws_island_range CAP_RADIUS = {0.32, 0.5};
/* Seven spots go once round the cap, sunk this many voxels so that they lie in its skin. */
static const double SPOT_RADIANS = 0.9, SPOT_DEPTH = 0.6;

static void paint_mushroom(ws_island_brush *b, double size)
{
    double radius = size * ws_island_random(&b->rng, CAP_RADIUS),
           dome = floor(radius * CAP_HEIGHT) + 1;
    int32_t brim = (int32_t)(size - dome);
    ws_brush_trunk(b, brim, size > 11 ? 3 : 1, ws_brush_paint(b, WS_SLOT_WOOD));
    for (int32_t i = 0; i < 7; i++) {
        double t = (int32_t)ws_rng_range(&b->rng, 0, dome) / dome;
        ws_vec3 spot =
            around(i * SPOT_RADIANS, radius * sqrt(1 - t * t) - SPOT_DEPTH, brim + t * dome);
        ws_brush_voxel(b, ws_nearest(spot.x), ws_nearest(spot.y), ws_nearest(spot.z),
                       ws_brush_paint(b, WS_SLOT_FLOWERS));
    }
    for (int32_t y = 0; y < dome; y++)
        ws_brush_disc(b, 0, brim + y, 0, radius * sqrt(1 - y * y / (dome * dome)),
                      b->prop->paint + (y > 0) + (y > dome * CAP_HIGHLIGHT_START));
}

static const double LUMP_RADIUS = 0.68, LUMP_HEIGHT = 0.8;

static void paint_lump(ws_island_brush *b, double size)
{
    ws_brush_blob(b, (ws_vec3){0, 0, 0}, size * LUMP_RADIUS, size * LUMP_HEIGHT, true);
}

static void paint_flowers(ws_island_brush *b, double size)
{
    ws_brush_voxel(b, 0, 0, 0, b->prop->paint);
    (void)size;
}

/* Below this share of its length, a vine is young and lighter. */
static const double VINE_TIP_START = 0.6;

static void paint_vine(ws_island_brush *b, double size)
{
    for (int32_t y = 0; y < size; y++)
        ws_brush_voxel(b, 0, -y, 0, b->prop->paint + (y > size * VINE_TIP_START));
}

/* Gaps start this share of the way down, and grow likelier below it. */
static const double BREAKUP_START = 0.6, BREAKUP_RATE = 2.2;

/* The chance that a streak is foam: at the lip, just below it, and what the whole fall adds. */
static const double LIP_FOAM = 0.7, LEAST_FOAM = 0.1, FALL_FOAM = 0.7;

/* Streaks that turn to foam, and then break into drops. */
static void paint_waterfall(ws_island_brush *b, double size)
{
    for (int32_t y = 0; y < size;) {
        double t = y / size;
        int32_t end = y + ws_rng_between(&b->rng, 2, 7);
        int32_t shade =
            ws_rng_chance(&b->rng, y == 0 ? LIP_FOAM : LEAST_FOAM + t * FALL_FOAM) ? 2 : 1;
        bool gap = ws_rng_chance(&b->rng, (t - BREAKUP_START) * BREAKUP_RATE);
        for (; y < end && y < size; y++)
            if (!gap)
                ws_brush_voxel(b, 0, -y, 0, b->prop->paint + shade);
    }
}

static const double SHARD_RADIUS = 0.26;

/* A point that hangs from the first voxel. */
static void paint_shard(ws_island_brush *b, double size)
{
    for (int32_t y = -1; y < size; y++)
        ws_brush_disc(b, 0, -y, 0, size * SHARD_RADIUS * (1 - y / size), b->prop->paint);
}

/* A cone that points down, under a cap of this share of its radius. */
static const double DEBRIS_RADIUS = 0.62, DEBRIS_CAP = 0.7;

static void paint_debris(ws_island_brush *b, double size)
{
    for (int32_t y = -1; y < size; y++)
        ws_brush_disc(b, 0, -y, 0, size * DEBRIS_RADIUS * (y < 0 ? DEBRIS_CAP : 1 - y / size),
                      b->prop->paint + (y < 1) + (y < size / 2));
}

/* Lumps are this many voxels in radius, and a share of the size more. */
static const double LEAST_VEIN_RADIUS = 0.8, VEIN_RADIUS = 0.14, VEIN_FLATTENING = 0.7;
/* From one lump to the next. */
static const double VEIN_STEP = 0.25;
static const ws_island_range VEIN_TURN_RADIANS = {-0.9, 0.9}, VEIN_RISE = {-0.12, 0.2};

/* A chain of lumps that wanders off from the first voxel. */
static void paint_vein(ws_island_brush *b, double size)
{
    ws_vec3 at = {0, 0, 0};
    double turn = ws_rng_range(&b->rng, 0, WS_TAU), radius = LEAST_VEIN_RADIUS + size * VEIN_RADIUS;
    for (int32_t i = 0; i < 4; i++) {
        ws_brush_blob(b, at, radius, radius * VEIN_FLATTENING, false);
        turn += ws_island_random(&b->rng, VEIN_TURN_RADIANS);
        at = ws_vec3_add(
            at, around(turn, size * VEIN_STEP, size * ws_island_random(&b->rng, VEIN_RISE)));
    }
}

/* Footings reach this share of a landmark's size below it, to meet uneven ground. */
static const double FOOTING = 0.4;

/* In voxels. Over the square root of 2, so that the wall has no holes on its diagonals. */
static const double TOWER_WALL_THICKNESS = 1.7;

/* One layer of a tower wall. Openings lie on the axes; opening is their half width, or 0. */
static void tower_layer(ws_island_brush *b, int32_t y, double radius, int32_t opening, bool toothed)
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
                ws_brush_voxel(b, x, y, z, paint);
        }
}

static const double TOWER_RADIUS = 0.17, TOWER_ROOF_HEIGHT = 0.82;

/* In voxels. The fraction rounds the wall off, with no lone voxel at each compass point. */
static const double TOWER_EXTRA_RADIUS = 1.4;

static void paint_tower(ws_island_brush *b, double size)
{
    double radius = floor(size * TOWER_RADIUS) + TOWER_EXTRA_RADIUS;
    int32_t roof = (int32_t)(size * TOWER_ROOF_HEIGHT), storey = ws_maxi(roof / 3, 3);
    for (int32_t y = (int32_t)(-size * FOOTING); y < size; y++) {
        bool door = y >= 0 && y < storey - 2;
        bool window = y > storey && y < roof - 2 && y % storey < 3;
        tower_layer(b, y, radius + (y >= roof - 1 || y < 0), door || window, y > roof + 1);
        if (y == roof || y < 0)
            ws_brush_disc(b, 0, y, 0, radius - 1,
                          y < 0 ? b->prop->paint : ws_brush_paint(b, WS_SLOT_WOOD));
    }
}

/* A ring of eight stones, round a crystal on a plinth. */
static const double STONE_RING_RADIUS = 0.68, ALTAR_HEIGHT = 0.3, PLINTH_RADIUS = 0.2,
                    ALTAR_RADIUS = 0.08;
static const ws_island_range STONE_HEIGHT = {0.45, 0.8};

static void paint_stones(ws_island_brush *b, double size)
{
    int32_t width = 1 + (int32_t)(size / 9);
    for (int32_t i = 0; i < 8; i++) {
        ws_vec3 at = around(i * WS_TAU / 8, size * STONE_RING_RADIUS, 0);
        double height = size * ws_island_random(&b->rng, STONE_HEIGHT);
        for (int32_t y = (int32_t)(-size * FOOTING); y < height; y++)
            for (int32_t k = 0; k < width * width; k++)
                ws_brush_voxel(b, ws_nearest(at.x) + k % width, y, ws_nearest(at.z) + k / width,
                               b->prop->paint + (y > height / 2));
    }
    for (int32_t y = -1; y < size * ALTAR_HEIGHT; y++)
        ws_brush_disc(b, 0, y, 0, y < 1 ? size * PLINTH_RADIUS : size * ALTAR_RADIUS,
                      y < 1 ? b->prop->paint : ws_ore_index(WS_MATERIAL_CRYSTAL));
}

/* The four lesser points stand a quarter turn apart. Lean and taper are per voxel of height. */
static const double CRYSTAL_RADIANS = 1.57, CRYSTAL_LEAN = 0.3, CRYSTAL_TIP_TAPER = 0.4;

/* A point's radius is a share of its own height. */
static const double MAIN_POINT_HEIGHT = 0.9, LESSER_POINT_OUT = 0.16, POINT_RADIUS = 0.11;
static const ws_island_range LESSER_POINT_HEIGHT = {0.25, 0.5};

/* One tall point, and lesser ones that lean away from it. */
static void paint_crystal(ws_island_brush *b, double size)
{
    double turn = ws_rng_range(&b->rng, 0, WS_TAU);
    for (int32_t i = 0; i < 5; i++) {
        double height =
            size * (i == 0 ? MAIN_POINT_HEIGHT : ws_island_random(&b->rng, LESSER_POINT_HEIGHT));
        for (int32_t y = (int32_t)(-size * FOOTING); y < height; y++) {
            ws_vec3 at =
                around(turn + i * CRYSTAL_RADIANS,
                       i == 0 ? 0 : size * LESSER_POINT_OUT + ws_maxi(y, 0) * CRYSTAL_LEAN, y);
            ws_brush_disc(b, ws_nearest(at.x), y, ws_nearest(at.z),
                          ws_min(height * POINT_RADIUS, (height - y) * CRYSTAL_TIP_TAPER),
                          b->prop->paint);
        }
    }
}

static const struct {
    void (*paint)(ws_island_brush *b, double size);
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
    ws_island_brush b = {voxels, prop};
    for (int axis = 0; axis < 3; axis++) {
        b.at[axis] = prop->at[axis] + voxels->origin[axis];
        if (b.at[axis] + prop->size + WS_ISLAND_PROP_MARGIN < 0 ||
            b.at[axis] - prop->size - WS_ISLAND_PROP_MARGIN >= sizes[axis])
            return;
    }
    b.rng = ws_rng_make(prop->seed);
    kinds[prop->kind].paint(&b, prop->size);
}
