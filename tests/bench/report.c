#include "report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *report_judge(Report *report, double figure, Target target)
{
    const bool met = target.bound == AT_MOST ? figure <= target.limit : figure >= target.limit;
    report->targets++;
    report->missed += !met;
    return met ? "met" : "**MISSED**";
}

static void end_row(const char *peer)
{
    if (peer) {
        printf(" %s |", peer);
    }
    putchar('\n');
    fflush(stdout);
}

void report_begin(const char *peer)
{
    printf("| %-36s | %-28s | %8s | %-13s | %-10s |", "Case", "Figure", "carom", "Target",
           "Verdict");
    end_row(peer);
    printf("|---|---|--:|---|---|%s\n", peer ? "--:|" : "");
}

static void print_row(Figure figure, const char *target, const char *verdict)
{
    printf("| %-36s | %-28s | %8.*f | %-13s | %-10s |", figure.scene, figure.what, figure.decimals,
           figure.value, target, verdict);
    end_row(figure.peer);
}

void report_against(Report *report, Figure figure, Target target)
{
    char text[32];
    snprintf(text, sizeof text, "at %s %.4g", target.bound == AT_MOST ? "most" : "least",
             target.limit);
    print_row(figure, text, report_judge(report, figure.value, target));
}

void report_plain(Figure figure)
{
    print_row(figure, "", "");
}

void report_end(const Report *report)
{
    if (report->missed > 0) {
        printf("\n**%d of %d targets MISSED.**\n", report->missed, report->targets);
    } else {
        printf("\nAll %d targets met.\n", report->targets);
    }
}

static int compare(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double percentile(double *values, size_t count, double share)
{
    if (count == 0) {
        return NAN;
    }
    qsort(values, count, sizeof *values, compare);
    const size_t index = (size_t)(share * (double)count);
    return values[index < count ? index : count - 1];
}
