/*
 * A building's own walls in 3D. Nothing is cut out of a wall: frames and panes stand a few
 * centimetres in front of it, each kind at a depth of its own so that no two are in one plane.
 */
#include "gen/building/parts.h"
#include "render/building/facet.h"
#include "render/building/paint.h"

#define BRICK_DEPTH 0.015
#define BRACE_DEPTH 0.035
#define SHUTTER_DEPTH 0.045
#define FRAME_DEPTH 0.06
#define BEAM_DEPTH 0.075
#define GLASS_DEPTH 0.085
#define LEAF_DEPTH 0.11
#define DOOR_FRAME_DEPTH 0.17
#define SILL_DEPTH 0.19
#define LAYER_GAP 0.01 /* Enough to keep one piece in front of another. */
#define COURSE_DEPTH (BEAM_DEPTH + 2 * LAYER_GAP)
#define COURSE_HEIGHT 0.2

#define TIMBER_WIDTH 0.22
#define MULLION_WIDTH 0.06

enum {
    LEAVES = 0x5C9450,
    BLOSSOM = 0xD85860,
    MAX_BRICKS = 90 /* On one wall. */
};

enum {
    SILL = 1 << 0,
    LINTEL = 1 << 1,
    ARCH = 1 << 2,
    PLINTH = 1 << 3,
    STRING_COURSE = 1 << 4, /* A band above the ground floor. */
    PILASTERS = 1 << 5,
    BEAM_ENDS = 1 << 6,
    NEON = 1 << 7,
    GLASS_DOOR = 1 << 8
};

#define ON(stamp) (1U << WS_STAMP_##stamp)

static const struct trim {
    double frame;          /* Its width. */
    int32_t columns, rows; /* Of panes. */
    uint32_t features;
    uint32_t shutters, flowers; /* The stamps that have them. */
} trims[WS_DESIGN_COUNT] = {
    [WS_STYLE_TIMBER] = {0.1, 2, 2, SILL | PLINTH, .flowers = ON(WINDOW)},
    [WS_STYLE_LOG] = {0.16, 2, 2, SILL | PLINTH, .shutters = ON(VARIANT)},
    [WS_STYLE_ADOBE] = {0.07, 1, 1, LINTEL | SILL | BEAM_ENDS},
    [WS_STYLE_BAMBOO] = {0.1, 4, 1, SILL},
    [WS_STYLE_BRICK] = {0.08, 2, 2, SILL | LINTEL | PLINTH | STRING_COURSE, .flowers = ON(VARIANT)},
    [WS_STYLE_STUCCO] = {0.1, 2, 2, SILL | PLINTH | STRING_COURSE, ON(WINDOW) | ON(GROUND),
                         ON(WINDOW)},
    [WS_STYLE_CLAPBOARD] = {0.15, 2, 2, SILL | PLINTH, .shutters = ON(VARIANT)},
    [WS_STYLE_CONCRETE] = {0.06, 2, 1, SILL | PLINTH | GLASS_DOOR},
    [WS_STYLE_GLASS] = {0, 1, 1, PILASTERS | STRING_COURSE | GLASS_DOOR},
    [WS_STYLE_FUTURE] = {0, 1, 1, NEON | GLASS_DOOR, .flowers = ON(VARIANT)},
    [WS_STYLE_HABITAT] = {0.13, 1, 1, PLINTH | NEON | PILASTERS},
    [WS_DESIGN_SHOP] = {0.12, 2, 1, SILL | GLASS_DOOR, .flowers = ON(GROUND)},
    [WS_DESIGN_WORKS] = {0.06, 4, 2, PLINTH | PILASTERS},
    [WS_DESIGN_BARN] = {0.13, 1, 1, PLINTH},
    [WS_DESIGN_TEMPLE] = {0.14, 1, 1, ARCH | SILL | PILASTERS | PLINTH},
    [WS_DESIGN_KEEP] = {0.14, 1, 1, ARCH | PLINTH},
    [WS_DESIGN_RIBBON] = {0.05, 1, 1, PLINTH | GLASS_DOOR},
    [WS_DESIGN_PIERS] = {0, 1, 1, PILASTERS | PLINTH | GLASS_DOOR},
    [WS_DESIGN_STRIPS] = {0, 2, 1, NEON | GLASS_DOOR},
};

/* A few bricks in other shades stand for all of them. */
static void scatter_bricks(const ws_facet *f, uint32_t colour, ws_vec2 size, double per_m2,
                           uint32_t salt)
{
    const double first_joint = 0.25; /* In bricks. Alternate rows start half a brick later. */
    double bottom = ws_max(f->bottom, 0), height = f->top - bottom;
    int32_t columns = (int32_t)(f->width / size.x) - 1, rows = (int32_t)(height / size.y);
    int32_t count = ws_mini((int32_t)(f->width * height * per_m2), ws_mini(MAX_BRICKS, rows * 3));
    for (int32_t i = 0; i < count && columns > 0; i++) {
        /* Each takes a row and a third of the width of its own, so that none overlap. */
        int32_t slot = i * rows * 3 / count, row = slot / 3;
        uint32_t hash = ws_pixel_hash(slot, 0, salt);
        int32_t third = (slot + (int32_t)(ws_pixel_hash(row, 1, salt) % 3)) % 3;
        int32_t column = (third * 256 + (int32_t)(hash & 255) * 3 / 4) * columns / 768;
        double u = (column + first_joint + 0.5 * (row % 2)) * size.x, v = bottom + row * size.y;
        double shrink = 1 - ws_vec3_length(ws_vec3_sub(f->corners[2], f->corners[3])) / f->width;
        if (fabs(2 * u + size.x - f->width) + size.x > f->width * (1 - shrink * (row + 1) / rows))
            continue;
        ws_scene_colour(f->scene, ws_colour_step(colour, hash >> 8 & 1 ? -1 : 1));
        ws_facet_panel(f, u, v, u + size.x, v + size.y, BRICK_DEPTH);
    }
}

/* In metres. */
static const double UPRIGHT_BOARD_WIDTH = 0.45, LEVEL_BOARD_WIDTH = 0.35;
/* How many stones or bricks of another shade there are in a square metre. */
static const double ASHLAR_PER_M2 = 0.3, BRICKS_PER_M2 = 0.7, ADOBE_BRICKS_PER_M2 = 0.2;

void ws_mesh_walling(const ws_building_mesher *m, const ws_facet *f, uint32_t colour, uint32_t salt)
{
    static const ws_vec2 stone = {0.9, 0.45}, brick = {0.5, 0.2};
    const ws_building *b = m->model->building;
    bool ashlar = b->type == WS_BUILDING_KEEP || ws_is_ashlar(b);
    bool boarded = b->style == WS_STYLE_BAMBOO || b->zone == WS_ZONE_FARM;
    bool tapers = ws_vec3_length(ws_vec3_sub(f->corners[2], f->corners[3])) < f->width / 2;
    if (m->lod == 0 && !ashlar && b->style != WS_STYLE_BRICK &&
        (b->style == WS_STYLE_LOG || b->style == WS_STYLE_CLAPBOARD || boarded)) {
        bool logs = b->style == WS_STYLE_LOG, upright = boarded && !logs && !tapers;
        ws_facet_stripes(f, upright, upright ? UPRIGHT_BOARD_WIDTH : LEVEL_BOARD_WIDTH, colour,
                         ws_colour_step(colour, logs ? -2 : -1));
        return;
    }
    ws_scene_colour(m->scene, colour);
    ws_facet_patch(f, 0, 0, 1, 1);
    if (m->lod == 0 && ashlar)
        scatter_bricks(f, colour, stone, ASHLAR_PER_M2, salt);
    else if (m->lod == 0 && (b->style == WS_STYLE_BRICK || b->style == WS_STYLE_ADOBE))
        scatter_bricks(f, colour, brick,
                       b->style == WS_STYLE_BRICK ? BRICKS_PER_M2 : ADOBE_BRICKS_PER_M2, salt);
}

void ws_mesh_glass(const ws_building_mesher *m, int32_t steps, uint32_t lamp)
{
    ws_scene_emissive(m->scene, ws_colour_step(m->model->glass, steps), lamp);
}

/* In relief when near, and flat when far. */
static void add_relief(const ws_building_mesher *m, const ws_facet *f, double u0, double v0,
                       double u1, double v1, double d)
{
    (m->lod == 0 ? ws_facet_block : ws_facet_panel)(f, u0, v0, u1, v1, d);
}

static void add_panes(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay,
                      int32_t columns, int32_t rows, int32_t steps)
{
    double width = (2 * bay->half_m + MULLION_WIDTH) / columns;
    double height = (bay->top_m - bay->bottom_m + MULLION_WIDTH) / rows;
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++) {
            double u = bay->centre_m - bay->half_m + column * width,
                   v = bay->bottom_m + row * height;
            ws_mesh_glass(m, steps + 2 * row + (columns > 1 && column % 2), bay->lamp);
            ws_facet_panel(f, u, v, u + width - MULLION_WIDTH, v + height - MULLION_WIDTH,
                           GLASS_DEPTH);
        }
}

static void add_flower_box(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay)
{
    /* Heights are from the window's sill. */
    const double box_foot = -0.34, box_top = -0.08, box_depth = 0.32, leaves_top = 0.1,
                 leaves_inset = 0.05, leaves_depth = 0.28;
    const double first_bloom = 0.2, bloom_pitch = 0.3; /* Shares of the width. */
    const double half_bloom = 0.09, bloom_foot = -0.02, bloom_top = 0.14, stagger = 0.05,
                 bloom_depth = 0.3;
    const ws_building *b = m->model->building;
    double left = bay->centre_m - bay->half_m, right = bay->centre_m + bay->half_m,
           v = bay->bottom_m;
    ws_scene_colour(m->scene, b->style == WS_STYLE_FUTURE ? m->model->trim : WS_WOOD);
    ws_facet_block(f, left, v + box_foot, right, v + box_top, box_depth);
    ws_scene_colour(m->scene, LEAVES);
    ws_facet_block(f, left + leaves_inset, v + box_top, right - leaves_inset, v + leaves_top,
                   leaves_depth);
    ws_scene_colour(m->scene, BLOSSOM);
    for (int32_t i = 0; i < 3 && b->style != WS_STYLE_FUTURE; i++) {
        double u = ws_lerp(left, right, first_bloom + bloom_pitch * i);
        ws_facet_panel(f, u - half_bloom, v + bloom_foot + stagger * (i % 2), u + half_bloom,
                       v + bloom_top + stagger * (i % 2), bloom_depth);
    }
}

static uint32_t stone_trim(const ws_building_mesher *m, int32_t design)
{
    bool masonry =
        design == WS_DESIGN_TEMPLE || design == WS_DESIGN_KEEP || design == WS_STYLE_ADOBE;
    return masonry ? ws_colour_step(m->model->building->wall_colour, 3) : m->model->trim;
}

/* Over adobe, lintels are of timber. */
static uint32_t lintel_colour(const ws_building_mesher *m, int32_t design)
{
    return design == WS_STYLE_ADOBE ? m->model->trim : stone_trim(m, design);
}

static const double SHUTTER_WIDTH = 0.5, LINTEL_OVERHANG = 0.22, SILL_OVERHANG = 0.06;

static void add_window(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay)
{
    const double streak_rise = 2.5, arch_frames = 1.4, lintel_height = 0.2, lintel_depth = 0.1,
                 sill_below = 0.08, sill_above = 0.02;
    const struct trim *trim = &trims[bay->design];
    double left = bay->centre_m - bay->half_m, right = bay->centre_m + bay->half_m;
    double bottom = bay->bottom_m, top = bay->top_m;
    double frame = ws_min(trim->frame, bay->width_m / 2 - bay->half_m);
    /* A tower's glass catches the sky in slanting streaks. */
    bool modern = ws_style_is_modern(m->model->building->style);
    int32_t steps = !modern                                                       ? 0
                    : (int32_t)(bay->centre_m / 2 + bottom / streak_rise) % 9 < 2 ? 2
                                                                                  : -1;

    ws_scene_colour(m->scene, stone_trim(m, bay->design));
    if (trim->features & ARCH && m->lod < 2) {
        ws_facet_arch(f, left - frame, bottom - frame, right + frame, top + arch_frames * frame,
                      FRAME_DEPTH);
        ws_mesh_glass(m, 0, bay->lamp);
        ws_facet_arch(f, left, bottom, right, top, GLASS_DEPTH);
    } else {
        if (frame > 0 && m->lod < 2)
            add_relief(m, f, left - frame, bottom - frame, right + frame, top + frame, FRAME_DEPTH);
        add_panes(m, f, bay, m->lod == 0 ? trim->columns : 1, m->lod == 0 ? trim->rows : 1, steps);
    }
    ws_scene_colour(m->scene, m->model->accent);
    for (int32_t i = 0; i < 2 && trim->shutters >> bay->stamp & 1 && m->lod < 2; i++) {
        double u = i ? right + frame : left - frame - SHUTTER_WIDTH;
        add_relief(m, f, u, bottom, u + SHUTTER_WIDTH, top, SHUTTER_DEPTH);
    }
    if (m->lod > 0)
        return;
    ws_scene_colour(m->scene, lintel_colour(m, bay->design));
    if (trim->features & LINTEL)
        ws_facet_block(f, left - LINTEL_OVERHANG, top + frame, right + LINTEL_OVERHANG,
                       top + frame + lintel_height, lintel_depth);
    ws_scene_colour(m->scene, stone_trim(m, bay->design));
    if (trim->flowers >> bay->stamp & 1 && m->model->building->climate < WS_CLIMATE_COLD)
        add_flower_box(m, f, bay);
    else if (trim->features & SILL)
        ws_facet_block(f, left - frame - SILL_OVERHANG, bottom - frame - sill_below,
                       right + frame + SILL_OVERHANG, bottom - frame + sill_above, SILL_DEPTH);
}

/* What takes a window's place: a brace, closed shutters or a vent. */
static void add_blank(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay)
{
    const double margin = 0.1, half_gap = 0.02, slat_foot = 0.06, slat_top = 0.24;
    double left = bay->centre_m - bay->half_m, right = bay->centre_m + bay->half_m;
    double level = floor(bay->bottom_m / WS_STOREY_M) * WS_STOREY_M, reach = bay->width_m / 2;
    ws_scene_colour(m->scene, m->model->trim);
    if (bay->design == WS_STYLE_TIMBER) {
        double way = bay->centre_m < f->width / 2 ? reach : -reach;
        ws_facet_strip(f, (ws_vec2){bay->centre_m - way, level + margin},
                       (ws_vec2){bay->centre_m + way, level + WS_STOREY_M - margin}, TIMBER_WIDTH,
                       BRACE_DEPTH);
    } else if (bay->design == WS_STYLE_STUCCO || bay->design == WS_STYLE_HABITAT) {
        add_relief(m, f, left - margin, bay->bottom_m - margin, right + margin, bay->top_m + margin,
                   FRAME_DEPTH);
        bool vent = bay->design == WS_STYLE_HABITAT;
        ws_scene_colour(m->scene, vent ? WS_METAL : m->model->accent);
        for (int32_t i = 0; i < (vent ? 4 : 2); i++) {
            double v = ws_lerp(bay->bottom_m, bay->top_m, (double)i / 4),
                   u = i ? bay->centre_m + half_gap : left;
            if (vent)
                ws_facet_panel(f, left, v + slat_foot, right, v + slat_top, GLASS_DEPTH);
            else
                ws_facet_panel(f, u, bay->bottom_m, u + bay->half_m - half_gap, bay->top_m,
                               GLASS_DEPTH);
        }
    }
}

/* A door with a greater half width than this has two leaves. */
static const double WIDEST_SINGLE_DOOR = 0.7, DOOR_STILE_WIDTH = 0.12, DOOR_BRACE_WIDTH = 0.14;

static void add_door_panels(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay,
                            uint32_t colour)
{
    const double brace_inset = 0.1, lower_rail = 0.13, upper_rail = 0.11;
    const double d = LEAF_DEPTH + 2 * LAYER_GAP;
    double height = bay->top_m - bay->bottom_m;
    int32_t leaves = bay->half_m > WIDEST_SINGLE_DOOR && bay->design != WS_DESIGN_WORKS ? 2 : 1;
    for (int32_t i = 0; i < leaves; i++) {
        double width = 2 * bay->half_m / leaves, left = bay->centre_m - bay->half_m + i * width;
        double u0 = left + DOOR_STILE_WIDTH, u1 = left + width - DOOR_STILE_WIDTH,
               v = bay->bottom_m;
        bool glazed = trims[bay->design].features & GLASS_DOOR;
        int32_t slats = bay->design == WS_DESIGN_WORKS ? 6 : glazed ? 1 : 2;
        if (bay->design == WS_DESIGN_BARN) {
            ws_scene_colour(m->scene, m->model->trim);
            ws_facet_strip(f, (ws_vec2){u0, v + brace_inset},
                           (ws_vec2){u1, bay->top_m - brace_inset}, DOOR_BRACE_WIDTH, d);
            ws_facet_strip(f, (ws_vec2){u1, v + brace_inset},
                           (ws_vec2){u0, bay->top_m - brace_inset}, DOOR_BRACE_WIDTH,
                           d + LAYER_GAP);
            continue;
        }
        if (glazed)
            ws_mesh_glass(m, 1, bay->lamp);
        else
            ws_scene_colour(m->scene, ws_colour_step(colour, -2));
        for (int32_t k = 0; k < slats; k++)
            ws_facet_panel(f, u0, v + height * k / slats + lower_rail, u1,
                           v + height * (k + 1) / slats - upper_rail, d);
    }
}

void ws_mesh_door(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay)
{
    const ws_building *b = m->model->building;
    const double jamb = 0.16;
    double left = bay->centre_m - bay->half_m, right = bay->centre_m + bay->half_m;
    uint32_t colour = ws_has_wooden_door(b)        ? WS_WOOD
                      : b->style >= WS_STYLE_GLASS ? WS_METAL
                                                   : m->model->accent;
    ws_scene_colour(m->scene, colour);
    ws_facet_panel(f, left, bay->bottom_m, right, bay->top_m, LEAF_DEPTH);
    if (m->lod == 0)
        add_door_panels(m, f, bay, colour);
    if (m->lod >= 2)
        return;
    if (trims[bay->design].features & NEON)
        ws_scene_emissive(m->scene, m->model->accent, m->model->accent);
    else
        ws_scene_colour(m->scene, lintel_colour(m, bay->design));
    add_relief(m, f, left - jamb, 0, left, bay->top_m, DOOR_FRAME_DEPTH);
    add_relief(m, f, right, 0, right + jamb, bay->top_m, DOOR_FRAME_DEPTH);
    add_relief(m, f, left - jamb, bay->top_m, right + jamb, bay->top_m + jamb, DOOR_FRAME_DEPTH);
}

/* The edges between bays, from 0 to the count of bays. */
static double bay_edge(const ws_facade_wall *wall, int32_t count, int32_t index)
{
    return wall->length_m / 2 +
           (index - count / 2.0) * ws_bay_designs[wall->model->design].width / 2;
}

/* Posts and beams of timber, or pilasters of stone or steel. */
static void add_structure(const ws_building_mesher *m, const ws_facet *f,
                          const ws_facade_wall *wall)
{
    const double half_pilaster = 0.16, half_steel = 0.07, pilaster_depth = 0.14, door_gap = 0.4,
                 corner_gap = 0.6;
    const double beam_top = 0.08, rail_foot = 0.85, rail_top = 1.02; /* Above a floor. */
    const ws_model *model = m->model;
    bool framed = ws_facade_is_framed(model), shop = model->building->type == WS_BUILDING_SHOP;
    double foot = ws_max(f->bottom, 0), half = framed ? TIMBER_WIDTH / 2 : half_pilaster;
    if (wall->solid->round || (!framed && !(trims[model->design].features & PILASTERS)))
        return;
    half = model->design == WS_STYLE_GLASS ? half_steel : half;
    ws_scene_colour(m->scene, framed || model->design == WS_STYLE_GLASS
                                  ? model->trim
                                  : ws_colour_step(wall->solid->wall.colour, 2));
    int32_t count = ws_bay_count(wall, 1);
    for (int32_t i = 0; i <= count; i++) {
        double u = bay_edge(wall, count, i);
        double x = wall->from.x + u * wall->along.x;
        bool clashes = wall->index == 0 && foot == 0 &&
                       (shop || fabs(x - m->door.x_m) < m->door.half_m + door_gap);
        if (u > corner_gap && u < f->width - corner_gap && (!clashes || f->top > WS_STOREY_M))
            add_relief(m, f, u - half, clashes ? WS_STOREY_M : foot, u + half, f->top,
                       framed ? FRAME_DEPTH - LAYER_GAP : pilaster_depth);
    }
    if (!framed)
        return;
    /* Corner posts reach past the corner, to meet those of the next wall. */
    add_relief(m, f, -BEAM_DEPTH, foot, 2 * half, f->top, BEAM_DEPTH);
    add_relief(m, f, f->width - 2 * half, foot, f->width + BEAM_DEPTH, f->top, BEAM_DEPTH);
    for (int32_t storey = wall->first_storey; storey < wall->end_storey; storey++) {
        double level = storey * WS_STOREY_M;
        add_relief(m, f, 0, level + WS_STOREY_M - COURSE_HEIGHT, f->width,
                   level + WS_STOREY_M + beam_top, COURSE_DEPTH);
        if (storey > 0)
            ws_facet_panel(f, 0, level + rail_foot, f->width, level + rail_top,
                           BRACE_DEPTH - LAYER_GAP);
    }
}

/* What runs the length of the wall, near the ground or under each floor. */
static void add_courses(const ws_building_mesher *m, const ws_facet *f, const ws_facade_wall *wall)
{
    const double plinth_top = 0.55, footing_top = 0.1, band_depth = 0.155;
    const double beam_pitch = 1.7, beam_level = 3.1, beam_side = 0.2, beam_depth = 0.45;
    const ws_model *model = m->model;
    uint32_t features = trims[model->design].features;
    bool grounded = f->bottom <= 0, upright = !wall->solid->leaning;
    double past = wall->solid->round ? LAYER_GAP : COURSE_DEPTH;
    ws_scene_colour(m->scene, model->design == WS_STYLE_HABITAT ? model->trim : WS_STONE);
    if (grounded && upright && (features & PLINTH || f->bottom < 0))
        add_relief(m, f, -past, f->bottom, f->width + past,
                   features & PLINTH ? plinth_top : footing_top, COURSE_DEPTH);
    if (features & NEON)
        ws_scene_emissive(m->scene, model->accent, model->accent);
    else
        ws_scene_colour(m->scene, model->trim);
    if (grounded && features & (STRING_COURSE | NEON) && f->top > WS_STOREY_M)
        add_relief(m, f, -past, WS_STOREY_M - COURSE_HEIGHT, f->width + past, WS_STOREY_M,
                   band_depth);
    if (m->lod > 0 || !(features & BEAM_ENDS))
        return;
    for (int32_t storey = wall->first_storey; storey < wall->end_storey; storey++)
        for (int32_t i = 0, count = (int32_t)(f->width / beam_pitch); i < count; i++) {
            double u = f->width * (i + 0.5) / count, v = storey * WS_STOREY_M + beam_level;
            ws_facet_block(f, u - beam_side / 2, v, u + beam_side / 2, v + beam_side, beam_depth);
        }
}

void ws_mesh_facade(const ws_building_mesher *m, const ws_facet *f, const ws_facade_wall *wall)
{
    ws_mesh_walling(m, f, wall->solid->wall.colour,
                    (uint32_t)m->model->building->seed + ws_side_salt(wall->index));
    if (m->lod < 2) {
        add_structure(m, f, wall);
        add_courses(m, f, wall);
    }
    for (int32_t storey = wall->first_storey; storey < wall->end_storey; storey++)
        for (int32_t i = 0, count = ws_bay_count(wall, storey); i < count; i++) {
            ws_bay bay = ws_bay_at(wall, &m->door, storey, i);
            if (bay.kind == WS_BAY_WINDOW)
                add_window(m, f, &bay);
            else if (bay.kind == WS_BAY_DOOR)
                ws_mesh_door(m, f, &bay);
            else if (bay.kind == WS_BAY_BLANK && m->lod < 2)
                add_blank(m, f, &bay);
        }
}
