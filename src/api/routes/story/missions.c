/* G/system/{id}/missions. */
#include "api/routes/story/site.h"
#include "core/ascii.h"

typedef struct board_args {
    ws_system_args system;
    const char *seen;
} board_args;

static const ws_param seen_params[] = {
    {WS_PARAM(board_args, seen, TEXT), .max = 8000, .world = true,
     .description = "The `plot` of each mission that the player has met, with commas between. Such "
                    "a mission gives way to one with another plot, and the rest are unchanged."},
};
static const ws_schema seen_schema = {seen_params, WS_COUNT(seen_params)};

static bool has_cargo(const void *owner)
{
    return ((const ws_mission *)owner)->cargo.good != NULL;
}

static bool has_site(const void *owner)
{
    return ((const ws_mission *)owner)->site.kind != WS_SITE_NONE;
}

static const ws_field mission_link_fields[] = {
    {WS_LINK("destination", "~/system/{id}"),
     WS_PASSING({WS_PASS("id", ws_mission, destination.star.id)},
                {WS_PASS("day", ws_board, day), .unless_zero = true, .of_root = true}),
     .description = "The system to go to."},
    {WS_LINK("route", "~/route"),
     WS_PASSING({WS_PASS("from", ws_board, place.star.id), .of_root = true},
                {WS_PASS("to", ws_mission, destination.star.id)}),
     .description = "The way there."},
    {WS_LINK("market", "~/system/{id}/market"),
     WS_PASSING({WS_PASS("id", ws_mission, cargo.buy_at)},
                {WS_PASS("day", ws_board, day), .unless_zero = true, .of_root = true}),
     .when = has_cargo, .description = "Where the cargo is sold."},
    {WS_LINK("interior", "/interior/{seed}"),
     WS_PASSING({WS_PASS_ALL(ws_interior_schema, ws_mission, site.interior)}), .when = has_site,
     .description = "The site's floor plan."},
};
static const ws_record mission_links = {"MissionLinks", WS_FIELDS(mission_link_fields)};

static const ws_field good_fields[] = {
    {WS_FIELD_AS("good", ws_good, id), .description = "Its id in a market."},
    {WS_FIELD(ws_good, name), .description = "As it reads within a sentence."},
    {WS_FIELD(ws_good, unit), .description = "What it is sold by."},
};
static const ws_record good_record = {"MissionGood", WS_FIELDS(good_fields)};

static const ws_field cargo_fields[] = {
    {WS_POINTER(ws_cargo, good), .record = &good_record, .flatten = true, .description = "What."},
    {WS_FIELD(ws_cargo, quantity), .description = "Units that the player must buy."},
    {WS_FIELD(ws_cargo, buy_at),
     .description =
         "The id of a system that has them in stock on every day that the mission can run."},
    {WS_FIELD(ws_cargo, price), .decimals = 2,
     .description = "Credits for one unit there, on `posted_day`."},
};
static const ws_record cargo_record = {"MissionCargo", WS_FIELDS(cargo_fields)};

static const ws_field plot_fields[] = {
    {WS_FIELD_AS("plot", ws_mission_plot, id),
     .description = "The template that it was cast from."},
    {WS_FIELD_AS("kind", ws_mission_plot, setting.kind), .options = ws_task_names,
     .description = "What the player must do."},
    {WS_FIELD(ws_mission_plot, returns),
     .description = "It ends back here, not at the destination."},
};
static const ws_record plot_record = {"MissionPlot", WS_FIELDS(plot_fields)};

static const ws_field client_fields[] = {
    {WS_FIELD_AS("name", ws_mission, client), .description = "Who is paying."},
    {WS_FIELD(ws_mission, says), .description = "On hiring the player."},
    {WS_FIELD(ws_mission, thanks), .description = "When it is done."},
};
static const ws_record client_record = {"MissionClient", WS_FIELDS(client_fields)};

static const ws_field mission_fields[] = {
    {WS_FIELD(ws_mission, id),
     .description = "Unique in the galaxy, and the same on every day that it is posted."},
    {WS_POINTER(ws_mission, plot), .record = &plot_record, .flatten = true,
     .description = "Its template."},
    {WS_FIELD(ws_mission, title), .description = "The notice's heading."},
    {WS_FIELD(ws_mission, text), .description = "The notice, with its terms."},
    {WS_GROUP("client", client_record), .description = "Who posted it."},
    {WS_FIELD_AS("destination", ws_mission, destination.star.id), .description = "A system's id."},
    {WS_FIELD_AS("destination_name", ws_mission, destination.star.name),
     .description = "Its name."},
    {WS_FIELD(ws_mission, distance_ly), .decimals = 1,
     .description = "To there, in a straight line."},
    {WS_FIELD(ws_mission, danger), .decimals = 2,
     .description = "The worse of the two systems', from 0 to 1."},
    {WS_FIELD(ws_mission, fee_credits),
     .description = "It grows with the distance and the danger."},
    {WS_FIELD(ws_mission, reward_credits),
     .description = "What is paid: the fee, and the most that any cargo can cost."},
    {WS_FIELD(ws_mission, days),
     .description = "Allowed from when it is taken; enough at 8 light years a day."},
    {WS_FIELD(ws_mission, posted_day), .description = "Its first day on the board."},
    {WS_FIELD(ws_mission, expires_day), .description = "The day that it is taken down."},
    {WS_FIELD(ws_mission, cargo), .record = &cargo_record, .when = has_cargo,
     .description = "What must be bought and carried, if anything."},
    {WS_FIELD(ws_mission, site), .record = &ws_venue_record, .when = has_site,
     .description = "What must be boarded there, if anything."},
    {WS_LINKS(mission_links)},
};
static const ws_record mission_record = {"Mission", WS_FIELDS(mission_fields)};

static bool is_story(const void *owner)
{
    return ((const ws_rumour *)owner)->kind == WS_RUMOUR_STORY;
}

static void fill_subject(const void *owner, ws_link *link)
{
    const ws_rumour *rumour = owner;
    if (is_story(rumour)) {
        link->target = "~/story/{story_seed}";
        ws_link_seed(link, "story_seed", rumour->story_seed);
        ws_link_text(link, "from", rumour->system);
        return;
    }
    if (rumour->kind == WS_RUMOUR_MARKET)
        link->target = "~/system/{id}/market";
    ws_link_text(link, "id", rumour->system);
    double day = ((const ws_board *)link->root)->day;
    if (day != 0)
        ws_link_number(link, "day", day);
}

static const ws_field rumour_link_fields[] = {
    {WS_LINK("subject", "~/system/{id}/missions"), .fill = fill_subject,
     .description = "The board, market or story that it tells of."},
};
static const ws_record rumour_links = {"RumourLinks", WS_FIELDS(rumour_link_fields)};

static const ws_field rumour_fields[] = {
    {WS_FIELD(ws_rumour, kind), .options = ws_rumour_kinds, .description = "What it tells of."},
    {WS_FIELD(ws_rumour, source), .description = "Who says so."},
    {WS_FIELD(ws_rumour, text), .description = "What they say. It is true."},
    {WS_FIELD(ws_rumour, system), .description = "The id of the system that it is about."},
    {WS_FIELD(ws_rumour, system_name), .description = "Its name."},
    {WS_FIELD(ws_rumour, mission), .optional = true,
     .description = "The id of a mission on the board there."},
    {WS_FIELD(ws_rumour, good), .optional = true,
     .description = "The id of a good whose price an event there has moved."},
    {WS_FIELD(ws_rumour, story_seed), .when = is_story,
     .description = "A story that starts there."},
    {WS_LINKS(rumour_links)},
};
static const ws_record rumour_record = {"Rumour", WS_FIELDS(rumour_fields)};

static const ws_field board_link_fields[] = {
    {WS_LINK("system", "~/system/{id}"),
     WS_PASSING({WS_PASS("id", ws_board, place.star.id)},
                {WS_PASS("day", ws_board, day), .unless_zero = true}),
     .description = "The system that it is in."},
};
static const ws_record board_links = {"MissionBoardLinks", WS_FIELDS(board_link_fields)};

static const ws_field board_fields[] = {
    {WS_FIELD_AS("id", ws_board, place.star.id), .description = "The system's."},
    {WS_FIELD_AS("name", ws_board, place.star.name), .description = "The system's."},
    {WS_FIELD(ws_board, day), .decimals = 9, .description = "The day that was asked for."},
    {WS_ARRAY(ws_board, missions, mission_count), .record = &mission_record,
     .description = "Up to six; where nobody lives, a beacon carries up to two."},
    {WS_ARRAY(ws_board, rumours, rumour_count), .record = &rumour_record,
     .description = "Today's talk of nearby systems."},
    {WS_LINKS(board_links)},
};
static const ws_record board_record = {"MissionBoard", WS_FIELDS(board_fields)};

static ws_status refuse_plot(ws_call *call, const ws_content *content, const char *id, size_t size)
{
    const char **ids = WS_ZEROED(call->arena, const char *, content->mission_count + 1);
    const char *typed = ws_arena_text(call->arena, id, size);
    if (!ids || !typed)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < content->mission_count; i++)
        ids[i] = content->missions[i].id;
    ws_fail(&call->problem, WS_ERR_PARAM,
            "'seen' lists '%.60s', which is not the `plot` of any mission%s%s.", typed,
            content->name ? " in the pack " : "", content->name ? content->name : "");
    ws_problem_suggest(&call->problem, typed, ids);
    return WS_ERR_PARAM;
}

static ws_status read_seen(ws_call *call, const ws_content *content, const char *list,
                           ws_plot_set *out)
{
    *out = (ws_plot_set){{0}};
    while (*(list += strspn(list, ", "))) {
        size_t size = strcspn(list, ",");
        while (list[size - 1] == ' ')
            size--;
        int32_t i = 0;
        while (i < content->mission_count && !ws_ascii_same(list, size, content->missions[i].id))
            i++;
        if (i == content->mission_count)
            return refuse_plot(call, content, list, size);
        ws_plot_set_add(out, i);
        list += size;
    }
    return WS_OK;
}

static ws_status generate_board(ws_call *call, void *arguments, const void **facts)
{
    board_args *args = arguments;
    ws_board *board = WS_NEW(call->arena, ws_board, 1);
    if (!board)
        return WS_ERR_MEMORY;
    *facts = board;
    ws_galaxy galaxy;
    ws_star star;
    ws_plot_set seen;
    ws_status status = ws_system_open(call, &args->system, &galaxy, &star);
    if (status == WS_OK && args->seen)
        status = read_seen(call, ws_content_or_builtin(galaxy.content), args->seen, &seen);
    if (status != WS_OK)
        return status;
    return ws_board_generate_unseen(call->arena, &galaxy, &star, args->system.day,
                                    args->seen ? &seen : NULL, board);
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/system/{id}/missions",
        .summary = "A system's mission board and rumours on a day",
        .description = "Each mission is cast from real systems and markets, and stays up for 5 to "
                       "12 days. Each rumour is of a real mission, market event or story nearby.",
        .args_size = sizeof(board_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&ws_system_args_schema, 0}, {&seen_schema, 0}},
        .generate = generate_board,
        .record = &board_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/system/e0s0-0/missions",
                     "/galaxy/42/system/w3n12-0/missions?day=30",
                     "/galaxy/42/system/e4s7-10/missions?seen=ashes,prophecy,ransom",
                     "/galaxy/42/system/e4s7-10/missions?pack=plain"},
    },
};

const ws_generator ws_missions_generator = {"missions", "Mission boards and rumours.", 2,
                                            WS_GALAXY_ROUTES(routes)};
