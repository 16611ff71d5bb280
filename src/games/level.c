#include "level.h"

const char *const usual_levels[] = {"easy", "normal", "hard", NULL};
