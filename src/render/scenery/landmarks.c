/*
 * Ruins are laid block by block. A cave and the halves of a wreck are lofted: rings of points along
 * the x axis are joined by triangles. Everything reaches below the ground, to meet a slope.
 */
#include "render/scenery/landmarks.h"

#include "core/colour.h"

enum {
    MASONRY = 0xCFC6B0,
    DARKNESS = 0x08080C,
    PLATING = 0xC4C8CC,
    RUST = 0xA86844,
    LIVERY = 0xE0782C,
    MACHINERY = 0x484C58,
    CANOPY = 0x2C5470,
    RING = 10 /* Points in a loft's ring. */
};

static const double FOOTING_M = 2.5;

typedef struct modeller {
    ws_scene_mesh *scene;
    const ws_landmark_piece *piece;
    const ws_landmark_look *look;
    double half_m; /* Of its length. */
    ws_rng rng;
} modeller;

static double spread(modeller *m, double most)
{
    return ws_rng_range(&m->rng, -most, most);
}

static void mottle(modeller *m, uint32_t colour)
{
    ws_scene_colour(m->scene, ws_colour_step(colour, ws_rng_between(&m->rng, -2, 1)));
}

/* Dressed stone, with a tinge of the local rock. */
static uint32_t masonry(const modeller *m)
{
    const uint32_t tinge = 80; /* Of 256. */
    return ws_hex_mix(MASONRY, m->look->rock, tinge);
}

static void add_block(modeller *m, ws_vec3 low, ws_vec3 high, bool weathered)
{
    mottle(m, masonry(m));
    ws_scene_box(m->scene, low, high, WS_BOX_WALLS | WS_BOX_BOTTOM);
    if (weathered)
        ws_scene_colour(m->scene, m->look->weathering);
    ws_scene_box(m->scene, low, high, WS_BOX_TOP);
}

static const double BLOCK_M = 1.2, COURSE_M = 0.75, BLOCK_STRAY_M = 0.05;

/* A wall is highest at its first corner. It has a doorway, and windows every third block. */
static void model_wall(modeller *m)
{
    const double lowest_share = 0.25, fallen_share = 0.35;
    int32_t count = ws_maxi(ws_nearest(2 * m->half_m / BLOCK_M), 1), door = count / 2;
    double length_m = 2 * m->half_m / count, half_m = m->piece->width_m / 2;
    double end_share = ws_rng_range(&m->rng, lowest_share, 1);
    ws_rng outline = ws_rng_make(~m->piece->seed); /* The same at every level of detail. */
    for (int32_t i = 0; i < count; i++) {
        double x = i * length_m - m->half_m;
        double height_m = m->piece->height_m * ws_lerp(1, end_share, ws_ease((i + 0.5) / count));
        int32_t courses = ws_maxi((int32_t)(height_m / COURSE_M) - ws_rng_below(&outline, 3), 1);
        int32_t gap_from = i == door ? 0 : 2, gap_to = i == door ? 3 : i % 3 == 1 ? 4 : 0;
        if (courses <= gap_to)
            courses = gap_from;
        for (int32_t course = 0, next; course < courses; course = next) {
            next = m->look->lod < 2                         ? course + 1
                   : course < gap_from && gap_from < gap_to ? gap_from
                   : course < gap_to                        ? gap_to
                                                            : courses;
            if (course >= gap_from && course < gap_to)
                continue;
            double z = spread(m, BLOCK_STRAY_M);
            add_block(m, (ws_vec3){x, course ? course * COURSE_M : -FOOTING_M, z - half_m},
                      (ws_vec3){x + length_m, next * COURSE_M, z + half_m}, next == courses);
        }
        if (m->look->lod < 2 && i != door && ws_rng_unit(&m->rng) < fallen_share) {
            mottle(m, masonry(m));
            ws_vec3 at = {x, 0, spread(m, 2 * BLOCK_M)};
            ws_scene_blob(m->scene, at, (ws_vec3){BLOCK_M / 2, COURSE_M / 2, BLOCK_M / 3},
                          ws_rng_next(&m->rng), false);
        }
    }
}

/* Drums on a plinth. A whole column has a capital, and a broken one has a drum lying beside it. */
static void model_column(modeller *m)
{
    const double plinth_m = 0.5, drum_m = 1.3, whole_m = 5, girth = 0.7, taper_per_m = 0.02;
    double half_m = m->half_m, height_m = m->piece->height_m, radius_m = girth * half_m;
    int32_t sides = m->look->lod < 2 ? 8 : 4;
    add_block(m, (ws_vec3){-half_m, -FOOTING_M, -half_m}, (ws_vec3){half_m, plinth_m, half_m},
              true);
    int32_t drums = m->look->lod < 2 ? (int32_t)(height_m / drum_m) + 1 : 1;
    for (int32_t i = 0; i < drums; i++) {
        double low = height_m * i / drums, high = height_m * (i + 1) / drums;
        mottle(m, MASONRY);
        ws_scene_limb(m->scene, (ws_vec3){0, low, 0}, (ws_vec3){0, high, 0},
                      radius_m * (1 - taper_per_m * low), radius_m * (1 - taper_per_m * high),
                      sides);
    }
    if (height_m > whole_m) {
        add_block(m, (ws_vec3){-half_m, height_m, -half_m},
                  (ws_vec3){half_m, height_m + plinth_m, half_m}, true);
        return;
    }
    ws_vec2 way = ws_vec2_heading(spread(m, WS_PI));
    ws_vec3 ends[3];
    for (int32_t i = 0; i < 3; i++)
        ends[i] = (ws_vec3){way.x * (2 * half_m + i * drum_m / 2), radius_m / 2,
                            way.y * (2 * half_m + i * drum_m / 2)};
    ws_scene_limb(m->scene, ends[1], ends[0], radius_m, radius_m, sides);
    ws_scene_limb(m->scene, ends[1], ends[2], radius_m, radius_m, sides);
}

static void model_boulder(modeller *m)
{
    double height_m = m->piece->height_m;
    mottle(m, m->look->rock);
    ws_scene_blob(m->scene, (ws_vec3){0, height_m / 6, 0},
                  (ws_vec3){m->half_m, height_m * 2 / 3, m->half_m}, m->piece->seed,
                  m->look->lod > 2);
}

/* A ring of a loft. Each measure is a share of the piece's own. */
typedef struct section {
    double x; /* From -1 at `from` to 1 at `to`. */
    double width, height, lift;
    double roughness;
    uint32_t darkness; /* Of the band that ends here, from 0 to 256. */
} section;

typedef void band_painter(modeller *m, int32_t band, int32_t side, uint32_t darkness);

/* Rings are ellipses, whose first point is on the +z side, and whose next are above it. */
static void loft(modeller *m, const section *sections, int32_t count, band_painter *paint)
{
    ws_vec3 rings[2][RING];
    for (int32_t n = 0; n < count; n++) {
        const section *s = &sections[n];
        ws_vec3 *ring = rings[n % 2], *last = rings[1 - n % 2];
        for (int32_t i = 0; i < RING; i++) {
            ws_vec2 round = ws_vec2_heading(WS_TAU * i / RING);
            double swell = 1 + spread(m, s->roughness);
            ring[i] = (ws_vec3){m->half_m * (s->x + spread(m, s->roughness)),
                                m->piece->height_m * (s->lift + s->height * round.y * swell),
                                m->piece->width_m / 2 * s->width * round.x * swell};
        }
        for (int32_t i = 0; n > 0 && i < RING; i++) {
            int32_t next = (i + 1) % RING;
            paint(m, n - 1, i, s->darkness);
            ws_scene_triangle(m->scene, last[i], ring[i], ring[next]);
            ws_scene_triangle(m->scene, last[i], ring[next], last[next]);
        }
    }
}

static bool is_top(int32_t side)
{
    return side == RING / 4;
}

static void paint_rock(modeller *m, int32_t band, int32_t side, uint32_t darkness)
{
    bool weathered = darkness == 0 && band < 3 && side >= 1 && side <= 3 && (band + side) % 3 != 0;
    if (darkness > 0)
        ws_scene_colour(m->scene, ws_hex_mix(m->look->rock, DARKNESS, darkness));
    else
        mottle(m, weathered ? m->look->weathering : m->look->rock);
}

/* The loft runs over the mound to the mouth, and then turns back inside as the tunnel. */
static void model_cave(modeller *m)
{
    static const section sections[] = {
        {.x = -1.1, .lift = -0.1},
        {.x = -0.75, .width = 0.75, .height = 0.55, .roughness = 0.12},
        {.x = -0.2, .width = 1.1, .height = 0.9, .roughness = 0.12},
        {.x = 0.4, .width = 1.05, .height = 1, .roughness = 0.1},
        {.x = 0.85, .width = 0.8, .height = 0.8, .roughness = 0.09},
        {.x = 1, .width = 0.42, .height = 0.52, .roughness = 0.07},
        {.x = 0.72, .width = 0.34, .height = 0.44, .roughness = 0.05, .darkness = 140},
        {.x = 0.4, .width = 0.3, .height = 0.38, .roughness = 0.05, .darkness = 220},
        {.x = 0.1, .darkness = 256},
    };
    loft(m, sections, WS_COUNT(sections), paint_rock);
}

static void paint_hull(modeller *m, int32_t band, int32_t side, uint32_t darkness)
{
    enum {
        STRIPE_BAND = 3,
        CANOPY_BAND = 5
    };
    const double rust_share = 0.16;
    bool rusty = ws_rng_unit(&m->rng) < rust_share;
    if (darkness > 0)
        ws_scene_colour(m->scene, ws_hex_mix(MACHINERY, DARKNESS, darkness));
    else if (m->piece->kind == WS_PIECE_BOW && band == CANOPY_BAND &&
             (is_top(side - 1) || is_top(side) || is_top(side + 1)))
        ws_scene_colour(m->scene, CANOPY);
    else
        mottle(m, band == STRIPE_BAND ? LIVERY : rusty ? RUST : PLATING);
}

/* Both halves start inside the hull, and come out over its torn edge. */
#define TORN_END                                                                                   \
    {.x = -0.6, .lift = 0.2},                                                                      \
        {.x = -0.65, .width = 0.85, .height = 0.34, .lift = 0.2, .darkness = 220},                 \
        {.x = -0.95, .width = 1, .height = 0.42, .lift = 0.2, .roughness = 0.13, .darkness = 60},  \
    {                                                                                              \
        .x = -0.45, .width = 1, .height = 0.42, .lift = 0.2                                        \
    }

/* Rolls the piece about its length, and adds the girders that stick out where it broke. */
static void start_hull(modeller *m)
{
    const double most_roll = 0.35, girder_m = 0.16, inset = 0.8, lift = 0.2, height = 0.42;
    ws_vec2 roll = ws_vec2_heading(spread(m, most_roll));
    ws_mesh_frame rolled = {.x = {1, 0, 0}, .y = {0, roll.x, roll.y}, .z = {0, -roll.y, roll.x}};
    ws_scene_enter(m->scene, rolled);
    ws_scene_colour(m->scene, MACHINERY);
    for (int32_t i = 0; i <= RING / 2; i++) {
        ws_vec2 round = ws_vec2_heading(WS_TAU * i / RING);
        ws_vec3 root = {-inset * m->half_m, m->piece->height_m * (lift + inset * height * round.y),
                        inset * m->piece->width_m / 2 * round.x};
        ws_vec3 tip = {-m->half_m - 1, root.y, root.z};
        tip.x += spread(m, 1);
        tip.y += spread(m, 1);
        if (m->look->lod < 3)
            ws_scene_limb(m->scene, root, tip, girder_m, girder_m, 4);
    }
}

static void model_bow(modeller *m)
{
    static const section sections[] = {
        TORN_END,
        {.x = -0.25, .width = 1, .height = 0.42, .lift = 0.2},
        {.x = 0.25, .width = 0.86, .height = 0.4, .lift = 0.18},
        {.x = 0.6, .width = 0.62, .height = 0.24, .lift = 0.1},
        {.x = 0.92, .width = 0.3, .height = 0.13, .lift = 0.03},
        {.x = 1.05, .lift = -0.03},
    };
    start_hull(m);
    loft(m, sections, WS_COUNT(sections), paint_hull);
}

/* A swept fin with a thick root, which leaves the hull in a direction about its axis. */
static void add_fin(modeller *m, ws_vec2 out, double span)
{
    const double lift = 0.2, thickness_m = 0.6;
    double beam_m = m->piece->width_m, axis_m = lift * m->piece->height_m;
    ws_vec3 tip = {0, axis_m + span * beam_m * out.y, span * beam_m * out.x};
    ws_vec3 lead = {m->half_m * 2 / 3, tip.y, tip.z}, trail = {m->half_m, tip.y, tip.z};
    ws_vec3 front = {-m->half_m / 2, axis_m, 0};
    ws_vec3 left = {m->half_m * 2 / 3, axis_m + thickness_m * out.x, -thickness_m * out.y};
    ws_vec3 right = {left.x, 2 * axis_m - left.y, -left.z};
    mottle(m, PLATING);
    ws_scene_triangle(m->scene, front, lead, left);
    ws_scene_triangle(m->scene, front, right, lead);
    mottle(m, LIVERY);
    ws_scene_triangle(m->scene, left, lead, trail);
    ws_scene_triangle(m->scene, right, trail, lead);
    ws_scene_triangle(m->scene, left, trail, right);
}

static void model_stern(modeller *m)
{
    static const section sections[] = {
        TORN_END,
        {.x = -0.25, .width = 1.05, .height = 0.44, .lift = 0.2},
        {.x = 0.35, .width = 1.1, .height = 0.46, .lift = 0.22},
        {.x = 0.75, .width = 0.95, .height = 0.38, .lift = 0.24},
        {.x = 0.78, .lift = 0.24, .darkness = 1},
    };
    const double nozzle = 0.19, nozzle_lift = 0.3, wing_radians = 0.3, wing_span = 1.4,
                 tail_span = 1.05;
    start_hull(m);
    loft(m, sections, WS_COUNT(sections), paint_hull);
    add_fin(m, (ws_vec2){0, 1}, tail_span);
    add_fin(m, ws_vec2_heading(wing_radians), wing_span);
    add_fin(m, ws_vec2_heading(WS_PI - wing_radians), wing_span / 2);
    double radius_m = nozzle * m->piece->width_m;
    for (int32_t side = -1; side <= 1; side += 2) {
        ws_vec3 root = {m->half_m * 2 / 3, nozzle_lift * m->piece->height_m, side * radius_m * 1.1};
        ws_vec3 lip = {m->half_m, root.y, root.z};
        ws_scene_colour(m->scene, MACHINERY);
        ws_scene_limb(m->scene, root, lip, radius_m / 2, radius_m, 8);
        ws_scene_colour(m->scene, DARKNESS);
        ws_scene_limb(m->scene, lip, (ws_vec3){lip.x + 0.1, lip.y, lip.z}, radius_m * 0.8, 0, 8);
    }
}

/* A bent plate, stuck in the ground. */
static void model_debris(modeller *m)
{
    static const uint32_t colours[] = {PLATING, PLATING, RUST, LIVERY, MACHINERY};
    double half_m = m->half_m;
    ws_vec3 foot = {0, -half_m / 2, 0}, top = {0, half_m, 0};
    top.z = spread(m, half_m);
    mottle(m, colours[m->piece->seed % WS_COUNT(colours)]);
    m->scene->layers = WS_SCENE_VISIBLE;
    for (int32_t side = -1; side <= 1; side += 2)
        ws_scene_sheet(m->scene,
                       (ws_vec3[]){foot, {side * half_m, spread(m, half_m / 3), half_m / 2}, top},
                       3);
}

void ws_scene_add_landmark_piece(ws_scene_mesh *scene, const ws_landmark_piece *piece,
                                 const ws_mesh_frame *frame, double slope,
                                 const ws_landmark_look *look)
{
    static void (*const models[WS_PIECE_KIND_COUNT])(modeller *) = {
        [WS_PIECE_WALL] = model_wall,       [WS_PIECE_COLUMN] = model_column,
        [WS_PIECE_BOULDER] = model_boulder, [WS_PIECE_CAVE] = model_cave,
        [WS_PIECE_BOW] = model_bow,         [WS_PIECE_STERN] = model_stern,
        [WS_PIECE_DEBRIS] = model_debris};
    modeller m = {.scene = scene,
                  .piece = piece,
                  .look = look,
                  .half_m = ws_vec2_distance(piece->from, piece->to) / 2,
                  .rng = ws_rng_make(piece->seed)};
    scene->frame = *frame;
    if (piece->kind != WS_PIECE_COLUMN)
        scene->frame.x = ws_vec3_offset(frame->x, frame->y, slope);
    scene->layers = WS_SCENE_BOTH;
    models[piece->kind](&m);
}
