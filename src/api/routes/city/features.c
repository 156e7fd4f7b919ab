/* A city's parts as lists of records, with their geometry in degrees or in metres. */
#include "api/routes/city/routes.h"
#include "core/mercator.h"
#include "encode/geojson.h"
#include "gen/city/facility.h"
#include "gen/city/site.h"
#include "gen/planet/sphere.h"

/* The most that a straight edge may stray, in metres, when it is drawn straight in degrees. */
#define STRAY_M 0.06
#define STRAY_PER_SQUARED 0.2

enum {
    MOST_POINTS = 1024
};

/* One row of any list. Each record shows the members that suit it. */
typedef struct feature {
    int32_t id;
    ws_polygon outline;
    const ws_vec2 *points; /* The outline again, where it is shown in metres. */
    const char *name;
    union {
        struct {
            int32_t from, to, road_class;
            float width_m;
            bool bridge;
        } road;
        struct {
            int32_t zone, district;
            double area_m2;
        } block;
        struct {
            const ws_building *building;
            int32_t road, block, zone, house_number;
            float elevation_m;
        } lot;
        struct {
            const ws_polygon *holes, *shown_holes;
            int32_t hole_count;
        } area;
        struct {
            int32_t kind, road;
            float elevation_m;
        } facility;
        int32_t option;
    };
} feature;

typedef struct feature_list {
    feature *rows;
    int32_t count;
} feature_list;

typedef struct features {
    const ws_city *city;
    ws_arena *arena;
    ws_city_units units;
    const ws_vec2 *nodes;
    int32_t node_count;
    feature_list lists[WS_LAYER_COUNT];
    double longest_edge_m;
} features;

ws_vec2 ws_city_to_degrees(const ws_city *city, ws_vec2 place)
{
    double side_m = 2 * city->site.half_m;
    return ws_mercator_to_degrees(
        (ws_vec2){ws_clamp(place.x / side_m + 0.5, 0, 1), ws_clamp(place.y / side_m + 0.5, 0, 1)});
}

ws_vec2 ws_city_from_degrees(const ws_city *city, ws_vec2 degrees)
{
    return ws_vec2_scale(ws_vec2_sub(ws_mercator_from_degrees(degrees), (ws_vec2){0.5, 0.5}),
                         2 * city->site.half_m);
}

ws_vec2 ws_city_to_planet(const ws_city *city, ws_vec2 place)
{
    const ws_city_setting *setting = &city->setting;
    ws_vec3 up = ws_sphere_from_degrees(setting->latitude, setting->longitude),
            east = ws_sphere_east(up);
    ws_vec3 offset =
        ws_vec3_add(ws_vec3_scale(east, place.x), ws_vec3_scale(ws_vec3_cross(east, up), place.y));
    return ws_sphere_degrees(ws_sphere_step(up, offset, 1 / setting->planet_radius_m));
}

static ws_vec2 project(const void *root, ws_vec2 point)
{
    const features *all = root;
    if (all->units != WS_CITY_PLANET_DEGREES)
        return ws_city_to_degrees(all->city, point);
    /* A town on the date line stays in one piece, with longitudes a little past 180. */
    ws_vec2 degrees = ws_city_to_planet(all->city, point);
    degrees.x -= 360 * floor((degrees.x - all->city->setting.longitude) / 360 + 0.5);
    return degrees;
}

/* Mercator bends straight lines, so a long edge is divided to keep it clear of its neighbours. */
static void add_divided(const features *all, ws_polygon outline, bool closed, ws_geo *geo)
{
    ws_vec2 points[MOST_POINTS];
    int32_t count = 0, edges = outline.count - !closed;
    for (int32_t i = 0; i < edges; i++) {
        ws_vec2 a = outline.points[i], b = outline.points[(i + 1) % outline.count];
        ws_vec2 step = ws_vec2_sub(b, a);
        int32_t pieces =
            (int32_t)(sqrt(fabs(step.y) * ws_vec2_length(step)) / all->longest_edge_m) + 1;
        pieces = ws_mini(pieces, (MOST_POINTS - 1) / edges);
        for (int32_t k = 0; k < pieces; k++)
            points[count++] = ws_vec2_lerp(a, b, (double)k / pieces);
    }
    if (!closed)
        points[count++] = outline.points[edges];
    ws_geo_part(geo, points, count);
}

static void draw_point(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    ws_geo_begin(geo, WS_GEO_POINT, project);
    ws_geo_part(geo, ((const feature *)row)->outline.points, 1);
}

static void draw_line(const void *row, const void *root, ws_geo *geo)
{
    ws_geo_begin(geo, WS_GEO_LINE, project);
    add_divided(root, ((const feature *)row)->outline, false, geo);
}

static void draw_road(const void *row, const void *root, ws_geo *geo)
{
    const feature *road = row;
    const ws_vec2 *nodes = ((const features *)root)->city->nodes;
    ws_geo_begin(geo, WS_GEO_LINE, project);
    add_divided(root, (ws_polygon){(ws_vec2[]){nodes[road->road.from], nodes[road->road.to]}, 2},
                false, geo);
}

static void draw_polygon(const void *row, const void *root, ws_geo *geo)
{
    ws_geo_begin(geo, WS_GEO_POLYGON, project);
    add_divided(root, ((const feature *)row)->outline, true, geo);
}

static void draw_area(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const feature *f = row;
    ws_geo_begin(geo, WS_GEO_POLYGON, project);
    ws_geo_part(geo, f->outline.points, f->outline.count);
    for (int32_t i = 0; i < f->area.hole_count; i++)
        ws_geo_hole(geo, f->area.holes[i].points, f->area.holes[i].count);
}

static bool has_block(const void *row)
{
    return ((const feature *)row)->lot.block >= 0;
}

static void fill_building(const void *owner, ws_link *link)
{
    ws_link_building(link, ((const feature *)owner)->lot.building);
}

// clang-format off
#define ID {WS_FIELD(feature, id), .description = "Its index among its kind."}
#define POINTS(words) {WS_LIST_AS("points", feature, points, outline.count), .record = &ws_vec2_record, \
    .optional = true, .description = words " In metres; GeoJSON has its geometry instead."}
#define OUTLINE POINTS("Its corners, without the first repeated.")
// clang-format on

static const ws_field hole_fields[] = {
    {WS_LIST(ws_polygon, points, count), .record = &ws_vec2_record, .description = "Its corners."},
};
static const ws_record hole_record = {"CityHole", WS_FIELDS(hole_fields)};

static const ws_field area_fields[] = {
    ID,
    OUTLINE,
    {WS_LIST_AS("holes", feature, area.shown_holes, area.hole_count), .record = &hole_record,
     .optional = true, .description = "Islands and clearings."},
};
static const ws_field field_fields[] = {
    ID,
    {WS_FIELD_AS("crop", feature, option), .description = "Which of six crops it grows, from 0."},
    OUTLINE,
};
static const ws_field block_fields[] = {
    ID,
    {WS_FIELD_AS("zone", feature, block.zone), .options = ws_land_use_names,
     .description = "Its main use."},
    {WS_FIELD_AS("district", feature, block.district), .description = "The id of its district."},
    {WS_FIELD_AS("area_m2", feature, block.area_m2),
     .description = "Its area, to the middle of its roads."},
    OUTLINE,
};
static const ws_field lot_fields[] = {
    ID,
    {WS_FIELD_AS("zone", feature, lot.zone), .options = ws_land_use_names,
     .description = "Its use."},
    {WS_FIELD_AS("road", feature, lot.road), .description = "The id of the road that it faces."},
    {WS_FIELD_AS("block", feature, lot.block), .when = has_block,
     .description = "The id of its block, if roads enclose it."},
    {WS_FIELD_AS("street", feature, name), .description = "The name of its street."},
    {WS_FIELD_AS("house_number", feature, lot.house_number),
     .description = "Its number in that street."},
    OUTLINE,
};
static const ws_field road_fields[] = {
    ID,
    {WS_FIELD(feature, name), .description = "The name of its street."},
    {WS_FIELD_AS("class", feature, road.road_class), .options = ws_road_class_names,
     .description = "Its rank."},
    {WS_FIELD_AS("from", feature, road.from), .description = "The index of the node at its start."},
    {WS_FIELD_AS("to", feature, road.to), .description = "The index of the node at its end."},
    {WS_FIELD_AS("width_m", feature, road.width_m), .decimals = 1,
     .description = "From kerb to kerb."},
    {WS_FIELD_AS("bridge", feature, road.bridge), .description = "Whether it crosses water."},
};
static const ws_field span_fields[] = {ID, POINTS("Its two ends.")};

static const ws_field building_link_fields[] = {
    {WS_LINK("building", "/building/{seed}"), .fill = fill_building,
     .description = "The building by itself; add .png for its sprite."},
};
static const ws_record building_links = {"CityBuildingLinks", WS_FIELDS(building_link_fields)};
static const ws_field building_fields[] = {
    {WS_FIELD(feature, id), .description = "The id of its lot."},
    {WS_POINTER_AS("facts", feature, lot.building), .record = &ws_building_facts_record,
     .flatten = true, .description = "As /building gives them."},
    {WS_FIELD_AS("elevation_m", feature, lot.elevation_m), .decimals = 1,
     .description = "Of its ground, above the water; on a planet, above the sea."},
    OUTLINE,
    {WS_LINKS(building_links)},
};
static const ws_field district_fields[] = {
    ID,
    {WS_FIELD(feature, name), .description = "What it is called."},
    {WS_FIELD_AS("pattern", feature, option), .options = ws_street_pattern_names,
     .description = "Its street plan."},
    POINTS("Its centre."),
};

static const ws_field brook_fields[] = {
    ID,
    {WS_FIELD_AS("width_m", feature, road.width_m), .decimals = 1,
     .description = "From bank to bank."},
    POINTS("Its two ends, upstream first."),
};
static const ws_field facility_fields[] = {
    ID,
    {WS_FIELD_AS("type", feature, facility.kind), .options = ws_facility_kind_names,
     .description = "What it is."},
    {WS_FIELD_AS("road", feature, facility.road),
     .description = "The id of the road that it faces."},
    {WS_FIELD_AS("elevation_m", feature, facility.elevation_m), .decimals = 1,
     .description = "Of its level ground."},
    OUTLINE,
};

static const ws_record records[WS_LAYER_COUNT] = {
    {"CityWater", WS_FIELDS(area_fields), .kind = "water", .geometry = draw_area},
    {"CityWood", WS_FIELDS(area_fields), .kind = "wood", .geometry = draw_area},
    {"CityField", WS_FIELDS(field_fields), .kind = "field", .geometry = draw_polygon},
    {"CityBlock", WS_FIELDS(block_fields), .kind = "block", .geometry = draw_polygon},
    {"CityLot", WS_FIELDS(lot_fields), .kind = "lot", .geometry = draw_polygon},
    {"CityRoad", WS_FIELDS(road_fields), .kind = "road", .geometry = draw_road},
    {"CityPier", WS_FIELDS(span_fields), .kind = "pier", .geometry = draw_line},
    {"CityWall", WS_FIELDS(span_fields), .kind = "wall", .geometry = draw_line},
    {"CityBuilding", WS_FIELDS(building_fields), .kind = "building", .geometry = draw_polygon},
    {"CityDistrictFeature", WS_FIELDS(district_fields), .kind = "district", .geometry = draw_point},
    {"CityBrook", WS_FIELDS(brook_fields), .kind = "brook", .geometry = draw_line},
    {"CityFacility", WS_FIELDS(facility_fields), .kind = "facility", .geometry = draw_polygon},
};

// clang-format off
#define LAYER(label, layer, words) {WS_LIST_AS(label, features, lists[layer].rows, lists[layer].count), \
    .record = &records[layer], .optional = true, .description = (words)}
// clang-format on

static const ws_field features_fields[] = {
    {WS_LIST(features, nodes, node_count), .record = &ws_vec2_record, .optional = true,
     .description = "Where roads meet, bend or end: metres east and south of the central square."},
    LAYER("roads", WS_LAYER_ROAD, "Straight segments between nodes, street by street."),
    LAYER("blocks", WS_LAYER_BLOCK, "Land that roads enclose. The first is the central square."),
    LAYER("lots", WS_LAYER_LOT, "Convex plots, each facing a road."),
    LAYER("buildings", WS_LAYER_BUILDING, "One to a lot."),
    LAYER("districts", WS_LAYER_DISTRICT, "Named parts of town."),
    LAYER("walls", WS_LAYER_WALL, "Straight pieces of town wall, with a tower at each end."),
    LAYER("piers", WS_LAYER_PIER, "From the quay out to sea."),
    LAYER("waters", WS_LAYER_WATER, "The sea, the river and any lakes."),
    LAYER("woods", WS_LAYER_WOOD, "Woodland outside the town."),
    LAYER("fields", WS_LAYER_FIELD, "Farmland."),
    LAYER("brooks", WS_LAYER_BROOK, "On a planet: pieces of streams too narrow for a bridge."),
    LAYER("facilities", WS_LAYER_FACILITY, "On a planet: the landing field, and works."),
};
const ws_record ws_city_features_record = {"CityPlan", WS_FIELDS(features_fields)};

static bool describe_lot(const features *all, ws_city_layer layer, feature *f)
{
    const ws_city *city = all->city;
    const ws_city_lot *lot = &city->lots[f->id];
    f->outline = lot->outline;
    f->name = city->streets[city->roads[lot->road].street].name;
    f->lot.building = &lot->building;
    f->lot.road = lot->road;
    f->lot.block = lot->block;
    f->lot.zone = lot->building.zone;
    f->lot.house_number = lot->house_number;
    if (layer == WS_LAYER_LOT)
        return true;
    ws_vec2 local[WS_BUILDING_MAX_CORNERS];
    int32_t count = ws_city_lot_footprint(lot, local);
    ws_vec2 *points = WS_NEW(all->arena, ws_vec2, count);
    if (!points)
        return false;
    f->outline = (ws_polygon){memcpy(points, local, (size_t)count * sizeof *points), count};
    f->lot.elevation_m = (float)ws_city_lot_elevation(city, lot);
    return true;
}

static void describe_road(const ws_city *city, feature *f)
{
    const ws_city_road *road = &city->roads[f->id];
    const ws_city_street *street = &city->streets[road->street];
    f->name = street->name;
    f->road.from = road->from;
    f->road.to = road->to;
    f->road.road_class = street->road_class;
    f->road.width_m = street->width_m;
    f->road.bridge = road->bridge;
}

static bool describe_facility(const features *all, feature *f)
{
    const ws_city_facility *facility = &all->city->facilities[f->id];
    ws_convex *outline = WS_NEW(all->arena, ws_convex, 1);
    if (!outline)
        return false;
    *outline = ws_facility_outline(facility);
    f->outline = ws_convex_polygon(outline);
    f->facility.kind = facility->kind;
    f->facility.road = facility->road;
    f->facility.elevation_m = facility->elevation_m;
    return true;
}

static bool describe(const features *all, ws_city_layer layer, const ws_city_area *woods,
                     feature *f)
{
    const ws_city *city = all->city;
    int32_t i = f->id;
    if (layer == WS_LAYER_LOT || layer == WS_LAYER_BUILDING)
        return describe_lot(all, layer, f);
    if (layer == WS_LAYER_FACILITY)
        return describe_facility(all, f);
    if (layer == WS_LAYER_BROOK) {
        f->outline = (ws_polygon){city->brooks[i].ends, 2};
        f->road.width_m = city->brooks[i].width_m;
    } else if (layer == WS_LAYER_ROAD) {
        describe_road(city, f);
    } else if (layer == WS_LAYER_BLOCK) {
        f->outline = city->blocks[i].outline;
        f->block.zone = city->blocks[i].zone;
        f->block.district = city->blocks[i].district;
        f->block.area_m2 = ws_polygon_area(f->outline);
    } else if (layer == WS_LAYER_FIELD) {
        f->outline = city->fields[i].outline;
        f->option = city->fields[i].crop;
    } else if (layer == WS_LAYER_DISTRICT) {
        f->outline = (ws_polygon){&city->districts[i].centre, 1};
        f->name = city->districts[i].name;
        f->option = city->districts[i].pattern;
    } else if (layer == WS_LAYER_PIER || layer == WS_LAYER_WALL) {
        f->outline = (ws_polygon){(layer == WS_LAYER_PIER ? city->piers : city->walls)[i].ends, 2};
    } else {
        const ws_city_area *area = layer == WS_LAYER_WOOD ? &woods[i] : &city->waters[i];
        f->outline = area->rings[0];
        f->area.holes = area->rings + 1;
        f->area.shown_holes = all->units == WS_CITY_METRES ? f->area.holes : NULL;
        f->area.hole_count = area->ring_count - 1;
    }
    return true;
}

ws_status ws_city_list_features(ws_arena *arena, const ws_city *city, uint32_t layers,
                                ws_city_units units, const void **out)
{
    features *all = WS_NEW(arena, features, 1);
    const ws_city_area *woods = NULL;
    int32_t counts[WS_LAYER_COUNT] = {
        [WS_LAYER_WATER] = city->water_count, [WS_LAYER_FIELD] = city->field_count,
        [WS_LAYER_BLOCK] = city->block_count, [WS_LAYER_LOT] = city->lot_count,
        [WS_LAYER_ROAD] = city->road_count,   [WS_LAYER_PIER] = city->pier_count,
        [WS_LAYER_WALL] = city->wall_count,   [WS_LAYER_DISTRICT] = city->district_count,
        [WS_LAYER_BROOK] = city->brook_count, [WS_LAYER_FACILITY] = city->facility_count,
        [WS_LAYER_BUILDING] = city->lot_count};
    if (!city->setting.on_planet)
        layers &= ~(1U << WS_LAYER_BROOK | 1U << WS_LAYER_FACILITY);
    if (!all || (layers >> WS_LAYER_WOOD & 1 &&
                 !ws_site_trace(arena, arena, &city->site, city->site.woods_m, 1, &woods,
                                &counts[WS_LAYER_WOOD])))
        return WS_ERR_MEMORY;
    *all = (features){.city = city,
                      .arena = arena,
                      .units = units,
                      .nodes = layers >> WS_LAYER_ROAD & 1 ? city->nodes : NULL,
                      .node_count = city->node_count,
                      .longest_edge_m = sqrt(STRAY_M * city->site.half_m / STRAY_PER_SQUARED)};
    for (int32_t layer = 0; layer < WS_LAYER_COUNT; layer++) {
        if (!(layers >> layer & 1))
            continue;
        feature *rows = WS_NEW(arena, feature, counts[layer]);
        for (int32_t i = 0; rows && i < counts[layer]; i++) {
            rows[i] = (feature){i};
            if (!describe(all, (ws_city_layer)layer, woods, &rows[i]))
                return WS_ERR_MEMORY;
            rows[i].points = units == WS_CITY_METRES ? rows[i].outline.points : NULL;
        }
        if (!rows)
            return WS_ERR_MEMORY;
        all->lists[layer] = (feature_list){rows, counts[layer]};
    }
    *out = all;
    return WS_OK;
}
