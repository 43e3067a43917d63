package playback

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// forEverydayEffects checks random effects that have no extreme number, which would magnify rounding.
func forEverydayEffects(t *testing.T, check func(t *testing.T, fx *effect.Effect)) {
	for seed := range *effectCount {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 1)))
		if !isEveryday(fx) {
			continue
		}
		fixTimedChoices(fx)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			defer func() {
				if t.Failed() {
					t.Logf("the effect:\n%s", new(effect.File).Bytes(fx))
				}
			}()
			check(t, fx)
		})
	}
}

// fixTimedChoices takes the chance out of what a hit or a mark on a path sets off. That is drawn by
// the event's exact time, so a rounding draws afresh.
func fixTimedChoices(fx *effect.Effect) {
	for i := range fx.Emitters {
		for k := range fx.Emitters[i].SubEmitters {
			if sub := &fx.Emitters[i].SubEmitters[k]; sub.Event == "collision" || sub.Event == "path" {
				sub.Count = effect.Constant(2)
				sub.Probability = effect.Constant(1)
			}
		}
	}
}

func isEveryday(fx *effect.Effect) bool {
	everyday := true
	decl.Walk(fx, func(_ decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind != decl.Value || s.IsDefault(value) {
			return
		}
		eachFloat(value, func(x float64) {
			size := math.Abs(x)
			everyday = everyday && (size == 0 || math.IsInf(x, 1) || size > 1e-4 && size <= 360)
		})
	})
	return everyday
}

func eachFloat(v reflect.Value, visit func(float64)) {
	switch v.Kind() {
	case reflect.Float64:
		visit(v.Float())
	case reflect.Pointer:
		eachFloat(v.Elem(), visit)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachFloat(v.Index(i), visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			eachFloat(v.Field(i), visit)
		}
	}
}

func playAt(t *testing.T, fx *effect.Effect, place engine.Transform) *Instance {
	t.Helper()
	if problems := fx.Validate(); len(problems) > 0 {
		t.Fatal(problems)
	}
	program, _ := Compile(fx, assets.Disk("testdata"))
	in := program.Play()
	in.Teleport(place)
	return in
}

func vec(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func sameParticles(t *testing.T, what string, home, placed *Instance, place engine.Transform) {
	t.Helper()
	if found := difference(home, placed, place); found != "" {
		t.Fatalf("%s, at %.3f s: %s", what, placed.Time(), found)
	}
}

// difference compares two instances, the second as seen from a place, and gives "" if they agree. It allows a
// few strays: a particle that grazes a solid, or passes close by a field's centre, goes either way on a rounding.
func difference(home, placed *Instance, place engine.Transform) string {
	scale := max(place.Scale, 1)
	coarseness := 1.5e-7 * place.Position.Length()
	compared := 0
	strays := 0
	example := ""
	got := emittersOf(placed)
	for i, e := range emittersOf(home) {
		compared += max(e.Count, got[i].Count)
		if missing := max(e.Count-got[i].Count, got[i].Count-e.Count); missing > 0 {
			strays += missing
			example = fmt.Sprintf("%s has %d particles, want %d", e.Name, got[i].Count, e.Count)
			continue
		}
		for k, want := range e.Particles {
			p := got[i].Particles[k]
			position := vec(want.Position)
			velocity := vec(want.Velocity)
			if vec(p.Position).Sub(place.Point(position)).Length() > scale*0.01*(1+position.Length())+coarseness ||
				vec(p.Velocity).Sub(place.Direction(velocity).Scale(scale)).Length() > scale*0.05*(1+velocity.Length()) ||
				math.Abs(float64(p.Size[0]-scale*want.Size[0])) > 0.02*float64(scale)*(1+math.Abs(float64(want.Size[0]))) ||
				math.Abs(float64(p.Age-want.Age)) > 1e-3 {
				strays++
				example = fmt.Sprintf("%s has %+v, want %+v as placed", e.Name, p, want)
			}
		}
	}
	if strays > 1+compared/10 {
		return fmt.Sprintf("%d of %d particles differ; %s", strays, compared, example)
	}
	return ""
}

// isChaotic reports whether an effect magnifies rounding, as one does whose particles are wedged between
// solids. It tries placements too slight for a wrong frame of reference to show.
func isChaotic(t *testing.T, fx *effect.Effect, home *Instance) bool {
	for i := 1.0; i <= 4; i++ {
		nudge := engine.Transform{
			Position: engine.Vec3{X: float32(1e-4 * i), Y: float32(-7e-5 * i)}, Orientation: engine.Euler(0, 0, 1e-5*i), Scale: 1,
		}
		nudged := playAt(t, fx, nudge)
		nudged.Seek(home.Time())
		if difference(home, nudged, nudge) != "" {
			return true
		}
	}
	return false
}

// tileCount adds up the texture's repeats along every band.
func tileCount(in *Instance) (tiles float64) {
	for _, batch := range in.Frame(render.Camera{}).Batches {
		var low, high float32
		for _, v := range batch.Strip2D {
			low, high = min(low, v.UV[0]), max(high, v.UV[0])
		}
		for _, v := range batch.Strip3D {
			low, high = min(low, v.UV[0]), max(high, v.UV[0])
		}
		tiles += float64(high - low)
	}
	return tiles
}

// anchorToEffect has every force and collider follow the instance.
func anchorToEffect(fx *effect.Effect) {
	for i := range fx.Emitters {
		if r := &fx.Emitters[i].Render; r.ToSpace == effect.BeamInWorld {
			r.ToSpace = effect.BeamInEffect
		}
		e := &fx.Emitters[i]
		for k := range e.Forces {
			e.Forces[k].Space = "effect"
		}
		for k := range e.Colliders {
			e.Colliders[k].Space = "effect"
		}
		if e.Arrive != nil {
			e.Arrive.Space = "effect"
		}
	}
}

func playsAlikeAt(t *testing.T, fx *effect.Effect, place engine.Transform) (home, placed *Instance) {
	t.Helper()
	anchorToEffect(fx)
	home = playAt(t, fx, engine.Transform{})
	placed = playAt(t, fx, place)
	for _, time := range []float64{0, 0.3, 1} {
		home.Seek(time)
		placed.Seek(time)
		if difference(home, placed, place) != "" && isChaotic(t, fx, home) {
			t.Skip("the effect is chaotic")
		}
		sameParticles(t, fmt.Sprintf("placed at %v", place), home, placed, place)
	}
	return home, placed
}

// keepPreciseFollowers frees the followers of the emitters that would miss a floating origin: those with forces,
// colliders, or other particles too.
func keepPreciseFollowers(fx *effect.Effect) {
	graph := fx.Graph()
	for i := range fx.Emitters {
		e, links := &fx.Emitters[i], graph.Parents(i)
		if len(links) == 1 && links[0].Event == effect.OnLife && len(e.Forces)+len(e.Colliders) == 0 {
			continue
		}
		for _, link := range links {
			link.Follow = false
		}
	}
}

func TestMovingTheInstanceMovesTheResult(t *testing.T) {
	forEverydayEffects(t, func(t *testing.T, fx *effect.Effect) {
		playsAlikeAt(t, fx, engine.Transform{Position: engine.Vec3{X: 3, Y: -2}})
		keepPreciseFollowers(fx)
		for i := range fx.Emitters {
			// A local emitter has no floating origin, so far away it measures its own path only to 1/128 unit.
			if e := &fx.Emitters[i]; e.Space == effect.SpaceLocal {
				e.RatePerUnit = effect.Number{}
			}
		}
		playsAlikeAt(t, fx, engine.Transform{Position: engine.Vec3{X: 1e5, Y: -3e4}})
	})
}

func TestTurningTheInstanceTurnsTheResult(t *testing.T) {
	forEverydayEffects(t, func(t *testing.T, fx *effect.Effect) {
		for i := range fx.Emitters {
			// In world space, down stays down. Clear here any setting that keeps to the world's axes.
			if e := &fx.Emitters[i]; e.Space == "world" || e.GravitySpace == "world" {
				e.Gravity = effect.Vector{}
				e.AccelerationOverLife = effect.Accelerations{}
			}
		}
		turn := engine.Euler(0, 0, 2)
		if fx.Dimensions == 3 {
			turn = engine.Euler(0.5, -1, 2)
		}
		playsAlikeAt(t, fx, engine.Transform{Orientation: turn})
		streaksTurnAlike(t, fx)
	})
}

// streaksTurnAlike draws an effect flat, as streaks that brake to a stop, and checks their angles.
func streaksTurnAlike(t *testing.T, fx *effect.Effect) {
	const angle = 2
	fx.Dimensions = 2
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		e.Render = effect.NewEmitter("").Render
		e.Render.Facing = "velocity"
		e.Aligned = false
		e.Colliders = nil
		// One that is held on its pivot from birth never moves, and so has no heading to turn.
		e.RadialSpeed = effect.Number{}
		e.EndRadius = effect.NewEmitter("").EndRadius
		e.Velocity = effect.Vector{X: effect.Constant(0.7)}
		e.Thrust = effect.Constant(-30)
		e.ThrustOverLife = curves.Curve{}
		e.SpeedOverLife = curves.Curve{}
		e.Scale = effect.NewEmitter("").Scale
		e.ScaleOverTime = effect.Factors{}
		e.Orientation = effect.Vector{}
		e.OrientationOverTime = effect.Turns{}
	}
	home, turned := playsAlikeAt(t, fx, engine.Transform{Orientation: engine.Euler(0, 0, angle)})
	want, got := home.Frame(render.Camera{}).Batches, turned.Frame(render.Camera{}).Batches
	for i := range min(len(want), len(got)) {
		for k := 0; k < min(len(want[i].Instances), len(got[i].Instances)) && !t.Failed(); k++ {
			turn := float64(got[i].Instances[k].Rotation - want[i].Instances[k].Rotation)
			within(t, "a streak's turn", float32(math.Remainder(turn-angle, 2*math.Pi)), 0, 0.05)
		}
	}
}

func TestScalingTheInstanceScalesTheResult(t *testing.T) {
	forEverydayEffects(t, func(t *testing.T, fx *effect.Effect) {
		home, scaled := playsAlikeAt(t, fx, engine.Transform{Scale: 4})
		want := tileCount(home)
		within(t, "tiles", float32(tileCount(scaled)), want, 0.02*want)
	})
}

func TestAForceAndItsEqualAgree(t *testing.T) {
	three := effect.Constant(3)
	forEverydayEffects(t, func(t *testing.T, fx *effect.Effect) {
		// Every particle goes along +X, so that thrust does too. Its timing, drag and children are kept.
		pushed := func(push func(e *effect.Emitter)) *Instance {
			for i := range fx.Emitters {
				e, plain := &fx.Emitters[i], effect.NewEmitter("")
				e.Orientation = plain.Orientation
				e.OrientationOverTime = plain.OrientationOverTime
				e.Scale = plain.Scale
				e.ScaleOverTime = plain.ScaleOverTime
				e.Speed = effect.Number{}
				e.InheritVelocity = effect.Number{}
				e.Velocity = effect.Vector{X: effect.Constant(1)}
				e.RadialAcceleration = effect.Number{}
				e.TangentialAcceleration = effect.Number{}
				e.AccelerationOverLife = effect.Accelerations{}
				e.Gravity = effect.Vector{}
				e.Thrust = effect.Number{}
				e.ThrustOverLife = curves.Curve{}
				e.Forces = nil
				e.Colliders = nil
				e.Arrive = nil
				e.SpeedOverLife = curves.Curve{}
				e.SpeedOverTime = curves.Curve{}
				for k := range e.SubEmitters {
					sub := &e.SubEmitters[k]
					sub.InheritVelocity = effect.Constant(1)
					if sub.Event == effect.OnLife { // It would take its parent's orbit too.
						sub.InheritVelocity = effect.Number{}
					}
					sub.InheritRotation = false
					sub.InheritSize = sub.InheritSize && !sub.Follow
				}
				push(e)
			}
			in := playAt(t, fx, engine.Transform{})
			in.Seek(1.5)
			return in
		}
		want := emittersOf(pushed(func(e *effect.Emitter) { e.Gravity.X = three }))
		for name, push := range map[string]func(e *effect.Emitter){
			"thrust": func(e *effect.Emitter) { e.Thrust = three },
			"a constant field": func(e *effect.Emitter) {
				field := decl.New[effect.Force]()
				field.Type = "radial"
				field.Falloff = "constant"
				field.Strength = three
				field.Position.X = effect.Constant(-1e6)
				e.Forces = []effect.Force{field}
			},
		} {
			for i, e := range emittersOf(pushed(push)) {
				equal(t, name+": particles", e.Count, want[i].Count)
				for k := 0; k < e.Count && !t.Failed(); k++ {
					got, wanted := e.Particles[k], want[i].Particles[k]
					within(t, name+": velocity", vec(got.Velocity).Sub(vec(wanted.Velocity)).Length(), 0, 1e-3)
					within(t, name+": position", vec(got.Position).Sub(vec(wanted.Position)).Length(), 0, 1e-3)
				}
			}
		}
	})
}

// fixRanges gives every range in a value its least.
func fixRanges(v reflect.Value) {
	switch value := v.Addr().Interface().(type) {
	case *effect.Number:
		value.Max = value.Min
		return
	case *effect.Color:
		value.To = value.From
		return
	case *curves.Curve:
		value.Other = nil
	case *curves.Gradient:
		value.Other = nil
	}
	switch {
	case v.Kind() == reflect.Pointer && !v.IsNil():
		fixRanges(v.Elem())
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			fixRanges(v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fixRanges(v.Field(i))
		}
	}
}

// asSteadyLoop makes an effect a loop of 2 s with no random choice, and nothing owed from one lap to
// the next. It emits for a length of each lap, and no particle outlives 0.4 s.
func asSteadyLoop(fx *effect.Effect, length float64) {
	fixRanges(reflect.ValueOf(fx).Elem())
	fx.Loop = true
	fx.Duration = 2
	fx.Prewarm = 0
	fx.Hold = nil
	fx.FixedTimeStep = effect.TimeStep(2 / math.Ceil(2/fx.StepLength()-StepTolerance))
	for i := range fx.Emitters {
		e, plain := &fx.Emitters[i], effect.NewEmitter("")
		e.Start = 0
		e.Length = length
		e.Lifetime = effect.Constant(0.39)
		e.Capacity = 2000
		e.Rate = effect.Constant(10)
		e.RateOverTime = curves.Curve{}
		e.RatePerUnit = effect.Number{}
		e.MinAlive = 0
		e.Bursts = append(e.Bursts, effect.Burst{Count: effect.Constant(9), Cycles: 1})
		// Moving from birth, none has to pick a way off a centre.
		e.Shape, e.Velocity.X, e.Velocity.Param, e.FlipX, e.FlipY = plain.Shape, effect.Constant(0.7), "", 0, 0
		for k := range e.Forces {
			e.Forces[k].Gust = effect.Number{}
			e.Forces[k].Scroll = effect.Vector{}
		}
		for k := range e.SubEmitters {
			e.SubEmitters[k].Probability = effect.Constant(1)
		}
	}
}

func TestEveryLapOfASteadyLoopIsTheSame(t *testing.T) {
	forEverydayEffects(t, func(t *testing.T, fx *effect.Effect) {
		sameLaps := func(length float64, earlier, later int) {
			asSteadyLoop(fx, length)
			a, b := playAt(t, fx, engine.Transform{}), playAt(t, fx, engine.Transform{})
			for _, time := range []float64{0, 0.2, 0.6, 1.8} {
				a.Seek(float64(2*earlier) + time)
				b.Seek(float64(2*later) + time)
				sameParticles(t, fmt.Sprintf("laps %d and %d", earlier+1, later+1), a, b, engine.Transform{})
			}
		}
		// With a pause long enough for all to die, the first lap has no less than the others.
		sameLaps(0.4, 0, 1)
		sameLaps(2, 1, 2)
	})
}
