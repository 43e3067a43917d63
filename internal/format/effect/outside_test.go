package effect

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// The tests that generate or play effects lie outside the package, as what they use imports it.

var ForgeText, MustParse, RequireSame = forgeText, mustParse, requireSame

func Spellings(t testing.TB) map[string]string {
	texts := map[string]string{}
	for _, s := range spellings(t) {
		texts[s.name] = s.text
	}
	return texts
}

func (f *File) Text() string { return f.text }

func (f *File) Encoding() yamltext.Encoding { return f.encoding }
