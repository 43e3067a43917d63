package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A childSpawner gives sub-emitters the births that their parents' events set off.
type childSpawner struct {
	emitters emitterList
	settings translator
	controls *controls
	// density is that of the child in hand.
	density float64
}

// spawn gives a child the births that its parents' last step set off. Births that later ones would replace
// within the step are counted but not made, so no fan-out costs much more than the capacity.
func (s *childSpawner) spawn(child *playingEmitter) {
	s.density = s.controls.densityOf(child.compiledEmitter)
	skipped := s.surplus(child)
	s.eachSpawnEvent(child, func(place int, event *engine.Event, count int, weight float32) {
		if births := uint64(count); births <= skipped {
			skipped -= births
			child.sim.SkipBirths(births)
		} else {
			skipped = 0
			own := *event
			own.Time *= child.Pace / s.emitters[child.parents[place].Parent].Pace
			child.sim.EmitAt(place, &own, count, weight)
		}
		if w := child.asChild.get().trace; w != nil && w.NoteBirths(child.sim.Stats().Spawned, engine.BornOfParent, place) {
			w.Parent = event.ID
		}
	})
}

// surplus counts the births of this step that a child would replace before the step is over.
func (s *childSpawner) surplus(child *playingEmitter) uint64 {
	var atMost float64
	var asked uint64
	for _, l := range child.parents {
		if events := len(s.emitters[l.Parent].sim.Events()); events > 0 {
			least, most := s.settings.whole(l.Count)
			atMost += float64(float64(events) * math.Ceil(float64(max(least, most))*max(s.density, 1)))
		}
	}
	capacity := uint64(child.Capacity)
	if atMost <= float64(capacity) || child.fixed.Overflow == engine.OverflowDrop {
		return 0
	}
	s.eachSpawnEvent(child, func(_ int, _ *engine.Event, count int, _ float32) { asked += uint64(count) })
	return max(asked, capacity) - capacity
}

// eachSpawnEvent visits the parents' events that set a child off. It gives the index of the link, how many
// particles to spawn, and how many each stands for at the instance's density.
func (s *childSpawner) eachSpawnEvent(child *playingEmitter, visit func(place int, event *engine.Event, count int, weight float32)) {
	for place, l := range child.parents {
		parent := &s.emitters[l.Parent]
		events := parent.sim.Events()
		if len(events) == 0 || l.Event == effect.OnLife {
			continue
		}
		key := child.asChild.get().links[place].Key
		least, most := s.settings.whole(l.Count)
		minChance, maxChance := s.settings.ends(l.Probability)
		for i := range events {
			event := &events[i]
			if event.Kind != l.kind || event.Path != l.path {
				continue
			}
			if d := (sampler{key: key, serial: eventSerial(event)}); d.next() < exact.Lerp(minChance, maxChance, d.next()) {
				asked := least + int(d.next()*float64(most-least+1))
				count, weight := s.applyDensity(asked, event.Weight, l.kind, &d)
				visit(place, event, count, weight)
			}
		}
	}
}

// applyDensity scales a count by whatever part of the density has not already thinned the parents. A path
// event may give no child, since many follow; any other event gives at least one.
func (s *childSpawner) applyDensity(asked int, parentWeight float32, kind engine.EventKind, d *sampler) (count int, weight float32) {
	if asked <= 0 || s.density == 0 {
		return 0, 1
	}
	share := min(float64(float64(parentWeight)*s.density), max(s.density, 1))
	wanted := min(float64(float64(asked)*share), math.MaxInt32)
	made := max(math.Round(wanted), 1)
	if kind == engine.EventPath {
		made = wanted
		count = int(min(wanted+d.next(), math.MaxInt32))
	} else {
		count = int(made)
	}
	return count, float32(min(float64(asked)/made*float64(parentWeight), math.MaxInt32))
}

// eventSerial gives the RNG counter for an event. A particle is born and dies once, so its id serves for
// those; collisions and path events recur, so their time is mixed in.
func eventSerial(event *engine.Event) uint32 {
	serial := exact.Hash(uint32(event.ID))
	if event.Kind == engine.EventCollision || event.Kind == engine.EventPath {
		time := math.Float64bits(event.Time)
		serial = exact.Hash(serial + exact.Hash(uint32(time)^exact.Hash(uint32(time>>32))))
	}
	return serial
}

// link gives a child's simulation its links to its parents', as the seed and the parameters now have them.
func (s *childSpawner) link(child *playingEmitter) {
	if len(child.parents) == 0 && child.quiet == nil {
		return
	}
	state := child.asChild.get()
	state.links = state.links[:0]
	for i := range child.parents {
		state.links = append(state.links, s.parentLink(child, &child.parents[i]))
	}
	if child.quiet != nil {
		state.links = append(state.links, s.parentLink(child, child.quiet))
	}
	child.sim.SetParents(state.links)
}

func (s *childSpawner) parentLink(child *playingEmitter, l *Link) engine.ParentLink {
	parent := &s.emitters[l.Parent]
	link := engine.ParentLink{
		Parent: parent.sim, Life: l.Event == effect.OnLife, Chance: s.settings.number(l.Probability),
		Key:    exact.Key(exact.Join(exact.Join(uint64(s.settings.seed), parent.seed), child.seed), uint32(l.duplicate)),
		Follow: l.Follow, DieWithParent: l.diesWithParent(), AlongNormal: l.AlongNormal && l.Event == effect.OnCollision,
		InheritPosition: l.InheritPosition, InheritRotation: l.InheritRotation, InheritSize: l.InheritSize, InheritColor: l.InheritColor,
		InheritVelocity: s.settings.scaled(l.InheritVelocity, parent.Pace/child.Pace),
		InheritStretch:  l.stretches(),
		Site:            l.carried, Quiet: l == child.quiet, Sibling: l.sibling,
	}
	if l.InheritColor {
		link.Tint = s.emitters.tintBetween(parent, child)
	}
	if l.carried {
		link.Timed = !child.Endless
		link.Mount = child.mount(l)
	}
	return link
}
