#include "ball.h"

#include "carom/base/memory.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Pixels pixels;
    bool *seen;
    int *queue; /* of the pixels in the present patch */
    int count;
} Flood;

static bool is_vivid(int32_t rgb)
{
    enum { LEAST_CHROMA = 64 };
    const int red = rgb >> 16;
    const int green = rgb >> 8 & 0xFF;
    const int blue = rgb & 0xFF;
    return abs(red - green) + abs(green - blue) + abs(blue - red) >= 2 * LEAST_CHROMA;
}

static void visit(Flood *flood, int x, int y)
{
    const Pixels pixels = flood->pixels;
    const int index = y * pixels.width + x;
    if (x >= 0 && x < pixels.width && y >= 0 && y < pixels.height && !flood->seen[index] &&
        is_vivid(pixel_at(pixels, x, y))) {
        flood->seen[index] = true;
        flood->queue[flood->count++] = index;
    }
}

/* An ellipse's diameter is four standard deviations. */
static double diameter(double sum, double sum_of_squares, double count)
{
    return count > 0 ? 4 * sqrt(sum_of_squares / count - pow(sum / count, 2)) : 0;
}

static BallSize measure_patch(Flood *flood, int first_x, int first_y)
{
    double sum_x = 0;
    double sum_y = 0;
    double sum_xx = 0;
    double sum_yy = 0;
    flood->count = 0;
    visit(flood, first_x, first_y);
    for (int i = 0; i < flood->count; i++) {
        const int x = flood->queue[i] % flood->pixels.width;
        const int y = flood->queue[i] / flood->pixels.width;
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_yy += y * y;
        visit(flood, x - 1, y);
        visit(flood, x + 1, y);
        visit(flood, x, y - 1);
        visit(flood, x, y + 1);
    }
    const double area = flood->count;
    return (BallSize){diameter(sum_x, sum_xx, area), diameter(sum_y, sum_yy, area), area};
}

BallSize ball_measure(Pixels pixels)
{
    const size_t count = (size_t)pixels.width * (size_t)pixels.height;
    Flood flood = {pixels, memory_new(count, sizeof(bool)), memory_new(count, sizeof(int))};
    BallSize largest = {0};
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            const BallSize patch = measure_patch(&flood, x, y);
            largest = patch.area > largest.area ? patch : largest;
        }
    }
    free(flood.seen);
    free(flood.queue);
    return largest;
}
