package effect

import (
	"strings"
	"testing"
)

func TestRenamingAFileReachesAnExportsPalette(t *testing.T) {
	const text = "version: 1\nemitters: [{name: a, palette: ['#f00']}]\nexports: [{palette: old.gpl}]\n"
	renamed, err := WithTypedPaths("", []byte(text), func(p TypedPath) string { return "art/" + p.Name })
	if want := strings.Replace(text, "old.gpl", "art/old.gpl", 1); err != nil || string(renamed) != want {
		t.Errorf("got %s, %v", renamed, err)
	}
}

func TestAVariantInAnotherFolderDoesNotRepeatItsBasesPalette(t *testing.T) {
	base := New()
	base.Exports = []Export{NewExport()}
	base.Exports[0].Palette = "game.hex"
	variant := NewVariant(base, "../base.fx.yaml")
	text := string((&File{}).Bytes(variant))
	if variant.Exports[0].Palette != "../game.hex" || strings.Contains(text, "exports") || !strings.Contains(text, "extends") {
		t.Errorf("its palette is %q, and its text:\n%s", variant.Exports[0].Palette, text)
	}
}
