/*
 * Each landmark is laid out along an x axis, which is then turned at random. The place's own point
 * is left free, so that a visitor who is put there stands in the open.
 */
#include "gen/settlement/landmarks.h"

#include "core/assert.h"

typedef struct planner {
    ws_landmark *out;
    ws_rng rng;
    ws_vec2 along;
} planner;

static double between(planner *p, double low, double high)
{
    return ws_rng_range(&p->rng, low, high);
}

static ws_vec2 turned(const planner *p, ws_vec2 place)
{
    return ws_vec2_offset(ws_vec2_scale(p->along, place.x), ws_vec2_perp(p->along), place.y);
}

static void add(planner *p, ws_landmark_piece_kind kind, ws_vec2 from, ws_vec2 to, double width_m,
                double height_m)
{
    WS_ASSERT(p->out->count < WS_MAX_LANDMARK_PIECES);
    p->out->pieces[p->out->count++] = (ws_landmark_piece){.kind = kind,
                                                          .from = turned(p, from),
                                                          .to = turned(p, to),
                                                          .width_m = width_m,
                                                          .height_m = height_m,
                                                          .seed = ws_rng_next(&p->rng)};
}

/* A piece that is as long as it is wide, and faces any way. */
static void add_lump(planner *p, ws_landmark_piece_kind kind, ws_vec2 at, double width_m,
                     double height_m)
{
    ws_vec2 half = ws_vec2_scale(ws_vec2_heading(between(p, 0, WS_TAU)), width_m / 2);
    add(p, kind, ws_vec2_sub(at, half), ws_vec2_add(at, half), width_m, height_m);
}

static const double WALL_M = 0.9, COLUMN_M = 1.5, COLUMN_SPACING_M = 4, COLUMN_HEIGHT_M = 7;
static const double HOUSE_RING_M = 27;

static void add_house(planner *p, ws_vec2 middle)
{
    ws_vec2 half;
    half.x = between(p, 4, 7);
    half.y = between(p, 4, 7);
    double height_m = between(p, 4, 8);
    add(p, WS_PIECE_PAVING, (ws_vec2){middle.x - half.x, middle.y},
        (ws_vec2){middle.x + half.x, middle.y}, 2 * half.y, 0);
    static const ws_vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    for (int32_t k = 0; k < 4; k++) {
        ws_vec2 ends[2];
        for (int32_t end = 0; end < 2; end++)
            ends[end] = (ws_vec2){middle.x + half.x * corners[k + end].x,
                                  middle.y + half.y * corners[k + end].y};
        /* A wall stops short of the next, or has fallen for part of its length. */
        double standing =
            ws_min(between(p, 0.4, 1.6), 1 - WALL_M / 2 / ws_vec2_distance(ends[0], ends[1]));
        add(p, WS_PIECE_WALL, ends[0], ws_vec2_lerp(ends[0], ends[1], standing), WALL_M, height_m);
    }
}

/* Two rows of columns, in a ring of roofless houses. */
static void plan_ruin(planner *p)
{
    enum {
        COLUMNS = 6,
        PLOTS = 7
    };
    const double half_m = COLUMN_SPACING_M * COLUMNS / 2, whole_share = 0.55, plot_share = 0.8;
    add(p, WS_PIECE_PAVING, (ws_vec2){-half_m, 0}, (ws_vec2){half_m, 0}, 3 * COLUMN_SPACING_M, 0);
    for (int32_t i = 0; i < PLOTS; i++)
        if (i < 3 || between(p, 0, 1) < plot_share)
            add_house(p, ws_vec2_scale(ws_vec2_heading(WS_TAU * 2 * i / PLOTS), HOUSE_RING_M));
    for (int32_t i = 0; i < 2 * COLUMNS; i++) {
        int32_t rank = i / 2;
        ws_vec2 at = {COLUMN_SPACING_M * (rank + 0.5) - half_m,
                      i % 2 ? COLUMN_SPACING_M : -COLUMN_SPACING_M};
        double height_m = between(p, 0, 1) < whole_share ? COLUMN_HEIGHT_M : between(p, 1, 4);
        add(p, WS_PIECE_COLUMN, (ws_vec2){at.x - COLUMN_M / 2, at.y},
            (ws_vec2){at.x + COLUMN_M / 2, at.y}, COLUMN_M, height_m);
    }
}

/* A mound of rock with a mouth in it, among boulders. */
static void plan_cave(planner *p)
{
    enum {
        BOULDERS = 14
    };
    const double mouth_m = 5, clear_radians = 0.8;
    double length_m = between(p, 20, 26), width_m = between(p, 17, 22);
    ws_vec2 middle = {-mouth_m - length_m / 2, 0};
    add(p, WS_PIECE_FURROW, middle, (ws_vec2){-mouth_m, 0}, width_m / 2, 0);
    add(p, WS_PIECE_CAVE, (ws_vec2){-mouth_m - length_m, 0}, (ws_vec2){-mouth_m, 0}, width_m,
        between(p, 8, 11));
    for (int32_t i = 0; i < BOULDERS; i++) {
        ws_vec2 way =
            ws_vec2_heading(ws_lerp(clear_radians, WS_TAU - clear_radians, i / (BOULDERS - 1.0)));
        double size_m = between(p, 2, 6), out = between(p, 0.55, 0.8);
        add_lump(p, WS_PIECE_BOULDER,
                 (ws_vec2){middle.x + way.x * out * length_m, way.y * out * width_m}, size_m,
                 size_m * 2 / 3);
    }
}

/* A ship broken in two, at the end of the furrow that it ploughed. */
static void plan_wreck(planner *p)
{
    enum {
        SCRAPS = 22
    };
    const double gap_m = 5, furrow_m = 60;
    double beam_m = between(p, 8, 11), bow_m = between(p, 22, 28), stern_m = between(p, 18, 24);
    ws_vec2 slewed = ws_vec2_heading(between(p, -0.5, 0.5));
    add(p, WS_PIECE_FURROW, (ws_vec2){-furrow_m, 0}, (ws_vec2){bow_m, 0}, 1.5 * beam_m, 0);
    add(p, WS_PIECE_BOW, (ws_vec2){gap_m, 0}, (ws_vec2){gap_m + bow_m, 0}, beam_m, beam_m);
    add(p, WS_PIECE_STERN, (ws_vec2){-gap_m, 0},
        ws_vec2_offset((ws_vec2){-gap_m, 0}, slewed, -stern_m), beam_m, beam_m);
    for (int32_t i = 0; i < SCRAPS; i++) {
        ws_vec2 at;
        at.x = between(p, -furrow_m * 2 / 3, bow_m);
        at.y = (i % 2 ? beam_m : -beam_m) * between(p, 0.6, 2);
        double size_m = between(p, 1, 3.5);
        add_lump(p, WS_PIECE_DEBRIS, at, size_m, size_m);
    }
}

void ws_landmark_plan(const ws_surface_place *place, ws_landmark *out)
{
    WS_ASSERT(ws_place_is_landmark(place));
    planner p = {.out = out, .rng = ws_rng_make(place->seed)};
    p.along = ws_vec2_heading(between(&p, 0, WS_TAU));
    out->count = 0;
    if (place->kind == WS_PLACE_RUIN)
        plan_ruin(&p);
    else if (place->kind == WS_PLACE_CAVE)
        plan_cave(&p);
    else
        plan_wreck(&p);
}
