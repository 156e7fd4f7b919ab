/* Caves and ruins, which are built tile by tile from the map. */
#include "render/interior/mesh.h"
#include "render/interior/sprites.h"

#define LOW_ROOF_M 2.5
#define HIGH_ROOF_M 6.0

enum {
    CAVE_FLOOR = 0x8C7C68,
    CAVE_WALL = 0x7C746E,
    MOSS = 0x6C9450,
    ROOF_REACH = 3 /* The roof is highest where this many tiles each way are open. */
};

/* The way out, just beyond the entrance, counts as open. */
static bool is_open(const ws_interior *plan, int32_t x, int32_t y)
{
    int32_t beyond = plan->entrance.y + (plan->entrance_side == WS_SIDE_TOP ? -1 : 1);
    return !ws_plan_is_rock(plan, x, y) || (x == plan->entrance.x && y == beyond);
}

/* The three points above the top left corner of a tile, which all its neighbours share. */
typedef struct rock_corner {
    ws_vec3 floor, middle, roof;
} rock_corner;

static rock_corner corner_at(const ws_interior *plan, int32_t x, int32_t y)
{
    /* Rock that juts out is worn back, and hollows are filled, which rounds off the grid. */
    static const double towards_rock[] = {0, 0.3, 0, -0.22, 0};
    ws_vec2 rock = {0, 0};
    int32_t solid = 0, open = 0;
    for (int32_t i = 0; i < 4; i++)
        if (!is_open(plan, x - 1 + i % 2, y - 1 + i / 2)) {
            rock = ws_vec2_add(rock, (ws_vec2){i % 2 ? 1 : -1, i / 2 ? 1 : -1});
            solid++;
        }
    for (int32_t row = y - ROOF_REACH; row < y + ROOF_REACH; row++)
        for (int32_t column = x - ROOF_REACH; column < x + ROOF_REACH; column++)
            open += !ws_plan_is_rock(plan, column, row);
    rock = ws_vec2_scale(rock, solid == 2 ? 0.5 : 1);
    uint64_t hash = ws_seed_at(plan->seed, x, y);
    ws_vec2 stray = {ws_hash_fraction(hash, 0) - 0.5, ws_hash_fraction(hash, 1) - 0.5};
    ws_vec2 at = ws_vec2_add((ws_vec2){x - 0.5, y - 0.5}, ws_vec2_scale(rock, towards_rock[solid]));
    at = ws_vec2_add(at, ws_vec2_scale(stray, solid ? 0.16 : 0.5));
    double share = open / (4.0 * ROOF_REACH * ROOF_REACH),
           bulge = 0.1 + 0.3 * ws_hash_fraction(hash, 2);
    double roof =
        ws_lerp(LOW_ROOF_M, HIGH_ROOF_M, share * share * share) + 0.7 * ws_hash_fraction(hash, 3);
    return (rock_corner){
        .floor = {at.x, 0.1 * stray.x + (solid ? 0.1 : 0), at.y},
        .middle = {at.x + bulge * rock.x, 1.45 + 0.8 * stray.y, at.y + bulge * rock.y},
        .roof = {at.x - 0.12 * rock.x, roof - (solid ? 0.2 : 0), at.y - 0.12 * rock.y}};
}

/* Two triangles, each in a shade of its own. */
static void add_facets(const ws_plan_mesher *m, const ws_vec3 corners[4], uint32_t colour,
                       uint64_t hash)
{
    for (int32_t i = 0, first = (int32_t)(hash & 1); i < 2; i++) {
        ws_scene_colour(m->scene,
                        ws_colour_step(colour, -(int32_t)((hash >> (8 + 8 * i) & 255) % 2)));
        ws_scene_triangle(m->scene, corners[first + 2 * i], corners[(first + 2 * i + 1) % 4],
                          corners[(first + 2 * i + 2) % 4]);
    }
}

static void add_cave_tile(const ws_plan_mesher *m, int32_t x, int32_t y)
{
    /* Clockwise from above, so that side i runs from corner i to the next. */
    static const int8_t offsets[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int8_t steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const ws_interior *plan = m->plan;
    rock_corner c[4];
    for (int32_t i = 0; i < 4; i++)
        c[i] = corner_at(plan, x + offsets[i][0], y + offsets[i][1]);
    uint64_t hash = ws_seed_at(~plan->seed, x, y);
    add_facets(m, (ws_vec3[]){c[3].floor, c[2].floor, c[1].floor, c[0].floor}, CAVE_FLOOR, hash);
    add_facets(m, (ws_vec3[]){c[0].roof, c[1].roof, c[2].roof, c[3].roof},
               ws_colour_step(CAVE_WALL, -2), hash >> 3);
    for (int32_t side = 0; side < 4; side++) {
        bool mouth = plan->map[y][x] == WS_MAP_WALL && side == plan->entrance_side;
        if (mouth || is_open(plan, x + steps[side][0], y + steps[side][1]))
            continue;
        const rock_corner *a = &c[side], *b = &c[(side + 1) % 4];
        add_facets(m, (ws_vec3[]){a->floor, b->floor, b->middle, a->middle},
                   ws_colour_step(CAVE_WALL, 1), hash >> (5 + side));
        add_facets(m, (ws_vec3[]){a->middle, b->middle, b->roof, a->roof}, CAVE_WALL,
                   hash >> (9 + side));
    }
}

/* A frame in the lock's colour. The gate itself is the game's, as it has to open. */
static void add_lock_frames(const ws_plan_mesher *m)
{
    const double half = 0.5, bar = 0.07, height = 2.2;
    m->scene->layers = WS_SCENE_VISIBLE;
    for (const ws_door *door = m->plan->doors; door < m->plan->doors + m->plan->door_count;
         door++) {
        if (door->lock == 0)
            continue;
        bool along_x = m->plan->map[door->y][door->x - 1] == WS_MAP_WALL;
        ws_vec3 left = {door->x - along_x * half, 0, door->y - !along_x * half};
        ws_vec3 right = {door->x + along_x * half, 0, door->y + !along_x * half},
                up = {0, height, 0};
        ws_scene_emissive(m->scene, ws_lock_colours[door->lock], ws_lock_colours[door->lock]);
        ws_scene_limb(m->scene, left, ws_vec3_add(left, up), bar, bar, 4);
        ws_scene_limb(m->scene, right, ws_vec3_add(right, up), bar, bar, 4);
        ws_scene_limb(m->scene, ws_vec3_add(left, up), ws_vec3_add(right, up), bar, bar, 4);
    }
}

void ws_mesh_cave(const ws_plan_mesher *m)
{
    m->scene->layers = WS_SCENE_BOTH;
    for (int32_t y = 0; y < m->plan->height; y++)
        for (int32_t x = 0; x < m->plan->width; x++)
            if (is_open(m->plan, x, y))
                add_cave_tile(m, x, y);
    add_lock_frames(m);
}

/* How many courses of a wall still stand. Even the lowest is too high to climb. */
static int32_t courses_at(const ws_interior *plan, int32_t x, int32_t y)
{
    if (plan->map[y][x] != WS_MAP_WALL || is_open(plan, x, y))
        return 0;
    return 3 + (int32_t)(ws_seed_at(plan->seed, x / 4, y / 4) % 3) +
           (ws_seed_at(~plan->seed, x, y) % 3 == 0);
}

static void add_ruined_wall(const ws_plan_mesher *m, int32_t x, int32_t y)
{
    static const int8_t steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static const uint32_t faces[4] = {WS_BOX_LOW_X, WS_BOX_HIGH_X, WS_BOX_LOW_Z, WS_BOX_HIGH_Z};
    const double course_m = 0.8;
    int32_t count = courses_at(m->plan, x, y), beside[4];
    uint32_t exposed = WS_BOX_TOP;
    for (int32_t side = 0; side < 4; side++) {
        beside[side] = courses_at(m->plan, x + steps[side][0], y + steps[side][1]);
        exposed |= beside[side] < count ? faces[side] : 0;
    }
    m->scene->layers = WS_SCENE_SOLID;
    ws_scene_post(m->scene, x, y, 0.5, 0, count * course_m, exposed);
    m->scene->layers = WS_SCENE_VISIBLE;
    for (int32_t i = 0; i < count; i++) {
        uint32_t shown = 0;
        for (int32_t side = 0; side < 4; side++)
            shown |= beside[side] <= i ? faces[side] : 0;
        /* Blocks are two tiles long, and staggered. */
        uint64_t hash = ws_seed_at(m->plan->seed + (uint64_t)i, (x + i) / 2, (y + i) / 2);
        double low = i * course_m, high = (i + 1) * course_m;
        ws_scene_colour(m->scene, ws_colour_step(m->style.wall, (int32_t)(hash % 4) - 2));
        ws_scene_post(m->scene, x, y, 0.5, low, high, shown);
        if (hash >> 8 & 1)
            ws_scene_colour(m->scene, MOSS);
        ws_scene_post(m->scene, x, y, 0.5, low, high, i == count - 1 ? WS_BOX_TOP : 0);
    }
}

void ws_mesh_ruin(const ws_plan_mesher *m)
{
    const ws_interior *plan = m->plan;
    for (int32_t y = 0; y < plan->height; y++)
        for (int32_t x = 0; x < plan->width; x++) {
            if (courses_at(plan, x, y) > 0)
                add_ruined_wall(m, x, y);
            if (!is_open(plan, x, y))
                continue;
            uint32_t colour = ws_sprite_colour(ws_ruin_floor_sprite(plan, x, y));
            m->scene->layers = WS_SCENE_BOTH;
            ws_scene_colour(m->scene,
                            ws_colour_step(colour, (int32_t)(ws_seed_at(plan->seed, y, x) % 3)));
            ws_scene_post(m->scene, x, y, 0.5, 0, 0, WS_BOX_TOP);
        }
    ws_scene_colour(m->scene, ws_colour_step(m->style.wall, 1));
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++) {
        /* A lintel, which rests in the wall on both sides. */
        bool along_x = plan->map[door->y][door->x - 1] == WS_MAP_WALL;
        ws_vec3 half = {along_x ? 0.95 : 0.56, 0, along_x ? 0.56 : 0.95};
        ws_scene_box(m->scene, (ws_vec3){door->x - half.x, 2.28, door->y - half.z},
                     (ws_vec3){door->x + half.x, 2.9, door->y + half.z}, WS_BOX_ALL);
    }
    add_lock_frames(m);
}
