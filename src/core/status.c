#include <worldseed/status.h>

const char *ws_version(void)
{
    return WS_VERSION;
}

const char *ws_status_text(ws_status status)
{
    switch (status) {
    case WS_OK:
        return "success";
    case WS_ERR_PARAM:
        return "a parameter is unknown, malformed or out of range";
    case WS_ERR_LIMIT:
        return "the parameters together ask for too much work";
    case WS_ERR_NOT_FOUND:
        return "nothing has that path, id or name";
    case WS_ERR_METHOD:
        return "the route does not take a body";
    case WS_ERR_REVISION:
        return "the pinned revision cannot be served";
    case WS_ERR_TOO_LARGE:
        return "an input is past its size limit";
    case WS_ERR_MEDIA:
        return "an input is damaged or not of the expected format";
    case WS_ERR_MEMORY:
        return "the memory limit was reached";
    case WS_ERR_BUSY:
        return "the server cannot take the work now";
    case WS_ERR_UNAVAILABLE:
        return "the feature needs a setting that has not been made";
    case WS_STATUS_COUNT:
        break;
    }
    return "unknown status";
}
