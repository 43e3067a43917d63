package flat

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A Span is so many items at an address. It is 16 bytes on every machine.
type Span struct{ Address, Count uint64 }

func spanOf[T any](items []T) Span {
	if len(items) == 0 {
		return Span{}
	}
	return Span{uint64(uintptr(unsafe.Pointer(&items[0]))), uint64(len(items))}
}

// A Shape says what a [Batch]'s Items are.
type Shape uint32

// The shapes. The first two are of render.Instance, and the others of render.Vertex2D and render.Vertex3D.
const (
	ShapeQuads Shape = iota
	ShapeMeshes
	ShapeStrip2D
	ShapeStrip3D
)

// The bits of a [Batch]'s Flags. Each is the field of that name in a render.Batch or its Layers, and
// FlagLayered is set if it has any.
const (
	FlagOriented = 1 << iota
	FlagHasDepth
	FlagRing
	FlagSkipsBloom
	FlagNearest
	FlagRepeats
	FlagErodes
	FlagCullsBackFaces
	FlagDepthTested
	FlagLayered
	FlagSoft
)

// A Batch is a render.Batch as numbers. It has no padding, and web/src/batch.ts reads it by these offsets.
type Batch struct {
	Items, Regions Span
	// Shared is all the rows, Records the varying ones, and GradientTexels bytes.
	Shared, Records, GradientTexels Span

	Shape                          Shape
	Emitter, Flags, Blend, Varying uint32
	// Mesh and GradientMap are numbers, or 0 for none.
	Mesh, GradientMap      uint32
	AlphaFrom, DetailBlend uint32

	Pivot                                              [3]float32
	ErosionSoftness, Shading                           float32
	EdgeWidth, FresnelPower, DistortionOpacity, Cutout float32
	// Layers are in the order of their rows. The first has the material's own texture.
	Layers [render.RowDistortion + 1]Layer
}

// A Layer is a render.Layer as numbers. It is off if its Texture is 0.
type Layer struct {
	Texture, Channel, MaxLevel, WrapU, WrapV uint32
	// Flags has Rotates in bit 0, and Polar in bit 1.
	Flags            uint32
	TilingU, TilingV float32
}

var defaultRows = render.DefaultRows()

// Batches gives a table of those in a handle's frame that have shapes, each a [Batch], in the order to draw them.
func (a *API) Batches(h Handle) (_ Span, err error) {
	defer a.catch(0, &err)
	built, err := a.lastFrame(h)
	if err != nil {
		return Span{}, err
	}
	built.table = built.table[:0]
	for i := range built.frame.Batches {
		if batch := &built.frame.Batches[i]; batch.HasShapes() {
			built.table = append(built.table, a.frames.library.flattened(batch))
		}
	}
	return spanOf(built.table), nil
}

func (l *library) flattened(b *render.Batch) Batch {
	layers := b.LayersOrPlain()
	flat := Batch{
		Regions: spanOf(b.Regions), Shared: spanOf(defaultRows[:]), Records: spanOf(b.Values.Records),
		Emitter: uint32(b.Emitter), Blend: uint32(b.Blend), Varying: uint32(b.Values.Varying),
		Flags: bits(b.Oriented, b.HasDepth, b.Ring, b.SkipsBloom, b.Nearest, b.Repeats, b.Erodes, b.CullsBackFaces,
			b.DepthTested, b.Layers != nil, layers.Soft),
		AlphaFrom: uint32(layers.AlphaFrom), DetailBlend: uint32(layers.DetailBlend),
		Pivot:           [3]float32{b.Pivot.X, b.Pivot.Y, b.Pivot.Z},
		ErosionSoftness: b.ErosionSoftness, Shading: b.Shading, EdgeWidth: layers.EdgeWidth,
		FresnelPower: layers.FresnelPower, DistortionOpacity: layers.DistortionOpacity, Cutout: layers.Cutout,
	}
	switch {
	case len(b.Instances) > 0 && b.Mesh != nil:
		flat.Shape, flat.Items = ShapeMeshes, spanOf(b.Instances)
		flat.Mesh, _ = l.Mesh(b.Mesh)
	case len(b.Instances) > 0:
		flat.Shape, flat.Items = ShapeQuads, spanOf(b.Instances)
	case len(b.Strip2D) > 0:
		flat.Shape, flat.Items = ShapeStrip2D, spanOf(b.Strip2D)
	default:
		flat.Shape, flat.Items = ShapeStrip3D, spanOf(b.Strip3D)
	}
	if b.Values.Shared != nil {
		flat.Shared = spanOf(b.Values.Shared[:])
	}
	if layers.GradientMap != nil {
		flat.GradientMap, _ = l.Texture(layers.GradientMap)
	}
	if texels := material.OwnGradient(&b.Material); texels != nil {
		flat.GradientTexels = spanOf(texels[:])
	}
	for id := range flat.Layers {
		layer := material.LayerOf(&b.Material, render.RowID(id), flat.Shape >= ShapeStrip2D)
		if layer.Texture == nil {
			continue
		}
		number, _ := l.Texture(layer.Texture)
		flat.Layers[id] = Layer{
			Texture: number, Channel: uint32(layer.Channel), MaxLevel: uint32(layer.MaxLevel),
			WrapU: uint32(layer.WrapU), WrapV: uint32(layer.WrapV), Flags: bits(layer.Rotates, layer.Polar),
			TilingU: layer.TilingU, TilingV: layer.TilingV,
		}
	}
	return flat
}

// bits packs flags from bit 0.
func bits(flags ...bool) (packed uint32) {
	for i, on := range flags {
		if on {
			packed |= 1 << i
		}
	}
	return packed
}
