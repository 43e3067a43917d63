// Package raster draws a [render.Frame] with no GPU, as package preview does with one.
//
// Each quad or triangle is clipped and laid out once, as a shape. The picture is cut into tiles a
// few rows high; workers take whole tiles and blend the shapes in the frame's order, rounding to
// eight bits after each as a framebuffer does. So the bytes are the same for any number of workers,
// and, since no product is fused with a sum, on any CPU.
//
// A plain batch is sampled and blended as bytes, by internal/span and the loops in stages.go. A batch
// with layers, or one that is tested against depth, goes to internal/shade, which works in floats. Both
// take their material stages from internal/draw/material.
package raster
