// The app's executable. It stays as Python's parent, so that macOS asks for the microphone in the
// app's name.
#include <libgen.h>
#include <limits.h>
#include <mach-o/dyld.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

int main(int argc, char **argv) {
    char given[PATH_MAX], self[PATH_MAX], python[PATH_MAX];
    uint32_t size = sizeof given;
    if (_NSGetExecutablePath(given, &size) || !realpath(given, self)) return 1;
    snprintf(python, sizeof python, "%s/../Resources/runtime/bin/python3", dirname(self));

    // -B: a file written inside the app would break its signature.
    char *fixed[] = {python, "-I", "-B", "-m", "multisense"};
    int count = sizeof fixed / sizeof *fixed;
    char **line = calloc(count + argc, sizeof *line);
    if (!line) return 1;
    for (int i = 0; i < count; i++) line[i] = fixed[i];
    for (int i = 1; i < argc; i++) line[count + i - 1] = argv[i];

    setenv("OPENSSL_CONF", "/dev/null", 0);
    pid_t child;
    int status;
    if (posix_spawn(&child, python, NULL, NULL, line, environ)) return 1;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
