#include "host/content/vocabulary.h"

enum {
    MAX_TASKS = 64,
    MAX_STATES = 32 /* The bits of a mask. */
};

const ws_vocabulary_section ws_vocabulary_sections[] = {
    {"tags", ws_tag_names, WS_MAX_TAGS, "Tags of your own, and the systems that have them."},
    {"categories", ws_goods_categories, WS_MAX_CATEGORIES, "Categories of goods of your own."},
    {"mission_kinds", ws_task_names, MAX_TASKS, "Kinds of mission and episode of your own."},
    {"story_states", ws_state_names, MAX_STATES, "Story states of your own."},
    {"economies", ws_economy_names, 0, "Your names for the economies."},
    {"governments", ws_government_names, 0, "Your names for the governments."},
    {NULL},
};

/* The names are written in URLs, CSV cells and conditions, none of which should need to quote them.
 */
static void add_name(ws_content_reader *reader, ws_content_place place,
                     const ws_vocabulary_section *list, const char **names, const char *name)
{
    size_t size = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    int32_t count = ws_options_count(names);
    if (name[0] < 'a' || name[size] || size > WS_MAX_OPTION_LETTERS)
        ws_content_mistake(reader, place,
                           "'%.40s' is not a valid name. Use up to %d lower-case letters, digits "
                           "and underscores, with a letter first.",
                           name, WS_MAX_OPTION_LETTERS);
    else if (ws_name_index(names, name) >= 0)
        ws_content_mistake(reader, place, "'%s' exists already.", name);
    else if (strcmp(name, "if") == 0 || strcmp(name, "fix") == 0)
        ws_content_mistake(reader, place, "'%s' is a word of the grammar. Choose another.", name);
    else if (count == list->most)
        ws_content_mistake(reader, place, "There is no room for '%s': a pack may add up to %d.",
                           name, list->most - ws_options_count(list->built_in));
    else
        names[count] = ws_content_need(reader, ws_arena_text(reader->arena, name, size));
}

/* NULL if the file adds nothing. Tags are the keys of a table, whose rows are read later. */
static const char *const *extend(ws_content_reader *reader, const ws_content_file *file,
                                 const ws_vocabulary_section *list)
{
    bool keyed = list->built_in == ws_tag_names;
    json_t *section = keyed ? json_object_get(file->root, list->section)
                            : ws_content_section(reader, file, list->section, JSON_ARRAY);
    if (json_array_size(section) + json_object_size(section) == 0)
        return NULL;
    const char **names =
        ws_content_need(reader, WS_ZEROED(reader->arena, const char *, list->most + 1));
    if (!names)
        return NULL;
    memcpy(names, list->built_in, sizeof *names * (size_t)ws_options_count(list->built_in));
    const char *name;
    json_t *row;
    json_object_foreach(section, name, row)
        add_name(reader, (ws_content_place){file, list->section, name}, list, names, name);
    for (size_t i = 0; !keyed && i < json_array_size(section); i++) {
        ws_content_place place = {file, list->section, .number = (int32_t)i + 1};
        if ((name = ws_content_string(reader, place, json_array_get(section, i))))
            add_name(reader, place, list, names, name);
    }
    return names;
}

/* NULL if the file renames nothing. What it leaves out is called by its id, with spaces. */
static const char *const *rename_all(ws_content_reader *reader, const ws_content_file *file,
                                     const ws_vocabulary_section *list)
{
    json_t *section = ws_content_section(reader, file, list->section, JSON_OBJECT), *value;
    int32_t count = ws_options_count(list->built_in);
    if (json_object_size(section) == 0)
        return NULL;
    char **labels = ws_content_need(reader, WS_NEW(reader->arena, char *, count));
    for (int32_t i = 0; labels && i < count; i++) {
        const char *id = list->built_in[i];
        labels[i] = ws_content_need(reader, ws_arena_text(reader->arena, id, strlen(id)));
        for (char *gap = labels[i]; gap && (gap = strchr(gap, '_'));)
            *gap = ' ';
    }
    const char *id;
    json_object_foreach(section, id, value)
    {
        ws_content_place place = {file, list->section, id};
        const char *label = ws_content_string(reader, place, value);
        int32_t index = ws_name_index(list->built_in, id);
        if (index < 0)
            ws_content_unknown(reader, place, "id", id, list->built_in);
        else if (label && (!*label || strlen(label) > WS_MAX_LABEL_SIZE || strchr(label, '\n')))
            ws_content_mistake(reader, place, "A name must be one line of 1 to %d bytes.",
                               WS_MAX_LABEL_SIZE);
        else if (label && labels)
            labels[index] =
                ws_content_need(reader, ws_arena_text(reader->arena, label, strlen(label)));
    }
    return (const char *const *)labels;
}

/* Only the last file is read, since no built-in file has these sections. */
void ws_content_read_vocabulary(ws_content_reader *reader, ws_content *content)
{
    const ws_content_file *file = &reader->files[reader->file_count - 1];
    ws_buffer lists = ws_buffer_make(reader->scratch);
    for (const ws_vocabulary_section *list = ws_vocabulary_sections; list->section; list++) {
        ws_option_list own = {list->built_in, list->most > 0 ? extend(reader, file, list)
                                                             : rename_all(reader, file, list)};
        if (list->built_in == ws_economy_names)
            content->economy_names = own.extended;
        else if (list->built_in == ws_government_names)
            content->government_names = own.extended;
        else if (own.extended)
            ws_buffer_write(&lists, &own, sizeof own);
    }
    if (lists.size > 0) {
        ws_buffer_write(&lists, &(ws_option_list){NULL, NULL}, sizeof(ws_option_list));
        content->option_lists = reader->option_lists = ws_content_keep(reader, &lists);
    }
    reader->out_of_memory |= lists.failed;
}
