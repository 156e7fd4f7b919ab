#include "api/routes/galaxy/chart.h"

#include "api/routes/travel/factions.h"
#include "api/routes/travel/space.h"
#include "gen/faction/holdings.h"

typedef struct chart_system {
    ws_system_row row;
    bool habitable;
} chart_system;

static void system_point(const void *row, const void *root, ws_geo *geo)
{
    ws_system_row_record.geometry(&((const chart_system *)row)->row, root, geo);
}

static const ws_field system_fields[] = {
    {WS_FIELD(chart_system, row), .record = &ws_system_row_record, .flatten = true},
    {WS_FIELD(chart_system, habitable),
     .description = "Whether its main world has air that can be breathed."},
};
static const ws_record system_record = {"ChartSystem", WS_FIELDS(system_fields), .kind = "system",
                                        .geometry = system_point};

typedef struct chart {
    chart_system *systems;
    ws_lane_row *lanes;
    ws_faction_row *factions;
    int32_t system_count, lane_count, faction_count;
} chart;

static const ws_field link_fields[] = {
    {WS_LINK("galaxy", "~"), .description = "The galaxy's manifest."},
    {WS_LINK("picture", "~.png?layers=stars,glow,labels,territories,lanes"),
     .description = "All of this as a map."},
};
static const ws_record chart_links = {"ChartLinks", WS_FIELDS(link_fields)};

static const ws_field chart_fields[] = {
    {WS_LIST(chart, systems, system_count), .record = &system_record,
     .description = "Every system, sector by sector from the top left."},
    {WS_LIST(chart, lanes, lane_count), .record = &ws_lane_record,
     .description = "Every lane, once. They join each system to all others, and never cross."},
    {WS_LIST(chart, factions, faction_count), .record = &ws_faction_record,
     .description = "Every faction."},
    {WS_LINKS(chart_links)},
};
const ws_record ws_chart_record = {"Chart", WS_FIELDS(chart_fields)};

ws_status ws_chart_check(ws_call *call, void *args)
{
    return ws_galaxy_require_small(call, args, "A chart lists every system",
                                   "/sectors lists part of an endless one.");
}

ws_cost ws_chart_cost(const void *args, ws_format format)
{
    double stars = ((const ws_galaxy_args *)args)->stars;
    double megabytes = format == WS_FORMAT_CSV ? 1e-3 : format == WS_FORMAT_JSON ? 1.9e-3 : 2.1e-3;
    return (ws_cost){0.3 + stars * 3e-3, 0.5 + stars * megabytes};
}

static void list_systems(const ws_galaxy *galaxy, chart_system *out)
{
    const ws_catalogue *catalogue = galaxy->catalogue;
    ws_claim_memo claims = {0};
    ws_sector sector = {0};
    for (int32_t i = 0; i < catalogue->star_count; i++) {
        ws_star_key key = catalogue->stars[i].key;
        if (key.slot == 0)
            sector = ws_sector_at(galaxy, key.x, key.y);
        ws_star star;
        ws_sector_star(galaxy, &sector, key.slot, &star);
        ws_system_row_make(&claims, galaxy, &star, &out[i].row);
        out[i].habitable = catalogue->stars[i].habitable;
    }
}

static void list_lanes(const ws_catalogue *catalogue, const chart_system *systems, ws_lane_row *out)
{
    for (int32_t from = 0; from < catalogue->star_count; from++)
        for (int32_t n = catalogue->first_lane[from]; n < catalogue->first_lane[from + 1]; n++) {
            int32_t to = catalogue->neighbours[n];
            if (to < from)
                continue;
            memcpy(out->from, systems[from].row.star.id, sizeof out->from);
            memcpy(out->to, systems[to].row.star.id, sizeof out->to);
            out->distance_ly = ws_catalogue_distance(catalogue, from, to);
            out->ends[0] = catalogue->stars[from].position;
            out->ends[1] = catalogue->stars[to].position;
            out++;
        }
}

ws_status ws_chart_generate(ws_call *call, void *args, const void **facts)
{
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, args, &galaxy);
    if (status != WS_OK)
        return status;
    const ws_catalogue *catalogue = galaxy.catalogue;
    int32_t lane_count = call->view->format == WS_FORMAT_CSV ? 0 : catalogue->lane_count;
    chart made = {.systems = WS_NEW(call->arena, chart_system, catalogue->star_count),
                  .lanes = WS_NEW(call->arena, ws_lane_row, lane_count),
                  .factions = WS_NEW(call->arena, ws_faction_row, catalogue->faction_count),
                  .system_count = catalogue->star_count,
                  .lane_count = lane_count,
                  .faction_count = catalogue->faction_count};
    chart *out = WS_NEW(call->arena, chart, 1);
    if (!out || !made.systems || !made.lanes || !made.factions)
        return WS_ERR_MEMORY;
    list_systems(&galaxy, made.systems);
    if (lane_count > 0)
        list_lanes(catalogue, made.systems, made.lanes);
    for (int32_t i = 0; i < made.faction_count && status == WS_OK; i++) {
        ws_power power;
        status = ws_power_find(&galaxy, ws_catalogue_faction_key(catalogue, i), &power);
        if (status == WS_OK)
            ws_faction_row_make(&galaxy, &power, &made.factions[i]);
    }
    *out = made;
    *facts = out;
    return status;
}
