#include "gen/story/premise.h"

/*
 * A weighted choice from a golden-ratio sequence, which is spread more evenly than random numbers.
 * So stories 1, 2, 3 and so on go through nearly all of them before one comes again.
 */
static const ws_premise *choose_premise(const ws_content *content, uint64_t turn)
{
    double total = 0;
    for (int32_t i = 0; i < content->premise_count; i++)
        total += content->premises[i].weight;
    double left = ws_seed_unit(turn) * total;
    const ws_premise *premise = content->premises, *last = premise + content->premise_count - 1;
    for (; premise < last && left >= premise->weight; premise++)
        left -= premise->weight;
    return premise;
}

void ws_story_outline_make(const ws_galaxy *galaxy, uint64_t story_seed, ws_story_outline *out)
{
    const ws_content *content = ws_content_or_builtin(galaxy->content);
    uint64_t stories = ws_seed_child(galaxy->seed, "stories");
    out->seed = ws_seed_mix(stories + ws_seed_mix(story_seed));
    out->premise = choose_premise(content, stories + story_seed * WS_GOLDEN_GAMMA);
    ws_text_write(content, "story.villain_name", out->seed, 0, NULL, out->villain,
                  sizeof out->villain);
}
