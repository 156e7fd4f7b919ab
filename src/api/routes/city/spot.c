/* What lies at one place in a city. */
#include "api/routes/city/routes.h"
#include "gen/city/facility.h"

typedef struct spot {
    ws_vec2 place, degrees;
    double elevation_m;
    bool water;
    const char *district, *street, *zone;
    const int32_t *block, *lot, *house_number;
    const ws_building *building;
    ws_city_spot found;
    const ws_city *city;
    const char *facility;
} spot;

static bool is_built_on(const void *owner)
{
    return ((const spot *)owner)->building;
}

static void fill_building(const void *owner, ws_link *link)
{
    ws_link_building(link, ((const spot *)owner)->building);
}

static void fill_place(const void *owner, ws_link *link)
{
    const spot *s = owner;
    ws_link_number(link, "x_m", floor(s->place.x));
    ws_link_number(link, "y_m", floor(s->place.y));
}

static bool on_planet(const void *owner)
{
    return ((const spot *)owner)->city->setting.on_planet;
}

static void fill_ground(const void *owner, ws_link *link)
{
    const spot *s = owner;
    ws_vec2 degrees = ws_city_to_planet(s->city, s->place);
    ws_link_number(link, "lat", degrees.y);
    ws_link_number(link, "lon", degrees.x);
}

static const ws_field link_fields[] = {
    {WS_LINK("city", "~"), .description = "The city."},
    {WS_LINK("building", "/building/{seed}"), .fill = fill_building, .when = is_built_on,
     .description = "The building on this lot, if it is one."},
    {WS_LINK("sprite", "/building/{seed}.png"), .fill = fill_building, .when = is_built_on,
     .description = "That building's picture."},
    {WS_LINK("isometric", "~/isometric.png"), .fill = fill_place,
     .description = "The city's picture, centred here."},
    {WS_LINK("ground", "/planet/{seed}/at?zoom=18"), .fill = fill_ground, .when = on_planet,
     .description = "The same spot on its planet."},
};
static const ws_record spot_links = {"CitySpotLinks", WS_FIELDS(link_fields)};

static const ws_field spot_fields[] = {
    {WS_FIELD_AS("x_m", spot, place.x), .decimals = 2,
     .description = "East of the central square."},
    {WS_FIELD_AS("y_m", spot, place.y), .decimals = 2,
     .description = "South of the central square."},
    {WS_FIELD_AS("lat", spot, degrees.y), .decimals = 7, .description = "Latitude on the tiles."},
    {WS_FIELD_AS("lon", spot, degrees.x), .decimals = 7, .description = "Longitude on the tiles."},
    {WS_FIELD(spot, elevation_m), .decimals = 1, .description = "Of the ground, above the water."},
    {WS_FIELD(spot, water), .description = "Whether it is on the water."},
    {WS_FIELD(spot, district), .optional = true,
     .description = "The name of its block's district."},
    {WS_FIELD(spot, zone), .optional = true,
     .description = "The use of its lot, or else of its block."},
    {WS_FIELD(spot, street), .optional = true,
     .description = "The street that it is in, or that its lot faces."},
    {WS_POINTER(spot, house_number), .optional = true,
     .description = "Its lot's number in that street."},
    {WS_POINTER(spot, block), .optional = true, .description = "The id of its block."},
    {WS_POINTER(spot, lot), .optional = true, .description = "The id of its lot."},
    {WS_POINTER(spot, building), .record = &ws_building_facts_record, .optional = true,
     .description = "The building on its lot."},
    {WS_FIELD(spot, facility), .optional = true,
     .description = "On a planet: the type of the facility that it is in."},
    {WS_LINKS(spot_links)},
};
const ws_record ws_city_spot_record = {"CitySpot", WS_FIELDS(spot_fields)};

ws_status ws_city_describe_spot(ws_arena *arena, const ws_city *city, ws_vec2 place,
                                const void **out)
{
    spot *s = WS_NEW(arena, spot, 1);
    if (!s)
        return WS_ERR_MEMORY;
    const ws_city_site *site = &city->site;
    *s = (spot){place,
                ws_city_to_degrees(city, place),
                ws_city_sample(site, site->elevation_m, place),
                ws_city_sample(site, site->shore_m, place) < 0,
                .found = ws_city_at(city, place),
                .city = city};
    for (int32_t i = 0; i < city->facility_count; i++) {
        ws_convex outline = ws_facility_outline(&city->facilities[i]);
        if (ws_polygon_contains(ws_convex_polygon(&outline), place))
            s->facility = ws_facility_kind_names[city->facilities[i].kind];
    }
    for (int32_t i = 0; i < city->brook_count && s->found.road < 0; i++)
        s->water |= ws_segment_distance(city->brooks[i].ends[0], city->brooks[i].ends[1], place) <
                    city->brooks[i].width_m / 2;
    if (s->found.road >= 0)
        s->street = city->streets[city->roads[s->found.road].street].name;
    if (s->found.block >= 0) {
        s->block = &s->found.block;
        s->district = city->districts[s->found.district].name;
        s->zone = ws_land_use_names[city->blocks[s->found.block].zone];
    }
    if (s->found.lot >= 0) {
        const ws_city_lot *lot = &city->lots[s->found.lot];
        s->lot = &s->found.lot;
        s->house_number = &lot->house_number;
        s->building = &lot->building;
        if (city->setting.on_planet)
            s->elevation_m = ws_city_lot_elevation(city, lot);
        s->zone = ws_land_use_names[lot->building.zone];
    }
    *out = s;
    return WS_OK;
}
