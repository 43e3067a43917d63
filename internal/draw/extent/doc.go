// Package extent measures the quad or mesh that particles are drawn as. Bounds, fitted cameras and
// the framing of exports all start from its [Extent].
package extent
