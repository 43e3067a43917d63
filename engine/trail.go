package engine

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Trail makes each particle remember where it has been, for (Points − 1)·Interval.
// The zero Trail is off; in any other, the defaults are 8 points and 1/30 s.
type Trail struct {
	Points   int
	Interval float64
}

type trailOptions struct {
	// Trail keeps what package render needs to draw one behind each particle.
	Trail Trail
}

var trailBehaviour = behaviour{
	order:       270,
	validate:    func(o *Options, check *validator) { o.Trail.validate(check) },
	cpuOnly:     func(o *Options) string { return reasonIf(o.Trail != Trail{}, "the trail mode") },
	gpuPriority: 110,
}

const maxTrailPoints = 1 << 12

func (t *Trail) fillDefaults() {
	if *t != (Trail{}) {
		t.Points = cmp.Or(t.Points, 8)
		t.Interval = cmp.Or(t.Interval, 1.0/30)
	}
}

func (t *Trail) validate(check *validator) {
	if *t != (Trail{}) {
		check.within("Trail.Points", float64(t.Points), 2, maxTrailPoints)
		check.within("Trail.Interval", t.Interval, 1e-6, largest)
	}
}

// lastBy gives the number of the last history point to fall by an age. Point k falls at k·Interval.
func (t *Trail) lastBy(age float64) int64 { return int64(min(age/t.Interval, 1<<53)) }

// A historyPoint is a place on a particle's way, and how far it had come, in the emitter's units.
type historyPoint struct {
	at       Vec3
	distance float32
}

// A ring says how far one particle's history points reach.
type ring struct {
	// count is how many were ever left; the last Points of them are kept.
	count         int64
	age, distance float64
	// base adds to the distance, and to those of the history points.
	base float64
}

// A history is a pool of rings. Particles hold only the number of theirs, so a death moves little.
//
// It runs one step behind: the last step is a straight line that the store already has. So a ring
// needs no spare room for drawing between steps, however long they are.
type history struct {
	points  int
	ringOf  []uint32
	free    []uint32
	rings   []ring
	samples []historyPoint
}

func (h *history) extend(length int) {
	for len(h.ringOf) < length {
		number := uint32(len(h.rings))
		if last := len(h.free) - 1; last >= 0 {
			number = h.free[last]
			h.free = h.free[:last]
			h.rings[number] = ring{}
		} else {
			h.rings = append(h.rings, ring{})
		}
		h.ringOf = append(h.ringOf, number)
	}
	needed := len(h.rings) * h.points
	h.samples = slices.Grow(h.samples, max(needed-len(h.samples), 0))[:needed]
	h.free = slices.Grow(h.free, len(h.rings)-len(h.free))
}

func (h *history) compact(dead kernel.Marks, length int) {
	if length == 0 {
		h.ringOf = h.ringOf[:0]
		h.free = h.free[:0]
		h.rings = h.rings[:0]
		return
	}
	for slot := range dead.Each {
		h.free = append(h.free, h.ringOf[slot])
	}
	kernel.CompactAny(h.ringOf, dead)
	h.ringOf = h.ringOf[:length]
}

func (h *history) saveInto(target sideTable) sideTable {
	saved, ok := target.(*history)
	if !ok {
		saved = new(history)
	}
	saved.points = h.points
	saved.ringOf = append(saved.ringOf[:0], h.ringOf...)
	saved.free = append(saved.free[:0], h.free...)
	saved.rings = append(saved.rings[:0], h.rings...)
	saved.samples = append(saved.samples[:0], h.samples[:len(h.rings)*h.points]...)
	return saved
}

func (h *history) matches(other sideTable) bool {
	saved, ok := other.(*history)
	return ok && saved.points == h.points
}

func (h *history) bytes() int {
	return (cap(h.ringOf)+cap(h.free))*4 + cap(h.rings)*int(unsafe.Sizeof(ring{})) + cap(h.samples)*int(unsafe.Sizeof(historyPoint{}))
}

// ringsAhead is how many particles early a ring is fetched. Rings are reused, so they lie in no order.
const ringsAhead = 4

func (h *history) prefetch(slot int) {
	if slot < len(h.ringOf) {
		number := int(h.ringOf[slot])
		kernel.Prefetch(h.rings[number:][:1])
		kernel.Prefetch(h.samples[number*h.points:][:min(h.points, 32)])
	}
}

// rebase moves the whole units that a particle has travelled into its ring's base.
func (h *history) rebase(slot int) {
	number := int(h.ringOf[slot])
	r := &h.rings[number]
	kept := h.samples[number*h.points:][:h.points]
	whole := float32(math.Floor(r.distance))
	r.distance -= float64(whole)
	r.base += float64(whole)
	for i := range kept {
		kept[i].distance -= whole
	}
}

// A track is one particle's ring, and its move in the last step.
type track struct {
	*ring
	kept         []historyPoint
	from, way    Vec3
	time, length float64
}

const movedAttributes attributes = 7<<positionX | 7<<previousX

// track fills in t, field by field: a track is too large to be copied for every particle.
func (bt *bandTracker) track(t *track, slot int) {
	h := bt.history
	dt := bt.state.clock.dt
	number := int(h.ringOf[slot])
	var from, to Vec3
	if store := bt.store; bt.state.attached == nil && store.owned&movedAttributes == movedAttributes {
		at := func(a attribute) float32 { return store.header(a).floats()[slot] }
		from, to = Vec3{at(previousX), at(previousY), at(previousZ)}, Vec3{at(positionX), at(positionY), at(positionZ)}
	} else {
		from, to = bt.particles.lastMove(slot)
	}
	t.ring = &h.rings[number]
	t.kept = h.samples[number*h.points:][:h.points]
	t.time = dt
	if t.count == 0 && dt > 0 {
		// Only the part of the step since its birth.
		t.time = min(max(bt.particles.exactAge(slot), 0), dt)
		from = to.lerp(from, float32(t.time/dt))
	}
	way := to.Sub(from)
	t.from = from
	t.way = way
	t.length = float64(way.Length() / bt.state.birthFrame().scale)
}

// within gives the place at an age that falls in the last step.
func (t *track) within(age float64) historyPoint {
	share := 1.0
	if t.time > 0 {
		// Go's min and max are slow on floats, for the sake of NaN.
		share = (age - t.age) / t.time
		if share < 0 {
			share = 0
		} else if share > 1 {
			share = 1
		}
	}
	return historyPoint{t.from.Add(t.way.Scale(float32(share))), float32(t.distance + float64(t.length*share))}
}

// recordHistory moves the last step into the history.
func (bt *bandTracker) recordHistory() {
	trail := &bt.state.emitter.Trail
	var t track
	for slot := range bt.store.length {
		bt.track(&t, slot)
		count := trail.lastBy(t.age+t.time) + 1
		for k := max(t.count, count-int64(trail.Points)); k < count; k++ {
			t.kept[k%int64(trail.Points)] = t.within(float64(float64(k) * trail.Interval))
		}
		t.count = count
		t.age += t.time
		t.distance += t.length
	}
}

func copyPoints(positions []Vec3, distances []float64, points []historyPoint) {
	positions, distances = positions[:len(points)], distances[:len(points)]
	for i := range points {
		positions[i], distances[i] = points[i].at, float64(points[i].distance)
	}
}

// appendTrail adds a particle's trail as it was lag ago, tail first, in simulation space.
func (bt *bandTracker) appendTrail(b *Bands, slot int, lag float64) {
	trail := &bt.state.emitter.Trail
	bt.history.prefetch(slot + ringsAhead)
	var t track
	bt.track(&t, slot)
	age := max(t.age+t.time-lag, t.age)
	tailAge := max(age-float64(float64(trail.Points-1)*trail.Interval), 0)
	last := max(trail.lastBy(age), t.count-1)
	first := max(last-int64(trail.Points-1), 0)
	positions, distances := b.extend(int(last-first) + 2)
	stored := int(max(t.count-first, 0))
	place := int(first % int64(trail.Points))
	unwrapped := min(stored, trail.Points-place)
	copyPoints(positions, distances, t.kept[place:][:unwrapped])
	copyPoints(positions[unwrapped:], distances[unwrapped:], t.kept[:stored-unwrapped])
	for i := stored; i < len(positions); i++ {
		at := age
		if i < len(positions)-1 {
			at = float64(float64(first+int64(i)) * trail.Interval)
		}
		point := t.within(at)
		positions[i], distances[i] = point.at, float64(point.distance)
	}
	// The tail slides towards the next history point, so that it does not pop.
	if share := exact.Unit(float32(tailAge/trail.Interval - float64(first))); share > 0 {
		positions[0] = positions[0].lerp(positions[1], share)
		distances[0] += float64((distances[1] - distances[0]) * float64(share))
	}
	for i := 0; t.base != 0 && i < len(distances); i++ {
		distances[i] += t.base
	}
	b.Ends = append(b.Ends, len(b.Positions))
}
