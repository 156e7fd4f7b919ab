/* /galaxy/{seed}/sector and /sectors: the stars of a square of space. */
#include "api/routes/galaxy/listing.h"
#include "api/routes/galaxy/pictures.h"
#include "core/maths.h"

enum {
    MAX_SECTORS = 4096,
    FEW_SECTORS = 4 /* Their cost is not worth a closer look. */
};

static const char *const includes[] = {"lanes", "features", NULL};

typedef struct sector_args {
    ws_galaxy_args world;
    uint32_t include;
    int32_t x, y, size;
    uint32_t layers;
    int32_t bbox[4];
    double star_bound; /* Set by the check, for the cost. */
} sector_args;

static const ws_param include_params[] = {
    {WS_PARAM(sector_args, include, FLAGS), .options = includes,
     .description = "What to give beside the stars, in every format but CSV."},
};
static const ws_schema include_schema = {include_params, WS_COUNT(include_params)};

static const ws_param sector_params[] = {
    {WS_PARAM(sector_args, x, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "Column. Sector 0 starts at the galaxy's centre."},
    {WS_PARAM(sector_args, y, INT), .min = INT32_MIN, .max = INT32_MAX,
     .description = "Row, growing downwards."},
    {WS_PARAM(sector_args, size, INT), .min = 16, .max = 4096, .initial = 512,
     .description = "The PNG's width and height in pixels."},
    {WS_GALAXY_LAYERS_PARAM(sector_args, WS_GALAXY_STARS | WS_GALAXY_GLOW | WS_GALAXY_LABELS)},
};
static const ws_schema sector_schema = {sector_params, WS_COUNT(sector_params)};

static const ws_param box_params[] = {
    {WS_PARAM(sector_args, bbox, INTS), .count = 4, .min = INT32_MIN, .max = INT32_MAX,
     .required = true,
     .description =
         "x0,y0,x1,y1: two opposite corner sectors, both included. At most 4,096 sectors."},
};
static const ws_schema box_schema = {box_params, WS_COUNT(box_params)};

static ws_status check_format_reaches(ws_call *call, int32_t x, int32_t y)
{
    return call->view->format == WS_FORMAT_GEOJSON ? ws_galaxy_check_mapped(call, x, y) : WS_OK;
}

static ws_status check_sector(ws_call *call, void *arguments)
{
    const sector_args *args = arguments;
    return check_format_reaches(call, args->x, args->y);
}

static uint32_t sector_layers(const sector_args *args)
{
    return args->layers | (args->include & WS_INCLUDE_LANES ? WS_GALAXY_LANES : 0) |
           (args->include & WS_INCLUDE_FEATURES ? WS_GALAXY_FEATURES : 0);
}

static ws_galaxy_view sector_view(const sector_args *args)
{
    ws_vec2 centre = {(args->x + 0.5) * WS_SECTOR_LY, (args->y + 0.5) * WS_SECTOR_LY};
    return ws_galaxy_square_view(centre, WS_SECTOR_LY, args->size, args->size);
}

static ws_cost sector_cost(const void *arguments, ws_format format)
{
    const sector_args *args = arguments;
    if (format != WS_FORMAT_PNG)
        return ws_listing_cost(1, WS_SECTOR_MAX_STARS, args->include, format);
    ws_galaxy_view view = sector_view(args);
    return ws_galaxy_picture_cost(&view, sector_layers(args));
}

static ws_status generate_sector(ws_call *call, void *arguments, const void **facts)
{
    sector_args *args = arguments;
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    if (status != WS_OK)
        return status;
    ws_sector sector = ws_sector_at(&galaxy, args->x, args->y);
    return ws_list_sector(call, &galaxy, args->include, &sector, facts);
}

static ws_status draw_sector(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    sector_args *args = arguments;
    ws_galaxy_view view = sector_view(args);
    return ws_galaxy_draw(call, &args->world, &view, false, sector_layers(args), out);
}

static int64_t box_side(const int32_t *bbox, int32_t axis)
{
    return (int64_t)bbox[axis + 2] - bbox[axis] + 1;
}

/* The sectors of a checked bbox. */
static ws_status open_box(ws_call *call, sector_args *args, ws_galaxy *galaxy, ws_sector **out,
                          int32_t *count)
{
    ws_status status = ws_galaxy_open(call, &args->world, galaxy);
    if (status != WS_OK)
        return status;
    int32_t columns = (int32_t)box_side(args->bbox, 0);
    *count = columns * (int32_t)box_side(args->bbox, 1);
    *out = WS_NEW(call->arena, ws_sector, *count);
    if (!*out)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < *count; i++)
        (*out)[i] = (ws_sector){.x = args->bbox[0] + i % columns, .y = args->bbox[1] + i / columns};
    ws_sectors_fill(galaxy, *out, *count);
    return WS_OK;
}

/* A box in the core has a hundred times the stars of one in the void, so count them first. */
static ws_status bound_stars(ws_call *call, sector_args *args, double sector_count)
{
    args->star_bound = sector_count * WS_SECTOR_MAX_STARS;
    if (args->world.stars != WS_AUTO)
        args->star_bound = ws_min(args->star_bound, args->world.stars + 4 * sector_count);
    if (call->posted || args->world.stars != WS_AUTO || sector_count <= FEW_SECTORS)
        return WS_OK;
    ws_galaxy galaxy;
    ws_sector *sectors;
    int32_t count;
    ws_status status = open_box(call, args, &galaxy, &sectors, &count);
    args->star_bound = sector_count;
    for (int32_t i = 0; status == WS_OK && i < count; i++)
        args->star_bound += sectors[i].star_count;
    return status;
}

static ws_status check_box(ws_call *call, void *arguments)
{
    sector_args *args = arguments;
    const int32_t *bbox = args->bbox;
    if (bbox[0] > bbox[2] || bbox[1] > bbox[3])
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "'bbox' is %d,%d,%d,%d, but it must be x0,y0,x1,y1 with x0 <= x1 and y0 <= y1.",
            bbox[0], bbox[1], bbox[2], bbox[3]);
    double count = (double)box_side(bbox, 0) * (double)box_side(bbox, 1);
    if (count > MAX_SECTORS)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'bbox' is %d,%d,%d,%d, which is %.0f sectors; at most %d are allowed.",
                       bbox[0], bbox[1], bbox[2], bbox[3], count, MAX_SECTORS);
    ws_status status = check_format_reaches(call, bbox[0], bbox[1]);
    if (status == WS_OK)
        status = check_format_reaches(call, bbox[2], bbox[3]);
    return status == WS_OK ? bound_stars(call, args, count) : status;
}

static ws_cost box_cost(const void *arguments, ws_format format)
{
    const sector_args *args = arguments;
    double sectors = (double)(box_side(args->bbox, 0) * box_side(args->bbox, 1));
    return ws_listing_cost(sectors, args->star_bound, args->include, format);
}

static ws_status generate_box(ws_call *call, void *arguments, const void **facts)
{
    sector_args *args = arguments;
    ws_galaxy galaxy;
    ws_sector *sectors;
    int32_t count;
    ws_status status = open_box(call, args, &galaxy, &sectors, &count);
    return status == WS_OK ? ws_list_box(call, &galaxy, args->include, sectors, count, facts)
                           : status;
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/sector/{x}/{y}",
        .summary = "The stars of one sector",
        .description = "A sector is 32 light years square. Every one has a star, out to the limits "
                       "of 32 bits.",
        .args_size = sizeof(sector_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&sector_schema, 0}, {&include_schema, 0}},
        .check = check_sector,
        .cost = sector_cost,
        .generate = generate_sector,
        .record = &ws_sector_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "stars"},
                  {WS_FORMAT_GEOJSON, .rows = "stars,lanes,features"},
                  {WS_FORMAT_PNG, draw_sector, .direct = true}},
        .takes_picture = true,
        .searched = true,
        .in_gallery = true,
        .examples = {"/galaxy/42/sector/0/0", "/galaxy/42/sector/352/-288?mix=real",
                     "/galaxy/42/sector/-2147483648/2147483647",
                     "/galaxy/42/sector/352/-288?include=lanes,features",
                     "/galaxy/42/sector/352/-288.csv", "/galaxy/42/sector/352/-288.geojson",
                     "/galaxy/42/sector/352/-288.png"},
    },
    {
        .path = "/galaxy/{seed}/sectors",
        .summary = "The stars of a block of sectors",
        .description = "Each sector is as its own route gives it.",
        .args_size = sizeof(sector_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&box_schema, 0}, {&include_schema, 0}},
        .check = check_box,
        .cost = box_cost,
        .generate = generate_box,
        .record = &ws_box_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "sectors.stars"},
                  {WS_FORMAT_GEOJSON, .record = &ws_box_map_record,
                   .rows = "sectors.stars,lanes,features"}},
        .takes_picture = true,
        .examples = {"/galaxy/42/sectors?bbox=351,-289,353,-287",
                     "/galaxy/42/sectors.csv?bbox=-1,-1,0,0",
                     "/galaxy/42/sectors.geojson?bbox=351,-289,353,-287&include=lanes,features"},
    },
};

const ws_generator ws_sector_generator = {"sector", "The stars of a galaxy, a square at a time.", 2,
                                          WS_GALAXY_ROUTES(routes)};
