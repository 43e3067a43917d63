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
const ringsAhead = 8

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
	kept      []historyPoint
	from, way Vec3
	time      float64
}

// A trackReader gives the particles' tracks, with what they share looked up once.
type trackReader struct {
	*history
	particles          *particles
	previous, position [3]kernel.Input
	attached           bool
	dt                 float64
	scale              float32
}

func (bt *bandTracker) readTracks(r *trackReader) {
	r.history = bt.history
	r.particles = bt.particles
	for axis := range attribute(3) {
		r.previous[axis] = bt.store.input(previousX+axis, 0, bt.store.length)
		r.position[axis] = bt.store.input(positionX+axis, 0, bt.store.length)
	}
	r.attached = bt.state.attached != nil
	r.dt = bt.state.clock.dt
	r.scale = bt.state.birthFrame().scale
}

// read fills in t, field by field: a track is too large to be copied for every particle.
func (r *trackReader) read(t *track, slot int) {
	var from, to Vec3
	if r.attached {
		from, to = r.particles.lastMove(slot)
	} else {
		from = Vec3{r.previous[0].At(slot), r.previous[1].At(slot), r.previous[2].At(slot)}
		to = Vec3{r.position[0].At(slot), r.position[1].At(slot), r.position[2].At(slot)}
	}
	number := int(r.ringOf[slot])
	t.ring = &r.rings[number]
	t.kept = r.samples[number*r.points:][:r.points]
	t.time = r.dt
	if t.count == 0 && r.dt > 0 {
		// Only the part of the step since its birth.
		t.time = min(max(r.particles.exactAge(slot), 0), r.dt)
		from = to.lerp(from, float32(t.time/r.dt))
	}
	t.from = from
	t.way = to.Sub(from)
}

// length gives that of a track's last step, in the emitter's units.
func (r *trackReader) length(t *track) float64 { return float64(t.way.Length() / r.scale) }

// shareAt gives how much of the last step had passed at an age that falls in it.
func (t *track) shareAt(age float64) float64 {
	if !(t.time > 0) {
		return 1
	}
	// Go's min and max are slow on floats, for the sake of NaN.
	share := (age - t.age) / t.time
	if share < 0 {
		return 0
	}
	if share > 1 {
		return 1
	}
	return share
}

// placeAt gives the place at a share of the last step.
func (t *track) placeAt(share float64) Vec3 { return t.from.Add(t.way.Scale(float32(share))) }

// distanceAt gives the distance there, for a step of some length.
func (t *track) distanceAt(share, length float64) float32 {
	return float32(t.distance + float64(length*share))
}

// recordHistory moves the last step into the history.
func (bt *bandTracker) recordHistory() {
	trail := &bt.state.emitter.Trail
	var tracks trackReader
	bt.readTracks(&tracks)
	var t track
	for slot := range bt.store.length {
		tracks.read(&t, slot)
		length := tracks.length(&t)
		count := trail.lastBy(t.age+t.time) + 1
		for k := max(t.count, count-int64(trail.Points)); k < count; k++ {
			share := t.shareAt(float64(float64(k) * trail.Interval))
			point := &t.kept[k%int64(trail.Points)]
			point.at, point.distance = t.placeAt(share), t.distanceAt(share, length)
		}
		t.count = count
		t.age += t.time
		t.distance += length
	}
}

// A trailWindow says which points make up a trail as it is drawn. Particles born together have the same one.
type trailWindow struct {
	// count, age and time are those of the track that it is for.
	count     int64
	age, time float64

	// first is the number of the oldest point.
	first int64
	// The ring has the first stored points: unwrapped of them from place on, and the others from its start.
	// The rest of the points fall in the last step.
	points, stored, unwrapped, place int
	// head is a share of the last step, and tail one of the way from the first point to the second.
	head float64
	tail float32
}

// fit makes it the window of a track as that was lag ago.
func (w *trailWindow) fit(t *track, trail *Trail, lag float64) {
	w.count, w.age, w.time = t.count, t.age, t.time
	age := max(t.age+t.time-lag, t.age)
	tailAge := max(age-float64(float64(trail.Points-1)*trail.Interval), 0)
	last := max(trail.lastBy(age), t.count-1)
	w.first = max(last-int64(trail.Points-1), 0)
	w.points = int(last-w.first) + 2
	w.stored = int(max(t.count-w.first, 0))
	w.place = int(w.first % int64(trail.Points))
	w.unwrapped = min(w.stored, trail.Points-w.place)
	w.head = t.shareAt(age)
	w.tail = exact.Unit(float32(tailAge/trail.Interval - float64(w.first)))
}

// shareOf gives the share of the last step at a point that is neither stored nor the head.
func (w *trailWindow) shareOf(point int, t *track, trail *Trail) float64 {
	return t.shareAt(float64(float64(w.first+int64(point)) * trail.Interval))
}

// appendTrails adds the trails of some particles as they were lag ago, each tail first, in simulation space.
func (bt *bandTracker) appendTrails(b *Bands, from, to int, lag float64) {
	trail := &bt.state.emitter.Trail
	var tracks trackReader
	bt.readTracks(&tracks)
	var t track
	w := trailWindow{count: -1}
	for slot := from; slot < to; slot++ {
		bt.history.prefetch(slot + ringsAhead)
		tracks.read(&t, slot)
		if t.count != w.count || t.age != w.age || t.time != w.time {
			w.fit(&t, trail, lag)
		}
		begin, end := len(b.Positions), len(b.Positions)+w.points
		if end > cap(b.Positions) {
			b.Positions = slices.Grow(b.Positions, w.points)
		}
		b.Positions = b.Positions[:end]
		b.Ends = append(b.Ends, end)
		w.fillPositions(b.Positions[begin:], &t, trail)
		if !b.SkipDistances {
			b.Distances = slices.Grow(b.Distances, w.points)[:end]
			w.fillDistances(b.Distances[begin:], &t, trail, tracks.length(&t))
		}
	}
}

func (w *trailWindow) fillPositions(positions []Vec3, t *track, trail *Trail) {
	copyPlaces(positions, t.kept[w.place:][:w.unwrapped])
	copyPlaces(positions[w.unwrapped:], t.kept[:w.stored-w.unwrapped])
	head := len(positions) - 1
	for i := w.stored; i < head; i++ {
		positions[i] = t.placeAt(w.shareOf(i, t, trail))
	}
	positions[head] = t.placeAt(w.head)
	// The tail slides towards the next history point, so that it does not pop.
	if w.tail > 0 {
		positions[0] = positions[0].lerp(positions[1], w.tail)
	}
}

// copyPlaces may spoil the position after those that it copies: a whole point is one move, where a Vec3 is several.
func copyPlaces(positions []Vec3, points []historyPoint) {
	type whole = [unsafe.Sizeof(historyPoint{})]byte
	for len(points) >= 4 && len(positions) > 4 {
		*(*whole)(unsafe.Pointer(&positions[0])) = *(*whole)(unsafe.Pointer(&points[0]))
		*(*whole)(unsafe.Pointer(&positions[1])) = *(*whole)(unsafe.Pointer(&points[1]))
		*(*whole)(unsafe.Pointer(&positions[2])) = *(*whole)(unsafe.Pointer(&points[2]))
		*(*whole)(unsafe.Pointer(&positions[3])) = *(*whole)(unsafe.Pointer(&points[3]))
		positions, points = positions[4:], points[4:]
	}
	for i := range points {
		positions[i] = points[i].at
	}
}

// fillDistances is fillPositions for the distances, where the last step has some length.
func (w *trailWindow) fillDistances(distances []float64, t *track, trail *Trail, length float64) {
	copyDistances(distances, t.kept[w.place:][:w.unwrapped])
	copyDistances(distances[w.unwrapped:], t.kept[:w.stored-w.unwrapped])
	head := len(distances) - 1
	for i := w.stored; i < head; i++ {
		distances[i] = float64(t.distanceAt(w.shareOf(i, t, trail), length))
	}
	distances[head] = float64(t.distanceAt(w.head, length))
	if w.tail > 0 {
		distances[0] += float64((distances[1] - distances[0]) * float64(w.tail))
	}
	for i := 0; t.base != 0 && i < len(distances); i++ {
		distances[i] += t.base
	}
}

func copyDistances(distances []float64, points []historyPoint) {
	distances = distances[:len(points)]
	for i := range points {
		distances[i] = float64(points[i].distance)
	}
}
