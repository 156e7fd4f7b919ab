#include "api/voxel_views.h"

#include <stdio.h>

#include "core/maths.h"

static const ws_param turntable_params[] = {
    {WS_PARAM(ws_voxel_args, frames, INT), .min = 1, .max = WS_TURNTABLE_MAX_FRAMES, .initial = 16,
     .description = "How many pictures make one turn."},
};
const ws_schema ws_turntable_schema = {turntable_params, WS_COUNT(turntable_params)};

static const ws_field model_link_fields[] = {
    {WS_LINK("picture", "~.png"), .description = "A sprite."},
    {WS_LINK("glb", "~.glb"), .description = "The model, for a game engine."},
    {WS_LINK("vox", "~.vox"), .description = "The voxels, for MagicaVoxel."},
    {WS_LINK("turntable", "~/turntable"), .description = "The atlas of a sprite sheet."},
};
const ws_record ws_model_links_record = {"ModelLinks", WS_FIELDS(model_link_fields)};

typedef struct rectangle {
    int32_t x, y, w, h;
} rectangle;

typedef struct atlas_frame {
    char filename[12];
    rectangle frame;
    ws_vec2 pivot;
    double angle_deg;
} atlas_frame;

typedef struct atlas {
    const ws_voxel_args *args;
    ws_turntable layout;
    int32_t width, height;
    atlas_frame frames[WS_TURNTABLE_MAX_FRAMES];
} atlas;

static const ws_field rectangle_fields[] = {
    {WS_FIELD(rectangle, x), .description = "Pixels from the sheet's left."},
    {WS_FIELD(rectangle, y), .description = "Pixels from its top."},
    {WS_FIELD(rectangle, w), .description = "Width."},
    {WS_FIELD(rectangle, h), .description = "Height."},
};
static const ws_record rectangle_record = {"AtlasRectangle", WS_FIELDS(rectangle_fields)};

static const ws_field pivot_fields[] = {
    {WS_FIELD(ws_vec2, x), .decimals = 4, .description = "From 0 at the frame's left to 1."},
    {WS_FIELD(ws_vec2, y), .decimals = 4, .description = "From 0 at its top to 1."},
};
static const ws_record pivot_record = {"AtlasPivot", WS_FIELDS(pivot_fields)};

static const ws_field frame_fields[] = {
    {WS_FIELD(atlas_frame, filename), .description = "The frame's name: its number, from 0."},
    {WS_FIELD(atlas_frame, frame), .record = &rectangle_record, .description = "Its place."},
    {WS_FIELD(atlas_frame, pivot), .record = &pivot_record,
     .description = "Where the model's origin is."},
    {WS_FIELD(atlas_frame, angle_deg), .decimals = 3,
     .description = "How far the model has turned, clockwise from above."},
};
static const ws_record frame_record = {"AtlasFrame", WS_FIELDS(frame_fields)};

static const ws_field link_fields[] = {
    {WS_LINK("image", "~/turntable.png"), .same_request = true, WS_IF_AFFORDABLE,
     .description = "The sprite sheet."},
};
static const ws_record links_record = {"AtlasLinks", WS_FIELDS(link_fields)};

static const ws_field atlas_fields[] = {
    {WS_FIELD(atlas, width), .description = "Of the sheet, in pixels."},
    {WS_FIELD(atlas, height), .description = "Of the sheet, in pixels."},
    {WS_FIELD_AS("columns", atlas, layout.columns), .description = "Frames to a row."},
    {WS_FIELD_AS("pixels_per_m", atlas, layout.pixels_per_m), .digits = 6,
     .description = "The scale of every frame."},
    {WS_ARRAY(atlas, frames, layout.frames), .record = &frame_record,
     .description = "In the order of the turn."},
    {WS_LINKS(links_record)},
};
const ws_record ws_atlas_record = {"Atlas", WS_FIELDS(atlas_fields)};

ws_status ws_view_voxels(ws_call *call, const ws_voxel_args *args, const ws_voxels *voxels,
                         ws_output *out)
{
    if (!voxels)
        return WS_ERR_MEMORY;
    if (call->view->format == WS_FORMAT_PNG)
        return ws_voxels_sprite(call->arena, voxels, &args->sprite, &out->raster);
    if (call->view->format == WS_FORMAT_GLB) {
        ws_status status = ws_voxels_mesh(call->arena, voxels, &args->mesh, &out->mesh);
        out->mesh.name = call->generator->name;
        return status;
    }
    out->voxels = ws_voxels_coarsen(call->arena, voxels, args->mesh.lod);
    return out->voxels ? WS_OK : WS_ERR_MEMORY;
}

static void list_frames(atlas *sheet)
{
    const ws_turntable *layout = &sheet->layout;
    int32_t side = layout->pixels;
    sheet->width = layout->columns * side;
    sheet->height = layout->rows * side;
    for (int32_t i = 0; i < layout->frames; i++) {
        atlas_frame *frame = &sheet->frames[i];
        *frame = (atlas_frame){
            .frame = {i % layout->columns * side, i / layout->columns * side, side, side},
            .pivot = layout->pivot,
            .angle_deg = sheet->args->sprite.angle_deg + 360.0 * i / layout->frames};
        (void)snprintf(frame->filename, sizeof frame->filename, "%d", i);
    }
}

ws_status ws_view_turntable(ws_call *call, const ws_voxel_args *args, const ws_voxels *voxels,
                            ws_output *out)
{
    atlas *sheet = WS_NEW(call->arena, atlas, 1);
    if (!sheet)
        return WS_ERR_MEMORY;
    sheet->args = args;
    ws_raster *picture = call->view->format == WS_FORMAT_PNG ? &out->raster : NULL;
    ws_status status = ws_voxels_turntable(call->arena, voxels, &args->sprite, args->frames,
                                           &sheet->layout, picture);
    if (status != WS_OK)
        return status;
    list_frames(sheet);
    out->root = sheet;
    return WS_OK;
}

/* Finding the open faces, for a mesh or a picture. */
static ws_cost surface_cost(ws_voxel_load load)
{
    return (ws_cost){load.cells * 5e-7 + load.faces * 1e-5,
                     load.cells * 1.4e-7 + load.faces * 1e-5};
}

static ws_cost picture_cost(const ws_voxel_args *args, ws_voxel_load load)
{
    double side = args->sprite.pixels == WS_AUTO ? WS_SPRITE_PIXELS : args->sprite.pixels;
    double frames = ws_max(args->frames, 1), megapixels = side * side * 1e-6;
    ws_cost surface = surface_cost(load);
    return (ws_cost){surface.cpu_ms + frames * (megapixels * 60 + load.faces * 7e-5),
                     surface.megabytes +
                         ws_max(megapixels * (36 + frames * 4), megapixels * frames * 16)};
}

static ws_voxel_load coarsened(ws_voxel_load load, int32_t lod)
{
    double share = 1.0 / (1 << lod);
    return (ws_voxel_load){load.cells * share * share * share, load.filled * share * share * share,
                           load.faces * share * share};
}

static ws_cost model_cost(const ws_voxel_args *args, ws_format format, ws_voxel_load fine)
{
    ws_voxel_load load = coarsened(fine, args->mesh.lod);
    ws_cost cost = {0, 0.3};
    if (args->mesh.lod > 0 || args->mesh.collision == WS_COLLISION_BLOCKS)
        cost = (ws_cost){fine.cells * 1.5e-6, 0.3 + fine.cells * 1.6e-7};
    if (format == WS_FORMAT_VOX)
        return (ws_cost){cost.cpu_ms + load.cells * 5e-7 + load.filled * 1.2e-5,
                         cost.megabytes + load.filled * 4e-6};
    ws_cost surface = surface_cost(load);
    double faces = load.faces * (args->mesh.collision == WS_COLLISION_NONE ? 1 : 1.25);
    return (ws_cost){cost.cpu_ms + surface.cpu_ms + faces * 1e-4,
                     cost.megabytes + surface.megabytes + load.cells * 1.3e-7 + faces * 1.25e-4};
}

ws_cost ws_voxel_view_cost(const ws_voxel_args *args, ws_format format, ws_voxel_load load)
{
    if (format == WS_FORMAT_JSON)
        return args->frames > 0 ? surface_cost(load) : (ws_cost){0, 0};
    return format == WS_FORMAT_PNG ? picture_cost(args, load) : model_cost(args, format, load);
}
