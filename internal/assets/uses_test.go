package assets

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestUsesGivesEverySettingThatNamesAFile(t *testing.T) {
	fx := effect.New()
	fx.Emitters = []effect.Emitter{effect.NewEmitter("built-in"), effect.NewEmitter("files")}
	var want []string
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		switch isMesh := s.Type == reflect.TypeFor[effect.Mesh](); {
		case at == "emitters" || at.Within("emitters[0]"):
		case s.Kind == decl.List:
			value.Set(reflect.Append(value, s.DefaultItem()))
		case s.Kind == decl.Section && value.Kind() == reflect.Pointer:
			value.Set(reflect.New(s.Type.Elem()))
		case isMesh || s.Type == reflect.TypeFor[effect.Texture]() || s.Type == reflect.TypeFor[effect.PaletteFile]():
			value.SetString("file of " + string(at))
			want = append(want, fmt.Sprint(at, value.String(), isMesh))
		}
	})
	var got []string
	for use := range Uses(fx) {
		got = append(got, fmt.Sprint(decl.Path(use.Key()), use.Name, use.IsMesh))
	}
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("Uses must list each setting that names a file, in the order declared:\ngot  %q\nwant %q", got, want)
	}
}
