/* What rooms are for: which uses suit a place and a size, and the furniture of each. */
#include "gen/interior/uses.h"

#include "core/maths.h"

#define TAG_BOOST 4.0      /* How much likelier a tag makes a room. */
#define REPEAT_PENALTY 0.4 /* How much each of a kind makes the next less likely. */

#define P(name) WS_PROP_##name

// clang-format off
const ws_room_use ws_room_uses[WS_ROOM_KIND_COUNT] = {
    [WS_ROOM_CORRIDOR] = {.walls = {P(CRATE), P(BARREL), P(PLANT)}, .middle = WS_NO_PROP, .fullness = 0.03},
    [WS_ROOM_AIRLOCK] = {.walls = {P(LOCKER), P(LOCKER), P(PEW)}, .middle = WS_NO_PROP, .fullness = 0.7},
    [WS_ROOM_BRIDGE] = {.walls = {P(CONSOLE), P(CONSOLE), P(DESK)}, .middle = P(HOLOGRAM), .fullness = 0.85},
    [WS_ROOM_ENGINES] = {.walls = {P(PIPES), P(TANK), P(CONSOLE)}, .middle = P(MACHINE), .fullness = 0.85},
    [WS_ROOM_ATRIUM] = {.walls = {P(PLANT), P(SOFA), P(PLANT)}, .middle = P(FOUNTAIN), .fullness = 0.75},
    [WS_ROOM_REACTOR] = {.walls = {P(PIPES), P(CONSOLE), P(TANK)}, .middle = P(CORE), .fullness = 0.8,
        .in_station = 0.1, .in_ship = 1.5, .min_cells = 4, .max_cells = 6},
    [WS_ROOM_VAULT] = {.walls = {P(LOCKER), P(SHELF), P(CRATE)}, .middle = P(CRATE), .fullness = 0.85,
        .in_station = 0.2, .in_ship = 0.2, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(RICH) | WS_TAG(RUINS)},
    [WS_ROOM_BRIG] = {.walls = {P(COT), P(PEW), P(COT)}, .middle = WS_NO_PROP, .fullness = 0.55,
        .in_station = 0.5, .in_ship = 0.3, .min_cells = 2, .max_cells = 4,
        .favoured_by = WS_TAG(DICTATORSHIP) | WS_TAG(DANGEROUS)},
    [WS_ROOM_SERVERS] = {.walls = {P(RACK), P(RACK), P(CONSOLE)}, .middle = P(RACK), .fullness = 0.9,
        .in_station = 0.7, .in_ship = 0.7, .min_cells = 2, .max_cells = 6,
        .favoured_by = WS_TAG(HIGH_TECH)},
    [WS_ROOM_HANGAR] = {.walls = {P(BARREL), P(BENCH), P(CRATE)}, .middle = P(SHUTTLE), .fullness = 0.45,
        .in_station = 5, .in_ship = 4, .min_cells = 9, .max_cells = 12},
    [WS_ROOM_CARGO] = {.walls = {P(CRATE), P(BARREL), P(CRATE)}, .middle = P(CONTAINER), .fullness = 0.6,
        .in_station = 2, .in_ship = 3, .min_cells = 4, .max_cells = 12,
        .favoured_by = WS_TAG(INDUSTRIAL) | WS_TAG(FRONTIER)},
    [WS_ROOM_GARDEN] = {.walls = {P(PLANT), P(PLANTER), P(TANK)}, .middle = P(PLANTER), .fullness = 0.8,
        .in_station = 1.5, .in_ship = 1, .min_cells = 4, .max_cells = 12,
        .favoured_by = WS_TAG(AGRICULTURAL) | WS_TAG(LUSH)},
    [WS_ROOM_MESS] = {.walls = {P(COUNTER), P(LOCKER), P(PLANT)}, .middle = P(TABLE), .fullness = 0.5,
        .in_station = 1.5, .in_ship = 2, .min_cells = 4, .max_cells = 9,
        .favoured_by = WS_TAG(COLLECTIVE)},
    [WS_ROOM_MARKET] = {.walls = {P(SHELF), P(CRATE), P(COUNTER)}, .middle = P(STALL), .fullness = 0.65,
        .in_station = 2, .in_ship = 0, .min_cells = 6, .max_cells = 12,
        .favoured_by = WS_TAG(CROWDED) | WS_TAG(TOURIST)},
    [WS_ROOM_BAR] = {.walls = {P(SOFA), P(COUNTER), P(BARREL)}, .middle = P(TABLE), .fullness = 0.7,
        .in_station = 1.5, .in_ship = 0.2, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(TOURIST) | WS_TAG(ANARCHY)},
    [WS_ROOM_REFINERY] = {.walls = {P(TANK), P(PIPES), P(BARREL)}, .middle = P(MACHINE), .fullness = 0.75,
        .in_station = 0.4, .in_ship = 0.4, .min_cells = 6, .max_cells = 12,
        .favoured_by = WS_TAG(MINING)},
    [WS_ROOM_WORKSHOP] = {.walls = {P(BENCH), P(SHELF), P(BARREL)}, .middle = P(MACHINE), .fullness = 0.7,
        .in_station = 1, .in_ship = 1.3, .min_cells = 2, .max_cells = 6,
        .favoured_by = WS_TAG(INDUSTRIAL) | WS_TAG(MINING)},
    [WS_ROOM_LAB] = {.walls = {P(DESK), P(TANK), P(SHELF)}, .middle = P(BENCH), .fullness = 0.75,
        .in_station = 1, .in_ship = 1, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(HIGH_TECH) | WS_TAG(RUINS)},
    [WS_ROOM_INFIRMARY] = {.walls = {P(COT), P(COT), P(LOCKER)}, .middle = P(COT), .fullness = 0.65,
        .in_station = 1.4, .in_ship = 1.4, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(TOXIC)},
    [WS_ROOM_SHRINE] = {.walls = {P(PLANT), P(PEW), P(PLANT)}, .middle = P(PEW), .fullness = 0.35,
        .in_station = 0.4, .in_ship = 0.2, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(THEOCRACY) | WS_TAG(FEUDAL)},
    [WS_ROOM_CRYO] = {.walls = {P(POD), P(POD), P(CONSOLE)}, .middle = P(POD), .fullness = 0.95,
        .in_station = 0.1, .in_ship = 1.2, .min_cells = 2, .max_cells = 6,
        .favoured_by = WS_TAG(FROZEN)},
    [WS_ROOM_OFFICE] = {.walls = {P(DESK), P(SHELF), P(PLANT)}, .middle = P(DESK), .fullness = 0.7,
        .in_station = 1.2, .in_ship = 0.4, .min_cells = 2, .max_cells = 4,
        .favoured_by = WS_TAG(CORPORATE) | WS_TAG(DEMOCRACY)},
    [WS_ROOM_ARMOURY] = {.walls = {P(GUNS), P(LOCKER), P(GUNS)}, .middle = P(CRATE), .fullness = 0.85,
        .in_station = 0.6, .in_ship = 0.8, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(DANGEROUS) | WS_TAG(FEUDAL)},
    [WS_ROOM_QUARTERS] = {.walls = {P(BUNK), P(BUNK), P(LOCKER)}, .middle = P(SEAT), .fullness = 0.8,
        .in_station = 4, .in_ship = 4, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(CROWDED)},
    [WS_ROOM_PUMPS] = {.walls = {P(PIPES), P(TANK), P(PIPES)}, .middle = P(TANK), .fullness = 0.85,
        .in_station = 0.7, .in_ship = 0.8, .min_cells = 1, .max_cells = 4},
    [WS_ROOM_STORE] = {.walls = {P(SHELF), P(CRATE), P(BARREL)}, .middle = WS_NO_PROP, .fullness = 0.8,
        .in_station = 1.5, .in_ship = 1.5, .min_cells = 1, .max_cells = 2,
        .favoured_by = WS_TAG(POOR)},
    [WS_ROOM_HALL] = {.walls = {P(PLANT), P(CHEST), P(WARDROBE)}, .middle = WS_NO_PROP, .fullness = 0.14},
    [WS_ROOM_LIVING] = {.walls = {P(BOOKCASE), P(PLANT), P(SEAT)}, .middle = P(DINING_TABLE), .fullness = 0.45,
        .needs = {P(SOFA), P(HEARTH)}},
    [WS_ROOM_KITCHEN] = {.walls = {P(COUNTER), P(SHELF), P(BARREL)}, .middle = P(DINING_TABLE), .fullness = 0.5,
        .needs = {P(STOVE), P(COUNTER)}},
    [WS_ROOM_BEDROOM] = {.walls = {P(CHEST), P(PLANT), P(DESK)}, .middle = WS_NO_PROP, .fullness = 0.3,
        .needs = {P(BED), P(WARDROBE)}},
    [WS_ROOM_BATHROOM] = {.walls = {P(PLANT), P(CHEST), P(PLANT)}, .middle = WS_NO_PROP, .fullness = 0.1,
        .needs = {P(BATH), P(BASIN)}},
    [WS_ROOM_STUDY] = {.walls = {P(BOOKCASE), P(CHEST), P(PLANT)}, .middle = WS_NO_PROP, .fullness = 0.45,
        .needs = {P(DESK), P(BOOKCASE)}},
    [WS_ROOM_SHOP] = {.walls = {P(SHELF), P(SHELF), P(BARREL)}, .middle = P(COUNTER), .fullness = 0.75,
        .needs = {P(COUNTER), P(SHELF)}},
    [WS_ROOM_MEETING] = {.walls = {P(PLANT), P(BOOKCASE), P(SOFA)}, .middle = P(TABLE), .fullness = 0.25},
    [WS_ROOM_STABLE] = {.walls = {P(HAY), P(HAY), P(BARREL)}, .middle = WS_NO_PROP, .fullness = 0.6,
        .needs = {P(HAY), P(BENCH)}},
    [WS_ROOM_MILL] = {.walls = {P(BARREL), P(HAY), P(CRATE)}, .middle = WS_NO_PROP, .fullness = 0.5,
        .needs = {P(MILLSTONE), P(BARREL)}},
    [WS_ROOM_NAVE] = {.walls = {P(PILLAR), P(STATUE), P(BRAZIER)}, .middle = P(PEW), .fullness = 0.3,
        .needs = {P(ALTAR), P(BRAZIER)}, .in_ruin = 1.5, .min_cells = 4, .max_cells = 12},
    [WS_ROOM_LIBRARY] = {.walls = {P(BOOKCASE), P(BOOKCASE), P(DESK)}, .middle = P(BOOKCASE), .fullness = 0.8,
        .in_ruin = 1.5, .min_cells = 2, .max_cells = 9},
    [WS_ROOM_TREASURY] = {.walls = {P(CHEST), P(CHEST), P(STATUE)}, .middle = WS_NO_PROP, .fullness = 0.45,
        .needs = {P(CHEST), P(BRAZIER)}, .in_cave = 0.3, .in_ruin = 1, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(RICH)},
    [WS_ROOM_GUARDROOM] = {.walls = {P(BED), P(BARREL), P(CHEST)}, .middle = P(DINING_TABLE), .fullness = 0.4,
        .in_ruin = 1.5, .min_cells = 1, .max_cells = 6, .favoured_by = WS_TAG(FEUDAL)},
    [WS_ROOM_ENTRANCE] = {.walls = {P(STATUE), P(BRAZIER), P(RUBBLE)}, .middle = WS_NO_PROP, .fullness = 0.25},
    [WS_ROOM_COURTYARD] = {.walls = {P(PILLAR), P(STATUE), P(PILLAR)}, .middle = P(FOUNTAIN), .fullness = 0.3,
        .in_ruin = 3, .min_cells = 6, .max_cells = 12},
    [WS_ROOM_CRYPT] = {.walls = {P(SARCOPHAGUS), P(BONES), P(BRAZIER)}, .middle = P(SARCOPHAGUS), .fullness = 0.45,
        .in_ruin = 3, .min_cells = 1, .max_cells = 9, .favoured_by = WS_TAG(THEOCRACY)},
    [WS_ROOM_CAVERN] = {.walls = {P(STALAGMITE), P(RUBBLE), P(STALAGMITE)}, .middle = WS_NO_PROP, .fullness = 0.3,
        .in_cave = 6, .min_cells = 1, .max_cells = 12},
    [WS_ROOM_GROTTO] = {.walls = {P(STALAGMITE), P(FUNGUS), P(STALAGMITE)}, .middle = P(POOL), .fullness = 0.25,
        .in_cave = 2, .min_cells = 4, .max_cells = 12, .favoured_by = WS_TAG(LUSH)},
    [WS_ROOM_DEN] = {.walls = {P(BONES), P(RUBBLE), P(BONES)}, .middle = WS_NO_PROP, .fullness = 0.35,
        .in_cave = 1.2, .min_cells = 2, .max_cells = 6, .favoured_by = WS_TAG(DANGEROUS)},
    [WS_ROOM_GEODE] = {.walls = {P(CRYSTALS), P(CRYSTALS), P(STALAGMITE)}, .middle = WS_NO_PROP, .fullness = 0.5,
        .in_cave = 1.2, .min_cells = 1, .max_cells = 6, .favoured_by = WS_TAG(MINING)},
    [WS_ROOM_GROVE] = {.walls = {P(FUNGUS), P(FUNGUS), P(RUBBLE)}, .middle = WS_NO_PROP, .fullness = 0.55,
        .in_cave = 1.5, .min_cells = 2, .max_cells = 12, .favoured_by = WS_TAG(LUSH)},
};
// clang-format on

/* Each of the two sets of props is listed in order of size. */
ws_area ws_prop_size(int32_t kind)
{
    if (kind == WS_PROP_SHUTTLE)
        return (ws_area){0, 0, 5, 7};
    if (kind == WS_PROP_MILLSTONE)
        return (ws_area){0, 0, 2, 2};
    if (kind >= WS_PROP_WARDROBE && kind != WS_PROP_POOL)
        return (ws_area){0, 0, kind >= WS_PROP_BED ? 2 : 1, 1};
    if (kind >= WS_PROP_TABLE)
        return (ws_area){0, 0, 3, 3};
    return (ws_area){0, 0, kind >= WS_PROP_PLANTER ? 3 : kind >= WS_PROP_BUNK ? 2 : 1, 1};
}

void ws_rooms_assign(ws_interior *plan, uint64_t seed, ws_tags tags)
{
    ws_rng rng = ws_rng_make(seed);
    double base_weights[WS_ROOM_KIND_COUNT], weights[WS_ROOM_KIND_COUNT];
    for (int32_t kind = 0; kind < WS_ROOM_KIND_COUNT; kind++) {
        const ws_room_use *use = &ws_room_uses[kind];
        const double by_place[] = {use->in_station, use->in_ship, use->in_cave, use->in_ruin};
        base_weights[kind] = by_place[plan->kind] * (use->favoured_by & tags ? TAG_BOOST : 1);
    }
    /* The penalty for a repeat is gentler in a large place. */
    double repeat_penalty = ws_pow(REPEAT_PENALTY, ws_min(20.0 / plan->room_count, 1.5));
    for (ws_room *room = plan->rooms; room < plan->rooms + plan->room_count + plan->corridor_count;
         room++) {
        if (room->kind != WS_UNASSIGNED)
            continue;
        int32_t cells =
            (room->floor.width + 1) * (room->floor.height + 1) / (WS_CELL_TILES * WS_CELL_TILES);
        for (int32_t kind = 0; kind < WS_ROOM_KIND_COUNT; kind++)
            weights[kind] =
                cells >= ws_room_uses[kind].min_cells && cells <= ws_room_uses[kind].max_cells
                    ? base_weights[kind]
                    : 0;
        room->kind = ws_rng_weighted(&rng, weights, WS_ROOM_KIND_COUNT);
        base_weights[room->kind] *= repeat_penalty;
    }
}
