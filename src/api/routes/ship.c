/* /ship: spaceships and stations as facts, sprites and models. */
#include <worldseed/ship.h>

#include "api/pack.h"
#include "api/revisions.h"
#include "api/voxel_views.h"

typedef struct ship_args {
    ws_ship_params ship;
    const char *pack;
    ws_voxel_args views;
} ship_args;

static const ws_param pack_params[] = {{WS_PACK_PARAM(ship_args)}};
static const ws_schema pack_schema = {pack_params, WS_COUNT(pack_params)};

static const ws_field livery_fields[] = {
    {WS_FIELD(ws_ship_livery, primary), .colour = true, .description = "The faction's own colour."},
    {WS_FIELD(ws_ship_livery, secondary), .colour = true, .description = "Its trim."},
    {WS_FIELD(ws_ship_livery, hull), .colour = true, .description = "Most of the plating."},
    {WS_FIELD(ws_ship_livery, glow), .colour = true, .description = "Engines and lamps."},
};
static const ws_record livery_record = {"ShipLivery", WS_FIELDS(livery_fields)};

static const ws_field mount_fields[] = {
    {WS_FIELD(ws_ship_mount, position_m), .record = &ws_vec3_record,
     .description = "In the GLB's axes: an exhaust's tip, a gun's muzzle or a turret's pivot."},
    {WS_FIELD(ws_ship_mount, direction), .record = &ws_vec3_record,
     .description = "Where the exhaust or the shot goes."},
    {WS_FIELD(ws_ship_mount, radius_m), .decimals = 2,
     .description = "Of the exhaust or the bore."},
    {WS_FIELD(ws_ship_mount, turret), .description = "Whether it swivels about y."},
};
static const ws_record mount_record = {"ShipMount", WS_FIELDS(mount_fields)};

static const char *const operations[] = {"stamp", "shave", "flip", "mirror", "square", NULL};
static const char *const axes[] = {"x", "y", "z", NULL};

static bool has_axis(const void *step)
{
    return ((const ws_ship_step *)step)->operation != WS_SHIP_SQUARE;
}

static bool has_depth(const void *step)
{
    return ((const ws_ship_step *)step)->voxels != 0;
}

static const ws_field step_fields[] = {
    {WS_FIELD(ws_ship_step, operation), .options = operations, .description = "What was done."},
    {WS_FIELD(ws_ship_step, glyph), .optional = true, .description = "The character stamped."},
    {WS_FIELD(ws_ship_step, axis), .options = axes, .when = has_axis,
     .description = "The axis that it was done along."},
    {WS_FIELD(ws_ship_step, voxels), .when = has_depth,
     .description = "A stamp's thickness, or a shave's depth: negative from the low face."},
};
static const ws_record step_record = {"ShipStep", WS_FIELDS(step_fields)};

static const ws_field part_fields[] = {
    {WS_FIELD_AS("part", ws_ship_part, name), .description = "Such as hull, wing or nacelle."},
    {WS_LIST(ws_ship_part, steps, step_count), .record = &step_record,
     .description = "The operations that made its plating, in order."},
};
static const ws_record part_record = {"ShipPart", WS_FIELDS(part_fields)};

static void fill_next_in_fleet(const void *owner, ws_link *link)
{
    const ws_ship *ship = owner;
    ws_link_seed(link, "seed", ship->seed + 1);
    ws_link_seed(link, "faction", ship->faction);
}

static const ws_field link_fields[] = {
    {WS_GROUP("model", ws_model_links_record), .flatten = true},
    {WS_LINK("next_in_fleet", "/ship/{seed}"), .fill = fill_next_in_fleet,
     .description = "Another ship of the same faction."},
};
static const ws_record links_record = {"ShipLinks", WS_FIELDS(link_fields)};

static bool is_station(const void *ship)
{
    return ((const ws_ship *)ship)->ship_class == WS_SHIP_STATION;
}

static const ws_field ship_fields[] = {
    {WS_FIELD(ws_ship, seed), .description = "The seed as a number."},
    {WS_FIELD(ws_ship, name), .description = "The ship's own name."},
    {WS_FIELD_AS("class", ws_ship, ship_class), .options = ws_ship_classes,
     .description = "The kind of vessel."},
    {WS_FIELD(ws_ship, faction), .description = "Pass this as `faction` for more of its fleet."},
    {WS_FIELD(ws_ship, length_m), .decimals = 2, .description = "Along z, towards the nose."},
    {WS_FIELD(ws_ship, width_m), .decimals = 2, .description = "Along x."},
    {WS_FIELD(ws_ship, height_m), .decimals = 2, .description = "Along y."},
    {WS_FIELD(ws_ship, voxel_m), .decimals = 2, .description = "The side of a voxel."},
    {WS_FIELD(ws_ship, voxel_count), .description = "Filled voxels."},
    {WS_FIELD(ws_ship, volume_m3), .decimals = 2, .description = "Of those voxels."},
    {WS_FIELD(ws_ship, surface_m2), .decimals = 2, .description = "Of their open faces."},
    {WS_FIELD(ws_ship, mass_t), .decimals = 1, .description = "Fully laden."},
    {WS_FIELD(ws_ship, cargo_m3), .decimals = 1, .description = "Holds, tanks and lockers."},
    {WS_FIELD(ws_ship, thrust_kn), .description = "In proportion to the area of the exhausts."},
    {WS_FIELD(ws_ship, acceleration_m_s2), .digits = 3, .description = "Thrust over mass."},
    {WS_FIELD(ws_ship, turn_deg_s), .digits = 3, .description = "From acceleration and size."},
    {WS_FIELD(ws_ship, hull_points), .description = "Grows with the root of the hull's volume."},
    {WS_FIELD(ws_ship, firepower), .description = "Grows with the root of the bores' area."},
    {WS_FIELD(ws_ship, crew), .description = "People aboard, from the hull's volume."},
    {WS_FIELD(ws_ship, livery), .record = &livery_record, .description = "The faction's colours."},
    {WS_FIELD(ws_ship, cockpit_m), .record = &ws_vec3_record,
     .description = "A place inside the canopy or bridge, in the GLB's axes."},
    {WS_FIELD(ws_ship, dock_m), .record = &ws_vec3_record, .when = is_station,
     .description = "Of a station: where a ship docks. It is approached from +x."},
    {WS_ARRAY(ws_ship, engines, engine_count), .record = &mount_record,
     .description = "Where to put exhaust effects."},
    {WS_ARRAY(ws_ship, weapons, weapon_count), .record = &mount_record,
     .description = "Where shots start."},
    {WS_ARRAY(ws_ship, recipe, part_count), .record = &part_record,
     .description = "How the parts were made from glyphs."},
    {WS_LINKS(links_record)},
};
static const ws_record ship_record = {"Ship", WS_FIELDS(ship_fields)};

static ws_cost ship_cost(const void *args, ws_format format)
{
    const ws_voxel_load largest = {6e5, 1e5, 3.5e4};
    ws_cost view = ws_voxel_view_cost(&((const ship_args *)args)->views, format, largest);
    return (ws_cost){1.2 + view.cpu_ms, 3.6 + view.megabytes};
}

static ws_status generate_ship(ws_call *call, void *arguments, const void **facts)
{
    const ship_args *args = arguments;
    const ws_content *content;
    ws_status status = ws_call_content(call, args->pack, &content);
    if (status != WS_OK)
        return status;
    ws_ship *ship = WS_NEW(call->arena, ws_ship, 1);
    *facts = ship;
    return ship ? ws_ship_generate(call->arena, content, &args->ship, ship) : WS_ERR_MEMORY;
}

static ws_status view_ship(ws_call *call, void *args, const void *facts, ws_output *out)
{
    const ws_voxel_args *views = &((const ship_args *)args)->views;
    const ws_ship *ship = facts;
    if (call->view->format != WS_FORMAT_GLB)
        return ws_view_voxels(call, views, ship->voxels, out);
    /* A station's model gained its dock marker in this revision. */
    ws_status status = is_station(ship) ? ws_call_corrected(call, WS_CORRECTION_PICTURES) : WS_OK;
    return status == WS_OK ? ws_ship_mesh(call->arena, ship, &views->mesh, &out->mesh) : status;
}

static ws_status view_turntable(ws_call *call, void *args, const void *facts, ws_output *out)
{
    return ws_view_turntable(call, &((const ship_args *)args)->views,
                             ((const ws_ship *)facts)->voxels, out);
}

static const ws_route routes[] = {
    {
        .path = "/ship/{seed}",
        .summary = "A spaceship or station",
        .description =
            "One symmetric piece of voxels. In a GLB, y is up, the nose points along +z, "
            "units are metres, and the origin is the centre of mass.",
        .args_size = sizeof(ship_args),
        .groups = {{&ws_ship_schema, offsetof(ship_args, ship)},
                   {&ws_sprite_schema, offsetof(ship_args, views.sprite)},
                   {&ws_voxel_mesh_schema, offsetof(ship_args, views.mesh)},
                   {&pack_schema, 0}},
        .cost = ship_cost,
        .generate = generate_ship,
        .record = &ship_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, view_ship, .png_only = true},
                  {WS_FORMAT_GLB, view_ship},
                  {WS_FORMAT_VOX, view_ship}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/ship/42", "/ship/42.png", "/ship/42.glb", "/ship/42.vox",
                     "/ship/42.png?class=fighter&faction=7&view=top",
                     "/ship/42.png?class=shuttle&faction=7&view=below",
                     "/ship/42.png?class=freighter&faction=7&view=side",
                     "/ship/42.png?class=capital&faction=7&angle=90",
                     "/ship/42.png?class=station&faction=7",
                     "/ship/42.glb?class=corvette&collision=convex",
                     "/ship/42.glb?class=cruiser&lod=1&collision=blocks"},
    },
    {
        .path = "/ship/{seed}/turntable",
        .summary = "A ship's sprite sheet, and its atlas",
        .description = "One full turn at one scale, under a light that stays put. The JSON lists "
                       "the frames as TexturePacker's array format does.",
        .args_size = sizeof(ship_args),
        .groups = {{&ws_ship_schema, offsetof(ship_args, ship)},
                   {&ws_sprite_schema, offsetof(ship_args, views.sprite)},
                   {&ws_turntable_schema, offsetof(ship_args, views)},
                   {&pack_schema, 0}},
        .cost = ship_cost,
        .generate = generate_ship,
        .record = &ws_atlas_record,
        .views = {{WS_FORMAT_JSON, view_turntable},
                  {WS_FORMAT_PNG, view_turntable, .png_only = true}},
        .examples = {"/ship/42/turntable?pixels=128", "/ship/42/turntable.png?pixels=128"},
    },
};

const ws_generator ws_ship_generator = {"ship", "Voxel spaceships and stations.", 2,
                                        WS_ROUTES(routes)};
