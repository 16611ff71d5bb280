#include "runner.h"

#include "carom/physics/steering.h"

/* A stun costs about two sparks. The shield after it is long enough to get clear of an orb. */
enum { STUN_TICKS = 3 * TICKS_PER_SECOND, ESCAPE_TICKS = 2 * TICKS_PER_SECOND };

/* Long enough to find the runner and try the keys. */
enum { ARRIVAL_TICKS = 3 * TICKS_PER_SECOND };

static const double speed = 150; /* units a second */

Vec2 runner_heading(Action action)
{
    return (Vec2){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                  (action == ACTION_UP) - (action == ACTION_DOWN)};
}

Vec2 runner_place_after(Vec2 from, Vec2 heading, double seconds)
{
    const Vec2 to = vec_advance(from, heading, speed * seconds);
    return place_between(ORBIT_FIELD, BANNER_BOX, to, RUNNER_RADIUS);
}

void runner_move(Runner *runner)
{
    const Vec2 from = runner->body.position;
    runner->stun_ticks = max_int(0, runner->stun_ticks - 1);
    runner->shield_ticks = max_int(0, runner->shield_ticks - 1);
    runner->body = mover_after_tick(
        from, runner->stun_ticks > 0 ? from : runner_place_after(from, runner->heading, TICK));
}

void runner_place(Runner *runner, Vec2 place)
{
    *runner =
        (Runner){.body.position = place, .shield_ticks = ARRIVAL_TICKS, .score = runner->score};
}

void runner_stun(Runner *runner)
{
    runner->heading = (Vec2){0, 0};
    runner->stun_ticks = STUN_TICKS;
    runner->shield_ticks = STUN_TICKS + ESCAPE_TICKS;
}
