#include "api/routes/travel/rows.h"

#include "api/routes/travel/space.h"
#include "encode/geojson.h"

#define EDGE_LY (2147483648.0 * WS_SECTOR_LY)

static const ws_field link_fields[] = {
    {WS_LINK("system", "~/system/{id}"), WS_PASSING({WS_PASS("id", ws_system_row, star.id)}),
     .description = "Its planets and people."},
};
static const ws_record row_links = {"TravelSystemLinks", WS_FIELDS(link_fields)};

static bool is_measured(const void *owner)
{
    return ((const ws_system_row *)owner)->measured;
}

static void row_point(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const ws_vec3 *at = &((const ws_system_row *)row)->star.position;
    ws_geo_begin(geo, WS_GEO_POINT, ws_galaxy_project_held);
    ws_geo_part(geo, &(ws_vec2){at->x, at->y}, 1);
}

static const ws_field row_fields[] = {
    {WS_FIELD(ws_system_row, star), .record = &ws_star_record, .flatten = true},
    {WS_FIELD(ws_system_row, full_name), .description = "Unique in the galaxy."},
    {WS_FIELD(ws_system_row, distance_ly), .decimals = 3, .when = is_measured,
     .description = "From where the query stands, or on a route from the hop before. It is "
                    "measured on the chart, from x and y."},
    {WS_FIELD_AS("inhabited", ws_system_row, society.inhabited),
     .description = "Whether anyone lives there."},
    {WS_FIELD_AS("economy", ws_system_row, society.economy), .options = ws_economy_names,
     .description = "How its people earn their living."},
    {WS_FIELD_AS("government", ws_system_row, society.government), .options = ws_government_names,
     .description = "Who rules them."},
    {WS_FIELD_AS("economy_name", ws_system_row, society.economy_name), .optional = true,
     .no_column = true, .description = "What the pack calls that economy, if it names economies."},
    {WS_FIELD_AS("government_name", ws_system_row, society.government_name), .optional = true,
     .no_column = true, .description = "What the pack calls that government, likewise."},
    {WS_FIELD_AS("tech_level", ws_system_row, society.tech_level),
     .description = "0 if it is empty, up to 15."},
    {WS_FIELD_AS("population", ws_system_row, society.population), .description = "People."},
    {WS_FIELD_AS("danger", ws_system_row, society.danger), .decimals = 2,
     .description = "Of pirates, from 0 to 1."},
    {WS_FIELD(ws_system_row, faction), .optional = true,
     .description = "The id of the faction that holds it; absent on the frontier."},
    {WS_LINKS(row_links)},
};
const ws_record ws_system_row_record = {"TravelSystem", WS_FIELDS(row_fields), .kind = "system",
                                        .geometry = row_point};

void ws_system_row_make(ws_claim_memo *claims, const ws_galaxy *galaxy, const ws_star *star,
                        ws_system_row *out)
{
    ws_claim claim = ws_claim_recall(claims, galaxy, star);
    *out = (ws_system_row){.star = *star, .society = ws_society_under(galaxy, star, &claim)};
    ws_star_full_name(galaxy, star, out->full_name);
    if (claim.claimed)
        ws_faction_id_format(claim.power.key, out->faction);
}

ws_status ws_system_rows(ws_call *call, const ws_galaxy *galaxy, ws_atlas *atlas, ws_stops stops,
                         ws_system_row **out)
{
    ws_system_row *rows = *out = WS_NEW(call->arena, ws_system_row, stops.count);
    if (!rows)
        return WS_ERR_MEMORY;
    ws_claim_memo claims = {0};
    for (int32_t i = 0; i < stops.count; i++) {
        ws_star star;
        ws_status status = ws_atlas_star(atlas, stops.items[i].key, &star);
        if (status != WS_OK)
            return status;
        ws_system_row_make(&claims, galaxy, &star, &rows[i]);
        rows[i].measured = true;
        rows[i].distance_ly = stops.items[i].distance_ly;
    }
    return WS_OK;
}

ws_status ws_travel_find_system(ws_call *call, const ws_galaxy *galaxy, const char *text,
                                ws_star *out)
{
    ws_star_key key;
    if (ws_full_name_decode(galaxy, text, &key) && ws_star_find(galaxy, key, out) == WS_OK)
        return WS_OK;
    if (!strchr(text, ' '))
        return ws_galaxy_find_star(call, galaxy, text, strlen(text), out);
    return ws_fail(
        &call->problem, WS_ERR_NOT_FOUND,
        "No system has the full name '%.60s'. Give an id, or a system's name and then its "
        "region's.",
        text);
}

ws_status ws_travel_find_power(ws_call *call, const ws_galaxy *galaxy, const char *id, size_t size,
                               ws_power *out)
{
    ws_faction_key key;
    if (ws_faction_id_parse(id, size, &key) && ws_power_find(galaxy, key, out) == WS_OK)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                   "No faction has the id '%.*s'. An id is f- and its capital's sector; the "
                   "galaxy's /factions lists them.",
                   size < 60 ? (int)size : 60, id);
}

static const ws_param vantage_params[] = {
    {WS_PARAM(ws_vantage_args, from, TEXT), .max = 128,
     .description = "The system to look around: an id or a full name. Or give `x` and `y`."},
    {WS_PARAM(ws_vantage_args, x, REAL), .min = -EDGE_LY, .max = EDGE_LY,
     .description = "The point to look around, in light years right of the galaxy's centre."},
    {WS_PARAM(ws_vantage_args, y, REAL), .min = -EDGE_LY, .max = EDGE_LY,
     .description = "The point to look around, in light years down from the galaxy's centre."},
};
const ws_schema ws_vantage_schema = {vantage_params, WS_COUNT(vantage_params)};

ws_status ws_vantage_open(ws_call *call, ws_vantage_args *args, ws_vantage *out)
{
    if (args->from && (args->x != 0 || args->y != 0))
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "'from' is '%.60s', but 'x' and 'y' name a place too. Give one or the other.",
            args->from);
    ws_status status = ws_galaxy_open(call, &args->world, &out->galaxy);
    out->centre_ly = (ws_vec2){args->x, args->y};
    out->at_system = args->from;
    if (status != WS_OK || !args->from)
        return status;
    status = ws_travel_find_system(call, &out->galaxy, args->from, &out->system);
    if (status == WS_OK)
        out->centre_ly = (ws_vec2){out->system.position.x, out->system.position.y};
    return status;
}
