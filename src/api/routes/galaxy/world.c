#include "api/routes/galaxy/world.h"

#include <worldseed/pins.h>

#include "api/pack.h"
#include "api/revisions.h"
#include "core/ascii.h"
#include "core/mercator.h"
#include "encode/geojson.h"
#include "gen/small_galaxy/params.h"

static const ws_param galaxy_params[] = {
    {WS_SEED_PARAM(ws_galaxy_args)},
    {WS_PARAM(ws_galaxy_args, shape, TEXT), .max = 255, .world = true,
     .description = "The density map: spiral, barred, elliptical, ring, irregular, or the name of "
                    "a picture in the server's maps folder. The seed picks one of the five."},
    {WS_PARAM(ws_galaxy_args, mix, CHOICE), .options = ws_star_mixes, .world = true,
     .description = "The shares of the spectral classes: `real` is three quarters red dwarfs. "
                    "Ids, names and positions are the same in both."},
    {WS_PARAM(ws_galaxy_args, map, TEXT), .max = 64, .world = true,
     .description = "The digest of the picture that must be POSTed with this request. Links made "
                    "from a POSTed picture carry it."},
    {WS_PACK_PARAM(ws_galaxy_args)},
    WS_SMALL_GALAXY_PARAMS(ws_galaxy_args),
};
const ws_schema ws_galaxy_args_schema = {galaxy_params, WS_COUNT(galaxy_params)};

static ws_status refuse_shape(ws_call *call, const char *shape)
{
    const ws_host *host = call->host;
    const char **names =
        WS_ZEROED(call->arena, const char *, WS_GALAXY_SHAPE_COUNT + host->map_count + 1);
    if (!names)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < WS_GALAXY_SHAPE_COUNT + host->map_count; i++)
        names[i] = i < WS_GALAXY_SHAPE_COUNT ? ws_galaxy_shapes[i]
                                             : host->maps[i - WS_GALAXY_SHAPE_COUNT].name;
    ws_fail(&call->problem, WS_ERR_PARAM, "'shape' is '%.60s', but must be one of: ", shape);
    ws_problem_list(&call->problem, names);
    ws_problem_add(&call->problem, ".");
    ws_problem_suggest(&call->problem, shape, names);
    return WS_ERR_PARAM;
}

/* Sets *shape or *map from args->shape, which it respells as links should carry it. */
static ws_status find_shape(ws_call *call, ws_galaxy_args *args, int32_t *shape,
                            const ws_picture **map)
{
    size_t size = strlen(args->shape);
    for (int32_t i = 0; i < WS_GALAXY_SHAPE_COUNT; i++)
        if (ws_ascii_same(args->shape, size, ws_galaxy_shapes[i])) {
            args->shape = ws_galaxy_shapes[i];
            *shape = i;
            return WS_OK;
        }
    for (int32_t i = 0; i < call->host->map_count; i++)
        if (ws_ascii_same(args->shape, size, call->host->maps[i].name)) {
            args->shape = call->host->maps[i].name;
            *map = &call->host->maps[i].picture;
            ws_call_limit_caching(call, WS_CACHE_OPERATOR);
            return WS_OK;
        }
    return refuse_shape(call, args->shape);
}

/* A link from a POSTed picture must never lead into another galaxy. */
static ws_status pin_map(ws_call *call, ws_galaxy_args *args, const ws_picture *map)
{
    if (!map)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'map' is '%.60s', so this galaxy was made from a POSTed picture, and the "
                       "server keeps none. POST the same picture to this URL.",
                       args->map);
    ws_buffer text = ws_buffer_make(call->arena);
    ws_buffer_printf(&text, "%016" PRIx64, map->digest);
    const char *digest = ws_buffer_string(&text);
    if (!digest)
        return WS_ERR_MEMORY;
    if (args->map && !ws_ascii_same(args->map, strlen(args->map), digest))
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "'map' is '%.60s', but this picture's digest is %s: it makes another galaxy.",
            args->map, digest);
    args->map = digest;
    return WS_OK;
}

static ws_status use_pack(ws_call *call, ws_galaxy_args *args, ws_galaxy *galaxy)
{
    const ws_content *content;
    ws_status status = ws_call_content(call, args->pack, &content);
    if (status == WS_OK && content != &ws_builtin_content) {
        ws_galaxy_use(galaxy, content);
        args->pack = content->name;
    }
    return status;
}

ws_cost ws_galaxy_world_cost(const void *args)
{
    int32_t stars = ((const ws_galaxy_args *)args)->stars;
    return stars == WS_AUTO ? (ws_cost){0, 0} : (ws_cost){0.8 + stars * 3e-3, 1.5 + stars * 3.3e-4};
}

ws_status ws_galaxy_require_small(ws_call *call, const ws_galaxy_args *args, const char *asked,
                                  const char *advice)
{
    if (args->stars != WS_AUTO)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "%s, so it needs a small galaxy: give 'stars', from %d to %d. %s", asked,
                   WS_SMALL_GALAXY_MIN_STARS, WS_SMALL_GALAXY_MAX_STARS, advice);
}

/* The key of a memoised catalogue, and the galaxy that it stands for. */
typedef struct catalogue_key {
    uint64_t seed, map_digest;
    int32_t shape, mix, stars, factions;
    double settled;
    const ws_galaxy *galaxy;
} catalogue_key;

static const ws_param key_params[] = {
    {WS_PARAM(catalogue_key, seed, SEED)}, {WS_PARAM(catalogue_key, map_digest, SEED)},
    {WS_PARAM(catalogue_key, shape, INT)}, {WS_PARAM(catalogue_key, mix, INT)},
    WS_SMALL_GALAXY_PARAMS(catalogue_key),
};
static const ws_schema key_schema = {key_params, WS_COUNT(key_params)};

static ws_status build_catalogue(ws_arena *arena, const void *params, const void **out)
{
    const catalogue_key *key = params;
    ws_small_galaxy_params size = {key->stars, key->factions, key->settled};
    const ws_catalogue *catalogue = NULL;
    ws_status status = ws_catalogue_make(arena, key->galaxy, &size, &catalogue);
    *out = catalogue;
    return status;
}

static ws_status open_catalogue(ws_call *call, const ws_galaxy_args *args, ws_galaxy *galaxy)
{
    if (args->factions == WS_AUTO && args->settled == WS_AUTO && args->stars == WS_AUTO)
        return WS_OK;
    if (args->stars == WS_AUTO)
        return ws_galaxy_require_small(call, args,
                                       args->factions != WS_AUTO ? "'factions' counts all factions"
                                                                 : "'settled' counts all systems",
                                       "Or leave it out.");
    if (args->factions > args->stars)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'factions' is %d, but 'stars' is %d, and each faction needs a capital. "
                       "Lower 'factions' or raise 'stars'.",
                       args->factions, args->stars);
    catalogue_key key = {.seed = galaxy->seed,
                         .map_digest = galaxy->map ? galaxy->map->digest : 0,
                         .shape = galaxy->map ? WS_AUTO : galaxy->form.shape,
                         .mix = galaxy->mix,
                         .stars = args->stars,
                         .factions = args->factions,
                         .settled = args->settled,
                         .galaxy = galaxy};
    /* Nothing of a POSTed picture is kept, so that a forged digest cannot reach another client. */
    const void *made = NULL;
    ws_status status = call->posted ? build_catalogue(call->arena, &key, &made)
                                    : ws_call_memo(call, build_catalogue, &key_schema, &key, &made);
    galaxy->catalogue = made;
    if (status == WS_ERR_MEDIA)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'stars' is %d, but too little of the picture is bright to hold them. Lower "
                       "'stars', or use a picture whose shape is light and fills more of it.",
                       args->stars);
    return status;
}

ws_status ws_galaxy_open(ws_call *call, ws_galaxy_args *args, ws_galaxy *out)
{
    if (call->posted && args->shape)
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "'shape' is '%.60s', but a POSTed picture is the shape. Give one or the other.",
            args->shape);
    ws_galaxy_params params = {args->seed, WS_AUTO, args->mix};
    const ws_picture *map = NULL;
    ws_status status =
        args->shape ? find_shape(call, args, &params.shape, &map) : ws_call_picture(call, &map);
    if (status == WS_OK && map && map->silhouette)
        status = ws_call_corrected(call, WS_CORRECTION_OPACITY);
    if (status == WS_OK)
        status = ws_galaxy_make(&params, map, out);
    if (status == WS_OK && (call->posted || args->map))
        status = pin_map(call, args, out->map);
    if (status == WS_OK)
        status = use_pack(call, args, out);
    return status == WS_OK ? open_catalogue(call, args, out) : status;
}

ws_status ws_galaxy_open_names(ws_call *call, ws_galaxy_args *args, ws_galaxy *out)
{
    ws_status status =
        ws_galaxy_make(&(ws_galaxy_params){.seed = args->seed, .shape = WS_AUTO}, NULL, out);
    return status == WS_OK ? use_pack(call, args, out) : status;
}

ws_status ws_galaxy_find_star(ws_call *call, const ws_galaxy *galaxy, const char *id, size_t size,
                              ws_star *out)
{
    ws_star_key key;
    int shown = size < 60 ? (int)size : 60;
    if (!ws_star_id_parse(id, size, &key))
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "No system has the id '%.*s'. An id is a sector and a slot, such as e0s0-0 "
                       "or w3n12-7.",
                       shown, id);
    if (ws_star_find(galaxy, key, out) == WS_OK)
        return WS_OK;
    if (galaxy->catalogue)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "None of this galaxy's %d systems has the id '%.*s'. Its /chart lists them.",
                       galaxy->catalogue->star_count, shown, id);
    return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                   "No system has the id '%.*s': the last slot of sector %d, %d is %d.", shown, id,
                   key.x, key.y, ws_sector_at(galaxy, key.x, key.y).star_count - 1);
}

ws_status ws_galaxy_check_mapped(ws_call *call, int32_t sector_x, int32_t sector_y)
{
    const int32_t half = WS_GALAXY_HALF_SECTORS;
    if (ws_mini(sector_x, sector_y) >= -half && ws_maxi(sector_x, sector_y) < half)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "Sector %d, %d is off the map: GeoJSON and tiles cover sectors %d to %d. The "
                   "other formats work everywhere.",
                   sector_x, sector_y, -half, half - 1);
}

ws_vec2 ws_galaxy_project(const void *root, ws_vec2 point_ly)
{
    (void)root;
    const double side_ly = 2.0 * WS_GALAXY_HALF_LY;
    return ws_mercator_to_degrees(
        (ws_vec2){point_ly.x / side_ly + 0.5, point_ly.y / side_ly + 0.5});
}

static void star_point(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const ws_star *star = row;
    ws_geo_begin(geo, WS_GEO_POINT, ws_galaxy_project);
    ws_geo_part(geo, &(ws_vec2){star->position.x, star->position.y}, 1);
}

static const ws_field star_fields[] = {
    {WS_FIELD_AS("x", ws_star, position.x), .decimals = 3,
     .description = "Light years right of the galaxy's centre."},
    {WS_FIELD_AS("y", ws_star, position.y), .decimals = 3,
     .description = "Light years down from the galaxy's centre."},
    {WS_FIELD_AS("z", ws_star, position.z), .decimals = 3,
     .description = "Light years above the galaxy's plane."},
    {WS_FIELD(ws_star, id), .description = "Its sector and slot, safe in a URL."},
    {WS_FIELD(ws_star, name), .description = "Unique in its region."},
    {WS_FIELD_AS("class", ws_star, body.spectral_class), .options = ws_star_classes,
     .description = "Spectral class, from hot O to cool M."},
    {WS_FIELD_AS("type", ws_star, body.type),
     .description = "Class, subclass and size: V is a dwarf, III a giant and I a supergiant."},
    {WS_FIELD_AS("colour", ws_star, body.colour), .colour = true,
     .description = "Its blackbody hue."},
    {WS_FIELD_AS("luminosity_solar", ws_star, body.luminosity_solar), .digits = 3,
     .description = "Light given out, in Suns."},
};
const ws_record ws_star_record = {"GalaxyStar", WS_FIELDS(star_fields), .kind = "star",
                                  .geometry = star_point};
