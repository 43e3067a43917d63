package engine

import "testing"

func TestFrameAnimation(t *testing.T) {
	for _, c := range []struct {
		name     string
		duration float32
		loop     bool
		lifetime float32
		want     []int
	}{
		{"holds the last", 0.2, false, 9, []int{7, 7, 3, 3, 5, 5, 5, 5, 5}},
		{"wraps", 0.2, true, 9, []int{7, 7, 3, 3, 5, 5, 7, 7, 3}},
		{"shares the life", 0, true, 0.9, []int{7, 7, 7, 3, 3, 3, 5, 5, 5}},
		{"an endless life", 0, false, infinity, []int{7, 7, 7, 7, 7, 7, 7, 7, 7}},
	} {
		shared := start(t, Options{FrameSequence: []int{7, 3, 5}, FrameDuration: Exactly(c.duration), FrameLoop: c.loop, Lifetime: Exactly(c.lifetime)})
		own := start(t, Options{Lifetime: Exactly(c.lifetime), Init: func(p Particle, _ *EmitContext) {
			p.SetAnimation(Animation{Sequence: []int{7, 3, 5}, Duration: c.duration, Loop: c.loop})
		}})
		for _, s := range []*Simulation{shared, own} {
			p := emitOne(s)
			var frames []int
			for range c.want {
				frames = append(frames, p.Frame())
				s.Step(0.1)
			}
			same(t, c.name, frames, c.want...)
		}
	}
}

func TestFramesChangeOnTheStepThatExactArithmeticGives(t *testing.T) {
	s := start(t, Options{FrameSequence: []int{0, 1, 2, 3}, FrameDuration: Exactly(0.05), FrameLoop: true, Lifetime: forever})
	p := emitOne(s)
	for step := range 36000 {
		if want := step / 3 % 4; p.Frame() != want {
			t.Fatalf("frame %d at step %d, want %d", p.Frame(), step, want)
		}
		s.Step(tick)
	}
}
