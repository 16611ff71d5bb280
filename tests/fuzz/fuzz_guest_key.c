/* Any file in SSH_USER_AUTH gives a whole fingerprint, no key, or a printable reason. */
#include "app/guest_key.h"
#include "fuzz.h"

#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = NULL;
    const int file = fuzz_open("methods", &path);
    fuzz_write(file, 0, data, size);
    close(file);
    setenv("SSH_USER_AUTH", path, 1);

    Fingerprint key;
    Message why = {{0}};
    const bool known = guest_key_fingerprint(&key, &why);
    REQUIRE(known == !why.text[0] && !text_fault(why.text));
    REQUIRE(!key.text[0] || (known && fingerprint_parse(key.text, &(Fingerprint){{0}})));
    return 0;
}
