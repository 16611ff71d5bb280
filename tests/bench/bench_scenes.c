/* Times every scene from ticks to the bytes for the terminal, in each graphics set and at three
 * sizes. Usage: bench_scenes [--all] [SEED], where --all gives each graphics set a row. */
#include "app/command.h"
#include "app/trace.h"
#include "app/words.h"
#include "carom/arcade/arcade.h"
#include "carom/os/locale.h"
#include "report.h"
#include "term/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FPS = 60, MOST_FRAMES = 15 * FPS, FEWEST_FRAMES = 20, FRAMES_PER_KEY = FPS / 4 };

static const double budget_ms = 700; /* a costly scene is cut short after this */
static const Target frame_target = {AT_MOST, 4};
static const ScreenSize sizes[] = {{40, 12}, {80, 24}, {400, 120}};
enum { SIZES = COUNT_OF(sizes), LARGEST = SIZES - 1 };

typedef struct {
    const char *label; /* where it is not the command line */
    const char *line;
    int menu_entry;
    bool oversized; /* and so held to no target */
} Scene;

typedef struct {
    uint64_t seed;
    bool every_set;
    Screen *screen;
    Report report;
} Bench;

typedef struct {
    double mean, slowest, first;
    Graphics graphics;
} Cost;

typedef struct {
    Words words;
    Command command;
} Parsed;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void insist(bool done, const Message *why)
{
    if (!done) {
        fprintf(stderr, "bench_scenes: %s\n", why->text);
        exit(EXIT_FAILURE);
    }
}

static void parse(Parsed *parsed, const char *line)
{
    Message why;
    Words *words = &parsed->words;
    command_init(&parsed->command);
    insist(words_split(words, line, &why) &&
               command_read(&parsed->command, FROM_COMMAND_LINE, words->count, words->items, &why),
           &why);
}

static void parsed_finish(Parsed *parsed)
{
    command_finish(&parsed->command);
    words_finish(&parsed->words);
}

static void press(Arcade *arcade, Key key)
{
    arcade_key(arcade, (KeyEvent){.key = key, .stroke = STROKE_PRESS});
}

/* Steers round and round, and serves, fires or restarts as soon as the game comes to rest, so
 * that idle frames do not thin the mean out. */
static void play(Arcade *arcade, int frame)
{
    static const Key arrows[] = {KEYCODE_UP, KEYCODE_RIGHT, KEYCODE_DOWN, KEYCODE_LEFT};
    if (frame % FRAMES_PER_KEY == 0) {
        press(arcade, arrows[(size_t)(frame / FRAMES_PER_KEY) % COUNT_OF(arrows)]);
    }
    if (frame == 0 || !arcade_needs(arcade).ticks) {
        press(arcade, KEYCODE_ENTER);
        press(arcade, ' ');
    }
}

static void show(Screen *screen, const Arcade *arcade, Canvas *canvas, Bytes *output)
{
    const Style style = {arcade_needs(arcade).graphics, DEPTH_256, .unicode = true,
                         .cell_aspect = USUAL_CELL_ASPECT};
    canvas_begin(canvas, style);
    arcade_draw(arcade, canvas);
    canvas_end(canvas);
    screen_update(screen, canvas, output);
    output->length = 0;
}

static Cost time_arcade(Screen *screen, Arcade *arcade, ScreenSize size, bool in_game)
{
    Canvas *canvas = canvas_create();
    Bytes output = {0};
    const double began = cpu_ms();
    screen_reset(screen, "xterm-256color", DEPTH_256, size.cols, size.rows, &output);
    canvas_reset(canvas, size.cols, size.rows, DEPTH_256);
    show(screen, arcade, canvas, &output);
    Cost cost = {.first = cpu_ms() - began, .graphics = arcade_needs(arcade).graphics};

    double total = 0;
    int frames = 0;
    for (; frames < MOST_FRAMES && (frames < FEWEST_FRAMES || total < budget_ms); frames++) {
        const double start = cpu_ms();
        if (in_game) {
            play(arcade, frames);
        }
        for (int i = 0; i < TICKS_PER_SECOND / FPS && arcade_needs(arcade).ticks; i++) {
            arcade_tick(arcade);
        }
        show(screen, arcade, canvas, &output);
        const double spent = cpu_ms() - start;
        total += spent;
        cost.slowest = fmax(cost.slowest, spent);
    }
    cost.mean = total / frames;
    free(output.data);
    canvas_destroy(canvas);
    return cost;
}

static Cost time_scene(const Bench *bench, const Scene *scene, ScreenSize size, Graphics graphics)
{
    Parsed parsed;
    parse(&parsed, scene->line);
    const ArcadeSetup setup = {
        .terms = parsed.command.game ? command_terms(&parsed.command) : (Terms){0},
        .seed = bench->seed,
        .rebindings = &parsed.command.rebindings,
        .graphics = graphics,
    };
    Message why;
    Arcade *arcade = arcade_create(&setup, size.cols, size.rows);
    for (int i = 0; i < scene->menu_entry; i++) {
        press(arcade, KEYCODE_DOWN);
    }
    const Cost cost = time_arcade(bench->screen, arcade, size, setup.terms.game != NULL);
    insist(arcade_destroy(arcade, &why), &why);
    parsed_finish(&parsed);
    return cost;
}

static void print_row(Bench *bench, const Scene *scene, const Cost costs[SIZES])
{
    printf("| %-32s |", scene->label ? scene->label : scene->line);
    for (size_t i = 0; i < SIZES; i++) {
        printf(" %6.3f %-7s |", costs[i].mean, graphics_choices[1 + costs[i].graphics]);
    }
    printf(" %6.1f | %6.1f |", costs[LARGEST].slowest, costs[LARGEST].first);
    if (scene->oversized) {
        printf(" none | |\n");
    } else {
        printf(" %g | %s |\n", frame_target.limit,
               report_judge(&bench->report, costs[LARGEST].mean, frame_target));
    }
    fflush(stdout);
}

static Cost worse(Cost a, Cost b)
{
    Cost worst = a.mean > b.mean ? a : b;
    worst.slowest = fmax(a.slowest, b.slowest);
    worst.first = fmax(a.first, b.first);
    return worst;
}

static void run_scene(Bench *bench, Scene scene)
{
    Cost worst[SIZES] = {{0}};
    for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
        Cost costs[SIZES];
        for (size_t i = 0; i < SIZES; i++) {
            costs[i] = time_scene(bench, &scene, sizes[i], graphics);
            worst[i] = worse(worst[i], costs[i]);
        }
        if (bench->every_set) {
            print_row(bench, &scene, costs);
        }
    }
    if (!bench->every_set) {
        print_row(bench, &scene, worst);
    }
}

static Message mode_line(const GameType *game, const GameMode *mode)
{
    Message line = {{0}};
    text_append(line.text, sizeof line.text, "%s --mode %s", game->name, mode->name);
    return line;
}

static void print_scenes(Bench *bench)
{
    static const Scene variants[] = {
        {.line = "pong --players 0"},
        {.line = "rocks --players 0"},
        {.line = "launcher --mode duel --players 0"},
        {.line = "orbit --orb @"},
        {.line = "balls --gravity 300"},
        {.line = "balls --count 1000"},
        {.line = "balls --count 100000", .oversized = true},
    };
    printf("CPU ms a frame in %s graphics set, with seed %llu. The last four columns are for the "
           "largest size.\n\n| %-32s |",
           bench->every_set ? "each" : "the costliest", (unsigned long long)bench->seed, "Scene");
    for (size_t i = 0; i < SIZES; i++) {
        printf(" %dx%d |", sizes[i].cols, sizes[i].rows);
    }
    printf(" Slowest frame | First picture | Target | Verdict |\n"
           "|---|---|---|---|--:|--:|--:|---|\n");
    for (int i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            const Message line = mode_line(game_list[i], mode);
            run_scene(bench, (Scene){.line = line.text});
        }
    }
    static const char *const entries[] = {"Duel",     "Targets", "Chase",    "Pong",  "Rocks",
                                          "Practice", "Balls",   "One ball", "Banner"};
    for (int i = 0; i < (int)COUNT_OF(entries); i++) {
        const Message label = message_of("the menu, on %s", entries[i]);
        run_scene(bench, (Scene){.label = label.text, .line = "", .menu_entry = i});
    }
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        run_scene(bench, variants[i]);
    }
}

/* Five seconds is less than the default shot's flight, which would end its trace early. */
static void run_trace(Bench *bench, FILE *sink, const char *line, int frames, bool oversized)
{
    Parsed parsed;
    parse(&parsed, line);
    const Terms terms = command_terms(&parsed.command);
    const GameSetup setup =
        terms_setup(&terms, (GameSetup){.purpose = PURPOSE_TRACE, .seed = bench->seed});
    const double start = cpu_ms();
    trace_print(sink, parsed.command.game, &setup,
                (TraceSetup){(frames - 1.0) / FPS, 1.0 / FPS, USUAL_COLUMNS});
    const Figure figure = {line, "CPU ms a sample", (cpu_ms() - start) / frames, 3};
    if (oversized) {
        report_plain(figure);
    } else {
        report_against(&bench->report, figure, frame_target);
    }
    parsed_finish(&parsed);
}

static void print_traces(Bench *bench)
{
    FILE *sink = fopen("/dev/null", "w");
    insist(sink != NULL, &(Message){"cannot open /dev/null"});
    printf("\n`carom trace`, with a sample for each frame.\n\n");
    report_begin(NULL);
    for (int i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            const Message line = mode_line(game_list[i], mode);
            run_trace(bench, sink, line.text, 5 * FPS, false);
        }
    }
    run_trace(bench, sink, "balls --count 1000", 5 * FPS, true);
    run_trace(bench, sink, "balls --count 100000", 10, true);
    fclose(sink);
}

int main(int argc, char **argv)
{
    Bench bench = {.seed = 1};
    for (int i = 1; i < argc; i++) {
        char *end = NULL;
        if (strcmp(argv[i], "--all") == 0) {
            bench.every_set = true;
        } else {
            bench.seed = strtoull(argv[i], &end, 10);
            insist(end > argv[i] && *end == '\0', &(Message){"usage: bench_scenes [--all] [SEED]"});
        }
    }
    Message why;
    locale_use_utf8();
    bench.screen = screen_create(&why);
    insist(bench.screen != NULL, &why);
    print_scenes(&bench);
    print_traces(&bench);
    report_end(&bench.report);
    screen_destroy(bench.screen);
    return EXIT_SUCCESS;
}
