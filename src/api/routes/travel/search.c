/* /galaxy/{seed}/near and /search: systems by distance, by name and by what they are like. */
#include "api/routes/travel/rows.h"
#include "core/ascii.h"
#include "core/vector.h"
#include "gen/galaxy/region.h"

enum {
    MAX_LIMIT = 10000,
    USUAL_RADIUS_LY = 100,
    USUAL_LIMIT = 20,
    LIMIT_WITH_RADIUS = 1000
};

typedef struct search_args {
    ws_vantage_args vantage;
    double radius;
    int32_t limit;
    const char *name, *prefix, *faction;
    uint32_t classes, economies, governments;
    ws_tags tags;
    int32_t inhabited, min_tech_level;
    double min_population, min_danger, max_danger;
} search_args;

static const ws_param reach_params[] = {
    {WS_PARAM(search_args, radius, REAL), .max = WS_NEAR_MAX_LY, .automatic = true,
     .description = "How far to look, in light years. 100 if not given."},
    {WS_PARAM(search_args, limit, INT), .min = 1, .max = MAX_LIMIT, .automatic = true,
     .description =
         "The most systems to list. If not given, 1,000 with a `radius` and 20 without."},
};
static const ws_schema reach_schema = {reach_params, WS_COUNT(reach_params)};

static const ws_param filter_params[] = {
    {WS_PARAM(search_args, name, TEXT), .max = 128,
     .description = "A full name or an id, found anywhere at once; or a system's name alone, found "
                    "within the radius. Letter case is ignored."},
    {WS_PARAM(search_args, prefix, TEXT), .max = 128,
     .description = "The start of a full name, in any letter case."},
    {WS_PARAM_AS("class", search_args, classes, FLAGS), .options = ws_star_classes,
     .description = "Any of these spectral classes."},
    {WS_PARAM(search_args, inhabited, CHOICE), .options = ws_truth_names, .automatic = true,
     .description = "Only settled systems, or only empty ones. Both, if not given."},
    {WS_PARAM_AS("economy", search_args, economies, FLAGS), .options = ws_economy_names,
     .description = "Any of these economies."},
    {WS_PARAM_AS("government", search_args, governments, FLAGS), .options = ws_government_names,
     .description = "Any of these governments."},
    {WS_PARAM(search_args, tags, FLAGS), .options = ws_tag_names,
     .description = "All of these tags."},
    {WS_PARAM(search_args, min_tech_level, INT), .max = WS_MAX_TECH_LEVEL,
     .description = "At least this tech level."},
    {WS_PARAM(search_args, min_population, REAL), .max = 1e12,
     .description = "At least this many people."},
    {WS_PARAM(search_args, min_danger, REAL), .max = 1, .description = "At least this dangerous."},
    {WS_PARAM(search_args, max_danger, REAL), .max = 1, .initial = 1,
     .description = "At most this dangerous."},
    {WS_PARAM(search_args, faction, TEXT), .max = 64,
     .description = "Held by the faction of this id, or `none` for the frontier."},
};
static const ws_schema filter_schema = {filter_params, WS_COUNT(filter_params)};

typedef struct findings {
    ws_system_row *systems;
    int32_t count;
    bool cut_short, swept;
    double searched_ly;
} findings;

static bool was_swept(const void *owner)
{
    return ((const findings *)owner)->swept;
}

static const ws_field findings_fields[] = {
    {WS_LIST(findings, systems, count), .record = &ws_system_row_record,
     .description = "Nearest first."},
    {WS_FIELD(findings, cut_short),
     .description = "True if it stopped short of the radius: at `limit`, or after examining "
                    "200,000 systems."},
    {WS_FIELD(findings, searched_ly), .decimals = 3, .when = was_swept,
     .description = "Nothing nearer than this was missed. Absent for a full name."},
};
static const ws_record findings_record = {"TravelFindings", WS_FIELDS(findings_fields)};

typedef struct filter {
    const search_args *args;
    const ws_vantage *vantage;
    bool skips_home, by_name;
    ws_claim wanted;
    ws_claim_memo claims;
} filter;

static bool asks_about_people(const search_args *args)
{
    return args->faction || args->inhabited != WS_AUTO || args->economies || args->governments ||
           args->tags || args->min_tech_level > 0 || args->min_population > 0 ||
           args->min_danger > 0 || args->max_danger < 1;
}

static bool among(uint32_t mask, int32_t value)
{
    return mask == 0 || mask >> value & 1;
}

static bool society_fits(const search_args *args, ws_society society)
{
    return (args->inhabited == WS_AUTO || args->inhabited == society.inhabited) &&
           among(args->economies, society.economy) &&
           among(args->governments, society.government) &&
           (society.tags & args->tags) == args->tags &&
           society.tech_level >= args->min_tech_level &&
           society.population >= args->min_population && society.danger >= args->min_danger &&
           society.danger <= args->max_danger;
}

static bool name_fits(const ws_galaxy *galaxy, const ws_star *star, const char *name)
{
    size_t size = strlen(name);
    return size == strlen(star->name) && ws_full_name_starts_with(galaxy, star, name, size);
}

static bool people_fit(filter *sieve, const ws_star *star)
{
    const ws_galaxy *galaxy = &sieve->vantage->galaxy;
    ws_claim claim = ws_claim_recall(&sieve->claims, galaxy, star);
    if (sieve->args->faction && (claim.claimed != sieve->wanted.claimed ||
                                 !ws_faction_same(claim.power.key, sieve->wanted.power.key)))
        return false;
    return society_fits(sieve->args, ws_society_under(galaxy, star, &claim));
}

/* The cheapest tests come first. */
static bool accept(void *context, const ws_star *star)
{
    filter *sieve = context;
    const search_args *args = sieve->args;
    const ws_galaxy *galaxy = &sieve->vantage->galaxy;
    return !(sieve->skips_home && strcmp(star->id, sieve->vantage->system.id) == 0) &&
           among(args->classes, star->body.spectral_class) &&
           (!sieve->by_name || name_fits(galaxy, star, args->name)) &&
           (!args->prefix ||
            ws_full_name_starts_with(galaxy, star, args->prefix, strlen(args->prefix))) &&
           (!asks_about_people(args) || people_fit(sieve, star));
}

static double radius_of(const search_args *args)
{
    return args->radius == WS_AUTO ? USUAL_RADIUS_LY : args->radius;
}

/* Whoever gives a radius wants all that is within it. */
static int32_t limit_of(const search_args *args)
{
    return args->limit != WS_AUTO    ? args->limit
           : args->radius == WS_AUTO ? USUAL_LIMIT
                                     : LIMIT_WITH_RADIUS;
}

/* Only a full name or an id has these, so there is no use in sweeping for it. */
static bool names_one(const search_args *args)
{
    return args->name && strpbrk(args->name, " 0123456789");
}

static ws_status sweep(ws_call *call, filter *sieve, findings *out)
{
    const ws_galaxy *galaxy = &sieve->vantage->galaxy;
    ws_near_query query = {sieve->vantage->centre_ly, radius_of(sieve->args), limit_of(sieve->args),
                           accept, sieve};
    ws_near near;
    ws_atlas *atlas = ws_atlas_make(call->arena, galaxy);
    ws_status status = atlas ? ws_atlas_near(atlas, &query, &near) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    *out = (findings){NULL, near.stops.count, near.cut_short, true, near.searched_ly};
    return ws_system_rows(call, galaxy, atlas, near.stops, &out->systems);
}

static ws_status generate_near(ws_call *call, void *arguments, const void **facts)
{
    search_args *args = arguments;
    ws_params_default(&filter_schema, args);
    findings *out = WS_NEW(call->arena, findings, 1);
    ws_vantage vantage;
    ws_status status = out ? ws_vantage_open(call, &args->vantage, &vantage) : WS_ERR_MEMORY;
    *facts = out;
    return status == WS_OK ? sweep(call, &(filter){args, &vantage, vantage.at_system}, out)
                           : status;
}

static bool find_by_name(const ws_galaxy *galaxy, const char *name, ws_star *out)
{
    ws_star_key key;
    return (ws_full_name_decode(galaxy, name, &key) ||
            ws_star_id_parse(name, strlen(name), &key)) &&
           ws_star_find(galaxy, key, out) == WS_OK;
}

static ws_status list_one(ws_call *call, filter *sieve, const ws_star *star, findings *out)
{
    const ws_vantage *vantage = sieve->vantage;
    *out = (findings){WS_NEW(call->arena, ws_system_row, 1), accept(sieve, star)};
    if (!out->systems)
        return WS_ERR_MEMORY;
    ws_system_row_make(&sieve->claims, &vantage->galaxy, star, out->systems);
    out->systems->measured = true;
    out->systems->distance_ly = ws_vec2_length(
        ws_vec2_sub((ws_vec2){star->position.x, star->position.y}, vantage->centre_ly));
    return WS_OK;
}

static ws_status generate_search(ws_call *call, void *arguments, const void **facts)
{
    search_args *args = arguments;
    findings *out = WS_NEW(call->arena, findings, 1);
    ws_vantage vantage;
    filter sieve = {args, &vantage};
    ws_status status = out ? ws_vantage_open(call, &args->vantage, &vantage) : WS_ERR_MEMORY;
    if (status == WS_OK && args->faction &&
        !ws_ascii_same(args->faction, strlen(args->faction), "none")) {
        sieve.wanted.claimed = true;
        status = ws_travel_find_power(call, &vantage.galaxy, args->faction, strlen(args->faction),
                                      &sieve.wanted.power);
    }
    if (status != WS_OK)
        return status;
    *facts = out;
    ws_star star;
    if (args->name && find_by_name(&vantage.galaxy, args->name, &star))
        return list_one(call, &sieve, &star, out);
    *out = (findings){0};
    sieve.by_name = args->name;
    return names_one(args) ? WS_OK : sweep(call, &sieve, out);
}

/* The most that the core has within the radius. */
static double most_systems(const search_args *args)
{
    double sectors = radius_of(args) / WS_SECTOR_LY + 1;
    return ws_min(WS_PI * sectors * sectors * WS_SECTOR_MAX_STARS, WS_NEAR_MAX_EXAMINED);
}

static ws_cost near_cost(const void *arguments, ws_format format)
{
    (void)format;
    const search_args *args = arguments;
    double rows = ws_min(limit_of(args), most_systems(args));
    return (ws_cost){0.05 + rows * 0.004, 0.2 + rows * 0.002};
}

static ws_cost search_cost(const void *arguments, ws_format format)
{
    const search_args *args = arguments;
    if (names_one(args))
        return (ws_cost){0.02, 0.1};
    ws_cost cost = near_cost(args, format);
    double each_ms = asks_about_people(args) ? 0.0014 : 0.0004;
    return (ws_cost){cost.cpu_ms + most_systems(args) * each_ms,
                     cost.megabytes + most_systems(args) * 3e-5};
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/near",
        .summary = "The systems nearest to a system or a point",
        .description = "The system given as `from` is not listed.",
        .args_size = sizeof(search_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_vantage_schema, 0}, {&reach_schema, 0}},
        .cost = near_cost,
        .generate = generate_near,
        .record = &findings_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_CSV, .rows = "systems"}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/near?from=e352n288-0",
                     "/galaxy/42/near.csv?x=-500&y=9000&radius=12"},
    },
    {
        .path = "/galaxy/{seed}/search",
        .summary = "Systems by name, or by what they are like",
        .description = "A full name is found from anywhere, in constant time. Everything else is "
                       "sought outwards from a system or a point, and all conditions must hold.",
        .args_size = sizeof(search_args),
        .groups = {{&ws_galaxy_args_schema, 0},
                   {&filter_schema, 0},
                   {&ws_vantage_schema, 0},
                   {&reach_schema, 0}},
        .cost = search_cost,
        .generate = generate_search,
        .record = &findings_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_CSV, .rows = "systems"}},
        .takes_picture = true,
        .examples = {"/galaxy/42/search?from=e352n288-0&economy=high_tech&max_danger=0.3&limit=5",
                     "/galaxy/42/search.csv?from=e352n288-0&class=o,b&radius=60"},
    },
};

const ws_generator ws_search_generator = {"search", "Finding a galaxy's systems.", 2,
                                          WS_GALAXY_ROUTES(routes)};
