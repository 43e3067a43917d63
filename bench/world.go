package main

import (
	"io/fs"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// A level has rows of effects, with gap units between each two. Only the first row is near the origin.
	levelRows = 10
	gap       = 8
	farAway   = 100
	// A level plays for so many seconds before it is timed: until it is full, or until its loops have fallen asleep.
	filling, settling = 4, 16
)

// A level keeps some presets playing in a world: one that ends is played again.
type level struct {
	world   *player.World
	effects []*player.Effect
	handles []player.Handle
	camera  render.Camera
}

// newLevel takes the presets in turn. The camera sees all the rows, or only the first.
func newLevel(count int, seesAll, sleeps bool) *level {
	l := &level{world: player.NewWorld(), handles: make([]player.Handle, count)}
	names, _ := fs.Glob(presets.Files(), "*.fx.yaml") // The pattern is valid.
	for _, name := range names {
		fx, err := player.Load(presets.Files(), name)
		if err != nil {
			panic(err) // They are embedded, and tested.
		}
		l.effects = append(l.effects, fx)
	}
	width, height := float32(count/levelRows*gap), float32(farAway)
	if seesAll {
		height = 2 * levelRows * farAway
	}
	middle := engine.Vec3{X: width / 2}
	l.camera = render.Camera{Position: middle.Add(engine.Vec3{Z: 10}), Target: middle, Height: height}
	l.world.SetAspect((width + gap) / height)
	l.world.SetSleep(sleeps)
	return l
}

func (l *level) advance(dt float64) {
	perRow := len(l.handles) / levelRows
	for i, h := range l.handles {
		if !h.Alive() {
			l.handles[i] = l.world.Play(l.effects[i%len(l.effects)], player.At(float32(i%perRow*gap), float32(i/perRow*farAway), 0))
		}
	}
	l.world.Advance(dt)
}

// settled plays for some seconds first. Its side's time is for each effect.
func (l *level) settled(seconds int) workload {
	w := workload{l.advance, func() *render.Frame { return l.world.Frame(l.camera) }, func() int { return len(l.handles) }}
	for range 10 * seconds {
		w.advance(0.1)
		w.build()
	}
	return w.warm()
}

func (s suite) compareCulling() {
	const count = 500
	all := newLevel(count, true, true).settled(filling).playing("all on screen")
	const work = "step and buffers, for each of 500 presets in a world, nine in ten off screen"
	s.compare(work+", with sleep", newLevel(count, false, true).settled(settling).playing(ours), all, atMost(0.33))
	s.compare(work+", without", newLevel(count, false, false).settled(filling).playing(ours), all, target{})
}
