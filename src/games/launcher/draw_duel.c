#include "draw_duel.h"

#include "duel.h"
#include "figures.h"
#include "salvo.h"

#define GRASS INK(0, 175, 0)
#define EARTH BACKDROP(0, 135, 0)

/* Without colours only the turf is drawn, so that the cannons stand out. */
static void draw_hills(const Picture *picture)
{
    const Style style = canvas_style(picture->canvas);
    const bool mono = style.depth == DEPTH_MONO;
    const double strip = picture->metres_per_col / (style.graphics == GRAPHICS_FINE ? 2 : 1);
    const double turf =
        !has_scenery(picture) ? picture->metres_per_col : fmax(14, 3 * picture->metres_per_col);
    for (int i = 0; picture->view.low.x + i * strip < picture->view.high.x; i++) {
        const double left = picture->view.low.x + i * strip;
        const double height = hills_height(&picture->game->duel.hills, left + strip / 2);
        const Vec2 foot = {left, mono ? height - turf : picture->view.low.y};
        draw_box(picture->canvas, &picture->view, foot, (Vec2){left + strip, height}, GRASS);
        if (canvas_has_effects(picture->canvas)) {
            draw_box(picture->canvas, &picture->view, foot, (Vec2){left + strip, height - turf},
                     EARTH);
        }
    }
}

/* Where a cannon appears, which is above its place while it falls. */
static Vec2 apparent_place(const Launcher *game, Seat seat)
{
    const double acceleration = 260; /* the longest fall ends before the next turn */
    const Fall *fall = &game->duel.duellists[seat].fall;
    const double time = game->duel.clock - fall->began;
    const Vec2 place = game->cannons[seat].place;
    return (Vec2){place.x, fmax(place.y, fall->height - acceleration * time * time / 2)};
}

/* A barrel and a dome on a hull. */
static void draw_cannon(const Picture *picture, Seat seat)
{
    Cannon cannon = picture->game->cannons[seat];
    cannon.place = apparent_place(picture->game, seat);
    const bool wrecked = !has_seat(picture->game->duel.standing, seat);
    const Colour colour = wrecked ? IRON : figures_seat_colour(seat);
    for (int shift = -1; shift <= 1 && !wrecked; shift++) {
        const Vec2 aside = {shift * 1.5, 0};
        draw_line(picture->canvas, &picture->view, vec_add(cannon.place, aside),
                  vec_add(cannon_along_aim(&cannon, BARREL), aside), IRON);
    }
    draw_disc(picture->canvas, &picture->view, vec_add(cannon.place, (Vec2){0, 2}),
              CANNON_RADIUS - 3, colour);
    draw_box(picture->canvas, &picture->view, vec_sub(cannon.place, (Vec2){CANNON_RADIUS + 4, 8}),
             vec_add(cannon.place, (Vec2){CANNON_RADIUS + 4, 2}), colour);
}

void draw_duel_ground(const Picture *picture)
{
    draw_hills(picture);
    for (Seat seat = 0; seat < picture->game->seats; seat++) {
        draw_cannon(picture, seat);
    }
}

/* If the names could overlap, each has its number in the sidebar instead. */
void draw_duel_labels(const Picture *picture)
{
    const Launcher *game = picture->game;
    const double row = 1 / fabs(picture->view.cells_per_unit.y);
    bool names_fit = true;
    for (Seat seat = 0; seat < game->seats; seat++) {
        const int width = text_width(picture->names[seat].text);
        names_fit = names_fit && width < picture->view.area.cols / (game->seats + 1);
    }
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Vec2 place = game->cannons[seat].place;
        const int damage = game->duel.salvo.damage[seat];

        /* A cannon on the floor of the field has no space below it. */
        const double below = place.y - CANNON_RADIUS - row;
        const Vec2 label = {place.x, below > picture->view.low.y ? below : place.y + 2 * row};
        if (game->phase == PHASE_LANDED && damage > 0) {
            write_label(picture->canvas, &picture->view, label, COLOUR_BRIGHT,
                        message_of(" -%d ", damage).text);
        } else if (has_seat(game->duel.standing, seat)) {
            write_label(picture->canvas, &picture->view, label, figures_seat_colour(seat),
                        names_fit ? picture->names[seat].text : message_of("%d", seat + 1).text);
        }
    }
}

static void draw_fireball(const Picture *picture, const Warhead *warhead)
{
    const Duel *duel = &picture->game->duel;
    const WeaponType *type = &weapon_types[duel->salvo.weapon];
    const double age = 2 * (duel->clock - warhead->spent_at) / (BLAST_TICKS * TICK);
    if (age < 1 && is_in_field(warhead->burst.place)) {
        const double radius = fmax(type->crater, 0.7 * type->reach) * sin(PI * sqrt(age));
        draw_disc(picture->canvas, &picture->view, warhead->burst.place, radius,
                  type->damage ? FLAME : SOIL);
        draw_disc(picture->canvas, &picture->view, warhead->burst.place, radius * (1 - age) * 0.8,
                  COLOUR_ACCENT);
    }
}

void draw_duel_salvo(const Picture *picture)
{
    const Launcher *game = picture->game;
    const Salvo *salvo = &game->duel.salvo;
    if (game->phase != PHASE_FLYING && game->phase != PHASE_LANDED) {
        return;
    }
    for (int i = 0; i < salvo->count; i++) {
        const Warhead *warhead = &salvo->warheads[i];
        if (warhead->spent) {
            draw_fireball(picture, warhead);
        } else {
            draw_missile(picture, salvo_warhead_place(game, warhead),
                         salvo->weapon == WEAPON_BOMB ? SHOT_RADIUS : SHOT_RADIUS / 2.0);
        }
    }
    particles_draw(&game->duel.sparks, game->duel.clock, picture->canvas, &picture->view);
}
