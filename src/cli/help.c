#include "cli/command.h"

/* The Windows build has no server. */
#ifdef _WIN32
#define SERVE_EXAMPLE ""
#define SETTINGS_HINT                                                                              \
    "\nIt also takes the settings in docs/deployment.md, such as --maps and --packs."
#else
#define SERVE_EXAMPLE "  worldseed serve\n"
#define SETTINGS_HINT                                                                              \
    "\nIt also takes the settings that `worldseed serve --help` lists, such as --maps."
#endif

void ws_print_overview(FILE *out)
{
    (void)fprintf(out,
                  "worldseed %s: deterministic generated worlds, over HTTP or straight to a "
                  "file.\n\nUsage: worldseed COMMAND [OPTIONS]\n\n",
                  WS_VERSION);
    for (const ws_command *const *command = ws_commands; *command; command++)
        (void)fprintf(out, "  %-8s %s\n", (*command)->name, (*command)->summary);
    (void)fputs("\nTry:\n" SERVE_EXAMPLE "  worldseed get '/galaxy/42/sector/0/0?pretty'\n  "
                "worldseed get /galaxy/42.png -o galaxy.png\n\n`worldseed COMMAND --help` says "
                "more; `worldseed --version` prints the version.\n",
                out);
}

static void print_options(const char *title, const ws_schema *schema)
{
    printf("\n%s\n", title);
    for (int32_t i = 0; i < schema->count; i++) {
        const ws_param *param = &schema->params[i];
        printf("  %s--", strcmp(param->name, "output") == 0 ? "-o, " : "");
        for (const char *c = param->name; *c; c++)
            putchar(*c == '_' ? '-' : *c);
        bool number = param->type == WS_PARAM_INT || param->type == WS_PARAM_REAL;
        if (param->type != WS_PARAM_BOOL)
            printf(number ? " N" : " VALUE");
        for (int32_t k = 0; param->options && param->options[k]; k++)
            printf("%s%s", k ? ", " : ": ", param->options[k]);
        printf("\n      %s", param->description);
        if (number && !param->automatic && !param->required)
            printf(" Default %.12g.", param->initial);
        putchar('\n');
    }
}

void ws_print_command_help(const ws_command *command)
{
    printf("Usage: worldseed %s [OPTIONS] %s\n\n%s\n\n%s\n", command->name, command->operands,
           command->summary, command->help);
    if (command->schema)
        print_options("Options:", command->schema);
    if (command->lists_settings)
        print_options(
            "Settings (--cache-mb is also WORLDSEED_CACHE_MB, and cache_mb in the settings file):",
            &ws_settings_schema);
    else
        puts(SETTINGS_HINT);
}
