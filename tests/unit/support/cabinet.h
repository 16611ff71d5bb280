/* The arcade, with a score file and rooms that exist only in memory. */
#ifndef CAROM_TESTS_CABINET_H
#define CAROM_TESTS_CABINET_H

#include "carom/arcade/arcade.h"
#include "check.h"
#include "order.h"
#include "picture.h"

typedef struct {
    Order order;
    Arcade *arcade;
    int cols, rows;

    Scores scores;
    int saves;
    const char *trouble; /* if set, why scores can be neither loaded nor saved */
    RoomList rooms;
    bool rooms_open; /* for the test to fill in; or else each is full */
    RoomName room_asked;
    Terms terms_asked;
} Cabinet;

typedef struct {
    bool asks_name;
    bool rooms_open;
    const char *trouble;
    Date today;
} CabinetSetup;

#define assert_shows(cabinet, words) assert_contains(cabinet_text(cabinet).text, words)
#define assert_hides(cabinet, words) assert_lacks(cabinet_text(cabinet).text, words)

/* At 80x24, for a player called Ada. */
Cabinet *cabinet_open(const char *command, CabinetSetup setup);

/* Opens it plainly, presses the keys, and runs for a moment. */
Cabinet *cabinet_play(const char *command, const char *keys);

/* Destroys the arcade alone, and returns what that says. */
bool cabinet_switch_off(Cabinet *cabinet, Message *why);
void cabinet_close(Cabinet *cabinet);

/* Presses the keys that a plain terminal would mean by these bytes. */
void cabinet_type(Cabinet *cabinet, const char *bytes);

/* Runs the ticks that the arcade asks for in this time, and returns how many that was. */
int cabinet_run(Cabinet *cabinet, double seconds);

void cabinet_resize(Cabinet *cabinet, int cols, int rows);
Needs cabinet_needs(const Cabinet *cabinet);
Page cabinet_text(const Cabinet *cabinet);

#endif
