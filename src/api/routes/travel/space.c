#include "api/routes/travel/space.h"

#include <worldseed/interior.h>
#include <worldseed/planet.h>

#include "api/routes/galaxy/world.h"
#include "core/maths.h"
#include "encode/geojson.h"

ws_vec2 ws_galaxy_project_held(const void *root, ws_vec2 point_ly)
{
    return ws_galaxy_project(
        root, (ws_vec2){ws_clamp(point_ly.x, -WS_GALAXY_HALF_LY, WS_GALAXY_HALF_LY),
                        ws_clamp(point_ly.y, -WS_GALAXY_HALF_LY, WS_GALAXY_HALF_LY)});
}

static void lane_line(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    ws_geo_begin(geo, WS_GEO_LINE, ws_galaxy_project_held);
    ws_geo_part(geo, ((const ws_lane_row *)row)->ends, 2);
}

static const ws_field lane_fields[] = {
    {WS_FIELD(ws_lane_row, from), .description = "One end's id. Lanes run both ways."},
    {WS_FIELD(ws_lane_row, to), .description = "The other end's id."},
    {WS_FIELD(ws_lane_row, distance_ly), .decimals = 3, .description = "Its length, from x and y."},
    {WS_VECTOR(ws_lane_row, ends), .record = &ws_vec2_record,
     .description = "Where `from` and `to` are, since one may be in another sector."},
};
const ws_record ws_lane_record = {"GalaxyLane", WS_FIELDS(lane_fields), .kind = "lane",
                                  .geometry = lane_line};

ws_status ws_lane_rows(ws_call *call, ws_atlas *atlas, ws_sector_box box, ws_lane_row **out,
                       int32_t *count)
{
    ws_lane *lanes;
    ws_status status = ws_atlas_lanes_in(atlas, box, &lanes, count);
    if (status != WS_OK)
        return status;
    ws_lane_row *rows = *out = WS_NEW(call->arena, ws_lane_row, *count);
    if (!rows)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < *count; i++) {
        ws_star_id_format(lanes[i].from, rows[i].from);
        ws_star_id_format(lanes[i].to, rows[i].to);
        rows[i].distance_ly = lanes[i].distance_ly;
        memcpy(rows[i].ends, lanes[i].ends, sizeof rows[i].ends);
    }
    return WS_OK;
}

static bool is_derelict(const void *owner)
{
    return ((const ws_feature *)owner)->kind == WS_FEATURE_DERELICT;
}

static bool is_rogue_planet(const void *owner)
{
    return ((const ws_feature *)owner)->kind == WS_FEATURE_ROGUE_PLANET;
}

static const ws_field link_fields[] = {
    {WS_LINK("interior", "/interior/{seed}?kind=derelict"),
     WS_PASSING({WS_PASS("seed", ws_feature, seed)}, {WS_PASS("name", ws_feature, name)}),
     .when = is_derelict, .description = "A derelict's floor plan."},
    {WS_LINK("planet", "/planet/{seed}?type=ice&temperature_k=30&population=0"),
     WS_PASSING({WS_PASS("seed", ws_feature, seed)}, {WS_PASS("name", ws_feature, name)}),
     .when = is_rogue_planet, .description = "A rogue planet's surface."},
};
static const ws_record feature_links = {"GalaxyFeatureLinks", WS_FIELDS(link_fields)};

static bool has_outline(const void *owner)
{
    return ((const ws_feature *)owner)->outline_count > 0;
}

static bool has_path(const void *owner)
{
    return ((const ws_feature *)owner)->path_count > 0;
}

static void feature_shape(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const ws_feature *feature = row;
    bool area = has_outline(feature);
    ws_geo_begin(geo, area ? WS_GEO_POLYGON : WS_GEO_POINT, ws_galaxy_project);
    ws_geo_part(geo, area ? feature->outline : &feature->centre, area ? feature->outline_count : 1);
}

static const ws_field feature_fields[] = {
    {WS_FIELD(ws_feature, id), .description = "The same from every sector that it reaches."},
    {WS_FIELD(ws_feature, kind), .options = ws_feature_kinds, .description = "What it is."},
    {WS_FIELD(ws_feature, name), .description = "What pilots call it."},
    {WS_FIELD_AS("x", ws_feature, centre.x), .decimals = 3,
     .description = "Its centre, in light years right of the galaxy's."},
    {WS_FIELD_AS("y", ws_feature, centre.y), .decimals = 3,
     .description = "Its centre, in light years down from the galaxy's."},
    {WS_FIELD(ws_feature, radius_ly), .decimals = 2,
     .description = "All of it is this near to its centre; 0 for a point."},
    {WS_FIELD(ws_feature, hazard), .decimals = 2, .description = "From 0, harmless, to 1."},
    {WS_FIELD(ws_feature, riches), .decimals = 2,
     .description = "What there is to mine or salvage, from 0 to 1."},
    {WS_FIELD(ws_feature, colour), .colour = true, .description = "For maps."},
    {WS_FIELD(ws_feature, seed), .description = "For whatever else you make of it."},
    {WS_ARRAY(ws_feature, outline, outline_count), .record = &ws_vec2_record, .when = has_outline,
     .description = "The whole of an area or trail, as a polygon in light years."},
    {WS_ARRAY(ws_feature, path, path_count), .record = &ws_vec2_record, .when = has_path,
     .description = "The middle of a trail, from end to end."},
    {WS_LINKS(feature_links)},
};
const ws_record ws_feature_record = {"GalaxyFeature", WS_FIELDS(feature_fields),
                                     .geometry = feature_shape};
