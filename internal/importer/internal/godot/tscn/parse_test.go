package tscn

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

var values = []struct{ name, text, want string }{
	{"number", "-1.5e-2", "-0.015"},
	{"string over lines", "\"a\n[b] \\\"c\\\" \\u00e9\"", "a\n[b] \"c\" é"},
	{"name", `&"move"`, "move"},
	{"Godot 3 constructor", "Vector2( 1, 2 )", "Vector2[1 2]"},
	{"dictionary", "{\n\"a\": [1, null], ; why\n}", "[a [1 null]]"},
	{"typed array", `Array[ExtResource("1")]([3])`, "Array[[3]]"},
	{"object", `Object(Key,"code":4)`, "Object[Key code 4]"},
}

func show(v Value) string {
	switch v.Kind {
	case Number:
		return fmt.Sprint(v.Number)
	case Word, String:
		return v.Text
	}
	var items []string
	for _, item := range v.Items {
		items = append(items, show(item))
	}
	return v.Text + fmt.Sprint(items)
}

func TestValuesAreRead(t *testing.T) {
	for _, c := range values {
		t.Run(c.name, func(t *testing.T) {
			sections, err := Parse([]byte("[node name=\"A\" index=2]\r\na/0 = " + c.text + "\r\n[next]"))
			if err != nil || len(sections) != 2 {
				t.Fatalf("got %v, %v", sections, err)
			}
			e := sections[0].Entries[0]
			if got := show(e.Value); got != c.want || e.Key != "a/0" || e.Line != 2 || sections[0].Attribute("index").Number != 2 {
				t.Errorf("got %q in %+v, want %q", got, sections[0], c.want)
			}
		})
	}
}

func TestErrorsNameLineAndKey(t *testing.T) {
	for text, want := range map[string]string{
		"a = \"open\n\n":                  "closing quote",
		"a = Vector2(1 2)":                "a comma or )",
		"a = [1,":                         "the file ends",
		"a\nb = 1":                        "key = value",
		"a = " + strings.Repeat("[", 100): "too deeply",
	} {
		_, err := Parse([]byte("[node]\n" + text))
		var syntax *SyntaxError
		if !errors.As(err, &syntax) || syntax.Line != 2 || syntax.Key != "a" || !strings.Contains(syntax.Message, want) {
			t.Errorf("%q: got %#v, want line 2, key a and %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range values {
		f.Add("[gd_scene format=3]\n[node name=\"A\"]\nkey = " + c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var syntax *SyntaxError
		if _, err := Parse([]byte(text)); err != nil && (!errors.As(err, &syntax) || syntax.Line < 1 || syntax.Line > len(text)+1) {
			t.Errorf("the error has no line of the file: %v", err)
		}
	})
}
