/* /points and /voronoi: one set of points, listed alone or with its cells. */
#include <worldseed/points.h>

#include "api/revisions.h"
#include "core/maths.h"
#include "encode/geojson.h"

typedef struct points_args {
    ws_points_params params;
    uint32_t include;
    bool weighted; /* Set by check_points. */
} points_args;

static const char *const extras[] = {"triangles", NULL};
static const ws_param include_params[] = {
    {WS_PARAM(points_args, include, FLAGS), .options = extras,
     .description = "`triangles` adds the Delaunay triangulation."},
};
static const ws_schema include_schema = {include_params, WS_COUNT(include_params)};

typedef struct triangle {
    int32_t a, b, c;
} triangle;

typedef struct layout {
    uint64_t seed;
    int32_t method, x, y;
    const ws_points_params *params; /* NULL for a chunk. */
    ws_points set;
    const ws_voronoi_cell *cells;
    ws_delaunay delaunay;
    const triangle *triangles;
} layout;

/* The box's longer side spans ten degrees, around longitude and latitude 0. */
static ws_vec2 to_degrees(const void *root, ws_vec2 point)
{
    const ws_points *set = &((const layout *)root)->set;
    double scale = 10.0 / ws_maxi(set->width, set->height);
    return (ws_vec2){(point.x - set->width / 2.0) * scale, (set->height / 2.0 - point.y) * scale};
}

static void point_geometry(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    ws_geo_begin(geo, WS_GEO_POINT, to_degrees);
    ws_geo_part(geo, row, 1);
}

static void cell_geometry(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const ws_voronoi_cell *cell = row;
    if (cell->corner_count < 3)
        return;
    ws_geo_begin(geo, WS_GEO_POLYGON, to_degrees);
    ws_geo_part(geo, cell->polygon, cell->corner_count);
}

static void triangle_geometry(const void *row, const void *root, ws_geo *geo)
{
    const triangle *corners = row;
    const ws_vec2 *points = ((const layout *)root)->set.points;
    ws_geo_begin(geo, WS_GEO_POLYGON, to_degrees);
    ws_geo_part(geo, (ws_vec2[]){points[corners->a], points[corners->b], points[corners->c]}, 3);
}

static const ws_field point_fields[] = {
    {WS_FIELD(ws_vec2, x), .decimals = WS_POINT_DECIMALS, .description = "From the left."},
    {WS_FIELD(ws_vec2, y), .decimals = WS_POINT_DECIMALS, .description = "From the top."},
};
static const ws_record point_record = {"PointsPoint", WS_FIELDS(point_fields), .tuple = true,
                                       .kind = "point", .geometry = point_geometry};

static const ws_field triangle_fields[] = {
    {WS_FIELD(triangle, a), .description = "The index of the first corner's cell."},
    {WS_FIELD(triangle, b), .description = "The second."},
    {WS_FIELD(triangle, c), .description = "The third."},
};
static const ws_record triangle_record = {"VoronoiTriangle", WS_FIELDS(triangle_fields),
                                          .tuple = true, .kind = "triangle",
                                          .geometry = triangle_geometry};

static const ws_field cell_fields[] = {
    {WS_FIELD(ws_voronoi_cell, site), .record = &point_record, .description = "Its point."},
    {WS_LIST(ws_voronoi_cell, polygon, corner_count), .record = &point_record,
     .description = "Its corners, clockwise on a screen; none if an earlier site is the same."},
    {WS_LIST(ws_voronoi_cell, neighbours, neighbour_count),
     .description = "The indices of the cells that share a side with it."},
};
static const ws_record cell_record = {"VoronoiCell", WS_FIELDS(cell_fields)};

/* In GeoJSON the polygon is the geometry, and not a property too. */
static const ws_field feature_fields[] = {
    {WS_FIELD(ws_voronoi_cell, site), .record = &point_record, .description = "Its point."},
    {WS_LIST(ws_voronoi_cell, neighbours, neighbour_count),
     .description = "The indices of the cells that share a side with it."},
};
static const ws_record feature_record = {"VoronoiFeature", WS_FIELDS(feature_fields),
                                         .kind = "cell", .geometry = cell_geometry};

static const ws_field link_fields[] = {
    {WS_LINK("points", "/points/{seed}"), .description = "The points alone."},
    {WS_LINK("voronoi", "/voronoi/{seed}"), WS_IF_AFFORDABLE,
     .description = "The points with their cells."},
    {WS_LINK("png", "~.png"), .description = "This as a picture."},
    {WS_LINK("geojson", "~.geojson"), .description = "This as GeoJSON."},
};
static const ws_record links_record = {"PointsLinks", WS_FIELDS(link_fields)};

static bool has_spacing(const void *owner)
{
    return ((const layout *)owner)->set.spacing > 0;
}

/* A URL cannot lead back to points that came from a picture. */
static bool has_no_picture(const void *owner)
{
    return !((const layout *)owner)->set.density;
}

static const ws_field summary_fields[] = {
    {WS_FIELD(layout, seed), .description = "The seed as a number."},
    {WS_FIELD(layout, method), .options = ws_points_method_names,
     .description = "How the points were scattered."},
    {WS_FIELD_AS("width", layout, set.width), .description = "Of the box."},
    {WS_FIELD_AS("height", layout, set.height), .description = "Of the box."},
    {WS_FIELD_AS("count", layout, set.count), .description = "How many points there are."},
    {WS_FIELD_AS("spacing", layout, set.spacing), .decimals = WS_POINT_DECIMALS,
     .when = has_spacing,
     .description = "For Poisson discs that were not relaxed: no two points are nearer."},
};
static const ws_record summary_record = {"PointsSummary", WS_FIELDS(summary_fields)};

#define SUMMARY WS_GROUP("summary", summary_record), .flatten = true, .description = "The set."

static const ws_field points_fields[] = {
    {SUMMARY},
    {WS_LINKS(links_record), .when = has_no_picture},
    {WS_LIST_AS("points", layout, set.points, set.count), .record = &point_record,
     .description = "Each as [x, y]."},
};
static const ws_record points_record = {"Points", WS_FIELDS(points_fields)};

static const ws_field chunk_fields[] = {
    {SUMMARY},
    {WS_FIELD(layout, x), .description = "The chunk's column."},
    {WS_FIELD(layout, y), .description = "The chunk's row."},
    {WS_LIST_AS("points", layout, set.points, set.count), .record = &point_record,
     .description = "Each as [x, y], from the chunk's own top left corner."},
};
static const ws_record chunk_record = {"PointsChunk", WS_FIELDS(chunk_fields)};

#define TRIANGLES                                                                                  \
    WS_LIST(layout, triangles, delaunay.triangle_count),                                           \
        .record = &triangle_record, .optional = true,                                              \
        .description = "With `include=triangles`: three cells' indices each."

static const ws_field voronoi_fields[] = {
    {SUMMARY},
    {WS_LINKS(links_record), .when = has_no_picture},
    {WS_LIST(layout, cells, set.count), .record = &cell_record,
     .description = "One for each point, clipped to the box."},
    {TRIANGLES},
};
static const ws_record voronoi_record = {"Voronoi", WS_FIELDS(voronoi_fields)};

static const ws_field features_fields[] = {
    {WS_LIST(layout, cells, set.count), .record = &feature_record, .description = "The cells."},
    {TRIANGLES},
};
static const ws_record features_record = {"VoronoiFeatures", WS_FIELDS(features_fields)};

static ws_status check_points(ws_call *call, void *arguments)
{
    points_args *args = arguments;
    args->weighted = call->posted;
    if (args->params.invert && !call->posted)
        return ws_fail(&call->problem, WS_ERR_PARAM, "'invert' needs a picture: POST a PNG.");
    return WS_OK;
}

static double side_or_most(int32_t side, int32_t other, bool weighted)
{
    return side != WS_AUTO ? side : other == WS_AUTO ? 1024 : weighted ? 4096 : other;
}

static double box_pixels(const points_args *args)
{
    return side_or_most(args->params.width, args->params.height, args->weighted) *
           side_or_most(args->params.height, args->params.width, args->weighted);
}

static ws_cost output_cost(double count, double pixels, ws_format format)
{
    if (format == WS_FORMAT_PNG)
        return (ws_cost){count * 2e-4 + pixels * 1.2e-5, 1 + pixels * 1e-5};
    double share = format == WS_FORMAT_GEOJSON ? 6 : 1;
    return (ws_cost){count * share * 6e-5, 0.1 + count * share * 6e-5};
}

static ws_cost points_cost(const void *arguments, ws_format format)
{
    const points_args *args = arguments;
    const ws_points_params *params = &args->params;
    double count = params->count;
    ws_cost cost = output_cost(count, box_pixels(args), format);
    double step_ms = args->weighted ? 0.25 + count * 6.5e-4 : 0.002 + count * 2.8e-4;
    /* In an exact grid every four sites share a circle, which takes exact arithmetic to tell. */
    if (params->method == WS_POINTS_JITTERED && params->jitter < 1e-6) {
        step_ms += count * 9e-4;
        cost.cpu_ms += count * 9e-4;
    }
    double scatter_ms = params->method == WS_POINTS_POISSON || args->weighted ? 2e-4 : 1e-5;
    cost.cpu_ms += 0.02 + count * scatter_ms + params->relax * step_ms + (args->weighted ? 80 : 0);
    cost.megabytes += count * 3e-4 + (args->weighted ? 48 : 0);
    return cost;
}

static ws_cost voronoi_cost(const void *arguments, ws_format format)
{
    const points_args *args = arguments;
    ws_cost cost = points_cost(args, format);
    double count = args->params.count * (args->include ? 1.7 : 1);
    cost.cpu_ms += count * (format == WS_FORMAT_PNG ? 2.5e-3 : 8e-4);
    if (format == WS_FORMAT_PNG)
        cost.cpu_ms += box_pixels(args) * (args->weighted ? 3e-5 : 8e-6);
    cost.megabytes += count * (format == WS_FORMAT_PNG ? 2e-4 : 5e-4);
    return cost;
}

static ws_cost chunk_cost(const void *arguments, ws_format format)
{
    const ws_points_chunk_params *params = arguments;
    double across = params->size / params->spacing, board = 1.42 * across + 80;
    ws_cost cost = output_cost(0.7 * across * across, (double)params->size * params->size, format);
    return (ws_cost){cost.cpu_ms + board * board * 1e-4, cost.megabytes + board * board * 4e-5};
}

static ws_status make_layout(ws_call *call, const points_args *args, layout **out)
{
    const ws_picture *picture;
    ws_status status = ws_call_picture(call, &picture);
    if (status == WS_OK && picture && picture->silhouette && args->params.invert)
        status = ws_call_corrected(call, WS_CORRECTION_OPACITY);
    if (status != WS_OK)
        return status;
    *out = WS_NEW(call->arena, layout, 1);
    if (!*out)
        return WS_ERR_MEMORY;
    **out = (layout){args->params.seed, args->params.method, .params = &args->params};
    status = ws_points_generate(call->arena, &args->params, picture, &(*out)->set);
    if (status == WS_ERR_MEDIA)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "The picture is all %s, so it has nowhere for a point to go.",
                       args->params.invert ? "white" : "black or transparent");
    return status;
}

static ws_status generate_points(ws_call *call, void *args, const void **facts)
{
    layout *out = NULL;
    ws_status status = make_layout(call, args, &out);
    *facts = out;
    return status;
}

/* Only in an exact grid are corners a few steps apart known to be one corner, split by rounding. */
static ws_voronoi_rounding rounding_of(const ws_points_params *params, const ws_points *set)
{
    const double step = 1e-4, split_steps = 10, most_of_cell = 0.2;
    _Static_assert(WS_POINT_DECIMALS == 4, "step is the last decimal place.");
    double cell = sqrt((double)set->width * set->height / set->count);
    bool grid =
        params->method == WS_POINTS_JITTERED && !set->density && params->jitter * cell < step;
    return (ws_voronoi_rounding){WS_POINT_DECIMALS,
                                 grid ? ws_min(split_steps * step, most_of_cell * cell) : 0};
}

static ws_status generate_voronoi(ws_call *call, void *args, const void **facts)
{
    layout *out = NULL;
    ws_status status = make_layout(call, args, &out);
    if (status != WS_OK || !out)
        return status;
    const ws_points *set = &out->set;
    ws_voronoi_cell *cells = NULL;
    status = ws_voronoi_make_rounded(call->arena, set->points, set->count,
                                     (ws_vec2){set->width, set->height},
                                     rounding_of(out->params, set), &cells);
    if (status == WS_OK && ((points_args *)args)->include)
        status = ws_delaunay_make(call->arena, set->points, set->count, &out->delaunay);
    out->cells = cells;
    out->triangles = (const triangle *)out->delaunay.corners;
    *facts = out;
    return status;
}

static ws_status check_chunk(ws_call *call, void *args)
{
    const ws_points_chunk_params *params = args;
    if (params->size >= 2 * params->spacing && params->size <= 512 * params->spacing)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'size' is %d, but it must be from 2 to 512 times 'spacing'.", params->size);
}

static ws_status generate_chunk(ws_call *call, void *args, const void **facts)
{
    const ws_points_chunk_params *params = args;
    layout *out = WS_NEW(call->arena, layout, 1);
    if (!out)
        return WS_ERR_MEMORY;
    *out = (layout){params->seed, WS_POINTS_POISSON, params->x, params->y};
    *facts = out;
    return ws_points_chunk(call->arena, params, &out->set);
}

static ws_status view_dots(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    return ws_points_render(call->arena, &((const layout *)facts)->set, &out->raster);
}

static ws_status view_mosaic(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    const layout *of = facts;
    return ws_voronoi_render(call->arena, of->seed, &of->set, of->cells,
                             of->triangles ? &of->delaunay : NULL, &out->raster);
}

static const ws_route points_routes[] = {
    {
        .path = "/points/{seed}",
        .summary = "Points in a box",
        .description = "POST a PNG to gather them where it is bright: a stipple, or a forest "
                       "planted from a density map.",
        .args_size = sizeof(points_args),
        .groups = {{&ws_points_schema, offsetof(points_args, params)}},
        .check = check_points,
        .cost = points_cost,
        .generate = generate_points,
        .record = &points_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "points"},
                  {WS_FORMAT_GEOJSON, .rows = "points"},
                  {WS_FORMAT_PNG, view_dots}},
        .takes_picture = true,
        .searched = true,
        .in_gallery = true,
        .examples = {"/points/42.png?width=512", "/points/42?count=20",
                     "/points/42.csv?method=jittered&count=100",
                     "/points/42.geojson?method=uniform&count=100&relax=3"},
    },
    {
        .path = "/points/{seed}/chunks/{x}/{y}",
        .summary = "One chunk of endless Poisson-disc points",
        .description = "Points keep their spacing across the edges between chunks.",
        .args_size = sizeof(ws_points_chunk_params),
        .groups = {{&ws_points_chunk_schema, 0}},
        .check = check_chunk,
        .cost = chunk_cost,
        .generate = generate_chunk,
        .record = &chunk_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_CSV, .rows = "points"}, {WS_FORMAT_PNG, view_dots}},
        .examples = {"/points/42/chunks/0/0.png", "/points/42/chunks/-1/7?spacing=40",
                     "/points/42/chunks/2000000000/-5.csv?size=64&spacing=5"},
    },
};

static const ws_route voronoi_routes[] = {
    {
        .path = "/voronoi/{seed}",
        .summary = "Voronoi cells and Delaunay triangles",
        .description = "The cells of the points that /points gives for the same parameters or "
                       "POSTed picture.",
        .args_size = sizeof(points_args),
        .groups = {{&ws_points_schema, offsetof(points_args, params)}, {&include_schema, 0}},
        .check = check_points,
        .cost = voronoi_cost,
        .generate = generate_voronoi,
        .record = &voronoi_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_GEOJSON, .record = &features_record, .rows = "cells,triangles"},
                  {WS_FORMAT_PNG, view_mosaic}},
        .takes_picture = true,
        .searched = true,
        .in_gallery = true,
        .examples = {"/voronoi/42.png?count=300&relax=2&width=512", "/voronoi/42?count=12",
                     "/voronoi/42?method=jittered&jitter=0&count=16&include=triangles",
                     "/voronoi/42.geojson?method=uniform&count=50&include=triangles"},
    },
};

const ws_generator ws_points_generator = {"points", "Evenly or randomly scattered points.", 2,
                                          WS_ROUTES(points_routes)};
const ws_generator ws_voronoi_generator = {"voronoi", "Voronoi cells and Delaunay triangles.", 2,
                                           WS_ROUTES(voronoi_routes)};
