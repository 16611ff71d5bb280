#include "line.h"

#include <stdarg.h>
#include <stdio.h>

Line line_of(const char *format, ...)
{
    Line line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}
