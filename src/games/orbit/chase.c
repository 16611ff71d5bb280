#include "chase.h"

#include "carom/physics/steering.h"

enum {
    SPARK_POINTS = 10,
    CATCH_POINTS = 50,
    SPARKS_PER_PICKUP = 7, /* for each runner in a contest */
    PICKUP_TICKS = 9 * TICKS_PER_SECOND,
    INTERLUDE_TICKS = TICKS_PER_SECOND * 3 / 2,
    ASLEEP_TICKS = 7 * TICKS_PER_SECOND,
    PREY_TICKS = 6 * TICKS_PER_SECOND, /* an orb's turn on one runner: time to cross the field */
};

static const Vec2 first_place = {50, 50};

typedef struct {
    int count;
    double speed, lifetime;
} BurstSize;

static const BurstSize small_burst = {8, 90, 0.4};
static const BurstSize medium_burst = {24, 130, 0.8};
static const BurstSize large_burst = {70, 190, INTERLUDE_TICKS *TICK};

/* More than a row of an 80 x 24 terminal: what looks like a touch is one. */
static const double reach = 19;

/* Of the runners that are not stunned. */
typedef struct {
    Seat seat; /* NO_SEAT if there is none */
    double distance;
} Nearest;

/* A dead heat goes to each seat in turn, so that none is favoured. */
static Nearest nearest_runner(const Chase *chase, Vec2 place)
{
    Seat nearest = NO_SEAT;
    double least_square = INFINITY;
    Seat seat = chase->ticks % chase->seats;
    for (int i = 0; i < chase->seats; i++) {
        const Vec2 gap = vec_sub(place, chase->runners[seat].body.position);
        if (chase->runners[seat].stun_ticks == 0 && vec_dot(gap, gap) < least_square) {
            least_square = vec_dot(gap, gap);
            nearest = seat;
        }
        seat = seat + 1 < chase->seats ? seat + 1 : 0;
    }
    return (Nearest){nearest, sqrt(least_square)};
}

/* Away from the runners and the sparks, or as far as a few tries can find. */
static Vec2 free_place(Chase *chase)
{
    enum { TRIES = 20, MARGIN = 22, FAR_ENOUGH = 90 };
    Vec2 best = {0, 0};
    double widest = -1;
    for (int i = 0; i < TRIES && widest <= FAR_ENOUGH; i++) {
        Vec2 place;
        place.x = random_between(&chase->random, MARGIN, ORBIT_FIELD.high.x - MARGIN);
        place.y = random_between(&chase->random, MARGIN, ORBIT_FIELD.high.y - MARGIN);
        place = place_between(ORBIT_FIELD, BANNER_BOX, place, MARGIN);
        double gap = nearest_runner(chase, place).distance;
        for (int spark = 0; spark < chase->spark_count; spark++) {
            gap = fmin(gap, vec_distance(place, chase->sparks[spark]));
        }
        if (gap > widest) {
            widest = gap;
            best = place;
        }
    }
    return best;
}

/* Mirrors a place in the bottom left quarter. Corners 0 and 1 are opposite, as are 2 and 3. */
static Vec2 mirrored(Vec2 place, int corner)
{
    return (Vec2){corner % 2 == 1 ? ORBIT_FIELD.high.x - place.x : place.x,
                  corner == 1 || corner == 2 ? ORBIT_FIELD.high.y - place.y : place.y};
}

static void start_run(Chase *chase)
{
    const Difficulty *difficulty = &chase->difficulty;
    chase->phase = chase->waits ? CHASE_READY : CHASE_RUNNING;
    chase->run_ticks = 0;
    chase->fright_ticks = 0;
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        chase->hunters[tactic] = hunter_start(tactic, (int)tactic < difficulty->orbs_awake,
                                              difficulty->seconds_to_hunt[tactic]);
    }
    if (!chase_is_contest(chase)) {
        runner_place(&chase->runners[0], first_place);
    }
}

static void start_next_board(Chase *chase)
{
    chase->difficulty = difficulty_of_board(chase->level, ++chase->board);
    chase->pickup_ticks = 0;
    start_run(chase);
    while (chase->spark_count < chase->difficulty.sparks) {
        const Vec2 place = free_place(chase);
        chase->sparks[chase->spark_count++] = place;
    }
}

/* Every corner has the same first spark. The orbs cannot be as even, so corners go by lot. */
static void start_contest(Chase *chase)
{
    static const Box spark_range = {{130, 40}, {200, 120}};
    chase->difficulty = difficulty_of_contest(chase->level);
    start_run(chase);
    Vec2 spark;
    spark.x = random_between(&chase->random, spark_range.low.x, spark_range.high.x);
    spark.y = random_between(&chase->random, spark_range.low.y, spark_range.high.y);
    chase->spark_count = chase->difficulty.sparks;
    for (int corner = 0; corner < chase->spark_count; corner++) {
        chase->sparks[corner] = mirrored(spark, corner);
    }
    const int lot = random_int(&chase->random, 0, chase->seats - 1);
    for (Seat seat = 0; seat < chase->seats; seat++) {
        chase->runners[seat].body.position = mirrored(first_place, (seat + lot) % chase->seats);
    }
    chase->first_prey = random_int(&chase->random, 0, chase->seats - 1);
}

Chase chase_start(const GameSetup *setup, ChaseLevel level)
{
    Chase chase = {
        .random = random_seeded(setup->seed),
        .seats = setup->seats,
        .people = setup->people,
        .waits = setup->purpose == PURPOSE_PLAY,
        .level = level,
        .lives = CHASE_LIVES,
    };
    if (chase_is_contest(&chase)) {
        start_contest(&chase);
    } else {
        start_next_board(&chase);
    }
    return chase;
}

void chase_steer(Chase *chase, Seat seat, Action action)
{
    const Vec2 heading = runner_heading(action);
    if ((chase->phase == CHASE_READY || chase->phase == CHASE_RUNNING) && vec_length(heading) > 0) {
        chase->runners[seat].heading = heading;
        chase->phase = CHASE_RUNNING;
    }
}

/* The computer's runners are silent, or the bell would never stop. */
static void sound_for(Chase *chase, Seat seat)
{
    chase->sounds += has_seat(chase->people, seat);
}

static void burst_at(Chase *chase, Vec2 place, BurstSize size, Colour colour)
{
    particles_add(&chase->particles, (Burst){.born = chase->ticks * TICK,
                                             .lifetime = size.lifetime,
                                             .origin = place,
                                             .speed = size.speed,
                                             .count = size.count,
                                             .colour = colour});
}

static void start_interlude(Chase *chase, ChasePhase phase)
{
    chase->phase = phase;
    chase->interlude_ticks = INTERLUDE_TICKS;
}

static void end_interlude(Chase *chase)
{
    if (chase->phase == CHASE_CLEARED) {
        start_next_board(chase);
    } else if (chase->lives > 0) {
        start_run(chase);
    } else {
        chase->phase = CHASE_OVER;
    }
}

static void clear_board(Chase *chase)
{
    chase->runners[0].score += BOARD_POINTS * chase->board;
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        burst_at(chase, chase->hunters[tactic].body.position, large_burst, COLOUR_ACCENT);
    }
    start_interlude(chase, CHASE_CLEARED);
}

/* A contest's sparks come back elsewhere, and a board's do not. */
static void take_spark(Chase *chase, int spark, Seat seat)
{
    burst_at(chase, chase->sparks[spark], small_burst, COLOUR_ACCENT);
    chase->runners[seat].score += SPARK_POINTS;
    chase->sparks_taken++;
    sound_for(chase, seat);
    const bool contest = chase_is_contest(chase);
    chase->sparks[spark] = contest ? free_place(chase) : chase->sparks[--chase->spark_count];
    if (contest ? chase->sparks_taken % (SPARKS_PER_PICKUP * chase->seats) == 0
                : chase->spark_count == chase->difficulty.sparks / 2) {
        chase->pickup = free_place(chase);
        chase->pickup_ticks = PICKUP_TICKS;
    }
}

static void collect(Chase *chase)
{
    for (int spark = chase->spark_count - 1; spark >= 0; spark--) {
        const Nearest taker = nearest_runner(chase, chase->sparks[spark]);
        if (taker.distance < reach) {
            take_spark(chase, spark, taker.seat);
        }
    }
    const Nearest taker = nearest_runner(chase, chase->pickup);
    if (chase->pickup_ticks > 0 && taker.distance < reach) {
        chase->pickup_ticks = 0;
        chase->fright_ticks = seconds_to_ticks(chase->difficulty.fright_seconds);
        sound_for(chase, taker.seat);
    }
}

Seat chase_prey(const Chase *chase, Tactic tactic)
{
    const int turn = chase->first_prey + chase->ticks / PREY_TICKS + (int)tactic;
    for (int i = 0; i < chase->seats; i++) {
        const Seat seat = (turn + i) % chase->seats;
        if (chase->runners[seat].shield_ticks == 0) {
            return seat;
        }
    }
    return NO_SEAT;
}

static Mood next_mood(const Chase *chase, const Hunter *hunter, bool has_prey)
{
    if (hunter->mood == MOOD_ASLEEP && hunter->ticks_to_hunt > 0) {
        return MOOD_ASLEEP;
    }
    if (chase->fright_ticks > 0) {
        return MOOD_EVADING;
    }
    return hunter->ticks_to_hunt > 0 || !has_prey ? MOOD_ORBITING : MOOD_HUNTING;
}

static void move_hunter(const Chase *chase, Hunter *hunter)
{
    const Difficulty *difficulty = &chase->difficulty;
    const double speed =
        difficulty->first_speed + difficulty->acceleration * chase->run_ticks * TICK;
    Seat watched = chase_prey(chase, hunter->tactic);
    hunter->ticks_to_hunt = max_int(0, hunter->ticks_to_hunt - 1);
    hunter->mood = next_mood(chase, hunter, watched != NO_SEAT);
    if (hunter->mood == MOOD_EVADING) {
        watched = nearest_runner(chase, hunter->body.position).seat;
    }
    hunter_move(hunter, chase->runners[watched == NO_SEAT ? 0 : watched].body,
                fmin(speed, difficulty->top_speed));
}

static void catch_runner(Chase *chase, Seat seat)
{
    sound_for(chase, seat);
    Runner *runner = &chase->runners[seat];
    if (chase_is_contest(chase)) {
        burst_at(chase, runner->body.position, medium_burst, COLOUR_ALERT);
        runner_stun(runner);
    } else {
        burst_at(chase, runner->body.position, large_burst, COLOUR_ALERT);
        chase->lives--;
        start_interlude(chase, CHASE_CAUGHT);
    }
}

static void settle_touches(Chase *chase, Hunter *hunter)
{
    enum { TOUCH = HUNTER_RADIUS + RUNNER_RADIUS };
    const Nearest nearest = nearest_runner(chase, hunter->body.position);
    if (nearest.distance >= TOUCH || hunter->mood == MOOD_ASLEEP) {
        return;
    }
    if (hunter->mood == MOOD_EVADING) {
        burst_at(chase, hunter->body.position, medium_burst, COLOUR_COOL);
        hunter->mood = MOOD_ASLEEP;
        hunter->ticks_to_hunt = ASLEEP_TICKS;
        chase->runners[nearest.seat].score += CATCH_POINTS;
        sound_for(chase, nearest.seat);
        return;
    }
    for (Seat seat = 0; seat < chase->seats; seat++) {
        const Runner *runner = &chase->runners[seat];
        if (runner->shield_ticks == 0 &&
            vec_distance(hunter->body.position, runner->body.position) < TOUCH) {
            catch_runner(chase, seat);
        }
    }
}

Seat chase_leader(const Chase *chase)
{
    int scores[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < chase->seats; seat++) {
        scores[seat] = chase->runners[seat].score;
    }
    return lead_of(scores, chase->seats).seat;
}

static bool is_time_up(const Chase *chase)
{
    return chase_is_contest(chase) && chase->ticks >= CONTEST_TICKS &&
           (chase_leader(chase) != NO_SEAT || chase->ticks >= CONTEST_TICKS + OVERTIME_TICKS);
}

static void run_tick(Chase *chase)
{
    chase->run_ticks++;
    chase->pickup_ticks = max_int(0, chase->pickup_ticks - 1);
    chase->fright_ticks = max_int(0, chase->fright_ticks - 1);
    for (Seat seat = 0; seat < chase->seats; seat++) {
        runner_move(&chase->runners[seat]);
    }
    collect(chase);
    if (chase->spark_count == 0) {
        clear_board(chase);
    }
    for (Tactic tactic = 0; tactic < TACTICS && chase->phase == CHASE_RUNNING; tactic++) {
        move_hunter(chase, &chase->hunters[tactic]);
        settle_touches(chase, &chase->hunters[tactic]);
    }
    if (is_time_up(chase)) {
        chase->phase = CHASE_OVER;
        chase->sounds++;
    }
}

void chase_tick(Chase *chase)
{
    if (!chase_is_moving(chase)) {
        return;
    }
    chase->ticks++;
    if (chase->phase == CHASE_RUNNING) {
        run_tick(chase);
    } else if (--chase->interlude_ticks == 0) {
        end_interlude(chase);
    }
}

static Body body_between(const char *name, Mover now, Mover next, double ahead, double radius)
{
    const Vec2 velocity = mover_after_tick(now.position, next.position).velocity;
    return (Body){name, vec_advance(now.position, velocity, ahead), velocity, .radius = radius};
}

void chase_bodies(const Chase *chase, const Chase *next, double ahead, BodySink sink)
{
    static const char *const hunters[TACTICS] = {"green", "blue", "pink"};
    static const char *const runners[MAX_SEATS] = {"player", "player2", "player3", "player4"};
    if (chase->phase != CHASE_RUNNING) {
        next = chase; /* going back to the start is a jump, with no velocity */
    }
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        report_body(sink, body_between(hunters[tactic], chase->hunters[tactic].body,
                                       next->hunters[tactic].body, ahead, HUNTER_RADIUS));
    }
    for (Seat seat = 0; seat < chase->seats; seat++) {
        report_body(sink, body_between(runners[seat], chase->runners[seat].body,
                                       next->runners[seat].body, ahead, RUNNER_RADIUS));
    }
}
