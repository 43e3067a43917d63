package godot

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

// A kind is a class of particle node in one version of Godot.
type kind struct {
	class  string
	format int
}

var (
	gpu2D, gpu3D       = kind{"GPUParticles2D", 3}, kind{"GPUParticles3D", 3}
	cpu2D, cpu3D       = kind{"CPUParticles2D", 3}, kind{"CPUParticles3D", 3}
	oldGPU2D, oldGPU3D = kind{"Particles2D", 2}, kind{"Particles", 2}
	oldCPU2D, oldCPU3D = kind{"CPUParticles2D", 2}, kind{"CPUParticles", 2}
)

func (k kind) gpu() bool  { return k.class[0] != 'C' }
func (k kind) flat() bool { return particleClasses[k.class] == 2 }

// A rig is a scene of one node, which gives 32 particles at once. They live 2 s, with no gravity or
// spread. Each field lists further properties, with semicolons for line ends.
type rig struct {
	kind
	node, process, material string
	// before and after are sections round the node.
	before, after string
	files         fstest.MapFS
}

// library is what every rig can refer to. Each curve has a texture, with "T" after its id.
var library = `[ext_resource type="Texture2D" path="res://four.png" id="four"];` +
	lineCurve("rise", 0, 1) + lineCurve("fall", 1, 0) + lineCurve("one", 1, 1) + lineCurve("zero", 0, 0) + lineCurve("slow", 100, 0) +
	xyzCurve("x", "one", "zero", "zero") + xyzCurve("y", "zero", "one", "zero") + xyzCurve("z", "zero", "zero", "one") +
	`[sub_resource type="Gradient" id="ramp"];colors = PackedColorArray(1, 0, 0, 1, 0, 0, 1, 1);` +
	`[sub_resource type="GradientTexture1D" id="rampT"];gradient = SubResource("ramp");`

func lineCurve(id string, from, to float64) string {
	return fmt.Sprintf(`[sub_resource type="Curve" id=%q];_data = [Vector2(0, %g), 0, %g, 0, 0, Vector2(1, %g), %[3]g, 0, 0, 0];`, id, from, to-from, to) +
		fmt.Sprintf(`[sub_resource type="CurveTexture" id="%sT"];curve = SubResource(%[1]q);`, id)
}

func xyzCurve(id, x, y, z string) string {
	return fmt.Sprintf(`[sub_resource type="CurveXYZTexture" id=%q];curve_x = SubResource(%q);curve_y = SubResource(%q);curve_z = SubResource(%q);`, id, x, y, z)
}

// both sets each end of a Godot 4 parameter.
func both(name string, value float64) string {
	return fmt.Sprintf("%s_min = %g;%[1]s_max = %[2]g;", name, value)
}

func (r rig) text() string {
	process := "gravity = Vector3(0, 0, 0);spread = 0;" + r.process
	node := "amount = 32;lifetime = 2;one_shot = true;explosiveness = 1;"
	sections := library
	switch {
	case r.flat():
		sections += `[sub_resource type="CanvasItemMaterial" id="look"];` + r.material + ";"
		node += `material = SubResource("look");texture = ExtResource("four");`
	default:
		sections += `[sub_resource type="StandardMaterial3D" id="look"];albedo_texture = ExtResource("four");` + r.material +
			`;[sub_resource type="QuadMesh" id="quad"];material = SubResource("look");`
		node += map[bool]string{true: "draw_pass_1", false: "mesh"}[r.gpu()] + ` = SubResource("quad");`
	}
	if r.gpu() {
		sections += `[sub_resource type="ParticleProcessMaterial" id="process"];` + process + ";"
		process = `process_material = SubResource("process")`
	}
	return sceneOf(r.format, sections+r.before, r.class, node+process+";"+r.node+";"+r.after)
}

func (r rig) read(t *testing.T) *draft.Draft {
	t.Helper()
	files := fstest.MapFS{"four.png": {Data: drafttest.PNG(t, 8, 2, 255)}}
	for name, file := range r.files {
		files[name] = file
	}
	d, err := Read(&draft.Source{Name: "a.tscn", Data: []byte(r.text()), Files: assets.In(files, "scenes")})
	if err == nil {
		err = d.Finish()
	}
	if err != nil {
		t.Fatalf("%v in\n%s", err, strings.TrimSpace(r.text()))
	}
	return d
}

func vectorOf(v [3]float32) vector { return vector{float64(v[0]), float64(v[1]), float64(v[2])} }
