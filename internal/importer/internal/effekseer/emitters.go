package effekseer

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A row is an emitter in the making.
type row struct {
	effect.Emitter
	// priority orders the drawing.
	priority int
	// children are the rows that its SubEmitters set off, which get their final names last.
	children []*row
}

func (r *row) setOff(child *row, link effect.SubEmitter) {
	r.SubEmitters = append(r.SubEmitters, link)
	r.children = append(r.children, child)
}

// dropUnusedTurn clears the turn of an unseen particle or a band's, unless a child takes it.
func (r *row) dropUnusedTurn() {
	taken := slices.ContainsFunc(r.SubEmitters, func(link effect.SubEmitter) bool { return link.InheritRotation })
	if !taken && (r.Render.Mode == effect.RenderNone || r.Render.Mode == effect.RenderRibbon) {
		r.Render.Facing = effect.FacingCamera
		(&mover{Emitter: &r.Emitter}).setRotation(channels{}, spans{})
	}
}

// A plan is all that decides a node's emitters.
type plan struct {
	*node
	tie      tie
	spawning spawning
	forces   forces
}

// addNode converts a node and all below it. parent is nil at the top of the tree.
func (c *conversion) addNode(n *node, parent *row) {
	p := plan{node: n, tie: c.tieToParent(n), spawning: c.readSpawning(n)}
	p.forces = c.readForces(n, p.spawning.radius)
	within := p.tie.frame
	within.turned = within.turned || p.spawning.turn != unturned || p.spawning.spokes != nil
	n.frame = frameOf(n, within)
	offCentre := !n.motion.location.areZero() || !p.spawning.offset.areZero() || p.spawning.shape.Type != effect.ShapePoint
	n.frame.moving = within.moving || n.motion.location.vary() || p.forces.any() || offCentre && (within.turning || within.growing)

	own := &row{Emitter: effect.NewEmitter(n.name), priority: n.Int("DepthValues/DrawingPriority", 0)}
	n.row = own
	own.Render.Facing = effect.FacingEmitter
	first := []*row{own}
	if p.needsAnchor() {
		first = c.addAnchors(&p, own)
	} else {
		c.setBirths(&p, &own.Emitter, n.timing)
	}
	rows := c.finishRows(&p, own, first[0] != own)
	if first[0] == own {
		first = rows
	} else {
		for _, anchor := range first {
			for _, r := range rows {
				anchor.setOff(r, p.anchorLink())
			}
		}
	}
	for _, r := range first {
		link := p.tie.link
		if n.timing.event != "" {
			link = c.linkByEvent(n, r, link)
		}
		if parent != nil {
			parent.setOff(r, link)
		}
		if p.tie.local {
			r.Space = effect.SpaceLocal
		}
	}
	c.rows = append(c.rows, rows...)
	if n.hasGPUParticles {
		c.addGPUParticles(n, rows[len(rows)-1])
	}
	c.noteUnread(n)
	for _, child := range n.children {
		c.addNode(child, rows[len(rows)-1])
	}
}

// needsAnchor reports whether each particle needs an unseen parent of its own, to hold the frame that it is born in.
func (p *plan) needsAnchor() bool {
	if p.isBand() {
		return false
	}
	s := p.spawning
	// Gravity does not turn with a particle that stays behind, and a curve would go by its share of a random life.
	accelerates := p.acceleration() != vec{} && p.tie.frame.turned && !p.tie.link.Follow && p.timing.lasts.random()
	return s.spokes != nil || s.shape.Align || accelerates || (s.orientation != unturned || s.turn != unturned) && p.showsItsAxes()
}

func (p *plan) acceleration() (reach vec) {
	for i, ch := range p.motion.location {
		reach[i] = max(math.Abs(ch.acceleration.low), math.Abs(ch.acceleration.high))
	}
	return reach
}

// addAnchors gives the emitters whose particles are the frames of a node's births.
func (c *conversion) addAnchors(p *plan, own *row) (anchors []*row) {
	s := p.spawning
	own.Bursts = timing{count: 1, interval: 1}.bursts()
	tilts := s.spokes
	if s.shape.Align {
		tilts = []spans{fixedChannels(s.turn.angles()).at(0)}
	} else if tilts == nil {
		tilts = []spans{fixedChannels(s.orientation.inverse().after(s.turn).angles()).at(0)}
	}
	if len(tilts) > 1 {
		c.note(p.node, draft.Changed, "EffectsRotation", `each place on the circle has an unseen emitter, "NAME spawn", that turns its particles`)
	}
	for i, tilt := range tilts {
		anchor := &row{Emitter: effect.NewEmitter(p.name + " spawn"), priority: own.priority}
		t, spokes := p.timing, float64(len(tilts))
		t.offset += float64(i) * t.interval
		t.count = math.Ceil((t.count - float64(i)) / spokes)
		t.interval *= spokes
		c.setBirths(p, &anchor.Emitter, t)
		c.setLife(p.node, &anchor.Emitter, exactly(p.timing.lasts.high))
		anchor.Render.Mode = effect.RenderNone
		anchor.Render.Facing = effect.FacingEmitter
		anchor.Render.Tilt = tilt.vector()
		factor := p.tie.sizeFactor(p.parent.frame)
		(&mover{Emitter: &anchor.Emitter}).setSize(fixedChannels(factor), isUniform(factor))
		anchor.SizeOverTime = p.tie.overTime
		anchors = append(anchors, anchor)
	}
	c.rows = append(c.rows, anchors...)
	return anchors
}

func isUniform(v vec) bool { return v[0] == v[1] && v[0] == v[2] }

func (p *plan) anchorLink() effect.SubEmitter {
	link := lifeLink()
	link.Follow = true
	link.InheritRotation = true
	link.InheritSize = p.tie.frame.scaled
	link.InheritStretch = p.tie.frame.stretched
	link.InheritColor = p.tie.link.InheritColor
	link.DieWithParent = p.tie.link.DieWithParent
	return link
}

// setBirths gives an emitter the node's shape, and a schedule.
func (c *conversion) setBirths(p *plan, e *effect.Emitter, t timing) {
	s := p.spawning
	e.Shape = s.shape
	e.Position = s.centre.stretched(p.tie.factor).vector()
	e.Orientation = s.orientation.angles().vector()
	if s.shape.Type != effect.ShapePoint && p.tie.factor != unitScale {
		along := func(axis int) effect.Number {
			return effect.Constant(s.orientation[axis].stretched(p.tie.factor).length())
		}
		e.Scale = effect.Scale{X: along(0), Y: along(1), Z: along(2)}
	}
	sharedOut := t.count == float64(s.shape.EvenCount) && t.atOnce()
	if !s.inTurn || s.shape.EvenCount == 1 || sharedOut || t.trigger != "" || t.event != "" {
		e.Bursts = t.bursts()
		return
	}
	t.setRate(e, c.draft.Effect.Duration)
}
