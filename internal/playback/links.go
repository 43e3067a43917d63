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

// stretches reports whether the children take their parent's size on each axis.
func (l *Link) stretches() bool { return l.InheritStretch && l.Follow && l.InheritSize }

// keepsDepth reports whether an emitter's size along Z shows, in its own particles or in their children.
func (e *compiledEmitter) keepsDepth() bool {
	return hasDepth(e.Emitter) || e.fixed.Attitude != nil && e.fixed.Attitude.GivesSize
}

// readyStretch readies both ends of a link that stretches. It must follow every call of supply.
func (p *Program) readyStretch(child *compiledEmitter, l *Link) {
	if l == nil || !l.stretches() {
		return
	}
	parent := &p.emitters[l.Parent]
	parent.fixed.Attitude.GivesSize = true
	parent.fixed.DepthOverLife = parent.SizeOverLife.Z.Bake()
	if child.fixed.Attitude == nil {
		child.keepAttitude()
	}
	if child.style != nil && child.style.Mesh != nil {
		child.style.HasDepth = true
	}
}

// keepAttitude has the simulation know how its particles are turned.
func (e *compiledEmitter) keepAttitude() {
	// Not from its style, since it need not be drawn.
	e.fixed.Attitude = newStyle(e.Emitter, render.Material{}).Attitude()
	e.fixed.KeepsHeading = e.fixed.KeepsHeading || e.fixed.Attitude.AlongVelocity
}

// supply has an emitter keep what the child of a link needs to know of its particles.
func (e *compiledEmitter) supply(l Link) {
	e.fixed.Record |= l.kind
	if l.KeepsParent() {
		e.fixed.Record |= engine.EventDeath
	}
	if l.InheritRotation || l.Follow && l.InheritSize {
		e.keepAttitude()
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
		child := &p.emitters[i]
		p.readyStretch(child, child.quiet)
		for j := range child.parents {
			p.readyStretch(child, &child.parents[j])
		}
		// Not by index, so that reordering emitters changes no particle.
		slices.SortStableFunc(p.emitters[i].parents, func(a, b Link) int {
			first, second := &p.emitters[a.Parent], &p.emitters[b.Parent]
			return cmp.Or(cmp.Compare(first.seed, second.seed), cmp.Compare(first.Name, second.Name))
		})
	}
}
