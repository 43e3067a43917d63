package engine

import (
	"image/color"
	"testing"
)

func eventsOver(s *Simulation, steps int, dt float64, kinds EventKind) (events []Event) {
	for range steps {
		s.Step(dt)
		for _, event := range s.Events() {
			if event.Kind&kinds != 0 {
				events = append(events, event)
			}
		}
	}
	return events
}

func TestADeathHasItsOwnTimeAndPlaceInTheWorld(t *testing.T) {
	for _, space := range []Space{SpaceWorld, SpaceLocal} {
		s := start(t, Options{Space: space, Lifetime: Exactly(10), Velocity: [3]Range{Exactly(1)}, Record: EventDeath})
		s.SetTransform(Transform{Position: up, Scale: 2})
		s.Emit(1, nil)
		deaths := eventsOver(s, 40, 0.3, EventDeath)
		if len(deaths) != 1 {
			t.Fatalf("deaths = %v, want one", deaths)
		}
		near(t, "time", deaths[0].Time, 10)
		nearVec(t, "place", deaths[0].Position, Vec3{20, 1, 0})
		nearVec(t, "velocity", deaths[0].Velocity, Vec3{X: 2})
		near(t, "size", deaths[0].Size, 2)
	}
}

func TestTheLastPartOfALifeStillCollides(t *testing.T) {
	s, _ := launch(t, Options{Lifetime: Exactly(0.9), Colliders: []Collider{{}}}, up, Vec3{Y: -2})
	events := eventsOver(s, 1, 1, EventCollision|EventDeath)
	if len(events) != 2 {
		t.Fatalf("events = %v, want a hit and a death", events)
	}
	nearAll(t, "times", []float64{events[0].Time, events[1].Time}, 0.5, 0.9)
	nearVec(t, "place of death", events[1].Position, Vec3{})
}

func TestToBeKilledIsToDieButToBeReplacedIsNot(t *testing.T) {
	s := start(t, Options{Capacity: 1, Record: EventDeath})
	s.Emit(1, nil)
	p := emitOne(s)
	p.Kill()
	p.Kill()
	if events := s.Events(); len(events) != 1 || events[0].ID != 1 {
		t.Errorf("events = %v, want the death of particle 1", events)
	}
}

func TestEmitFromTakesAfterTheParent(t *testing.T) {
	orange := color.NRGBA{R: 255, G: 128, A: 255}
	for _, space := range []Space{SpaceWorld, SpaceLocal} {
		for time, age := range map[float64]float32{0.95: 0.05, 0: 0} {
			s := start(t, Options{Space: space, SmoothEmission: true, Size: Exactly(0.5), Pose: Pose{Stretch: [3]Range{1: Exactly(2)}}})
			s.SetTransform(Transform{Position: Vec3{X: 9}, Scale: 2})
			run(s, 10, 0.1)
			parent := Parent{Time: time, Position: Vec3{1, 2, 3}, Places: true, Velocity: Vec3{X: 8}, VelocityShare: Exactly(0.5), Size: Exactly(3), Tint: SolidTint(orange)}
			equal(t, "spawned", s.EmitFrom(parent, 1), 1)
			b := s.Buffers()
			nearVec(t, "place", drawnAt(b, 0), Vec3{1 + 4*age, 2, 3})
			near(t, "life", b.Life[0], float64(age))
			near(t, "width", b.Width[0], 1.5)
			equal(t, "tint", b.Tint[0], orange)
		}
	}
}
