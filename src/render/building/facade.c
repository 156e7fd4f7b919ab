/* Walls, windows and doors, drawn one bay and one storey at a time from small stamps. */
#include "render/building/paint.h"
#include "render/building/parts.h"

/*
 * Rows run from the top. Space is wall, with - and + a shade of it; t and T trim; a and A accent;
 * g, G and d glass; k a dark opening; D a door; s stone; f flowers; n neon.
 */
typedef struct bay_design {
    int32_t width;
    const char *rows[WS_STOREY_PX]; /* Four stamps side by side: two for windows, then ground floor,
                                       then door. */
} bay_design;

enum {
    STAMP_WINDOW,
    STAMP_OTHER,
    STAMP_GROUND,
    STAMP_DOOR
};
enum {
    DESIGN_SHOP = WS_STYLE_HABITAT + 1,
    DESIGN_WORKS,
    DESIGN_BARN,
    DESIGN_TEMPLE,
    DESIGN_KEEP,
    DESIGN_RIBBON,
    DESIGN_PIERS,
    DESIGN_STRIPS
};

// clang-format off
static const bay_design designs[] = {
    [WS_STYLE_TIMBER] = {6, {
        "tttttt|tttttt|tttttt|tttttt",
        "t     |t    t|t     |t     ",
        "t ddd |t    t|t     |t ttt ",
        "t gGg |t   t |t ddd |t DDD ",
        "t ggg |t  t  |t gGg |t DDD ",
        "t fff |t  t  |t ggg |t DDD ",
        "tttttt|t t   |t --- |t DDk ",
        "t  t  |tt    |t     |t DDD ",
        "t  t  |tt    |ssssss|s DDD ",
        "t  t  |t     |ssssss|s DDD "}},
    [WS_STYLE_LOG] = {7, {
        "       |       |       |       ",
        "       |       |       |       ",
        " ttttt |       | ttttt | ttttt ",
        " tdddt | adda  | tdddt | tDDDt ",
        " tgGgt | agGa  | tgGgt | tDDDt ",
        " tgggt | agga  | tgggt | tDDDt ",
        " ttttt |       | ttttt | tDDkt ",
        "       |       |       | tDDDt ",
        "       |       |       | tDDDt ",
        "       |       |sssssss|stDDDts"}},
    [WS_STYLE_ADOBE] = {7, {
        "       |       |       |       ",
        " t  t  | t  t  | t  t  | t  t  ",
        " -  -  | -  -  | -  -  |       ",
        "       |   d   |       |   D   ",
        "  dd   |  ddd  |  dd   |  DDD  ",
        "  gg   |  ggg  |  gg   |  DDD  ",
        "  gg   |  ggg  |  ++   |  DDD  ",
        "  ++   |  +++  |       |  DDD  ",
        "       |       |       |  DDD  ",
        "       |       |-------|--DDD--"}},
    [WS_STYLE_BAMBOO] = {6, {
        "tttttt|tttttt|tttttt|tttttt",
        "t     |t     |t     |t kkk ",
        "t ddd |t     |t ddd |t kkk ",
        "t ggg |t     |t ggg |t kkk ",
        "t ggg |t     |t ttt |t kkk ",
        "t ttt |tttttt|t     |t kkk ",
        "t     |t     |tttttt|tttttt",
        "t     |t     |tkkkkk|tk+++k",
        "t     |t     |tkkkkk|tk---k",
        "t     |t     |tkkkkk|tk+++k"}},
    [WS_STYLE_BRICK] = {6, {
        "      |      |TTTTTT|TTTTTT",
        "      |      |      | tttt ",
        " ttt  | ttt  | ttt  | tddt ",
        " ddd  | ddd  | ddd  | tDDt ",
        " gGg  | Ggg  | gGg  | tDDt ",
        " Ggg  | ggg  | Ggg  | tDDt ",
        " ggg  | ggg  | ggg  | tDDt ",
        " ttt  | fff  | ttt  | tDDt ",
        " ---  | ---  |      | tDDt ",
        "      |      |ssssss|ssssss"}},
    [WS_STYLE_STUCCO] = {7, {
        "       |       |ttttttt|ttttttt",
        "       |       |       |       ",
        "  ttt  |  ttt  |       |  ttt  ",
        " addda |  aAa  | addda | tDDDt ",
        " agGga |  aAa  | agGga | tDDDt ",
        " aggga |  aAa  | aggga | tDDDt ",
        " aggga |  aAa  |  ttt  | tDDkt ",
        "  fff  |  ttt  |       | tDDDt ",
        "       |       |-------|-tDDDt-",
        "       |       |-------|-tDDDt-"}},
    [WS_STYLE_CLAPBOARD] = {7, {
        "       |       |       |       ",
        "       |       |       | ttttt ",
        " ttttt |  ttt  | ttttt | tDDDt ",
        " tdddt | addda | tdddt | tDgDt ",
        " tgGgt | agGga | tgGgt | tDDDt ",
        " tGggt | aggga | tGggt | tDDDt ",
        " ttttt |  ttt  | ttttt | tDDkt ",
        "       |       |       | tDDDt ",
        "       |       |       | tDDDt ",
        "       |       |sssssss|sssssss"}},
    [WS_STYLE_CONCRETE] = {6, {
        "------|------|------|aaaaaa",
        "      |      |      |AAAAAA",
        " dddd | dddd | dddd | dddd ",
        " ggGg | tttt | ggGg | gTGg ",
        " gGgg | gGgg | gGgg | gTgg ",
        " gggg | gggg | gggg | gTgg ",
        " ++++ | ++++ | gggg | gTgg ",
        "      |      |      | gTgg ",
        "      |      |ssssss|sgTggs",
        "      |      |ssssss|sgTggs"}},
    [WS_STYLE_GLASS] = {4, {
        "----|----|tttt|tttt",
        "----|----|TTTT|TTTT",
        "+ggg|+ggg|tddd|tddd",
        "+ggg|+ggg|tddd|tkkk",
        "+ggg|+ggg|tggg|tkkk",
        "+ggg|+ggg|tggg|tkkk",
        "+ggg|+ggg|tggg|tkkk",
        "+ggg|+ggg|tggg|tkkk",
        "+ggg|+ggg|tggg|tkkk",
        "++++|++++|tsss|tkkk"}},
    [WS_STYLE_FUTURE] = {6, {
        "      |      |nnnnnn|nnnnnn",
        "------|------|------|------",
        "dddddd|dddddd| dddd | dddd ",
        "gggggg|gggggg| gggg | nkkn ",
        "gggggg|gggggg| gggg | nkkn ",
        "gggggg|gggggg| gggg | nkkn ",
        "gggggg|ffgfff| gggg | nkkn ",
        "++++++|++++++| gggg | nkkn ",
        "      |      |      | nkkn ",
        "      |      |------|-nkkn-"}},
    [WS_STYLE_HABITAT] = {8, {
        "--------|--------|aaaaaaaa|aaaaaaaa",
        "-       |-       |-       |-  nn   ",
        "-       |-       |-       |- tttt  ",
        "-  ddd  |- TTTT  |-  ddd  |-tsssst ",
        "- dgGgd |- ----  |- dgGgd |-tsggst ",
        "- dgggd |- TTTT  |-  ggg  |-tsssst ",
        "-  ggg  |-       |-       |-tsssst ",
        "-       |-     n |-       |-tsssst ",
        "-       |-       |tttttttt|ttsssstt",
        "-       |-       |tttttttt|tttttttt"}},
    [DESIGN_SHOP] = {6, {
        "      |      |aaaaaa|aaaaaa",
        "      |      |AAAAAA|AAAAAA",
        "      |      |Tddddd|Tddddd",
        "      |      |TggGgg|T dd  ",
        "      |      |TgGggg|T gG  ",
        "      |      |TGgggg|T Gg  ",
        "      |      |Tggggg|T gg  ",
        "      |      |Tfgfgf|T DD  ",
        "      |      |TAAAAA|T DD  ",
        "      |      |TAAAAA|T DD  "}},
    [DESIGN_WORKS] = {10, {
        "+-        |+-        |+-        |+-        ",
        "+-        |+-        |+-        |+TTTTTTTT ",
        "+-ddddddd |+-ddddddd |+- dd dd  |+-kkkkkk- ",
        "+-gGg-ggg |+-ggg-gGg |+- gg gg  |+-aaaaaa- ",
        "+-ggg-ggg |+-ggg-ggg |+-        |+-AAAAAA- ",
        "+-------- |+-------- |+-        |+-aaaaaa- ",
        "+-ggg-ggg |+-ggg-ggg |+-        |+-AAAAAA- ",
        "+-        |+-        |+-        |+-aaaaaa- ",
        "+-        |+-        |ssssssssss|s-AAAAAA-s",
        "+-        |+-        |ssssssssss|s-aaaaaa-s"}},
    [DESIGN_BARN] = {9, {
        "         |         |         |         ",
        "         |         |         | ttttttt ",
        "   ttt   |         |         | tDDtDDt ",
        "   tkt   |         |   kk    | ttDtDtt ",
        "   tkt   |         |   kk    | ttDtDtt ",
        "   ttt   |         |         | tDtttDt ",
        "         |         |         | tDtttDt ",
        "         |         |         | ttDtDtt ",
        "         |         |         | ttDtDtt ",
        "         |         |sssssssss|stDDtDDts"}},
    [DESIGN_TEMPLE] = {7, {
        "+-     |+-     |+-     |   t   ",
        "+-  d  |+-  d  |+-     |  ttt  ",
        "+- ddd |+- ddd |+-  d  | ttDtt ",
        "+- gGg |+- gag |+- ddd | tDDDt ",
        "+- gag |+- gGg |+- gGg | tDkDt ",
        "+- ggg |+- ggg |+- gag | tDkDt ",
        "+- ggg |+- ggg |+- ggg | tDkDt ",
        "+- ggg |+- ggg |+- +++ | tDkDt ",
        "+- +++ |+- +++ |+-     | tDkDt ",
        "+-     |+-     |+------|-tDkDt-"}},
    [DESIGN_KEEP] = {8, {
        "        |        |        |        ",
        "        |        |        |   ++   ",
        "        |        |        |  +kk+  ",
        "   d    |        |        | +kkkk+ ",
        "   g    |   dd   |        | +k-k-+ ",
        "   g    |   gg   |        | +kkkk+ ",
        "   g    |   gg   |        | +k-k-+ ",
        "   +    |   ++   |        | +kkkk+ ",
        "        |        |        | +kkkk+ ",
        "        |        |--------|-+kkkk+-"}},
    [DESIGN_RIBBON] = {5, {
        "     |     |     |aaaaa",
        "     |     |-----|AAAAA",
        "ddddd|ddddd| dddd| dddd",
        "Tgggg|Tgggg| gggg| gTgg",
        "Tgggg|Tgggg| gggg| gTgg",
        "Tgggg|Tgggg| gggg| gTgg",
        "Tgggg|Tgggg| gggg| gTgg",
        "+++++|+++++| gggg| gTgg",
        "     |     | gggg| gTgg",
        "     |     |sssss|sgTgg"}},
    [DESIGN_PIERS] = {5, {
        "+ ---|+ ---|+++++|+++++",
        "+ ---|+ ---|+ ---|+ aaa",
        "+ ddd|+ ddd|+ ddd|+ ddd",
        "+ ggg|+ ggg|+ ggg|+ kkk",
        "+ ggg|+ ggg|+ ggg|+ kkk",
        "+ ggg|+ ggg|+ ggg|+ kkk",
        "+ ggg|+ ggg|+ ggg|+ kkk",
        "+ ggg|+ ggg|+ ggg|+ kkk",
        "+ ---|+ ---|+ ggg|+ kkk",
        "+ ---|+ ---|sssss|sskkk"}},
    [DESIGN_STRIPS] = {10, {
        " dddddd  n| dddddd  n|          |          ",
        " gggggg  n| gggggg  n|----------|--nnnnnn--",
        " gggggg  n| gggggg  n| dddddddd |  dddddd  ",
        " gggggg  n| gggggg  n| gggggggg |  ggkkgg  ",
        " gggggg  n| gggggg  n| gggggggg |  ggkkgg  ",
        " gggggg  n| gggggg  n| gggggggg |  ggkkgg  ",
        " gggggg  n| gggggg  n| gggggggg |  ggkkgg  ",
        " gggggg  n| gggggg  n| gggggggg |  ggkkgg  ",
        " gggggg  n| gggggg  n|          |  ggkkgg  ",
        " ++++++  n| ++++++  n|----------|--ggkkgg--"}},
};
// clang-format on

static const bay_design *design_of(const ws_building *b)
{
    uint32_t variant = (uint32_t)(b->seed >> 8 & 0xFFFF) % 3;
    if (b->type == WS_BUILDING_KEEP || b->type == WS_BUILDING_WINDMILL)
        return &designs[DESIGN_KEEP];
    if (b->type == WS_BUILDING_TEMPLE && b->style != WS_STYLE_BAMBOO)
        return &designs[DESIGN_TEMPLE];
    if (b->style == WS_STYLE_HABITAT)
        return &designs[b->style];
    if (b->zone == WS_ZONE_FARM || (b->zone == WS_ZONE_INDUSTRIAL && b->style <= WS_STYLE_BAMBOO))
        return &designs[b->style == WS_STYLE_TIMBER && b->zone != WS_ZONE_FARM ? WS_STYLE_TIMBER
                                                                               : DESIGN_BARN];
    if (b->zone == WS_ZONE_INDUSTRIAL)
        return &designs[DESIGN_WORKS];
    if (b->type == WS_BUILDING_HALL && b->style == WS_STYLE_TIMBER)
        return &designs[WS_STYLE_BRICK];
    if (b->style == WS_STYLE_CONCRETE && variant > 0)
        return &designs[variant == 1 ? DESIGN_RIBBON : DESIGN_PIERS];
    return &designs[b->style == WS_STYLE_FUTURE && variant == 0 ? DESIGN_STRIPS : b->style];
}

ws_paint ws_walling_paint(const ws_face *face, int32_t u, int32_t level)
{
    const ws_building *b = face->model->building;
    bool ashlar = b->zone == WS_ZONE_CIVIC && b->style != WS_STYLE_LOG &&
                  b->style < WS_STYLE_STUCCO && b->style != WS_STYLE_BAMBOO;
    int32_t shade = 0, row = level + 1000;
    if (ashlar || b->style == WS_STYLE_BRICK)
        shade = -(ws_speckle((u + row) / 2, row, face->salt) % 7 == 0);
    else if (b->style == WS_STYLE_LOG)
        shade = row % 2 ? 0 : -2;
    else if (b->style == WS_STYLE_CLAPBOARD)
        shade = -(row % 2);
    else if (b->style == WS_STYLE_BAMBOO || b->zone == WS_ZONE_FARM)
        shade = -(u % 2);
    else if (b->style == WS_STYLE_ADOBE)
        shade = -(ws_speckle(u / 2, row, face->salt) % 19 == 0);
    return ws_paint_of(face->skin.colour, face->tone + shade);
}

ws_paint ws_window_paint(const ws_face *face, int32_t bay, int32_t storey, int32_t gleam)
{
    static const uint32_t lamps[] = {0xFFD478, 0xFFC060, 0xFFE8A8, 0xB8E4F0};
    const ws_building *b = face->model->building;
    bool modern = b && ws_style_is_modern(b->style),
         shop = b && b->zone == WS_ZONE_COMMERCIAL && storey == 0;
    /* Offices light whole runs of windows. */
    uint32_t luck = ws_speckle(modern ? bay / 2 : bay, storey, face->salt);
    if (face->night && (luck % 16 < 7 || shop))
        return ws_paint_of(lamps[(luck >> 8) % (modern ? 4 : 3)],
                           WS_TONE_EVEN + ws_mini(gleam, 0)) |
               WS_PAINT_GLOW;
    return ws_paint_of(face->model->glass, face->tone + gleam);
}

/* Large windows catch the sky in slanting streaks. */
static int32_t reflection(const ws_face *face, int32_t u, int32_t level)
{
    if (!ws_style_is_modern(face->model->building->style))
        return 0;
    int32_t band = (2 * u + level + (int32_t)(face->salt & 63)) % 90;
    return band < 16 || (band > 22 && band < 27) ? 2 : 0;
}

static ws_paint stamp_paint(const ws_face *face, char code, int32_t u, int32_t level, int32_t bay)
{
    const ws_model *model = face->model;
    const ws_building *b = model->building;
    int32_t tone = face->tone, storey = level / WS_STOREY_PX;
    switch (code) {
    case '-':
    case '+':
        return ws_paint_of(face->skin.colour, tone + (code == '+' ? 1 : -2));
    case 't':
    case 'T':
        return ws_paint_of(model->trim, tone - (code == 'T'));
    case 'a':
    case 'A':
        return ws_paint_of(model->accent, tone - 2 * (code == 'A'));
    case 'g':
        return ws_window_paint(face, bay, storey, reflection(face, u, level));
    case 'G':
        return ws_window_paint(face, bay, storey, 3);
    case 'd':
        return ws_window_paint(face, bay, storey, -3);
    case 'k':
        return ws_paint_of(0x383040, WS_TONE_EVEN);
    case 'D':
        return ws_paint_of(b->style <= WS_STYLE_LOG || b->zone >= WS_ZONE_CIVIC ? WS_WOOD
                                                                                : model->accent,
                           tone - 1);
    case 's':
        return ws_paint_of(WS_STONE, tone - 1);
    case 'f':
        if (b->climate >= WS_CLIMATE_COLD)
            return ws_paint_of(model->trim, tone);
        return ws_paint_of(ws_speckle(u, level, face->salt) % 3 || b->style == WS_STYLE_FUTURE
                               ? 0x5C9450
                               : 0xD85860,
                           tone);
    case 'n':
        return ws_paint_of(model->accent, WS_TONE_EVEN) | WS_PAINT_GLOW;
    default:
        return ws_walling_paint(face, u, level);
    }
}

ws_paint ws_facade_paint(const ws_face *face, int32_t u, int32_t v)
{
    const ws_building *b = face->model->building;
    int32_t level = face->floor + v, storey = level / WS_STOREY_PX;
    if (level < 0)
        return ws_paint_of(WS_STONE, face->tone - 1 - (ws_speckle(u / 2, level, 0) % 4 == 0));
    const bay_design *design = design_of(b);
    bool framed = design == &designs[WS_STYLE_TIMBER] || design == &designs[WS_STYLE_BAMBOO];
    if (b->type == WS_BUILDING_SHOP && storey == 0 && face->side == WS_FACE_FRONT)
        design = &designs[DESIGN_SHOP];
    int32_t bays = (face->width - 1) / design->width,
            along = u - (face->width - bays * design->width) / 2;
    if (framed && (u == 0 || u == face->width - 1 || level % WS_STOREY_PX == WS_STOREY_PX - 1 ||
                   along == bays * design->width))
        return ws_paint_of(face->model->trim, face->tone);
    /* No window is cut by the top of the wall. */
    if (along < 0 || along >= bays * design->width ||
        (storey + 1) * WS_STOREY_PX > face->floor + face->height + 1)
        return ws_walling_paint(face, u, level);

    int32_t bay = along / design->width, stamp = STAMP_GROUND;
    bool doors =
        face->side == WS_FACE_FRONT || (face->side == WS_FACE_BACK && b->zone != WS_ZONE_CIVIC);
    if (storey > 0)
        stamp = (framed ? (bay + storey + (int32_t)(face->salt & 1)) % 3 == 0
                        : ws_speckle(bay, storey, face->salt) % 4 == 0)
                    ? STAMP_OTHER
                    : STAMP_WINDOW;
    else if (doors && (b->zone == WS_ZONE_INDUSTRIAL ? bay % 2 == 0 : bay == bays / 2))
        stamp = STAMP_DOOR;
    char code = design->rows[WS_STOREY_PX - 1 - level % WS_STOREY_PX]
                            [stamp * (design->width + 1) + along % design->width];
    return stamp_paint(face, code, u, level, bay);
}
