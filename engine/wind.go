package engine

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Wind is a Field that draws velocities towards its own: Strength·(Velocity − velocity).
// However strong or many winds are, a step never takes a particle past their velocity.
type Wind struct {
	Velocity Vec3
	// Strength is how fast particles take up the wind's velocity, per second.
	Strength float32
	// Gust is the share by which Velocity rises and falls, about GustFrequency times a second,
	// which is 1 by default.
	Gust, GustFrequency float32
	// Seed picks the gusts.
	Seed uint32
}

func (w *Wind) validate(check *validator) {
	check.vector("a wind's Velocity", w.Velocity)
	check.within("a wind's Strength", float64(w.Strength), 0, largest)
	check.within("a wind's Gust", float64(w.Gust), 0, largest)
	check.within("a wind's GustFrequency", float64(w.GustFrequency), 0, largest)
}

func (w *Wind) self() Field { return w }

func (w *Wind) appendGPU(forces []gpudata.Force, f gpudata.Force, b Block) []gpudata.Force {
	f.Kind = gpudata.KindWind
	f.Point = w.velocityAt(b.Time).axes()
	f.Strength = w.Strength
	return append(forces, f)
}

// Accelerate implements Field.
func (w *Wind) Accelerate(b *Block) {
	velocity := w.velocityAt(b.Time)
	shared := min(b.Len(), len(b.windBudget))
	kernel.Wind(b.AX[:shared], b.AY, b.AZ, b.VX, b.VY, b.VZ, b.windBudget, velocity.X, velocity.Y, velocity.Z, w.Strength, b.DT)
	// A Block that a caller made has no wind budget to share.
	for i := shared; i < b.Len(); i++ {
		b.Accelerate(i, velocity.Sub(b.Velocity(i)).Scale(w.Strength))
	}
}

func (w *Wind) velocityAt(time float64) Vec3 {
	if w.Gust == 0 {
		return w.Velocity
	}
	cell, along := splitCells(float64(time * float64(cmp.Or(w.GustFrequency, 1))))
	key := exact.Key(uint64(w.Seed), 0)
	noise := exact.Lerp(exact.Roll(key, cell), exact.Roll(key, cell+1), smoothstep(along))
	return w.Velocity.Scale(1 + float32(w.Gust*(float32(2*noise)-1)))
}

// splitCells gives the whole part of a place on a lattice, wrapped to 32 bits, and the rest.
func splitCells(place float64) (cell uint32, along float32) {
	if !exact.Finite(place) {
		return 0, 0
	}
	whole := math.Floor(place)
	// Converting a number that does not fit gives different bits on different CPUs.
	wrapped := whole - float64(math.Floor(whole/(1<<32))*(1<<32))
	return uint32(int64(wrapped)), float32(place - whole)
}

func smoothstep(x float32) float32 { return float32(x * x * (3 - float32(2*x))) }
