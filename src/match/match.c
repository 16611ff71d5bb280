#include "carom/match/match.h"

#include "carom/base/memory.h"
#include "carom/canvas/draw.h"

#include <stdlib.h>
#include <string.h>

Terms terms_default(const GameType *game, int mode)
{
    return (Terms){game, mode, max_int(1, game->modes[mode].least_seats),
                   options_defaults(game->options)};
}

int shared_mode(const GameType *game)
{
    for (int mode = 0; game->modes[mode].name; mode++) {
        if (game->modes[mode].most_seats > 1) {
            return mode;
        }
    }
    return -1;
}

Terms terms_shared(const GameType *game)
{
    Terms terms = terms_default(game, shared_mode(game));
    terms.seats = max_int(2, terms.seats);
    return terms;
}

PlayerName terms_title(const Terms *terms)
{
    const GameType *game = terms->game;
    return player_name(mode_count(game) > 1 ? game->modes[terms->mode].name : game->name);
}

static Seats first_people(const Terms *terms, Purpose purpose)
{
    if (!is_played(purpose)) {
        return 0;
    }
    const int count =
        purpose == PURPOSE_SHARED ? terms->seats : keyboard_people(terms->game, &terms->options);
    return FIRST_SEATS(clamp_int(count, 0, max_int(1, terms->game->modes[terms->mode].most_seats)));
}

GameSetup terms_setup(const Terms *terms, GameSetup setup)
{
    setup.mode = terms->mode;
    setup.seats = terms->seats;
    setup.people = first_people(terms, setup.purpose);
    setup.options = &terms->options;
    return setup;
}

Match *match_create(const Terms *terms, GameSetup setup)
{
    Match *match = memory_new(1, sizeof *match);
    match->terms = *terms;
    match->setup = terms_setup(&match->terms, setup);
    match->state = terms->game->create(&match->setup);
    match->phase = setup.purpose == PURPOSE_SHARED ? MATCH_PAUSED : MATCH_RUNNING;

    /* An option may ask for more people than there were seats. */
    match->terms.seats = max_int(terms->seats, seat_count(match->setup.people));
    return match;
}

void match_destroy(Match *match)
{
    if (match) {
        match->terms.game->destroy(match->state);
        free(match);
    }
}

GameStatus match_status(const Match *match, Seat viewer)
{
    return match->terms.game->status(match->state, viewer);
}

static bool is_at_stake(const Match *match)
{
    bool at_stake = false;
    for (Seat seat = 0; seat < match->terms.seats; seat++) {
        at_stake |= match_status(match, seat).at_stake;
    }
    return at_stake;
}

void match_apply(Match *match, Move move)
{
    switch (move.kind) {
    case MOVE_CONTROL:
        match->input.seats[move.seat] = move.control;
        break;
    case MOVE_ACT:
        match->terms.game->act(match->state, move.seat, move.action);
        break;
    case MOVE_PAUSE:
        match->phase = MATCH_PAUSED;
        break;
    case MOVE_RESUME:
        if (match->phase == MATCH_PAUSED) {
            match->phase = is_at_stake(match) ? MATCH_COUNTDOWN : MATCH_RUNNING;
            match->countdown_ticks = COUNTDOWN_TICKS;
        }
        break;
    case MOVE_PEOPLE:
        match->terms.game->set_people(match->state, move.people);
        break;
    }
}

void match_tick(Match *match)
{
    match->ticks += match->ticks < LONGEST_MATCH;
    if (match->phase == MATCH_RUNNING) {
        match->terms.game->step(match->state, &match->input);
    } else if (match->phase == MATCH_COUNTDOWN && --match->countdown_ticks <= 0) {
        match->phase = MATCH_RUNNING;
    }
}

bool match_needs_ticks(const Match *match)
{
    return match->phase == MATCH_COUNTDOWN ||
           (match->phase == MATCH_RUNNING && match_status(match, NO_SEAT).moving);
}

Seat match_sole_person(const Match *match)
{
    const Seats people = match_status(match, NO_SEAT).people;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (people == SEAT_BIT(seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}

/* FNV-1a, over the number's bytes from the lowest. */
static void add_to_hash(uint32_t *hash, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    for (int shift = 0; shift < 64; shift += 8) {
        *hash = (*hash ^ (uint8_t)(bits >> shift)) * UINT32_C(16777619);
    }
}

static void hash_body(void *hash, const Body *body)
{
    add_to_hash(hash, body->position.x);
    add_to_hash(hash, body->position.y);
    add_to_hash(hash, body->velocity.x);
    add_to_hash(hash, body->velocity.y);
}

uint32_t match_checksum(const Match *match)
{
    const GameStatus status = match_status(match, NO_SEAT);
    uint32_t hash = UINT32_C(2166136261);
    add_to_hash(&hash, match->ticks);
    add_to_hash(&hash, match->phase);
    add_to_hash(&hash, status.people);
    add_to_hash(&hash, status.sounds);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        add_to_hash(&hash, status.scores[seat]);
    }
    match->terms.game->bodies(match->state, 0, (BodySink){hash_body, &hash});
    return hash;
}

PlayerName match_seat_name(const Match *match, Seat seat)
{
    const Seats people = match_status(match, NO_SEAT).people;
    const bool is_person = has_seat(people, seat);
    const int alike = is_person ? seat_count(people) : match->terms.seats - seat_count(people);
    PlayerName name = {{0}};
    if (alike == 1) {
        MESSAGE_ADD(name, is_person ? "You" : "Computer");
    } else if (match->terms.seats == 2) {
        MESSAGE_ADD(name, seat == 0 ? "Left" : "Right");
    } else {
        MESSAGE_ADD(name, "%s %d", is_person ? "Player" : "Computer", seat + 1);
    }
    return name;
}

void match_draw(const Match *match, Stage stage)
{
    PlayerName names[MAX_SEATS];
    if (!stage.names) {
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            names[seat] = match_seat_name(match, seat);
        }
        stage.names = names;
    }
    match->terms.game->draw(match->state, &stage);
    if (match->phase == MATCH_COUNTDOWN) {
        draw_countdown(stage.canvas, stage.area, count_showing(match->countdown_ticks));
    }
}
