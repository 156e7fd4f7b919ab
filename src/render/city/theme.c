#include "render/city/theme.h"

// clang-format off
static const ws_city_theme themes[] = {
    [WS_CLIMATE_TEMPERATE] = {
        .land = 0xD3D5A8, .heights = 0xDDD2B0, .woods = 0x9DB07E, .tree = 0x87A56C,
        .park = 0xB4C88C, .garden = 0xC9D0A0, .town = 0xDDD0B0, .road = 0xF8F2E0,
        .highway = 0xFBEFC8, .ink = 0x40362F, .paper = 0xF4EDD8,
        .shallows = 0xA3C6C8, .deeps = 0x6F9FB2,
        .crops = {0xE3D49A, 0xC8CE90, 0xDCC68E, 0xBBC68C, 0xE6DCAE, 0xCDB98C}},
    [WS_CLIMATE_TROPICAL] = {
        .land = 0xC2D49A, .heights = 0xC4C898, .woods = 0x74A574, .tree = 0x5C9C68,
        .park = 0x9CC886, .garden = 0xB8D096, .town = 0xE2D3AE, .road = 0xFAF3DF,
        .highway = 0xFCEEC4, .ink = 0x36382F, .paper = 0xF4EDD8,
        .shallows = 0x9CDCCE, .deeps = 0x4FA4B8,
        .crops = {0xB4D48C, 0x9CCA98, 0xD4D690, 0xA8CCA8, 0xC2DA94, 0xCDBE8A}},
    [WS_CLIMATE_ARID] = {
        .land = 0xEBD5A6, .heights = 0xDDB488, .woods = 0xD2C896, .tree = 0x8FA468,
        .park = 0xBCC488, .garden = 0xE0D0A0, .town = 0xE0C8A2, .road = 0xFBF2DC,
        .highway = 0xFFF0C8, .ink = 0x4C362A, .paper = 0xF7ECD2,
        .shallows = 0x9CCFC4, .deeps = 0x569CAC,
        .crops = {0xBCC684, 0xD8CA88, 0xA8BC80, 0xD8B884, 0xC8CC8C, 0xE4CE90}},
    [WS_CLIMATE_COLD] = {
        .land = 0xE6EAE8, .heights = 0xF8FAFC, .woods = 0xB0C2BC, .tree = 0x6A9088,
        .park = 0xC8D8CC, .garden = 0xDCE4DE, .town = 0xD4D4D0, .road = 0xFCFCF8,
        .highway = 0xFAF2DC, .ink = 0x343A46, .paper = 0xF2F2EC,
        .shallows = 0xB0CCD8, .deeps = 0x6488A8,
        .crops = {0xDCDCC8, 0xD0D8CC, 0xE4E0D0, 0xD4D0C0, 0xECECE4, 0xC8CCC0}},
    [WS_CLIMATE_BARREN] = {
        .land = 0xCBB8A6, .heights = 0xB89880, .woods = 0xCBB8A6, .tree = 0x87A56C,
        .park = 0xB4C88C, .garden = 0xC4B8AC, .town = 0xD0CAC4, .road = 0xF4F2EE,
        .highway = 0xF6E6C4, .ink = 0x34303A, .paper = 0xECE6DC,
        .shallows = 0x94B0B4, .deeps = 0x587888,
        .crops = {0x6C80A4, 0x64789C, 0x9CC0A8, 0x7488AC, 0xA8C8BC, 0x6C80A4}},
};
// clang-format on

const uint32_t ws_crop_colours[WS_CITY_CROPS] = {0xDCC060, 0x98B850, 0xA88458,
                                                 0x78A850, 0xE4D078, 0xB0BC58};

ws_city_theme ws_city_theme_of(const ws_city *city)
{
    ws_city_theme theme = themes[city->params.climate];
    if (city->params.climate != WS_CLIMATE_BARREN)
        return theme;
    ws_tags ground = city->setting.on_planet ? city->setting.ground : city->params.tags;
    if (ground & WS_TAG(VOLCANIC)) {
        theme.land = 0x9C908C;
        theme.heights = 0x746868;
        theme.shallows = 0xF4B454;
        theme.deeps = 0xD4542C;
    } else if (ground & WS_TAG(TOXIC)) {
        theme.land = 0xC8BE94;
        theme.shallows = 0xC0D470;
        theme.deeps = 0x7CA450;
    } else if (ground & WS_TAG(FROZEN)) {
        theme.land = themes[WS_CLIMATE_COLD].land;
        theme.heights = themes[WS_CLIMATE_COLD].heights;
        theme.shallows = 0xC8E0E8;
        theme.deeps = 0x98BCD4;
    }
    return theme;
}

uint32_t ws_aerial_roof_colour(const ws_building *building, uint32_t colour)
{
    /* Slate, tar, lichen, concrete, old tile and new sheet. */
    static const uint32_t stains[] = {0x44464A, 0x585654, 0x6C685C, 0x8C8880,
                                      0x80604C, 0x6C6C70, 0xA8A49C, 0xC8C8C4};
    uint32_t grey = ((colour >> 16) + (colour >> 8 & 255) + (colour & 255)) / 3;
    /* Warm tiles keep their colour. Paint and planting fade towards a darker grey. */
    bool warm = colour >> 16 > (colour >> 8 & 255);
    colour = ws_hex_mix(colour, 0x010101 * (grey * 3 / 4), warm ? 95 : 160);
    return ws_hex_mix(colour, stains[building->seed >> 20 & 7],
                      50 + (uint32_t)(building->seed >> 24 & 127));
}
