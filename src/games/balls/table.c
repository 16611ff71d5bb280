#include "table.h"

#include "carom/base/readable.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <string.h>

enum { MASS, VX, VY, PX, PY, ENERGY, COLUMNS };
enum { NAME_COLS = 3, WIDEST_COLUMN = 12, MOST_DIGITS = 4 };

/* The table gives four decimal places at most, which also hides rounding errors about zero. */
static const double least_shown = 5e-5;

/* Equal columns, without the energy where that would cramp the rest. */
static Area take_cell(Area *line, int line_cols, int column)
{
    const int columns = line_cols >= TABLE_FULL_COLS ? COLUMNS : ENERGY;
    const int cols = column < columns ? line->cols / (columns - column) : 0;
    return area_take_left(line, min_int(cols, WIDEST_COLUMN));
}

/* With as many digits as leave a gap to the cell on the left. */
static Readable fitted(double value, int cols)
{
    Readable number = {"0"};
    for (int digits = MOST_DIGITS; digits > 0 && fabs(value) >= least_shown; digits--) {
        number = readable(value, digits);
        if ((int)strlen(number.text) < cols) {
            break;
        }
    }
    return number;
}

static void draw_heading(Canvas *canvas, Area line)
{
    static const char *const headings[COLUMNS] = {"mass", "vx", "vy", "px", "py", "kinetic"};
    const int cols = line.cols;
    area_take_left(&line, NAME_COLS);
    for (int column = 0; column < COLUMNS; column++) {
        write_text(canvas, take_cell(&line, cols, column), ALIGN_RIGHT, COLOUR_DIM,
                   headings[column]);
    }
}

/* Of one ball or of several, whose velocity is then that of their centre of mass. */
typedef struct {
    double mass;
    Vec2 momentum;
    double energy;
} Motion;

static void draw_row(Canvas *canvas, Area line, const char *name, Colour colour, Motion motion)
{
    const Vec2 velocity = vec_scale(motion.momentum, 1 / motion.mass);
    const double values[COLUMNS] = {
        [MASS] = motion.mass,     [VX] = velocity.x,        [VY] = velocity.y,
        [PX] = motion.momentum.x, [PY] = motion.momentum.y, [ENERGY] = motion.energy,
    };
    const int cols = line.cols;
    write_text(canvas, area_take_left(&line, NAME_COLS), ALIGN_RIGHT, colour, name);
    for (int column = 0; column < COLUMNS; column++) {
        const Area cell = take_cell(&line, cols, column);
        write_text(canvas, cell, ALIGN_RIGHT, colour, fitted(values[column], cell.cols).text);
    }
}

int balls_table_rows(const Balls *game)
{
    return (int)discs_count(game->discs) + 2;
}

void balls_draw_table(const Balls *game, Canvas *canvas, Area area)
{
    draw_fill(canvas, area, COLOUR_PANEL);
    area = area_centred(area, NAME_COLS + COLUMNS * WIDEST_COLUMN, area.rows);
    const Area last_line = area_take_bottom(&area, 1);
    draw_heading(canvas, area_take_top(&area, 1));
    Motion total = {0};
    for (size_t i = 0; i < discs_count(game->discs); i++) {
        const Disc ball = discs_get(game->discs, i);
        const Motion motion = {ball.mass, vec_scale(ball.velocity, ball.mass),
                               kinetic_energy(ball)};
        draw_row(canvas, area_take_top(&area, 1), ball_name(i).text, ball_colour(game, i), motion);
        total.mass += motion.mass;
        total.momentum = vec_add(total.momentum, motion.momentum);
        total.energy += motion.energy;
    }
    draw_row(canvas, last_line, "All", COLOUR_BRIGHT, total);
}
