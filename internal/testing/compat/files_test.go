package compat

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var folder = os.DirFS("../../../testdata/v1")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func effectNames() []string {
	return slices.Concat(must(fs.Glob(folder, "*.fx.yaml")), must(fs.Glob(folder, "*.fxpack")))
}

func open(t *testing.T, name string) *source.Source {
	t.Helper()
	opened, err := source.Load(folder, name)
	if err != nil {
		t.Fatalf("a version 1 file must always load:\n%v", err)
	}
	return opened
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func TestNoFrozenFileIsEditedOrRemoved(t *testing.T) {
	for name, seal := range seals {
		if data, err := fs.ReadFile(folder, name); err != nil || digest(data) != seal {
			t.Errorf("%s is frozen, but is changed or gone; put it back, and add another file if need be", name)
		}
	}
	for _, name := range must(fs.Glob(folder, "[a-z]*")) {
		if seals[name] == "" {
			t.Errorf("a new file needs its line in seals_test.go:\n%q: %q,", name, digest(must(fs.ReadFile(folder, name))))
		}
	}
}

func TestFrozenEffectsSaveToTheSameBytes(t *testing.T) {
	for _, name := range must(fs.Glob(folder, "*.fx.yaml")) {
		file, text := open(t, name).File, must(fs.ReadFile(folder, name))
		if !bytes.Equal(file.Bytes(file.Effect), text) {
			t.Errorf("%s changes when it is opened and saved", name)
		}
		edited := must(file.Rewritten(name, decl.With(file.Effect, "seed", int64(123))))
		if back := edited.Bytes(file.Effect); edited.SameText(file) || !bytes.Equal(back, text) {
			t.Errorf("%s, after an edit is saved and then undone, is\n%s", name, back)
		}
		afresh := must(new(effect.File).Rewritten(name, file.Effect))
		if !decl.Equal(reflect.ValueOf(afresh.Effect), reflect.ValueOf(file.Effect)) {
			t.Errorf("%s says something else when it is written afresh", name)
		}
	}
}

func TestAFrozenBundlePacksToTheSameBytes(t *testing.T) {
	for _, name := range must(fs.Glob(folder, "*.fxpack")) {
		opened, path := open(t, name), filepath.Join(t.TempDir(), name)
		if _, err := exportable(opened).Write(t.Context(), export.Settings{Format: export.FormatBundle}, export.Options{Path: path}); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(must(os.ReadFile(path)), must(fs.ReadFile(folder, name))) {
			t.Errorf("%s changes when it is packed again", name)
		}
	}
}

// eachKey visits every declared key, by a path with no indices.
func eachKey(at decl.Path, section *decl.Setting, visit func(decl.Path, *decl.Setting)) {
	for _, s := range section.Fields {
		visit(at.Key(s.Key), s)
		eachKey(at.Key(s.Key), s, visit)
	}
}

func TestDefaultsAreTheFrozenOnes(t *testing.T) {
	var now, frozen []string
	eachKey("", decl.Of[effect.Effect](), func(at decl.Path, s *decl.Setting) {
		if s.Kind == decl.Value {
			now = append(now, string(at)+": "+effect.Spelling(s, s.Default()))
		}
	})
	for _, name := range must(fs.Glob(folder, "defaults*.txt")) {
		frozen = append(frozen, strings.Split(strings.TrimSpace(string(must(fs.ReadFile(folder, name)))), "\n")...)
	}
	for _, line := range frozen {
		if !slices.Contains(now, line) {
			t.Errorf("keys and their defaults are frozen, and this is changed or gone: %s", line)
		}
	}
	if fresh := slices.DeleteFunc(now, func(line string) bool { return slices.Contains(frozen, line) }); len(fresh) > 0 && !t.Failed() {
		t.Errorf("new keys need a new file, testdata/v1/defaults-NAME.txt, of these lines:\n%s", strings.Join(fresh, "\n"))
	}
}
