/* The C library's tmpfile() ignores TMPDIR and uses /tmp, where a confined program cannot write.
   This one uses the program's own folder. It is compiled as C or as C++, with the user's flags. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int file = mkstemp(name);
    if (file < 0) return NULL;
    unlink(name);
    return fdopen(file, "w+b");
}
