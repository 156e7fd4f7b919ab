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

/* A shape's reach, in radii. Ellipticals and rings fade out later than the others. */
static const float WIDE_REACH = 1.13F, USUAL_REACH = 1.071F;

/* A shape's components are exactly 0 from this radius on. */
WS_INLINE float outermost(int32_t shape)
{
    return shape == WS_GALAXY_ELLIPTICAL || shape == WS_GALAXY_RING ? WIDE_REACH : USUAL_REACH;
}

/* Each runs from 0 to about 1. */
typedef struct components {
    vf core;         /* The bulge and the bar. */
    vf disc;         /* The old stars around them. */
    vf star_forming; /* Where stars are born. */
    vf lane;         /* The main dust lanes. */
    vf haze;         /* Where lesser threads of dust may lie. */
} components;

/* It puts the curve's half height at 1. */
static const float BELL_CURVATURE = 0.15F;

/* Much like a Gaussian: 1 at 0, a half at 1 either way, and 0 from 2.6. */
WS_INLINE vf bell(vf t)
{
    vf base = vf_max(1.0F - t * t * BELL_CURVATURE, vf_splat(0));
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
/* Shapes with no logarithmic arms wind evenly. */
static const float EVEN_WINDINGS = 3.0F;

/* How far the arms have wound by radius r, in units of the form's winding. */
WS_INLINE vf windings(const ws_galaxy_form *form, vf r)
{
    if (form->shape == WS_GALAXY_SPIRAL)
        return vf_log2(r + SPIRAL_SOFTENING);
    if (form->shape != WS_GALAXY_BARRED)
        return r * EVEN_WINDINGS;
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
/* Bending and branches fade in from this share of the arms' root, to this far beyond it. */
static const float BEND_START = 0.8F, BEND_LENGTH = 0.45F;
/* A branch is stronger in a ragged galaxy, and broad noise weakens it in places. */
static const float BRANCH_STRENGTH = 0.1F, RAGGED_BRANCH_STRENGTH = 0.5F, BRANCH_PATCHINESS = 0.8F;

/* Logarithmic arms, with a fainter branch between each pair. */
WS_INLINE void find_arms(const ws_galaxy_form *form, disc_point *at)
{
    float root = arm_root(form), spin = form->winding < 0 ? -1 : 1;
    vf outward = vf_smoothstep(root * BEND_START, root + BEND_LENGTH, at->r);
    vf turn = at->turn * ((float)form->arms * spin);
    turn += at->wobble * outward * (ARM_BEND + RAGGED_ARM_BEND * form->raggedness) +
            at->clouds * (ARM_FRAY + RAGGED_ARM_FRAY * form->raggedness +
                          FLOCCULENT_ARM_FRAY * form->fleece);
    at->across = vf_off_whole(turn);
    at->between = vf_off_whole(turn + 0.5F + at->wobble * BRANCH_BEND +
                               (at->r - BRANCH_MIDWAY_RADIUS) * BRANCH_DRIFT);
    at->branch = outward * vf_clamp(BRANCH_STRENGTH + RAGGED_BRANCH_STRENGTH * form->raggedness -
                                        at->wobble * BRANCH_PATCHINESS,
                                    0, MOST_BRANCH_STRENGTH);
}

/* Arms spread apart outwards, so each must take a smaller share of the pitch to keep its width. */
static const float ARM_SHARPNESS = 4.8F, ARM_SHARPNESS_PER_RADIUS = 6.5F, BRANCH_SHARPNESS = 10.0F;
/* Dust lanes are thinner than their arms, and lie this share of the pitch inside them. */
static const float LANE_OFFSET = 0.085F, BRANCH_LANE_OFFSET = 0.07F, LANE_SHARPNESS = 14.0F,
                   BRANCH_LANE_SHARPNESS = 18.0F;
/* Old stars follow the arms only weakly, and a few stars are born between the arms. */
static const float OLD_ARM_CONTRAST = 0.6F, INTERARM_BIRTHS = 0.07F, RAGGED_INTERARM_BIRTHS = 0.08F;
/* Each extra arm shortens the pitch, so the arms need less narrowing. */
static const float ARM_SHARPNESS_LOSS_PER_ARM = 1.2F;
/* Arms fade in between these multiples of their root's radius. */
static const float ARM_FADE_START = 0.55F, ARM_FADE_END = 1.25F;
/* The old disc's brightness where an arm has its mean strength, and that strength. */
static const float OLD_DISC_LEVEL = 0.8F, MEAN_ARM = 0.35F;
/* Births are most frequent at the centre, fall outwards, and vary with the broad noise. */
static const float CENTRAL_BIRTHS = 1.3F, BIRTHS_LOSS_PER_RADIUS = 0.5F, BIRTHS_PATCHINESS = 0.3F;
/* Dust thins to nothing at these radii. Flocculent arms have weaker lanes. */
static const float LANE_END = 1.15F, FLOCCULENT_LANE_LOSS = 0.4F, HAZE_END = 1.1F,
                   INTERARM_HAZE = 0.7F, ARM_HAZE = 0.5F, LANE_FRAY = 0.05F;

WS_INLINE void add_arms(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    float root = arm_root(form);
    vf narrow = (ARM_SHARPNESS + at->r * (ARM_SHARPNESS_PER_RADIUS -
                                          ARM_SHARPNESS_LOSS_PER_ARM * (float)form->arms)) *
                (1 / form->breadth);
    vf grown = vf_smoothstep(root * ARM_FADE_START, root * ARM_FADE_END, at->r);
    vf arm = bell(at->across * narrow) + at->branch * bell(at->between * BRANCH_SHARPNESS);

    /* Gas piles up on an arm's inner edge, just upstream of the stars that it makes. */
    vf lane = bell((at->across - LANE_OFFSET + at->clouds * LANE_FRAY) * LANE_SHARPNESS) +
              at->branch * bell((at->between - BRANCH_LANE_OFFSET) * BRANCH_LANE_SHARPNESS);
    body->disc *= OLD_DISC_LEVEL + OLD_ARM_CONTRAST * grown * (arm - MEAN_ARM);
    body->star_forming =
        (arm + INTERARM_BIRTHS + RAGGED_INTERARM_BIRTHS * form->raggedness) * grown * at->edge *
        (CENTRAL_BIRTHS - BIRTHS_LOSS_PER_RADIUS * at->r + BIRTHS_PATCHINESS * at->wobble) *
        form->vigour;
    body->lane = lane * (at->edge * (LANE_END - at->r) * (1 - FLOCCULENT_LANE_LOSS * form->fleece));
    body->haze = at->edge * (HAZE_END - at->r) * (INTERARM_HAZE + ARM_HAZE * arm);
}

static const float RING_SHARPNESS = 22.0F, RING_OLD_STARS = 0.08F, RING_LANE_OFFSET = 0.045F,
                   RING_LANE_SHARPNESS = 55.0F;
/* How far broad and fine noise move the ring, and how much the broad varies its brightness. */
static const float RING_BEND = 0.025F, RING_FRAY = 0.035F, RING_PATCHINESS = 0.5F,
                   RING_LANE_STRENGTH = 0.5F;

/* Young stars in a ring of some radius, with dust along its inner edge. */
WS_INLINE void add_ring(float strength, float radius, const disc_point *at, components *body)
{
    if (strength == 0)
        return;
    vf out = at->r - radius + at->wobble * RING_BEND + at->clouds * RING_FRAY;
    vf band = bell(out * RING_SHARPNESS) * strength;
    body->star_forming += band * (1.0F + RING_PATCHINESS * at->wobble);
    body->disc += band * RING_OLD_STARS;
    body->lane +=
        bell((out + RING_LANE_OFFSET) * RING_LANE_SHARPNESS) * (RING_LANE_STRENGTH * strength);
}

/* Dust thickens between these distances from the centre, in bulge radii. */
static const float DUST_START_BULGES = 0.4F, DUST_FULL_BULGES = 3.2F;
/* The shares of the haze that lie over the bulge too, and only beyond it. */
static const float BULGE_HAZE = 0.25F, OUTER_HAZE = 0.75F;

WS_INLINE void spiral(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    /* A great bulge stands clear of the dust. */
    vf clear =
        vf_smoothstep(DUST_START_BULGES * form->bulge, DUST_FULL_BULGES * form->bulge, at->r);
    body->lane *= clear;
    body->haze *= BULGE_HAZE + OUTER_HAZE * clear;
    add_ring(form->ring, form->bar, at, body);
}

/* Across the bar, in bar lengths. The softening rounds off the ridge along its axis. */
static const float BAR_FALLOFF = 5.5F, BAR_SOFTENING = 0.01F, BAR_BRIGHTNESS = 0.36F;
/* The bar's dust lanes start this far off its axis, and curve back towards its ends. */
static const float BAR_LANE_OFFSET = 0.24F, BAR_LANE_CURVE = 0.14F, BAR_LANE_SHARPNESS = 17.0F;
/* In bar lengths: where the bar gives way to the disc, and where its lanes fade in. */
static const float BAR_FADE_START = 0.75F, BAR_FADE_END = 1.1F, BAR_LANE_START = 0.03F,
                   BAR_LANE_FULL = 0.2F;
/* The lanes swap sides within this distance of the centre, and fine noise frays them. */
static const float BAR_LANE_CROSSING = 0.1F, BAR_LANE_FRAY = 0.07F, BAR_LANE_STRENGTH = 0.7F;
/* The bar sweeps up stars and dust. These shares lie everywhere, and only outside it. */
static const float UNSWEPT_STARS = 0.5F, SWEPT_STARS = 0.5F, UNSWEPT_HAZE = 0.45F,
                   SWEPT_HAZE = 0.55F;
/* Its ends are blunt, and any ring lies just beyond them. */
static const float BAR_END_SHARPNESS = 1.1F, BAR_RING_LENGTHS = 1.05F;

WS_INLINE void barred(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    vf reach = at->r * (1 / form->bar);
    vf along = at->u * (1 / form->bar), side = at->v * (1 / form->bar);
    vf bar = bell(along * along * BAR_END_SHARPNESS) *
             vf_exp2(vf_sqrt(side * side + BAR_SOFTENING) * -BAR_FALLOFF);
    vf outside = vf_smoothstep(BAR_FADE_START, BAR_FADE_END, reach);

    /* Two lanes run down the bar's leading edges and curl into the nucleus. */
    float spin = form->winding < 0 ? -1 : 1;
    vf offset = spin * along / (vf_abs(along) + BAR_LANE_CROSSING) *
                (BAR_LANE_OFFSET - BAR_LANE_CURVE * along * along);
    vf lane = bell((side - offset + at->clouds * BAR_LANE_FRAY) * BAR_LANE_SHARPNESS) *
              vf_smoothstep(BAR_LANE_START, BAR_LANE_FULL, reach);
    body->core += BAR_BRIGHTNESS * bar * (1.0F - body->core) * at->edge;
    body->disc *= UNSWEPT_STARS + SWEPT_STARS * outside;
    body->lane = vf_lerp(lane * BAR_LANE_STRENGTH, body->lane, outside);
    body->haze *= UNSWEPT_HAZE + SWEPT_HAZE * outside;
    add_ring(form->ring, form->bar * BAR_RING_LENGTHS, at, body);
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
/* Shells on the two sides are out of step, and they fade in between two radii. */
static const float SIDE_SOFTENING = 0.05F, SHELL_STAGGER = 0.25F, SHELL_BEND = 0.1F,
                   SHELL_START = 0.15F, SHELL_FULL = 0.6F, FAINT_SHELLS = 0.12F,
                   STRONG_SHELLS = 0.42F;
/* The whole galaxy fades out between these radii. */
static const float HALO_FADE_START = 0.3F, HALO_FADE_END = 1.12F;
/* The band curls at its ends, and only a galaxy more ragged than a quarter has one. */
static const float BAND_CURL = 4.0F, BAND_BEND = 0.04F, BAND_END_SHARPNESS = 2.2F,
                   BAND_THRESHOLD = 0.5F, BAND_FRAY = 0.05F;
/* How much the band and the disc of dust each add to three of the components. */
static const float BAND_BIRTHS = 0.6F, BAND_LANE = 1.6F, BAND_HAZE = 1.4F, DUST_DISC_HAZE = 0.7F,
                   DUST_DISC_BIRTHS = 0.12F, DUST_RING_SHARPNESS = 5.0F, DUST_DISC_LANE = 0.7F,
                   DUST_DISC_FRAY = 0.03F;

WS_INLINE components elliptical(const ws_galaxy_form *form, const disc_point *at)
{
    /* A swallowed neighbour leaves shells on alternate sides, and a warped band of dust. */
    vf side = at->u / (at->r + SIDE_SOFTENING);
    vf ripple =
        vf_off_whole(vf_sqrt(at->r) * SHELL_COUNT + side * SHELL_STAGGER + at->wobble * SHELL_BEND);
    vf shells = bell(vf_max(ripple * SHELL_OUTER_SHARPNESS, ripple * -SHELL_INNER_SHARPNESS)) *
                vf_smoothstep(SHELL_START, SHELL_FULL, at->r) * side * side;
    vf band =
        at->u + at->v * form->winding * (1.0F + at->v * at->v * BAND_CURL) + at->wobble * BAND_BEND;
    band *= 1 / form->breadth;
    vf fade = 1.0F - vf_smoothstep(HALO_FADE_START, HALO_FADE_END, at->r);
    vf dusty = fade * bell(at->r * BAND_END_SHARPNESS) *
               ws_clampf(form->raggedness * 2 - BAND_THRESHOLD, 0, 1);

    /* Or its dust has settled into a disc. */
    vf out = at->r - form->bar + at->clouds * DUST_DISC_FRAY;
    vf hoop = bell(out * DUST_DISC_SHARPNESS) * form->ring;
    return (components){
        .core = bulge(form, at->r) * fade,
        .disc = HALO_BRIGHTNESS * vf_exp2(at->r * -HALO_FALLOFF) * fade *
                (1.0F + (FAINT_SHELLS + STRONG_SHELLS * form->fleece) * shells),
        .star_forming = dusty * bell(band * BAND_STARS_SHARPNESS) * (BAND_BIRTHS * form->vigour) +
                        hoop * hoop * DUST_DISC_BIRTHS,
        .lane = dusty * bell((band + at->clouds * BAND_FRAY) * BAND_LANE_SHARPNESS) * BAND_LANE +
                hoop * bell(vf_off_whole(out * DUST_RINGS_PER_RADIUS) * DUST_RING_SHARPNESS) *
                    DUST_DISC_LANE,
        .haze = dusty * bell(band * BAND_HAZE_SHARPNESS) * BAND_HAZE + hoop * DUST_DISC_HAZE};
}

/* Strands wind through the ring, and run on inwards as spokes. */
static const float STRAND_COUNT = 9.0F, STRAND_SHARPNESS = 4.5F;
/* The bright ring lies within a wider, faint one, and has a dust lane just inside it. */
static const float MAIN_RING_SHARPNESS = 10.0F, SKIRT_SHARPNESS = 4.6F, MAIN_LANE_OFFSET = 0.07F,
                   MAIN_LANE_SHARPNESS = 36.0F;
/* The central disc is small, which leaves a dark gap inside the ring. */
static const float INNER_DISC_FALLOFF = 7.0F, INNER_RING_BULGES = 2.8F;
/* How far noise moves the ring and its strands. The rim is pushed out to leave the ring whole. */
static const float MAIN_RING_BEND = 0.05F, MAIN_RING_FRAY = 0.04F, STRAND_BEND = 0.6F,
                   RING_RIM_SCALE = 0.95F;
/* Spokes fade in between two radii, and fade out within a distance of the ring. */
static const float SPOKE_START = 0.12F, SPOKE_FULL = 0.35F, SPOKE_END = 0.1F;
/* The old stars in each part. */
static const float INNER_DISC_STARS = 0.7F, SKIRT_STARS = 0.2F, GAP_STARS = 0.04F,
                   SPOKE_STARS = 0.1F;
/* The births in each part. */
static const float RING_BIRTHS = 0.6F, STRAND_BIRTHS = 0.25F, SKIRT_BIRTHS = 0.22F,
                   SPOKE_BIRTHS = 0.14F;
/* The dust in each part. */
static const float SKIRT_HAZE = 0.6F, INNER_HAZE = 0.5F, INNER_RING_RADIUS = 0.2F,
                   INNER_HAZE_SHARPNESS = 14.0F, INNER_RING_STRENGTH = 0.6F;

WS_INLINE components ring(const ws_galaxy_form *form, const disc_point *at)
{
    vf out = (at->r - form->bar + at->wobble * MAIN_RING_BEND + at->clouds * MAIN_RING_FRAY) *
             (1 / form->breadth);
    vf strands =
        bell(vf_off_whole(at->turn * STRAND_COUNT + at->wobble * STRAND_BEND) * STRAND_SHARPNESS);
    vf band = bell(out * MAIN_RING_SHARPNESS), skirt = bell(out * SKIRT_SHARPNESS),
       edge = rim(at->r * RING_RIM_SCALE);
    vf spokes = strands * vf_smoothstep(SPOKE_START, SPOKE_FULL, at->r) *
                vf_ramp(SPOKE_END, -SPOKE_END, out) * form->raggedness;
    components body = {
        .core = bulge(form, at->r) * edge,
        .disc = (INNER_DISC_STARS * vf_exp2(at->r * -INNER_DISC_FALLOFF) + SKIRT_STARS * skirt +
                 GAP_STARS + SPOKE_STARS * spokes) *
                edge,
        .star_forming =
            (band * (RING_BIRTHS + STRAND_BIRTHS * strands + BIRTHS_PATCHINESS * at->wobble) +
             skirt * SKIRT_BIRTHS * strands + SPOKE_BIRTHS * spokes) *
            edge * form->vigour,
        .lane = bell((out + MAIN_LANE_OFFSET) * MAIN_LANE_SHARPNESS) * RING_LANE_STRENGTH * edge,
        .haze = (skirt * SKIRT_HAZE + INNER_HAZE *
                                          bell((at->r - INNER_RING_RADIUS) * INNER_HAZE_SHARPNESS) *
                                          form->raggedness) *
                edge};
    add_ring(form->ring * INNER_RING_STRENGTH,
             ws_maxf(INNER_RING_RADIUS, INNER_RING_BULGES * form->bulge), at, &body);
    return body;
}

/* Broad noise moves the outline by this many radii, and its peaks are bursts of new stars. */
static const float OUTLINE_WARP = 0.7F, BURST_NOISE_START = -0.25F, BURST_NOISE_FULL = 0.65F;
/* The core is a bar about three times as long as it is wide: this is the square of the ratio. */
static const float CORE_ASPECT_SQUARED = 0.12F, CORE_BRIGHTNESS = 0.62F;
/* The winding moves the core off centre and curves it, and broad noise bends it. */
static const float CORE_OFFSET = 0.25F, CORE_BEND = 0.14F, CORE_CURVE = 2.0F,
                   CORE_SOFTENING = 0.001F;
/* The cloud of stars fades out between these radii. */
static const float CLOUD_FADE_START = 0.15F, CLOUD_FADE_END = 1.15F, BURST_FRAY = 0.45F;
/* Some have a single arm, which takes most of the bursts. */
static const float LONE_ARM_BEND = 0.1F, LONE_ARM_FRAY = 0.06F, LONE_ARM_SHARPNESS = 4.0F,
                   LONE_ARM_SHARPNESS_PER_RADIUS = 6.0F, LONE_ARM_START = 0.05F,
                   LONE_ARM_FULL = 0.35F, LONE_ARM_BIRTHS = 0.8F, BURSTS_OFF_ARM = 0.25F;
/* The old stars and the births, in the quiet parts and in the bursts. */
static const float CLOUD_STARS = 0.27F, CLOUD_MOTTLING = 0.1F, BURST_STARS = 0.1F,
                   QUIET_BIRTHS = 0.1F, BURST_BIRTHS = 1.2F;
/* Dust lanes follow one contour of the noise. */
static const float CONTOUR_FRAY = 0.4F, CONTOUR_LEVEL = 0.05F, CONTOUR_SHARPNESS = 9.0F,
                   CONTOUR_LANE = 0.35F, CLOUD_HAZE = 0.45F;

WS_INLINE components irregular(const ws_galaxy_form *form, const disc_point *at)
{
    vf along = at->u - form->winding * CORE_OFFSET,
       side = at->v + at->wobble * CORE_BEND + along * along * form->winding * CORE_CURVE;
    vf body = (1.0F -
               vf_smoothstep(CLOUD_FADE_START, CLOUD_FADE_END, at->r - at->wobble * OUTLINE_WARP)) *
              rim(at->r);
    vf bursts =
        vf_smoothstep(BURST_NOISE_START, BURST_NOISE_FULL, at->wobble + at->clouds * BURST_FRAY);
    vf arm = bell(vf_off_whole(at->turn + at->wobble * LONE_ARM_BEND + at->clouds * LONE_ARM_FRAY) *
                  (LONE_ARM_SHARPNESS + LONE_ARM_SHARPNESS_PER_RADIUS * at->r)) *
             vf_smoothstep(LONE_ARM_START, LONE_ARM_FULL, at->r);
    bursts = vf_lerp(bursts, arm * (LONE_ARM_BIRTHS + bursts) + BURSTS_OFF_ARM * bursts,
                     vf_splat(form->ring));
    return (components){
        .core = CORE_BRIGHTNESS *
                bulge(form,
                      vf_sqrt(along * along * CORE_ASPECT_SQUARED + side * side + CORE_SOFTENING)) *
                rim(at->r),
        .disc = body * (CLOUD_STARS + CLOUD_MOTTLING * at->clouds + BURST_STARS * bursts),
        .star_forming = vf_sqrt(body) * (QUIET_BIRTHS + BURST_BIRTHS * bursts) * rim(at->r),
        .lane = body *
                bell((at->wobble + at->clouds * CONTOUR_FRAY + CONTOUR_LEVEL) * CONTOUR_SHARPNESS) *
                CONTOUR_LANE,
        .haze = body * CLOUD_HAZE};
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
