package unity

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

// projectFiles are the texts of a project, by name. Each is given a .meta, to which one of its own is added.
type projectFiles map[string]string

var dotMaterial = unitytest.Builtin(defaultParticleMaterial)

func (p projectFiles) try(prefab string) (*draft.Draft, error) {
	files := fstest.MapFS{}
	byGUID := map[string]string{}
	for name, text := range p {
		if !strings.HasSuffix(name, ".meta") {
			files[name] = &fstest.MapFile{Data: []byte(text)}
			files[name+".meta"] = &fstest.MapFile{Data: []byte(unitytest.Meta(name) + p[name+".meta"])}
			byGUID[unitytest.GUID(name)] = name
		}
	}
	d, err := Read(&draft.Source{Name: "fx.prefab", Data: []byte(prefab), Files: assets.In(files, "."), Locate: func(guid string) (string, error) {
		if name, ok := byGUID[guid]; ok {
			return name, nil
		}
		return "", errors.New("it is absent")
	}})
	if err != nil {
		return nil, err
	}
	return d, d.Finish()
}

func (p projectFiles) read(t *testing.T, prefab string) *draft.Draft {
	t.Helper()
	d, err := p.try(prefab)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// withMaterial gives the emitter of a system that has a material.
func (p projectFiles) withMaterial(t *testing.T, material string, renderer ...string) (*draft.Draft, effect.Emitter) {
	t.Helper()
	p["look.mat"] = material
	d := p.read(t, unitytest.Prefab("fx", unitytest.Ref("look.mat", unitytest.MaterialID), renderer...))
	return d, d.Effect.Emitters[0]
}

func wantRows(t *testing.T, d *draft.Draft, want ...string) {
	t.Helper()
	var got []string
	for _, e := range d.Effect.Emitters {
		got = append(got, e.Name)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the rows are %q, want %q", got, want)
	}
}

func wantLine(t *testing.T, d *draft.Draft, verdict draft.Verdict, words ...string) {
	t.Helper()
	if !slices.ContainsFunc(d.Notes, func(n draft.Note) bool {
		return n.Verdict == verdict && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(n.Setting+": "+n.Why, word) })
	}) {
		t.Errorf("no line says %s and %q: %v", verdict, words, d.Notes)
	}
}
