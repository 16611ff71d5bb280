#include "check.h"

#include "carom/os/locale.h"

#include <stdlib.h>
#include <string.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %.15g, not from %.15g to %.15g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_near(double value, double wanted, double slack, const char *what, const char *file,
                int line)
{
    check_between(value, wanted - slack, wanted + slack, what, file, line);
}

void check_text(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != wanted) {
        print_error("\"%s\" is %s:\n%s\n", part, wanted ? "missing from" : "unwanted in", text);
        _fail(file, line);
    }
}

int use_utf8(void **state)
{
    (void)state;
    locale_use_utf8();
    return MB_CUR_MAX > 1 ? 0 : -1;
}
