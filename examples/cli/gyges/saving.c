/* A game is saved to a new file beside the old, which it replaces only once safely on disk. */
#include "saving.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Ten times the record of the longest game. */
enum { LARGEST_FILE = 16 << 20 };

/* Reads a file, or as much as shows that it is too large. A NULL path is standard input. Gives
 * NULL, with errno set, on failure. */
static char *read_file(const cli_run *run, const char *path, size_t *length)
{
    FILE *file = path != NULL ? fopen(path, "rb") : stdin;
    if (file == NULL)
        return NULL;
    char *text = cli_resize(run, NULL, LARGEST_FILE + 1, 1);
    *length = fread(text, 1, LARGEST_FILE + 1, file);
    const int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error == 0)
        return text;
    free(text);
    errno = error;
    return NULL;
}

cbg_gyges_game *load_game(cli_run *run, const char *path)
{
    size_t length;
    char *text = read_file(run, path, &length);
    const char *name = path != NULL ? path : "standard input";
    if (text == NULL)
        cli_fail(run, CLI_IO_FAILURE, "cannot read %s: %s", name, strerror(errno));
    if (length > LARGEST_FILE)
        cli_fail(run, CLI_BAD_INPUT, "%s: a saved game has at most %d bytes", name, LARGEST_FILE);
    cbg_gyges_game *game;
    cli_check(run, cbg_gyges_game_parse(cli_context(run), text, length, &game), name);
    free(text);
    return game;
}

/* Only a saved game or an empty file may be replaced, so that a slip of the name loses nothing. */
static const char *check_replaceable(const cli_run *run, const char *path, const struct stat *old)
{
    if (!S_ISREG(old->st_mode))
        return "it is not a regular file";
    size_t length;
    char *text = access(path, W_OK) == 0 ? read_file(run, path, &length) : NULL;
    if (text == NULL)
        return strerror(errno);
    cbg_gyges_game *game = NULL;
    const bool is_game = length == 0 || cbg_gyges_game_parse(NULL, text, length, &game) == CBG_OK;
    cbg_gyges_game_free(game);
    free(text);
    return is_game ? NULL : "the file holds something other than a saved game";
}

/* Closes the file in any case. False, with errno set, on failure. */
static bool write_and_close(int file, const char *text, size_t length, mode_t mode)
{
    signal(SIGXFSZ, SIG_IGN); /* passing a limit on file size is then a failed write */
    (void)fchmod(file, mode); /* some file systems have no modes */
    ssize_t written = 0;
    for (size_t done = 0; done < length && written >= 0; done += (size_t)written)
        written = write(file, text + done, length - done);
    const bool is_stored = written >= 0 && fsync(file) == 0;
    return close(file) == 0 && is_stored;
}

static const char *replace_file(const char *path, const char *text, size_t length, mode_t mode)
{
    char temporary[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    const int file = mkstemp(temporary);
    if (file < 0)
        return strerror(errno);
    if (write_and_close(file, text, length, mode) && rename(temporary, path) == 0)
        return NULL;
    const int error = errno;
    unlink(temporary);
    return strerror(error);
}

static mode_t mode_of_new_files(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return (S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH) & ~mask;
}

const char *save_game(cli_run *run, const cbg_gyges_game *game, const char *path)
{
    mode_t mode = mode_of_new_files();
    char target[PATH_MAX]; /* a symbolic link is followed, not replaced */
    struct stat old;
    if (realpath(path, target) != NULL && stat(target, &old) == 0) {
        const char *problem = check_replaceable(run, target, &old);
        if (problem != NULL)
            return problem;
        path = target;
        mode = old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    }

    size_t length;
    cli_check(run, cbg_gyges_game_format(cli_context(run), game, NULL, 0, &length), NULL);
    char *text = cli_resize(run, NULL, length + 1, 1);
    cli_check(run, cbg_gyges_game_format(cli_context(run), game, text, length + 1, &length), NULL);
    const char *problem = replace_file(path, text, length, mode);
    free(text);
    return problem;
}

char *typed_path(const cli_run *run, const char *name)
{
    size_t length = strlen(name);
    if (length >= 2 && strchr("'\"", name[0]) != NULL && name[length - 1] == name[0]) {
        name++;
        length -= 2;
    }
    const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    if (home != NULL) {
        name++;
        length--;
    }
    const char *start = home != NULL ? home : "";
    const size_t size = strlen(start) + length + 1;
    char *path = cli_resize(run, NULL, size, 1);
    snprintf(path, size, "%s%.*s", start, (int)length, name);
    return path;
}

void print_for_shell(const char *path)
{
    bool is_plain = true;
    for (const char *at = path; *at != '\0'; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("/._-", *at) != NULL;
    fputs(is_plain ? "" : "'", stdout);
    while (*path != '\0') {
        char piece[CLI_LINE_SIZE];
        const int length = (int)strcspn(path, "'");
        snprintf(piece, sizeof piece, "%.*s", length, path);
        cli_put_text(stdout, piece);
        path += strlen(piece);
        if (*path == '\'')
            printf("'\\'%c", *path++);
    }
    fputs(is_plain ? "" : "'", stdout);
}
