// Package geometry turns instances into projected corners, for the renderers that do so on the CPU:
// raster and ebitenfx. A [Projection] does it, by the rules on [render.Batch].
//
// Products are rounded before they are added, so the corners are the same on every CPU.
package geometry
