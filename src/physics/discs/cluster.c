/* Taking simultaneous impacts in turn would favour whichever came first. Instead, every contact
 * that is closing gets its impulse at once. Those that this sets closing come next, as events of
 * their own, so a blow still travels along a Newton's cradle. */
#include "cluster.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "forecast.h"
#include "grid.h"
#include "impact.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These bound the work of one event. Discs in a plane have under three contacts each. */
enum { MOST_MEMBERS = 128, MOST_BLOWS = 4 * MOST_MEMBERS, MOST_SWEEPS = 400 };

/* Stands for the walls among the members, with an inverse mass of 0. */
enum { WALL = MOST_MEMBERS };

/* Shares of the fastest closing speed: what is solved, and what is left over from solving. */
static const double solved_error = 1e-15;
static const double leftover_speed = 1e-12;

typedef struct {
    uint32_t index;
    int blows;
    double inverse_mass;
    Vec2 change; /* of velocity, from the impulses so far */
} Member;

/* A contact that is closing. */
typedef struct {
    size_t from, to; /* members */
    Vec2 normal;
    double closing, impulse;
} Blow;

typedef struct {
    Member members[MOST_MEMBERS + 1];
    Blow blows[MOST_BLOWS];
    size_t member_count, blow_count;
    double fastest;
} Cluster;

/* Returns WALL if the cluster is full. */
static size_t enrol(Cluster *cluster, const Discs *world, uint32_t index)
{
    for (size_t i = cluster->member_count; i-- > 0;) {
        if (cluster->members[i].index == index) {
            return i;
        }
    }
    if (cluster->member_count == MOST_MEMBERS) {
        return WALL;
    }
    cluster->members[cluster->member_count] =
        (Member){.index = index, .inverse_mass = 1 / world->bodies[index].disc.mass};
    return cluster->member_count++;
}

static void add_if_closing(Cluster *cluster, Blow blow, double speeds)
{
    if (blow.closing > leftover_speed * speeds && cluster->blow_count < MOST_BLOWS) {
        cluster->blows[cluster->blow_count++] = blow;
        cluster->members[blow.from].blows++;
        cluster->members[blow.to].blows += blow.to != WALL;
        cluster->fastest = larger(cluster->fastest, blow.closing);
    }
}

static void gather_walls(Cluster *cluster, const Discs *world, size_t member, const Disc *disc)
{
    static const Heading walls[] = {{AXIS_X, -1}, {AXIS_X, +1}, {AXIS_Y, -1}, {AXIS_Y, +1}};
    const Plan *plan = &world->plans[cluster->members[member].index];
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        const Heading wall = walls[i];
        const double gap =
            world_wall_limit(world, wall, disc->radius) - vec_along(disc->position, wall.axis);
        if (fabs(gap) < TOUCHING_GAP && !world_wraps(world, wall.axis) &&
            plan->astride[wall.axis] == 0) {
            Blow blow = {member, WALL, .closing = world_wall_closing(world, wall, disc->velocity)};
            *vec_part(&blow.normal, wall.axis) = wall.step;
            add_if_closing(cluster, blow, vec_length(disc->velocity));
        }
    }
}

/* Follows contacts outwards from the first member. Returns false if they lead to too many. */
static bool gather(Cluster *cluster, const Discs *world)
{
    for (size_t member = 0; member < cluster->member_count; member++) {
        const uint32_t index = cluster->members[member].index;
        const Disc self = world_disc_now(world, index);
        gather_walls(cluster, world, member, &self);

        GridSearch search;
        disc_grid_search_around(&world->grid, &world->plans[index].cell, &search);
        while (!disc_grid_search_is_done(&search)) {
            const Neighbour neighbour = disc_grid_search_take(&search, &world->grid);
            const Disc other = world_disc_now(world, neighbour.disc);
            const Vec2 offset = world_offset(world, self.position, other.position, neighbour.image);
            if (!discs_touch(offset, self.radius + other.radius)) {
                continue;
            }
            const size_t partner = enrol(cluster, world, neighbour.disc);
            if (partner == WALL) {
                return false;
            }
            if (partner > member) {
                const double distance = vec_length(offset);
                const Vec2 normal = {offset.x / distance, offset.y / distance};
                const double closing = vec_dot(normal, vec_sub(self.velocity, other.velocity));
                add_if_closing(cluster, (Blow){member, partner, normal, .closing = closing},
                               vec_length(self.velocity) + vec_length(other.velocity));
            }
        }
    }
    return true;
}

/* How much of a contact's closing speed the impulses so far take away. */
static double relief(const Cluster *cluster, const Blow *blow)
{
    return vec_dot(blow->normal,
                   vec_sub(cluster->members[blow->to].change, cluster->members[blow->from].change));
}

static void sum_changes(Cluster *cluster)
{
    for (size_t i = 0; i < cluster->member_count; i++) {
        cluster->members[i].change = (Vec2){0, 0};
    }
    for (size_t i = 0; i < cluster->blow_count; i++) {
        const Blow *blow = &cluster->blows[i];
        Member *from = &cluster->members[blow->from];
        Member *to = &cluster->members[blow->to];
        from->change = vec_advance(from->change, blow->normal, -blow->impulse * from->inverse_mass);
        to->change = vec_advance(to->change, blow->normal, blow->impulse * to->inverse_mass);
    }
}

/* Finds the impulses that just stop every contact closing, by projected Jacobi iteration, which
 * treats all contacts alike. Splitting each mass between its contacts makes it converge. */
static void solve(Cluster *cluster)
{
    double error = INFINITY;
    for (int sweep = 0; sweep < MOST_SWEEPS && error > solved_error * cluster->fastest; sweep++) {
        error = 0;
        for (size_t i = 0; i < cluster->blow_count; i++) {
            Blow *blow = &cluster->blows[i];
            const Member *from = &cluster->members[blow->from];
            const Member *to = &cluster->members[blow->to];
            const double yield = from->blows * from->inverse_mass + to->blows * to->inverse_mass;
            const double step =
                larger((blow->closing - relief(cluster, blow)) / yield, -blow->impulse);
            blow->impulse += step;
            error = larger(error, fabs(step) * yield);
        }
        sum_changes(cluster);
    }
}

/* The multiple of the impulses that takes the most energy out: 1 if they are exact. Twice it keeps
 * the energy, even if they are not. */
static double stopping_factor(const Cluster *cluster)
{
    double wanted = 0;
    double given = 0;
    for (size_t i = 0; i < cluster->blow_count; i++) {
        const Blow *blow = &cluster->blows[i];
        wanted += blow->impulse * blow->closing;
        given += blow->impulse * relief(cluster, blow);
    }
    return given > leftover_speed * wanted ? wanted / given : 0;
}

static void apply(const Cluster *cluster, Discs *world, double stopping)
{
    double restitution = 0;
    for (size_t i = 0; i < cluster->member_count; i++) {
        /* The disc whose event this is always counts, or it could put off a jam for ever. */
        if (i == 0 || cluster->members[i].blows > 0) {
            restitution = larger(restitution, impact_join(world, cluster->members[i].index));
        }
    }
    const double factor = (1 + restitution) * stopping;
    for (size_t i = 0; i < cluster->blow_count; i++) {
        if (cluster->blows[i].to == WALL) {
            world->wall_impacts++;
            world->wall_impulse += factor * cluster->blows[i].impulse;
        } else {
            world->pair_impacts++;
        }
    }
    for (size_t i = 0; i < cluster->member_count; i++) {
        Disc *disc = world_redirect(world, cluster->members[i].index);
        disc->velocity = vec_advance(disc->velocity, cluster->members[i].change, factor);
    }
    for (size_t i = 0; i < cluster->member_count; i++) {
        forecast_afresh(world, cluster->members[i].index);
    }
}

bool cluster_resolve(Discs *world, uint32_t index)
{
    Cluster cluster; /* too large to clear at every wall impact */
    cluster.member_count = cluster.blow_count = 0;
    cluster.fastest = 0;
    cluster.members[WALL] = (Member){0};
    enrol(&cluster, world, index);
    if (!gather(&cluster, world) || cluster.blow_count < 2) {
        return false;
    }
    solve(&cluster);
    const double stopping = stopping_factor(&cluster);
    if (stopping > 0) {
        apply(&cluster, world, stopping);
    }
    return stopping > 0;
}
