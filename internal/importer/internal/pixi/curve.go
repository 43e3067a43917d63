package pixi

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

const (
	// samples is how finely a life is traced, and tolerance how far the keys that are kept may stray
	// from that, as a share of the largest value.
	samples   = 200
	tolerance = 0.005
)

// overLife gives a list's keys over a particle's true age, with the emitter's ease and its own worked in.
func (r *emitterConfig) overLife(l list) []key {
	if len(r.ease) == 0 && len(l.ease) == 0 && l.keys[len(l.keys)-1].time <= 1 {
		return l.keys
	}
	keys := trace(func(t float64) value { return l.at(r.ease.at(t)) })
	if l.stepped {
		return slices.CompactFunc(keys, func(a, b key) bool { return a.value == b.value })
	}
	return simplified(keys)
}

func trace(at func(t float64) value) []key {
	keys := make([]key, samples+1)
	for i := range keys {
		t := float64(i) / samples
		keys[i] = key{t, at(t)}
	}
	return keys
}

// simplified keeps the few keys that straight lines need, with no more digits than that deserves.
func simplified(keys []key) []key {
	peak := 1e-9
	for _, k := range keys {
		peak = max(peak, distance(k.value, value{}))
	}
	kept := append(corners(keys, peak*tolerance), keys[len(keys)-1])
	unit := math.Pow(10, math.Floor(math.Log10(peak))-3)
	for i := range kept {
		kept[i].value[0] = math.Round(kept[i].value[0]/unit) * unit
	}
	return kept
}

// corners splits at the key that strays furthest, until none strays. It leaves out the last key.
func corners(keys []key, allowed float64) []key {
	last := len(keys) - 1
	split := 0
	worst := allowed
	for i := 1; i < last; i++ {
		if off := distance(keys[i].value, keys[0].towards(keys[last], keys[i].time)); off > worst {
			split, worst = i, off
		}
	}
	if split == 0 {
		return []key{keys[0]}
	}
	return append(corners(keys[:split+1], allowed), corners(keys[split:], allowed)...)
}

func distance(a, b value) float64 {
	return max(math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1]), math.Abs(a[2]-b[2]))
}

func (l list) easing() curves.Ease {
	if l.stepped {
		return curves.Step
	}
	return curves.Linear
}

func curveOf(keys []key, easing curves.Ease) (c curves.Curve) {
	for _, k := range keys {
		c.Keys = append(c.Keys, curves.Key{Time: k.time, Value: k.value[0], Ease: easing})
	}
	return c
}

func (r *emitterConfig) curve(l list) curves.Curve { return curveOf(r.overLife(l), l.easing()) }

func (r *emitterConfig) gradient(l list) (g curves.Gradient) {
	for _, k := range r.overLife(l) {
		g.Stops = append(g.Stops, curves.Stop{Time: k.time, Color: k.value.color(), Ease: l.easing()})
	}
	return g
}

func (v value) color() color.NRGBA {
	channel := func(x float64) uint8 { return uint8(math.Round(min(max(x, 0), 255))) }
	return color.NRGBA{R: channel(v[0]), G: channel(v[1]), B: channel(v[2]), A: 255}
}
