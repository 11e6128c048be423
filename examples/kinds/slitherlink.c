/* Slitherlink in C: read, solved, explained and drawn.
 *
 *     slitherlink [FILE]
 *
 * A file has the size, and then the rows, with `-` for a blank. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "logigrid.h"

enum { MOST = 50, EDGES = 2 * MOST * (MOST + 1) };

static const char SAMPLE[] =
    "5 5\n"
    "- - 3 - 3\n"
    "2 3 - 3 -\n"
    "2 2 - 2 1\n"
    "- - 2 - -\n"
    "- 2 - - 2\n";

static void need(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        exit(1);
    }
}

static void ok(logigrid_code code) {
    need(code == LOGIGRID_OK, logigrid_error_message());
}

static logigrid_model *read_puzzle(char *text) {
    static char dots[MOST + 1][MOST + 1][48];
    static const char *ends[2 * EDGES], *words[] = {"blank", "drawn"};
    /* For each dot, its edge to the right and its edge downwards. */
    static size_t edges[EDGES], from[MOST + 1][MOST + 1][2];
    size_t high = 0, wide = 0, count = 0;
    int used = 0;
    logigrid_model_draft *draft = NULL;
    logigrid_layout *layout = NULL;
    logigrid_model *model = NULL;
    char name[96];
    need(sscanf(text, "%zu %zu%n", &high, &wide, &used) == 2 && high <= MOST && wide <= MOST,
         "begin with the numbers of rows and columns, each at most 50");
    ok(logigrid_model_draft_new(&draft));
    ok(logigrid_layout_new("Slitherlink", "Join dots into one closed loop.", NULL, &layout));
    for (size_t r = 0; r <= high; r++) {
        for (size_t c = 0; c <= wide; c++) {
            snprintf(dots[r][c], sizeof dots[r][c], "dot r%zuc%zu", r + 1, c + 1);
            for (size_t down = 0; down < 2; down++) {
                size_t y = r + down, x = c + 1 - down;
                if (y > high || x > wide) continue;
                snprintf(name, sizeof name, "r%zuc%zu-r%zuc%zu", r + 1, c + 1, y + 1, x + 1);
                ok(logigrid_model_draft_add_flag(draft, name, &edges[count]));
                ok(logigrid_model_draft_word_values(draft, edges[count], words, 2));
                ok(logigrid_layout_add_edge(layout, edges[count], r, c, y, x));
                ends[2 * count] = dots[r][c];
                ends[2 * count + 1] = dots[y][x];
                from[r][c][down] = edges[count++];
            }
        }
    }
    ok(logigrid_model_draft_one_loop(draft, "the loop", edges, NULL, NULL, count, ends));
    for (size_t at = 0; at < high * wide; at++) {
        size_t r = at / wide, c = at % wide;
        size_t sides[] = {from[r][c][0], from[r][c][1], from[r + 1][c][0], from[r][c + 1][1]};
        const char *number = strtok(at == 0 ? text + used : NULL, " \t\r\n");
        need(number != NULL, "there are too few cells; write `-` for each blank");
        if (strcmp(number, "-") == 0) continue;
        snprintf(name, sizeof name, "cell r%zuc%zu", r + 1, c + 1);
        ok(logigrid_model_draft_sum(draft, name, sides, NULL, NULL, 4, "=", number));
        ok(logigrid_layout_add_text(layout, r, c, number));
    }
    ok(logigrid_model_draft_layout(draft, layout));
    ok(logigrid_model_draft_build(draft, &model));
    logigrid_layout_free(layout);
    logigrid_model_draft_free(draft);
    return model;
}

int main(int count, char **arguments) {
    static char text[4 * MOST * MOST];
    logigrid_explanation *explanation = NULL;
    char *picture = NULL;
    const char *steps = NULL;
    if (count > 1) {
        FILE *file = fopen(arguments[1], "r");
        need(file != NULL && fread(text, 1, sizeof text - 1, file) > 0, "the file cannot be read");
        fclose(file);
    } else {
        strcpy(text, SAMPLE);
    }
    logigrid_model *model = read_puzzle(text);
    ok(logigrid_model_draw(model, NULL, "text", &picture));
    ok(logigrid_model_explain(model, NULL, NULL, &explanation));
    ok(logigrid_explanation_text(explanation, &steps));
    printf("%s\n\n%s\n", picture, steps);
    logigrid_string_free(picture);
    logigrid_explanation_free(explanation);
    logigrid_model_free(model);
    return 0;
}
