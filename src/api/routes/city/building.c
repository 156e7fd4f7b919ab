/* /building: one building, as facts, a sprite and a model. */
#include "api/pack.h"
#include "api/routes/city/routes.h"
#include "api/routes/interior/plans.h"

typedef struct building_args {
    ws_building_params building;
    ws_building_view view;
    ws_building_mesh_params mesh;
    const char *pack;
} building_args;

static const ws_param pack_param = {WS_PACK_PARAM(building_args)};
static const ws_schema pack_schema = {&pack_param, 1};

typedef struct building_facts {
    ws_building building;
    ws_vec2 outline[WS_BUILDING_MAX_CORNERS];
    int32_t corner_count, floor_count;
    ws_building_frame frame;
} building_facts;

void ws_link_building(ws_link *link, const ws_building *building)
{
    ws_building_params params = ws_building_to_params(building);
    params.zone = WS_AUTO; /* The type implies it. */
    ws_link_params(link, &ws_building_schema, &params);
}

static const ws_field facts_fields[] = {
    {WS_FIELD(ws_building, seed), .description = "The seed, as a number."},
    {WS_FIELD(ws_building, zone), .options = ws_land_use_names,
     .description = "The use of its land."},
    {WS_FIELD(ws_building, type), .options = ws_building_type_names, .description = "What it is."},
    {WS_FIELD(ws_building, style), .options = ws_building_style_names,
     .description = "How it is built."},
    {WS_FIELD(ws_building, width_m), .description = "Along the street."},
    {WS_FIELD(ws_building, depth_m), .description = "Back from the street."},
    {WS_FIELD(ws_building, storeys), .description = "Floors."},
    {WS_FIELD(ws_building, height_m), .decimals = 1,
     .description = "Of its walls, without roofs or towers."},
    {WS_FIELD(ws_building, roof), .options = ws_roof_names, .description = "The form of its roof."},
};
const ws_record ws_building_facts_record = {"BuildingFacts", WS_FIELDS(facts_fields)};

static const ws_field frame_fields[] = {
    {WS_FIELD(ws_building_frame, width_px), .description = "Of the sprite, before it is scaled."},
    {WS_FIELD(ws_building_frame, height_px), .description = "Of the sprite, before it is scaled."},
    {WS_FIELD(ws_building_frame, tiles_wide),
     .description = "Ground tiles along the street, each 16 m and 64 by 32 px."},
    {WS_FIELD(ws_building_frame, tiles_deep), .description = "Ground tiles back from the street."},
    {WS_VECTOR(ws_building_frame, anchor_px),
     .description = "The centre of its ground, in every rotation."},
};
static const ws_record frame_record = {"BuildingSprite", WS_FIELDS(frame_fields)};

static bool has_floors(const void *facts)
{
    return ((const building_facts *)facts)->floor_count > 0;
}

static const ws_field link_fields[] = {
    {WS_LINK("sprite", "~.png"), .description = "Its picture by day."},
    {WS_LINK("night", "~.png?night=true"), .description = "Its picture by night."},
    {WS_LINK("glb", "~.glb"), .description = "Its model, for a game engine."},
    {WS_LINK("ground_floor", "~/floor/0"), .when = has_floors,
     .description = "The plan of its lowest storey."},
};
static const ws_record building_links = {"BuildingLinks", WS_FIELDS(link_fields)};

#define OWN(member) WS_FIELD_AS(#member, building_facts, building.member)

static const ws_field building_fields[] = {
    {WS_FIELD(building_facts, building), .record = &ws_building_facts_record, .flatten = true,
     .description = "What a city says of it too."},
    {OWN(climate), .options = ws_climate_names, .description = "The climate that it stands in."},
    {OWN(tech_level), .description = "From 1 to 15."},
    {OWN(footprint), .options = ws_footprint_names, .description = "Its shape on the ground."},
    {OWN(setbacks), .description = "How many times its upper floors step in."},
    {OWN(wall_colour), .colour = true, .description = "Of its walls, in even light."},
    {OWN(roof_colour), .colour = true, .description = "Of its roof, in even light."},
    {WS_ARRAY(building_facts, outline, corner_count), .record = &ws_vec2_record,
     .description = "The footprint's corners in metres: along the street, and back from it."},
    {WS_FIELD_AS("sprite", building_facts, frame), .record = &frame_record,
     .description = "How to place its picture."},
    {WS_FIELD(building_facts, floor_count),
     .description = "How many storeys, from the ground up, are large enough to have a plan."},
    {WS_LINKS(building_links)},
};
static const ws_record building_record = {"Building", WS_FIELDS(building_fields)};

static ws_status check_zone(ws_call *call, void *args)
{
    const ws_building_params *params = args; /* They come first in the arguments of each route. */
    if (params->type == WS_AUTO || params->zone == WS_AUTO)
        return WS_OK;
    ws_land_use zone = ws_building_zone((ws_building_type)params->type);
    if ((int32_t)zone == params->zone)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'type' is %s, which belongs to the %s zone, but 'zone' is %s.",
                   ws_building_type_names[params->type], ws_land_use_names[zone],
                   ws_land_use_names[params->zone]);
}

/* Most of a model is windows, and so it grows with the area of the walls. */
static ws_cost model_cost(const ws_building *b, const ws_building_mesh_params *params)
{
    static const double megabytes_per_m2[] = {2e-3, 5e-4, 2e-4, 0};
    double walls_m2 = 3.0 * (b->width_m + b->depth_m) * (b->height_m + WS_STOREY_M);
    double megabytes = walls_m2 * megabytes_per_m2[params->detail.lod];
    if (params->interior)
        megabytes += b->storeys * (0.4 + 4e-3 * b->width_m * b->depth_m);
    return (ws_cost){0.6 + megabytes, 2.5 + megabytes};
}

static ws_cost building_cost(const void *arguments, ws_format format)
{
    const building_args *args = arguments;
    ws_building building;
    if (format == WS_FORMAT_JSON || ws_building_generate(&args->building, &building) != WS_OK)
        return (ws_cost){0.05, 0.1};
    if (format == WS_FORMAT_GLB)
        return model_cost(&building, &args->mesh);
    ws_building_frame frame = ws_building_measure(&building);
    double megapixels = frame.width_px * 1e-6 * frame.height_px,
           scaled = megapixels * args->view.scale * args->view.scale;
    return (ws_cost){0.2 + 40 * megapixels + 5 * scaled, 1 + 40 * megapixels + 3 * scaled};
}

static ws_status generate_building(ws_call *call, void *args, const void **facts)
{
    building_facts *out = WS_NEW(call->arena, building_facts, 1);
    if (!out)
        return WS_ERR_MEMORY;
    /* It has no words, but a pack colours it and its links carry the pack on to its floors. */
    const ws_content *content;
    ws_status status = ws_call_content(call, ((building_args *)args)->pack, &content);
    if (status == WS_OK)
        status = ws_building_generate(&((building_args *)args)->building, &out->building);
    if (status != WS_OK)
        return status;
    out->corner_count = ws_building_outline(&out->building, out->outline);
    out->floor_count = ws_building_floor_count(&out->building);
    out->frame = ws_building_measure(&out->building);
    *facts = out;
    return WS_OK;
}

static ws_status make_sprite(ws_call *call, void *args, const void *facts, ws_output *out)
{
    return ws_building_draw(call->arena, &((const building_facts *)facts)->building,
                            &((building_args *)args)->view, &out->raster);
}

static ws_status make_model(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const building_args *args = arguments;
    ws_building_mesh_params params = args->mesh;
    params.night = args->view.night;
    return ws_building_mesh(call->arena, &((const building_facts *)facts)->building, &params,
                            &out->mesh);
}

static const ws_param interior_param = {
    WS_PARAM(ws_building_mesh_params, interior, BOOL),
    .description = "Gives a GLB its rooms, stairs and furniture, and leaves the front door open."};
static const ws_schema interior_schema = {&interior_param, 1};

typedef struct floor_args {
    ws_building_params building;
    ws_plan_view_args view;
    int32_t storey;
} floor_args;

static const ws_param storey_param = {WS_PARAM(floor_args, storey, INT),
                                      .max = WS_BUILDING_MAX_STOREYS - 1,
                                      .description = "The ground floor is 0."};
static const ws_schema storey_schema = {&storey_param, 1};

static ws_cost floor_cost(const void *arguments, ws_format format)
{
    const floor_args *args = arguments;
    ws_building building = {.width_m = WS_BUILDING_MAX_SIDE_M, .depth_m = WS_BUILDING_MAX_SIDE_M};
    (void)ws_building_generate(&args->building, &building);
    double tiles = (building.width_m + 2.0 * WS_FLOOR_MARGIN + 1) *
                   (building.depth_m + 2.0 * WS_FLOOR_MARGIN + 1);
    return ws_plan_cost(&args->view, format, tiles, tiles / 25);
}

static ws_status generate_floor(ws_call *call, void *arguments, const void **facts)
{
    const floor_args *args = arguments;
    const ws_content *content;
    ws_building building;
    ws_plan_facts *out = WS_NEW(call->arena, ws_plan_facts, 1);
    ws_status status = out ? ws_call_content(call, args->view.pack, &content) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_building_generate(&args->building, &building);
    if (status != WS_OK)
        return status;
    int32_t count = ws_building_floor_count(&building);
    if (args->storey >= count)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "'storey' is %d, but this building has %d floors, counted from 0.",
                       (int)args->storey, (int)count);
    status = ws_building_floor(call->arena, content, &building, args->storey, &out->plan);
    if (status == WS_OK)
        ws_plan_facts_finish(out, &args->view);
    *facts = out;
    return status;
}

static const ws_route routes[] = {
    {
        .path = "/building/{seed}",
        .summary = "A building",
        .description = "Its facts; its sprite, as isometric pixel art for a grid of 64 px tiles; "
                       "or its low-poly model, with x along the street and z back from it.",
        .args_size = sizeof(building_args),
        .groups = {{&ws_building_schema, offsetof(building_args, building)},
                   {&ws_building_view_schema, offsetof(building_args, view)},
                   {&ws_model_detail_schema, offsetof(building_args, mesh.detail)},
                   {&interior_schema, offsetof(building_args, mesh)},
                   {&pack_schema, 0}},
        .check = check_zone,
        .cost = building_cost,
        .generate = generate_building,
        .record = &building_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, make_sprite, .png_only = true},
                  {WS_FORMAT_GLB, make_model}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/building/42", "/building/42.png?scale=3",
                     "/building/42.png?type=temple&tech_level=3&rotation=1&scale=2",
                     "/building/42.png?type=office&tech_level=11&night=true", "/building/42.glb",
                     "/building/42.glb?type=house&storeys=2&interior=true&collision=true",
                     "/building/42.glb?type=temple&tech_level=3&lod=1&collision=true&night=true"},
    },
    {
        .path = "/building/{seed}/floor/{storey}",
        .summary = "The plan of one storey",
        .description = "Its rooms, doors, stairs, furniture and people, which fit the building's "
                       "footprint, windows and front door.",
        .args_size = sizeof(floor_args),
        .groups = {{&ws_building_schema, offsetof(floor_args, building)},
                   {&storey_schema, 0},
                   {&ws_floor_view_schema, offsetof(floor_args, view)}},
        .check = check_zone,
        .cost = floor_cost,
        .generate = generate_floor,
        .record = &ws_floor_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, ws_plan_view_picture},
                  {WS_FORMAT_TMJ, ws_plan_view_tiled, .record = &ws_tiled_record}},
        .examples = {"/building/42/floor/0?type=house&storeys=2",
                     "/building/42/floor/1.png?type=house&storeys=2",
                     "/building/42/floor/0.png?type=apartments",
                     "/building/42/floor/0.tmj?type=shop"},
    },
    {
        .path = "/building/{seed}/tileset",
        .summary = "The tiles of a storey's Tiled map",
        .description = "The map names this picture by a relative path, so save it under that path.",
        .args_size = sizeof(ws_tileset_args),
        .groups = {{&ws_tileset_args_schema, 0}},
        .views = {{WS_FORMAT_PNG, ws_plan_view_ground_tileset, .png_only = true}},
        .examples = {"/building/42/tileset.png"},
    },
};

const ws_generator ws_building_generator = {
    "building", "Buildings as isometric pixel art and as 3D models.", 1, WS_ROUTES(routes)};
