#include "carom/os/locale.h"

#include <locale.h>

void locale_use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8")) {
        setlocale(LC_CTYPE, "");
    }
}
