package livepreview

import (
	"maps"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// An effect stands on the origin if no more than these shares of it lie below: of the emitters on
	// average, and of any one. A glow or a puff that starts on the ground is half below it.
	mostBuriedOnAverage, mostBuried = 0.3, 0.65
	// placementStep is what places are rounded to, so that small edits leave them alone.
	placementStep = 0.25
	// cornersPerBatch is about how many corners of a batch are looked at.
	cornersPerBatch = 400
)

// A Placement says where the floor and the figure go, so that they are clear of an effect.
type Placement struct {
	// Ground is the floor's height.
	Ground float64
	// FigureX is a place beside the effect.
	FigureX float64
}

// A burialGauge measures how much of each emitter a floor through the origin would hide.
type burialGauge struct {
	emitters map[int]burial
	corners  []geometry.Corner
}

// A burial sums opacity: that below the origin, and all.
type burial struct{ below, all float64 }

func (g *burialGauge) add(frame *render.Frame) {
	if g.emitters == nil {
		g.emitters = map[int]burial{}
	}
	// Only Corner.World is read, so the matrix does not matter. Quads face the front.
	front := geometry.NewProjection(geometry.Matrix{}, geometry.Vec3{X: 1}, geometry.Vec3{Y: 1}, geometry.Vec3{Z: 1})
	for i := range frame.Batches {
		batch := &frame.Batches[i]
		sum := g.emitters[batch.Emitter]
		for n := 0; n < len(batch.Instances); n += len(batch.Instances)*len(g.corners)/cornersPerBatch + 1 {
			g.corners = front.Surface(g.corners, batch, n)
			low, high := math.Inf(1), math.Inf(-1)
			for _, corner := range g.corners {
				low, high = min(low, corner.World.Y), max(high, corner.World.Y)
			}
			sum.add(low, high, batch.Instances[n].Color.A)
		}
		visitSample(batch.Strip2D, func(v render.Vertex2D) { sum.add(float64(v.Position[1]), float64(v.Position[1]), v.Color.A) })
		visitSample(batch.Strip3D, func(v render.Vertex3D) { sum.add(float64(v.Position[1]), float64(v.Position[1]), v.Color.A) })
		g.emitters[batch.Emitter] = sum
	}
}

// add counts something that reaches from one height to another.
func (b *burial) add(low, high float64, opacity uint8) {
	const onTheFloor = -0.005 // A decal's corners are rounded.
	b.all += float64(opacity)
	switch {
	case high < onTheFloor:
		b.below += float64(opacity)
	case low < onTheFloor:
		b.below += float64(opacity) * min(low/(low-high), 1)
	}
}

// ignoreTriggered forgets the emitters that wait for a trigger, unless there are no others. Otherwise
// firing a trigger could move the floor from under the effect.
func (g *burialGauge) ignoreTriggered(fx *effect.Effect) {
	others := maps.Clone(g.emitters)
	maps.DeleteFunc(others, func(index int, _ burial) bool {
		for group := range fx.Ancestors(index) {
			if fx.Emitters[group].Trigger != "" {
				return true
			}
		}
		bursts := fx.Emitters[index].Bursts
		return len(bursts) > 0 && !slices.ContainsFunc(bursts, func(b effect.Burst) bool { return b.Trigger == "" })
	})
	if len(others) > 0 {
		g.emitters = others
	}
}

func (g *burialGauge) standsOnOrigin() bool {
	var sum, count float64
	for _, b := range g.emitters {
		if b.all == 0 {
			continue
		}
		if b.below/b.all > mostBuried {
			return false
		}
		sum += b.below / b.all
		count++
	}
	return sum <= mostBuriedOnAverage*count
}

// place puts the floor at the effect's own ground collider, at the origin if the effect stands on that,
// or else under the box that holds the effect. Snow fills more than its camera sees, so neither the floor
// nor the figure goes beyond that.
func (g *burialGauge) place(fx *effect.Effect, box orbit.Box) (p Placement) {
	lowest, leftmost := math.Inf(-1), math.Inf(-1)
	if view, ownCamera := FirstView(fx); ownCamera {
		lowest = min(view.Target[1]-0.48*view.Height(), 0)
		leftmost = view.Target[0] - view.Height()/2
	}
	g.ignoreTriggered(fx)
	if height, ok := groundCollider(fx); ok {
		p.Ground = height
	} else if !g.standsOnOrigin() {
		p.Ground = max(math.Floor(box.Min[1]/placementStep)*placementStep, lowest)
	}
	const elbowRoom, leastAside = 0.3, 1
	p.FigureX = math.Round(min(max(box.Min[0]-elbowRoom, leftmost), -leastAside)/placementStep) * placementStep
	return p
}

// groundCollider gives the height of the lowest level plane that particles land on.
func groundCollider(fx *effect.Effect) (height float64, ok bool) {
	var zero effect.Number
	for i := range fx.Emitters {
		for _, c := range fx.Emitters[i].Colliders {
			level := c.Type == effect.ColliderPlane && c.Normal.X == zero && c.Normal.Z == zero && c.Normal.Y.Min > 0
			fixed := c.Position.Param == "" && c.Position.Y.Param == "" && c.Normal.Param == ""
			y, upright := heightOutside(fx, i, c)
			if fx.IsEnabled(i) && level && upright && fixed && (!ok || y < height) {
				height, ok = y, true
			}
		}
	}
	return height, ok
}

// heightOutside gives the height of an emitter's collider once its groups have moved it, unless one tilts it.
func heightOutside(fx *effect.Effect, index int, c effect.Collider) (y float64, upright bool) {
	y = c.Position.Y.Min
	if c.Space == effect.AnchorWorld {
		return y, true
	}
	for i := range fx.Ancestors(index) {
		group := &fx.Emitters[i]
		if group.Orientation.X != (effect.Number{}) || group.Orientation.Z != (effect.Number{}) {
			return 0, false
		}
		y = group.Position.Y.Min + y*group.Scale.Y.Min
	}
	return y, true
}
