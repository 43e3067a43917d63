// Package curves holds values that change over a particle's life or an effect's time.
//
// A [Curve] is a number and a [Gradient] a colour. Both are evaluated with the same bits on every
// CPU, and both bake into a table for use on many particles.
//
// Write this package's structs with field names, since a later release may add fields.
package curves
