/* The parts of one star, each of which can be had without the others. */
#ifndef WS_GEN_GALAXY_SLOT_H
#define WS_GEN_GALAXY_SLOT_H

#include <worldseed/small_galaxy.h>

#include "core/kernel.h"
#include "gen/galaxy/body.h"
#include "gen/galaxy/bright_stars.h"

/* Stars stand on whole steps, so differences between near ones are exact, even in a float. */
enum {
    WS_STEPS_PER_LY = 1000,
    WS_SECTOR_STEPS = WS_SECTOR_LY * WS_STEPS_PER_LY
};

typedef enum ws_slot_draw {
    WS_SLOT_PLACE = 1,
    WS_SLOT_LIGHT,
    WS_SLOT_SEED
} ws_slot_draw;

/* The sector's seed starts a SplitMix64 stream, of which each slot has three outputs. */
static inline uint64_t ws_slot_bits(const ws_sector *sector, int32_t slot, ws_slot_draw draw)
{
    return ws_seed_mix(sector->seed + (3 * (uint64_t)slot + draw) * WS_GOLDEN_GAMMA);
}

typedef struct ws_offset {
    int32_t x, y; /* Steps from the sector's top left corner. */
} ws_offset;

/* Where a star is, unless its sector is listed in a catalogue. */
static inline ws_offset ws_slot_offset(const ws_sector *sector, int32_t slot)
{
    uint64_t bits = ws_slot_bits(sector, slot, WS_SLOT_PLACE);
    /* The slot sets the last 8 bits of x, so that no two stars coincide. */
    uint64_t x = ((bits & 0xFFFF) * (WS_SECTOR_STEPS >> 8) >> 16 << 8) +
                 (((uint64_t)slot * 157 + (sector->seed >> 56)) & 255);
    return (ws_offset){(int32_t)x, (int32_t)((bits >> 16 & 0xFFFFF) * WS_SECTOR_STEPS >> 20)};
}

WS_INLINE ws_vec3 ws_slot_position(const ws_sector *sector, int32_t slot)
{
    enum {
        DISC_MAX_Z_LY = 14,
        SMALL_GALAXY_Z_STEPS = WS_STEPS_PER_LY / 4 /* Its disc is thinner. */
    };
    uint64_t bits = ws_slot_bits(sector, slot, WS_SLOT_PLACE);
    ws_offset at = ws_slot_offset(sector, slot);
    float max_z = DISC_MAX_Z_LY + (WS_GALAXY_MAX_Z_LY - DISC_MAX_Z_LY) * sector->density.core;
    float height = (float)((int32_t)(bits >> 36 & 0x3FFF) - (int32_t)(bits >> 50)) * 0x1p-14F;
    if (sector->listed)
        return (ws_vec3){sector->listed[slot].position.x, sector->listed[slot].position.y,
                         (double)(int32_t)(height * max_z * SMALL_GALAXY_Z_STEPS) /
                             WS_STEPS_PER_LY};
    return (ws_vec3){(double)((int64_t)sector->x * WS_SECTOR_STEPS + at.x) / WS_STEPS_PER_LY,
                     (double)((int64_t)sector->y * WS_SECTOR_STEPS + at.y) / WS_STEPS_PER_LY,
                     (double)(int32_t)(height * max_z * WS_STEPS_PER_LY) / WS_STEPS_PER_LY};
}

/* The least rank that the slot's star can have. height is the sector's ws_bright_sector_height. */
static inline float ws_slot_best_rank(int32_t slot, int32_t height)
{
    return slot == 0 ? ws_bright_rank_limit(height + 1) : (float)slot;
}

static inline float ws_slot_rank(const ws_sector *sector, int32_t slot, int32_t height)
{
    float best = ws_slot_best_rank(slot, height);
    float worst = slot == 0 ? ws_bright_rank_limit(height) : best + 1;
    float chance = (float)(int32_t)(ws_slot_bits(sector, slot, WS_SLOT_LIGHT) >> 48) * 0x1p-16F;
    return best + (worst - best) * chance;
}

static inline uint32_t ws_slot_colour(const ws_galaxy *galaxy, const ws_sector *sector,
                                      int32_t slot, float rank)
{
    return ws_star_body_colour(galaxy->mix, rank / (float)sector->star_count, sector->density.youth,
                               (uint32_t)ws_slot_bits(sector, slot, WS_SLOT_LIGHT));
}

/* As ws_sector_star, but with an empty id and name. */
void ws_sector_star_unnamed(const ws_galaxy *galaxy, const ws_sector *sector, int32_t slot,
                            ws_star *out);

#endif
