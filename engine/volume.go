package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A VolumeKind is the form of a Volume.
type VolumeKind uint8

// The kinds of volume.
const (
	// VolumeEverywhere confines nothing.
	VolumeEverywhere VolumeKind = iota
	// VolumeSphere has a Radius.
	VolumeSphere
	// VolumeBox has a Size.
	VolumeBox
)

// A Volume confines a force, which fades smoothly to nothing at its surface.
type Volume struct {
	Kind     VolumeKind
	Position Vec3
	// Radius is a sphere's, and Size a box's whole width, height and depth.
	Radius float32
	Size   Vec3
	// Core is the share of the way out, from 0 to 1, within which the force is whole.
	Core float32
}

func (v *Volume) validate(check *validator) {
	check.require(v.Kind <= VolumeBox, "a volume's Kind", "one of the kinds of volume")
	check.vector("a volume's Position", v.Position)
	check.vector("a volume's Size", v.Size)
	check.within("a volume's Radius", float64(v.Radius), 0, largest)
	check.within("a volume's Core", float64(v.Core), 0, 1)
}

func (v *Volume) weight(p Vec3, flat bool) float32 {
	r := p.Sub(v.Position)
	if flat {
		r.Z = 0
	}
	switch v.Kind {
	case VolumeSphere:
		return v.fade(r.Length(), v.Radius)
	case VolumeBox:
		weight := float32(v.fade(exact.Abs(2*r.X), v.Size.X) * v.fade(exact.Abs(2*r.Y), v.Size.Y))
		if !flat {
			weight *= v.fade(exact.Abs(2*r.Z), v.Size.Z)
		}
		return weight
	}
	return 1
}

func (v *Volume) fade(distance, reach float32) float32 {
	if !(distance < reach) {
		return 0
	}
	return smoothstep(exact.Unit((1 - distance/reach) / (1 - v.Core)))
}
