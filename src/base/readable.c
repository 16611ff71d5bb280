#include "carom/base/readable.h"

#include "carom/base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Readable readable(double value, int digits)
{
    static const char *const prefixes[] = {"", " k", " M", " G", " T", " P", " E", " Z", " Y"};
    const double smallest = 1e-6;
    const int plain_places = max_int(4, digits);
    Readable number = {"0"};
    if (fabs(value) < smallest) {
        return number;
    }

    /* The exponent is the rounded number's, so 999,960 becomes 1 M and not 1000 k. */
    snprintf(number.text, sizeof number.text, "%.*e", digits - 1, value);
    const char *mark = strchr(number.text, 'e');
    const int exponent = mark ? (int)strtol(mark + 1, NULL, 10) : 0;
    const int thousands =
        exponent < plain_places ? 0 : min_int(exponent / 3, (int)COUNT_OF(prefixes) - 1);
    const int decimals = max_int(0, digits - 1 - (exponent - 3 * thousands));
    snprintf(number.text, sizeof number.text, "%.*f", decimals, value / pow(1000, thousands));
    size_t length = strlen(number.text);
    while (decimals > 0 && number.text[length - 1] == '0') {
        length--;
    }
    length -= number.text[length - 1] == '.';
    snprintf(number.text + length, sizeof number.text - length, "%s", prefixes[thousands]);
    return number;
}
