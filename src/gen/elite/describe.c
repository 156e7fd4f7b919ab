/* The game's own descriptions are its authors' text, so these come from our grammar. */
#include <worldseed/elite.h>
#include <worldseed/grammar.h>
#include <worldseed/seed.h>

#include <string.h>

#include "core/ascii.h"

enum {
    MULTI_GOVERNMENT = 2,
    HIGH_TECH_FROM = 11,
    BACKWARD_UP_TO = 4,
    CROWDED_FROM_BILLIONS = 5
};

static ws_tags tags_of(const ws_elite_system *system)
{
    static const ws_tags economies[] = {WS_TAG(INDUSTRIAL) | WS_TAG(RICH),
                                        WS_TAG(INDUSTRIAL),
                                        WS_TAG(INDUSTRIAL) | WS_TAG(POOR),
                                        WS_TAG(INDUSTRIAL),
                                        WS_TAG(AGRICULTURAL),
                                        WS_TAG(AGRICULTURAL) | WS_TAG(RICH),
                                        WS_TAG(AGRICULTURAL),
                                        WS_TAG(AGRICULTURAL) | WS_TAG(POOR)};
    static const ws_tags governments[] = {WS_TAG(ANARCHY) | WS_TAG(DANGEROUS),
                                          WS_TAG(FEUDAL) | WS_TAG(DANGEROUS),
                                          0,
                                          WS_TAG(DICTATORSHIP),
                                          WS_TAG(COLLECTIVE),
                                          0,
                                          WS_TAG(DEMOCRACY) | WS_TAG(PEACEFUL),
                                          WS_TAG(CORPORATE) | WS_TAG(PEACEFUL)};
    return economies[system->economy] | governments[system->government] |
           (system->tech_level >= HIGH_TECH_FROM ? WS_TAG(HIGH_TECH) : 0) |
           (system->tech_level <= BACKWARD_UP_TO ? WS_TAG(FRONTIER) : 0) |
           (system->population_billions >= CROWDED_FROM_BILLIONS ? WS_TAG(CROWDED) : 0);
}

void ws_elite_describe(const ws_content *content, const ws_elite_system *system,
                       char out[WS_ELITE_DESCRIPTION_SIZE])
{
    char natives[sizeof system->species];
    size_t size = strlen(system->species);
    for (size_t i = 0; i <= size; i++)
        natives[i] = ws_ascii_lower(system->species[i]);
    bool human = strcmp(natives, "human colonials") == 0;
    const char *variables[] = {"system",  system->name,
                               "natives", human ? NULL : natives,
                               "divided", system->government == MULTI_GOVERNMENT ? "" : NULL,
                               NULL};
    ws_text_write(content, "elite.description", ws_seed_at(0, system->galaxy, system->index),
                  tags_of(system), variables, out, WS_ELITE_DESCRIPTION_SIZE);
}
