package assets

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestFilesMayComeToJustSoMuchTogether(t *testing.T) {
	var million bytes.Buffer
	if err := png.Encode(&million, image.NewPaletted(image.Rect(0, 0, 1000, 1000), color.Palette{color.White})); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		setting decl.Path
		content []byte
		most    int
		want    error
	}{
		{"texture", million.Bytes(), limits.EffectPixels / 1_000_000, ErrTooManyPixels},
		{"shape.texture", make([]byte, 2<<20), limits.EffectAssetBytes >> 21, ErrTooManyBytes},
		{"render.mesh", []byte("v 0 0 0\n" + strings.Repeat("f 1 1 1\n", 50_000)), limits.EffectTriangles / 50_000, ErrTooManyTriangles},
	} {
		files, fx := fstest.MapFS{"small.png": {Data: pngOfWidth(t, 1)}}, effect.New()
		set := In(files, ".")
		for n := range c.most + 1 {
			if n == c.most && set.For(fx) != set {
				t.Errorf("%s: %d files are refused", c.setting, n)
			}
			name := fmt.Sprint(n)
			files[name] = &fstest.MapFile{Data: c.content}
			e := decl.New[effect.Emitter]()
			fx.Emitters = append(fx.Emitters, e, e) // A file counts once, however many name it.
			for _, i := range []int{2 * n, 2*n + 1} {
				fx = decl.With(fx, decl.Path(fmt.Sprintf("emitters[%d].%s", i, c.setting)), name)
			}
		}
		if _, err := set.For(fx).Texture("small.png"); !errors.Is(err, c.want) || len(set.textures) > 0 {
			t.Errorf("%s: one more gives %v, with %d textures decoded", c.setting, err, len(set.textures))
		}
	}
}

func TestUsesKnowsEverySettingThatNamesAFile(t *testing.T) {
	blank := effect.New()
	blank.Emitters = []effect.Emitter{decl.New[effect.Emitter]()}
	fx := blank
	want := map[string]bool{}
	got := map[string]bool{}
	decl.Walk(blank, func(at decl.Path, _ *decl.Setting, value reflect.Value) {
		if isMesh := value.Type() == reflect.TypeFor[effect.Mesh](); isMesh || value.Type() == reflect.TypeFor[effect.Texture]() {
			fx, want[string(at)] = decl.With(fx, at, "a"), isMesh
		}
	})
	for use := range Uses(fx) {
		got[use.Key()] = use.IsMesh
	}
	if len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPlainStemSuitsEverySystem(t *testing.T) {
	for name, want := range map[string]string{
		"art/fire.png": "fire", `..\..\fire.png`: "fire", "C:fire.png": "C-fire", "../.profile": "texture", ".hidden.png": "hidden",
		"..": "texture", "NUL.png": "texture", "com1.a.png": "texture", "cone.png": "cone", "a\n\xffb.png": "a--b", "é.2.png": "é.2",
	} {
		if got := PlainStem(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
