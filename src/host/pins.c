#include "host/pins.h"

#include "api/value.h"
#include "host/content/table.h"
#include "host/unicode.h"

static void read_galaxy(ws_content_reader *reader, ws_content_place place, ws_pin *pin)
{
    const char *text;
    ws_problem problem;
    if (ws_unicode_normalise(reader->scratch, pin->galaxy, &text) != WS_OK)
        reader->out_of_memory = true;
    else if (ws_seed_parse("galaxy", text, &pin->galaxy_seed, &problem) != WS_OK)
        ws_content_mistake(reader, place, "%s", problem.detail);
}

void ws_pins_place(ws_content_reader *reader, ws_content *content)
{
    ws_pin *pins = (ws_pin *)content->pins;
    for (int32_t i = 0; i < content->pin_count; i++)
        if (pins[i].galaxy && *pins[i].galaxy)
            read_galaxy(reader, ws_content_row_place(reader, "pins", pins[i].id), &pins[i]);
}
