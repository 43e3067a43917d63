package engine

import "testing"

// embeddedWind is a caller's own field, though it has all the methods of a Wind.
type embeddedWind struct{ *Wind }

func TestOffloadRefusesWhatAGPUCannotRun(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		reason  string
	}{
		"a wind":                  {Options{Forces: []Force{{Field: &Wind{}}}}, ""},
		"a caller's field":        {Options{Forces: []Force{{Field: embeddedWind{&Wind{}}}}}, "this kind of force"},
		"no thrust":               {Options{Thrust: Exactly(0)}, ""},
		"thrust":                  {Options{Thrust: Between(-1, 0)}, "thrust and top speed"},
		"collision before thrust": {Options{Thrust: Exactly(1), Colliders: []Collider{{}}}, "collision"},
	} {
		s := start(t, c.options)
		equal(t, name, c.options.CPUOnly(), c.reason)
		equal(t, name+" is offloaded", s.Offload(), c.reason == "")
		equal(t, name+" has a state", s.GPUState() != nil, c.reason == "")
	}
}

func TestAFieldAddedLaterThatAGPUCannotRunLosesItsState(t *testing.T) {
	s := start(t, Options{})
	s.Emit(1, nil)
	s.Offload()
	if err := s.SetOptions(Options{Forces: []Force{{Field: embeddedWind{&Wind{}}}}}); err != nil {
		t.Fatal(err)
	}
	s.Step(tick)
	equal(t, "lost", s.GPUState().Lost, true)
}
