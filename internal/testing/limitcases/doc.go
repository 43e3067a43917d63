// Package limitcases has only tests. They try each limit at its edge and just over it, and `make limits`
// holds the real program to a cap of time and memory on those files and on the hardest within the limits.
package limitcases
