#include "encode/geojson.h"

#include "core/vector.h"

/* A ten-millionth of a degree is a centimetre on Earth, and a fiftieth of a pixel at zoom 16. */
enum {
    DEGREE_DECIMALS = 7
};

struct ws_geo {
    const ws_json *json;
    ws_geo_projection *project;
    ws_geo_type type;
    bool begun, polygon_open;
    ws_vec2 *projected;
    int32_t capacity;
};

void ws_geo_begin(ws_geo *geo, ws_geo_type type, ws_geo_projection *project)
{
    static const char *const names[] = {"Point",      "LineString",      "Polygon",
                                        "MultiPoint", "MultiLineString", "MultiPolygon"};
    ws_buffer *out = geo->json->out;
    geo->type = type;
    geo->project = project;
    geo->begun = true;
    ws_buffer_text(out, "{\"type\":\"Feature\",\"geometry\":{\"type\":\"");
    ws_buffer_text(out, names[type]);
    ws_buffer_text(out,
                   type >= WS_GEO_MULTI_POINT ? "\",\"coordinates\":[" : "\",\"coordinates\":");
}

static void write_position(ws_buffer *out, ws_vec2 degrees)
{
    char *start = ws_buffer_reserve(out, 2 * WS_DECIMAL_SIZE + 4), *at = start;
    if (!at)
        return;
    *at++ = '[';
    at = ws_decimal_fixed(at, degrees.x, DEGREE_DECIMALS);
    *at++ = ',';
    at = ws_decimal_fixed(at, degrees.y, DEGREE_DECIMALS);
    *at++ = ']';
    *at++ = ',';
    out->size += (size_t)(at - start);
}

static void close_list(ws_buffer *out)
{
    ws_json_close(out, ']');
    ws_buffer_put(out, ',');
}

/* The points in degrees, or NULL when out of memory. */
static const ws_vec2 *in_degrees(ws_geo *geo, const ws_vec2 *points, int32_t count)
{
    if (!geo->project)
        return points;
    if (count > geo->capacity) {
        geo->projected = WS_NEW(geo->json->out->arena, ws_vec2, 2 * count);
        geo->capacity = geo->projected ? 2 * count : 0;
    }
    if (!geo->projected) {
        geo->json->out->failed = true;
        return NULL;
    }
    for (int32_t i = 0; i < count; i++)
        geo->projected[i] = geo->project(geo->json->root, points[i]);
    return geo->projected;
}

static void write_ring(ws_buffer *out, const ws_vec2 *points, int32_t count, bool anticlockwise)
{
    double area = 0;
    for (int32_t i = 2; i < count; i++)
        area +=
            ws_vec2_cross(ws_vec2_sub(points[i - 1], points[0]), ws_vec2_sub(points[i], points[0]));
    ws_buffer_put(out, '[');
    for (int32_t i = 0; count > 0 && i <= count; i++)
        write_position(out, points[((area > 0) == anticlockwise ? i : count - i) % count]);
    close_list(out);
}

static void close_polygon(ws_geo *geo)
{
    if (geo->polygon_open)
        close_list(geo->json->out);
    geo->polygon_open = false;
}

void ws_geo_part(ws_geo *geo, const ws_vec2 *points, int32_t count)
{
    ws_buffer *out = geo->json->out;
    points = in_degrees(geo, points, count);
    if (!points)
        return;
    if (geo->type == WS_GEO_POLYGON || geo->type == WS_GEO_MULTI_POLYGON) {
        close_polygon(geo);
        ws_buffer_put(out, '[');
        geo->polygon_open = true;
        write_ring(out, points, count, true);
        return;
    }
    bool line = geo->type == WS_GEO_LINE || geo->type == WS_GEO_MULTI_LINE;
    if (line)
        ws_buffer_put(out, '[');
    for (int32_t i = 0; i < count; i++)
        write_position(out, points[i]);
    if (line)
        close_list(out);
}

void ws_geo_hole(ws_geo *geo, const ws_vec2 *points, int32_t count)
{
    points = in_degrees(geo, points, count);
    if (points)
        write_ring(geo->json->out, points, count, false);
}

static void write_feature(void *context, const ws_record *record, const void *row)
{
    ws_geo *geo = context;
    ws_buffer *out = geo->json->out;
    geo->begun = false;
    record->geometry(row, geo->json->root, geo);
    if (!geo->begun)
        return;
    close_polygon(geo);
    if (geo->type >= WS_GEO_MULTI_POINT)
        close_list(out);
    ws_json_close(out, '}');
    ws_buffer_text(out, ",\"properties\":{");
    if (record->kind) {
        ws_buffer_text(out, "\"kind\":");
        ws_json_string(out, record->kind);
        ws_buffer_put(out, ',');
    }
    ws_json_members(geo->json, record, row);
    ws_json_close(out, '}');
    ws_buffer_text(out, "},");
}

void ws_geojson_write(const ws_json *json, const ws_record *record, const char *paths)
{
    ws_geo geo = {.json = json};
    ws_buffer_text(json->out, "{\"type\":\"FeatureCollection\",\"features\":[");
    ws_rows_visit(record, json->root, paths, write_feature, &geo);
    ws_json_close(json->out, ']');
    ws_buffer_put(json->out, '}');
}
