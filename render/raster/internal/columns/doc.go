// Package columns has the structs that package shade's kernels work on. It stands apart so that their
// generator can read the layout while the generated code does not build.
package columns
