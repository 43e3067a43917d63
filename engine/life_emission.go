package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A playing is the emitter's rates, bursts and pose as they play for one parent, on its age.
type playing struct {
	// chosen is cleared if the link's chance has passed the parent over.
	chosen bool
	// serial stands in for the lap in the choices that hold for a whole playing.
	serial uint32
	// born is the time of the parent's birth, on the clock that runs on through restarts.
	born     float64
	timeline timeline
	// outer is where its stages start among the attachments'.
	outer int
	emissionCounts
}

func (p *playing) start(in *instance, l *ParentLink, id uint64, age float64) {
	p.serial = exact.Hash(uint32(id) ^ l.Key)
	p.born = in.earlier + in.time() - age
	chance := l.Chance.or(1)
	p.chosen = exact.Roll(l.Key, p.serial) < chance.at(exact.Roll(l.Key+1, p.serial))
}

func (p *playing) age(in *instance, time float64) float64 { return max(in.earlier+time-p.born, 0) }

// timeAt gives the effect time that the playing reaches at a time within this step.
func (p *playing) timeAt(in *instance, l *ParentLink, time float64) float64 {
	if !l.Timed {
		return p.age(in, time)
	}
	life := &in.attached.life
	life.ahead = p.timeline
	life.outer = append(life.outer[:0], p.stages(in)...)
	life.spans = in.advanceTimeline(&life.ahead, life.outer, p.age(in, time), life.spans[:0])
	return life.ahead.time
}

func (p *playing) poseAt(in *instance, time float64) poseSample {
	lap := in.sampleLapPose(p.serial + uint32(p.timeline.lap))
	return in.poseOfLap(&lap, time)
}

// lifeBirths are births that one parent's playing has due in this step.
type lifeBirths struct {
	births
	attachment uint32
	// time is the playing's effect time.
	time float64
}

// A lifeEmission gives the births of the links with Life.
type lifeEmission struct {
	attached *attachments
	state    *instance
	spawner  *spawner
	emission *emission

	due    []lifeBirths
	spans  []span
	counts []int64
	batch  birthBatch
	// ahead and outer are room for a playing's timelines, which would otherwise be allocated.
	ahead timeline
	outer []timeline
}

// spawn plays the step for every parent, those that died in it first.
func (e *lifeEmission) spawn() {
	at := e.attached
	if e.state.emitter.MinAlive > 0 {
		e.countChildren()
	}
	for link := range at.sim.links {
		l := &at.sim.links[link]
		if !l.Life {
			continue
		}
		e.due = e.due[:0]
		for _, index := range at.ending[link] {
			if !l.DieWithParent {
				e.schedule(l, index)
			}
		}
		for _, index := range at.tracked[link] {
			e.schedule(l, index)
		}
		e.spawnDue(link)
	}
	e.emission.advanceTriggered()
}

func (e *lifeEmission) countChildren() {
	store := e.spawner.store
	e.counts = reuse.Resized(e.counts, len(e.attached.list))
	clear(e.counts)
	for slot := range store.length {
		if store.alive(slot) {
			e.counts[store.bits(attachmentIndex, slot)]++
		}
	}
}

// schedule finds the births that one parent's playing has due.
func (e *lifeEmission) schedule(l *ParentLink, index uint32) {
	in := e.state
	o := in.emitter
	a := &e.attached.list[index]
	p := &a.playing
	if !p.chosen {
		return
	}
	age := p.age(in, a.ended)
	end := o.end()
	if l.Timed {
		e.spans = in.advanceTimeline(&p.timeline, p.stages(in), age, e.spans[:0])
	} else {
		e.spans = append(e.spans[:0], span{from: p.timeline.time, to: age, opens: !p.timeline.begun})
		p.timeline.time = age
		p.timeline.begun = true
		end = math.Inf(1)
		if o.Length > 0 {
			end = o.Start + o.Length
		}
	}
	// Density has thinned the parents already, as far as it could.
	share := min(float64(float64(a.weight)*in.density), max(in.density, 1))
	if share == 0 || l.Quiet || l.Timed && in.notEmitting {
		return
	}
	s := lifeSchedule{lifeEmission: e, parent: a, index: index, share: share}
	for i := range e.spans {
		part := &e.spans[i]
		part.offset += p.born - in.earlier
		part.closes = part.closes || !a.alive && i == len(e.spans)-1
		s.time = part.to
		if from, to := max(part.from, o.Start), min(part.to, end); to > from {
			s.flows(part, from, to)
		}
		for b := range o.Bursts {
			if o.Bursts[b].Trigger == "" {
				s.fire(&o.Bursts[b], o.sinceStart(*part), end-o.Start)
			}
		}
	}
	for _, f := range e.emission.triggered {
		if f.burst < len(o.Bursts) && a.alive {
			s.fire(&o.Bursts[f.burst], f.span(in), math.Inf(1))
		}
	}
}

// A lifeSchedule is the scheduling of one parent's births.
type lifeSchedule struct {
	*lifeEmission
	parent *attachment
	index  uint32
	// share multiplies its births, and time is the effect time of those in hand.
	share, time float64
}

// add takes births, each of which is made in the place of some that were asked for.
func (s *lifeSchedule) add(b births, asked float64) {
	if b.count > 0 {
		b.weight = weigh(float64(float64(s.parent.weight)*asked), 1)
		s.due = append(s.due, lifeBirths{b, s.index, s.time})
	}
}

// flows schedules the rates over the part of a span in which the emitter emits.
func (s *lifeSchedule) flows(part *span, from, to float64) {
	in := s.state
	o := in.emitter
	p := &s.parent.playing
	between := 0.0
	if o.MaxRate > o.Rate || o.MaxRatePerUnit > o.RatePerUnit {
		between = float64(in.rng.uniform(chooseRate, p.serial+uint32(p.timeline.lap)))
	}
	flow := func(owed *float64, amount float64, timed bool) {
		amount = min(float64(amount*s.share*(1+part.skippedLaps)), mostBirths)
		if !(amount > 0) {
			return
		}
		before := *owed
		due := math.Floor(before + amount + slack)
		*owed = before + amount - due
		gap := (to - from) / amount
		s.add(births{count: whole(due), timed: timed, first: part.offset + from + float64((1-before)*gap), gap: gap, steady: true, before: p.flowed}, 1/s.share)
		p.flowed += uint64(whole(due))
	}
	rate := exact.Lerp(o.Rate, max(o.Rate, o.MaxRate), between)
	if !o.RateOverTime.IsZero() {
		rate *= max(in.rng.overTime(&o.RateOverTime, mixRate, p.serial+uint32(p.timeline.lap), o.progressAt(float64((from+to)/2))), 0)
	}
	flow(&p.owed, float64(rate*(to-from)), in.smoothEmission)
	if perUnit := exact.Lerp(o.RatePerUnit, max(o.RatePerUnit, o.MaxRatePerUnit), between); perUnit > 0 && in.clock.dt > 0 {
		travel := s.parent.parent.Position.Sub(s.parent.parentBefore.Position).Length() / in.world.scale
		flow(&p.owedByDistance, float64(perUnit*float64(travel)*min((to-from)/s.parent.stepLength(in), 1)), true)
	}
	if o.MinAlive > 0 && s.parent.alive && part == &s.spans[len(s.spans)-1] {
		wanted := s.thin(o.MinAlive)
		s.add(births{count: wanted - s.counts[s.index]}, float64(o.MinAlive)/float64(wanted))
	}
}

// stepLength gives how long the parent took between its last two poses.
func (a *attachment) stepLength(in *instance) float64 { return max(a.ended-in.stepStart, instant) }

// thin leaves at least one, as the emitter's own bursts do.
func (s *lifeSchedule) thin(count int) int64 {
	if count <= 0 {
		return 0
	}
	return max(whole(math.Round(float64(count)*s.share)), 1)
}

// fire schedules the cycles of a burst that fall in a span before end. More than a few are made as one.
func (s *lifeSchedule) fire(b *Burst, part span, end float64) {
	const fewCycles = 4
	first, cycles := b.cyclesIn(part, end)
	if cycles == 0 {
		return
	}
	due := births{timed: s.state.smoothEmission, first: part.offset + b.Time + float64(first*b.Interval)}
	if all := float64(cycles * (1 + part.skippedLaps)); all > fewCycles {
		mean := float64(s.thin(b.Count)+s.thin(max(b.Count, b.MaxCount))) / 2
		due.count = whole(float64(all * mean))
		due.gap = float64(cycles*b.Interval) / float64(max(due.count, 1))
		s.add(due, float64(b.Count+max(b.Count, b.MaxCount))/2/mean)
		return
	}
	p := &s.parent.playing
	for range int(cycles) {
		count := b.Count
		if b.MaxCount > b.Count {
			count += int(float64(s.state.rng.uniform(chooseBurstCount, p.serial+p.burstsFired)) * (float64(b.MaxCount-b.Count) + 1))
			p.burstsFired++
		}
		due.count = s.thin(count)
		s.add(due, float64(count)/float64(due.count))
		due.first += b.Interval
	}
}
