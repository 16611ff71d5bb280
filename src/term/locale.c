#include "carom/term/screen.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool environment_names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG", NULL};
    for (size_t i = 0; variables[i]; i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) {
            const char *codeset = strchr(name, '.') ? strchr(name, '.') + 1 : name;
            return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
        }
    }
    return false;
}

/* ssh forwards the name of the player's locale, which the server often has not installed. */
bool screen_set_locale(void)
{
    const bool installed = setlocale(LC_CTYPE, "") != NULL;
    if (installed && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return true;
    }
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    return !installed && environment_names_utf8();
}
