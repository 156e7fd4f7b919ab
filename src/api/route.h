/*
 * The route table. A route names a path, the parameters it takes, how to make its facts, and one
 * view of them for each format. Routing, validation, cache keys, /catalog and OpenAPI all read it.
 */
#ifndef WS_API_ROUTE_H
#define WS_API_ROUTE_H

#include <worldseed/mesh.h>
#include <worldseed/voxels.h>

#include "api/format.h"
#include "encode/link.h"
#include "encode/record.h"

typedef struct ws_call ws_call;

/* No request may be expected to need more than these. */
enum {
    WS_MAX_CPU_MS = 2000,
    WS_MAX_MEGABYTES = 256
};

/* A request's arena has a little more, so that an estimate near the limit may be a little low. */
#define WS_ARENA_CAP ((size_t)(WS_MAX_MEGABYTES + 32) << 20)

/*
 * What a request is expected to need on one recent core, encoding included, from its parameters
 * alone. It decides what is refused, what goes to a worker, and how much memory is set aside.
 */
typedef struct ws_cost {
    double cpu_ms, megabytes;
    /*
     * For tiles, which come by the dozen: how much of cpu_ms goes on what the memo keeps for the
     * world that the route's first group names. A queue of them pays that only once.
     */
    double memoised_ms;
} ws_cost;

/* What a view makes. The format says which member is read. */
typedef struct ws_output {
    const void *root; /* A struct that the view's record describes. Starts as the facts. */
    ws_raster raster;
    ws_mesh mesh;
    const ws_voxels *voxels;
} ws_output;

typedef struct ws_view {
    ws_format format;
    /* NULL when the facts are the root. */
    ws_status (*make)(ws_call *call, void *args, const void *facts, ws_output *out);
    bool direct;             /* make needs no facts, so generate is skipped. */
    const ws_record *record; /* NULL for the route's. */
    const char *rows;        /* For CSV and GeoJSON: see ws_rows_visit. NULL for the root. */
    bool png_only;     /* Its picture is always transparent or always data, so it has no JPEG. */
    bool compressible; /* It is worth gzipping, although it is not text. */
} ws_view;

static inline bool ws_view_compressible(const ws_view *view)
{
    return view->compressible || ws_formats[view->format].is_text;
}

/* A PNG view also answers as JPEG. Only the encoder differs, so the route sees a PNG request. */
static inline bool ws_view_serves(const ws_view *view, ws_format format)
{
    return format == WS_FORMAT_JPEG ? view->format == WS_FORMAT_PNG && !view->png_only
                                    : view->format == format;
}

/* A parameter struct within a route's arguments. */
typedef struct ws_param_group {
    const ws_schema *schema;
    size_t offset;
} ws_param_group;

enum {
    WS_MAX_GROUPS = 5,
    WS_MAX_VIEWS = 7,
    WS_MAX_EXAMPLES = 16,
    WS_MAX_PARAMS = 64
};

typedef struct ws_route {
    /* Each {name} is a parameter; the others come from the query. `pixel_ratio` allows @2x. */
    const char *path;
    const char *summary, *description;
    size_t args_size;
    ws_param_group groups[WS_MAX_GROUPS];
    /* Checks between parameters, before the cost is judged. May be NULL. */
    ws_status (*check)(ws_call *call, void *args);
    /* NULL for a few microseconds as text, and a few milliseconds in other formats. */
    ws_cost (*cost)(const void *args, ws_format format);
    /* May be NULL. Links carry on any world parameter that it sets in args. */
    ws_status (*generate)(ws_call *call, void *args, const void **facts);
    const ws_record *record;
    ws_view views[WS_MAX_VIEWS]; /* The first answers a URL with no extension: put JSON there. */
    bool searched;               /* Its JSON is what a seed search of its generator tests. */
    bool in_gallery;             /* Its PNG is what a gallery of its generator shows. */
    bool takes_picture;          /* It accepts a PNG by POST. */
    const char *examples[WS_MAX_EXAMPLES]; /* Working URLs that cover every format. */
} ws_route;

/* A generator's routes, which share a revision: see api/revisions.h. */
typedef struct ws_generator {
    const char *name, *description;
    int32_t revision;
    const ws_route *routes;
    int32_t route_count;
    /* What opening the world adds to the cost of each of its routes. May be NULL. */
    ws_cost (*world_cost)(const void *args);
} ws_generator;

#define WS_ROUTES(table) .routes = (table), .route_count = WS_COUNT(table)

/* Ends with NULL. */
extern const ws_generator *const ws_generators[];

/* A parameter of a route, with the offset of its struct within the arguments. */
typedef struct ws_route_param {
    const ws_param *param;
    size_t base;
} ws_route_param;

/* Lists every parameter but the common ones, and returns their count. */
int32_t ws_route_params(const ws_route *route, ws_route_param out[WS_MAX_PARAMS]);

/* The index of the parameter whose name is these size bytes, or -1. */
static inline int32_t ws_route_param_find(const ws_route_param *params, int32_t count,
                                          const char *name, size_t size)
{
    for (int32_t i = 0; i < count; i++) {
        const char *candidate = params[i].param->name;
        if (*candidate == *name && strncmp(candidate, name, size) == 0 && candidate[size] == '\0')
            return i;
    }
    return -1;
}

bool ws_route_in_path(const ws_route *route, const ws_param *param);
int32_t ws_route_view_count(const ws_route *route);

/* One of the formats that a route answers in, and the view that makes it. */
typedef struct ws_route_format {
    ws_format format;
    const ws_view *view;
} ws_route_format;

/* Lists them in the order of the views, and returns their count. */
int32_t ws_route_formats(const ws_route *route, ws_route_format out[WS_FORMAT_COUNT]);

static inline const ws_record *ws_view_record(const ws_route *route, const ws_view *view)
{
    return view->record ? view->record : route->record;
}

/* Writes the URL that gives a route these arguments, with suffix after its path. */
void ws_route_link(const ws_route *route, const void *args, const char *suffix, ws_link *link);

#endif
