#include "gen/island/climate.h"

// clang-format off
/* Rows of colours: rock; soil, fertile soil and sand; cover and summit; liquid and wood; three kinds
 * of leaves; flowers. */
const ws_climate_traits ws_island_traits[WS_ISLAND_CLIMATE_COUNT] = {
    [WS_ISLAND_TEMPERATE] = {
        {0x57546e, 0x66627a, 0x767186, 0x878192, 0x99929d, 0xaba4a9, 0xbdb6b4,
         0x8a5a3c, 0xa06d47, 0x66432f, 0xdcc48c, 0xecd9a4,
         0x58a83e, 0x6cb842, 0x80c648, 0x98d254, 0xf2f6fc,
         0x2c9ade, 0x52c4ee, 0xd2f2fc, 0x7a4e32,
         0x2e8540, 0x42a040, 0x68bc44, 0xd9709c, 0xf094b6, 0xfcbcd0, 0x1f6148, 0x2a7a4e, 0x3f9656,
         0xffe05a, 0xfdf6f0},
        WS_MATERIAL_GRASS, WS_MATERIAL_SNOW, WS_MATERIAL_WATER, WS_ISLAND_PROP_BROADLEAF, WS_ISLAND_PROP_CONIFER,
        0.5, 0.7, 0.1, 0xd478ff},
    [WS_ISLAND_AUTUMN] = {
        {0x584c60, 0x6a5c6a, 0x7c6d74, 0x8f7f7f, 0xa1918b, 0xb3a398, 0xc4b6a8,
         0x80503a, 0x976242, 0x5c3a2c, 0xd6ba88, 0xe6d09e,
         0x97a23c, 0xafae42, 0xc6b84a, 0xd9c35a, 0xf2f2f6,
         0x2c86b8, 0x4cb0cf, 0xd4eef2, 0x68402e,
         0xc8561e, 0xe87c22, 0xfaa834, 0x9c2630, 0xc83a30, 0xe85e3a, 0x2c5a44, 0x3c7048, 0x5a8a4c,
         0xe0482e, 0xffd870},
        WS_MATERIAL_GRASS, WS_MATERIAL_SNOW, WS_MATERIAL_WATER, WS_ISLAND_PROP_BROADLEAF, WS_ISLAND_PROP_CONIFER,
        0.6, 0.8, 0.05, 0x58a8ff},
    [WS_ISLAND_TROPICAL] = {
        {0x4a5664, 0x586670, 0x68777a, 0x7c8984, 0x929c8e, 0xa8ae9a, 0xc0c0a8,
         0x9a5a38, 0xb47244, 0x64402c, 0xf0dc9c, 0xfcf0bc,
         0x2ea648, 0x42b84a, 0x5cc84c, 0x7ed654, 0x3c9c4a,
         0x14b4d2, 0x48e2dc, 0xdcfcf8, 0xa47848,
         0x15804a, 0x22a04c, 0x54c248, 0x4aa030, 0x78c034, 0xaada44, 0x137048, 0x1c8c4a, 0x38ac4c,
         0xff5a7c, 0xffc43c},
        WS_MATERIAL_GRASS, WS_MATERIAL_GRASS, WS_MATERIAL_WATER, WS_ISLAND_PROP_PALM, WS_ISLAND_PROP_BROADLEAF,
        0.6, 2, 0.3, 0xff6ca8},
    [WS_ISLAND_DESERT] = {
        {0x74404a, 0x8a4a48, 0xa25848, 0xb96a4a, 0xcc8052, 0xdc9a64, 0xe8b67e,
         0xc88a54, 0xd8a064, 0x7aa844, 0xe2be78, 0xeed08c,
         0xe2b46c, 0xeac078, 0xf0cc86, 0xf6da9a, 0xe8b67e,
         0x1ea8c4, 0x4cd4d4, 0xd8f8f4, 0x946440,
         0x2c8444, 0x44a048, 0x70bc4c, 0x8a8a40, 0xa8a44c, 0xc4bc5c, 0x357a4c, 0x479658, 0x66b064,
         0xf4587c, 0xb0a850},
        WS_MATERIAL_SAND, WS_MATERIAL_SAND, WS_MATERIAL_WATER, WS_ISLAND_PROP_CACTUS, WS_ISLAND_PROP_CACTUS,
        0.2, 2, 0, 0x3ce8c0},
    [WS_ISLAND_FROZEN] = {
        {0x424c70, 0x505c80, 0x5f6c90, 0x707e9e, 0x8492ae, 0x9aa8be, 0xb0bed0,
         0x686078, 0x7c748a, 0x50485c, 0xb4c8dc, 0xc8dcec,
         0xd0e0f4, 0xdeeaf8, 0xeaf2fc, 0xf6faff, 0xffffff,
         0x58b4e8, 0x8cd8f6, 0xc8f0fe, 0x604838,
         0x8cb4d0, 0xbcd8ec, 0xf0f8ff, 0x5c9ca8, 0x9cccd4, 0xf0f8ff, 0x1e5654, 0x2c7064, 0xecf4fc,
         0xd8485a, 0x9cdcff},
        WS_MATERIAL_SNOW, WS_MATERIAL_SNOW, WS_MATERIAL_ICE, WS_ISLAND_PROP_CONIFER, WS_ISLAND_PROP_CONIFER,
        0.45, 0.66, 0.25, 0x48d8ff},
    [WS_ISLAND_VOLCANIC] = {
        {0x382e40, 0x42364a, 0x4e4050, 0x5a4a56, 0x68565e, 0x786468, 0x887472,
         0x6c3c34, 0x844838, 0x48302c, 0x3a3038, 0x483a40,
         0x665c66, 0x746870, 0x82757a, 0x928486, 0x4a3e48,
         0xf04a10, 0xff8418, 0xffcc48, 0x342a2e,
         0x8c2428, 0xb83428, 0xe05a2c, 0xa84a20, 0xd07024, 0xf09c34, 0x5c2830, 0x7c3030, 0xa04434,
         0xff7a28, 0xd8c048},
        WS_MATERIAL_ASH, WS_MATERIAL_ASH, WS_MATERIAL_LAVA, WS_ISLAND_PROP_DEAD_TREE, WS_ISLAND_PROP_DEAD_TREE,
        0.22, 2, 0, 0xff4838},
    [WS_ISLAND_FUNGAL] = {
        {0x3c3464, 0x494074, 0x584c84, 0x695a92, 0x7c6aa0, 0x907cae, 0xa692bc,
         0x6a4468, 0x80547a, 0x48304e, 0xb4a4d0, 0xccbce0,
         0x269890, 0x30ac98, 0x44c0a0, 0x64d2a8, 0xdcd0f4,
         0x20b8e8, 0x58e8f4, 0xc4fcfc, 0xeadcd0,
         0xb02c64, 0xd8407c, 0xf46a94, 0xd0702c, 0xf09434, 0xfcbc50, 0x5838a8, 0x7450cc, 0x9c78e8,
         0xfff0a8, 0x8cfcf0},
        WS_MATERIAL_GRASS, WS_MATERIAL_GRASS, WS_MATERIAL_WATER, WS_ISLAND_PROP_MUSHROOM, WS_ISLAND_PROP_MUSHROOM,
        0.4, 2, 0.2, 0xb8f448},
};
// clang-format on

/* Those before crystal. */
static const uint32_t ore_colours[] = {0x44424e, 0xe0804a, 0xd0bcb4, 0xffd23c};

static ws_material slot_material(int32_t climate, int32_t slot)
{
    const ws_climate_traits *traits = &ws_island_traits[climate];
    const struct {
        ws_colour_slot first;
        ws_material material;
    } runs[] = {
        {WS_SLOT_FLOWERS, WS_MATERIAL_FLOWERS}, {WS_SLOT_LEAVES, WS_MATERIAL_LEAVES},
        {WS_SLOT_WOOD, WS_MATERIAL_WOOD},       {WS_SLOT_LIQUID, traits->liquid},
        {WS_SLOT_SUMMIT, traits->summit},       {WS_SLOT_COVER, traits->cover},
        {WS_SLOT_SAND, WS_MATERIAL_SAND},       {WS_SLOT_FERTILE, WS_MATERIAL_FERTILE_SOIL},
        {WS_SLOT_SOIL, WS_MATERIAL_SOIL},
    };
    for (int32_t i = 0; i < WS_COUNT(runs); i++)
        if (slot >= (int32_t)runs[i].first)
            return runs[i].material;
    return WS_MATERIAL_ROCK;
}

int32_t ws_island_material(int32_t index)
{
    if (index <= 0 || index > ws_ore_index(WS_MATERIAL_CRYSTAL))
        return -1;
    if (index >= WS_FIRST_ORE_INDEX)
        return WS_MATERIAL_COAL + index - WS_FIRST_ORE_INDEX;
    return (int32_t)slot_material((index - 1) / WS_SLOT_COUNT, (index - 1) % WS_SLOT_COUNT);
}

void ws_island_palette(int32_t main_climate, ws_voxels *voxels)
{
    for (int32_t climate = 0; climate < WS_ISLAND_CLIMATE_COUNT; climate++)
        for (int32_t slot = 0; slot < WS_SLOT_COUNT; slot++) {
            uint8_t index = ws_palette_index(climate, slot);
            ws_material material = slot_material(climate, slot);
            voxels->palette[index] = ws_rgba_hex(ws_island_traits[climate].colours[slot]);
            voxels->emissive[index] =
                material == WS_MATERIAL_LAVA ||
                (climate == WS_ISLAND_FUNGAL && material == WS_MATERIAL_FLOWERS);
        }
    for (int32_t i = 0; i < WS_COUNT(ore_colours); i++)
        voxels->palette[WS_FIRST_ORE_INDEX + i] = ws_rgba_hex(ore_colours[i]);
    uint8_t crystal = ws_ore_index(WS_MATERIAL_CRYSTAL);
    voxels->palette[crystal] = ws_rgba_hex(ws_island_traits[main_climate].crystal);
    voxels->emissive[crystal] = true;
}
