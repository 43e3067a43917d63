package compose

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

// A key is all that two batches must have in common to be one draw.
type key struct {
	material                 render.Material
	mesh                     *render.Mesh
	mode                     *render.Mode
	pivot                    engine.Vec3
	regions                  int
	form                     form
	oriented, hasDepth, ring bool
	flat, glows              bool
}

// A kind is the batches of one key.
type kind struct {
	key key
	// template is the first of them, without its shapes and values.
	template render.Batch
	ordering ordering
	radius   float32
	// shared has the first batch's rows, if hasRows is set, and varying those in which any two shapes differ.
	shared  render.Rows
	varying render.RowSet
	hasRows bool
	// draws lists those of this kind, in order.
	draws []int32
}

// kinds has those of one frame, and keeps their memory for the next.
type kinds struct {
	byKey map[key]*kind
	all   []*kind
	// gradients and regions have one of each that differs from the rest, so that equal ones have one key.
	gradients []*render.GradientTexels
	regions   regionLists
}

func (ks *kinds) reset() {
	if ks.byKey == nil {
		ks.byKey = make(map[key]*kind)
	}
	clear(ks.byKey)
	ks.gradients = ks.gradients[:0]
	ks.regions = ks.regions[:0]
}

func (ks *kinds) of(batch *render.Batch, flat, glows bool) *kind {
	id := key{
		material: batch.Material, mesh: batch.Mesh, mode: batch.Mode, pivot: batch.Pivot, regions: ks.regions.index(batch.Regions),
		form: formOf(batch), oriented: batch.Oriented, hasDepth: batch.HasDepth, ring: batch.Ring, flat: flat, glows: glows,
	}
	id.material.GradientTexels = ks.gradient(batch.GradientTexels)
	if k := ks.byKey[id]; k != nil {
		return k
	}
	if len(ks.all) == len(ks.byKey) {
		ks.all = append(ks.all, new(kind))
	}
	k := ks.all[len(ks.byKey)]
	*k = kind{key: id, draws: k.draws[:0], ordering: orderingOf(&batch.Material, flat), template: render.Batch{
		Emitter: batch.Emitter, Material: id.material, Mesh: batch.Mesh, Pivot: batch.Pivot, Oriented: batch.Oriented,
		Regions: batch.Regions, HasDepth: batch.HasDepth, Ring: batch.Ring, Mode: batch.Mode,
	}}
	ks.byKey[id] = k
	return k
}

func (ks *kinds) gradient(texels *render.GradientTexels) *render.GradientTexels {
	if texels == nil {
		return nil
	}
	for _, known := range ks.gradients {
		if *known == *texels {
			return known
		}
	}
	ks.gradients = append(ks.gradients, texels)
	return texels
}

type regionLists [][]render.Region

func (lists *regionLists) index(regions []render.Region) int {
	for i, known := range *lists {
		if slices.Equal(known, regions) {
			return i
		}
	}
	*lists = append(*lists, regions)
	return len(*lists) - 1
}

func orderingOf(m *render.Material, flat bool) ordering {
	switch {
	case m.Layers != nil && m.Layers.Distortion.Texture != nil:
		return ordered
	case m.Blend == render.BlendAdditive:
		return additive
	case m.Blend == render.BlendOpaque && m.DepthTested && !flat:
		return solid
	}
	return ordered
}

// radiusIn gives how far an instance of size 1 reaches in one of the kind's batches. A mesh is measured
// once a frame, unless rows shape it.
func (k *kind) radiusIn(batch *render.Batch) float32 {
	shaped := batch.Ring || batch.HasDepth || batch.Layers != nil && batch.Layers.Displace.Texture != nil
	if k.radius == 0 || shaped {
		k.radius = float32(extent.OfBatch(batch).Radius)
	}
	return k.radius
}

func (k *kind) noteValues(values *render.Values) {
	k.varying |= values.Varying
	switch {
	case values.Shared == nil:
	case !k.hasRows:
		k.shared = *values.Shared
		k.hasRows = true
	default:
		for id := range render.RowCount {
			if values.Shared[id] != k.shared[id] {
				k.varying |= 1 << id
			}
		}
	}
}
