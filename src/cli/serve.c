/* worldseed serve: runs the server until a signal stops it. */
#include <malloc.h>
#include <math.h>
#include <signal.h>

#include "cli/command.h"
#include "http/server.h"

static const struct timespec TICK = {.tv_nsec = 250000000};

/* Ticks until one of the signals comes, or until a moment on the monotonic clock. */
static void tick_until(ws_server *server, const sigset_t *signals, double moment)
{
    while (ws_monotonic_seconds() < moment && sigtimedwait(signals, NULL, &TICK) < 0)
        ws_server_tick(server);
}

static ws_status run(const ws_invocation *invocation)
{
    const ws_settings *settings = &invocation->native->settings;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    /* A blocked signal arrives even if it is ignored, and nohup ignores this one. */
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);

    /* Give back the scratch memory that reading maps and packs took. */
    malloc_trim(0);

    ws_server server;
    ws_status status = ws_server_start(&server, invocation->native, invocation->problem);
    if (status == WS_OK) {
        bool six = strchr(settings->host, ':') != NULL;
        (void)fprintf(stderr,
                      "worldseed %s is serving http://%s%s%s:%d/ (%d threads, %d workers, %d MB)\n",
                      WS_VERSION, six ? "[" : "", settings->host, six ? "]" : "", server.port,
                      settings->threads, settings->workers, settings->memory_mb);
        tick_until(&server, &signals, INFINITY);
        server.draining = true;
        tick_until(&server, &signals, ws_monotonic_seconds() + settings->drain_s);
    }
    ws_server_stop(&server);
    return status;
}

const ws_command ws_serve_command = {
    .name = "serve",
    .operands = "",
    .summary = "Serve worlds over HTTP, with an explorer at the root.",
    .help =
        "  worldseed serve\n"
        "  worldseed serve --host 0.0.0.0 --port 80 --config worldseed.json\n\n"
        "A flag beats a WORLDSEED_* variable, which beats the settings file. PORT is honoured.\n"
        "SIGTERM, SIGHUP or Ctrl-C turns /readyz off, finishes accepted work and exits with 0.",
    .lists_settings = true,
    .run = run,
};
