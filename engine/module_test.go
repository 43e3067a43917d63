package engine

import "testing"

func TestAModuleChangesWholeColumnsBetweenMovingAndUpdate(t *testing.T) {
	var updated []float32
	s := start(t, Options{
		Dimensions: 2, Velocity: [3]Range{Exactly(4)},
		Modules: []Module{
			func(c Columns, _ float64) { c.Particle(0).Kill() },
			func(c Columns, dt float64) {
				x, y, z := c.Position()
				vx, _, _ := c.Velocity()
				w, h := c.Size()
				equal(t, "z is nil", z == nil, true)
				for i := range c.Len() {
					y[i], vx[i], w[i], h[i], c.Rotation()[i], c.Opacity()[i] = x[i]+float32(i), 7, 2, 3, 4, float32(dt)
				}
			},
		},
		Update: func(p Particle, _ float64) { updated = append(updated, p.Position().Y) },
	})
	s.Emit(3, nil)
	s.Step(0.5)
	same(t, "heights seen by Update", updated, 2, 3)
	same(t, "ids", ids(s), 1, 2)
	for p := range s.Particles() {
		w, h := p.Size()
		same(t, "values", []float32{p.Velocity().X, w, h, p.Rotation(), p.Opacity()}, 7, 2, 3, 4, 0.5)
	}
}
