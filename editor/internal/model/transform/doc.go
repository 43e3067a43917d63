// Package transform scales, retimes and recolours all of an effect. It goes by the units and types
// in the declarations, so a new setting follows as soon as it is declared.
package transform
