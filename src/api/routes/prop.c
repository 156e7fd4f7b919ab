/* /prop: a tree, plant, rock or deposit, as facts, a sprite and a model. */
#include <worldseed/scenery.h>

#include "api/pack.h"

typedef struct prop_args {
    ws_scenery_params prop;
    ws_sprite_params sprite;
    ws_model_detail detail;
    ws_palette_args palette;
} prop_args;

static const ws_field link_fields[] = {
    {WS_LINK("picture", "~.png"), .description = "A sprite."},
    {WS_LINK("glb", "~.glb"), .description = "The model, for a game engine."},
};
static const ws_record links_record = {"PropLinks", WS_FIELDS(link_fields)};

static const ws_field prop_fields[] = {
    {WS_FIELD(ws_scenery, seed), .description = "The seed, as a number."},
    {WS_FIELD(ws_scenery, kind), .options = ws_scenery_kinds, .description = "What it is."},
    {WS_FIELD(ws_scenery, group), .options = ws_scenery_groups,
     .description = "The broad class of its kind."},
    {WS_FIELD(ws_scenery, climate), .options = ws_climate_names,
     .description = "The climate that it stands in."},
    {WS_FIELD(ws_scenery, height_m), .decimals = 2,
     .description = "Above the ground. The model is within about a fifth of this."},
    {WS_FIELD(ws_scenery, radius_m), .decimals = 2,
     .description = "The model stays within this of its upright axis."},
    {WS_FIELD(ws_scenery, solid_radius_m), .decimals = 2,
     .description = "Of its trunk or bulk; 0 if it can be walked through."},
    {WS_FIELD(ws_scenery, colour), .colour = true,
     .description = "Of its leaves, petals, cap, stone or mineral."},
    {WS_LINKS(links_record)},
};
static const ws_record prop_record = {"Prop", WS_FIELDS(prop_fields)};

static ws_cost prop_cost(const void *args, ws_format format)
{
    int32_t side = ((const prop_args *)args)->sprite.pixels;
    side = side == WS_AUTO ? WS_SPRITE_PIXELS : side;
    double megapixels = side * 1e-6 * side;
    if (format == WS_FORMAT_JSON)
        return (ws_cost){0.01, 0.1};
    if (format == WS_FORMAT_GLB)
        return (ws_cost){0.6, 2};
    return (ws_cost){0.6 + 60 * megapixels, 2 + 13 * megapixels};
}

static ws_status generate_prop(ws_call *call, void *args, const void **facts)
{
    ws_scenery *prop = WS_NEW(call->arena, ws_scenery, 1);
    *facts = prop;
    return prop ? ws_scenery_generate(&((prop_args *)args)->prop, prop) : WS_ERR_MEMORY;
}

static ws_status make_sprite(ws_call *call, void *args, const void *prop, ws_output *out)
{
    return ws_scenery_draw(call->arena, prop, &((prop_args *)args)->sprite, &out->raster);
}

static ws_status make_model(ws_call *call, void *args, const void *prop, ws_output *out)
{
    return ws_scenery_mesh(call->arena, prop, &((prop_args *)args)->detail, &out->mesh);
}

static const ws_route routes[] = {
    {
        .path = "/prop/{seed}",
        .summary = "A tree, plant, rock or deposit",
        .description = "A low-poly model in metres, with y up and the origin on the ground at its "
                       "foot.",
        .args_size = sizeof(prop_args),
        .groups = {{&ws_scenery_schema, offsetof(prop_args, prop)},
                   {&ws_sprite_schema, offsetof(prop_args, sprite)},
                   {&ws_model_detail_schema, offsetof(prop_args, detail)},
                   {&ws_palette_args_schema, offsetof(prop_args, palette)}},
        .cost = prop_cost,
        .generate = generate_prop,
        .record = &prop_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, make_sprite, .png_only = true},
                  {WS_FORMAT_GLB, make_model}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/prop/42", "/prop/42.png?kind=broadleaf",
                     "/prop/42.png?kind=conifer&climate=cold&view=side",
                     "/prop/42.png?kind=crystal", "/prop/42.glb?kind=palm",
                     "/prop/42.glb?kind=boulder&lod=1&collision=true"},
    },
};

const ws_generator ws_prop_generator = {"prop", "Trees, plants, rocks and deposits.", 2,
                                        WS_ROUTES(routes)};
