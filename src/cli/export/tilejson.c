/*
 * An export's tiles.json. The server's would claim tiles that are not there, and a folder may be
 * filled by several exports, so this one is worked out from the files on disk.
 */
#include <dirent.h>
#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

#include <worldseed/galaxy_picture.h>

#include "cli/export/export.h"
#include "cli/export/folder.h"
#include "core/maths.h"

/* An area in tiles of the deepest zoom, without its right and bottom edges. Empty if right is 0. */
typedef struct area {
    int32_t left, top, right, bottom;
} area;

typedef struct coverage {
    int32_t min_zoom, max_zoom;
    area bounds; /* Every tile found touches it. */
    area deeper; /* The bounds of the zooms that are finished. */
} coverage;

/* A tile that touches the deeper ones adds nothing, or zoom 0 would make any region the galaxy. */
static void add_tile(coverage *found, int32_t z, int32_t x, int32_t y)
{
    int32_t side = 1 << (WS_GALAXY_MAX_ZOOM - z);
    area tile = {x * side, y * side, (x + 1) * side, (y + 1) * side};
    area old = found->bounds.right ? found->bounds : tile, deeper = found->deeper;
    found->min_zoom = z;
    found->max_zoom = ws_maxi(found->max_zoom, z);
    if (tile.left < deeper.right && deeper.left < tile.right && tile.top < deeper.bottom &&
        deeper.top < tile.bottom)
        return;
    found->bounds = (area){ws_mini(old.left, tile.left), ws_mini(old.top, tile.top),
                           ws_maxi(old.right, tile.right), ws_maxi(old.bottom, tile.bottom)};
}

/* The next name in a folder that is a column or row of zoom z and then suffix; -1 at the end. */
static int32_t next_index(DIR *folder, int32_t z, const char *suffix)
{
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char *rest;
        long index = strtol(entry->d_name, &rest, 10);
        if (rest != entry->d_name && index >= 0 && index < 1L << z && strcmp(rest, suffix) == 0)
            return (int32_t)index;
    }
    if (folder)
        closedir(folder);
    return -1;
}

static coverage scan_tiles(const ws_export *job)
{
    coverage found = {0};
    char path[PATH_MAX];
    for (int32_t z = WS_GALAXY_MAX_ZOOM; z >= 0; z--) {
        (void)snprintf(path, sizeof path, "%s%s/tiles/%d", job->output, job->base.path, z);
        DIR *columns = opendir(path);
        for (int32_t x; (x = next_index(columns, z, "")) >= 0;) {
            (void)snprintf(path, sizeof path, "%s%s/tiles/%d/%d", job->output, job->base.path, z,
                           x);
            DIR *rows = opendir(path);
            for (int32_t y; (y = next_index(rows, z, ws_export_tile_suffix(job))) >= 0;)
                add_tile(&found, z, x, y);
        }
        found.deeper = found.bounds;
    }
    return found;
}

static ws_vec2 degrees_at(int32_t column, int32_t row)
{
    double half_ly = WS_GALAXY_HALF_SECTORS * WS_SECTOR_LY;
    double tile_ly = 2 * half_ly / (1 << WS_GALAXY_MAX_ZOOM);
    return ws_galaxy_project(NULL, (ws_vec2){column * tile_ly - half_ly, row * tile_ly - half_ly});
}

ws_status ws_export_tilejson(const ws_export *job, ws_arena *arena, ws_problem *problem)
{
    coverage found = scan_tiles(job);
    ws_vec2 low = degrees_at(found.bounds.left, found.bounds.bottom);
    ws_vec2 high = degrees_at(found.bounds.right, found.bounds.top);
    const char *origin = job->host->public_url ? job->host->public_url : "";
    json_t *root =
        json_pack("{ss ss ss s[s+++] si si s[ffff] si}", "tilejson", "3.0.0", "name", "Galaxy",
                  "scheme", "xyz", "tiles", origin, job->base.path, "/tiles/{z}/{x}/{y}",
                  ws_export_tile_suffix(job), "minzoom", found.min_zoom, "maxzoom", found.max_zoom,
                  "bounds", low.x, low.y, high.x, high.y, "tileSize", WS_TILE_SIZE);
    char *text = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(12));
    const char *path = ws_export_path(job, arena, "/tiles.json");
    ws_status status = WS_ERR_MEMORY;
    if (text && path) {
        unlink(path);
        status = ws_export_create(arena, path, text, strlen(text), problem);
    }
    free(text);
    json_decref(root);
    return status;
}
