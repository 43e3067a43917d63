package main

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
)

// What follows mirrors package exact and engine.Vec3, operation for operation.

type vec [3]lanes.F

func each(f func(axis int) lanes.F) vec { return vec{f(0), f(1), f(2)} }

func (v vec) add(w vec) vec       { return each(func(i int) lanes.F { return v[i].Add(w[i]) }) }
func (v vec) sub(w vec) vec       { return each(func(i int) lanes.F { return v[i].Sub(w[i]) }) }
func (v vec) scale(k lanes.F) vec { return each(func(i int) lanes.F { return v[i].Mul(k) }) }
func (v vec) dot(w vec) lanes.F   { return v[0].Mul(w[0]).Add(v[1].Mul(w[1])).Add(v[2].Mul(w[2])) }
func (v vec) length() lanes.F     { return v.dot(v).Sqrt() }

func (v vec) cross(w vec) vec {
	return each(func(i int) lanes.F { return v[(i+1)%3].Mul(w[(i+2)%3]).Sub(v[(i+2)%3].Mul(w[(i+1)%3])) })
}

// unit gives v at length 1, or zero if it has no length.
func (v vec) unit(length lanes.F) vec {
	zero := length.Kernel().F(0)
	none := length.Equal(zero)
	return each(func(i int) lanes.F { return none.Pick(zero, v[i].Div(length)) })
}

type columns [3]lanes.Floats

var axes = [3]string{"X", "Y", "Z"}

func declareColumns(k *lanes.Kernel, name string) columns {
	return columns{k.Floats(name + "X"), k.Floats(name + "Y"), k.Floats(name + "Z")}
}

func declareVec(k *lanes.Kernel, name string) vec {
	return each(func(i int) lanes.F { return k.Float(name + axes[i]) })
}

func (c columns) get() vec { return each(func(i int) lanes.F { return c[i].Get() }) }

func (c columns) set(v vec) {
	for i := range c {
		c[i].Set(v[i])
	}
}

func (c columns) add(v vec) { c.set(c.get().add(v)) }

func lerp(a, b, share lanes.F) lanes.F { return a.Add(b.Sub(a).Mul(share)) }

// clamp takes x into [0, 1], and NaN to 0.
func clamp(x lanes.F) lanes.F { return x.Max(x.Kernel().F(0)).Min(x.Kernel().F(1)) }

func hash(x lanes.U) lanes.U {
	k := x.Kernel()
	x = x.Xor(x.Right(16)).Mul(k.U(0x7feb352d))
	x = x.Xor(x.Right(15)).Mul(k.U(0x846ca68b))
	return x.Xor(x.Right(16))
}

// An rng gives one particle's random numbers.
type rng struct{ spread lanes.U }

func newRNG(serial lanes.U) rng { return rng{serial.Mul(serial.Kernel().U(0x9E3779B9))} }

func (d rng) sample(key lanes.U) lanes.F {
	return hash(d.spread.Add(key)).Right(8).Float().Mul(key.Kernel().F(1.0 / (1 << 24)))
}

func exp(x lanes.F) lanes.F {
	k := x.Kernel()
	const ln2High, ln2Low = 0.693359375, math.Ln2 - 0.693359375
	large := k.F(-87).Less(x)
	x = x.Max(k.F(-87)).Min(k.F(88))
	halvings := x.Mul(k.F(math.Log2E)).Round()
	r := x.Sub(halvings.Mul(k.F(ln2High))).Sub(halvings.Mul(k.F(ln2Low)))
	sum := k.F(1.0 / 5040)
	for _, term := range []float32{1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5} {
		sum = r.Mul(sum).Add(k.F(term))
	}
	sum = r.Add(r.Mul(r).Mul(sum)).Add(k.F(1))
	return large.Pick(sum.Mul(halvings.Whole().Add(k.U(127)).Left(23).AsFloat()), k.F(0))
}

// sinCos takes an angle in turns, of no more than some millions.
func sinCos(turns lanes.F) (sin, cos lanes.F) {
	k := turns.Kernel()
	quarters := turns.Mul(k.F(4)).Round()
	x := turns.Sub(quarters.Mul(k.F(0.25))).Mul(k.F(2 * math.Pi))
	xx := x.Mul(x)
	series := func(terms ...float32) lanes.F {
		sum := k.F(terms[0])
		for _, term := range terms[1:] {
			sum = k.F(term).Sub(xx.Mul(sum))
		}
		return sum
	}
	s := x.Sub(x.Mul(xx).Mul(series(1.0/39916800, 1.0/362880, 1.0/5040, 1.0/120, 1.0/6))).Bits()
	c := series(1.0/3628800, 1.0/40320, 1.0/720, 1.0/24, 0.5, 1).Bits()
	// Odd quarters swap the two, and the next bit up gives the sign: no branch for the twin to mispredict.
	quarter, sign := quarters.Whole(), k.U(1<<31)
	swap := s.Xor(c).And(k.U(0).Sub(quarter.And(k.U(1))))
	return s.Xor(swap).Xor(quarter.Left(30).And(sign)).AsFloat(), c.Xor(swap).Xor(quarter.Add(k.U(1)).Left(30).And(sign)).AsFloat()
}
