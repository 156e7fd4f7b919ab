/* The drawings of the tileset. */
#include "render/interior/sprites.h"

const uint32_t ws_lock_colours[] = {0, 0xFF4A4A, 0x3FA0FF, 0xFFD83A, 0x45E06A, 0xC56BFF, 0xF4F4F4};

/* clang-format off */
#define FOOT_1 "r 0 0 16 16 #00000030 "
#define FOOT_2 "r 0 0 32 15 #00000040 "
#define BEACON "o 24 24 23 #ffc83a28 o 24 24 17 #ffc83a40 o 24 24 13 #2a1c04 c 24 24 13 1.6 #ffc83a "
#define SHUTTLE(hull, trim) \
    "t 40 34 2 98 78 98 #14181f t 40 38 6 96 74 96 #7d8899 t 14 82 6 96 22 96 " trim " t 66 82 58 96 74 96 " trim \
    " r 28 98 9 9 #30363f r 43 98 9 9 #30363f l 40 20 40 88 28 #14181f l 40 20 40 88 25 " hull \
    " l 40 21 40 32 15 #17364d l 37 19 37 27 3 #7fdcff r 38 46 4 48 " trim " r 29 58 22 1 #00000050 r 29 78 22 1 #00000050"

static const char *const drawings[WS_SPRITE_COUNT] = {
    [WS_PROP_CRATE] = FOOT_1 "r 1 1 14 14 #5e4222 r 2 2 12 12 #c08f4c r 4 4 8 8 #9a6e36 l 4 4 12 12 2 #c08f4c r 2 2 12 1 #e2b878",
    [WS_PROP_BARREL] = "o 8 8 7.5 #00000060 o 8 8 6.3 #8e3526 o 8 8 5 #cf5a3c c 8 8 3.2 0.8 #8e3526 o 10 6 1.1 #f2c9a0",
    [WS_PROP_LOCKER] = "r 0 0 16 13 #00000050 r 1 0 14 11 #46586e r 2 0 12 8 #8299b3 r 7 0 2 11 #46586e r 5 9 1 1 #e8eef5 r 10 9 1 1 #e8eef5",
    [WS_PROP_CONSOLE] = "o 8 8 8 #54e0ff20 r 0 0 16 11 #171c26 r 1 0 14 10 #39435a r 2 1 12 5 #0d4560 r 3 2 6 1 #6ff0ff r 3 4 9 1 #38b6d8 r 3 7 7 2 #8794ad r 12 7 2 2 #ffb03a o 8 13.5 2.4 #171c26",
    [WS_PROP_RACK] = FOOT_1 "r 1 0 14 15 #0e1118 r 2 1 12 3 #2d3548 r 2 6 12 3 #2d3548 r 2 11 12 3 #2d3548 r 3 2 2 1 #5dff9a r 3 7 2 1 #5dff9a r 6 7 1 1 #ffb03a r 3 12 2 1 #54c8ff r 11 2 2 1 #54c8ff",
    [WS_PROP_PLANT] = "o 8 8 7 #00000050 o 8 8 5 #a5643c o 5 6 3.6 #2c7a3c o 11 6 3.4 #35924a o 8 11 3.6 #2f8542 o 8 7 3 #5cc062 o 7 6 1.2 #a2e58a",
    [WS_PROP_TANK] = "o 8 8 8 #00000060 o 8 8 7 #7d8ca0 o 8 8 5.4 #176a78 o 8 8 4 #33c3c9 o 6.5 6.5 1.4 #d5fffb",
    [WS_PROP_SEAT] = "o 8 8 6.5 #00000050 o 8 8 5.4 #2c3342 o 8 8.6 4.2 * l 4 4 12 4 2.4 #2c3342",
    [WS_PROP_RUBBLE] = "o 8 8 7.5 #00000060 t 1 11 6 2 11 10 #6f7684 t 6 14 11 4 15 13 #4b515e t 2 14 5 8 9 15 #939aa8 l 3 3 14 8 1.4 #b0703c",
    [WS_PROP_BUNK] = FOOT_2 "r 1 0 30 14 #333b4b r 2 1 28 12 #dfe4ec r 3 3 6 8 #ffffff r 11 1 19 12 * r 11 1 3 12 #ffffff70 r 14 11 16 2 #00000030",
    [WS_PROP_COT] = FOOT_2 "r 1 1 30 13 #75869a r 2 2 28 11 #eef4f7 r 3 4 6 7 #c9d9e4 r 12 2 18 11 #79c9c4 r 19 6 5 2 #ffffff r 20.5 4.5 2 5 #ffffff",
    [WS_PROP_POD] = "l 8 8 24 8 15 #00000060 l 8 8 24 8 13 #aebccd l 8 8 22 8 9 #2477a8 l 12 8 22 8 4 #8fd6f5 o 8 8 2.4 #cdeeff r 28 7 2 2 #5dff9a",
    [WS_PROP_SHELF] = "r 0 0 32 12 #00000050 r 1 0 30 10 #4d4235 r 2 1 6 7 #c08f4c r 9 2 4 6 #6fa3c9 r 14 1 3 7 #d8d2c0 r 18 3 6 5 #b5503c r 25 1 5 7 #7fa862 r 1 9 30 1 #8d7a60",
    [WS_PROP_BENCH] = FOOT_2 "r 1 0 30 13 #454c5a r 2 1 28 11 #9aa3b0 r 4 3 7 6 #d0483a r 6 5 3 1 #f0d8d0 l 15 9 20 3 1.6 #39404c o 25 6 3 #39404c o 25 6 1.3 #ffb03a",
    [WS_PROP_DESK] = "r 0 0 32 12 #00000050 r 1 0 30 10 #6e5337 r 2 1 28 8 #b08d5e r 10 1 12 4 #171c26 r 11 2 10 2 #6ff0ff r 11 6 10 2 #d5dae2 r 25 3 4 5 #f4f1e6 o 16 13 3 #232936",
    [WS_PROP_SOFA] = FOOT_2 "r 1 0 30 13 * r 1 0 30 13 #00000070 r 4 4 11.5 9 * r 16.5 4 11.5 9 * r 4 4 24 1 #ffffff50",
    [WS_PROP_GUNS] = "r 0 0 32 13 #00000050 r 1 0 30 11 #59624a r 5 1 2 9 #14171c r 4 7 4 3 #7a4a26 r 12 1 2 9 #14171c r 11 7 4 3 #7a4a26 r 19 1 2 9 #14171c r 18 7 4 3 #7a4a26 r 25 2 4 7 #d9a92e",
    [WS_PROP_PIPES] = "r 0 0 32 14 #00000050 r 0 1 32 5 #6a7789 r 0 2 32 1 #b5c1d1 r 0 8 32 4 #a5603a r 0 9 32 1 #e0a070 r 5 0 3 13 #39414f r 25 0 3 13 #39414f c 16 7 3.4 1.6 #e04838",
    [WS_PROP_COUNTER] = FOOT_2 "r 0 0 32 12 #6d7887 r 0 1 32 10 #cfd6df c 7 6 3 1.4 #2a303b o 7 6 1.4 #ff7a3a r 14 3 8 6 #8796a8 o 26 4 1.6 #54b868 o 28 8 1.6 #e0a030",
    [WS_PROP_PLANTER] = "r 0 0 48 16 #00000040 r 1 1 46 14 #aab4bf r 2 2 44 12 #3b2b1e o 8 8 5 #2f8542 o 19 8 5 #3c9c4c o 30 8 5 #2f8542 o 40 8 5 #3c9c4c o 7 7 2.6 #78d46c o 18 7 2.6 #a2e58a o 29 7 2.6 #78d46c o 39 7 2.6 #a2e58a o 21 10 1.2 #ff6a4a o 32 6 1.2 #ffd83a",
    [WS_PROP_PEW] = "r 1 0 46 13 #00000050 r 2 1 44 10 #5d4229 r 3 4 42 6 #a67c4a r 3 1 42 2 #c79c66",
    [WS_PROP_CONTAINER] = "r 0 0 48 16 #00000060 r 1 1 46 14 #7d3a1c r 2 2 44 12 #d9742f r 8 2 2 12 #00000030 r 15 2 2 12 #00000030 r 31 2 2 12 #00000030 r 38 2 2 12 #00000030 r 20 5 8 6 #f4ead8 r 2 2 44 1 #ffffff50",
    [WS_PROP_TABLE] = "o 24 6 5 #20252f o 24 42 5 #20252f o 6 24 5 #20252f o 42 24 5 #20252f o 24 6 3.8 * o 24 42 3.8 * o 6 24 3.8 * o 42 24 3.8 * o 24 24 15 #00000060 o 24 24 13.5 #9a8d78 o 24 24 12.3 #e6dcc6 o 24 16 2.8 #ffffff o 30 28 2.8 #ffffff o 24 16 1.4 #d9742f o 17 27 1.5 #7a4a26",
    [WS_PROP_STALL] = "r 2 2 44 44 #00000050 r 4 30 40 14 #8d6a3e o 11 39 3.2 #ff7a3a o 20 39 3.2 #78d46c o 29 39 3.2 #ffd83a o 37 39 3.2 #c56bff r 3 3 42 29 #f2ead8 r 3 3 6 29 * r 15 3 6 29 * r 27 3 6 29 * r 39 3 6 29 * r 3 3 42 11 #00000030",
    [WS_PROP_MACHINE] = "r 1 1 46 46 #00000060 r 3 3 42 42 #2b323e r 5 5 38 38 #748094 r 5 5 38 5 #e0b030 r 11 5 5 5 #20242c r 22 5 5 5 #20242c r 33 5 5 5 #20242c o 20 27 12 #2b323e c 20 27 8.5 3 #a9b5c6 l 12 27 28 27 2 #a9b5c6 l 20 19 20 35 2 #a9b5c6 o 20 27 3.5 #ff8a3a r 35 14 6 16 #2b323e r 36 16 4 2 #5dff9a r 36 21 4 2 #ffb03a r 35 34 6 6 #454f60",
    [WS_PROP_CORE] = "o 24 24 24 #54e0ff30 r 20 0 8 48 #4a566a r 0 20 48 8 #4a566a o 24 24 20 #171c26 c 24 24 17 4 #8794ad o 24 24 13 #0f6a94 o 24 24 10 #35c6f0 o 24 24 6.5 #b5f6ff o 24 24 3.5 #ffffff",
    [WS_PROP_HOLOGRAM] = "o 24 24 23 #54e0ff20 o 24 24 19 #171c26 c 24 24 17 2.4 #6a7789 o 24 24 15 #0b3550 c 24 24 11 0.8 #54e0ff c 24 24 6 0.8 #54e0ff o 24 24 2.4 #ffe9a0 o 33 18 1.8 #9ff4ff o 19 27 1.4 #ff8a6a",
    [WS_PROP_FOUNTAIN] = "o 24 24 24 #00000050 o 24 24 22.5 #d5d2c6 o 24 24 19 #1f78a8 o 24 24 16 #38a3d4 c 24 24 12.5 1 #a8e6ff o 24 24 7 #d5d2c6 o 24 24 4.5 #8fdcff o 24 24 2 #ffffff",
    [WS_PROP_SHUTTLE] = "c 40 56 38 2 #e0b03090 " SHUTTLE("#cfd6e0", "*"),

    [WS_PROP_WARDROBE] = "r 0 0 16 12 #00000050 r 1 0 14 10 #5d4229 r 2 1 12 7 #a67c4a r 7.5 1 1 9 #5d4229 r 5 9 1 1 #e8b848 r 10 9 1 1 #e8b848",
    [WS_PROP_CHEST] = "r 1 0 14 12 #00000050 r 2 1 12 9 #4a3220 r 3 2 10 7 #a06c38 r 4.5 1 1.5 9 #3c4250 r 10 1 1.5 9 #3c4250 r 7 8 2 3 #ffd050",
    [WS_PROP_STOVE] = "r 0 0 16 13 #00000050 r 1 0 14 11 #e8e4d8 r 2 1 12 8 #3c4250 o 5 5 2.2 #14171c o 11 5 2.2 #14171c o 11 5 1.2 #ff7a3a",
    [WS_PROP_BASIN] = "l 6 4 10 4 10 #00000040 l 6 4 10 4 8 #ffffff l 6.5 4.5 9.5 4.5 4.5 #a8d0e0 r 7 0 2 3 #8492aa",
    [WS_PROP_PILLAR] = "r 1 1 15 15 #00000050 r 1 1 13 13 #9c9486 o 7.5 7.5 5.4 #6c665c o 7.5 7.5 4.6 #d8d2c4",
    [WS_PROP_STATUE] = "r 1 1 15 15 #00000050 r 2 2 12 12 #8c8678 l 5 8 11 8 5 #d0ccc0 o 8 8.6 2.6 #6c665c o 8 8.4 2 #f0ece0",
    [WS_PROP_BRAZIER] = "o 8 8 8 #ffa04030 o 8 8 5 #2a2c34 o 8 8 3.6 #e06020 o 8 8 2 #ffd868",
    [WS_PROP_STALAGMITE] = "o 8 8.5 6.5 #00000050 o 7 7 5.4 #857664 o 6.6 6.6 3.4 #a89884 o 6.3 6.3 1.5 #d4c8b4 o 12.5 12.5 2.6 #857664 o 12.2 12.2 1.2 #bcae9a",
    [WS_PROP_CRYSTALS] = "o 8 8 8 #b080f030 t 4 13 7 1 10 13 #8c68d8 t 7 1 10 13 7.5 14 #c0a0ff t 9 14 15 6 13 15 #58b8d8 t 1 7 6 14 3 15 #b080f0",
    [WS_PROP_FUNGUS] = "o 8 8 8 #40e0c028 o 6.5 6.5 5.2 #1c5c58 o 6.5 6.5 4.4 #38b0a0 o 5 5 1 #d8fff0 o 8.5 7.5 0.9 #d8fff0 o 12.5 12.5 2.6 #70d0a0",
    [WS_PROP_BONES] = "l 4 13 14 9 1.6 #dcd4bc l 9 5 13 14 1.6 #c8c0a8 o 5 5 3.2 #f0eadc o 4 5 0.8 #2a2420 o 6.3 5 0.8 #2a2420",
    [WS_PROP_HAY] = FOOT_1 "r 1 1 14 13 #b89c48 r 2 2 12 11 #e0c870 r 4 1 1 13 #8c6c30 r 11 1 1 13 #8c6c30",
    [WS_PROP_BED] = FOOT_2 "r 0 0 32 15 #5d4229 r 2 1 28 13 #f0eadc r 3 3 6 9 #ffffff r 11 1 19 13 * r 11 1 3 13 #ffffff70",
    [WS_PROP_HEARTH] = "o 16 8 8 #ffa04038 r 2 0 28 10 #8c8678 r 3 0 26 8 #b4aea2 r 8 2 16 8 #26222a o 14 7 2.8 #f07828 o 18.5 7.5 2 #ffd060",
    [WS_PROP_BATH] = "l 8 7 24 7 14 #00000040 l 8 7 24 7 12.5 #ffffff l 8.5 7 23.5 7 8.5 #a8d0e0 r 2 6 4 2 #8492aa",
    [WS_PROP_BOOKCASE] = "r 0 0 32 10 #00000050 r 1 0 30 8 #4a3220 r 2 1 5 6 #b5503c r 8 1 3 5 #e8b848 r 12 1 6 6 #3c7c9c r 19 1 3 5 #e8e0cc r 23 1 7 6 #4c8c5c",
    [WS_PROP_DINING_TABLE] = "r 0 4 7 8 #4a3220 r 25 4 7 8 #4a3220 r 6 1 21 15 #00000040 r 6 1 20 14 #6e5337 r 7 2 18 12 #c09860 o 11 8 2 #ffffff o 21 8 2 #ffffff o 16 8 1.6 *",
    [WS_PROP_ALTAR] = FOOT_2 "r 1 0 30 14 #8c8678 r 2 1 28 12 #dcd8cc r 11 0 10 15 * o 16 7 2.6 #ffd050 o 6 7 1.4 #ffb03a o 26 7 1.4 #ffb03a",
    [WS_PROP_SARCOPHAGUS] = FOOT_2 "r 1 1 30 13 #5c564e r 2 2 28 11 #a8a296 l 13 7.5 25 7.5 6 #ccc6b8 o 7 7.5 2.8 #dcd8cc",
    [WS_PROP_MILLSTONE] = "o 16 16 15.5 #00000050 o 16 16 14.5 #8d6a3e o 16 16 11.5 #b4aea2 l 7 16 25 16 1 #8c8678 l 16 7 16 25 1 #8c8678 o 16 16 3 #4a3220",
    [WS_PROP_POOL] = "o 22 23 21 #4c443c o 30 30 16 #4c443c o 22 23 18.5 #1c6080 o 30 30 13.5 #1c6080 o 24 25 12 #2c84a8 c 21 22 6 0.9 #a8e6ff",

    [WS_SPRITE_PLATE] = "r 0 0 16 16 #566070 r 0 0 16 1 #4a5362 r 0 0 1 16 #4a5362 r 3 3 1 1 #6b7686 r 13 13 1 1 #6b7686",
    [WS_SPRITE_WALKWAY] = "r 0 0 16 16 #7a8595 r 0 0 16 1 #707b8b r 0 0 1 16 #707b8b",
    [WS_SPRITE_GUIDE] = "r 0 0 16 16 #8792a2 r 0 0 1 16 #7a8595 r 0 6 16 4 #737e8e r 6 7 4 2 *",
    [WS_SPRITE_GRATE] = "r 0 0 16 16 #474b52 r 2 2 12 2 #33363d r 2 7 12 2 #33363d r 2 12 12 2 #33363d",
    [WS_SPRITE_TILES] = "r 0 0 16 16 #a5bcc2 r 0 0 8 8 #b1c7cc r 8 8 8 8 #b1c7cc",
    [WS_SPRITE_CARPET] = "r 0 0 16 16 #575470 r 3 3 2 2 #625f7d r 11 11 2 2 #625f7d",
    [WS_SPRITE_BOARDS] = "r 0 0 16 16 #7d5c42 r 0 0 16 1 #6a4c36 r 0 8 16 1 #6a4c36 r 4 0 1 8 #6a4c36 r 12 8 1 8 #6a4c36",
    [WS_SPRITE_TURF] = "r 0 0 16 16 #456b48 r 3 4 1 2 #578556 r 11 2 1 2 #578556 r 8 11 1 2 #578556 r 14 12 1 2 #3a5c3e",
    [WS_SPRITE_MOSAIC] = "r 0 0 16 16 #a39a86 t 8 1 15 8 1 8 #b3aa95 t 8 15 15 8 1 8 #b3aa95",
    [WS_SPRITE_DARK_PLATE] = "r 0 0 16 16 #2f405c r 0 0 16 1 #3a4f70 r 0 0 1 16 #3a4f70",
    [WS_SPRITE_FREIGHT] = "r 0 0 16 16 #6b665a r 0 0 16 1 #5d594e r 0 0 1 16 #5d594e l 5 7 7 5 1 #7b7668 l 10 10 12 12 1 #7b7668",

    [WS_SPRITE_HAZARD] = "r 0 0 16 5 #20242c t 0 5 4 0 4 5 #e0b030 t 4 0 8 0 4 5 #e0b030 t 8 5 12 0 12 5 #e0b030 t 12 0 16 0 12 5 #e0b030",
    [WS_SPRITE_SHADE] = "r 0 0 16 7 #00001018 r 0 0 16 4 #00001024 r 0 0 16 2 #00001030",
    [WS_SPRITE_CORNER_SHADE] = "r 0 0 16 7 #00001018 r 0 0 16 4 #00001024 r 0 0 16 2 #00001030 r 0 0 7 16 #00001018 r 0 0 4 16 #00001024 r 0 0 2 16 #00001030",
    [WS_SPRITE_LAMP] = "o 8 3 8 #fff4d020 o 8 2 5 #fff4d038 r 4 0 8 2 #fff8e0",
    [WS_SPRITE_STAIN] = "o 7 8 6.5 #1a0e0640 o 10 7 4 #1a0e0650 o 4 12 2 #1a0e0660 o 14 13 1 #1a0e0680",
    [WS_SPRITE_SCRAP] = "t 2 4 6 2 5 7 #a7aebb t 10 10 14 11 11 14 #20242c l 9 3 13 5 1 #b0703c r 3 12 2 1 #a7aebb",
    [WS_SPRITE_CRACK] = "l 1 3 6 7 1 #0a0c10c0 l 6 7 8 12 1.4 #0a0c10c0 l 8 12 14 15 1 #0a0c10c0 l 6 7 13 5 1 #0a0c10c0",

    [WS_SPRITE_WALL] = "r 0 0 16 16 #12161e r 0 2 16 12 #c3ccd9 r 0 4 16 8 #2c3444",
    [WS_SPRITE_WALL_CORNER] = "r 0 0 16 16 #12161e r 2 2 14 12 #c3ccd9 r 2 2 12 14 #c3ccd9 r 4 4 12 8 #2c3444 r 4 4 8 12 #2c3444",
    [WS_SPRITE_WALL_TEE] = "r 0 0 16 16 #12161e r 0 2 16 12 #c3ccd9 r 2 2 12 14 #c3ccd9 r 0 4 16 8 #2c3444 r 4 4 8 12 #2c3444",
    [WS_SPRITE_WALL_CROSS] = "r 0 0 16 16 #12161e r 0 2 16 12 #c3ccd9 r 2 0 12 16 #c3ccd9 r 0 4 16 8 #2c3444 r 4 0 8 16 #2c3444",
    [WS_SPRITE_WINDOW] = "r 0 0 16 16 #12161e r 0 2 16 12 #c3ccd9 r 1 4 14 8 #2b88bd r 1 5 14 2 #8fdcff",

    [WS_SPRITE_HULL] = "r 0 0 16 16 #394355",
    [WS_SPRITE_HULL_SEAM] = "r 0 0 16 16 #394355 r 0 7 16 1 #2b3342 r 0 8 16 1 #465167",
    [WS_SPRITE_HULL_VENT] = "r 0 0 16 16 #394355 r 2 3 12 10 #4e5a71 r 3 4 10 2 #1d232e r 3 7 10 2 #1d232e r 3 10 10 2 #1d232e",
    [WS_SPRITE_HULL_EDGE] = "r 0 0 16 16 #394355 r 0 0 16 2 #8492aa r 0 2 16 2 #55627a r 0 6 16 2 *",
    [WS_SPRITE_HULL_SLOPE] = "t 16 0 16 16 0 16 #8492aa t 16 2.8 16 16 2.8 16 #55627a t 16 5.6 16 16 5.6 16 #394355 t 16 8 16 16 8 16 * t 16 11 16 16 11 16 #394355",
    [WS_SPRITE_HULL_BEVEL] = "r 0 0 16 16 #394355 t 0 0 11 0 0 11 * t 0 0 8 0 0 8 #394355 t 0 0 5.6 0 0 5.6 #55627a t 0 0 2.8 0 0 2.8 #8492aa",
    [WS_SPRITE_GIRDER] = "r 3 0 2 16 #8a7566 r 11 0 2 16 #6d5a4e l 4 1 12 8 1.2 #6d5a4e l 12 8 4 15 1.2 #8a7566",
    [WS_SPRITE_SHARD] = "t 2 3 13 6 6 13 #55627a t 2 3 13 6 7 7 #8492aa r 12 12 2 2 #6d5a4e",
    [WS_SPRITE_THRUSTER] = "r 8 0 32 16 #222834 r 11 0 26 14 #66748c r 11 5 26 3 * r 15 14 18 6 #171c26 t 15 19 33 19 45 60 #4a566a t 15 19 45 60 3 60 #4a566a t 19 19 24 19 13 60 #7d8ba3 r 9 38 30 2 #222834 r 2 58 44 4 #8492aa r 6 62 36 2 #171c26",
    [WS_SPRITE_SOLAR] = "r 22 0 4 16 #8492aa r 0 1 21 14 #b08a3a r 27 1 21 14 #b08a3a r 1 2 19 12 #1d3f8a r 28 2 19 12 #1d3f8a r 7 2 1 12 #4f7fd9 r 14 2 1 12 #4f7fd9 r 34 2 1 12 #4f7fd9 r 41 2 1 12 #4f7fd9 r 1 7 19 1 #4f7fd9 r 28 7 19 1 #4f7fd9",
    [WS_SPRITE_TUBE] = "r 10 0 28 16 #12161e r 12 0 24 16 #c3ccd9 r 16 0 16 16 #7a8595 r 10 3 6 2 #55627a r 32 3 6 2 #55627a r 10 11 6 2 #55627a r 32 11 6 2 #55627a",

    [WS_SPRITE_DOOR] = "r 0 0 16 16 #66717f r 0 1 2 14 #c3ccd9 r 14 1 2 14 #c3ccd9 r 2 5 12 6 #12161e r 2 6 5.5 4 #9fd8d2 r 8.5 6 5.5 4 #9fd8d2",
    [WS_SPRITE_DOOR + 1] = "r 0 0 16 16 #12161e r 0 1 16 14 * r 2 3 12 10 #00000050 o 8 6.5 2.4 #0a0c10 r 7 7 2 5 #0a0c10",
    [WS_SPRITE_KEY] = "o 24 24 19 *30 o 24 24 14 *48 o 24 24 11.5 #0a0c10 o 24 24 10 * c 20 24 3 2.2 #0a0c10 r 23 23 9 2 #0a0c10 r 26 25 2 3 #0a0c10 r 29 25 2 3 #0a0c10",
    [WS_SPRITE_OBJECTIVE + WS_OBJECTIVE_ITEM] = BEACON "t 24 15 32 23 16 23 #ffe98a t 24 34 32 23 16 23 #ffb81e t 24 34 27 23 21 23 #fff6cf",
    [WS_SPRITE_OBJECTIVE + WS_OBJECTIVE_PERSON] = BEACON "l 21 29 27 29 7 #ffb81e o 24 20 4.2 #ffe98a",
    [WS_SPRITE_OBJECTIVE + WS_OBJECTIVE_DATA] = BEACON "r 17 17 14 11 #ffb81e r 19 19 10 7 #2a1c04 r 20 20 7 1 #ffe98a r 20 23 4 1 #ffe98a r 20 30 8 2 #ffb81e",
    [WS_SPRITE_OBJECTIVE + WS_OBJECTIVE_MACHINE] = BEACON "r 22 15 4 18 #ffb81e r 15 22 18 4 #ffb81e l 19 19 29 29 3.4 #ffb81e l 29 19 19 29 3.4 #ffb81e o 24 24 6.2 #ffe98a o 24 24 2.6 #2a1c04",
    [WS_SPRITE_ENTRANCE] = "o 8 8 8 #062416 c 8 8 7.3 1.2 #5dffb0 t 8 13 3.5 7 12.5 7 #5dffb0 r 6.5 3 3 5 #5dffb0",
    [WS_SPRITE_VISITOR] = SHUTTLE("#e6ebf2", "#35c98a"),

    [WS_SPRITE_FLAGSTONES] = "r 0 0 16 16 #8e8878 r 1 1 8 7 #a09a88 r 10 1 6 7 #9a9482 r 0 9 5 7 #9a9482 r 6 9 10 7 #a49e8c",
    [WS_SPRITE_MOSS] = "r 0 0 16 16 #6c8c54 r 2 2 6 5 #8e9878 r 11 3 1 2 #84a464 r 5 11 1 2 #84a464 r 10 10 4 3 #7c9066",
    [WS_SPRITE_EARTH] = "r 0 0 16 16 #8c7450 l 2 4 6 3 0.8 #c0a860 l 10 9 13 12 0.8 #c0a860 l 4 13 7 12 0.8 #a89050",
    [WS_SPRITE_CAVE_FLOOR] = "r 0 0 16 16 #8c7c68 r 3 4 3 2 #847460 r 10 11 3 1 #968670 r 12 3 1 1 #7c6c5a",
    [WS_SPRITE_PEBBLES] = "o 5 6 2 #5c544c o 4.6 5.6 1.4 #a8a094 o 11 11 1.4 #5c544c o 10.8 10.7 0.9 #a8a094 o 11 4 0.9 #6c6258",
    [WS_SPRITE_ROCK_FILLET] = "t 0 0 10 0 0 10 #403a3c",
    [WS_SPRITE_STAIRS] = "r 0 0 32 48 #4a3220 r 1 0 14 32 #a67c4a r 17 0 14 32 #d8b078 r 1 33 30 14 #c09860 r 1 5 30 1 #4a3220 r 1 11 30 1 #4a3220 r 1 16 30 1 #4a3220 r 1 21 30 1 #4a3220 r 1 27 30 1 #4a3220 l 8 4 8 40 1.2 #fff4d0 l 8 40 24 40 1.2 #fff4d0 l 24 40 24 8 1.2 #fff4d0 t 24 2 28 9 20 9 #fff4d0",
    [WS_SPRITE_LADDER] = "r 1 1 14 14 #26222a r 3 1 2 14 #c09860 r 11 1 2 14 #c09860 r 3 3 10 2 #c09860 r 3 7 10 2 #c09860 r 3 11 10 2 #c09860",
    [WS_SPRITE_DOORWAY] = "r 0 0 16 16 #96724e r 0 0 1.5 16 #2e2620 r 14.5 0 1.5 16 #2e2620 r 1.5 6.5 13 3 #c8a068 r 11 9 2 1.5 #ffd050",
    [WS_SPRITE_HOUSE_WALL] = "r 0 0 16 16 #2e2620 r 0 2 16 12 #e8dcc4",
    [WS_SPRITE_HOUSE_WALL + 1] = "r 0 0 16 16 #2e2620 r 2 2 14 12 #e8dcc4 r 2 2 12 14 #e8dcc4",
    [WS_SPRITE_HOUSE_WALL + 2] = "r 0 0 16 16 #2e2620 r 0 2 16 12 #e8dcc4 r 2 2 12 14 #e8dcc4",
    [WS_SPRITE_HOUSE_WALL + 3] = "r 0 0 16 16 #2e2620 r 0 2 16 12 #e8dcc4 r 2 0 12 16 #e8dcc4",
    [WS_SPRITE_HOUSE_WALL + 4] = "r 0 0 16 16 #2e2620 r 0 2 16 12 #f8f4ec r 0 5 16 6 #58a0cc r 0 6 16 2 #b0e0f8",
    [WS_SPRITE_MASONRY] = "r 0 0 16 16 #4c463c r 0 1 10 6.5 #d0c4a8 r 11 1 5 6.5 #c4b89c r 0 8.5 4 6.5 #c4b89c r 5 8.5 11 6.5 #ccc0a4",
    [WS_SPRITE_MOSSY_MASONRY] = "r 0 0 16 16 #4c463c r 0 1 10 6.5 #c4b89c r 11 1 5 6.5 #b8ac90 r 0 8.5 16 6.5 #c0b498 o 6 7 4 #6c9450 o 10 10 2.6 #7ca45c",
    [WS_SPRITE_ROCK] = "r 0 0 16 16 #403a3c t 2 3 9 2 5 8 #4a4446 t 9 9 14 8 12 14 #383234",
    [WS_SPRITE_ROCK_CORNER] = "t 16 0 16 16 0 16 #403a3c t 16 0 10 0 0 16 #403a3c t 10 0 0 10 0 16 #403a3c",
};
/* clang-format on */

const char *ws_sprite_strokes(int32_t sprite)
{
    /* All locked doors share a drawing, and so do all keys. */
    while (!drawings[sprite])
        sprite--;
    return drawings[sprite];
}
