/*
 * The five built-in shapes. Each says where its old stars, young stars and dust lanes lie, as sums
 * of bell curves and ramps in units of the galaxy's radius. A SHARPNESS is one over a bell's half
 * width, and a FALLOFF is how often a density halves in one radius. The numbers were tuned by eye
 * against the real galaxies that form.c names. Star counts follow from them, so they are frozen.
 */
#ifndef WS_GEN_GALAXY_SHAPES_SIMD_H
#define WS_GEN_GALAXY_SHAPES_SIMD_H

#include <worldseed/galaxy.h>

#include "core/maths.h"
#include "core/simd.h"

/* Points in the galaxy's own frame: u runs along its long axis, and r is 1 at its rim. */
typedef struct disc_point {
    vf u, v, r;
    vf turn;            /* The angle in turns, less the winding: it is constant along an arm. */
    vf wobble, clouds;  /* Broad and fine noise, from -1 to 1. */
    vf across, between; /* How far it is from an arm and from a branch, as shares of their pitch. */
    vf branch, edge;    /* The branch's strength, and the rim's fading. */
} disc_point;

/* A shape's components are exactly 0 from this radius on. */
WS_INLINE float outermost(int32_t shape)
{
    return shape == WS_GALAXY_ELLIPTICAL || shape == WS_GALAXY_RING ? 1.13F : 1.071F;
}

/* Each runs from 0 to about 1. */
typedef struct components {
    vf core;         /* The bulge and the bar. */
    vf disc;         /* The old stars around them. */
    vf star_forming; /* Where stars are born. */
    vf lane;         /* The main dust lanes. */
    vf haze;         /* Where lesser threads of dust may lie. */
} components;

/* Much like a Gaussian: 1 at 0, a half at 1 either way, and 0 from 2.6. */
WS_INLINE vf bell(vf t)
{
    vf base = vf_max(1.0F - t * t * 0.15F, vf_splat(0));
    base *= base;
    return base * base;
}

/* Everything fades out between these radii. outermost() must lie beyond the end. */
static const float RIM_START = 0.58F, RIM_END = 1.07F;

WS_INLINE vf rim(vf r)
{
    return 1.0F - vf_smoothstep(RIM_START, RIM_END, r);
}

WS_INLINE vf bulge(const ws_galaxy_form *form, vf r)
{
    return vf_exp2(r * (-1 / form->bulge));
}

/* Added to the radius, so that a logarithmic spiral does not wind without end at the centre. */
static const float SPIRAL_SOFTENING = 0.04F;

/* How far the arms have wound by radius r, in units of the form's winding. */
WS_INLINE vf windings(const ws_galaxy_form *form, vf r)
{
    if (form->shape == WS_GALAXY_SPIRAL)
        return vf_log2(r + SPIRAL_SOFTENING);
    if (form->shape != WS_GALAXY_BARRED)
        return r * 3.0F;
    /* The arms leave the bar's ends square on, and wind only outside it. */
    vf reach = r * (1 / form->bar), reach4 = reach * reach * (reach * reach);
    return vf_log2(1.0F + reach4 * reach4) * 0.125F;
}

/* Arms start clear of the bulge: this many bulge radii out, and never nearer than the least. */
static const float ARM_ROOT_BULGES = 2.6F, LEAST_ARM_ROOT = 0.2F;

/* The radius at which the arms start. */
WS_INLINE float arm_root(const ws_galaxy_form *form)
{
    return form->shape == WS_GALAXY_BARRED
               ? form->bar
               : ws_maxf(form->bar, ws_maxf(LEAST_ARM_ROOT, ARM_ROOT_BULGES * form->bulge));
}

static const float DISC_FALLOFF = 2.4F;

/* Spirals and barred galaxies share this step and the next two. */
WS_INLINE void add_disc(const ws_galaxy_form *form, disc_point *at, components *body)
{
    at->edge = rim(at->r);
    body->core = bulge(form, at->r) * at->edge;
    body->disc = vf_exp2(at->r * -DISC_FALLOFF) * at->edge;
}

/* How far broad noise bends an arm, as a share of the pitch: always, and more if ragged. */
static const float ARM_BEND = 0.16F, RAGGED_ARM_BEND = 0.22F;
/* The same for fine noise. In a flocculent galaxy it is enough to break the arms up. */
static const float ARM_FRAY = 0.05F, RAGGED_ARM_FRAY = 0.04F, FLOCCULENT_ARM_FRAY = 0.75F;
/* A branch lies midway between arms at one radius and drifts across, so that it forks off one. */
static const float BRANCH_MIDWAY_RADIUS = 0.6F, BRANCH_DRIFT = 0.7F, BRANCH_BEND = 0.45F,
                   MOST_BRANCH_STRENGTH = 0.7F;

/* Logarithmic arms, with a fainter branch between each pair. */
WS_INLINE void find_arms(const ws_galaxy_form *form, disc_point *at)
{
    float root = arm_root(form), spin = form->winding < 0 ? -1 : 1;
    vf outward = vf_smoothstep(root * 0.8F, root + 0.45F, at->r);
    vf turn = at->turn * ((float)form->arms * spin);
    turn += at->wobble * outward * (ARM_BEND + RAGGED_ARM_BEND * form->raggedness) +
            at->clouds * (ARM_FRAY + RAGGED_ARM_FRAY * form->raggedness +
                          FLOCCULENT_ARM_FRAY * form->fleece);
    at->across = vf_off_whole(turn);
    at->between = vf_off_whole(turn + 0.5F + at->wobble * BRANCH_BEND +
                               (at->r - BRANCH_MIDWAY_RADIUS) * BRANCH_DRIFT);
    at->branch = outward * vf_clamp(0.1F + 0.5F * form->raggedness - at->wobble * 0.8F, 0,
                                    MOST_BRANCH_STRENGTH);
}

/* Arms spread apart outwards, so each must take a smaller share of the pitch to keep its width. */
static const float ARM_SHARPNESS = 4.8F, ARM_SHARPNESS_PER_RADIUS = 6.5F, BRANCH_SHARPNESS = 10.0F;
/* Dust lanes are thinner than their arms, and lie this share of the pitch inside them. */
static const float LANE_OFFSET = 0.085F, BRANCH_LANE_OFFSET = 0.07F, LANE_SHARPNESS = 14.0F,
                   BRANCH_LANE_SHARPNESS = 18.0F;
/* Old stars follow the arms only weakly, and a few stars are born between the arms. */
static const float OLD_ARM_CONTRAST = 0.6F, INTERARM_BIRTHS = 0.07F, RAGGED_INTERARM_BIRTHS = 0.08F;

WS_INLINE void add_arms(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    float root = arm_root(form);
    vf narrow = (ARM_SHARPNESS + at->r * (ARM_SHARPNESS_PER_RADIUS - 1.2F * (float)form->arms)) *
                (1 / form->breadth);
    vf grown = vf_smoothstep(root * 0.55F, root * 1.25F, at->r);
    vf arm = bell(at->across * narrow) + at->branch * bell(at->between * BRANCH_SHARPNESS);

    /* Gas piles up on an arm's inner edge, just upstream of the stars that it makes. */
    vf lane = bell((at->across - LANE_OFFSET + at->clouds * 0.05F) * LANE_SHARPNESS) +
              at->branch * bell((at->between - BRANCH_LANE_OFFSET) * BRANCH_LANE_SHARPNESS);
    body->disc *= 0.8F + OLD_ARM_CONTRAST * grown * (arm - 0.35F);
    body->star_forming = (arm + INTERARM_BIRTHS + RAGGED_INTERARM_BIRTHS * form->raggedness) *
                         grown * at->edge * (1.3F - 0.5F * at->r + 0.3F * at->wobble) *
                         form->vigour;
    body->lane = lane * (at->edge * (1.15F - at->r) * (1 - 0.4F * form->fleece));
    body->haze = at->edge * (1.1F - at->r) * (0.7F + 0.5F * arm);
}

static const float RING_SHARPNESS = 22.0F, RING_OLD_STARS = 0.08F, RING_LANE_OFFSET = 0.045F,
                   RING_LANE_SHARPNESS = 55.0F;

/* Young stars in a ring of some radius, with dust along its inner edge. */
WS_INLINE void add_ring(float strength, float radius, const disc_point *at, components *body)
{
    if (strength == 0)
        return;
    vf out = at->r - radius + at->wobble * 0.025F + at->clouds * 0.035F;
    vf band = bell(out * RING_SHARPNESS) * strength;
    body->star_forming += band * (1.0F + 0.5F * at->wobble);
    body->disc += band * RING_OLD_STARS;
    body->lane += bell((out + RING_LANE_OFFSET) * RING_LANE_SHARPNESS) * (0.5F * strength);
}

/* Dust thickens between these distances from the centre, in bulge radii. */
static const float DUST_START_BULGES = 0.4F, DUST_FULL_BULGES = 3.2F;

WS_INLINE void spiral(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    /* A great bulge stands clear of the dust. */
    vf clear =
        vf_smoothstep(DUST_START_BULGES * form->bulge, DUST_FULL_BULGES * form->bulge, at->r);
    body->lane *= clear;
    body->haze *= 0.25F + 0.75F * clear;
    add_ring(form->ring, form->bar, at, body);
}

/* Across the bar, in bar lengths. The softening rounds off the ridge along its axis. */
static const float BAR_FALLOFF = 5.5F, BAR_SOFTENING = 0.01F, BAR_BRIGHTNESS = 0.36F;
/* The bar's dust lanes start this far off its axis, and curve back towards its ends. */
static const float BAR_LANE_OFFSET = 0.24F, BAR_LANE_CURVE = 0.14F, BAR_LANE_SHARPNESS = 17.0F;

WS_INLINE void barred(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    vf reach = at->r * (1 / form->bar);
    vf along = at->u * (1 / form->bar), side = at->v * (1 / form->bar);
    vf bar =
        bell(along * along * 1.1F) * vf_exp2(vf_sqrt(side * side + BAR_SOFTENING) * -BAR_FALLOFF);
    vf outside = vf_smoothstep(0.75F, 1.1F, reach);

    /* Two lanes run down the bar's leading edges and curl into the nucleus. */
    float spin = form->winding < 0 ? -1 : 1;
    vf offset =
        spin * along / (vf_abs(along) + 0.1F) * (BAR_LANE_OFFSET - BAR_LANE_CURVE * along * along);
    vf lane = bell((side - offset + at->clouds * 0.07F) * BAR_LANE_SHARPNESS) *
              vf_smoothstep(0.03F, 0.2F, reach);
    body->core += BAR_BRIGHTNESS * bar * (1.0F - body->core) * at->edge;
    body->disc *= 0.5F + 0.5F * outside;
    body->lane = vf_lerp(lane * 0.7F, body->lane, outside);
    body->haze *= 0.45F + 0.55F * outside;
    add_ring(form->ring, form->bar * 1.05F, at, body);
}

/* A shell has a sharp outer edge and a soft inner one. */
static const float SHELL_COUNT = 5.0F, SHELL_OUTER_SHARPNESS = 10.0F, SHELL_INNER_SHARPNESS = 4.5F;
/* The halo of old stars falls off more slowly than a spiral's disc. */
static const float HALO_BRIGHTNESS = 0.62F, HALO_FALLOFF = 1.6F;
/* The band of dust: a thin lane, within young stars, within haze. */
static const float BAND_LANE_SHARPNESS = 32.0F, BAND_STARS_SHARPNESS = 18.0F,
                   BAND_HAZE_SHARPNESS = 10.0F;
/* A lenticular galaxy's disc of dust is a set of concentric lanes. */
static const float DUST_DISC_SHARPNESS = 9.0F, DUST_RINGS_PER_RADIUS = 9.0F;

WS_INLINE components elliptical(const ws_galaxy_form *form, const disc_point *at)
{
    /* A swallowed neighbour leaves shells on alternate sides, and a warped band of dust. */
    vf side = at->u / (at->r + 0.05F);
    vf ripple = vf_off_whole(vf_sqrt(at->r) * SHELL_COUNT + side * 0.25F + at->wobble * 0.1F);
    vf shells = bell(vf_max(ripple * SHELL_OUTER_SHARPNESS, ripple * -SHELL_INNER_SHARPNESS)) *
                vf_smoothstep(0.15F, 0.6F, at->r) * side * side;
    vf band = at->u + at->v * form->winding * (1.0F + at->v * at->v * 4.0F) + at->wobble * 0.04F;
    band *= 1 / form->breadth;
    vf fade = 1.0F - vf_smoothstep(0.3F, 1.12F, at->r);
    vf dusty = fade * bell(at->r * 2.2F) * ws_clampf(form->raggedness * 2 - 0.5F, 0, 1);

    /* Or its dust has settled into a disc. */
    vf out = at->r - form->bar + at->clouds * 0.03F;
    vf hoop = bell(out * DUST_DISC_SHARPNESS) * form->ring;
    return (components){
        .core = bulge(form, at->r) * fade,
        .disc = HALO_BRIGHTNESS * vf_exp2(at->r * -HALO_FALLOFF) * fade *
                (1.0F + (0.12F + 0.42F * form->fleece) * shells),
        .star_forming =
            dusty * bell(band * BAND_STARS_SHARPNESS) * (0.6F * form->vigour) + hoop * hoop * 0.12F,
        .lane = dusty * bell((band + at->clouds * 0.05F) * BAND_LANE_SHARPNESS) * 1.6F +
                hoop * bell(vf_off_whole(out * DUST_RINGS_PER_RADIUS) * 5.0F) * 0.7F,
        .haze = dusty * bell(band * BAND_HAZE_SHARPNESS) * 1.4F + hoop * 0.7F};
}

/* Strands wind through the ring, and run on inwards as spokes. */
static const float STRAND_COUNT = 9.0F, STRAND_SHARPNESS = 4.5F;
/* The bright ring lies within a wider, faint one, and has a dust lane just inside it. */
static const float MAIN_RING_SHARPNESS = 10.0F, SKIRT_SHARPNESS = 4.6F, MAIN_LANE_OFFSET = 0.07F,
                   MAIN_LANE_SHARPNESS = 36.0F;
/* The central disc is small, which leaves a dark gap inside the ring. */
static const float INNER_DISC_FALLOFF = 7.0F, INNER_RING_BULGES = 2.8F;

WS_INLINE components ring(const ws_galaxy_form *form, const disc_point *at)
{
    vf out = (at->r - form->bar + at->wobble * 0.05F + at->clouds * 0.04F) * (1 / form->breadth);
    vf strands = bell(vf_off_whole(at->turn * STRAND_COUNT + at->wobble * 0.6F) * STRAND_SHARPNESS);
    vf band = bell(out * MAIN_RING_SHARPNESS), skirt = bell(out * SKIRT_SHARPNESS),
       edge = rim(at->r * 0.95F);
    vf spokes =
        strands * vf_smoothstep(0.12F, 0.35F, at->r) * vf_ramp(0.1F, -0.1F, out) * form->raggedness;
    components body = {
        .core = bulge(form, at->r) * edge,
        .disc =
            (0.7F * vf_exp2(at->r * -INNER_DISC_FALLOFF) + 0.2F * skirt + 0.04F + 0.1F * spokes) *
            edge,
        .star_forming = (band * (0.6F + 0.25F * strands + 0.3F * at->wobble) +
                         skirt * 0.22F * strands + 0.14F * spokes) *
                        edge * form->vigour,
        .lane = bell((out + MAIN_LANE_OFFSET) * MAIN_LANE_SHARPNESS) * 0.5F * edge,
        .haze = (skirt * 0.6F + 0.5F * bell((at->r - 0.2F) * 14.0F) * form->raggedness) * edge};
    add_ring(form->ring * 0.6F, ws_maxf(0.2F, INNER_RING_BULGES * form->bulge), at, &body);
    return body;
}

/* Broad noise moves the outline by this many radii, and its peaks are bursts of new stars. */
static const float OUTLINE_WARP = 0.7F, BURST_NOISE_START = -0.25F, BURST_NOISE_FULL = 0.65F;
/* The core is a bar about three times as long as it is wide: this is the square of the ratio. */
static const float CORE_ASPECT_SQUARED = 0.12F, CORE_BRIGHTNESS = 0.62F;

WS_INLINE components irregular(const ws_galaxy_form *form, const disc_point *at)
{
    vf along = at->u - form->winding * 0.25F,
       side = at->v + at->wobble * 0.14F + along * along * form->winding * 2.0F;
    vf body = (1.0F - vf_smoothstep(0.15F, 1.15F, at->r - at->wobble * OUTLINE_WARP)) * rim(at->r);
    vf bursts = vf_smoothstep(BURST_NOISE_START, BURST_NOISE_FULL, at->wobble + at->clouds * 0.45F);
    vf arm = bell(vf_off_whole(at->turn + at->wobble * 0.1F + at->clouds * 0.06F) *
                  (4.0F + 6.0F * at->r)) *
             vf_smoothstep(0.05F, 0.35F, at->r);
    bursts = vf_lerp(bursts, arm * (0.8F + bursts) + 0.25F * bursts, vf_splat(form->ring));
    return (components){
        .core = CORE_BRIGHTNESS *
                bulge(form, vf_sqrt(along * along * CORE_ASPECT_SQUARED + side * side + 0.001F)) *
                rim(at->r),
        .disc = body * (0.27F + 0.1F * at->clouds + 0.1F * bursts),
        .star_forming = vf_sqrt(body) * (0.1F + 1.2F * bursts) * rim(at->r),
        .lane = body * bell((at->wobble + at->clouds * 0.4F + 0.05F) * 9.0F) * 0.35F,
        .haze = body * 0.45F};
}

WS_INLINE void finish_components(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    if (form->shape == WS_GALAXY_SPIRAL)
        spiral(form, at, body);
    else if (form->shape == WS_GALAXY_BARRED)
        barred(form, at, body);
    else if (form->shape == WS_GALAXY_ELLIPTICAL)
        *body = elliptical(form, at);
    else if (form->shape == WS_GALAXY_RING)
        *body = ring(form, at);
    else
        *body = irregular(form, at);
}

#endif
