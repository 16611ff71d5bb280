#include "news.h"

#include "carom/games/game.h"

#include <stdarg.h>
#include <stdio.h>

enum { BANNER_TICKS = 4 * TICKS_PER_SECOND };

void news_announce(News *news, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news->banner.text, sizeof news->banner.text, format, arguments);
    va_end(arguments);
    news->ticks = BANNER_TICKS;
}
