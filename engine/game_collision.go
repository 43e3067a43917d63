package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A Collision is a game's own solid world, such as a [TileMap] or a [HeightField]. It takes the place of
// the colliders that have Game set.
type Collision interface {
	// Sweep finds the first surface on each of a batch of moves, and fills in the answers. It is called again
	// with the rest of the moves that hit, and only ever on the goroutine that steps the simulation.
	// It must not keep the slice, nor call the simulation.
	Sweep(moves []Move)
}

// A Point is a place in the world, precise however far that is from the origin.
type Point struct{ X, Y, Z float64 }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

func (p Point) dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) + float64(p.Z*q.Z) }

func (p Point) finite() bool { return exact.Finite(p.X) && exact.Finite(p.Y) && exact.Finite(p.Z) }

// A Move is a straight piece of one particle's path, in world space.
type Move struct {
	From, To Point
	// Margin is how far the particle's centre must stay from a surface.
	Margin float64

	// Hit, At and Normal are the answer. At is where the centre is when it is Margin from the first surface, and
	// Normal points out of that. For a move that starts inside a solid, At may be the nearest way out.
	// An answer that is not finite, or has no normal, is no hit.
	Hit    bool
	At     Point
	Normal Vec3
}

// SetCollision gives the colliders that have Game set a game's own collision to stand for. With nil they are
// solids again. A Snapshot does not hold it.
func (s *Simulation) SetCollision(c Collision) {
	s.state.collision = c
	s.state.placeSolids()
}

// gameCollider gives the collider whose settings the game's collision has, or nil if that is not in use.
func (in *instance) gameCollider() *Collider {
	for i := 0; in.collision != nil && i < len(in.emitter.Colliders); i++ {
		if c := &in.emitter.Colliders[i]; c.Game {
			return c
		}
	}
	return nil
}

// standsAside reports whether the game's collision has taken a collider's place.
func (in *instance) standsAside(c *Collider) bool { return c.Game && in.collision != nil }

// A gameSolver follows particles against the game's collision and the solids together. It goes in rounds, with
// one call to the game for all the particles that are still on their way.
type gameSolver struct {
	// surface has the settings for the game's hits.
	surface solid
	// now and before map simulation space into the world, at the end and the start of the step.
	now, before frame
	margin      float64
	flights     []gameFlight
	moves       []Move
}

type gameFlight struct {
	flight
	follower mappedFollower
	// worldVelocity is that of the world, as seen from a simulation space that moves.
	worldVelocity Vec3
	// free is the last place known to be outside the game's solids, in simulation space as that lies at the end of the
	// step. Each move starts there, so that no other solid can push the particle through a wall.
	free Vec3
}

// collideWithGame is the move of collisionBehaviour, for an emitter that uses the game's collision.
func (cs *collisionSolver) collideWithGame(c *Collider, p *pass) {
	if cs.game == nil {
		// Full room at once, since any simulation may borrow it next.
		cs.game = &gameSolver{flights: make([]gameFlight, 0, blockSize), moves: make([]Move, 0, blockSize)}
	}
	g := cs.game
	g.begin(cs, c)
	gravity := cs.state.gravity()
	for slot := p.from; slot < p.to; slot++ {
		if !cs.store.alive(slot) || cs.particles.passesSolids(slot) {
			continue
		}
		pull := p.pull
		if !p.partial {
			pull = gravity.Add(cs.state.inPlane(ownAcceleration(&p.accelerations, slot-p.from)))
		}
		g.add(cs, slot, pull, p.substep)
	}
	for len(g.flights) > 0 {
		g.round(cs)
	}
}

func ownAcceleration(accelerations *[3]kernel.Input, i int) Vec3 {
	return Vec3{accelerations[0].At(i), accelerations[1].At(i), accelerations[2].At(i)}
}

func (g *gameSolver) begin(cs *collisionSolver, c *Collider) {
	in := cs.state
	g.now = identity
	g.now.origin = cs.particles.origin
	g.before = g.now
	if in.emitter.Space == SpaceLocal {
		g.now = in.world
		g.before = in.stepped.transform.after(in.stepped.pose).frame()
	}
	g.surface = solid{Collider: c, shoves: g.now.scale != g.before.scale}
	g.margin = float64(c.Margin)
	if c.Anchor != AnchorWorld {
		g.margin *= float64(in.transform.scale())
	}
	g.flights = g.flights[:0]
	// A follower's start must stay where it was in the world.
	cs.sited.carries = false
}

func (g *gameSolver) add(cs *collisionSolver, slot int, pull Vec3, last substep) {
	g.flights = append(g.flights, gameFlight{})
	f := &g.flights[len(g.flights)-1]
	if cs.mapFollower(&f.follower, slot) {
		pull = f.follower.space.vector(pull)
	}
	cs.particles.inSimulationSpace = f.follower.mapped
	cs.beginFlight(&f.flight, slot, pull, last)
	cs.particles.inSimulationSpace = false
	if dt := float32(cs.state.clock.dt); g.before != g.now && dt > 0 && !f.follower.mapped {
		was := g.now.vectorBack(g.before.origin.Sub(g.now.origin).Add(g.before.vector(f.way.from)))
		f.worldVelocity = cs.state.inPlane(was.Sub(f.way.from).Scale(1 / dt))
	}
	f.free = f.start()
}

// round takes each flight to its next hit, and drops those that are over.
func (g *gameSolver) round(cs *collisionSolver) {
	g.moves = reuse.Resized(g.moves, len(g.flights))
	for i := range g.flights {
		f := &g.flights[i]
		g.moves[i] = Move{From: g.inWorld(cs.state, f.free), To: g.inWorld(cs.state, f.end()), Margin: g.margin}
	}
	cs.state.collision.Sweep(g.moves)
	kept := 0
	for i := range g.flights {
		f := &g.flights[i]
		if g.nextHit(cs, f, &g.moves[i]) {
			g.flights[kept] = *f
			kept++
		} else if f.follower.mapped {
			cs.unmapFollower(&f.follower, f.slot)
		}
	}
	g.flights = g.flights[:kept]
}

// nextHit takes a flight to whichever comes first, a solid or the game's answer, and reports whether it goes on.
func (g *gameSolver) nextHit(cs *collisionSolver, f *gameFlight, answer *Move) (goesOn bool) {
	if cs.sited.shared != nil {
		cs.enterSite(f.slot)
	}
	met, first := cs.firstHit(&f.way, f.left, f.held.beside)
	if answer.Hit {
		if h, ok := g.hitOf(cs.state, f, answer); ok && (met == nil || h.share <= first.share) {
			met, first = &g.surface, h
		}
	} else if met != nil {
		f.free = f.free.lerp(f.end(), first.share)
	}
	if met == nil {
		return false
	}
	cs.particles.inSimulationSpace = f.follower.mapped
	goesOn = cs.deflect(&f.flight, met, first)
	cs.particles.inSimulationSpace = false
	if met == &g.surface {
		f.free = f.start()
	} else if !goesOn {
		cs.particles.setVector(positionX, f.slot, unstretch(f.free, cs.state.stretch(), f.ownEnd))
	}
	return goesOn
}

// start and end are those of the flight's sweep, in simulation space as that lies at the end of the step.
func (f *gameFlight) start() Vec3 {
	return f.way.from.Add(f.worldVelocity.Scale(f.way.rest + f.way.ago))
}
func (f *gameFlight) end() Vec3 { return f.way.to.Add(f.worldVelocity.Scale(f.way.ago)) }

func (g *gameSolver) inWorld(in *instance, p Vec3) Point {
	if in.emitter.Space == SpaceLocal {
		p = g.now.vector(p)
	}
	p = in.inPlane(p.bound(farthest))
	origin := in.inPlane(g.now.origin)
	// The game's world is never mirrored.
	p, origin = in.across(p), in.across(origin)
	return Point{float64(origin.X) + float64(p.X), float64(origin.Y) + float64(p.Y), float64(origin.Z) + float64(p.Z)}
}

const (
	// roundingGap is a few roundings of a float32, as a share of its size, and leastGap the gap at the origin.
	roundingGap = 4e-7
	leastGap    = 1e-6
)

// hitOf brings the game's answer into simulation space. It leaves the particle a gap that rounding cannot close,
// so that its next move starts outside the solid, as a ray cast needs.
func (g *gameSolver) hitOf(in *instance, f *gameFlight, m *Move) (h hit, ok bool) {
	h.normal = in.inPlane(g.now.vectorBack(in.across(m.Normal))).Unit()
	if !m.At.finite() || !h.normal.finite() || h.normal == (Vec3{}) {
		return h, false
	}
	path := m.To.minus(m.From)
	if share := m.At.minus(m.From).dot(path) / path.dot(path); share > 0 {
		h.share = float32(min(share, 1))
	}
	at := m.At.minus(g.inWorld(in, Vec3{}))
	h.point = in.inPlane(g.now.vectorBack(in.across(Vec3{float32(at.X), float32(at.Y), float32(at.Z)}).bound(farthest)))
	way := &f.way
	rounded := way.to.Sub(way.from).Length() + f.worldVelocity.Scale(way.rest+way.ago).Length()
	if in.emitter.Space == SpaceLocal || f.follower.mapped {
		rounded += h.point.Length() // A turn mixes the axes' errors.
	} else {
		across := h.point.times(h.normal)
		rounded += exact.Abs(across.X) + exact.Abs(across.Y) + exact.Abs(across.Z)
	}
	h.gap = float32(rounded*roundingGap) + leastGap
	h.point = h.point.Add(h.normal.Scale(h.gap)).Sub(f.worldVelocity.Scale(float32(way.rest*(1-h.share)) + way.ago))
	h.surfaceVelocity = f.worldVelocity
	return h, h.point.finite()
}

// withoutFallAcross takes from a resting particle's velocity what falling across its gap may have given it, which
// would otherwise count as a hit.
func withoutFallAcross(gap float32, velocity, pull, normal Vec3, dt float32) Vec3 {
	towards, pressure := -velocity.Dot(normal), max(-pull.Dot(normal), 0)
	settling := settlingSpeed(pressure, dt)
	if towards <= settling || towards > settling+float32(math.Sqrt(4*float64(pressure)*float64(gap))) {
		return velocity
	}
	return velocity.Add(normal.Scale(towards - float32(pressure*dt)))
}
