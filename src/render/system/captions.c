/* The words of an orbit diagram: its heading, and what stands under each planet of the row. */
#include "core/buffer.h"
#include "core/decimal.h"
#include "core/maths.h"
#include "render/system/diagram.h"

enum {
    LINE_PX = 15,
    ROOMY_CHARACTERS = 16,
    DESCRIPTION_LINES = 4
};

static const double ROW_TEXT_TOP = 711;

static void write_number(ws_buffer *out, double value, int32_t digits)
{
    char text[WS_DECIMAL_SIZE];
    const char *end = ws_decimal_fixed(text, value, ws_decimals_for(value, digits));
    ws_buffer_write(out, text, (size_t)(end - text));
}

/* A name from the API, with spaces for its underscores. */
static void write_words(ws_buffer *out, const char *name)
{
    for (; *name; name++)
        ws_buffer_put(out, *name == '_' ? ' ' : *name);
}

static void write_people(ws_buffer *out, double people)
{
    static const char *const UNITS[] = {" people", " thousand", " million", " billion"};
    int32_t unit = 0;
    for (; people >= 1000 && unit < WS_COUNT(UNITS) - 1; unit++)
        people /= 1000;
    write_number(out, people, 2);
    ws_buffer_text(out, UNITS[unit]);
}

static void write_society(ws_buffer *out, const ws_society *society)
{
    if (!society->inhabited) {
        ws_buffer_text(out, "uninhabited");
        return;
    }
    write_words(out,
                society->economy_name ? society->economy_name : ws_economy_names[society->economy]);
    ws_buffer_printf(out, " · %s · tech %d · ",
                     society->government_name ? society->government_name
                                              : ws_government_names[society->government],
                     society->tech_level);
    write_people(out, society->population);
}

/* Draws the buffer, and empties it. */
static void flush(ws_diagram *diagram, ws_buffer *line, int32_t x, int32_t y, int32_t scale,
                  uint32_t hex)
{
    const char *text = ws_buffer_string(line);
    if (!text)
        return;
    ws_draw_text(diagram->raster, x, y, text, scale, ws_rgba_hex(hex));
    ws_labels_reserve(&diagram->labels, x, y, ws_text_width(text, scale),
                      ws_font_6x13.height * scale);
    line->size = 0;
}

/* How many bytes of text make a line of at most that many characters, broken between words. */
static size_t line_size(const char *text, int32_t characters)
{
    const char *at = text, *space = NULL;
    for (; *at && characters >= 0; characters--) {
        space = *at == ' ' ? at : space;
        ws_font_next_glyph(&ws_font_6x13, &at);
    }
    return (size_t)((characters < 0 && space ? space : at) - text);
}

/* Set against the right margin. It is left out if it would not fit, as a pack's may not. */
static void write_description(ws_diagram *diagram, ws_buffer *line, int32_t margin)
{
    int32_t scale = diagram->text_scale, glyph = ws_font_6x13.width * scale;
    int32_t characters = (int32_t)(420 * diagram->unit) / glyph;
    const char *text = diagram->system->description;
    if (ws_text_width(text, scale) > DESCRIPTION_LINES * characters * glyph)
        return;
    for (int32_t y = margin; *text; y += LINE_PX * scale) {
        size_t size = line_size(text, characters);
        ws_buffer_write(line, text, size);
        text += size + (text[size] == ' ');
        flush(diagram, line, diagram->raster->width - margin - characters * glyph, y, scale,
              WS_DIAGRAM_TEXT);
    }
}

ws_status ws_diagram_write_heading(ws_diagram *diagram)
{
    const ws_system *system = diagram->system;
    int32_t scale = diagram->text_scale, margin = (int32_t)(WS_DIAGRAM_MARGIN * diagram->unit);
    int32_t title_scale = (int32_t)(diagram->unit * 3 + 0.3), y = margin - 2 * title_scale;
    ws_buffer line = ws_buffer_make(diagram->arena);
    ws_buffer_text(&line, system->star.name);
    flush(diagram, &line, margin, y, title_scale, WS_DIAGRAM_TITLE);

    y += ws_font_6x13.height * title_scale + 3 * scale;
    ws_buffer_printf(&line, "%s · %s · day ", system->full_name + strlen(system->star.name) + 1,
                     system->star.body.type);
    write_number(&line, system->day, 5);
    flush(diagram, &line, margin, y, scale, WS_DIAGRAM_FAINT);
    write_society(&line, &system->society);
    flush(diagram, &line, margin, y + LINE_PX * scale, scale, WS_DIAGRAM_TEXT);
    if (system->claim.claimed) {
        ws_buffer_text(&line, system->faction.name);
        flush(diagram, &line, margin, y + 2 * LINE_PX * scale, scale, system->faction.colour);
    }
    write_description(diagram, &line, margin);
    return ws_buffer_status(&line);
}

/* Draws the buffer under a planet if it fits the column, and empties it. */
static void flush_under(ws_diagram *diagram, ws_buffer *line, int32_t planet, int32_t row,
                        uint32_t hex)
{
    const char *text = ws_buffer_string(line);
    int32_t scale = diagram->text_scale;
    int32_t width = text ? ws_text_width(text, scale) : 0;
    int32_t y = (int32_t)(ROW_TEXT_TOP * diagram->unit) + row * LINE_PX * scale;
    if (width < ws_diagram_column_px(diagram) && y + LINE_PX * scale < diagram->raster->height)
        flush(diagram, line, (int32_t)ws_diagram_column_x(diagram, planet) - width / 2, y, scale,
              hex);
    line->size = 0;
}

ws_status ws_diagram_write_row(ws_diagram *diagram)
{
    const ws_system *system = diagram->system;
    ws_buffer line = ws_buffer_make(diagram->arena);
    bool roomy =
        ws_diagram_column_px(diagram) > ROOMY_CHARACTERS * ws_font_6x13.width * diagram->text_scale;
    for (int32_t i = 0; i < system->planet_count; i++) {
        const ws_body *planet = &system->planets[i];
        if (roomy)
            ws_buffer_printf(&line, "%s ", planet->name + strlen(system->star.name) + 1);
        write_words(&line, ws_planet_type_names[planet->climate.type]);
        flush_under(diagram, &line, i, 0, ws_diagram_planet_colour(planet));

        write_number(&line, planet->orbit.size, 2);
        ws_buffer_text(&line, " AU");
        if (roomy)
            ws_buffer_printf(&line, ", %d K", (int32_t)planet->climate.temperature_k);
        flush_under(diagram, &line, i, 1, WS_DIAGRAM_FAINT);
        if (planet->population > 0) {
            write_people(&line, planet->population);
            flush_under(diagram, &line, i, 2, WS_DIAGRAM_GOLD);
        }
    }
    return ws_buffer_status(&line);
}
