/* Which files an export holds, and making each through dispatch. */
#include <stdio.h>
#include <unistd.h>

#include <worldseed/content.h>
#include <worldseed/galaxy_picture.h>

#include "cli/export/export.h"
#include "cli/export/folder.h"

/* A path under the galaxy, and a parameter that its URL has if value is not NULL. */
typedef struct file {
    char path[96];
    const char *name, *value;
} file;

static file sector_file(const ws_export *job, int32_t x, int32_t y)
{
    file f = {.name = "include", .value = job->include};
    (void)snprintf(f.path, sizeof f.path, "/sector/%d/%d.json", x, y);
    return f;
}

static const struct {
    uint32_t part;
    const char *suffix;
} SYSTEM_FILES[] = {
    {WS_EXPORT_SYSTEMS, ""}, {WS_EXPORT_MARKETS, "/market"}, {WS_EXPORT_MISSIONS, "/missions"}};

static file system_file(ws_star_key key, const char *suffix)
{
    char id[WS_STAR_ID_SIZE];
    ws_star_id_format(key, id);
    file f = {0};
    (void)snprintf(f.path, sizeof f.path, "/system/%s%s.json", id, suffix);
    return f;
}

static file tile_file(const ws_export *job, int32_t z, int32_t x, int32_t y)
{
    file f = {.name = "layers", .value = job->layers};
    (void)snprintf(f.path, sizeof f.path, "/tiles/%d/%d/%d%s", z, x, y, ws_export_tile_suffix(job));
    return f;
}

const char *ws_export_path(const ws_export *job, ws_arena *arena, const char *path)
{
    ws_buffer whole = ws_buffer_make(arena);
    ws_buffer_printf(&whole, "%s%s%s", job->output, job->base.path, path);
    return ws_buffer_string(&whole);
}

/* A path under the exported world, with that world's parameters. More may be added. */
static ws_link write_url(const ws_export *job, const char *path, ws_buffer *out)
{
    const char *query = job->base.query;
    ws_buffer_printf(out, *query ? "%s%s?%s" : "%s%s%s", job->base.path, path, query + !!*query);
    return (ws_link){.out = out, .separator = *query ? '&' : '?'};
}

/* With no body, it only parses. */
static ws_status ask(const ws_export *job, const file *f, ws_call *call, ws_buffer *body,
                     ws_problem *problem)
{
    ws_buffer url = ws_buffer_make(call->arena);
    ws_link link = write_url(job, f->path, &url);
    if (f->value)
        ws_link_text(&link, f->name, f->value);
    ws_status status = ws_buffer_string(&url) ? ws_call_parse(call, url.data) : WS_ERR_MEMORY;
    if (status == WS_OK && body)
        status = ws_call_run(call, body);
    ws_call_finish(call);
    return status == WS_OK ? WS_OK : ws_fail(problem, status, "%s", call->problem.detail);
}

static ws_status write_file(ws_export *job, const file *f, ws_arena *arena, ws_problem *problem)
{
    ws_arena_reset(arena);
    const char *path = ws_export_path(job, arena, f->path);
    if (!path)
        return WS_ERR_MEMORY;
    if (access(path, F_OK) == 0) {
        job->kept++;
        return WS_OK;
    }
    ws_call call;
    ws_call_start(&call, job->host, arena);
    ws_buffer body = ws_buffer_make(arena);
    ws_status status = ask(job, f, &call, &body, problem);
    job->written++;
    return status == WS_OK ? ws_export_create(arena, path, body.data, body.size, problem) : status;
}

ws_status ws_export_stamp(const ws_export *job, ws_buffer *stamp, ws_problem *problem)
{
    const ws_galaxy *galaxy = &job->galaxy;
    ws_buffer_text(stamp, "world ");
    write_url(job, "", stamp);
    ws_buffer_printf(
        stamp, "\nmap %016" PRIx64 "\npack %016" PRIx64 "\nlayers %s\ninclude %s\n",
        galaxy->map ? galaxy->map->digest : 0, ws_content_or_builtin(galaxy->content)->digest,
        job->layers ? job->layers : "as default", job->include ? job->include : "as default");

    file samples[3 + WS_COUNT(SYSTEM_FILES)] = {
        {".json"}, sector_file(job, 0, 0), tile_file(job, 0, 0, 0)};
    for (int32_t i = 0; i < WS_COUNT(SYSTEM_FILES); i++)
        samples[3 + i] = system_file((ws_star_key){0}, SYSTEM_FILES[i].suffix);
    for (int32_t i = 0; i < WS_COUNT(samples); i++) {
        ws_call call;
        ws_call_start(&call, job->host, stamp->arena);
        ws_status status = ask(job, &samples[i], &call, NULL, problem);
        if (status != WS_OK)
            return status;
        if (job->pinned != WS_AUTO && job->pinned < call.generator->revision)
            return ws_fail(problem, WS_ERR_REVISION,
                           "'revision' is %d, but an export holds only the current revision, and "
                           "the %s generator is at %d.",
                           job->pinned, call.generator->name, call.generator->revision);
        ws_buffer_printf(stamp, "%s revision %d\n", call.generator->name, call.generator->revision);
    }
    return ws_buffer_string(stamp) ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_export_manifest(ws_export *job, ws_arena *arena, ws_problem *problem)
{
    return write_file(job, &(file){.path = ".json"}, arena, problem);
}

static int64_t side(const int32_t box[4], int32_t axis)
{
    return (int64_t)box[axis + 2] - box[axis] + 1;
}

int64_t ws_export_sector_count(const ws_export *job)
{
    return job->parts == WS_EXPORT_TILES ? 0 : side(job->box, 0) * side(job->box, 1);
}

ws_status ws_export_sector(void *context, int64_t index, ws_arena *arena, ws_problem *problem)
{
    ws_export *job = context;
    int32_t x = (int32_t)(job->box[0] + index % side(job->box, 0));
    int32_t y = (int32_t)(job->box[1] + index / side(job->box, 0));
    int32_t star_count = ws_sector_at(&job->galaxy, x, y).star_count;
    ws_status status = WS_OK;
    for (int32_t i = 0; i < WS_COUNT(SYSTEM_FILES); i++) {
        int32_t count = job->parts & SYSTEM_FILES[i].part ? star_count : 0;
        for (int32_t slot = 0; slot < count && status == WS_OK; slot++) {
            file f = system_file((ws_star_key){x, y, slot}, SYSTEM_FILES[i].suffix);
            status = write_file(job, &f, arena, problem);
        }
    }

    /* It comes last, so that a half-finished export lists no star whose system is missing. */
    file f = sector_file(job, x, y);
    if (status == WS_OK && job->parts & WS_EXPORT_SECTORS)
        status = write_file(job, &f, arena, problem);
    return status;
}

/* The first and last tiles that touch the region at a zoom. Returns how many there are. */
static int64_t tiles_at(const ws_export *job, int32_t z, int32_t box[4])
{
    for (int32_t i = 0; i < 4; i++) {
        int64_t last = i >= 2, edge = job->box[i] + last + WS_GALAXY_HALF_SECTORS;
        box[i] = (int32_t)(((edge << z) - last) >> WS_GALAXY_SECTOR_ZOOM);
    }
    return side(box, 0) * side(box, 1);
}

int64_t ws_export_tile_count(const ws_export *job)
{
    int64_t count = 0;
    for (int32_t z = job->min_zoom, box[4]; job->parts & WS_EXPORT_TILES && z <= job->max_zoom; z++)
        count += tiles_at(job, z, box);
    return count;
}

ws_status ws_export_tile(void *context, int64_t index, ws_arena *arena, ws_problem *problem)
{
    ws_export *job = context;
    int32_t z = job->min_zoom, box[4];
    for (int64_t count; index >= (count = tiles_at(job, z, box)); z++)
        index -= count;
    file f = tile_file(job, z, box[0] + (int32_t)(index % side(box, 0)),
                       box[1] + (int32_t)(index / side(box, 0)));
    return write_file(job, &f, arena, problem);
}
