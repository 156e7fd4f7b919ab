/* /island: floating islands as facts, pictures, models, heightmaps and chunks. */
#include "api/pack.h"
#include "api/routes/island/records.h"
#include "api/voxel_views.h"

enum {
    PICTURE_PIXELS = 512
};

typedef struct island_args {
    ws_island_params island;
    ws_voxel_args views;
    ws_palette_args palette;
    int32_t stage, style;
    int32_t chunk[3], chunk_size;
} island_args;

static const char *const styles[] = {"grey", "grey16", "stretched", NULL};

static const ws_param map_params[] = {
    {WS_PARAM(island_args, stage, CHOICE), .options = ws_island_stages,
     .description = "top is heights + offset - erosion; underside is depths + spikes - erosion."},
    {WS_PARAM(island_args, style, CHOICE), .options = styles,
     .description = "For PNG: 8 or 16 bits to a sample, or 8 with the greatest value as white."},
};
static const ws_schema map_schema = {map_params, WS_COUNT(map_params)};

static const ws_param chunk_params[] = {
    {WS_PARAM_AS("x", island_args, chunk[0], INT), .max = 127,
     .description = "Chunks from the left."},
    {WS_PARAM_AS("y", island_args, chunk[1], INT), .max = 127, .description = "From the bottom."},
    {WS_PARAM_AS("z", island_args, chunk[2], INT), .max = 127, .description = "From the back."},
    {WS_PARAM(island_args, chunk_size, INT), .min = 8, .max = 128, .initial = 32,
     .description = "Voxels along each side of a chunk."},
};
static const ws_schema chunk_schema = {chunk_params, WS_COUNT(chunk_params)};

static ws_cost plan_cost(const void *args, ws_format format)
{
    (void)format;
    double size = ((const island_args *)args)->island.size;
    return (ws_cost){0.3 + size * size * 2e-4, 1 + size * size * 7e-5};
}

static ws_cost box_cost(const island_args *args, ws_format format, ws_voxel_load load)
{
    ws_cost plan = plan_cost(args, format), view = ws_voxel_view_cost(&args->views, format, load);
    return (ws_cost){plan.cpu_ms + view.cpu_ms + load.cells * 1.5e-6,
                     plan.megabytes + view.megabytes + load.cells * 1e-6};
}

static ws_cost island_cost(const void *arguments, ws_format format)
{
    const island_args *args = arguments;
    double size = args->island.size, cells = size * size * ws_island_most_height(args->island.size);
    ws_cost cost =
        box_cost(args, format, (ws_voxel_load){cells, cells * 0.2, size * (size * 2 + 240)});
    /* Materials are counted a few layers at a time. */
    if (format == WS_FORMAT_JSON && args->views.frames == 0)
        cost.megabytes = plan_cost(args, format).megabytes * 1.5;
    return cost;
}

static ws_cost chunk_cost(const void *arguments, ws_format format)
{
    const island_args *args = arguments;
    double side = args->chunk_size, cells = side * side * side;
    ws_cost cost = box_cost(args, format, (ws_voxel_load){cells, cells, side * side * 10});
    if (format == WS_FORMAT_JSON)
        cost = (ws_cost){cost.cpu_ms + cells * 2e-5, cost.megabytes + cells * 2e-5};
    return cost;
}

static ws_status build_island(ws_arena *arena, const void *params, const void **out)
{
    ws_island *island = WS_NEW(arena, ws_island, 1);
    *out = island;
    return island ? ws_island_generate(arena, params, island) : WS_ERR_MEMORY;
}

static ws_status generate_island(ws_call *call, void *args, const void **facts)
{
    return build_island(call->arena, &((const island_args *)args)->island, facts);
}

/* Maps and chunks are asked for many at a time. */
static ws_status recall_island(ws_call *call, void *args, const void **facts)
{
    return ws_call_memo(call, build_island, &ws_island_schema, &((const island_args *)args)->island,
                        facts);
}

static ws_status settle_pixels(ws_call *call, void *args)
{
    (void)call;
    ws_sprite_params *sprite = &((island_args *)args)->views.sprite;
    sprite->pixels = sprite->pixels == WS_AUTO ? PICTURE_PIXELS : sprite->pixels;
    return WS_OK;
}

static ws_status view_report(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    ws_island_report *report = WS_ZEROED(call->arena, ws_island_report, 1);
    if (!report || ws_island_count(call->arena, facts, report->materials) != WS_OK)
        return WS_ERR_MEMORY;
    report->island = *(const ws_island *)facts;
    for (int32_t i = 0; i < WS_MATERIAL_COUNT; i++)
        report->voxel_count += report->materials[i];
    out->root = report;
    return WS_OK;
}

static ws_status view_island(ws_call *call, void *args, const void *facts, ws_output *out)
{
    return ws_view_voxels(call, &((const island_args *)args)->views,
                          ws_island_voxels(call->arena, facts, NULL), out);
}

static ws_status view_turntable(ws_call *call, void *args, const void *facts, ws_output *out)
{
    const ws_voxels *voxels = ws_island_voxels(call->arena, facts, NULL);
    return voxels ? ws_view_turntable(call, &((const island_args *)args)->views, voxels, out)
                  : WS_ERR_MEMORY;
}

static ws_status view_map(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const island_args *args = arguments;
    int32_t style = call->view->format == WS_FORMAT_R16 ? WS_STAGE_STYLE_GREY16 : args->style;
    return ws_island_map(call->arena, facts, args->stage, style, &out->raster);
}

static ws_status view_map_report(ws_call *call, void *args, const void *facts, ws_output *out)
{
    const ws_island *island = facts;
    int32_t stage = ((const island_args *)args)->stage;
    ws_island_map_report *report = WS_NEW(call->arena, ws_island_map_report, 1);
    if (!report)
        return WS_ERR_MEMORY;
    double full_m = stage > WS_STAGE_TOP ? island->underside_m : island->top_m;
    *report = (ws_island_map_report){stage, island->size, stage == WS_STAGE_EROSION ? 0 : full_m};
    out->root = report;
    return WS_OK;
}

static ws_status report_chunk(ws_island_chunk_report *report, const ws_voxels *voxels,
                              ws_output *out)
{
    int32_t counts[256] = {0};
    ws_voxels_tally(voxels, counts);
    for (int32_t index = 1; index < 256; index++) {
        ws_rgba c = voxels->palette[index];
        report->voxel_count += counts[index];
        if (counts[index] > 0)
            report->palette[report->palette_count++] =
                (ws_palette_entry){index, ws_island_material(index),
                                   (uint32_t)(c.r << 16 | c.g << 8 | c.b), voxels->emissive[index]};
    }
    report->corner_m = (ws_vec3){-voxels->origin[0], -voxels->origin[1], -voxels->origin[2]};
    report->cells = voxels->cells;
    report->cell_count = report->size * report->size * report->size;
    out->root = report;
    return WS_OK;
}

static ws_status view_chunk(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const island_args *args = arguments;
    const ws_island *island = facts;
    ws_island_chunk_report *report = WS_ZEROED(call->arena, ws_island_chunk_report, 1);
    if (!report)
        return WS_ERR_MEMORY;
    ws_voxel_box box;
    int32_t side = report->size = args->chunk_size;
    for (int axis = 0; axis < 3; axis++) {
        report->chunk[axis] = args->chunk[axis];
        report->chunks[axis] = ((axis == 1 ? island->height : island->size) + side - 1) / side;
        if (args->chunk[axis] >= report->chunks[axis])
            return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                           "There is no chunk with %c = %d: with chunk_size=%d, this island's run "
                           "from 0 to %d.",
                           "xyz"[axis], args -> chunk[axis], side, report -> chunks[axis] - 1);
        box.start[axis] = args->chunk[axis] * side;
        box.size[axis] = side;
    }
    const ws_voxels *voxels = ws_island_voxels(call->arena, island, &box);
    if (voxels && call->view->format == WS_FORMAT_JSON)
        return report_chunk(report, voxels, out);
    return ws_view_voxels(call, &args->views, voxels, out);
}

static const ws_route routes[] = {
    {
        .path = "/island/{seed}",
        .summary = "A floating island",
        .description =
            "Hills, ponds, trees and ores over a spiked underside, with islets around. In a "
            "GLB, y is up, a voxel is one metre, and the origin is under the middle of the plain.",
        .args_size = sizeof(island_args),
        .groups = {{&ws_island_schema, offsetof(island_args, island)},
                   {&ws_sprite_schema, offsetof(island_args, views.sprite)},
                   {&ws_voxel_mesh_schema, offsetof(island_args, views.mesh)},
                   {&ws_palette_args_schema, offsetof(island_args, palette)}},
        .check = settle_pixels,
        .cost = island_cost,
        .generate = generate_island,
        .record = &ws_island_record,
        .views = {{WS_FORMAT_JSON, view_report},
                  {WS_FORMAT_PNG, view_island, .png_only = true},
                  {WS_FORMAT_GLB, view_island},
                  {WS_FORMAT_VOX, view_island}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/island/42", "/island/42.png", "/island/42.glb", "/island/42.vox",
                     "/island/42.png?climate=volcanic&size=64&view=below&pixels=256",
                     "/island/42.png?climate=desert&size=32&view=top&pixels=128",
                     "/island/42.glb?climate=frozen&lod=1&collision=blocks"},
    },
    {
        .path = "/island/{seed}/map/{stage}",
        .summary = "One of the maps that make an island",
        .description =
            "One sample for each column, with x to the right and z down. All stages share one "
            "scale, so they add up. Islets are not shown.",
        .args_size = sizeof(island_args),
        .groups = {{&ws_island_schema, offsetof(island_args, island)}, {&map_schema, 0}},
        .cost = plan_cost,
        .generate = recall_island,
        .record = &ws_island_map_record,
        .views = {{WS_FORMAT_JSON, view_map_report},
                  {WS_FORMAT_PNG, view_map, .png_only = true},
                  {WS_FORMAT_R16, view_map}},
        .examples = {"/island/42/map/top", "/island/42/map/top.png", "/island/42/map/top.r16",
                     "/island/42/map/underside.png?style=grey16",
                     "/island/42/map/offset.png?style=stretched"},
    },
    {
        .path = "/island/{seed}/chunk/{x}/{y}/{z}",
        .summary = "A cube of an island's voxels",
        .description =
            "Chunks are numbered from the volume's lowest corner. A chunk's GLB is closed, and "
            "has the whole island's origin.",
        .args_size = sizeof(island_args),
        .groups = {{&ws_island_schema, offsetof(island_args, island)},
                   {&chunk_schema, 0},
                   {&ws_voxel_mesh_schema, offsetof(island_args, views.mesh)},
                   {&ws_palette_args_schema, offsetof(island_args, palette)}},
        .cost = chunk_cost,
        .generate = recall_island,
        .record = &ws_island_chunk_record,
        .views = {{WS_FORMAT_JSON, view_chunk},
                  {WS_FORMAT_GLB, view_chunk},
                  {WS_FORMAT_VOX, view_chunk}},
        .examples = {"/island/42/chunk/1/2/1", "/island/42/chunk/1/2/1.glb",
                     "/island/42/chunk/1/1/1.vox?chunk_size=64"},
    },
    {
        .path = "/island/{seed}/turntable",
        .summary = "An island's sprite sheet, and its atlas",
        .description = "One full turn at one scale, under a light that stays put. The JSON lists "
                       "the frames as TexturePacker's array format does.",
        .args_size = sizeof(island_args),
        .groups = {{&ws_island_schema, offsetof(island_args, island)},
                   {&ws_sprite_schema, offsetof(island_args, views.sprite)},
                   {&ws_turntable_schema, offsetof(island_args, views)},
                   {&ws_palette_args_schema, offsetof(island_args, palette)}},
        .cost = island_cost,
        .generate = generate_island,
        .record = &ws_atlas_record,
        .views = {{WS_FORMAT_JSON, view_turntable},
                  {WS_FORMAT_PNG, view_turntable, .png_only = true}},
        .examples = {"/island/42/turntable?size=64&frames=4",
                     "/island/42/turntable.png?size=64&frames=4"},
    },
};

const ws_generator ws_island_generator = {"island", "Floating voxel islands.", 1,
                                          WS_ROUTES(routes)};
