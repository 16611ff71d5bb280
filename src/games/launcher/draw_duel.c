#include "draw_duel.h"

#include "duel.h"
#include "salvo.h"

/* Where a cannon appears, which is above its place while it falls. */
static Vec2 apparent_place(const Launcher *game, Seat seat)
{
    const double acceleration = 260; /* the longest fall ends before the next turn */
    const Fall *fall = &game->duel.duellists[seat].fall;
    const double time = game->duel.clock - fall->began;
    const Vec2 place = game->cannons[seat].place;
    return (Vec2){place.x, fmax(place.y, fall->height - acceleration * time * time / 2)};
}

static void draw_cannons(const Picture *picture)
{
    const Launcher *game = picture->game;
    for (Seat seat = 0; seat < game->seats; seat++) {
        Cannon cannon = game->cannons[seat];
        cannon.place = apparent_place(game, seat);
        draw_cannon(picture, &cannon, CANNON_RADIUS / 2.0,
                    has_seat(game->duel.standing, seat) ? seat : NO_SEAT);
    }
}

/* Each cannon's name or, just after a shot, the damage that it took. If the names could overlap,
 * each has its number on the dashboard instead. */
static void draw_labels(const Picture *picture)
{
    const Launcher *game = picture->game;
    const double row = picture->cell.y;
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
        const Vec2 behind = {place.x - 2 * game->cannons[seat].facing * picture->cell.x,
                             place.y + 1.5 * row};
        const Vec2 label = below > row ? (Vec2){place.x, below} : behind;
        if (game->phase == PHASE_LANDED && damage > 0) {
            write_label(picture->canvas, &picture->view, label, COLOUR_BRIGHT,
                        message_of(" -%d ", damage).text);
        } else if (has_seat(game->duel.standing, seat)) {
            write_at(picture->canvas, &picture->view, label, COLOUR_BRIGHT,
                     names_fit ? picture->names[seat].text : message_of("%d", seat + 1).text);
        }
    }
}

static void draw_fireball(const Picture *picture, const Warhead *warhead)
{
    const Duel *duel = &picture->game->duel;
    const WeaponType *type = &weapon_types[duel->salvo.weapon];
    const double age = 2 * (duel->clock - warhead->spent_at) / (BLAST_TICKS * TICK);
    if (is_in_field(warhead->burst.place)) {
        draw_blast(picture, warhead->burst.place, fmax(type->crater, 0.7 * type->reach), age,
                   type->damage ? FLAME : SOIL);
    }
}

static void draw_salvo(const Picture *picture)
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
                         salvo->weapon == WEAPON_BOMB ? 0.8 * SHOT_RADIUS : SHOT_RADIUS / 2.0);
        }
    }
    particles_draw(&game->duel.sparks, game->duel.clock, picture->canvas, &picture->view);
}

void draw_duel(const Picture *picture)
{
    draw_cannons(picture);
    draw_salvo(picture);
    if (picture->game->purpose != PURPOSE_PREVIEW) {
        draw_labels(picture);
    }
}
