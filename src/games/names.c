#include "carom/games/names.h"

PlayerName seat_name(Seat seat, int seats, Seats people)
{
    const bool is_person = has_seat(people, seat);
    const int alike = is_person ? seat_count(people) : seats - seat_count(people);
    PlayerName name = {{0}};
    if (alike == 1) {
        MESSAGE_ADD(name, is_person ? "You" : "Computer");
    } else if (seats == 2) {
        MESSAGE_ADD(name, seat == 0 ? "Left" : "Right");
    } else {
        MESSAGE_ADD(name, "%s %d", is_person ? "Player" : "Computer", seat + 1);
    }
    return name;
}
