/* The layers of lanes and of deep-space features. */
#include <worldseed/deep_space.h>
#include <worldseed/seed.h>

#include "core/geometry/plane.h"
#include "gen/galaxy/catalogue.h"
#include "render/travel/layers.h"

#define LANE_SCALE 0.75 /* The scales, in light years to a pixel, from which things show. */
#define LISTED_LANE_SCALE 2.0
#define AREA_SCALE 3.0
#define POINT_SCALE 0.75
#define NAME_SCALE 0.3
#define CROWDED_STARS 16
#define LANE_SPACINGS 4.5 /* The longest lane in a crowd, in mean distances between stars. */
#define LANE_GAP_PX 7.0   /* Left clear at each end of a lane, up to a share of its length. */
#define LANE_GAP_SHARE 0.14
#define LANE_MIN_OPACITY 0.2
#define LANE_MAX_OPACITY 0.5
#define LANE_OPACITY_PER_PX (1.0 / 110)

enum {
    SYMBOL_REACH_PX = 8,
    NAME_DROP_PX = 15, /* From a symbol to the middle of its name. */
    NAME_COLUMNS = 28,
    LANE_BATCH = 64,
    SMOOTH_POINTS = 4 * WS_FEATURE_OUTLINE_POINTS
};

static const ws_rgba LANE_COLOUR = {130, 185, 255, 255};
static const float NAME_LIGHTENING = 0.25F;

/* The longest lane that may reach a view. Only gaps have long ones. */
static double longest_lane_ly(const ws_galaxy *galaxy, const ws_galaxy_view *view)
{
    ws_sector_box box = ws_view_sectors(view, WS_SECTOR_LY);
    int32_t fewest = WS_SECTOR_MAX_STARS;
    for (int64_t y = box.top; y <= box.bottom && fewest >= CROWDED_STARS; y++)
        for (int64_t x = box.left; x <= box.right; x++)
            fewest = ws_mini(fewest, ws_sector_at(galaxy, (int32_t)x, (int32_t)y).star_count);
    return fewest < CROWDED_STARS ? WS_LANE_MAX_LY
                                  : LANE_SPACINGS * WS_SECTOR_LY / sqrt((double)fewest);
}

typedef struct lane_stroke {
    ws_vec2 from, to;
    ws_rgba colour;
} lane_stroke;

/* It stops short of both stars. Short lanes are fainter, so that a crowd is no brighter. */
static inline lane_stroke stroke_of(const ws_galaxy_view *view, const ws_lane_line *lane)
{
    ws_vec2 from = ws_galaxy_view_pixel(view, lane->from.x, lane->from.y);
    ws_vec2 along = ws_vec2_scale((ws_vec2){lane->right_ly, lane->down_ly}, 1 / view->ly_per_pixel);
    double length_px = ws_vec2_length(along) / view->pixel_ratio;
    double gap = ws_min(LANE_GAP_SHARE, LANE_GAP_PX / length_px);
    double opacity = ws_min(LANE_MIN_OPACITY + length_px * LANE_OPACITY_PER_PX, LANE_MAX_OPACITY);
    return (lane_stroke){ws_vec2_offset(from, along, gap), ws_vec2_offset(from, along, 1 - gap),
                         ws_rgba_faded(LANE_COLOUR, opacity)};
}

/* Measuring a batch before drawing any lets their divisions overlap. */
static void draw_lanes(const ws_galaxy_view *view, const ws_lane_line *lanes, int32_t count,
                       ws_raster *raster)
{
    const double width = view->pixel_ratio;
    for (int32_t first = 0; first < count; first += LANE_BATCH) {
        lane_stroke strokes[LANE_BATCH], *end = strokes;
        for (int32_t i = first; i < ws_mini(first + LANE_BATCH, count); i++) {
            lane_stroke s = *end = stroke_of(view, &lanes[i]);
            end += (ws_max(s.from.y, s.to.y) > -2 * width) &&
                   (ws_max(s.from.x, s.to.x) > -2 * width) &&
                   (ws_min(s.from.x, s.to.x) < view->width + 2 * width);
        }
        for (const lane_stroke *s = strokes; s < end; s++)
            ws_draw_line(raster, s->from, s->to, width, s->colour);
    }
}

/* A small galaxy's lanes are few, and some are long, so all are tested against the view. */
static void draw_listed_lanes(const ws_catalogue *catalogue, const ws_galaxy_view *view,
                              ws_raster *raster)
{
    double margin_ly = 2 * ws_view_scale(view);
    double right_ly = view->left_ly + view->width * view->ly_per_pixel + margin_ly;
    double bottom_ly = view->top_ly + view->height * view->ly_per_pixel + margin_ly;
    for (int32_t i = 0; i < catalogue->star_count; i++) {
        ws_vec2 from = catalogue->stars[i].position;
        if (from.y > bottom_ly || from.y + catalogue->longest_lane_ly < view->top_ly - margin_ly)
            continue;
        for (int32_t n = catalogue->first_lane[i]; n < catalogue->first_lane[i + 1]; n++) {
            ws_vec2 to = catalogue->stars[catalogue->neighbours[n]].position;
            bool downward = to.y != from.y ? to.y > from.y : to.x > from.x;
            if (downward && to.y >= view->top_ly - margin_ly && ws_min(from.x, to.x) <= right_ly &&
                ws_max(from.x, to.x) >= view->left_ly - margin_ly)
                draw_lanes(view,
                           &(ws_lane_line){from, (float)(to.x - from.x), (float)(to.y - from.y)}, 1,
                           raster);
        }
    }
}

ws_status ws_chart_lanes(ws_arena *arena, ws_chart *chart)
{
    const ws_galaxy_view *view = chart->view;
    if (chart->galaxy->catalogue) {
        if (ws_view_scale(view) <= LISTED_LANE_SCALE)
            draw_listed_lanes(chart->galaxy->catalogue, view, chart->raster);
        return WS_OK;
    }
    if (ws_view_scale(view) > LANE_SCALE)
        return WS_OK;
    ws_lane_line *lanes = NULL;
    int32_t count = 0;
    double margin = longest_lane_ly(chart->galaxy, view);
    ws_vec2 least = {view->left_ly - margin, view->top_ly - margin};
    ws_vec2 most = {view->left_ly + view->width * view->ly_per_pixel + margin,
                    view->top_ly + (view->height + view->pixel_ratio) * view->ly_per_pixel};
    ws_atlas *atlas = ws_atlas_make(arena, chart->galaxy);
    ws_status status =
        atlas ? ws_atlas_lane_lines(atlas, least, most, &lanes, &count) : WS_ERR_MEMORY;
    draw_lanes(view, lanes, count, chart->raster);
    return status;
}

/* Cuts every corner twice over, as Chaikin did. */
static void smooth_outline(const ws_galaxy_view *view, const ws_feature *feature,
                           ws_vec2 out[SMOOTH_POINTS])
{
    static const double weights[4][3] = {
        {.375, .5625, .0625}, {.1875, .75, .0625}, {.0625, .75, .1875}, {.0625, .5625, .375}};
    for (int32_t i = 0; i < SMOOTH_POINTS; i++) {
        ws_vec2 at = feature->centre;
        for (int32_t n = 0; n < 3; n++) {
            ws_vec2 corner = feature->outline[(i / 4 + n) % WS_FEATURE_OUTLINE_POINTS];
            at = ws_vec2_offset(at, ws_vec2_sub(corner, feature->centre), weights[i % 4][n]);
        }
        out[i] = ws_galaxy_view_pixel(view, at.x, at.y);
    }
}

/* Specks keep inside the outline, and the largest grow as the view closes in. */
static const double DEBRIS_EXTENT = 0.93, SMALLEST_DEBRIS = 0.3, DEBRIS_OPACITY = 0.7;
static const double DEBRIS_PX = 0.4, DEBRIS_LY = 0.15, MAX_DEBRIS_PX = 1.5, MAX_DEBRIS = 700;

/* Rocks, mines or wreckage, scattered between the outline and the middle. */
static void draw_debris(const ws_galaxy_view *view, const ws_feature *feature, ws_raster *raster)
{
    double scale = ws_view_scale(view), radius_px = feature->radius_ly / scale;
    int32_t count =
        (int32_t)ws_min(radius_px * (feature->path_count > 0 ? 2 : radius_px / 9), MAX_DEBRIS);
    ws_rng rng = ws_rng_make(feature->seed);
    for (int32_t i = 0; i < count; i++) {
        int32_t side = ws_rng_below(&rng, WS_FEATURE_OUTLINE_POINTS);
        double along = ws_rng_unit(&rng);
        double out = sqrt(ws_rng_unit(&rng)) * DEBRIS_EXTENT;
        double size = ws_rng_range(&rng, SMALLEST_DEBRIS, 1);
        ws_vec2 ends[2];
        for (int32_t n = 0; n < 2; n++) {
            int32_t corner = (side + n) % WS_FEATURE_OUTLINE_POINTS;
            ws_vec2 middle =
                feature->path_count > 0
                    ? feature->path[ws_mini(corner, WS_FEATURE_OUTLINE_POINTS - corner)]
                    : feature->centre;
            ends[n] = ws_vec2_offset(middle, ws_vec2_sub(feature->outline[corner], middle), out);
        }
        ws_vec2 at = ws_galaxy_view_pixel(view, ws_lerp(ends[0].x, ends[1].x, along),
                                          ws_lerp(ends[0].y, ends[1].y, along));
        ws_draw_disc(raster, at,
                     (DEBRIS_PX + size * size * ws_min(DEBRIS_LY / scale, MAX_DEBRIS_PX)) *
                         view->pixel_ratio,
                     ws_rgba_faded(ws_rgba_hex(feature->colour), DEBRIS_OPACITY * size));
    }
}

static const double CLOUD_OPACITY = 0.13, FIELD_OPACITY = 0.09, OUTLINE_OPACITY = 0.4;

static void draw_area(const ws_galaxy_view *view, const ws_feature *feature, ws_raster *raster)
{
    ws_rgba colour = ws_rgba_hex(feature->colour);
    ws_vec2 ring[SMOOTH_POINTS];
    bool cloud = feature->kind <= WS_FEATURE_ION_STORM;
    smooth_outline(view, feature, ring);
    ws_draw_polygon(raster, ring, SMOOTH_POINTS,
                    ws_rgba_faded(colour, cloud ? CLOUD_OPACITY : FIELD_OPACITY));
    int32_t stride = feature->radius_ly < 40 * ws_view_scale(view) ? 4 : 1;
    for (int32_t i = 0; i < SMOOTH_POINTS; i += cloud ? stride : 2 * stride)
        ws_draw_line(raster, ring[i], ring[(i + stride) % SMOOTH_POINTS], view->pixel_ratio,
                     ws_rgba_faded(colour, OUTLINE_OPACITY));
    if (!cloud)
        draw_debris(view, feature, raster);
}

static const double STROKE_PX = 1.2, FAR_SYMBOL_PX = 3, NEAR_SYMBOL_PX = 4.5;
static const double SYMBOL_OPACITY = 0.9, SYMBOL_FILL_OPACITY = 0.35;
/* In the symbol's size: the height of its lower corners, its ring, and a black hole's disc. */
static const double CORNER_DROP = 0.7, RING_RADIUS = 0.8;
static const ws_vec2 DISC_END = {1.6, -0.4};

static void draw_point(const ws_galaxy_view *view, const ws_feature *feature, ws_vec2 at,
                       ws_raster *raster)
{
    double width = STROKE_PX * view->pixel_ratio,
           size = (ws_view_scale(view) > NAME_SCALE ? FAR_SYMBOL_PX : NEAR_SYMBOL_PX) *
                  view->pixel_ratio;
    ws_rgba colour = ws_rgba_faded(ws_rgba_hex(feature->colour), SYMBOL_OPACITY);
    ws_vec2 top = {at.x, at.y - size}, left = {at.x - size, at.y + size * CORNER_DROP},
            right = {at.x + size, left.y};
    if (feature->kind == WS_FEATURE_DERELICT) {
        ws_draw_line(raster, left, (ws_vec2){right.x, at.y - size * CORNER_DROP}, width, colour);
        ws_draw_line(raster, right, (ws_vec2){left.x, at.y - size * CORNER_DROP}, width, colour);
    } else if (feature->kind == WS_FEATURE_BEACON) {
        ws_draw_line(raster, left, top, width, colour);
        ws_draw_line(raster, top, right, width, colour);
        ws_draw_line(raster, right, left, width, colour);
    } else {
        bool hole = feature->kind == WS_FEATURE_BLACK_HOLE;
        ws_draw_disc(raster, at, size * RING_RADIUS,
                     hole ? ws_rgba_hex(0) : ws_rgba_faded(colour, SYMBOL_FILL_OPACITY));
        ws_draw_ring(raster, at, size * RING_RADIUS, width, colour);
        if (hole)
            ws_draw_line(raster, ws_vec2_offset(at, DISC_END, -size),
                         ws_vec2_offset(at, DISC_END, size), width, colour);
    }
}

static ws_vec2 middle_pixel(const ws_galaxy_view *view, const ws_feature *feature)
{
    ws_vec2 at = feature->path_count > 0 ? feature->path[feature->path_count / 2] : feature->centre;
    return ws_galaxy_view_pixel(view, at.x, at.y);
}

ws_status ws_chart_features(ws_arena *arena, ws_chart *chart)
{
    const ws_galaxy_view *view = chart->view;
    double scale = ws_view_scale(view);
    if (scale > AREA_SCALE)
        return WS_OK;
    ws_feature *features;
    int32_t count;
    ws_sector_box box = ws_view_sectors(view, SYMBOL_REACH_PX * scale);
    if (ws_features_in(arena, chart->galaxy, box, &features, &count) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        if (features[i].radius_ly > SYMBOL_REACH_PX * scale)
            draw_area(view, &features[i], chart->raster);
    for (int32_t i = 0; i < count && scale <= POINT_SCALE; i++)
        if (features[i].outline_count == 0)
            draw_point(view, &features[i], middle_pixel(view, &features[i]), chart->raster);
    return WS_OK;
}

ws_status ws_chart_feature_names(ws_arena *arena, ws_chart *chart)
{
    const ws_galaxy_view *view = chart->view;
    if (ws_view_scale(view) > NAME_SCALE)
        return WS_OK;
    ws_feature *features;
    int32_t count;
    ws_sector_box box = ws_chart_caption_sectors(chart, NAME_DROP_PX * ws_view_scale(view));
    if (ws_features_in(arena, chart->galaxy, box, &features, &count) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 at = middle_pixel(view, &features[i]);
        at.y += features[i].outline_count == 0 ? NAME_DROP_PX * view->pixel_ratio : 0;
        ws_caption style = {.colour = ws_rgba_lightened(features[i].colour, NAME_LIGHTENING),
                            .scale = view->pixel_ratio,
                            .columns = NAME_COLUMNS};
        ws_chart_caption(chart, at, features[i].name, &style);
    }
    for (int32_t i = 0; i < count; i++)
        if (features[i].outline_count == 0)
            ws_labels_reserve_dot(&chart->labels, middle_pixel(view, &features[i]),
                                  SYMBOL_REACH_PX * view->pixel_ratio);
    return WS_OK;
}
