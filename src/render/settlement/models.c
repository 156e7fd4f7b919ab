#include "render/settlement/models.h"

#include "render/city/models.h"
#include "render/mesh/vivid.h"
#include "render/scenery/landmarks.h"

/* On a coarser mesh, pads do not show, and a building at its true height might be buried. */
#define PADS_SHOW_M 6.0
#define FLOOR_LIFT_M 0.06 /* So that a floor and the pad under it do not flicker. */
/* All the rooms of a larger building would be megabytes, so only its lowest storeys open. */
#define LARGEST_INTERIOR_M2 1500.0
#define ROAD_BRIDGE_CLEARANCE_M 2.0
#define LANDMARK_PROMINENCE 3.0

typedef struct structure_adder {
    const ws_ground_model *model;
    const ws_settled_region *region;
    const ws_structure_detail *detail;
    const ws_structure *structure;
    ws_flat_map map;       /* Of the places that the placer is given. */
    ws_planet_style style; /* Chosen when it is first needed. */
} structure_adder;

ws_mesh_frame ws_ground_model_frame(const ws_ground_model *model, ws_vec3 point, ws_vec3 towards,
                                    double height_m)
{
    ws_mesh_frame frame = {.origin = model->position(model->context, point, height_m)};
    ws_vec3 ahead = ws_vec3_sub(model->position(model->context, towards, height_m), frame.origin);
    frame.y = ws_vec3_unit(
        ws_vec3_sub(model->position(model->context, point, height_m + 1), frame.origin));
    frame.z = ws_vec3_unit(ws_vec3_cross(ahead, frame.y));
    frame.x = ws_vec3_cross(frame.y, frame.z);
    return frame;
}

static ws_mesh_frame frame_at(const ws_town_placer *placer, ws_vec2 place, ws_vec2 along,
                              double elevation_m)
{
    const structure_adder *f = placer->context;
    return ws_ground_model_frame(f->model, ws_flat_map_point(&f->map, place),
                                 ws_flat_map_point(&f->map, ws_vec2_add(place, along)),
                                 elevation_m);
}

static double town_ground(const ws_town_placer *placer, ws_vec2 place)
{
    const structure_adder *f = placer->context;
    const ws_town *town = f->structure->town;
    if (f->structure->kind == WS_STRUCTURE_LOT && f->model->cell_m < PADS_SHOW_M)
        return ws_city_lot_elevation(&town->city, &town->city.lots[f->structure->index]) +
               FLOOR_LIFT_M;
    double height_m;
    return f->model->height(f->model->context, ws_flat_map_point(&f->map, place), &height_m)
               ? height_m
               : ws_town_elevation_m(town, place);
}

/* A road bridge runs along x from the origin of its own map. */
static double deck_ground(const ws_town_placer *placer, ws_vec2 place)
{
    const ws_structure *bridge = ((const structure_adder *)placer->context)->structure;
    const ws_ground_sample *end = &bridge->road->ground[bridge->index - (place.x == 0)];
    return end->water_m + (end->water_m > end->elevation_m ? ROAD_BRIDGE_CLEARANCE_M : 0);
}

static void add_road_bridge(structure_adder *f)
{
    const ws_vec3 *ends = &f->structure->road->run.points[f->structure->index - 1];
    double metre = 1 / ws_planet_radius_m(f->model->planet);
    ws_vec3 down = ws_vec3_unit(ws_vec3_cross(ends[1], ends[0]));
    f->map = (ws_flat_map){ends[0], ws_vec3_scale(ws_vec3_cross(ends[0], down), metre),
                           ws_vec3_scale(down, metre)};
    ws_city builders = {.params.tech_level = f->model->planet->traits.tech_level};
    ws_town_placer placer = {f->model->scene, &builders, deck_ground, frame_at, f};
    ws_town_add_bridge(&placer, (ws_vec2){0, 0}, ws_flat_map_place(&f->map, ends[1]),
                       f->structure->road->width_m, f->detail->lod);
}

static ws_rgb weathering_of(const ws_planet_style *style, const ws_ground_sample *ground)
{
    const ws_rgb *swatches = style->swatches;
    if (ground->cover[WS_COVER_SNOW] > 0.5F)
        return swatches[WS_SWATCH_SNOW];
    return ground->cover[WS_COVER_GRASS] > 0.5F
               ? swatches[WS_SWATCH_MEADOW]
               : ws_rgb_mix(swatches[WS_SWATCH_ROCK], swatches[WS_SWATCH_SAND], 0.5F);
}

static void add_landmark_piece(structure_adder *f)
{
    const ws_structure *s = f->structure;
    const ws_landmark_piece *piece = s->landmark.piece;
    /* Landmarks stand alone, so they are kept from farther off than buildings of their size. */
    if (ws_max(piece->height_m, piece->width_m) * LANDMARK_PROMINENCE < f->detail->smallest_m)
        return;
    if (!f->style.planet)
        ws_vivid_style(f->model->planet, &f->style);
    ws_landmark_look look = {.rock = ws_rgb_to_hex(f->style.swatches[WS_SWATCH_ROCK]),
                             .weathering =
                                 ws_rgb_to_hex(weathering_of(&f->style, s->landmark.ground)),
                             .lod = f->detail->lod};
    ws_mesh_frame frame = ws_ground_model_frame(
        f->model, s->middle, ws_flat_map_point(&s->landmark.site->map, piece->to), s->elevation_m);
    ws_scene_add_landmark_piece(f->model->scene, piece, &frame, s->landmark.slope, &look);
}

static bool is_large_enough(const ws_building *building, double smallest_m)
{
    return ws_max(building->height_m, ws_max(building->width_m, building->depth_m) / 2.0) >=
           smallest_m;
}

static void add_structure(void *context, const ws_structure *structure)
{
    structure_adder *f = context;
    double height_m;
    if (!f->model->height(f->model->context, structure->middle, &height_m))
        return;
    f->structure = structure;
    if (structure->kind == WS_STRUCTURE_ROAD_BRIDGE) {
        add_road_bridge(f);
        return;
    }
    if (structure->kind == WS_STRUCTURE_LANDMARK) {
        add_landmark_piece(f);
        return;
    }
    f->map = structure->town->map;
    const ws_city *city = &structure->town->city;
    ws_town_placer placer = {f->model->scene, city, town_ground, frame_at, f};
    int32_t i = structure->index, lod = f->detail->lod;
    switch (structure->kind) {
    case WS_STRUCTURE_LOT:
        placer.interior_m2 = f->detail->interiors ? LARGEST_INTERIOR_M2 : 0;
        if (is_large_enough(&city->lots[i].building, f->detail->smallest_m))
            ws_town_add_lot(&placer, &city->lots[i], lod);
        break;
    case WS_STRUCTURE_FACILITY:
        ws_town_add_facility(&placer, &city->facilities[i], lod);
        break;
    case WS_STRUCTURE_WALL:
        ws_town_add_wall(&placer, &city->walls[i], lod);
        break;
    case WS_STRUCTURE_PIER:
        ws_town_add_pier(&placer, &city->piers[i], lod);
        break;
    case WS_STRUCTURE_BRIDGE:
        ws_town_add_bridge(&placer, city->nodes[city->roads[i].from],
                           city->nodes[city->roads[i].to],
                           city->streets[city->roads[i].street].width_m, lod);
        break;
    case WS_STRUCTURE_LAMPS:
        if (lod < 2)
            ws_town_add_street_lamps(&placer, &city->roads[i]);
        break;
    case WS_STRUCTURE_MARKET:
        if (lod < 2)
            ws_town_add_market(&placer, &city->blocks[i]);
        break;
    default:
        ws_town_add_tree(&placer, &structure->tree, f->detail->tree_lod);
    }
}

ws_status ws_ground_model_add_structures(ws_arena *arena, const ws_ground_model *model,
                                         const ws_settled_region *region,
                                         const ws_structure_detail *detail)
{
    structure_adder f = {model, region, detail};
    return ws_region_structures(arena, region, detail->small, add_structure, &f);
}
