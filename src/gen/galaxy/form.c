/*
 * Picks a galaxy's proportions. Drawing each one freely gives galaxies that all look average, so a
 * shape has a few families, each modelled on a real galaxy. The seed picks a family and then a
 * value from each of its ranges. shapes.simd.h turns the result into densities.
 */
#include "gen/galaxy/form.h"

#include <worldseed/seed.h>

#include "core/maths.h"

typedef struct range {
    float low, high;
} range;

/* The ranges of a ws_galaxy_form's members, among galaxies that look related. */
typedef struct family {
    int32_t fewest_arms, most_arms;
    range bulge, bar, roundness, winding, raggedness, fleece, ring, lopsidedness;
    range breadth, vigour; /* Each less 1. */
    float shear;           /* As a share of the winding. */
} family;

// clang-format off
static const family SPIRALS[] = {
    /* Two clean arms, like M51's. */
    {.fewest_arms = 2, .most_arms = 2,
     .bulge = {0.04F, 0.08F}, .roundness = {0.66F, 1}, .winding = {0.34F, 0.66F},
     .raggedness = {0, 0.25F}, .lopsidedness = {0, 0.14F}, .breadth = {-0.2F, 0.15F},
     .vigour = {0.1F, 0.4F}, .shear = 0.3F},
    /* A great bulge and tight, thin arms, like M81's. */
    {.fewest_arms = 2, .most_arms = 3,
     .bulge = {0.1F, 0.15F}, .roundness = {0.55F, 0.9F}, .winding = {0.6F, 0.95F},
     .raggedness = {0, 0.4F}, .breadth = {-0.1F, 0.1F}, .vigour = {-0.45F, -0.15F}, .shear = 0.3F},
    /* Flocculent, with no clear arm, like NGC 4414. */
    {.fewest_arms = 4, .most_arms = 6,
     .bulge = {0.06F, 0.11F}, .roundness = {0.56F, 0.95F}, .winding = {0.4F, 0.75F},
     .raggedness = {0.5F, 1}, .fleece = {0.5F, 1}, .breadth = {-0.1F, 0.1F},
     .vigour = {-0.3F, 0}, .shear = 0.3F},
    /* Hardly a bulge, and loose, broad arms, like M33's. */
    {.fewest_arms = 2, .most_arms = 4,
     .bulge = {0.018F, 0.032F}, .roundness = {0.62F, 0.95F}, .winding = {0.17F, 0.28F},
     .raggedness = {0.5F, 1}, .fleece = {0.1F, 0.35F}, .lopsidedness = {0.05F, 0.2F},
     .breadth = {0, 0.4F}, .vigour = {0, 0.3F}, .shear = 0.4F},
    /* Branching arms, like M101's. */
    {.fewest_arms = 2, .most_arms = 4,
     .bulge = {0.04F, 0.07F}, .roundness = {0.82F, 1}, .winding = {0.3F, 0.54F},
     .raggedness = {0.1F, 1}, .shear = 0.3F},
    /* A bright ring within faint arms, like M94. */
    {.fewest_arms = 2, .most_arms = 5,
     .bulge = {0.06F, 0.09F}, .bar = {0.27F, 0.4F}, .roundness = {0.65F, 1},
     .winding = {0.6F, 0.9F}, .raggedness = {0.2F, 0.7F}, .fleece = {0, 0.3F}, .ring = {1, 1.6F},
     .vigour = {-0.55F, -0.3F}, .shear = 0.3F},
};
static const family BARRED[] = {
    /* Arms that wrap a middling bar, like M109's. */
    {.fewest_arms = 2, .most_arms = 2,
     .bulge = {0.032F, 0.07F}, .bar = {0.24F, 0.38F}, .roundness = {0.7F, 1},
     .winding = {0.36F, 0.6F}, .raggedness = {0, 0.8F}, .vigour = {-0.2F, 0.2F}, .shear = 0.24F},
    /* A long bar and open arms, like NGC 1365's. */
    {.fewest_arms = 2, .most_arms = 2,
     .bulge = {0.045F, 0.075F}, .bar = {0.38F, 0.52F}, .roundness = {0.68F, 0.95F},
     .winding = {0.26F, 0.46F}, .raggedness = {0, 0.25F}, .lopsidedness = {0, 0.1F},
     .breadth = {-0.25F, 0}, .vigour = {0.25F, 0.6F}, .shear = 0.3F},
    /* A ring around the bar, like M95's. */
    {.fewest_arms = 2, .most_arms = 4,
     .bulge = {0.05F, 0.085F}, .bar = {0.32F, 0.44F}, .roundness = {0.7F, 1},
     .winding = {0.55F, 0.8F}, .raggedness = {0.1F, 0.6F}, .ring = {0.7F, 1.1F},
     .vigour = {-0.4F, -0.1F}, .shear = 0.24F},
    /* A short bar and many arms, like M83's. */
    {.fewest_arms = 3, .most_arms = 4,
     .bulge = {0.025F, 0.04F}, .bar = {0.17F, 0.25F}, .roundness = {0.75F, 1},
     .winding = {0.2F, 0.36F}, .raggedness = {0.3F, 0.9F}, .fleece = {0, 0.25F},
     .lopsidedness = {0, 0.15F}, .vigour = {0, 0.3F}, .shear = 0.36F},
};
static const family ELLIPTICALS[] = {
    /* Crossed by dust, like Centaurus A. */
    {.bulge = {0.1F, 0.15F}, .roundness = {0.7F, 0.95F}, .winding = {0.1F, 0.4F},
     .raggedness = {0.6F, 1}, .breadth = {0, 1.2F}, .vigour = {0, 0.8F}},
    /* Rippled with shells, like NGC 3923. */
    {.bulge = {0.1F, 0.15F}, .roundness = {0.62F, 0.85F}, .winding = {0.1F, 0.4F},
     .raggedness = {0.1F, 0.45F}, .fleece = {0.6F, 1}},
    /* A lens with rings of dust, like NGC 4526. */
    {.bulge = {0.11F, 0.16F}, .bar = {0.3F, 0.48F}, .roundness = {0.56F, 0.8F},
     .winding = {0.5F, 0.8F}, .ring = {0.7F, 1.2F}, .shear = 0.6F},
};
static const family RINGS[] = {
    /* Clean and round, like Hoag's Object. */
    {.bulge = {0.055F, 0.09F}, .bar = {0.6F, 0.72F}, .roundness = {0.75F, 1},
     .winding = {0.3F, 0.55F}, .raggedness = {0, 0.3F}, .breadth = {0, 0.4F}, .shear = 0.45F},
    /* Thin and bright, around a great bulge and an inner ring, like NGC 1291. */
    {.bulge = {0.09F, 0.125F}, .bar = {0.72F, 0.8F}, .roundness = {0.62F, 0.95F},
     .winding = {0.3F, 0.5F}, .raggedness = {0, 0.15F}, .ring = {0.8F, 1.5F},
     .lopsidedness = {0, 0.08F}, .breadth = {-0.5F, -0.3F}, .vigour = {0.5F, 1}, .shear = 0.3F},
    /* Struck off centre, with spokes and an inner ring, like the Cartwheel. */
    {.bulge = {0.035F, 0.055F}, .bar = {0.68F, 0.76F}, .roundness = {0.68F, 0.88F},
     .winding = {0.06F, 0.2F}, .raggedness = {0.7F, 1}, .ring = {0.4F, 1},
     .lopsidedness = {0.12F, 0.28F}, .breadth = {-0.3F, 0}, .vigour = {0.3F, 0.7F}, .shear = 0.6F},
};
static const family IRREGULARS[] = {
    /* A cloud, like NGC 4449. */
    {.bulge = {0.06F, 0.11F}, .roundness = {0.62F, 0.95F}, .winding = {0.1F, 0.45F},
     .raggedness = {0.3F, 1}, .lopsidedness = {0, 0.2F}},
    /* With one arm, like the Large Magellanic Cloud. */
    {.bulge = {0.06F, 0.1F}, .roundness = {0.72F, 0.95F}, .winding = {0.3F, 0.5F},
     .raggedness = {0.3F, 0.9F}, .ring = {0.7F, 1}, .lopsidedness = {0.05F, 0.2F}, .shear = 0.2F},
};
// clang-format on

static const struct {
    const family *items;
    int32_t count;
} FAMILIES[WS_GALAXY_SHAPE_COUNT] = {
    [WS_GALAXY_SPIRAL] = {SPIRALS, WS_COUNT(SPIRALS)},
    [WS_GALAXY_BARRED] = {BARRED, WS_COUNT(BARRED)},
    [WS_GALAXY_ELLIPTICAL] = {ELLIPTICALS, WS_COUNT(ELLIPTICALS)},
    [WS_GALAXY_RING] = {RINGS, WS_COUNT(RINGS)},
    [WS_GALAXY_IRREGULAR] = {IRREGULARS, WS_COUNT(IRREGULARS)},
};

/* Spirals are what people hope for, and have the most families. */
static const double SHAPE_WEIGHTS[WS_GALAXY_SHAPE_COUNT] = {37, 27, 11, 12, 13};
static const double ARM_WEIGHTS[] = {5, 3, 2, 2}; /* From a family's fewest. */
static const range RADIUS = {0.95F, 0.98F};

static float pick(ws_rng *rng, range within)
{
    return (float)ws_rng_range(rng, within.low, within.high);
}

/* Scales a narrow disc up, or a lopsided one down, until it about spans the map. */
static void fit_to_map(ws_galaxy_form *form)
{
    float along = ws_maxf(form->axis_x * form->axis_x, form->axis_y * form->axis_y);
    float width = form->roundness / (1 - form->lopsidedness), width2 = width * width;
    float extent =
        __builtin_sqrtf(ws_maxf(along + (1 - along) * width2, 1 - along + along * width2));
    form->radius *= ws_clampf(extent, 0.99F, 1) / extent;
}

/* A spiral with many arms is wound more loosely, to leave room between them. */
static const float WINDING_SCALE = 1.4F, WINDING_LOSS_PER_ARM = 0.15F;

ws_galaxy_form ws_galaxy_form_pick(uint64_t seed, int32_t shape)
{
    ws_rng rng = ws_rng_make(seed);
    ws_galaxy_form form = {.shape = ws_rng_weighted(&rng, SHAPE_WEIGHTS, WS_GALAXY_SHAPE_COUNT)};
    if (shape != WS_AUTO)
        form.shape = shape;
    ws_rng family_rng = ws_rng_make(ws_seed_child(seed, ws_galaxy_shapes[form.shape]));
    const family *like =
        &FAMILIES[form.shape].items[ws_rng_below(&family_rng, FAMILIES[form.shape].count)];
    form.seed = ws_rng_next(&rng);
    form.arms = like->fewest_arms +
                ws_rng_weighted(&rng, ARM_WEIGHTS, like->most_arms - like->fewest_arms + 1);
    form.radius = pick(&rng, RADIUS);
    form.bulge = pick(&rng, like->bulge);
    form.bar = pick(&rng, like->bar);
    form.roundness = pick(&rng, like->roundness);
    form.raggedness = pick(&rng, like->raggedness);
    form.winding = pick(&rng, like->winding);
    if (ws_rng_chance(&rng, 0.5))
        form.winding = -form.winding;
    form.shear = form.winding * like->shear;
    if (form.shape == WS_GALAXY_SPIRAL)
        form.winding *= WINDING_SCALE - WINDING_LOSS_PER_ARM * (float)form.arms;

    /* Half a circle of directions, from the tangent of half the angle. */
    float tangent = pick(&rng, (range){-1, 1});
    form.axis_x = (1 - tangent * tangent) / (1 + tangent * tangent);
    form.axis_y = 2 * tangent / (1 + tangent * tangent);

    form.fleece = pick(&rng, like->fleece);
    form.ring = pick(&rng, like->ring);
    form.lopsidedness = pick(&rng, like->lopsidedness);
    form.breadth = 1 + pick(&rng, like->breadth);
    form.vigour = 1 + pick(&rng, like->vigour);
    fit_to_map(&form);
    return form;
}
