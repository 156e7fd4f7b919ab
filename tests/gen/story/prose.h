/* What the tests of missions and stories ask of every text and place. */
#ifndef WS_TESTS_GEN_STORY_PROSE_H
#define WS_TESTS_GEN_STORY_PROSE_H

#include <worldseed/mission.h>

#include "support/galaxies.h"

/* An unfilled slot leaves a bracket, or a gap between spaces and punctuation. */
static inline void assert_filled(const char *text)
{
    static const char *const gaps[] = {"  ", " ,", ",,", "the the ", "The the ", " 's ", NULL};
    bool whole = text && *text && *text != ' ' && !strpbrk(text, "{}<>|[]$");
    for (const char *const *gap = gaps; whole && *gap; gap++)
        whole = !strstr(text, *gap);
    if (!whole)
        fail_msg("Not filled in: '%s'", text ? text : "(null)");
}

/* Looks the place up afresh, by its id alone. */
static inline void assert_real(const ws_galaxy *galaxy, const ws_place *place,
                               const ws_setting *setting)
{
    ws_star_key key;
    ws_star star;
    assert_true(ws_star_id_parse(place->star.id, strlen(place->star.id), &key));
    assert_int_equal(ws_star_find(galaxy, key, &star), WS_OK);
    assert_string_equal(star.name, place->star.name);
    ws_society society = ws_system_society(galaxy, &star);
    assert_int_equal(society.tags, place->society.tags);
    assert_true(setting->place == WS_PLACE_ANY ||
                society.inhabited == (setting->place == WS_PLACE_SETTLED));
    assert_true(!setting->place_tags || society.tags & setting->place_tags);
    assert_false(society.tags & setting->place_not);
}

#endif
