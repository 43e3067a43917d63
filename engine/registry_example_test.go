package engine_test

import (
	"fmt"
	"log"

	"github.com/fxeditor/fxeditor/engine"
)

// A rocket is one of a game's own systems. It moves its exhaust before the particles step.
type rocket struct{ exhaust *engine.Simulation }

func (*rocket) Priority() int { return 0 }

func (r *rocket) Tick(tick engine.Tick) error {
	r.exhaust.SetTransform(engine.Transform{Position: engine.Vec3{Y: float32(10 * tick.Time)}})
	return nil
}

func ExampleRegistry() {
	exhaust, err := engine.New(engine.Options{Rate: 4, Lifetime: engine.Exactly(2)})
	if err != nil {
		log.Fatal(err)
	}
	var particles engine.ParticleSystem
	if _, err := particles.Track(exhaust); err != nil {
		log.Fatal(err)
	}

	var registry engine.Registry
	for _, system := range []engine.System{&particles, &rocket{exhaust}} {
		if _, err := registry.Register(system); err != nil {
			log.Fatal(err)
		}
	}
	scheduler, err := engine.NewScheduler(1.0/60, 0)
	if err != nil {
		log.Fatal(err)
	}
	detach := registry.Attach(scheduler)
	defer detach()

	// One second of the game's loop, at 25 frames a second.
	for range 25 {
		if _, err := scheduler.Advance(0.04); err != nil {
			log.Fatal(err)
		}
	}
	for p := range exhaust.Particles() {
		fmt.Println("a puff at height", p.Position().Y)
	}
	// Output:
	// a puff at height 2.5
	// a puff at height 5
	// a puff at height 7.5
	// a puff at height 10
}
