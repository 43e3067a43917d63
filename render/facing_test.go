package render

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func vec(x, y, z float32) engine.Vec3 { return engine.Vec3{X: x, Y: y, Z: z} }

func emitted(t testing.TB, options engine.Options, at engine.Transform, count int, init engine.InitFunc) *engine.Simulation {
	t.Helper()
	sim, err := engine.New(options)
	if err != nil {
		t.Fatal(err)
	}
	sim.Teleport(at)
	sim.Emit(count, init)
	return sim
}

func built(camera Camera, sim *engine.Simulation, style Style, fraction float64) *Batch {
	var b Builder
	frame := b.Begin(camera)
	b.Add(0, sim, &style, fraction)
	return &frame.Batches[0]
}

// drawnAt places a point of the shape as Batch's comment says, by Rodrigues' formula.
func drawnAt(camera Camera, batch *Batch, index int, point engine.Vec3) engine.Vec3 {
	in := batch.Instances[index]
	p := point.Sub(batch.Pivot)
	p = vec(p.X*in.Size[0], p.Y*in.Size[1], p.Z*max(in.Size[0], -in.Size[0]))
	axis := in.Axis.Direction()
	if m := camera.ViewMatrix(); !batch.Oriented {
		axis = vec(m[2], m[6], m[10])
		p = vec(m[0], m[4], m[8]).Scale(p.X).Add(vec(m[1], m[5], m[9]).Scale(p.Y)).Add(axis.Scale(p.Z))
	}
	sin, cos := math.Sincos(float64(in.Rotation))
	return engine.Vec3{X: in.Position[0], Y: in.Position[1], Z: in.Position[2]}.Add(p.Scale(float32(cos))).Add(axis.Cross(p).Scale(float32(sin))).Add(axis.Scale(axis.Dot(p) * float32(1-cos)))
}

func near(a, b engine.Vec3) bool { return a.Sub(b).Length() < 1e-3 }

func TestFacingTurnsTheShapesAxes(t *testing.T) {
	const quarter, half = math.Pi / 2, math.Sqrt2 / 2
	x, y, z := vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)
	minus := func(v engine.Vec3) engine.Vec3 { return v.Scale(-1) }
	both := func(v engine.Vec3) [2]engine.Vec3 { return [2]engine.Vec3{v, v} }
	side := Camera{Position: x}
	behind := Camera{Position: minus(z)}
	raised := Camera{Position: engine.Vec3{X: 3, Y: 3}}
	above, flat := Camera{Position: y, Up: minus(z)}, Camera{Height: 4}
	rolled, yawed := engine.Transform{Orientation: engine.Euler(0, 0, quarter)}, engine.Transform{Orientation: engine.Euler(0, quarter, 0)}
	alignToVelocity, arrow := Style{Facing: FaceAlongVelocity, Stretch: 0.5}, Style{Facing: FaceAlongVelocity, Stretch: 0.5, Mesh: &Mesh{}}
	for name, c := range map[string]struct {
		style      Style
		camera     Camera
		emitter    engine.Transform
		local      bool
		dimensions int
		rotation   float32
		velocity   engine.Vec3
		right, up  engine.Vec3
	}{
		"camera at the side":             {camera: side, right: minus(z), up: y},
		"camera, rotated":                {rotation: quarter, right: y, up: minus(x)},
		"camera, 3D emitter turned":      {emitter: rolled, local: true, right: x, up: y},
		"camera, 2D emitter turned":      {emitter: rolled, local: true, dimensions: 2, camera: flat, right: y, up: minus(x)},
		"streak":                         {style: alignToVelocity, velocity: x.Scale(4), right: minus(y), up: x.Scale(3)},
		"streak at rest":                 {style: alignToVelocity, right: x, up: y},
		"streak from behind":             {style: alignToVelocity, camera: behind, velocity: x.Scale(4), right: y, up: x.Scale(3)},
		"streak at the camera":           {style: alignToVelocity, velocity: z.Scale(4), right: x, up: y},
		"streak aside, at the camera":    {style: alignToVelocity, emitter: engine.Transform{Position: x.Scale(5)}, velocity: z.Scale(4), right: minus(y), up: x.Scale(3)},
		"streak, 2D emitter turned":      {style: alignToVelocity, emitter: rolled, local: true, dimensions: 2, camera: flat, velocity: x.Scale(4), right: x, up: y.Scale(3)},
		"mesh along motion":              {style: arrow, velocity: x.Scale(4), right: minus(y), up: x.Scale(3)},
		"mesh at the camera":             {style: arrow, velocity: z.Scale(4), right: x, up: z.Scale(3)},
		"upright under a raised camera":  {style: Style{Facing: FaceUpright}, camera: raised, right: minus(z), up: y},
		"upright from behind":            {style: Style{Facing: FaceUpright}, camera: behind, right: minus(x), up: y},
		"upright from above":             {style: Style{Facing: FaceUpright}, camera: above, right: x, up: y},
		"upright, 2D emitter turned":     {style: Style{Facing: FaceUpright}, emitter: rolled, local: true, dimensions: 2, camera: flat, right: x, up: y},
		"level plane":                    {style: Style{Facing: FaceInPlane}, camera: side, right: x, up: minus(z)},
		"level plane, rotated":           {style: Style{Facing: FaceInPlane}, rotation: quarter, right: minus(z), up: minus(x)},
		"sloping plane":                  {style: Style{Facing: FaceInPlane, Normal: vec(0, 2, 2)}, right: x, up: vec(0, half, -half)},
		"plane, emitter turned":          {style: Style{Facing: FaceInPlane}, emitter: rolled, right: y, up: minus(z)},
		"emitter":                        {style: Style{Facing: FaceWithEmitter}, emitter: yawed, camera: raised, right: minus(z), up: y},
		"emitter in 2D, turned but once": {style: Style{Facing: FaceWithEmitter}, emitter: rolled, local: true, dimensions: 2, right: y, up: minus(x)},
		"tilt about X, then Y":           {style: Style{Tilt: both(vec(quarter, quarter, 0))}, right: minus(z), up: x},
		"tilt, camera at the side":       {style: Style{Tilt: both(vec(quarter, 0, 0))}, camera: side, right: minus(z), up: x},
		"spin axis":                      {style: Style{SpinAxis: both(y.Scale(3))}, rotation: quarter, right: minus(z), up: y},
		"tilt, then spin":                {style: Style{Tilt: both(vec(quarter, 0, 0)), SpinAxis: both(y)}, rotation: quarter, right: minus(z), up: x},
		"tilted, it spins in its plane":  {style: Style{Tilt: both(vec(quarter, 0, 0))}, rotation: quarter, right: z, up: minus(x)},
		"spin axis, 2D emitter turned":   {style: Style{SpinAxis: both(y)}, emitter: rolled, local: true, dimensions: 2, right: y, up: minus(x)},
		"tumbling streak at the camera":  {style: Style{Facing: FaceAlongVelocity, SpinAxis: both(y)}, velocity: x, rotation: quarter, right: minus(z), up: x},
	} {
		options := engine.Options{
			Dimensions: c.dimensions, Rotation: engine.Exactly(c.rotation),
			Velocity: [3]engine.Range{engine.Exactly(c.velocity.X), engine.Exactly(c.velocity.Y), engine.Exactly(c.velocity.Z)},
		}
		if c.local {
			options.Space = engine.SpaceLocal
		}
		c.style.Pivot = y.Scale(-0.5)
		batch := built(c.camera, emitted(t, options, c.emitter, 1, nil), c.style, 1)
		foot := drawnAt(c.camera, batch, 0, c.style.Pivot)
		right, up := drawnAt(c.camera, batch, 0, vec(1, -0.5, 0)).Sub(foot), drawnAt(c.camera, batch, 0, y.Scale(0.5)).Sub(foot)
		if !near(foot, c.emitter.Position) || !near(right, c.right) || !near(up, c.up) {
			t.Errorf("%s: foot %v, right %v, up %v; want %v, %v, %v", name, foot, right, up, c.emitter.Position, c.right, c.up)
		}
	}
}

func TestEachParticleKeepsItsOwnTilt(t *testing.T) {
	style := Style{Tilt: [2]engine.Vec3{{}, vec(3, 3, 3)}}
	sim := emitted(t, engine.Options{Capacity: 3}, engine.Transform{}, 3, nil)
	before := built(Camera{}, sim, style, 1).Instances
	sim.Emit(1, nil)
	if after := built(Camera{}, sim, style, 1).Instances; before[1] == before[2] || after[0] != before[1] || after[1] != before[2] {
		t.Errorf("when the oldest died,\n%v became\n%v", before, after)
	}
}

func TestAxisComesBackFromItsFourBytes(t *testing.T) {
	for i := range 7 * 7 * 7 {
		v := vec(float32(i%7-3), float32(i/7%7-3), float32(i/49-3))
		want := v.Unit()
		if v == (engine.Vec3{}) {
			want = vec(0, 0, 1)
		}
		if got := newAxis(v).Direction(); got.Sub(want).Length() > 1e-4 {
			t.Errorf("%v comes back as %v", v, got)
		}
	}
}
