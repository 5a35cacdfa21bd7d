// Runs a command, then prints its wall time in ms and its peak resident bytes as the last line of
// stderr. Node cannot ask for the memory of a child, and time(1) differs from system to system.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

#ifdef __APPLE__
constexpr long bytes_per_unit = 1;
#else
constexpr long bytes_per_unit = 1024;
#endif

int main(int, char** arguments) {
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    execv(arguments[1], arguments + 1);
    _exit(127);
  }
  int status;
  rusage usage;
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 1;
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  fprintf(stderr, "%.3f %ld\n", took.count(), usage.ru_maxrss * bytes_per_unit);
  return status != 0;
}
