package engine

import "testing"

func TestKillRadiusCatchesWhatCrossesIt(t *testing.T) {
	hole := Force{Field: &Radial{KillRadius: 1}}
	for name, c := range map[string]struct {
		options      Options
		at, velocity Vec3
		dies         bool
	}{
		"inside":         {at: Vec3{X: 0.5}, dies: true},
		"outside":        {at: Vec3{X: 1.5}},
		"right through":  {at: Vec3{-10, 0.9, 0}, velocity: Vec3{X: 100}, dies: true},
		"close by":       {at: Vec3{-10, 1.1, 0}, velocity: Vec3{X: 100}},
		"short":          {at: Vec3{X: -10}, velocity: Vec3{X: 8}},
		"leaving":        {at: Vec3{X: 2}, velocity: Vec3{X: 100}},
		"falling":        {options: Options{Gravity: Vec3{Y: -50}}, at: Vec3{Y: 10}, dies: true},
		"held by drag":   {options: Options{Drag: Exactly(5)}, at: Vec3{X: -10}, velocity: Vec3{X: 100}},
		"by later force": {options: Options{Forces: forcesOf(&Radial{Strength: -1e4})}, at: Vec3{Z: 10}, dies: true},
	} {
		c.options.Forces, c.options.Record = append([]Force{hole}, c.options.Forces...), EventDeath
		s := start(t, c.options)
		p := throwInto(s, c.at, c.velocity)
		s.Step(1)
		equal(t, name+": died", !p.Alive(), c.dies)
		equal(t, name+": told once", len(s.Events()) == 1, c.dies)
		for _, death := range s.Events() {
			within(t, name+": distance at death", death.Position.Length(), 0, 1)
		}
	}
}

func TestAFieldKillsOnlyInItsVolume(t *testing.T) {
	for _, field := range []Field{killer{}, &Radial{KillRadius: 1e4}} {
		s := start(t, Options{Capacity: 2000, Forces: []Force{{Field: field, Volume: Volume{Kind: VolumeSphere, Radius: 1497.5}}}})
		for i := range 1500 {
			throwInto(s, Vec3{X: float32(i)}, Vec3{})
		}
		s.Step(tick)
		same(t, "survivors", ids(s), 1498, 1499)
	}
}
