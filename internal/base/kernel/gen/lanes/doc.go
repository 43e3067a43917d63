// Package lanes turns one description of a loop into AVX2 assembly and its portable twin, so that the
// two cannot differ by a bit.
//
// A [Kernel] is straight-line arithmetic on one particle's values: [F] for floats, [U] for whole
// numbers and [M] for conditions. Every operation is rounded by itself. A kernel with more columns
// than there are registers takes them in a [Struct].
package lanes
