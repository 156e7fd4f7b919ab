/*
 * Prints a sector's stars and describes the brightest, with no server.
 *
 *     cc sector.c $(pkg-config --cflags --libs worldseed) -o sector && ./sector
 */
#include <stdio.h>

#include <worldseed/worldseed.h>

int main(void)
{
    ws_galaxy_params params = ws_galaxy_params_default();
    params.seed = 42;
    ws_galaxy galaxy;
    if (ws_galaxy_make(&params, NULL, &galaxy) != WS_OK)
        return 1;

    ws_sector sector = ws_sector_at(&galaxy, 350, -290);
    ws_star stars[WS_SECTOR_MAX_STARS];
    ws_sector_stars(&galaxy, &sector, stars);
    for (int32_t i = 0; i < sector.star_count; i++)
        printf("%s %s %s %.3f %.3f\n", stars[i].id, stars[i].name, stars[i].body.type,
               stars[i].position.x, stars[i].position.y);

    /* What the system points to lives in the arena, so use it before that is freed. */
    ws_arena arena = ws_arena_make((size_t)16 << 20);
    ws_system system;
    ws_status status = ws_system_generate(&arena, &galaxy, &stars[0], 0, &system);
    if (status == WS_OK)
        puts(system.description);
    ws_arena_free(&arena);
    return status != WS_OK;
}
