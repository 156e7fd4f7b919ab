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

/* A trunk's radius at its top, over that at its foot. */
static const double USUAL_TAPER = 0.7;

static void add_trunk(ws_prop_modeller *m, uint32_t colour, ws_vec3 top, double top_share)
{
    double radius = m->prop->solid_radius_m / m->prop->height_m;
    ws_vec3 foot = {0, WS_ROOT_DEPTH, 0};
    ws_scene_colour(m->scene, colour);
    if (m->lod < 3 || top.y > BARE_TRUNK_HEIGHT)
        ws_scene_limb(m->scene, foot, top, radius, radius * top_share, limb_sides(m));
    if (m->lod == 0)
        ws_scene_limb(m->scene, foot, (ws_vec3){0, FLARE_HEIGHT, 0}, FLARE_WIDTH * radius,
                      USUAL_TAPER * radius, 5);
}

static ws_vec3 leaning(ws_prop_modeller *m, double most, double height)
{
    const double least_share = 0.3;
    ws_vec2 bearing = ws_vec2_heading(ws_modeller_range(m, 0, WS_TAU));
    return ws_outwards(bearing, ws_modeller_range(m, least_share * most, most), height);
}

/* A flat-topped crown, which from afar looks rounder than a coarse blob does. */
static void add_plain_crown(ws_prop_modeller *m, double radius)
{
    const double base = 0.32, widest = 0.6, top = 0.95, top_share = 0.5;
    ws_scene_limb(m->scene, (ws_vec3){0, widest, 0}, (ws_vec3){0, top, 0}, radius,
                  top_share * radius, 5);
    ws_scene_limb(m->scene, (ws_vec3){0, widest, 0}, (ws_vec3){0, base, 0}, radius, 0, 5);
}

/* Up close, a top blob stands over a ring of boughs that each end in a smaller one. */
static const struct {
    double lean, fork, top_centre, top_radius, top_half_height, bough_reach, bough_drop,
        bough_radius, clump_flatness;
    ws_prop_range spread, clump_radius, clump_centre;
} BROADLEAF = {.lean = 0.03,
               .fork = 0.36,
               .top_centre = 0.76,
               .top_radius = 0.27,
               .top_half_height = 0.23,
               .bough_reach = 0.23,
               .bough_drop = 0.08,
               .bough_radius = 0.02,
               .clump_flatness = 0.82,
               .spread = {0.7, 1},
               .clump_radius = {0.17, 0.22},
               .clump_centre = {0.46, 0.64}};

/* From farther off, one crown stands for them all. */
static const struct {
    double trunk, centre, radius, plain_radius;
} FAR_BROADLEAF = {.trunk = 0.5, .centre = 0.63, .radius = 0.35, .plain_radius = 0.38};

void ws_model_broadleaf(ws_prop_modeller *m)
{
    double spread = ws_modeller_pick(m, BROADLEAF.spread);
    ws_vec3 fork = leaning(m, BROADLEAF.lean, BROADLEAF.fork);
    add_trunk(m, WS_BARK, m->lod == 0 ? fork : (ws_vec3){fork.x, FAR_BROADLEAF.trunk, fork.z},
              USUAL_TAPER);
    int32_t boughs = m->lod == 0 ? ws_rng_between(&m->rng, 5, 6) : m->lod == 1 ? 2 : 0;
    ws_modeller_tone(m, m->lod == 0);
    if (m->lod == 0)
        ws_modeller_blob(m, (ws_vec3){fork.x, BROADLEAF.top_centre, fork.z},
                         BROADLEAF.top_radius * spread, BROADLEAF.top_half_height);
    else if (m->lod == 2)
        add_plain_crown(m, FAR_BROADLEAF.plain_radius * spread);
    else if (m->lod == 3) /* With no trunk, its crown reaches the ground. */
        ws_modeller_blob(m, (ws_vec3){0, 0.5, 0}, FAR_BROADLEAF.radius * spread, 0.5);
    else
        ws_modeller_blob(m, (ws_vec3){0, FAR_BROADLEAF.centre, 0}, FAR_BROADLEAF.radius * spread,
                         FAR_BROADLEAF.radius);
    for (int32_t i = 0; i < boughs; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, boughs);
        double size = ws_modeller_pick(m, BROADLEAF.clump_radius);
        ws_vec3 end = ws_outwards(bearing, BROADLEAF.bough_reach * spread,
                                  ws_modeller_pick(m, BROADLEAF.clump_centre));
        ws_modeller_tone(m, -(i % 2));
        ws_modeller_blob(m, end, size, BROADLEAF.clump_flatness * size);
        ws_scene_colour(m->scene, WS_BARK);
        if (m->lod == 0)
            ws_scene_limb(m->scene, (ws_vec3){fork.x, fork.y - BROADLEAF.bough_drop, fork.z}, end,
                          BROADLEAF.bough_radius, 0, 4);
    }
}

/* Each tier is taller than the step to the next, so that they overlap. */
static const double TIER_OVERLAP = 1.75, TIER_NARROWING = 0.85;
/* Snow is a second cone, a little wider than the tier so that the two do not z-fight. */
static const double SNOW_THICKNESS = 0.006, SNOW_TIP_RADIUS = 0.004, LOWER_SNOW_SHARE = 0.84;

/* Tiers are spread evenly from `skirt` to `summit`. */
static const struct {
    double trunk, skirt, summit, tier_lean, underside, top_snow_share;
    ws_prop_range radius;
} CONIFER = {.trunk = 0.4,
             .skirt = 0.15,
             .summit = 0.97,
             .tier_lean = 0.012,
             .underside = 0.1,
             .top_snow_share = 0.62,
             .radius = {0.19, 0.25}};

void ws_model_conifer(ws_prop_modeller *m)
{

    int32_t tiers = m->lod == 0 ? ws_rng_between(&m->rng, 5, 6) : m->lod == 1 ? 3 : 1;
    int32_t sides = m->lod == 0 ? 8 : m->lod == 1 ? 6 : 5;
    double width = ws_modeller_pick(m, CONIFER.radius), skirt = m->lod == 3 ? 0 : CONIFER.skirt;
    add_trunk(m, WS_BARK, (ws_vec3){0, CONIFER.trunk, 0}, USUAL_TAPER);
    for (int32_t i = 0; i < tiers; i++) {
        double share = (double)i / tiers, radius = width * (1 - TIER_NARROWING * share);
        ws_vec3 base = leaning(m, CONIFER.tier_lean, ws_lerp(skirt, CONIFER.summit, share));
        ws_vec3 tip = {0, ws_min(base.y + TIER_OVERLAP / tiers, 1), 0};
        ws_modeller_tone(m, tiers == 1 ? 0 : i * 3 / tiers - 1);
        ws_scene_limb(m->scene, base, tip, radius, 0, sides);
        if (m->lod < 2) /* The underside is a shallow cone, upside down. */
            ws_scene_limb(m->scene, base, ws_vec3_lerp(base, tip, -CONIFER.underside), radius, 0,
                          sides);
        if (m->prop->climate != WS_CLIMATE_COLD)
            continue;
        double share_white = i == tiers - 1 ? CONIFER.top_snow_share : LOWER_SNOW_SHARE;
        ws_vec3 line = ws_vec3_lerp(tip, base, share_white);
        ws_scene_colour(m->scene, WS_SNOW_COVER);
        ws_scene_limb(m->scene, line, tip, radius * share_white + SNOW_THICKNESS, SNOW_TIP_RADIUS,
                      sides);
    }
}

/* As shares of the frond's length. Its edges hang below its rib. */
static const double FROND_HALF_WIDTH = 0.16, FROND_FOLD = 0.07;

/* Its width over the usual, at its root, and how much of that it has lost by its tip. */
static const double FROND_ROOT_WIDTH = 1.15, FROND_NARROWING = 0.4;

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
        double t = (double)i / pieces,
               width = i == pieces ? 0 : FROND_ROOT_WIDTH - FROND_NARROWING * t;
        ws_vec3 next = ws_vec3_add(
            root, ws_outwards(bearing, length * t, lift * (2 - t) * t - droop * t * t * t));
        for (int32_t k = 0; k < 2; k++) {
            ws_vec3 edge = ws_vec3_offset(next, side, k ? width : -width);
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

static const struct {
    double lean, crown, nut_reach, nut_drop, nut_radius, nut_half_height;
} PALM = {.lean = 0.17,
          .crown = 0.85,
          .nut_reach = 0.03,
          .nut_drop = 0.025,
          .nut_radius = 0.022,
          .nut_half_height = 0.024};

void ws_model_palm(ws_prop_modeller *m)
{
    const uint32_t bark = 0xA08058;
    ws_vec3 crown = leaning(m, PALM.lean, PALM.crown), at = {0, WS_ROOT_DEPTH, 0};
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
                      ws_vec3_add(crown, ws_outwards(ws_modeller_bearing(m, i, 3), PALM.nut_reach,
                                                     -PALM.nut_drop)),
                      (ws_vec3){PALM.nut_radius, PALM.nut_half_height, PALM.nut_radius},
                      (uint64_t)i, true);
}

/* Flat crowns: one on top, with a ring of lower ones, or from afar a single wide one. */
static const struct {
    double lean, fork, far_fork, taper, top_reach, top_centre, top_radius, side_reach, side_radius,
        single_radius, half_height, bough_radius, twig_radius;
    ws_prop_range side_centre;
} ACACIA = {.lean = 0.07,
            .fork = 0.36,
            .far_fork = 0.8,
            .taper = 0.8,
            .top_reach = 0.05,
            .top_centre = 0.9,
            .top_radius = 0.38,
            .side_reach = 0.33,
            .side_radius = 0.3,
            .single_radius = 0.52,
            .half_height = 0.09,
            .bough_radius = 0.024,
            .twig_radius = 0.01,
            .side_centre = {0.7, 0.84}};

void ws_model_acacia(ws_prop_modeller *m)
{
    ws_vec3 fork = leaning(m, ACACIA.lean, m->lod < 2 ? ACACIA.fork : ACACIA.far_fork);
    add_trunk(m, WS_BARK, fork, ACACIA.taper);
    int32_t boughs = m->lod == 0 ? 5 : m->lod == 1 ? 3 : 1;
    for (int32_t i = 0; i < boughs; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, ws_maxi(boughs - 1, 1));
        ws_vec3 end = ws_outwards(bearing, i ? ACACIA.side_reach : ACACIA.top_reach,
                                  i ? ws_modeller_pick(m, ACACIA.side_centre) : ACACIA.top_centre);
        ws_modeller_tone(m, i ? -(i % 2) : 1);
        ws_modeller_blob(m, end,
                         boughs == 1 ? ACACIA.single_radius
                         : i         ? ACACIA.side_radius
                                     : ACACIA.top_radius,
                         ACACIA.half_height);
        ws_scene_colour(m->scene, WS_BARK);
        if (boughs > 1)
            ws_scene_limb(m->scene, fork, end, ACACIA.bough_radius, ACACIA.twig_radius, 4);
    }
}

/* An upright stem with a rounded top. */
static void add_cactus_stem(ws_prop_modeller *m, ws_vec3 foot, double top, double radius)
{
    const double foot_share = 0.9, tip_share = 0.45, rounding = 0.7; /* Of its radius. */
    int32_t sides = limb_sides(m) + 1;
    ws_vec3 shoulder = {foot.x, top - rounding * radius, foot.z};
    ws_scene_limb(m->scene, foot, shoulder, foot_share * radius, radius, sides);
    if (m->lod < 2)
        ws_scene_limb(m->scene, shoulder, (ws_vec3){foot.x, top, foot.z}, radius,
                      tip_share * radius, sides);
}

/* An arm goes out from the stem to a little past its elbow, and then straight up. */
static const struct {
    double radius, elbow_reach, elbow_rise, arm_reach, arm_rise, arm_radius, forearm_radius;
    ws_prop_range arm_level, forearm;
} CACTUS = {.radius = 0.08,
            .elbow_reach = 0.22,
            .elbow_rise = 0.07,
            .arm_reach = 0.25,
            .arm_rise = 0.08,
            .arm_radius = 0.05,
            .forearm_radius = 0.058,
            .arm_level = {0.28, 0.52},
            .forearm = {0.2, 0.33}};

void ws_model_cactus(ws_prop_modeller *m)
{
    ws_modeller_tone(m, 0);
    add_cactus_stem(m, (ws_vec3){0, WS_ROOT_DEPTH, 0}, 1, CACTUS.radius);
    int32_t arms = m->lod < 3 ? ws_rng_between(&m->rng, 2, 3) : 0;
    for (int32_t i = 0; i < arms; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, arms);
        double level = ws_modeller_pick(m, CACTUS.arm_level);
        ws_vec3 elbow = ws_outwards(bearing, CACTUS.elbow_reach, level + CACTUS.elbow_rise);
        ws_modeller_tone(m, i % 2);
        ws_scene_limb(m->scene, (ws_vec3){0, level, 0},
                      ws_outwards(bearing, CACTUS.arm_reach, level + CACTUS.arm_rise),
                      CACTUS.arm_radius, CACTUS.arm_radius, limb_sides(m));
        add_cactus_stem(m, elbow, elbow.y + ws_modeller_pick(m, CACTUS.forearm),
                        CACTUS.forearm_radius);
    }
}

/* A bare spike carries on from the trunk, and each bough ends in two twigs. */
static const struct {
    double lean, fork, taper, spike_lean, spike_radius, bough_rise, bough_radius, twig_radius;
    ws_prop_range bough_reach;
} DEAD_TREE = {.lean = 0.05,
               .fork = 0.55,
               .taper = 0.6,
               .spike_lean = 0.12,
               .spike_radius = 0.027,
               .bough_rise = 0.13,
               .bough_radius = 0.02,
               .twig_radius = 0.012,
               .bough_reach = {0.14, 0.22}};

static const struct {
    double radians, reach, rise;
} TWIGS[] = {{.radians = -0.4, .reach = 0.07, .rise = 0.24},
             {.radians = 0.9, .reach = 0.15, .rise = 0.08}};

void ws_model_dead_tree(ws_prop_modeller *m)
{
    ws_vec3 fork = leaning(m, DEAD_TREE.lean, DEAD_TREE.fork);
    add_trunk(m, m->prop->colour, fork, DEAD_TREE.taper);
    ws_scene_limb(m->scene, m->lod < 3 ? fork : (ws_vec3){0, 0, 0},
                  leaning(m, DEAD_TREE.spike_lean, 1), DEAD_TREE.spike_radius, 0, limb_sides(m));
    int32_t boughs = m->lod == 0 ? 5 : m->lod < 3 ? 3 : 0;
    for (int32_t i = 0; i < boughs; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, 2 * i, 5);
        ws_vec3 root = ws_vec3_scale(fork, 0.5 + 0.5 * i / boughs);
        ws_vec3 elbow =
            ws_vec3_add(root, ws_outwards(bearing, ws_modeller_pick(m, DEAD_TREE.bough_reach),
                                          DEAD_TREE.bough_rise));
        ws_scene_limb(m->scene, root, elbow, DEAD_TREE.bough_radius, DEAD_TREE.twig_radius,
                      3 + (m->lod == 0));
        for (int32_t k = 0; k < 2 - m->lod; k++)
            ws_scene_limb(m->scene, elbow,
                          ws_vec3_add(elbow, ws_outwards(ws_vec2_turned(bearing, TWIGS[k].radians),
                                                         TWIGS[k].reach, TWIGS[k].rise)),
                          DEAD_TREE.twig_radius, 0, 3);
    }
}

static const struct {
    double lean, stem, gills, spot_radius, spot_half_height;
    ws_prop_range radius;
} MUSHROOM = {.lean = 0.07,
              .stem = 0.76,
              .gills = 0.64,
              .spot_radius = 0.05,
              .spot_half_height = 0.03,
              .radius = {0.36, 0.5}};

/* As shares of the cap's radius, and heights. The cap's rings run from the gills to the crown. */
static const ws_vec2 CAP_RINGS[] = {{0.1, 0.72}, {1, 0.68}, {0.86, 0.83}, {0.52, 0.95}, {0, 1}},
                     SPOT_RINGS[] = {{0.72, 0.87}, {0.44, 0.95}};

void ws_model_mushroom(ws_prop_modeller *m)
{

    const uint32_t flesh = 0xE8DCC0;
    ws_vec3 top = leaning(m, MUSHROOM.lean, MUSHROOM.stem);
    double radius = ws_modeller_pick(m, MUSHROOM.radius);
    add_trunk(m, flesh, top, USUAL_TAPER);
    for (int32_t i = 1; i < WS_COUNT(CAP_RINGS); i++) {
        ws_vec2 from = CAP_RINGS[i == 1 ? 1 : i - 1], to = CAP_RINGS[i == 1 ? 0 : i];
        /* The gills are drawn as a cone that points down. */
        double to_height = i == 1 ? MUSHROOM.gills : to.y;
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
        ws_vec3 spot = ws_outwards(ws_modeller_bearing(m, i, 7), SPOT_RINGS[i % 2].x * radius,
                                   SPOT_RINGS[i % 2].y);
        ws_scene_blob(
            m->scene, (ws_vec3){top.x + spot.x, spot.y, top.z + spot.z},
            (ws_vec3){MUSHROOM.spot_radius, MUSHROOM.spot_half_height, MUSHROOM.spot_radius},
            (uint64_t)i, true);
    }
}
