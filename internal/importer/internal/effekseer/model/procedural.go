package model

import (
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// Procedural is what both kinds of procedural model share.
type Procedural struct {
	Profile Profile
	// Twist is the turns that it makes from bottom to top.
	Twist float64
	// Tilt leans its X and Z by height, in radians, and Wave moves it along each axis.
	Tilt [2]Sine
	Wave [3]Sine
	// Axis is the one that it stands along: 0 to 2 for X to Z.
	Axis int
	// Colors are by row from the top, then by column. The middle ones fill ColorArea, about ColorCenter.
	Colors                 [3][3]color.NRGBA
	ColorCenter, ColorArea [2]float64
	UVPosition, UVSize     [2]float64
}

// A Sine is a wave along a model's height.
type Sine struct{ Frequency, Offset, Power float64 }

func (s Sine) at(height float64) float64 { return s.Power * math.Sin(height*s.Frequency+s.Offset) }

// Surface sweeps the profile between two angles in degrees, with so many vertices round it and along it.
func (p *Procedural) Surface(from, to float64, around, along int) (*Mesh, error) {
	around, along = max(around, 2), max(along, 2)
	if 2*float64(around-1)*float64(along-1) > limits.MeshTriangles {
		return nil, ErrTooManyTriangles
	}
	m := &Mesh{}
	m.grid(around, along, func(u, v float64) Vector { return p.Profile.at(lerp(from, to, u)/360+p.Twist*v, v) })
	return p.finish(m)
}

// Ribbons are strips that wind up the profile. Each pair is for a strip's start and its end.
type Ribbons struct {
	Count, Steps int
	// Crossed adds a second strip at right angles to each.
	Crossed bool
	// Angles are in degrees, from lying on the surface.
	Widths, Angles [2]float64
	// AngleNoise and LengthNoise, from 0 to 1, make the strips differ.
	AngleNoise, LengthNoise float64
}

// Ribbons makes strips, the same each time.
func (p *Procedural) Ribbons(r Ribbons) (*Mesh, error) {
	r.Count, r.Steps = max(r.Count, 1), max(r.Steps, 2)
	blades := []float64{0}
	if r.Crossed {
		blades = append(blades, -90)
	}
	if 4*float64(r.Count)*float64(r.Steps-1)*float64(len(blades)) > limits.MeshTriangles {
		return nil, ErrTooManyTriangles
	}
	m := &Mesh{}
	rng := rand.New(rand.NewPCG(0, 0))
	for i := range r.Count {
		first := r.LengthNoise / 2 * rng.Float64()
		last := 1 - r.LengthNoise/2*rng.Float64()
		start := float64(i)/float64(r.Count) + r.AngleNoise*(rng.Float64()-0.5)
		// A strip stops one step short of its end.
		length := (last - first) * float64(r.Steps-1) / float64(r.Steps)
		for _, blade := range blades {
			m.grid(3, r.Steps, func(u, v float64) Vector {
				at, across, out := p.frame(start+p.Twist*length*v, first+length*v)
				sin, cos := math.Sincos((lerp(r.Angles[0], r.Angles[1], v) + blade) * math.Pi / 180)
				return at.plus(across.scaled(cos).plus(out.scaled(sin)).scaled((0.5 - u) * lerp(r.Widths[0], r.Widths[1], v)))
			})
		}
	}
	return p.finish(m)
}

// frame gives a point of a strip's middle line, the way across the strip, and the surface's normal.
func (p *Procedural) frame(turns, t float64) (at, across, out Vector) {
	const step = 1e-5
	at = p.Profile.at(turns, t)
	// At a pole there is no way round, so the directions come from just beyond it.
	t += step
	near := p.Profile.at(turns, t)
	out = p.Profile.at(turns+step, t).minus(near).cross(p.Profile.at(turns, t+step).minus(near)).unit()
	return at, out.cross(p.Profile.at(turns+p.Twist*step, t+step).minus(near)).unit(), out
}

func (p *Procedural) finish(m *Mesh) (*Mesh, error) {
	for i := range m.Vertices {
		v := &m.Vertices[i]
		v.Position = p.bent(v.Position)
		v.Position[1], v.Position[p.Axis] = v.Position[p.Axis], v.Position[1]
		v.Color = p.color(v.UV)
		for axis := range v.UV {
			v.UV[axis] = v.UV[axis]*p.UVSize[axis] + p.UVPosition[axis]
		}
	}
	if p.Axis != 1 {
		m.Reverse() // Swapping two axes mirrors it.
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	m.smooth()
	return m, nil
}

func (p *Procedural) bent(at Vector) Vector {
	sinX, cosX := math.Sincos(p.Tilt[0].at(at[1]))
	sinZ, cosZ := math.Sincos(p.Tilt[1].at(at[1]))
	x := Vector{cosX, sinX, 0}
	z := x.cross(Vector{0, sinZ, cosZ}.cross(x)).unit()
	at = Vector{1: at[1]}.plus(x.scaled(at[0])).plus(z.scaled(at[2]))
	return at.plus(Vector{p.Wave[0].at(at[1]), p.Wave[1].at(at[1]), p.Wave[2].at(at[1])})
}

func (p *Procedural) color(uv [2]float64) color.NRGBA {
	// Both edges fade over the width of the first, even if the middle is off centre.
	edge := func(axis int) (index int, share float64) {
		low, high := p.ColorCenter[axis]-p.ColorArea[axis]/2, p.ColorCenter[axis]+p.ColorArea[axis]/2
		switch x := uv[axis]; {
		case x < low:
			return 0, 1 - x/low
		case x > high:
			return 2, min((x-high)/max(low, 1e-9), 1)
		}
		return 1, 0
	}
	column, sideways := edge(0)
	row, upright := edge(1)
	in := func(column int) color.NRGBA { return Mix(p.Colors[1][column], p.Colors[row][column], upright) }
	return Mix(in(1), in(column), sideways)
}

// Mix gives a colour from a, at 0, to b, at 1.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(math.Round(lerp(float64(a), float64(b), t))) }
	return color.NRGBA{R: part(a.R, b.R), G: part(a.G, b.G), B: part(a.B, b.B), A: part(a.A, b.A)}
}
