/* Small by-value arithmetic on numbers and plane vectors. */
#ifndef CAROM_BASE_MATHS_H
#define CAROM_BASE_MATHS_H

#include <math.h>

#define PI 3.14159265358979323846
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    double x, y;
} Vec2;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline double clamp(double value, double low, double high)
{
    const double capped = value < high ? value : high;
    return capped > low ? capped : low;
}

static inline int round_to_int(double value)
{
    return (int)floor(value + 0.5);
}

static inline double radians(double degrees)
{
    return degrees * (PI / 180);
}

static inline Vec2 vec_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 v, double factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

/* a + b * factor: where something at a is, after moving at b for that long. */
static inline Vec2 vec_advance(Vec2 a, Vec2 b, double factor)
{
    return (Vec2){a.x + b.x * factor, a.y + b.y * factor};
}

static inline double vec_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec2 v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec2 a, Vec2 b)
{
    return vec_length(vec_sub(a, b));
}

/* The zero vector has no direction, and stays zero. */
static inline Vec2 vec_with_length(Vec2 v, double length)
{
    const double present = vec_length(v);
    return present > 0 ? vec_scale(v, length / present) : v;
}

static inline Vec2 vec_polar(double length, double angle)
{
    return (Vec2){length * cos(angle), length * sin(angle)};
}

#endif
