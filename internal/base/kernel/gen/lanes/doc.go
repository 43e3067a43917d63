// Package lanes turns one description of a loop into AVX2, NEON and wasm SIMD assembly and their portable twin, so
// that they cannot differ by a bit.
//
// A [Kernel] is straight-line arithmetic on one particle's values: [F] for floats, [U] for whole
// numbers and [M] for conditions. Every operation is rounded by itself. A kernel with more columns
// than there are registers takes them in a [Struct].
//
// Operations are named for AVX2's instructions, and neon.go and wasm.go translate them. One that either lacks
// stops the generator. Wasm has no form of what only the software renderer uses, such as a Struct.
package lanes
