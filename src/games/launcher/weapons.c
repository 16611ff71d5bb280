#include "weapons.h"

/* None of them, with the fall that it causes, can destroy a cannon at full health. */
const WeaponType weapon_types[WEAPON_COUNT] = {
    [WEAPON_SHELL] = {.name = "Shell",
                      .about = "A shell hurts more the nearer it bursts.",
                      .stock = UNLIMITED,
                      .warheads = 1,
                      .damage = 22,
                      .reach = 42,
                      .crater = 16},
    [WEAPON_BOMB] = {.name = "Bomb",
                     .about = "A bomb has a wide and heavy blast.",
                     .stock = 1,
                     .warheads = 1,
                     .damage = 36,
                     .reach = 70,
                     .crater = 28},
    [WEAPON_CLUSTER] = {.name = "Cluster",
                        .about = "A cluster splits in five at the top of its flight.",
                        .stock = 2,
                        .warheads = MOST_WARHEADS,
                        .damage = 11,
                        .reach = 32,
                        .crater = 10},
    [WEAPON_ROLLER] = {.name = "Roller",
                       .about = "A roller runs on to a cannon or a rise: aim short.",
                       .stock = 2,
                       .warheads = 1,
                       .damage = 20,
                       .reach = 36,
                       .crater = 14,
                       .roll = 110},
    [WEAPON_DIGGER] = {.name = "Digger",
                       .about = "A digger takes the ground away, and a fall hurts.",
                       .stock = 1,
                       .warheads = 1,
                       .crater = 52},
};

Arsenal arsenal_full(void)
{
    Arsenal arsenal = {.chosen = WEAPON_SHELL};
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        arsenal.stock[weapon] = weapon_types[weapon].stock;
    }
    return arsenal;
}

bool arsenal_has(const Arsenal *arsenal, Weapon weapon)
{
    return weapon == WEAPON_SHELL || arsenal->stock[weapon] > 0;
}

void arsenal_choose_next(Arsenal *arsenal)
{
    do {
        arsenal->chosen = (Weapon)((arsenal->chosen + 1) % WEAPON_COUNT);
    } while (!arsenal_has(arsenal, arsenal->chosen));
}

Weapon arsenal_take(Arsenal *arsenal)
{
    const Weapon taken = arsenal->chosen;
    if (arsenal->stock[taken] != UNLIMITED) {
        arsenal->stock[taken]--;
    }
    arsenal->chosen = WEAPON_SHELL;
    return taken;
}
