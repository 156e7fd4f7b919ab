/* A city in brief. */
#include "api/routes/city/routes.h"
#include "gen/city/facility.h"

enum {
    MOST_LANDMARKS = 12
};

typedef struct landmark {
    const ws_building *building;
    const char *street;
    ws_vec2 place, degrees;
} landmark;

typedef struct summary {
    ws_city city;
    bool river, walled;
    double side_m, road_length_km;
    double bounds[4];
    landmark landmarks[MOST_LANDMARKS];
    int32_t landmark_count;
} summary;

static void fill_building(const void *owner, ws_link *link)
{
    ws_link_building(link, ((const landmark *)owner)->building);
}

static const ws_field landmark_link_fields[] = {
    {WS_LINK("building", "/building/{seed}"), .fill = fill_building,
     .description = "The building by itself."},
    {WS_LINK("sprite", "/building/{seed}.png"), .fill = fill_building,
     .description = "Its picture."},
};
static const ws_record landmark_links = {"CityLandmarkLinks", WS_FIELDS(landmark_link_fields)};

static const ws_field landmark_fields[] = {
    {WS_POINTER(landmark, building), .record = &ws_building_facts_record, .flatten = true,
     .description = "As /building gives them."},
    {WS_FIELD(landmark, street), .description = "The street that it faces."},
    {WS_FIELD_AS("x_m", landmark, place.x), .decimals = 1,
     .description = "East of the central square."},
    {WS_FIELD_AS("y_m", landmark, place.y), .decimals = 1,
     .description = "South of the central square."},
    {WS_FIELD_AS("lat", landmark, degrees.y), .decimals = 5,
     .description = "Latitude on the tiles."},
    {WS_FIELD_AS("lon", landmark, degrees.x), .decimals = 5,
     .description = "Longitude on the tiles."},
    {WS_LINKS(landmark_links)},
};
static const ws_record landmark_record = {"CityLandmark", WS_FIELDS(landmark_fields)};

static const ws_field district_fields[] = {
    {WS_FIELD(ws_city_district, name), .description = "What it is called."},
    {WS_FIELD(ws_city_district, pattern), .options = ws_street_pattern_names,
     .description = "Its street plan."},
    {WS_FIELD_AS("x_m", ws_city_district, centre.x),
     .description = "Its centre, east of the central square."},
    {WS_FIELD_AS("y_m", ws_city_district, centre.y),
     .description = "Its centre, south of the central square."},
};
static const ws_record district_record = {"CityDistrict", WS_FIELDS(district_fields)};

static const ws_field facility_fields[] = {
    {WS_FIELD_AS("type", ws_city_facility, kind), .options = ws_facility_kind_names,
     .description = "What it is."},
    {WS_FIELD_AS("x_m", ws_city_facility, corner.x),
     .description = "Its middle, east of the central square."},
    {WS_FIELD_AS("y_m", ws_city_facility, corner.y),
     .description = "Its middle, south of the central square."},
};
static const ws_record facility_record = {"CityFacilitySummary", WS_FIELDS(facility_fields)};

static bool on_planet(const void *owner)
{
    return ((const summary *)owner)->city.setting.on_planet;
}

static void fill_ground(const void *owner, ws_link *link)
{
    const ws_city_setting *setting = &((const summary *)owner)->city.setting;
    ws_link_number(link, "lat", setting->latitude);
    ws_link_number(link, "lon", setting->longitude);
}

static const ws_field link_fields[] = {
    {WS_LINK("map", "~.png"), .description = "The whole town on one sheet."},
    {WS_LINK("isometric", "~/isometric.png"), .description = "Its centre as pixel art."},
    {WS_LINK("tiles", "~/tiles.json"), .description = "TileJSON for the street map."},
    {WS_LINK("plan", "~/plan"), .description = "Its roads, in metres; `layers` adds the rest."},
    {WS_LINK("geojson", "~.geojson"), WS_IF_AFFORDABLE,
     .description = "Its features, lined up with the tiles."},
    {WS_LINK("glb", "~.glb"), WS_IF_AFFORDABLE,
     .description = "A model of its ground and buildings."},
    {WS_LINK("tmj", "~.tmj"), .description = "Its centre as a Tiled map."},
    {WS_LINK("at", "~/at"), .description = "What lies at a place; add lat and lon."},
    {WS_LINK("planet", "/planet/{seed}"), .when = on_planet,
     .description = "The planet that it is on."},
    {WS_LINK("ground", "/planet/{seed}/at"), .fill = fill_ground, .when = on_planet,
     .description = "The spot on it."},
};
static const ws_record city_links = {"CityLinks", WS_FIELDS(link_fields)};

#define GIVEN(member) WS_FIELD_AS(#member, summary, city.params.member)
#define MADE(label, member) WS_FIELD_AS(label, summary, city.member)

static const ws_field summary_fields[] = {
    {GIVEN(seed), .description = "The seed, as a number."},
    {GIVEN(name), .description = "What it is called."},
    {GIVEN(population), .description = "Inhabitants."},
    {GIVEN(coast), .options = ws_coast_names, .description = "The side on which the sea lies."},
    {WS_FIELD(summary, river), .description = "Whether a river runs through it."},
    {GIVEN(terrain), .options = ws_terrain_names, .description = "Its relief."},
    {GIVEN(climate), .options = ws_climate_names, .description = "Its climate."},
    {GIVEN(tech_level), .description = "From 1 to 15."},
    {GIVEN(pattern), .options = ws_street_pattern_names, .description = "Its street plan."},
    {GIVEN(tags), .options = ws_tag_names, .flags = true,
     .description = "The tags that it was given."},
    {MADE("lat", setting.latitude), .decimals = 5, .when = on_planet,
     .description = "Of its central square, on its planet."},
    {MADE("lon", setting.longitude), .decimals = 5, .when = on_planet, .description = "The same."},
    {MADE("sealed", setting.sealed), .when = on_planet,
     .description =
         "Whether its planet's air cannot be breathed, so that people live in habitats."},
    {WS_FIELD(summary, walled), .description = "Whether a wall surrounds its old town."},
    {MADE("road_count", road_count), .description = "Straight segments of road."},
    {MADE("street_count", street_count), .description = "Named streets."},
    {MADE("bridge_count", bridge_count), .description = "Segments that cross water."},
    {MADE("block_count", block_count), .description = "Pieces of land that roads enclose."},
    {MADE("building_count", lot_count), .description = "Buildings, each on its own lot."},
    {MADE("tallest_storeys", tallest_storeys), .description = "Of its tallest building."},
    {WS_FIELD(summary, road_length_km), .decimals = 2, .description = "Of all its roads."},
    {WS_FIELD(summary, side_m),
     .description = "The side of its site, which fills the tile of zoom 0."},
    {WS_VECTOR(summary, bounds), .decimals = 4,
     .description = "The built-up area on the tiles: west, south, east and north."},
    {WS_LIST_AS("districts", summary, city.districts, city.district_count),
     .record = &district_record, .description = "Its named parts, from the centre."},
    {WS_ARRAY(summary, landmarks, landmark_count), .record = &landmark_record,
     .description = "Its tallest building, then civic ones."},
    {WS_LIST_AS("facilities", summary, city.facilities, city.facility_count),
     .record = &facility_record, .when = on_planet,
     .description = "On a planet: its landing field, and works."},
    {WS_LINKS(city_links)},
};
const ws_record ws_city_summary_record = {"City", WS_FIELDS(summary_fields)};

static void add_landmark(summary *s, const ws_city_lot *lot)
{
    const ws_city *city = &s->city;
    ws_vec2 place = ws_polygon_mean(lot->outline);
    s->landmarks[s->landmark_count++] =
        (landmark){&lot->building, city->streets[city->roads[lot->road].street].name, place,
                   ws_city_to_degrees(city, place)};
}

/* Makes a copy of a planet's town say what its planet says of it, with each facility at its middle.
 */
static bool agree_with_planet(ws_arena *arena, ws_city *shown)
{
    ws_city_facility *facilities = WS_NEW(arena, ws_city_facility, shown->facility_count);
    for (int32_t i = 0; facilities && i < shown->facility_count; i++) {
        const ws_city_facility *f = &shown->facilities[i];
        facilities[i] = (ws_city_facility){
            .kind = f->kind,
            .corner = ws_facility_point(f, (ws_vec2){f->width_m / 2, f->depth_m / 2})};
    }
    shown->facilities = facilities;
    shown->params.climate = shown->setting.climate;
    shown->params.tech_level = shown->setting.tech_level;
    return facilities != NULL;
}

ws_status ws_city_summarise(ws_arena *arena, const ws_city *city, const void **out)
{
    summary *s = WS_NEW(arena, summary, 1);
    if (!s)
        return WS_ERR_MEMORY;
    ws_vec2 low = ws_city_to_degrees(city, (ws_vec2){city->built.left, city->built.bottom});
    ws_vec2 high = ws_city_to_degrees(city, (ws_vec2){city->built.right, city->built.top});
    *s = (summary){.city = *city,
                   .river = city->params.river,
                   .walled = city->wall_count > 0,
                   .side_m = 2 * city->site.half_m,
                   .bounds = {low.x, low.y, high.x, high.y}};
    if (city->setting.on_planet && !agree_with_planet(arena, &s->city))
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < city->street_count; i++)
        s->road_length_km += city->streets[i].length_m / 1000.0;
    int32_t tallest = 0;
    while (tallest < city->lot_count &&
           city->lots[tallest].building.storeys < city->tallest_storeys)
        tallest++;
    if (tallest < city->lot_count)
        add_landmark(s, &city->lots[tallest]);
    for (int32_t i = 0; i < city->lot_count && s->landmark_count < MOST_LANDMARKS; i++)
        if (city->lots[i].building.zone == WS_ZONE_CIVIC && i != tallest)
            add_landmark(s, &city->lots[i]);
    *out = s;
    return WS_OK;
}
