#include <worldseed/names.h>
#include <worldseed/params.h>

static const ws_syllable starts[] = {
    {"ba", 2},  {"be", 2},  {"bi", 2},  {"bo", 2},  {"da", 2},  {"de", 2},  {"di", 2},  {"do", 2},
    {"ha", 2},  {"he", 2},  {"hi", 2},  {"ho", 2},  {"la", 2},  {"le", 2},  {"li", 2},  {"lo", 2},
    {"ma", 2},  {"me", 2},  {"mi", 2},  {"mo", 2},  {"ra", 2},  {"re", 2},  {"ri", 2},  {"ro", 2},
    {"va", 2},  {"ve", 2},  {"vi", 2},  {"vo", 2},  {"za", 2},  {"ze", 2},  {"zi", 2},  {"zo", 2},
    {"tha", 3}, {"the", 3}, {"thi", 3}, {"tho", 3}, {"dra", 3}, {"dre", 3}, {"dri", 3}, {"dro", 3},
    {"bra", 3}, {"bre", 3}, {"bri", 3}, {"bro", 3}, {"sha", 3}, {"she", 3}, {"shi", 3}, {"sho", 3}};
static const ws_syllable middles[] = {
    {"la", 2}, {"le", 2}, {"li", 2}, {"lo", 2}, {"ra", 2}, {"re", 2}, {"ri", 2}, {"ro", 2},
    {"va", 2}, {"ve", 2}, {"vi", 2}, {"vo", 2}, {"ma", 2}, {"me", 2}, {"mi", 2}, {"mo", 2},
    {"da", 2}, {"de", 2}, {"di", 2}, {"do", 2}, {"za", 2}, {"ze", 2}, {"zi", 2}, {"zo", 2}};
static const ws_syllable ends[] = {
    {"la", 2}, {"lar", 3}, {"le", 2}, {"ler", 3}, {"li", 2}, {"lir", 3}, {"lo", 2}, {"lor", 3},
    {"ra", 2}, {"rar", 3}, {"re", 2}, {"rer", 3}, {"ri", 2}, {"rir", 3}, {"ro", 2}, {"ror", 3},
    {"va", 2}, {"var", 3}, {"ve", 2}, {"ver", 3}, {"vi", 2}, {"vir", 3}, {"vo", 2}, {"vor", 3},
    {"ma", 2}, {"mar", 3}, {"me", 2}, {"mer", 3}, {"mi", 2}, {"mir", 3}, {"mo", 2}, {"mor", 3},
    {"da", 2}, {"dar", 3}, {"de", 2}, {"der", 3}, {"di", 2}, {"dir", 3}, {"do", 2}, {"dor", 3},
    {"za", 2}, {"zar", 3}, {"ze", 2}, {"zer", 3}, {"zi", 2}, {"zir", 3}, {"zo", 2}, {"zor", 3}};
static const ws_name_style styles[] = {
    {"plain", {starts, WS_COUNT(starts)}, {middles, WS_COUNT(middles)}, {ends, WS_COUNT(ends)}}};
static const char *const kinds[] = {"Reach", "Drift", "Veil", "March"};
const ws_name_tables ws_builtin_names = {
    styles,
    1,
    {"regions", {starts, WS_COUNT(starts)}, {middles, WS_COUNT(middles)}, {ends, WS_COUNT(ends)}},
    kinds,
    WS_COUNT(kinds)};
