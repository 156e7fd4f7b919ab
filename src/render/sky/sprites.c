/* Places a layer's stars or landmarks on a surface. */
#include "render/sky/block.h"

#include <worldseed/seed.h>

#include "core/vector.h"

/* For each layer of stars: how far one is drawn, in radii and at most in pixels. */
static const struct {
    double radii, max_px;
} reaches[] = {{2, 2}, {2, 3}, {4.5, 9}, {12, 66}};

/* The least radius that pixels can show without flicker. */
static const double MIN_RADIUS_PX = 0.72;

/* A disc to be placed, whose own x axis runs along heading. */
typedef struct disc {
    ws_vec2 centre;    /* On a plane, in the layer's pixels. */
    ws_vec3 direction; /* On the skybox. */
    ws_vec2 heading;
    double unit_px, reach;
} disc;

static void set_row(float row[3], double x, double y, double constant)
{
    row[0] = (float)x;
    row[1] = (float)y;
    row[2] = (float)constant;
}

/* Returns the centre's offset from the sprite's pixel. */
static ws_vec2 set_bounds(ws_vec2 centre, double reach, ws_sky_sprite *out)
{
    out->x = ws_floor(centre.x);
    out->y = ws_floor(centre.y);
    ws_vec2 offset = {centre.x - (double)out->x, centre.y - (double)out->y};
    out->left = (int32_t)ws_floor(offset.x - reach) + 1;
    out->top = (int32_t)ws_floor(offset.y - reach) + 1;
    out->right = (int32_t)(offset.x + reach) + 1;
    out->bottom = (int32_t)(offset.y + reach) + 1;
    return offset;
}

static void place_flat(const disc *shape, double zoom, ws_sky_sprite *out)
{
    ws_vec2 centre = {shape->centre.x * zoom - 0.5, shape->centre.y * zoom - 0.5};
    double unit = shape->unit_px * zoom;
    ws_vec2 offset = set_bounds(centre, shape->reach * unit, out);
    ws_vec2 u = ws_vec2_scale(shape->heading, 1 / unit), v = {-u.y, u.x};
    set_row(out->u, u.x, u.y, -ws_vec2_dot(u, offset));
    set_row(out->v, v.x, v.y, -ws_vec2_dot(v, offset));
    set_row(out->w, 0, 0, 1);
}

static void set_axis(float row[3], const ws_sky_surface *face, ws_vec3 anchor, ws_vec3 axis)
{
    set_row(row, ws_vec3_dot(face->right, axis), ws_vec3_dot(face->down, axis),
            ws_vec3_dot(anchor, axis));
}

/* A face's corners are 55 degrees from its middle. */
static const double CORNER_COSINE = 0.57, CORNER_SINE = 0.82;

/* The disc is a billboard that faces the centre of the cube, so every face sees the same thing. */
static void place_on_cube_face(const disc *shape, const ws_sky_surface *face, ws_sky_sprite *out)
{
    ws_vec3 towards = shape->direction;
    double unit = shape->unit_px / WS_SKYBOX_RADIUS_PX, reach = unit * shape->reach;
    /* Skips what is beyond the face's corners, or partly behind its plane. */
    double facing = ws_vec3_dot(towards, face->forward);
    *out = (ws_sky_sprite){.x = -1, .y = -1};
    if (facing < CORNER_COSINE - CORNER_SINE * reach || facing < 1.5 * reach)
        return;
    ws_vec3 east = ws_vec3_unit((ws_vec3){towards.z, 0, -towards.x});
    ws_vec3 south = ws_vec3_cross(east, towards);
    ws_vec3 u = ws_vec3_offset(ws_vec3_scale(east, shape->heading.x), south, shape->heading.y);
    ws_vec3 v = ws_vec3_cross(u, towards);
    /* Its centre on the face, and the most that perspective can stretch its reach. */
    double half = face->zoom * WS_SKYBOX_RADIUS_PX, scale = half * half / facing;
    set_bounds((ws_vec2){ws_vec3_dot(towards, face->right) * scale + half - 0.5,
                         ws_vec3_dot(towards, face->down) * scale + half - 0.5},
               half * reach / (facing * (facing - reach)), out);
    ws_vec3 anchor =
        ws_vec3_add(face->corner, ws_vec3_offset(ws_vec3_scale(face->right, (double)out->x),
                                                 face->down, (double)out->y));
    set_axis(out->u, face, anchor, ws_vec3_scale(u, 1 / unit));
    set_axis(out->v, face, anchor, ws_vec3_scale(v, 1 / unit));
    set_axis(out->w, face, anchor, towards);
}

static void place(const disc *shape, const ws_sky_surface *surface, ws_sky_sprite *out)
{
    if (surface->is_cube_face)
        place_on_cube_face(shape, surface, out);
    else
        place_flat(shape, surface->zoom, out);
    out->reach = (float)shape->reach;
    out->pixel = (float)(1 / (shape->unit_px * surface->zoom));
}

/* The skybox's stars are those of a rectangle of the sphere's area, wrapped round it. */
static const ws_sky_area SPHERE_AREA = {0, 0, (int32_t)(WS_TAU *WS_SKYBOX_RADIUS_PX),
                                        2 * WS_SKYBOX_RADIUS_PX};

static ws_vec3 wrap_onto_sphere(const ws_sky_star *star)
{
    double height = (star->y + 0.01) / WS_SKYBOX_RADIUS_PX - 1, ring = sqrt(1 - height * height);
    double angle = star->x / WS_SKYBOX_RADIUS_PX;
    return (ws_vec3){ring * ws_cos(angle), height, ring * ws_sin(angle)};
}

/* A test without trigonometry that passes every star within reach radians of a face. */
static bool may_reach_face(const ws_sky_star *star, const ws_sky_surface *face, double longitude,
                           double reach)
{
    double height = star->y / WS_SKYBOX_RADIUS_PX - 1, margin = 2 * reach + 0.01;
    if (face->forward.y != 0)
        return height * face->forward.y > CORNER_COSINE - margin;
    double apart = fabs(star->x / WS_SKYBOX_RADIUS_PX - longitude);
    return fabs(height) < sqrt(0.5) + margin && ws_min(apart, WS_TAU - apart) < WS_PI / 4 + margin;
}

static ws_status make_star_sprites(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer,
                                   const ws_sky_surface *surface, ws_sky_area area,
                                   ws_sky_sprites *out)
{
    double min_px = MIN_RADIUS_PX / surface->zoom, radii = reaches[layer].radii;
    ws_sky_area source = SPHERE_AREA;
    if (!surface->is_cube_face)
        source =
            ws_sky_area_under(area, surface->zoom, ws_max(reaches[layer].max_px, radii * min_px));
    ws_sky_star *stars;
    int32_t count;
    ws_status status = ws_sky_stars(arena, sky, layer, source, &stars, &count);
    if (status != WS_OK)
        return status;
    out->stars = WS_NEW(arena, ws_sky_star_sprite, count);
    if (!out->stars)
        return WS_ERR_MEMORY;
    ws_vec3 forward = surface->forward;
    double longitude = WS_PI * (forward.z != 0 ? 1 - forward.z / 2 : forward.x < 0);
    for (const ws_sky_star *star = stars; star < stars + count; star++) {
        disc shape = {.centre = {(double)source.x + star->x, (double)source.y + star->y},
                      .heading = {1, 0},
                      .unit_px = ws_max(star->radius_px, min_px),
                      .reach = radii};
        if (surface->is_cube_face) {
            if (!may_reach_face(star, surface, longitude,
                                shape.unit_px * radii / WS_SKYBOX_RADIUS_PX))
                continue;
            shape.direction = wrap_onto_sphere(star);
        }
        /* A star that had to be widened is dimmed to match. */
        double share = star->radius_px / shape.unit_px;
        ws_sky_star_sprite *sprite = &out->stars[out->count];
        *sprite =
            (ws_sky_star_sprite){.tint = ws_rgb_from_hex(star->colour),
                                 .brightness = (float)(star->brightness * share * sqrt(share)),
                                 .glows = layer >= WS_SKY_MIDDLE_STARS,
                                 .spikes = star->spikes};
        place(&shape, surface, &sprite->at);
        out->count += ws_sky_sprite_touches(&sprite->at, area);
    }
    return WS_OK;
}

/* Rings and discs look best near level; a cluster's spikes must match the other stars'. */
static const double MAX_ROLL_RADIANS[] = {
    [WS_SKY_GALAXY] = WS_PI,   [WS_SKY_RINGED_GIANT] = 0.65, [WS_SKY_GLOBULAR_CLUSTER] = WS_PI,
    [WS_SKY_OPEN_CLUSTER] = 0, [WS_SKY_BLACK_HOLE] = 0.5,    [WS_SKY_PLANETARY_NEBULA] = WS_PI,
    [WS_SKY_PULSAR] = WS_PI,   [WS_SKY_COMET] = WS_PI};

static void add_landmark(const ws_sky_landmark *landmark, ws_vec3 direction,
                         const ws_sky_surface *surface, ws_sky_area area, ws_sky_sprites *out)
{
    double roll = 2 * ws_seed_unit(ws_seed_child(landmark->seed, "lean")) - 1;
    roll *= MAX_ROLL_RADIANS[landmark->kind];
    disc shape = {.centre = {landmark->x, landmark->y},
                  .direction = direction,
                  .heading = ws_vec2_heading(roll),
                  .unit_px = landmark->radius_px,
                  .reach = 1};
    ws_sky_landmark_sprite *sprite = &out->landmarks[out->count];
    sprite->landmark = *landmark;
    place(&shape, surface, &sprite->at);
    out->count += ws_sky_sprite_touches(&sprite->at, area);
}

static ws_status make_landmark_sprites(ws_arena *arena, const ws_sky *sky,
                                       const ws_sky_surface *surface, ws_sky_area area,
                                       ws_sky_sprites *out)
{
    ws_sky_landmark *found = NULL;
    int32_t count = WS_SKY_FACES;
    if (!surface->is_cube_face) {
        ws_status status =
            ws_sky_landmarks(arena, sky, ws_sky_area_under(area, surface->zoom, 1), &found, &count);
        if (status != WS_OK)
            return status;
    }
    out->landmarks = WS_NEW(arena, ws_sky_landmark_sprite, count);
    if (!out->landmarks)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        ws_sky_landmark around;
        ws_vec3 direction = found ? (ws_vec3){0} : ws_skybox_landmark(sky, (ws_sky_face)i, &around);
        add_landmark(found ? &found[i] : &around, direction, surface, area, out);
    }
    return WS_OK;
}

ws_status ws_sky_sprites_make(ws_arena *arena, const ws_sky *sky, ws_sky_layer layer,
                              const ws_sky_surface *surface, ws_sky_area area, ws_sky_sprites *out)
{
    *out = (ws_sky_sprites){0};
    return layer == WS_SKY_LANDMARKS ? make_landmark_sprites(arena, sky, surface, area, out)
                                     : make_star_sprites(arena, sky, layer, surface, area, out);
}
