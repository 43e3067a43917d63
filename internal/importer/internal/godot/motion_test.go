package godot

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

const (
	noZ     = "particle_flag_disable_z = true;"
	oldNoZ  = "flag_disable_z = true;"
	local   = "local_coords = true;"
	quarter = "rotation = 1.5707963;"
	// onItsBack turns a 3D node a quarter about X, so that its Y lies along the world's Z.
	onItsBack = "transform = Transform3D(1, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0);"
	offset100 = "emission_shape_offset = Vector3(100, 0, 0);"
)

var (
	orbiting = both("orbit_velocity", 0.25)
	thrown   = both("initial_velocity", 100)
)

// Positions have +Y up, and follow from Godot's equations of motion.
func TestEveryParticleIsWhereGodotPutsItAfterOneSecond(t *testing.T) {
	for name, c := range map[string]struct {
		rig
		want vector
		// within is the distance allowed beyond that of one step.
		within float64
	}{
		"an offset moves births only":        {rig{kind: gpu2D, process: noZ + offset100 + orbiting}, vector{0, 100}, 0},
		"an offset in a moved, turned node":  {rig{kind: gpu2D, node: quarter + "position = Vector2(10, 0)", process: noZ + offset100 + orbiting}, vector{110, 0}, 0},
		"an offset in a mirrored node":       {rig{kind: gpu2D, node: local + "scale = Vector2(-2, 2)", process: noZ + offset100 + orbiting}, vector{0, 200}, 3},
		"an offset along Y, under gravity":   {rig{kind: gpu2D, node: local, process: noZ + "emission_shape_offset = Vector3(0, 50, 0);gravity = Vector3(40, 0, 0);" + both("radial_accel", 0.001)}, vector{20, -50}, 0},
		"an offset box":                      {rig{kind: gpu2D, process: noZ + offset100 + orbiting + "emission_shape = 3;emission_box_extents = Vector3(4, 4, 1)"}, vector{0, 100}, 6},
		"an offset with no central motion":   {rig{kind: gpu2D, process: noZ + offset100 + thrown}, vector{200, 0}, 0},
		"an offset and radial acceleration":  {rig{kind: gpu3D, process: "emission_shape_offset = Vector3(0, 30, 40);" + both("radial_accel", 100)}, vector{0, 60, 80}, 0},
		"an offset and a 3D orbit":           {rig{kind: gpu3D, process: `emission_shape_offset = Vector3(100, 30, 0);orbit_velocity_curve = SubResource("y");` + orbiting}, vector{0, 30, -100}, 0},
		"an offset sphere and a 3D orbit":    {rig{kind: gpu3D, process: offset100 + `emission_shape = 2;emission_sphere_radius = 4;orbit_velocity_curve = SubResource("y");` + orbiting}, vector{0, 0, -100}, 7},
		"radial velocity leaves its pivot":   {rig{kind: gpu2D, process: noZ + "velocity_pivot = Vector3(0, 20, 0);" + both("radial_velocity", 100)}, vector{0, 100}, 0},
		"a 3D orbit circles its pivot":       {rig{kind: gpu3D, process: `velocity_pivot = Vector3(100, 0, 0);orbit_velocity_curve = SubResource("z");` + orbiting}, vector{100, -100, 0}, 0},
		"a 3D orbit needs its curve":         {rig{kind: gpu3D, process: thrown + orbiting}, vector{100, 0, 0}, 0},
		"a CPU 3D orbit needs disable_z":     {rig{kind: cpu3D, process: thrown + orbiting}, vector{100, 0, 0}, 0},
		"a 3D orbit about X":                 {rig{kind: gpu3D, process: `emission_shape_offset = Vector3(0, 100, 0);orbit_velocity_curve = SubResource("x");` + orbiting}, vector{0, 0, 100}, 0},
		"a 3D orbit in a turned node":        {rig{kind: gpu3D, node: onItsBack, process: offset100 + `orbit_velocity_curve = SubResource("y");` + orbiting}, vector{0, 100, 0}, 0},
		"one curve orbits all three axes":    {rig{kind: gpu3D, process: offset100 + `orbit_velocity_curve = SubResource("oneT");` + both("orbit_velocity", 1/(3*math.Sqrt(3)))}, vector{0, 100, 0}, 1},
		"disable_z orbits Z in 3D":           {rig{kind: gpu3D, process: noZ + thrown + orbiting}, vector{63.7, -63.7, 0}, 1},
		"so it does on the CPU":              {rig{kind: cpu3D, process: noZ + thrown + orbiting}, vector{63.7, -63.7, 0}, 1},
		"and in Godot 3":                     {rig{kind: oldCPU3D, process: oldNoZ + "initial_velocity = 100;orbit_velocity = 0.25"}, vector{63.7, -63.7, 0}, 1},
		"a 2D orbit needs disable_z":         {rig{kind: gpu2D, process: thrown + orbiting}, vector{100, 0}, 0},
		"also in Godot 3":                    {rig{kind: oldGPU2D, process: "initial_velocity = 100;orbit_velocity = 0.25;tangential_accel = 90"}, vector{100, 0}, 0},
		"or a curve, and runs the other way": {rig{kind: gpu2D, process: offset100 + `orbit_velocity_curve = SubResource("z");` + orbiting}, vector{0, -100}, 0},
		"Z is lost to a 2D node":             {rig{kind: gpu2D, process: thrown + "direction = Vector3(3, 0, 4)"}, vector{60, 0}, 0},
		"3D gravity sets up a 2D material":   {rig{kind: gpu2D, process: "gravity = Vector3(0, -9.8, 0)"}, vector{0, -49}, 0},
		"tangents circle gravity":            {rig{kind: gpu3D, node: onItsBack, process: "emission_shape_offset = Vector3(1000, 0, 0);" + both("tangential_accel", 40)}, vector{1000, 0, -20}, 0},
		"at rest on the centre, none pushes": {rig{kind: cpu2D, process: both("radial_accel", 100)}, vector{}, 0},
		"gravity then gives the direction":   {rig{kind: cpu3D, process: "gravity = Vector3(0, -10, 0);" + both("radial_accel", 90)}, vector{0, -50, 0}, 0},
		"directional velocity":               {rig{kind: gpu2D, node: quarter, process: noZ + `directional_velocity_curve = SubResource("y");` + both("directional_velocity", 80)}, vector{0, -80}, 0},
		"directional velocity, local":        {rig{kind: gpu3D, node: local + onItsBack, process: `directional_velocity_curve = SubResource("y");` + both("directional_velocity", 80)}, vector{0, 0, 80}, 0},
		"a velocity limit that falls":        {rig{kind: gpu2D, process: noZ + both("initial_velocity", 500) + `velocity_limit_curve = SubResource("slowT")`}, vector{75, 0}, 0},
		"a velocity limit of 0":              {rig{kind: gpu2D, process: noZ + thrown + `velocity_limit_curve = SubResource("zeroT")`}, vector{}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			for _, p := range drafttest.Particles(t, c.read(t), 1) {
				if got := vectorOf(p.Position); got.minus(c.want).length() > 2.7+c.within {
					t.Fatalf("at %.1f, want %g", got, c.want)
				}
			}
		})
	}
}

func TestRadialVelocityLeavesTheCentreInAllDirections(t *testing.T) {
	radial := both("radial_velocity", 100)
	for name, c := range map[string]struct {
		rig
		want float64
	}{
		"2D":                {rig{kind: gpu2D, process: noZ + radial}, 100},
		"3D":                {rig{kind: gpu3D, process: radial}, 100},
		"following a curve": {rig{kind: gpu2D, process: noZ + radial + `radial_velocity_curve = SubResource("fallT")`}, 75},
	} {
		var sum vector
		particles := drafttest.Particles(t, c.read(t), 1)
		for _, p := range particles {
			sum = sum.plus(vectorOf(p.Position))
			if got := vectorOf(p.Position).length(); math.Abs(got-c.want) > 2 {
				t.Fatalf("%s: %.1f from the centre, want %g", name, got, c.want)
			}
		}
		if lean := sum.length() / float64(len(particles)) / c.want; lean > 0.4 {
			t.Errorf("%s: the mean direction has length %.2f", name, lean)
		}
	}
}

func TestAFlatSpreadKeepsToItsPlaneIn3D(t *testing.T) {
	for name, c := range map[string]struct {
		rig
		normal int
	}{
		"disable_z":       {rig{kind: gpu3D, process: noZ + thrown + "spread = 60"}, 2},
		"disable_z, CPU":  {rig{kind: cpu3D, process: noZ + thrown + "spread = 60"}, 2},
		"flatness":        {rig{kind: gpu3D, process: thrown + "spread = 60;flatness = 1"}, 1},
		"flatness, older": {rig{kind: oldGPU3D, process: "initial_velocity = 100;spread = 60;flatness = 1"}, 1},
	} {
		least := 0.0
		most := 0.0
		for _, p := range drafttest.Particles(t, c.read(t), 1) {
			v := vectorOf(p.Velocity)
			if math.Abs(v[c.normal]) > 0.1 || v[0] < 49.9 {
				t.Fatalf("%s: velocity %.1f is outside the fan", name, v)
			}
			least = min(least, v[3-c.normal])
			most = max(most, v[3-c.normal])
		}
		if least > -60 || most < 60 {
			t.Errorf("%s: the fan reaches from %.0f to %.0f, want nearly ±87", name, least, most)
		}
	}
}

func TestFrictionGoesWithTheSquareOfTheSpeed(t *testing.T) {
	const friction = "particle_flag_damping_as_friction = true;"
	for _, c := range []struct {
		kind
		speed, damping, pace float64
	}{{gpu2D, 200, 2, 1}, {gpu2D, 200, 0.1, 1}, {gpu3D, 10, 5, 1}, {gpu3D, 10, 5, 1.5}} {
		node := "speed_scale = " + map[float64]string{1: "1", 1.5: "1.5"}[c.pace]
		d := rig{kind: c.kind, node: node, process: noZ + friction + both("initial_velocity", c.speed) + both("damping", c.damping)}.read(t)
		for _, time := range []float64{0.25, 1} {
			p := drafttest.Particles(t, d, time)[0]
			k := 0.05 * c.damping
			start := c.speed * c.pace
			speed := start / (1 + k*start*float64(p.Age))
			distance := math.Log1p(k*start*float64(p.Age)) / k
			if math.Abs(float64(p.Velocity[0])/speed-1) > 0.04 || math.Abs(float64(p.Position[0])-distance) > start/60 {
				t.Errorf("%v at %g s: %g at %g, want %.2f at %.2f", c, time, p.Velocity[0], p.Position[0], speed, distance)
			}
		}
	}
	// Gravity g and friction k balance at a speed of √(g/k).
	d := rig{kind: gpu2D, process: noZ + friction + "gravity = Vector3(0, 250, 0);" + both("damping", 2)}.read(t)
	if got := drafttest.Particles(t, d, 1.5)[0].Velocity[1]; math.Abs(float64(got)+50) > 3 {
		t.Errorf("falls at %g, want 50", -got)
	}
}

func TestASubEmitterUsesItsParentsPlace(t *testing.T) {
	const childProcess = `[sub_resource type="ParticleProcessMaterial" id="child"];` + noZ + offset100 +
		"gravity = Vector3(0, 0, 0);emission_shape = 3;emission_box_extents = Vector3(300, 300, 1);" +
		"direction = Vector3(0, 1, 0);spread = 0;initial_velocity_min = 200;"
	for name, c := range map[string]struct {
		kind
		keep, child string
		velocity    vector
	}{
		"kept velocity replaces its own": {gpu2D, "true", "", vector{50, 0}},
		"in 3D":                          {gpu3D, "true", "", vector{50, 0}},
		"at the child's pace":            {gpu2D, "true", "speed_scale = 2", vector{100, 0}},
		"its own velocity":               {gpu2D, "false", "position = Vector2(70, 70)", vector{0, -200}},
	} {
		d := rig{
			kind: c.kind, before: childProcess, node: `sub_emitter = NodePath("Child")`,
			process: noZ + both("initial_velocity", 50) + "sub_emitter_mode = 2;sub_emitter_keep_velocity = " + c.keep,
			after:   `[node name="Child" type="` + c.class + `" parent="."];process_material = SubResource("child");` + c.child,
		}.read(t)
		for _, p := range drafttest.Particles(t, d, 2.05) {
			want := vector{100, 0}.plus(c.velocity.scaled(float64(p.Age)))
			if vectorOf(p.Position).minus(want).length() > 2 || vectorOf(p.Velocity).minus(c.velocity).length() > 0.1 {
				t.Fatalf("%s: at %g with velocity %g, want %.1f with %g", name, p.Position, p.Velocity, want, c.velocity)
			}
		}
		if !drafttest.Reported(d, "Child: emission_shape") {
			t.Errorf("%s: the unused shape is not in %v", name, d.Notes)
		}
	}
}

func TestAnUnevenShapeScaleStretchesARoundShape(t *testing.T) {
	var reach vector
	d := rig{kind: gpu3D, node: "amount = 500", process: "emission_shape = 2;emission_shape_scale = Vector3(10, 1, 4)"}.read(t)
	for _, p := range drafttest.Particles(t, d, 0.5) {
		reach = reachOf([]vector{reach, vectorOf(p.Position)})
	}
	if reach.minus(vector{10, 1, 4}).length() > 0.3 {
		t.Errorf("births reach %.2f, want 10, 1 and 4", reach)
	}
}

func TestAttractorsActAsTheirSettingsSay(t *testing.T) {
	// From 10 away, a pull of 4 moves a particle by 2 in 1 s.
	for properties, want := range map[string]float64{"attenuation = 0": 2, "attenuation = 0;cull_mask = 2": 0, "attenuation = 0;visible = false": 0} {
		attractor := `[node name="A" type="GPUParticlesAttractorSphere3D" parent="."];` +
			"transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 10, 0, 0);radius = 20;strength = 4;" + properties
		got := drafttest.Particles(t, rig{kind: gpu3D, after: attractor}.read(t), 1)[0].Position[0]
		if math.Abs(float64(got)-want) > 0.05 {
			t.Errorf("%s: moved by %g, want %g", properties, got, want)
		}
	}
}

func TestACollisionKeepsTheScaledDistance(t *testing.T) {
	floor := `[node name="F" type="GPUParticlesCollisionBox3D" parent="."];transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -3, 0)`
	process := "gravity = Vector3(0, -9.8, 0);collision_mode = 1;collision_use_scale = true;" + both("scale", 3)
	d := rig{kind: gpu3D, node: "collision_base_size = 0.25", process: process, after: floor}.read(t)
	if got := drafttest.Particles(t, d, 1.5)[0].Position[1]; math.Abs(float64(got)+1.25) > 0.01 {
		t.Errorf("rests at %g, want 0.75 above the box's top at -2", got)
	}
}

func TestFixedFPSSetsTheStep(t *testing.T) {
	d := rig{kind: cpu2D, node: "fixed_fps = 10", process: thrown}.read(t)
	in := drafttest.Play(t, d, 1)
	if in.Step() != 10 || d.Effect.Interpolate || len(d.Notes) > 0 {
		t.Errorf("%d steps in 1 s, interpolation %t, notes %v", in.Step(), d.Effect.Interpolate, d.Notes)
	}
}
