package engine

import "testing"

func TestPathsMarkAWholeLifeAtAnyStepLength(t *testing.T) {
	for _, dt := range []float64{tick, 0.1, 0.3, 2} {
		s := start(t, Options{Velocity: [3]Range{Exactly(3)}, Paths: []Path{{PerSecond: 4}, {PerUnit: 1}}})
		s.Emit(1, nil)
		var times, places [2][]float64
		for _, mark := range eventsOver(s, 70, dt, EventPath) {
			times[mark.Path], places[mark.Path] = append(times[mark.Path], mark.Time), append(places[mark.Path], float64(mark.Position.X))
		}
		nearAll(t, "times by age", times[0], 0.25, 0.5, 0.75, 1)
		nearAll(t, "places by age", places[0], 0.75, 1.5, 2.25, 3)
		nearAll(t, "times by distance", times[1], 1.0/3, 2.0/3, 1)
		nearAll(t, "places by distance", places[1], 1, 2, 3)
	}
}
