/* /galaxy/{seed}: what kind of galaxy it is, its poster, and a sample of its stars. */
#include <stdio.h>

#include <worldseed/content.h>

#include "api/routes/galaxy/chart.h"
#include "api/routes/galaxy/pictures.h"
#include "gen/galaxy/catalogue.h"

typedef struct poster_args {
    ws_galaxy_args world;
    int32_t size, width, height;
    double x, y, span_ly;
    uint32_t layers;
} poster_args;

static const ws_param poster_params[] = {
    {WS_PARAM(poster_args, size, INT), .min = 16, .max = 4096, .initial = 1024,
     .description = "The PNG's width and height in pixels."},
    {WS_PARAM(poster_args, width, INT), .min = 16, .max = WS_GALAXY_MAX_PIXELS, .automatic = true,
     .description = "The PNG's width, in place of `size`."},
    {WS_PARAM(poster_args, height, INT), .min = 16, .max = WS_GALAXY_MAX_PIXELS, .automatic = true,
     .description = "The PNG's height, in place of `size`."},
    {WS_PARAM(poster_args, x, REAL), .min = -WS_GALAXY_HALF_LY, .max = WS_GALAXY_HALF_LY,
     .description = "The middle of the PNG, in light years right of the centre."},
    {WS_PARAM(poster_args, y, REAL), .min = -WS_GALAXY_HALF_LY, .max = WS_GALAXY_HALF_LY,
     .description = "The same, downwards."},
    {WS_PARAM(poster_args, span_ly, REAL), .min = 1, .max = 4 * WS_GALAXY_HALF_LY,
     .initial = 2 * WS_GALAXY_HALF_LY,
     .description = "Light years across the PNG's shorter side. A small galaxy fills the picture "
                    "unless this, `x` or `y` is given."},
    {WS_GALAXY_LAYERS_PARAM(poster_args, WS_GALAXY_STARS | WS_GALAXY_GLOW)},
};
static const ws_schema poster_schema = {poster_params, WS_COUNT(poster_params)};

typedef struct manifest {
    uint64_t seed;
    const char *shape;
    char map[17], pack_digest[17];
    const char *pack;
    int32_t mix, arms;
    double radius_ly, bulge_ly, roundness, raggedness;
    int64_t star_count;
    char core_region[WS_REGION_NAME_SIZE];
    int32_t sector_ly, first_sector, last_sector, max_zoom;
    bool is_small;
    int32_t lane_count, faction_count, inhabited_count, sectors[4];
    double bounds_ly[4];
} manifest;

static bool is_small(const void *owner)
{
    return ((const manifest *)owner)->is_small;
}

static bool has_form(const void *owner)
{
    return !((const manifest *)owner)->map[0];
}

static const ws_field link_fields[] = {
    {WS_LINK("poster", "~.png"), .description = "A picture of the whole galaxy."},
    {WS_LINK("core", "~/sector/0/0"), .description = "The sector at its centre."},
    {WS_LINK("start", "~/start"), .description = "A good home for a new player."},
    {WS_LINK("stars", "~/stars.csv"), .description = "A sample of its stars."},
    {WS_LINK("chart", "~/chart"), .when = is_small, WS_IF_AFFORDABLE,
     .description = "All of a small galaxy's systems, lanes and factions."},
    {WS_LINK("tiles", "~/tiles.json"), .description = "The TileJSON of its map."},
};
static const ws_record manifest_links = {"GalaxyLinks", WS_FIELDS(link_fields)};

static const ws_field manifest_fields[] = {
    {WS_FIELD(manifest, seed), .description = "The seed as a number."},
    {WS_FIELD(manifest, shape), .by_seed = ws_galaxy_shapes,
     .description = "A built-in shape, a map's name, or `picture` for a POSTed one."},
    {WS_FIELD(manifest, map), .optional = true,
     .description = "The digest of the picture, if it is made from one."},
    {WS_FIELD(manifest, pack), .optional = true, .description = "The content pack, if any."},
    {WS_FIELD(manifest, pack_digest), .optional = true,
     .description = "It changes whenever the pack does."},
    {WS_FIELD(manifest, mix), .options = ws_star_mixes,
     .description = "The shares of the spectral classes."},
    {WS_FIELD(manifest, star_count),
     .description = "About how many systems the mapped sectors hold; with `stars`, exactly."},
    {WS_FIELD(manifest, inhabited_count), .when = is_small,
     .description = "With `stars`: how many systems have people."},
    {WS_FIELD(manifest, lane_count), .when = is_small, .description = "With `stars`: all lanes."},
    {WS_FIELD(manifest, faction_count), .when = is_small,
     .description = "With `stars`: all factions."},
    {WS_VECTOR(manifest, bounds_ly), .decimals = 3, .when = is_small,
     .description = "With `stars`: the left, top, right and bottom of a box around them all."},
    {WS_VECTOR_AS("bbox", manifest, sectors), .when = is_small,
     .description = "With `stars`: that box in sectors, as /sectors and `export` take it."},
    {WS_FIELD(manifest, arms), .when = has_form, .description = "Main spiral arms."},
    {WS_FIELD(manifest, radius_ly), .when = has_form, .description = "Where the disc fades out."},
    {WS_FIELD(manifest, bulge_ly), .when = has_form,
     .description = "The distance over which the core's density halves."},
    {WS_FIELD(manifest, roundness), .decimals = 2, .when = has_form,
     .description = "The short axis over the long."},
    {WS_FIELD(manifest, raggedness), .decimals = 2, .when = has_form,
     .description = "0 is clean and 1 is patchy."},
    {WS_FIELD(manifest, core_region), .description = "The name of the region at the centre."},
    {WS_FIELD(manifest, sector_ly), .description = "The side of a sector."},
    {WS_FIELD(manifest, first_sector),
     .description = "The least x and y that tiles and GeoJSON cover."},
    {WS_FIELD(manifest, last_sector), .description = "The greatest."},
    {WS_FIELD(manifest, max_zoom), .description = "The closest zoom of the tiles."},
    {WS_LINKS(manifest_links)},
};
static const ws_record manifest_record = {"Galaxy", WS_FIELDS(manifest_fields)};

static void describe_catalogue(const ws_catalogue *catalogue, manifest *out)
{
    out->is_small = true;
    out->inhabited_count = catalogue->inhabited_count;
    out->lane_count = catalogue->lane_count;
    out->faction_count = catalogue->faction_count;
    const double bounds[] = {catalogue->least_ly.x, catalogue->least_ly.y, catalogue->most_ly.x,
                             catalogue->most_ly.y};
    for (int32_t i = 0; i < WS_COUNT(bounds); i++) {
        out->bounds_ly[i] = bounds[i];
        out->sectors[i] = (int32_t)ws_floor(bounds[i] / WS_SECTOR_LY);
    }
}

static ws_status generate_manifest(ws_call *call, void *arguments, const void **facts)
{
    poster_args *args = arguments;
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    if (status != WS_OK)
        return status;
    manifest *out = WS_NEW(call->arena, manifest, 1);
    if (!out)
        return WS_ERR_MEMORY;
    const ws_galaxy_form *form = &galaxy.form;
    const char *unnamed = galaxy.map ? "picture" : ws_galaxy_shapes[form->shape];
    *out = (manifest){.seed = galaxy.seed,
                      .shape = args->world.shape ? args->world.shape : unnamed,
                      .pack = args->world.pack,
                      .mix = galaxy.mix,
                      .arms = form->arms,
                      .radius_ly = form->radius * (float)ws_galaxy_half_ly(&galaxy),
                      .bulge_ly = form->bulge * form->radius * (float)ws_galaxy_half_ly(&galaxy),
                      .roundness = form->roundness,
                      .raggedness = form->raggedness,
                      .star_count = ws_galaxy_star_estimate(&galaxy),
                      .sector_ly = WS_SECTOR_LY,
                      .first_sector = -WS_GALAXY_HALF_SECTORS,
                      .last_sector = WS_GALAXY_HALF_SECTORS - 1,
                      .max_zoom = WS_GALAXY_MAX_ZOOM};
    if (galaxy.catalogue)
        describe_catalogue(galaxy.catalogue, out);
    if (galaxy.map)
        (void)snprintf(out->map, sizeof out->map, "%016" PRIx64, galaxy.map->digest);
    if (out->pack)
        (void)snprintf(out->pack_digest, sizeof out->pack_digest, "%016" PRIx64,
                       galaxy.content->digest);
    ws_region_name(&galaxy, ws_region_of(&galaxy, 0, 0), out->core_region);
    *facts = out;
    return WS_OK;
}

static ws_galaxy_view poster_view(const poster_args *args)
{
    return ws_galaxy_square_view((ws_vec2){args->x, args->y}, args->span_ly,
                                 args->width == WS_AUTO ? args->size : args->width,
                                 args->height == WS_AUTO ? args->size : args->height);
}

static ws_cost poster_cost(const void *args, ws_format format)
{
    ws_galaxy_view view = poster_view(args);
    return format == WS_FORMAT_PNG
               ? ws_galaxy_picture_cost(&view, ((const poster_args *)args)->layers)
               : (ws_cost){0.05, 0};
}

static ws_status draw_poster(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    poster_args *args = arguments;
    ws_galaxy_view view = poster_view(args);
    bool aimed =
        ws_call_given(call, "span_ly") || ws_call_given(call, "x") || ws_call_given(call, "y");
    return ws_galaxy_draw(call, &args->world, &view, !aimed, args->layers, out);
}

typedef struct sample_args {
    ws_galaxy_args world;
    int32_t count;
} sample_args;

static const ws_param sample_params[] = {
    {WS_PARAM(sample_args, count, INT), .min = 1, .max = WS_GALAXY_MAX_SAMPLE, .initial = 1000,
     .description = "How many stars. JSON allows about 700,000. A small galaxy gives at most all."},
};
static const ws_schema sample_schema = {sample_params, WS_COUNT(sample_params)};

typedef struct sample {
    ws_star *stars;
    int32_t count;
} sample;

static const ws_field sample_fields[] = {
    {WS_LIST(sample, stars, count), .record = &ws_star_record,
     .description = "Different stars, in no order."},
};
static const ws_record sample_record = {"GalaxySample", WS_FIELDS(sample_fields)};

static ws_cost sample_cost(const void *args, ws_format format)
{
    double count = ((const sample_args *)args)->count;
    return (ws_cost){0.6 + count * 8e-4, 0.1 + count * (format == WS_FORMAT_CSV ? 2.5e-4 : 3.6e-4)};
}

static ws_status generate_sample(ws_call *call, void *arguments, const void **facts)
{
    sample_args *args = arguments;
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    if (status != WS_OK)
        return status;
    sample *out = WS_NEW(call->arena, sample, 1);
    if (!out)
        return WS_ERR_MEMORY;
    out->count = galaxy.catalogue ? ws_mini(args->count, args->world.stars) : args->count;
    *facts = out;
    return ws_galaxy_sample_stars(call->arena, &galaxy, out->count, &out->stars);
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}",
        .summary = "A galaxy's manifest and poster",
        .description = "POST a PNG to this or any other galaxy route to use it as the density map.",
        .args_size = sizeof(poster_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&poster_schema, 0}},
        .cost = poster_cost,
        .generate = generate_manifest,
        .record = &manifest_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, draw_poster, .direct = true}},
        .takes_picture = true,
        .searched = true,
        .in_gallery = true,
        .examples = {"/galaxy/42", "/galaxy/42.png?size=512",
                     "/galaxy/andromeda.png?shape=barred&width=480&height=270",
                     "/galaxy/42?stars=200",
                     "/galaxy/42.png?stars=200&size=512&layers=stars,glow,territories,lanes"},
    },
    {
        .path = "/galaxy/{seed}/stars",
        .summary = "A sample of the whole galaxy",
        .description = "Real stars, each as likely as any other. The CSV starts with x, y and z, "
                       "ready to plot.",
        .args_size = sizeof(sample_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&sample_schema, 0}},
        .cost = sample_cost,
        .generate = generate_sample,
        .record = &sample_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_CSV, .rows = "stars"}},
        .takes_picture = true,
        .examples = {"/galaxy/42/stars?count=20", "/galaxy/42/stars.csv?count=2000",
                     "/galaxy/42/stars.csv?count=500&shape=ring&mix=real"},
    },
    {
        .path = "/galaxy/{seed}/chart",
        .summary = "The whole of a small galaxy",
        .description = "Every system, lane and faction of a galaxy that has `stars`. The CSV has "
                       "the systems alone.",
        .args_size = sizeof(ws_galaxy_args),
        .groups = {{&ws_galaxy_args_schema, 0}},
        .check = ws_chart_check,
        .cost = ws_chart_cost,
        .generate = ws_chart_generate,
        .record = &ws_chart_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "systems"},
                  {WS_FORMAT_GEOJSON, .rows = "systems,lanes"}},
        .takes_picture = true,
        .examples = {"/galaxy/42/chart?stars=20", "/galaxy/42/chart.csv?stars=1000&settled=0.2",
                     "/galaxy/42/chart.geojson?stars=200&shape=ring&factions=4"},
    },
};

const ws_generator ws_galaxy_generator = {"galaxy", "Galaxies of hundreds of millions of stars.", 2,
                                          WS_GALAXY_ROUTES(routes)};
