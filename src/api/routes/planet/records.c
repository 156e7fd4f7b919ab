#include "api/routes/planet/records.h"

#include "encode/geojson.h"

static void draw_settlement(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const ws_settlement *town = row;
    ws_geo_begin(geo, WS_GEO_POINT, NULL);
    ws_geo_part(geo, &(ws_vec2){town->longitude, town->latitude}, 1);
}

static void fill_index(const void *row, ws_link *link)
{
    const ws_planet *planet = link->root;
    ws_link_number(link, "index", (double)((const ws_settlement *)row - planet->settlements));
}

static bool has_ground(const void *owner)
{
    return !ws_planet_is_giant(&((const ws_planet *)owner)->traits);
}

static const ws_field settlement_link_fields[] = {
    {WS_LINK("city", "~/city/{index}"), .fill = fill_index,
     .description = "Its streets and buildings, on this ground."},
    {WS_LINK("ground", "~/at"),
     WS_PASSING({WS_PASS("lat", ws_settlement, latitude)},
                {WS_PASS("lon", ws_settlement, longitude)}),
     .description = "The spot where it stands."},
    {WS_LINK("patch", "~/patch/0/0"),
     WS_PASSING({WS_PASS("lat", ws_settlement, latitude)},
                {WS_PASS("lon", ws_settlement, longitude)}),
     .description = "The square of ground to the south-east of its centre, for a flat world."},
};
static const ws_record settlement_links = {"PlanetSettlementLinks",
                                           WS_FIELDS(settlement_link_fields)};

#define CITY(member) WS_FIELD_AS(#member, ws_settlement, city.member)

static const ws_field settlement_fields[] = {
    {CITY(name), .description = "Unique on its planet."},
    {CITY(seed), .description = "Its city's seed."},
    {CITY(population), .description = "Inhabitants."},
    {WS_FIELD(ws_settlement, capital), .description = "Whether it is the planet's capital."},
    {WS_FIELD_AS("lat", ws_settlement, latitude), .decimals = 5, .description = "Degrees north."},
    {WS_FIELD_AS("lon", ws_settlement, longitude), .decimals = 5, .description = "Degrees east."},
    {WS_FIELD(ws_settlement, elevation_m), .decimals = 1, .description = "Height above sea level."},
    {WS_FIELD(ws_settlement, cell), .description = "The id of the cell that holds it."},
    {WS_FIELD(ws_settlement, biome), .options = ws_biome_names,
     .description = "What surrounds it."},
    {CITY(coast), .options = ws_coast_names, .description = "The side on which the sea lies."},
    {WS_FIELD(ws_settlement, river), .description = "Whether it stands on a river."},
    {CITY(terrain), .options = ws_terrain_names, .description = "How rugged the ground is."},
    {CITY(climate), .options = ws_climate_names, .description = "The climate, as cities name it."},
    {WS_LINKS(settlement_links)},
};
static const ws_record settlement_record = {"PlanetSettlement", WS_FIELDS(settlement_fields),
                                            .kind = "settlement", .geometry = draw_settlement};

#define SETTLEMENTS                                                                                \
    WS_LIST(ws_planet, settlements, settlement_count),                                             \
        .record = &settlement_record,                                                              \
        .description = "The chief towns, largest first. They need land, and at least 20 people."

static const ws_field settlements_fields[] = {{SETTLEMENTS}};
const ws_record ws_planet_settlements_record = {"PlanetSettlements", WS_FIELDS(settlements_fields)};

static const ws_field planet_link_fields[] = {
    {WS_LINK("globe", "~.png"), .description = "The lit globe."},
    {WS_LINK("spin", "~/spin.png"), WS_IF_AFFORDABLE,
     .description = "One turn of the globe, as a sprite sheet."},
    {WS_LINK("model", "~.glb"), .description = "A textured model."},
    {WS_LINK("map", "~/map/colour.png"), .description = "The whole surface in colour."},
    {WS_LINK("heights", "~/map/height.png"), .description = "The whole surface as 16-bit heights."},
    {WS_LINK("tiles", "~/tiles.json"), .description = "The TileJSON of its web map."},
    {WS_LINK("tileset", "~/3d/tileset.json"), WS_IF_AFFORDABLE,
     .description = "Its ground as 3D Tiles, from orbit to the street."},
    {WS_LINK("cells", "~.geojson"), WS_IF_AFFORDABLE, .description = "Its cells, as GeoJSON."},
    {WS_LINK("settlements", "~/settlements.geojson"),
     .description = "Its settlements, as GeoJSON."},
    {WS_LINK("roads", "~/roads.geojson"), .when = has_ground,
     .description = "The roads between them, as GeoJSON."},
    {WS_LINK("board", "~/board.png?players=0"), .when = has_ground, WS_IF_AFFORDABLE,
     .description = "A hex strategy map of some of it. Set `players` for fair starts."},
    {WS_LINK("labels", "~/labels.json"), .when = has_ground,
     .description = "The TileJSON of its place names, to lay over its web map."},
};
static const ws_record planet_links = {"PlanetLinks", WS_FIELDS(planet_link_fields)};

static bool has_rings(const void *owner)
{
    return ((const ws_planet *)owner)->traits.rings;
}

#define TRAIT(member) WS_FIELD_AS(#member, ws_planet, traits.member)

static const ws_field planet_fields[] = {
    {TRAIT(seed), .description = "The seed as a number."},
    {TRAIT(name), .description = "What it is called."},
    {TRAIT(type), .options = ws_planet_type_names, .description = "The kind of world."},
    {TRAIT(temperature_k), .decimals = 3, .description = "The mean over the surface."},
    {TRAIT(water), .decimals = 3, .description = "The share of the surface under sea."},
    {TRAIT(radius_km), .decimals = 3, .description = "Mean radius."},
    {TRAIT(pressure_bar), .decimals = 3, .description = "Air pressure at sea level."},
    {TRAIT(day_hours), .decimals = 3, .description = "How long it takes to turn once."},
    {WS_FIELD(ws_planet, axial_tilt_degrees), .decimals = 2,
     .description = "The lean of its axis."},
    {WS_FIELD_AS("rings", ws_planet, ringed), .description = "Whether it has rings."},
    {TRAIT(ring_inner_radii), .decimals = 3, .when = has_rings,
     .description = "Where the rings start."},
    {TRAIT(ring_outer_radii), .decimals = 3, .when = has_rings,
     .description = "Where the rings end."},
    {TRAIT(tags), .flags = true, .options = ws_tag_names,
     .description = "The tags that it was given."},
    {TRAIT(population), .description = "How many people live there."},
    {TRAIT(tech_level), .description = "From 0 to 15."},
    {TRAIT(cells), .description = "How many cells its mesh has."},
    {WS_FIELD_AS("plates", ws_planet, plate_count), .description = "How many plates it has."},
    {WS_FIELD_AS("rivers", ws_planet, river_count),
     .description = "How many rivers reach the sea."},
    {WS_FIELD_AS("lakes", ws_planet, lake_count), .description = "How many lakes it has."},
    {WS_FIELD(ws_planet, highest_m), .description = "The height of the highest cell."},
    {WS_FIELD(ws_planet, lowest_m), .description = "The height of the lowest cell."},
    {SETTLEMENTS},
    {WS_LINKS(planet_links)},
};
const ws_record ws_planet_record = {"Planet", WS_FIELDS(planet_fields)};

static const ws_field spot_fields[] = {
    {WS_FIELD_AS("lat", ws_planet_spot, latitude), .decimals = 7, .description = "Degrees north."},
    {WS_FIELD_AS("lon", ws_planet_spot, longitude), .decimals = 7, .description = "Degrees east."},
    {WS_FIELD(ws_planet_spot, surface), .options = ws_planet_surface_names,
     .description = "What is on top."},
    {WS_FIELD(ws_planet_spot, biome), .options = ws_biome_names,
     .description = "What lives or lies there."},
    {WS_FIELD(ws_planet_spot, river), .description = "Whether it is in a river."},
    {WS_FIELD(ws_planet_spot, elevation_m), .decimals = 1,
     .description = "The height of the ground, or of the sea's bed."},
    {WS_FIELD(ws_planet_spot, depth_m), .decimals = 1,
     .description = "The depth of the sea or lake, and from zoom 14 of a river; else 0."},
    {WS_FIELD(ws_planet_spot, ruggedness_m), .description = "The height of the hills about it."},
    {WS_FIELD(ws_planet_spot, temperature_k), .decimals = 1, .description = "The year's mean."},
    {WS_FIELD(ws_planet_spot, rain_mm), .description = "A year's rain and snow."},
    {WS_FIELD(ws_planet_spot, cell), .description = "The id of the cell that holds it."},
    {WS_FIELD(ws_planet_spot, plate), .description = "That cell's plate."},
};
const ws_record ws_planet_spot_record = {"PlanetSpot", WS_FIELDS(spot_fields)};

static const ws_field spin_link_fields[] = {
    {WS_LINK("sheet", "~/spin.png"), .same_request = true, WS_IF_AFFORDABLE,
     .description = "The sprite sheet."},
};
static const ws_record spin_links = {"PlanetSpinLinks", WS_FIELDS(spin_link_fields)};

static const ws_field spin_fields[] = {
    {WS_FIELD(ws_spin_sheet, frames),
     .description = "Frames in one turn, row by row from the top left."},
    {WS_FIELD(ws_spin_sheet, columns), .description = "Frames in a row."},
    {WS_FIELD(ws_spin_sheet, rows), .description = "Rows of frames."},
    {WS_FIELD_AS("size_px", ws_spin_sheet, size), .description = "The side of one frame."},
    {WS_LINKS(spin_links)},
};
const ws_record ws_planet_spin_record = {"PlanetSpin", WS_FIELDS(spin_fields)};
