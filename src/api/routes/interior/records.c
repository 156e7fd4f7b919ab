/* A floor plan as JSON. */
#include "api/routes/interior/plans.h"
#include "gen/interior/deck.h"

static const ws_field area_fields[] = {
    {WS_FIELD(ws_area, x), .description = "Its first column of tiles."},
    {WS_FIELD(ws_area, y), .description = "Its first row."},
    {WS_FIELD(ws_area, width), .description = "In tiles."},
    {WS_FIELD(ws_area, height), .description = "In tiles."},
};
static const ws_record area_record = {"InteriorArea", WS_FIELDS(area_fields)};

static bool is_in_flat(const void *room)
{
    return ((const ws_room *)room)->household > 0;
}

static const ws_field room_fields[] = {
    {WS_FIELD(ws_room, id), .description = "Its index in the list."},
    {WS_FIELD(ws_room, kind), .options = ws_room_kinds, .description = "What it is for."},
    {WS_FIELD(ws_room, floor), .record = &area_record, .flatten = true},
    {WS_FIELD(ws_room, zone), .description = "How many keys it takes to get there."},
    {WS_FIELD(ws_room, description), .optional = true,
     .description = "What is seen there; absent for a corridor."},
    {WS_FIELD_AS("flat", ws_room, household), .when = is_in_flat,
     .description = "In apartments: which flat of this storey it is part of, from 1."},
};
static const ws_record room_record = {"InteriorRoom", WS_FIELDS(room_fields)};

static const ws_field door_fields[] = {
    {WS_FIELD(ws_door, x), .description = "Its column."},
    {WS_FIELD(ws_door, y), .description = "Its row."},
    {WS_FIELD(ws_door, from), .description = "The room to its left or above."},
    {WS_FIELD(ws_door, to), .description = "The room to its right or below."},
    {WS_FIELD(ws_door, lock),
     .description = "The key that opens it, from 1; 0 if it is not locked."},
};
static const ws_record door_record = {"InteriorDoor", WS_FIELDS(door_fields)};

static const ws_field place_fields[] = {
    {WS_FIELD(ws_room_tile, room), .description = "Its room's id."},
    {WS_FIELD(ws_room_tile, x), .description = "Its column."},
    {WS_FIELD(ws_room_tile, y), .description = "Its row."},
};
static const ws_record place_record = {"InteriorPlace", WS_FIELDS(place_fields)};

static const ws_field key_fields[] = {
    {WS_FIELD(ws_door_key, lock),
     .description = "It opens every door with this lock, and is not used up."},
    {WS_FIELD_AS("name", ws_door_key, lock), .options = ws_lock_names,
     .description = "Its colour."},
    {WS_FIELD(ws_door_key, place), .record = &place_record, .flatten = true},
};
static const ws_record key_record = {"InteriorKey", WS_FIELDS(key_fields)};

static const ws_field prop_fields[] = {
    {WS_FIELD(ws_prop, kind), .options = ws_prop_kinds, .description = "What it is."},
    {WS_FIELD(ws_prop, area), .record = &area_record, .flatten = true},
    {WS_FIELD(ws_prop, back), .options = ws_sides, .description = "The side that its back is to."},
};
static const ws_record prop_record = {"InteriorProp", WS_FIELDS(prop_fields)};

static bool has_objective(const void *facts)
{
    return ((const ws_plan_facts *)facts)->plan.objective_kind != WS_OBJECTIVE_NONE;
}

static const ws_field objective_fields[] = {
    {WS_FIELD_AS("kind", ws_plan_facts, plan.objective_kind), .options = ws_objectives,
     .description = "What it is."},
    {WS_FIELD_AS("name", ws_plan_facts, plan.objective_name),
     .description = "`target`, if that was given."},
    {WS_FIELD_AS("place", ws_plan_facts, plan.objective), .record = &place_record, .flatten = true},
};
static const ws_record objective_record = {"InteriorObjective", WS_FIELDS(objective_fields)};

static const char *const kind_names[] = {"station", "derelict", "cave", "ruin", "building", NULL};

static const ws_field plan_fields[] = {
    {WS_FIELD_AS("seed", ws_plan_facts, plan.seed), .description = "As a number."},
    {WS_FIELD_AS("name", ws_plan_facts, plan.name), .description = "The place's."},
    {WS_FIELD_AS("kind", ws_plan_facts, plan.kind), .options = kind_names,
     .description = "What it is."},
    {WS_FIELD_AS("width", ws_plan_facts, plan.width), .description = "In tiles of one metre."},
    {WS_FIELD_AS("height", ws_plan_facts, plan.height), .description = "In tiles of one metre."},
    {WS_FIELD_AS("room_count", ws_plan_facts, plan.room_count),
     .description = "Not counting corridors."},
    {WS_FIELD_AS("locks", ws_plan_facts, plan.key_count),
     .description = "How many keys the objective takes."},
    {WS_FIELD_AS("entrance", ws_plan_facts, plan.entrance), .record = &place_record,
     .description = "Where a visitor starts: inside the way in, or at the head of the stairs."},
    {WS_GROUP("objective", objective_record), .when = has_objective,
     .description = "What lies behind every lock; absent if there is none."},
    {WS_ARRAY_AS("keys", ws_plan_facts, plan.keys, plan.key_count), .record = &key_record,
     .description = "In the order that they can be found."},
    {WS_LIST_AS("rooms", ws_plan_facts, plan.rooms, space_count), .record = &room_record,
     .description = "The floor of each room and length of corridor. In a round building, the "
                    "rectangle that holds it."},
    {WS_LIST_AS("doors", ws_plan_facts, plan.doors, plan.door_count), .record = &door_record,
     .description = "Each is one tile of a wall."},
    {WS_LIST_AS("props", ws_plan_facts, plan.props, plan.prop_count), .record = &prop_record,
     .description = "Furniture, which cannot be walked through."},
    {WS_LIST_AS("map", ws_plan_facts, plan.map, plan.height),
     .description = "A string for each row: `#` wall, `.` floor, `o` prop, `+` door, `1` to `6` "
                    "locked doors, `a` to `f` their keys, `@` the entrance and `*` the objective. "
                    "A building also has `=` windows and `^` stairs."},
};
static const ws_record plan_record = {"InteriorPlan", WS_FIELDS(plan_fields)};

static void choose_tileset(const void *facts, ws_link *link)
{
    if (!ws_plan_in_space(&((const ws_plan_facts *)facts)->plan))
        link->target = "~/ground_tileset.png";
}

static const ws_field link_fields[] = {
    {WS_LINK("picture", "~.png"), .description = "The plan, drawn."},
    {WS_LINK("tiled", "~.tmj"), .description = "The plan as a Tiled map."},
    {WS_LINK("tileset", "~/tileset.png"), .fill = choose_tileset,
     .description = "That map's tiles."},
    {WS_LINK("glb", "~.glb"), .description = "Its model, for a game engine."},
};
static const ws_record links_record = {"InteriorLinks", WS_FIELDS(link_fields)};

static const ws_field interior_fields[] = {
    {WS_GROUP("plan", plan_record), .flatten = true},
    {WS_LINKS(links_record)},
};
const ws_record ws_interior_record = {"Interior", WS_FIELDS(interior_fields)};

static const ws_field stairs_fields[] = {
    {WS_FIELD(ws_stairs, area), .record = &area_record, .flatten = true},
    {WS_FIELD(ws_stairs, ladder), .description = "Whether it is a ladder, for want of room."},
    {WS_FIELD(ws_stairs, up), .description = "Whether there is a storey above."},
    {WS_FIELD(ws_stairs, down), .description = "Whether there is one below."},
};
static const ws_record stairs_record = {"FloorStairs", WS_FIELDS(stairs_fields)};

static const ws_field person_fields[] = {
    {WS_FIELD(ws_person, name), .description = "In full."},
    {WS_FIELD(ws_person, family), .description = "The family name, which a household shares."},
    {WS_FIELD(ws_person, occupation), .options = ws_occupations,
     .description = "Why they are here."},
    {WS_FIELD(ws_person, room), .description = "The id of the room where they sleep or work."},
};
static const ws_record person_record = {"FloorPerson", WS_FIELDS(person_fields)};

static bool has_above(const void *facts)
{
    return ((const ws_plan_facts *)facts)->plan.stairs.up;
}

static bool has_below(const void *facts)
{
    return ((const ws_plan_facts *)facts)->plan.stairs.down;
}

static bool has_stairs(const void *facts)
{
    return has_above(facts) || has_below(facts);
}

#define STOREY(member) WS_PASSING({WS_PASS("storey", ws_plan_facts, member)})

static const ws_field floor_link_fields[] = {
    {WS_LINK("picture", "~/floor/{storey}.png"), STOREY(plan.storey),
     .description = "The plan, drawn."},
    {WS_LINK("tiled", "~/floor/{storey}.tmj"), STOREY(plan.storey),
     .description = "The plan as a Tiled map."},
    {WS_LINK("tileset", "~/tileset.png"), .description = "That map's tiles."},
    {WS_LINK("glb", "~.glb?interior=true"), WS_IF_AFFORDABLE,
     .description = "The whole building's model, with its rooms."},
    {WS_LINK("building", "~"), .description = "The building."},
    {WS_LINK("above", "~/floor/{storey}"), STOREY(storey_above), .when = has_above,
     .description = "The next storey up."},
    {WS_LINK("below", "~/floor/{storey}"), STOREY(storey_below), .when = has_below,
     .description = "The next storey down."},
};
static const ws_record floor_links_record = {"FloorLinks", WS_FIELDS(floor_link_fields)};

static const ws_field floor_fields[] = {
    {WS_GROUP("plan", plan_record), .flatten = true},
    {WS_FIELD_AS("storey", ws_plan_facts, plan.storey), .description = "The ground floor is 0."},
    {WS_FIELD_AS("floor_count", ws_plan_facts, plan.floor_count),
     .description = "How many storeys have a plan."},
    {WS_FIELD_AS("stairs", ws_plan_facts, plan.stairs), .record = &stairs_record,
     .when = has_stairs,
     .description = "In the same place on every storey, and entered from the row above them."},
    {WS_LIST_AS("people", ws_plan_facts, plan.people, plan.person_count), .record = &person_record,
     .description = "Who lives or works on this storey."},
    {WS_LINKS(floor_links_record)},
};
const ws_record ws_floor_record = {"Floor", WS_FIELDS(floor_fields)};

void ws_plan_facts_finish(ws_plan_facts *facts, const ws_plan_view_args *view)
{
    facts->view = view;
    facts->space_count = ws_plan_space_count(&facts->plan);
    facts->storey_above = facts->plan.storey + 1;
    facts->storey_below = facts->plan.storey - 1;
}
