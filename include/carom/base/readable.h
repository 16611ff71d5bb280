/* Numbers as people read them: no exponents, and no more digits than matter. */
#ifndef CAROM_BASE_READABLE_H
#define CAROM_BASE_READABLE_H

typedef struct {
    char text[32];
} Readable;

/* To this many significant digits, at most 15, without trailing zeros: "12.3", "0.0045". Past what
 * the digits and four places hold, it takes an SI prefix: "71.1 k", "711 M". Under 1e-6 is "0". */
Readable readable(double value, int digits);

#endif
