/* A guest's fingerprint, from what sshd exposes. */
#include "app/guest_key.h"
#include "support/home.h"

#include <stdlib.h>
#include <string.h>

#define KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILeQsY8jZZV45wMP6EulX1HZseLvl1JdPWKnOOnPorJN"
#define OTHER_KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEFQmimrYCXRg7vorUEXM2JMSS0KBWWa9VMPvx9b6TUY"

static bool fingerprint_after(const char *methods, Fingerprint *key, Message *why)
{
    write_file("auth", methods);
    setenv("SSH_USER_AUTH", "auth", true);
    return guest_key_fingerprint(key, why);
}

static void first_public_key_gives_the_fingerprint(void **state)
{
    (void)state;
    static const char *const logins[] = {
        "publickey " KEY "\n",
        "password\nhostbased " OTHER_KEY "\npublickey " KEY "\npublickey " OTHER_KEY "\n",
    };
    for (size_t i = 0; i < sizeof logins / sizeof *logins; i++) {
        Fingerprint key;
        Message why = {{0}};
        const bool known = fingerprint_after(logins[i], &key, &why);
        if (strstr(why.text, "cannot run ssh-keygen")) {
            print_message("needs ssh-keygen\n");
            skip();
        }
        assert_true(known);
        assert_string_equal(key.text, "SHA256:FYB1n8LSTYHNFYHEkSxXhmxIvI0b1wZvoOq+zEZoR7I");
    }
}

static void guest_without_a_key_has_none(void **state)
{
    (void)state;
    static const char *const logins[] = {"", "none\n", "password\nhostbased " KEY "\n"};
    Fingerprint key = {"stale"};
    unsetenv("SSH_USER_AUTH");
    assert_true(guest_key_fingerprint(&key, &(Message){{0}}) && !key.text[0]);
    for (size_t i = 0; i < sizeof logins / sizeof *logins; i++) {
        assert_true(fingerprint_after(logins[i], &key, &(Message){{0}}) && !key.text[0]);
    }
}

static void failure_names_its_cause(void **state)
{
    (void)state;
    Fingerprint key;
    Message why;
    assert_false(fingerprint_after("publickey ssh-ed25519 AAAA\n", &key, &why));
    assert_contains(why.text, "ssh-keygen");

    Page path = {{0}};
    MESSAGE_ADD(path, "%s", getenv("PATH"));
    setenv("PATH", "/nonexistent", true);
    const bool known = fingerprint_after("publickey " KEY "\n", &key, &why);
    setenv("PATH", path.text, true);
    assert_false(known);
    assert_contains(why.text, "ssh-keygen");

    setenv("SSH_USER_AUTH", "absent", true);
    assert_false(guest_key_fingerprint(&key, &why));
    assert_contains(why.text, "SSH_USER_AUTH: absent: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(first_public_key_gives_the_fingerprint),
        TEST_AT_HOME(guest_without_a_key_has_none),
        TEST_AT_HOME(failure_names_its_cause),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
