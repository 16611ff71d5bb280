/* Times the disc solver and, given HAVE_CHIPMUNK, Chipmunk on the same scenes in the same run. */
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif

static const double frame_seconds = 1.0 / 60;
static const double cover = 0.2;
static const double speed = 250;

typedef struct {
    size_t count;
    double gravity;
    int warm_up_frames, timed_frames;
    int rounds; /* the fastest counts, since other work on the machine only ever adds time */
} Trial;

typedef struct {
    Vec2 field;
    DiscRules rules;
    Disc *discs;
    size_t count;
} Scene;

/* Moves an engine on by a frame and returns the sum of all its coordinates. */
typedef double FrameFunction(void *engine);

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* NAN where the C library does not tell. */
static double heap_bytes(void)
{
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
#else
    return NAN;
#endif
}

static Discs *scattered(const Scene *scene, Random *random)
{
    Discs *world = discs_create(scene->field, scene->rules, NULL, 0);
    if (discs_scatter(world, scene->discs, scene->count, random) != scene->count) {
        abort();
    }
    return world;
}

static Scene scene_new(size_t count, double gravity)
{
    Random random = random_seeded(1);
    Scene scene = {
        .rules = {.gravity = gravity, .restitution = 1},
        .discs = memory_new(count, sizeof(Disc)),
        .count = count,
    };
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        Disc *disc = &scene.discs[i];
        disc->radius = random_between(&random, 9, 30);
        disc->velocity = vec_polar(speed, random_between(&random, 0, 2 * PI));
        disc->mass = PI * disc->radius * disc->radius;
        area += disc->mass;
    }
    scene.field = vec_scale((Vec2){5, 4}, sqrt(area / cover / (5 * 4)));

    Discs *world = scattered(&scene, &random);
    for (size_t i = 0; i < count; i++) {
        scene.discs[i] = discs_get(world, i);
    }
    discs_destroy(world);
    return scene;
}

static double ms_per_frame(const Trial *trial, FrameFunction *frame, void *engine)
{
    double sum = 0;
    for (int i = 0; i < trial->warm_up_frames; i++) {
        sum += frame(engine);
    }
    const double start = cpu_ms();
    for (int i = 0; i < trial->timed_frames; i++) {
        sum += frame(engine);
    }
    return isfinite(sum) ? (cpu_ms() - start) / trial->timed_frames : NAN;
}

static double carom_frame(void *engine)
{
    Discs *world = engine;
    discs_advance(world, discs_time(world) + frame_seconds, SIZE_MAX);
    const size_t count = discs_count(world);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 position = discs_get(world, i).position;
        sum += position.x + position.y;
    }
    return sum;
}

typedef struct {
    double ms, bytes_per_disc, energy_drift;
} Result;

static Result run_carom(const Trial *trial, const Scene *scene)
{
    const double heap_before = heap_bytes();
    Discs *world = discs_create(scene->field, scene->rules, scene->discs, scene->count);
    const double energy = discs_energy(world);
    Result result = {.ms = ms_per_frame(trial, carom_frame, world)};
    result.bytes_per_disc = (heap_bytes() - heap_before) / (double)scene->count;
    result.energy_drift = fabs(discs_energy(world) / energy - 1);
    discs_destroy(world);
    return result;
}

#ifdef HAVE_CHIPMUNK

enum { WALLS = 4 };

typedef struct {
    double hash_cell; /* 0 for the bounding-box tree */
    int hash_slots_per_disc;
} Tuning;

static const Tuning tunings[] = {{0, 0}, {60, 10}, {90, 10}, {110, 4}, {130, 2}};

typedef struct {
    cpSpace *space;
    cpShape **shapes; /* the discs, then the walls */
    cpBody **bodies;
    size_t count;
} Chipmunk;

static cpShape *add_elastic(cpSpace *space, cpShape *shape)
{
    cpShapeSetElasticity(shape, 1);
    return cpSpaceAddShape(space, shape);
}

static Chipmunk chipmunk_new(const Scene *scene, Tuning tuning)
{
    const Chipmunk engine = {
        .space = cpSpaceNew(),
        .shapes = (cpShape **)memory_new(scene->count + WALLS, sizeof(cpShape *)),
        .bodies = (cpBody **)memory_new(scene->count, sizeof(cpBody *)),
        .count = scene->count,
    };
    /* The least work that it can be asked for, whatever that does to its accuracy. */
    cpSpaceSetIterations(engine.space, 1);
    cpSpaceSetCollisionPersistence(engine.space, 1);
    cpSpaceSetGravity(engine.space, cpv(0, -scene->rules.gravity));
    if (tuning.hash_cell > 0) {
        cpSpaceUseSpatialHash(engine.space, tuning.hash_cell,
                              tuning.hash_slots_per_disc * (int)scene->count);
    }

    for (size_t i = 0; i < scene->count; i++) {
        const Disc disc = scene->discs[i];
        cpBody *body = cpSpaceAddBody(engine.space, cpBodyNew(disc.mass, INFINITY));
        cpBodySetPosition(body, cpv(disc.position.x, disc.position.y));
        cpBodySetVelocity(body, cpv(disc.velocity.x, disc.velocity.y));
        engine.bodies[i] = body;
        engine.shapes[i] = add_elastic(engine.space, cpCircleShapeNew(body, disc.radius, cpvzero));
    }

    const double half_thickness = 50;
    const double low = -half_thickness;
    const cpVect high = {scene->field.x + half_thickness, scene->field.y + half_thickness};
    const cpVect corners[WALLS] = {{low, low}, {high.x, low}, high, {low, high.y}};
    for (size_t i = 0; i < WALLS; i++) {
        cpShape *wall = cpSegmentShapeNew(cpSpaceGetStaticBody(engine.space), corners[i],
                                          corners[(i + 1) % WALLS], half_thickness);
        engine.shapes[scene->count + i] = add_elastic(engine.space, wall);
    }
    return engine;
}

static void chipmunk_free(Chipmunk *engine)
{
    cpSpaceFree(engine->space);
    for (size_t i = 0; i < engine->count + WALLS; i++) {
        cpShapeFree(engine->shapes[i]);
    }
    for (size_t i = 0; i < engine->count; i++) {
        cpBodyFree(engine->bodies[i]);
    }
    free((void *)engine->shapes);
    free((void *)engine->bodies);
}

static double chipmunk_frame(void *engine)
{
    const Chipmunk *chipmunk = engine;
    cpSpaceStep(chipmunk->space, frame_seconds);
    double sum = 0;
    for (size_t i = 0; i < chipmunk->count; i++) {
        const cpVect position = cpBodyGetPosition(chipmunk->bodies[i]);
        sum += position.x + position.y;
    }
    return sum;
}

static void race_chipmunk(const Trial *trial, const Scene *scene, double *tree_ms, double *hash_ms)
{
    for (size_t i = 0; i < COUNT_OF(tunings); i++) {
        Chipmunk engine = chipmunk_new(scene, tunings[i]);
        double *best = tunings[i].hash_cell > 0 ? hash_ms : tree_ms;
        *best = fmin(*best, ms_per_frame(trial, chipmunk_frame, &engine));
        chipmunk_free(&engine);
    }
}

#endif

typedef struct {
    Result carom;
    double tree_ms, hash_ms;
} Row;

static Row measure(const Trial *trial)
{
    const Scene scene = scene_new(trial->count, trial->gravity);
    Row row = {.carom.ms = INFINITY, .tree_ms = INFINITY, .hash_ms = INFINITY};
    for (int round = 0; round < trial->rounds; round++) {
        const Result result = run_carom(trial, &scene);
        row.carom = result.ms < row.carom.ms ? result : row.carom;
#ifdef HAVE_CHIPMUNK
        race_chipmunk(trial, &scene, &row.tree_ms, &row.hash_ms);
#endif
    }
    free(scene.discs);
    return row;
}

static void print_frame_costs(void)
{
    static const Trial trials[] = {
        {.count = 1000, .warm_up_frames = 60, .timed_frames = 600, .rounds = 5},
        {.count = 10000, .warm_up_frames = 30, .timed_frames = 90, .rounds = 3},
        {.count = 100000, .warm_up_frames = 10, .timed_frames = 15, .rounds = 2},
        {.count = 1000, .gravity = 300, .warm_up_frames = 300, .timed_frames = 600, .rounds = 3},
    };
    Row rows[COUNT_OF(trials)];
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        rows[i] = measure(&trials[i]);
    }

    printf("CPU ms per 1/60 s, reading out every position\n");
    printf("%7s %8s %11s %13s %8s", "discs", "gravity", "bytes/disc", "energy drift", "carom");
#ifdef HAVE_CHIPMUNK
    printf(" %14s %14s %9s", "Chipmunk tree", "Chipmunk hash", "speed-up");
#endif
    printf("\n");
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        const Row row = rows[i];
        printf("%7zu %8.0f %11.0f %13.0e %8.4f", trials[i].count, trials[i].gravity,
               row.carom.bytes_per_disc, row.carom.energy_drift, row.carom.ms);
#ifdef HAVE_CHIPMUNK
        printf(" %14.3f %14.3f %8.1fx", row.tree_ms, row.hash_ms,
               fmin(row.tree_ms, row.hash_ms) / row.carom.ms);
#endif
        printf("\n");
    }
}

/* Prints the time since `start`, and returns the start of the next lap. */
static double print_lap(const char *name, double start)
{
    printf("%20s %6.1f\n", name, cpu_ms() - start);
    return cpu_ms();
}

static void print_edit_costs(void)
{
    const Scene scene = scene_new(100000, 0);
    Random random = random_seeded(2);
    printf("\nCPU ms per call, with %zu discs\n", scene.count);

    double start = cpu_ms();
    Discs *world = scattered(&scene, &random);
    start = print_lap("create and scatter", start);
    discs_set_rules(world, (DiscRules){.edges = EDGES_WRAP, .restitution = 1});
    start = print_lap("set rules", start);
    discs_scale_speeds(world, 2);
    start = print_lap("scale speeds", start);
    discs_truncate(world, scene.count - 1000);
    start = print_lap("remove 1000", start);
    discs_scatter(world, scene.discs, 1000, &random);
    print_lap("add 1000", start);

    discs_destroy(world);
    free(scene.discs);
}

int main(void)
{
    print_frame_costs();
    print_edit_costs();
    return EXIT_SUCCESS;
}
