/* What a building's rooms are for, who lives or works in them, and the words for both. */
#include <worldseed/grammar.h>

#include "gen/interior/storey.h"

#define R(name) WS_ROOM_##name

enum {
    LIST_SIZE = 6,
    PLUMBING_TECH_LEVEL = 5,
    COMPUTER_TECH_LEVEL = 9
};

const char *const ws_occupations[] = {"resident", "shopkeeper", "clerk",  "worker",
                                      "priest",   "farmer",     "miller", "guard",
                                      "cook",     "scholar",    NULL};

/* The uses that rooms get in turn, from the largest to the smallest. */
typedef int32_t use_list[LIST_SIZE];

static const use_list
    home = {R(LIVING), R(BEDROOM), R(KITCHEN), R(BEDROOM), R(STUDY), R(BEDROOM)},
    home_below = {R(LIVING), R(KITCHEN), R(STUDY), R(STORE), R(BEDROOM), R(STORE)},
    home_above = {R(BEDROOM), R(BEDROOM), R(STUDY), R(BEDROOM), R(STORE), R(BEDROOM)},
    studio = {R(BEDROOM)}, shop = {R(SHOP), R(STORE), R(STUDY), R(STORE), R(KITCHEN), R(STORE)},
    offices = {R(OFFICE), R(OFFICE), R(MEETING), R(OFFICE), R(KITCHEN), R(OFFICE)},
    works = {R(WORKSHOP), R(STORE), R(OFFICE), R(STORE), R(KITCHEN), R(STORE)},
    depot = {R(CARGO), R(STORE), R(OFFICE), R(STORE), R(STORE), R(STORE)},
    temple = {R(NAVE), R(STUDY), R(TREASURY), R(STORE), R(LIBRARY), R(STORE)},
    cloister = {R(LIBRARY), R(BEDROOM), R(STUDY), R(STORE), R(BEDROOM), R(STORE)},
    council = {R(MEETING), R(OFFICE), R(LIBRARY), R(OFFICE), R(TREASURY), R(OFFICE)},
    garrison = {R(GUARDROOM), R(KITCHEN), R(STORE), R(GUARDROOM), R(STORE), R(STORE)},
    chambers = {R(BEDROOM), R(TREASURY), R(LIBRARY), R(GUARDROOM), R(BEDROOM), R(STORE)},
    barn = {R(STABLE), R(STORE), R(STABLE), R(STORE), R(STORE), R(STORE)},
    mill = {R(MILL), R(STORE), R(STORE), R(STORE), R(STORE), R(STORE)};

static const struct programme {
    ws_layout layout;
    int32_t size_limit;
    const int32_t *ground, *upper;
    bool washrooms;
} programmes[] = {
    [WS_BUILDING_HOUSE] = {WS_LAYOUT_HALL, 29, home_below, home_above, true},
    [WS_BUILDING_APARTMENTS] = {WS_LAYOUT_CORRIDOR, 36, home, home, true},
    [WS_BUILDING_SHOP] = {WS_LAYOUT_OPEN, 34, shop, home, true},
    [WS_BUILDING_OFFICE] = {WS_LAYOUT_CORRIDOR, 90, offices, offices, true},
    [WS_BUILDING_FACTORY] = {WS_LAYOUT_OPEN, 50, works, works, true},
    [WS_BUILDING_WAREHOUSE] = {WS_LAYOUT_OPEN, 70, depot, depot},
    [WS_BUILDING_TEMPLE] = {WS_LAYOUT_OPEN, 40, temple, cloister},
    [WS_BUILDING_HALL] = {WS_LAYOUT_CORRIDOR, 90, council, council, true},
    [WS_BUILDING_KEEP] = {WS_LAYOUT_HALL, 50, garrison, chambers},
    [WS_BUILDING_BARN] = {WS_LAYOUT_OPEN, 50, barn, barn},
    [WS_BUILDING_WINDMILL] = {WS_LAYOUT_OPEN, 50, mill, mill},
};

ws_layout ws_building_layout(const ws_building *building)
{
    return programmes[building->type].layout;
}

int32_t ws_room_size_limit(const ws_building *building)
{
    return programmes[building->type].size_limit;
}

static int32_t area_of(const ws_room *room)
{
    return room->floor.width * room->floor.height;
}

/* The largest or smallest unassigned room of a household, or NULL. */
static ws_room *next_room(ws_interior *plan, int32_t household, const bool *skipped, bool largest)
{
    ws_room *best = NULL;
    for (ws_room *room = plan->rooms; room < plan->rooms + ws_plan_space_count(plan); room++)
        if (room->kind == WS_UNASSIGNED && room->household == household &&
            !(skipped && skipped[room->id]) &&
            (!best || (largest ? area_of(room) > area_of(best) : area_of(room) < area_of(best))))
            best = room;
    return best;
}

/* leads_on says of each room whether another is entered through it. first may be NULL. */
static void assign_household(ws_interior *plan, int32_t household, ws_room *first,
                             const bool *leads_on)
{
    const ws_building *b = &plan->building;
    const struct programme *programme = &programmes[b->type];
    const int32_t *uses = plan->storey == 0 ? programme->ground : programme->upper;
    int32_t count = 0, given = 0;
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++)
        count += plan->rooms[i].kind == WS_UNASSIGNED && plan->rooms[i].household == household;
    uses = uses == home_below && plan->floor_count == 1 ? home : uses;
    uses = uses == home && count == 1 ? studio : uses;
    if (first && first->kind == WS_UNASSIGNED)
        first->kind = uses[given++];
    ws_room *smallest = next_room(plan, household, leads_on, false);
    if (smallest && count >= 3 && programme->washrooms && b->tech_level >= PLUMBING_TECH_LEVEL)
        smallest->kind = WS_ROOM_BATHROOM;
    for (ws_room *room; (room = next_room(plan, household, NULL, true)); given++)
        /* The first use is the great room's, so it is not repeated. */
        room->kind = uses[given == 0 ? 0 : 1 + (given - 1) % (LIST_SIZE - 1)];
}

ws_status ws_storey_assign_rooms(ws_arena *arena, const ws_building *building,
                                 const int32_t *parents, ws_interior *plan)
{
    int32_t count = ws_plan_space_count(plan), flats = 0;
    bool *leads_on = WS_ZEROED(arena, bool, count);
    if (!leads_on)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++)
        if (parents[i] >= 0)
            leads_on[parents[i]] = true;
    /* Rooms between the street and a shared corridor are a lobby. */
    for (int32_t i = 0; i < count && programmes[building->type].layout == WS_LAYOUT_CORRIDOR; i++)
        for (int32_t up = parents[i]; up >= 0 && ws_room_is_passage(plan->rooms[i].kind);
             up = parents[up])
            if (plan->rooms[up].kind == WS_UNASSIGNED)
                plan->rooms[up].kind = WS_ROOM_HALL;
    ws_room *entrance = &plan->rooms[plan->entrance.room];
    if (building->type != WS_BUILDING_APARTMENTS) {
        assign_household(plan, 0, entrance, leads_on);
        return WS_OK;
    }

    /* A flat is whatever lies behind one door off a passage. */
    for (ws_room *room = plan->rooms; room < plan->rooms + count; room++)
        if (room->kind == WS_UNASSIGNED &&
            (parents[room->id] < 0 || ws_room_is_passage(plan->rooms[parents[room->id]].kind)))
            room->household = ++flats;
    for (ws_room *room = plan->rooms; room < plan->rooms + count; room++)
        for (int32_t up = parents[room->id]; room->kind == WS_UNASSIGNED && room->household == 0;
             up = parents[up])
            room->household = plan->rooms[up].household;
    for (ws_room *room = plan->rooms; room < plan->rooms + count; room++)
        if (room->kind == WS_UNASSIGNED &&
            (parents[room->id] < 0 || plan->rooms[parents[room->id]].household == 0))
            assign_household(plan, room->household, room, leads_on);
    return WS_OK;
}

/* The occupation of whoever is found in a room, or -1. */
static int32_t occupation_in(const ws_building *building, int32_t kind)
{
    switch (kind) {
    case WS_ROOM_BEDROOM:
        return building->type == WS_BUILDING_TEMPLE ? WS_OCCUPATION_PRIEST : WS_OCCUPATION_RESIDENT;
    case WS_ROOM_SHOP:
        return WS_OCCUPATION_SHOPKEEPER;
    case WS_ROOM_OFFICE:
        return WS_OCCUPATION_CLERK;
    case WS_ROOM_WORKSHOP:
    case WS_ROOM_CARGO:
        return WS_OCCUPATION_WORKER;
    case WS_ROOM_NAVE:
        return WS_OCCUPATION_PRIEST;
    case WS_ROOM_STABLE:
        return WS_OCCUPATION_FARMER;
    case WS_ROOM_MILL:
        return WS_OCCUPATION_MILLER;
    case WS_ROOM_GUARDROOM:
        return WS_OCCUPATION_GUARD;
    case WS_ROOM_KITCHEN:
        return building->type == WS_BUILDING_KEEP ? WS_OCCUPATION_COOK : -1;
    case WS_ROOM_LIBRARY:
        return WS_OCCUPATION_SCHOLAR;
    default:
        return -1;
    }
}

/* Those who live in one house or flat, or keep its shop, share a family name. */
static ws_status add_person(ws_arena *arena, ws_writer *writer, const ws_room *room, uint64_t seed,
                            const char *owners, ws_interior *plan)
{
    int32_t occupation = occupation_in(&plan->building, room->kind);
    if (occupation < 0)
        return WS_OK;
    bool at_home = occupation == WS_OCCUPATION_RESIDENT || occupation == WS_OCCUPATION_SHOPKEEPER ||
                   occupation == WS_OCCUPATION_FARMER || occupation == WS_OCCUPATION_MILLER;
    ws_person *person = &plan->people[plan->person_count++];
    *person = (ws_person){.occupation = occupation, .room = room->id};
    person->family = at_home && room->household == 0 ? owners : NULL;
    for (const ws_person *other = plan->people; other < person && room->household > 0; other++)
        if (plan->rooms[other->room].household == room->household)
            person->family = other->family;
    if (!person->family)
        person->family = ws_writer_text(writer, arena, "person.family_name", ws_seed_nth(seed, 1));
    ws_writer_set(writer, "family", person->family);
    person->name = ws_writer_text(writer, arena, "building.person", ws_seed_nth(seed, 2));
    return person->family && person->name ? WS_OK : WS_ERR_MEMORY;
}

static ws_status write_words(ws_arena *arena, const ws_content *content, ws_interior *plan)
{
    const ws_building *b = &plan->building;
    uint64_t seed = ws_seed_child(b->seed, "words");
    ws_writer writer;
    ws_writer_start(&writer, content, 0);
    ws_writer_set(&writer, "old", b->tech_level < PLUMBING_TECH_LEVEL ? "" : NULL);
    ws_writer_set(&writer, "modern", b->tech_level >= COMPUTER_TECH_LEVEL ? "" : NULL);
    const char *owners = ws_writer_text(&writer, arena, "person.family_name", seed);
    ws_writer_set(&writer, "family", owners);
    plan->name = ws_plan_text(arena, &writer, "building.", ws_building_type_names[b->type], seed);
    plan->people = WS_NEW(arena, ws_person, plan->room_count);
    if (!owners || !plan->name || !plan->people)
        return WS_ERR_MEMORY;
    for (ws_room *room = plan->rooms; room < plan->rooms + ws_plan_space_count(plan); room++) {
        if (room->kind == WS_ROOM_CORRIDOR)
            continue;
        uint64_t own = ws_seed_at(seed, plan->storey, room->id);
        room->description = ws_plan_text(arena, &writer, "room.", ws_room_kinds[room->kind], own);
        if (!room->description || add_person(arena, &writer, room, own, owners, plan) != WS_OK)
            return WS_ERR_MEMORY;
    }
    return WS_OK;
}

int32_t ws_building_floor_count(const ws_building *building)
{
    ws_model model;
    ws_model_build_close(&model, building, 0);
    return ws_shell_floor_count(&model);
}

ws_status ws_building_floor(ws_arena *arena, const ws_content *content, const ws_building *building,
                            int32_t storey, ws_interior *out)
{
    ws_model model;
    ws_model_build_close(&model, building, 0);
    ws_floor_planner planner = ws_floor_planner_make(&model);
    if (storey < 0 || storey >= planner.floor_count)
        return WS_ERR_PARAM;
    ws_shell shell;
    ws_interior plan;
    if (ws_storey_plan(arena, &planner, storey, &shell, &plan) != WS_OK ||
        write_words(arena, content, &plan) != WS_OK)
        return WS_ERR_MEMORY;
    *out = plan;
    return WS_OK;
}
