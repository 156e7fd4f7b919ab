/* The commands of the worldseed program. Each describes its options with a parameter table. */
#ifndef WS_CLI_COMMAND_H
#define WS_CLI_COMMAND_H

#include <stdio.h>

#include "host/native.h"

typedef struct ws_invocation {
    ws_native *native;
    const void *options; /* The struct that the command's schema describes. */
    char *const *operands;
    int32_t operand_count;
    ws_problem *problem;
} ws_invocation;

typedef struct ws_command {
    const char *name;
    const char *operands; /* For the usage line. */
    int32_t min_operands, max_operands;
    const char *summary, *help;
    const ws_schema *schema; /* May be NULL. An option named output is also -o. */
    size_t options_size;
    bool lists_settings; /* Every command takes the settings; this one's help lists them. */
    ws_status (*run)(const ws_invocation *invocation);
} ws_command;

/* Ends with NULL. */
extern const ws_command *const ws_commands[];

void ws_print_overview(FILE *out);
void ws_print_command_help(const ws_command *command);

#endif
