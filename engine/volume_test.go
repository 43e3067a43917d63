package engine

import "testing"

func TestVolumesFadeSmoothlyToTheirSurface(t *testing.T) {
	sphere := Volume{Kind: VolumeSphere, Position: Vec3{Z: 10}, Radius: 4}
	box := Volume{Kind: VolumeBox, Size: Vec3{2, 4, 8}}
	for name, c := range map[string]struct {
		volume     Volume
		dimensions int
		at         Vec3
		want       float64
	}{
		"centre":             {sphere, 3, Vec3{Z: 10}, 1},
		"a quarter out":      {sphere, 3, Vec3{Z: 11}, 27.0 / 32},
		"on the sphere":      {sphere, 3, Vec3{Z: 14}, 0},
		"beyond the sphere":  {sphere, 3, Vec3{}, 0},
		"circle":             {sphere, 2, Vec3{X: 2}, 0.5},
		"in the core":        {Volume{Kind: VolumeSphere, Radius: 4, Core: 0.5}, 3, Vec3{X: 2}, 1},
		"half past the core": {Volume{Kind: VolumeSphere, Radius: 4, Core: 0.5}, 3, Vec3{X: 3}, 0.5},
		"all core":           {Volume{Kind: VolumeSphere, Radius: 4, Core: 1}, 3, Vec3{X: 3.99}, 1},
		"half out each way":  {box, 3, Vec3{0.5, -1, 2}, 0.125},
		"on the box":         {box, 3, Vec3{Y: -2}, 0},
		"rectangle":          {Volume{Kind: VolumeBox, Size: Vec3{2, 4, 0}}, 2, Vec3{X: 0.5}, 0.5},
		"no size":            {Volume{Kind: VolumeBox}, 3, Vec3{}, 0},
	} {
		s := start(t, Options{Dimensions: c.dimensions, Forces: []Force{{Field: &Wind{Velocity: Vec3{X: 1}, Strength: 1}, Volume: c.volume}}})
		near(t, name, feltAt(s, c.at, 0).X, c.want)
	}
}
