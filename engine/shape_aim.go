package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// An Aim says which way particles set off.
type Aim uint8

// The aims.
const (
	// AimNatural is the direction that the kind of shape gives.
	AimNatural Aim = iota
	// AimOutward is away from the shape's centre, and random at the centre itself.
	AimOutward
	// AimFixed is the shape's Toward.
	AimFixed
	// AimRandom makes every direction as likely as the next.
	AimRandom
)

var up = Vec3{Y: 1}

// aim gives the direction for any Aim but AimNatural.
func (s *sampler) aim(position Vec3) Vec3 {
	switch s.Aim {
	case AimFixed:
		toward := s.Toward
		if s.flat {
			toward.Z = 0
		}
		toward = toward.Unit()
		if toward != (Vec3{}) {
			return toward
		}
		return up
	case AimOutward:
		if outward := position.Unit(); outward != (Vec3{}) {
			return outward
		}
	}
	if s.flat {
		return around(s.uniform(chooseAimA), true)
	}
	return tilted(s.uniform(chooseAimA), eitherWay(s.uniform(chooseAimB)))
}

// scatter turns a direction by up to the Spread.
func (s *sampler) scatter(aim Vec3) Vec3 {
	turns := float32(s.pick(s.Spread, chooseSpread) / exact.Turn)
	if s.flat {
		return turnedFlat(aim, float32(turns*eitherWay(s.uniform(chooseScatterA))))
	}
	other := Vec3{X: 1}
	if exact.Abs(aim.X) > 0.5 {
		other = up
	}
	across := aim.Cross(other).Unit()
	off := leaning(around(s.uniform(chooseScatterA), false), sineOfHalf(turns), s.uniform(chooseScatterB))
	return aim.Scale(off.Y).Add(across.Scale(off.X)).Add(aim.Cross(across).Scale(off.Z))
}

func turnedFlat(aim Vec3, turns float32) Vec3 {
	sin, cos := exact.SinCos(turns)
	return aim.Scale(cos).Add(Vec3{X: -aim.Y, Y: aim.X}.Scale(sin))
}

// eitherWay stretches a uniform sample to run from −1 to 1.
func eitherWay(uniform float32) float32 { return float32(2*uniform) - 1 }

// eitherEnd turns a uniform sample into −1 or 1.
func eitherEnd(uniform float32) float32 {
	if uniform < 0.5 {
		return -1
	}
	return 1
}

// around gives a direction anticlockwise from +X: in XY if flat, and else in XZ, seen from above.
func around(turns float32, flat bool) Vec3 {
	sin, cos := exact.SinCos(turns)
	if flat {
		return Vec3{X: cos, Y: sin}
	}
	return Vec3{X: cos, Z: -sin}
}

// tilted gives the direction that lies some turns about +Y and has the given Y.
func tilted(turns, y float32) Vec3 {
	direction := around(turns, false).Scale(exact.Sqrt(max(1-float32(y*y), 0)))
	direction.Y = y
	return direction
}

func sineOfHalf(turns float32) float32 {
	sin, _ := exact.SinCos(float32(turns / 2))
	return sin
}

// leaning tips +Y towards a side, far enough to enclose a share of a cone. half is the sineOfHalf of
// the cone's angle, from which 1 − cos keeps its precision in a narrow cone.
func leaning(side Vec3, half, share float32) Vec3 {
	drop := float32(2 * half * half * share)
	direction := side.Scale(exact.Sqrt(max(drop*(2-drop), 0)))
	direction.Y = 1 - drop
	return direction
}
