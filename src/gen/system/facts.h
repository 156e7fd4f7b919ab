/* The facts about a system that prose may test, as in <[if ?moonless] this|that>. */
#ifndef WS_GEN_SYSTEM_FACTS_H
#define WS_GEN_SYSTEM_FACTS_H

#include <worldseed/system.h>

typedef struct ws_system_facts {
    const ws_galaxy *galaxy;
    const ws_star *star;
    const ws_system *system; /* NULL to have it generated, in the arena, if a fact needs it. */
    ws_arena *arena;
    bool out_of_memory; /* Set if that failed. */
} ws_system_facts;

/* For ws_writer_consult, with a ws_system_facts as the subject. */
bool ws_system_has_fact(void *subject, const char *fact);

#endif
