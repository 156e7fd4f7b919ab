#include "gen/planet/plates.h"

#include "core/simd.h"

/* A plate's buoyancy reaches this many radii past its edge, doubled. */
static const float BLEND_RADII = 0.42F;

static inline vf distance_to(const ws_planet_plate *plate, vf x, vf y, vf z)
{
    vf dx = x - (float)plate->centre.x, dy = y - (float)plate->centre.y;
    vf dz = z - (float)plate->centre.z;
    return vf_sqrt(dx * dx + dy * dy + dz * dz) - (float)plate->reach;
}

void WS_KERNEL(ws_planet_rank_plates)(const ws_planet *planet, const float *x, const float *y,
                                      const float *z, int32_t count, ws_plate_ranks *out)
{
    for (int32_t i = 0; i < count; i += WS_LANES) {
        vf px = vf_load_some(x + i, count - i), py = vf_load_some(y + i, count - i);
        vf pz = vf_load_some(z + i, count - i), distances[WS_PLANET_MAX_PLATES];
        vf least[3] = {vf_splat(9), vf_splat(9), vf_splat(9)};
        vi nearest[3] = {vi_splat(0), vi_splat(0), vi_splat(0)};
        for (int32_t p = 0; p < planet->plate_count; p++) {
            vf distance = distances[p] = distance_to(&planet->plates[p], px, py, pz);
            vi plate = vi_splat(p);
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
            buoyancy += weight * weight * (float)planet->plates[p].buoyancy;
            total += weight * weight;
        }
        vf_store(out->buoyancy + i, buoyancy / total);
        for (int rank = 0; rank < 3; rank++) {
            vf_store(out->distance[rank] + i, least[rank]);
            memcpy(out->plate[rank] + i, &nearest[rank], sizeof(vi));
        }
    }
}
