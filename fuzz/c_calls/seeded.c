/* Runs the driver on seeded bytes, without a fuzzer:  seeded SEQUENCES SCRATCH */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

extern size_t calls_made, calls_succeeded;
void run_calls(const uint8_t *bytes, size_t length, const char *scratch);

int main(int count, char **arguments) {
    uint64_t state = 1;
    uint8_t bytes[4096];
    if (count != 3) return 2;
    for (long left = atol(arguments[1]); left > 0; left--) {
        for (size_t at = 0; at < sizeof bytes; at++) {
            state = state * 6364136223846793005ULL + 1442695040888963407ULL;
            bytes[at] = (uint8_t)(state >> 33);
        }
        run_calls(bytes, sizeof bytes, arguments[2]);
    }
    printf("%zu calls, of which %zu succeeded\n", calls_made, calls_succeeded);
    /* Calls that are nearly all refused would test little. */
    return calls_succeeded * 4 < calls_made;
}
