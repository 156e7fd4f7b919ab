#include "host/packs/palettes.h"

#include <stdlib.h>

#include "host/content/table.h"
#include "render/colour_grade.h"

const char *const ws_palette_subjects[] = {"default",  "galaxy",   "planet", "city",
                                           "building", "interior", "ship",   "sky",
                                           "elite",    "island",   "prop",   NULL};

static const char *const modes[] = {"gradient", "nearest", NULL};

static const ws_param params[] = {
    {WS_PARAM(ws_colour_grade, mode, CHOICE), .options = modes,
     .description = "`gradient` maps dark to light along the colours; `nearest` snaps to them."},
    {WS_PARAM(ws_colour_grade, strength, REAL), .max = 1, .initial = 1,
     .description = "How far pixels move towards their new colours."},
};
const ws_schema ws_palette_schema = {params, WS_COUNT(params)};

bool ws_pack_read_colour(ws_content_reader *reader, ws_content_place place, const char *text,
                         uint32_t *rgb)
{
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return ws_content_mistake(reader, place, "'%.20s' is not a colour such as #80a0ff.", text);
    *rgb = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}

static void read_palette(ws_content_reader *reader, ws_content_place place, json_t *members,
                         ws_colour_grade *out)
{
    const json_t *list = json_object_get(members, "colours");
    size_t count = json_array_size(list);
    if (count < 2 || count > WS_MAX_PALETTE_COLOURS) {
        ws_content_mistake(reader, place,
                           "It must be an object with a list of 2 to %d 'colours', such as "
                           "{\"colours\": [\"#100818\", \"#e0d8c0\"]}.",
                           WS_MAX_PALETTE_COLOURS);
        return;
    }
    json_t *others = ws_content_need(reader, json_copy(members));
    json_object_del(others, "colours");
    ws_params_default(&ws_palette_schema, out);
    ws_content_read_row(reader, place, &ws_palette_schema, others, true, (uint8_t *)out);
    json_decref(others);
    uint32_t colours[WS_MAX_PALETTE_COLOURS] = {0};
    place.member = "colours";
    for (size_t i = 0; i < count; i++) {
        place.number = (int32_t)i + 1;
        const char *text = ws_content_string(reader, place, json_array_get(list, i));
        if (text)
            ws_pack_read_colour(reader, place, text, &colours[i]);
    }
    reader->out_of_memory |=
        ws_colour_grade_build(reader->arena, colours, (int32_t)count, out) != WS_OK;
}

void ws_palettes_read(ws_content_reader *reader, ws_content *content)
{
    const ws_content_file *pack = &reader->files[reader->file_count - 1];
    json_t *section = ws_content_section(reader, pack, "palettes", JSON_OBJECT), *members;
    ws_colour_grade *grades = ws_content_need(
        reader, WS_ZEROED(reader->arena, ws_colour_grade, WS_COUNT(ws_palette_subjects)));
    content->palettes = grades;
    const char *key;
    json_object_foreach(section, key, members)
    {
        ws_content_place place = {pack, "palettes", key};
        int32_t subject = ws_name_index(ws_palette_subjects, key);
        if (subject < 0) {
            ws_content_unknown(reader, place, "subject", key, ws_palette_subjects);
        } else if (grades) {
            grades[content->palette_count].subject = ws_palette_subjects[subject];
            read_palette(reader, place, members, &grades[content->palette_count++]);
        }
    }
}
