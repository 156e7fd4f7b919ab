#include "render/board/icons.h"

// clang-format off
static const ws_icon_copy CENTRED[] = {{0, 0, 1}, {0}};
static const ws_icon_copy TREES[] = {
    {0.06, -0.2, 1}, {-0.21, -0.04, 1}, {0.24, 0.07, 1}, {-0.05, 0.24, 1}, {0}};
static const ws_icon_copy HILLS[] = {{0.12, -0.02, 0.27}, {-0.1, 0.26, 0.27}, {0}};
static const ws_icon_copy PEAKS[] = {{0.2, 0.12, 0.26}, {-0.08, 0.3, 0.36}, {0}};
static const ws_icon_copy HOUSES[] = {{0.02, -0.08, 1}, {-0.18, 0.12, 1}, {0.16, 0.17, 1}, {0}};

#define TREE_SHADOW {0x14100AB3, 0.1, 1, {{0.04, 0.08}}}
#define CROWN(dark, light) {dark, 0.13, 1, {{0, 0}}}, {light, 0.08, 1, {{-0.03, -0.035}}}
#define ROCK_FACES {0x57504EFF, 1, 3, {{0, -1.7}, {1, 0}, {-1, 0}}}, \
                   {0xB3A898FF, 1, 3, {{0, -1.7}, {0.2, 0}, {-1, 0}}}

const ws_board_icon ws_relief_icons[] = {
    /* Taiga, forest and jungle. */
    {TREES, {TREE_SHADOW,
             {0x24523FFF, 0.16, 3, {{0, -1.2}, {0.75, 0.8}, {-0.75, 0.8}}},
             {0x3A6E55FF, 0.16, 3, {{0, -1.2}, {-0.05, 0.8}, {-0.75, 0.8}}}}},
    {TREES, {TREE_SHADOW, CROWN(0x2F6B33FF, 0x4F9A45FF)}},
    {TREES, {TREE_SHADOW, CROWN(0x0F4F2CFF, 0x2F8A43FF)}},
    /* Hills are only light and shade, so that they keep their ground's colour. */
    {HILLS, {{0xFFFAE646, 1, 5, {{-1, 0}, {-0.65, -0.55}, {-0.25, -0.85}, {0.05, -0.9}, {0.15, 0}}},
             {0x1A181C66, 1, 5, {{0.05, -0.9}, {0.35, -0.8}, {0.7, -0.5}, {1, 0}, {0.15, 0}}}}},
    /* Mountains, bare and under snow. */
    {PEAKS, {ROCK_FACES}},
    {PEAKS, {ROCK_FACES,
             {0xB8C6D6FF, 1, 3, {{0, -1.7}, {0.42, -1}, {0.1, -0.85}}},
             {0xFFFFFFFF, 1, 3, {{0, -1.7}, {0.1, -0.85}, {-0.42, -1}}}}},
};

/* A resource is a dark token, with a sign of its own shape as well as its own colour. */
#define TOKEN {0x1A181CD9, 0.235, 1, {{0, 0}}}

const ws_board_icon ws_resource_icons[] = {
    /* A town: each house has an outline, a wall and a roof. */
    [WS_RESOURCE_NONE] = {HOUSES, {
        {0x1A181CEB, 0.165, 5, {{0, -1.3}, {1.05, -0.1}, {0.85, 0.9}, {-0.85, 0.9}, {-1.05, -0.1}}},
        {0xF4EAD2FF, 0.125, 4, {{0.8, -0.1}, {0.8, 0.9}, {-0.8, 0.9}, {-0.8, -0.1}}},
        {0xC2482EFF, 0.125, 3, {{0, -1.3}, {1.1, -0.05}, {-1.1, -0.05}}}}},
    [WS_RESOURCE_GRAIN] = {CENTRED, {TOKEN,
        {0xF2D879FF, 0.05, 2, {{0, 0.14}, {-0.1, -0.08}}},
        {0xF2D879FF, 0.05, 2, {{0, 0.14}, {0, -0.14}}},
        {0xF2D879FF, 0.05, 2, {{0, 0.14}, {0.1, -0.08}}}}},
    [WS_RESOURCE_GAME] = {CENTRED, {TOKEN,
        {0xE8A070FF, 0.08, 1, {{0, 0.06}}},
        {0xE8A070FF, 0.045, 1, {{-0.105, -0.05}}},
        {0xE8A070FF, 0.045, 1, {{0, -0.1}}},
        {0xE8A070FF, 0.045, 1, {{0.105, -0.05}}}}},
    [WS_RESOURCE_FISH] = {CENTRED, {TOKEN,
        {0x9FE0F0FF, 0.16, 4, {{-1.05, 0}, {-0.3, -0.55}, {0.55, 0}, {-0.3, 0.55}}},
        {0x9FE0F0FF, 0.16, 3, {{0.35, 0}, {1, -0.5}, {1, 0.5}}}}},
    [WS_RESOURCE_TIMBER] = {CENTRED, {TOKEN,
        {0x8FD46AFF, 0.16, 3, {{0, -1.1}, {0.75, 0.5}, {-0.75, 0.5}}},
        {0x8FD46AFF, 0.05, 2, {{0, 0}, {0, 0.15}}}}},
    [WS_RESOURCE_STONE] = {CENTRED, {TOKEN,
        {0xDCD8CFFF, 0.16, 5,
         {{-0.45, -0.7}, {0.45, -0.6}, {0.9, 0.15}, {0.6, 0.65}, {-0.85, 0.65}}}}},
    [WS_RESOURCE_IRON] = {CENTRED, {TOKEN,
        {0xA9BCD6FF, 0.16, 4, {{-0.6, -0.45}, {0.6, -0.45}, {1, 0.45}, {-1, 0.45}}}}},
    [WS_RESOURCE_GOLD] = {CENTRED, {TOKEN,
        {0xFFC420FF, 0.125, 1, {{0, 0}}}}},
    [WS_RESOURCE_FUEL] = {CENTRED, {TOKEN,
        {0xFF7A4AFF, 0.16, 3, {{0, -1.1}, {0.52, 0}, {-0.52, 0}}},
        {0xFF7A4AFF, 0.095, 1, {{0, 0.045}}}}},
    [WS_RESOURCE_CRYSTAL] = {CENTRED, {TOKEN,
        {0xD99BFFFF, 0.16, 4, {{0, -1.1}, {0.7, 0}, {0, 1.1}, {-0.7, 0}}}}},
};
// clang-format on
