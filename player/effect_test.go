package player

import (
	"errors"
	"image/color"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
)

func TestALoadErrorGivesEachProblemsPlace(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want Problem
	}{
		"a bad value":       {"emitters:\n  - name: a\n    lifetime: -1\n", Problem{File: "a.fx.yaml", Line: 3, Column: 15, Key: "emitters[0].lifetime"}},
		"a missing texture": {"emitters:\n  - name: a\n    texture: b.png\n", Problem{File: "a.fx.yaml", Line: 3, Column: 14, Key: "emitters[0].texture"}},
	} {
		_, err := Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(c.text)}}, "a.fx.yaml")
		bad, ok := errors.AsType[*LoadError](err)
		if !ok || len(bad.Problems) != 1 {
			t.Fatalf("%s gives %v, want a LoadError with one problem", name, err)
		}
		c.want.Message = bad.Problems[0].Message
		equal(t, name, bad.Problems[0], c.want)
		equal(t, "text", err.Error(), c.want.String())
	}
	_, err := Load(fstest.MapFS{}, "a.fx.yaml")
	equal(t, "a missing file is fs.ErrNotExist", errors.Is(err, fs.ErrNotExist), true)
}

func TestParametersGiveTheirTypesAndFirstValues(t *testing.T) {
	got := load(t, `version: 1
parameters: [{name: heat, value: 2, min: -1, max: 3}, {name: hue, type: color, color: '#102030'}, {name: lure, type: point, point: {y: 2}}]`).Parameters()
	equal(t, "parameters", [3]Parameter(got), [3]Parameter{
		{Name: "heat", Type: ParameterNumber, Number: 2, Min: -1, Max: 3},
		{Name: "hue", Type: ParameterColor, Color: color.NRGBA{R: 0x10, G: 0x20, B: 0x30, A: 0xff}},
		{Name: "lure", Type: ParameterPoint, Point: engine.Vec3{Y: 2}},
	})
}

func TestAnEmitterIsCountedByItsName(t *testing.T) {
	in := start(t, `emitters: [{name: a, bursts: [{count: 2}]}, {name: b, bursts: [{count: 3}]}]`)
	in.Advance(step)
	equal(t, "counts", [3]int{in.CountOf("a"), in.CountOf("b"), in.CountOf("c")}, [3]int{2, 3, 0})
}

func TestANameMustBeAPathWithinTheFiles(t *testing.T) {
	files := fstest.MapFS{"fx/a.fx.yaml": {Data: []byte("emitters: [{name: a}]")}}
	for name, loads := range map[string]bool{
		"fx/a.fx.yaml": true, "./fx/a.fx.yaml": true,
		"../fx/a.fx.yaml": false, "./../fx/a.fx.yaml": false, "/fx/a.fx.yaml": false, "": false,
	} {
		_, err := Load(files, name)
		refused := errors.Is(err, fs.ErrInvalid) && strings.Contains(err.Error(), "must be an fs.FS path")
		if loads && err != nil || !loads && !refused {
			t.Errorf("%q gives %v", name, err)
		}
	}
}
