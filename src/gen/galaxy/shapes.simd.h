/*
 * The five built-in shapes. Each says where its old stars, young stars and dust lanes lie, as sums
 * of bell curves and ramps in units of the galaxy's radius. The coefficients were tuned by eye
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

WS_INLINE vf rim(vf r)
{
    return 1.0F - vf_smoothstep(0.58F, 1.07F, r);
}

WS_INLINE vf bulge(const ws_galaxy_form *form, vf r)
{
    return vf_exp2(r * (-1 / form->bulge));
}

/* How far the arms have wound by radius r, in units of the form's winding. */
WS_INLINE vf windings(const ws_galaxy_form *form, vf r)
{
    if (form->shape == WS_GALAXY_SPIRAL)
        return vf_log2(r + 0.04F);
    if (form->shape != WS_GALAXY_BARRED)
        return r * 3.0F;
    /* The arms leave the bar's ends square on, and wind only outside it. */
    vf reach = r * (1 / form->bar), reach4 = reach * reach * (reach * reach);
    return vf_log2(1.0F + reach4 * reach4) * 0.125F;
}

/* The radius at which the arms start. */
WS_INLINE float arm_root(const ws_galaxy_form *form)
{
    return form->shape == WS_GALAXY_BARRED ? form->bar
                                           : ws_maxf(form->bar, ws_maxf(0.2F, 2.6F * form->bulge));
}

/* Spirals and barred galaxies share this step and the next two. */
WS_INLINE void add_disc(const ws_galaxy_form *form, disc_point *at, components *body)
{
    at->edge = rim(at->r);
    body->core = bulge(form, at->r) * at->edge;
    body->disc = vf_exp2(at->r * -2.4F) * at->edge;
}

/* Logarithmic arms, with a fainter branch between each pair. */
WS_INLINE void find_arms(const ws_galaxy_form *form, disc_point *at)
{
    float root = arm_root(form), spin = form->winding < 0 ? -1 : 1;
    vf outward = vf_smoothstep(root * 0.8F, root + 0.45F, at->r);
    vf turn = at->turn * ((float)form->arms * spin);
    turn += at->wobble * outward * (0.16F + 0.22F * form->raggedness) +
            at->clouds * (0.05F + 0.04F * form->raggedness + 0.75F * form->fleece);
    at->across = vf_off_whole(turn);
    at->between = vf_off_whole(turn + 0.5F + at->wobble * 0.45F + (at->r - 0.6F) * 0.7F);
    at->branch = outward * vf_clamp(0.1F + 0.5F * form->raggedness - at->wobble * 0.8F, 0, 0.7F);
}

WS_INLINE void add_arms(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    float root = arm_root(form);
    vf narrow = (4.8F + at->r * (6.5F - 1.2F * (float)form->arms)) * (1 / form->breadth);
    vf grown = vf_smoothstep(root * 0.55F, root * 1.25F, at->r);
    vf arm = bell(at->across * narrow) + at->branch * bell(at->between * 10.0F);

    /* Gas piles up on an arm's inner edge, just upstream of the stars that it makes. */
    vf lane = bell((at->across - 0.085F + at->clouds * 0.05F) * 14.0F) +
              at->branch * bell((at->between - 0.07F) * 18.0F);
    body->disc *= 0.8F + 0.6F * grown * (arm - 0.35F);
    body->star_forming = (arm + 0.07F + 0.08F * form->raggedness) * grown * at->edge *
                         (1.3F - 0.5F * at->r + 0.3F * at->wobble) * form->vigour;
    body->lane = lane * (at->edge * (1.15F - at->r) * (1 - 0.4F * form->fleece));
    body->haze = at->edge * (1.1F - at->r) * (0.7F + 0.5F * arm);
}

/* Young stars in a ring of some radius, with dust along its inner edge. */
WS_INLINE void add_ring(float strength, float radius, const disc_point *at, components *body)
{
    if (strength == 0)
        return;
    vf out = at->r - radius + at->wobble * 0.025F + at->clouds * 0.035F;
    vf band = bell(out * 22.0F) * strength;
    body->star_forming += band * (1.0F + 0.5F * at->wobble);
    body->disc += band * 0.08F;
    body->lane += bell((out + 0.045F) * 55.0F) * (0.5F * strength);
}

WS_INLINE void spiral(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    /* A great bulge stands clear of the dust. */
    vf clear = vf_smoothstep(0.4F * form->bulge, 3.2F * form->bulge, at->r);
    body->lane *= clear;
    body->haze *= 0.25F + 0.75F * clear;
    add_ring(form->ring, form->bar, at, body);
}

WS_INLINE void barred(const ws_galaxy_form *form, const disc_point *at, components *body)
{
    vf reach = at->r * (1 / form->bar);
    vf along = at->u * (1 / form->bar), side = at->v * (1 / form->bar);
    vf bar = bell(along * along * 1.1F) * vf_exp2(vf_sqrt(side * side + 0.01F) * -5.5F);
    vf outside = vf_smoothstep(0.75F, 1.1F, reach);

    /* Two lanes run down the bar's leading edges and curl into the nucleus. */
    float spin = form->winding < 0 ? -1 : 1;
    vf offset = spin * along / (vf_abs(along) + 0.1F) * (0.24F - 0.14F * along * along);
    vf lane =
        bell((side - offset + at->clouds * 0.07F) * 17.0F) * vf_smoothstep(0.03F, 0.2F, reach);
    body->core += 0.36F * bar * (1.0F - body->core) * at->edge;
    body->disc *= 0.5F + 0.5F * outside;
    body->lane = vf_lerp(lane * 0.7F, body->lane, outside);
    body->haze *= 0.45F + 0.55F * outside;
    add_ring(form->ring, form->bar * 1.05F, at, body);
}

WS_INLINE components elliptical(const ws_galaxy_form *form, const disc_point *at)
{
    /* A swallowed neighbour leaves shells on alternate sides, and a warped band of dust. */
    vf side = at->u / (at->r + 0.05F);
    vf ripple = vf_off_whole(vf_sqrt(at->r) * 5.0F + side * 0.25F + at->wobble * 0.1F);
    vf shells = bell(vf_max(ripple * 10.0F, ripple * -4.5F)) * vf_smoothstep(0.15F, 0.6F, at->r) *
                side * side;
    vf band = at->u + at->v * form->winding * (1.0F + at->v * at->v * 4.0F) + at->wobble * 0.04F;
    band *= 1 / form->breadth;
    vf fade = 1.0F - vf_smoothstep(0.3F, 1.12F, at->r);
    vf dusty = fade * bell(at->r * 2.2F) * ws_clampf(form->raggedness * 2 - 0.5F, 0, 1);

    /* Or its dust has settled into a disc. */
    vf out = at->r - form->bar + at->clouds * 0.03F;
    vf hoop = bell(out * 9.0F) * form->ring;
    return (components){.core = bulge(form, at->r) * fade,
                        .disc = 0.62F * vf_exp2(at->r * -1.6F) * fade *
                                (1.0F + (0.12F + 0.42F * form->fleece) * shells),
                        .star_forming = dusty * bell(band * 18.0F) * (0.6F * form->vigour) +
                                        hoop * hoop * 0.12F,
                        .lane = dusty * bell((band + at->clouds * 0.05F) * 32.0F) * 1.6F +
                                hoop * bell(vf_off_whole(out * 9.0F) * 5.0F) * 0.7F,
                        .haze = dusty * bell(band * 10.0F) * 1.4F + hoop * 0.7F};
}

WS_INLINE components ring(const ws_galaxy_form *form, const disc_point *at)
{
    vf out = (at->r - form->bar + at->wobble * 0.05F + at->clouds * 0.04F) * (1 / form->breadth);
    vf strands = bell(vf_off_whole(at->turn * 9.0F + at->wobble * 0.6F) * 4.5F);
    vf band = bell(out * 10.0F), skirt = bell(out * 4.6F), edge = rim(at->r * 0.95F);
    vf spokes =
        strands * vf_smoothstep(0.12F, 0.35F, at->r) * vf_ramp(0.1F, -0.1F, out) * form->raggedness;
    components body = {
        .core = bulge(form, at->r) * edge,
        .disc = (0.7F * vf_exp2(at->r * -7.0F) + 0.2F * skirt + 0.04F + 0.1F * spokes) * edge,
        .star_forming = (band * (0.6F + 0.25F * strands + 0.3F * at->wobble) +
                         skirt * 0.22F * strands + 0.14F * spokes) *
                        edge * form->vigour,
        .lane = bell((out + 0.07F) * 36.0F) * 0.5F * edge,
        .haze = (skirt * 0.6F + 0.5F * bell((at->r - 0.2F) * 14.0F) * form->raggedness) * edge};
    add_ring(form->ring * 0.6F, ws_maxf(0.2F, 2.8F * form->bulge), at, &body);
    return body;
}

WS_INLINE components irregular(const ws_galaxy_form *form, const disc_point *at)
{
    vf along = at->u - form->winding * 0.25F,
       side = at->v + at->wobble * 0.14F + along * along * form->winding * 2.0F;
    vf body = (1.0F - vf_smoothstep(0.15F, 1.15F, at->r - at->wobble * 0.7F)) * rim(at->r);
    vf bursts = vf_smoothstep(-0.25F, 0.65F, at->wobble + at->clouds * 0.45F);
    vf arm = bell(vf_off_whole(at->turn + at->wobble * 0.1F + at->clouds * 0.06F) *
                  (4.0F + 6.0F * at->r)) *
             vf_smoothstep(0.05F, 0.35F, at->r);
    bursts = vf_lerp(bursts, arm * (0.8F + bursts) + 0.25F * bursts, vf_splat(form->ring));
    return (components){
        .core =
            0.62F * bulge(form, vf_sqrt(along * along * 0.12F + side * side + 0.001F)) * rim(at->r),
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
