/*
 * Collects flat-shaded low-poly models into one mesh with one palette texture, and optionally a
 * second mesh for collisions. A building, a forest or a whole street is then a single draw call.
 *
 *     ws_scene_mesh *scene = ws_scene_mesh_make(arena, false, false);
 *     ws_scene_add_building(scene, &lot->building, &frame, &options);
 *     ws_scene_add_scenery(scene, &tree, &other_frame, lod);
 *     ws_scene_mesh_finish(scene, "town", parts, &part_count);
 *
 * Shapes are drawn as with a pen: set the frame, the colour and the layers, and then add them.
 */
#ifndef WS_RENDER_MESH_SCENE_H
#define WS_RENDER_MESH_SCENE_H

#include <worldseed/polygon.h>

#include "render/mesh/builder.h"
#include "render/mesh/palette.h"

/* Where a model stands: its origin, and its right-handed axes, of which y is its up. */
typedef struct ws_mesh_frame {
    ws_vec3 origin, x, y, z;
} ws_mesh_frame;

/* An upright frame whose x axis is the unit vector (along.x, 0, along.y), as a city's lot has. */
static inline ws_mesh_frame ws_mesh_frame_upright(ws_vec3 origin, ws_vec2 along)
{
    return (ws_mesh_frame){origin, {along.x, 0, along.y}, {0, 1, 0}, {-along.y, 0, along.x}};
}

static inline ws_vec3 ws_mesh_frame_point(const ws_mesh_frame *f, ws_vec3 p)
{
    return (ws_vec3){f->origin.x + f->x.x * p.x + f->y.x * p.y + f->z.x * p.z,
                     f->origin.y + f->x.y * p.x + f->y.y * p.y + f->z.y * p.z,
                     f->origin.z + f->x.z * p.x + f->y.z * p.y + f->z.z * p.z};
}

typedef struct ws_mesh_box {
    ws_vec3 low, high;
} ws_mesh_box;

typedef struct ws_mesh_cut {
    ws_mesh_box box;
    ws_polygon outline; /* If it has corners, only the box's part within it. Convex, in x and z. */
} ws_mesh_cut;

enum {
    WS_SCENE_VISIBLE = 1,
    WS_SCENE_SOLID = 2, /* Part of the collision mesh, if the scene has one. */
    WS_SCENE_BOTH = WS_SCENE_VISIBLE | WS_SCENE_SOLID,
    WS_SCENE_PARTS = 2 /* The most that ws_scene_mesh_finish writes. */
};

typedef struct ws_scene_mesh {
    ws_mesh_builder visible, collision;
    ws_mesh_palette palette;
    bool collides;
    bool lit;   /* Emissive colours shine. Otherwise they are stored, for a game to turn up. */
    bool glows; /* Some colour is emissive. */

    ws_mesh_frame frame;
    ws_vec2 uv;
    uint32_t layers;
    const ws_mesh_cut *cuts; /* Whatever lies within these, in the frame, is left out. */
    int32_t cut_count;
} ws_scene_mesh;

/* NULL past the arena's cap. */
ws_scene_mesh *ws_scene_mesh_make(ws_arena *arena, bool collides, bool lit);

/* Writes the visible part, and then any collision part, and adds to *count how many that was. */
ws_status ws_scene_mesh_finish(const ws_scene_mesh *scene, const char *name, ws_mesh_part *parts,
                               int32_t *count);

/* The same, as a whole mesh of that name. */
ws_status ws_scene_mesh_output(const ws_scene_mesh *scene, const char *name, ws_mesh *out);

/* Moves into a frame that is given within the current one. Returns the outer one, to restore. */
ws_mesh_frame ws_scene_enter(ws_scene_mesh *scene, ws_mesh_frame inner);

/* A colour some steps along its ramp: down towards a blue shadow, or up towards sunlight. */
uint32_t ws_colour_step(uint32_t colour, int32_t steps);

/* Colours are 0xRRGGBB. An emission of 0 is none. */
void ws_scene_emissive(ws_scene_mesh *scene, uint32_t colour, uint32_t emission);

static inline void ws_scene_colour(ws_scene_mesh *scene, uint32_t colour)
{
    ws_scene_emissive(scene, colour, 0);
}

enum {
    WS_SCENE_MAX_CORNERS = 24
};

/* A flat convex polygon, anticlockwise from its front. */
void ws_scene_face(ws_scene_mesh *scene, const ws_vec3 *corners, int32_t count);

static inline void ws_scene_quad(ws_scene_mesh *scene, ws_vec3 a, ws_vec3 b, ws_vec3 c, ws_vec3 d)
{
    ws_scene_face(scene, (ws_vec3[]){a, b, c, d}, 4);
}

static inline void ws_scene_triangle(ws_scene_mesh *scene, ws_vec3 a, ws_vec3 b, ws_vec3 c)
{
    ws_scene_face(scene, (ws_vec3[]){a, b, c}, 3);
}

/* A polygon that is seen from both sides, such as a leaf. */
void ws_scene_sheet(ws_scene_mesh *scene, const ws_vec3 *corners, int32_t count);

enum {
    WS_BOX_LOW_X = 1,
    WS_BOX_HIGH_X = 2,
    WS_BOX_BOTTOM = 4,
    WS_BOX_TOP = 8,
    WS_BOX_LOW_Z = 16,
    WS_BOX_HIGH_Z = 32,
    WS_BOX_ALL = 63,
    WS_BOX_STANDING = WS_BOX_ALL & ~WS_BOX_BOTTOM,
    WS_BOX_WALLS = WS_BOX_STANDING & ~WS_BOX_TOP,
    WS_BOX_INWARD = 64 /* The faces are seen from inside. */
};

void ws_scene_box(ws_scene_mesh *scene, ws_vec3 low, ws_vec3 high, uint32_t faces);

/* A box with a square plan about x and z. */
static inline void ws_scene_post(ws_scene_mesh *scene, double x, double z, double half, double low,
                                 double high, uint32_t faces)
{
    ws_scene_box(scene, (ws_vec3){x - half, low, z - half}, (ws_vec3){x + half, high, z + half},
                 faces);
}

/* A prism or cone about a line, closed at its far end. */
void ws_scene_limb(ws_scene_mesh *scene, ws_vec3 from, ws_vec3 to, double from_radius,
                   double to_radius, int32_t sides);

/* A lumpy ellipsoid of 20 faces, or of 8 if it is coarse. */
void ws_scene_blob(ws_scene_mesh *scene, ws_vec3 centre, ws_vec3 radii, uint64_t seed, bool coarse);

#endif
