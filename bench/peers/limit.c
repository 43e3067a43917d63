// What this machine allows: the least work that one 3D particle step can be.
// Keeps the previous position, ages, applies gravity and drag and moves; then, apart,
// closes the gaps left by one death in ninety, keeping order. No spawning, no drawing.
// For each line of input it times a round, and prints the nanoseconds per particle.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { COLUMNS = 11, STEPS = 31 };

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e9 + t.tv_nsec;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times) {
  qsort(times, STEPS, sizeof *times, ascending);
  return times[STEPS / 2];
}

static void move(float *restrict p, float *restrict before, float *restrict v, int n, float g) {
  for (int i = 0; i < n; i++) {
    v[i] = (v[i] + g / 60) * 0.99f;
    before[i] = p[i];
    p[i] += v[i] * (1.f / 60);
  }
}

static int age(float *restrict ages, const float *restrict lifetimes, int n) {
  int dead = 0;
  for (int i = 0; i < n; i++) {
    ages[i] += 1.f / 60;
    dead += ages[i] >= lifetimes[i];
  }
  return dead;
}

static void compact(float *column, const int *deaths, int count, int n) {
  for (int d = 0; d < count; d++) {
    int from = deaths[d] + 1, to = d + 1 < count ? deaths[d + 1] : n;
    memmove(column + from - d - 1, column + from, (to - from) * sizeof *column);
  }
}

int main(void) {
  int n = getenv("LIVE") ? atoi(getenv("LIVE")) : 100000, count = 0;
  int *deaths = malloc(n * sizeof *deaths);
  float *c[COLUMNS];
  for (int k = 0; k < COLUMNS; k++) {
    c[k] = malloc(n * sizeof(float));
    for (int i = 0; i < n; i++) c[k][i] = 1 + rand() / (float)RAND_MAX;
  }
  for (int i = 0; i < n; i++)
    if (rand() % 90 == 0) deaths[count++] = i;

  volatile int dead = 0;
  for (char line[8]; fgets(line, sizeof line, stdin);) {
    double moving[STEPS], compacting[STEPS];
    for (int step = 0; step < STEPS; step++) {
      double start = now();
      dead += age(c[9], c[10], n);
      for (int axis = 0; axis < 3; axis++) move(c[axis], c[3 + axis], c[6 + axis], n, -9.8f);
      double moved = now();
      for (int k = 0; k < COLUMNS; k++) compact(c[k], deaths, count, n);
      moving[step] = (moved - start) / n;
      compacting[step] = (now() - moved) / n;
    }
    printf("%f\n", median(moving) + median(compacting));
    fflush(stdout);
  }
}
