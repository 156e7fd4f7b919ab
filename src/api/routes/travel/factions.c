/* /galaxy/{seed}/factions and /faction/{id}. */
#include "api/routes/travel/factions.h"

#include "core/maths.h"

typedef struct faction_args {
    ws_vantage_args vantage;
    const char *id;
    double radius;
} faction_args;

static const ws_param id_param = {WS_PARAM(faction_args, id, TEXT), .max = 64,
                                  .description = "A faction's id, such as f-w3s12."};
static const ws_param radius_param = {
    WS_PARAM(faction_args, radius, REAL), .max = WS_FACTION_MAX_RADIUS_LY, .initial = 750,
    .description = "List those with a province centred within this many light years. A small "
                   "galaxy lists all of its own unless this is given."};
static const ws_schema id_schema = {&id_param, 1}, radius_schema = {&radius_param, 1};

static const ws_field link_fields[] = {
    {WS_LINK("faction", "~/faction/{id}"), WS_PASSING({WS_PASS("id", ws_faction_row, faction.id)}),
     .description = "This faction alone."},
    {WS_LINK("capital", "~/system/{id}"),
     WS_PASSING({WS_PASS("id", ws_faction_row, capital.star.id)}),
     .description = "Its capital's system."},
    {WS_LINK("ship", "/ship/{seed}"),
     WS_PASSING({WS_PASS("seed", ws_faction_row, faction.power.seed)},
                {WS_PASS("faction", ws_faction_row, faction.style_seed)}),
     .description = "One of its ships. Change the seed for others."},
    {WS_LINK("neighbours", "~/factions"),
     WS_PASSING({WS_PASS("from", ws_faction_row, capital.star.id)}),
     .description = "The factions around its capital."},
};
static const ws_record faction_links = {"FactionLinks", WS_FIELDS(link_fields)};

static const ws_field faction_fields[] = {
    {WS_FIELD_AS("id", ws_faction_row, faction.id),
     .description = "f- and its capital's id, without a final -0."},
    {WS_FIELD_AS("name", ws_faction_row, faction.name),
     .description = "Far factions may share one."},
    {WS_FIELD_AS("bloc", ws_faction_row, faction.bloc),
     .description = "The alliance that it belongs to, which is thousands of light years across."},
    {WS_FIELD_AS("government", ws_faction_row, faction.power.government),
     .options = ws_government_names, .description = "How it is ruled."},
    {WS_FIELD_AS("government_name", ws_faction_row, lore.government_name), .optional = true,
     .no_column = true, .description = "What the pack calls that government, if it names them."},
    {WS_FIELD_AS("ruler", ws_faction_row, lore.ruler), .description = "With their title."},
    {WS_FIELD_AS("motto", ws_faction_row, lore.motto), .description = "For its flag."},
    {WS_FIELD_AS("description", ws_faction_row, lore.description),
     .description = "True to its facts."},
    {WS_FIELD_AS("colour", ws_faction_row, faction.colour), .colour = true,
     .description = "Of its territory and its ships."},
    {WS_FIELD_AS("accent_colour", ws_faction_row, faction.accent_colour), .colour = true,
     .description = "Of its ships' trim."},
    {WS_FIELD_AS("contraband", ws_faction_row, faction.power.contraband), .flags = true,
     .options = ws_vice_names, .description = "The kinds of goods that it bans."},
    {WS_FIELD_AS("style_seed", ws_faction_row, faction.style_seed),
     .description = "Give it to /ship as `faction`."},
    {WS_FIELD(ws_faction_row, capital), .record = &ws_system_row_record,
     .description = "Always inhabited."},
    {WS_LINKS(faction_links)},
};
const ws_record ws_faction_record = {"Faction", WS_FIELDS(faction_fields)};

typedef struct faction_list {
    char holder[WS_FACTION_ID_SIZE];
    ws_faction_row *factions;
    int32_t count;
} faction_list;

static const ws_field list_fields[] = {
    {WS_FIELD(faction_list, holder), .optional = true,
     .description = "The id of the faction that holds the place itself; absent on the frontier."},
    {WS_LIST(faction_list, factions, count), .record = &ws_faction_record,
     .description = "The holder, then the rest from the nearest."},
};
static const ws_record list_record = {"Factions", WS_FIELDS(list_fields)};

void ws_faction_row_make(const ws_galaxy *galaxy, const ws_power *power, ws_faction_row *out)
{
    ws_star capital;
    ws_sector sector = ws_sector_at(galaxy, power->key.x, power->key.y);
    ws_sector_star(galaxy, &sector, ws_faction_capital(power->key).slot, &capital);
    ws_system_row_make(&(ws_claim_memo){0}, galaxy, &capital, &out->capital);
    ws_faction_make(galaxy, power, &out->faction);
    ws_faction_describe(galaxy, &out->faction, capital.name, &out->lore);
}

static ws_status generate_list(ws_call *call, void *arguments, const void **facts)
{
    faction_args *args = arguments;
    ws_vantage vantage;
    ws_power *powers;
    faction_list *out = WS_ZEROED(call->arena, faction_list, 1);
    ws_status status = out ? ws_vantage_open(call, &args->vantage, &vantage) : WS_ERR_MEMORY;
    bool all = args->vantage.world.stars != WS_AUTO && !ws_call_given(call, "radius");
    if (status == WS_OK)
        status = ws_powers_near(call->arena, &vantage.galaxy, vantage.centre_ly,
                                all ? INFINITY : args->radius, &powers, &out->count);
    if (status != WS_OK)
        return status;
    out->factions = WS_NEW(call->arena, ws_faction_row, out->count);
    if (!out->factions)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < out->count; i++)
        ws_faction_row_make(&vantage.galaxy, &powers[i], &out->factions[i]);
    ws_claim claim = ws_claim_at(&vantage.galaxy, vantage.centre_ly.x, vantage.centre_ly.y);
    if (claim.claimed)
        ws_faction_id_format(claim.power.key, out->holder);
    *facts = out;
    return WS_OK;
}

static ws_status generate_one(ws_call *call, void *arguments, const void **facts)
{
    faction_args *args = arguments;
    ws_galaxy galaxy;
    ws_power power;
    ws_faction_row *out = WS_NEW(call->arena, ws_faction_row, 1);
    ws_status status = out ? ws_galaxy_open(call, &args->vantage.world, &galaxy) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_travel_find_power(call, &galaxy, args->id, strlen(args->id), &power);
    if (status == WS_OK)
        ws_faction_row_make(&galaxy, &power, out);
    *facts = out;
    return status;
}

static ws_cost list_cost(const void *args, ws_format format)
{
    (void)format;
    double radius = ((const faction_args *)args)->radius + 200, area = radius * radius;
    return (ws_cost){area * 2.5e-7, 0.1 + area * 2e-7};
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/factions",
        .summary = "The factions around a system or a point",
        .description = "A galaxy has tens of thousands, so they are listed by place. The "
                       "`territories` layer of the tiles draws them.",
        .args_size = sizeof(faction_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_vantage_schema, 0}, {&radius_schema, 0}},
        .cost = list_cost,
        .generate = generate_list,
        .record = &list_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/factions?from=e352n288-0&radius=400", "/galaxy/42/factions"},
    },
    {
        .path = "/galaxy/{seed}/faction/{id}",
        .summary = "One faction",
        .description = "Its capital, government, laws, colours and ships.",
        .args_size = sizeof(faction_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&id_schema, 0}},
        .generate = generate_one,
        .record = &ws_faction_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .examples = {"/galaxy/42/faction/f-e9s3"},
    },
};

const ws_generator ws_faction_generator = {"faction", "The powers that hold a galaxy.", 2,
                                           WS_GALAXY_ROUTES(routes)};
