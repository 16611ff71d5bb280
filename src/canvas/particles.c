#include "carom/canvas/particles.h"

#include "carom/base/random.h"
#include "carom/canvas/draw.h"

enum { LEAN_SHARE = 4 };

/* A particle changes colour only at these shares of its life, since each change costs bytes. */
static const double white_hot_share = 0.2;
static const double glowing_share = 0.75;

void particles_add(Particles *particles, Burst burst)
{
    particles->bursts[particles->added++ % MAX_BURSTS] = burst;
}

static Vec2 wrapped(const View *view, Vec2 point)
{
    const Vec2 size = vec_sub(view->high, view->low);
    return (Vec2){point.x - size.x * floor((point.x - view->low.x) / size.x),
                  point.y - size.y * floor((point.y - view->low.y) / size.y)};
}

static void draw_burst(const Burst *burst, double age, Canvas *canvas, const View *view, bool wraps)
{
    const Colour fading[] = {COLOUR_BRIGHT, burst->colour,
                             colour_blend(burst->colour, INK(0, 0, 0), 0.4)};
    const int count = canvas_style(canvas).lean ? burst->count / LEAN_SHARE : burst->count;
    const Vec2 centre = vec_advance(vec_advance(burst->origin, burst->drift, age),
                                    burst->acceleration, age * age / 2);
    Random random = random_seeded((uint64_t)(int64_t)(burst->born * 1e6 + burst->origin.x * 1e3));
    for (int i = 0; i < count; i++) {
        const double speed = burst->speed * random_between(&random, 0.3, 1);
        const double heading = radians(random_between(&random, 0, 360));
        const double spent = age / (burst->lifetime * random_between(&random, 0.5, 1));
        if (spent < 1) {
            const Vec2 place = vec_add(centre, vec_polar(speed * age * (1 - spent / 2), heading));
            draw_dot(canvas, view, wraps ? wrapped(view, place) : place,
                     fading[(spent > white_hot_share) + (spent > glowing_share)]);
        }
    }
}

static void draw_bursts(const Particles *particles, double now, Canvas *canvas, const View *view,
                        bool wraps)
{
    for (const Burst *burst = particles->bursts; burst < particles->bursts + MAX_BURSTS; burst++) {
        if (now >= burst->born && now < burst->born + burst->lifetime) {
            draw_burst(burst, now - burst->born, canvas, view, wraps);
        }
    }
}

void particles_draw(const Particles *particles, double now, Canvas *canvas, const View *view)
{
    draw_bursts(particles, now, canvas, view, false);
}

void particles_draw_wrapped(const Particles *particles, double now, Canvas *canvas,
                            const View *view)
{
    draw_bursts(particles, now, canvas, view, true);
}
