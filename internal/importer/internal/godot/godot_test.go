package godot

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// sceneOf gives a scene whose last node is of a class. Semicolons stand for line ends.
func sceneOf(format int, before, class, properties string) string {
	parent := ""
	if strings.Contains(before, "[node") {
		parent = ` parent="."`
	}
	return strings.ReplaceAll(fmt.Sprintf(`[gd_scene format=%d];%s;[node name="P" type=%q%s];%s;`, format, before, class, parent, properties), ";", "\n")
}

func read(text string) (*draft.Draft, error) {
	d, err := Read(&draft.Source{Name: "a.tscn", Data: []byte(text), Files: assets.In(fstest.MapFS{}, ".")})
	if err != nil {
		return nil, err
	}
	return d, d.Finish()
}

func mustRead(t *testing.T, text string) *draft.Draft {
	t.Helper()
	d, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

const (
	process  = `[sub_resource type="ParticleProcessMaterial" id=1];`
	uses     = `process_material = SubResource(1);`
	hump     = `[sub_resource type="Curve" id=1];_data = [Vector2(0, 0), 0, 4, 0, 0, Vector2(1, 0), -4, 0, 0, 0]`
	spatial  = `[sub_resource type="StandardMaterial3D" id=1];blend_mode = 1;billboard_mode = 3;[sub_resource type="QuadMesh" id=2];size = Vector2(2, 3);material = SubResource(1)`
	turnedBy = `[node name="R" type="Node2D"];position = Vector2(5, 5);rotation = 1.5707963;scale = Vector2(2, 2);modulate = Color(1, 0, 1, 0.5)`
)

// Each want lists fields of the last emitter, as %v prints them without their braces.
var settings = []struct{ name, scene, want string }{
	{"Godot 3 defaults", sceneOf(2, "", "CPUParticles2D", ""), "Gravity.Y=-98 -98; Space=local; Texture=builtin:square; Bursts=[0 1 1  0.125 8 ]"},
	{"Godot 4 defaults", sceneOf(3, "", "CPUParticles2D", ""), "Gravity.Y=-980 -980; Space=world"},
	{"GPU 2D gravity", sceneOf(3, process, "GPUParticles2D", uses), "Gravity.Y=-98 -98"},
	{"3D gravity", sceneOf(2, "", "CPUParticles", ""), "Gravity.Y=-9.8 -9.8"},
	{"Godot 3 randomness", sceneOf(2, "", "CPUParticles2D", "initial_velocity = 100;initial_velocity_random = 0.25;angular_velocity = 40;angular_velocity_random = 1;scale_amount = 5;scale_amount_random = 0.5"), "Speed=75 100; AngularVelocity=-40 40; Size.X=3 5"},
	{"a bound drags the other", sceneOf(3, "", "CPUParticles2D", "scale_amount_min = 3;radial_accel_max = -2"), "Size.X=3 3; RadialAcceleration=-2 -2"},
	{"speed scale", sceneOf(2, "", "CPUParticles2D", "amount = 50;speed_scale = 2;initial_velocity = 10;damping = 3"), "Rate=100 100; Lifetime=0.5 0.5; Speed=20 20; Thrust=-12 -12; Gravity.Y=-392 -392"},
	{"one shot", sceneOf(2, "", "CPUParticles2D", "amount = 10;one_shot = true;explosiveness = 0.8"), "Bursts=[0 1 1  0.02 10 ]"},
	{"preprocess shifts the cycle", sceneOf(2, "", "CPUParticles2D", "explosiveness = 1;preprocess = 0.25"), "Bursts=[0.75 8 8  0 1 ]"},
	{"Y is turned up", sceneOf(2, "", "CPUParticles2D", "direction = Vector2(0, 5);initial_velocity = 1;tangential_accel = 7;orbit_velocity = 0.5"), "Shape.Toward.Y=-1 -1; TangentialAcceleration=-7 -7; Orbit=180 180"},
	{"parents place and tint", sceneOf(2, turnedBy, "CPUParticles2D", "position = Vector2(10, 0)"), "Position.X=5 5; Position.Y=-25 -25; Orientation.Z=-90 -90; Size.X=2 2; Tint.From=255 0 255 255; Opacity=0.5 0.5"},
	{"scale reaches only speed in world space", sceneOf(3, turnedBy, "CPUParticles2D", "initial_velocity_min = 4"), "Speed=8 8; Size.X=1 1"},
	{"mirrored", sceneOf(3, "", "CPUParticles2D", "scale = Vector2(-1, 1);initial_velocity_min = 4"), "Shape.Toward.X=-1 -1; Orientation.Z=0 0"},
	{"3D transform", sceneOf(3, "", "CPUParticles3D", "transform = Transform3D(1, 0, 0, 0, 0, -1, 0, 1, 0, 1, 2, 3)"), "Orientation.X=90 90; Position.Z=3 3"},
	{"Godot 3 box", sceneOf(2, "", "CPUParticles2D", "emission_shape = 2;emission_rect_extents = Vector2(3, 4)"), "Shape.Type=rectangle; Shape.Size.Y=8 8"},
	{"Godot 4 surface", sceneOf(3, "", "CPUParticles3D", "emission_shape = 2"), "Shape.Type=sphere; Shape.From=edge; Shape.Radius=1 1"},
	{"ring about Z", sceneOf(3, "", "CPUParticles3D", "emission_shape = 6;emission_ring_height = 0"), "Shape.Type=ring; Orientation.X=90 90"},
	{"points", sceneOf(3, "", "CPUParticles2D", "emission_shape = 4;emission_points = PackedVector2Array(-4, 0, 2, 3)"), "Shape.Type=texture; Shape.Size.X=9 9; Shape.Size.Y=7 7"},
	{"points in a texture", sceneOf(4, `[sub_resource type="Image" id=3];data = {"format": "RGFloat", "data": PackedByteArray("AAAAQAAAgD8=")};[sub_resource type="ImageTexture" id=2];image = SubResource(3);`+process+"emission_shape = 4;emission_point_texture = SubResource(2)", "GPUParticles2D", uses), "Shape.Size.X=5 5; Shape.Size.Y=3 3"},
	{"billboard", sceneOf(3, spatial, "CPUParticles3D", "mesh = SubResource(2)"), "Blend=additive; Render.Facing=camera; Size.X=2 2; Size.Y=3 3"},
	{"Godot 3 sphere", sceneOf(2, `[sub_resource type="SphereMesh" id=1]`, "CPUParticles", "mesh = SubResource(1)"), "Render.Mesh=builtin:sphere; Size.X=2 2"},
	{"generated texture", sceneOf(3, `[sub_resource type="GradientTexture2D" id=1]`, "CPUParticles2D", "texture = SubResource(1)"), "Texture=gradient.png; Size.X=64 64"},
	{"trail", sceneOf(3, process, "GPUParticles2D", uses+"trail_enabled = true;trail_lifetime = 0.4"), "Render.Mode=trail; Render.Points=9; Render.Interval=1/20"},
	{"sub-emitter", sceneOf(3, process+`sub_emitter_mode = 2;sub_emitter_amount_at_end = 5;[node name="Child" type="GPUParticles2D"]`, "GPUParticles2D", uses+`sub_emitter = NodePath("..")`), "SubEmitters=[Child death 5 5  0 0  0 0  1 1  true 0 0  false false false false false false false]"},
}

func checkFields(t *testing.T, e effect.Emitter, wants string) {
	t.Helper()
	for want := range strings.SplitSeq(wants, "; ") {
		path, _, _ := strings.Cut(want, "=")
		field := reflect.ValueOf(e)
		for name := range strings.SplitSeq(path, ".") {
			field = field.FieldByName(name)
		}
		if got := strings.TrimSpace(strings.NewReplacer("{", "", "}", "").Replace(fmt.Sprintf("%s=%v", path, field))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSettingsCarryOver(t *testing.T) {
	for _, c := range settings {
		t.Run(c.name, func(t *testing.T) {
			emitters := mustRead(t, c.scene).Effect.Emitters
			checkFields(t, emitters[len(emitters)-1], c.want)
		})
	}
}

func TestCurvesAreCubicHermite(t *testing.T) {
	for points, want := range map[string]func(float64) float64{
		hump: func(x float64) float64 { return 4 * x * (1 - x) },
		strings.Replace(hump, "(1, 0), -4", "(1, 2), 0", 1): func(x float64) float64 { return 4*x - 2*x*x },
	} {
		curve := mustRead(t, sceneOf(3, points, "CPUParticles2D", "scale_amount_curve = SubResource(1)")).Effect.Emitters[0].SizeOverLife.X
		for _, x := range []float64{0.25, 0.5, 0.75} {
			if got := curve.At(x); math.Abs(got-want(x)) > 1e-3 {
				t.Errorf("at %g got %g, want %g", x, got, want(x))
			}
		}
	}
}

func TestResourcesAndInstancesAreFoundThroughTheProject(t *testing.T) {
	const name = "testdata/project/scenes/hearth.tscn"
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := Read(&draft.Source{Name: name, Data: data, Files: assets.Disk(filepath.Dir(name))})
	if err != nil || len(d.Notes) > 0 {
		t.Fatal(d, err)
	}
	checkFields(t, d.Effect.Emitters[0], "Name=Left; Rate=50 50; Speed=40 40; Texture=strip.png; Size.X=8 8; Blend=additive; Frames.Regions=[16 0 8 8 24 0 8 8]; FrameSequence=[0 1]")
}

func TestGeneratedMeshesAreValid(t *testing.T) {
	for _, class := range []string{"CylinderMesh", "CapsuleMesh", "TorusMesh", "PrismMesh"} {
		d := mustRead(t, sceneOf(3, `[sub_resource type="`+class+`" id=1]`, "CPUParticles3D", "mesh = SubResource(1)"))
		if _, err := decode.Mesh(d.Files[string(d.Effect.Emitters[0].Render.Mesh)], nil); err != nil {
			t.Errorf("%s: %v", class, err)
		}
	}
}

func TestLossesAreReported(t *testing.T) {
	for want, scene := range map[string]string{
		"changed P: emitting":          sceneOf(3, "", "CPUParticles2D", "emitting = false"),
		"left out P: wobble":           sceneOf(3, "", "CPUParticles2D", "wobble = 1"),
		"left out P: process_material": sceneOf(3, `[sub_resource type="ShaderMaterial" id=1]`, "GPUParticles2D", uses),
		"left out P: material":         sceneOf(3, `[sub_resource type="ShaderMaterial" id=1]`, "CPUParticles2D", "material = SubResource(1)"),
		"missing P: texture":           sceneOf(3, `[ext_resource type="Texture2D" path="res://a.png" id=1]`, "CPUParticles2D", "texture = ExtResource(1)"),
		"left out P: sub_emitter":      sceneOf(3, process+"sub_emitter_mode = 2", "GPUParticles2D", uses+`sub_emitter = NodePath(".")`),
		"approximated P: turbulence":   sceneOf(3, process+"turbulence_enabled = true", "GPUParticles2D", uses),
	} {
		notes := mustRead(t, scene).Notes
		if !slices.ContainsFunc(notes, func(n draft.Note) bool { return string(n.Verdict)+" "+n.Setting == want }) {
			t.Errorf("no %q in %v", want, notes)
		}
	}
}

func TestBadScenesNameLineAndKey(t *testing.T) {
	for want, scene := range map[string]string{
		"a.tscn:4:1: amount: expected a number":      sceneOf(3, "", "CPUParticles2D", `amount = "x"`),
		"a.tscn:4:1: texture: no [ext_resource] has": sceneOf(3, "", "CPUParticles2D", "texture = ExtResource(9)"),
		"a.tscn:1:1: format:":                        sceneOf(1, "", "Particles2D", ""),
		"has 0 particle nodes":                       sceneOf(3, "", "Sprite2D", ""),
	} {
		if _, err := read(scene); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range settings {
		f.Add(c.scene)
	}
	for _, k := range []kind{gpu2D, gpu3D} {
		var all strings.Builder
		for _, tr := range processTrials(k) {
			all.WriteString(tr.needs + ";" + tr.property + ";")
		}
		f.Add(rig{kind: k, process: all.String(), material: fourFrames}.text())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !strings.HasPrefix(err.Error(), "a.tscn") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
