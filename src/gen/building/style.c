/* Architectural styles: where and when each is built, and its roofs and colours. */
#include <worldseed/seed.h>

#include "gen/building/plan.h"

enum choice {
    STYLE = 100,
    ROOF,
    WALL_COLOUR,
    ROOF_COLOUR
};

enum {
    CHOICES = 8,
    LAST_RUSTIC_LEVEL = 3,
    LAST_CLASSIC_LEVEL = 7,
    LAST_MODERN_LEVEL = 12,
    MOST_PITCHED_STOREYS = 7
};

/* Each list is picked from evenly, so a repeated entry is likelier. */
typedef struct style_traits {
    uint32_t walls[CHOICES], roofs[CHOICES];
    uint8_t forms[CHOICES];
} style_traits;

#define F WS_ROOF_FLAT
#define G WS_ROOF_GABLE
#define H WS_ROOF_HIP
#define M WS_ROOF_MANSARD
#define D WS_ROOF_DOME

// clang-format off
static const style_traits styles[] = {
    [WS_STYLE_TIMBER] = {
        {0xEFE3C6, 0xEFE3C6, 0xF3ECDC, 0xE9D2A0, 0xE6C7AE, 0xF3ECDC, 0xDCD6B8, 0xE8DAB8},
        {0xB9583C, 0xC46A44, 0xA84E3A, 0xB9583C, 0xC9A25A, 0x8E5A44, 0xC46A44, 0x6C7484},
        {G, G, G, G, G, G, G, H}},
    [WS_STYLE_LOG] = {
        {0x9A6B44, 0x8A5C3C, 0xA87A4E, 0x9C4436, 0x9A6B44, 0x7C563E, 0xB48A58, 0x9C4436},
        {0x5E6672, 0x6C5A4C, 0x5E6672, 0x7A6652, 0x56685E, 0x6C5A4C, 0x80504A, 0x5E6672},
        {G, G, G, G, G, G, G, G}},
    [WS_STYLE_ADOBE] = {
        {0xDDB27E, 0xD6A06C, 0xE6C596, 0xCE9264, 0xF0E2C8, 0xDDB27E, 0xE2BA8C, 0xD8A888},
        {0xC4905E, 0xCC9C6A, 0xBA8256, 0xD4AC7C, 0xC4905E, 0xDCC4A0, 0xB87A54, 0xCC9C6A},
        {F, F, F, F, F, F, F, D}},
    [WS_STYLE_BAMBOO] = {
        {0xB89458, 0xA67C4A, 0xC6A66A, 0x96693F, 0xB89458, 0xA67C4A, 0xD0B880, 0x96693F},
        {0xC9A25A, 0xB98E4C, 0xD4B46C, 0xA8844E, 0xC9A25A, 0xB98E4C, 0x9C7448, 0xB4603E},
        {H, H, H, H, H, G, G, G}},
    [WS_STYLE_BRICK] = {
        {0xB0604A, 0xBE7454, 0x9C5546, 0xD6BC90, 0xE2D6BC, 0xB0604A, 0xC89468, 0xCFC6B4},
        {0x5E6A7E, 0x6C7484, 0xB9583C, 0xA84E3A, 0x545C6E, 0xC46A44, 0x8E5A44, 0x5E6A7E},
        {G, G, G, G, H, H, M, M}},
    [WS_STYLE_STUCCO] = {
        {0xF3ECDC, 0xF0D48C, 0xEBB49A, 0xF3ECDC, 0xA9CDC8, 0xEFE3C6, 0xE6A878, 0xDCC0C8},
        {0xC8643C, 0xD4784A, 0xB9583C, 0xC8643C, 0xDA8A58, 0xC46A44, 0xB9583C, 0xD4784A},
        {H, H, H, H, G, G, H, F}},
    [WS_STYLE_CLAPBOARD] = {
        {0xF1EEE4, 0xA9C2D6, 0xEED9A0, 0xB5C7A4, 0xB8564A, 0xF1EEE4, 0xD9C4AA, 0x8AA2B8},
        {0x5E6672, 0x7A6A60, 0x9C5444, 0x545C6E, 0x5F7A6C, 0x6C7484, 0xB0604A, 0x7A6A60},
        {G, G, G, G, G, H, H, H}},
    [WS_STYLE_CONCRETE] = {
        {0xD2CEC4, 0xE4DCC8, 0xC2B6A2, 0xB8BEC6, 0xD8B494, 0xECE9E2, 0xB9806A, 0xA8B4B0},
        {0x8E9096, 0x9C9890, 0x7E848E, 0xA8A49C, 0x8E9096, 0x94867C, 0x7E848E, 0x9C9890},
        {F, F, F, F, F, F, F, F}},
    [WS_STYLE_GLASS] = {
        {0x5E9CC8, 0x62AEB8, 0x4A78AC, 0x84B4D4, 0x4C6480, 0x6AA89C, 0xB89C6C, 0x5E9CC8},
        {0x8E98A6, 0xA4ACB6, 0x76808E, 0x8E98A6, 0xB4B8BE, 0x76808E, 0x8E98A6, 0xA4ACB6},
        {F, F, F, F, F, F, F, F}},
    [WS_STYLE_FUTURE] = {
        {0xEEF1F4, 0xEEF1F4, 0xDCE4EE, 0xF0E8DC, 0x5C6680, 0xD0D4E8, 0xEEF1F4, 0xC4D8DC},
        {0x7FAE68, 0xB4C0D0, 0x7FAE68, 0xC8D0DA, 0x6C9CC0, 0xB4C0D0, 0x8CB874, 0x98A4BC},
        {F, F, F, F, F, F, F, D}},
    [WS_STYLE_HABITAT] = {
        {0xE4E2DC, 0xD0D2D6, 0xE4E2DC, 0xB4BAC4, 0xDCCFB8, 0xE4E2DC, 0xD89058, 0xC4C8CC},
        {0xD8DADE, 0xB4BAC4, 0xE8E6E0, 0x74B4C4, 0xD8DADE, 0xD88848, 0x74B4C4, 0xC4C8CC},
        {D, D, D, D, M, M, M, F}},
};
// clang-format on

static int32_t draw(uint64_t seed, enum choice choice)
{
    return (int32_t)(ws_seed_nth(seed, choice) >> 61);
}

ws_building_style ws_building_pick_style(uint64_t seed, ws_climate climate, int32_t tech_level,
                                         int32_t storeys)
{
    static const ws_building_style rustic[] = {WS_STYLE_TIMBER, WS_STYLE_BAMBOO, WS_STYLE_ADOBE,
                                               WS_STYLE_LOG, WS_STYLE_ADOBE};
    int32_t eighths = draw(seed, STYLE);
    bool warm = climate == WS_CLIMATE_TROPICAL || climate == WS_CLIMATE_ARID;
    ws_building_style classic = warm ? WS_STYLE_STUCCO : WS_STYLE_BRICK;
    if (climate == WS_CLIMATE_BARREN && tech_level > LAST_RUSTIC_LEVEL)
        return storeys > 8 && eighths < 4 ? WS_STYLE_FUTURE : WS_STYLE_HABITAT;
    /* Small buildings keep the oldest style for a few levels more, and longest in the desert. */
    int32_t lingering = (climate == WS_CLIMATE_ARID ? 9 : 6) - tech_level;
    if (tech_level <= LAST_RUSTIC_LEVEL || (storeys <= 3 && eighths < lingering * 2))
        return rustic[climate];
    if (tech_level <= LAST_CLASSIC_LEVEL)
        return classic;
    if (tech_level > LAST_MODERN_LEVEL || (tech_level == LAST_MODERN_LEVEL && eighths % 3 == 0))
        return storeys > 5 && eighths < 3 ? WS_STYLE_GLASS : WS_STYLE_FUTURE;
    if (storeys <= 2)
        return warm || eighths < 2 ? classic : WS_STYLE_CLAPBOARD;
    if (storeys <= MOST_PITCHED_STOREYS)
        return eighths < 4 ? classic : WS_STYLE_CONCRETE;
    return eighths < tech_level - 6 ? WS_STYLE_GLASS : eighths == 7 ? classic : WS_STYLE_CONCRETE;
}

static ws_roof pick_roof(const ws_building *b)
{
    ws_roof roof = styles[b->style].forms[draw(b->seed, ROOF)];
    bool flat_style = ws_style_is_modern(b->style) || b->style == WS_STYLE_ADOBE;
    switch (b->type) {
    case WS_BUILDING_FACTORY:
        return b->style >= WS_STYLE_FUTURE || b->style == WS_STYLE_ADOBE ? F
               : b->tech_level > 4                                       ? WS_ROOF_SAWTOOTH
                                                                         : G;
    case WS_BUILDING_TEMPLE:
        return flat_style || b->style == WS_STYLE_STUCCO ? D : b->style == WS_STYLE_BAMBOO ? H : G;
    case WS_BUILDING_HALL:
        return flat_style ? F : H;
    case WS_BUILDING_KEEP:
        return F;
    case WS_BUILDING_WINDMILL:
        return H;
    case WS_BUILDING_BARN:
    case WS_BUILDING_WAREHOUSE:
        return b->style == WS_STYLE_ADOBE ? F : G;
    default:
        break;
    }
    if (b->footprint == WS_FOOTPRINT_ROUND)
        return roof == F ? F : D;
    if (roof == D)
        return b->style == WS_STYLE_HABITAT                         ? M
               : b->footprint == WS_FOOTPRINT_BOX && b->storeys < 4 ? D
                                                                    : F;
    if (b->storeys > MOST_PITCHED_STOREYS)
        return F;
    if (b->style == WS_STYLE_BRICK && b->storeys > 4 && roof == G)
        return b->tech_level > LAST_CLASSIC_LEVEL ? F : M;
    return roof == M && b->storeys < 3 && !flat_style ? G : roof;
}

void ws_building_apply_style(ws_building *b)
{
    static const uint32_t stone[CHOICES] = {0xC9C2B2, 0xD8CDB4, 0xB9B6B0, 0xD8CDB4,
                                            0xC9C2B2, 0xDCD4C4, 0xC4B49C, 0xB9B6B0};
    static const uint32_t civic_roofs[CHOICES] = {0x5FA896, 0x4F7CAC, 0x5FA896, 0x58688C,
                                                  0xD8A840, 0x4F7CAC, 0x5FA896, 0x58688C};
    const style_traits *style = &styles[b->style];
    int32_t wall = draw(b->seed, WALL_COLOUR), roof = draw(b->seed, ROOF_COLOUR);
    b->roof = (uint8_t)pick_roof(b);
    b->wall_colour = style->walls[wall];
    b->roof_colour = style->roofs[roof];
    if (b->style == WS_STYLE_TIMBER && (b->tech_level == 1 || (b->storeys == 1 && roof % 2)))
        b->roof_colour = styles[WS_STYLE_BAMBOO].roofs[roof % 4];
    if (b->roof == F && !ws_style_is_modern(b->style) && b->style != WS_STYLE_ADOBE)
        b->roof_colour = styles[WS_STYLE_CONCRETE].roofs[roof];
    if (b->zone != WS_ZONE_CIVIC)
        return;
    bool masonry = b->style == WS_STYLE_TIMBER || b->style == WS_STYLE_BRICK;
    if (masonry || (b->type == WS_BUILDING_KEEP && b->style != WS_STYLE_ADOBE))
        b->wall_colour = stone[wall];
    if (b->style != WS_STYLE_BAMBOO)
        b->roof_colour = civic_roofs[roof];
}
