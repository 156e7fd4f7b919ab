/* /galaxy/{seed}/sector and /sectors: the stars of a square of space. */
#include "api/routes/galaxy/pictures.h"

enum {
    MAX_SECTORS = 4096,
    FEW_SECTORS = 4 /* Their cost is not worth a closer look. */
};

typedef struct sector_args {
    ws_galaxy_args world;
    int32_t x, y, size;
    uint32_t layers;
    int32_t bbox[4];
    double star_bound; /* Set by the check, for the cost. */
} sector_args;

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

typedef struct sector {
    int32_t x, y;
    char region[WS_REGION_NAME_SIZE];
    ws_star *stars;
    int32_t star_count;
} sector;

static void link_galaxy(const void *owner, ws_link *link)
{
    (void)owner;
    ws_link_world(link);
}

static void link_picture(const void *owner, ws_link *link)
{
    /* printf would take a twentieth of a sector's time. */
    const sector *place = owner;
    char path[16 + 2 * WS_DECIMAL_SIZE] = "/sector/";
    char *at = ws_decimal_signed(path + strlen(path), place->x);
    *at++ = '/';
    memcpy(ws_decimal_signed(at, place->y), ".png", sizeof ".png");
    ws_link_within(link, path, NULL);
}

static const ws_field link_fields[] = {
    {WS_LINK("galaxy", link_galaxy), .description = "The galaxy's manifest."},
    {WS_LINK("picture", link_picture), .description = "A chart of the sector."},
};
static const ws_record sector_links = {"GalaxySectorLinks", WS_FIELDS(link_fields)};

static const ws_field sector_fields[] = {
    {WS_FIELD(sector, x), .description = "Column."},
    {WS_FIELD(sector, y), .description = "Row."},
    {WS_FIELD(sector, region),
     .description = "A star's name, a space and this make its full name, which is unique."},
    {WS_LIST(sector, stars, star_count), .record = &ws_star_record,
     .description = "1 to 200 stars, brightest first."},
    {WS_LINKS(sector_links)},
};
static const ws_record sector_record = {"GalaxySector", WS_FIELDS(sector_fields)};

typedef struct sector_list {
    sector *sectors;
    int32_t count;
} sector_list;

static const ws_field list_fields[] = {
    {WS_LIST(sector_list, sectors, count), .record = &sector_record,
     .description = "Row by row, from the top left."},
};
static const ws_record list_record = {"GalaxySectors", WS_FIELDS(list_fields)};

static ws_status list_sector(ws_arena *arena, const ws_galaxy *galaxy, const ws_sector *from,
                             sector *out)
{
    out->x = from->x;
    out->y = from->y;
    ws_region_name(galaxy, ws_region_of(galaxy, from->x, from->y), out->region);
    out->star_count = from->star_count;
    out->stars = WS_NEW(arena, ws_star, from->star_count);
    if (!out->stars)
        return WS_ERR_MEMORY;
    ws_sector_stars(galaxy, from, out->stars);
    return WS_OK;
}

static ws_status check_format_reaches(ws_call *call, int32_t x, int32_t y)
{
    return call->view->format == WS_FORMAT_GEOJSON ? ws_galaxy_check_mapped(call, x, y) : WS_OK;
}

static ws_status check_sector(ws_call *call, void *arguments)
{
    const sector_args *args = arguments;
    return check_format_reaches(call, args->x, args->y);
}

static ws_cost sector_cost(const void *arguments, ws_format format)
{
    double size = ((const sector_args *)arguments)->size;
    return format == WS_FORMAT_PNG ? ws_galaxy_picture_cost(size * size) : (ws_cost){0.1, 0.1};
}

static ws_status generate_sector(ws_call *call, void *arguments, const void **facts)
{
    sector_args *args = arguments;
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, &args->world, &galaxy);
    if (status != WS_OK)
        return status;
    sector *out = WS_NEW(call->arena, sector, 1);
    if (!out)
        return WS_ERR_MEMORY;
    *facts = out;
    ws_sector from = ws_sector_at(&galaxy, args->x, args->y);
    return list_sector(call->arena, &galaxy, &from, out);
}

static ws_status draw_sector(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    sector_args *args = arguments;
    ws_vec2 centre = {(args->x + 0.5) * WS_SECTOR_LY, (args->y + 0.5) * WS_SECTOR_LY};
    ws_galaxy_view view = ws_galaxy_square_view(centre, WS_SECTOR_LY, args->size, args->size);
    return ws_galaxy_draw(call, &args->world, &view, args->layers, out);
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
    if (call->posted || sector_count <= FEW_SECTORS)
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

static ws_cost box_cost(const void *args, ws_format format)
{
    double stars = ((const sector_args *)args)->star_bound;
    if (format == WS_FORMAT_GEOJSON)
        return (ws_cost){stars * 6e-4, 0.1 + stars * 5e-4};
    return (ws_cost){stars * 3e-4, 0.1 + stars * 3.1e-4};
}

static ws_status generate_box(ws_call *call, void *args, const void **facts)
{
    ws_galaxy galaxy;
    ws_sector *from;
    int32_t count;
    ws_status status = open_box(call, args, &galaxy, &from, &count);
    if (status != WS_OK)
        return status;
    sector_list *out = WS_NEW(call->arena, sector_list, 1);
    sector *sectors = WS_NEW(call->arena, sector, count);
    if (!out || !sectors)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count && status == WS_OK; i++)
        status = list_sector(call->arena, &galaxy, &from[i], &sectors[i]);
    *out = (sector_list){sectors, count};
    *facts = out;
    return status;
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/sector/{x}/{y}",
        .summary = "The stars of one sector",
        .description = "A sector is 32 light years square. Every one has a star, out to the limits "
                       "of 32 bits.",
        .args_size = sizeof(sector_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&sector_schema, 0}},
        .check = check_sector,
        .cost = sector_cost,
        .generate = generate_sector,
        .record = &sector_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "stars"},
                  {WS_FORMAT_GEOJSON, .rows = "stars"},
                  {WS_FORMAT_PNG, draw_sector, .direct = true}},
        .takes_picture = true,
        .examples = {"/galaxy/42/sector/0/0", "/galaxy/42/sector/352/-288?mix=real",
                     "/galaxy/42/sector/-2147483648/2147483647", "/galaxy/42/sector/352/-288.csv",
                     "/galaxy/42/sector/352/-288.geojson", "/galaxy/42/sector/352/-288.png"},
    },
    {
        .path = "/galaxy/{seed}/sectors",
        .summary = "The stars of a block of sectors",
        .description = "Each sector is as its own route gives it.",
        .args_size = sizeof(sector_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&box_schema, 0}},
        .check = check_box,
        .cost = box_cost,
        .generate = generate_box,
        .record = &list_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "sectors.stars"},
                  {WS_FORMAT_GEOJSON, .rows = "sectors.stars"}},
        .takes_picture = true,
        .examples = {"/galaxy/42/sectors?bbox=351,-289,353,-287",
                     "/galaxy/42/sectors.csv?bbox=-1,-1,0,0",
                     "/galaxy/42/sectors.geojson?bbox=351,-289,353,-287"},
    },
};

const ws_generator ws_sector_generator = {"sector", "The stars of a galaxy, a square at a time.", 1,
                                          WS_ROUTES(routes)};
