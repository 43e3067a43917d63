package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// shapes has the kinds of value met at each path in some JSON, and how often.
type shapes struct {
	kinds          map[string]map[string]bool
	count, objects map[string]int
}

// named are the objects whose keys are an effect's own names.
var named = []string{"sheet .frames", "sheet .animations"}

func (s shapes) add(path string, value any) {
	kind := "null"
	switch value := value.(type) {
	case bool:
		kind = "boolean"
	case float64:
		kind = "number"
	case string:
		kind = "string"
	case []any:
		kind = "list"
		for _, item := range value {
			s.add(path+"[]", item)
		}
	case map[string]any:
		kind = "object"
		s.objects[path]++
		for key, item := range value {
			if slices.Contains(named, path) {
				key = "*"
			}
			s.add(path+"."+key, item)
		}
	}
	s.count[path]++
	if s.kinds[path] == nil {
		s.kinds[path] = map[string]bool{}
	}
	s.kinds[path][kind] = true
}

func (s shapes) lines() (lines []string) {
	for _, path := range slices.Sorted(maps.Keys(s.kinds)) {
		line := strings.TrimSpace(path) + ": " + strings.Join(slices.Sorted(maps.Keys(s.kinds[path])), " or ")
		if dot := strings.LastIndex(path, "."); dot > 0 && !strings.HasSuffix(path, "[]") && s.count[path] < s.objects[path[:dot]] {
			line += ", or left out"
		}
		lines = append(lines, line)
	}
	return lines
}

// talkative brings out every key that is not always there.
const talkative = `duration: 0.2
parameters: [{name: n}, {name: c, type: color}, {name: p, type: point}]
emitters:
  - {name: endless, rate: 10, lifetime: infinite, events: [{name: born, event: birth}]}
  - {name: brief, rate: 30, lifetime: 0.1, shape: {radius: 2}}
  - {name: waiting, bursts: [{trigger: go}], events: [{name: gone}]}
  - {name: deep, rate: 30, size: {z: 2}, render: {mode: mesh}}
`

func TestJSONKeysAreThoseListed(t *testing.T) {
	listed, err := filepath.Abs("../../api/json.txt")
	if err != nil {
		t.Fatal(err)
	}
	amongForeignFiles(t)
	for name, text := range map[string]string{"a.fx.yaml": talkative, "wrong.fx.yaml": "name: a\nloops: true"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := shapes{map[string]map[string]bool{}, map[string]int{}, map[string]int{}}
	for _, line := range []string{
		"dump a.fx.yaml --time 0.15", "dump a.fx.yaml --time 0.15 --summary",
		"check a.fx.yaml wrong.fx.yaml --json", "check a.fx.yaml --json --max-overdraw 100",
		"describe a.fx.yaml --json", "bench a.fx.yaml --json", "import old -o new --json",
	} {
		_, stdout, _ := fxeditor(line)
		s.add(strings.Fields(line)[0]+" ", decode[any](t, stdout))
	}
	const sheet = "export a.fx.yaml --size 16x16 --fps 10 --to 0.2 -o "
	for _, line := range []string{sheet + "one.png", sheet + "pages.png --max-size 16"} {
		if status, _, stderr := fxeditor(line); status != exitDone {
			t.Fatal(stderr)
		}
	}
	pages, _ := filepath.Glob("*.json")
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		s.add("sheet ", decode[any](t, string(text)))
	}
	holdToListing(t, listed, s.lines())
}
