package player

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

// sweepFunc is a game's own collision.
type sweepFunc func(moves []engine.Move)

func (f sweepFunc) Sweep(moves []engine.Move) { f(moves) }

// rayFloor is a level floor as a ray cast sees it: only from above.
func rayFloor(height float64) sweepFunc {
	return func(moves []engine.Move) {
		for i := range moves {
			m := &moves[i]
			if top := height + m.Margin; m.From.Y > top && m.To.Y <= top {
				share := (m.From.Y - top) / (m.From.Y - m.To.Y)
				m.Hit = true
				m.At = engine.Point{X: m.From.X + (m.To.X-m.From.X)*share, Y: top, Z: m.From.Z + (m.To.Z-m.From.Z)*share}
				m.Normal = engine.Vec3{Y: 1}
			}
		}
	}
}

// room has walls one tile thick, round a space from −2 to 2 each way about a point.
func room(x, y float64) *engine.TileMap {
	return &engine.TileMap{
		Origin: engine.Point{X: x - 2.25, Y: y + 2.25}, TileSize: 0.25, Columns: 18, Rows: 18,
		Solid: func(column, row int) bool { return column%17 == 0 || row%17 == 0 },
	}
}

func TestTheGamesFloorActsAsAPlaneThereWould(t *testing.T) {
	const text = `{duration: 9, emitters: [{name: lead, bursts: [{}], lifetime: 9, velocity: {x: 0.3}, %s}, {name: a, %s position: {y: 2},
		bursts: [{}], lifetime: 9, velocity: {x: 1}, gravity: {y: -10}, events: [{event: collision}],
		colliders: [{%s, bounce: 0.5, friction: 0.1, margin: 0.125, lifeLoss: 0.01, space: world}]}]}`
	turned := engine.Transform{Position: engine.Vec3{X: 3, Y: 1}, Orientation: engine.Euler(0, 1, 0), Scale: 2}
	for name, c := range map[string]struct {
		lead, own string
		at        engine.Transform
	}{
		"plain":            {},
		"smooth":           {own: "smoothEmission: true, start: 0.105,"},
		"turned and large": {at: turned},
		"local":            {own: "space: local, scale: 0.5,", at: turned},
		"following":        {lead: "subEmitters: [{emitter: a, event: life, follow: true}]", at: turned},
		"far":              {at: engine.Transform{Position: engine.Vec3{X: 5000, Y: 5000}}},
	} {
		t.Run(name, func(t *testing.T) {
			height := float64(c.at.Position.Y) - 1
			plane := load(t, fmt.Sprintf(text, c.lead, c.own, fmt.Sprintf("position: {y: %g}", height))).Play(Placed(c.at))
			want := run(plane, 4)
			for _, floor := range []engine.Collision{rayFloor(height), &engine.HeightField{Origin: engine.Point{Y: height}, Spacing: 1, Columns: 1, Heights: []float32{0}}} {
				in := load(t, fmt.Sprintf(text, c.lead, c.own, "game: true, position: {y: 1.5}")).Play(Placed(c.at))
				in.SetCollision(floor)
				got := run(in, 4)
				equal(t, "hits", len(got), len(want))
				for i, hit := range want[:3] {
					near(t, "time of a hit", got[i].Time, hit.Time, 1e-3)
					near(t, "error in its place", got[i].Position.Sub(hit.Position).Length(), 0, 2e-3)
					near(t, "its normal", got[i].Normal.Y, 1, 1e-5)
				}
				for range 120 {
					equal(t, "hits at rest", len(run(in, step)), 0)
					near(t, "height at rest", youngest(t, in, 1).Position[1], height+0.125, 2e-5+math.Abs(height)*2e-7)
				}
			}
		})
	}
}

func TestNothingLeavesAClosedRoomAndAllComesToRest(t *testing.T) {
	const text = `{dimensions: %d, duration: 20, emitters: [{name: lead, space: local, bursts: [{}], lifetime: 20, %s},
		{name: a, %s bursts: [{count: 40}], lifetime: 20, shape: {type: sphere, radius: 0.1}, speed: [1, 3000], gravity: {y: -10}, gravitySpace: world,
		colliders: [{game: true, bounce: 0.3, friction: 0.5}, {type: sphere, radius: 0.2, position: {x: 1, y: 1}}], events: [{event: collision}]}]}`
	for name, c := range map[string]struct {
		lead, own string
		x         float32
		moves     bool
	}{
		"plain": {}, "far": {x: 1e5}, "local": {own: "space: local,", moves: true}, "local and far": {own: "space: local,", x: 4096, moves: true},
		"following": {lead: "subEmitters: [{emitter: a, event: life, follow: true}]", moves: true},
	} {
		for dimensions := 2; dimensions <= 3; dimensions++ {
			t.Run(fmt.Sprint(name, dimensions), func(t *testing.T) {
				text := fmt.Sprintf(text, dimensions, c.lead, c.own)
				in := load(t, strings.Replace(text, "sphere, radius: 0.1", "circle, radius: 0.1", 3-dimensions)).Play(At(c.x, 0, 0))
				in.SetCollision(room(float64(c.x), 0))
				for frame := range 600 {
					if turn := float64(frame) / 5; c.moves && frame < 120 {
						in.Move(engine.Transform{Position: engine.Vec3{X: c.x + float32(3*math.Sin(turn)), Y: float32(math.Sin(turn * 2))}, Orientation: engine.Euler(0, 0, turn/4)})
					}
					hits := run(in, step)
					equal(t, "particles", in.CountOf("a"), 40)
					for _, p := range particles(in, 1) {
						near(t, fmt.Sprint("x in frame ", frame), p.Position[0], float64(c.x), 2.001)
						near(t, fmt.Sprint("y in frame ", frame), p.Position[1], 0, 2.001)
					}
					if frame > 500 {
						equal(t, "late hits", len(hits), 0)
					}
				}
			})
		}
	}
}

func TestASplashLeavesTheGamesWallAlongItsNormal(t *testing.T) {
	in := load(t, `{emitters: [{name: splash, shape: {type: cone, angle: 0, radius: 0}, speed: 1, lifetime: 9},
		{name: drop, bursts: [{}], velocity: {x: 4}, colliders: [{game: true, kill: true, position: {y: -9}}],
		subEmitters: [{emitter: splash, event: collision, alongNormal: true}]}]}`).Play()
	in.SetCollision(room(0, 0))
	run(in, 0.6)
	equal(t, "drops", in.CountOf("drop"), 0)
	nearPoint(t, "velocity", youngest(t, in, 0).Velocity, -1, 0, 0)
}

func TestTheGamesWallsStayPutThroughAFlipAndAShift(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		in := load(t, `{duration: 9, emitters: [{name: a, space: `+space+`, bursts: [{}], lifetime: 9, velocity: {x: 4},
			colliders: [{game: true, bounce: 1}], events: [{event: collision}]}]}`).Play(At(10, 0, 0))
		walls := room(11, 0)
		in.SetCollision(walls)
		in.SetFlip(true)
		hits := run(in, 0.5)
		in.Shift(-1000, 0, 0)
		walls.Origin.X -= 1000
		hits = append(hits, run(in, 1)...)
		equal(t, "hits", len(hits), 2)
		near(t, "the left wall", hits[0].Position.X, 9, 1e-3)
		near(t, "its normal", hits[0].Normal.X, 1, 1e-6)
		near(t, "the right wall", hits[1].Position.X, 13-1000, 1e-3)
		near(t, "when it is met", hits[1].Time, 1.25, 1e-3)
	}
}

func TestTheStandInReturnsWithoutTheGamesCollision(t *testing.T) {
	fx := load(t, presetText(t, "rain"))
	plain := load(t, strings.Replace(presetText(t, "rain"), "game: true, ", "", 1)).Play()
	in, roofed := fx.Play(), fx.Play()
	in.SetCollision(rayFloor(2))
	in.SetCollision(nil)
	roofed.SetCollision(rayFloor(2))
	for _, each := range []*Instance{plain, in, roofed} {
		run(each, 0.5)
	}
	equal(t, "checksum", in.Checksum(), plain.Checksum())
	near(t, "height of a ripple", youngest(t, roofed, 1).Position[1], 2.01, 1e-3)
	before := roofed.Checksum()
	roofed.Seek(0.1)
	roofed.Seek(0.5)
	equal(t, "checksum after a seek", roofed.Checksum(), before)
}

func TestAnswersThatAreNotFiniteAreMisses(t *testing.T) {
	for _, answer := range []engine.Move{{At: engine.Point{X: math.NaN()}, Normal: engine.Vec3{Y: 1}}, {}, {Normal: engine.Vec3{Y: float32(math.Inf(1))}}} {
		in := load(t, "emitters: [{name: a, bursts: [{}], velocity: {y: -1}, colliders: [{game: true}]}]").Play()
		answer.Hit = true
		in.SetCollision(sweepFunc(func(moves []engine.Move) { moves[0] = answer }))
		run(in, 0.5)
		nearPoint(t, "place", youngest(t, in, 0).Position, 0, -0.5, 0)
	}
}

func TestTheGameIsCalledInBatchesOnItsOwnGoroutine(t *testing.T) {
	defer engine.SetWorkers(engine.SetWorkers(4))
	stack := make([]byte, 1<<16)
	calls, moved := 0, 0
	counter := sweepFunc(func(moves []engine.Move) {
		calls++
		moved += len(moves)
		if !strings.Contains(string(stack[:runtime.Stack(stack, false)]), "testing.tRunner") {
			t.Error("it was called on a worker")
		}
	})
	const text = "emitters: [{name: a, capacity: 80000, bursts: [{count: %d}], colliders: [{game: true}]}]"
	world, small := NewWorld(), load(t, fmt.Sprintf(text, 2000))
	pool := small.NewPool(40)
	pool.SetCollision(counter)
	for range 40 {
		pool.Play()
		world.Play(small)
	}
	world.SetCollision(counter)
	large := load(t, fmt.Sprintf(text, 80000)).Play()
	large.SetCollision(counter)
	for _, advance := range []func(float64){pool.Advance, world.Advance, large.Advance} {
		advance(step)
		calls, moved = 0, 0
		advance(step)
		equal(t, "moves", moved, 80000)
		equal(t, "at least 200 moves in a call", moved/calls >= 200, true)
	}
}

func TestCollidingWithTheGameAllocatesNothing(t *testing.T) {
	in := load(t, "{loop: true, emitters: [{name: a, rate: 600, smoothEmission: true, speed: 9, shape: {type: sphere}, colliders: [{game: true}]}]}").Play()
	in.SetCollision(room(0, 0))
	run(in, 3)
	equal(t, "allocations", testing.AllocsPerRun(60, func() { in.Advance(step) }), 0)
}
