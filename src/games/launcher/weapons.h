/* What a cannon can fire in a duel. */
#ifndef CAROM_GAMES_LAUNCHER_WEAPONS_H
#define CAROM_GAMES_LAUNCHER_WEAPONS_H

#include <stdbool.h>

typedef enum { WEAPON_SHELL, WEAPON_BOMB, WEAPON_CLUSTER, WEAPON_ROLLER, WEAPON_DIGGER } Weapon;
enum { WEAPON_COUNT = WEAPON_DIGGER + 1, UNLIMITED = -1, MOST_WARHEADS = 5 };

typedef struct {
    const char *name, *about;
    int stock;     /* for each round, or UNLIMITED */
    int warheads;  /* which part at the top of the flight */
    int damage;    /* of one warhead, on a direct hit */
    double reach;  /* metres at which the damage has fallen to nothing */
    double crater; /* its radius, in metres */
    int roll;      /* the most metres that it rolls before it bursts */
} WeaponType;

extern const WeaponType weapon_types[WEAPON_COUNT];

/* One cannon's weapons. The chosen one is always in stock. */
typedef struct {
    Weapon chosen;
    int stock[WEAPON_COUNT];
} Arsenal;

Arsenal arsenal_full(void);
bool arsenal_has(const Arsenal *arsenal, Weapon weapon);
void arsenal_choose_next(Arsenal *arsenal);

/* Uses one of the chosen weapon, and goes back to shells so that no rare one is wasted. */
Weapon arsenal_take(Arsenal *arsenal);

#endif
