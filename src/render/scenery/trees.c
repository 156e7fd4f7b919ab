/*
 * The shapes of trees, from limbs, cones and blobs. Each is modelled one unit tall with y up, so
 * every length is a share of its height. Level of detail 0 is the finest, and 3 the coarsest.
 */
#include "render/scenery/shapes.h"

static int32_t limb_sides(const ws_prop_modeller *m)
{
    return m->lod == 0 ? 6 : m->lod == 1 ? 4 : 3;
}

/* The roots flare out at the foot: their height, and their radius over the trunk's. */
static const double FLARE_HEIGHT = 0.07, FLARE_WIDTH = 1.8;

/* The coarsest trees have no trunk, unless it is so tall that the crown would seem to float. */
static const double BARE_TRUNK_HEIGHT = 0.6;

static void add_trunk(ws_prop_modeller *m, uint32_t colour, ws_vec3 top, double top_share)
{
    double radius = m->prop->solid_radius_m / m->prop->height_m;
    ws_vec3 foot = {0, WS_ROOT_DEPTH, 0};
    ws_scene_colour(m->scene, colour);
    if (m->lod < 3 || top.y > BARE_TRUNK_HEIGHT)
        ws_scene_limb(m->scene, foot, top, radius, radius * top_share, limb_sides(m));
    if (m->lod == 0)
        ws_scene_limb(m->scene, foot, (ws_vec3){0, FLARE_HEIGHT, 0}, FLARE_WIDTH * radius,
                      0.7 * radius, 5);
}

static ws_vec3 leaning(ws_prop_modeller *m, double most, double height)
{
    ws_vec2 bearing = ws_vec2_heading(ws_modeller_range(m, 0, WS_TAU));
    return ws_outwards(bearing, ws_modeller_range(m, 0.3 * most, most), height);
}

/* A flat-topped crown, which from afar looks rounder than a coarse blob does. */
static void add_plain_crown(ws_prop_modeller *m, double radius)
{
    const double base = 0.32, widest = 0.6, top = 0.95, top_share = 0.5;
    ws_scene_limb(m->scene, (ws_vec3){0, widest, 0}, (ws_vec3){0, top, 0}, radius,
                  top_share * radius, 5);
    ws_scene_limb(m->scene, (ws_vec3){0, widest, 0}, (ws_vec3){0, base, 0}, radius, 0, 5);
}

void ws_model_broadleaf(ws_prop_modeller *m)
{
    double spread = ws_modeller_range(m, 0.7, 1);
    ws_vec3 fork = leaning(m, 0.03, 0.36);
    add_trunk(m, WS_BARK, m->lod == 0 ? fork : (ws_vec3){fork.x, 0.5, fork.z}, 0.7);
    int32_t boughs = m->lod == 0 ? ws_rng_between(&m->rng, 5, 6) : m->lod == 1 ? 2 : 0;
    ws_modeller_tone(m, m->lod == 0);
    if (m->lod == 0)
        ws_modeller_blob(m, (ws_vec3){fork.x, 0.76, fork.z}, 0.27 * spread, 0.23);
    else if (m->lod == 2)
        add_plain_crown(m, 0.38 * spread);
    else
        ws_modeller_blob(m, (ws_vec3){0, 0.63, 0}, 0.35 * spread, 0.35);
    for (int32_t i = 0; i < boughs; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, boughs);
        double size = ws_modeller_range(m, 0.17, 0.22);
        ws_vec3 end = ws_outwards(bearing, 0.23 * spread, ws_modeller_range(m, 0.46, 0.64));
        ws_modeller_tone(m, -(i % 2));
        ws_modeller_blob(m, end, size, 0.82 * size);
        ws_scene_colour(m->scene, WS_BARK);
        if (m->lod == 0)
            ws_scene_limb(m->scene, (ws_vec3){fork.x, fork.y - 0.08, fork.z}, end, 0.02, 0, 4);
    }
}

/* Each tier is taller than the step to the next, so that they overlap. */
static const double TIER_OVERLAP = 1.75, TIER_NARROWING = 0.85;
/* Snow is a second cone, a little wider than the tier so that the two do not z-fight. */
static const double SNOW_THICKNESS = 0.006, SNOW_TIP_RADIUS = 0.004, LOWER_SNOW_SHARE = 0.84;

void ws_model_conifer(ws_prop_modeller *m)
{
    const double snow_share = 0.62;
    int32_t tiers = m->lod == 0 ? ws_rng_between(&m->rng, 5, 6) : m->lod == 1 ? 3 : 1;
    int32_t sides = m->lod == 0 ? 8 : m->lod == 1 ? 6 : 5;
    double width = ws_modeller_range(m, 0.19, 0.25), skirt = m->lod == 3 ? 0 : 0.15;
    add_trunk(m, WS_BARK, (ws_vec3){0, 0.4, 0}, 0.7);
    for (int32_t i = 0; i < tiers; i++) {
        double share = (double)i / tiers, radius = width * (1 - TIER_NARROWING * share);
        ws_vec3 base = leaning(m, 0.012, ws_lerp(skirt, 0.97, share));
        ws_vec3 tip = {0, ws_min(base.y + TIER_OVERLAP / tiers, 1), 0};
        ws_modeller_tone(m, tiers == 1 ? 0 : i * 3 / tiers - 1);
        ws_scene_limb(m->scene, base, tip, radius, 0, sides);
        if (m->lod < 2) /* The underside is a shallow cone, upside down. */
            ws_scene_limb(m->scene, base,
                          ws_vec3_add(base, ws_vec3_scale(ws_vec3_sub(base, tip), 0.1)), radius, 0,
                          sides);
        if (m->prop->climate != WS_CLIMATE_COLD)
            continue;
        double share_white = i == tiers - 1 ? snow_share : LOWER_SNOW_SHARE;
        ws_vec3 line = ws_vec3_add(tip, ws_vec3_scale(ws_vec3_sub(base, tip), share_white));
        ws_scene_colour(m->scene, WS_SNOW_COVER);
        ws_scene_limb(m->scene, line, tip, radius * share_white + SNOW_THICKNESS, SNOW_TIP_RADIUS,
                      sides);
    }
}

/* As shares of the frond's length. Its edges hang below its rib. */
static const double FROND_HALF_WIDTH = 0.16, FROND_FOLD = 0.07;

void ws_model_frond(ws_prop_modeller *m, ws_vec3 root, ws_vec2 bearing, double length, double lift,
                    double droop)
{
    int32_t pieces = m->lod == 0 ? 3 : m->lod == 1 ? 2 : 1;
    ws_vec3 side = {-bearing.y * FROND_HALF_WIDTH * length, 0,
                    bearing.x * FROND_HALF_WIDTH * length};
    if (pieces == 1) {
        ws_vec3 bend = ws_vec3_add(root, ws_outwards(bearing, length, lift - droop));
        ws_scene_sheet(m->scene,
                       (ws_vec3[]){root, ws_vec3_add(bend, side), ws_vec3_sub(bend, side)}, 3);
        return;
    }
    ws_vec3 rib = root, edges[2] = {root, root};
    for (int32_t i = 1; i <= pieces; i++) {
        double t = (double)i / pieces, width = i == pieces ? 0 : 1.15 - 0.4 * t;
        ws_vec3 next = ws_vec3_add(
            root, ws_outwards(bearing, length * t, lift * (2 - t) * t - droop * t * t * t));
        for (int32_t k = 0; k < 2; k++) {
            ws_vec3 edge = ws_vec3_add(next, ws_vec3_scale(side, k ? width : -width));
            edge.y -= FROND_FOLD * length * width;
            ws_scene_sheet(m->scene, (ws_vec3[]){rib, next, edges[k]}, 3);
            ws_scene_sheet(m->scene, (ws_vec3[]){next, edge, edges[k]}, 3);
            edges[k] = edge;
        }
        rib = next;
    }
}

/* Each piece of the trunk widens upwards, which makes its rings. */
static const double PALM_RADIUS = 0.028, PALM_TAPER = 0.012, PALM_RING_FLARE = 1.2;
/* Short fronds that rise alternate with long ones that hang. */
static const double UPPER_FROND_LENGTH = 0.31, UPPER_FROND_LIFT = 0.19, UPPER_FROND_DROOP = 0.13,
                    LOWER_FROND_LENGTH = 0.38, LOWER_FROND_LIFT = 0.08, LOWER_FROND_DROOP = 0.2;
static const uint32_t COCONUT = 0x6A4A2C;

void ws_model_palm(ws_prop_modeller *m)
{
    const uint32_t bark = 0xA08058;
    ws_vec3 crown = leaning(m, 0.17, 0.85), at = {0, WS_ROOT_DEPTH, 0};
    int32_t pieces = m->lod == 0 ? 6 : m->lod == 1 ? 2 : 1;
    for (int32_t i = 1; i <= pieces; i++) {
        double t = (double)i / pieces, radius = PALM_RADIUS - PALM_TAPER * t;
        ws_vec3 next = {crown.x * t * t, crown.y * t, crown.z * t * t};
        ws_scene_colour(m->scene, ws_colour_step(bark, -(i % 2)));
        ws_scene_limb(m->scene, at, next, radius, radius * PALM_RING_FLARE, limb_sides(m));
        at = next;
    }
    int32_t fronds = m->lod == 0 ? 10 : m->lod == 1 ? 6 : 5;
    for (int32_t i = 0; i < fronds; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, fronds);
        ws_modeller_tone(m, i % 2 ? 1 : -1);
        ws_model_frond(m, crown, bearing, i % 2 ? UPPER_FROND_LENGTH : LOWER_FROND_LENGTH,
                       i % 2 ? UPPER_FROND_LIFT : LOWER_FROND_LIFT,
                       i % 2 ? UPPER_FROND_DROOP : LOWER_FROND_DROOP);
    }
    ws_scene_colour(m->scene, COCONUT);
    for (int32_t i = 0; i < 3 && m->lod == 0; i++)
        ws_scene_blob(m->scene,
                      ws_vec3_add(crown, ws_outwards(ws_modeller_bearing(m, i, 3), 0.03, -0.025)),
                      (ws_vec3){0.022, 0.024, 0.022}, (uint64_t)i, true);
}

void ws_model_acacia(ws_prop_modeller *m)
{
    ws_vec3 fork = leaning(m, 0.07, m->lod < 2 ? 0.36 : 0.8);
    add_trunk(m, WS_BARK, fork, 0.8);
    int32_t boughs = m->lod == 0 ? 5 : m->lod == 1 ? 3 : 1;
    for (int32_t i = 0; i < boughs; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, ws_maxi(boughs - 1, 1));
        ws_vec3 end =
            ws_outwards(bearing, i ? 0.33 : 0.05, i ? ws_modeller_range(m, 0.7, 0.84) : 0.9);
        ws_modeller_tone(m, i ? -(i % 2) : 1);
        ws_modeller_blob(m, end, boughs == 1 ? 0.52 : i ? 0.3 : 0.38, 0.09);
        ws_scene_colour(m->scene, WS_BARK);
        if (boughs > 1)
            ws_scene_limb(m->scene, fork, end, 0.024, 0.01, 4);
    }
}

/* An upright stem with a rounded top. */
static void add_cactus_stem(ws_prop_modeller *m, ws_vec3 foot, double top, double radius)
{
    int32_t sides = limb_sides(m) + 1;
    ws_vec3 shoulder = {foot.x, top - 0.7 * radius, foot.z};
    ws_scene_limb(m->scene, foot, shoulder, 0.9 * radius, radius, sides);
    if (m->lod < 2)
        ws_scene_limb(m->scene, shoulder, (ws_vec3){foot.x, top, foot.z}, radius, 0.45 * radius,
                      sides);
}

void ws_model_cactus(ws_prop_modeller *m)
{
    ws_modeller_tone(m, 0);
    add_cactus_stem(m, (ws_vec3){0, WS_ROOT_DEPTH, 0}, 1, 0.08);
    int32_t arms = m->lod < 3 ? ws_rng_between(&m->rng, 2, 3) : 0;
    for (int32_t i = 0; i < arms; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, arms);
        double level = ws_modeller_range(m, 0.28, 0.52);
        ws_vec3 elbow = ws_outwards(bearing, 0.22, level + 0.07);
        ws_modeller_tone(m, i % 2);
        ws_scene_limb(m->scene, (ws_vec3){0, level, 0}, ws_outwards(bearing, 0.25, level + 0.08),
                      0.05, 0.05, limb_sides(m));
        add_cactus_stem(m, elbow, elbow.y + ws_modeller_range(m, 0.2, 0.33), 0.058);
    }
}

void ws_model_dead_tree(ws_prop_modeller *m)
{
    ws_vec3 fork = leaning(m, 0.05, 0.55);
    add_trunk(m, m->prop->colour, fork, 0.6);
    ws_scene_limb(m->scene, m->lod < 3 ? fork : (ws_vec3){0, 0, 0}, leaning(m, 0.12, 1), 0.027, 0,
                  limb_sides(m));
    int32_t boughs = m->lod == 0 ? 5 : m->lod < 3 ? 3 : 0;
    for (int32_t i = 0; i < boughs; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, 2 * i, 5);
        ws_vec3 root = ws_vec3_scale(fork, 0.5 + 0.5 * i / boughs);
        ws_vec3 elbow =
            ws_vec3_add(root, ws_outwards(bearing, ws_modeller_range(m, 0.14, 0.22), 0.13));
        ws_scene_limb(m->scene, root, elbow, 0.02, 0.012, 3 + (m->lod == 0));
        for (int32_t k = 0; k < 2 - m->lod; k++)
            ws_scene_limb(m->scene, elbow,
                          ws_vec3_add(elbow, ws_outwards(ws_vec2_turned(bearing, k ? 0.9 : -0.4),
                                                         k ? 0.15 : 0.07, k ? 0.08 : 0.24)),
                          0.012, 0, 3);
    }
}

void ws_model_mushroom(ws_prop_modeller *m)
{
    /* The cap's radius and height at each ring, from the gills to the crown. */
    static const ws_vec2 profile[] = {{0.1, 0.72}, {1, 0.68}, {0.86, 0.83}, {0.52, 0.95}, {0, 1}};
    const uint32_t flesh = 0xE8DCC0;
    ws_vec3 top = leaning(m, 0.07, 0.76);
    double radius = ws_modeller_range(m, 0.36, 0.5);
    add_trunk(m, flesh, top, 0.7);
    for (int32_t i = 1; i < WS_COUNT(profile); i++) {
        ws_vec2 from = profile[i == 1 ? 1 : i - 1], to = profile[i == 1 ? 0 : i];
        /* The gills are drawn as a cone that points down. */
        double to_height = i == 1 ? 0.64 : to.y;
        if (i == 1)
            ws_scene_emissive(m->scene, ws_colour_step(flesh, -1), m->prop->colour);
        else
            ws_modeller_tone(m, i - 3);
        ws_scene_limb(m->scene, (ws_vec3){top.x, from.y, top.z}, (ws_vec3){top.x, to_height, top.z},
                      from.x * radius, to.x * radius,
                      m->lod == 0   ? 10
                      : m->lod == 1 ? 6
                                    : 4);
    }
    ws_scene_colour(m->scene, flesh);
    for (int32_t i = 0; i < 7 && m->lod == 0; i++) {
        ws_vec3 spot = ws_outwards(ws_modeller_bearing(m, i, 7), (i % 2 ? 0.44 : 0.72) * radius,
                                   i % 2 ? 0.95 : 0.87);
        ws_scene_blob(m->scene, (ws_vec3){top.x + spot.x, spot.y, top.z + spot.z},
                      (ws_vec3){0.05, 0.03, 0.05}, (uint64_t)i, true);
    }
}
