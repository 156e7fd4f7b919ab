/*
 * Regions, and the names that come from them. A region's name spells its place in a block of 256
 * by 256 regions; a star's name spells its sector's place in the region, and its slot.
 */
#include "gen/galaxy/region.h"

#include <worldseed/seed.h>

#include <worldseed/pins.h>

#include "core/ascii.h"
#include "core/decimal.h"
#include "core/maths.h"
#include "gen/galaxy/id.h"

enum {
    BLOCK_REGIONS = 256,
    MAX_WORDS = 4 /* Star, region, kind and block. */
};

_Static_assert(WS_STAR_NAMES_NEEDED == WS_REGION_CELLS * WS_SECTOR_MAX_STARS, "a word a slot");
_Static_assert(WS_REGION_NAMES_NEEDED == BLOCK_REGIONS * BLOCK_REGIONS, "a name a region");

/* Sector coordinates after the bending that makes regions square. */
typedef struct place {
    int64_t x, y;
} place;

/* From -256 to 256 and back in two parabolas, once in 64 steps. */
static int32_t wave(uint64_t step)
{
    int32_t t = (int32_t)(step & 31);
    return step & 32 ? -t * (32 - t) : t * (32 - t);
}

static int64_t bend(uint64_t phases, int64_t along)
{
    uint64_t step = (uint64_t)along;
    return ws_floor_div(3 * wave(step + phases) + 2 * wave(step * 5 / 2 + (phases >> 8)), 256);
}

/* Each axis slides by a wave along the other, which can be undone exactly. */
static place straighten(const ws_galaxy *galaxy, int64_t x, int64_t y)
{
    x += bend(galaxy->name_seed, y);
    return (place){x, y + bend(galaxy->name_seed >> 16, x)};
}

static place unstraighten(const ws_galaxy *galaxy, int64_t x, int64_t y)
{
    y -= bend(galaxy->name_seed >> 16, x);
    return (place){x - bend(galaxy->name_seed, y), y};
}

static ws_region region_at(place at)
{
    return (ws_region){(int32_t)ws_floor_div(at.x, WS_REGION_SECTORS),
                       (int32_t)ws_floor_div(at.y, WS_REGION_SECTORS)};
}

static place sector_in(const ws_galaxy *galaxy, ws_region region, int32_t x, int32_t y)
{
    return unstraighten(galaxy, (int64_t)region.x * WS_REGION_SECTORS + x,
                        (int64_t)region.y * WS_REGION_SECTORS + y);
}

ws_region ws_region_of(const ws_galaxy *galaxy, int32_t sector_x, int32_t sector_y)
{
    return region_at(straighten(galaxy, sector_x, sector_y));
}

ws_vec2 ws_region_centre(const ws_galaxy *galaxy, ws_region region)
{
    place at = sector_in(galaxy, region, WS_REGION_SECTORS / 2, WS_REGION_SECTORS / 2);
    return (ws_vec2){(double)(at.x * WS_SECTOR_LY), (double)(at.y * WS_SECTOR_LY)};
}

static ws_correction_watch *watch_of(const ws_galaxy *galaxy)
{
    return galaxy->content ? galaxy->content->watch : NULL;
}

static ws_namer region_namer(const ws_galaxy *galaxy, ws_region region)
{
    uint64_t key = ws_seed_at(galaxy->name_seed, region.x, region.y);
    uint64_t style = (key >> 32) * (uint32_t)galaxy->names->style_count >> 32;
    return (ws_namer){&galaxy->names->styles[style], key, 0, watch_of(galaxy)};
}

ws_namer ws_namer_at(const ws_galaxy *galaxy, int32_t sector_x, int32_t sector_y)
{
    place at = straighten(galaxy, sector_x, sector_y);
    ws_namer namer = region_namer(galaxy, region_at(at));
    namer.cell = (uint32_t)(ws_floor_mod(at.y, WS_REGION_SECTORS) * WS_REGION_SECTORS +
                            ws_floor_mod(at.x, WS_REGION_SECTORS));
    return namer;
}

/* Block 0 is centred on the galaxy. */
static int32_t block_of(int32_t region)
{
    return (int32_t)ws_floor_div((int64_t)region + BLOCK_REGIONS / 2, BLOCK_REGIONS);
}

static uint32_t within_block(int32_t region)
{
    return (uint32_t)ws_floor_mod((int64_t)region + BLOCK_REGIONS / 2, BLOCK_REGIONS);
}

static uint64_t block_key(const ws_galaxy *galaxy, int32_t x, int32_t y)
{
    return ws_seed_at(~galaxy->name_seed, x, y);
}

/* Regions that share a word are this far apart in number, and differ in kind. */
static uint32_t words_in_use(const ws_name_tables *names)
{
    const ws_name_style *style = &names->regions;
    return (uint32_t)ws_maxi(style->starts.count * style->ends.count,
                             (WS_REGION_NAMES_NEEDED - 1) / names->region_kind_count + 1);
}

static uint32_t first_kind(const ws_name_tables *names, uint64_t key, uint32_t word)
{
    return ws_word_shift(key, word, 0, (uint32_t)names->region_kind_count);
}

static size_t write_region_name(const ws_galaxy *galaxy, ws_region region, bool respelt,
                                char out[WS_REGION_NAME_SIZE])
{
    const ws_name_tables *names = galaxy->names;
    int32_t block_x = block_of(region.x), block_y = block_of(region.y);
    uint64_t key = block_key(galaxy, block_x, block_y);
    uint32_t number = within_block(region.y) * BLOCK_REGIONS + within_block(region.x);
    uint32_t words = words_in_use(names), word = number % words;
    uint32_t kind = ws_word_wrap(number / words + first_kind(names, key, word),
                                 (uint32_t)names->region_kind_count);

    char text[WS_REGION_NAME_SIZE + WS_DECIMAL_SIZE];
    ws_word syllables = ws_word_of(&names->regions, key, word);
    char *at = text + (respelt ? ws_word_write(&names->regions, syllables, watch_of(galaxy), text)
                               : ws_word_spell(&names->regions, syllables, text));
    *at++ = ' ';
    for (const char *letter = names->region_kinds[kind]; *letter; letter++)
        *at++ = *letter;
    if (block_x != 0 || block_y != 0) {
        *at++ = ' ';
        at = ws_bearing_write(at, block_x, block_y, "EWSN");
    }
    *at = '\0';
    size_t size = (size_t)(at - text);
    memcpy(out, text, size + 1);
    return size;
}

size_t ws_region_name(const ws_galaxy *galaxy, ws_region region, char out[WS_REGION_NAME_SIZE])
{
    return write_region_name(galaxy, region, true, out);
}

size_t ws_star_full_name(const ws_galaxy *galaxy, const ws_star *star, char out[WS_FULL_NAME_SIZE])
{
    size_t size = strlen(star->name);
    memcpy(out, star->name, size);
    out[size++] = ' ';
    return size +
           ws_region_name(galaxy, ws_region_of(galaxy, star->key.x, star->key.y), out + size);
}

/* How many of the first size characters differ, counting no further than 2. */
static int32_t count_differences(const char *name, const char *text, size_t size)
{
    int32_t count = 0;
    for (size_t i = 0; i < size && count < 2; i++) {
        if (!name[i])
            return 2;
        count += ws_ascii_lower(name[i]) != ws_ascii_lower(text[i]);
    }
    return count;
}

/* A respelling changes one letter, so only a text that is one letter off can be the old spelling.
 */
static bool star_name_starts_with(const ws_galaxy *galaxy, const ws_star *star, const char *text,
                                  size_t size)
{
    int32_t differences = count_differences(star->name, text, size);
    if (differences != 1)
        return differences == 0;
    const ws_pin *pin = ws_galaxy_pin(galaxy, star->key);
    ws_namer namer = ws_namer_at(galaxy, star->key.x, star->key.y);
    char old[WS_WORD_SIZE];
    ws_word_spell(namer.style, ws_namer_word(&namer, star->key.slot), old);
    return !(pin && pin->name) && count_differences(old, text, size) == 0;
}

bool ws_full_name_starts_with(const ws_galaxy *galaxy, const ws_star *star, const char *text,
                              size_t size)
{
    size_t name_size = strlen(star->name);
    if (!star_name_starts_with(galaxy, star, text, size < name_size ? size : name_size))
        return false;
    if (size <= name_size)
        return true;
    ws_region region = ws_region_of(galaxy, star->key.x, star->key.y);
    char rest[1 + WS_REGION_NAME_SIZE] = " ";
    for (int32_t respelt = 1; respelt >= 0; respelt--) {
        write_region_name(galaxy, region, respelt, rest + 1);
        if (count_differences(rest, text + name_size, size - name_size) == 0)
            return true;
    }
    return false;
}

typedef struct span {
    const char *text;
    size_t size;
} span;

/* Returns the count of words, or MAX_WORDS + 1 if there are more. */
static int32_t split_words(const char *text, span words[MAX_WORDS])
{
    for (int32_t count = 0;; count++) {
        while (ws_ascii_space(*text))
            text++;
        if (!*text || count == MAX_WORDS)
            return count + (*text != '\0');
        words[count].text = text;
        while (*text && !ws_ascii_space(*text))
            text++;
        words[count].size = (size_t)(text - words[count].text);
    }
}

static bool read_block(span word, int32_t *x, int32_t *y)
{
    const int32_t farthest = INT32_MAX / WS_REGION_SECTORS / BLOCK_REGIONS + 1;
    const char *end = word.text + word.size;
    return ws_bearing_read(&word.text, end, x, y) && word.text == end && (*x != 0 || *y != 0) &&
           *x >= -farthest && *x <= farthest && *y >= -farthest && *y <= farthest;
}

static bool read_region(const ws_galaxy *galaxy, const span *words, int32_t count, ws_region *out)
{
    const ws_name_tables *names = galaxy->names;
    int32_t block_x = 0, block_y = 0;
    if (count != 2 && (count != 3 || !read_block(words[2], &block_x, &block_y)))
        return false;
    uint64_t key = block_key(galaxy, block_x, block_y);
    uint32_t word, kind = 0, kinds = (uint32_t)names->region_kind_count;
    while (kind < kinds && !ws_ascii_same(words[1].text, words[1].size, names->region_kinds[kind]))
        kind++;
    if (kind == kinds || !ws_word_read(&names->regions, key, words[0].text, words[0].size, &word) ||
        word >= words_in_use(names))
        return false;
    uint32_t number =
        (kind + kinds - first_kind(names, key, word)) % kinds * words_in_use(names) + word;
    if (number >= WS_REGION_NAMES_NEEDED)
        return false;
    out->x = block_x * BLOCK_REGIONS + (int32_t)(number % BLOCK_REGIONS) - BLOCK_REGIONS / 2;
    out->y = block_y * BLOCK_REGIONS + (int32_t)(number / BLOCK_REGIONS) - BLOCK_REGIONS / 2;
    return true;
}

bool ws_region_decode(const ws_galaxy *galaxy, const char *name, ws_region *out)
{
    span words[MAX_WORDS];
    int32_t count = split_words(name, words);
    return read_region(galaxy, words, count, out);
}

bool ws_full_name_decode(const ws_galaxy *galaxy, const char *full_name, ws_star_key *out)
{
    if (ws_pin_decode(galaxy, full_name, out))
        return true;
    span words[MAX_WORDS];
    int32_t count = split_words(full_name, words);
    ws_region region;
    if (!read_region(galaxy, words + 1, count - 1, &region))
        return false;
    ws_namer namer = region_namer(galaxy, region);
    uint32_t number;
    if (!ws_word_read(namer.style, namer.key, words[0].text, words[0].size, &number) ||
        number >= WS_STAR_NAMES_NEEDED)
        return false;
    int32_t cell = (int32_t)(number % WS_REGION_CELLS);
    place at = sector_in(galaxy, region, cell % WS_REGION_SECTORS, cell / WS_REGION_SECTORS);
    if (at.x < INT32_MIN || at.x > INT32_MAX || at.y < INT32_MIN || at.y > INT32_MAX)
        return false;
    *out = (ws_star_key){(int32_t)at.x, (int32_t)at.y, (int32_t)(number / WS_REGION_CELLS)};
    return true;
}
