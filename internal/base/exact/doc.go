// Package exact is arithmetic that gives the same bits on every CPU, which the standard library's
// does not promise.
//
// Go may fuse a*b+c into one rounding, and does on arm64. Converting the product first,
// float32(a*b)+c, forbids that, so all simulation code is written that way.
package exact
