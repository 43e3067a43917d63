package unity

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	"github.com/fxeditor/fxeditor/render"
)

// usualSystem has one particle of size 1, at rest for 4 seconds.
const usualSystem = `serializedVersion=8 lengthInSec=5 looping=0 moveWithTransform=0 scalingMode=0
	InitialModule.enabled=1 InitialModule.startLifetime=4 InitialModule.startSpeed=0 InitialModule.startSize=1
	EmissionModule.enabled=1 EmissionModule.m_Bursts.0.countCurve=1
	R.serializedVersion=6 R.m_Enabled=1 R.m_Materials.0.fileID=10301 R.m_Materials.0.guid=0000000000000000f000000000000000 `

// Turns of a Transform, and a burst that fills a shape.
const (
	upright    = " T.m_LocalRotation=-0.70710678,0,0,0.70710678 "
	facingEast = " T.m_LocalRotation=0,0.70710678,0,0.70710678 "
	crowd      = " EmissionModule.m_Bursts.0.countCurve=900 "
	holder     = " EmissionModule.enabled=0 "
)

// A keyTree is a map of a prefab in the making. One whose keys are numbers is a list.
type keyTree struct {
	text  string
	items map[string]*keyTree
}

// set takes 1..2 for a random number, 1>2 for a straight curve, and 1,2,3 for a vector. A module that is named is on.
func (n *keyTree) set(path, value string) {
	if module, _, ok := strings.Cut(path, "."); ok && strings.HasSuffix(module, "Module") && n.items[module] == nil {
		n.put(module+".enabled", "1")
	}
	if low, high, ok := strings.Cut(value, ".."); ok {
		n.put(path+".minMaxState", "3")
		n.put(path+".minScalar", low)
		n.put(path+".scalar", high)
	} else if from, to, ok := strings.Cut(value, ">"); ok {
		a, _ := strconv.ParseFloat(from, 64)
		b, _ := strconv.ParseFloat(to, 64)
		n.put(path+".minMaxState", "1")
		n.put(path+".scalar", "1")
		for i, v := range []float64{a, b} {
			n.put(fmt.Sprintf("%s.maxCurve.m_Curve.%d", path, i), fmt.Sprintf("{time: %d, value: %g, inSlope: %g, outSlope: %[3]g}", i, v, b-a))
		}
	} else if strings.Contains(value, ",") {
		for i, part := range strings.Split(value, ",") {
			n.put(path+"."+"xyzw"[i:i+1], part)
		}
	} else {
		n.put(path, value)
	}
}

func (n *keyTree) put(path, value string) {
	for key := range strings.SplitSeq(path, ".") {
		if n.items == nil {
			*n = keyTree{items: map[string]*keyTree{}}
		}
		if n.items[key] == nil {
			n.items[key] = &keyTree{}
		}
		n = n.items[key]
	}
	*n = keyTree{text: value}
}

func (n *keyTree) lines() (lines []string) {
	for _, key := range slices.Sorted(maps.Keys(n.items)) {
		item := n.items[key]
		below := item.lines()
		_, err := strconv.Atoi(key)
		switch {
		case err == nil && below == nil:
			lines = append(lines, "- "+item.text)
		case err == nil:
			lines = append(lines, "- "+below[0])
			below = below[1:]
		default:
			lines = append(lines, strings.TrimSpace(key+": "+item.text))
		}
		for _, line := range below {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// shuriken imports a prefab of systems called s0, s1 and so on, of which the first holds the rest. Each is
// usualSystem with some settings, as PATH=VALUE. T. starts a path in its Transform and R. one in its renderer.
// System n's ID is n3, and its Transform's n2.
func shuriken(t testing.TB, systems ...string) *draft.Draft {
	t.Helper()
	text := "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
	for i, settings := range systems {
		var object, transform, particles, renderer keyTree
		object.put("m_Name", "s"+strconv.Itoa(i))
		object.put("m_IsActive", "1")
		for j, part := range []*keyTree{&transform, &particles, &renderer} {
			part.put("m_GameObject", fmt.Sprintf("{fileID: %d}", 10*i+1))
			object.put(fmt.Sprintf("m_Component.%d.component", j), fmt.Sprintf("{fileID: %d}", 10*i+2+j))
		}
		transform.put("m_Father", fmt.Sprintf("{fileID: %d}", 2*min(i, 1)))
		for child := 1; i == 0 && child < len(systems); child++ {
			transform.put("m_Children."+strconv.Itoa(child), fmt.Sprintf("{fileID: %d}", 10*child+2))
		}
		for setting := range strings.FieldsSeq(usualSystem + settings) {
			path, value, _ := strings.Cut(setting, "=")
			if rest, ok := strings.CutPrefix(path, "T."); ok {
				transform.set(rest, value)
			} else if rest, ok := strings.CutPrefix(path, "R."); ok {
				renderer.set(rest, value)
			} else {
				particles.set(path, value)
			}
		}
		for j, part := range []*keyTree{&object, &transform, &particles, &renderer} {
			kind := []string{"GameObject", "Transform", "ParticleSystem", "ParticleSystemRenderer"}[j]
			text += fmt.Sprintf("--- !u!%d &%d\n%s:\n  %s\n", []int{1, 4, 198, 199}[j], 10*i+1+j, kind, strings.Join(part.lines(), "\n  "))
		}
	}
	d, err := Read(&draft.Source{Name: "test.prefab", Data: []byte(text), Files: assets.In(fstest.MapFS{}, ".")})
	if err == nil {
		err = d.Finish()
	}
	if err != nil {
		t.Fatalf("%q: %v", systems, err)
	}
	return d
}

// stateOf gives that of the first emitter that a system became.
func stateOf(t testing.TB, d *draft.Draft, name string, time float64) dump.Emitter {
	t.Helper()
	for _, e := range dump.Of(drafttest.Play(t, d, time), true).Emitters {
		if slices.Contains(strings.Split(e.Name, "/"), name) && (strings.HasSuffix(e.Name, name) || strings.HasSuffix(e.Name, name+"/particles")) {
			return e
		}
	}
	t.Fatalf("there is no emitter for %s", name)
	return dump.Emitter{}
}

// A drawnQuad has its corners in the world, in Unity's axes, clockwise from the picture's top left.
type drawnQuad [4]vec

func (q drawnQuad) centre() vec { return q[0].plus(q[2]).scaled(0.5) }
func (q drawnQuad) right() vec  { return q[1].plus(q[0].scaled(-1)) }
func (q drawnQuad) up() vec     { return q[0].plus(q[3].scaled(-1)) }

// drawnQuads gives all that is drawn, for a camera that looks along Unity's +Z.
func drawnQuads(t testing.TB, d *draft.Draft, time float64) (quads []drawnQuad) {
	t.Helper()
	world := geometry.Matrix{X: geometry.Vec4{X: 1}, Y: geometry.Vec4{Y: 1}, Z: geometry.Vec4{Z: 1}, Origin: geometry.Vec4{W: 1}}
	projection := geometry.NewProjection(world, geometry.Vec3{X: 1}, geometry.Vec3{Y: 1}, geometry.Vec3{Z: 1})
	frame := drafttest.Play(t, d, time).Frame(render.Camera{Height: 10})
	for _, batch := range frame.Batches {
		batch.Mesh = nil
		for _, instance := range batch.Instances {
			var q drawnQuad
			for i, corner := range projection.Corners(nil, &batch, &instance) {
				q[i] = vec{corner.At.X, corner.At.Y, -corner.At.Z}
			}
			quads = append(quads, q)
		}
	}
	if len(quads) == 0 {
		t.Fatalf("nothing is drawn at %g s", time)
	}
	return quads
}

func wantVec(t testing.TB, what string, got, want vec, within float64) {
	t.Helper()
	if !(got.plus(want.scaled(-1)).length() <= within) {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

func wantNumber(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4g, want %.4g", what, got, want)
	}
}
