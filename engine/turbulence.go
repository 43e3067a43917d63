package engine

import (
	"cmp"

	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// Turbulence is a Field of eddies: the curl of smooth noise, which stirs particles without gathering
// or scattering them.
type Turbulence struct {
	// Strength is the acceleration's root mean square, whatever the Frequency.
	Strength float32
	// Frequency is eddies per unit; default 1.
	Frequency float32
	// Scroll is the velocity of the pattern. In 2D its Z makes the pattern change where it stands.
	Scroll Vec3
	// Octaves, from 1 (the default) to 4, counts layers: each twice as fine and half as strong as the last.
	Octaves int
	// Seed picks the pattern.
	Seed uint32
	// Position is where the pattern's origin lies at time 0.
	Position Vec3
}

func (t *Turbulence) validate(check *validator) {
	check.signed("turbulence's Strength", Exactly(t.Strength))
	check.within("turbulence's Frequency", float64(t.Frequency), 0, largest)
	check.within("turbulence's Octaves", float64(t.Octaves), 0, maxOctaves)
	check.vector("turbulence's Scroll", t.Scroll)
	check.vector("turbulence's Position", t.Position)
}

const maxOctaves = 4

const (
	// Each corner of the lattice has one hash, which holds three potentials.
	potentialBits = 10

	// blendedSquare is the share of a mean square that survives blending along one axis: the mean of
	// s² + (1−s)², where s is smoothstep.
	blendedSquare = 26.0 / 35
	// slopeSquare is the mean square of a potential's slope before that: the variance of the
	// difference between two corners, times the mean of s′².
	slopeSquare = 2 * (1<<(2*potentialBits) - 1) / 12.0 * 1.2
)

func (t *Turbulence) self() Field { return t }

func (t *Turbulence) appendGPU(forces []gpudata.Force, f gpudata.Force, b Block) []gpudata.Force {
	layers, count := t.layers()
	for i := range count {
		forces = append(forces, layers[i].lattice(&b).forGPU(f))
	}
	return forces
}

// Accelerate implements Field.
func (t *Turbulence) Accelerate(b *Block) {
	curl := kernel.Curl
	if b.Flat {
		curl = kernel.FlatCurl
	}
	layers, count := t.layers()
	for i := range count {
		l := layers[i].lattice(b)
		curl(b.AX, b.AY, b.AZ, b.X, b.Y, b.Z, l.key, l.frequency, l.scale, l.cell[0], l.along[0], l.cell[1], l.along[1], l.cell[2], l.along[2])
	}
}

func (t *Turbulence) layers() (layers [maxOctaves]Turbulence, count int) {
	// The layers are unrelated, so their mean squares add.
	squares := [maxOctaves]float32{1, 1.25, 1.3125, 1.328125}
	octaves := min(max(t.Octaves, 1), maxOctaves)
	layer := *t
	layer.Strength /= exact.Sqrt(squares[octaves-1])
	for i := range octaves {
		layers[i] = layer
		layer.Strength = layer.Strength / 2
		layer.Frequency = cmp.Or(layer.Frequency, 1) * 2
		layer.Seed = exact.Hash(layer.Seed + 1)
	}
	return layers, octaves
}

// A lattice is one layer's noise at a moment. The origin lies in a cell, and some way along it.
type lattice struct {
	key              uint32
	frequency, scale float32
	cell             [3]uint32
	along            [3]float32
}

func (t *Turbulence) lattice(b *Block) lattice {
	frequency := cmp.Or(t.Frequency, 1)
	// The origin's place is in two parts, so that hours of scrolling cost no precision. The curl is 0
	// at every corner, so the origin, where particles are often born, is kept off them.
	var cell [3]uint32
	var along [3]float32
	for axis, offset := range [3]float64{0.37, 0.59, 0.43} {
		offset -= float64(float64(b.flatten(t.Position).axes()[axis]) * float64(frequency))
		cell[axis], along[axis] = splitCells(offset - float64(float64(t.Scroll.axes()[axis])*b.Time*float64(frequency)))
	}
	square := float32(6 * slopeSquare * blendedSquare * blendedSquare)
	if b.Flat {
		// All particles lie in one slice, whose blend is known: the strength stays level as it moves.
		s := smoothstep(along[2])
		square = 2 * slopeSquare * blendedSquare * (float32(s*s) + float32((1-s)*(1-s)))
	}
	return lattice{exact.Key(uint64(t.Seed), 1), frequency, t.Strength / exact.Sqrt(square), cell, along}
}

func (l lattice) forGPU(f gpudata.Force) gpudata.Force {
	// These multipliers are those of the kernel and the shader.
	key := l.key + l.cell[0]*0x9E3779B1 + l.cell[1]*0x85EBCA77 + l.cell[2]*0xC2B2AE3D
	f.Kind = gpudata.KindTurbulence
	f.Point = l.along
	f.Strength = l.scale
	f.Length = l.frequency
	f.SetKey(key)
	return f
}
