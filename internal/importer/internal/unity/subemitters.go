package unity

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A subEmitter is an entry of a Sub Emitters module.
type subEmitter struct {
	parent, child *emitter
	event         effect.ParticleEvent
	// properties has a bit for each thing that the child inherits.
	properties  int
	probability float64
	// count is the births at a death or a collision.
	count effect.Number
}

// The bits of a sub-emitter's properties.
const (
	inheritsColor = 1 << iota
	inheritsSize
	inheritsRotation
	inheritsLifetime
	inheritsDuration
)

// subEmitterEvents are by a sub-emitter's type. The rest are set off by a trigger or a script.
var subEmitterEvents = map[int]effect.ParticleEvent{0: effect.OnLife, 1: effect.OnCollision, 2: effect.OnDeath}

func (m *emitter) isChild() bool { return len(m.parents) > 0 }

func (m *emitter) playsForLife() bool {
	return slices.ContainsFunc(m.parents, func(link *subEmitter) bool { return link.event == effect.OnLife })
}

func linkSubEmitters(all []*emitter) {
	bySystem := map[*system]*emitter{}
	for _, m := range all {
		bySystem[m.system] = m
	}
	for _, m := range all {
		link := func(ref *serial.Node, kind, properties int, probability float64) {
			if child := bySystem[m.conversion.systemAt(ref)]; child != nil {
				m.link(&subEmitter{parent: m, child: child, event: subEmitterEvents[kind], properties: properties, probability: probability})
			}
		}
		n := m.module("SubModule")
		for _, item := range n.Get("subEmitters").Items() {
			link(item.Get("emitter"), item.Get("type").Int(), item.Get("properties").Int(), item.Get("emitProbability").FloatOr(1))
		}
		for kind, key := range []string{"subEmitterBirth", "subEmitterCollision", "subEmitterDeath"} {
			link(n.Get(key), kind, 0, 1)
			link(n.Get(key+"1"), kind, 0, 1)
		}
	}
	if !slices.ContainsFunc(all, func(m *emitter) bool { return m.to.Emits() && !m.isChild() && !m.scripted }) {
		for _, m := range all {
			m.standInForScript()
		}
	}
	for _, m := range all {
		if idle := func(link *subEmitter) bool { return !link.parent.to.Emits() }; slices.ContainsFunc(m.parents, idle) {
			m.parents = slices.DeleteFunc(m.parents, idle)
			m.scripted = true
		}
		if m.scripted && !m.isChild() {
			m.to.Enabled = false
			m.note(draft.Changed, "Sub Emitters", "only a trigger or a script sets it off, so it is switched off")
		}
	}
}

func (m *emitter) link(link *subEmitter) {
	child := link.child
	switch {
	case !child.to.Emits():
	case child.leadsTo(m, map[*emitter]bool{}) || len(m.children) == limits.Attachments/2:
		m.note(draft.LeftOut, "Sub Emitters", "there are too many, or they go round in a circle")
	case link.event == "":
		child.scripted = true
	default:
		m.children = append(m.children, link)
		child.parents = append(child.parents, link)
		if link.event != effect.OnLife {
			link.count = child.burstTotal()
		}
	}
}

func (m *emitter) leadsTo(other *emitter, seen map[*emitter]bool) bool {
	if m == other || seen[m] {
		return m == other
	}
	seen[m] = true
	return slices.ContainsFunc(m.children, func(link *subEmitter) bool { return link.child.leadsTo(other, seen) })
}

// burstTotal gives the births at a parent's death or collision, where Unity uses only the bursts.
func (m *emitter) burstTotal() (total effect.Number) {
	for _, b := range m.to.Bursts {
		total.Min += b.Count.Min * b.Cycles
		total.Max += b.Count.Max * b.Cycles
		if b.Time > 0 || b.Cycles > 1 {
			m.note(draft.Approximated, "Bursts", "all fire at the moment of the parent's death or collision")
		}
	}
	return total
}

// childrenAlive bounds those alive for each place in the parent's capacity.
func (link *subEmitter) childrenAlive() float64 {
	const hits = 4
	generations := 1 + link.child.meanLife()/link.parent.meanLife()
	switch link.event {
	case effect.OnLife:
		return link.child.mostAlive() * generations
	case effect.OnCollision:
		return link.count.Max * generations * hits
	default:
		return link.count.Max * generations
	}
}

func (m *emitter) subEmitters() {
	if m.isChild() && !m.playsForLife() {
		blank := effect.NewEmitter(m.name)
		m.to.Rate, m.to.RateOverTime, m.to.RatePerUnit, m.to.Bursts = blank.Rate, blank.RateOverTime, blank.RatePerUnit, nil
		m.to.SmoothEmission = false
	}
	for _, link := range m.children {
		child := link.child
		if !child.drawsParticles() && !child.drawsTrails() && len(child.children) == 0 {
			continue
		}
		sub := effect.SubEmitter{
			Event: link.event, Count: effect.Constant(1), Probability: effect.Constant(min(max(link.probability, 0), 1)), InheritPosition: true,
			InheritColor: link.properties&inheritsColor != 0, InheritSize: link.properties&inheritsSize != 0,
			InheritRotation: link.properties&inheritsRotation != 0, InheritVelocity: child.inheritedVelocity(),
		}
		if link.event != effect.OnLife {
			sub.Count = link.count
		}
		if link.properties&(inheritsLifetime|inheritsDuration) != 0 {
			m.note(draft.LeftOut, "Sub Emitters: Inherit Lifetime and Duration", "children keep their own")
		}
		for _, name := range child.rowNames() {
			sub.Emitter = effect.EmitterName(name)
			m.to.SubEmitters = append(m.to.SubEmitters, sub)
		}
	}
}

// inheritedSizeScale undoes the parent's scale in a size that is multiplied by the parent's, where it would count twice.
func (m *emitter) inheritedSizeScale() float64 {
	for _, link := range m.parents {
		if unit := link.parent.place.unit(); link.properties&inheritsSize != 0 && unit > 0 {
			return 1 / unit
		}
	}
	return 1
}
