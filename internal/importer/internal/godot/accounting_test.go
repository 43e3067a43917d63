package godot

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

// A trial is one property with a value that is not its default.
type trial struct {
	// needs are the properties without which it does nothing in Godot.
	needs, property string
	// only picks the nodes that have it, by any of "gpu", "cpu", "2", "3" (dimensions), "old" and "new".
	only string
	// named is what a line of the report may call it, if not by its key.
	named string
}

func (tr trial) suits(k kind) bool {
	is := map[string]bool{"gpu": k.gpu(), "cpu": !k.gpu(), "2": k.flat(), "3": !k.flat(), "old": k.format == 2, "new": k.format != 2}
	for word := range strings.FieldsSeq(tr.only) {
		if !is[word] {
			return false
		}
	}
	return true
}

var nodeTrials = []trial{
	{property: "emitting = false"}, {property: "visible = false"}, {property: "amount = 5"}, {property: "lifetime = 3"},
	{property: "one_shot = false"}, {property: "preprocess = 1"}, {property: "speed_scale = 2"}, {property: "explosiveness = 0.5"},
	{needs: "explosiveness = 0", property: "randomness = 0.5"}, {needs: "explosiveness = 0", property: "fract_delta = false"},
	{property: "fixed_fps = 12"}, {property: "seed = 4", only: "new"}, {property: "script = ExtResource(\"four\")"},
	{property: "local_coords = true", only: "new"}, {property: "local_coords = false", only: "old"},
	{property: "amount_ratio = 0.5", only: "gpu new"}, {property: "interp_to_end = 0.5", only: "gpu new"},
	{property: "interpolate = false", only: "gpu new"}, {property: "draw_order = 2", only: "gpu new"},
	{property: "trail_enabled = true", only: "gpu new"}, {needs: "trail_enabled = true", property: "trail_lifetime = 1", only: "gpu new"},
	{property: `sub_emitter = NodePath("Other")`, only: "gpu new"},
	{property: "transform_align = 1", only: "gpu 3 new"}, {property: "transform_align = 2", only: "gpu 3 new"},
	{property: `draw_pass_2 = SubResource("quad")`, only: "gpu 3"}, {property: "transparency = 0.5", only: "3 new"},
	{property: "transform = Transform3D(1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)", only: "3"},
	{property: "position = Vector2(1, 0)", only: "2"}, {property: "rotation = 1", only: "2"}, {property: "skew = 0.5", only: "2 new"},
	{property: "scale = Vector2(2, 2)", only: "2"}, {property: "texture_filter = 1", only: "2 new"}, {property: "texture_filter = 2", only: "2 new"},
	{property: "modulate = Color(1, 0, 0, 1)", only: "2"}, {property: "self_modulate = Color(1, 0, 0, 1)", only: "2"},
}

func processTrials(k kind) []trial {
	const (
		moving    = "initial_velocity = 5;initial_velocity_min = 5;"
		turbulent = moving + "turbulence_enabled = true"
		red       = "color = Color(1, 0, 0, 1);"
	)
	flag := "flag_"
	texture := ""
	scale := "scale_amount"
	ring := "emission_shape = 5;"
	if k.format != 2 {
		flag = "particle_flag_"
		ring = "emission_shape = 6;"
	}
	if k.gpu() {
		texture = "T"
		scale = "scale"
	}
	trials := []trial{
		{property: "gravity = Vector3(1, 2, 0)"}, {property: "lifetime_randomness = 0.5"},
		{needs: moving, property: "direction = Vector3(0, 1, 0)"}, {needs: moving, property: "spread = 30"},
		{needs: moving + "spread = 30", property: "flatness = 0.5", only: "3"}, {needs: moving + "spread = 30", property: "flatness = 0.5", only: "gpu"},
		{needs: moving, property: flag + "align_y = true", named: "align_y"},
		{needs: "angle = 30;angle_min = 30", property: flag + "rotate_y = true", only: "3", named: "rotate_y"},
		{property: flag + "rotate_y = true", only: "gpu 2", named: "rotate_y"},
		{property: "emission_shape = 1"}, {property: "emission_shape = 2"}, {property: "emission_shape = 4"},
		{needs: "emission_shape = 1", property: "emission_sphere_radius = 3"},
		{needs: ring, property: "emission_ring_radius = 3"}, {needs: ring, property: "emission_ring_inner_radius = 0.5"},
		{needs: ring, property: "emission_ring_height = 0.1", only: "3"}, {needs: ring, property: "emission_ring_axis = Vector3(0, 1, 2)"},
		{needs: ring, property: "emission_ring_cone_angle = 45", only: "new"},
		{property: `emission_color_texture = SubResource("rampT")`, only: "gpu"}, {property: "emission_colors = PackedColorArray(1, 0, 0, 1)", only: "cpu"},
		{property: red, named: "color"}, {property: "color = Color(1, 1, 1, 0.5)", named: "alpha"},
		{property: `color_ramp = SubResource("ramp` + texture + `")`, named: "color"},
		{property: `color_initial_ramp = SubResource("ramp` + texture + `")`, named: "color"},
		{needs: "split_scale = true", property: `scale_curve_y = SubResource("rise")`, only: "cpu new"},
		{property: "trail_divisor = 2", only: "gpu old"},
	}
	for _, tr := range []trial{
		{property: offset100}, {needs: "emission_shape = 1", property: "emission_shape_scale = Vector3(2, 1, 1)"},
		{property: "velocity_pivot = Vector3(1, 0, 0)"}, {property: "inherit_velocity_ratio = 0.5"},
		{needs: moving + both("damping", 1), property: "particle_flag_damping_as_friction = true"},
		{property: `velocity_limit_curve = SubResource("fallT")`}, {property: `scale_curve = SubResource("y")`},
		{property: `alpha_curve = SubResource("fallT")`, named: "color"}, {property: `emission_curve = SubResource("fallT")`, named: "color"},
		{property: "turbulence_enabled = true"}, {needs: turbulent, property: "turbulence_initial_displacement_max = 5"},
		{needs: turbulent, property: "turbulence_noise_speed_random = 1", named: "turbulence"},
		{property: "collision_mode = 1"}, {property: "sub_emitter_mode = 1"},
	} {
		tr.only = "gpu new"
		trials = append(trials, tr)
	}
	parameters := map[string]string{
		"initial_velocity": "", "angular_velocity": "", "orbit_velocity": "", "linear_accel": "", "radial_accel": "",
		"tangential_accel": "", "damping": "", "angle": "", scale: "", "hue_variation": "", "anim_speed": "", "anim_offset": "",
		"radial_velocity": "gpu new", "directional_velocity": "gpu new", "scale_over_velocity": "gpu new",
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		only := parameters[name]
		value := both(name, 0.6)
		random := name + "_min = 0.1"
		if k.format == 2 {
			value = name + " = 0.6;"
			random = name + "_random = 0.9"
		}
		trials = append(trials, trial{red, value, only, name}, trial{red + value, random, only, name})
		if name != "initial_velocity" {
			trials = append(trials, trial{red + value, fmt.Sprintf(`%s_curve = SubResource("rise%s")`, name, texture), only, name})
		}
	}
	return trials
}

// Every property of Godot's particle nodes and process materials, in each mode that changes its meaning.
func TestEveryPropertyIsCarriedOverOrReported(t *testing.T) {
	const shown = "vertex_color_use_as_albedo = true;flags_transparent = true;billboard_keep_scale = true;"
	for _, k := range []kind{gpu2D, gpu3D, cpu2D, cpu3D, oldGPU2D, oldGPU3D, oldCPU2D, oldCPU3D} {
		modes := map[string]rig{
			"plain":     {kind: k},
			"disable_z": {kind: k, process: map[int]string{2: oldNoZ, 3: noZ}[k.format], material: shown},
			"animated":  {kind: k, material: shown + fourFrames},
			"shader":    {kind: k, before: plainShader, node: shaded},
		}
		for mode, base := range modes {
			unchanged := map[string]*draft.Draft{}
			try := func(tr trial, add func(r *rig, properties string)) {
				if !tr.suits(k) {
					return
				}
				before := base
				add(&before, tr.needs+";")
				after := before
				add(&after, tr.property)
				name, _, _ := strings.Cut(tr.property, " ")
				if tr.named != "" {
					name = tr.named
				}
				if unchanged[before.text()] == nil {
					unchanged[before.text()] = before.read(t)
				}
				if !drafttest.Accounted(unchanged[before.text()], after.read(t), name) {
					t.Errorf("%v, %s: %s is dropped in silence", k, mode, tr.property)
				}
			}
			for _, tr := range nodeTrials {
				try(tr, func(r *rig, properties string) { r.node += properties })
			}
			for _, tr := range processTrials(k) {
				try(tr, func(r *rig, properties string) { r.process += properties })
			}
		}
	}
}
