package godot

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	"github.com/fxeditor/fxeditor/render"
)

const (
	fourFrames = "particles_animation = true;billboard_mode = 3;particles_anim_h_frames = 4;"
	looped     = "particles_anim_loop = true;"
	alignY     = "particle_flag_align_y = true;"

	plainShader = `[sub_resource type="Shader" id="s"];code = "void fragment() {}";[sub_resource type="ShaderMaterial" id="m"];shader = SubResource("s");`
	lostShader  = `[sub_resource type="ShaderMaterial" id="m"];`
	shaded      = `material_override = SubResource("m");`
)

func firstBatch(t *testing.T, d *draft.Draft, time float64) render.Batch {
	t.Helper()
	batches := drafttest.Play(t, d, time).Frame(render.Camera{}).Batches
	if len(batches) == 0 {
		t.Fatal("nothing is drawn")
	}
	return batches[0]
}

// drawnAxis gives where one of the first particle's own axes points, for a camera on +Z.
func drawnAxis(t *testing.T, d *draft.Draft, own vector) vector {
	t.Helper()
	batch := firstBatch(t, d, 1)
	instance := batch.Instances[0]
	axis := vector{0, 0, 1}
	if batch.Oriented {
		direction := instance.Axis.Direction()
		axis = vectorOf([3]float32{direction.X, direction.Y, direction.Z})
	}
	along := axis.scaled(own.dot(axis))
	return along.plus(own.minus(along).rotated(axis, float64(instance.Rotation)))
}

func TestFramesFollowGodotsAnimationPhase(t *testing.T) {
	for name, c := range map[string]struct {
		rig
		// want has the frames at 0.2, 0.8, 1.2 and 1.8 s.
		want string
	}{
		"a GPU offset curve adds":       {rig{kind: gpu2D, process: `anim_offset_curve = SubResource("riseT")`}, "0123"},
		"in 3D too":                     {rig{kind: gpu3D, process: `anim_offset_curve = SubResource("fallT")`}, "3210"},
		"to the offset, and loops":      {rig{kind: gpu2D, material: looped, process: both("anim_offset", 0.5) + `anim_offset_curve = SubResource("riseT")`}, "2301"},
		"a CPU offset curve multiplies": {rig{kind: cpu2D, process: both("anim_offset", 0.5) + `anim_offset_curve = SubResource("rise")`}, "0011"},
		"Godot 3 adds":                  {rig{kind: oldCPU2D, process: `anim_offset_curve = SubResource("rise")`}, "0123"},
		"a speed curve":                 {rig{kind: gpu2D, process: both("anim_speed", 1) + `anim_speed_curve = SubResource("riseT")`}, "0013"},
		"backwards":                     {rig{kind: cpu3D, process: both("anim_speed", -1) + both("anim_offset", 1)}, "3210"},
		"twice round":                   {rig{kind: gpu2D, material: looped, process: both("anim_speed", 2)}, "0303"},
		"held at the end":               {rig{kind: gpu2D, process: both("anim_speed", 1) + both("anim_offset", 0.5)}, "2333"},
	} {
		c.material += fourFrames
		d := c.read(t)
		got := ""
		for _, time := range []float64{0.2, 0.8, 1.2, 1.8} {
			got += fmt.Sprint(drafttest.Particles(t, d, time)[0].Frame)
		}
		if got != c.want {
			t.Errorf("%s: frames %s, want %s", name, got, c.want)
		}
	}
}

func TestFramesKeepPaceWithARandomLifetime(t *testing.T) {
	d := rig{kind: gpu2D, material: fourFrames, process: "lifetime_randomness = 0.7;" + both("anim_speed", 0.5)}.read(t)
	for _, p := range drafttest.Particles(t, d, 0.55) {
		if want := int(2 * p.Age / float32(p.Lifetime)); p.Frame != want {
			t.Errorf("frame %d at %g s of %g, want %d", p.Frame, p.Age, p.Lifetime, want)
		}
	}
}

func TestParticlesLieAsGodotDrawsThem(t *testing.T) {
	spinning := both("angular_velocity", 90)
	for name, c := range map[string]struct {
		rig
		// top is where the top of the picture points after 1 s.
		top vector
	}{
		"2D spin":                        {rig{kind: gpu2D, process: noZ + spinning}, vector{-1, 0}},
		"needs disable_z":                {rig{kind: gpu2D, process: thrown + spinning}, vector{0, 1}},
		"in Godot 3 too":                 {rig{kind: oldGPU2D, process: "angle = 90"}, vector{0, 1}},
		"without it, the node's turn":    {rig{kind: gpu2D, node: quarter}, vector{1, 0}},
		"an offset does not turn them":   {rig{kind: gpu2D, node: local, process: noZ + orbiting + "emission_shape_offset = Vector3(0, 9, 0)"}, vector{0, 1}},
		"align_y under a shader":         {rig{kind: gpu3D, before: plainShader, node: shaded, process: alignY + thrown}, vector{1, 0}},
		"under an unreadable shader":     {rig{kind: cpu3D, before: lostShader, node: shaded, process: alignY + thrown}, vector{1, 0}},
		"transform_align under a shader": {rig{kind: gpu3D, before: lostShader, node: shaded + "transform_align = 3", process: thrown}, vector{1, 0}},
		"a plain shader is no billboard": {rig{kind: gpu3D, before: plainShader, node: shaded + onItsBack}, vector{0, 0, 1}},
		"align_y follows an orbit":       {rig{kind: gpu2D, process: noZ + alignY + offset100 + orbiting}, vector{1, 0}},
		"a billboard overrides align_y":  {rig{kind: gpu3D, material: "billboard_mode = 1", process: alignY + thrown}, vector{0, 1}},
		"a ring does not turn them":      {rig{kind: gpu3D, process: "emission_shape = 6"}, vector{0, 1}},
		"3D disable_z spins clockwise":   {rig{kind: gpu3D, process: noZ + spinning + orbiting}, vector{1, 0}},
		"rotate_y":                       {rig{kind: gpu3D, process: "emission_shape = 6;particle_flag_rotate_y = true;" + spinning}, vector{0, 1}},
		"an angle curve adds to a spin":  {rig{kind: cpu2D, process: both("angle", 90) + both("angular_velocity", 45) + `angle_curve = SubResource("rise")`}, vector{-1, 0}},
	} {
		if got := drawnAxis(t, c.read(t), vector{0, 1, 0}); got.minus(c.top).length() > 0.06 {
			t.Errorf("%s: the top points along %.2f, want %g", name, got, c.top)
		}
	}
}

func TestAShaderTakesOneLineOfTheReport(t *testing.T) {
	var shader strings.Builder
	shader.WriteString(`[sub_resource type="VisualShader" id="s"];modes/blend = 1;`)
	for i := range 50 {
		fmt.Fprintf(&shader, "nodes/fragment/%d/position = Vector2(0, 0);", i)
	}
	shader.WriteString(`[sub_resource type="ShaderMaterial" id="m"];shader = SubResource("s");shader_parameter/heat = 1;`)
	for key, k := range map[string]kind{"material_override": gpu3D, "material": cpu2D} {
		d := rig{kind: k, before: shader.String(), node: key + ` = SubResource("m")`}.read(t)
		if len(d.Notes) != 1 || firstBatch(t, d, 1).Blend != render.BlendAdditive {
			t.Errorf("%s: blend %s, notes %v", k.class, d.Effect.Emitters[0].Blend, d.Notes)
		}
	}
}

func TestTheTextureFilterIsInherited(t *testing.T) {
	project := func(filter int) fstest.MapFS {
		return fstest.MapFS{"project.godot": {Data: fmt.Appendf(nil, "\ufeff; A comment.\r\nconfig_version=5\r\n[input]\r\n"+
			`jump={"events": [Object(InputEventKey,"echo":false)]}`+"\r\n[rendering]\r\ntextures/canvas_textures/default_texture_filter=%d\r\n", filter)}}
	}
	root := func(class, properties string) string {
		return `[node name="R" type="` + class + `"];` + properties + ";"
	}
	const crisp = `[sub_resource type="CanvasTexture" id="c"];diffuse_texture = ExtResource("four");texture_filter = 1;`
	unfiltered := fstest.MapFS{"four.png.import": {Data: []byte("[params]\n\nflags/filter=false\n")}}
	for name, c := range map[string]struct {
		rig
		nearest bool
	}{
		"no project":                  {rig{kind: gpu2D}, false},
		"the project's nearest":       {rig{kind: gpu2D, files: project(0)}, true},
		"its linear":                  {rig{kind: gpu2D, files: project(1)}, false},
		"its linear with mipmaps":     {rig{kind: cpu2D, files: project(2)}, false},
		"its nearest with mipmaps":    {rig{kind: cpu2D, files: project(3)}, true},
		"the node over the project":   {rig{kind: gpu2D, files: project(0), node: "texture_filter = 2"}, false},
		"a parent":                    {rig{kind: gpu2D, before: root("Node2D", "texture_filter = 1")}, true},
		"not for a top-level node":    {rig{kind: gpu2D, before: root("Node2D", "texture_filter = 1"), node: "top_level = true"}, false},
		"a viewport's own default":    {rig{kind: gpu2D, files: project(0), before: root("SubViewport", "")}, false},
		"a viewport's nearest":        {rig{kind: gpu2D, before: root("SubViewport", "canvas_item_default_texture_filter = 0")}, true},
		"a CanvasTexture":             {rig{kind: gpu2D, before: crisp, node: `texture = SubResource("c");texture_filter = 2`}, true},
		"3D ignores the project":      {rig{kind: gpu3D, files: project(0)}, false},
		"a 3D material":               {rig{kind: gpu3D, material: "texture_filter = 2"}, true},
		"Godot 3's import settings":   {rig{kind: oldCPU2D, files: unfiltered}, true},
		"Godot 3's in 3D":             {rig{kind: oldGPU3D, files: unfiltered}, true},
		"Godot 3 ignores the project": {rig{kind: oldCPU2D, files: project(0)}, false},
	} {
		if got := firstBatch(t, c.read(t), 1).Nearest; got != c.nearest {
			t.Errorf("%s: nearest is %t", name, got)
		}
	}
}

func TestADamagedProjectFileIsReported(t *testing.T) {
	d := rig{kind: gpu2D, files: fstest.MapFS{"project.godot": {Data: []byte("[rendering\n<<<<<<< HEAD")}}}.read(t)
	if !drafttest.Reported(d, "project.godot") {
		t.Errorf("notes = %v", d.Notes)
	}
}

func TestSizeFollowsScaleOverVelocity(t *testing.T) {
	// 100 is half of the range's width, and the texture is 8 wide.
	d := rig{kind: gpu2D, process: noZ + thrown + `scale_over_velocity_min = 50;scale_over_velocity_max = 250;scale_over_velocity_curve = SubResource("riseT")`}.read(t)
	if got := drafttest.Particles(t, d, 1)[0].Size[0]; math.Abs(float64(got)-4) > 0.05 {
		t.Errorf("width %g, want 4", got)
	}
}

func TestColoursAreGodots(t *testing.T) {
	const cubic = `[sub_resource type="Gradient" id="g"];interpolation_mode = 2;`
	for name, c := range map[string]struct {
		rig
		time, red, opacity float64
	}{
		"emission_curve brightens": {rig{kind: gpu2D, process: `color = Color(0.4, 0.4, 0.4, 1);emission_curve = SubResource("riseT")`}, 1, 0.6, 1},
		// The Catmull-Rom spline through 0, 0, 1, 1 is (t + 3t² − 2t³)/2.
		"a cubic gradient":   {rig{kind: cpu2D, before: cubic, process: `color_ramp = SubResource("g")`}, 0.5, 0.203, 1},
		"an opaque material": {rig{kind: gpu3D, material: "vertex_color_use_as_albedo = true", process: `alpha_curve = SubResource("fallT")`}, 1, 1, 1},
	} {
		p := drafttest.Particles(t, c.read(t), c.time)[0]
		if math.Abs(float64(p.Tint.R)/255-c.red) > 0.015 || math.Abs(float64(p.Opacity)-c.opacity) > 0.01 {
			t.Errorf("%s: red %d and opacity %g, want %.0f and %g", name, p.Tint.R, p.Opacity, 255*c.red, c.opacity)
		}
	}
}

func TestShowBehindParentDrawsAChildFirst(t *testing.T) {
	d := rig{kind: cpu2D, after: `[node name="Child" type="CPUParticles2D" parent="."];show_behind_parent = true`}.read(t)
	if first := d.Effect.Emitters[0].Name; first != "Child" {
		t.Errorf("%s is drawn first", first)
	}
}
