/* Paints walls, windows and doors from the stamps of gen/building/facade.h. */
#include "gen/building/parts.h"
#include "render/building/paint.h"

ws_iso_paint ws_walling_paint(const ws_face *face, int32_t u, int32_t level)
{
    const ws_building *b = face->model->building;
    bool ashlar = b->zone == WS_ZONE_CIVIC && b->style != WS_STYLE_LOG &&
                  b->style < WS_STYLE_STUCCO && b->style != WS_STYLE_BAMBOO;
    int32_t shade = 0, row = level + 1000;
    if (ashlar || b->style == WS_STYLE_BRICK)
        shade = -(ws_pixel_hash((u + row) / 2, row, face->salt) % 7 == 0);
    else if (b->style == WS_STYLE_LOG)
        shade = row % 2 ? 0 : -2;
    else if (b->style == WS_STYLE_CLAPBOARD)
        shade = -(row % 2);
    else if (b->style == WS_STYLE_BAMBOO || b->zone == WS_ZONE_FARM)
        shade = -(u % 2);
    else if (b->style == WS_STYLE_ADOBE)
        shade = -(ws_pixel_hash(u / 2, row, face->salt) % 19 == 0);
    return ws_iso_paint_of(face->material.colour, face->tone + shade);
}

ws_iso_paint ws_window_paint(const ws_face *face, int32_t bay, int32_t storey, int32_t highlight)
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
        return ws_iso_paint_of(face->material.colour, tone + (code == '+' ? 1 : -2));
    case 't':
    case 'T':
        return ws_iso_paint_of(model->trim, tone - (code == 'T'));
    case 'a':
    case 'A':
        return ws_iso_paint_of(model->accent, tone - 2 * (code == 'A'));
    case 'g':
        return ws_window_paint(face, bay, storey, reflection(face, u, level));
    case 'G':
        return ws_window_paint(face, bay, storey, 3);
    case 'd':
        return ws_window_paint(face, bay, storey, -3);
    case 'k':
        return ws_iso_paint_of(0x383040, WS_TONE_EVEN);
    case 'D':
        return ws_iso_paint_of(b->style <= WS_STYLE_LOG || b->zone >= WS_ZONE_CIVIC ? WS_WOOD
                                                                                    : model->accent,
                               tone - 1);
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
        return ws_iso_paint_of(model->accent, WS_TONE_EVEN) | WS_ISO_GLOW;
    default:
        return ws_walling_paint(face, u, level);
    }
}

void ws_facade_lay_out(ws_face *face)
{
    for (int32_t storey = 0; storey < WS_COUNT(face->bays); storey++) {
        const ws_bay_design *design =
            &ws_bay_designs[ws_facade_design_at(face->model, face->side, storey)];
        int32_t count = (face->width - 1) / design->width;
        face->bays[storey] = (ws_bay_row){.design = design,
                                          .count = count,
                                          .start = (face->width - count * design->width) / 2,
                                          .per_px = 65536 / design->width + 1};
    }
}

ws_iso_paint ws_facade_paint(const ws_face *face, int32_t u, int32_t v)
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
        return ws_walling_paint(face, u, level);

    int32_t bay = along * row->per_px >> 16;
    int32_t stamp =
        (int32_t)ws_facade_stamp(face->model, face->side, face->salt, storey, bay, bays);
    char code = design->rows[WS_STOREY_PX - 1 - level % WS_STOREY_PX]
                            [stamp * (design->width + 1) + along - bay * design->width];
    return stamp_paint(face, code, u, level, bay);
}
