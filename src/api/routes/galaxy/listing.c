#include "api/routes/galaxy/listing.h"

#include "api/routes/travel/space.h"

/* What lies between the stars of a box of sectors. */
typedef struct space {
    uint32_t include;
    ws_lane_row *lanes;
    ws_feature *features;
    int32_t lane_count, feature_count;
} space;

static bool has_lanes(const void *owner)
{
    return ((const space *)owner)->include & WS_INCLUDE_LANES;
}

static bool has_features(const void *owner)
{
    return ((const space *)owner)->include & WS_INCLUDE_FEATURES;
}

static const ws_field space_fields[] = {
    {WS_LIST(space, lanes, lane_count), .record = &ws_lane_record, .when = has_lanes,
     .description = "With `include=lanes`: each lane that has an end here."},
    {WS_LIST(space, features, feature_count), .record = &ws_feature_record, .when = has_features,
     .description = "With `include=features`: each deep-space feature that reaches here."},
};
static const ws_record space_record = {"GalaxySpace", WS_FIELDS(space_fields)};

typedef struct sector {
    int32_t x, y;
    char region[WS_REGION_NAME_SIZE];
    ws_star *stars;
    int32_t star_count;
    space between;
} sector;

static void fill_brightest(const void *owner, ws_link *link)
{
    ws_link_text(link, "id", ((const sector *)owner)->stars[0].id);
}

static bool has_stars(const void *owner)
{
    return ((const sector *)owner)->star_count > 0;
}

static const ws_field link_fields[] = {
    {WS_LINK("brightest", "~/system/{id}"), .fill = fill_brightest, .when = has_stars,
     .description = "The system of the first star. Any star's id may stand in its place."},
    {WS_LINK("galaxy", "~"), .description = "The galaxy's manifest."},
    {WS_LINK("picture", "~/sector/{x}/{y}.png"),
     WS_PASSING({WS_PASS("x", sector, x)}, {WS_PASS("y", sector, y)}),
     .description = "A chart of the sector."},
};
static const ws_record sector_links = {"GalaxySectorLinks", WS_FIELDS(link_fields)};

static const ws_field sector_fields[] = {
    {WS_FIELD(sector, x), .description = "Column."},
    {WS_FIELD(sector, y), .description = "Row."},
    {WS_FIELD(sector, region),
     .description = "A star's name, a space and this make its full name, which is unique."},
    {WS_LIST(sector, stars, star_count), .record = &ws_star_record,
     .description = "Up to 200 stars, brightest first. Only a small galaxy has empty sectors."},
    {WS_FIELD(sector, between), .record = &space_record, .flatten = true,
     .description = "What `include` asks for."},
    {WS_LINKS(sector_links)},
};
const ws_record ws_sector_record = {"GalaxySector", WS_FIELDS(sector_fields)};

typedef struct sector_list {
    sector *sectors;
    int32_t count;
    space between; /* For GeoJSON, where what two sectors share must be drawn once. */
} sector_list;

static const ws_field list_fields[] = {
    {WS_LIST(sector_list, sectors, count), .record = &ws_sector_record,
     .description = "Row by row, from the top left."},
};
const ws_record ws_box_record = {"GalaxySectors", WS_FIELDS(list_fields)};

static const ws_field map_fields[] = {
    {WS_LIST(sector_list, sectors, count), .record = &ws_sector_record,
     .description = "Their stars."},
    {WS_FIELD(sector_list, between), .record = &space_record, .flatten = true,
     .description = "What `include` asks for."},
};
const ws_record ws_box_map_record = {"GalaxySectorMap", WS_FIELDS(map_fields)};

/* One request's galaxy, and its atlas once lanes need one. */
typedef struct lister {
    ws_call *call;
    const ws_galaxy *galaxy;
    ws_atlas *atlas;
} lister;

static ws_status list_space(lister *from, uint32_t include, ws_sector_box box, space *out)
{
    ws_call *call = from->call;
    *out = (space){.include = call->view->format == WS_FORMAT_CSV ? 0 : include};
    ws_status status = WS_OK;
    if (has_lanes(out)) {
        if (!from->atlas)
            from->atlas = ws_atlas_make(call->arena, from->galaxy);
        status = from->atlas ? ws_lane_rows(call, from->atlas, box, &out->lanes, &out->lane_count)
                             : WS_ERR_MEMORY;
    }
    if (status == WS_OK && has_features(out))
        status =
            ws_features_in(call->arena, from->galaxy, box, &out->features, &out->feature_count);
    return status;
}

static ws_status list_sector(lister *from, uint32_t include, const ws_sector *at, sector *out)
{
    const ws_galaxy *galaxy = from->galaxy;
    out->x = at->x;
    out->y = at->y;
    ws_region_name(galaxy, ws_region_of(galaxy, at->x, at->y), out->region);
    out->star_count = at->star_count;
    out->stars = WS_NEW(from->call->arena, ws_star, at->star_count);
    if (!out->stars)
        return WS_ERR_MEMORY;
    ws_sector_stars(galaxy, at, out->stars);
    return list_space(from, include, (ws_sector_box){at->x, at->y, at->x, at->y}, &out->between);
}

ws_status ws_list_sector(ws_call *call, const ws_galaxy *galaxy, uint32_t include,
                         const ws_sector *at, const void **facts)
{
    sector *out = WS_NEW(call->arena, sector, 1);
    *facts = out;
    return out ? list_sector(&(lister){call, galaxy}, include, at, out) : WS_ERR_MEMORY;
}

ws_status ws_list_box(ws_call *call, const ws_galaxy *galaxy, uint32_t include,
                      const ws_sector *places, int32_t count, const void **facts)
{
    sector_list *out = WS_NEW(call->arena, sector_list, 1);
    sector *sectors = WS_NEW(call->arena, sector, count);
    if (!out || !sectors)
        return WS_ERR_MEMORY;
    *out = (sector_list){sectors, count};
    *facts = out;

    lister from = {call, galaxy};
    bool as_one = call->view->format == WS_FORMAT_GEOJSON;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < count && status == WS_OK; i++)
        status = list_sector(&from, as_one ? 0 : include, &places[i], &sectors[i]);
    ws_sector_box box = {places[0].x, places[0].y, places[count - 1].x, places[count - 1].y};
    return status == WS_OK && as_one ? list_space(&from, include, box, &out->between) : status;
}

ws_cost ws_listing_cost(double sectors, double stars, uint32_t include, ws_format format)
{
    static const ws_cost per_star[] = {{2.4e-4, 3.05e-4}, {5e-4, 4.4e-4}};
    static const ws_cost per_star_of_lanes = {0.9e-3, 8e-4},
                         per_sector_of_features = {0.012, 0.008};
    ws_cost star = per_star[format == WS_FORMAT_GEOJSON],
            cost = {stars * star.cpu_ms, 0.3 + stars * star.megabytes};
    if (format != WS_FORMAT_CSV && include & WS_INCLUDE_LANES) {
        cost.cpu_ms += stars * per_star_of_lanes.cpu_ms;
        cost.megabytes += stars * per_star_of_lanes.megabytes;
    }
    if (format != WS_FORMAT_CSV && include & WS_INCLUDE_FEATURES) {
        cost.cpu_ms += sectors * per_sector_of_features.cpu_ms;
        cost.megabytes += sectors * per_sector_of_features.megabytes;
    }
    return cost;
}
