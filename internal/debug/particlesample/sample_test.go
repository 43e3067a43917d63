package particlesample

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/testing/playtest"
)

func TestASampleIsOfTheMomentThatIsShown(t *testing.T) {
	// More particles than one block holds, of which the first 100 have been replaced.
	in := playtest.Compile(t, `{fixedTimeStep: 0.25, emitters: [{name: a, capacity: 600, speed: 2, size: 3, lifetime: 9,
		bursts: [{time: 0, count: 700}]}]}`).Play()
	in.Show(0.6)
	next := in.Stats(0).Spawned - 600
	for s := range All(in, 0) {
		playtest.Equal(t, "id", s.ID, next)
		next++
	}
	playtest.Equal(t, "the id after the last", next, in.Stats(0).Spawned)

	s, age, lifetime, alive := Find(in, 0, next-1)
	playtest.Equal(t, "alive", alive, true)
	playtest.Within(t, "age", age, 0.6, 1e-6)
	playtest.Within(t, "lifetime", lifetime, 9, 0)
	playtest.Within(t, "height", s.Position.Y, 1.2, 1e-5)
	playtest.Within(t, "radius", s.Radius, 1.5, 0)
	_, _, _, alive = Find(in, 0, next)
	playtest.Equal(t, "an unborn particle is alive", alive, false)
}
