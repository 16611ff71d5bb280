/* What every fuzz target has in common. Its inputs come from libFuzzer, or from driver.c. */
#ifndef CAROM_TESTS_FUZZ_H
#define CAROM_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Unlike assert, it holds in every kind of build. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* A private directory for the one file that a target reads. Both are removed at exit. */
const char *fuzz_directory(void);

/* Opens that file, making it if need be. Its path comes back through `path`. */
int fuzz_open(const char *name, const char **path);

/* Makes these bytes the end of the file, from `offset` on. */
void fuzz_write(int file, size_t offset, const void *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
