/* Reads the command line, opens the host and runs one command. */
#include <getopt.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "api/value.h"
#include "cli/command.h"

#define COMMAND(name) extern const ws_command ws_##name##_command;
#include "cli/commands.def"
#undef COMMAND

const ws_command *const ws_commands[] = {
#define COMMAND(name) &ws_##name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL};

enum {
    MAX_OPTIONS = 96,
    FIRST_CODE = 256
};

typedef struct option_table {
    struct option options[MAX_OPTIONS + 2];
    const ws_param *params[MAX_OPTIONS];
    char names[MAX_OPTIONS][32];
    const char *name_list[MAX_OPTIONS + 1];
    int32_t count, own_count;
} option_table;

static void add_options(option_table *table, const ws_schema *schema)
{
    for (int32_t i = 0; schema && i < schema->count; i++) {
        const ws_param *param = &schema->params[i];
        char *name = table->names[table->count];
        (void)snprintf(name, sizeof table->names[0], "--%s", param->name);
        for (char *c = name; (c = strchr(c, '_'));)
            *c = '-';
        int code = strcmp(param->name, "output") == 0 ? 'o' : FIRST_CODE + table->count;
        table->options[table->count] = (struct option){
            name + 2, param->type == WS_PARAM_BOOL ? optional_argument : required_argument, NULL,
            code};
        table->name_list[table->count] = name;
        table->params[table->count++] = param;
    }
}

static ws_status refuse_option(const option_table *table, int code, const char *word,
                               ws_problem *problem)
{
    if (code == ':')
        return ws_fail(problem, WS_ERR_PARAM, "%.60s needs a value.", word);
    /* What follows an equals sign may be a secret. */
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    ws_fail(problem, WS_ERR_PARAM, "There is no option %s.", name);
    ws_problem_suggest(problem, name, table->name_list);
    return WS_ERR_PARAM;
}

/* Sets the command's own options, and lists the settings in flags. */
static ws_status read_options(const ws_command *command, int argc, char **argv, void *options,
                              ws_flag *flags, int32_t *flag_count, bool *help, ws_problem *problem)
{
    static option_table table;
    add_options(&table, command->schema);
    table.own_count = table.count;
    add_options(&table, &ws_settings_schema);
    table.options[table.count] = (struct option){"help", no_argument, NULL, 'h'};
    for (int code; (code = getopt_long(argc, argv, ":ho:", table.options, NULL)) != -1;) {
        if (code == 'h') {
            *help = true;
            return WS_OK;
        }
        int32_t i = 0;
        while (i < table.count && table.options[i].val != code)
            i++;
        if (i == table.count)
            return refuse_option(&table, code, code == 'o' ? "-o" : argv[optind - 1], problem);
        const char *value = optarg ? optarg : "true";
        if (i >= table.own_count)
            flags[(*flag_count)++] = (ws_flag){table.params[i], value};
        else if (ws_value_parse(table.params[i], value, options, problem) != WS_OK)
            return WS_ERR_PARAM;
    }
    return WS_OK;
}

static ws_status run_command(ws_arena *arena, const ws_command *command, int argc, char **argv,
                             ws_problem *problem)
{
    void *options = ws_arena_zeroed(arena, 1, command->options_size);
    ws_flag *flags = WS_NEW(arena, ws_flag, argc);
    if (!options || !flags)
        return WS_ERR_MEMORY;
    if (command->schema)
        ws_params_default(command->schema, options);
    int32_t flag_count = 0;
    bool help = false;
    ws_status status =
        read_options(command, argc, argv, options, flags, &flag_count, &help, problem);
    if (help)
        ws_print_command_help(command);
    if (help || status != WS_OK)
        return status;
    int32_t operand_count = argc - optind;
    if (operand_count < command->min_operands || operand_count > command->max_operands)
        return ws_fail(problem, WS_ERR_PARAM, "Usage: worldseed %s [OPTIONS] %s", command->name,
                       command->operands);

    static ws_native native;
    status = ws_native_open(&native, flags, flag_count, problem);
    if (status == WS_OK)
        status =
            command->run(&(ws_invocation){&native, options, argv + optind, operand_count, problem});
    ws_native_close(&native);
    return status;
}

static ws_status run(ws_arena *arena, int argc, char **argv, ws_problem *problem)
{
    const char *names[MAX_OPTIONS] = {NULL};
    for (int32_t i = 0; ws_commands[i]; i++) {
        if (strcmp(argv[0], ws_commands[i]->name) == 0)
            return run_command(arena, ws_commands[i], argc, argv, problem);
        names[i] = ws_commands[i]->name;
    }
    if (strcmp(argv[0], "--version") == 0) {
        puts("worldseed " WS_VERSION);
        return WS_OK;
    }
    if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0 ||
        strcmp(argv[0], "help") == 0) {
        ws_print_overview(stdout);
        return WS_OK;
    }
    ws_fail(problem, WS_ERR_PARAM, "There is no command '%.60s'. There are ", argv[0]);
    ws_problem_list(problem, names);
    ws_problem_add(problem, ".");
    ws_problem_suggest(problem, argv[0], names);
    return WS_ERR_PARAM;
}

int main(int argc, char **argv)
{
#ifdef _WIN32
    /* Otherwise each newline byte of a picture would become two. */
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (argc < 2) {
        ws_print_overview(stderr);
        return ws_status_describe(WS_ERR_PARAM)->exit_code;
    }
    ws_arena arena = ws_arena_make(SIZE_MAX);
    ws_problem problem = {""};
    ws_status status = run(&arena, argc - 1, argv + 1, &problem);
    ws_arena_free(&arena);
    if (status == WS_OK && (fflush(stdout) != 0 || ferror(stdout)))
        status = ws_fail(&problem, WS_ERR_UNAVAILABLE, "Cannot write to standard output.");
    if (status != WS_OK) {
        /* The detail may repeat what was typed or read from a file, which must not drive the
         * terminal. */
        for (char *c = problem.detail; *c; c++)
            if ((uint8_t)*c < ' ' && *c != '\n')
                *c = '?';
        (void)fprintf(stderr, "worldseed: %s\n", ws_problem_detail(&problem, status));
    }
    return ws_status_describe(status)->exit_code;
}
