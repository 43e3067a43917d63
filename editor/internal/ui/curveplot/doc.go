// Package curveplot draws curves: a [Painter] for anti-aliased lines and shapes, and the
// [Thumbnail] that stands for a curve in a form. The coordinates and gestures are in package graph.
package curveplot
