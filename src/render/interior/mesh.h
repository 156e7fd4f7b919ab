/*
 * Floor plans in 3D. Tile (x, y) is centred on (x, 0, y) of the scene's frame.
 *
 * rooms.c makes each room of a station or building as a box that faces inwards, with holes for its
 * doors and windows. Seen from outside, the near walls and the ceilings are back faces, so an
 * engine shows the plan as an open doll's house. rock.c makes caves and ruins tile by tile instead.
 * furniture.c and stairs.c fill them.
 */
#ifndef WS_RENDER_INTERIOR_MESH_H
#define WS_RENDER_INTERIOR_MESH_H

#include "gen/building/shell.h"
#include "gen/interior/deck.h"
#include "render/mesh/scene.h"

typedef struct ws_room_style {
    double half_wall_m; /* From the middle of a wall's tiles to its face. */
    double height_m;    /* To the ceiling. */
    double door_half_m, door_height_m;
    uint32_t wall, dado, trim, ceiling, accent, lamp;
    bool papered; /* Each room's walls have a tint of their own. */
    bool capped;  /* The walls have tops, as there is no roof over them. */
    int32_t wear; /* Steps darker than new. */
} ws_room_style;

typedef struct ws_plan_mesher {
    ws_scene_mesh *scene;
    const ws_interior *plan;
    ws_room_style style;
    /* Windows and outer doors, in tiles. The plan's own doors are added to these. */
    const ws_wall_hole *holes;
    int32_t hole_count;
    const ws_shell *round; /* The storey, if its wall is round; or NULL. */
} ws_plan_mesher;

void ws_mesh_rooms(const ws_plan_mesher *m);
void ws_mesh_cave(const ws_plan_mesher *m);
void ws_mesh_ruin(const ws_plan_mesher *m);
void ws_mesh_furniture(const ws_plan_mesher *m);

/* The flight up from this storey, and the rails around the well. */
void ws_mesh_stairs(const ws_plan_mesher *m);

/* The opening that the stairs need in a floor, from one height to another. */
static inline ws_mesh_box ws_stairwell_box(const ws_stairs *stairs, double bottom, double top)
{
    ws_area a = stairs->area;
    return (ws_mesh_box){{a.x - 0.5, bottom, a.y - 0.5},
                         {a.x + a.width - 0.5, top, a.y + a.height - 0.5}};
}

#endif
