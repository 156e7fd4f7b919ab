/*
 * Doors, locks and keys. A spanning tree grows from the entrance, by corridors where it can. Zones
 * are then peeled off it as subtrees, the objective's first. So each zone hangs from an earlier
 * one, and the key to a zone, which lies in the zone before, can always be fetched.
 */
#include "core/assert.h"
#include "core/heap.h"
#include "core/maths.h"
#include "gen/interior/deck.h"

/* The chance of a door that the tree does not need, by how many of its two sides are rooms. */
static const double loop_chances[] = {1, 0.3, 0.14};
static const double tree_costs[] = {0, 1, 4};

typedef struct tree_node {
    int32_t parent, door; /* Each -1 at the entrance, and for one that is not yet reached. */
    int32_t rooms;        /* In its subtree, and not yet in a zone. */
    double depth;
} tree_node;

typedef struct spanning_tree {
    ws_interior *plan;
    int32_t count;
    tree_node *nodes;
    int32_t *order; /* Parents before their children. */
} spanning_tree;

static bool is_room(const ws_interior *plan, int32_t id)
{
    return plan->rooms[id].kind != WS_ROOM_CORRIDOR;
}

static int32_t room_sides(const ws_interior *plan, const ws_door *door)
{
    int32_t sides = 0;
    for (int32_t i = 0; i < 2; i++) {
        sides += !ws_room_is_passage(plan->rooms[i == 0 ? door->from : door->to].kind);
    }
    return sides;
}

/* Adds a door in the middle of each stretch of a space's right or bottom wall that another shares.
 */
static void list_doors(const ws_deck *deck, int32_t id, bool below, ws_interior *plan)
{
    ws_area cells = deck->spaces[id].cells, floor = plan->rooms[id].floor;
    int32_t length = below ? cells.width : cells.height, first = 0, other = -1;
    for (int32_t i = 0; i <= length; i++) {
        int32_t next = i == length ? -1
                       : below     ? ws_deck_at(deck, cells.x + i, cells.y + cells.height)
                                   : ws_deck_at(deck, cells.x + cells.width, cells.y + i);
        if (next == other)
            continue;
        int32_t middle = (first + i) * WS_CELL_TILES / 2 - 1;
        if (other >= 0)
            plan->doors[plan->door_count++] =
                (ws_door){floor.x + (below ? middle : floor.width),
                          floor.y + (below ? floor.height : middle), id, other, 0};
        first = i;
        other = next;
    }
}

static double distance_to(const ws_door *door, ws_area floor)
{
    return fabs(floor.x + floor.width / 2.0 - door->x) +
           fabs(floor.y + floor.height / 2.0 - door->y);
}

/* Prim's algorithm. */
static ws_status grow_tree(ws_arena *arena, spanning_tree *tree, uint64_t seed)
{
    const ws_interior *plan = tree->plan;
    ws_heap open = ws_heap_make(arena, 2 * plan->door_count);
    for (int32_t i = 0; i < tree->count; i++)
        tree->nodes[i] = (tree_node){-1, -1, 0, -1};
    int32_t reached = 0, newest = plan->entrance.room;
    tree->nodes[newest].depth = 0;
    while (!open.failed) {
        tree->order[reached++] = newest;
        for (int32_t i = 0; i < plan->door_count; i++)
            if (plan->doors[i].from == newest || plan->doors[i].to == newest)
                ws_heap_push(&open,
                             tree_costs[room_sides(plan, &plan->doors[i])] +
                                 ws_seed_unit(ws_seed_nth(seed, i)),
                             i);
        if (reached == tree->count)
            break;
        int32_t parent, way;
        do {
            WS_ASSERT(open.count > 0);
            way = ws_heap_pop(&open).item;
            bool outward = tree->nodes[plan->doors[way].from].depth >= 0;
            parent = outward ? plan->doors[way].from : plan->doors[way].to;
            newest = outward ? plan->doors[way].to : plan->doors[way].from;
        } while (tree->nodes[newest].depth >= 0);
        double walk = distance_to(&plan->doors[way], plan->rooms[parent].floor) +
                      distance_to(&plan->doors[way], plan->rooms[newest].floor);
        tree->nodes[newest] = (tree_node){parent, way, 0, tree->nodes[parent].depth + walk};
    }
    return ws_heap_status(&open);
}

/* Counts the rooms under each node that are still in zone 0. */
static void count_rooms(spanning_tree *tree)
{
    for (int32_t i = 0; i < tree->count; i++)
        tree->nodes[i].rooms = is_room(tree->plan, i) && tree->plan->rooms[i].zone == 0;
    for (int32_t i = tree->count - 1; i > 0; i--) {
        const tree_node *node = &tree->nodes[tree->order[i]];
        tree->nodes[node->parent].rooms += node->rooms;
    }
}

/* The room of a zone that is the longest walk away. An objective's is a dead end, and roomy. */
static int32_t farthest_room(const spanning_tree *tree, int32_t zone, bool for_objective)
{
    int32_t best = 0;
    double most = -1;
    for (int32_t i = 0; i < tree->count; i++) {
        const ws_room *room = &tree->plan->rooms[i];
        bool cramped = ws_mini(room->floor.width, room->floor.height) < WS_CELL_TILES;
        double score = tree->nodes[i].depth * (for_objective && cramped ? 0.5 : 1);
        if (is_room(tree->plan, i) && room->zone == zone && score > most &&
            (!for_objective || tree->nodes[i].rooms == 1)) {
            most = score;
            best = i;
        }
    }
    return best;
}

static bool leads_to(const spanning_tree *tree, int32_t root, int32_t id)
{
    while (id >= 0 && id != root)
        id = tree->nodes[id].parent;
    return id == root;
}

/* Takes the subtree nearest to a fair share of the rooms that are left. */
static void split_off_zone(spanning_tree *tree, int32_t zone)
{
    ws_interior *plan = tree->plan;
    count_rooms(tree);
    bool last = zone == plan->key_count;
    int32_t left = tree->nodes[plan->entrance.room].rooms, root = 0;
    double share = left / (zone + (last ? 2.5 : 1.0)), least = INFINITY;
    for (int32_t i = 1; i < tree->count; i++) {
        int32_t id = tree->order[i], rooms = tree->nodes[id].rooms;
        if (rooms > 0 && rooms <= left - zone && fabs(rooms - share) < least &&
            (!last || leads_to(tree, id, plan->objective.room))) {
            least = fabs(rooms - share);
            root = id;
        }
    }
    for (int32_t i = 1; i < tree->count; i++) {
        ws_room *room = &plan->rooms[tree->order[i]];
        if (room->zone == 0 &&
            (room->id == root || plan->rooms[tree->nodes[room->id].parent].zone == zone))
            room->zone = zone;
    }
}

/* Keeps the tree's doors and some loops. A door between zones takes the later zone's key. */
static void keep_doors(const spanning_tree *tree, uint64_t seed, bool loops)
{
    ws_interior *plan = tree->plan;
    int32_t kept = 0;
    for (int32_t i = 0; i < plan->door_count; i++) {
        ws_door door = plan->doors[i];
        int32_t from = plan->rooms[door.from].zone, to = plan->rooms[door.to].zone,
                sides = room_sides(plan, &door);
        bool needed = tree->nodes[door.from].door == i || tree->nodes[door.to].door == i;
        bool loop =
            (from == to || sides == 0) && ws_seed_unit(ws_seed_nth(seed, i)) < loop_chances[sides];
        door.lock = from == to ? 0 : ws_maxi(from, to);
        if (needed || (loop && loops))
            plan->doors[kept++] = door;
    }
    plan->door_count = kept;
}

ws_status ws_rooms_connect(ws_arena *arena, uint64_t seed, ws_interior *plan, int32_t *parents)
{
    int32_t count = ws_plan_space_count(plan);
    spanning_tree tree = {.plan = plan,
                          .count = count,
                          .nodes = WS_NEW(arena, tree_node, count),
                          .order = WS_NEW(arena, int32_t, count)};
    if (!tree.nodes || !tree.order)
        return WS_ERR_MEMORY;
    if (grow_tree(arena, &tree, ws_seed_child(seed, "tree")) != WS_OK)
        return WS_ERR_MEMORY;

    count_rooms(&tree);
    plan->objective.room = farthest_room(&tree, 0, true);
    for (int32_t zone = plan->key_count; zone > 0; zone--)
        split_off_zone(&tree, zone);
    for (int32_t i = 0; i < plan->key_count; i++)
        plan->keys[i] = (ws_door_key){i + 1, {farthest_room(&tree, i, false), 0, 0}};
    keep_doors(&tree, ws_seed_child(seed, "loops"), !parents);
    for (int32_t i = 0; i < count && parents; i++)
        parents[i] = tree.nodes[i].parent;
    if (plan->objective_kind == WS_OBJECTIVE_NONE)
        plan->objective = (ws_room_tile){-1, -1, -1};
    return WS_OK;
}

ws_status ws_deck_connect(ws_arena *arena, const ws_deck *deck, uint64_t seed, ws_interior *plan)
{
    /* A planar graph has fewer than three edges for each vertex. */
    plan->doors = WS_NEW(arena, ws_door, 3 * deck->space_count);
    if (!plan->doors)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < 2 * deck->space_count; i++)
        list_doors(deck, i / 2, i % 2, plan);
    return ws_rooms_connect(arena, seed, plan, NULL);
}
