/* The handles and strings that a sequence of calls holds, under the header's rules of ownership. */

enum { KEPT = 4, DEEPEST = 5 };

typedef void (*Call)(void);

/* A const pointer, and the owned handle that it lasts as long as. */
typedef struct {
    const void *pointer, *owner;
} Loan;

static void *owned[POOLS][KEPT];
static Loan lent[POOLS][KEPT];
static const void *lender;
static int depth;

static void make(int pool);
static void release(int pool, void *handle);

/* Takes a handle out of its pool, to be freed, and ends what was lent from it. */
static void *take_out(void **place) {
    void *handle = *place;
    *place = NULL;
    for (int pool = 0; pool < POOLS && handle != NULL; pool++)
        for (int at = 0; at < KEPT; at++)
            if (lent[pool][at].owner == handle) lent[pool][at] = (Loan){NULL, NULL};
    return handle;
}

static void *disown(int pool) { return take_out(&owned[pool][draw(KEPT)]); }

/* A full pool frees the new handle, since the call in hand may still use any of the old ones. */
static void keep_owned(int pool, void *handle) {
    if (pool == STRING) read_through(handle);
    if (pool == LOGIGRID_GAME) logigrid_game_set_limits(handle, bounded(NULL));
    for (int at = 0; at < KEPT; at++) {
        if (owned[pool][at] == NULL) {
            owned[pool][at] = handle;
            return;
        }
    }
    release(pool, handle);
}

/* Notes which owned handle is behind the next call's first one. */
static void lend_from(const void *handle) {
    lender = handle;
    for (int pool = 0; pool < POOLS; pool++)
        for (int at = 0; at < KEPT; at++)
            if (handle != NULL && lent[pool][at].pointer == handle) lender = lent[pool][at].owner;
}

static void keep_lent(int pool, const void *pointer) {
    if (pool == STRING) read_through(pointer);
    if (pointer != NULL && lender != NULL) lent[pool][draw(KEPT)] = (Loan){pointer, lender};
}

static const void *held(int pool, bool may_be_lent) {
    for (size_t first = draw(2 * KEPT), step = 0; step < 2 * KEPT; step++) {
        size_t at = (first + step) % (2 * KEPT);
        if (at < KEPT && owned[pool][at] != NULL) return owned[pool][at];
        if (at >= KEPT && may_be_lent && lent[pool][at - KEPT].pointer != NULL)
            return lent[pool][at - KEPT].pointer;
    }
    return NULL;
}

/* One that is held, or else one made by the calls that give this type. Sometimes null. */
static const void *handle(int pool, bool may_be_lent) {
    if (rarely()) return NULL;
    for (int tries = 0; tries < 3 && depth < DEEPEST && held(pool, may_be_lent) == NULL; tries++) {
        depth++;
        make(pool);
        depth--;
    }
    return held(pool, may_be_lent);
}

static const void *any_handle(int pool) { return handle(pool, true); }
static void *owned_handle(int pool) { return (void *)handle(pool, false); }

/* Mostly one of the words, which end in null. Else a string from the library, or any bytes. */
static const char *word(const char *const *words) {
    static char noise[64][8];
    static size_t next;
    size_t count = 0;
    while (words[count] != NULL) count++;
    if (!rarely()) return words[draw(count)];
    if (draw(2) == 0) return held(STRING, true);
    char *bytes = noise[next++ % 64];
    for (int at = 0; at < 7; at++) bytes[at] = (char)draw(256);
    return bytes;
}

static void release_all(void) {
    for (size_t first = draw(POOLS), step = 0; step < POOLS * KEPT; step++) {
        int pool = (int)((first + step) % POOLS);
        void *taken = take_out(&owned[pool][step / POOLS]);
        if (taken != NULL) release(pool, taken);
    }
}
