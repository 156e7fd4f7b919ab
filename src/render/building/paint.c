/* The pattern of each finish. Facades are painted from the stamps of gen/building/facade.h. */
#include "render/building/paint.h"
#include "gen/building/parts.h"

static ws_iso_paint shade(const ws_face *face, int32_t steps)
{
    return ws_iso_paint_of(face->material.colour, face->tone + steps);
}

static ws_iso_paint walling(const ws_face *face, int32_t u, int32_t level)
{
    const ws_building *b = face->model->building;
    int32_t row = level + 1000;
    if (ws_is_ashlar(b) || b->style == WS_STYLE_BRICK)
        return shade(face, -(ws_pixel_hash((u + row) / 2, row, face->salt) % 7 == 0));
    if (b->style == WS_STYLE_LOG)
        return shade(face, row % 2 ? 0 : -2);
    if (b->style == WS_STYLE_CLAPBOARD)
        return shade(face, -(row % 2));
    if (b->style == WS_STYLE_BAMBOO || b->zone == WS_ZONE_FARM)
        return shade(face, -(u % 2));
    return shade(face,
                 -(b->style == WS_STYLE_ADOBE && ws_pixel_hash(u / 2, row, face->salt) % 19 == 0));
}

static ws_iso_paint glowing(uint32_t colour)
{
    return ws_iso_paint_of(colour, WS_TONE_EVEN) | WS_ISO_GLOW;
}

static ws_iso_paint window(const ws_face *face, int32_t bay, int32_t storey, int32_t highlight)
{
    uint32_t lamp =
        face->night ? ws_window_lamp(face->model->building, bay, storey, face->salt) : 0;
    if (lamp)
        return ws_iso_paint_of(lamp, WS_TONE_EVEN + ws_mini(highlight, 0)) | WS_ISO_GLOW;
    return ws_iso_paint_of(face->model->glass, face->tone + highlight);
}

/* Large windows catch the sky in slanting streaks. */
static int32_t reflection(const ws_face *face, int32_t u, int32_t level)
{
    if (!ws_style_is_modern(face->model->building->style))
        return 0;
    int32_t band = (2 * u + level + (int32_t)(face->salt & 63)) % 90;
    return band < 16 || (band > 22 && band < 27) ? 2 : 0;
}

static ws_iso_paint stamp_paint(const ws_face *face, char code, int32_t u, int32_t level,
                                int32_t bay)
{
    const ws_model *model = face->model;
    const ws_building *b = model->building;
    int32_t tone = face->tone, storey = level / WS_STOREY_PX;
    switch (code) {
    case '-':
    case '+':
        return shade(face, code == '+' ? 1 : -2);
    case 't':
    case 'T':
        return ws_iso_paint_of(model->trim, tone - (code == 'T'));
    case 'a':
    case 'A':
        return ws_iso_paint_of(model->accent, tone - 2 * (code == 'A'));
    case 'g':
        return window(face, bay, storey, reflection(face, u, level));
    case 'G':
        return window(face, bay, storey, 3);
    case 'd':
        return window(face, bay, storey, -3);
    case 'k':
        return ws_iso_paint_of(0x383040, WS_TONE_EVEN);
    case 'D':
        return ws_iso_paint_of(ws_has_wooden_door(b) ? WS_WOOD : model->accent, tone - 1);
    case 's':
        return ws_iso_paint_of(WS_STONE, tone - 1);
    case 'f':
        if (b->climate >= WS_CLIMATE_COLD)
            return ws_iso_paint_of(model->trim, tone);
        return ws_iso_paint_of(
            ws_pixel_hash(u, level, face->salt) % 3 || b->style == WS_STYLE_FUTURE ? 0x5C9450
                                                                                   : 0xD85860,
            tone);
    case 'n':
        return glowing(model->accent);
    default:
        return walling(face, u, level);
    }
}

static ws_iso_paint facade(const ws_face *face, int32_t u, int32_t v)
{
    int32_t level = face->floor + v, storey = level / WS_STOREY_PX;
    if (level < 0)
        return ws_iso_paint_of(WS_STONE,
                               face->tone - 1 - (ws_pixel_hash(u / 2, level, 0) % 4 == 0));
    const ws_bay_row *row = &face->bays[storey > 0];
    const ws_bay_design *design = row->design;
    bool framed = ws_facade_is_framed(face->model);
    int32_t bays = row->count, along = u - row->start;
    if (framed && (u == 0 || u == face->width - 1 || level % WS_STOREY_PX == WS_STOREY_PX - 1 ||
                   along == bays * design->width))
        return ws_iso_paint_of(face->model->trim, face->tone);
    /* No window is cut by the top of the wall. */
    if (along < 0 || along >= bays * design->width ||
        (storey + 1) * WS_STOREY_PX > face->floor + face->height + 1)
        return walling(face, u, level);

    int32_t bay = along * row->per_px >> 16;
    int32_t stamp =
        (int32_t)ws_facade_stamp(face->model, face->side, face->salt, storey, bay, bays);
    char code = design->rows[WS_STOREY_PX - 1 - level % WS_STOREY_PX]
                            [stamp * (design->width + 1) + along - bay * design->width];
    return stamp_paint(face, code, u, level, bay);
}

static ws_iso_paint gable(const ws_face *face, int32_t u, int32_t v)
{
    const ws_building *b = face->model->building;
    int32_t off_centre = 2 * u + 1 - face->width;
    off_centre = off_centre < 0 ? -off_centre : off_centre;
    int32_t headroom = face->height * (face->width - off_centre) / face->width - v;
    if (headroom <= 1 + 2 * face->height / face->width)
        return ws_iso_paint_of(b->roof_colour, face->tone - 2);
    if (off_centre <= 2 && face->height >= 11 && v >= 3 && v < 6)
        return window(face, 0, 99, v == 5 ? -3 : 0);
    if (b->style == WS_STYLE_TIMBER && b->zone != WS_ZONE_CIVIC &&
        (v == 1 || v == 8 || (off_centre + 5) % 12 < 2))
        return ws_iso_paint_of(face->model->trim, face->tone);
    return walling(face, u, face->floor + v);
}

static bool is_snowed_on(const ws_face *face, int32_t u, int32_t v)
{
    const ws_building *b = face->model->building;
    if (!b || b->climate != WS_CLIMATE_COLD ||
        (face->material.finish == WS_FINISH_ROOFING && b->zone == WS_ZONE_CIVIC))
        return false;
    return v > face->height / 4 + (int32_t)(ws_pixel_hash(u / 3, 0, face->salt) % 4);
}

static ws_iso_paint roofing(const ws_face *face, int32_t u, int32_t v)
{
    const ws_building *b = face->model->building;
    uint32_t colour = face->material.colour, red = colour >> 16, green = colour >> 8 & 255,
             blue = colour & 255;
    if (face->side == WS_FACE_TOP)
        return shade(face, 0);
    if (is_snowed_on(face, u, v))
        return ws_iso_paint_of(WS_SNOW,
                               face->tone - (ws_pixel_hash(u / 3, v, face->salt) % 11 == 0));
    if (v == 0 || v == face->height - 1)
        return shade(face, v ? 1 : -1);
    if (b && (ws_style_is_modern(b->style) || b->roof == WS_ROOF_SAWTOOTH))
        return shade(face, -(u % (b->style == WS_STYLE_HABITAT ? 6 : 3) == 0));
    bool thatch = green > blue + 45 && 3 * green > 2 * red && b && b->style <= WS_STYLE_BAMBOO;
    if (thatch) {
        uint32_t straw =
            ws_pixel_hash(u, (v + (int32_t)(ws_pixel_hash(u, 0, 1) & 3)) / 3, face->salt) % 6;
        return shade(face, (straw == 0) - (straw == 1) - ((v + (int32_t)(straw & 1)) % 7 == 0));
    }
    if (b && b->style == WS_STYLE_STUCCO)
        return shade(face, -(u % 2) + (ws_pixel_hash(u, v / 3, face->salt) % 9 == 0));
    int32_t course = v / 3;
    uint32_t tile = ws_pixel_hash((u + course) / 2, course, face->salt) % 10;
    return shade(face, v % 3 == 0 ? -1 : (tile == 0) - (tile == 1));
}

static ws_iso_paint dormers(const ws_face *face, int32_t u, int32_t v)
{
    int32_t bays = (face->width - 4) / 6, along = u - (face->width - 6 * bays) / 2,
            column = along % 6;
    if (face->side == WS_FACE_TOP || along < 0 || along >= 6 * bays || column < 1 || column > 4 ||
        v < 2 || v > 7)
        return shade(face, -(v % 3 == 0));
    if (column == 1 || column == 4 || v == 7)
        return ws_iso_paint_of(face->model->trim, face->tone - 1);
    return window(face, along / 6, 98, -1);
}

static ws_iso_paint terrace(const ws_face *face, int32_t u, int32_t v)
{
    const ws_building *b = face->model->building;
    int32_t edge = ws_mini(ws_mini(u, face->width - 1 - u), ws_mini(v, face->height - 1 - v));
    if (edge < 2)
        return ws_iso_paint_of(b->style == WS_STYLE_GLASS ? face->model->trim : b->wall_colour,
                               face->tone + 1);
    uint32_t colour = b->climate == WS_CLIMATE_COLD ? WS_SNOW : face->material.colour;
    return ws_iso_paint_of(colour, face->tone - (edge < 3 ? 3 : 1) -
                                       (ws_pixel_hash(u / 2, v / 2, face->salt) % 13 == 0));
}

static ws_iso_paint helipad(const ws_face *face, int32_t u, int32_t v)
{
    int32_t x = 2 * u + 1 - face->width, y = 2 * v + 1 - face->height, squared = x * x + y * y;
    if (squared > 170 && squared < 260)
        return ws_iso_paint_of(WS_GOLD, face->tone) | WS_ISO_GLOW;
    bool letter = y * y < 64 && x * x < 36 && (x * x > 4 || y * y < 4);
    return letter ? ws_iso_paint_of(WS_WHITE, face->tone) : shade(face, 0);
}

static ws_iso_paint belfry(const ws_face *face, int32_t u, int32_t v)
{
    int32_t bays = ws_maxi((face->width - 1) / 5, 1), along = u - (face->width - 5 * bays) / 2,
            column = along % 5;
    int32_t top = face->height - 3 - (column != 2);
    bool open = along >= 0 && along < 5 * bays && column >= 1 && column <= 3 &&
                v >= face->height / 4 && v <= top;
    return open ? window(face, 0, 97, -3) : shade(face, v == face->height - 1);
}

static ws_iso_paint clock_face(const ws_face *face, int32_t u, int32_t v)
{
    int32_t x = u - face->width / 2, y = v - face->height / 2, squared = 3 * x * x + 2 * y * y;
    if (squared > 52)
        return shade(face, 0);
    if (squared > 34 || (x == 0 && y >= 0 && y < 4) || (y == 0 && x > 0 && x < 3))
        return ws_iso_paint_of(WS_DARK_METAL, face->tone - 1);
    return glowing(0xFFF4D0);
}

static ws_iso_paint glazing(const ws_face *face, int32_t u, int32_t v)
{
    bool sawtooth = face->model->building && face->model->building->roof == WS_ROOF_SAWTOOTH;
    if (sawtooth && face->side != WS_FACE_SIDE)
        return walling(face, u, v);
    if (u % 4 == 0 || u == face->width - 1 || v == 0 || v == face->height - 1)
        return shade(face, 0);
    return window(face, u / 8, 96, 1);
}

static ws_iso_paint panels(const ws_face *face, int32_t u, int32_t v)
{
    bool lit = face->night && face->material.colour > 0x700000;
    if (u % 4 == 0 || (v % 4 == 0 && face->height > 7))
        return shade(face, lit ? 0 : 2);
    return lit ? ws_iso_paint_of(0xFFE8A8, WS_TONE_EVEN - 2) | WS_ISO_GLOW : shade(face, 0);
}

/* The simpler finishes, which cover few pixels. */
static ws_iso_paint ornament(const ws_face *face, int32_t u, int32_t v)
{
    switch (face->material.finish) {
    case WS_FINISH_WALLING:
        return walling(face, u, face->floor + v);
    case WS_FINISH_MASONRY:
        return shade(face, -(ws_pixel_hash((u + v / 2) / 3, v / 2, face->salt) % 4 == 0));
    case WS_FINISH_BATTLEMENT:
        if (face->side == WS_FACE_TOP)
            return ws_maxi(u, v) % 4 < 2 ? shade(face, 1) : 0;
        return v < 2 || u % 4 < 2 ? shade(face, 0) : 0;
    case WS_FINISH_COLUMNS:
        if (face->height < 8)
            return u == 0 || u == face->width - 1 || v == face->height - 1
                       ? shade(face, 0) | WS_ISO_FINE
                       : 0;
        return shade(face, v >= face->height - 3 ? 0 : u % 4 == 0 ? 1 : u % 4 == 1 ? -1 : -6);
    case WS_FINISH_LOUVRES:
        return shade(face, v % 2 && u > 0 && u < face->width - 1 && v < face->height - 1 ? -3 : 0);
    case WS_FINISH_BANDS:
        return (face->height - v) / 6 % 2 ? ws_iso_paint_of(WS_WHITE, face->tone) : shade(face, 0);
    case WS_FINISH_STRIPES:
        return u / 2 % 2 ? ws_iso_paint_of(WS_WHITE, face->tone) : shade(face, 0);
    case WS_FINISH_LATTICE:
        return v % 3 == 0 ? ws_iso_paint_of(WS_WOOD, face->tone + 1) : shade(face, 1);
    case WS_FINISH_SIGN:
        return glowing(v % 4 && ws_pixel_hash(u, v, face->salt) % 3 && u == 1
                           ? WS_WHITE
                           : face->material.colour);
    case WS_FINISH_GLOW:
        return glowing(face->material.colour);
    case WS_FINISH_SPECKLE:
        return shade(face, (ws_pixel_hash(u / 2, v / 2, face->salt) % 16 == 0) -
                               (ws_pixel_hash(u / 2, v / 2, face->salt) % 16 > 13) - 1);
    case WS_FINISH_PAVING:
        return shade(face, -1 - (u % 8 == 0 || v % 8 == 0));
    default:
        return shade(face, 0);
    }
}

static ws_iso_paint plain(const ws_face *face, int32_t u, int32_t v)
{
    (void)u;
    (void)v;
    return shade(face, 0);
}

ws_face_painter *ws_face_prepare(ws_face *face)
{
    static ws_face_painter *const painters[WS_FINISH_PAVING + 1] = {
        [WS_FINISH_PLAIN] = plain,      [WS_FINISH_FACADE] = plain,
        [WS_FINISH_GABLE] = gable,      [WS_FINISH_BELFRY] = belfry,
        [WS_FINISH_CLOCK] = clock_face, [WS_FINISH_GLAZING] = glazing,
        [WS_FINISH_ROOFING] = roofing,  [WS_FINISH_DORMERS] = dormers,
        [WS_FINISH_TERRACE] = terrace,  [WS_FINISH_HELIPAD] = helipad,
        [WS_FINISH_PANELS] = panels};
    ws_finish finish = face->material.finish;
    if (finish != WS_FINISH_FACADE || face->side == WS_FACE_TOP)
        return painters[finish] ? painters[finish] : ornament;
    for (int32_t storey = 0; storey < WS_COUNT(face->bays); storey++) {
        const ws_bay_design *design =
            &ws_bay_designs[ws_facade_design_at(face->model, face->side, storey)];
        int32_t count = (face->width - 1) / design->width;
        face->bays[storey] = (ws_bay_row){.design = design,
                                          .count = count,
                                          .start = (face->width - count * design->width) / 2,
                                          .per_px = 65536 / design->width + 1};
    }
    return facade;
}
