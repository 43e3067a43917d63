package playback

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

var eventKinds = map[effect.ParticleEvent]engine.EventKind{
	effect.OnBirth: engine.EventBirth, effect.OnDeath: engine.EventDeath, effect.OnCollision: engine.EventCollision, effect.OnPath: engine.EventPath,
}

// A Link is a sub-emitter that spawns into an enabled emitter.
type Link struct {
	effect.Link
	kind engine.EventKind
	// path is its index among the parent's path sub-emitters, and duplicate among the parent's links to this child.
	path, duplicate int
	// carried is set for the link from a carrier to a member, which is no sub-emitter of the file's.
	carried bool
	// sibling is set if both its ends play for one carrier, so that a child is of its parent's playing.
	sibling bool
}

// diesWithParent leaves out a child of a death, which would never be seen.
func (l *Link) diesWithParent() bool { return l.DieWithParent && l.Event != effect.OnDeath }

// supply has an emitter keep what the child of a link needs to know of its particles.
func (e *compiledEmitter) supply(l Link) {
	e.fixed.Record |= l.kind
	if l.KeepsParent() {
		e.fixed.Record |= engine.EventDeath
	}
	if l.InheritRotation || l.Follow && l.InheritSize {
		// Not from its style, since a parent need not be drawn.
		e.fixed.Attitude = newStyle(e.Emitter, render.Material{}).Attitude()
		e.fixed.KeepsHeading = e.fixed.KeepsHeading || e.fixed.Attitude.AlongVelocity
	}
}

// Graph says which emitters set off which.
func (p *Program) Graph() *effect.Graph { return p.graph }

// SpawnLinks gives the links into an emitter in the order that they spawn. They must not be modified.
func (p *Program) SpawnLinks(emitter int) []Link { return p.emitters[emitter].parents }

// linkEmitters gives each enabled child its links, and has the parents record the events that those need.
func (p *Program) linkEmitters() {
	for i := range p.emitters {
		paths := 0
		for _, edge := range p.graph.Children(i) {
			l := Link{Link: edge, kind: eventKinds[edge.Event]}
			if l.kind == engine.EventPath {
				l.path = paths
				paths++
			}
			child := &p.emitters[edge.Child]
			for _, other := range child.parents {
				if other.Parent == i {
					l.duplicate++
				}
			}
			if child.Enabled {
				child.parents = append(child.parents, l)
				p.emitters[i].supply(l)
				child.fixed.PerParent = child.fixed.PerParent || l.Event == effect.OnLife
			}
		}
	}
	p.linkCarriers()
	for i := range p.emitters {
		// Not by index, so that reordering emitters changes no particle.
		slices.SortStableFunc(p.emitters[i].parents, func(a, b Link) int {
			first, second := &p.emitters[a.Parent], &p.emitters[b.Parent]
			return cmp.Or(cmp.Compare(first.seed, second.seed), cmp.Compare(first.Name, second.Name))
		})
	}
}
