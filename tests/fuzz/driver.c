/* Runs a fuzz target without libFuzzer: on each sample in a directory, and on seeded mutations.
 *
 * Usage: drive_TARGET SAMPLES MUTANTS */
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "fuzz.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_SAMPLES = 64, LONGEST_INPUT = 2048 };

typedef struct {
    uint8_t bytes[LONGEST_INPUT];
    int size;
} Sample;

/* An exact copy lets a sanitizer see a read past the end. */
static void try_input(const Sample *input)
{
    uint8_t *copy = memory_new((size_t)input->size, 1);
    memcpy(copy, input->bytes, (size_t)input->size);
    LLVMFuzzerTestOneInput(copy, (size_t)input->size);
    free(copy);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int read_samples(Sample samples[MAX_SAMPLES])
{
    struct dirent **entries = NULL;
    const int count = scandir(".", &entries, is_visible, alphasort);
    REQUIRE(count > 0 && count <= MAX_SAMPLES);
    for (int i = 0; i < count; i++) {
        FILE *in = fopen(entries[i]->d_name, "rb");
        REQUIRE(in);
        samples[i].size = (int)fread(samples[i].bytes, 1, LONGEST_INPUT, in);
        fclose(in);
        free(entries[i]);
    }
    free(entries);
    return count;
}

/* Changes a byte, cuts some out, or brings some in from another sample. */
static void mutate(Sample *input, const Sample *donor, Random *random)
{
    const int at = random_int(random, 0, input->size);
    const int from = random_int(random, 0, donor->size);
    const int run = random_int(random, 1, 40);
    uint8_t *place = input->bytes + at;
    if (at < input->size && random_chance(random, 0.4)) {
        *place = (uint8_t)random_bits(random);
    } else if (random_chance(random, 0.4)) {
        const int cut = min_int(run, input->size - at);
        input->size -= cut;
        memmove(place, place + cut, (size_t)(input->size - at));
    } else {
        const int added = min_int(run, min_int(donor->size - from, LONGEST_INPUT - input->size));
        memmove(place + added, place, (size_t)(input->size - at));
        memcpy(place, donor->bytes + from, (size_t)added);
        input->size += added;
    }
}

int main(int argc, char **argv)
{
    static Sample samples[MAX_SAMPLES];
    REQUIRE(argc == 3 && chdir(argv[1]) == 0);
    const int mutants = (int)strtol(argv[2], NULL, 10);
    const int count = read_samples(samples);
    LLVMFuzzerInitialize(&argc, &argv);

    Random random = random_seeded(1);
    for (int i = 0; i < count + mutants; i++) {
        Sample input = samples[i % count];
        const int most = i % 16 == 0 ? 200 : 4;
        for (int left = i < count ? 0 : random_int(&random, 1, most); left > 0; left--) {
            mutate(&input, &samples[random_int(&random, 0, count - 1)], &random);
        }
        try_input(&input);
    }
    return EXIT_SUCCESS;
}
