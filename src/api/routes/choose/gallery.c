/* /gallery: many seeds of one generator, side by side. */
#include "api/routes/choose/gallery.h"

#include "api/routes/choose/probe.h"
#include "api/routes/choose/subject.h"
#include "api/value.h"
#include "core/ascii.h"
#include "core/maths.h"
#include "render/contact_sheet.h"

enum {
    USUAL_COUNT = 16,
    MAX_COUNT = 256,
    MAX_LABELS = 4
};

typedef struct gallery_args {
    const char *generator, *seed_list, *with, *label;
    uint64_t first;
    int32_t count, columns, size;

    /* Set by the check. */
    ws_subject subject;
    uint64_t *seeds;
    ws_probe labels[MAX_LABELS];
    int32_t label_count;
    ws_contact_layout layout;
    ws_cost pictures;
} gallery_args;

static const ws_param gallery_params[] = {
    {WS_PARAM(gallery_args, generator, TEXT), .max = 64,
     .description = "One that draws a picture, such as galaxy, planet, city, ship or island."},
    {WS_PARAM(gallery_args, first, SEED), .description = "The first of a run of seeds."},
    {WS_PARAM(gallery_args, count, INT), .min = 1, .max = MAX_COUNT, .initial = USUAL_COUNT,
     .description = "The length of that run."},
    {WS_PARAM_AS("seeds", gallery_args, seed_list, TEXT), .max = 6000,
     .description = "Seeds to show in place of a run, with commas between."},
    {WS_WITH_PARAM(gallery_args)},
    {WS_PARAM(gallery_args, size, INT), .min = 64, .max = 512, .initial = 192,
     .description = "The side of each picture, in pixels."},
    {WS_PARAM(gallery_args, columns, INT), .min = 1, .max = 64, .automatic = true,
     .description = "Pictures in a row; the sheet is about square unless set."},
    {WS_PARAM(gallery_args, label, TEXT), .max = 256,
     .description = "Up to four of the generator's JSON fields to write under each seed, with "
                    "commas between. Its name and kind unless set."},
};
static const ws_schema gallery_schema = {gallery_params, WS_COUNT(gallery_params)};

/*
 * What to ask of a generator for a small picture: a fixed value, or a multiple of the side. Without
 * a row, its usual picture is drawn and shrunk.
 */
static const struct hint {
    const char *generator, *param, *value;
    double sides;
} HINTS[] = {
    {"galaxy", "size", .sides = 1},  {"planet", "size", .sides = 1},
    {"city", "size", .sides = 2},    {"city", "labels", "false"},
    {"ship", "pixels", .sides = 1},  {"island", "pixels", .sides = 1},
    {"noise", "width", .sides = 1},  {"noise", "height", .sides = 1},
    {"sky", "width", .sides = 2},    {"sky", "height", .sides = 2},
    {"sky", "zoom", "0.5"},          {"interior", "tile_size", "8"},
    {"interior", "labels", "false"}, {"route", "from", "e0s0-0"},
    {"route", "to", "e1s0-0"},
};

/* The first that a generator has of each set makes its usual label. */
static const char *const USUAL_LABELS[][7] = {
    {"name"}, {"class", "shape", "type", "kind", "pattern", "climate", "first_landmark"}};

void ws_link_gallery(ws_link *link, const char *generator, const uint64_t *seeds, int32_t count,
                     const char *with)
{
    ws_link_text(link, "generator", generator);
    ws_link_seed(link, "seeds", seeds[0]);
    for (int32_t i = 1; i < ws_mini(count, USUAL_COUNT); i++)
        ws_buffer_printf(link->out, ",%" PRIu64, seeds[i]);
    if (with)
        ws_link_text(link, "with", with);
}

static ws_status list_seeds(ws_call *call, gallery_args *args)
{
    args->seeds = WS_NEW(call->arena, uint64_t, MAX_COUNT);
    if (!args->seeds)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < args->count; i++)
        args->seeds[i] = args->first + (uint64_t)i;
    int32_t count = args->count;
    ws_status status = WS_OK;
    if (args->seed_list && (args->first != 0 || args->count != USUAL_COUNT))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "Give 'seeds', or 'first' and 'count', but not both.");
    if (args->seed_list)
        status = ws_seeds_parse(call->arena, args->seed_list, args->seeds, MAX_COUNT, &count,
                                &call->problem);
    int32_t columns = args->columns == WS_AUTO ? (int32_t)sqrt(count - 0.5) + 1 : args->columns;
    args->layout = (ws_contact_layout){count, ws_mini(columns, count), args->size};
    return status;
}

static ws_status ask_for_small_pictures(ws_arena *arena, gallery_args *args)
{
    ws_status status = WS_OK;
    for (const struct hint *hint = HINTS; hint < HINTS + WS_COUNT(HINTS) && status == WS_OK;
         hint++) {
        char number[WS_DECIMAL_SIZE];
        *ws_decimal_fixed(number, hint->sides * args->size, 0) = '\0';
        if (strcmp(hint->generator, args->subject.generator->name) == 0)
            status = ws_subject_suggest(&args->subject, arena, hint->param,
                                        hint->value ? hint->value : number);
    }
    return status;
}

static void choose_usual_labels(const ws_record *record, gallery_args *args)
{
    for (int32_t set = 0; set < WS_COUNT(USUAL_LABELS); set++) {
        const char *const *names = USUAL_LABELS[set];
        for (int32_t i = 0; i < WS_COUNT(USUAL_LABELS[set]) && names[i]; i++) {
            ws_problem unused;
            if (ws_probe_parse(record, names[i], &args->labels[args->label_count], &unused) ==
                WS_OK) {
                args->label_count++;
                break;
            }
        }
    }
}

static ws_status choose_labels(ws_call *call, gallery_args *args)
{
    const ws_route *route = args->subject.route;
    bool has_fields = route->views[0].format == WS_FORMAT_JSON;
    const ws_record *record = ws_view_record(route, route->views);
    if (has_fields && !args->label)
        choose_usual_labels(record, args);
    if (!has_fields && args->label)
        return ws_fail(&call->problem, WS_ERR_PARAM, "%s has no fields for 'label' to name.",
                       route->path);
    for (const char *at = args->label ? args->label : ""; *(at += strspn(at, ", "));) {
        if (args->label_count == MAX_LABELS)
            return ws_fail(&call->problem, WS_ERR_PARAM, "'label' names more than %d fields.",
                           MAX_LABELS);
        const char *path = ws_arena_text(call->arena, at, strcspn(at, ", "));
        if (!path)
            return WS_ERR_MEMORY;
        ws_problem cause;
        if (ws_probe_parse(record, path, &args->labels[args->label_count++], &cause) != WS_OK)
            return ws_fail(&call->problem, WS_ERR_PARAM, "In 'label': %s", cause.detail);
        at += strlen(path);
    }
    return WS_OK;
}

/* A picture's own estimate counts its encoding, which about pays for fitting it to the sheet. */
static ws_status price_pictures(ws_call *call, gallery_args *args)
{
    ws_status status = WS_OK;
    for (int32_t i = 0; i < args->layout.count && status == WS_OK; i++) {
        ws_arena_mark mark = ws_arena_save(call->arena);
        ws_call inner;
        status =
            ws_subject_parse(&args->subject, call->arena, args->seeds[i], WS_FORMAT_PNG, &inner);
        status = ws_subject_report(call, &inner, status);
        args->pictures.cpu_ms += inner.cost.cpu_ms;
        args->pictures.megabytes = ws_max(args->pictures.megabytes, inner.cost.megabytes);
        ws_arena_release(call->arena, mark);
    }
    return status;
}

static ws_status check_gallery(ws_call *call, void *arguments)
{
    gallery_args *args = arguments;
    ws_status status =
        ws_subject_open(call, args->generator, WS_FORMAT_PNG, args->with, &args->subject);
    if (status == WS_OK)
        status = ask_for_small_pictures(call->arena, args);
    if (status == WS_OK)
        status = list_seeds(call, args);
    if (status == WS_OK)
        status = choose_labels(call, args);
    return status == WS_OK ? price_pictures(call, args) : status;
}

static ws_cost gallery_cost(const void *arguments, ws_format format)
{
    (void)format;
    const gallery_args *args = arguments;
    double megapixels = ws_contact_width(args->layout) * 1e-6 * ws_contact_height(args->layout);
    return (ws_cost){args->pictures.cpu_ms + 35 * megapixels,
                     args->pictures.megabytes + 1 + 10 * megapixels};
}

static ws_status make_view(ws_call *inner, const ws_view *view, const void *facts, ws_output *out)
{
    inner->view = view;
    inner->format = view->format;
    *out = (ws_output){.root = facts};
    return view->make ? view->make(inner, inner->args, facts, out) : WS_OK;
}

static ws_status write_label(const gallery_args *args, ws_call *inner, const void *facts,
                             ws_buffer *out)
{
    ws_output summary;
    ws_status status =
        args->label_count > 0 ? make_view(inner, inner->route->views, facts, &summary) : WS_OK;
    for (int32_t i = 0; i < args->label_count && status == WS_OK; i++) {
        ws_buffer_text(out, i > 0 ? ", " : "");
        ws_probe label = args->labels[i];
        label.option_lists = args->subject.option_lists;
        ws_probe_write(&label, summary.root, out);
    }
    return status == WS_OK && !ws_buffer_string(out) ? WS_ERR_MEMORY : status;
}

/* The facts are generated once, for both the label and the picture. */
static ws_status draw_seed(const gallery_args *args, ws_call *inner, int32_t index,
                           ws_raster *sheet)
{
    const ws_view *png = inner->view;
    const void *facts = NULL;
    bool needs_facts = inner->route->generate && (args->label_count > 0 || !png->direct);
    ws_status status = needs_facts ? inner->route->generate(inner, inner->args, &facts) : WS_OK;
    ws_buffer label = ws_buffer_make(inner->arena);
    if (status == WS_OK)
        status = write_label(args, inner, facts, &label);
    ws_output picture;
    if (status == WS_OK)
        status = make_view(inner, png, facts, &picture);
    if (status != WS_OK)
        return status;
    char seed[WS_DECIMAL_SIZE];
    *ws_decimal_unsigned(seed, args->seeds[index]) = '\0';
    ws_contact_place(sheet, args->layout, index, &picture.raster, seed, label.data);
    return WS_OK;
}

static ws_status make_sheet(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const gallery_args *args = arguments;
    ws_status status = ws_contact_make(call->arena, args->layout, &out->raster);
    for (int32_t i = 0; i < args->layout.count && status == WS_OK; i++) {
        ws_arena_mark mark = ws_arena_save(call->arena);
        ws_call inner;
        status =
            ws_subject_parse(&args->subject, call->arena, args->seeds[i], WS_FORMAT_PNG, &inner);
        if (status == WS_OK)
            status = draw_seed(args, &inner, i, &out->raster);
        status = ws_subject_report(call, &inner, status);
        ws_arena_release(call->arena, mark);
    }
    return status;
}

static const ws_route routes[] = {
    {
        .path = "/gallery/{generator}",
        .summary = "A labelled sheet of many seeds",
        .description = "Choose a seed by eye, or see what a generator's parameters do. The work "
                       "is that of all its pictures together.",
        .args_size = sizeof(gallery_args),
        .groups = {{&gallery_schema, 0}},
        .check = check_gallery,
        .cost = gallery_cost,
        .views = {{WS_FORMAT_PNG, make_sheet}},
        .examples = {"/gallery/ship.png?count=9&size=128",
                     "/gallery/building?seeds=42,7,tower&with=night=true&label=style,storeys"},
    },
};

const ws_generator ws_gallery_generator = {"gallery", "Contact sheets of seeds.", 2,
                                           WS_ROUTES(routes)};
