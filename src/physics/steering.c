#include "carom/physics/steering.h"

#include <stdbool.h>
#include <stdlib.h>

/* Gaps smaller than this are closed gently, so that a hunter does not shudder across them. */
static const double easing_gap = 2;

/* How wide of a corner a disc aims, and how much of a graze still counts as a clear way. */
static const double clearance = 2;

enum { CORNERS = 4 };

Vec2 steer_by_gaps(Vec2 from, Vec2 goal, double speed)
{
    const Vec2 gap = vec_scale(vec_sub(goal, from), 1 / easing_gap);
    return vec_with_length((Vec2){clamp(gap.x, -1, 1), clamp(gap.y, -1, 1)}, speed);
}

Vec2 steer_straight(Vec2 from, Vec2 goal, double speed)
{
    return vec_with_length(vec_sub(goal, from), speed);
}

Vec2 interception_point(Vec2 from, double speed, Vec2 target, Vec2 target_velocity, double horizon)
{
    /* The earliest t at which |gap + velocity t| = speed t. */
    const Vec2 gap = vec_sub(target, from);
    const double receding = vec_dot(gap, target_velocity);
    const double advantage = speed * speed - vec_dot(target_velocity, target_velocity);
    const double discriminant = receding * receding + advantage * vec_dot(gap, gap);
    const double closing = discriminant >= 0 ? sqrt(discriminant) - receding : 0;
    const double time = closing > 0 ? vec_dot(gap, gap) / closing : vec_length(gap) / speed;
    return vec_advance(target, target_velocity, fmin(time, horizon));
}

static bool is_clear(Box obstacle, Vec2 from, Vec2 to, double radius)
{
    return passes_wide(obstacle, from, to, radius) ||
           contact_disc_box(from, vec_sub(to, from), radius - clearance, obstacle).time > 1;
}

Vec2 waypoint_round(Box obstacle, Vec2 from, Vec2 goal, double radius)
{
    if (is_clear(obstacle, from, goal, radius)) {
        return goal;
    }
    const double wide = radius + clearance;
    const Vec2 low = vec_sub(obstacle.low, (Vec2){wide, wide});
    const Vec2 high = vec_add(obstacle.high, (Vec2){wide, wide});
    const Vec2 corners[CORNERS] = {low, {high.x, low.y}, high, {low.x, high.y}};
    bool sees_goal[CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) {
        sees_goal[corner] = is_clear(obstacle, corners[corner], goal, radius);
    }
    Vec2 best = goal;
    double shortest = INFINITY;
    for (int first = 0; first < CORNERS; first++) {
        if (!is_clear(obstacle, from, corners[first], radius)) {
            continue;
        }
        for (int turn = -2; turn <= 2; turn++) {
            const int corner = (first + turn + CORNERS) % CORNERS;
            if (!sees_goal[corner]) {
                continue;
            }
            const Vec2 last = corners[corner];
            const Vec2 sides = vec_sub(last, corners[first]);
            const double length = vec_distance(from, corners[first]) + fabs(sides.x) +
                                  fabs(sides.y) + vec_distance(last, goal);
            /* A route by more corners must save something, or a disc would halt on the first. */
            const double cost = length + abs(turn) * clearance;
            if (cost < shortest) {
                shortest = cost;
                best = corners[first];
            }
        }
    }
    return best;
}

Vec2 place_between(Box field, Box obstacle, Vec2 centre, double radius)
{
    const Vec2 margin = {radius, radius};
    centre = box_nearest((Box){vec_add(field.low, margin), vec_sub(field.high, margin)}, centre);
    const Vec2 nearest = box_nearest(obstacle, centre);
    const double distance = vec_distance(centre, nearest);
    if (distance >= radius) {
        return centre;
    }
    if (distance > 0) {
        return vec_advance(nearest, vec_sub(centre, nearest), radius / distance);
    }
    const bool upper = obstacle.high.y - centre.y < centre.y - obstacle.low.y;
    return (Vec2){centre.x, upper ? obstacle.high.y + radius : obstacle.low.y - radius};
}
