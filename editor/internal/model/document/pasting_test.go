package document_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

func openText(t *testing.T, path, text string) *document.Document {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return openPath(t, path)
}

func openPath(t *testing.T, path string) *document.Document {
	t.Helper()
	from, err := ondisk.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return document.Open(from)
}

func textOf(fx *effect.Effect) string { return string(new(effect.File).Bytes(fx)) }

func expectEffect(t *testing.T, d *document.Document, want string) {
	t.Helper()
	file, err := effect.Parse("want", []byte(want))
	if err != nil {
		t.Fatal(err)
	}
	if got := textOf(d.Effect()); got != textOf(file.Effect) {
		t.Errorf("got\n%s\nwant\n%s", got, textOf(file.Effect))
	}
}

func TestEverySettingPastesAsItWasCopied(t *testing.T) {
	for seed := range uint64(3) {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 2)))
		d := openText(t, filepath.Join(t.TempDir(), "a.fx.yaml"), textOf(fx))
		before := d.Effect()
		decl.Walk(before, func(path decl.Path, s *decl.Setting, _ reflect.Value) {
			if s.Kind == decl.List {
				return
			}
			if _, err := d.Paste(path, d.Copy(path)); err != nil || d.Effect() != before {
				t.Fatalf("seed %d, %s as %q: changed or refused: %v", seed, path, d.Copy(path), err)
			}
		})
	}
}

func TestTypedTextPastes(t *testing.T) {
	for _, c := range []struct{ path, text, want string }{
		{".lifetime", "[1, 2]", "{name: a, lifetime: [1, 2]}"},
		{".lifetime", "  speed: [1, 2] # another's\r\n", "{name: a, lifetime: [1, 2]}"},
		{".tint", "#ff8000", "{name: a, tint: '#ff8000'}"},
		{".sizeOverLife", "sizeOverLife: [0, 1]", "{name: a, sizeOverLife: [0, 1]}"},
		{".forces", "type: wind", "{name: a, forces: [{type: wind}]}"},
		{"", "rate: 3\nseed: 4", "{name: a}, {name: emitter, rate: 3, seed: 4}"},
		{"", "version: 1\nname: whole file\nemitters: [{name: b}]", "{name: a}, {name: b}"},
	} {
		d := openText(t, filepath.Join(t.TempDir(), "a.fx.yaml"), "emitters: [{name: a}]")
		if _, err := d.Paste(effect.EmitterPath(0)+decl.Path(c.path), c.text); err != nil {
			t.Errorf("%q: %v", c.text, err)
		}
		expectEffect(t, d, "emitters: ["+c.want+"]")
	}
}

func TestAWrongPasteSaysWhyAndChangesNothing(t *testing.T) {
	for _, c := range []struct{ path, text, why string }{
		{".lifetime", "", "no text"},
		{".lifetime", "-1", "lifetime: must be"},
		{".lifetime", "[1, 2", "line 1"},
		{".rate", "{param: heat}", "no number parameter called"},
		{".subEmitters", "emitter: a", "circle"},
		{"", "name: b\nrat: 3", "line 2: emitters[0].rat: unknown key"},
		{"", "Dear Sir", "must be a list"},
	} {
		d := openText(t, filepath.Join(t.TempDir(), "a.fx.yaml"), "emitters: [{name: a}]")
		if _, err := d.Paste(effect.EmitterPath(0)+decl.Path(c.path), c.text); err == nil || !strings.Contains(err.Error(), c.why) || d.CanUndo() {
			t.Errorf("%q gives %v, want %q and no edit", c.text, err, c.why)
		}
	}
}

func TestAnEmitterBringsItsChildrenTexturesAndParametersToAnotherFile(t *testing.T) {
	folder := t.TempDir()
	from := openText(t, filepath.Join(folder, "a.fx.yaml"), `parameters: [{name: unused}, {name: heat, max: 9}, {name: glow}]
emitters:
  - {name: rocket, rate: {param: heat}, texture: tex/a.png, subEmitters: [{emitter: pop}]}
  - {name: other}
  - {name: pop, seed: 5, opacity: {param: glow}}`)
	to := openText(t, filepath.Join(folder, "boss", "b.fx.yaml"), "parameters: [{name: heat, type: color}]\nemitters: [{name: pop, tint: {param: heat}}]")
	if _, err := to.Paste(document.EmittersPath, from.Copy(effect.EmitterPath(0))); err != nil {
		t.Fatal(err)
	}
	expectEffect(t, to, `parameters: [{name: heat, type: color}, {name: heat 2, max: 9}, {name: glow}]
emitters:
  - {name: pop, tint: {param: heat}}
  - {name: rocket, rate: {param: heat 2}, texture: ../tex/a.png, subEmitters: [{emitter: pop 2}]}
  - {name: pop 2, seed: 5, opacity: {param: glow}}`)
}

func TestAPastedTwinHasParticlesOfItsOwn(t *testing.T) {
	d := document.New()
	if _, err := d.Paste(document.EmittersPath, d.Copy(effect.EmitterPath(0))); err != nil {
		t.Fatal(err)
	}
	if e := d.Effect().Emitters; e[0].OwnSeed() == e[1].OwnSeed() {
		t.Error("both have one seed")
	}
}
