// Package export writes an effect in the forms that games and other tools take.
//
// [Bundle] writes NAME.fxpack: the effect with every file that it uses.
package export
