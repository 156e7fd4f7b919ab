#include "gen/system/facts.h"

#include <string.h>

#include "core/maths.h"

enum {
    FEW_NEIGHBOURS = 2
};

static const double NEIGHBOURHOOD_LY = 15;
static const double BOILING_K = 373;
static const double LOW_GRAVITY_G = 0.8;
static const double LONGEST_HOLIDAY_DAYS = 340;

static int32_t count_near(const ws_galaxy *galaxy, const ws_star *star, int64_t x, int64_t y)
{
    if (x < INT32_MIN || x > INT32_MAX || y < INT32_MIN || y > INT32_MAX)
        return 0;
    ws_sector sector = ws_sector_at(galaxy, (int32_t)x, (int32_t)y);
    ws_vec3 positions[WS_SECTOR_MAX_STARS];
    ws_sector_positions(&sector, positions);
    int32_t count = 0;
    for (int32_t i = 0; i < sector.star_count; i++) {
        double dx = positions[i].x - star->position.x, dy = positions[i].y - star->position.y;
        count += dx * dx + dy * dy <= NEIGHBOURHOOD_LY * NEIGHBOURHOOD_LY;
    }
    return count;
}

/* The neighbourhood is under half a sector wide, so it lies in the four sectors nearest the star.
 */
static bool has_neighbours(const ws_galaxy *galaxy, const ws_star *star)
{
    int64_t x = star->key.x, y = star->key.y;
    int64_t step_x = star->position.x < ((double)x + 0.5) * WS_SECTOR_LY ? -1 : 1;
    int64_t step_y = star->position.y < ((double)y + 0.5) * WS_SECTOR_LY ? -1 : 1;
    int32_t count = -1; /* The star finds itself. */
    for (int32_t i = 0; i < 4 && count <= FEW_NEIGHBOURS; i++)
        count += count_near(galaxy, star, x + i % 2 * step_x, y + i / 2 * step_y);
    return count > FEW_NEIGHBOURS;
}

static bool has_no_moons(const ws_system *system)
{
    for (int32_t i = 0; i < system->planet_count; i++)
        if (system->planets[i].moon_count > 0)
            return false;
    return true;
}

static bool system_has(const ws_system *system, const char *fact)
{
    const ws_body *world = &system->planets[system->main_world];
    double kelvin = world->climate.temperature_k;
    if (strcmp(fact, "no_moons") == 0)
        return has_no_moons(system);
    if (strcmp(fact, "boiling") == 0)
        return kelvin >= BOILING_K;
    if (strcmp(fact, "usual_gravity") == 0)
        return world->gravity_g >= LOW_GRAVITY_G;
    if (strcmp(fact, "brief_year") == 0)
        return world->orbit.period_days < LONGEST_HOLIDAY_DAYS;
    if (strcmp(fact, "inner_belt") == 0)
        return system->belt_count > 0 && system->belts[0].inner_au < world->orbit.size;
    return false;
}

bool ws_system_has_fact(void *subject, const char *fact)
{
    ws_system_facts *facts = subject;
    if (strcmp(fact, "neighbours") == 0)
        return has_neighbours(facts->galaxy, facts->star);
    if (facts->system)
        return system_has(facts->system, fact);
    ws_system system;
    ws_arena_mark mark = ws_arena_save(facts->arena);
    bool made = ws_system_generate(facts->arena, facts->galaxy, facts->star, 0, &system) == WS_OK;
    bool holds = made && system_has(&system, fact);
    ws_arena_release(facts->arena, mark);
    facts->out_of_memory |= !made;
    return holds;
}
