#include "gen/planet/plates.h"

#include <worldseed/noise.h>

#include "core/simd_vec3.h"

static const float BEND_FREQUENCY = 1.3F, BEND_RADII = 0.426F, BEND_GAIN = 0.56F;

enum {
    BEND_OCTAVES = 6
};

void WS_KERNEL(ws_planet_bend)(const ws_planet *planet, float *x, float *y, float *z, int32_t count)
{
    float at[3][WS_PLATE_BEND_BATCH], shift[WS_PLATE_BEND_BATCH];
    float *axes[3] = {x, y, z};
    int32_t padded = ws_vectors_for(count) * WS_LANES;
    for (int axis = 0; axis < 3; axis++)
        for (int32_t i = 0; i < padded; i += WS_LANES)
            vf_store(at[axis] + i, vf_load(axes[axis] + i) * BEND_FREQUENCY);

    uint64_t seed = ws_seed_child(planet->traits.seed, "bend");
    for (int axis = 0; axis < 3; axis++) {
        ws_fractal fractal = ws_fractal_make(ws_seed_nth(seed, axis), BEND_OCTAVES);
        fractal.gain = BEND_GAIN;
        ws_noise_points3(&fractal, at[0], at[1], at[2], padded, shift);
        for (int32_t i = 0; i < padded; i += WS_LANES)
            vf_store(axes[axis] + i, vf_load(axes[axis] + i) + vf_load(shift + i) * BEND_RADII);
    }
    for (int32_t i = 0; i < padded; i += WS_LANES) {
        vf3 point = {vf_load(x + i), vf_load(y + i), vf_load(z + i)};
        point = vf3_scale(point, 1 / vf_sqrt(vf3_dot(point, point)));
        vf_store(x + i, point.x);
        vf_store(y + i, point.y);
        vf_store(z + i, point.z);
    }
}

/* A plate's buoyancy reaches this many radii past its edge, doubled. */
static const float BLEND_RADII = 0.42F;

typedef struct rounded_plate {
    ws_planet_site centre;
    float reach, buoyancy;
} rounded_plate;

static inline vf distance_to(const rounded_plate *plate, vf x, vf y, vf z)
{
    vf dx = x - plate->centre.x, dy = y - plate->centre.y, dz = z - plate->centre.z;
    return vf_sqrt(dx * dx + dy * dy + dz * dz) - plate->reach;
}

void WS_KERNEL(ws_planet_rank_plates)(const ws_planet *planet, const float *x, const float *y,
                                      const float *z, int32_t count, ws_plate_ranks *out)
{
    rounded_plate plates[WS_PLANET_MAX_PLATES];
    for (int32_t p = 0; p < planet->plate_count; p++) {
        const ws_planet_plate *exact = &planet->plates[p];
        plates[p] = (rounded_plate){ws_site_from(exact->centre), (float)exact->reach,
                                    (float)exact->buoyancy};
    }
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf px = vf_load_some(x + i, count - i), py = vf_load_some(y + i, count - i);
        vf pz = vf_load_some(z + i, count - i), distances[WS_PLANET_MAX_PLATES];
        vf least[3] = {vf_splat(9), vf_splat(9), vf_splat(9)};
        vi nearest[3] = {vi_splat(0), vi_splat(0), vi_splat(0)};
        for (int32_t p = 0; p < planet->plate_count; p++) {
            vf distance = distances[p] = distance_to(&plates[p], px, py, pz);
            vi plate = vi_splat(p);
#pragma GCC unroll 3
            for (int rank = 0; rank < 3; rank++) {
                vi swap = (nearest[rank] ^ plate) & (distance < least[rank]);
                vf farther = vf_max(distance, least[rank]);
                least[rank] = vf_min(distance, least[rank]);
                nearest[rank] ^= swap;
                plate ^= swap;
                distance = farther;
            }
        }
        vf buoyancy = vf_splat(0), total = vf_splat(0);
        for (int32_t p = 0; p < planet->plate_count; p++) {
            vf weight = vf_smoothstep(BLEND_RADII, 0, distances[p] - least[0]);
            buoyancy += weight * weight * plates[p].buoyancy;
            total += weight * weight;
        }
        vf_store(out->buoyancy + i, buoyancy / total);
#pragma GCC unroll 3
        for (int rank = 0; rank < 3; rank++) {
            vf_store(out->distance[rank] + i, least[rank]);
            memcpy(out->plate[rank] + i, &nearest[rank], sizeof(vi));
        }
    }
}
