#include "gen/city/parcels.h"

typedef struct claim {
    const ws_vec2 *points;
    int32_t count;
    bool is_road;
} claim;

bool ws_parcels_make(ws_arena *arena, double half_m, ws_parcels *out)
{
    out->claims = ws_buffer_make(arena);
    out->survey = WS_NEW(arena, ws_survey, 1);
    return out->survey && ws_buckets_make(arena, half_m, &out->buckets);
}

static void add_claim(ws_parcels *parcels, ws_city_shape outline, bool is_road)
{
    claim added = {outline.points, outline.count, is_road};
    int32_t index = (int32_t)(parcels->claims.size / sizeof added);
    ws_buffer_write(&parcels->claims, &added, sizeof added);
    if (!parcels->claims.failed)
        ws_buckets_add(&parcels->buckets, index, ws_shape_bounds(outline));
}

void ws_parcels_claim(ws_parcels *parcels, ws_city_shape outline)
{
    add_claim(parcels, outline, false);
}

void ws_parcels_claim_line(ws_parcels *parcels, ws_vec2 from, ws_vec2 to, double radius_m,
                           bool is_road)
{
    ws_vec2 *points = WS_NEW(parcels->claims.arena, ws_vec2, 6);
    if (!points) {
        parcels->claims.failed = true;
        return;
    }
    /* Pointed ends cover a bend without biting into the plots beside the next stretch. */
    ws_vec2 along = ws_towards(from, to), across = ws_across(along);
    points[0] = ws_moved(from, along, -1.3 * radius_m);
    points[1] = ws_moved(from, across, -radius_m);
    points[2] = ws_moved(to, across, -radius_m);
    points[3] = ws_moved(to, along, 1.3 * radius_m);
    points[4] = ws_moved(to, across, radius_m);
    points[5] = ws_moved(from, across, radius_m);
    add_claim(parcels, (ws_city_shape){points, 6}, is_road);
}

const ws_survey *ws_parcels_survey(ws_parcels *parcels, ws_vec2 origin, ws_vec2 along,
                                   ws_city_box box)
{
    ws_survey *survey = parcels->survey;
    survey->origin = origin;
    survey->along = along;
    survey->count = 0;
    box = ws_bounds_widened(box, WS_PARCEL_GAP_M);
    ws_vec2 corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int32_t i = 0; i < 4; i++)
        corners[i] = ws_survey_place(survey, corners[i]);
    int32_t found[WS_SURVEY_SHAPES];
    int32_t count = ws_buckets_find(&parcels->buckets, ws_shape_bounds((ws_city_shape){corners, 4}),
                                    found, WS_SURVEY_SHAPES);
    for (int32_t i = 0; i < count; i++) {
        const claim *c = (const claim *)(void *)parcels->claims.data + found[i];
        ws_convex *shape = &survey->shapes[survey->count];
        shape->count = c->count;
        for (int32_t k = 0; k < c->count; k++) {
            ws_vec2 offset = ws_vec2_sub(c->points[k], origin);
            shape->points[k] = (ws_vec2){ws_vec2_dot(offset, along), ws_vec2_cross(along, offset)};
        }
        survey->bounds[survey->count] = ws_shape_bounds(ws_convex_shape(shape));
        survey->is_road[survey->count] = c->is_road;
        survey->count += ws_bounds_meet(survey->bounds[survey->count], box);
    }
    return count < 0 ? NULL : survey;
}

void ws_survey_free_stretch(const ws_survey *survey, double y, double *left, double *right)
{
    for (bool moved = true; moved;) {
        moved = false;
        *right = 1e30;
        for (int32_t i = 0; i < survey->count; i++) {
            double from, to;
            const ws_city_box *bounds = &survey->bounds[i];
            if (bounds->top > y || bounds->bottom < y || bounds->right < *left - 1 ||
                !ws_convex_span(ws_convex_shape(&survey->shapes[i]), y, &from, &to))
                continue;
            from -= WS_PARCEL_GAP_M;
            to += WS_PARCEL_GAP_M;
            if (from > *left) {
                *right = ws_min(*right, from);
            } else if (to > *left) {
                *left = to;
                moved = true;
            }
        }
    }
}

double ws_survey_road_behind(const ws_survey *survey, double x, double limit)
{
    for (int32_t i = 0; i < survey->count; i++) {
        const ws_convex *road = &survey->shapes[i];
        if (!survey->is_road[i] || survey->bounds[i].left > x || survey->bounds[i].right < x)
            continue;
        for (int32_t k = 0, before = road->count - 1; k < road->count; before = k++) {
            ws_vec2 a = road->points[before], b = road->points[k];
            if (a.x > x || b.x <= x)
                continue;
            double y = a.y + (x - a.x) / (b.x - a.x) * (b.y - a.y);
            limit = y > 0 ? ws_min(limit, y) : limit;
        }
    }
    return limit;
}

typedef struct cut {
    ws_vec2 normal;
    double offset;
} cut;

static bool keeps_all(const ws_convex *plot, cut c)
{
    for (int32_t i = 0; i < plot->count; i++)
        if (ws_vec2_dot(plot->points[i], c.normal) < c.offset - 0.02)
            return false;
    return true;
}

/* Of the straight cuts that part a plot from an obstacle, makes the one that keeps the most. */
static bool cut_away(const ws_convex *obstacle, ws_city_box bounds, ws_vec2 anchor, ws_convex *plot)
{
    cut cuts[WS_CONVEX_CORNERS + 4] = {{{1, 0}, bounds.right},
                                       {{-1, 0}, -bounds.left},
                                       {{0, -1}, -bounds.top},
                                       {{0, 1}, bounds.bottom}};
    int32_t count = 0;
    for (int32_t i = 0; i < 4 + obstacle->count; i++) {
        cut c = cuts[ws_mini(i, 3)];
        if (i >= 4) {
            ws_vec2 a = obstacle->points[i - 4],
                    b = obstacle->points[i - 3 == obstacle->count ? 0 : i - 3];
            ws_vec2 outwards = ws_across(ws_vec2_sub(a, b));
            if (ws_vec2_dot(outwards, ws_vec2_sub(anchor, a)) <= 0)
                continue;
            c.normal = ws_normalised(outwards);
            c.offset = ws_vec2_dot(c.normal, a);
        }
        c.offset += WS_PARCEL_GAP_M;
        if (ws_vec2_dot(anchor, c.normal) <= c.offset)
            continue;
        if (keeps_all(plot, c))
            return true;
        cuts[count++] = c;
    }
    ws_convex kept[2];
    int32_t best = 0;
    double most = 0;
    for (int32_t i = 0; i < count; i++) {
        ws_convex_cut(plot, cuts[i].normal, cuts[i].offset, &kept[1 - best]);
        double area = ws_shape_area(ws_convex_shape(&kept[1 - best]));
        if (area > most) {
            most = area;
            best = 1 - best;
        }
    }
    if (most > 0)
        *plot = kept[best];
    return most > 0;
}

bool ws_survey_fit(const ws_survey *survey, ws_vec2 anchor, ws_convex *plot)
{
    ws_city_box reach =
        ws_bounds_widened(ws_shape_bounds(ws_convex_shape(plot)), 0.9 * WS_PARCEL_GAP_M);
    for (int32_t i = 0; i < survey->count; i++)
        if (ws_bounds_meet(reach, survey->bounds[i]) &&
            !cut_away(&survey->shapes[i], survey->bounds[i], anchor, plot))
            return false;
    return true;
}

ws_city_shape ws_survey_keep(const ws_survey *survey, ws_arena *arena, const ws_convex *plot)
{
    ws_vec2 *points = WS_NEW(arena, ws_vec2, plot->count);
    for (int32_t i = 0; points && i < plot->count; i++)
        points[i] = ws_survey_place(survey, plot->points[i]);
    return (ws_city_shape){points, plot->count};
}
