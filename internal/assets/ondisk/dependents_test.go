package ondisk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestRenamesReachEveryFileThatNamesThem(t *testing.T) {
	// Each pair in «» is the word before and after. Sparks is renamed, smoke joins a group, and so on.
	files := map[string]string{
		"go.mod": "",
		"shared/hit.fx.yaml": `parameters: [{name: «power|force»}]
emitters: [{name: «sparks|embers», subEmitters: [{emitter: «smoke|haze/smoke»}]}, «{name: smoke}|{name: haze, emitters: [{name: smoke}]}»]`,
		"shared/poison.fx.yaml": `extends: hit.fx.yaml # Mine.
parameters: [{name: «power|force», value: 1}]
exports: [{inputs: {set: {«power|force»: 0}}}]
overrides:
  # Green.
  «sparks|embers».Rate:   {param: «power|force»} # Beside.
  "«sparks|embers».subEmitters[0].emitter": own
  «smoke|haze/smoke».subEmitters: [{emitter: own}]
emitters: [{name: own}, {name: first, subEmitters: [{emitter: «sparks|embers»}]}]`,
		"fx/bolt.fx.yaml": `parameters: [{name: power}]
emitters:
  - {name: sparks, subEmitters: [{emitter: «g/a/sparks|g/a/embers»}]}
  - name: g
    emitters:
      - {name: a, effect: ../shared/poison.fx.yaml, set: {«power|force»: {param: power}}}
      - {name: b, effect: other.fx.yaml, set: {power: 1}, overrides: {sparks.rate: 2}}`,
		"fx/boss.fx.yaml":   "extends: bolt.fx.yaml\r\noverrides: {sparks.rate: {param: power}, «g/a/smoke|g/a/haze/smoke».size: 2, g/b/sparks.subEmitters: [{emitter: «a/sparks|a/embers»}]}\r\n",
		"fx/other.fx.yaml":  "parameters: [{name: power}]\nemitters: [{name: sparks}]",
		"fx/plain.fx.yaml":  "emitters: [{name: a, effect: ../shared/hit.fx.yaml}]",
		"fx/broken.fx.yaml": "emitters: [",
	}
	pair := regexp.MustCompile(`«(.*?)\|(.*?)»`)
	root := project.Resolve(t.TempDir())
	write := func(name, side string) {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(pair.ReplaceAllString(files[name], side)), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	for name := range files {
		write(name, "$1")
	}
	hit := filepath.Join(root, "shared", "hit.fx.yaml")
	before, err := Open(hit)
	if err != nil {
		t.Fatal(err)
	}
	write("shared/hit.fx.yaml", "$2")
	if _, err := Open(filepath.Join(root, "shared", "poison.fx.yaml")); !strings.Contains(fmt.Sprint(err), `poison.fx.yaml:6:18: overrides.sparks.Rate: the other effect has no emitter called "sparks"`) {
		t.Errorf("before the update: %v", err)
	}

	dependents := Dependents(t.Context(), hit, before.File.Effect, effect.Renames{
		Rows: map[string]string{"sparks": "embers", "smoke": "haze/smoke"}, Parameters: map[string]string{"power": "force"},
	})
	if len(dependents) != 3 {
		t.Errorf("found %d files, want poison, bolt and boss", len(dependents))
	}
	for _, d := range dependents {
		if err := d.Update(); err != nil {
			t.Error(err)
		}
		if d.Update() == nil {
			t.Errorf("%s was written over after it had changed", d.Path)
		}
	}
	for name, text := range files {
		if got, _ := os.ReadFile(filepath.Join(root, name)); string(got) != pair.ReplaceAllString(text, "$2") {
			t.Errorf("%s is now\n%s", name, got)
		}
	}
	if _, err := Open(filepath.Join(root, "fx", "boss.fx.yaml")); err != nil {
		t.Error(err)
	}
}
