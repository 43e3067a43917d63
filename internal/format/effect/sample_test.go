package effect

import (
	"encoding/binary"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func forgeText(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/forge.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	file, err := Parse("a.fx.yaml", []byte(text))
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return file
}

// withEmitter gives a file whose one emitter has these lines, the first of which is line 4.
func withEmitter(lines ...string) string {
	return "version: 1\nemitters:\n  - name: a\n    " + strings.Join(lines, "\n    ") + "\n"
}

// requireSame names each setting in which two effects differ.
func requireSame(t testing.TB, got, want *Effect) {
	t.Helper()
	if decl.Equal(reflect.ValueOf(got), reflect.ValueOf(want)) {
		return
	}
	decl.Walk(want, func(at decl.Path, s *decl.Setting, wanted reflect.Value) {
		if _, value, ok := decl.Find(got, at); s.Kind == decl.Value && (!ok || !decl.Equal(value, wanted)) {
			t.Errorf("%s is %+v, want %+v", at, value, wanted)
		}
	})
	t.Fatal("the effects differ")
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// asJSON goes through yaml.v3 and encoding/json, and so owes nothing to our own writer.
func asJSON(t testing.TB, text, indent string) string {
	t.Helper()
	var content map[string]any
	if err := yaml.Unmarshal([]byte(text), &content); err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(content)
	if indent != "" {
		data, err = json.MarshalIndent(content, "", indent)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// asBlocks gives the text as yaml.v3 writes it: sorted keys, no brackets and no comments.
func asBlocks(t testing.TB, text string) string {
	t.Helper()
	var content map[string]any
	if err := yaml.Unmarshal([]byte(text), &content); err != nil {
		t.Fatal(err)
	}
	data, err := yaml.Marshal(content)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type spelling struct{ name, text string }

// spellings gives the forge as different people and programs would store it.
func spellings(t testing.TB) []spelling {
	text := forgeText(t)
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	return []spelling{
		{"as typed", text},
		{"CRLF", windows},
		{"no last newline", strings.TrimSuffix(text, "\n")},
		{"BOM", "\ufeff" + text},
		{"UTF-16 LE", inUTF16("\ufeff"+windows, binary.LittleEndian)},
		{"UTF-16 BE", inUTF16("\ufeff"+text, binary.BigEndian)},
		{"UTF-16 without BOM", inUTF16(text, binary.LittleEndian)},
		{"document marks", "%YAML 1.1\n---\n" + text + "...\n"},
		{"dashes at the margin", strings.ReplaceAll(text, "\n  ", "\n")},
		{"all blocks", asBlocks(t, text)},
		{"JSON on one line", asJSON(t, text, "")},
		{"JSON with spaces", asJSON(t, text, "  ")},
		{"JSON with tabs", asJSON(t, text, "\t")},
	}
}
