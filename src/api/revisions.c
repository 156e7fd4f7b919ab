#include "api/revisions.h"

/* The changelog describes each under its name. */
static const struct {
    const char *name;
    int32_t revision;
    const char *summary;
} corrections[WS_CORRECTION_COUNT] = {
    [WS_CORRECTION_RIVERS] = {"rivers", 2, "water lies below its banks and runs downhill"},
    [WS_CORRECTION_BRIDGES] = {"bridges", 2, "no bridge leads to an empty bank"},
    [WS_CORRECTION_NAMES] = {"names", 2, "names that were slurs or obscenities are respelt"},
    [WS_CORRECTION_PROSE] = {"prose", 2, "lines that contradicted the facts are rewritten"},
    [WS_CORRECTION_VORONOI] = {"voronoi", 2, "cells repeat no corner, and neighbours share a side"},
    [WS_CORRECTION_OPACITY] = {"opacity", 2, "a dark picture's opacity counts as its ink"},
    [WS_CORRECTION_SEARCH] = {"seed-search", 2, "it tests corrected facts, at new estimates"},
    [WS_CORRECTION_PICTURES] = {"pictures", 2, "this picture or model is drawn differently"},
};

#define FORMAT(name) (1U << WS_FORMAT_##name)
enum {
    PICTURES = FORMAT(PNG) | FORMAT(GLB),
    EVERY_FORMAT = (1U << WS_FORMAT_COUNT) - 1
};

/* Routes that no older revision can be served from. A path that ends in * is a prefix. */
static const struct {
    const char *path;
    uint32_t formats;
    ws_correction correction;
} changed_routes[] = {
    {"/planet/*", EVERY_FORMAT, WS_CORRECTION_RIVERS},
    {"/city/{seed}*", EVERY_FORMAT, WS_CORRECTION_BRIDGES},
    {"/voronoi/*", EVERY_FORMAT, WS_CORRECTION_VORONOI},
    {"/find/*", EVERY_FORMAT, WS_CORRECTION_SEARCH},
    {"/elite/*", PICTURES, WS_CORRECTION_PICTURES},
    {"/galaxy/{seed}/route", PICTURES, WS_CORRECTION_PICTURES},
    {"/galaxy/{seed}/system/{id}", PICTURES, WS_CORRECTION_PICTURES},
    {"/interior/*", PICTURES, WS_CORRECTION_PICTURES},
    {"/points/*", PICTURES, WS_CORRECTION_PICTURES},
    {"/sky/*", PICTURES, WS_CORRECTION_PICTURES},
    {"/gallery/*", PICTURES, WS_CORRECTION_PICTURES},
};

bool ws_call_pins_before(const ws_call *call, ws_correction correction)
{
    int32_t pinned = call->common.revision;
    return pinned != WS_AUTO && pinned < corrections[correction].revision;
}

ws_status ws_call_corrected(ws_call *call, ws_correction correction)
{
    if (!ws_call_pins_before(call, correction))
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_REVISION,
                   "'revision' is %d, but this answer changed in revision %d (%s): %s. The "
                   "changelog says what to do.",
                   call->common.revision, corrections[correction].revision,
                   corrections[correction].name, corrections[correction].summary);
}

static bool path_matches(const char *pattern, const char *path)
{
    size_t size = strcspn(pattern, "*");
    return strncmp(pattern, path, size) == 0 && (pattern[size] || !path[size]);
}

ws_status ws_call_check_revision(ws_call *call)
{
    int32_t pinned = call->common.revision, current = call->generator->revision;
    if (pinned == WS_AUTO || pinned == current)
        return WS_OK;
    if (pinned < 1 || pinned > current)
        return ws_fail(&call->problem, WS_ERR_REVISION,
                       "'revision' is %d, but this server's %s generator is at revision %d.",
                       pinned, call->generator->name, current);
    ws_status status = WS_OK;
    for (int32_t i = 0; i < WS_COUNT(changed_routes) && status == WS_OK; i++)
        if (changed_routes[i].formats >> call->view->format & 1 &&
            path_matches(changed_routes[i].path, call->route->path))
            status = ws_call_corrected(call, changed_routes[i].correction);
    return status;
}
