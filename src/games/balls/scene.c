#include "scene.h"

#include "carom/base/memory.h"

#include <stdlib.h>

static const Vec2 crowd_field = {500, 400};
static const double sparse_cover = 0.2;
static const double fullest_cover = 0.45;

/* Lets balls touch each other and the walls although their decimal places do not add up exactly. */
static const double touching_slack = 1e-9;

static double area_of(double radius)
{
    return PI * radius * radius;
}

Scene scene_single(DiscRules rules)
{
    const Vec2 field = {400, 300};
    const Disc ball = {{50, field.y - 50}, {200, -200}, .radius = 15, .mass = area_of(15)};
    return (Scene){field, discs_create(field, rules, &ball, 1)};
}

static Disc random_ball(double radius, Random *random)
{
    radius = radius > 0 ? radius : random_between(random, 9, 30);
    const double speed = random_between(random, 175, 350);
    return (Disc){
        .velocity = vec_polar(speed, random_between(random, 0, 2 * PI)),
        .radius = radius,
        .mass = area_of(radius),
    };
}

Scene scene_random(DiscRules rules, size_t count, double radius, double aspect, Random *random)
{
    const bool grows = count > 0;
    count = grows ? count : (size_t)random_int(random, 5, 15);
    Disc *balls = memory_new(count, sizeof *balls);
    double covered = 0;
    for (size_t i = 0; i < count; i++) {
        balls[i] = random_ball(radius, random);
        covered += area_of(balls[i].radius);
    }
    Scene scene = {.field = {fmax(crowd_field.x, round(crowd_field.y * aspect)), crowd_field.y}};
    const double growth = sqrt(covered / sparse_cover / (scene.field.x * scene.field.y));
    if (grows && growth > 1) {
        scene.field = (Vec2){ceil(scene.field.x * growth), ceil(scene.field.y * growth)};
    }
    scene.discs = discs_create(scene.field, rules, NULL, 0);
    discs_scatter(scene.discs, balls, count, random);
    free(balls);
    return scene;
}

size_t scene_add(Scene scene, size_t count, double radius, Random *random)
{
    double spare = discs_width(scene.discs) * scene.field.y * fullest_cover;
    for (size_t i = 0; i < discs_count(scene.discs); i++) {
        spare -= area_of(discs_get(scene.discs, i).radius);
    }
    Disc *balls = memory_new(count, sizeof *balls);
    size_t wanted = 0;
    for (; wanted < count && spare > 0; wanted++) {
        balls[wanted] = random_ball(radius, random);
        spare -= area_of(balls[wanted].radius);
    }
    const size_t added = discs_scatter(scene.discs, balls, wanted, random);
    free(balls);
    return added;
}

Scene scene_stirred(Scene scene, DiscRules rules, double speed, Random *random)
{
    const size_t count = discs_count(scene.discs);
    Disc *balls = memory_new(count, sizeof *balls);
    for (size_t i = 0; i < count; i++) {
        balls[i] = discs_get(scene.discs, i);
        balls[i].velocity = vec_polar(speed, random_between(random, 0, 2 * PI));
    }
    scene.discs = discs_create(scene.field, rules, balls, count);
    free(balls);
    return scene;
}

static const char *parse_ball(const char *text, Disc *ball)
{
    enum { X, Y, VX, VY, RADIUS, MASS, VALUES };
    double value[VALUES] = {0};
    int count = 0;
    bool readable = number_parse(&text, &value[count++]);
    while (readable && *text == ',' && count < VALUES) {
        text++;
        readable = number_parse(&text, &value[count++]);
    }
    const double radius = value[RADIUS];
    *ball = (Disc){{value[X], value[Y]},
                   {value[VX], value[VY]},
                   .radius = radius,
                   .mass = count > MASS ? value[MASS] : area_of(radius)};
    if (!readable || *text || count <= RADIUS) {
        return "expected the numbers X,Y,VX,VY,R or X,Y,VX,VY,R,MASS";
    }
    if (radius < 0.5 || radius > 200) {
        return "the radius must be from 0.5 to 200";
    }
    const Vec2 beyond = vec_sub(crowd_field, ball->position);
    if (fmin(fmin(value[X], value[Y]), fmin(beyond.x, beyond.y)) < radius - touching_slack) {
        return "the whole ball must be within the 500 x 400 field";
    }
    if (fmax(fabs(value[VX]), fabs(value[VY])) > 1e5) {
        return "VX and VY must be from -100000 to 100000";
    }
    return ball->mass < 1e-3 || ball->mass > 1e9 ? "the mass must be from 0.001 to 1e9" : NULL;
}

const char *scene_check_ball(const char *text)
{
    Disc unused;
    return parse_ball(text, &unused);
}

static Disc *parse_balls(const OptionValue *list)
{
    Disc *balls = memory_new(list->item_count, sizeof *balls);
    for (size_t i = 0; i < list->item_count; i++) {
        parse_ball(list->items[i], &balls[i]);
    }
    return balls;
}

bool scene_check_apart(const OptionValue *balls, Message *why)
{
    Disc *discs = parse_balls(balls);
    bool apart = true;
    for (size_t i = 0; apart && i < balls->item_count; i++) {
        for (size_t j = 0; apart && j < i; j++) {
            const double distance = vec_distance(discs[i].position, discs[j].position);
            apart = distance >= discs[i].radius + discs[j].radius - touching_slack ||
                    refuse(why, "--ball '%.60s' overlaps --ball '%.60s': balls may only touch",
                           balls->items[i], balls->items[j]);
        }
    }
    free(discs);
    return apart;
}

Scene scene_listed(DiscRules rules, const OptionValue *balls)
{
    Disc *discs = parse_balls(balls);
    const Scene scene = {crowd_field, discs_create(crowd_field, rules, discs, balls->item_count)};
    free(discs);
    return scene;
}
