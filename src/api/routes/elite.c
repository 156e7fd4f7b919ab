/* /elite: the galaxies of the 1984 game, with their systems, markets and routes. */
#include <worldseed/elite.h>

#include "api/pack.h"
#include "core/ascii.h"
#include "core/maths.h"

typedef struct elite_args {
    ws_elite_params params;
    const char *system, *from, *to, *pack;
    int32_t fluctuation, minimise;
    double range;
} elite_args;

static const char *const measures[] = {"distance", "jumps", NULL};

static const ws_param system_param = {WS_PARAM(elite_args, system, TEXT), .max = 64,
                                      .description = "An index from 0 to 255, or a name."};
static const ws_param pack_param = {WS_PACK_PARAM(elite_args)};
static const ws_param range_param = {
    WS_PARAM(elite_args, range, REAL), .max = 120, .initial = WS_ELITE_FULL_TANK_TENTHS / 10.0,
    .description = "The longest jump in light years. A full tank gives 7."};
static const ws_param fluctuation_param = {
    WS_PARAM(elite_args, fluctuation, INT), .max = 255,
    .description = "The byte that the game draws at random on each arrival."};
static const ws_param trip_params[] = {
    {WS_PARAM(elite_args, from, TEXT), .max = 64, .required = true,
     .description = "Where to start: an index or a name."},
    {WS_PARAM(elite_args, to, TEXT), .max = 64, .required = true,
     .description = "Where to end: an index or a name."},
    {WS_PARAM(elite_args, minimise, CHOICE), .options = measures,
     .description = "What to have least of. The other breaks ties."},
};
static const ws_schema system_schema = {&system_param, 1}, pack_schema = {&pack_param, 1},
                       range_schema = {&range_param, 1}, market_schema = {&fluctuation_param, 1},
                       trip_schema = {trip_params, WS_COUNT(trip_params)};

static const ws_field system_link_fields[] = {
    {WS_LINK("system", "~/system/{system}"),
     WS_PASSING({WS_PASS("system", ws_elite_system, index)}),
     .description = "Its description and neighbours."},
    {WS_LINK("market", "~/system/{system}/market"),
     WS_PASSING({WS_PASS("system", ws_elite_system, index)}), .description = "Its prices."},
};
static const ws_record system_links = {"EliteSystemLinks", WS_FIELDS(system_link_fields)};

static const ws_field system_fields[] = {
    {WS_FIELD(ws_elite_system, index), .description = "Its place in the galaxy, from 0 to 255."},
    {WS_FIELD(ws_elite_system, name), .description = "Not always unique."},
    {WS_FIELD(ws_elite_system, x), .description = "0 to 255, rightwards, in units of 0.4 ly."},
    {WS_FIELD(ws_elite_system, y), .description = "0 to 255, downwards, in units of 0.2 ly."},
    {WS_FIELD_AS("economy_code", ws_elite_system, economy), .description = "0 to 7."},
    {WS_FIELD(ws_elite_system, economy), .options = ws_elite_economy_names,
     .description = "The economy's label."},
    {WS_FIELD_AS("government_code", ws_elite_system, government),
     .description = "0 to 7, from the most dangerous to the safest."},
    {WS_FIELD(ws_elite_system, government), .options = ws_elite_government_names,
     .description = "The government's label."},
    {WS_FIELD(ws_elite_system, tech_level), .description = "As the game shows it: 1 to 15."},
    {WS_FIELD(ws_elite_system, population_billions), .decimals = 1, .description = "Inhabitants."},
    {WS_FIELD(ws_elite_system, productivity_mcr), .description = "In millions of credits."},
    {WS_FIELD(ws_elite_system, radius_km), .description = "The planet's mean radius."},
    {WS_FIELD(ws_elite_system, species), .description = "Who lives there."},
    {WS_LINKS(system_links)},
};
static const ws_record system_record = {"EliteSystemData", WS_FIELDS(system_fields)};

static void fill_next(const void *owner, ws_link *link)
{
    ws_link_number(link, "galaxy",
                   ((const ws_elite_galaxy *)owner)->number % WS_ELITE_GALAXIES + 1);
}

static const ws_field galaxy_link_fields[] = {
    {WS_LINK("chart", "~.png"), .description = "The galactic chart."},
    {WS_LINK("next", "/elite/{galaxy}"), .fill = fill_next,
     .description = "Where a galactic hyperdrive leads."},
};
static const ws_record galaxy_links = {"EliteGalaxyLinks", WS_FIELDS(galaxy_link_fields)};

static const ws_field galaxy_fields[] = {
    {WS_FIELD_AS("galaxy", ws_elite_galaxy, number), .description = "1 to 8."},
    {WS_VECTOR(ws_elite_galaxy, systems), .record = &system_record, .description = "By index."},
    {WS_LINKS(galaxy_links)},
};
static const ws_record galaxy_record = {"EliteGalaxy", WS_FIELDS(galaxy_fields)};

/* A system, and the jump that reaches it. */
typedef struct arrival {
    ws_elite_system system;
    double distance_ly;
} arrival;

static const ws_field arrival_fields[] = {
    {WS_FIELD(arrival, system), .record = &system_record, .flatten = true},
    {WS_FIELD(arrival, distance_ly), .decimals = 1, .description = "The jump that reaches it."},
};
static const ws_record arrival_record = {"EliteJump", WS_FIELDS(arrival_fields)};

/* The facts of every route but the galaxy's own. Each fills in what its record shows. */
typedef struct answer {
    ws_elite_system system;
    char description[WS_ELITE_DESCRIPTION_SIZE];
    ws_elite_good goods[WS_ELITE_GOODS];
    int32_t fluctuation;
    ws_elite_route route;
    bool reachable;
    int32_t jumps;
    arrival *arrivals;
    int32_t arrival_count;
    ws_elite_galaxy galaxy;
} answer;

static const ws_field visit_fields[] = {
    {WS_FIELD_AS("galaxy", answer, galaxy.number), .description = "1 to 8."},
    {WS_FIELD(answer, system), .record = &system_record, .flatten = true},
    {WS_VECTOR_AS("seed_words", answer, system.seed),
     .description = "The three 16-bit words that all of it comes from."},
    {WS_FIELD(answer, description), .description = "From worldseed's grammar, not the game's."},
    {WS_LIST_AS("neighbours", answer, arrivals, arrival_count), .record = &arrival_record,
     .description = "The systems within `range`, nearest first."},
};
static const ws_record visit_record = {"EliteSystem", WS_FIELDS(visit_fields)};

static const ws_field good_fields[] = {
    {WS_FIELD(ws_elite_good, name), .description = "The commodity."},
    {WS_FIELD(ws_elite_good, unit), .description = "t, kg or g."},
    {WS_FIELD(ws_elite_good, price), .decimals = 1, .description = "Credits, to buy or to sell."},
    {WS_FIELD(ws_elite_good, quantity), .description = "Units on sale."},
};
static const ws_record good_record = {"EliteGood", WS_FIELDS(good_fields)};

static const ws_field market_fields[] = {
    {WS_FIELD_AS("galaxy", answer, galaxy.number), .description = "1 to 8."},
    {WS_FIELD(answer, system), .record = &system_record, .flatten = true},
    {WS_FIELD(answer, fluctuation), .description = "As given."},
    {WS_VECTOR(answer, goods), .record = &good_record, .description = "In the game's order."},
};
static const ws_record market_record = {"EliteMarket", WS_FIELDS(market_fields)};

static const ws_field trip_fields[] = {
    {WS_FIELD_AS("galaxy", answer, galaxy.number), .description = "1 to 8."},
    {WS_FIELD(answer, reachable), .description = "False if no chain of jumps joins the two."},
    {WS_FIELD_AS("distance_ly", answer, route.distance_ly), .decimals = 1,
     .description = "The sum of the jumps."},
    {WS_FIELD(answer, jumps), .description = "How many there are."},
    {WS_LIST_AS("hops", answer, arrivals, arrival_count), .record = &arrival_record,
     .description = "Each system on the way, ends included; none if unreachable."},
};
static const ws_record trip_record = {"EliteRoute", WS_FIELDS(trip_fields)};

static ws_status refuse_name(ws_call *call, const ws_elite_galaxy *galaxy, const char *text)
{
    const char *names[WS_ELITE_SYSTEMS + 1] = {NULL};
    for (int32_t i = 0; i < WS_ELITE_SYSTEMS; i++)
        names[i] = galaxy->systems[i].name;
    ws_fail(&call->problem, WS_ERR_NOT_FOUND,
            "Galaxy %d has no system '%.60s': give a name, or an index from 0 to 255.",
            (int)galaxy->number, text);
    ws_problem_suggest(&call->problem, text, names);
    return WS_ERR_NOT_FOUND;
}

static ws_status find_system(ws_call *call, const ws_elite_galaxy *galaxy, const char *text,
                             int32_t *index)
{
    size_t digits = 0;
    for (*index = 0; ws_ascii_digit(text[digits]) && *index < WS_ELITE_SYSTEMS; digits++)
        *index = *index * 10 + (text[digits] - '0');
    if (digits > 0 && !text[digits] && *index < WS_ELITE_SYSTEMS)
        return WS_OK;
    *index = ws_elite_find(galaxy, text, 0);
    if (*index < 0)
        return refuse_name(call, galaxy, text);
    if (ws_elite_find(galaxy, text, *index + 1) < 0)
        return WS_OK;
    ws_fail(&call->problem, WS_ERR_PARAM,
            "Galaxy %d has more than one %s. Give an index:", (int)galaxy->number,
            galaxy->systems[*index].name);
    for (int32_t i = *index; i >= 0; i = ws_elite_find(galaxy, text, i + 1))
        ws_problem_add(&call->problem, "%s %d, at (%d, %d)", i == *index ? "" : ", or", (int)i,
                       (int)galaxy->systems[i].x, (int)galaxy->systems[i].y);
    ws_problem_add(&call->problem, ".");
    return WS_ERR_PARAM;
}

static ws_status open_answer(ws_call *call, const elite_args *args, const char *system,
                             answer **out)
{
    answer *facts = *out = WS_NEW(call->arena, answer, 1);
    if (!facts)
        return WS_ERR_MEMORY;
    int32_t index;
    ws_status status = ws_elite_generate(&args->params, &facts->galaxy);
    if (status == WS_OK)
        status = find_system(call, &facts->galaxy, system, &index);
    if (status == WS_OK)
        facts->system = facts->galaxy.systems[index];
    return status;
}

static ws_status list_arrivals(ws_call *call, const ws_elite_jump *jumps, int32_t count,
                               answer *out)
{
    out->arrivals = WS_NEW(call->arena, arrival, count);
    out->arrival_count = count;
    for (int32_t i = 0; out->arrivals && i < count; i++)
        out->arrivals[i] = (arrival){*jumps[i].system, jumps[i].distance_ly};
    return out->arrivals ? WS_OK : WS_ERR_MEMORY;
}

static int32_t range_tenths(const elite_args *args)
{
    return (int32_t)(args->range * 10 + 1e-6);
}

static ws_status generate_galaxy(ws_call *call, void *args, const void **facts)
{
    ws_elite_galaxy *galaxy = WS_NEW(call->arena, ws_elite_galaxy, 1);
    *facts = galaxy;
    return galaxy ? ws_elite_generate(args, galaxy) : WS_ERR_MEMORY;
}

static ws_status generate_system(ws_call *call, void *arguments, const void **facts)
{
    const elite_args *args = arguments;
    const ws_content *content;
    answer *out;
    ws_status status = open_answer(call, args, args->system, &out);
    if (status == WS_OK)
        status = ws_call_content(call, args->pack, &content);
    if (status != WS_OK)
        return status;
    *facts = out;
    ws_elite_describe(content, &out->system, out->description);
    ws_elite_jump jumps[WS_ELITE_SYSTEMS];
    int32_t count = ws_elite_neighbours(&out->galaxy, out->system.index, range_tenths(args), jumps);
    return list_arrivals(call, jumps, count, out);
}

static ws_status generate_market(ws_call *call, void *arguments, const void **facts)
{
    const elite_args *args = arguments;
    answer *out;
    /* A market has no words of the pack's, but its links lead back to those that do. */
    const ws_content *content;
    ws_status status = ws_call_content(call, args->pack, &content);
    if (status == WS_OK)
        status = open_answer(call, args, args->system, &out);
    if (status != WS_OK)
        return status;
    *facts = out;
    out->fluctuation = args->fluctuation;
    ws_elite_market(&out->system, (uint8_t)args->fluctuation, out->goods);
    return WS_OK;
}

static ws_status generate_route(ws_call *call, void *arguments, const void **facts)
{
    const elite_args *args = arguments;
    ws_elite_trip trip = {.range_tenths = range_tenths(args), .fewest_jumps = args->minimise == 1};
    answer *out;
    ws_status status = open_answer(call, args, args->from, &out);
    if (status == WS_OK) {
        trip.from = out->system.index;
        status = find_system(call, &out->galaxy, args->to, &trip.to);
    }
    if (status == WS_OK)
        status = ws_elite_find_route(call->arena, &out->galaxy, &trip, &out->route);
    if (status != WS_OK)
        return status;
    *facts = out;
    out->reachable = out->route.hop_count > 0;
    out->jumps = ws_maxi(out->route.hop_count - 1, 0);
    return list_arrivals(call, out->route.hops, out->route.hop_count, out);
}

static ws_status draw_galaxy(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    return ws_elite_render_chart(call->arena, facts, NULL, &out->raster);
}

static ws_status draw_system(ws_call *call, void *args, const void *facts, ws_output *out)
{
    const answer *visit = facts;
    return ws_elite_render_short_range(call->arena, &visit->galaxy, visit->system.index,
                                       range_tenths(args), &out->raster);
}

static ws_status draw_route(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    const answer *trip = facts;
    return ws_elite_render_chart(call->arena, &trip->galaxy, &trip->route, &out->raster);
}

static ws_cost elite_cost(const void *args, ws_format format)
{
    (void)args;
    return format == WS_FORMAT_PNG ? (ws_cost){20, 12} : (ws_cost){0.2, 0.6};
}

#define ELITE_ROUTE .args_size = sizeof(elite_args), .cost = elite_cost

static const ws_route routes[] = {
    {
        .path = "/elite/{galaxy}",
        .summary = "A galaxy of classic Elite",
        .description = "Its 256 systems as the BBC Micro computes them. The PNG is its chart.",
        ELITE_ROUTE,
        .groups = {{&ws_elite_schema, 0}},
        .generate = generate_galaxy,
        .record = &galaxy_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "systems"},
                  {WS_FORMAT_PNG, draw_galaxy}},
        .examples = {"/elite/1", "/elite/2.csv", "/elite/1.png"},
    },
    {
        .path = "/elite/{galaxy}/system/{system}",
        .summary = "An Elite system and its neighbours",
        .description = "The PNG is its short-range chart. A name that two systems share is refused "
                       "with both their indexes.",
        ELITE_ROUTE,
        .groups =
            {{&ws_elite_schema, 0}, {&system_schema, 0}, {&range_schema, 0}, {&pack_schema, 0}},
        .generate = generate_system,
        .record = &visit_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, draw_system}},
        .examples = {"/elite/1/system/Lave", "/elite/1/system/7.png"},
    },
    {
        .path = "/elite/{galaxy}/system/{system}/market",
        .summary = "An Elite system's market",
        .description = "The price and stock of the game's 17 commodities.",
        ELITE_ROUTE,
        .groups =
            {{&ws_elite_schema, 0}, {&system_schema, 0}, {&market_schema, 0}, {&pack_schema, 0}},
        .generate = generate_market,
        .record = &market_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_CSV, .rows = "goods"}},
        .examples = {"/elite/1/system/Lave/market",
                     "/elite/1/system/Diso/market.csv?fluctuation=9"},
    },
    {
        .path = "/elite/{galaxy}/route",
        .summary = "The best route between two Elite systems",
        .description = "With a refuelling at each stop. The PNG shows it on the galactic chart.",
        ELITE_ROUTE,
        .groups = {{&ws_elite_schema, 0}, {&trip_schema, 0}, {&range_schema, 0}},
        .generate = generate_route,
        .record = &trip_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, draw_route}},
        .examples = {"/elite/1/route?from=Lave&to=Tianve",
                     "/elite/1/route.png?from=Lave&to=Tianve&minimise=jumps"},
    },
};

const ws_generator ws_elite_generator = {"elite", "The eight galaxies of classic Elite.", 2,
                                         WS_ROUTES(routes)};
