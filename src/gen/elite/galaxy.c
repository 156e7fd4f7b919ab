/*
 * The classic Elite generator. Its whole state is three 16-bit words, which advance like a
 * Fibonacci sequence, four steps for each system. A system's position, statistics, name and species
 * are bit fields of the words at its step, and each galaxy starts from the previous one's words
 * with every byte rotated. The masks and formulas are the game's, so none can be tuned.
 *
 * market.c has the prices, jumps.c the distances and routes, and describe.c the descriptions.
 */
#include <worldseed/elite.h>

#include <string.h>

#include "core/ascii.h"

static const ws_param params_table[] = {
    {WS_PARAM(ws_elite_params, galaxy, INT), .min = 1, .max = WS_ELITE_GALAXIES, .initial = 1,
     .description = "The galaxy's number."},
};
const ws_schema ws_elite_schema = {params_table, WS_COUNT(params_table)};

const char *const ws_elite_economy_names[] = {
    "Rich Industrial",      "Average Industrial",  "Poor Industrial",
    "Mainly Industrial",    "Mainly Agricultural", "Rich Agricultural",
    "Average Agricultural", "Poor Agricultural",   NULL};

const char *const ws_elite_government_names[] = {
    "Anarchy",      "Feudal",          "Multi-Government",
    "Dictatorship", "Communist",       "Confederacy",
    "Democracy",    "Corporate State", NULL};

typedef struct words {
    uint32_t a, b, c;
} words;

static const words first_galaxy = {0x5A4A, 0x0248, 0xB753};

enum {
    ADVANCES_PER_SYSTEM = 4
};

static words advance(words seed)
{
    return (words){seed.b, seed.c, (seed.a + seed.b + seed.c) & 0xFFFF};
}

/* Rotates each of the two bytes left by one bit. */
static uint32_t rotate_bytes(uint32_t word)
{
    return (word << 1 & 0xFEFE) | (word >> 7 & 0x0101);
}

static char *append(char *end, const char *text)
{
    size_t size = strlen(text);
    memcpy(end, text, size + 1);
    return end + size;
}

static void make_name(words seed, char *name)
{
    static const char syllables[32][3] = {"",   "le", "xe", "ge", "za", "ce", "bi", "so",
                                          "us", "es", "ar", "ma", "in", "di", "re", "a",
                                          "er", "at", "en", "be", "ra", "la", "ve", "ti",
                                          "ed", "or", "qu", "an", "te", "is", "ri", "on"};
    char *end = name;
    for (int32_t left = seed.a & 0x40 ? 4 : 3; left > 0; left--, seed = advance(seed))
        end = append(end, syllables[seed.c >> 8 & 31]);
    name[0] = ws_ascii_upper(name[0]);
}

static void make_species(words seed, char *species)
{
    static const char sizes[8][8] = {"Large ", "Fierce ", "Small "};
    static const char colours[8][10] = {"Green ", "Red ",   "Yellow ",
                                        "Blue ",  "Black ", "Harmless "};
    static const char looks[8][10] = {"Slimy ", "Bug-Eyed ", "Horned ", "Bony ", "Fat ", "Furry "};
    static const char kinds[8][10] = {"Rodents", "Frogs",     "Lizards", "Lobsters",
                                      "Birds",   "Humanoids", "Felines", "Insects"};
    if (!(seed.c & 0x80)) {
        append(species, "Human Colonials");
        return;
    }
    uint32_t traits = seed.c >> 8, look = (seed.a ^ seed.b) >> 8 & 7;
    char *end = append(species, sizes[traits >> 2 & 7]);
    end = append(end, colours[traits >> 5]);
    end = append(end, looks[look]);
    append(end, kinds[(look + (traits & 3)) & 7]);
}

static void make_system(words seed, ws_elite_system *system)
{
    int32_t x = (int32_t)(seed.b >> 8), y = (int32_t)(seed.a >> 8);
    int32_t government = (int32_t)(seed.b >> 3 & 7);
    /* Anarchies and feudal states are never rich. */
    int32_t economy = (y & 7) | (government <= 1 ? 2 : 0);
    int32_t tech = 7 - economy + (x & 3) + (government + 1) / 2;
    int32_t population_tenths = 4 * tech + economy + government + 1;
    *system = (ws_elite_system){
        .seed = {(uint16_t)seed.a, (uint16_t)seed.b, (uint16_t)seed.c},
        .x = x,
        .y = y,
        .economy = economy,
        .government = government,
        .tech_level = tech + 1,
        .population_billions = population_tenths / 10.0,
        .productivity_mcr = 8 * (10 - economy) * (government + 4) * population_tenths,
        .radius_km = 256 * (11 + (int32_t)(seed.c >> 8 & 15)) + x,
    };
    make_name(seed, system->name);
    make_species(seed, system->species);
}

ws_status ws_elite_generate(const ws_elite_params *params, ws_elite_galaxy *out)
{
    if (!ws_params_valid(&ws_elite_schema, params))
        return WS_ERR_PARAM;

    words seed = first_galaxy;
    for (int32_t i = 1; i < params->galaxy; i++)
        seed = (words){rotate_bytes(seed.a), rotate_bytes(seed.b), rotate_bytes(seed.c)};

    out->number = params->galaxy;
    for (int32_t index = 0; index < WS_ELITE_SYSTEMS; index++) {
        make_system(seed, &out->systems[index]);
        out->systems[index].galaxy = params->galaxy;
        out->systems[index].index = index;
        for (int32_t i = 0; i < ADVANCES_PER_SYSTEM; i++)
            seed = advance(seed);
    }
    return WS_OK;
}

int32_t ws_elite_find(const ws_elite_galaxy *galaxy, const char *name, int32_t from)
{
    size_t size = strlen(name);
    for (int32_t index = from; index < WS_ELITE_SYSTEMS; index++)
        if (ws_ascii_same(name, size, galaxy->systems[index].name))
            return index;
    return -1;
}
