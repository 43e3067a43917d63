package unity

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

func (s *system) startSizes() [3]quantity {
	if s.initial().Get("size3D").Bool() {
		return readAxes(s.initial(), "startSize", "startSizeY", "startSizeZ", 1)
	}
	return readAxes(s.initial(), "startSize", "startSize", "startSize", 1)
}

// sizeFactors reads Size over Lifetime or Size by Speed.
func sizeFactors(n *serial.Node) [3]quantity {
	if n.Get("separateAxes").Bool() {
		return readAxes(n, "curve", "y", "z", 1)
	}
	return readAxes(n, "curve", "curve", "curve", 1)
}

// widestSide gives a particle's, over its life and without the object's scale.
func (s *system) widestSide() quantity {
	side := exactly(0)
	overLife := sizeFactors(s.module("SizeModule"))
	for i, start := range s.startSizes() {
		n := start.number()
		side = side.joined(ranging(n.Min, n.Max).multiplied(overLife[i]).mapped(math.Abs), math.Max)
	}
	return side
}

func sameQuantity(a, b quantity) bool {
	return !slices.ContainsFunc(a.plus(b).moments(), func(t float64) bool { return !nearly(a.low(t), b.low(t)) || !nearly(a.high(t), b.high(t)) })
}

// size gives an emitter the first so many of a particle's three sides, each multiplied by a factor.
func (m *emitter) size(e *effect.Emitter, sides int, factors vec) {
	start, overLife := m.startSizes(), sizeFactors(m.module("SizeModule"))
	factors = factors.scaled(m.inheritedSizeScale())
	// One random size with unequal factors keeps its proportions only if those go into the curves.
	shared := !m.initial().Get("size3D").Bool() && start[0].isRandom() && factors[0] > 0
	var numbers [3]effect.Number
	for i := range 3 {
		if i >= sides {
			numbers[i], overLife[i] = numbers[0], overLife[0]
			continue
		}
		if shared {
			overLife[i] = overLife[i].times(factors[i] / factors[0])
			start[i] = start[i].times(factors[0])
		} else {
			start[i] = start[i].times(factors[i])
		}
		number, overTime := start[i].mapped(math.Abs).splitAtBirth()
		numbers[i] = number
		if i == 0 {
			e.SizeOverTime = overTime
		} else if m.initial().Get("size3D").Bool() && (start[0].varies() || start[i].varies()) {
			m.note(draft.Approximated, "3D Start Size", "all sides follow the curve of the width")
		}
	}
	e.Size = effect.Size{X: numbers[0], Y: numbers[1], PerAxis: numbers[1] != numbers[0] || numbers[2] != numbers[0]}
	if numbers[2] != numbers[0] {
		e.Size.Z, e.Size.HasZ = numbers[2], true
	}
	e.SizeOverLife.X = overLife[0].factor()
	e.SizeOverLife.Y = e.SizeOverLife.X
	if !sameQuantity(overLife[0], overLife[1]) {
		e.SizeOverLife.PerAxis = true
		e.SizeOverLife.Y = overLife[1].factor()
	}
	if !sameQuantity(overLife[0], overLife[2]) {
		e.SizeOverLife.PerAxis = true
		e.SizeOverLife.Z = overLife[2].curve()
	}
	if n := m.module("SizeBySpeedModule"); n != nil {
		e.SizeBySpeed = sizeFactors(n)[0].within(m.speedRange(e, n)).factor()
		if n.Get("separateAxes").Bool() {
			m.note(draft.Approximated, "Size by Speed", "all sides follow the curve of the width")
		}
	}
}

// speedRange gives an emitter the full speed that its two modules share, and one module's part of that.
func (m *emitter) speedRange(e *effect.Emitter, n *serial.Node) interval {
	top := func(module string) float64 { return bounded(m.module(module).Get("range.y").Float()) }
	full := max(top("SizeBySpeedModule"), top("ColorBySpeedModule"), 1e-3)
	e.FullSpeed = effect.Constant(max(full*m.place.unit(), 1e-3))
	return interval{bounded(n.Get("range.x").Float()) / full, bounded(n.Get("range.y").Float()) / full}
}

// shareOfSpeeds gives where the middle particle's start speed lies in a range of speeds.
func (m *emitter) shareOfSpeeds(speeds *serial.Node) float64 {
	return interval{bounded(speeds.Get("x").Float()), bounded(speeds.Get("y").Float())}.share(m.startVelocity().length() / max(m.place.unit(), 1e-6))
}

// color gives an emitter the particles' colours, with a further one over life.
func (m *emitter) color(e *effect.Emitter, overLife shade) {
	switch start := readShade(m.initial().Get("startColor")); {
	case start.picked:
		e.Palette = start.palette()
	case start.varies():
		e.TintOverTime = start.gradient()
	default:
		e.Tint = effect.Color{From: start.low(0).NRGBA(), To: start.high(0).NRGBA()}
	}
	e.ColorOverLife, e.OpacityOverLife = readShade(m.module("ColorModule").Get("gradient")).multiplied(overLife).split()
	if n := m.module("ColorBySpeedModule"); n != nil {
		e.ColorBySpeed = readShade(n.Get("gradient")).within(m.speedRange(e, n)).gradient()
	}
}

// aboutAxes reads angles or spins in degrees. Those about X and Y count only if a switch is on.
func aboutAxes(n *serial.Node, on, x, y, z string) (q [3]quantity) {
	q = readAxes(n, x, y, z, 0)
	if !n.Get(on).Bool() {
		q[0], q[1] = exactly(0), exactly(0)
	}
	return [3]quantity{q[0].times(degreesPerRadian), q[1].times(degreesPerRadian), q[2].times(degreesPerRadian)}
}

func (s *system) startRotations() [3]quantity {
	return aboutAxes(s.initial(), "rotation3D", "startRotationX", "startRotationY", "startRotation")
}

func (m *emitter) spins() [3]quantity {
	spins := aboutAxes(m.module("RotationModule"), "separateAxes", "x", "y", "curve")
	if n := m.module("RotationBySpeedModule"); n != nil {
		share := m.shareOfSpeeds(n.Get("range"))
		for i, q := range aboutAxes(n, "separateAxes", "x", "y", "curve") {
			spins[i] = spins[i].plus(ranging(q.low(share), q.high(share)))
			if q.varies() {
				m.note(draft.Approximated, "Rotation by Speed", "the spin is that at the mean start speed")
			}
		}
	}
	return spins
}

// rotation converts the angles and spins. senses are -1 for each axis about which Unity's run the other way.
func (m *emitter) rotation(e *effect.Emitter, senses vec) {
	angles, spins := m.startRotations(), m.spins()
	flipped := m.initial().Get("randomizeRotationDirection").Float()
	signed := func(q quantity, sense float64) quantity {
		switch {
		case flipped >= 1:
			return q.times(-sense)
		case flipped <= 0 || q.isZero():
			return q.times(sense)
		}
		m.note(draft.Approximated, "Flip Rotation", "angles and spins lie anywhere between the two directions")
		widest := q.joined(quantity{q.high, q.low, nil}, func(a, b float64) float64 { return max(math.Abs(a), math.Abs(b)) })
		return quantity{widest.times(-1).low, widest.high, q.corners}
	}
	for i, sense := range senses {
		angles[i], spins[i] = signed(angles[i], sense), signed(spins[i], sense)
	}
	r := &e.Render
	e.Rotation = m.steady("Start Rotation", angles[2])
	e.AngularVelocity, e.SpinOverLife = spins[2].split()
	r.Tilt.X, r.Tilt.Y = m.steady("Start Rotation", angles[0]), m.steady("Start Rotation", angles[1])
	if spins[0].varies() || spins[1].varies() {
		r.TiltOverLife = effect.Tilts{X: m.turned(spins[0]).term(), Y: m.turned(spins[1]).term()}
		if e.Lifetime.Min != e.Lifetime.Max {
			m.note(draft.Approximated, "Rotation over Lifetime", "about X and Y, each particle turns as far as one of mean lifetime")
		}
	} else {
		r.TiltVelocity = effect.Vector{X: spins[0].number(), Y: spins[1].number()}
	}
}

// turned gives the angle that a spin over life has added up to.
func (m *emitter) turned(spin quantity) quantity {
	const steps = 64
	sum := func(rate func(float64) float64) func(float64) float64 {
		return func(t float64) (angle float64) {
			for i := range steps {
				angle += rate(t * (float64(i) + 0.5) / steps)
			}
			return angle * t / steps * m.meanLife()
		}
	}
	return quantity{sum(spin.low), sum(spin.high), spin.corners}
}
