/*
 * One building on its own tiles, as an indexed sprite. iso.h explains the renderer.
 *
 * 1. gen/building/model.h turns the building into convex solids, which decide the sprite's size.
 * 2. The ground and the solids are scan converted, and garden trees are plotted by trees.c. A
 *    pixel's height serves as its depth. By day, each solid also goes into a shadow map (iso.c).
 * 3. light.simd.c adds shadows and outlines, and by night light.c adds a lamp in front of it.
 * 4. palette.c turns paints into colours, and reduces them to at most WS_BUILDING_COLOURS.
 *
 * mesh.c, facet.c, walls.c, surfaces.c and inside.c play no part in the sprite. They make the 3D
 * model from the same solids.
 */
#include "core/geometry/plane.h"
#include "gen/building/parts.h"
#include "render/building/iso.h"

#define GARDEN_TREE_M 2.4F

enum {
    MARGIN_M = 1, /* At least, on every side. */
    HEADROOM_PX = 3,
    TREE_PX = 24
};

static const ws_param view_params[] = {
    {WS_PARAM(ws_building_view, rotation, INT), .max = 3,
     .description = "Quarter turns of the PNG. At 0 the front faces the lower left."},
    {WS_PARAM(ws_building_view, night, BOOL),
     .description = "Show it by night, with its windows lit, in a PNG or a GLB."},
    {WS_PARAM(ws_building_view, ground, BOOL), .initial = true,
     .description = "Draw the tiles that it stands on, with their garden."},
    {WS_PARAM(ws_building_view, scale, INT), .min = 1, .max = 8, .initial = 1,
     .description = "Whole pixels to a pixel of the art."},
};
const ws_schema ws_building_view_schema = {view_params, WS_COUNT(view_params)};

static int32_t tiles_for(int32_t metres)
{
    return (metres + 2 * MARGIN_M + WS_BUILDING_TILE_M - 1) / WS_BUILDING_TILE_M;
}

/* The ground, in the building's own coordinates. The building stands a little towards the back. */
static ws_rect ground_of(const ws_building *b)
{
    int32_t width = tiles_for(b->width_m) * WS_BUILDING_TILE_M,
            depth = tiles_for(b->depth_m) * WS_BUILDING_TILE_M;
    int32_t left = (width - b->width_m) / 2, front = (depth - b->depth_m + 1) * 3 / 5;
    return (ws_rect){(float)-left, (float)-front, (float)(width - left), (float)(depth - front)};
}

static ws_building_frame frame_of(const ws_model *model)
{
    const ws_building *b = model->building;
    ws_rect ground = ground_of(b), middle = ws_rect_core(ground, 0);
    ws_building_frame frame = {.tiles_wide = tiles_for(b->width_m),
                               .tiles_deep = tiles_for(b->depth_m)};
    frame.width_px = (frame.tiles_wide + frame.tiles_deep) * WS_BUILDING_TILE_PX / 2;
    int32_t below = frame.width_px / 4;
    double above = below + TREE_PX;
    for (int32_t i = 0; i < model->count; i++) {
        ws_rect top = model->solids[i].top;
        double reach = ws_maxf(middle.left - top.left, top.right - middle.left) +
                       ws_maxf(middle.front - top.front, top.back - middle.front);
        above = ws_max(above, model->solids[i].high + reach);
    }
    frame.anchor_px[0] = frame.width_px / 2;
    frame.anchor_px[1] = (int32_t)above + HEADROOM_PX;
    frame.height_px = frame.anchor_px[1] + below;
    return frame;
}

ws_building_frame ws_building_measure(const ws_building *building)
{
    ws_model model;
    ws_model_build(&model, building, true, 0);
    return frame_of(&model);
}

static void lay(ws_iso_buffer *iso, const ws_model *model, const ws_iso_placement *placement,
                ws_rect plan, float high, ws_solid_material material)
{
    ws_solid slab = ws_solid_box(plan, ws_minf(high, 0), high, material, material);
    slab.fine = true;
    ws_iso_solid(iso, model, &slab, placement);
}

static void plant_garden(ws_iso_buffer *iso, const ws_model *model,
                         const ws_iso_placement *placement, ws_rect ground)
{
    const ws_building *b = model->building;
    for (int32_t i = 0; i < 4 && b->climate != WS_CLIMATE_BARREN; i++) {
        float x = i % 2 ? ground.right - 2 : ground.left + 2,
              y = i / 2 ? ground.back - 2 : ground.front + 2;
        float room =
            ws_maxf(ws_maxf(-x, x - (float)b->width_m), ws_maxf(-y, y - (float)b->depth_m));
        uint64_t seed = ws_seed_at(b->seed, i, 0);
        ws_vec2 place = ws_iso_place(placement, (ws_vec2){x, y});
        if ((room >= 1 || b->footprint == WS_FOOTPRINT_ROUND) && seed % 8 < 5)
            ws_iso_tree(iso, (ws_climate)b->climate, place, 0,
                        ws_clampf(room + 0.7F, 1.7F, GARDEN_TREE_M), seed);
    }
}

static void draw_ground(ws_iso_buffer *iso, const ws_model *model,
                        const ws_iso_placement *placement)
{
    const ws_building *b = model->building;
    ws_rect ground = ground_of(b), plan = {0, 0, b->width_m, b->depth_m};
    ws_solid_material paving = b->tech_level > 4 ? (ws_solid_material){0xC4C0B8, WS_FINISH_PAVING}
                                                 : (ws_solid_material){0xC8B48C, WS_FINISH_SPECKLE};
    bool paved = b->zone == WS_ZONE_COMMERCIAL || b->zone == WS_ZONE_INDUSTRIAL;
    float door = ws_snap(b->width_m / 2.0);
    lay(iso, model, placement, ground, 0,
        paved ? paving
              : (ws_solid_material){ws_ground_colour((ws_climate)b->climate), WS_FINISH_SPECKLE});
    if (!paved) {
        lay(iso, model, placement, (ws_rect){door - 1.5F, ground.front, door + 1.5F, 1}, 0, paving);
        if (b->type != WS_BUILDING_HOUSE && b->footprint != WS_FOOTPRINT_ROUND)
            lay(iso, model, placement, ws_rect_inset(plan, -MARGIN_M, -MARGIN_M), 0, paving);
    }
    if (b->zone != WS_ZONE_INDUSTRIAL)
        plant_garden(iso, model, placement, ground);
}

ws_status ws_building_draw(ws_arena *arena, const ws_building *building,
                           const ws_building_view *view, ws_raster *out)
{
    if (!ws_params_valid(&ws_building_view_schema, view))
        return WS_ERR_PARAM;
    ws_model model;
    ws_model_build(&model, building, true, 0);
    ws_building_frame frame = frame_of(&model);
    ws_iso_buffer iso;
    if (!ws_iso_buffer_make(arena, frame.width_px, frame.height_px,
                            (ws_vec2){frame.anchor_px[0], frame.anchor_px[1]}, 1,
                            frame.anchor_px[1], view->night, &iso))
        return WS_ERR_MEMORY;

    ws_rect middle = ws_rect_core(ground_of(building), 0);
    ws_vec2 along = ws_iso_turned((ws_vec2){-1, 0}, view->rotation);
    ws_iso_placement placement = {
        ws_vec2_offset(ws_vec2_scale(along, -middle.left), ws_vec2_perp(along), -middle.front),
        along, 0};
    if (view->ground)
        draw_ground(&iso, &model, &placement);
    ws_iso_model(&iso, &model, &placement);
    WS_KERNEL_PICK(ws_iso_shade)(&iso);
    if (view->night && view->ground)
        ws_iso_lamplight(&iso, ws_iso_place(&placement, (ws_vec2){building->width_m / 2.0, -1}), 0,
                         4.5);
    return ws_iso_to_indexed(arena, &iso, view->scale, out);
}
