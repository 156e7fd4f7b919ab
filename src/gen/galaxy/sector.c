/* A sector's stars. */
#include "core/maths.h"
#include "gen/galaxy/beacons.h"
#include "gen/galaxy/body.h"
#include "gen/galaxy/region.h"

enum {
    STEPS_PER_LY = 1000,
    STEPS = WS_SECTOR_LY * STEPS_PER_LY
};

static const float DISC_HALF_THICKNESS_LY = 14;

/* Near enough a Poisson count, from a triangular spread of the same variance. */
static int32_t count_stars(float mean, uint64_t seed)
{
    float spread = (float)(seed & 0xFFFF) * 0x1p-16F - (float)(seed >> 16 & 0xFFFF) * 0x1p-16F;
    float extra = mean - 1, rounding = (float)(seed >> 32 & 0xFFFF) * 0x1p-16F;
    float count = mean + rounding + spread * ws_minf((float)sqrt(6 * extra), extra);
    return ws_clampi((int32_t)count, 1, WS_SECTOR_MAX_STARS);
}

void ws_sectors_fill(const ws_galaxy *galaxy, ws_sector *sectors, int32_t count)
{
    for (ws_sector *sector = sectors; sector < sectors + count; sector++) {
        sector->density = ws_galaxy_density(galaxy, (sector->x + 0.5) * WS_SECTOR_LY,
                                            (sector->y + 0.5) * WS_SECTOR_LY);
        sector->seed = ws_seed_at(galaxy->star_seed, sector->x, sector->y);
        sector->star_count = count_stars(sector->density.stars, sector->seed);
    }
}

ws_sector ws_sector_at(const ws_galaxy *galaxy, int32_t x, int32_t y)
{
    ws_sector sector = {.x = x, .y = y};
    ws_sectors_fill(galaxy, &sector, 1);
    return sector;
}

static inline uint64_t draw(const ws_sector *sector, int32_t slot, int32_t which)
{
    return ws_seed_mix(sector->seed + (uint64_t)(3 * slot + which + 1) * WS_GOLDEN_GAMMA);
}

uint64_t ws_sector_star_seed(const ws_sector *sector, int32_t slot)
{
    return draw(sector, slot, 2);
}

static inline ws_vec3 position(const ws_sector *sector, int32_t slot)
{
    uint64_t bits = draw(sector, slot, 0);
    /* The slot sets the last 8 bits of x, so that no two stars coincide. */
    uint64_t x = ((bits & 0xFFFF) * (STEPS >> 8) >> 16 << 8) +
                 (((uint64_t)slot * 157 + (sector->seed >> 56)) & 255);
    uint64_t y = (bits >> 16 & 0xFFFFF) * STEPS >> 20;
    float half = DISC_HALF_THICKNESS_LY +
                 (WS_GALAXY_MAX_Z_LY - DISC_HALF_THICKNESS_LY) * sector->density.core;
    float height = (float)((int32_t)(bits >> 36 & 0x3FFF) - (int32_t)(bits >> 50)) * 0x1p-14F;
    return (ws_vec3){(double)((int64_t)sector->x * STEPS + (int64_t)x) / STEPS_PER_LY,
                     (double)((int64_t)sector->y * STEPS + (int64_t)y) / STEPS_PER_LY,
                     (double)(int32_t)(height * half * STEPS_PER_LY) / STEPS_PER_LY};
}

void ws_sector_positions(const ws_sector *sector, ws_vec3 *out)
{
    for (int32_t slot = 0; slot < sector->star_count; slot++)
        out[slot] = position(sector, slot);
}

static void make_star(const ws_galaxy *galaxy, const ws_sector *sector, const ws_namer *namer,
                      int32_t slot, ws_star *out)
{
    uint64_t bits = draw(sector, slot, 1);
    float low = (float)slot, high = low + 1;
    if (slot == 0) {
        int32_t height = ws_beacon_height(galaxy, sector->x, sector->y);
        low = ws_beacon_rank_limit(height + 1);
        high = ws_beacon_rank_limit(height);
    }
    float rank = low + (high - low) * (float)(bits >> 48) * 0x1p-16F;
    out->key = (ws_star_key){sector->x, sector->y, slot};
    out->position = position(sector, slot);
    out->seed = ws_sector_star_seed(sector, slot);
    ws_star_body_make(galaxy->mix, rank / (float)sector->star_count, sector->density.youth,
                      (uint32_t)bits, &out->body);
    ws_star_id_format(out->key, out->id);
    ws_namer_spell(namer, slot, out->name);
}

void ws_sector_stars(const ws_galaxy *galaxy, const ws_sector *sector, ws_star *out)
{
    ws_namer namer = ws_namer_at(galaxy, sector->x, sector->y);
    for (int32_t slot = 0; slot < sector->star_count; slot++)
        make_star(galaxy, sector, &namer, slot, &out[slot]);
}

void ws_sector_star(const ws_galaxy *galaxy, const ws_sector *sector, int32_t slot, ws_star *out)
{
    ws_namer namer = ws_namer_at(galaxy, sector->x, sector->y);
    make_star(galaxy, sector, &namer, slot, out);
}

ws_status ws_star_find(const ws_galaxy *galaxy, ws_star_key key, ws_star *out)
{
    ws_sector sector = ws_sector_at(galaxy, key.x, key.y);
    if (key.slot < 0 || key.slot >= sector.star_count)
        return WS_ERR_NOT_FOUND;
    ws_sector_star(galaxy, &sector, key.slot, out);
    return WS_OK;
}
