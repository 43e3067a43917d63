package yamltext

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

func FuzzJSONStringsReadAsTheLibraryReadsThem(f *testing.F) {
	for _, content := range []string{``, `a\/b`, `\\/`, `\\u0041`, `\"'\b\f\n\r\t`, `\u00e9é😀`, `\ud83d\ude00`, `\ud83d`, `\ude00\ud83d😀`, `\u0000`} {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		literal := `"` + content + `"`
		var want string
		if !utf8.ValidString(literal) || json.Unmarshal([]byte(literal), &want) != nil {
			t.Skip()
		}
		if got := unquoteJSON(literal); got != want {
			t.Errorf("%s gives %q, want %q", literal, got, want)
		}
	})
}

func FuzzQuotedTextReadsBackAsJSONAndAsYAML(f *testing.F) {
	for _, text := range []string{"", `"\\/<&>`, "\x00\x1f\b\f\n\r\t", "\x7f\u0085\u009f\u2028\u2029\ufeff\ufffe\uffff", "é😀\ufffd", "a\xffb"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, unmarshal := range []func([]byte, any) error{json.Unmarshal, yaml.Unmarshal} {
			var got string
			if err := unmarshal([]byte(quoted(text)), &got); err != nil || got != string([]rune(text)) {
				t.Errorf("%q is written as %s, which gives %q, %v", text, quoted(text), got, err)
			}
		}
	})
}
