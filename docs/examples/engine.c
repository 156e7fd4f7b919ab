/* Prints the answer to a URL with no server: ./engine '/planet/42.png' > planet.png */
#include <stdio.h>

#include <worldseed/engine.h>

int main(int argc, char **argv)
{
    ws_engine *engine = ws_engine_open();
    ws_response *response = ws_engine_get(engine, argc > 1 ? argv[1] : "/galaxy/42/start");
    int failed = ws_response_status(response) != 200;
    (void)fwrite(ws_response_body(response), 1, ws_response_size(response),
                 failed ? stderr : stdout);
    ws_response_free(response);
    ws_engine_close(engine);
    return failed;
}
