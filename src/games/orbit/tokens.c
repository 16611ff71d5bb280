#include "tokens.h"

#include "../sides.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#define MARK_BLACK INK_OR(0, 0, 0, BASIC_BLACK)

/* The blue of eight colours is too dark for something that must be dodged. */
#define HUNTER_BLUE INK_OR(0, 135, 255, BASIC_CYAN)

/* Radii in the field's units. Runners are drawn larger than they are, to be found at a glance. */
enum { SQUARE_RADIUS = 9, DIAMOND_RADIUS = 13, BEACON_RADIUS = 12 };
enum { HALO_RADIUS = 26 };

/* The columns that the field needs before a form is drawn as a shape. */
enum { COLS_FOR_ORBS = 45, COLS_FOR_ALL_SHAPES = 100 };

Token hunter_token(Tactic tactic)
{
    const Token tokens[TACTICS] = {
        [TACTIC_GAPS] = {FORM_ORB, ORB_GREEN, '+', "  "},
        [TACTIC_STRAIGHT] = {FORM_ORB, HUNTER_BLUE, '>', "  "},
        [TACTIC_INTERCEPT] = {FORM_ORB, INK_OR(255, 95, 175, BASIC_MAGENTA), 'x', "  "},
    };
    return tokens[tactic];
}

Token rival_token(Seat seat)
{
    return (Token){FORM_SQUARE, side_colour(seat), (char)('1' + seat), "[]"};
}

static bool is_solid(Token token)
{
    return token.form == FORM_ORB || token.form == FORM_BEACON;
}

static void write_mark(Token token, Canvas *canvas, Area cell, bool on_plate)
{
    if (on_plate) {
        draw_fill(canvas, cell, orbit_solid(canvas, token.colour));
    }
    write_format(canvas, cell, ALIGN_LEFT, on_plate ? MARK_BLACK : token.colour, "%c", token.mark);
}

void token_draw_badge(Token token, Canvas *canvas, Area area)
{
    const char characters[BADGE_COLS] = {token.brackets[0], token.mark, token.brackets[1]};
    for (int i = 0; i < BADGE_COLS && area.cols > 0; i++) {
        const Area cell = area_take_left(&area, 1);
        token.mark = characters[i];
        if (token.mark != ' ') {
            write_mark(token, canvas, cell, is_solid(token));
        }
    }
}

static bool has_shape(Form form, const View *view)
{
    return view->area.cols >= (form == FORM_ORB ? COLS_FOR_ORBS : COLS_FOR_ALL_SHAPES);
}

static void draw_box_round(Canvas *canvas, const View *view, Vec2 centre, Vec2 reach, Colour colour)
{
    draw_box(canvas, view, vec_sub(centre, reach), vec_add(centre, reach), colour);
}

/* Two crossed bars, sized in cells so that they are even about the mark. */
static void draw_sparkle(Canvas *canvas, const View *view, Vec2 centre, Colour colour)
{
    const Vec2 cell = {1 / view->cells_per_unit.x, 1 / view->cells_per_unit.y};
    draw_box_round(canvas, view, centre, (Vec2){1.5 * cell.x, cell.y / 2}, colour);
    draw_box_round(canvas, view, centre, (Vec2){cell.x / 2, cell.y}, colour);
}

static void draw_diamond(Canvas *canvas, const View *view, Vec2 centre, Colour colour)
{
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = vec_add(centre, vec_polar(DIAMOND_RADIUS, PI / 2 * i));
    }
    draw_solid(canvas, view, centre, corners, 4, colour);
}

static void draw_shape(Token token, Canvas *canvas, const View *view, Vec2 centre)
{
    switch (token.form) {
    case FORM_SPARKLE:
        draw_sparkle(canvas, view, centre, token.colour);
        break;
    case FORM_DIAMOND:
        draw_diamond(canvas, view, centre, token.colour);
        break;
    case FORM_RING:
        draw_ring(canvas, view, centre, HUNTER_RADIUS, token.colour);
        break;
    case FORM_ORB:
        draw_disc(canvas, view, centre, HUNTER_RADIUS, token.colour);
        break;
    case FORM_SQUARE:
        draw_box_round(canvas, view, centre, (Vec2){SQUARE_RADIUS, SQUARE_RADIUS}, token.colour);
        break;
    case FORM_BEACON:
        draw_disc(canvas, view, centre, BEACON_RADIUS, token.colour);
        break;
    }
}

static Vec2 middle_of(const View *view, CellPlace cell)
{
    return (Vec2){view->low.x + (cell.col - view->area.col + 0.5) / view->cells_per_unit.x,
                  view->high.y - (cell.row - view->area.row + 0.5) / view->cells_per_unit.y};
}

/* It moves inwards to stay whole at a wall. */
static Area badge_at(Token token, const View *view, CellPlace cell)
{
    const Area field = view->area;
    const int last = max_int(field.col, field.col + field.cols - BADGE_COLS);
    const int col =
        token.brackets[0] == ' ' ? cell.col - 1 : clamp_int(cell.col - 1, field.col, last);
    return (Area){col, cell.row, min_int(BADGE_COLS, field.col + field.cols - col), 1};
}

double token_halo_radius(const View *view)
{
    return view->area.cols >= COLS_FOR_ORBS ? HALO_RADIUS : 0;
}

void token_draw(Token token, Canvas *canvas, const View *view, Vec2 place)
{
    if (view->area.cols <= 0 || view->area.rows <= 0) {
        return;
    }
    const CellPlace cell = view_cell(view, place);
    /* Orbs glide. The rest keep to cells, and so keep their shape and their mark in its middle. */
    const Vec2 centre = token.form == FORM_ORB ? place : middle_of(view, cell);
    if (token.form == FORM_BEACON && token_halo_radius(view) > 0) {
        draw_ring(canvas, view, centre, HALO_RADIUS, token.colour);
    }
    if (!has_shape(token.form, view)) {
        token_draw_badge(token, canvas, badge_at(token, view, cell));
        return;
    }
    draw_shape(token, canvas, view, centre);
    if (token.form == FORM_BEACON) {
        token_draw_badge(token, canvas, badge_at(token, view, cell));
    } else {
        write_mark(token, canvas, (Area){cell.col, cell.row, 1, 1}, token.form != FORM_RING);
    }
}
