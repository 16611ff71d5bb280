#include "fuzz.h"

#include "carom/os/locale.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: required: %s\n", file, line, condition);
    abort();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    locale_use_utf8();
    return 0;
}
