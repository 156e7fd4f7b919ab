/* How plots are written in a pack. Text with no limit of its own is prose, which becomes a rule. */
#include <worldseed/content.h>
#include <worldseed/interior.h>

const char *const ws_task_names[] = {"delivery",  "smuggling",     "procurement", "courier",
                                     "passenger", "convoy",        "bounty",      "defence",
                                     "rescue",    "salvage",       "heist",       "sabotage",
                                     "survey",    "investigation", NULL};
const char *const ws_site_names[] = {"none", "station", "derelict", NULL};
const char *const ws_state_names[] = {"met_ally", "ally",    "fleet",   "proof", "weakness",
                                      "insider",  "funds",   "famous",  "mercy", "grudge",
                                      "wanted",   "in_debt", "damaged", NULL};
const char *const ws_stage_names[] = {"opening", "trail", "encounter", "twist", "climax", NULL};
static const char *const peoplings[] = {"settled", "empty", "any", NULL};
static const char *const cargoes[] = {"none", "export", "contraband", "import", NULL};

// clang-format off
#define PROSE(owner, member, words) \
    {WS_PARAM(owner, member, TEXT), .required = true, .description = (words)}
#define STATES(owner, member, words) \
    {WS_PARAM(owner, member, FLAGS), .options = ws_state_names, .description = (words)}
#define SETTING(owner, member, type) WS_PARAM_AS(#member, owner, setting.member, type)
#define SETTING_PARAMS(owner) \
    {SETTING(owner, kind, CHOICE), .options = ws_task_names, .required = true, \
     .description = "It is what the player must do, such as courier."}, \
    {SETTING(owner, place, CHOICE), .options = peoplings, \
     .description = "Whether people live where it happens."}, \
    {SETTING(owner, place_tags, FLAGS), .options = ws_tag_names, \
     .description = "That place needs one of these."}, \
    {SETTING(owner, place_not, FLAGS), .options = ws_tag_names, \
     .description = "That place has none of these."}, \
    {SETTING(owner, site, CHOICE), .options = ws_site_names, \
     .description = "What the player boards there."}, \
    {SETTING(owner, objective, CHOICE), .options = ws_objectives, \
     .description = "What waits in the site's last room."}, \
    {SETTING(owner, goal, TEXT), .description = "Its name."}, \
    {SETTING(owner, weight, REAL), .min = 0.01, .max = 100, .initial = 1, \
     .description = "How often it is picked."}
// clang-format on

static const ws_param mission_params[] = {
    SETTING_PARAMS(ws_mission_plot),
    {WS_PARAM(ws_mission_plot, origin, CHOICE), .options = peoplings,
     .description = "Whether people live where it is offered."},
    {WS_PARAM(ws_mission_plot, origin_tags, FLAGS), .options = ws_tag_names,
     .description = "That place needs one of these."},
    {WS_PARAM(ws_mission_plot, origin_not, FLAGS), .options = ws_tag_names,
     .description = "That place has none of these."},
    {WS_PARAM(ws_mission_plot, cargo, CHOICE), .options = cargoes,
     .description = "What the player must buy."},
    {WS_PARAM(ws_mission_plot, good, TEXT), .max = 64, .description = "The one good that will do."},
    {WS_PARAM(ws_mission_plot, returns, BOOL), .description = "It ends back at the origin."},
    {WS_PARAM(ws_mission_plot, pay, REAL), .min = 0.1, .max = 10, .initial = 1,
     .description = "Times the usual fee."},
    {WS_PARAM(ws_mission_plot, haste, REAL), .min = 0.25, .max = 2, .initial = 1,
     .description = "Times the usual pace."},
    PROSE(ws_mission_plot, title, "It heads the notice."),
    PROSE(ws_mission_plot, text, "It describes the job."),
    PROSE(ws_mission_plot, says, "It is what the client says on hiring the player."),
    PROSE(ws_mission_plot, thanks, "It is what the client says afterwards."),
};
const ws_schema ws_mission_plot_schema = {mission_params, WS_COUNT(mission_params)};

static const ws_param premise_params[] = {
    {WS_PARAM(ws_premise, weight, REAL), .min = 0.01, .max = 100, .initial = 1,
     .description = "How often it is picked."},
    PROSE(ws_premise, title, "It names the story."),
    PROSE(ws_premise, background, "It says who the player is."),
    PROSE(ws_premise, rank, "It is the antagonist's title."),
    PROSE(ws_premise, motive, "It says what the antagonist is up to."),
    PROSE(ws_premise, prize, "It is what is at stake."),
    PROSE(ws_premise, goons, "It names the antagonist's underlings, in the plural."),
    PROSE(ws_premise, companion, "It says who travels with the player."),
    PROSE(ws_premise, rumour, "It is what the neighbours have heard."),
};
const ws_schema ws_premise_schema = {premise_params, WS_COUNT(premise_params)};

static const ws_param episode_params[] = {
    SETTING_PARAMS(ws_episode_plot),
    {WS_PARAM(ws_episode_plot, stage, CHOICE), .options = ws_stage_names, .required = true,
     .description = "It is opening, trail, encounter, twist or climax."},
    {WS_PARAM(ws_episode_plot, premise, TEXT), .max = 64,
     .description = "The one premise that it belongs to."},
    STATES(ws_episode_plot, needs, "The player has all of these."),
    STATES(ws_episode_plot, forbids, "The player has none of these."),
    PROSE(ws_episode_plot, title, "It names the episode."),
    PROSE(ws_episode_plot, text, "It sets the scene."),
    PROSE(ws_episode_plot, dialogue, "It is a list of lines such as \"villain: At last.\""),
};
const ws_schema ws_episode_plot_schema = {episode_params, WS_COUNT(episode_params)};

static const ws_param choice_params[] = {
    STATES(ws_choice_plot, needs, "It is open only to a player with all of these."),
    STATES(ws_choice_plot, gains, "The player now has these."),
    STATES(ws_choice_plot, loses, "The player no longer has these."),
    PROSE(ws_choice_plot, text, "It is what the player does."),
    PROSE(ws_choice_plot, outcome, "It is what comes of that."),
    {WS_PARAM(ws_choice_plot, failure, TEXT),
     .description = "What comes of it if the player fails. Without this, it cannot fail."},
    STATES(ws_choice_plot, failure_gains, "A player who fails has these, in place of `gains`."),
    STATES(ws_choice_plot, failure_loses, "A player who fails lacks these, in place of `loses`."),
};
const ws_schema ws_choice_plot_schema = {choice_params, WS_COUNT(choice_params)};

static const char *const spreads[] = {"system", "sector", "region", NULL};

static const ws_param tag_params[] = {
    {WS_PARAM(ws_tag_rule, chance, REAL), .max = 1, .initial = 1,
     .description = "The share of the systems that fit which have it; 0 leaves it to pins."},
    {WS_PARAM(ws_tag_rule, spread, CHOICE), .options = spreads,
     .description = "Whether chance decides for each system, sector or region."},
    {WS_PARAM(ws_tag_rule, place, CHOICE), .options = peoplings, .initial = WS_PLACE_ANY,
     .description = "Whether people live in the systems that have it."},
    {WS_PARAM(ws_tag_rule, place_tags, FLAGS), .options = ws_tag_names,
     .description = "A system needs one of these."},
    {WS_PARAM(ws_tag_rule, place_not, FLAGS), .options = ws_tag_names,
     .description = "A system has none of these."},
};
const ws_schema ws_tag_rule_schema = {tag_params, WS_COUNT(tag_params)};
