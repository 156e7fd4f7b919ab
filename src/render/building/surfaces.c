/* The finishes of paint.c in 3D: roofs, gables, belfries, columns and the like. */
#include "gen/building/parts.h"
#include "render/building/facet.h"

#define DECAL_DEPTH 0.04
#define ROOF_THICKNESS 0.2
#define VERGE_M 0.4 /* How far a roof overhangs its gable. */
#define TILE_LIP 0.07

enum {
    DARKNESS = 0x383040,
    LAMPLIGHT = 0xFFD478,
    MAX_COURSES = 14
};

static uint32_t attic_lamp(const ws_building_mesher *m, int32_t bay, int32_t index)
{
    const int32_t attic = WS_BUILDING_MAX_STOREYS;
    return ws_window_lamp(m->model->building, bay, attic,
                          (uint32_t)m->model->building->seed + ws_side_salt(index));
}

/* The slope, made into a slab that is lifted clear of it and overhangs any gables. */
static ws_facet roof_slab(const ws_facet *f, const ws_solid *solid, int32_t index)
{
    bool gabled =
        !solid->round && solid->wall.finish == WS_FINISH_GABLE &&
        (index % 2 ? solid->base.front == solid->top.front : solid->base.left == solid->top.left);
    ws_vec3 corners[4], verge = ws_vec3_scale(f->along, gabled ? VERGE_M : 0);
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = (i == 0 || i == 3 ? ws_vec3_sub : ws_vec3_add)(f->corners[i], verge);
        corners[i].y += ROOF_THICKNESS;
    }
    return ws_facet_make(f->scene, corners);
}

static ws_vec3 lowered(ws_vec3 p, double by)
{
    return (ws_vec3){p.x, p.y - by, p.z};
}

/* Its eaves and, if it overhangs, its verges and underside. */
static void add_roof_edges(const ws_facet *slab, bool overhangs)
{
    const double below_gable_top = 0.02;
    const ws_vec3 *c = slab->corners;
    const double thickness = ROOF_THICKNESS + (overhangs ? below_gable_top : 0);
    for (int32_t i = 0; i < 4; i++)
        if (i == 0 || (overhangs && i != 2))
            ws_scene_quad(slab->scene, c[i], c[(i + 1) % 4], lowered(c[(i + 1) % 4], thickness),
                          lowered(c[i], thickness));
    if (overhangs)
        ws_scene_quad(slab->scene, lowered(c[0], thickness), lowered(c[1], thickness),
                      lowered(c[2], thickness), lowered(c[3], thickness));
}

/* Snow lies on a roof from this share of the way up from the eaves. */
static const double SNOW_START = 0.2, COURSE_M = 0.85, ODD_TILE_M = 0.9;

/* Rows of tiles, each with a raised lower edge, and a few odd tiles among them. */
static void add_courses(const ws_building_mesher *m, const ws_facet *slab, uint32_t colour,
                        bool snowy)
{
    const double least_width_share = 0.8; /* A hip's narrow courses have no odd tile. */
    double length = (slab->top - slab->bottom) * ws_vec3_length(slab->up);
    int32_t count =
        m->lod > 0 ? 1 + 3 * snowy : ws_clampi(ws_nearest(length / COURSE_M), 1, MAX_COURSES);
    for (int32_t i = 0; i < count; i++) {
        double t0 = (double)i / count, t1 = (double)(i + 1) / count;
        bool white = snowy && t0 > SNOW_START;
        ws_scene_colour(m->scene, white ? WS_SNOW : ws_colour_step(colour, -(i % 2)));
        if (white || m->lod > 0) {
            ws_facet_patch(slab, 0, t0, 1, white ? 1 : t1);
            if (white)
                return;
            continue;
        }
        ws_vec3 a = ws_facet_between(slab, 0, t0), b = ws_facet_between(slab, 1, t0);
        ws_vec3 row[4] = {lowered(a, -TILE_LIP), lowered(b, -TILE_LIP),
                          ws_facet_between(slab, 1, t1), ws_facet_between(slab, 0, t1)};
        ws_facet course = {.scene = m->scene, .corners = {row[0], row[1], row[2], row[3]}};
        double width = ws_vec3_length(ws_vec3_sub(row[2], row[3])),
               odd = ODD_TILE_M / ws_max(width, 1);
        double at = (double)(ws_pixel_hash(i, (int32_t)width, colour) % 64) / 64 * (1 - odd);
        bool has_odd = width > least_width_share * slab->width && width > 4;
        ws_facet_patch(&course, 0, 0, has_odd ? at : 1, 1);
        if (has_odd) {
            ws_facet_patch(&course, at + odd, 0, 1, 1);
            ws_scene_colour(m->scene, ws_colour_step(colour, 1));
            ws_facet_patch(&course, at, 0, at + odd, 1);
        }
        ws_scene_colour(m->scene, ws_colour_step(colour, -3));
        ws_scene_quad(m->scene, b, a, row[0], row[1]);
    }
}

static const double ROOF_SHEET_M = 0.9;

static void add_roofing(const ws_building_mesher *m, const ws_facet *f, const ws_solid *solid,
                        int32_t index, uint32_t colour)
{
    const ws_building *b = m->model->building;
    bool snowy = b->climate == WS_CLIMATE_COLD && b->zone != WS_ZONE_CIVIC;
    bool sheet = ws_style_is_modern(b->style) || b->roof == WS_ROOF_SAWTOOTH;
    bool dome = solid->round && b->roof == WS_ROOF_DOME;
    if (m->lod >= 2 || dome || (sheet && solid->wall.finish != WS_FINISH_GABLE)) {
        colour = snowy ? WS_SNOW : colour;
        if (m->lod == 0 && !dome)
            ws_facet_stripes(f, true, ROOF_SHEET_M, colour, ws_colour_step(colour, -1));
        else
            ws_facet_stripes(f, true, INFINITY, ws_colour_step(colour, dome ? -(index / 2 % 2) : 0),
                             0);
        return;
    }
    ws_facet slab = roof_slab(f, solid, index);
    ws_scene_colour(m->scene, ws_colour_step(colour, -3));
    add_roof_edges(&slab, slab.width > f->width + VERGE_M);
    if (sheet && !snowy && m->lod == 0)
        ws_facet_stripes(&slab, true, ROOF_SHEET_M, colour, ws_colour_step(colour, -1));
    else
        add_courses(m, &slab, colour, snowy);
}

static void add_small_window(const ws_building_mesher *m, const ws_facet *f, ws_vec2 centre,
                             ws_vec2 half, uint32_t lamp)
{
    const double frame_depth = 0.08, glass_depth = 0.11;
    const double frame = 0.12;
    ws_scene_colour(m->scene, m->model->trim);
    ws_facet_block(f, centre.x - half.x - frame, centre.y - half.y - frame,
                   centre.x + half.x + frame, centre.y + half.y + frame, frame_depth);
    ws_mesh_glass(m, 1, lamp);
    ws_facet_panel(f, centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y,
                   glass_depth);
}

/* A lower gable has no room for an attic window. */
static const double LEAST_WINDOWED_GABLE_M = 2.6, GABLE_TIMBER_M = 0.2;

static void add_gable(const ws_building_mesher *m, const ws_facet *f, int32_t index,
                      uint32_t colour)
{
    static const ws_vec2 half_window = {0.4, 0.45};
    const double highest_window = 1.7, window_share = 0.4, collar_above_window = 0.85,
                 collar_depth = 0.05;
    const double below_ridge = 0.1, strut_spread = 0.62, strut_foot = 0.3;
    const ws_building *b = m->model->building;
    double height = f->top - f->bottom, middle = f->width / 2;
    ws_mesh_walling(m, f, colour, ws_side_salt(index));
    if (m->lod >= 2 || height < LEAST_WINDOWED_GABLE_M)
        return;
    double level = f->bottom + ws_min(highest_window, window_share * height);
    add_small_window(m, f, (ws_vec2){middle, level}, half_window, attic_lamp(m, 0, index));
    if (b->style != WS_STYLE_TIMBER || b->zone == WS_ZONE_CIVIC)
        return;
    double collar = level + collar_above_window, reach = middle * (f->top - collar) / height;
    ws_scene_colour(m->scene, m->model->trim);
    ws_facet_strip(f, (ws_vec2){middle - reach, collar}, (ws_vec2){middle + reach, collar},
                   GABLE_TIMBER_M, collar_depth);
    ws_facet_strip(f, (ws_vec2){middle, collar}, (ws_vec2){middle, f->top - below_ridge},
                   GABLE_TIMBER_M, DECAL_DEPTH);
    for (int32_t side = -1; side <= 1; side += 2)
        ws_facet_strip(f, (ws_vec2){middle + side * strut_spread * middle, f->bottom + strut_foot},
                       (ws_vec2){middle + side * 0.5 * reach, collar}, GABLE_TIMBER_M, DECAL_DEPTH);
}

/* Upright windows that stand out of a mansard's steep slope. */
static void add_dormers(const ws_building_mesher *m, const ws_facet *f, int32_t index)
{
    const double sill = 0.6, head = 2.2, frame = 0.15, lintel = 0.2, face_depth = 0.88,
                 glass_depth = 0.92;
    const double pitch = 3, half = 0.65, low = f->bottom + sill, high = f->bottom + head;
    int32_t count = (int32_t)((f->width - 2) / pitch);
    ws_vec3 out = ws_vec3_unit((ws_vec3){f->out.x, 0, f->out.z});
    ws_facet front = *f;
    front.up = (ws_vec3){0, 1, 0};
    front.out = out;
    front.origin = ws_vec3_sub((ws_vec3){f->corners[0].x, 0, f->corners[0].z}, out);
    for (int32_t i = 0; i < count; i++) {
        double u = f->width / 2 + (i - (count - 1) / 2.0) * pitch;
        ws_scene_colour(m->scene, m->model->trim);
        ws_facet_block(&front, u - half, low, u + half, high, face_depth);
        ws_mesh_glass(m, 1, attic_lamp(m, i, index));
        ws_facet_panel(&front, u - half + frame, low + frame, u + half - frame, high - lintel,
                       glass_depth);
    }
}

static void add_arcade(const ws_building_mesher *m, const ws_facet *f, int32_t index, bool round)
{
    const double pitch_m = 2.2, widest_half_m = 0.7, narrow_facet_m = 1.2;
    const double half_share = 0.28, sill_share = 0.28, lintel_share = 0.15;
    int32_t count = ws_maxi((int32_t)(f->width / pitch_m), 1);
    double half = ws_min(half_share * f->width / count, widest_half_m), height = f->top - f->bottom;
    ws_scene_emissive(m->scene, DARKNESS, attic_lamp(m, 0, 0));
    for (int32_t i = 0; i < count && (!round || f->width > narrow_facet_m || index % 2); i++) {
        double u = f->width * (i + 0.5) / count;
        ws_facet_arch(f, u - half, f->bottom + sill_share * height, u + half,
                      f->top - lintel_share * height, DECAL_DEPTH);
    }
}

/* The face and the hands are shares of the clock's radius. */
static const double CLOCK_FACE = 0.85, MINUTE_HAND = 0.7, HOUR_HAND = 0.48;

static void add_clock(const ws_building_mesher *m, const ws_facet *f)
{
    const double wall_share = 0.38, largest_m = 1.7, minute_width_m = 0.12, hour_width_m = 0.16;
    ws_vec2 centre = {f->width / 2, (f->bottom + f->top) / 2};
    double radius = ws_min(wall_share * f->width, largest_m);
    ws_scene_emissive(m->scene, 0xFFF4D0, 0xFFF4D0);
    ws_facet_disc(f, centre, CLOCK_FACE * radius, 2 * DECAL_DEPTH);
    ws_scene_colour(m->scene, WS_DARK_METAL);
    ws_facet_disc(f, centre, radius, DECAL_DEPTH);
    ws_facet_strip(f, centre, (ws_vec2){centre.x, centre.y + MINUTE_HAND * radius}, minute_width_m,
                   3 * DECAL_DEPTH);
    ws_facet_strip(f, centre, (ws_vec2){centre.x - HOUR_HAND * radius, centre.y}, hour_width_m,
                   3 * DECAL_DEPTH);
}

static void add_glazing(const ws_building_mesher *m, const ws_facet *f, const ws_solid *solid,
                        int32_t index)
{
    const double pane_m = 0.9, margin = 0.12, half_bar = 0.05, sill = 0.55, lintel = 0.25;
    bool sawtooth = !solid->clutter;
    int32_t count = ws_maxi((int32_t)(f->width / (sawtooth ? 2 : pane_m)), 1);
    if (index % 2 != sawtooth)
        return;
    for (int32_t i = 0; i < count; i++) {
        ws_mesh_glass(m, 1 + i % 2, attic_lamp(m, sawtooth ? i / 2 : 0, index));
        ws_facet_panel(f, ws_lerp(margin, f->width - margin, (double)i / count) + half_bar,
                       f->bottom + sill,
                       ws_lerp(margin, f->width - margin, (i + 1.0) / count) - half_bar,
                       f->top - lintel, DECAL_DEPTH);
    }
}

/* The outside and inside of a wall with merlons. A side of no thickness is seen from both. */
static void add_battlement(const ws_facet *f, const ws_solid *solid, int32_t index)
{
    const double solid_share = 0.45; /* Of its height, below the gaps. */
    bool long_side = (ws_rect_width(solid->base) > ws_rect_depth(solid->base)) == (index % 2 == 0);
    double middle = ws_lerp(f->bottom, f->top, solid_share),
           thickness = ws_rect_narrow(solid->base);
    if (!long_side || index > 1)
        return;
    ws_facet inner = *f;
    inner.origin = ws_vec3_sub(f->origin, ws_vec3_scale(f->out, thickness));
    int32_t count = 2 * ws_maxi(ws_nearest(f->width / 2), 1) + 1;
    for (int32_t i = -1; i < count; i += i < 0 ? 1 : 2) {
        double u0 = i < 0 ? 0 : f->width * i / count, u1 = i < 0 ? f->width : u0 + f->width / count;
        double v0 = i < 0 ? f->bottom : middle, v1 = i < 0 ? middle : f->top;
        ws_facet_block(&inner, u0, v0, u1, v1, thickness);
        ws_scene_quad(f->scene, ws_facet_point(&inner, u0, v0, 0),
                      ws_facet_point(&inner, u1, v0, 0), ws_facet_point(&inner, u1, v1, 0),
                      ws_facet_point(&inner, u0, v1, 0));
    }
}

/* White blocks of uneven width stand for letters. */
static const double LETTER_PITCH_M = 1.1, LETTER_HEIGHT_M = 0.65;

static void add_sign(const ws_building_mesher *m, const ws_facet *f, uint32_t colour)
{
    const double narrowest_half_m = 0.2, half_step_m = 0.1, margin_m = 0.3;
    ws_scene_emissive(m->scene, colour, colour);
    ws_facet_patch(f, 0, 0, 1, 1);
    ws_scene_emissive(m->scene, WS_WHITE, WS_WHITE);
    for (int32_t i = 0; i < (int32_t)((f->top - f->bottom) / LETTER_PITCH_M) && f->width > 1; i++) {
        double half = narrowest_half_m + half_step_m * (ws_pixel_hash(i, 0, colour) % 3),
               v = f->bottom + margin_m + LETTER_PITCH_M * i;
        ws_facet_panel(f, f->width / 2 - half, v, f->width / 2 + half, v + LETTER_HEIGHT_M,
                       DECAL_DEPTH);
    }
}

/* Panes of glass or solar cells, in a pale grid. Glass domes are lit from within. */
static void add_panels(const ws_building_mesher *m, const ws_facet *f, uint32_t colour,
                       int32_t index)
{
    const double panel_m = 1.5;
    bool glass = colour >> 16 > 0x70;
    int32_t count = m->lod > 0 ? 1 : ws_clampi(ws_nearest(f->width / panel_m), 1, 8);
    for (int32_t i = 0; i < count; i++) {
        ws_scene_emissive(m->scene, ws_colour_step(colour, (i + index) % 2 * 2),
                          glass ? ws_colour_step(LAMPLIGHT, -7) : 0);
        ws_facet_patch(f, (double)i / count, 0, (i + 1.0) / count, 1);
    }
}

/* The width of one stripe of each striped finish. */
static const double LOUVRE_M = 0.28, BAND_M = 2.1, STRIPE_M = 0.6, LATTICE_M = 0.55;

void ws_mesh_side(const ws_building_mesher *m, const ws_facet *f, const ws_solid *solid,
                  int32_t index, ws_solid_material material)
{
    uint32_t colour = material.colour;
    bool near = m->lod < 2;
    ws_scene_emissive(m->scene, colour, material.finish == WS_FINISH_GLOW ? colour : 0);
    switch (material.finish) {
    case WS_FINISH_WALLING:
    case WS_FINISH_MASONRY:
        ws_mesh_walling(m, f, colour, ws_side_salt(index));
        return;
    case WS_FINISH_GABLE:
        add_gable(m, f, index, colour);
        return;
    case WS_FINISH_ROOFING:
        add_roofing(m, f, solid, index, colour);
        return;
    case WS_FINISH_BATTLEMENT:
        add_battlement(f, solid, index);
        return;
    case WS_FINISH_LOUVRES:
        ws_facet_stripes(f, false, LOUVRE_M, colour, ws_colour_step(colour, -4));
        return;
    case WS_FINISH_BANDS:
        ws_facet_stripes(f, false, BAND_M, colour, WS_WHITE);
        return;
    case WS_FINISH_STRIPES:
        ws_facet_stripes(f, true, STRIPE_M, colour, WS_WHITE);
        return;
    case WS_FINISH_LATTICE:
        ws_facet_stripes(f, false, LATTICE_M, colour, 0xC8B48C);
        return;
    case WS_FINISH_SIGN:
        add_sign(m, f, colour);
        return;
    case WS_FINISH_PANELS:
        add_panels(m, f, colour, index);
        return;
    default:
        break;
    }
    ws_facet_patch(f, 0, 0, 1, 1);
    if (material.finish == WS_FINISH_DORMERS && near)
        add_dormers(m, f, index);
    else if (material.finish == WS_FINISH_BELFRY)
        add_arcade(m, f, index, solid->round);
    else if (material.finish == WS_FINISH_CLOCK)
        add_clock(m, f);
    else if (material.finish == WS_FINISH_GLAZING)
        add_glazing(m, f, solid, index);
}

static void add_parapet(const ws_building_mesher *m, const ws_solid *solid, double level)
{
    const double kerb_height = 0.15;
    const double width = 0.35, height = solid->clutter ? kerb_height : 0.5, over = 0.12;
    const ws_building *b = m->model->building;
    ws_rect r = ws_rect_inset(solid->top, (float)-over, (float)-over);
    ws_vec3 low = {r.left, level - over, r.front}, high = {r.right, level + height, r.back};
    ws_scene_colour(m->scene, b->style == WS_STYLE_GLASS ? m->model->trim
                                                         : ws_colour_step(b->wall_colour, 2));
    ws_scene_box(m->scene, low, (ws_vec3){high.x, high.y, low.z + width}, WS_BOX_ALL);
    ws_scene_box(m->scene, (ws_vec3){low.x, low.y, high.z - width}, high, WS_BOX_ALL);
    low.z += width;
    high.z -= width;
    uint32_t faces = WS_BOX_ALL & ~(WS_BOX_LOW_Z | WS_BOX_HIGH_Z);
    ws_scene_box(m->scene, low, (ws_vec3){low.x + width, high.y, high.z}, faces);
    ws_scene_box(m->scene, (ws_vec3){high.x - width, low.y, low.z}, high, faces);
}

static void add_helipad(const ws_building_mesher *m, const ws_solid *solid, double level)
{
    const double ring_outside = 4, ring_inside = 3.5;
    /* Halves of the letter H. */
    const double tall = 1.9, wide = 1.4, gap = 0.8, bar = 0.3;
    ws_rect middle = ws_rect_core(solid->top, 0);
    ws_facet deck = {.scene = m->scene,
                     .origin = {middle.left, level, middle.front},
                     .along = {1, 0, 0},
                     .up = {0, 0, 1},
                     .out = {0, 1, 0}};
    ws_scene_emissive(m->scene, WS_GOLD, WS_GOLD);
    ws_facet_disc(&deck, (ws_vec2){0, 0}, ring_outside, DECAL_DEPTH);
    ws_scene_colour(m->scene, solid->roof.colour);
    ws_facet_disc(&deck, (ws_vec2){0, 0}, ring_inside, 2 * DECAL_DEPTH);
    ws_scene_colour(m->scene, WS_WHITE);
    ws_facet_panel(&deck, -wide, -tall, -gap, tall, 3 * DECAL_DEPTH);
    ws_facet_panel(&deck, gap, -tall, wide, tall, 3 * DECAL_DEPTH);
    ws_facet_panel(&deck, -gap, -bar, gap, bar, 3 * DECAL_DEPTH);
}

void ws_mesh_top(const ws_building_mesher *m, const ws_solid *solid, const ws_vec3 *corners,
                 int32_t count)
{
    ws_finish finish = solid->roof.finish;
    if (finish == WS_FINISH_BATTLEMENT)
        return;
    bool snowy = finish == WS_FINISH_TERRACE && m->model->building->climate == WS_CLIMATE_COLD;
    uint32_t colour = snowy ? WS_SNOW : solid->roof.colour;
    ws_scene_emissive(m->scene, colour, finish == WS_FINISH_GLOW ? colour : 0);
    if (finish == WS_FINISH_STRIPES && count == 4 && ws_rect_narrow(solid->top) > 0) {
        ws_facet top = {.scene = m->scene,
                        .corners = {corners[3], corners[2], corners[1], corners[0]},
                        .width = ws_rect_width(solid->top)};
        ws_facet_stripes(&top, true, 0.5, colour, WS_WHITE);
        return;
    }
    ws_scene_face(m->scene, corners, count);
    if (finish == WS_FINISH_TERRACE && m->lod < 2)
        add_parapet(m, solid, corners[0].y);
    else if (finish == WS_FINISH_HELIPAD)
        add_helipad(m, solid, corners[0].y);
}
