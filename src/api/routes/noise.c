/* /noise: windows and map tiles of endless noise fields. */
#include <worldseed/noise_map.h>

#include "api/tiles.h"
#include "core/maths.h"

enum {
    MAX_ZOOM = 8
};

typedef struct noise_args {
    ws_noise_params field;
    ws_noise_area area;
    ws_tile tile;
    ws_noise_look look;
    ws_noise_map map; /* Set by the route's check. */
} noise_args;

static const ws_param tile_params[] = {WS_TILE_PARAMS(MAX_ZOOM)};
static const ws_schema tile_schema = {tile_params, WS_COUNT(tile_params)};

typedef struct samples {
    const noise_args *args;
    uint64_t seed;
    int32_t type, width, height, count;
    double scale, mean;
    float min, max;
    const float *values;
} samples;

static bool is_window(const void *owner)
{
    return ((const samples *)owner)->args->tile.pixel_ratio == 0;
}

static const ws_field link_fields[] = {
    {WS_LINK("png", "~.png"), .same_request = true, WS_IF_AFFORDABLE,
     .description = "The window as a picture."},
    {WS_LINK("r16", "~.r16"), .same_request = true,
     .description = "The window as 16-bit integers."},
    {WS_LINK("f32", "~.f32"), .same_request = true, .description = "The window as 32-bit floats."},
    {WS_LINK("tiles", "~/tiles.json"), .description = "The field as a web map."},
};
static const ws_record samples_links = {"NoiseLinks", WS_FIELDS(link_fields)};

static const ws_field samples_fields[] = {
    {WS_FIELD(samples, seed), .description = "The seed as a number."},
    {WS_FIELD(samples, type), .options = ws_noise_type_names, .description = "The kind of noise."},
    {WS_FIELD(samples, width), .description = "Values in a row."},
    {WS_FIELD(samples, height), .description = "Rows."},
    {WS_FIELD(samples, scale), .decimals = 6, .description = "Pixels to the largest features."},
    {WS_FIELD(samples, min), .decimals = 5, .description = "The least value in this window."},
    {WS_FIELD(samples, max), .decimals = 5, .description = "The greatest value in this window."},
    {WS_FIELD(samples, mean), .decimals = 5, .description = "The mean value in this window."},
    {WS_LINKS(samples_links), .when = is_window},
    {WS_LIST(samples, values, count), .decimals = 5,
     .description = "From -1 to 1, row by row from the top left."},
};
static const ws_record samples_record = {"Noise", WS_FIELDS(samples_fields)};

static ws_status make_map(ws_call *call, noise_args *args, int32_t zoom)
{
    const char *why;
    ws_status status = ws_noise_map_make(&args->field, &args->area, zoom, &args->map, &why);
    return status == WS_OK ? WS_OK : ws_fail(&call->problem, status, "%s", why);
}

static ws_status check_window(ws_call *call, void *args)
{
    return make_map(call, args, 0);
}

static ws_status check_tile(ws_call *call, void *arguments)
{
    noise_args *args = arguments;
    const ws_tile *tile = &args->tile;
    int32_t side = WS_TILE_SIZE * tile->pixel_ratio;
    args->area = (ws_noise_area){tile->x * side, tile->y * side, WS_AUTO, side, side};
    ws_status status = ws_tile_check(call, tile);
    return status == WS_OK ? make_map(call, args, tile->z + tile->pixel_ratio - 1) : status;
}

static ws_status check_tile_set(ws_call *call, void *arguments)
{
    noise_args *args = arguments;
    ws_params_default(&ws_noise_area_schema, &args->area);
    return make_map(call, args, 0);
}

/* Nanoseconds for one sample of one octave that shares no work with its neighbours. */
static double octave_ns(const ws_noise_map *map)
{
    static const double flat_ns[] = {1.2, 1.6, 1, 3, 0.6, 1.2, 1.2, 2.2};
    bool wide = map->type == WS_NOISE_WORLEY && (map->fractal.feature != WS_WORLEY_F1 ||
                                                 map->fractal.metric == WS_METRIC_MANHATTAN);
    double depth = !map->window.solid ? 1 : map->type == WS_NOISE_WORLEY ? 5 : 2.5;
    return flat_ns[map->type] * depth * (wide ? 2 : 1);
}

static double sample_ns(const ws_noise_map *map)
{
    if (map->type == WS_NOISE_DIAMOND_SQUARE)
        return map->window.solid ? 45 : 5;
    bool summed = map->type == WS_NOISE_PINK || map->type == WS_NOISE_BROWN;
    int32_t octaves = summed ? 10 : map->type >= WS_NOISE_WHITE ? 1 : map->fractal.octaves;
    if (map->fractal.warp != 0)
        return 3 + octaves * (octave_ns(map) + 0.5);
    if (map->type == WS_NOISE_SIMPLEX || map->type >= WS_NOISE_WHITE)
        return octaves * octave_ns(map) * (summed ? 0.5 : 1);
    double shares = 0, cells = 2 / map->window.cell_size;
    for (int32_t k = 0; k < octaves; k++, cells *= map->fractal.lacunarity)
        shares += ws_min((map->type == WS_NOISE_WORLEY ? 0.35 : 0.12) + cells, 1);
    return shares * octave_ns(map);
}

static ws_cost map_cost(const void *arguments, ws_format format)
{
    static const double png_bytes[] = {1, 2, 1, 3};
    const noise_args *args = arguments;
    double bytes = format == WS_FORMAT_PNG   ? png_bytes[args->look.style]
                   : format == WS_FORMAT_R16 ? 2
                                             : 4;
    double ns = bytes * (format == WS_FORMAT_PNG ? 11 : 0.8),
           copies = format == WS_FORMAT_PNG ? 4 : 2;
    if (format == WS_FORMAT_JSON) {
        ns = 30;
        copies = 8;
    }
    /* Narrow windows still fill whole vectors. */
    double height = args->area.height, pixels = args->area.width * height;
    double ms = (pixels * ns + (pixels + 40 * height) * sample_ns(&args->map)) * 1e-6;
    return (ws_cost){0.02 + ms, (args->map.window.solid ? 16 : 2) + pixels * bytes * copies * 1e-6};
}

static ws_status generate_samples(ws_call *call, void *arguments, const void **facts)
{
    const noise_args *args = arguments;
    const ws_noise_map *map = &args->map;
    samples *out = WS_NEW(call->arena, samples, 1);
    ws_raster raster;
    ws_status status = out ? ws_noise_map_values(call->arena, map, &raster) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    const float *values = raster.pixels;
    int32_t count = raster.width * raster.height;
    float min = 1, max = -1;
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        min = ws_minf(min, values[i]);
        max = ws_maxf(max, values[i]);
        sum += values[i];
    }
    *out = (samples){args,  args->field.seed,      map->type,   raster.width, raster.height,
                     count, map->window.cell_size, sum / count, min,          max,
                     values};
    *facts = out;
    return WS_OK;
}

static ws_status view_png(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const noise_args *args = arguments;
    ws_status status =
        args->look.style == WS_NOISE_NORMAL ? ws_call_require_lossless(call, "normal map") : WS_OK;
    return status == WS_OK ? ws_noise_map_render(call->arena, &args->map, &args->look, &out->raster)
                           : status;
}

static ws_status view_r16(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const ws_noise_look look = {.style = WS_NOISE_GREY16};
    return ws_noise_map_render(call->arena, &((noise_args *)arguments)->map, &look, &out->raster);
}

static ws_status view_f32(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    return ws_noise_map_values(call->arena, &((noise_args *)arguments)->map, &out->raster);
}

static ws_status generate_tile_set(ws_call *call, void *args, const void **facts)
{
    return ws_tilejson_make(call, ws_noise_type_names[((noise_args *)args)->field.type], MAX_ZOOM,
                            facts);
}

#define FIELD_GROUP                                                                                \
    {                                                                                              \
        &ws_noise_schema, offsetof(noise_args, field)                                              \
    }
#define LOOK_GROUP                                                                                 \
    {                                                                                              \
        &ws_noise_look_schema, offsetof(noise_args, look)                                          \
    }
// clang-format off
#define MAP_VIEWS {{WS_FORMAT_JSON}, {WS_FORMAT_PNG, view_png, true}, \
    {WS_FORMAT_R16, view_r16, true}, {WS_FORMAT_F32, view_f32, true}}
// clang-format on

static const ws_route routes[] = {
    {
        .path = "/noise/{seed}",
        .summary = "A window of an endless noise field",
        .description = "Values run from -1 to 1 wherever the window is, so windows join exactly. "
                       "r16 maps that range to 0 to 65535; r16 and f32 are little-endian.",
        .args_size = sizeof(noise_args),
        .groups = {FIELD_GROUP, {&ws_noise_area_schema, offsetof(noise_args, area)}, LOOK_GROUP},
        .check = check_window,
        .cost = map_cost,
        .generate = generate_samples,
        .record = &samples_record,
        .views = MAP_VIEWS,
        .searched = true,
        .in_gallery = true,
        .examples =
            {
                "/noise/42.png?style=palette&warp=2&scale=96",
                "/noise/42?width=8&height=4&scale=8",
                "/noise/42.png?type=simplex&fractal=ridged&scale=160&style=normal",
                "/noise/42.png?type=simplex&fractal=billow&z=5&loop=64&tile=true&style=grey16",
                "/noise/42.png?type=worley&feature=f2_minus_f1&warp=0.5&tile=true",
                "/noise/42.png?type=worley&feature=cell&metric=manhattan&z=-3&style=palette",
                "/noise/42.png?type=worley&metric=chebyshev&octaves=2",
                "/noise/42.png?type=worley",
                "/noise/42.png?type=white&width=64&height=64",
                "/noise/42.png?type=pink&width=64&height=64",
                "/noise/42.png?type=brown&width=64&height=64",
                "/noise/42.png?type=blue&width=64&height=64",
                "/noise/42.r16?type=diamond_square&width=129&height=129",
                "/noise/42.r16?type=diamond_square&z=7&width=33&height=33",
                "/noise/42.f32?x=-2000000000&y=2000000000&z=9&width=64&height=64",
                "/noise/42.f32?type=value&lacunarity=2.3&width=64&height=64",
            },
    },
    {
        .path = "/noise/{seed}/tiles",
        .summary = "TileJSON for a noise field",
        .description = "Give it to a web map. The tiles keep its parameters.",
        .args_size = sizeof(noise_args),
        .groups = {FIELD_GROUP, LOOK_GROUP},
        .check = check_tile_set,
        .generate = generate_tile_set,
        .record = &ws_tilejson_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/noise/42/tiles.json?style=palette"},
    },
    {
        .path = "/noise/{seed}/tiles/{z}/{x}/{y}",
        .summary = "A map tile of a noise field",
        .description = "Zoom 0 is the window from (0, 0) to (256, 256). Each zoom doubles `scale`, "
                       "and adds an octave unless `octaves` is given.",
        .args_size = sizeof(noise_args),
        .groups = {FIELD_GROUP, {&tile_schema, offsetof(noise_args, tile)}, LOOK_GROUP},
        .check = check_tile,
        .cost = map_cost,
        .generate = generate_samples,
        .record = &samples_record,
        .views = MAP_VIEWS,
        .examples = {"/noise/42/tiles/2/1/3.png?style=palette&palette=ice",
                     "/noise/42/tiles/0/0/0.json", "/noise/42/tiles/8/200/100.r16",
                     "/noise/42/tiles/1/1/0.f32"},
    },
};

const ws_generator ws_noise_generator = {"noise", "Endless noise fields, as pictures and heights.",
                                         1, WS_ROUTES(routes)};
