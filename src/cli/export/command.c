/* worldseed export: a region as files for a static host. */
#include <worldseed/galaxy_picture.h>
#include <worldseed/small_galaxy.h>

#include "api/value.h"
#include "cli/command.h"
#include "cli/export/export.h"
#include "cli/export/folder.h"
#include "cli/progress.h"
#include "core/maths.h"

enum {
    MAX_SECTORS = 4 * WS_GALAXY_HALF_SECTORS * WS_GALAXY_HALF_SECTORS
};

static const char *const part_names[] = {"sectors", "systems",  "tiles",
                                         "markets", "missions", NULL};

static const ws_param params[] = {
    {WS_PARAM(ws_export, output, TEXT), .max = 2048, .description = "The folder to write to."},
    {WS_PARAM(ws_export, bbox, TEXT), .max = 255,
     .description =
         "The region's first and last sectors: x0,y0,x1,y1. A galaxy with ?stars= needs none."},
    {WS_PARAM(ws_export, parts, FLAGS), .options = part_names,
     .initial = WS_EXPORT_SECTORS | WS_EXPORT_SYSTEMS | WS_EXPORT_TILES,
     .description = "What to write, with commas; the first three unless set."},
    {WS_PARAM(ws_export, min_zoom, INT), .max = WS_GALAXY_MAX_ZOOM,
     .description = "The widest tiles."},
    {WS_PARAM(ws_export, max_zoom, INT), .max = WS_GALAXY_MAX_ZOOM,
     .initial = WS_GALAXY_SECTOR_ZOOM,
     .description = "The closest tiles; at 12, each is a sector."},
    {WS_PARAM(ws_export, pixel_ratio, INT), .min = 1, .max = 2, .initial = 1,
     .description = "2 writes @2x tiles."},
    {WS_PARAM(ws_export, jpeg, BOOL), .description = "Write tiles as JPEG, which is far smaller."},
    {WS_PARAM(ws_export, layers, TEXT), .max = 255,
     .description = "What tiles show, such as stars,glow,labels."},
    {WS_PARAM(ws_export, include, TEXT), .max = 255,
     .description = "What sectors list beside their stars, such as lanes,features."},
    {WS_PARAM(ws_export, quiet, BOOL), .description = "Print nothing but errors."},
};
static const ws_schema schema = {params, WS_COUNT(params)};

static const ws_param box_param = {WS_PARAM_AS("bbox", ws_export, box, INTS), .count = 4,
                                   .min = INT32_MIN, .max = INT32_MAX};

static ws_status check_options(ws_export *job, ws_problem *problem)
{
    if (!job->output || !*job->output)
        return ws_fail(problem, WS_ERR_PARAM, "Say which folder to write to, with -o FOLDER.");
    if (job->min_zoom > job->max_zoom)
        return ws_fail(problem, WS_ERR_PARAM, "'min_zoom' is %d, but 'max_zoom' is only %d.",
                       job->min_zoom, job->max_zoom);
    return WS_OK;
}

/* The region is --bbox, or else all of a small galaxy. */
static ws_status choose_box(ws_export *job, ws_problem *problem)
{
    const ws_catalogue *stars = job->galaxy.catalogue;
    if (!job->bbox && !stars)
        return ws_fail(problem, WS_ERR_PARAM,
                       "Say which sectors to write, such as --bbox 348,-292,355,-285.");
    if (!job->bbox) {
        const double bounds_ly[] = {stars->least_ly.x, stars->least_ly.y, stars->most_ly.x,
                                    stars->most_ly.y};
        for (int32_t i = 0; i < WS_COUNT(bounds_ly); i++)
            job->box[i] = (int32_t)ws_floor(bounds_ly[i] / WS_SECTOR_LY);
        return WS_OK;
    }
    ws_status status = ws_value_parse(&box_param, job->bbox, job, problem);
    if (status != WS_OK)
        return status;
    const int32_t *box = job->box;
    double columns = (double)box[2] - box[0] + 1, rows = (double)box[3] - box[1] + 1;
    if (columns < 1 || rows < 1 || columns * rows > MAX_SECTORS)
        return ws_fail(problem, WS_ERR_PARAM,
                       "'bbox' is %s, but it must be x0,y0,x1,y1 with x0 <= x1 and y0 <= y1, and "
                       "at most %d sectors.",
                       job->bbox, MAX_SECTORS);
    return WS_OK;
}

static ws_status open_galaxy(ws_export *job, ws_call *call, const char *target)
{
    ws_status status = ws_call_parse(call, target);
    if (status != WS_OK)
        return status;
    if (strcmp(call->route->path, "/galaxy/{seed}") != 0)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "Only a galaxy can be exported, such as /galaxy/42; '%.60s' is not one.",
                       target);
    job->pinned = call->common.revision;
    status = ws_galaxy_open(call, call->args, &job->galaxy);
    if (status == WS_OK)
        status = choose_box(job, &call->problem);
    if (status != WS_OK)
        return status;
    for (int32_t i = 0; i < 4 && status == WS_OK && job->parts & WS_EXPORT_TILES; i += 2)
        status = ws_galaxy_check_mapped(call, job->box[i], job->box[i + 1]);
    if (status != WS_OK) {
        ws_problem_add(&call->problem, " Leave tiles out, with --parts sectors,systems.");
        return status;
    }
    return ws_linker_start(&job->base, call);
}

static ws_status write_all(ws_export *job, int32_t threads, ws_problem *problem)
{
    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    ws_buffer stamp = ws_buffer_make(&arena);
    ws_status status = ws_export_stamp(job, &stamp, problem);
    if (status == WS_OK)
        status = ws_export_claim(&arena, job->output, stamp.data, problem);
    if (status == WS_OK)
        status = ws_export_manifest(job, &arena, problem);

    const ws_work works[] = {
        {"sectors", ws_export_sector_count(job), threads, job->quiet, ws_export_sector, NULL, job},
        {"tiles", ws_export_tile_count(job), threads, job->quiet, ws_export_tile, NULL, job},
    };
    for (int32_t i = 0; i < WS_COUNT(works) && status == WS_OK; i++)
        status = ws_work_run(&works[i], problem);
    if (status == WS_OK && job->parts & WS_EXPORT_TILES)
        status = ws_export_tilejson(job, &arena, problem);
    ws_arena_free(&arena);
    return status;
}

static ws_status run(const ws_invocation *invocation)
{
    ws_export job = *(const ws_export *)invocation->options;
    job.host = &invocation->native->host;
    ws_status status = check_options(&job, invocation->problem);
    if (status != WS_OK)
        return status;

    ws_arena arena = ws_arena_make(WS_ARENA_CAP);
    ws_call call;
    ws_call_start(&call, job.host, &arena);
    status = open_galaxy(&job, &call, invocation->operands[0]);
    if (status == WS_OK)
        status = write_all(&job, invocation->native->settings.threads, invocation->problem);
    else
        ws_fail(invocation->problem, status, "%s", call.problem.detail);
    if (status == WS_OK && !job.quiet)
        printf("%s%s: wrote %" PRId64 " files, and kept %" PRId64 ".\n", job.output, job.base.path,
               (int64_t)job.written, (int64_t)job.kept);
    ws_call_finish(&call);
    ws_arena_free(&arena);
    return status;
}

const ws_command ws_export_command = {
    .name = "export",
    .operands = "'/galaxy/SEED?query' --bbox X0,Y0,X1,Y1 -o FOLDER",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a region's sectors, systems and tiles as files for a static host.",
    .help = "  worldseed export /galaxy/42 --bbox 348,-292,355,-285 -o site\n"
            "  worldseed export '/galaxy/42?shape=ring' --bbox -2048,-2048,2047,2047 \\\n"
            "      --parts tiles --max-zoom 4 -o ring\n\n"
            "Files that are already there are kept, so the same command resumes. A folder holds\n"
            "one world at one revision; any other is refused, with exit code 4.",
    .schema = &schema,
    .options_size = sizeof(ws_export),
    .run = run,
};
