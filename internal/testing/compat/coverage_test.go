package compat

import (
	"reflect"
	"regexp"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var listIndex = regexp.MustCompile(`\[\d+\]`)

// uses gives what the frozen files put to use: "KEY" away from its default, "KEY: VALUE", and easings.
func uses(t *testing.T) map[string]bool {
	used := map[string]bool{}
	for _, name := range effectNames() {
		fx := open(t, name).File.Effect
		decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
			if s.Kind != decl.Value || decl.Inactive(fx, at) != "" {
				return
			}
			key := listIndex.ReplaceAllString(string(at), "")
			used[key] = used[key] || !s.IsDefault(value)
			used[key+": "+effect.Spelling(s, value)] = true
			switch value := value.Interface().(type) {
			case effect.Texture:
				used["the texture "+string(value)] = true
			case effect.Mesh:
				used["the mesh "+string(value)] = true
			case effect.AxisCurves:
				for _, key := range value.X.Keys {
					used["the easing "+key.Ease.String()] = true
				}
			}
		})
	}
	return used
}

func TestEveryKeyAndChoiceIsInAFrozenFile(t *testing.T) {
	used := uses(t)
	need := func(what string) {
		if !used[what] {
			t.Errorf("no file in testdata/v1 uses %s; add a file that does, and edit none", what)
		}
	}
	eachKey("", decl.Of[effect.Effect](), func(at decl.Path, s *decl.Setting) {
		if s.Kind == decl.Value {
			need(string(at))
		}
		for _, choice := range s.Choices {
			need(string(at) + ": " + choice)
		}
	})
	for _, name := range builtin.Names() {
		need("the texture " + effect.BuiltinPrefix + name)
	}
	for _, name := range assets.BuiltinMeshes() {
		need("the mesh " + effect.BuiltinPrefix + name)
	}
	for ease := range curves.Bezier + 1 {
		need("the easing " + ease.String())
	}
}
