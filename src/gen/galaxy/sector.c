/* A sector's stars. */
#include <worldseed/pins.h>

#include "core/kernel.h"
#include "core/maths.h"
#include "gen/galaxy/catalogue.h"
#include "gen/galaxy/field.h"
#include "gen/galaxy/id.h"
#include "gen/galaxy/region.h"
#include "gen/galaxy/slot.h"

/* Near enough a Poisson count, from a triangular spread of the same variance. */
static int32_t count_stars(float mean, uint64_t seed)
{
    float spread = (float)(seed & 0xFFFF) * 0x1p-16F - (float)(seed >> 16 & 0xFFFF) * 0x1p-16F;
    float extra = mean - 1, rounding = (float)(seed >> 32 & 0xFFFF) * 0x1p-16F;
    float count = mean + rounding + spread * ws_minf(__builtin_sqrtf(6 * extra), extra);
    return ws_clampi((int32_t)count, 1, WS_SECTOR_MAX_STARS);
}

static void look_up_stars(const ws_catalogue *catalogue, ws_sector *sector)
{
    ws_star_range stars = ws_catalogue_row(catalogue, sector->y, sector->x, sector->x);
    sector->star_count = stars.end - stars.first;
    sector->listed = catalogue->stars + stars.first;
}

void ws_sectors_fill(const ws_galaxy *galaxy, ws_sector *sectors, int32_t count)
{
    ws_galaxy_field field;
    double sector_ly = WS_SECTOR_LY * ws_galaxy_map_scale(galaxy);
    for (int32_t size; count > 0; count -= size, sectors += size) {
        field.count = size = ws_mini(count, WS_FIELD_POINTS);
        for (int32_t i = 0; i < size; i++) {
            field.x[i] = ws_field_place((sectors[i].x + 0.5) * sector_ly);
            field.y[i] = ws_field_place((sectors[i].y + 0.5) * sector_ly);
        }
        ws_galaxy_sample(galaxy, &field);
        for (int32_t i = 0; i < size; i++) {
            ws_sector *sector = &sectors[i];
            sector->density = (ws_density){field.stars[i], field.youth[i], field.core[i]};
            sector->seed = ws_seed_at(galaxy->star_seed, sector->x, sector->y);
            sector->star_count = count_stars(field.stars[i], sector->seed);
            sector->listed = NULL;
            if (galaxy->catalogue)
                look_up_stars(galaxy->catalogue, sector);
        }
    }
}

ws_sector ws_sector_at(const ws_galaxy *galaxy, int32_t x, int32_t y)
{
    ws_sector sector = {.x = x, .y = y};
    ws_sectors_fill(galaxy, &sector, 1);
    return sector;
}

void ws_sector_positions(const ws_sector *sector, ws_vec3 *out)
{
    for (int32_t slot = 0; slot < sector->star_count; slot++)
        out[slot] = ws_slot_position(sector, slot);
}

/* Several short loops over the stars pipeline better than one long one. */
WS_INLINE void make_bodies(const ws_galaxy *galaxy, const ws_sector *from, int32_t first,
                           int32_t count, ws_star *out)
{
    const ws_sector sector = *from;
    float brighter[WS_SECTOR_MAX_STARS]; /* The share of the sector's stars that outshine each. */
    uint32_t light[WS_SECTOR_MAX_STARS];
    int32_t height = first == 0 ? ws_bright_sector_height(galaxy, sector.x, sector.y) : 0;
    for (int32_t i = 0, slot = first; i < count; i++, slot++) {
        out[i].key = (ws_star_key){sector.x, sector.y, slot};
        out[i].position = ws_slot_position(&sector, slot);
        out[i].seed = ws_slot_bits(&sector, slot, WS_SLOT_SEED);
        brighter[i] = ws_slot_rank(&sector, slot, height) / (float)sector.star_count;
        light[i] = (uint32_t)ws_slot_bits(&sector, slot, WS_SLOT_LIGHT);
    }
    for (int32_t i = 0; i < count; i++)
        ws_star_body_make(galaxy->mix, brighter[i], sector.density.youth, light[i], &out[i].body);
}

static void make_stars(const ws_galaxy *galaxy, const ws_sector *sector, int32_t first,
                       int32_t count, ws_star *out)
{
    make_bodies(galaxy, sector, first, count, out);
    ws_id_prefix prefix = ws_id_prefix_make(sector->x, sector->y);
    for (int32_t i = 0; i < count; i++)
        ws_id_write(&prefix, first + i, out[i].id);
    ws_namer namer = ws_namer_at(galaxy, sector->x, sector->y);
    ws_word words[WS_SECTOR_MAX_STARS];
    for (int32_t i = 0; i < count; i++)
        words[i] = ws_namer_word(&namer, first + i);
    for (int32_t i = 0; i < count; i++)
        ws_word_write(namer.style, words[i], namer.watch, out[i].name);
    for (int32_t i = 0; galaxy->content && i < count; i++)
        if (ws_galaxy_pin(galaxy, out[i].key))
            ws_pin_rename(galaxy, &out[i]);
}

void ws_sector_stars(const ws_galaxy *galaxy, const ws_sector *sector, ws_star *out)
{
    make_stars(galaxy, sector, 0, sector->star_count, out);
}

void ws_sector_star(const ws_galaxy *galaxy, const ws_sector *sector, int32_t slot, ws_star *out)
{
    make_stars(galaxy, sector, slot, 1, out);
}

void ws_sector_star_unnamed(const ws_galaxy *galaxy, const ws_sector *sector, int32_t slot,
                            ws_star *out)
{
    make_bodies(galaxy, sector, slot, 1, out);
    out->id[0] = out->name[0] = '\0';
}

ws_status ws_star_find(const ws_galaxy *galaxy, ws_star_key key, ws_star *out)
{
    ws_sector sector = ws_sector_at(galaxy, key.x, key.y);
    if (key.slot < 0 || key.slot >= sector.star_count)
        return WS_ERR_NOT_FOUND;
    ws_sector_star(galaxy, &sector, key.slot, out);
    return WS_OK;
}
