package playback

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// beamEffect has one beam that never dies, from an emitter with some settings, and a point called aim.
func beamEffect(t *testing.T, dimensions int, emitter, beam string) *Program {
	t.Helper()
	return compile(t, fmt.Sprintf(`
dimensions: %d
parameters: [{name: aim, type: point, point: {x: 4}}]
emitters:
  - {name: bolt, bursts: [{count: 1}], lifetime: infinite, size: 0.001, render: {mode: beam, %s}, %s}
`, dimensions, beam, emitter))
}

// drawnLines gives the middle of each band in a frame's strips, from its tail to its head.
func drawnLines(in *Instance) (lines [][]engine.Vec3) {
	for _, batch := range in.Frame(render.Camera{}).Batches {
		var corners []engine.Vec3
		for _, v := range batch.Strip2D {
			corners = append(corners, engine.Vec3{X: v.Position[0], Y: v.Position[1]})
		}
		for _, v := range batch.Strip3D {
			corners = append(corners, vec(v.Position))
		}
		var line []engine.Vec3
		for i := 0; i < len(corners); i += 2 {
			if i > 0 && i+2 < len(corners) && corners[i] == corners[i-1] && corners[i+1] == corners[i+2] {
				lines = append(lines, line)
				line = nil
				continue
			}
			line = append(line, corners[i].Add(corners[i+1]).Scale(0.5))
		}
		lines = append(lines, line)
	}
	return lines
}

// beamLines gives the centre lines of an emitter's beams and forks.
func beamLines(in *Instance, emitter int) (lines [][]engine.Vec3) {
	for beam := range in.Beams(emitter) {
		begin := 0
		for _, end := range beam.Lines.Ends {
			lines = append(lines, slices.Clone(beam.Lines.Positions[begin:end]))
			begin = end
		}
	}
	return lines
}

func samePoint(t *testing.T, what string, got, want engine.Vec3) {
	t.Helper()
	if !(got.Sub(want).Length() < 1e-4) {
		t.Fatalf("%s is at %v, want %v", what, got, want)
	}
}

func TestABeamsEndsAreOnTheirPointsWhileBothMove(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, toSpace := range []string{"effect", "world", "particle"} {
			in := beamEffect(t, dimensions, "space: local, velocity: {y: 2}",
				"to: {param: aim}, jitter: 0.5, jitterGlide: 0.5, sag: 1, forks: 3, smoothing: 2, toSpace: "+toSpace).Play()
			for frame := 1; frame < 40; frame++ {
				time := float64(frame) * 0.023
				place := engine.Transform{Position: engine.Vec3{X: float32(time)}, Orientation: engine.Euler(0, 0, time), Scale: 2}
				aim := engine.Vec3{X: 3, Y: float32(-time), Z: float32(dimensions - 2)}
				in.Move(place)
				in.SetPoint("aim", aim)
				in.Advance(0.023)
				// A frame shows the moment one step ago.
				own := engine.Vec3{Y: float32(2 * (time - 1.0/60))}
				end := map[string]engine.Vec3{"effect": place.Point(aim), "world": aim, "particle": place.Point(own.Add(aim))}[toSpace]
				trunk := drawnLines(in)[0]
				what := fmt.Sprintf("in %dD, with its end in the %s, frame %d: the", dimensions, toSpace, frame)
				samePoint(t, what+" head", trunk[len(trunk)-1], place.Point(own))
				samePoint(t, what+" tail", trunk[0], end)
			}
		}
	}
}

func TestAFollowersBeamTurnsWithItsParent(t *testing.T) {
	in := at(compile(t, `
emitters:
  - {name: hub, bursts: [{count: 1}], lifetime: 9, angularVelocity: 90, render: {mode: none},
     subEmitters: [{emitter: ray, event: life, follow: true, inheritRotation: true}, {emitter: tether, event: life, follow: true, inheritRotation: true}]}
  - {name: ray, bursts: [{count: 1}], lifetime: 9, position: {x: 2}, render: {mode: beam, to: {x: 3}, toSpace: particle}}
  - {name: tether, bursts: [{count: 1}], lifetime: 9, position: {x: 2}, render: {mode: beam, to: {x: 3}}}
`), 1)
	for i, end := range []engine.Vec3{{Y: 5}, {X: 3}} {
		line := drawnLines(in)[i]
		samePoint(t, "the head", line[len(line)-1], engine.Vec3{Y: 2})
		samePoint(t, "the tail", line[0], end)
	}
}

func TestSagIsAParabola(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		line := drawnLines(at(beamEffect(t, dimensions, "", "to: {x: 8, y: 2}, segments: 8, sag: 1.5"), 0.5))[0]
		equal(t, "points", len(line), 9)
		for i, point := range line {
			x := float32(8 - i)
			samePoint(t, fmt.Sprint("point ", i), point, engine.Vec3{X: x, Y: x/4 - 1.5*(1-(x-4)*(x-4)/16)})
		}
	}
}

func TestJitterKeepsWithinItsReachAndFadesAtTheEnds(t *testing.T) {
	in := beamEffect(t, 2, "", "to: {x: 4}, segments: 100, jitter: 0.5").Play()
	var widest, widestAtAnEnd float64
	for range 200 {
		in.Advance(1.0 / 15)
		for _, p := range beamLines(in, 0)[0] {
			equal(t, "z", p.Z, 0)
			aside := math.Abs(float64(p.Y))
			widest = max(widest, aside)
			if p.X < 0.06 || p.X > 3.94 {
				widestAtAnEnd = max(widestAtAnEnd, aside)
			}
		}
	}
	if widest < 0.3 || widest > 0.5 || widestAtAnEnd > 0.05 {
		t.Errorf("it strays by %v, and by %v beside its ends", widest, widestAtAnEnd)
	}
}

func TestAShapeLastsForItsRateAndSeekGivesWhatPlayDoes(t *testing.T) {
	program := beamEffect(t, 3, "", "jitter: 0.5, jitterRate: 12, forks: 2")
	in := program.Play()
	in.Advance(1.0 / 60)
	last := drawnLines(in)
	for step := 1; step < 30; step++ {
		in.Advance(1.0 / 60)
		now := drawnLines(in)
		equal(t, fmt.Sprint("whether the shape held at step ", step), slices.EqualFunc(now, last, slices.Equal), step%5 != 0)
		if !slices.EqualFunc(now, drawnLines(at(program, float64(step)/60)), slices.Equal) {
			t.Fatalf("a seek to step %d gives another beam", step)
		}
		last = now
	}
}

func TestABeamTurnsAndScalesWithItsInstance(t *testing.T) {
	for dimensions, turn := range map[int]engine.Orientation{2: engine.Euler(0, 0, 2), 3: engine.Euler(1, 2, 3)} {
		for _, space := range []string{"world", "local"} {
			program := beamEffect(t, dimensions, "position: {y: 1}, space: "+space, "to: {x: [2, 4]}, jitter: 0.5, sag: 0.3, forks: 3")
			place := engine.Transform{Position: engine.Vec3{X: 3}, Orientation: turn, Scale: 2.5}
			home, placed := program.Play(), program.Play()
			placed.Teleport(place)
			home.Advance(0.1)
			placed.Advance(0.1)
			got := slices.Concat(beamLines(placed, 0)...)
			for i, p := range slices.Concat(beamLines(home, 0)...) {
				samePoint(t, fmt.Sprintf("point %d in %dD %s space", i, dimensions, space), got[i], place.Point(p))
			}
		}
	}
}

func TestForksLeaveTheTrunkAtTheirAngleAndLength(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		lines := beamLines(at(beamEffect(t, dimensions, "", "to: {x: 8}, segments: 12, forks: 4, forkLength: 0.25, forkAngle: 60"), 0.3), 0)
		equal(t, "lines", len(lines), 5)
		for _, fork := range lines[1:] {
			equal(t, "a fork's points", len(fork), 6)
			root := fork[len(fork)-1]
			equal(t, "whether its root is on the trunk", slices.Contains(lines[0], root), true)
			within(t, "its length", fork[0].Sub(root).Length(), 2, 1e-4)
			within(t, "its reach along the trunk", fork[0].X-root.X, 1, 1e-4)
		}
	}
}

func TestARangeGivesEachParticleAnEndThatItKeeps(t *testing.T) {
	program := compile(t, `emitters: [{name: a, bursts: [{count: 50}], lifetime: 9, speed: 1, render: {mode: beam, to: {x: [2, 3], y: 5}}}]`)
	early, late := beamLines(at(program, 0.1), 0), beamLines(at(program, 2), 0)
	ends := map[engine.Vec3]bool{}
	for i, line := range early {
		ends[line[0]] = true
		equal(t, "its end later", late[i][0], line[0])
		samePoint(t, "its end", line[0], engine.Vec3{X: min(max(line[0].X, 2), 3), Y: 5})
	}
	equal(t, "different ends", len(ends), 50)
}

func TestABeamsTilesCountFromItsParticle(t *testing.T) {
	strip := at(beamEffect(t, 2, "", "to: {x: 3}, segments: 6, tileLength: 0.5, scroll: 1"), 0.25).Frame(render.Camera{}).Batches[0].Strip2D
	for _, v := range strip {
		within(t, "u", v.UV[0], float64(v.Position[0])/0.5-0.25, 1e-4)
	}
}

func TestALoopingBeamRepeats(t *testing.T) {
	program := beamEffect(t, 2, "", "jitter: 0.5, jitterRate: 7.3, jitterGlide: 1, forks: 2").WithScrollLoop(0, 1.5)
	again := slices.Concat(beamLines(at(program, 2.9), 0)...)
	for i, p := range slices.Concat(beamLines(at(program, 1.4), 0)...) {
		samePoint(t, "a point one loop later", again[i], p)
	}
}

func TestBoundsHoldABeam(t *testing.T) {
	in := at(beamEffect(t, 3, "", "to: {x: 4}, jitter: 1, sag: 2, forks: 4, width: 200, smoothing: 3"), 0.5)
	low, high, _ := in.Bounds()
	for _, v := range in.Frame(render.Camera{}).Batches[0].Strip3D {
		for axis, x := range v.Position {
			if x < low[axis] || x > high[axis] {
				t.Fatalf("%v lies outside %v to %v", v.Position, low, high)
			}
		}
	}
}

func TestAPoolOfAimedBeamsIsOneDrawAndAllocatesNothing(t *testing.T) {
	for _, material := range []string{"", "material: {intensity: [1, 3]}"} {
		program := beamEffect(t, 3, material, "to: {param: aim}, jitter: 0.5, jitterGlide: 1, forks: 3")
		pool := []*Instance{program.Play(), program.Play(), program.Play()}
		var builder render.Builder
		var frame *render.Frame
		var height float32
		tick := func() {
			for _, in := range pool {
				height += 0.01
				in.SetPoint("aim", engine.Vec3{X: 4, Y: height})
				in.Advance(1.0 / 60)
			}
			frame = builder.Begin(render.Camera{})
			AddTo(&builder, pool...)
		}
		for range 100 {
			tick()
		}
		equal(t, "allocations", testing.AllocsPerRun(20, tick), 0)
		equal(t, "batches", len(frame.Batches), 1)
	}
}

func TestAllThatFollowsAPointMeetsThereInAGroup(t *testing.T) {
	in := compile(t, `
parameters: [{name: from, type: point}, {name: to, type: point}]
emitters:
  - name: group
    position: {x: 5}
    orientation: {z: 90}
    scale: 2
    emitters:
      - {name: bolt, space: local, position: {param: from}, bursts: [{count: 1}], lifetime: 9, render: {mode: beam, to: {param: to}}}
      - {name: glow, space: local, position: {param: to}, bursts: [{count: 1}], lifetime: 9}
      - {name: drop, bursts: [{count: 1}], lifetime: 9, velocity: {x: 4}, colliders: [{position: {param: to}, normal: {x: -1}, bounce: 0}]}
`).Play()
	from, to := engine.Vec3{X: -1, Y: 2}, engine.Vec3{X: 3, Y: 1}
	in.SetPoint("from", from)
	in.SetPoint("to", to)
	for range 30 {
		in.Advance(1.0 / 60)
	}
	line := beamLines(in, 1)[0]
	samePoint(t, "the head", line[len(line)-1], from)
	samePoint(t, "the tail", line[0], to)
	samePoint(t, "the glow", vec(particlesOf(in, 2)[0].Position), to)
	within(t, "the height of the collider", particlesOf(in, 3)[0].Position[1], 1, 0.01)
}
