/* Draws solids into an isometric buffer and its shadow map, face by face. */
#include "render/building/iso.h"

static int16_t *no_heights(ws_arena *arena, int32_t count)
{
    int16_t *heights = WS_NEW(arena, int16_t, count + WS_MAX_LANES);
    for (int32_t i = 0; heights && i < count; i += WS_MAX_LANES)
        for (int32_t k = 0; k < WS_MAX_LANES; k++)
            heights[i + k] = WS_NO_HEIGHT;
    return heights;
}

bool ws_iso_buffer_make(ws_arena *arena, int32_t width, int32_t height, ws_vec2 origin, double zoom,
                        double tallest, bool night, ws_iso_buffer *out)
{
    int32_t reach = (int32_t)(tallest * zoom), margin = reach / 3;
    *out = (ws_iso_buffer){.width = width,
                           .height = height,
                           .origin = origin,
                           .zoom = zoom,
                           .night = night,
                           .shadow_margin = margin};
    if (!night) {
        out->shadow_width = width + margin + (int32_t)(reach * WS_SHADOW_REACH);
        out->shadow_height = height + margin + reach;
    }
    /* Vector kernels read past the last pixel. */
    int32_t count = width * height + 2 * WS_MAX_LANES;
    out->paints = WS_ZEROED(arena, ws_iso_paint, count);
    out->heights = no_heights(arena, count);
    out->shadows = no_heights(arena, out->shadow_width * out->shadow_height);
    return out->paints && out->heights && out->shadows;
}

static ws_vec2 shadow_point(const ws_iso_buffer *iso, ws_vec2 at, double height)
{
    return (ws_vec2){at.x + height * iso->zoom * WS_SHADOW_REACH + iso->shadow_margin,
                     at.y + height * iso->zoom + iso->shadow_margin};
}

/* Only faces turned from the sun cast shadows, so that lit ones cannot shade themselves. */
static void shadow_face(ws_iso_buffer *iso, ws_face_corner *corners, int32_t count, double sign)
{
    if (iso->night)
        return;
    for (int32_t i = 0; i < count; i++)
        corners[i].at = shadow_point(iso, corners[i].at, corners[i].values[WS_FACE_HEIGHT]);
    WS_KERNEL_PICK(ws_iso_shadow_face)(iso, corners, count, sign);
}

void ws_iso_ball_shadow(ws_iso_buffer *iso, ws_vec2 place, double height, double radius)
{
    ws_vec2 centre = shadow_point(iso, ws_iso_point(iso, place, height), height);
    double wide = radius * iso->zoom * 1.1, deep = wide * 0.5;
    int16_t level = ws_iso_height(height - radius);
    int32_t bottom = (int32_t)ws_clamp(centre.y + deep + 0.5, 0, iso->shadow_height);
    for (int32_t y = (int32_t)ws_clamp(centre.y - deep + 0.5, 0, iso->shadow_height); y < bottom;
         y++) {
        double down = (y + 0.5 - centre.y) / deep, half = wide * sqrt(ws_max(1 - down * down, 0));
        int16_t *row = iso->shadows + y * iso->shadow_width;
        int32_t right = (int32_t)ws_clamp(centre.x + half + 0.5, 0, iso->shadow_width);
        for (int32_t x = (int32_t)ws_clamp(centre.x - half + 0.5, 0, iso->shadow_width); x < right;
             x++)
            row[x] = (int16_t)ws_maxi(row[x], level);
    }
}

/*
 * The step on the ramp for a face, from how much it faces the sun and the sky. outwards is its
 * bearing, and run_m is how far it leans back over its rise.
 */
static int32_t tone_of(ws_vec2 outwards, double run_m, double rise_px)
{
    double rise_m = rise_px / WS_PX_PER_M,
           size = ws_max(sqrt(run_m * run_m + rise_m * rise_m), 1e-6);
    double sunward = (0.25 * outwards.y - outwards.x * 0.75) * rise_m / size, upward = run_m / size;
    return (int32_t)ws_floor(WS_TONE_EVEN - 0.3 + 3.1 * sunward + 1.5 * upward);
}

static ws_face_corner corner_at(const ws_iso_buffer *iso, const ws_iso_placement *placement,
                                ws_vec2 point, double height, double u, double v)
{
    height += placement->floor;
    return (ws_face_corner){ws_iso_point(iso, ws_iso_place(placement, point), height),
                            {height, u, v}};
}

/* A solid on its way to the buffer. */
typedef struct solid_job {
    ws_iso_buffer *iso;
    const ws_solid *solid;
    const ws_iso_placement *placement;
    ws_vec2 base[WS_SOLID_MOST_SIDES], top[WS_SOLID_MOST_SIDES];
    int32_t count;
    double girth_px;
    ws_face face;
} solid_job;

static void draw_side(solid_job *j, int32_t index, double start_px)
{
    const ws_solid *solid = j->solid;
    int32_t next = (index + 1) % j->count;
    ws_vec2 a = j->base[index], b = j->base[next], along = ws_vec2_direction(a, b);
    double run = ws_vec2_cross(along, ws_vec2_sub(j->top[index], a)),
           rise = solid->high - solid->low;
    bool upright = fabs(run) < 0.01 || solid->leaning;
    /* A slope is measured as it is drawn, so that its courses fall on whole pixels. */
    double tall = upright ? rise : rise + 2 * fabs(run), wide = 2 * ws_vec2_distance(a, b);
    ws_face_corner corners[] = {
        corner_at(j->iso, j->placement, a, solid->low, start_px, 0),
        corner_at(j->iso, j->placement, b, solid->low, start_px + wide, 0),
        corner_at(j->iso, j->placement, j->top[next], solid->high,
                  start_px + 2 * ws_vec2_dot(along, ws_vec2_sub(j->top[next], a)), tall),
        corner_at(j->iso, j->placement, j->top[index], solid->high,
                  start_px + 2 * ws_vec2_dot(along, ws_vec2_sub(j->top[index], a)), tall)};

    ws_vec2 outwards = ws_vec2_perp(ws_vec2_sub(ws_iso_place(j->placement, (ws_vec2){0, 0}),
                                                ws_iso_place(j->placement, along)));
    ws_face face = j->face;
    face.material = upright ? solid->wall : solid->roof;
    face.side = !upright ? WS_FACE_SLOPE : solid->round ? WS_FACE_SIDE : ws_box_side(index);
    face.width = ws_maxi((int32_t)((solid->round ? j->girth_px : wide) + 0.5), 1);
    face.height = ws_maxi((int32_t)(tall + 0.5), 1);
    face.tone = tone_of(outwards, run, rise);
    face.salt += solid->round ? 0 : ws_side_salt(index);
    WS_KERNEL_PICK(ws_iso_paint_face)
    (j->iso, corners, 4, &face,
     (face.tone >= WS_TONE_EVEN - 1 ? WS_ISO_SUNWARD : 0) | (solid->fine ? WS_ISO_FINE : 0));
    shadow_face(j->iso, corners, 4, -1);
}

static void draw_ends(solid_job *j)
{
    const ws_solid *solid = j->solid;
    ws_face_corner corners[WS_SOLID_MOST_SIDES];
    for (int32_t i = 0; i < j->count; i++)
        corners[i] =
            corner_at(j->iso, j->placement, j->top[i], solid->high,
                      2 * (j->top[i].x - solid->top.left), 2 * (j->top[i].y - solid->top.front));
    ws_face face = j->face;
    face.material = solid->roof;
    face.side = WS_FACE_TOP;
    face.width = ws_maxi((int32_t)(2 * (solid->top.right - solid->top.left) + 0.5F), 1);
    face.height = ws_maxi((int32_t)(2 * (solid->top.back - solid->top.front) + 0.5F), 1);
    face.tone = WS_TONE_EVEN + 1;
    WS_KERNEL_PICK(ws_iso_paint_face)
    (j->iso, corners, j->count, &face, WS_ISO_SUNWARD | (solid->fine ? WS_ISO_FINE : 0));
    if (solid->low <= 0)
        return;
    for (int32_t i = 0; i < j->count; i++)
        corners[i] = corner_at(j->iso, j->placement, j->base[i], solid->low, 0, 0);
    shadow_face(j->iso, corners, j->count, 1);
}

void ws_iso_solid(ws_iso_buffer *iso, const ws_model *model, const ws_solid *solid,
                  const ws_iso_placement *placement)
{
    solid_job j;
    j.iso = iso;
    j.solid = solid;
    j.placement = placement;
    j.count = ws_solid_corners(solid, iso->zoom < 1 ? 12 : WS_SOLID_MOST_SIDES, j.base, j.top);
    j.face = (ws_face){model, .floor = (int32_t)ws_floor(solid->low + 0.5),
                       .salt = model->building ? (uint32_t)model->building->seed : 0,
                       .night = iso->night};
    double starts_px[WS_SOLID_MOST_SIDES + 1];
    starts_px[0] = 0; /* A round solid's sides share one pattern, which runs all the way round. */
    for (int32_t i = 0; i < j.count; i++)
        starts_px[i + 1] =
            solid->round ? starts_px[i] + 2 * ws_vec2_distance(j.base[i], j.base[(i + 1) % j.count])
                         : 0;
    j.girth_px = starts_px[j.count];
    for (int32_t i = 0; i < j.count; i++)
        draw_side(&j, i, starts_px[i]);
    draw_ends(&j);
}

void ws_iso_model(ws_iso_buffer *iso, const ws_model *model, const ws_iso_placement *placement)
{
    /* From the top down, so that fewer pixels are painted twice. */
    for (int32_t i = model->count - 1; i >= 0; i--)
        ws_iso_solid(iso, model, &model->solids[i], placement);
}
