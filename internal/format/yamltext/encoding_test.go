package yamltext

import (
	"strings"
	"testing"
)

func TestTextIsSavedInTheEncodingThatItCameIn(t *testing.T) {
	for stored, want := range map[string]string{
		"":                         "",
		"aé":                       "aé",
		"\ufeff":                   "",
		"\ufeffaé":                 "aé",
		"\ufeff\ufeffa":            "\ufeffa",
		"\xff\xfe":                 "",
		"\xff\xfea\x00\xe9\x00":    "aé",
		"\xfe\xff\x00a\x00\xe9":    "aé",
		"a\x00\xe9\x00":            "aé",
		"\x00a\x00\xe9":            "aé",
		"\xff\xfe\x3d\xd8\x25\xdd": "🔥",
		"\xff\xfe\xfd\xff":         "\ufffd",
	} {
		text, encoding, fault := Decode([]byte(stored))
		if saved := string(encoding.Encode(text)); fault != nil || text != want || saved != stored {
			t.Errorf("%q reads as %q and saves as %q: %v", stored, text, saved, fault)
		}
	}
}

func TestTextThatSavingWouldChangeIsRefused(t *testing.T) {
	for stored, cause := range map[string]string{
		"a\xe9":                 "not UTF-8",
		"\ufeffa\xe9":           "not UTF-8",
		"\xff\xfea\x00b":        "damaged UTF-16",
		"\xff\xfe\x3d\xd8a\x00": "damaged UTF-16",
		"\x00\x00a\x00":         "binary data",
	} {
		if _, _, fault := Decode([]byte(stored)); fault == nil || !strings.Contains(fault.Message, cause) {
			t.Errorf("%q: got %v, want %s", stored, fault, cause)
		}
	}
}
