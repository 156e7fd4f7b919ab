/*
 * Where the brightest stars are. Over the sectors stands a quadtree, and each node picks one sector
 * beneath it. The higher the node, the brighter that sector's first star. So a wide view finds its
 * few visible stars by reading the top of the tree, and a sector asks only its own ancestors.
 */
#ifndef WS_GEN_GALAXY_BRIGHT_STARS_H
#define WS_GEN_GALAXY_BRIGHT_STARS_H

#include <worldseed/galaxy.h>
#include <worldseed/seed.h>

/* A node of height h covers 2^h sectors each way. */
enum {
    WS_BRIGHT_TREE_HEIGHT = 11
};

typedef struct ws_bright_sector {
    int32_t x, y;
} ws_bright_sector;

/* The sector picked by the node of that height over sector x, y. */
static inline ws_bright_sector ws_bright_sector_of_node(const ws_galaxy *galaxy, int32_t height,
                                                        int32_t x, int32_t y)
{
    int32_t mask = (1 << height) - 1;
    uint64_t node = (uint64_t)(uint32_t)(x | mask) << 32 | (uint32_t)(y | mask);
    uint64_t pick = ws_seed_mix((galaxy->star_seed + (uint64_t)height * WS_GOLDEN_GAMMA) ^ node);
    return (ws_bright_sector){(x & ~mask) | (int32_t)(pick >> 40 & (uint32_t)mask),
                              (y & ~mask) | (int32_t)(pick >> 20 & (uint32_t)mask)};
}

/* The height of the highest node that picks the sector, or 0. */
static inline int32_t ws_bright_sector_height(const ws_galaxy *galaxy, int32_t x, int32_t y)
{
    int32_t highest = 0;
    for (int32_t height = 1; height <= WS_BRIGHT_TREE_HEIGHT; height++) {
        ws_bright_sector picked = ws_bright_sector_of_node(galaxy, height, x, y);
        highest = ((picked.x ^ x) | (picked.y ^ y)) == 0 ? height : highest;
    }
    return highest;
}

/*
 * A star's rank is how many stars of a sector like its own would outshine it: its slot and a
 * fraction. The first star's is below this limit, and above the next height's.
 */
static inline float ws_bright_rank_limit(int32_t height)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): no height is negative. */
    return height == 0 ? 1 : 4.0F / 3 / (float)(1 << 2 * height);
}

#endif
